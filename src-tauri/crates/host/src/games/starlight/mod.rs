//! Astraios: Starlight at the table.

mod board;
mod cues;
mod desk;
mod drawing;
mod opening;
mod plan;
mod rules;

pub use board::{StarlightBoard, StarlightPreview};
pub use drawing::{ConstellationFigure, LaidTile, SkyDrawing};
pub use plan::{StarlightDepth, StarlightPlan};

use astral_starlight::{Game, Seat};

fn name(game: &Game, seat: Seat) -> &str {
    &game.setup().players[seat.0]
}
