//! What a review says. This is the JSON of `astral review`, so fields may be added but not changed.
//!
//! A `side` is an index into [`Review::players`], and an `entry` counts the game's entries from 1.

use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "review.ts")]
pub struct Review {
    /// Three or four sentences.
    pub story: Vec<String>,
    /// In seat order. A team is one player here.
    pub players: Vec<PlayerReview>,
    pub curve: Curve,
    pub lead_changes: usize,
    /// In order of play.
    pub turning_points: Vec<TurningPoint>,
    /// The largest first.
    pub gifts: Vec<Gift>,
    /// Each a label and its value: the length, the longest think and so on.
    pub times: Vec<(String, String)>,
    pub rows_known: RowsKnown,
    /// In order of play.
    pub mistakes: Vec<Mistake>,
    /// Starlight's greatest, the best first.
    pub constellations: Vec<GreatConstellation>,
}

/// `gained`, less `lost`, plus `repairs` is `points`. Starlight has none of those, nor `missed`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "review.ts")]
pub struct PlayerReview {
    pub name: String,
    pub place: u32,
    pub points: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub gained: Option<Gained>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub lost: Option<Lost>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub repairs: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub missed: Option<Vec<Missed>>,
    /// Those of the figures above that are not 0, each with its label. They add up to `points`.
    pub parts: Vec<(String, i64)>,
    /// The Row dice that Crowns are known to have called. `None` without Rows.
    pub crown_dice: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "review.ts")]
pub struct Gained {
    /// By a call, a Blessing or a final declaration.
    pub signs: u32,
    /// This and `crowns` count the dice taken from other piles.
    pub blessings: u32,
    pub crowns: u32,
}

/// Scored dice only. A Row die counts 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "review.ts")]
pub struct Lost {
    pub blessings: u32,
    pub crowns: u32,
    pub sacrifices: u32,
    pub penalties: u32,
}

/// An `end` or a `sacrifice` at which the player's top faces were a Sign.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "review.ts")]
pub struct Missed {
    /// On the game's score sheet.
    pub line: usize,
    pub sign: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "review.ts")]
pub struct Curve {
    pub entries: usize,
    /// The most points that anybody had, and at least 1.
    pub top: u32,
    /// For each side: its name, and each entry that changed its points with what they became.
    pub lines: Vec<(String, Vec<(usize, u32)>)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "review.ts")]
pub struct TurningPoint {
    pub entry: usize,
    /// The side whose points moved most, and what they became.
    pub side: usize,
    pub points: u32,
    pub text: String,
}

/// All that one player's play gave another.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "review.ts")]
pub struct Gift {
    pub from: usize,
    pub to: usize,
    /// The points of the Signs that `from` blessed `to` with.
    pub signs: u32,
    /// The dice that went from pile to pile, for those Blessings and for two Crowns.
    pub blessings: u32,
    pub crowns: u32,
}

impl Gift {
    pub fn total(&self) -> u32 {
        self.signs + self.blessings + self.crowns
    }
}

/// How much the record tells of the Rows, and so whether it shows all that was missed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export_to = "review.ts")]
pub enum RowsKnown {
    #[default]
    Never,
    Partly,
    Always,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export_to = "review.ts")]
pub enum MistakeKind {
    MissedSign,
    MissedBlessing,
    FalseSign,
}

/// Four known faces that a player misread.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "review.ts")]
pub struct Mistake {
    pub kind: MistakeKind,
    pub side: usize,
    /// The table after this entry shows the faces, unless they were a side view or first given in the call.
    pub entry: usize,
    /// As in `on turn 14`.
    pub when: String,
    pub text: String,
    pub faces: [String; 4],
    pub stand: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "review.ts")]
pub struct GreatConstellation {
    pub side: usize,
    pub points: u32,
    /// Its holder, its name if it has one, and its stars.
    pub text: String,
}

/// The table as it stood after one entry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "review.ts")]
pub struct PastTable {
    pub entry: usize,
    pub text: String,
    /// The Stand, where it is everybody's.
    pub stand: Option<String>,
    pub seats: Vec<PastSeat>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "review.ts")]
pub struct PastSeat {
    pub name: String,
    pub points: u32,
    pub active: bool,
    /// As recorded. Empty without Rows.
    pub row: Vec<String>,
    /// A Stand of their own, or their constellations' points.
    pub note: String,
}
