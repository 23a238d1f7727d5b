//! Text with separators between its cells.

use astral_export::formula_guard::unguard;
use itertools::Itertools;
use lazy_regex::{Regex, regex_captures, regex_is_match, regex_replace_all};

use super::{Grid, tidy, within_limit};
use crate::Problem;

pub fn read(text: &str, chosen: Option<char>) -> Result<Grid, Problem> {
    let excels_line = regex_captures!(r#"^"?(?i:sep)=([\t !#-~]).*"#, text);
    let (first, declared) = excels_line.unwrap_or_default();
    let text = &text[first.len()..];
    let chosen = chosen.filter(char::is_ascii).map(|it| it as u8);
    let known = chosen.or(declared.bytes().next());
    match known.or_else(|| likeliest(text)) {
        Some(separator) => split(text, separator),
        // Columns lined up with runs of spaces, as in a table typed into a text file.
        None => split(&regex_replace_all!(r"(\S)  +", text, "$1\t"), b'\t'),
    }
}

/// The separator that splits most lines, then most of them alike, then into most cells.
/// `csv-nose` picks the comma of "March 5, 2026" in a short table of semicolons.
fn likeliest(text: &str) -> Option<u8> {
    let start = &text.as_bytes()[..text.len().min(64 * 1024)];
    let merit = |separator: &u8| {
        let lines = reader(start, *separator).into_byte_records().take(60);
        let widths = lines.flatten().map(|line| line.len());
        let widths = widths.filter(|width| *width > 1).collect_vec();
        let alike = widths.windows(2).filter(|pair| pair[0] == pair[1]).count();
        (widths.len(), alike, widths.iter().sum::<usize>())
    };
    let best = b"|,;\t".iter().copied().max_by_key(merit);
    best.filter(|best| merit(best).0 > 0)
}

fn reader(bytes: &[u8], separator: u8) -> csv::Reader<&[u8]> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true);
    builder.delimiter(separator).from_reader(bytes)
}

fn split(text: &str, separator: u8) -> Result<Grid, Problem> {
    // Counted first, since the cells take thirty times the memory of their text.
    let cells = |line: &str| {
        let line = line.trim_end_matches(char::from(separator)).as_bytes();
        memchr::memchr_iter(separator, line).count() + usize::from(!line.is_empty())
    };
    within_limit(text.lines().map(cells).sum())?;
    let (text, mut grid) = (straighten_quotes(text, separator)?, Grid::default());
    for record in reader(text.as_bytes(), separator).into_records() {
        let record = record.map_err(|error| Problem::new(error.to_string()))?;
        // The reader's own count stops short of the blank lines before a record.
        let start = record.position().map(|at| (at.line(), at.byte()));
        let (line, byte) = start.unwrap_or((1, 0));
        let rest = &text[byte as usize..];
        let blank = rest.len() - rest.trim_start_matches('\n').len();
        let (line, all) = (line as usize + blank, record.as_slice().trim());
        // A ruled line, a code fence or a comment.
        let is_comment = all.starts_with("# ") && all == record[0].trim();
        if !is_comment && !regex_is_match!(r"^[-:+= ]*---[-:+= ]*$|^```", all) {
            let cells = record.iter().map(|cell| tidy(unguard(cell.trim())));
            grid.push(line, cells.collect());
        }
        if !all.is_empty() {
            grid.next_line = line + all.lines().count();
        }
    }
    grid.separator = Some(separator.into());
    Ok(grid)
}

/// Drops the spaces before an opening quote, and refuses a stray quote that would swallow lines.
fn straighten_quotes(text: &str, separator: u8) -> Result<String, Problem> {
    if !text.contains('"') {
        return Ok(text.to_owned());
    }
    let quoted = format!(r#"(?m)(^|\x{separator:02x}) *("(?:[^"]|"")*"|")"#);
    let quoted = Regex::new(&quoted).map_err(|error| Problem::new(error.to_string()))?;
    for cell in quoted.captures_iter(text).filter_map(|found| found.get(2)) {
        let next = text[cell.end()..].bytes().find(|byte| *byte != b' ');
        let ends_cell = next.is_none_or(|byte| byte == separator || byte == b'\n');
        if cell.len() == 1 || next == Some(b'"') || !ends_cell && cell.as_str().contains('\n') {
            let line = format!("line {}", text[..cell.start()].split('\n').count());
            return Err(Problem::at(line, "a quotation mark is never closed"));
        }
    }
    Ok(quoted.replace_all(text, "$1$2").into_owned())
}
