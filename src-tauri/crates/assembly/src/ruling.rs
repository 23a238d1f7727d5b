/// A choice of this referee's own, where the rulebook is silent or says two things.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Ruling {
    CallNotHeard,
    TimeoutLiftsBar,
    TimeoutKeepsAction,
    GlassRestsForBlessings,
    OnlyAwakenedViews,
    FalseBlessing,
    OneBlessingCall,
    ReadingsQueue,
    ActivePlayerBlessed,
    FoulWaitsForReadings,
    FalseDeclaration,
    FinalReadingsBless,
    LadderRanksEveryone,
    Leaving,
    TrueNameEveryCall,
    TrueNameKeepsSacrifice,
    OwnOracleBlessesNobody,
    LongMercifulGlass,
}

impl Ruling {
    pub const ALL: [Self; 18] = [
        Self::CallNotHeard,
        Self::TimeoutLiftsBar,
        Self::TimeoutKeepsAction,
        Self::GlassRestsForBlessings,
        Self::OnlyAwakenedViews,
        Self::FalseBlessing,
        Self::OneBlessingCall,
        Self::ReadingsQueue,
        Self::ActivePlayerBlessed,
        Self::FoulWaitsForReadings,
        Self::FalseDeclaration,
        Self::FinalReadingsBless,
        Self::LadderRanksEveryone,
        Self::Leaving,
        Self::TrueNameEveryCall,
        Self::TrueNameKeepsSacrifice,
        Self::OwnOracleBlessesNobody,
        Self::LongMercifulGlass,
    ];

    /// The ruling as the manual states it.
    #[rustfmt::skip]
    pub const fn text(self) -> &'static str {
        match self {
            Self::CallNotHeard => "A Blessing or final declaration on fewer than four dice goes unheard and unpunished, as does any other call out of turn.",
            Self::TimeoutLiftsBar => "A turn lost to the glass still counts as a turn, so it frees you to Shift the same opponent again.",
            Self::TimeoutKeepsAction => "An action made in time stays made when the sand runs out. After your own valid call it cannot run out.",
            Self::GlassRestsForBlessings => "The glass lies still during Blessings and their readings, then runs on with the sand it had.",
            Self::OnlyAwakenedViews => "A new Stand blesses only faces that it turns into a Sign. Calling faces that were one already costs nothing.",
            Self::FalseBlessing => "A mistaken Blessing is paid for like a False Sign, but no turn ends.",
            Self::OneBlessingCall => "You get one Blessing call for each Shift or new Stand.",
            Self::ReadingsQueue => "Readings are made in the order they were earned.",
            Self::ActivePlayerBlessed => "Someone else’s reading can bless you in your own turn, which then goes on.",
            Self::FoulWaitsForReadings => "Illegal handling during readings is settled after the last of them.",
            Self::FalseDeclaration => "A mistaken final declaration is paid for like a False Sign.",
            Self::FinalReadingsBless => "Readings after the last round still give Blessings.",
            Self::LadderRanksEveryone => "The tiebreaks order every place, but only first place is rolled for. Its losers share second, and other full ties are shared too.",
            Self::Leaving => "A player who leaves hands back their Row, keeps their pile out of everyone’s reach and is placed below all who stay. The End Limit does not move.",
            Self::TrueNameEveryCall => "Under True Name, Blessings and final declarations must be named too.",
            Self::TrueNameKeepsSacrifice => "The point lost under True Name is not the turn’s Sacrifice, which may still follow.",
            Self::OwnOracleBlessesNobody => "Under Many Oracles a reading moves only the reader’s Stand, and so gives no Blessings.",
            Self::LongMercifulGlass => "A Merciful Glass may run past two minutes, to 240 seconds at most.",
        }
    }
}
