//! What a game is, away from any table.
//!
//! A game is a [`Kind`], which describes it, and its [`Rules`], which replay it. [`each_game!`]
//! lists them all. Score sheets, the veil over them, calls and ties follow from those.

pub mod assembly;
mod calls;
mod error;
mod failure;
mod games;
mod kind;
mod ladder;
mod listing;
mod rules;
pub mod seating;
mod sheets;
pub mod starlight;
mod stored;
pub mod veil;

pub use assembly::ASSEMBLY;
pub use calls::CallRecord;
pub use error::{GameError, Result, refused};
pub use failure::{Failure, FailureCode};
pub use games::{calls, is_veiled, progress, read_sheet, replayed_outcome, write_sheet};
pub use kind::{Kind, TieSplit};
pub use ladder::{LadderStep, level_sides, rolls_in_words};
pub use listing::GameLine;
pub use rules::{Played, ReadSheet, Rules, Turn};
pub use seating::name_index;
pub use sheets::{SheetGame, sheet_head};
pub use starlight::STARLIGHT;
pub use stored::{MOST_ENTRIES, StoredSetup, check_length, timed_outcome};
