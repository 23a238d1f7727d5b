//! One line of play.

use crate::{Cell, Seat, Spot, Stars, Tile, Which};

/// A constellation, by its owner and its stars.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tallied {
    /// `None` for a neutral one.
    pub owner: Option<Seat>,
    pub stars: Stars,
    /// How many older ones answer to the same description.
    pub older: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Entry {
    /// Tally: one tile closed these shapes.
    Closes {
        by: Seat,
        shapes: Vec<Stars>,
    },
    /// Tally: one tile cut `whole` into `kept`, where any token lies, and `others`.
    Divides {
        by: Seat,
        whole: Tallied,
        kept: Stars,
        others: Vec<Stars>,
        overruled: bool,
    },
    /// Tally: a token goes on the first waiting constellation, or the first with these stars.
    Claims {
        by: Seat,
        stars: Option<Stars>,
        name: Option<String>,
    },
    /// Sky map: the tile that is turned up before play.
    StartingTile(Tile),
    /// Sky map.
    Places {
        by: Seat,
        at: Cell,
        tile: Tile,
        overruled: bool,
    },
    /// Sky map. On its way the tile makes `quarters` quarter turns clockwise.
    Moves {
        by: Seat,
        from: Cell,
        to: Cell,
        quarters: u8,
        overruled: bool,
    },
    /// Sky map: a token goes on the waiting constellation around `spot`.
    ClaimsAt {
        by: Seat,
        spot: Spot,
        name: Option<String>,
    },
    /// Gives a constellation a name, or takes its name away.
    Name {
        which: Which,
        name: Option<String>,
    },
    /// A turn that closed nothing is over. On a sky map, a player with no tile declines to move one.
    End(Seat),
    /// Repair: it is this player's turn.
    Begins(Seat),
    /// Repair: the number of tiles in the game.
    Tiles(u8),
    /// The host stops mirroring the sky.
    TrackingTally,
    Finish,
}

impl Entry {
    /// The player who makes the entry.
    pub fn player(&self) -> Option<Seat> {
        match *self {
            Self::Closes { by, .. }
            | Self::Divides { by, .. }
            | Self::Claims { by, .. }
            | Self::Places { by, .. }
            | Self::Moves { by, .. }
            | Self::ClaimsAt { by, .. }
            | Self::End(by)
            | Self::Begins(by) => Some(by),
            Self::StartingTile(_)
            | Self::Name { .. }
            | Self::Tiles(_)
            | Self::TrackingTally
            | Self::Finish => None,
        }
    }

    /// The same entry with the table's word behind it, if it is of a kind that can have that.
    pub fn overruled(mut self) -> Self {
        if let Self::Divides { overruled, .. }
        | Self::Places { overruled, .. }
        | Self::Moves { overruled, .. } = &mut self
        {
            *overruled = true;
        }
        self
    }

    /// Every seat that the entry names.
    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> {
        let owner = match self {
            Self::Divides { whole, .. }
            | Self::Name {
                which: Which::Held(whole),
                ..
            } => whole.owner,
            _ => None,
        };
        self.player().into_iter().chain(owner)
    }
}
