//! The Files screen's asks, and the backups, merges and checks that it shares with the command line.

mod asks;
mod backups;
mod check;
mod conflicts;
mod desktop;
mod duplicates;
mod import_asks;
mod merging;
mod site;

pub use asks::{Dropped, FilesAnswer, FilesAsk};
pub use backups::{BackupsView, choose_second_folder, restore_changes};
pub use check::{CheckReport, check};
pub use conflicts::{ConflictView, SettledView, Unsettled, VersionView, unsettled};
pub use desktop::{Desktop, FilesEvent, PickKind};
pub use duplicates::DuplicateView;
pub use merging::{MergeReport, merge, other_ledger, preview_merge};
pub use site::{SiteKeeper, SiteView, choose_site_folder, write_site, write_site_slowly};
