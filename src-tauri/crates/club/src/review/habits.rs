//! What a player tends to do, beside what the club does.

use std::collections::HashMap;

use astral_ledger::{Ledger, PlayerId, SideResult};
use astral_review::RowsKnown;
use serde::Serialize;
use ts_rs::TS;

use super::{has_entries, review_if_any};
use crate::{Result, SeasonResults};

/// Missed Signs are stored nowhere, so each game that they are counted in is replayed.
const MOST_REPLAYED: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "review.ts")]
pub struct Habit {
    pub label: String,
    /// `None` where no game recorded it.
    pub own: Option<String>,
    pub club: Option<String>,
}

/// A sum, and the games or turns that it is spread over.
#[derive(Clone, Copy, Default)]
struct Mean(u64, u64);

impl Mean {
    fn add(&mut self, part: Option<u32>, over: Option<u32>) {
        if let Some((part, over)) = part.zip(over) {
            *self = Self(self.0 + u64::from(part), self.1 + u64::from(over));
        }
    }

    fn value(self) -> Option<f64> {
        (self.1 > 0).then(|| self.0 as f64 / self.1 as f64)
    }
}

#[derive(Clone, Copy, Default)]
struct Means {
    missed: Mean,
    blessings: Mean,
    false_signs: Mean,
    turn_millis: Mean,
}

impl Means {
    fn add(&mut self, result: &SideResult, missed: Option<u32>) {
        self.missed.add(missed, Some(1));
        self.blessings.add(result.blessings_given, Some(1));
        self.false_signs.add(result.false_signs, Some(1));
        self.turn_millis.add(result.turn_millis, result.timed_turns);
    }
}

/// Everybody's habits in one season, or in all games of a kind.
pub struct Habits {
    has_signs: bool,
    players: HashMap<PlayerId, Means>,
    club: Means,
}

impl SeasonResults {
    pub fn habits(&self, ledger: &Ledger) -> Result<Habits> {
        let mut habits = Habits {
            has_signs: self.kind.has_signs,
            players: HashMap::new(),
            club: Means::default(),
        };
        let mut games = Vec::from_iter(self.in_scope());
        games.sort_unstable();
        let mut replays = if habits.has_signs { MOST_REPLAYED } else { 0 };
        for game in games.into_iter().rev().map(|at| &self.summaries[at]) {
            let mut review = None;
            if replays > 0 && has_entries(game) {
                replays -= 1;
                review = review_if_any(ledger, game)?;
                review.take_if(|it| it.rows_known == RowsKnown::Never);
            }
            for seat in &game.seats {
                let player = review.as_ref().and_then(|it| it.players.get(seat.side));
                let missed = player.and_then(|it| Some(it.missed.as_ref()?.len() as u32));
                if let Some(result) = game.sides.get(seat.side) {
                    let own = habits.players.entry(seat.player.clone()).or_default();
                    own.add(result, missed);
                    habits.club.add(result, missed);
                }
            }
        }
        Ok(habits)
    }
}

impl Habits {
    pub fn of(&self, player: &PlayerId) -> Vec<Habit> {
        let own = self.players.get(player).copied().unwrap_or_default();
        let habit = |label: &str, mean: fn(Means) -> Mean, shown: fn(f64) -> String| Habit {
            label: label.to_owned(),
            own: mean(own).value().map(shown),
            club: mean(self.club).value().map(shown),
        };
        let often = |times: f64| format!("{times:.2}");
        let seconds = |millis: f64| format!("{:.1} s", millis / 1000.0);
        let mut habits = vec![
            habit("Signs missed a game", |it| it.missed, often),
            habit("Blessings given a game", |it| it.blessings, often),
            habit("False Signs a game", |it| it.false_signs, often),
        ];
        habits.retain(|_| self.has_signs);
        habits.push(habit("Time per turn", |it| it.turn_millis, seconds));
        habits
    }
}
