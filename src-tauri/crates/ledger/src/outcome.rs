//! What finishing a game stores, so that standings need no replay.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Outcome {
    /// By side number.
    pub sides: Vec<SideResult>,
    /// `points`, `eclipses`, `seals`, `row`, `rolloff` or `forfeit`, where it is known.
    pub decided_by: Option<String>,
    pub ties: Vec<Tie>,
    pub signs: Vec<ScoredSign>,
}

/// One side's place and figures. `None` is unknown, which is not zero.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SideResult {
    /// From 1. Level sides share a place: 1, 2, 2, 4.
    pub place: u32,
    pub points: Option<i32>,
    pub omens: Option<u32>,
    pub seals: Option<u32>,
    pub eclipses: Option<u32>,
    pub row_dice: Option<u32>,
    /// The roll-off, round by round. A Crown is 0.
    pub rolls: Vec<u8>,
    pub left_early: bool,
    pub false_signs: Option<u32>,
    pub blessings_given: Option<u32>,
    pub blessings_got: Option<u32>,
    /// How many turns the app's glass timed, and their total length.
    pub timed_turns: Option<u32>,
    pub turn_millis: Option<u32>,
}

impl SideResult {
    /// It never played. Somebody who left a game that had begun has points.
    pub fn forfeited(&self) -> bool {
        self.left_early && self.points.is_none()
    }
}

/// Sides that were level on points.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tie {
    pub sides: Vec<usize>,
    /// The step of the ladder that parted them, or `None` if they share their place.
    pub settled_by: Option<String>,
}

/// One line of the Scholar's Record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScoredSign {
    pub side: usize,
    /// `omen`, `perfect-omen`, `seal` or `eclipse`.
    pub sign: String,
    pub points: u32,
    pub stand: String,
    /// `call`, `blessing` or `final`.
    pub way: String,
}
