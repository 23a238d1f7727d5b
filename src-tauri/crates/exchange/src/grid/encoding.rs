//! Bytes to text, for files that do not say how they are encoded.

use std::cmp::Reverse;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::Problem;

/// The upper half of code page 850, which Excel's "CSV (MS-DOS)" uses and `encoding_rs` lacks.
const CODE_PAGE_850: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐\
    └┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u{ad}±‗¾¶§÷¸°¨·¹³²■\u{a0}";

#[derive(Clone, Copy, PartialEq)]
enum Legacy {
    Dos,
    Other(&'static Encoding),
}

impl Legacy {
    fn decode(self, bytes: &[u8]) -> String {
        match self {
            Self::Other(encoding) => encoding.decode_without_bom_handling(bytes).0.into_owned(),
            Self::Dos => {
                let letter = |byte: &u8| match byte.checked_sub(0x80) {
                    Some(upper) => CODE_PAGE_850.chars().nth(upper.into()),
                    None => Some(char::from(*byte)),
                };
                bytes.iter().filter_map(letter).collect()
            }
        }
    }
}

/// The text, with every kind of line end as `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, Problem> {
    let text = utf32(bytes).unwrap_or_else(|| match unicode_encoding(bytes) {
        Some(encoding) if encoding != UTF_8 => encoding.decode(bytes).0.into_owned(),
        _ => eight_bit(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes)),
    });
    let start = || text.chars().take(2000);
    let controls = start().filter(|c| c.is_control() && !c.is_whitespace());
    if text.starts_with("%PDF") || controls.count() > 4 + start().count() / 20 {
        return Err(Problem::new(
            "this is not a score sheet, nor a CSV, TSV, xlsx or ods file",
        ));
    }
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    Ok(text.replace('\r', "\n"))
}

/// Undoes "JÃ¼rgen": UTF-8 that a spreadsheet took for Windows-1252, and then saved.
pub fn mend(text: &str) -> String {
    let (bytes, _, unmappable) = WINDOWS_1252.encode(text);
    let mended = str::from_utf8(&bytes)
        .ok()
        .filter(|_| !unmappable && text.contains(['Ã', 'Ð']));
    mended.unwrap_or(text).to_owned()
}

fn utf32(bytes: &[u8]) -> Option<String> {
    let (mark, rest) = bytes.split_first_chunk::<4>()?;
    let unit = match mark {
        [0xff, 0xfe, 0, 0] => u32::from_le_bytes,
        [0, 0, 0xfe, 0xff] => u32::from_be_bytes,
        _ => return None,
    };
    let units = rest.as_chunks::<4>().0.iter();
    units.map(|bytes| char::from_u32(unit(*bytes))).collect()
}

/// By its byte order mark, or by the zero bytes that digits and separators have in UTF-16.
fn unicode_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return Some(encoding);
    }
    let units = bytes[..bytes.len().min(2000)].as_chunks::<2>().0;
    let mostly_zero = |half: usize| {
        let zeros = units.iter().filter(|u| u[half] == 0 && u[1 - half] != 0);
        zeros.count() * 3 > units.len()
    };
    [(1, UTF_16LE), (0, UTF_16BE)]
        .into_iter()
        .find_map(|(half, encoding)| mostly_zero(half).then_some(encoding))
}

/// Lines that are UTF-8 stay so, because files grow by lines pasted from other programs.
fn eight_bit(bytes: &[u8]) -> String {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.to_owned();
    }
    let encoding = legacy_encoding(bytes);
    if matches!(encoding, Legacy::Other(encoding) if !encoding.is_single_byte()) {
        return encoding.decode(bytes);
    }
    lines(bytes)
        .map(|line| str::from_utf8(line).map_or_else(|_| encoding.decode(line), str::to_owned))
        .collect()
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'))
}

/// The name of a text file's encoding, if it is one of two that a few names cannot tell apart.
pub fn doubtful_encoding(bytes: &[u8]) -> Option<&'static str> {
    if str::from_utf8(bytes).is_ok() || utf32(bytes).is_some() || unicode_encoding(bytes).is_some()
    {
        return None;
    }
    match legacy_encoding(bytes) {
        Legacy::Dos => Some("MS-DOS (code page 850)"),
        Legacy::Other(encoding) => (encoding == MACINTOSH).then_some("Mac Roman"),
    }
}

fn legacy_encoding(file: &[u8]) -> Legacy {
    let legacy = lines(file).filter(|line| str::from_utf8(line).is_err());
    let bytes = legacy.take(2000).collect::<Vec<_>>().concat();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes, true);
    let guess = Legacy::Other(detector.guess(None, Utf8Detection::Deny));
    // Mac Roman and code page 850 keep their letters in the same bytes, so both may spell words.
    let mut old = [Legacy::Other(MACINTOSH), Legacy::Dos];
    if file.contains(&b'\n') {
        let is_usual = |c: char| "äöüéèëáíóñçøå".contains(c);
        old.sort_by_key(|encoding| Reverse(encoding.decode(&bytes).matches(is_usual).count()));
    }
    // A few names are too little for the detector, which knows neither of those. So the western
    // encodings come first whenever they spell plausible words.
    [Legacy::Other(WINDOWS_1252), guess, old[0], old[1]]
        .into_iter()
        .min_by_key(|encoding| oddities(&encoding.decode(&bytes)))
        .unwrap_or(guess)
}

/// Counts what names do not have: symbols or capitals inside a word, mixed scripts, runs of accents.
fn oddities(text: &str) -> usize {
    let accented = |c: char| ('\u{80}'..'\u{250}').contains(&c);
    let letters: Vec<char> = text.chars().collect();
    let odd = |three: &&[char]| {
        let (before, c, after) = (three[0], three[1], three[2]);
        if c.is_ascii() {
            return false;
        }
        let in_latin_word = before.is_ascii_alphabetic() || after.is_ascii_alphabetic();
        let punctuation = matches!(c, '\u{a0}' | '’' | '–' | '—' | '“' | '”' | '…');
        let symbol = !c.is_alphabetic() && !punctuation || matches!(c, 'ª' | 'º' | 'µ' | 'ƒ' | 'ˆ');
        c == '\u{fffd}'
            || c.is_control()
            || symbol && (in_latin_word || accented(before))
            || c.is_uppercase() && before.is_lowercase()
            || (c.is_uppercase() || matches!(c, '“' | '”'))
                && before.is_alphabetic()
                && after.is_lowercase()
            || c.is_alphabetic() && !accented(c) && in_latin_word
            || three.iter().all(|c| accented(*c))
    };
    letters.windows(3).filter(odd).count()
}
