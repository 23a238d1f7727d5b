//! Reads a grid's games by a mapping. It knows no heading, and guesses nothing.

mod entrant;
mod games;
mod lines;
mod numbers;
mod placing;

use std::collections::{HashMap, HashSet};

use astral_notation::fold_name;

pub use entrant::Entrant;
pub use games::{Played, mirrored};
pub use placing::{is_ranking, sides};

use super::mapping::Mapping;
use super::value::counter;
use super::{Findings, LineChoice, Role, Shape};
use crate::Problem;
use crate::grid::{Grid, Row};
use lines::Line;

pub struct Reader<'a> {
    pub grid: &'a Grid,
    pub mapping: &'a Mapping,
}

/// One game's rows, before its numbers are taken as points or places.
pub struct Draft<'a> {
    pub lines: Vec<Line<'a>>,
    pub entrants: Vec<Entrant>,
}

impl<'a> Reader<'a> {
    /// The table's games in order of play. There are none if a row cannot be read.
    pub fn drafts(&self, findings: &mut Findings) -> Vec<Draft<'a>> {
        let lines = self.lines(findings);
        // A game with an unreadable row would only be reported again, as one that lacks a player.
        if !findings.problems.is_empty() {
            return Vec::new();
        }
        let mut games = self.group(lines);
        let night = |game: Option<&Vec<Line<'_>>>| game.and_then(|game| game[0].night());
        if night(games.first()) > night(games.last()) {
            games.reverse();
        }
        games.sort_by_cached_key(|game| {
            let counters: Vec<_> = game[0].labels.iter().map(|label| counter(label)).collect();
            (game[0].when.map(|when| (when.night, when.moment)), counters)
        });
        let draft = |mut lines: Vec<Line<'a>>| {
            let entrants = lines.iter_mut().flat_map(|line| line.entrants.drain(..));
            let entrants = entrants.collect();
            Draft { lines, entrants }
        };
        games.into_iter().map(draft).collect()
    }

    /// Offers to leave these rows out.
    fn skippable<'r>(&self, problem: Problem, rows: impl Iterator<Item = &'r Row>) -> Problem {
        let skip = |row: &Row| LineChoice {
            sheet: self.grid.sheet.clone(),
            line: row.line,
            skip: true,
        };
        problem.or("Leave it out", |says| says.lines.extend(rows.map(skip)))
    }

    /// Whether a row is one that we wrote, whose names mean exactly what they say.
    fn is_export(&self, row: &Row) -> bool {
        let id = self.mapping.column(Role::GameId);
        id.is_some_and(|id| !row.cell(id).is_empty())
    }

    fn group(&self, lines: Vec<Line<'a>>) -> Vec<Vec<Line<'a>>> {
        let has = |role| self.mapping.column(role).is_some();
        if self.mapping.layout != Shape::RowPerPlayer && !has(Role::Part) {
            return lines.into_iter().map(|line| vec![line]).collect();
        }
        let is_numbered = [Role::Part, Role::GameId, Role::Game, Role::Table]
            .into_iter()
            .any(has);
        let (mut index, mut groups) = (HashMap::new(), Vec::<Vec<Line<'a>>>::new());
        for line in lines {
            let id = line.cell(self.mapping.column(Role::GameId));
            let section = id.is_none().then_some(line.section);
            let moment = line.when.and_then(|it| it.moment.filter(|_| !is_numbered));
            let key = (id, section, line.labels.clone(), line.night(), moment);
            let at = *index.entry(key).or_insert(groups.len());
            groups.resize_with(groups.len().max(at + 1), Vec::new);
            groups[at].push(line);
        }
        match is_numbered {
            true => groups,
            false => groups.into_iter().flat_map(split_night).collect(),
        }
    }
}

/// Parts a night's rows into games where nothing numbers them, if there is one plain way to.
fn split_night(night: Vec<Line<'_>>) -> Vec<Vec<Line<'_>>> {
    let name = |line: &Line<'_>| fold_name(&line.entrants[0].name);
    let people = |lines: &[Line<'_>]| lines.iter().map(name).collect::<HashSet<_>>().len();
    let place = |line: &Line<'_>| {
        line.entrants[0]
            .halves
            .map(|it| it / 2)
            .or(line.entrants[0].place)
    };
    let at_breaks = Vec::from_iter(night.chunk_by(|_, next| !next.after_break));
    let at_winners =
        Vec::from_iter(night.chunk_by(|a, b| place(b) != Some(1) || place(a) == Some(1)));
    let in_order = |game: &&[Line<'_>]| place(&game[0]) == Some(1) && game.is_sorted_by_key(place);
    let same_people = Vec::from_iter(night.chunks(people(&night)));
    let ways = [
        (at_breaks.len() > 1, at_breaks),
        (at_winners.iter().all(in_order), at_winners),
        (night.len().is_multiple_of(people(&night)), same_people),
        (true, vec![&night[..]]),
    ];
    let is_game = |it: &&[Line<'_>]| it.len() > 1 && people(it) == it.len();
    let way = ways.iter().find(|it| it.0 && it.1.iter().all(is_game));
    let sizes = Vec::from_iter(way.unwrap_or(&ways[3]).1.iter().map(|game| game.len()));
    let mut lines = night.into_iter();
    let game = |size| lines.by_ref().take(size).collect();
    sizes.into_iter().map(game).collect()
}
