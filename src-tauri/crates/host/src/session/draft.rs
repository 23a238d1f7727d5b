//! A correction: the past is entered again with the usual keys, and later play is replayed onto it.
//! It is a draft until everything fits, and then commits whole.

use std::collections::VecDeque;
use std::ops::Range;

use astral_ledger::{Act, Ledger};

use super::commit::Commit;
use super::setup::NewSetup;
use super::{Gesture, Mode, Session};
use crate::Prominence;
use crate::error::Result;
use crate::played::Played;
use crate::prompt::Prompt;
use crate::rules::{Desk, Rules};
use crate::sitting::Next;
use crate::wording::count;

/// An entry that has yet to be replayed, with what it said when it was made.
pub(super) type Later<R> = (<R as Rules>::Entry, String);

#[derive(Clone)]
pub(super) struct Draft<R: Rules> {
    pub played: Played<R>,
    /// The entries that the host has just put in.
    pub fresh: Range<usize>,
    /// Whether the repairs are on offer in place of the desk's usual choices.
    pub repairing: bool,
    pub setup: Option<NewSetup>,
    /// What has been changed, for the log.
    pub changes: Vec<String>,
    later: VecDeque<Later<R>>,
    stage: Stage,
    kept: u64,
    /// A call slipped in during play: it needs no preview, and counts as play.
    pub slipped: bool,
}

#[derive(Clone)]
enum Stage {
    /// The desk is asking what happened. The words say where.
    Asking(String),
    /// The first later entry is refused, for this cause.
    Misfit(String),
    Fits,
}

pub(super) enum DraftKey {
    Change(usize),
    Insert(usize),
    Strike(usize),
    /// Takes up the stored entries that today's rules refuse.
    Mend,
    ChangeMisfit,
    InsertBeforeMisfit,
    StrikeMisfit,
    StrikeTheRest,
    KeepTurns,
    Save,
}

impl<R: Rules> Draft<R> {
    pub fn new(played: Played<R>, later: impl IntoIterator<Item = Later<R>>) -> Self {
        Self {
            played,
            fresh: 0..0,
            repairing: false,
            setup: None,
            changes: Vec::new(),
            later: later.into_iter().collect(),
            stage: Stage::Fits,
            kept: 0,
            slipped: false,
        }
    }

    /// Replays later entries until one does not fit.
    pub fn walk(&mut self) {
        while let Some((entry, said)) = self.later.front() {
            if let Err(cause) = self.played.push(entry.clone()) {
                self.stage = if self.slipped && self.played.game().is_owing() {
                    Stage::Asking(format!("Before “{said}”"))
                } else {
                    Stage::Misfit(cause.to_string())
                };
                return;
            }
            self.later.pop_front();
            self.kept += 1;
        }
        self.stage = Stage::Fits;
    }

    fn strike_next(&mut self) -> String {
        let said = self.later.pop_front().map(|(_, said)| said);
        let said = said.unwrap_or_default();
        self.changes.push(format!("Struck “{said}”"));
        said
    }

    fn change_next(&mut self) {
        self.stage = Stage::Asking(format!("In place of “{}”", self.strike_next()));
    }

    fn insert_before_next(&mut self) {
        let said = self.later.front().map_or("", |(_, said)| said);
        self.stage = Stage::Asking(format!("Before “{said}”"));
    }

    /// The entry that hands the turn to whoever made the misfit, if that is all it lacks.
    fn bridge(&self) -> Option<R::Entry> {
        let (misfit, _) = self.later.front()?;
        let mut game = self.played.game().clone();
        let bridge = game.hand_turn_to(misfit)?;
        game.play(&bridge).and_then(|_| game.play(misfit)).ok()?;
        Some(bridge)
    }

    fn keep_turns(&mut self) -> Result<()> {
        while let Some(bridge) = self.bridge() {
            self.played.push(bridge)?;
            self.walk();
        }
        self.changes
            .push("Kept the turns in the order they were played.".to_owned());
        Ok(())
    }
}

impl<R: Rules> Session<R> {
    /// The entries of `played` from `at` on, to be replayed.
    pub(super) fn later(&self, played: &Played<R>, at: usize) -> Vec<Later<R>> {
        let said = (at..).map(|index| R::describe(played, index, self.is_veiled()));
        played.entries()[at..].iter().cloned().zip(said).collect()
    }

    pub(super) fn stored_from(&self, at: usize) -> Vec<Later<R>> {
        let names = self.played.start().names();
        let said = |entry: &R::Entry| match self.is_veiled() {
            true => (entry.clone(), "a veiled entry".to_owned()),
            false => (entry.clone(), R::write_entry(entry, &names)),
        };
        [
            self.later(&self.played, at),
            self.misfits.iter().map(said).collect(),
        ]
        .concat()
    }

    fn draft_at(&self, at: usize) -> Draft<R> {
        Draft::new(self.played.up_to(at), self.stored_from(at))
    }

    /// Puts entries in before the one at `at`, in the draft that is open or in a new one.
    pub(super) fn slip_in(
        &mut self,
        at: usize,
        entries: Vec<R::Entry>,
        ledger: &Ledger,
    ) -> Result<()> {
        let mut draft = match &self.hand.mode {
            Mode::Draft(open) => {
                let later = self.later(&open.played, at).into_iter();
                Draft {
                    played: open.played.up_to(at),
                    later: later.chain(open.later.iter().cloned()).collect(),
                    ..(**open).clone()
                }
            }
            _ => Draft {
                slipped: true,
                ..self.draft_at(at)
            },
        };
        entries
            .into_iter()
            .try_for_each(|entry| draft.played.push(entry))?;
        draft.fresh = at..draft.played.entries().len();
        draft.repairing = false;
        let said = self.describe(&draft.played, draft.fresh.clone());
        draft.changes.push(format!("Entered “{}”", said.join(" ")));
        draft.walk();
        if draft.slipped && matches!(draft.stage, Stage::Fits) {
            return self.save(draft, ledger);
        }
        self.hand.mode = Mode::Draft(Box::new(draft));
        Ok(())
    }

    pub(super) fn use_draft(&mut self, key: DraftKey, ledger: &Ledger) -> Result<Next> {
        let mut draft = match (&key, &self.hand.mode) {
            (DraftKey::Change(at) | DraftKey::Insert(at) | DraftKey::Strike(at), _) => {
                self.draft_at(*at)
            }
            (_, Mode::Draft(draft)) => (**draft).clone(),
            _ => self.draft_at(self.played.entries().len()),
        };
        draft.fresh = 0..0;
        match key {
            DraftKey::Change(_) | DraftKey::ChangeMisfit => draft.change_next(),
            DraftKey::Insert(_) | DraftKey::InsertBeforeMisfit => draft.insert_before_next(),
            DraftKey::Strike(_) | DraftKey::StrikeMisfit => {
                draft.strike_next();
                draft.walk();
            }
            DraftKey::StrikeTheRest => {
                let struck = count(
                    draft.later.drain(..).len() as u64,
                    "later entry",
                    "later entries",
                );
                draft.changes.push(format!("Struck {struck}."));
                draft.walk();
            }
            DraftKey::Mend => draft.walk(),
            DraftKey::KeepTurns => draft.keep_turns()?,
            DraftKey::Save => {
                self.save(draft, ledger)?;
                return Ok(Next::Say(
                    "The correction is saved. Z undoes it.".to_owned(),
                ));
            }
        }
        self.hand.mode = Mode::Draft(Box::new(draft));
        Ok(Next::Stay)
    }

    fn save(&mut self, draft: Draft<R>, ledger: &Ledger) -> Result<()> {
        let setup = draft
            .setup
            .map(|setup| self.file_setup(setup, ledger))
            .transpose()?;
        let (act, label, fresh) = match draft.slipped {
            true => (Act::Play, String::new(), draft.fresh),
            false => (Act::Correction, draft.changes.join(" "), 0..0),
        };
        let (played, runs) = (draft.played, false);
        self.commit(
            Commit {
                act,
                label,
                played,
                fresh,
                runs,
                releases: false,
                setup,
            },
            ledger,
        )?;
        self.hand.mode = Mode::Play;
        Ok(())
    }

    pub(super) fn draft_prompt(&self, draft: &Draft<R>) -> Prompt<Gesture<R>> {
        match &draft.stage {
            Stage::Asking(place) => {
                let mut prompt = match draft.repairing && self.hand.desk.is_idle() {
                    true => self.menu_prompt(),
                    false => self.hand.desk.prompt(&self.table()).map(Gesture::Desk),
                };
                if !draft.repairing && self.hand.desk.is_idle() {
                    let repairs = Gesture::Menu(super::menu::MenuKey::Open);
                    prompt.add(Prominence::Tool, "m", "Mend", repairs);
                }
                prompt.lead_with(place);
                prompt
            }
            Stage::Misfit(cause) => misfit_prompt(draft, cause).map(Gesture::Draft),
            Stage::Fits => {
                let mut prompt = Prompt::new("Everything fits, and the table would be as shown.");
                let kept = count(draft.kept, "later entry is", "later entries are");
                let active = |game: &R| Some(game.names().swap_remove(game.turn()?.seat));
                let next = active(draft.played.game());
                if let Some(name) =
                    next.filter(|name| Some(name) != active(self.played.game()).as_ref())
                {
                    prompt.lead_with(format!("It would be {name}’s turn."));
                }
                prompt.lead_with(format!("{kept} kept."));
                let save = Gesture::Draft(DraftKey::Save);
                prompt.add(Prominence::First, "enter", "Save the correction", save);
                prompt
            }
        }
    }
}

fn misfit_prompt<R: Rules>(draft: &Draft<R>, cause: &str) -> Prompt<DraftKey> {
    let said = draft.later.front().map_or("", |(_, said)| said);
    let mut prompt = Prompt::new(format!("“{said}” no longer fits."));
    prompt.lead_with(cause);
    if draft.bridge().is_some() {
        prompt.add(
            Prominence::First,
            "t",
            "Keep the turns as played",
            DraftKey::KeepTurns,
        );
    }
    prompt.offer("c", "Change it", DraftKey::ChangeMisfit);
    prompt.offer("i", "Insert before it", DraftKey::InsertBeforeMisfit);
    prompt.offer("x", "Strike it", DraftKey::StrikeMisfit);
    if draft.later.len() > 1 {
        let label = format!("Strike all {} that are left", draft.later.len());
        prompt.add(Prominence::Aside, "a", label, DraftKey::StrikeTheRest);
    }
    prompt
}
