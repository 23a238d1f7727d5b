//! The rules of Astraios: Starlight, and its score sheet.
//!
//! A [`Setup`] becomes a [`Game`], which takes one [`Entry`] at a time or gives a [`Refusal`] and
//! stays as it was. [`replay`] does that for a whole sheet.

mod constellation;
mod entry;
mod game;
mod refusal;
mod setup;
mod sheet;
mod sky;

pub use constellation::{Constellation, Holder, MAX_NAME_LETTERS, Stars, Which};
pub use entry::{Entry, Tallied};
pub use game::{Game, Owed, Side};
pub use refusal::Refusal;
pub use setup::{GLASS, Seat, Setup, SetupError, TILES, TOKENS, Tracking, USUAL_TILES};
pub use sheet::{GAME, Replay, replay, write_sheet};
pub use sky::{Cell, Lines, Misfit, Node, Point, Region, Sky, Spot, Star, Tile, Wedge};
