//! Everything that a window can tell the host.

use std::path::PathBuf;

use astral_ledger::GameId;
use serde::Deserialize;
use ts_rs::TS;

use crate::Plan;

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "input", rename_all = "kebab-case")]
#[ts(export_to = "host.ts")]
pub enum Input {
    /// A window wants the present view.
    Look,
    /// In lower case, as in `a`, `3`, `space` or `ctrl+l`.
    Key {
        key: String,
    },
    /// A click on the choice with this key, in the view whose `moves` was `seen`.
    Click {
        key: String,
        seen: u32,
        /// What the choice asks for besides, such as a typed name or a place on a map.
        #[ts(optional)]
        answer: Option<String>,
    },
    Start {
        plan: Plan,
    },
    /// Starts again with the players and choices of the last game.
    Rematch,
    /// Corrects the setup of the game at the table.
    ChangeSetup {
        plan: Plan,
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
