//! What parts players whose totals are level.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{PartialSum, Points, Standing};

/// Stored, so the names are for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "league.ts")]
pub enum Tiebreak {
    Wins,
    OpponentsPoints,
    GamePoints,
    Eclipses,
    Seals,
}

impl Tiebreak {
    /// Those of a season that has chosen none.
    pub const USUAL: [Self; 3] = [Self::Wins, Self::Eclipses, Self::Seals];
    pub const OF_A_TOURNAMENT: [Self; 4] = [
        Self::OpponentsPoints,
        Self::GamePoints,
        Self::Eclipses,
        Self::Seals,
    ];

    /// For the middle of a sentence.
    pub fn title(self) -> &'static str {
        match self {
            Self::Wins => "wins",
            Self::OpponentsPoints => "opponents’ points",
            Self::GamePoints => "game points",
            Self::Eclipses => "Eclipses",
            Self::Seals => "Seals",
        }
    }

    pub fn counts_signs(self) -> bool {
        matches!(self, Self::Eclipses | Self::Seals)
    }

    /// More is better. What was not recorded adds nothing.
    pub fn figure<P>(self, standing: &Standing<P>) -> Points {
        match self {
            Self::Wins => Points::whole(standing.wins.into()),
            Self::OpponentsPoints => standing.opponents_points.unwrap_or_default(),
            _ => Points::whole(self.sum(standing).and_then(|it| it.total).unwrap_or(0)),
        }
    }

    /// Whether every game that the player really played recorded it.
    pub(crate) fn is_complete<P>(self, standing: &Standing<P>) -> bool {
        let played = standing.games - standing.unplayed;
        self.sum(standing).is_none_or(|it| it.games >= played)
    }

    fn sum<P>(self, standing: &Standing<P>) -> Option<PartialSum> {
        match self {
            Self::Wins | Self::OpponentsPoints => None,
            Self::GamePoints => Some(standing.game_points),
            Self::Eclipses => Some(standing.tiebreaks[0]),
            Self::Seals => Some(standing.tiebreaks[1]),
        }
    }
}
