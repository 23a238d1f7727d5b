//! Questions that a seat answers off the clock. They never take the gesture lock.

use astral_game::seating::write_entries;
use astral_game::{Played, Result, refused};
use astral_ledger::{Change, Ledger, RevisionKind, Splice};

use super::commit::GlassChange;
use super::keys::{Gesture, SideKey};
use super::timers::Timers;
use super::{Mode, Session};
use crate::Prominence::Unshown;
use crate::answer::Answer;
use crate::desk::{Desk, DeskContext, SideAnswer};
use crate::dialog::Halt;
use crate::hosted::Hosted;
use crate::prompt::{ChoiceRole, Prompt};
use crate::who::{Actor, Who};

/// How far a seat has come with its questions.
#[derive(Clone, Default)]
pub(super) struct SideDialog {
    /// The index of the entry that they are about.
    subject: usize,
    /// The die that is being mended, by its place in the Row.
    die: Option<usize>,
    keys: Vec<String>,
    skipped: bool,
}

impl<R: Hosted> Session<R> {
    /// The table, unless a call or a correction has everyone's attention.
    fn side_table(&self, seat: usize) -> Option<DeskContext<'_, R>> {
        let (table, desk) = (self.table_for(Actor::Seat(seat)), &self.input.desk);
        let at_play = matches!(self.input.mode, Mode::Play) && self.is_playing();
        let is_free = desk.is_idle() || !desk.stops_sand(&table);
        (at_play && is_free && self.misfits.is_empty()).then_some(table)
    }

    /// The dialog under way, or a new one if its subject has gone.
    fn side_dialog(&self, table: &DeskContext<'_, R>, seat: usize) -> Option<SideDialog> {
        let subject = |die| R::Desk::side_subject(table, seat, die);
        match self.side_dialogs.get(&seat) {
            Some(begun) if subject(begun.die) == Some(begun.subject) => Some(begun.clone()),
            _ => subject(None).map(|subject| SideDialog {
                subject,
                ..SideDialog::default()
            }),
        }
    }

    pub(super) fn offer_side_question(&self, seat: usize, prompt: &mut Prompt<Gesture<R>>) {
        let Some(table) = self.side_table(seat) else {
            return;
        };
        if let Some(row) = R::Desk::side_subject(&table, seat, Some(0)) {
            let mend = Gesture::Side(seat, SideKey::MendDie);
            let mend = prompt.add(Unshown, "die", "Mend this die", mend);
            mend.with_role(ChoiceRole::MendDie)
                .just_for(Who::seat(seat));
            (mend.seat, mend.meaning_id) = (Some(seat), Some(row));
        }
        let Some(dialog) = self.side_dialog(&table, seat).filter(|it| !it.skipped) else {
            return;
        };
        let mut side = match R::Desk::side_script(&table, seat, dialog.die, &dialog.keys) {
            Err(Halt::Ask(question)) => question.map(SideKey::Answer),
            _ => Prompt::new("The table has changed."),
        };
        if !dialog.keys.is_empty() {
            side.offer("again", "Again", SideKey::Again);
        }
        let skip = dialog.die.map_or("Skip", |_| "Never mind");
        side.offer("skip", skip, SideKey::Skip);
        let place = dialog.keys.len() * 2 + usize::from(dialog.die.is_some());
        for choice in &mut side.view.choices {
            choice.key.insert_str(0, "side-");
            (choice.prominence, choice.meaning_id) = (Unshown, Some(dialog.subject << 8 | place));
            choice
                .with_role(ChoiceRole::SideAnswer)
                .just_for(Who::seat(seat));
        }
        prompt.view.side_question = Some(side.view.sentence.clone());
        prompt.extend(side.map(|key| Gesture::Side(seat, key)));
    }

    pub(super) fn answer_side_question(
        &mut self,
        seat: usize,
        key: SideKey,
        answer: &Answer,
        ledger: &Ledger,
    ) -> Result<()> {
        let table = self.table_for(Actor::Seat(seat));
        let mut dialog = self.side_dialog(&table, seat).unwrap_or_default();
        match key {
            SideKey::MendDie => {
                let die = answer.die().filter(|&(owner, _)| owner == seat);
                let die = die.map(|(_, die)| die);
                let subject = die.and_then(|_| R::Desk::side_subject(&table, seat, die));
                dialog = SideDialog {
                    subject: subject.ok_or_else(|| refused("That is no die of your Row."))?,
                    die,
                    ..SideDialog::default()
                };
            }
            SideKey::Answer(key) => dialog.keys.push(key),
            SideKey::Again => dialog.keys.clear(),
            SideKey::Skip if dialog.die.is_none() => dialog.skipped = true,
            SideKey::Skip => {
                self.side_dialogs.remove(&seat);
                return Ok(());
            }
        }
        match R::Desk::side_script(&table, seat, dialog.die, &dialog.keys) {
            Ok(answer) => {
                self.write_side_answer(answer, ledger)?;
                self.side_dialogs.remove(&seat);
            }
            Err(_) => drop(self.side_dialogs.insert(seat, dialog)),
        }
        Ok(())
    }

    fn write_side_answer(&mut self, answer: SideAnswer<R::Entry>, ledger: &Ledger) -> Result<()> {
        let mut played = self.played.clone();
        match &answer {
            SideAnswer::FillIn(at, entry) => played = filled_in(&played, *at, entry)?,
            SideAnswer::Enter(entry) => played.push(entry.clone())?,
        }
        // A half-made gesture is only keys, and they must still answer the same questions.
        if !self.is_idle() {
            let asked = self.prompt(Actor::Host).view;
            let before = std::mem::replace(&mut self.played, played);
            let is_in_play = self.prompt(Actor::Host).view != asked;
            self.played = before;
            if is_in_play {
                return Err(refused(
                    "Those dice are in play just now. Try again in a moment.",
                ));
            }
        }
        match answer {
            SideAnswer::FillIn(at, entry) => self.fill_in(at, entry, ledger),
            SideAnswer::Enter(entry) => self.enter(vec![entry], GlassChange::Waits, ledger),
        }
    }

    /// One entry takes the place of one, so that every undo step still knows where its own are.
    pub(super) fn fill_in(&mut self, at: usize, entry: R::Entry, ledger: &Ledger) -> Result<()> {
        if let Mode::Draft(draft) = &mut self.input.mode {
            draft.played = filled_in(&draft.played, at, &entry)?;
            return Ok(());
        }
        let played = filled_in(&self.played, at, &entry)?;
        let change = Change {
            entries: Some(Splice {
                at,
                remove: 1,
                insert: write_entries::<R>(&[entry], &self.aliases),
            }),
            ..Change::default()
        };
        let label = "An action’s details were filled in";
        ledger.revise(&mut self.history, RevisionKind::Clerk, label, None, change)?;

        // A Claim that was missed may have brought the Pool down to the End Limit.
        let (old, new) = (self.played.game(), played.game());
        if old.last_round() != new.last_round() {
            self.fresh = at..at + 1;
        }
        if old.turn() != new.turn() {
            self.timers = Timers::full(new.turn(), false);
        }
        (self.played, self.dropped) = (played, None);
        Ok(())
    }
}

fn filled_in<R: Hosted>(played: &Played<R>, at: usize, entry: &R::Entry) -> Result<Played<R>> {
    let mut entries = played.entries().to_vec();
    entries[at] = entry.clone();
    match Played::replay(played.start().clone(), entries) {
        (played, misfits) if misfits.is_empty() => Ok(played),
        _ => Err(refused(
            "That does not fit what has been entered since. If it is right, mend the Row.",
        )),
    }
}
