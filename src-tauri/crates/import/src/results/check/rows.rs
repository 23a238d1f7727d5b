//! Doubts about single games, which are settled by leaving their rows out or keeping them.

use std::collections::HashMap;

use astral_notation::fold_name;
use chrono::TimeDelta;
use itertools::Itertools;
use lazy_regex::regex_is_match;

use super::{Check, ask};
use crate::problem::{Problem, quoted};
use crate::results::apply::GameWithRows;
use crate::results::doubts::some;
use crate::results::value::plain;
use crate::results::{ColumnRole, Labels};

/// No game is this short.
const RESENT_WITHIN: TimeDelta = TimeDelta::minutes(3);

/// A club may rest for a year or two. A lone night further off than this is more often a slip.
const FAR: TimeDelta = TimeDelta::days(5 * 365);

impl Check<'_> {
    /// The games that are not from our export, and that the user has not said to keep.
    fn open(&self, played: &GameWithRows<'_>) -> bool {
        played.game.id.is_none()
            && !played
                .rows
                .iter()
                .any(|row| self.mapping.kept.contains(&row.line))
    }

    /// A question about these games, with its answers: each one's words, and whether it leaves them out.
    fn about(
        &self,
        games: &[&GameWithRows<'_>],
        question: &str,
        answers: [(&str, bool); 2],
    ) -> Option<Problem> {
        games.first()?;
        let lines = games
            .iter()
            .flat_map(|it| &it.rows)
            .map(|row| row.line)
            .collect_vec();
        let problem = ask(question).within(some(games.iter().map(|it| it.game.address.clone())));
        let offer = |problem, (words, skip)| self.mapping.offer_lines(problem, words, &lines, skip);
        Some(answers.into_iter().fold(problem, offer))
    }

    /// A game again, with no number, round or later time to tell it from the first.
    pub fn repeated(&self) -> Vec<Problem> {
        let (mut earlier, mut resent, mut scored, mut placed) =
            (HashMap::new(), Vec::new(), Vec::new(), Vec::new());
        for played in self.games {
            let game = &played.game;
            let results = game
                .entrants
                .iter()
                .map(|it| (fold_name(&it.name), it.points, it.place));
            let labels = Labels {
                time: None,
                ..game.labels.clone()
            };
            let last = earlier.insert((game.night, labels, results.collect_vec()), played.instant);
            let Some(last) = last.filter(|_| self.open(played)) else {
                continue;
            };
            match played.instant.zip(last).map(|(now, then)| now - then) {
                Some(gap) if gap > RESENT_WITHIN => {}
                Some(gap) if !gap.is_zero() || self.has_own_times() => resent.push(played),
                _ if game.entrants.iter().any(|it| it.points > Some(1)) => scored.push(played),
                _ => placed.push(played),
            }
        }
        let (once, twice) = (("Count it once", true), ("They are two games", false));
        let sent = "this repeats a game from moments before. Was the form sent twice?";
        let again = "this repeats an earlier game of its night. Was it written down twice?";
        let doubts = [
            self.about(&resent, sent, [once, twice])
                .map(|it| it.proposing(true)),
            self.about(&scored, again, [once, twice]),
            // The same people often finish in the same order.
            self.about(&placed, again, [twice, once])
                .map(|it| it.proposing(true)),
        ];
        doubts.into_iter().flatten().collect()
    }

    /// Whether times are those of single games, and not the hour at which every night begins.
    fn has_own_times(&self) -> bool {
        !self
            .sample
            .iter()
            .map(|it| &it.game.labels.time)
            .all_equal()
    }

    /// Games that a remark beside them calls off. It is likelier so if the remark says nothing else.
    pub fn abandoned(&self) -> Vec<Problem> {
        let unread = self.mapping.all(ColumnRole::Ignore);
        let is_bare = |played: &GameWithRows<'_>| {
            let cells = played.rows.iter().cartesian_product(&unread);
            let remarks = cells
                .map(|(row, at)| row.cell(*at))
                .filter(|it| it.len() > 3)
                .map(plain);
            let marks = remarks.filter_map(|it| {
                let is_bare = regex_is_match!(
                    r"^\W*(game )?(abandoned|aborted|cancell?ed|void(ed)?|unfinished|not finished|incomplete|annulled|abgebrochen|ungultig|abandonnee?|annulee?|anulad[ao]|annullat[ao])\W*$",
                    &it
                );
                let mentions = || regex_is_match!(r"\b(abandoned|aborted|voided|unfinished|abgebrochen|(does ?n.t|does not|not) count)\b", &it);
                (is_bare || mentions()).then_some(is_bare)
            });
            marks.max()
        };
        let open = self.games.iter().filter(|it| self.open(it));
        let marked = open
            .filter_map(|it| Some((is_bare(it)?, it)))
            .into_group_map();
        let question = "this game is marked as not played to its end. Does it count?";
        let answers = [("Leave it out", true), ("It counts", false)];
        let doubt = |is_bare| {
            Some(
                self.about(marked.get(&is_bare)?, question, answers)?
                    .proposing(is_bare),
            )
        };
        [true, false].into_iter().filter_map(doubt).collect()
    }

    /// A new name that comes last in game after game with the sum of the others' points.
    pub fn summing_name(&self) -> Option<Problem> {
        let name = self.games.first()?.names().last()?;
        let total = |played: &GameWithRows<'_>| {
            let (last, others) = played.game.entrants.split_last()?;
            let sum = others.iter().map(|it| it.points).sum::<Option<u32>>()?;
            let is_sum = last.name == name && others.len() > 1 && last.points == Some(sum);
            let row = played
                .rows
                .last()
                .filter(|_| played.rows.len() > others.len())?;
            (is_sum && self.open(played)).then_some(row.line)
        };
        let lines: Vec<usize> = self.games.iter().map(total).collect::<Option<_>>()?;
        let question = format!(
            "{} always has the sum of the others' points. Is that a total?",
            quoted(name)
        );
        let problem =
            self.mapping
                .offer_lines(ask(question).proposing(true), "A total", &lines, true);
        let is_open = lines.len() > 1 && !(self.mapping.known.is_player)(name);
        is_open.then(|| self.mapping.offer_lines(problem, "A player", &lines, false))
    }

    /// A few games that lie years away from all the rest: 2062 among 2026s.
    pub fn stray_year(&self) -> Option<Problem> {
        let eras = self
            .games
            .chunk_by(|a, b| b.game.night - a.game.night < FAR)
            .collect_vec();
        let main = eras.iter().rev().max_by_key(|era| era.len())?;
        let nights = |era: &[GameWithRows<'_>]| era.iter().map(|it| it.game.night).dedup().count();
        let strays = eras
            .iter()
            .filter(|era| era[0].game.night != main[0].game.night && nights(era) < 3);
        let strays = strays
            .flat_map(|era| era.iter())
            .filter(|it| self.open(it))
            .collect_vec();
        let [night, usual] =
            [*strays.first()?, &main[0]].map(|it| it.game.night.format("%-d %B %Y"));
        let question = format!(
            "{night} is years away from the other games, which start on {usual}. If it is a slip, mend it"
        );
        self.about(
            &strays,
            &question,
            [("The date is right", false), ("Leave it out", true)],
        )
    }
}
