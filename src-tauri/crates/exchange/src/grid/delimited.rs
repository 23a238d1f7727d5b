//! Text with separators between its cells.

use super::{Builder, Grid, MAX_CELLS, tidy, too_many_cells};
use crate::Problem;
use crate::formula_guard::unguard;

const SEPARATORS: [u8; 4] = *b"|,;\t";

pub fn read(text: &str, chosen: Option<char>) -> Result<Grid, Problem> {
    let (declared, text) =
        declared_separator(text).map_or((None, text), |(s, rest)| (Some(s), rest));
    let chosen = chosen
        .filter(char::is_ascii)
        .map(|separator| separator as u8);
    match chosen.or(declared).or_else(|| likeliest_separator(text)) {
        Some(separator) => split(text, separator),
        None => split(&spaces_as_tabs(text), b'\t'),
    }
}

/// Excel's `sep=;` line. The rest keeps the line end, so that line numbers stay right.
fn declared_separator(text: &str) -> Option<(u8, &str)> {
    let (first, rest) = text.split_at(text.find('\n')?);
    let first = first.trim_matches('"').to_ascii_lowercase();
    let separator = first.strip_prefix("sep=")?.bytes().next()?;
    (separator.is_ascii() && separator != b'"').then_some((separator, rest))
}

/// The one that splits most lines, then most of them alike, then into most cells. `csv-nose` takes
/// a short table among titles, or a wide and ragged one, for a single column.
fn likeliest_separator(text: &str) -> Option<u8> {
    let start = &text.as_bytes()[..text.len().min(64 * 1024)];
    let merit = |separator: &u8| {
        let records = reader(start, *separator)
            .into_byte_records()
            .take(60)
            .flatten();
        let widths: Vec<usize> = records.map(|line| line.len()).filter(|n| *n > 1).collect();
        let alike = widths.windows(2).filter(|pair| pair[0] == pair[1]).count();
        (widths.len(), alike, widths.iter().sum::<usize>())
    };
    SEPARATORS
        .into_iter()
        .max_by_key(merit)
        .filter(|best| merit(best).0 > 0)
}

/// Columns lined up with runs of spaces, as in a table typed into a text file.
fn spaces_as_tabs(text: &str) -> String {
    let line = |line: &str| {
        let cells = line.split("  ").filter(|cell| !cell.trim().is_empty());
        cells.collect::<Vec<_>>().join("\t") + "\n"
    };
    text.lines().map(line).collect()
}

fn reader(bytes: &[u8], separator: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(bytes)
}

fn split(text: &str, separator: u8) -> Result<Grid, Problem> {
    // Counted first, since the cells take thirty times the memory of their text.
    let cells = |line: &str| {
        let line = line.trim_end_matches(char::from(separator)).as_bytes();
        memchr::memchr_iter(separator, line).count() + usize::from(!line.is_empty())
    };
    if text.len() > MAX_CELLS && text.lines().map(cells).sum::<usize>() > MAX_CELLS {
        return Err(too_many_cells());
    }
    let bytes = straighten_quotes(text, separator)?;
    let newlines = |bytes: &[u8]| bytes.iter().filter(|byte| **byte == b'\n').count();
    let mut grid = Builder::default();
    let (mut line, mut counted) = (1, 0);
    for record in reader(&bytes, separator).into_records() {
        let record = record.map_err(|error| Problem::new(error.to_string()))?;
        // The reader's own line count stops short of the blank lines before a record.
        let mut start = record.position().map_or(0, |at| at.byte() as usize);
        while bytes.get(start) == Some(&b'\n') {
            start += 1;
        }
        line += newlines(&bytes[counted..start]);
        counted = start;
        if !is_decoration(&record) {
            grid.push(
                line,
                record.iter().map(|c| tidy(unguard(c.trim()))).collect(),
            )?;
        }
        grid.next_line = grid.next_line.max(line + inner_lines(&record));
    }
    Ok(Grid {
        separator: Some(separator.into()),
        ..Grid::of(grid.rows)
    })
}

/// How many lines a record takes up, or none when it is blank and so leaves a gap.
fn inner_lines(record: &csv::StringRecord) -> usize {
    match record.as_slice() {
        text if text.trim().is_empty() => 0,
        text => 1 + text.matches('\n').count(),
    }
}

/// A code fence, a ruled line or a comment.
fn is_decoration(record: &csv::StringRecord) -> bool {
    let text = record.as_slice().trim();
    let ruled = text.contains("---") && text.chars().all(|c| "-:+= ".contains(c));
    let first = record.get(0).unwrap_or_default().trim();
    let alone = record.iter().skip(1).all(|cell| cell.trim().is_empty());
    ruled || text.starts_with("```") || first.starts_with("# ") && alone
}

/// Drops the spaces before an opening quote, and refuses a stray quote that would swallow lines.
fn straighten_quotes(text: &str, separator: u8) -> Result<Vec<u8>, Problem> {
    let bytes = text.as_bytes();
    let ends_cell = |byte: &u8| *byte == separator || *byte == b'\n';
    let mut out = Vec::with_capacity(bytes.len());
    let mut at = 0;
    while at < bytes.len() {
        let padding = bytes[at..].iter().take_while(|byte| **byte == b' ').count();
        let mut quoted_to = at;
        if bytes.get(at + padding) == Some(&b'"') {
            at += padding;
            quoted_to = closing_quote(bytes, at)
                .filter(|end| {
                    let next = bytes[*end..].iter().find(|byte| **byte != b' ');
                    next.is_none_or(ends_cell) || !bytes[at..*end].contains(&b'\n')
                })
                .ok_or_else(|| {
                    let line = 1 + text[..at].matches('\n').count();
                    Problem::at(format!("line {line}"), "a quotation mark is never closed")
                })?;
        }
        let rest = bytes[quoted_to..].iter().position(ends_cell);
        let end = rest.map_or(bytes.len(), |length| quoted_to + length + 1);
        out.extend_from_slice(&bytes[at..end]);
        at = end;
    }
    Ok(out)
}

/// The offset just past the quote that closes the one at `open`.
fn closing_quote(bytes: &[u8], open: usize) -> Option<usize> {
    let mut at = open + 1;
    loop {
        at += bytes[at..].iter().position(|byte| *byte == b'"')? + 1;
        if bytes.get(at) != Some(&b'"') {
            return Some(at);
        }
        at += 1;
    }
}
