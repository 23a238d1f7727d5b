//! Who is acting at a table, and who may take a choice.

use std::ops::BitOr;

/// What a client is to the table that it is at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    Host,
    /// The phone in the middle, or a seat's Table drawer.
    Referee,
    Seat(usize),
    Watcher,
}

impl Actor {
    pub fn seat(self) -> Option<usize> {
        match self {
            Self::Seat(seat) => Some(seat),
            _ => None,
        }
    }

    /// Words that name keys, which are of no use on a phone.
    pub fn if_keyed(self, words: &str) -> &str {
        if self == Self::Host { words } else { "" }
    }
}

/// The actors who may take a choice. It both filters their views and authorises their inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Who(u16);

impl Who {
    pub const NOBODY: Self = Self(0);
    pub const HOST: Self = Self(1);
    /// The host can do all that a referee can.
    pub const REFEREE: Self = Self(0b11);
    pub const EVERY_SEAT: Self = Self(0x7ffc);
    const IN_PERSON: u16 = 0x8000;

    pub fn seat(seat: usize) -> Self {
        Self(0b100_u16.unbounded_shl(seat as u32))
    }

    /// As [`Self::seat`], for an answer that a rival's drawer must not give in this seat's place.
    pub fn in_person(seat: usize) -> Self {
        Self(Self::seat(seat).0 | Self::IN_PERSON)
    }

    pub fn is_in_person(self) -> bool {
        self.0 & Self::IN_PERSON != 0
    }

    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub fn admits(self, actor: Actor) -> bool {
        let bit = match actor {
            Actor::Host => Self::HOST,
            Actor::Referee => Self::REFEREE.without(Self::HOST),
            Actor::Seat(seat) => Self::seat(seat),
            Actor::Watcher => Self::NOBODY,
        };
        self.0 & bit.0 != 0
    }

    pub fn has_seats(self) -> bool {
        self.0 & Self::EVERY_SEAT.0 != 0
    }
}

impl BitOr for Who {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
