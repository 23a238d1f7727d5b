//! Whatever is on a table: a game, its opening rolls, or a check with no game.

use std::time::Duration;

use astral_club::SeatedPlayer;
use astral_game::{Kind, Result, refused};
use astral_ledger::{GameId, Ledger, PlayerId};
use rand::rngs::StdRng;

use crate::plan::SetupPlan;
use crate::speech::Cue;
use crate::view::{KeyGroup, TablePhase};
use crate::who::Actor;
use crate::{Moment, PromptView, TableView, UiEffect};

pub struct Context<'a> {
    pub ledger: &'a Ledger,
    /// When the input arrived.
    pub at: Moment,
    /// The Hall's, which play may keep going past 05:00.
    pub tonight: chrono::NaiveDate,
    pub rng: &'a mut StdRng,
    pub actor: Actor,
    /// What the ledger says of the table. None at the side table.
    pub table: Option<&'a astral_club::LiveTable>,
}

/// What the Hall does after a choice.
pub enum Next {
    Stay,
    /// Stays, and says this.
    Say(String),
    Refuse(String),
    UiEffect(UiEffect),
    Become(Box<dyn Activity>),
    Rematch(SetupPlan),
    Leave,
    /// The key is not on offer.
    NoSuchKey,
}

/// What the Hall needs to know of an activity between inputs. It holds no scores.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub title: &'static str,
    pub players: Vec<SeatedPlayer>,
    pub phase: TablePhase,
    pub state: String,
    pub progress: String,
    pub needs_ruling: bool,
    pub has_result: bool,
    /// Whether a turn is under way with nothing owed.
    pub in_turn: bool,
    /// In the glass, or in a countdown.
    pub sand_runs: bool,
    /// Whether a gesture is half made.
    pub is_busy: bool,
    /// How many steps could be undone.
    pub steps: usize,
}

impl Summary {
    pub fn of_opening(plan: &SetupPlan) -> Self {
        let seated_player = |(name, player): (&str, Option<&PlayerId>)| SeatedPlayer {
            name: name.to_owned(),
            player: player.cloned(),
        };
        Self {
            title: Kind::named(plan.game.kind()).map_or("", |kind| kind.title),
            players: plan.players().map(seated_player).collect(),
            phase: TablePhase::Opening,
            state: match plan.starter {
                Some(_) => "Rolling the first Stand".to_owned(),
                None => "Deciding who starts".to_owned(),
            },
            ..Self::default()
        }
    }
}

pub trait Activity: Send {
    /// The Hall has checked that the choice is `cx.actor`'s to take.
    fn choose(&mut self, key: &str, answer: Option<&str>, cx: &mut Context<'_>) -> Result<Next>;
    /// In words for `actor`, and not yet filtered. `now` only moves the sand.
    fn view(&self, actor: Actor, now: Moment) -> TableView;
    fn keys(&self) -> Vec<KeyGroup>;

    /// The prompt of [`Activity::view`].
    fn prompt_for(&self, actor: Actor) -> PromptView {
        self.view(actor, Moment::default()).prompt
    }

    fn summary(&self) -> Summary {
        Summary::default()
    }

    /// What is worth saying aloud at the table as it stands.
    fn cues(&self) -> Vec<Cue> {
        Vec::new()
    }

    /// Whether the table has agreed to play without talk.
    fn is_hushed(&self) -> bool {
        false
    }

    fn game(&self) -> Option<&GameId> {
        None
    }

    /// How many entries it has replayed.
    fn replayed(&self) -> usize {
        0
    }

    /// Lets time pass. Returns whether the view has changed.
    fn pass_time(&mut self, _now: Moment) -> bool {
        false
    }

    /// When time alone will next change the view.
    fn alarm(&self) -> Option<Moment> {
        None
    }

    /// Takes a phone's word for the sand at the choice that comes next. If the two glasses are too
    /// far apart for that, gives both times in words.
    fn trust_phone_sand(&mut self, _shown: Duration, _at: Moment) -> Option<String> {
        None
    }

    /// A refusal that the whole table is to hear, such as that of a call that waited. It is given once.
    fn take_unheard(&mut self) -> Option<String> {
        None
    }

    /// Lays the glass down as it was at `cx.at`, and writes down its sand.
    fn rest(&mut self, _why: &'static str, _cx: &Context<'_>) -> Result<()> {
        Ok(())
    }

    /// Drops the half-made gesture, and lays the glass down.
    fn release_lock(&mut self, _why: &'static str, _cx: &Context<'_>) -> Result<()> {
        Ok(())
    }

    /// Makes this round of turns the last. False if that must wait.
    fn last_round(&mut self, _cx: &Context<'_>) -> Result<bool> {
        Ok(true)
    }

    /// Takes in what another connection has written.
    fn refresh(&mut self, _cx: &Context<'_>) -> Result<()> {
        Ok(())
    }

    fn change_setup(&mut self, _plan: &SetupPlan, _cx: &Context<'_>) -> Result<()> {
        Err(refused("No game is at the table."))
    }
}
