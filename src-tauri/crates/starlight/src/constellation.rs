//! A closed shape, its stars and who holds it.

use std::fmt;

use astral_notation::counted;

use crate::{Seat, Spot, Star};

/// The longest name of a constellation, in characters.
pub const MAX_NAME_LETTERS: usize = 40;

/// The stars on an outline.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Stars {
    pub regular: u8,
    pub first_magnitude: u8,
}

impl Stars {
    pub fn points(self) -> u32 {
        u32::from(self.regular) + 3 * u32::from(self.first_magnitude)
    }

    pub(crate) fn add(&mut self, star: Option<Star>) {
        let count = match star {
            Some(Star::Regular) => &mut self.regular,
            Some(Star::FirstMagnitude) => &mut self.first_magnitude,
            None => return,
        };
        *count = count.saturating_add(1);
    }

    /// As a player would say it: "4 stars and 1 Deneb".
    pub fn in_words(self) -> String {
        match (self.regular, self.first_magnitude) {
            (0, 0) => "no stars".to_owned(),
            (regular, 0) => counted(regular, "star"),
            (0, bright) => counted(bright, "Deneb"),
            (regular, bright) => {
                format!(
                    "{} and {}",
                    counted(regular, "star"),
                    counted(bright, "Deneb")
                )
            }
        }
    }
}

/// As a sheet spells it: `4`, or `4+1` with a first-magnitude star.
impl fmt::Display for Stars {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.first_magnitude {
            0 => write!(f, "{}", self.regular),
            bright => write!(f, "{}+{bright}", self.regular),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Holder {
    /// Just closed, by a player who has a token to place.
    Waiting,
    Player(Seat),
    /// Nobody's, for good.
    Neutral,
}

impl Holder {
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Player(seat) => Some(seat),
            Self::Waiting | Self::Neutral => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Constellation {
    pub holder: Holder,
    pub closed_by: Seat,
    pub stars: Stars,
    pub name: Option<String>,
    /// On a sky map, a spot inside it. Once a player holds it, this is where the token lies.
    pub spot: Option<Spot>,
}

/// How an entry picks out a constellation.
///
/// It goes by what the constellation is and not by a running number, so that striking or adding an
/// earlier entry does not quietly turn it into another one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Which {
    /// The one around this spot of the sky map.
    At(Spot),
    Held(crate::Tallied),
}
