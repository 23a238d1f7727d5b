//! Astral Assembly at the table.

mod board;
mod check;
mod customs;
mod desk;
mod dice;
mod opening;
mod primer;
mod record;
mod result;
mod rules;
mod telling;

pub use board::{AssemblyBoard, SeatView};
pub(crate) use check::check_without_game;
pub use check::{CheckBoard, VerdictView};
pub(crate) use customs::customs;
pub use customs::{AssemblyPlan, Custom, Depth};
pub(crate) use opening::open_with_rolls;
pub(crate) use primer::primer;
pub use primer::{ACTIONS, Primer};

/// A game a few Signs in, for a newcomer to go on with.
pub(crate) const SAMPLE: &str = include_str!("sample.astral");
