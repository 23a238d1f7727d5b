//! Each game's rules in a few pictures.

mod assembly;
mod card;
mod starlight;

pub use card::{Card, Chapter, Piece};
pub use starlight::counting;

use crate::Taught;

pub fn chapters(game: Taught) -> Vec<Chapter> {
    match game {
        Taught::Assembly => assembly::chapters(),
        Taught::Starlight => starlight::chapters(),
    }
}
