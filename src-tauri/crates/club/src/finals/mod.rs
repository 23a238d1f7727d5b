//! A season's semi-finals and final, and its champion.

mod bracket;
mod lot;
mod proposal;
mod seating;

pub use bracket::{Bracket, bracket};
pub use lot::draw_lots;
pub use proposal::{FinalView, view};
pub use seating::{declare, restore, seat, seat_semi_finals, take_back_seating, unseat};
