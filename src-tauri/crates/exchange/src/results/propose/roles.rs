//! What each column holds, from its heading and its cells.

use std::collections::{HashMap, HashSet};

use super::heading::{Heading, ROUNDS, TABLES, Topic};
use super::tables::{Table, is_value};
use crate::results::date::Written;
use crate::results::value::{guest_mark, is_draw, is_figure, number, scores, win_mark};
use crate::results::{ID_HEADING, Options, Role, kind_named};

/// A table's columns while their roles are worked out.
pub struct Roles<'a> {
    pub table: &'a Table<'a>,
    pub headings: Vec<Heading>,
    pub roles: Vec<Role>,
    /// The user has named its role.
    pub said: Vec<bool>,
    /// It belongs to figures or settings that are kept beside the table.
    pub aside: Vec<bool>,
}

impl<'a> Roles<'a> {
    pub fn of(table: &'a Table<'a>, said: &Options) -> Self {
        let width = table.headings.len();
        let mut own = Self {
            table,
            headings: table.headings.clone(),
            roles: vec![Role::Ignore; width],
            said: vec![false; width],
            aside: vec![false; width],
        };
        for (key, role) in &said.columns {
            if let Some(column) = table.column_called(key) {
                (own.roles[column], own.said[column]) = (*role, true);
            }
        }
        own.set_aside();
        (0..width).for_each(|column| own.set(column, own.by_heading(column)));
        // The date of the game, and not the moment that a form was filled in.
        own.keep_best(own.all(Role::Date), |heading, _| {
            (
                heading.says("timestamp"),
                heading.sure_topic() != Some(Topic::Date),
            )
        });
        own
    }

    pub fn set(&mut self, column: usize, role: Role) {
        if !self.said[column] && !self.aside[column] {
            self.roles[column] = role;
        }
    }

    pub fn set_all(&mut self, columns: &[usize], role: Role) {
        columns.iter().for_each(|column| self.set(*column, role));
    }

    pub fn with(&self, wanted: impl Fn(Role) -> bool) -> Vec<usize> {
        (0..self.roles.len())
            .filter(|at| wanted(self.roles[*at]))
            .collect()
    }

    pub fn all(&self, role: Role) -> Vec<usize> {
        self.with(|found| found == role)
    }

    /// The columns that have no role yet, may be given one, and pass the test.
    pub fn free(&self, test: impl Fn(&Heading, usize) -> bool) -> Vec<usize> {
        let columns = self.all(Role::Ignore).into_iter();
        columns
            .filter(|at| !self.said[*at] && !self.aside[*at] && test(&self.headings[*at], *at))
            .collect()
    }

    /// Leaves out all of `columns` but the least doubtful one.
    pub fn keep_best<D: Ord>(
        &mut self,
        mut columns: Vec<usize>,
        doubt: impl Fn(&Heading, usize) -> D,
    ) {
        columns.sort_by_cached_key(|at| (!self.said[*at], doubt(&self.headings[*at], *at)));
        self.set_all(columns.get(1..).unwrap_or_default(), Role::Ignore);
    }

    /// Whether a column's values come in runs that never return, as game numbers do beside players.
    pub fn runs_down(&self, column: usize) -> bool {
        let values: Vec<&str> = self.table.values(column).take(500).collect();
        let runs = values.chunk_by(|a, b| a == b).count();
        runs > 0
            && runs * 2 <= self.table.rows.len().min(500)
            && runs == values.iter().collect::<HashSet<_>>().len()
    }

    /// Whether no value of a column stands beside two names, and some come twice.
    pub fn identifies(&self, column: usize, names: usize) -> bool {
        let (mut owners, mut rows) = (HashMap::new(), self.table.rows.iter().take(500));
        rows.all(|row| {
            *owners.entry(row.cell(column)).or_insert(row.cell(names)) == row.cell(names)
        }) && owners.len() < self.table.rows.len().min(500)
            && !owners.contains_key("")
    }

    /// Past an empty column may stand settings, figures with their labels, or standings.
    fn set_aside(&mut self) {
        let (table, headings) = (self.table, &self.table.headings);
        let is_empty =
            |at: usize| headings[at].text.is_empty() && table.values(at).next().is_none();
        let columns: Vec<usize> = (0..headings.len()).collect();
        let blocks = columns
            .split(|at| is_empty(*at))
            .filter(|block| !block.is_empty());
        let any = |block: &[usize], test: &dyn Fn(&Heading) -> bool| {
            block.iter().any(|at| test(&headings[*at]))
        };
        let files = |block: &[usize]| {
            any(block, &|h| {
                matches!(h.sure_topic(), Some(Topic::Date | Topic::Game))
            })
        };
        let weight = |block: &&[usize]| {
            (
                files(block),
                block
                    .iter()
                    .map(|at| table.values(*at).take(200).count())
                    .sum::<usize>(),
            )
        };
        let Some(main) = blocks
            .clone()
            .rev()
            .max_by_key(weight)
            .filter(|main| main.len() > 1 && any(main, &|h| !h.text.is_empty()))
        else {
            return;
        };
        let has_words = |at: &usize| table.mostly(*at, |cell| !is_figure(cell) && !is_value(cell));
        let in_headings = !main.iter().any(has_words)
            && main
                .iter()
                .filter(|at| headings[**at].topic.is_none())
                .count()
                > 1;
        for block in blocks.filter(|block| *block != main && !files(block)) {
            let sums_up = any(block, &|h| {
                matches!(h.topic, Some(Topic::Summary | Topic::Total))
            });
            let names = any(block, &|h| {
                h.topic == Some(Topic::Name) && h.number.is_none()
            });
            let tells = any(block, &|h| {
                matches!(h.topic, Some(Topic::Winner | Topic::Season | Topic::Kind))
            });
            let is_labelled = in_headings && has_words(&block[0]) && !tells;
            if sums_up && names
                || is_labelled
                || any(block, &|h| is_value(&h.text)) && has_words(&block[0])
                || !any(block, &|h| !h.text.is_empty())
            {
                block.iter().for_each(|at| self.aside[*at] = true);
            }
        }
    }

    pub fn by_heading(&self, column: usize) -> Role {
        let (table, heading) = (self.table, &self.headings[column]);
        let mostly = |test: fn(&str) -> bool| table.mostly(column, test);
        let all = |test: fn(&str) -> bool| table.values(column).all(test);
        let (figures, empty) = (mostly(is_figure), table.values(column).next().is_none());
        let (sure, unnumbered) = (!heading.has_unknown, heading.number.is_none());
        let if_so = |fits: bool, role| if fits { role } else { Role::Ignore };
        let is_id = |heading: &Heading| heading.text.eq_ignore_ascii_case(ID_HEADING);
        let is_export = self.headings.iter().any(is_id);
        let has = |words: &str| {
            self.headings
                .iter()
                .any(|other| other.says(words) && !other.text.contains(' '))
        };
        let in_parts = || has("year jahr") && has("month monat") && has("day tag");
        let label = match () {
            () if heading.says(TABLES) => Role::Table,
            () if heading.says(ROUNDS) && !heading.says("game match spiel partie")
                || heading.topic == Some(Topic::Date) =>
            {
                Role::Round
            }
            () => Role::Game,
        };
        let is_title = |cell: &str| {
            let title = Heading::read(cell);
            cell.len() > 3
                && title.topic.is_none()
                && title.has_unknown
                && title.number.is_none()
                && !title.says("final semi semifinal playoff rematch decider vs v")
        };
        let Some(topic) = heading.topic else {
            // "14-9" is more often a score than a day.
            let is_date = |cell: &str| {
                Written::spelled(cell).is_some_and(|date| {
                    date.has_year() || scores(cell).is_none() || !cell.contains('-')
                })
            };
            return match heading.is_ordinal && sure && !figures {
                true => Role::Finisher,
                false => if_so(!figures && table.mostly(column, is_date), Role::Date),
            };
        };
        match topic {
            _ if is_id(heading) => Role::GameId,
            Topic::Place | Topic::Name if heading.is_ordinal && sure && !figures => Role::Finisher,
            Topic::Summary if heading.text.eq_ignore_ascii_case("wins") => {
                if_so(all(|cell| win_mark(cell).is_some()), Role::Winner)
            }
            Topic::Aside if heading.says("seat") && !unnumbered && !figures => Role::Name,
            Topic::Aside if heading.says("guest") && !heading.says("fee paid count") => if_so(
                is_export || sure && all(|cell| guest_mark(cell).is_some()),
                Role::Guest,
            ),
            Topic::Aside if heading.says("year jahr") && in_parts() => Role::Year,
            Topic::Aside if heading.says("month monat") && in_parts() => Role::Month,
            Topic::Summary | Topic::Aside | Topic::Total | Topic::Number => Role::Ignore,
            Topic::Eclipses => Role::Eclipses,
            Topic::Seals => Role::Seals,
            Topic::Omens => Role::Omens,
            Topic::RowDice => if_so(heading.says("row"), Role::RowDice),
            Topic::Points | Topic::Outcome if !figures && mostly(|cell| scores(cell).is_some()) => {
                Role::Scores
            }
            Topic::Points => Role::Points,
            // A "Place" may be where they played.
            Topic::Place => if_so(figures, Role::Place),
            Topic::Outcome if figures => Role::Result,
            Topic::Outcome => if_so(
                mostly(|cell| win_mark(cell).is_some() || is_draw(cell)),
                Role::Winner,
            ),
            Topic::Winner => if_so(
                !figures || !heading.text.contains(' ') || all(|cell| win_mark(cell).is_some()),
                Role::Winner,
            ),
            Topic::Date
                if mostly(|cell| Written::in_date_column(cell).is_some())
                    || heading.says("date datum fecha") =>
            {
                Role::Date
            }
            Topic::Date if heading.says("day tag") && figures && in_parts() => Role::Date,
            Topic::Date => if_so(
                sure && !empty && !(figures && heading.says("time zeit")),
                label,
            ),
            Topic::Surname => Role::Surname,
            Topic::Name if is_export => Role::Name,
            Topic::Name
                if heading.says("id no nr number uuid") && (figures || heading.says("id uuid")) =>
            {
                Role::PlayerId
            }
            Topic::Name => if_so(!figures && (!empty || !unnumbered), Role::Name),
            Topic::Side => if_so(sure, Role::Team),
            Topic::Kind | Topic::Game
                if table
                    .values(column)
                    .take(2000)
                    .any(|cell| kind_named(cell).is_some()) =>
            {
                Role::Kind
            }
            Topic::Kind => Role::Ignore,
            Topic::Game if mostly(|cell| Written::spelled(cell).is_some_and(Written::has_year)) => {
                Role::Date
            }
            Topic::Game
                if heading.says("game")
                    && sure
                    && all(|cell| number(cell).is_none())
                    && table
                        .values(column)
                        .take(200)
                        .filter(|cell| is_title(cell))
                        .collect::<HashSet<_>>()
                        .len()
                        > 1 =>
            {
                Role::Kind
            }
            // "Round 1" holds a part of the score.
            Topic::Game => if_so(!empty && (unnumbered || !figures), label),
            Topic::Season => if_so(sure, Role::Season),
        }
    }
}
