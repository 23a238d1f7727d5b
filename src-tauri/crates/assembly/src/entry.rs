use crate::{Counts, Die, Dots, Face, Outcome, Roll, Row, Seat, Sign, Stand};

/// One line of the record: something that happened at the table, or a repair.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    /// An entry that starts with a player's name.
    By(Seat, Act),
    /// The Stand as it really is, for all or for one seat.
    Stands(Stand, Option<Seat>),
    Limit,
    LimitOff,
    Stop,
    TrackSigns,
    Finish,
}

/// What an entry says of the player it starts with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Act {
    Claim(Die),
    Recast {
        returned: Die,
        taken: Die,
    },
    /// The Row's new top faces.
    ShiftOwn(Row),
    /// `turned` is the die's old and new face, and is `None` when tracking Signs only.
    Shift {
        target: Seat,
        turned: Option<(Die, Die)>,
    },
    Parley {
        with: Seat,
        mine: Die,
        theirs: Die,
    },
    ParleyRefused {
        with: Seat,
    },
    Stir,
    /// An action that the host missed.
    Acted,
    Call(Call),
    Blessing(Call),
    Final(Call),
    Unseen(Evidence),
    Oracle(Roll),
    Set(Stand),
    Take(Seat),
    Pay(Die),
    /// This many of the Row's unknown dice answered a Crown's call.
    Loses(u32),
    Sacrifice,
    End,
    /// The die lost to Sabotage, if the Row is tracked and has one.
    Timeout(Option<Die>),
    Foul,
    Leaves,
    /// The number of dice left in the Row, to break a tie when tracking Signs only.
    Holds(u32),
    /// `None` is a Crown.
    Rolloff(Option<Dots>),
    Shows(Row),
    Has {
        points: u32,
        counts: Option<Counts>,
    },
    Begins,
}

/// A claim to a Sign.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Call {
    pub evidence: Evidence,
    /// The name that the player said. Only True Name cares.
    pub named: Option<Sign>,
}

/// What a call is judged on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Evidence {
    /// The top faces in the record.
    Recorded,
    /// These top faces, which replace the recorded Row.
    Top([Face; 4]),
    /// This side view. For Blessings only.
    Side([Face; 4]),
    /// The table's word. `None` is a False Sign.
    Agreed(Option<Outcome>),
}

impl From<Evidence> for Call {
    fn from(evidence: Evidence) -> Self {
        Self {
            evidence,
            named: None,
        }
    }
}
