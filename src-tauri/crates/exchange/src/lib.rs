//! Spreadsheets, score sheets, web pages and other ledgers, in and out.

mod asks;
mod check;
mod disk;
mod error;
pub mod export;
mod formula_guard;
mod grid;
pub mod import;
mod merging;
mod problem;
pub mod results;
mod wording;

pub use asks::{
    BackupsView, Desktop, Dropped, FilesAnswer, FilesAsk, FilesNews, Wanted, choose_second_folder,
};
pub use check::{Checked, check};
pub use disk::{safe_file_name, write as write_file};
pub use error::{ExchangeError, Result};
pub use merging::{
    ConflictView, MergeReport, Unsettled, VersionView, merge, other_ledger, unsettled,
};
pub use problem::{Problem, Question};
pub use wording::counted;
