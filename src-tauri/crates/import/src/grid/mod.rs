//! A file's bytes as rows of text cells, whatever program saved it.

mod delimited;
mod encoding;
mod size;
mod workbook;

use std::ops::Range;

use encoding_rs::WINDOWS_1252;
use itertools::Itertools;
use lazy_regex::regex;
use unicode_normalization::UnicodeNormalization;

pub use encoding::{decode, offer_spellings};
pub use workbook::is_workbook;

use crate::options::Options;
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
    pub rows: Vec<GridRow>,
    /// The cells that stood above a turned table.
    pub titles: Vec<String>,
    /// The columns that stood beside a turned table, and are not read: each one's number and heading.
    pub beside: Vec<(usize, String)>,
    /// Set once rows and columns have been swapped: the line that each column was.
    turned_from: Option<Vec<usize>>,
    /// The line after its last.
    next_line: usize,
}

#[derive(Clone, Debug)]
pub struct GridRow {
    /// Counted from 1. In a turned grid, the column that this row was.
    pub line: usize,
    pub after_gap: bool,
    pub cells: Vec<String>,
}

impl GridRow {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// Its cells, as the preview shows them and a saved mapping knows them.
    pub fn shortened(&self) -> Vec<String> {
        self.cells
            .iter()
            .map(|cell| cell.chars().take(80).collect())
            .collect()
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        let cells = self.cells.iter().map(String::as_str);
        cells.filter(|cell| !cell.is_empty())
    }
}

impl Grid {
    /// Adds a row, unless it is blank.
    pub fn push(&mut self, line: usize, mut cells: Vec<String>) {
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        if !cells.is_empty() {
            let after_gap = line > std::mem::replace(&mut self.next_line, line + 1);
            self.rows.push(GridRow {
                line,
                after_gap,
                cells,
            });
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
    pub fn row_address(&self, row: &GridRow) -> String {
        match self.turned_from {
            Some(_) => format!("column {}", column_letters(row.line - 1)),
            None => format!("line {}", row.line),
        }
    }

    /// "line 4, column D"
    pub fn cell_address(&self, row: &GridRow, column: usize) -> String {
        let (line, column) = match &self.turned_from {
            Some(lines) => (lines.get(column).copied().unwrap_or(1), row.line - 1),
            None => (row.line, column),
        };
        format!("line {line}, column {}", column_letters(column))
    }

    /// Keeps the rows from `top` and some of the columns, swapped, unless that is too many cells.
    pub fn turn(&mut self, top: usize, columns: Range<usize>) -> Option<()> {
        within_limit(columns.len().saturating_mul(self.rows.len() - top)).ok()?;
        let rows = self.rows.split_off(top);
        self.titles = self.rows.drain(..).flat_map(|row| row.cells).collect();
        let filled = rows
            .iter()
            .flat_map(|row| row.cells.iter().positions(|it| !it.is_empty()));
        let beside = filled.filter(|at| !columns.contains(at)).unique().sorted();
        self.beside = beside.map(|at| (at, rows[0].cell(at).to_owned())).collect();
        self.turned_from = Some(rows.iter().map(|row| row.line).collect());
        self.next_line = 0;
        for column in columns {
            let cells = rows.iter().map(|row| row.cell(column).to_owned());
            self.push(column + 1, cells.collect());
        }
        Some(())
    }
}

pub fn column_letters(column: usize) -> String {
    let before = (column / 26).checked_sub(1).map(column_letters);
    let letter = char::from(b'A' + (column % 26) as u8);
    format!("{}{letter}", before.unwrap_or_default())
}

/// The content decides what a file is, since extensions are often wrong.
pub fn read(bytes: &[u8], said: &Options) -> Result<Vec<Grid>, Problem> {
    if is_workbook(bytes) {
        let sheets = workbook::read(bytes)?.into_iter();
        return Ok(sheets.map(split_single_column).collect());
    }
    let (text, encoding) = decode(bytes, said.encoding.as_deref())?;
    let mut grid = delimited::read(&text, said.separator)?;
    grid.encoding = Some(encoding);
    Ok(vec![split_single_column(grid)])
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

fn within_limit(cells: usize) -> Result<(), Problem> {
    let problem = || Problem::new("a sheet may hold 20 million cells, and this one has more");
    (cells <= MAX_CELLS).then_some(()).ok_or_else(problem)
}

/// Drops what a reader of the sheet cannot see: padding, odd spaces and invisible marks.
pub fn tidy(text: &str) -> String {
    if text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return text.to_owned();
    }
    let text = fix_mojibake(text);
    let invisible = regex!(r"[\x00\x1a\xad\u200b\u200e\u200f\u2060\ufeff]");
    let visible: String = invisible.replace_all(&text, "").nfc().collect();
    visible.split_whitespace().join(" ")
}

/// Undoes "JÃ¼rgen": UTF-8 that a spreadsheet took for Windows-1252, and then saved.
fn fix_mojibake(text: &str) -> String {
    let (bytes, _, unmappable) = WINDOWS_1252.encode(text);
    let mended = str::from_utf8(&bytes).ok();
    let mended = mended.filter(|_| !unmappable && text.contains(['Ã', 'Ð']));
    mended.unwrap_or(text).to_owned()
}
