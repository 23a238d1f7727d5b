//! Who plays, and how the game is kept.

use std::ops::RangeInclusive;

use astral_notation::fold_case;
use chrono::NaiveDate;

/// Each player's nebula tokens.
pub const TOKENS: usize = 8;
/// The tiles in a set, the starting tile included.
pub const USUAL_TILES: u8 = 60;
/// The totals that a table may set: up to four sets played as one.
pub const TILES: RangeInclusive<u8> = 2..=240;

/// The seconds that a glass may run for.
pub const GLASS: RangeInclusive<u32> = 10..=120;

const PLAYERS: RangeInclusive<usize> = 2..=4;

/// A place at the table, counted clockwise from 0.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(pub usize);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Tracking {
    /// The host records each constellation as it closes.
    #[default]
    Tally,
    /// The host mirrors every tile.
    Sky,
}

impl Tracking {
    pub fn word(self) -> &'static str {
        match self {
            Self::Tally => "tally",
            Self::Sky => "sky",
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Setup {
    pub date: Option<NaiveDate>,
    /// Clockwise.
    pub players: Vec<String>,
    pub start: Seat,
    pub tracking: Tracking,
    pub tiles: u8,
    /// The seconds of each seat's turn, or `None` for a seat with no glass.
    pub glasses: Vec<Option<u32>>,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("Starlight needs two to four players, and this game has {0}.")]
    PlayerCount(usize),
    #[error("Every player needs a name, on one line.")]
    Nameless,
    #[error("Two players are called {0}. Names must differ by more than letter case.")]
    SameName(String),
    #[error("The starter or the glasses do not match the seats.")]
    NoSuchSeat,
    #[error("A game has from {} to {} tiles.", TILES.start(), TILES.end())]
    TileCount,
    #[error("A glass is {} to {} seconds.", GLASS.start(), GLASS.end())]
    GlassLength,
}

impl Setup {
    /// A tally of sixty tiles, with no glass, that the first seat starts.
    pub fn new(players: Vec<String>) -> Self {
        Self {
            date: None,
            glasses: vec![None; players.len()],
            players,
            start: Seat(0),
            tracking: Tracking::default(),
            tiles: USUAL_TILES,
        }
    }

    /// Four play as two teams in alternate seats. Fewer play alone.
    pub fn side_of(&self, seat: Seat) -> usize {
        seat.0 % self.side_count()
    }

    /// The seats of each side.
    pub fn sides(&self) -> Vec<Vec<Seat>> {
        let seats = |side| self.seats().filter(move |&seat| self.side_of(seat) == side);
        (0..self.side_count())
            .map(|side| seats(side).collect())
            .collect()
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.players.len()).map(Seat)
    }

    fn side_count(&self) -> usize {
        match self.players.len() {
            4 => 2,
            players => players,
        }
    }

    /// Every seat once, starting at `first`, which may be one past the last.
    pub(crate) fn clockwise_from(&self, first: Seat) -> impl Iterator<Item = Seat> + Clone + use<> {
        let count = self.players.len();
        (0..count).map(move |step| Seat((first.0 + step) % count))
    }

    pub(crate) fn check(&self) -> Result<(), SetupError> {
        if !PLAYERS.contains(&self.players.len()) {
            return Err(SetupError::PlayerCount(self.players.len()));
        }
        for (seat, name) in self.players.iter().enumerate() {
            if name.trim().is_empty() || name.contains(char::is_control) {
                return Err(SetupError::Nameless);
            }
            if (self.players[..seat].iter()).any(|other| fold_case(other) == fold_case(name)) {
                return Err(SetupError::SameName(name.clone()));
            }
        }
        if self.start.0 >= self.players.len() || self.glasses.len() != self.players.len() {
            return Err(SetupError::NoSuchSeat);
        }
        if !TILES.contains(&self.tiles) {
            return Err(SetupError::TileCount);
        }
        if (self.glasses.iter().flatten()).any(|seconds| !GLASS.contains(seconds)) {
            return Err(SetupError::GlassLength);
        }
        Ok(())
    }
}
