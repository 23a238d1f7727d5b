use std::hash::Hash;

use chrono::NaiveDate;
use serde::Serialize;
use ts_rs::TS;

/// What the caller knows a player by.
pub trait PlayerKey: Copy + Ord + Hash {}

impl<P: Copy + Ord + Hash> PlayerKey for P {}

/// A finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinishedGame<P> {
    pub night: NaiveDate,
    pub sides: Vec<FinishedSide<P>>,
}

/// One player, or a team that shares a result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinishedSide<P> {
    pub players: Vec<P>,
    /// Lower is better. Only the order matters, so 1, 2, 2, 3 reads as 1, 2, 2, 4.
    pub place: u32,
    pub points: Option<i64>,
    /// Counts that part players who are level in the standings, the weightier first.
    pub tiebreaks: [Option<i64>; 2],
    /// It did not play. The others have beaten it in the standings, and in no rating.
    pub forfeited: bool,
}

impl<P> FinishedGame<P> {
    /// The sides that met at the table. None did if all but one forfeited.
    pub fn contestants(&self) -> impl Iterator<Item = &FinishedSide<P>> + Clone {
        let came = self.sides.iter().filter(|side| !side.forfeited);
        let was_played = came.clone().count() > 1;
        came.filter(move |_| was_played)
    }

    /// How many sides finished ahead of this one.
    pub(crate) fn ahead_of(&self, side: &FinishedSide<P>) -> usize {
        self.sides.iter().filter(|s| s.place < side.place).count()
    }

    /// How many other sides share this one's place.
    pub(crate) fn level_with(&self, side: &FinishedSide<P>) -> usize {
        self.sides.iter().filter(|s| s.place == side.place).count() - 1
    }
}

/// A sum over games, some of which may not have recorded their part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "league.ts")]
pub struct PartialSum {
    /// Unknown, rather than zero, until one game supplies it.
    pub total: Option<i64>,
    /// The games that supplied it.
    pub games: u32,
}

impl PartialSum {
    pub fn add(&mut self, part: Option<i64>) {
        if let Some(part) = part {
            self.total = Some(self.total.unwrap_or(0).saturating_add(part));
            self.games += 1;
        }
    }
}
