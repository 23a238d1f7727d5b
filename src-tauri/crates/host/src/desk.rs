//! A game's [`Desk`], which asks the questions that lead from keys to entries.

use std::ops::Range;
use std::time::Duration;

use astral_game::{Played, Result, Rules};
use astral_ledger::{Outcome, UndoStep};
use chrono::NaiveDate;

use crate::answer::Answer;
use crate::dialog::ScriptResult;
use crate::games::Board;
use crate::prompt::Prompt;
use crate::view::{GlassState, KeyGroup, UiEffect};
use crate::who::Actor;

/// All that a desk may look at.
pub struct DeskContext<'a, R: Rules> {
    pub played: &'a Played<R>,
    /// Who is acting, or whom the words are for. What a key does never depends on who is looking.
    pub actor: Actor,
    /// The gestures and corrections that stand, oldest first.
    pub steps: &'a [UndoStep],
    pub night: NaiveDate,
    /// The entries of the last gesture, while they are news.
    pub fresh: Range<usize>,
    /// How many entries every screen has had time to show. A tap may have crossed the rest.
    pub seen: usize,
    /// Entries that wait until the rules take them.
    pub held: &'a [R::Entry],
    pub veiled: bool,
    pub veil_lifted: bool,
    /// `None` with no glass, and in a correction.
    pub glass: Option<GlassState>,
    /// Whether the glass is empty, be it running or not.
    pub out_of_sand: bool,
    pub countdown_over: bool,
    /// Whether players have been entering their own turns.
    pub has_seats: bool,
    /// Whether any phone has been entering play.
    pub has_phones: bool,
    /// Whether a call that the referee heard waits for the half-made gesture, so the turn must not end.
    pub shout_waits: bool,
    /// False while the host looks back or corrects.
    pub present: bool,
    /// Whether the host is correcting the past.
    pub drafting: bool,
    /// The stored result, while the board shows the end of a finished game.
    pub outcome: Option<&'a Outcome>,
}

impl<R: Rules> DeskContext<'_, R> {
    pub fn game(&self) -> &R {
        self.played.game()
    }

    /// Which of the `steps` wrote the entry at this index, if any did.
    pub fn step_of(&self, mut index: usize) -> Option<usize> {
        for (nth, step) in self.steps.iter().enumerate().rev() {
            match &step.reverse.entries {
                Some(undo) if index >= undo.at + undo.remove => {
                    index = index - undo.remove + undo.insert.len();
                }
                Some(undo) if index >= undo.at => return Some(nth),
                _ => {}
            }
        }
        None
    }
}

/// What a desk wants done about a gesture.
pub enum Action<Entry> {
    /// Nothing yet: the desk has moved on to its next question.
    Ask,
    /// Adds entries, as one undo step. If a new turn starts, its glass waits for a key.
    Enter(Vec<Entry>),
    /// As `Enter`, and a glass that is waiting or new starts to run.
    EnterAndRun(Vec<Entry>),
    /// As `Enter` or `EnterAndRun`, for entries that end turns at a time which nobody saw.
    CatchUp {
        entries: Vec<Entry>,
        runs: bool,
    },
    /// Puts entries before the one at this index, and keeps the later ones.
    Insert(usize, Vec<Entry>),
    /// Puts entries in place of all from this index on. The glass starts afresh, and waits.
    Replace(usize, Vec<Entry>),
    /// As `Replace`, but a turn that goes on keeps its sand.
    Rewrite(usize, Vec<Entry>),
    /// Fills in the details of the entries at these indexes, which is no undo step, and then goes on.
    FillIn(Vec<(usize, Entry)>, Box<Action<Entry>>),
    /// Keeps an entry that the rules will not take yet.
    Hold(Entry),
    /// Makes the first entry that is held.
    Release,
    TurnGlass,
    /// Asks the window to do something.
    UiEffect(UiEffect),
    /// A refusal that has also ended the gesture, where an `Err` would ask the same question again.
    Refuse(String),
    /// As `Refuse`, and told to the whole table, so that nobody learns from it in private.
    RefuseAloud(String),
}

/// What comes of the questions that a seat answers beside the game.
pub enum SideAnswer<Entry> {
    /// The entry at this index, with its details.
    FillIn(usize, Entry),
    Enter(Entry),
}

/// The questions that lead from keys to entries. It holds no state of play, only the half-made
/// gesture, and is put back as it was if the rules or the ledger refuse its action.
///
/// The host keeps these keys: `z`, `y`, `g`, `?`, `escape`, `backspace`, chords with `ctrl`, and
/// `m` while the desk is idle. Once a game is finished it also keeps `r`, `s`, `left` and `enter`,
/// and while a text field is open, every letter and digit.
pub trait Desk<R: Rules>: Clone + Default + Send {
    type Gesture: Send;
    /// What a seat can call out while somebody else holds the gesture lock.
    type Call: Copy + Send;

    fn prompt(&self, table: &DeskContext<'_, R>) -> Prompt<Self::Gesture>;
    /// The game's own part of the Mend menu. The host keeps `c`, `s`, `j`, `q` and `v` there.
    fn repairs(&self, table: &DeskContext<'_, R>) -> Prompt<Self::Gesture>;
    fn act(
        &mut self,
        table: &DeskContext<'_, R>,
        gesture: Self::Gesture,
        answer: &Answer,
    ) -> Result<Action<R::Entry>>;
    /// Whether no gesture is half made.
    fn is_idle(&self) -> bool;
    /// Drops a half-made gesture.
    fn cancel(&mut self);
    fn stops_sand(&self, table: &DeskContext<'_, R>) -> bool;
    /// How long the present question may take, if the table has set a limit.
    fn countdown(&self, _table: &DeskContext<'_, R>) -> Option<Duration> {
        None
    }
    /// The half-made gesture, as in "Ada’s call", if the table would not notice its loss.
    fn half_made(&self, _table: &DeskContext<'_, R>) -> Option<String> {
        None
    }
    /// What the table is doing, if not simply taking a turn, and whether that waits for a ruling.
    fn state(&self, _table: &DeskContext<'_, R>) -> Option<(String, bool)> {
        None
    }
    /// The seat whose call is being heard.
    fn speaker(&self, _table: &DeskContext<'_, R>) -> Option<usize> {
        None
    }
    /// What `seat` may call now. With no seat, what the referee may hear shouted in mid-gesture.
    fn calls(&self, _table: &DeskContext<'_, R>, _seat: Option<usize>) -> Prompt<Self::Call> {
        Prompt::new("")
    }
    /// The desk as it takes up a call, or why it cannot.
    fn hear(
        _table: &DeskContext<'_, R>,
        _seat: Option<usize>,
        _call: Self::Call,
    ) -> Result<Self, String> {
        Ok(Self::default())
    }
    /// The entry that `seat` may be asked about off the clock: for its details, or to mend the `die`
    /// at that place in their Row.
    fn side_subject(
        _table: &DeskContext<'_, R>,
        _seat: usize,
        _die: Option<usize>,
    ) -> Option<usize> {
        None
    }
    /// Runs the script of those questions on `keys`.
    fn side_script(
        _table: &DeskContext<'_, R>,
        _seat: usize,
        _die: Option<usize>,
        _keys: &[String],
    ) -> ScriptResult<SideAnswer<R::Entry>> {
        Err(crate::dialog::Halt::Withdrawn)
    }
    /// The seats whose turns these entries passed, if that is the last thing that they did.
    fn turns_passed(_entries: &[R::Entry]) -> Vec<usize> {
        Vec::new()
    }
    /// An entry that the last gesture has made certain, and that nobody need make.
    fn follow_up(_before: &R, _table: &DeskContext<'_, R>) -> Option<R::Entry> {
        None
    }
    fn board(&self, table: &DeskContext<'_, R>) -> Board;
    /// The game's keys, for `?`.
    fn keys(table: &DeskContext<'_, R>) -> Vec<KeyGroup>;
}
