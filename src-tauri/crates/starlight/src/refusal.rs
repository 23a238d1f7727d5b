//! Why the rules will not take an entry.

use crate::{Cell, MAX_NAME_LETTERS, Misfit, Spot, Stars, TILES};

/// Players are named as they are in the game's setup.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("Nobody sits in that seat.")]
    NoSuchSeat,
    #[error("The game is over.")]
    Finished,
    #[error("{0} has a nebula token to place first. A token must be placed while any are left.")]
    TokenOwed(String),
    #[error("No constellation is waiting for a token. A neutral one stays neutral for good.")]
    NothingToClaim,
    #[error("No constellation of {} is waiting for a token.", .0.in_words())]
    NoneWaitingWith(Stars),
    #[error(
        "A token goes on a tile inside a constellation that has just closed, and {0} is not in one."
    )]
    NoneWaitingAt(Spot),
    #[error("There is no constellation at {0}.")]
    NoneAt(Spot),
    #[error("There is no such constellation of {} that is {whose}.", .stars.in_words())]
    NoneHeld { whose: String, stars: Stars },
    #[error("A constellation’s name has at most {MAX_NAME_LETTERS} characters.")]
    NameTooLong,
    #[error("One tile closes from 1 to 8 shapes, and a division leaves from 2 to 8 parts.")]
    ShapeCount,
    #[error("No sky has room for more than {0} constellations.")]
    TooManyConstellations(usize),
    #[error("The parts have fewer stars than the whole, which had {}. Each of those is on at least one part.", .0.in_words())]
    StarsLost(Stars),
    #[error("This game keeps a tally, so it records constellations and not tiles.")]
    NeedsSkyMap,
    #[error(
        "On a sky map the referee finds the constellations. Enter the tile, and where each token lies."
    )]
    NeedsTally,
    #[error("The starting tile comes first.")]
    StartingTileOwed,
    #[error("The starting tile is already down.")]
    StartingTileDown,
    #[error("It is {turn}’s turn, not {player}’s.")]
    OutOfTurn { turn: String, player: String },
    #[error("{0} has a tile to place, and may not pass.")]
    MayNotPass(String),
    #[error("All {0} tiles are in the sky. If this set has more, change the number of tiles.")]
    NoTilesLeft(u8),
    #[error("A game has from {} to {} tiles.", TILES.start(), TILES.end())]
    TileCount,
    #[error("There are already {0} tiles in the sky.")]
    FewerThanPlaced(usize),
    #[error("A tile already lies at {0}.")]
    Taken(Cell),
    #[error("No tile lies at {0}.")]
    NoTile(Cell),
    #[error(transparent)]
    Misfit(#[from] Misfit),
    #[error("A tile may be moved only straight after the previous player closed a constellation.")]
    MoveNotEarned,
    #[error("The tile at {0} is part of a constellation, so it stays where it is.")]
    ConstellationTile(Cell),
    #[error("The tile would lie just as it did, and passing is not allowed.")]
    NotMoved,
}

impl Refusal {
    /// Whether the same entry, marked as overruled, gets past this refusal.
    pub fn can_be_overruled(&self) -> bool {
        matches!(
            self,
            Self::Misfit(_) | Self::MoveNotEarned | Self::StarsLost(_)
        )
    }
}
