//! Everything that a window or a phone can tell the Hall.

use std::path::PathBuf;

use astral_ledger::GameId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::plan::SetupPlan;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "input", rename_all = "kebab-case")]
#[ts(export_to = "host.ts")]
pub enum Input {
    /// A window wants the present view, with all that it has just written to the ledger.
    Look,
    /// In lower case, as in `a`, `3`, `space` or `ctrl+l`.
    Key {
        key: String,
    },
    /// A click on a choice.
    Tap(Tap),
    Start {
        plan: SetupPlan,
    },
    /// Sends the keys to the table with this number.
    TurnTo {
        table: u32,
    },
    /// Tells every table to finish this round of turns, and count.
    LastRound,
    /// Says how much of its table the window shows.
    Visibility {
        visibility: Visibility,
    },
    /// Has the window say why something outside it was not done.
    #[serde(skip)]
    Refuse {
        text: String,
    },
    /// Starts again with the players and choices of the last game.
    Rematch,
    /// Corrects the setup of the game at the table.
    ChangeSetup {
        plan: SetupPlan,
    },
    Open {
        game: GameId,
    },
    #[serde(skip)]
    OpenSheet {
        path: PathBuf,
    },
    /// A game to try, which is kept out of the ledger.
    Sample,
    /// Judges four faces, with no game.
    CheckSign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export_to = "host.ts")]
pub enum Visibility {
    Table,
    /// Something lies over the table, and has the keys.
    Covered,
    /// Another screen.
    Away,
}

/// A choice taken with a finger or the mouse.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "host.ts")]
pub struct Tap {
    /// A choice's, `dismiss` to put a result away, or `sound` to say how this device speaks.
    pub key: String,
    /// The `moves` of the view that was on the screen.
    pub seen: u32,
    /// What the choice asks for besides, such as a typed name or a place on a map.
    #[serde(default)]
    #[ts(optional)]
    pub answer: Option<String>,
    /// Whether a seat took it from its Table drawer.
    #[serde(default)]
    pub drawer: bool,
    /// The sand that the phone showed when the finger came down.
    #[serde(default)]
    #[ts(optional)]
    pub sand_millis: Option<u64>,
}
