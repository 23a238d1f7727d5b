//! Tells the players' own columns from the figures that are kept beside them.

use std::collections::HashSet;

use astral_notation::loose_name;

use super::heading::{Heading, Topic, is_value};
use super::roles::{Roles, any, only};
use super::seats::Seats;
use crate::results::Role;
use crate::results::value::{is_error, is_figure, is_missing, whole};

impl Roles<'_> {
    /// With no column of names, each column of figures belongs to the player in its heading.
    /// `is_said` lets numbers be names too.
    pub fn seats_by_heading(&mut self, is_said: bool) -> Seats {
        self.read_words_as_names();
        for at in 0..self.roles.len() {
            let (heading, owner) = (&self[at], self[at].owner());
            let is_owned = owner != heading.text
                && (owner.contains(char::is_alphabetic) || heading.number.is_none());
            let is_player = match heading.topic {
                None => !heading.text.is_empty() && (is_said || !is_value(&heading.text)),
                Some(Topic::Name) if !heading.has_unknown => heading.number.is_some(),
                _ => heading.has_unknown && heading.number.is_none() && !heading.is_about_figures(),
            };
            // "Ada total" is her score beside "Ada R1", and her season so far beside "Ada".
            let is_part =
                |it: &Heading| it.number.is_some() && it.stem().starts_with(&heading.stem());
            let is_total = heading.topic == Some(Topic::Total) && heading.has_unknown;
            let role = match self.roles[at] {
                Role::Ignore if is_player && self.may_be_scores(at) => Role::Result,
                Role::Ignore if is_total && self.headings.iter().any(is_part) => Role::Points,
                // Nobody's own: the winner's score, say.
                role if role.is_personal()
                    && role != Role::Winner
                    && (!is_owned || heading.is_ordinal) =>
                {
                    Role::Ignore
                }
                Role::Scores => Role::Ignore,
                role => role,
            };
            self.set(&[at], role);
        }
        for column in self.all(Role::Result) {
            self.set(&only(&[column], |at| self.is_worked_out(at)), Role::Ignore);
        }
        let mut seats: Vec<(String, Vec<usize>)> = Vec::new();
        for column in self.with(Role::is_personal) {
            let (owner, role) = (self[column].owner(), self.roles[column]);
            let lacks = |own: &[usize]| !any(own, |at| self.roles[at] == role);
            match seats.iter_mut().find(|it| it.0 == owner && lacks(&it.1)) {
                Some(seat) => seat.1.push(column),
                None => seats.push((owner, vec![column])),
            }
        }
        seats.retain(|(_, own)| any(own, |at| self.roles[at].is_result()));
        let columns =
            |((_, own), seat): ((_, Vec<_>), u32)| own.into_iter().map(move |at| (at, seat));
        seats.into_iter().zip(1..).flat_map(columns).collect()
    }

    /// One figure is enough: a player must not drop out because of the words in their other cells.
    fn may_be_scores(&self, column: usize) -> bool {
        let is_typo = |cell: &str| cell.len() <= 3 && cell.contains(|c: char| c.is_ascii_digit());
        let is_empty = self.table.values(column).next().is_none();
        let mut cells = self.table.rows.iter().map(|row| row.cell(column));
        cells.any(|it| is_figure(it) || is_typo(it) || is_error(it) || is_empty && is_missing(it))
    }

    /// Some headings only seem to be about something else: "Victor", "Al Best".
    pub fn read_words_as_names(&mut self) {
        let (headings, all) = (&self.table.headings, Vec::from_iter(0..self.roles.len()));
        let owners = only(&all, |at| {
            self[at].topic.is_none() || self.roles[at].is_result()
        });
        let owners =
            HashSet::<_>::from_iter(owners.iter().map(|at| loose_name(&self[*at].owner())));
        let names_victors = any(&all, |at| self[at].says("victor") && self.has_names(at));
        let has_date = any(&all, |at| self[at].says("date"));
        for (at, heading) in headings.iter().enumerate() {
            // Beside Ada's own column, "Ada Best" is a figure of hers.
            let is_anothers = heading
                .before_surname()
                .is_some_and(|it| owners.contains(&loose_name(&it)));
            // "Día" is the day in a Spanish sheet, where it comes before the players.
            let leads = !has_date && !headings[..at].iter().any(Heading::is_unknown);
            let is_day = self.roles[at] == Role::Date || heading.is(Topic::Date) && leads;
            let is_player = !(is_anothers || is_day || names_victors && heading.says("victor"));
            let is_player = |_: &Heading| is_player && self.table.values(at).any(is_figure);
            if let Some(player) = heading.as_player().filter(is_player) {
                self.headings[at] = player;
                self.set(&[at], self.by_heading(at));
            }
        }
    }

    /// Whether a column adds up or counts the others, or is their highest and no player called Max.
    fn is_worked_out(&self, column: usize) -> bool {
        let is_extreme = |at: usize| self[at].says("max min maximum minimum best top high low");
        let others = only(&self.with(Role::is_result), |at| {
            at != column && !is_extreme(at)
        });
        let rows = &self.table.rows[..self.table.rows.len().min(30)];
        let fits = |least: usize, work_out: fn(&[u32]) -> Option<u32>| {
            let fitting = rows.iter().filter(|row| {
                let figures = Vec::from_iter(others.iter().filter_map(|at| whole(row.cell(*at))));
                let own = whole(row.cell(column));
                own.is_some() && figures.len() > 1 && work_out(&figures) == own
            });
            // The last row may be one of totals.
            fitting.count() >= least.max(rows.len() - 1)
        };
        if is_extreme(column) {
            return fits(2, |all| all.iter().copied().max())
                || fits(2, |all| all.iter().copied().min());
        }
        // Places can count or add up the others by chance, so small figures prove nothing.
        let sum = |all: &[u32]| Some(all.iter().sum()).filter(|sum| *sum as usize > all.len() + 1);
        let count =
            |all: &[u32]| Some(all.len() as u32).filter(|n| all.iter().any(|it| *it > n + 1));
        fits(3, sum) || fits(3, count)
    }
}
