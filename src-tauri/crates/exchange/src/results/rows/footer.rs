//! The rows of figures that are kept under the players' columns: averages, handicaps, money paid.

use crate::grid::Row;
use crate::results::entrant::RowReader;
use crate::results::heading::{Heading, Topic};
use crate::results::layout::Shape;
use crate::results::role::Role;
use crate::results::table::Line;
use crate::results::value::is_ditto;

/// Follows a table from its top row down.
pub struct Footer {
    /// The columns that date or number the games.
    numbered: Vec<usize>,
    /// Those that tell games apart in words or letters.
    lettered: Vec<usize>,
    /// The line of the last game that has a date or a number.
    last_game: usize,
    /// Where nearly every row follows a blank one, a gap means nothing.
    is_double_spaced: bool,
    /// The section of the nearest game above.
    section: Option<usize>,
    has_begun: bool,
}

impl Footer {
    pub fn of(reader: &RowReader<'_>) -> Option<Self> {
        let (table, layout) = (reader.table, reader.layout);
        if layout.shape != Shape::ColumnPerPlayer {
            return None;
        }
        let (numbered, lettered): (Vec<usize>, Vec<usize>) = [Role::Date, Role::Game]
            .into_iter()
            .flat_map(|role| layout.columns(role))
            .partition(|column| table.values(*column).next().is_some_and(has_digit));
        let mut rows = table.lines.iter().map(|line| line.row);
        let gaps = rows.clone().filter(|row| row.after_gap).count();
        Some(Self {
            last_game: rows.rfind(|row| names_a_game(row, &numbered))?.line,
            is_double_spaced: gaps * 4 > table.lines.len() * 3,
            numbered,
            lettered,
            section: None,
            has_begun: false,
        })
    }

    /// A total ends the games, until a row has a date or a number again.
    pub fn begin(&mut self) {
        self.has_begun = true;
    }

    /// Whether the next line is part of a footer.
    pub fn takes(&mut self, line: &Line<'_>) -> bool {
        let row = line.row;
        if names_a_game(row, &self.numbered) {
            (self.section, self.has_begun) = (Some(line.section), false);
            return false;
        }
        if self.section != Some(line.section) {
            return false;
        }
        let words_in = |columns: &[usize]| {
            let mut cells = columns.iter().map(|column| row.cell(*column));
            cells
                .find(|cell| cell.contains(char::is_alphabetic))
                .map(Heading::read)
        };
        let (label, letter) = (words_in(&self.numbered), words_in(&self.lettered));
        let is_aside = |words: &Heading| words.sure_topic() == Some(Topic::Aside);
        let is_game =
            |words: &Heading| words.says("final finale semifinal playoff decider rematch");
        if label.iter().chain(&letter).any(is_aside) {
            return true;
        }
        if letter.is_some() || label.as_ref().is_some_and(is_game) {
            return false;
        }
        self.has_begun |=
            row.after_gap && !self.is_double_spaced || label.is_some() && row.line > self.last_game;
        self.has_begun
    }
}

fn has_digit(cell: &str) -> bool {
    cell.contains(char::is_numeric)
}

fn names_a_game(row: &Row, numbered: &[usize]) -> bool {
    let mut cells = numbered.iter().map(|column| row.cell(*column));
    cells.any(|cell| has_digit(cell) || is_ditto(cell))
}
