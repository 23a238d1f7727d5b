//! Bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use itertools::Itertools;
use lazy_regex::regex_replace_all;

use crate::problem::{ImportQuestion, Problem, quoted};

/// Excel's "CSV (MS-DOS)", which `encoding_rs` lacks.
const DOS: &str = "cp850";

/// The code pages that a question offers beside the guess.
const OFFERED: [&str; 6] = [
    "windows-1252",
    "windows-1250",
    "windows-1254",
    "windows-1257",
    "macintosh",
    DOS,
];

/// The text, with every kind of line end as `\n`, and the name of the encoding that gave it.
pub fn decode(bytes: &[u8], chosen: Option<&str>) -> Result<(String, &'static str), Problem> {
    let label = chosen.unwrap_or_else(|| guess(bytes).name());
    let (text, name) = match Encoding::for_label_no_replacement(label.as_bytes()) {
        Some(encoding) => {
            let (text, used, _) = encoding.decode(bytes);
            (text, used.name())
        }
        None if label.eq_ignore_ascii_case(DOS) => (yore::code_pages::CP850.decode(bytes), DOS),
        None => {
            let unknown = Problem::new(format!("there is no encoding {}", quoted(label)));
            return Err(unknown.asking(ImportQuestion::Encoding));
        }
    };
    let start = || text.chars().take(2000);
    let controls = start().filter(|c| c.is_control() && !c.is_whitespace());
    if text.starts_with("%PDF") || controls.count() > 4 + start().count() / 20 {
        let cause = "this is not a score sheet, nor a CSV, TSV, xlsx or ods file. If it is text, save it as UTF-8";
        return Err(Problem::new(cause));
    }
    Ok((regex_replace_all!("\r\r?\n|\r", &text, "\n").into(), name))
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let Err(fault) = str::from_utf8(bytes) else {
        return UTF_8;
    };
    // The detector is slow, and what follows the first telling byte is enough for it.
    let enough = bytes.len().min(fault.valid_up_to() + 100_000);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..enough], enough == bytes.len());
    detector.guess(None, Utf8Detection::Deny)
}

/// Adds an answer for each way in which a name that was read in `encoding` can be spelt in letters.
pub fn offer_spellings(problem: Problem, name: &str, encoding: &'static str) -> Problem {
    let Some(own) = Encoding::for_label(encoding.as_bytes()) else {
        return problem;
    };
    let bytes = own.encode(name).0;
    let pages = [encoding].into_iter().chain(OFFERED);
    let spelt = pages.filter_map(|page| decode(&bytes, Some(page)).ok());
    let spelt = spelt.filter(|it| {
        it.0.chars()
            .all(|c| c.is_ascii() || c.is_alphabetic() || c == '’')
    });
    let spelt = spelt.unique_by(|it| it.0.clone());
    spelt.fold(problem, |problem, (text, page)| {
        problem.or(text, |it| it.encoding = Some(page.to_owned()))
    })
}
