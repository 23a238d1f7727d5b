//! What anybody in the room may ask: the Display, or a phone. It only reads.

use astral_ledger::Ledger;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Result;
use crate::keepsake::{Keepsake, KeepsakeOf};
use crate::room::{Room, room};

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "ask", rename_all = "kebab-case")]
#[ts(export_to = "room.ts")]
pub enum RoomAsk {
    Room,
    Keepsake { of: KeepsakeOf },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "ask", content = "answer", rename_all = "kebab-case")]
#[ts(export_to = "room.ts")]
pub enum RoomAnswer {
    Room(Box<Room>),
    Keepsake(Box<Keepsake>),
}

impl RoomAsk {
    /// `tonight` is the date of the night that it is now.
    pub fn answer(self, ledger: &Ledger, tonight: NaiveDate) -> Result<RoomAnswer> {
        Ok(match self {
            Self::Room => RoomAnswer::Room(room(ledger, tonight)?.into()),
            Self::Keepsake { of } => RoomAnswer::Keepsake(of.make(ledger, tonight)?.into()),
        })
    }
}
