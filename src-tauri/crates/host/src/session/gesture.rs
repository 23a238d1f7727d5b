//! Doing what a key asks.

use astral_game::Result;
use astral_ledger::Ledger;

use super::commit::GlassChange;
use super::keys::Gesture;
use super::{Mode, Session, begin};
use crate::UiEffect;
use crate::activity::{Context, Next};
use crate::answer::Answer;
use crate::desk::{Action, Desk};
use crate::hosted::Hosted;
use crate::who::Actor;

impl<R: Hosted> Session<R> {
    pub(super) fn perform(
        &mut self,
        gesture: Gesture<R>,
        answer: &Answer,
        cx: &Context<'_>,
    ) -> Result<Next> {
        let ledger = cx.ledger;
        match gesture {
            Gesture::Desk(gesture) => return self.ask_desk(gesture, answer, ledger),
            Gesture::Menu(key) => return self.use_menu(key, cx),
            Gesture::Browse(key) => self.browse(key, answer),
            Gesture::Draft(key) => return self.use_draft(key, ledger),
            Gesture::Call(seat, call) => self.queue_call(seat, call),
            Gesture::Withdraw(seat) => self.waiting.retain(|it| it.seat != Some(seat)),
            Gesture::Side(seat, key) => self.answer_side_question(seat, key, answer, ledger)?,
            Gesture::TakeOver => self.drop_half_made("The glass is at rest.", ledger)?,
            Gesture::Undo if self.history.done().is_empty() => {
                let way_on = " To change the setup or its rolls, press M and S.";
                let way_on = self.acting.if_keyed(way_on);
                return Ok(Next::Refuse(format!("There is nothing to undo.{way_on}")));
            }
            Gesture::Undo => return self.undo(ledger),
            Gesture::Redo => match self.dropped.take_if(|_| self.acting == Actor::Host) {
                Some(input) => self.input = input,
                None => return self.redo(ledger),
            },
            Gesture::Type(letter) if self.input.typed.is_empty() => {
                self.input.typed.push(letter.to_ascii_uppercase());
            }
            Gesture::Type(letter) => self.input.typed.push(letter),
            Gesture::Pause if self.timers.is_resting() => self.timers.let_run(),
            Gesture::Pause => self.lay_glass_down("The glass is paused.", self.now, ledger)?,
            Gesture::StepBack if self.is_shout_last_key() => self.drop_shout(),
            Gesture::StepBack => match self.back_stack.pop() {
                Some((input, _)) => self.input = input,
                None => self.reset_input(),
            },
            Gesture::Cancel if self.table().drafting && !self.input.desk.is_idle() => {
                self.input.desk.cancel();
            }
            Gesture::Cancel if self.is_idle() => (self.fresh, self.lost) = (0..0, None),
            Gesture::Cancel if self.table().drafting => {
                self.dropped = Some(self.input.clone());
                self.reset_input();
                let way_back = self.acting.if_keyed(" Y brings it back.");
                return Ok(Next::Say(format!("That is dropped.{way_back}")));
            }
            Gesture::Cancel => self.reset_input(),
            Gesture::Rematch => {
                return Ok(Next::Rematch(begin::rematch::<R>(
                    ledger,
                    self.history.game(),
                )?));
            }
            Gesture::SaveSheet => {
                self.reset_input();
                let text = astral_game::write_sheet(ledger, self.history.id())?;
                let (night, players) =
                    (self.history.game().filing.night, self.played.game().names());
                let name = format!("{night} {}.astral", players.join(", "));
                return Ok(Next::UiEffect(UiEffect::SaveSheet { name, text }));
            }
            Gesture::Leave => return Ok(Next::Leave),
        }
        Ok(Next::Stay)
    }

    fn ask_desk(
        &mut self,
        gesture: <R::Desk as Desk<R>>::Gesture,
        answer: &Answer,
        ledger: &Ledger,
    ) -> Result<Next> {
        let mut desk = self.input.desk.clone();
        let typed = Answer::Text(std::mem::take(&mut self.input.typed));
        let answer = if *answer == Answer::None {
            &typed
        } else {
            answer
        };
        let action = desk.act(&self.table(), gesture, answer)?;
        self.input.desk = desk;
        if matches!(self.input.mode, Mode::Menu) {
            // A repair takes a while, and the table should say when it is ready again.
            (self.input.mode, self.input.mending) = (Mode::Play, true);
            self.timers.lay_down("The glass is at rest.", self.now);
        }
        self.carry_out(action, ledger)
    }

    fn carry_out(&mut self, action: Action<R::Entry>, ledger: &Ledger) -> Result<Next> {
        use Action::{CatchUp, Enter, EnterAndRun};
        match (action, &self.input.mode) {
            (Action::Ask, _) => {}
            (Action::FillIn(details, then), _) => {
                for (at, entry) in details {
                    self.fill_in(at, entry, ledger)?;
                }
                return self.carry_out(*then, ledger);
            }
            (Action::UiEffect(effect), _) => return Ok(Next::UiEffect(effect)),
            (Action::TurnGlass, _) => {
                self.timers.let_run();
                self.fresh = 0..0;
            }
            (Action::Insert(at, entries), _) => self.insert_entries(at, entries, ledger)?,
            (
                Enter(entries) | EnterAndRun(entries) | CatchUp { entries, .. },
                Mode::Draft(draft),
            ) => {
                self.insert_entries(draft.played.entries().len(), entries, ledger)?;
            }
            (Enter(entries) | EnterAndRun(entries) | CatchUp { entries, .. }, _)
                if self.needs_mending() =>
            {
                self.enter_before_misfits(entries, ledger)?;
            }
            (Action::Replace(..) | Action::Rewrite(..) | Action::Release, _)
                if self.needs_mending() =>
            {
                return Ok(Next::Refuse("The game must be mended first.".to_owned()));
            }
            (Action::Replace(at, entries), _) => {
                self.replace(at, entries, GlassChange::Afresh, ledger)?;
            }
            (Action::Rewrite(at, entries), _) => {
                self.replace(at, entries, GlassChange::Waits, ledger)?;
            }
            (CatchUp { entries, runs }, _) => {
                let glass = match runs {
                    true => GlassChange::Runs,
                    false => GlassChange::Waits,
                };
                self.replace(self.played.entries().len(), entries, glass, ledger)?;
                self.drop_shout();
            }
            (Enter(entries), _) => {
                self.enter(entries, GlassChange::Waits, ledger)?;
                // Play has stopped or moved on, so the shout has no turn to be heard in.
                self.drop_shout();
            }
            (EnterAndRun(entries), _) => self.enter(entries, GlassChange::Runs, ledger)?,
            (Action::Release, _) => self.release(ledger)?,
            (Action::Hold(entry), _) => self.hold(entry, ledger)?,
            (Action::Refuse(cause), _) => return Ok(Next::Refuse(cause)),
            (Action::RefuseAloud(cause), _) => {
                self.unheard = Some(cause.clone());
                return Ok(Next::Refuse(cause));
            }
        }
        Ok(Next::Stay)
    }
}
