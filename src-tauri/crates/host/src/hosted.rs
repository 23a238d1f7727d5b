//! What a game supplies, beyond its [`Rules`], in order to be played at a table.
//!
//! The ledger, undo, corrections, the glass and the Display are the same for every game.

use astral_game::{Played, Result, Rules};

use crate::activity::{Activity, Context};
use crate::desk::{Desk, DeskContext};
use crate::plan::SetupPlan;
use crate::speech::Cue;

pub trait Hosted: Rules {
    type Desk: Desk<Self>;

    /// Leads from the Setup page to play: by opening rolls, or straight to `session::begin`.
    fn start(plan: SetupPlan, cx: &mut Context<'_>) -> Result<Box<dyn Activity>>;
    fn from_plan(plan: &SetupPlan) -> Result<Self>;
    /// Everything that is wrong with a plan, for the Setup page.
    fn faults(plan: &SetupPlan) -> Vec<String> {
        let fault = Self::from_plan(plan).err();
        fault.iter().map(ToString::to_string).collect()
    }
    /// The plan that gives this start. The session fills in players, season and second press.
    fn plan(&self) -> SetupPlan;

    /// One entry as a sentence. Under the veil it gives no totals.
    fn describe(played: &Played<Self>, index: usize, veiled: bool) -> String;
    /// What the last gesture did and what is owed now, in words to be said aloud.
    fn cues(table: &DeskContext<'_, Self>) -> Vec<Cue>;
    /// Whether the table has agreed to play without talk.
    fn is_hushed(&self) -> bool {
        false
    }
    /// Whether an entry only keeps the notation in order, and is no news beside another.
    fn is_filler(_entry: &Self::Entry) -> bool {
        false
    }
    /// Whether stepping through the game in leaps should stop at an entry with these events.
    fn is_landmark(events: &[Self::Event]) -> bool;
    /// An entry that would give the turn to whoever made `entry`, after the seats were changed.
    fn hand_turn_to(&self, _entry: &Self::Entry) -> Option<Self::Entry> {
        None
    }
    /// The entry that makes this round of turns the last, if the game has one and needs it.
    fn last_round(&self) -> Option<Self::Entry> {
        None
    }
    /// All the entries, as they would be had `seat` made the one at `index` and what came of it.
    /// `None` where that makes no sense.
    fn reassign(_played: &Played<Self>, _index: usize, _seat: usize) -> Option<Vec<Self::Entry>> {
        None
    }
}
