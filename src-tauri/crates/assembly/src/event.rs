use crate::{Die, Face, Mark, Outcome, Ruling, Seat, Stand, Verdict};

/// Something that an accepted entry caused. One entry's events come in the order they happened.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    /// Four faces of `seat`'s Row were judged. The table's word and a short Row need no judging.
    Judged {
        seat: Seat,
        by: Occasion,
        /// A side view rather than the top faces.
        side: bool,
        verdict: Verdict,
    },
    /// A Sign scored `outcome.points()`, and a reading joined the queue.
    Scored {
        seat: Seat,
        by: Occasion,
        outcome: Outcome,
        stand: Stand,
    },
    FalseSign {
        seat: Seat,
        by: Occasion,
    },
    /// “Unseen Sign” was said about `seat`'s Row. `missed` is the Sign that lay there, if any.
    Unseen {
        seat: Seat,
        missed: Option<Outcome>,
    },
    /// Dice left a score pile, for another or (`to: None`) for the Pool. `points` is 0 if the pile
    /// was empty and no Row die is owed instead.
    Paid {
        from: Seat,
        to: Option<Seat>,
        points: u32,
        why: Reason,
    },
    /// A Row die went back to the Pool, as a payment or by Sabotage.
    RowDieLost {
        seat: Seat,
        die: Die,
        why: Reason,
    },
    /// One Crown: every Row die that bears `mark` returns. `returned` lists the known ones.
    RowsCalled {
        mark: Mark,
        returned: Vec<(Seat, Face)>,
    },
    /// Two Crowns. `take` is false if no opponent has a die to take.
    TwoCrowns {
        reader: Seat,
        take: bool,
    },
    /// A reading is over. `set` is true if a Perfect Omen chose the Stand.
    StandSettled {
        reader: Seat,
        before: Stand,
        stand: Stand,
        set: bool,
    },
    TurnEnded(Seat),
    TurnStarted(Seat),
    Left(Seat),
    EndTriggered,
    RoundOver,
    /// Every place is known.
    Finished,
    /// What has just happened rests on one of the referee's own rulings.
    Ruling(Ruling),
}

/// When a Sign is claimed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Occasion {
    Call,
    Blessing,
    Final,
    /// Only ever judged: an Unseen Sign never scores and is never false.
    Unseen,
}

/// Why a die is given up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Reason {
    FalseSign,
    Foul,
    Sacrifice,
    Sabotage,
    Blessing,
    TwoCrowns,
    TrueName,
    UnseenSign,
}
