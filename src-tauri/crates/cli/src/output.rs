//! Printing results. `println!` would panic when the reader is `head` and has seen enough.

use std::io::{self, ErrorKind, Write};

use unicode_width::UnicodeWidthStr;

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
    let mut lines = vec![String::new(); rows.len() + 1];
    for (column, heading) in headings.iter().enumerate() {
        let cells = rows
            .iter()
            .map(|row| row.get(column).map_or("", String::as_str));
        let Some(widest @ 1..) = cells.clone().map(str::width).max() else {
            continue;
        };
        let width = widest.max(heading.width()) + 2;
        for (line, cell) in lines.iter_mut().zip([*heading].into_iter().chain(cells)) {
            *line += cell;
            *line += &" ".repeat(width - cell.width());
        }
    }
    let lines: Vec<&str> = lines.iter().map(|line| line.trim_end()).collect();
    lines.join("\n")
}
