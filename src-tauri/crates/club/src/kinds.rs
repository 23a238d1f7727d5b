//! The little that the league needs to know about each game.

use astral_league::Rung;
use serde::Serialize;
use ts_rs::TS;

use crate::error::{Result, refuse};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "club.ts", rename = "GameKind")]
pub struct Kind {
    /// The word after `game` on its score sheet.
    pub word: &'static str,
    pub title: &'static str,
    pub most_seats: usize,
    /// A table of this size plays as two teams, in alternate seats.
    pub teams_at: Option<usize>,
    pub has_signs: bool,
    /// What places a result, from the points down.
    pub ladder: &'static [Step],
}

/// A figure on the tiebreak ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export_to = "club.ts", rename = "LadderStep")]
pub enum Step {
    Points,
    Eclipses,
    Seals,
    Row,
    Rolloff,
}

pub const ASSEMBLY: Kind = Kind {
    word: "astral-assembly",
    title: "Astral Assembly",
    most_seats: 8,
    teams_at: None,
    has_signs: true,
    ladder: &[
        Step::Points,
        Step::Eclipses,
        Step::Seals,
        Step::Row,
        Step::Rolloff,
    ],
};

pub const STARLIGHT: Kind = Kind {
    word: "astraios-starlight",
    title: "Astraios: Starlight",
    most_seats: 4,
    teams_at: Some(4),
    has_signs: false,
    ladder: &[Step::Points],
};

impl Kind {
    pub const ALL: [Self; 2] = [ASSEMBLY, STARLIGHT];

    pub fn named(word: &str) -> Result<Self> {
        match Self::ALL.into_iter().find(|kind| kind.word == word) {
            Some(kind) => Ok(kind),
            None => refuse(format!("There is no game called “{word}”.")),
        }
    }

    /// The players of a table, in seat order, as sides.
    pub(crate) fn sides<T: Clone>(&self, table: &[T]) -> Vec<Vec<T>> {
        let sides = if self.teams_at == Some(table.len()) {
            2
        } else {
            table.len()
        };
        let side = |first| table.iter().skip(first).step_by(sides).cloned().collect();
        (0..sides).map(side).collect()
    }

    pub(crate) fn rungs(&self) -> Vec<Rung> {
        let rung = |step: &Step| match step {
            Step::Points | Step::Eclipses | Step::Seals => Rung::Most,
            Step::Row => Rung::Fewest,
            Step::Rolloff => Rung::PlayOff,
        };
        self.ladder.iter().map(rung).collect()
    }
}

impl Step {
    /// As the ledger stores it.
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Points => "points",
            Self::Eclipses => "eclipses",
            Self::Seals => "seals",
            Self::Row => "row",
            Self::Rolloff => "rolloff",
        }
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Points => "points",
            Self::Eclipses => "Eclipses",
            Self::Seals => "Seals",
            Self::Row => "Row dice",
            Self::Rolloff => "the roll-off",
        }
    }
}
