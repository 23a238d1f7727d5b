//! What a game supplies in order to be hosted: its [`Rules`], and a [`Desk`] that asks for entries.
//!
//! The ledger, undo, corrections, the glass and the Display are the same for every game.

use std::ops::Range;
use std::time::Duration;

use astral_ledger::Outcome;
use astral_notation::SheetError;
use chrono::NaiveDate;

use crate::error::Result;
use crate::played::Played;
use crate::prompt::Prompt;
use crate::view::KeyGroup;
use crate::{Board, Errand, GlassState, Plan};

/// The start of a sheet's game, its entries and its date.
pub type ReadSheet<R> = (R, Vec<<R as Rules>::Entry>, Option<NaiveDate>);

/// A game's state of play. Seats count clockwise from 0.
pub trait Rules: Clone + Send + 'static {
    /// The word after `game` on its score sheet.
    const KIND: &'static str;
    type Entry: Clone + PartialEq + Send;
    /// Something that an entry made happen.
    type Event: Clone + Send;
    type Desk: Desk<Self>;

    /// The start of a game, from sheet headers whose names are put through `rename`.
    fn from_headers(headers: &str, rename: &mut dyn FnMut(&str) -> String) -> Result<Self>;
    /// The headers of a game at its start, a line each, with its seats under `names`.
    fn headers(&self, names: &[String], date: Option<NaiveDate>) -> String;
    fn from_plan(plan: &Plan) -> Result<Self>;
    /// Everything that is wrong with a plan, for the Setup page.
    fn faults(plan: &Plan) -> Vec<String> {
        Self::from_plan(plan)
            .err()
            .iter()
            .map(ToString::to_string)
            .collect()
    }
    /// The plan that gives this start. The host fills in players, season and second press.
    fn plan(&self) -> Plan;
    fn read_sheet(text: &str) -> Result<ReadSheet<Self>, SheetError>;
    fn read_entry(line: &str, names: &[String]) -> Result<Self::Entry>;
    fn write_entry(entry: &Self::Entry, names: &[String]) -> String;

    /// Plays one entry. A refusal changes nothing.
    fn play(&mut self, entry: &Self::Entry) -> Result<Vec<Self::Event>>;

    fn names(&self) -> Vec<String>;
    /// The side that each seat plays for.
    fn sides(&self) -> Vec<usize>;
    /// Each side's points.
    fn points(&self) -> Vec<u32>;
    fn turn(&self) -> Option<Turn>;
    /// Whether the rules wait for one particular entry.
    fn is_owing(&self) -> bool;
    /// Whether scores must be hidden now.
    fn is_veiled(&self) -> bool {
        false
    }
    /// `Some` once every place is known.
    fn outcome(played: &Played<Self>) -> Option<Outcome>;

    /// One entry as a sentence. Under the veil it gives no totals.
    fn describe(played: &Played<Self>, index: usize, veiled: bool) -> String;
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Changes whenever a turn starts.
    pub number: u32,
    pub seat: usize,
    /// `None` when the app runs no glass.
    pub glass: Option<Duration>,
}

/// All that a desk may look at.
pub struct Table<'a, R: Rules> {
    pub played: &'a Played<R>,
    pub night: NaiveDate,
    /// The entries of the last gesture, while they are news.
    pub fresh: Range<usize>,
    /// Entries that wait until the rules take them.
    pub held: &'a [R::Entry],
    pub veiled: bool,
    pub veil_lifted: bool,
    /// `None` with no glass, and in a correction.
    pub glass: Option<GlassState>,
    pub countdown_over: bool,
    /// False while the host looks back or corrects.
    pub present: bool,
    /// Whether the host is correcting the past.
    pub drafting: bool,
    /// The stored result, while the board shows the end of a finished game.
    pub outcome: Option<&'a Outcome>,
}

impl<R: Rules> Table<'_, R> {
    pub fn game(&self) -> &R {
        self.played.game()
    }
}

/// What a desk wants done about a gesture.
pub enum Deed<Entry> {
    /// Nothing yet: the desk has moved on to its next question.
    Ask,
    /// Adds entries, as one undo step. If a new turn starts, its glass waits for a key.
    Enter(Vec<Entry>),
    /// As `Enter`, and a glass that is waiting or new starts to run.
    EnterAndRun(Vec<Entry>),
    /// Puts entries before the one at this index, and keeps the later ones.
    SlipIn(usize, Vec<Entry>),
    /// Keeps an entry that the rules will not take yet.
    Hold(Entry),
    /// Makes the first entry that is held.
    Release,
    TurnGlass,
    /// Asks the window to do something.
    Errand(Errand),
    /// A refusal that has also ended the gesture, where an `Err` would ask the same question again.
    Refuse(String),
}

/// The questions that lead from keys to entries. It holds no state of play, only the half-made
/// gesture, and is put back as it was if the rules or the ledger refuse its deed.
///
/// The host keeps these keys: `z`, `y`, `g`, `?`, `escape`, `backspace`, chords with `ctrl`, and
/// `m` while the desk is idle. Once a game is finished it also keeps `r`, `s`, `left` and `enter`.
pub trait Desk<R: Rules>: Clone + Default + Send {
    type Gesture: Send;

    fn prompt(&self, table: &Table<'_, R>) -> Prompt<Self::Gesture>;
    /// The game's own part of the Mend menu. The host keeps `c`, `s`, `j`, `q` and `v` there.
    fn repairs(&self, table: &Table<'_, R>) -> Prompt<Self::Gesture>;
    /// `answer` is the text or place that came with a click.
    fn act(
        &mut self,
        table: &Table<'_, R>,
        gesture: Self::Gesture,
        answer: Option<&str>,
    ) -> Result<Deed<R::Entry>>;
    /// Whether no gesture is half made.
    fn is_idle(&self) -> bool;
    /// Drops a half-made gesture.
    fn cancel(&mut self);
    fn stops_sand(&self, table: &Table<'_, R>) -> bool;
    /// How long the present question may take, if the table has set a limit.
    fn countdown(&self, _table: &Table<'_, R>) -> Option<Duration> {
        None
    }
    /// Whether the board is showing scores that the veil has hidden.
    fn is_revealing(&self, _table: &Table<'_, R>) -> bool {
        false
    }
    fn board(&self, table: &Table<'_, R>) -> Board;
    /// The game's keys, for `?`.
    fn keys(table: &Table<'_, R>) -> Vec<KeyGroup>;
}
