//! A file's bytes as rows of text cells, whatever program saved it.

mod delimited;
mod encoding;
mod size;
mod workbook;

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

pub use encoding::decode;

use crate::problem::{Problem, quoted};

/// Stands in a cell that is merged with the one above it.
pub const DITTO: &str = "〃";

/// Stands in a cell whose formula was saved without its value, as scripts save them.
pub const UNCALCULATED: &str = "#UNCALCULATED!";

/// Blank cells count too: a sparse sheet must not grow without bound once its rows are laid out.
const MAX_CELLS: usize = 20_000_000;

/// One sheet of a workbook, or a whole text file. Blank rows are left out.
#[derive(Clone, Debug, Default)]
pub struct Grid {
    pub sheet: Option<String>,
    /// How a text file was read.
    pub encoding: Option<&'static str>,
    pub separator: Option<char>,
    pub rows: Vec<Row>,
    /// The cells that stood above a turned table.
    pub titles: Vec<String>,
    /// Set once rows and columns have been swapped: the line that each column was.
    turned_from: Option<Vec<usize>>,
}

#[derive(Clone, Debug)]
pub struct Row {
    /// Counted from 1. In a turned grid, the column that this row was.
    pub line: usize,
    pub after_gap: bool,
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        let cells = self.cells.iter().map(String::as_str);
        cells.filter(|cell| !cell.is_empty())
    }
}

impl Grid {
    pub fn of(rows: Vec<Row>) -> Self {
        Self {
            rows,
            ..Self::default()
        }
    }

    /// `sheet "Spring"`, where there are several.
    pub fn title(&self, all: &[Self]) -> Option<String> {
        let name = self.sheet.as_deref().filter(|_| all.len() > 1)?;
        Some(format!("sheet {}", quoted(name)))
    }

    pub fn is_turned(&self) -> bool {
        self.turned_from.is_some()
    }

    /// "line 4"
    pub fn row_address(&self, row: &Row) -> String {
        match self.turned_from {
            Some(_) => format!("column {}", column_letters(row.line - 1)),
            None => format!("line {}", row.line),
        }
    }

    /// "line 4, column D"
    pub fn cell_address(&self, row: &Row, column: usize) -> String {
        let (line, column) = match &self.turned_from {
            Some(lines) => (lines.get(column).copied().unwrap_or(1), row.line - 1),
            None => (row.line, column),
        };
        format!("line {line}, column {}", column_letters(column))
    }

    /// The rows from `top` and some of the columns, swapped. None if that is too many cells.
    pub fn turned(&self, top: usize, columns: Range<usize>) -> Option<Grid> {
        let rows = &self.rows[top..];
        if columns.len().saturating_mul(rows.len()) > MAX_CELLS {
            return None;
        }
        let mut turned = Builder::default();
        for column in columns {
            let cells = rows.iter().map(|row| row.cell(column).to_owned());
            turned.push(column + 1, cells.collect()).ok()?;
        }
        Some(Grid {
            turned_from: Some(rows.iter().map(|row| row.line).collect()),
            rows: turned.rows,
            titles: self.rows[..top]
                .iter()
                .flat_map(|row| row.cells.clone())
                .collect(),
            sheet: self.sheet.clone(),
            ..*self
        })
    }
}

pub fn column_letters(column: usize) -> String {
    let letter = char::from(b'A' + (column % 26) as u8);
    match column / 26 {
        0 => letter.to_string(),
        more => format!("{}{letter}", column_letters(more - 1)),
    }
}

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(workbook::ZIP_MAGIC) || bytes.starts_with(workbook::XLS_MAGIC)
}

/// The content decides what a file is, since extensions are often wrong.
pub fn read(
    bytes: &[u8],
    encoding: Option<&str>,
    separator: Option<char>,
) -> Result<Vec<Grid>, Problem> {
    let grids = if is_workbook(bytes) {
        workbook::read(bytes)?
    } else {
        let (text, encoding) = decode(bytes, encoding)?;
        vec![Grid {
            encoding: Some(encoding),
            ..delimited::read(&text, separator)?
        }]
    };
    Ok(grids.into_iter().map(split_single_column).collect())
}

/// A spreadsheet that opens a CSV file with the wrong separator keeps each line in one cell.
fn split_single_column(mut grid: Grid) -> Grid {
    if grid.rows.iter().all(|row| row.cells.len() == 1) {
        let (mut text, mut line) = (String::new(), 1);
        for row in &grid.rows {
            text.extend((line..row.line).map(|_| '\n'));
            text.push_str(row.cell(0));
            line = row.line;
        }
        grid.rows = delimited::read(&text, None).map_or(grid.rows, |split| split.rows);
    }
    grid
}

#[derive(Default)]
struct Builder {
    rows: Vec<Row>,
    cells: usize,
    next_line: usize,
}

impl Builder {
    fn push(&mut self, line: usize, mut cells: Vec<String>) -> Result<(), Problem> {
        while cells.last().is_some_and(String::is_empty) {
            cells.pop();
        }
        if cells.is_empty() {
            return Ok(());
        }
        self.cells += cells.len();
        if self.cells > MAX_CELLS {
            return Err(too_many_cells());
        }
        let after_gap = line > self.next_line;
        self.next_line = line + 1;
        self.rows.push(Row {
            line,
            after_gap,
            cells,
        });
        Ok(())
    }
}

fn too_many_cells() -> Problem {
    Problem::new("a sheet may hold 20 million cells, and this one has more")
}

/// Drops what a reader of the sheet cannot see: padding, odd spaces and invisible marks.
pub fn tidy(text: &str) -> String {
    if text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return text.to_owned();
    }
    const INVISIBLE: &str = "\0\u{1a}\u{ad}\u{200b}\u{200e}\u{200f}\u{2060}\u{feff}";
    let text = encoding::mend(text);
    let visible: String = text
        .chars()
        .filter(|c| !INVISIBLE.contains(*c))
        .nfc()
        .collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}
