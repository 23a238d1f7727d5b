//! The games that can be hosted. A new game is added to [`KINDS`].

use astral_ledger::{GameHistory, GameRecord, Ledger, Outcome};
use astral_notation::SheetError;

use crate::error::Result;
use crate::rules::Rules;
use crate::session::Session;
use crate::sitting::{Context, Sitting};
use crate::{HostError, Plan, SheetGame, assembly, session, sheets, starlight};

type Seated = Result<Box<dyn Sitting>>;

/// One game's instances of the host's generic functions.
pub struct Kind {
    name: &'static str,
    /// Leads from the Setup page to play.
    pub start: fn(Plan, &mut Context<'_>) -> Seated,
    /// Everything that is wrong with a plan.
    pub faults: fn(&Plan) -> Vec<String>,
    pub open: fn(GameHistory, &Context<'_>) -> Seated,
    pub plan_of: fn(&Ledger, &GameRecord) -> Result<Plan>,
    pub read_sheet: fn(&str) -> Result<SheetGame, SheetError>,
    pub write_sheet: fn(&Ledger, &GameHistory) -> Result<String>,
    pub is_veiled: fn(&Ledger, &GameRecord) -> Result<bool>,
    pub replayed_outcome: fn(&Ledger, &GameHistory) -> Result<Option<Outcome>>,
}

static KINDS: &[Kind] = &[
    Kind::of::<astral_assembly::Game>(assembly::open_with_rolls),
    Kind::of::<astral_starlight::Game>(starlight::open_with_starter),
];

impl Kind {
    /// `start` is [`session::begin`] for a game that needs no opening rolls.
    const fn of<R: Rules>(start: fn(Plan, &mut Context<'_>) -> Seated) -> Self {
        Self {
            name: R::KIND,
            start,
            faults: R::faults,
            open: |history, cx| Ok(Box::new(Session::<R>::open(history, cx)?)),
            plan_of: session::plan_of::<R>,
            read_sheet: sheets::read::<R>,
            write_sheet: sheets::write::<R>,
            is_veiled: sheets::veiled::<R>,
            replayed_outcome: sheets::outcome::<R>,
        }
    }

    pub fn named(name: &str) -> Result<&'static Self> {
        let kind = KINDS.iter().find(|kind| kind.name == name);
        kind.ok_or_else(|| HostError::UnknownGame(name.to_owned()))
    }
}
