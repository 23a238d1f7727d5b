//! Astral Assembly at the table.

mod board;
mod check;
mod cues;
mod customs;
mod describe;
mod desk;
mod dice;
mod opening;
mod plan;
mod primer;
mod reassign;
mod record;
mod result;
mod rules;
mod views;

pub(crate) use check::check_without_game;
pub use customs::Custom;
pub(crate) use customs::customs;
pub use plan::{AssemblyDepth, AssemblyPlan};
pub use primer::{ACTIONS, Primer};
pub use views::{AssemblyBoard, CheckBoard, Public, Recall, SeatView, VerdictView};

/// A game a few Signs in, for a newcomer to go on with.
pub(crate) const SAMPLE: &str = include_str!("sample.astral");
