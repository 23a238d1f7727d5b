//! How many tiles each player holds. Which tiles they are is not tracked.

use crate::Seat;

const FULL_HAND: u8 = 3;

/// A move uses no tile, so hands can run out in another order than the seats.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Hands([u8; 4]);

impl Hands {
    pub fn of(self, seat: Seat) -> u8 {
        self.0[seat.0]
    }

    pub fn play(&mut self, seat: Seat) {
        self.0[seat.0] = self.of(seat).saturating_sub(1);
    }

    /// Fills the hands of `seats` in turn, for as long as the `unplaced` tiles last.
    pub fn draw(&mut self, seats: impl Iterator<Item = Seat> + Clone, unplaced: usize) {
        for seat in (0..FULL_HAND).flat_map(|_| seats.clone()) {
            let held: u8 = self.0.iter().sum();
            if usize::from(held) < unplaced && self.of(seat) < FULL_HAND {
                self.0[seat.0] += 1;
            }
        }
    }
}
