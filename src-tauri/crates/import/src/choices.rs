//! What the user has said about an import.

use astral_ledger::GameId;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::names::NameChoice;
use crate::options::Options;

#[derive(Clone, Debug, Default, Deserialize, TS)]
#[ts(export_to = "import.ts")]
pub struct ImportOptions {
    pub read: Options,
    /// Made if it is missing. Without it a game goes to the season that its file names, if any.
    pub season: Option<String>,
    pub names: Vec<NameChoice>,
    pub changed: Changed,
    /// Exceptions to `changed`.
    pub changed_games: Vec<(GameId, Changed)>,
    /// Leaves aside all that was said about earlier files.
    #[serde(default)]
    pub afresh: bool,
    /// Gives the likelier answer to every question that has one.
    #[serde(default)]
    pub yes: bool,
}

/// What to do with a game that looks like a stored one with changed scores.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export_to = "import.ts")]
pub enum Changed {
    /// It is another game.
    Add,
    /// It corrects the stored one.
    Replace,
    Skip,
    /// Ask if the stored one has gone from its file, and otherwise take it as another game.
    #[default]
    Ask,
}
