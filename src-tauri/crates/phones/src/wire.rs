//! All that a phone can say, and all that it is told. None of it names a file or changes the roster.

use std::sync::Arc;

use astral_club::{SlipReading, SlipRow};
use astral_host::{NightAct, Role, Tap, TapResult, View};
use astral_ledger::TableId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::guests::Guest;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "place", rename_all = "kebab-case")]
#[ts(export_to = "phones.ts")]
pub enum Place {
    Seat {
        name: String,
    },
    /// A name that is not on the roster. It waits for the host.
    Newcomer {
        name: String,
    },
    Middle,
    /// With no table, of the whole room.
    Watcher {
        table: Option<TableId>,
    },
}

impl From<&Role> for Place {
    fn from(role: &Role) -> Self {
        match role {
            Role::Seat(player) => Self::Seat {
                name: player.name.clone(),
            },
            Role::Host | Role::Referee { .. } => Self::Middle,
            Role::Watcher { table } => Self::Watcher {
                table: table.clone(),
            },
        }
    }
}

impl From<&Guest> for Place {
    fn from(guest: &Guest) -> Self {
        match Self::from(&guest.role) {
            Self::Seat { name } if guest.newcomer.is_some() => Self::Newcomer { name },
            place => place,
        }
    }
}

#[derive(Deserialize, TS)]
#[ts(export_to = "phones.ts")]
pub struct JoinOptionsAsk {
    pub invitation: String,
}

/// What "Who are you?" offers.
#[derive(Debug, Serialize, TS)]
#[ts(export_to = "phones.ts")]
pub struct JoinOptions {
    /// What the code is for, such as `Round 2, table 3`.
    pub title: String,
    /// Whether it checks a member in, and takes a newcomer's name.
    pub door: bool,
    pub places: Vec<PlaceOffer>,
}

#[derive(Debug, Serialize, TS)]
#[ts(export_to = "phones.ts")]
pub struct PlaceOffer {
    pub place: Place,
    /// By another phone.
    pub taken: bool,
}

/// Sent with a token, it moves that phone to another place.
#[derive(Deserialize, TS)]
#[ts(export_to = "phones.ts")]
pub struct Join {
    /// Random. A join that is sent again gets the same token.
    pub id: String,
    /// A phone that is already in needs none to watch.
    pub invitation: Option<String>,
    pub place: Place,
}

#[derive(Serialize, TS)]
#[ts(export_to = "phones.ts")]
pub struct Joined {
    pub token: String,
}

/// Names the newest snapshot that the phone has. The answer waits a while for a newer one.
#[derive(Default, Deserialize, TS)]
#[serde(default)]
#[ts(export_to = "phones.ts")]
pub struct Poll {
    pub run: u32,
    pub serial: u64,
}

#[derive(Debug, Serialize, TS)]
#[ts(export_to = "phones.ts")]
pub struct Update {
    /// Milliseconds into the run.
    pub clock: u64,
    /// `None` when nothing has changed.
    pub snapshot: Option<PhoneSnapshot>,
}

#[derive(Debug, Serialize, TS)]
#[ts(export_to = "phones.ts")]
pub struct PhoneSnapshot {
    /// Differs each time that phones are switched on. Serials and moves count within one run, so
    /// it is told only with a snapshot: no tap can pair it with a screen of an earlier run.
    pub run: u32,
    pub serial: u64,
    pub place: Place,
    /// `None` while the phone waits to be let in.
    #[serde(serialize_with = "shared_view")]
    #[ts(as = "Option<View>")]
    pub view: Option<Arc<View>>,
    /// How long ago the view's sand was measured.
    pub age_millis: u64,
    /// Who asks for a taken place at this phone's table.
    pub knocks: Vec<Knock>,
}

fn shared_view<S: serde::Serializer>(view: &Option<Arc<View>>, to: S) -> Result<S::Ok, S::Error> {
    view.as_deref().serialize(to)
}

#[derive(Debug, Serialize, TS)]
#[ts(export_to = "phones.ts")]
pub struct Knock {
    pub guest: u64,
    pub place: Place,
}

#[derive(Deserialize, TS)]
#[ts(export_to = "phones.ts")]
pub struct Admit {
    pub guest: u64,
    pub yes: bool,
}

#[derive(Deserialize, TS)]
#[ts(export_to = "phones.ts")]
pub struct SentTap {
    /// Random. A tap that is sent again is answered from memory.
    pub id: String,
    /// That of the snapshot in which it was made.
    pub run: u32,
    /// When it was made, by the phone's reckoning of [`Update::clock`].
    pub made: u64,
    pub tap: Tap,
}

#[derive(Debug, Serialize, TS)]
#[ts(export_to = "phones.ts")]
pub struct TapReply {
    pub taken: TapOutcome,
    pub update: Update,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export_to = "phones.ts")]
pub enum TapOutcome {
    /// No copy of it arrived in time, so it was not taken and never will be.
    Late,
    /// It was made in an earlier run. It is not taken now, but that run may have taken it.
    Restarted,
    #[serde(untagged)]
    Answered(TapResult),
}

#[derive(Deserialize, TS)]
#[serde(tag = "ask", rename_all = "kebab-case")]
#[ts(export_to = "phones.ts")]
pub enum PaperAsk {
    Look { table: TableId },
    Read { table: TableId, rows: Vec<SlipRow> },
    HandIn { table: TableId, rows: Vec<SlipRow> },
}

/// The slip of one of the phone's tables.
#[derive(Debug, Serialize, TS)]
#[ts(export_to = "phones.ts")]
pub struct PaperTable {
    pub title: String,
    pub rows: Vec<SlipRow>,
    /// For each row.
    pub names: Vec<String>,
    /// Whether somebody else has sent a slip, and this phone none.
    pub is_anothers: bool,
    /// Whether each row has Eclipses and Seals, tied or not.
    pub has_signs: bool,
    pub reading: SlipReading,
}

/// Writes the TypeScript of every message.
pub fn export_all(config: &ts_rs::Config) -> Result<(), ts_rs::ExportError> {
    JoinOptionsAsk::export_all(config)?;
    JoinOptions::export_all(config)?;
    Join::export_all(config)?;
    Joined::export_all(config)?;
    Admit::export_all(config)?;
    Poll::export_all(config)?;
    SentTap::export_all(config)?;
    TapReply::export_all(config)?;
    NightAct::export_all(config)?;
    PaperAsk::export_all(config)?;
    PaperTable::export_all(config)
}
