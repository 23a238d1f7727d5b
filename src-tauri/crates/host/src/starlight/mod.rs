//! Astraios: Starlight at the table.

mod board;
mod desk;
mod drawing;
mod news;
mod opening;
mod plan;
mod rules;

pub use board::{Sketch, StarlightBoard};
pub use drawing::{Figure, LaidTile, SkyDrawing};
pub use plan::{Depth, StarlightPlan};

use astral_starlight::{Game, Seat};

fn name(game: &Game, seat: Seat) -> &str {
    &game.setup().players[seat.0]
}
