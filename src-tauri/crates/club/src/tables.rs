//! A table of a round or of a stage: where it is, who sits at it, and what became of its game.

use astral_ledger::{Filing, GameCard, GameId, PlayerId, Stage, Status};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::games::GameRow;
use crate::slip::Slip;
use crate::{Person, Result, Roster};

/// Both count from 0. A semi-final or the final is in no round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "club.ts")]
pub struct TableAt {
    pub round: usize,
    pub table: usize,
    #[serde(default)]
    pub stage: Stage,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct TableView {
    pub at: TableAt,
    /// From 1, as printed and filed.
    pub round: Option<u32>,
    pub number: u32,
    /// `Table 3`, `Semi-final 1` or `The final`.
    pub title: String,
    /// With its round, if it has one.
    pub full_title: String,
    /// In seat order. The first starts.
    pub players: Vec<Person>,
    pub game: Option<GameRow>,
    pub gone: Option<Gone>,
    /// A result from a phone, which waits for the host.
    pub handed_in: Option<Slip>,
}

/// A game that was played at a table and no longer counts there.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct Gone {
    pub game: GameId,
    pub text: String,
}

impl TableAt {
    pub fn league(round: usize, table: usize) -> Self {
        let stage = Stage::League;
        Self {
            round,
            table,
            stage,
        }
    }

    pub fn staged(stage: Stage, table: usize) -> Self {
        let round = 0;
        Self {
            round,
            table,
            stage,
        }
    }

    /// Where a game is filed, if it was seated.
    pub(crate) fn of(filing: &Filing) -> Option<Self> {
        let index = |number: Option<u32>| Some(number?.checked_sub(1)? as usize);
        Some(match filing.stage {
            Stage::League => Self::league(index(filing.round)?, index(filing.table)?),
            Stage::SemiFinal => Self::staged(Stage::SemiFinal, index(filing.table).unwrap_or(0)),
            Stage::Final => Self::staged(Stage::Final, 0),
        })
    }

    pub(crate) fn file(self, filing: Filing) -> Filing {
        Filing {
            round: self.round_number(),
            table: Some(self.number()),
            stage: self.stage,
            ..filing
        }
    }

    fn round_number(self) -> Option<u32> {
        (self.stage.is_league()).then(|| (self.round as u32).saturating_add(1))
    }

    fn number(self) -> u32 {
        (self.table as u32).saturating_add(1)
    }

    pub fn title(self) -> String {
        match self.stage {
            Stage::League => format!("Table {}", self.number()),
            Stage::SemiFinal => format!("Semi-final {}", self.number()),
            Stage::Final => "The final".to_owned(),
        }
    }

    pub fn full_title(self) -> String {
        match self.round_number() {
            Some(round) => format!("Round {round}, table {}", self.number()),
            None => self.title(),
        }
    }
}

impl TableView {
    pub(crate) fn seated(at: TableAt, players: &[PlayerId], roster: &Roster) -> Result<Self> {
        Ok(Self {
            at,
            round: at.round_number(),
            number: at.number(),
            title: at.title(),
            full_title: at.full_title(),
            players: roster.people(&roster.keys(players)?),
            game: None,
            gone: None,
            handed_in: None,
        })
    }

    /// Its game is still to be started, or its result to be entered.
    pub fn is_waiting(&self) -> bool {
        self.game.is_none() && self.gone.is_none() && self.players.len() > 1
    }

    pub(crate) fn seats(&self) -> Vec<PlayerId> {
        self.players.iter().map(|it| it.id.clone()).collect()
    }
}

impl Gone {
    /// For a game that does not stand, or else is on another night.
    pub(crate) fn of(card: &GameCard) -> Self {
        let text = if card.filing.voided {
            "Its game was voided.".to_owned()
        } else if card.status == Status::Abandoned {
            "Its game was abandoned.".to_owned()
        } else {
            format!(
                "Its game was moved to {}.",
                card.filing.night.format("%-d %B %Y")
            )
        };
        let game = card.id.clone();
        Self { game, text }
    }
}
