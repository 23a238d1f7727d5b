//! Whatever is on the table: a game, its opening rolls, or a check with no game.

use astral_ledger::{GameId, Ledger};
use rand::rngs::StdRng;

use crate::error::{Result, refused};
use crate::view::KeyGroup;
use crate::{Errand, Moment, Plan, TableView};

pub struct Context<'a> {
    pub ledger: &'a Ledger,
    /// When the input arrived.
    pub at: Moment,
    pub rng: &'a mut StdRng,
}

/// What the host does after a choice.
pub enum Next {
    Stay,
    /// Stays, and tells the host this.
    Say(String),
    Refuse(String),
    Errand(Errand),
    Become(Box<dyn Sitting>),
    Rematch(Plan),
    Leave,
    /// The key is not on offer.
    NoSuchKey,
}

pub trait Sitting: Send {
    fn choose(&mut self, key: &str, answer: Option<&str>, cx: &mut Context<'_>) -> Result<Next>;
    /// `now` may be later than the last input, and only moves the sand.
    fn view(&self, now: Moment) -> TableView;
    fn keys(&self) -> Vec<KeyGroup>;

    fn game(&self) -> Option<&GameId> {
        None
    }

    /// Whether a game is under way, so that the screen should stay awake.
    fn is_playing(&self) -> bool {
        false
    }

    /// Lets time pass. Returns whether the view has changed.
    fn pass_time(&mut self, _now: Moment) -> bool {
        false
    }

    /// When time alone will next change the view.
    fn alarm(&self) -> Option<Moment> {
        None
    }

    /// Lays the glass down as it was at `cx.at`, and writes down its sand.
    fn rest(&mut self, _why: &'static str, _cx: &Context<'_>) -> Result<()> {
        Ok(())
    }

    /// Takes in what another connection has written.
    fn refresh(&mut self, _cx: &Context<'_>) -> Result<()> {
        Ok(())
    }

    fn change_setup(&mut self, _plan: &Plan, _cx: &Context<'_>) -> Result<()> {
        Err(refused("No game is at the table."))
    }
}
