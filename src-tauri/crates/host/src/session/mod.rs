//! One stored game at the table, whichever game it is.

pub mod begin;
mod browse;
mod commit;
mod correct;
mod draft;
mod gesture;
mod gesture_lock;
mod half_made;
mod keys;
mod menu;
mod result;
mod rights;
mod setup;
mod show;
mod side;
mod summary;
mod timers;

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;
use std::time::Duration;

use astral_game::seating::{read_entries, start_of};
use astral_game::{GameError, Played, Result, check_length, veil};
use astral_ledger::{GameHistory, GameId, Ledger, LedgerError, Subject};

use crate::activity::{Activity, Context, Next, Summary};
use crate::answer::Answer;
use crate::desk::{Desk, DeskContext};
use crate::hosted::Hosted;
use crate::speech::{Cue, cues_of};
use crate::view::KeyGroup;
use crate::who::Actor;
use crate::{Moment, PromptView, SetupPlan, TableView};
use commit::GlassChange;
use draft::{Draft, DraftStage};
use half_made::HalfMade;
use keys::Gesture;
use timers::Timers;

/// How long news stays on the screen under the veil.
const FADES_AFTER: Duration = Duration::from_secs(8);

/// How long a tap may take to arrive, and so have been made before the last entry was shown.
const TAPS_CROSS_FOR: Duration = Duration::from_secs(1);

pub struct Session<R: Hosted> {
    history: GameHistory,
    /// By seat.
    aliases: Vec<String>,
    played: Played<R>,
    /// Stored entries that today's rules do not take, and all after them.
    misfits: Vec<R::Entry>,
    held: Vec<R::Entry>,
    input: InputState<R>,
    /// The input state before each key of the gesture or correction under way, and who pressed it.
    back_stack: Vec<(InputState<R>, Actor)>,
    /// Who made the last input, and who began the gesture that it is part of.
    acting: Actor,
    begun_by: Actor,
    /// The seats' calls that have stopped the sand and wait for the gesture lock, oldest first.
    waiting: VecDeque<gesture_lock::WaitingCall<R>>,
    unheard: Option<String>,
    /// By seat.
    side_dialogs: BTreeMap<usize, side::SideDialog>,
    /// Who began each step, by how many steps stood once it was made.
    step_actors: BTreeMap<usize, Actor>,
    replayed: usize,
    /// A correction that was cancelled, until anything is written.
    dropped: Option<InputState<R>>,
    /// How many steps have been undone since anything new was entered.
    undone: usize,
    /// What the ledger has been told is half made.
    noted: Option<HalfMade>,
    /// What was half made when the game was last closed, in words, until the table goes on.
    lost: Option<String>,
    timers: Timers,
    fresh: Range<usize>,
    /// When the fresh entries were made.
    entered: Moment,
    fades: Option<Moment>,
    now: Moment,
}

/// What the table is in the middle of. None of it is stored.
#[derive(Clone)]
struct InputState<R: Hosted> {
    mode: Mode<R>,
    desk: R::Desk,
    /// Whether the desk's gesture came from the Mend menu.
    mending: bool,
    /// The letters for a text field that came as keys.
    typed: String,
}

#[derive(Clone)]
enum Mode<R: Hosted> {
    Play,
    Menu,
    LiftVeil,
    /// The game up to and including the entry shown.
    Browse(Box<Played<R>>),
    Draft(Box<Draft<R>>),
}

fn last_entry<R: Hosted>(played: &Played<R>) -> Range<usize> {
    let count = played.entries().len();
    count.saturating_sub(1)..count
}

impl<R: Hosted> Session<R> {
    pub fn open(history: GameHistory, cx: &Context<'_>) -> Result<Self> {
        check_length(history.game().entries.len())?;
        let (start, aliases) = start_of::<R>(cx.ledger, history.game())?;
        let mut session = Self {
            history,
            aliases,
            played: Played::new(start),
            misfits: Vec::new(),
            held: Vec::new(),
            input: InputState {
                mode: Mode::Play,
                desk: R::Desk::default(),
                mending: false,
                typed: String::new(),
            },
            back_stack: Vec::new(),
            acting: Actor::Host,
            begun_by: Actor::Host,
            waiting: VecDeque::new(),
            unheard: None,
            side_dialogs: BTreeMap::new(),
            step_actors: BTreeMap::new(),
            replayed: 0,
            dropped: None,
            undone: 0,
            noted: None,
            lost: None,
            timers: Timers::default(),
            fresh: 0..0,
            entered: cx.at,
            fades: None,
            now: cx.at,
        };
        session.replay_from(0, cx.ledger)?;
        session.restore_sand("The glass is at rest.");
        session.read_half_made(cx.ledger);
        Ok(session)
    }

    /// Brings the state of play into line with the history, whose first `kept` entries are as before.
    fn replay_from(&mut self, kept: usize, ledger: &Ledger) -> Result<()> {
        let record = self.history.game();
        let (start, aliases) = start_of::<R>(ledger, record)?;
        let kept = if aliases == self.aliases { kept } else { 0 };
        let mut entries = self.played.entries().to_vec();
        entries.truncate(kept.min(record.entries.len()));
        entries.extend(read_entries::<R>(
            &record.entries[entries.len()..],
            &aliases,
        )?);
        self.held = read_entries::<R>(&record.held, &aliases)?;
        self.replayed += entries.len();
        (self.played, self.misfits) = Played::replay(start, entries);
        self.aliases = aliases;
        Ok(())
    }

    fn restore_sand(&mut self, why: &'static str) {
        let left = self.history.sand().and_then(|sand| sand.after_millis);
        self.timers = Timers::restored(self.played.game().turn(), left, why);
    }

    fn is_veiled(&self) -> bool {
        veil::hides(self.history.game(), self.played.game())
    }

    /// What the desk and the board see: the game now, or as it was, or as it would be.
    fn table(&self) -> DeskContext<'_, R> {
        self.table_for(self.acting)
    }

    fn table_for(&self, actor: Actor) -> DeskContext<'_, R> {
        self.table_in(&self.input.mode, actor)
    }

    fn table_in<'a>(&'a self, mode: &'a Mode<R>, actor: Actor) -> DeskContext<'a, R> {
        let record = self.history.game();
        let (played, fresh, present) = match mode {
            Mode::Browse(past) => (&**past, last_entry(past), false),
            Mode::Draft(draft) => (&draft.played, draft.fresh.clone(), false),
            _ => (&self.played, self.fresh.clone(), true),
        };
        let may_be_crossed = present && self.now.since(self.entered) < TAPS_CROSS_FOR;
        DeskContext {
            played,
            seen: match may_be_crossed && !fresh.is_empty() {
                true => fresh.start,
                false => played.entries().len(),
            },
            actor,
            steps: self.history.done(),
            night: record.filing.night,
            fresh,
            held: if present { &self.held } else { &[] },
            veiled: self.is_veiled(),
            veil_lifted: record.marks.contains(veil::LIFTED),
            glass: self.timers.state(self.now).filter(|_| present),
            out_of_sand: present && self.timers.left_millis(self.now) == Some(0),
            has_seats: self.step_actors.values().any(|it| it.seat().is_some()),
            has_phones: self.step_actors.values().any(|it| *it != Actor::Host),
            shout_waits: self.waiting_shout().is_some(),
            countdown_over: self.timers.is_countdown_over(self.now),
            present,
            drafting: matches!(mode, Mode::Draft(_)),
            outcome: record.outcome.as_ref().filter(|_| present),
        }
    }

    fn is_idle(&self) -> bool {
        matches!(self.input.mode, Mode::Play) && self.input.desk.is_idle()
    }

    /// Whether the desk is asking about the game as it is played, be it for a call that came late.
    fn is_at_play(&self) -> bool {
        match &self.input.mode {
            Mode::Draft(draft) => {
                draft.is_late_call && matches!(draft.stage, DraftStage::Asking(_))
            }
            mode => matches!(mode, Mode::Play),
        }
    }

    fn reset_input(&mut self) {
        self.input.mode = Mode::Play;
        self.input.desk.cancel();
        self.input.typed.clear();
        self.back_stack.clear();
    }

    /// Starts or stops the sand to suit what the table is doing.
    fn sync_timers(&mut self) {
        let table = self.table();
        let at_play = matches!(self.input.mode, Mode::Play) && self.is_playing();
        let runs = at_play && self.waiting.is_empty() && !self.input.desk.stops_sand(&table);
        let countdown = self.input.desk.countdown(&table).filter(|_| at_play);
        self.timers.sync(runs, countdown, self.now);
        self.timers.stop_trusting_phone();
    }

    fn reload(&mut self, ledger: &Ledger) -> Result<()> {
        let newer = ledger.history(self.history.id())?;
        let (old, new) = (self.history.game(), newer.game());
        let moved = old.entries != new.entries || old.setup != new.setup;
        (self.history, self.dropped) = (newer, None);
        self.replay_from(0, ledger)?;
        if moved {
            self.reset_input();
            self.waiting.clear();
            self.step_actors.clear();
            self.side_dialogs.clear();
            (self.fresh, self.lost) = (0..0, None);
            self.restore_sand("The game was changed somewhere else, so the glass is at rest.");
        }
        Ok(())
    }
}

impl<R: Hosted> Activity for Session<R> {
    fn choose(&mut self, key: &str, answer: Option<&str>, cx: &mut Context<'_>) -> Result<Next> {
        let Some(gesture) = self.prompt(cx.actor).gesture_for(key) else {
            return Ok(Next::NoSuchKey);
        };
        self.acting = cx.actor;
        // The host can go where a phone may not follow, even from a menu that the phone opened.
        let is_choosing = matches!(self.input.mode, Mode::Menu | Mode::Browse(_));
        if self.is_idle() || is_choosing && cx.actor == Actor::Host {
            self.begun_by = cx.actor;
        }
        let (before, head) = (self.input.clone(), self.history.head().clone());
        let (steps, redoes) = (self.history.done().len(), matches!(gesture, Gesture::Redo));
        let can_step_back = gesture.can_step_back();
        let maker = match gesture {
            Gesture::Side(..) => cx.actor,
            _ => self.begun_by,
        };
        let game_before = self.played.game().clone();
        let mut next = self.perform(gesture, &Answer::read(key, answer), cx);
        let wrote = head != *self.history.head();
        match &next {
            Err(GameError::Ledger(LedgerError::ChangedElsewhere)) => {
                self.reset_input();
                self.reload(cx.ledger)?;
            }
            Err(_) => self.input = before,
            Ok(_) if !can_step_back => {}
            Ok(_) if self.is_idle() || wrote => self.back_stack.clear(),
            Ok(_) if matches!(self.input.mode, Mode::Browse(_)) => self.back_stack.clear(),
            Ok(_) => self.back_stack.push((before, cx.actor)),
        }
        if self.history.done().len() > steps && !redoes {
            next = next.and_then(|next| self.follow_up(&game_before, cx.ledger).map(|()| next));
            let made = steps + 1..=self.history.done().len();
            self.step_actors.extend(made.map(|step| (step, maker)));
        }
        self.input.mending &= !self.input.desk.is_idle();
        if self.is_idle() && !wrote {
            self.drop_shout();
        }
        self.hear_waiting();
        self.sync_timers();
        // A ledger that has just failed must not be waited for again.
        if !matches!(next, Err(GameError::Ledger(_))) {
            self.note_half_made(cx.ledger);
        }
        next
    }

    fn view(&self, actor: Actor, now: Moment) -> TableView {
        self.table_view(actor, now)
    }

    fn prompt_for(&self, actor: Actor) -> PromptView {
        self.prompt(actor).view
    }

    fn keys(&self) -> Vec<KeyGroup> {
        [R::Desk::keys(&self.table()), vec![keys::key_group()]].concat()
    }

    fn cues(&self) -> Vec<Cue> {
        // A late call is a draft only until its reading is made. A correction is not played aloud.
        let (table, caller) = match &self.input.mode {
            _ if !self.is_playing() && !self.has_result() => return Vec::new(),
            Mode::Draft(draft) if draft.is_late_call => (self.table_for(Actor::Watcher), None),
            Mode::Play => (
                self.table_for(Actor::Watcher),
                self.input.desk.speaker(&self.table()),
            ),
            _ => (self.table_in(&Mode::Play, Actor::Watcher), None),
        };
        let (names, now) = (self.played.game().names(), self.now);
        let countdown = self.timers.countdown_view(now, now);
        cues_of(
            &table,
            self.timers.view(&names, now, now),
            countdown,
            caller,
        )
    }

    fn is_hushed(&self) -> bool {
        self.played.game().is_hushed()
    }

    fn game(&self) -> Option<&GameId> {
        Some(self.history.id())
    }

    fn summary(&self) -> Summary {
        self.summarise()
    }

    fn replayed(&self) -> usize {
        self.replayed
    }

    fn trust_phone_sand(&mut self, shown: Duration, at: Moment) -> Option<String> {
        self.timers.trust_phone_sand(shown, at)
    }

    fn take_unheard(&mut self) -> Option<String> {
        self.unheard.take()
    }

    fn release_lock(&mut self, why: &'static str, cx: &Context<'_>) -> Result<()> {
        let freed = self.drop_half_made(why, cx.ledger);
        self.hear_waiting();
        self.sync_timers();
        self.note_half_made(cx.ledger);
        freed
    }

    fn last_round(&mut self, cx: &Context<'_>) -> Result<bool> {
        let game = self.played.game();
        let Some(entry) = game.last_round().filter(|_| self.is_playing()) else {
            return Ok(true);
        };
        if !self.is_idle() || game.is_owing() || !self.misfits.is_empty() {
            return Ok(false);
        }
        self.enter(vec![entry], GlassChange::Waits, cx.ledger)?;
        self.step_actors.remove(&self.history.done().len());
        self.sync_timers();
        Ok(true)
    }

    fn pass_time(&mut self, now: Moment) -> bool {
        let rang = self.alarm().is_some_and(|alarm| alarm <= now);
        self.now = self.now.max(now);
        if self.fades.take_if(|fades| *fades <= now).is_some() {
            self.fresh = 0..0;
        }
        rang
    }

    fn alarm(&self) -> Option<Moment> {
        self.timers
            .alarm(self.now)
            .into_iter()
            .chain(self.fades)
            .min()
    }

    fn rest(&mut self, why: &'static str, cx: &Context<'_>) -> Result<()> {
        self.lay_glass_down(why, cx.at, cx.ledger)
    }

    fn refresh(&mut self, cx: &Context<'_>) -> Result<()> {
        let head = cx.ledger.head(Subject::Game, &self.history.id().0)?;
        if head.is_some_and(|(head, _)| head == *self.history.head()) {
            // The names may have changed.
            self.replay_from(usize::MAX, cx.ledger)
        } else {
            self.reload(cx.ledger)
        }
    }

    fn change_setup(&mut self, plan: &SetupPlan, cx: &Context<'_>) -> Result<()> {
        self.draft_setup(plan, cx.ledger)?;
        self.begun_by = Actor::Host;
        self.sync_timers();
        self.note_half_made(cx.ledger);
        Ok(())
    }
}
