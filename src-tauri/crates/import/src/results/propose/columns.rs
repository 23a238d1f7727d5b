//! A table's columns while their roles and seats are worked out.

use std::cell::Cell;
use std::collections::HashSet;
use std::rc::Rc;

use derive_more::Deref;
use itertools::Itertools;

use super::heading::{Heading, is_value};
use super::words::Topic;
use crate::grid::GridRow;
use crate::results::ColumnRole;
use crate::results::value::{is_absent, is_draw, is_figure, is_name, is_written, plain, win_mark};

/// Enough rows to tell what a column holds.
const SAMPLE: usize = 200;

/// A column, which can be asked all that its heading can.
#[derive(Default, Deref)]
pub struct Col {
    pub at: usize,
    #[deref]
    heading: Heading,
    /// Its first cells, and its first that are neither blank nor a mark for nothing.
    pub cells: Vec<String>,
    pub values: Vec<String>,
    pub has_figures: bool,
    pub has_names: bool,
    pub role: Cell<ColumnRole>,
    pub seat: Cell<Option<u32>>,
    /// The user has given it its role.
    pub is_said: Cell<bool>,
    /// Its values are names that a column of players has too.
    pub repeats_names: Cell<bool>,
    /// It holds figures or settings that are kept beside the table.
    pub is_aside: Cell<bool>,
}

impl Col {
    pub fn new(at: usize, heading: &str, rows: &[&GridRow]) -> Rc<Self> {
        let cells = rows.iter().map(|row| row.cell(at).to_owned());
        let is_given = |it: &String| is_written(it) && !is_absent(it);
        let mut own = Self {
            at,
            heading: Heading::read(heading),
            values: cells.clone().filter(is_given).take(SAMPLE).collect(),
            cells: cells.take(SAMPLE).collect(),
            ..Self::default()
        };
        own.has_figures = own.mostly(is_figure);
        own.has_names = own.mostly(|cell| is_name(cell) && !is_value(cell));
        Rc::new(own)
    }

    pub fn holds(&self, role: ColumnRole) -> bool {
        self.role.get() == role
    }

    pub fn is_open(&self) -> bool {
        !self.is_said.get() && !self.is_aside.get()
    }

    /// A guess never changes what the user has said.
    pub fn set(&self, role: ColumnRole) {
        if self.is_open() {
            self.role.set(role);
        }
    }

    /// Whether at least half of its values pass.
    pub fn mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        let passed = self.values.iter().filter(|cell| test(cell)).count();
        passed > 0 && passed * 2 >= self.values.len()
    }

    pub fn ever(&self, test: impl Fn(&str) -> bool) -> bool {
        self.values.iter().any(|cell| test(cell))
    }

    /// Whether it says who won, and not yes or no.
    pub fn names_winner(&self) -> bool {
        let is_name = |it: &str| win_mark(it).is_none() && !is_draw(it) && it.len() > 1;
        let has_names = self.mostly(is_name) && !self.ever(|it| it == "won" || it == "lost");
        self.holds(ColumnRole::Winner) && (has_names || self.repeats_names.get())
    }

    /// Whether its values come in runs that never return, as game numbers do beside players.
    pub fn runs_down(&self) -> bool {
        let runs = self.values.iter().dedup().collect_vec();
        !runs.is_empty() && runs.len() * 2 <= self.cells.len() && runs.iter().all_unique()
    }

    /// Whether one of its names is in the other column too, though seldom in the same row.
    pub fn mingles(&self, other: &Self) -> bool {
        let names: HashSet<_> = self.values.iter().map(|name| plain(name)).collect();
        let rows = self.cells.iter().zip(&other.cells);
        let twice = rows.filter(|(own, theirs)| own == theirs && !own.is_empty());
        twice.count() * 10 <= self.cells.len() && other.ever(|it| names.contains(&plain(it)))
    }
}

/// Some of a table's columns.
#[derive(Clone, Default, Deref)]
#[deref(forward)]
pub struct Cols(pub Vec<Rc<Col>>);

impl Cols {
    pub fn only(&self, test: impl Fn(&Col) -> bool) -> Self {
        Self(self.iter().filter(|it| test(it)).cloned().collect())
    }

    pub fn any(&self, test: impl Fn(&Col) -> bool) -> bool {
        self.iter().any(|it| test(it))
    }

    pub fn has(&self, column: &Col) -> bool {
        self.any(|it| it.at == column.at)
    }

    pub fn with(&self, wanted: impl Fn(ColumnRole) -> bool) -> Self {
        self.only(|it| wanted(it.role.get()))
    }

    pub fn all(&self, role: ColumnRole) -> Self {
        self.only(|it| it.holds(role))
    }

    /// Those that have no role yet, may be given one, and pass the test.
    pub fn free(&self, test: impl Fn(&Col) -> bool) -> Self {
        self.only(|it| it.holds(ColumnRole::Ignore) && it.is_open() && test(it))
    }

    pub fn figures_under(&self, topic: Option<Topic>) -> Self {
        self.free(|it| it.topic == topic && it.has_figures)
    }

    pub fn is_headless(&self) -> bool {
        self.iter().all(|it| it.text.is_empty())
    }

    pub fn set(&self, role: ColumnRole) {
        self.iter().for_each(|it| it.set(role));
    }

    pub fn seat(&self, seat: Option<u32>) {
        self.iter().for_each(|it| it.seat.set(seat));
    }

    /// Leaves out all but the least doubtful one.
    pub fn keep_best<D: Ord>(&self, doubt: impl Fn(&Col) -> D) {
        let best_first = self.iter().sorted_by_key(|it| (it.is_open(), doubt(it)));
        best_first.skip(1).for_each(|it| it.set(ColumnRole::Ignore));
    }
}
