//! Doubts about a column that is left out, or that is taken for a player's.

use std::collections::HashSet;
use std::iter::zip;

use astral_notation::loose_name;
use itertools::{Itertools, iproduct};
use lazy_regex::regex_is_match;

use super::{Check, ask};
use crate::Problem;
use crate::results::ColumnRole::*;
use crate::results::Shape;
use crate::results::apply::GameWithRows;
use crate::results::mapping::Column;
use crate::results::value::{is_absent, is_name, listed, number};

impl Check<'_> {
    fn spare(&self) -> impl Iterator<Item = usize> {
        self.mapping.columns.iter().positions(|it| it.spare)
    }

    fn figures(&self, column: usize) -> Vec<Option<f64>> {
        let rows = self.sample.iter().flat_map(|played| &played.rows);
        rows.map(|row| number(row.cell(column))).collect()
    }

    fn has_figures(&self, column: usize) -> bool {
        self.figures(column).iter().any(Option::is_some)
    }

    pub fn unused_names(&self) -> Option<Problem> {
        let own = match self.mapping.layout {
            Shape::ColumnPerPlayer => self.unused_players(),
            _ => Vec::from_iter(self.spare().find(|at| self.has_opponents(*at))),
        };
        let column = self.title(*own.first()?);
        let question = format!("{column} seems to hold names, and is not used. Are they players?");
        let answers = [("They are players", Name), ("Leave them out", Ignore)];
        Some(self.either(question, &own, answers))
    }

    /// Players' names are harmless if they pick out somebody of their own game, or say who drove.
    fn has_opponents(&self, at: usize) -> bool {
        let players = |it: &GameWithRows<'_>| it.names().map(loose_name).collect::<HashSet<_>>();
        let everybody: HashSet<String> = self.sample.iter().flat_map(players).collect();
        let (mapping, mut names, mut strangers) = (self.mapping, 0, 0);
        let is_loose = |it: &Column| it.seat.is_none() && (it.spare || it.role.is_result());
        let mut loose = mapping.columns.iter().positions(is_loose);
        let is_left = loose.any(|it| it.abs_diff(at) == 1 && self.has_figures(it))
            || mapping
                .with(|it| it.is_result() || it == Finisher)
                .is_empty();
        let is_numbered = !mapping.with(|it| it == Game || it == Table).is_empty();
        for played in self.sample {
            let cells = played.rows.iter().flat_map(|row| listed(row.cell(at)));
            let own: HashSet<String> = cells.map(|name| loose_name(&name)).collect();
            let mut others = &own & &everybody;
            // Rows that name each other, on a night with no game numbers, are pairs.
            let mut rows = played.rows.iter().zip(played.names());
            let is_crowd = own.len() > 2 && !is_numbered && rows.all(|it| it.0.cell(at) != it.1);
            others.retain(|it| is_crowd && played.rows.len() > 2 || !players(played).contains(it));
            let may_play = own.len() > 1 || played.rows.len() == 1 && is_left;
            strangers += if may_play { others.len() } else { 0 };
            names += own.len();
        }
        strangers * 4 > names
    }

    /// Headings that never sit out are no players if there is a column of names for nearly each, or one that changes all night.
    fn unused_players(&self) -> Vec<usize> {
        let (games, mut full) = (self.sample.iter(), self.spare().collect_vec());
        let players: HashSet<&str> = games.clone().flat_map(GameWithRows::names).collect();
        let is_strange = |cell: &str| {
            let is_proper = !regex_is_match!(r"^\p{Ll}|( .*){3}", cell);
            is_name(cell) && is_proper && !is_absent(cell) && !players.contains(cell)
        };
        let is_full = games.clone().all(|it| it.names().count() == players.len());
        let fits = |at: usize| games.clone().all(|it| is_strange(it.row().cell(at)));
        full.retain(|at| is_full && !players.is_empty() && fits(*at));
        let nights = games.clone().map(|it| it.game.night).dedup().count();
        let changes = |at: &&usize| {
            let cells = games.clone().map(|it| (it.game.night, it.row().cell(**at)));
            cells.unique().count() >= 2 * nights
        };
        match full.len() >= players.len().saturating_sub(1).max(2) {
            true => full.into_iter().take(players.len()).collect(),
            false => Vec::from_iter(full.iter().find(changes).copied()),
        }
    }

    /// The first or last player, if they never sit out, and have odd figures or alone lack "points".
    pub fn no_player(&self) -> Option<Problem> {
        let columns = &self.mapping.columns;
        let players = Vec::from_iter(columns.iter().positions(|it| it.player.is_some()));
        let is_bare = |at: usize| columns[at].player.as_ref() == Some(&columns[at].heading);
        let says_points = players.iter().filter(|at| !is_bare(**at)).count() > 1;
        let is_odd = |at: &usize| {
            let is_open =
                !columns[*at].said && [players.first(), players.last()].contains(&Some(at));
            let all = Option::<Vec<_>>::from_iter(self.figures(*at)).filter(|_| is_open);
            let others = players.iter().filter(|it| *it != at);
            let others = || others.flat_map(|it| self.figures(*it)).collect_vec();
            all.is_some_and(|all| says_points && is_bare(*at) || self.is_no_score(&all, &others()))
        };
        let (own, others): (Vec<_>, Vec<_>) = players.iter().copied().partition(is_odd);
        let is_scored = self.sample.first()?.game.entrants[0].points.is_some();
        let column = self.title(*own.first().filter(|_| is_scored && others.len() > 1)?);
        let question = format!("the figures in {column} do not look like scores. Is it a player?");
        let answers = [("Leave it out", Ignore), ("It is a player", Result)];
        Some(self.either(question, &own, answers))
    }

    /// Scores do not count up game by game, or follow how many play, or keep far from the others'.
    fn is_no_score(&self, own: &[f64], others: &[Option<f64>]) -> bool {
        let step = |&[a, b]: &[f64; 2]| a + 1.0 == b || b == 1.0 && a > 1.0;
        let mean = others.iter().flatten().sum::<f64>() / others.iter().flatten().count() as f64;
        // A family's youngest may well come last in every game.
        let is_low = others.contains(&None) && own.iter().all(|it| it + 1.0 < mean / 2.0);
        let is_far = is_low || own.iter().all(|it| it / 3.0 > mean.max(1.0));
        let worths = zip(self.sample, own).map(|it| (it.0.names().count(), *it.1 as usize));
        let worths = worths.unique().collect_vec();
        let follows = worths.iter().map(|it| it.0).all_unique() && own.len() > worths.len() + 2;
        own.len() > 3 && (is_far || own.array_windows().all(step))
            || follows && worths.iter().all(|it| it.1 >= it.0)
    }

    /// The points and the figures next to them add up to another column, which is left out.
    pub fn total(&self) -> Option<Problem> {
        let (mapping, columns) = (self.mapping, &self.mapping.columns);
        let mut results = mapping.with(|role| role == Points || role == Result);
        results.retain(|at| !columns[*at].said && columns[*at].player.is_none());
        let totals = self.spare().filter(|at| self.has_figures(*at));
        let mut pairs = iproduct!(totals, results, [(-1, 1.0), (1, 1.0), (-1, -1.0)]);
        let (total, points, _) = pairs.find(|it| self.is_total(it.0, it.1, it.2))?;
        let (sum, part) = (self.title(total), self.title(points));
        let question = format!("{sum} is the total of {part} and others. Which is the score?");
        let problem = mapping.offer(ask(question).proposing(true), "The total", &[total], Points);
        Some(mapping.offer(problem, "Only that part", &[points], Points))
    }

    /// Takes column after column off `total`, going one `way` from it, until nothing is left.
    /// With a `sign` of -1 the first is a penalty, which needs a heading that we know.
    fn is_total(&self, total: usize, points: usize, (way, mut sign): (isize, f64)) -> bool {
        let columns = &self.mapping.columns;
        let is_aside = |role| matches!(role, Ignore | Omens | Seals | Eclipses);
        let is_part =
            |at: usize| at == points || columns.get(at).is_some_and(|it| is_aside(it.role));
        let near = (1..40).filter_map(|step| total.checked_add_signed(way * step));
        let near = near.filter(|at| is_part(*at)).collect_vec();
        if !near.contains(&points) || sign < 0.0 && (columns[near[0]].spare || near[0] == points) {
            return false;
        }
        let (mut rest, mut has_points) = (self.figures(total), false);
        let differs = rest.len() > 1 && rest != self.figures(points);
        let is_sum = |at: usize| {
            for (rest, part) in rest.iter_mut().zip(self.figures(at)) {
                *rest = rest.map(|it| it - sign * part.unwrap_or(0.0));
            }
            (sign, has_points) = (1.0, has_points || at == points);
            has_points && rest.iter().filter(|it| **it != Some(0.0)).count() <= rest.len() / 10
        };
        differs && near.into_iter().any(is_sum)
    }
}
