//! Doubts that come of comparing games.

use std::collections::HashMap;

use astral_notation::fold_name;
use itertools::Itertools;

use super::{Check, ask};
use crate::problem::{Problem, quoted};
use crate::results::ColumnRole::*;
use crate::results::apply::{GameWithRows, mirrored};
use crate::results::value::number;
use crate::results::{Numbers, Shape};

impl Check<'_> {
    /// One game may have had a forfeit or a slip. Many mean that a column holds something else.
    pub fn disagreements(&self) -> Option<Problem> {
        let disagreements = self.games.iter().filter(|it| it.disagrees).collect_vec();
        let (first, count) = (&disagreements.first()?.game.address, disagreements.len());
        let mut stated = [(Place, Ignore), (Winner, Ignore), (Finisher, Name)].into_iter();
        let (role, other) = stated.find(|(role, _)| self.mapping.column(*role).is_some())?;
        let (column, all) = (self.title(self.unsaid(role)?), self.games.len());
        let question = format!(
            "the places, the points and the winner disagree in {count} of {all} games, first at {first}. \
            Does {column} say how the players finished?"
        );
        let answers = [("No: go by the rest", other), ("Yes: it counts", role)];
        let is_habit = count > 1 && count * 10 >= all;
        is_habit.then(|| self.either(question, &self.mapping.all(role), answers))
    }

    /// A new season may start a tally again, so it can fall now and then.
    pub fn rising(&self) -> Option<Problem> {
        let typed = self.games.iter().filter(|it| it.game.id.is_none());
        let entrants = typed.flat_map(|played| &played.game.entrants);
        let scores = entrants.filter_map(|it| Some((&it.name, it.points?)));
        let scores = scores.into_group_map();
        let steps = scores.values().flat_map(|own| own.array_windows());
        let rises = steps.clone().filter(|[last, next]| next > last).count();
        let falls = steps.clone().filter(|[last, next]| next < last).count();
        let is_tally = steps.count() >= 6.max(falls * 12) && rises * 2 >= self.games.len();
        let question = "the scores only ever rise. Are they running totals, or each game's points?";
        let problem = ask(question).or("Running totals", |it| it.numbers = Some(Numbers::Running));
        let is_open = self.mapping.said.numbers.is_none();
        (is_tally && is_open).then(|| problem.or("Points", |it| it.numbers = Some(Numbers::Points)))
    }

    pub fn numbered_twice(&self) -> Option<Problem> {
        let (column, numbers, mapping) = (self.unsaid(Game)?, self.mapping.all(Game), self.mapping);
        let typed = self.games.iter().filter(|it| it.game.id.is_none());
        let mut numbered = typed.into_group_map_by(|it| {
            let (labels, section) = (&it.game.labels, mapping.section(it.row()));
            (it.row().cell(column), &labels.round, &labels.table, section)
        });
        numbered.retain(|key, _| key.0.contains(char::is_numeric));
        let twice = numbered.values().filter(|games| games.len() > 1);
        let runs_on = numbered.len() > 2 && numbered.len() + 1 == self.games.len();
        let clashes = |[a, b]: &&[&GameWithRows<'_>; 2]| {
            let share = a.names().any(|one| b.names().contains(&one));
            let is_near = a.rows.iter().any(|row| row.line + 1 == b.row().line);
            match (mapping.layout, a.game.night == b.game.night) {
                (Shape::RowPerPlayer, same_night) => !share && (same_night || runs_on && is_near),
                (_, same_night) => same_night && share && numbers.len() == 1,
            }
        };
        let pairs = twice.flat_map(|it| it.array_windows()).filter(clashes);
        let pair = pairs.min_by_key(|it| it[0].row().line)?;
        let ([a, b], title) = (pair.map(|it| &it.game.address), self.title(column));
        let question = ask(format!(
            "one number in {title} gives two games, at {a} and {b}. Are they two? If a number or a date is wrong, mend it"
        ));
        let problem = mapping.offer(question, "They are two games", &[column], Game);
        Some(mapping.offer(problem, "They are one", &numbers[1..], Ignore))
    }

    /// The same people in round after round, under one game's number or above their total.
    pub fn rounds(&self) -> Option<Problem> {
        let (column, rows) = (self.unsaid(Round)?, &self.mapping.grid.rows);
        let in_game = self.mapping.column(Game).is_some_and(|game| game < column);
        let goes_on = |a: &GameWithRows<'_>, b: &GameWithRows<'_>| {
            let (one, next) = (&a.game.labels, &b.game.labels);
            let is_next = one.game == next.game && one.round != next.round;
            is_next && a.game.night == b.game.night && a.names().eq(b.names())
        };
        let is_one = |rounds: &&[GameWithRows<'_>]| {
            let points = rounds.iter().map(|round| round.game.entrants[0].points);
            let sum = points.sum::<Option<u32>>().map(f64::from);
            let last = rounds[rounds.len() - 1].row().line;
            let below = rows.get(rows.partition_point(|row| row.line <= last));
            let below = below.filter(|row| self.mapping.skipped.contains(&row.line));
            let is_totalled = below.is_some_and(|row| row.filled().any(|it| number(it) == sum));
            rounds.len() > 1 && sum.is_some() && (in_game || is_totalled)
        };
        let first = &self.games.chunk_by(goes_on).find(is_one)?[0].game.address;
        let question = format!(
            "{first}: the same players go on for several rounds. Is each a game, or do they add up to one?"
        );
        let answers = [("They add up", Part), ("Each is a game", Round)];
        Some(self.either(question, &[column], answers))
    }

    pub fn namesakes(&self) -> Option<Problem> {
        let mut ids = self.unsaid(PlayerId).map(|_| HashMap::new())?;
        let mut entrants = self.games.iter().flat_map(|played| &played.game.entrants);
        let [name, one, other] = entrants.find_map(|entrant| {
            let id = entrant.id.as_deref()?;
            let first = *ids.entry(fold_name(&entrant.name)).or_insert(id);
            (first != id).then(|| [&entrant.name, first, id].map(quoted))
        })?;
        let question = format!("{name} has two ids, {one} and {other}. Is that one person or two?");
        let answers = [("Two people", PlayerId), ("One person", Ignore)];
        Some(self.either(question, &self.mapping.all(PlayerId), answers))
    }

    /// Both players fill in the form, or the sheet has a row for each.
    pub fn reported_twice(&self) -> Option<Problem> {
        let has_scores =
            |it: &GameWithRows<'_>| it.game.entrants.iter().any(|e| e.points > Some(1));
        let mut again = self.games.iter().zip(mirrored(self.games)).collect_vec();
        again.retain(|(played, is_again)| *is_again && has_scores(played));
        let doubt = "this is another game of that night with its two players swapped. Did both report one game?";
        let problem = ask(doubt)
            .proposing(true)
            .within(&again.first()?.0.game.address);
        let problem = problem.or("Count it once", |says| says.once = Some(true));
        let problem = problem.or("They are two games", |says| says.once = Some(false));
        let is_habit = again.len() * 5 >= self.games.len() && self.mapping.said.once.is_none();
        (is_habit && self.mapping.layout == Shape::NamesAndScores).then_some(problem)
    }
}
