//! Printing results. `println!` would panic when the reader is `head` and has seen enough.

use std::io::{self, ErrorKind, Write};

use tabwriter::TabWriter;

/// Prints `text` and a line end.
pub fn print(text: &str) -> io::Result<()> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}

pub fn print_json(value: &impl serde::Serialize) -> io::Result<()> {
    print(&serde_json::to_string_pretty(value)?)
}

/// Lines up rows of cells in columns, with no line end after the last. A column that is empty
/// below its heading is left out.
pub fn table(headings: &[&str], rows: &[Vec<String>]) -> String {
    let is_used = |&column: &usize| {
        let mut cells = rows.iter().filter_map(|row| row.get(column));
        cells.any(|cell| !cell.is_empty())
    };
    let columns: Vec<usize> = (0..headings.len()).filter(is_used).collect();
    let headings: Vec<String> = headings.iter().map(|&it| it.to_owned()).collect();
    let mut writer = TabWriter::new(Vec::new()).minwidth(0);
    for row in [&headings].into_iter().chain(rows) {
        let cells = columns.iter().map(|&at| row.get(at).map_or("", |it| it));
        let cells: Vec<String> = cells.map(|it| it.replace(['\t', '\n'], " ")).collect();
        // Writing to memory cannot fail.
        let _ = writeln!(writer, "{}", cells.join("\t"));
    }
    let text = writer.into_inner().unwrap_or_default();
    let text = String::from_utf8_lossy(&text);
    let lines: Vec<&str> = text.lines().map(str::trim_end).collect();
    lines.join("\n")
}
