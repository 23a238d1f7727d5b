//! What the Files screen needs from the window's shell, and what the shell tells it.

use std::path::{Path, PathBuf};

use astral_export::Result;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What only the window's shell can do. A dialog that is cancelled gives nothing.
pub trait Desktop {
    fn ledger(&self) -> PathBuf;
    fn pick(&self, wanted: PickKind) -> Result<Vec<PathBuf>>;
    fn pick_save(&self, suggested: String) -> Result<Option<PathBuf>>;
    fn tell(&self, event: FilesEvent);
    /// Closes the table's connection, runs `work`, and then opens `ledger`.
    fn reopening(&self, ledger: &Path, work: &mut dyn FnMut());
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export_to = "files.ts")]
pub enum PickKind {
    Results,
    Ledger,
    Folder,
}

/// What the shell tells the window unasked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "event", rename_all = "kebab-case")]
#[ts(export_to = "files.ts")]
pub enum FilesEvent {
    Progress {
        done: usize,
        total: usize,
    },
    Hovering {
        over: bool,
    },
    DroppedResults {
        paths: Vec<PathBuf>,
    },
    DroppedLedger {
        path: PathBuf,
    },
    /// An automatic backup failed.
    BackupFailed {
        text: String,
    },
    /// The club's site could not be written to its folder.
    SiteFailed {
        text: String,
    },
}
