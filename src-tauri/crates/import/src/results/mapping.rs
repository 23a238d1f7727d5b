//! All that must be known of a table to read its games without a guess.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use serde::Serialize;
use ts_rs::TS;

use super::date::Orders;
use super::{ColumnRole, Known, LineChoice, Numbers, Options, Shape};
use crate::Problem;
use crate::grid::{Grid, GridRow};

#[derive(Clone)]
pub struct Mapping<'a> {
    pub grid: &'a Grid,
    /// The line of the headings.
    pub headings: Option<usize>,
    /// No other table stands above it.
    pub is_first: bool,
    /// The table's rows in its grid.
    pub rows: std::ops::Range<usize>,
    /// Lines that hold no game: totals, remarks and what the user left out.
    pub skipped: BTreeSet<usize>,
    /// Those of them that are no guess: the user's, marked totals, and games reported twice.
    pub explained: BTreeSet<usize>,
    /// Those of them that may be games which lack a date.
    pub apart: BTreeSet<usize>,
    /// Lines that a question is about.
    pub doubted: BTreeSet<usize>,
    /// Lines that the user keeps.
    pub kept: BTreeSet<usize>,
    /// Lines that head the games below them. No game spans one.
    pub captions: BTreeMap<usize, Caption>,
    /// Never [`Shape::ColumnPerGame`]: such a grid has been turned.
    pub layout: Shape,
    pub columns: Vec<Column>,
    pub dates: Orders,
    pub numbers: Option<Numbers>,
    /// What only the user can know, such as the night of games that have no date.
    pub said: &'a Options,
    pub known: Known<'a>,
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
    /// It stands between games, and not above or among headings.
    pub is_among_games: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "import.ts", rename = "ColumnView")]
pub struct Column {
    /// Its heading if no other column has the same, or else its letter.
    pub key: String,
    pub heading: String,
    pub role: ColumnRole,
    /// Which of a row's players it is about, from 1. A finisher's seat is their place.
    pub seat: Option<u32>,
    /// The player whom its heading names.
    #[serde(skip)]
    pub(crate) player: Option<String>,
    /// The user gave it its role, so no check doubts that.
    #[serde(skip)]
    pub(crate) said: bool,
    /// It is left out, though nothing shows that it is beside the point.
    #[serde(skip)]
    pub(crate) spare: bool,
    /// Its role is a guess that has not been accepted.
    pub doubted: bool,
    pub samples: Vec<String>,
}

impl<'a> Mapping<'a> {
    /// Its rows, without the captions and those that are skipped.
    pub fn body(&self) -> Vec<&'a GridRow> {
        let is_read = |line| !self.captions.contains_key(line) && !self.skipped.contains(line);
        let rows = self.grid.rows[self.rows.clone()].iter();
        rows.filter(|row| is_read(&row.line)).collect()
    }

    pub fn with(&self, wanted: impl Fn(ColumnRole) -> bool) -> Vec<usize> {
        let roles = self.columns.iter().map(|column| column.role);
        roles.positions(wanted).collect()
    }

    pub fn all(&self, role: ColumnRole) -> Vec<usize> {
        self.with(|found| found == role)
    }

    pub fn column(&self, role: ColumnRole) -> Option<usize> {
        self.columns.iter().position(|column| column.role == role)
    }

    /// A row's filled cells that have such a role, each with its column.
    pub fn cells<'r>(
        &self,
        row: &'r GridRow,
        wanted: fn(ColumnRole) -> bool,
    ) -> Vec<(usize, &'r str)> {
        let cells = self.with(wanted).into_iter().map(|at| (at, row.cell(at)));
        cells.filter(|(_, cell)| !cell.is_empty()).collect()
    }

    /// The line of the caption that a row is, or is under.
    pub fn section(&self, row: &GridRow) -> usize {
        let above = self.captions.range(..=row.line).next_back();
        above.map_or(0, |(line, _)| *line)
    }

    /// Whether a row is one that we wrote, whose names mean exactly what they say.
    pub fn is_export(&self, row: &GridRow) -> bool {
        !self
            .cells(row, |role| role == ColumnRole::GameId)
            .is_empty()
    }

    /// Adds to a problem the answer that gives these columns a role.
    pub fn offer(
        &self,
        problem: Problem,
        words: &str,
        columns: &[usize],
        role: ColumnRole,
    ) -> Problem {
        let choice = |at: &usize| (self.columns[*at].key.clone(), role);
        match columns {
            [] => problem,
            _ => problem.or(words, |it| it.columns.extend(columns.iter().map(choice))),
        }
    }

    /// Adds to a problem the answer that leaves these lines out, or reads them.
    pub fn offer_lines(
        &self,
        problem: Problem,
        words: &str,
        lines: &[usize],
        skip: bool,
    ) -> Problem {
        let choice = |line: &usize| LineChoice {
            file: None,
            sheet: self.grid.sheet.clone(),
            line: *line,
            skip,
        };
        match lines {
            [] => problem,
            _ => problem.or(words, |it| it.lines.extend(lines.iter().map(choice))),
        }
    }

    /// What to say so that another file is read this way. Totals and titles move, so they are left open.
    pub fn spelt_out(&self) -> Options {
        let (grid, columns) = (self.grid, self.columns.iter());
        // An empty column may be that of a player who has yet to play.
        let is_left_out = |it: &Column| it.said || !it.heading.is_empty() && !it.samples.is_empty();
        let named = columns.filter(|it| it.role != ColumnRole::Ignore || is_left_out(it));
        let seat = |it: &Column| Some((it.key.clone(), it.seat?));
        let has_seats = self.layout == Shape::NamesAndScores;
        let turned = grid.is_turned().then_some(Shape::ColumnPerGame);
        let code_page = grid.encoding.filter(|name| !name.starts_with("UTF"));
        Options {
            encoding: code_page.map(str::to_owned),
            separator: grid.separator.filter(|separator| *separator != '\t'),
            headings: turned.is_none().then_some(self.headings.unwrap_or(0)),
            layout: turned.or(Some(self.layout)),
            columns: named.clone().map(|it| (it.key.clone(), it.role)).collect(),
            seats: named.filter(|_| has_seats).filter_map(seat).collect(),
            dates: self.dates.values().copied().all_equal_value().ok(),
            numbers: self.column(ColumnRole::Result).and(self.numbers),
            words: self.said.words.clone(),
            ..Options::default()
        }
    }
}
