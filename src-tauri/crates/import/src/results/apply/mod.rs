//! Reads a grid's games by a mapping. It knows no heading, and guesses nothing.

mod entrant;
mod games;
mod lines;
mod numbers;
mod placing;

use astral_notation::fold_name;
use itertools::Itertools;

pub use entrant::Entrant;
pub use games::{GameWithRows, mirrored};
pub use placing::sides;

use super::mapping::Mapping;
use super::value::counter;
use super::{ColumnRole, Findings, Shape};
use crate::Problem;
use crate::grid::GridRow;
use lines::Line;

/// The players in one game's rows.
fn entrants<'l>(game: &'l [Line<'_>]) -> impl Iterator<Item = &'l Entrant> {
    game.iter().flat_map(|line| &line.entrants)
}

impl<'a> Mapping<'a> {
    /// Each game's rows, in order of play. There are none if a row cannot be read.
    fn drafts(&self, findings: &mut Findings) -> Vec<Vec<Line<'a>>> {
        let mut lines = self.lines(findings);
        // A game with an unreadable row would only be reported again, as one that lacks a player.
        lines.retain(|_| findings.problems.is_empty());
        let mut games = self.group(lines);
        if games.first().map(|it| it[0].night()) > games.last().map(|it| it[0].night()) {
            games.reverse();
        }
        games.sort_by_cached_key(|game| {
            let counters = game[0].labels.iter().map(|it| counter(it)).collect_vec();
            (
                game[0].when.map(|when| (when.night, when.instant)),
                counters,
            )
        });
        games
    }

    /// Offers to leave these rows out.
    fn skippable(&self, problem: Problem, rows: &[&GridRow]) -> Problem {
        let lines = rows.iter().map(|row| row.line).collect_vec();
        self.offer_lines(problem, "Leave it out", &lines, true)
    }

    fn group(&self, lines: Vec<Line<'a>>) -> Vec<Vec<Line<'a>>> {
        let has = |role| self.column(role).is_some();
        if self.layout != Shape::RowPerPlayer && !has(ColumnRole::Part) {
            return lines.into_iter().map(|line| vec![line]).collect();
        }
        let is_numbered = has(ColumnRole::Part)
            || has(ColumnRole::GameId)
            || has(ColumnRole::Game)
            || has(ColumnRole::Table);
        let groups = lines.into_iter().into_group_map_by(|line| {
            let id = line.cell(self.column(ColumnRole::GameId));
            let section = id.is_none().then_some(line.section);
            let moment = line.when.and_then(|it| it.moment.filter(|_| !is_numbered));
            (id, section, line.labels.clone(), line.night(), moment)
        });
        let groups = groups.into_values().sorted_by_key(|it| it[0].row.line);
        match is_numbered {
            true => groups.collect(),
            false => groups.flat_map(split_night).collect(),
        }
    }
}

/// Parts a night's rows into games where nothing numbers them, if there is one plain way to.
fn split_night(mut night: Vec<Line<'_>>) -> Vec<Vec<Line<'_>>> {
    let name = |line: &Line<'_>| fold_name(&line.entrants[0].name);
    let people = |lines: &[Line<'_>]| lines.iter().map(name).unique().count();
    let place = |line: &Line<'_>| line.entrants[0].halves.map(|it| it / 2);
    let at_breaks = night.chunk_by(|_, next| !next.after_break).collect_vec();
    let at_winners = night.chunk_by(|a, b| place(b) != Some(1) || place(a) == Some(1));
    let in_order = |game: &[Line<'_>]| place(&game[0]) == Some(1) && game.is_sorted_by_key(place);
    let alike = night.chunks(people(&night)).collect_vec();
    let ways = [
        (at_breaks.len() > 1, at_breaks),
        (at_winners.clone().all(in_order), at_winners.collect()),
        (night.len().is_multiple_of(people(&night)), alike),
    ];
    let is_game = |it: &&[Line<'_>]| it.len() > 1 && people(it) == it.len();
    let Some((_, games)) = ways.iter().find(|it| it.0 && it.1.iter().all(is_game)) else {
        return vec![night];
    };
    let sizes = games.iter().map(|it| it.len()).collect_vec().into_iter();
    sizes.map(|size| night.drain(..size).collect()).collect()
}
