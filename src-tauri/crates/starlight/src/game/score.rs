//! Points and places.

use super::Game;
use crate::Seat;

/// A player alone, or a team of two.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Side {
    pub seats: Vec<Seat>,
    pub points: u32,
    /// From 1, once the game is over. Level sides share a place.
    pub place: Option<u32>,
}

impl Game {
    /// The points of the constellations that hold this player's own tokens.
    pub fn points(&self, seat: Seat) -> u32 {
        self.held_by(seat).map(|one| one.stars.points()).sum()
    }

    /// In the order of their first seats.
    pub fn sides(&self) -> Vec<Side> {
        let sides = self.setup.sides();
        let total = |seats: &Vec<Seat>| seats.iter().map(|&seat| self.points(seat)).sum();
        let totals: Vec<u32> = sides.iter().map(total).collect();
        let place = |points: u32| 1 + totals.iter().filter(|&&rival| rival > points).count() as u32;
        (sides.into_iter().zip(&totals))
            .map(|(seats, &points)| Side {
                seats,
                points,
                place: self.finished.then(|| place(points)),
            })
            .collect()
    }
}
