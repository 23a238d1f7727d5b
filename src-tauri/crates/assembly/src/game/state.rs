//! The parts of a game's state that callers can look at.

use crate::{Counts, Dots, Reason, Row, Seat, Sign, Stand};

/// What lies in front of one seat.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// The dice in the score pile.
    pub points: u32,
    pub counts: Counts,
    /// `None` when tracking Signs only.
    pub row: Option<Row>,
    /// The last settled Stand. It is everyone's, except under Many Oracles.
    pub stand: Stand,
    pub left: bool,
    /// The opponent Shifted in this player's previous turn, who may not be Shifted in the next.
    pub barred_target: Option<Seat>,
    /// Whether a final declaration has been made, true or false.
    pub declared: bool,
    /// The size of the Row as given by `holds`.
    pub holds: Option<u32>,
    /// The roll-off so far. `None` is a Crown.
    pub rolls: Vec<Option<Dots>>,
}

impl Player {
    /// How many dice are in the Row, if that is known.
    pub fn row_dice(&self) -> Option<u32> {
        self.row.map(|row| row.len() as u32).or(self.holds)
    }
}

/// How far the game has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Turns are being taken, the last round's included.
    Play,
    /// The last round is over: final declarations and their readings, until `finish`.
    FinalCheck,
    /// After `finish`, while `holds` or a roll-off is owed.
    Tiebreak,
    /// Every place is known.
    Finished,
}

/// The turn in progress.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    pub seat: Seat,
    pub acted: bool,
    pub parley_refused: bool,
    /// The player has made a valid call, which stops their glass for good.
    pub called: bool,
    pub unseen_said: bool,
    /// The opponent whose die this turn's action Shifted.
    pub shifted: Option<Seat>,
}

impl Turn {
    pub(super) fn new(seat: Seat) -> Self {
        Self {
            seat,
            acted: false,
            parley_refused: false,
            called: false,
            unseen_said: false,
            shifted: None,
        }
    }
}

/// A reading of the Oracle that a Sign has earned.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Reading {
    pub seat: Seat,
    /// Decides which Oracle dice are rolled.
    pub sign: Sign,
    /// A Perfect Omen that has not rolled yet may set the Stand instead.
    pub may_set: bool,
}

/// What must be entered before play can go on.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Owed {
    /// A die from the Row, as the score pile is empty.
    Pay {
        seat: Seat,
        why: Reason,
    },
    /// The choice of an opponent to take a die from, after two Crowns.
    Take {
        seat: Seat,
    },
    Reading(Reading),
    /// The size of the Row, from each of these seats.
    Holds(Vec<Seat>),
    /// A roll from each of these seats, to complete this round of the roll-off.
    Rolloff(Vec<Seat>),
}

/// The moment after a Shift or a new Stand in which Blessings may be called.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Window {
    pub cause: WindowCause,
    /// The shifter or the reader.
    pub payer: Seat,
    /// Who still has their call, clockwise from the payer, whatever their Rows hold.
    pub may_call: Vec<Seat>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WindowCause {
    Shift {
        target: Seat,
    },
    /// `before` is the Stand that the reading replaced.
    Stand {
        before: Stand,
    },
}
