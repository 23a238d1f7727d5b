//! The rules of Astral Assembly. Pure: no clock, no I/O and no randomness of its own.
//!
//! A [`Setup`] becomes a [`Game`], which accepts or refuses one [`Entry`] at a time and reports
//! what happened as [`Event`]s. [`judge`] checks four faces on their own, and a [`Sheet`] is a
//! whole game as text.

mod dice;
mod entry;
mod event;
mod game;
mod moves;
mod ranking;
mod refusal;
mod row;
mod ruling;
mod setup;
mod sheet;
mod sign;
pub mod simulate;
mod spelling;
mod summary;
mod variant;
mod verdict;

pub use dice::{Die, Dots, Face, Halo, Mark, Roll, Shape, Stand};
pub use entry::{Act, Call, Entry, Evidence};
pub use event::{Event, Occasion, Reason};
pub use game::{Game, Owed, Phase, Player, Reading, Turn, Window, WindowCause};
pub use moves::{Kind, Move};
pub use ranking::{Placing, Ranking, Step};
pub use refusal::Refusal;
pub use row::Row;
pub use ruling::Ruling;
pub use setup::{Seat, Setup, SetupError, TooManyDice, Tracking};
pub use sheet::{GAME, Sheet, SheetEntry, sheet_name, write_sheet};
pub use sign::{Counts, Outcome, Sign};
pub use spelling::Misspelt;
pub use summary::{PlayerSummary, ReplaySummary};
pub use variant::Variant;
pub use verdict::{Part, Requirement, Verdict, judge};
