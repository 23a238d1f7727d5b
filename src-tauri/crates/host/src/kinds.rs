//! Each registered game's way to a table.

use astral_ledger::{GameHistory, GameRecord, Ledger};

use crate::error::{HostError, Result};
use crate::hosted::Hosted;
use crate::plan::Plan;
use crate::session::{Session, begin};
use crate::sitting::{Context, Sitting};

type Seated = Result<Box<dyn Sitting>>;

/// One game's instances of the host's generic functions.
pub struct Hosting {
    word: &'static str,
    /// Leads from the Setup page to play.
    pub start: fn(Plan, &mut Context<'_>) -> Seated,
    /// Everything that is wrong with a plan.
    pub faults: fn(&Plan) -> Vec<String>,
    pub open: fn(GameHistory, &Context<'_>) -> Seated,
    pub plan_of: fn(&Ledger, &GameRecord) -> Result<Plan>,
}

macro_rules! register {
    ($($game:ty),+) => {
        static HOSTINGS: &[Hosting] = &[$(Hosting::of::<$game>()),+];
    };
}
astral_game::each_game!(register);

impl Hosting {
    const fn of<R: Hosted>() -> Self {
        Self {
            word: R::KIND.word,
            start: R::start,
            faults: R::faults,
            open: |history, cx| Ok(Box::new(Session::<R>::open(history, cx)?)),
            plan_of: begin::plan_of::<R>,
        }
    }

    pub fn named(word: &str) -> Result<&'static Self> {
        let found = HOSTINGS.iter().find(|it| it.word == word);
        found.ok_or_else(|| HostError::UnknownGame(word.to_owned()))
    }
}
