//! Astraios: Starlight at the table.

mod board;
mod desk;
mod drawing;
mod news;
mod opening;
mod rules;

pub use board::{Sketch, StarlightBoard};
pub use drawing::{Figure, LaidTile, SkyDrawing};
pub(crate) use opening::open_with_starter;
pub use rules::{Depth, StarlightPlan};

use astral_starlight::{Game, Seat};

type Table<'a> = crate::rules::Table<'a, Game>;

fn name(game: &Game, seat: Seat) -> &str {
    &game.setup().players[seat.0]
}
