use crate::{Die, Kind, Ruling, Sign, Variant};

/// Why an entry is not accepted. The strings are players' names.
///
/// These sentences are shown under the Veiled Score too, so none gives points, Sign counts or the
/// size of the Pool.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("Nobody sits in that seat.")]
    NoSuchSeat,
    #[error("{0} has left the game.")]
    HasLeft(String),
    #[error("{0} must choose another player.")]
    OwnTarget(String),
    #[error("That needs the variant {}, which this game does not use.", .0.title())]
    NeedsVariant(Variant),
    #[error("Only Signs are tracked, so “{0}” is not entered.")]
    RowsNotTracked(Kind),
    #[error("Only Signs are tracked, so this entry takes no faces.")]
    FacesNotTracked,

    #[error("{0} must first pay with a die from their Row.")]
    PayOwed(String),
    #[error("{0} rolled two Crowns, and must first take a scored die from an opponent.")]
    TakeOwed(String),
    #[error("{0} must first read the Oracle.")]
    ReadingOwed(String),
    #[error(
        "Illegal handling is paid for when the readings are over. {0} must first read the Oracle."
    )]
    FoulDuringReading(String),
    #[error("{0} owes no die from their Row.")]
    NoPayOwed(String),
    #[error("{0} has not rolled two Crowns, or there is no die to take.")]
    NoTakeOwed(String),
    #[error("{0} has no reading to make.")]
    NoReadingOwed(String),

    #[error("The last round is over.")]
    RoundOver,
    #[error("The last round is not over yet.")]
    RoundNotOver,
    #[error("Play is over.")]
    PlayOver,
    #[error("Ties are broken only after “finish”.")]
    PlayNotOver,

    #[error("It is {active}’s turn, not {player}’s.")]
    NotYourTurn { player: String, active: String },
    #[error("It is {active}’s turn, so {player}’s call is not heard. It costs nothing.")]
    CallOutOfTurn { player: String, active: String },
    #[error("{0} must take an action first.")]
    ActionFirst(String),
    #[error("{0} has already taken this turn’s action.")]
    AlreadyActed(String),
    #[error("{0} has already scored this turn’s Sign.")]
    AlreadyCalled(String),
    #[error("{0}’s valid call stopped the glass, so it cannot run out in this turn.")]
    GlassStopped(String),
    #[error("{0}’s Parley was refused, so this turn needs a different action.")]
    ParleyAgain(String),
    #[error("{player} Shifted {target} last turn, and cannot do so twice running.")]
    ShiftBarred { player: String, target: String },
    #[error("“Unseen Sign” is said once, before anything else in the turn.")]
    UnseenTooLate,
    #[error("{0} has no scored die to give up.")]
    EmptyPile(String),

    #[error("The Pool is empty, so there is nothing to Claim or Stir.")]
    EmptyPool,
    #[error("That takes more dice than the Pool holds.")]
    PoolOverdrawn,
    #[error("{0}’s Row already holds four dice.")]
    FullRow(String),
    #[error("{0}’s Row is empty.")]
    EmptyRow(String),
    #[error("{player}’s Row holds no {die}.")]
    NotInRow { player: String, die: Die },
    #[error("{player}’s whole Row turns, so give one face for each of its dice: {dice}.")]
    ShiftCount { player: String, dice: usize },
    #[error("Rows are tracked, so give the die’s old and new face, or ? for each.")]
    ShiftNeedsFaces,
    #[error("Sabotage takes a die from {0}’s Row. Give its face, or ?.")]
    SabotageNeedsDie(String),

    #[error("{0}’s Row has a die with no recorded face. Give the four faces, or the table’s word.")]
    UnknownFaces(String),
    #[error("Only Signs are tracked, so give the four faces, or the table’s word.")]
    EvidenceNeeded,
    #[error("A side view counts only for a Blessing.")]
    SideView,
    #[error("A Sign needs four dice, and {0}’s Row is recorded with fewer.")]
    AgreedOnShortRow(String),
    #[error("{0}’s Row has fewer than four dice, so the call is not heard. It costs nothing.")]
    ShortRow(String),
    #[error(
        "A Blessing is called straight after an opponent’s Shift or a new Stand. {0}’s call is not heard."
    )]
    NoWindow(String),
    #[error("Only {0}, whose die was Shifted, may call this Blessing.")]
    NotShifted(String),
    #[error("{0} cannot be blessed by their own reading.")]
    OwnReading(String),
    #[error(
        "{0}’s chance of this Blessing has passed: each player has one call, clockwise from whoever caused it."
    )]
    ChancePassed(String),
    #[error(
        "{0}’s faces were a Sign before this reading too, so the new Stand does not bless them. The call costs nothing."
    )]
    AlreadyASign(String),
    #[error("{0} has already made a final declaration.")]
    AlreadyDeclared(String),
    #[error("The final readings have begun, so it is too late to declare.")]
    DeclarationsClosed,

    #[error("After {}, {}.", .0.with_article(), dice_to_roll(*.0))]
    WrongOracleDice(Sign),
    #[error("Only a Perfect Omen may set the Stand, and only in place of its first roll.")]
    CannotSet,
    #[error("Unknown dice answer a Crown’s call only straight after a roll with one Crown.")]
    NoCrownCall,
    #[error("{0}’s Row does not hold that many dice with no recorded face.")]
    TooFewUnknown(String),

    #[error("The recorded Pool is at or below the End Limit, so the end stays triggered.")]
    PoolAtLimit,
    #[error("The size of {0}’s Row is not asked for.")]
    NoHoldsOwed(String),
    #[error("The tied players must first say how many dice their Rows hold.")]
    HoldsFirst,
    #[error("{0} has no roll to make in this round of the roll-off.")]
    NoRolloffOwed(String),
    #[error("The number must be from {least} to {most}.")]
    OutOfRange { least: u32, most: u32 },
}

impl Refusal {
    /// The referee's own ruling that this refusal rests on, if any.
    pub fn ruling(&self) -> Option<Ruling> {
        match self {
            Self::CallOutOfTurn { .. } | Self::ShortRow(_) => Some(Ruling::CallNotHeard),
            Self::GlassStopped(_) => Some(Ruling::TimeoutKeepsAction),
            Self::AlreadyASign(_) => Some(Ruling::OnlyAwakenedViews),
            Self::ChancePassed(_) => Some(Ruling::OneBlessingCall),
            Self::FoulDuringReading(_) => Some(Ruling::FoulWaitsForReadings),
            Self::HasLeft(_) => Some(Ruling::Leaving),
            _ => None,
        }
    }
}

fn dice_to_roll(sign: Sign) -> &'static str {
    match sign {
        Sign::Omen => "both Oracle dice are rolled: give the Halo, then the Dots",
        Sign::Seal => "only the Dots die is rolled",
        Sign::Eclipse => "only the Halo die is rolled",
    }
}
