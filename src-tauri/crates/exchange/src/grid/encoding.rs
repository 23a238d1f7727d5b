//! Bytes to text, for files that do not say how they are encoded.

use std::cmp::Reverse;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::problem::{Problem, Question, quoted};

/// The upper half of code page 850, which Excel's "CSV (MS-DOS)" uses and `encoding_rs` lacks.
const CODE_PAGE_850: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐\
    └┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u{ad}±‗¾¶§÷¸°¨·¹³²■\u{a0}";

/// `None` is code page 850.
type Page = Option<&'static Encoding>;

fn text_in(page: Page, bytes: &[u8]) -> String {
    let dos = |byte: &u8| match byte.checked_sub(0x80) {
        Some(upper) => CODE_PAGE_850.chars().nth(upper.into()),
        None => Some(char::from(*byte)),
    };
    match page {
        Some(encoding) => encoding.decode_with_bom_removal(bytes).0.into_owned(),
        None => bytes.iter().filter_map(dos).collect(),
    }
}

/// The text, with every kind of line end as `\n`, and the name of the encoding that gave it.
pub fn decode(bytes: &[u8], chosen: Option<&str>) -> Result<(String, &'static str), Problem> {
    let name = |page: Page| page.map_or("cp850", Encoding::name);
    let (mut text, name) = match (chosen.map(page_called).transpose()?, utf32(bytes)) {
        (None, Some(text)) => (text, "UTF-32"),
        (chosen, _) => match chosen.or(unicode(bytes).map(Some)) {
            Some(page) => (text_in(page, bytes), name(page)),
            None => {
                let page = likeliest(bytes);
                (mixed(page, bytes), name(page))
            }
        },
    };
    let start = || text.chars().take(2000);
    let controls = start().filter(|c| c.is_control() && !c.is_whitespace());
    if text.starts_with("%PDF") || controls.count() > 4 + start().count() / 20 {
        let cause = "this is not a score sheet, nor a CSV, TSV, xlsx or ods file";
        return Err(Problem::new(cause));
    }
    if text.contains('\r') {
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
        text = text.replace('\r', "\n");
    }
    Ok((text, name))
}

fn page_called(name: &str) -> Result<Page, Problem> {
    match Encoding::for_label_no_replacement(name.as_bytes()) {
        None if !name.eq_ignore_ascii_case("cp850") => {
            let cause = format!("there is no encoding {}", quoted(name));
            Err(Problem::new(cause).asking(Question::Encoding))
        }
        page => Ok(page),
    }
}

/// Undoes "JÃ¼rgen": UTF-8 that a spreadsheet took for Windows-1252, and then saved.
pub fn mend(text: &str) -> String {
    let (bytes, _, unmappable) = WINDOWS_1252.encode(text);
    let mended = str::from_utf8(&bytes).ok();
    let mended = mended.filter(|_| !unmappable && text.contains(['Ã', 'Ð']));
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

/// UTF-16 by its byte order mark or the zero bytes of its digits, or else sound UTF-8.
fn unicode(bytes: &[u8]) -> Option<&'static Encoding> {
    let units = bytes[..bytes.len().min(2000)].as_chunks::<2>().0;
    let mostly_zero = |half: usize| {
        let zeros = units.iter().filter(|u| u[half] == 0 && u[1 - half] != 0);
        zeros.count() * 3 > units.len()
    };
    match Encoding::for_bom(bytes) {
        Some((encoding, _)) if encoding != UTF_8 => Some(encoding),
        _ if mostly_zero(1) => Some(UTF_16LE),
        _ if mostly_zero(0) => Some(UTF_16BE),
        _ => str::from_utf8(bytes).is_ok().then_some(UTF_8),
    }
}

/// Lines that are UTF-8 stay so, because files grow by lines pasted from other programs.
fn mixed(page: Page, bytes: &[u8]) -> String {
    if page.is_some_and(|encoding| !encoding.is_single_byte()) {
        return text_in(page, bytes);
    }
    let line = |line| str::from_utf8(line).map_or_else(|_| text_in(page, line), str::to_owned);
    lines(bytes).map(line).collect()
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'))
}

/// The detector's choice, unless Mac Roman or code page 850, which it lacks, spell better names.
fn likeliest(file: &[u8]) -> Page {
    let legacy = lines(file).filter(|line| str::from_utf8(line).is_err());
    let bytes: Vec<u8> = legacy.flatten().take(100_000).copied().collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes, true);
    let guess = Some(detector.guess(None, Utf8Detection::Deny));
    let mut old = [Some(MACINTOSH), None];
    if file.contains(&b'\n') {
        let is_usual = |c: char| "äöüéèëáíóñçøå".contains(c);
        old.sort_by_key(|page| Reverse(text_in(*page, &bytes).matches(is_usual).count()));
    }
    // The detector takes a lone "Irène" for Czech. It is heard only over letters that the west seldom has.
    let western = Some(WINDOWS_1252);
    let text = text_in(western, &bytes);
    let is_doubtful = "þ ð ý ì ù õ û Þ Ð Ý È øí øá"
        .split(' ')
        .any(|rare| text.contains(rare));
    let pages = [
        if is_doubtful { guess } else { western },
        guess,
        western,
        old[0],
        old[1],
    ]
    .into_iter();
    let best = pages.min_by_key(|page| oddities(&text_in(*page, &bytes)));
    best.unwrap_or(guess)
}

/// Counts what names do not have: symbols or capitals inside a word, mixed scripts, runs of accents.
fn oddities(text: &str) -> usize {
    let accented = |c: char| ('\u{80}'..'\u{250}').contains(&c);
    let letters: Vec<char> = text.chars().collect();
    let odd = |three: &&[char]| {
        let (before, c, after) = (three[0], three[1], three[2]);
        let in_latin_word = before.is_ascii_alphabetic() || after.is_ascii_alphabetic();
        let symbol = !c.is_alphabetic() && !"\u{a0}’–—“”…".contains(c) || "ªºµƒˆ".contains(c);
        c == '\u{fffd}'
            || c.is_control()
            || symbol && (in_latin_word || accented(before))
            || c.is_uppercase() && before.is_lowercase()
            || (c.is_uppercase() || "“”".contains(c))
                && before.is_alphabetic()
                && after.is_lowercase()
            || c.is_alphabetic() && !accented(c) && in_latin_word
            || three.iter().all(|c| accented(*c))
    };
    let unusual = letters.windows(3).filter(|three| !three[1].is_ascii());
    unusual.filter(odd).count()
}
