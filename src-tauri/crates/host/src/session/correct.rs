//! Opening a draft, working through it, and saving it.

use astral_game::{Played, Result};
use astral_ledger::{Ledger, RevisionKind};
use astral_notation::count;

use super::commit::{Commit, GlassChange};
use super::draft::{Draft, DraftStage, Later};
use super::keys::{DraftKey, Gesture, MenuKey};
use super::result::places;
use super::{Mode, Session};
use crate::Prominence;
use crate::activity::Next;
use crate::desk::Desk;
use crate::hosted::Hosted;
use crate::prompt::Prompt;
use crate::who::Actor;

impl<R: Hosted> Session<R> {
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

    pub(super) fn new_draft(
        &self,
        played: Played<R>,
        later: impl IntoIterator<Item = Later<R>>,
    ) -> Draft<R> {
        Draft {
            needs_result: self.has_result(),
            ..Draft::new(played, later)
        }
    }

    fn draft_at(&self, at: usize) -> Draft<R> {
        self.new_draft(self.played.up_to(at), self.stored_from(at))
    }

    /// New entries cannot simply follow the last one that fits: the refused ones come after them.
    pub(super) fn enter_before_misfits(
        &mut self,
        entries: Vec<R::Entry>,
        ledger: &Ledger,
    ) -> Result<()> {
        let at = self.played.entries().len();
        self.input.mode = Mode::Draft(Box::new(self.draft_at(at)));
        self.insert_entries(at, entries, ledger)
    }

    fn reassigned(&self, index: usize, seat: usize) -> Draft<R> {
        let mut draft = self.draft_at(0);
        let said = draft.later[index].1.clone();
        let entries = R::reassign(&self.played, index, seat).unwrap_or_default();
        for (later, entry) in draft.later.iter_mut().zip(entries) {
            later.0 = entry;
        }
        let name = &self.played.game().names()[seat];
        draft.changes.push(format!("Gave “{said}” to {name}."));
        draft.replay_later();
        draft.kept = draft.kept.saturating_sub(index as u64 + 1);
        draft
    }

    /// Puts entries in before the one at `at`, in the draft that is open or in a new one.
    pub(super) fn insert_entries(
        &mut self,
        at: usize,
        entries: Vec<R::Entry>,
        ledger: &Ledger,
    ) -> Result<()> {
        let mut draft = match &self.input.mode {
            Mode::Draft(open) => {
                let later = self.later(&open.played, at).into_iter();
                Draft {
                    played: open.played.up_to(at),
                    later: later.chain(open.later.iter().cloned()).collect(),
                    ..(**open).clone()
                }
            }
            _ => Draft {
                is_late_call: !self.has_result(),
                ..self.draft_at(at)
            },
        };
        entries
            .into_iter()
            .try_for_each(|entry| draft.played.push(entry))?;
        draft.fresh = at..draft.played.entries().len();
        (draft.repairing, draft.only_takes_back) = (false, false);
        let said = self.describe(&draft.played, draft.fresh.clone());
        draft.changes.push(format!("Entered “{}”", said.join(" ")));
        draft.replay_later();
        if draft.is_late_call && matches!(draft.stage, DraftStage::Fits) {
            return self.save(draft, ledger);
        }
        self.input.mode = Mode::Draft(Box::new(draft));
        Ok(())
    }

    pub(super) fn use_draft(&mut self, key: DraftKey, ledger: &Ledger) -> Result<Next> {
        let mut draft = match (&key, &self.input.mode) {
            (DraftKey::Change(at) | DraftKey::Insert(at) | DraftKey::Strike(at), _) => {
                self.draft_at(*at)
            }
            (&DraftKey::Reassign(index, seat), _) => self.reassigned(index, seat),
            (DraftKey::TakeBack, _) => self.taken_back(self.table().played.entries().len()),
            (_, Mode::Draft(draft)) => (**draft).clone(),
            _ => self.draft_at(self.played.entries().len()),
        };
        draft.fresh = 0..0;
        match key {
            DraftKey::Change(_) | DraftKey::ChangeMisfit => draft.change_next(),
            DraftKey::Insert(_) | DraftKey::InsertBeforeMisfit => draft.insert_before_next(),
            DraftKey::Strike(_) | DraftKey::StrikeMisfit => {
                draft.strike_next();
                draft.replay_later();
            }
            DraftKey::StrikeTheRest => {
                let struck = count(
                    draft.later.drain(..).len() as u64,
                    "later entry",
                    "later entries",
                );
                draft.changes.push(format!("Struck {struck}."));
                draft.replay_later();
            }
            DraftKey::Mend | DraftKey::TakeBack => draft.replay_later(),
            DraftKey::Reassign(at, _) if at < draft.played.entries().len() => {
                draft.fresh = at..at + 1
            }
            DraftKey::Reassign(..) => {}
            DraftKey::KeepTurns => draft.keep_turns()?,
            DraftKey::Save => {
                self.save(draft, ledger)?;
                self.input.desk.cancel();
                let way_back = match self.undo_needs_draft() {
                    true => "",
                    false => self.acting.if_keyed(" Z undoes it."),
                };
                return Ok(Next::Say(format!("The correction is saved.{way_back}")));
            }
        }
        self.input.mode = Mode::Draft(Box::new(draft));
        Ok(Next::Stay)
    }

    fn save(&mut self, draft: Draft<R>, ledger: &Ledger) -> Result<()> {
        let (act, label, fresh) = match draft.is_late_call {
            true => (RevisionKind::Play, String::new(), draft.fresh),
            false => (RevisionKind::Correction, draft.changes.join(" "), 0..0),
        };
        let (played, setup) = (draft.played, draft.setup);
        self.commit(
            Commit {
                act,
                label,
                played,
                fresh,
                glass: GlassChange::Waits,
                is_timed: false,
                releases: false,
                setup,
            },
            ledger,
        )?;
        self.input.mode = Mode::Play;
        Ok(())
    }

    pub(super) fn draft_prompt(&self, draft: &Draft<R>, actor: Actor) -> Prompt<Gesture<R>> {
        match &draft.stage {
            DraftStage::Asking(place) => self.asking_prompt(draft, place, actor),
            DraftStage::Unfinished => {
                let lead = "The recorded result counts until this draft has one.";
                self.asking_prompt(draft, lead, actor)
            }
            DraftStage::Misfit(cause) => misfit_prompt(draft, cause).map(Gesture::Draft),
            DraftStage::Fits => {
                let mut prompt = Prompt::new("Everything fits, and the table would be as shown.");
                let kept = count(draft.kept, "later entry is", "later entries are");
                let active = |game: &R| Some(game.names().swap_remove(game.turn()?.seat));
                let next = active(draft.played.game());
                if let Some(name) =
                    next.filter(|name| Some(name) != active(self.played.game()).as_ref())
                {
                    prompt.lead_with(format!("It would be {name}’s turn."));
                }
                let outcome = R::outcome(&draft.played);
                let new = outcome.map(|outcome| places(draft.played.game(), &outcome));
                match self.recorded_places().zip(new) {
                    Some((old, new)) if old != new => {
                        prompt.view.sentence = format!("The result would be {new}.");
                        prompt.lead_with(format!("It is recorded as {old}."));
                    }
                    Some(_) => prompt.lead_with("The result would stay as it is."),
                    None => {}
                }
                if draft.kept > 0 || !draft.needs_result {
                    prompt.lead_with(format!("{kept} kept."));
                }
                let save = Gesture::Draft(DraftKey::Save);
                prompt.add(Prominence::First, "enter", "Save the correction", save);
                prompt
            }
        }
    }

    fn asking_prompt(&self, draft: &Draft<R>, lead: &str, actor: Actor) -> Prompt<Gesture<R>> {
        let desk = &self.input.desk;
        let mut prompt = match draft.repairing && desk.is_idle() {
            true => self.menu_prompt(),
            false => desk.prompt(&self.table_for(actor)).map(Gesture::Desk),
        };
        if !draft.repairing && desk.is_idle() {
            prompt.add(Prominence::Tool, "m", "Mend", Gesture::Menu(MenuKey::Open));
        }
        prompt.lead_with(lead);
        prompt
    }
}

fn misfit_prompt<R: Hosted>(draft: &Draft<R>, cause: &str) -> Prompt<DraftKey> {
    let said = draft.later.front().map_or("", |(_, said)| said);
    let mut prompt = Prompt::new(format!("“{said}” no longer fits."));
    prompt.lead_with(cause);
    if draft.turn_handover().is_some() {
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
