//! All that must be known of a table to read its games without a guess.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;

use super::{DateOrder, Numbers, Options, Role, Shape};
use crate::Problem;
use crate::grid::{Grid, Row};

#[derive(Clone, Debug)]
pub struct Mapping {
    /// The line of the headings.
    pub headings: Option<usize>,
    /// The table's rows in its grid.
    pub rows: std::ops::Range<usize>,
    /// Lines that hold no game: totals, remarks and what the user left out.
    pub skipped: BTreeSet<usize>,
    /// Lines that head the games below them. No game spans one.
    pub captions: BTreeMap<usize, Caption>,
    /// Never [`Shape::ColumnPerGame`]: such a grid has been turned.
    pub layout: Shape,
    pub columns: Vec<Column>,
    /// The order of day and month in the dates with each separator, where it is known.
    pub dates: BTreeMap<char, DateOrder>,
    /// The night of games that have no date.
    pub date: Option<NaiveDate>,
    pub numbers: Numbers,
    pub once: bool,
    pub kind: astral_game::Kind,
    /// Cells such as "Ada 12".
    pub points_in_names: bool,
}

/// What the titles above a game say of it.
#[derive(Clone, Debug, Default)]
pub struct Caption {
    pub date: Option<String>,
    /// For dates that have none.
    pub year: Option<u32>,
    /// The 2 of "Round 2".
    pub number: Option<u32>,
}

#[derive(Clone, Debug, Default)]
pub struct Column {
    /// Its heading if no other column has the same, or else its letter.
    pub key: String,
    pub heading: String,
    pub role: Role,
    /// Which of a row's players it is about, from 1. A finisher's seat is their place.
    pub seat: Option<u32>,
    /// The player whom its heading names.
    pub player: Option<String>,
    /// The user gave it its role, so no check doubts that.
    pub said: bool,
    /// It is left out, though nothing shows that it is beside the point.
    pub spare: bool,
}

impl Mapping {
    pub fn with(&self, wanted: impl Fn(Role) -> bool) -> Vec<usize> {
        let columns = 0..self.columns.len();
        columns
            .filter(|at| wanted(self.columns[*at].role))
            .collect()
    }

    pub fn all(&self, role: Role) -> Vec<usize> {
        self.with(|found| found == role)
    }

    /// A row's filled cells that have such a role, each with its column.
    pub fn cells<'r>(
        &self,
        row: &'r Row,
        wanted: fn(Role) -> bool,
    ) -> impl Iterator<Item = (usize, &'r str)> {
        let columns = (0..self.columns.len()).filter(move |at| wanted(self.columns[*at].role));
        let cells = columns.map(|at| (at, row.cell(at)));
        cells.filter(|(_, cell)| !cell.is_empty())
    }

    /// Adds to a problem the answer that gives these columns a role.
    pub fn offer(&self, problem: Problem, words: &str, columns: &[usize], role: Role) -> Problem {
        let choice = |at: &usize| (self.columns[*at].key.clone(), role);
        match columns {
            [] => problem,
            _ => problem.or(words, |it| it.columns.extend(columns.iter().map(choice))),
        }
    }

    pub fn column(&self, role: Role) -> Option<usize> {
        self.columns.iter().position(|column| column.role == role)
    }

    /// What to say so that another file is read this way. Totals and titles move, so they are left open.
    pub fn spelt_out(&self, grid: &Grid) -> Options {
        let named = self
            .columns
            .iter()
            .filter(|column| !column.heading.is_empty() || column.role != Role::Ignore);
        let seated = named
            .clone()
            .filter(|_| self.layout == Shape::NamesAndScores);
        let mut orders = self.dates.values().copied();
        Options {
            encoding: grid
                .encoding
                .filter(|name| !name.starts_with("UTF"))
                .map(str::to_owned),
            separator: grid.separator.filter(|separator| *separator != '\t'),
            headings: Some(self.headings.unwrap_or(0)).filter(|_| !grid.is_turned()),
            layout: Some(if grid.is_turned() {
                Shape::ColumnPerGame
            } else {
                self.layout
            }),
            columns: named
                .map(|column| (column.key.clone(), column.role))
                .collect(),
            seats: seated
                .filter_map(|column| Some((column.key.clone(), column.seat?)))
                .collect(),
            dates: orders
                .next()
                .filter(|first| orders.all(|order| order == *first)),
            numbers: self.column(Role::Result).map(|_| self.numbers),
            ..Options::default()
        }
    }
}
