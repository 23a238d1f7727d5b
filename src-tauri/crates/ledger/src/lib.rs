//! The SQLite file that keeps players, games and seasons.
//!
//! Every change is a revision, and the other tables only show each record as of its newest one.
//! The ledger knows no rules: a game's setup and entries are text to it.

mod backup;
mod backup_folder;
mod combine_rules;
mod conflict;
mod duplicates;
mod error;
mod finals;
mod game;
mod history;
mod ids;
mod in_use;
mod integrity;
mod labels;
mod lists;
mod look_alikes;
mod merge;
mod namesakes;
mod night;
mod open;
mod outcome;
mod pace;
mod partial;
mod parting;
mod paths;
mod players;
mod projection;
mod rebuild;
mod restore;
mod revision;
mod seasons;
mod settings;
mod settling;
mod spare;
mod stamp;
mod summaries;
mod superseded;
mod table_ids;
mod watch;
mod whole_records;
mod words;

pub use backup::{BackedUp, LedgerContents};
pub use backup_folder::{
    Backup, BackupOccasion, backup_folder, backups, second_folder, set_second_folder,
};
pub use conflict::{Conflict, ConflictVersion, RecordState};
pub use duplicates::Duplicate;
pub use error::{LedgerError, Result};
pub use game::{
    Change, Filing, GameRecord, GameSeat, Imported, Source, Splice, Stage, Status, UnfinishedStatus,
};
pub use history::{GameHistory, UndoStep};
pub use ids::{GameId, PlayerId, RevisionId, SeasonId, TableId};
pub use labels::Label;
pub use lists::{Amendment, Appearance, SignFilter, SignLine};
pub use merge::MergeOutcome;
pub use namesakes::NameMatch;
pub use night::{night_of, tonight};
pub use open::{Ledger, default_path};
pub use outcome::{Outcome, ScoredSign, SideResult, Tie};
pub use players::Player;
pub use restore::{restore, restore_from, set_aside};
pub use revision::{Revision, RevisionKind, Sand, Subject, TimedTurn};
pub use seasons::Season;
pub use summaries::{GameFilter, GameSummary};
