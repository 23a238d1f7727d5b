//! The Mend menu: the game's repairs, and the ways to leave a game unfinished.

use astral_club::{Move, Numbering, make_move};
use astral_game::{Result, veil};
use astral_ledger::{Change, RevisionKind, UnfinishedStatus};
use chrono::Utc;

use super::keys::{BrowseKey, Gesture, MenuKey};
use super::{Mode, Session, begin};
use crate::activity::{Context, Next};
use crate::desk::Desk;
use crate::hosted::Hosted;
use crate::prompt::Prompt;
use crate::{Prominence, UiEffect, Who};

impl<R: Hosted> Session<R> {
    pub(super) fn menu_prompt(&self) -> Prompt<Gesture<R>> {
        let table = self.table();
        let mut prompt = Prompt::new("What needs mending?");
        let repairs = self.input.desk.repairs(&table).map(Gesture::Desk);
        if table.drafting {
            prompt.extend(repairs);
            return prompt;
        }
        if !self.played.entries().is_empty() {
            let browse = Gesture::Browse(BrowseKey::Open);
            prompt
                .add(Prominence::First, "c", "An earlier entry", browse)
                .just_for(self.who_may_correct());
        }
        prompt
            .offer("s", "The setup", Gesture::Menu(MenuKey::ChangeSetup))
            .just_for(Who::HOST);
        if table.outcome.is_none() {
            prompt.extend(repairs);
            let mut aside = |key, label, gesture| {
                prompt
                    .add(Prominence::Aside, key, label, Gesture::Menu(gesture))
                    .just_for(Who::HOST);
            };
            if table.veiled {
                aside("v", "Lift the veil", MenuKey::AskToLiftVeil);
            }
            aside("j", "Adjourn", MenuKey::Adjourn);
            aside("q", "Abandon", MenuKey::Abandon);
            if !table.veiled {
                prompt
                    .add(
                        Prominence::Aside,
                        "ctrl+s",
                        "Save the score sheet",
                        Gesture::SaveSheet,
                    )
                    .just_for(Who::HOST);
            }
        }
        prompt
    }

    pub(super) fn lift_veil_prompt() -> Prompt<Gesture<R>> {
        let mut prompt = Prompt::new("Show every score for the rest of this game?");
        prompt.lead_with("The record will note it, and it cannot be undone.");
        prompt
            .offer(
                "ctrl+enter",
                "Lift the veil",
                Gesture::Menu(MenuKey::LiftVeil),
            )
            .just_for(Who::HOST);
        prompt
    }

    /// For a game that has no result, and is not being played.
    pub(super) fn ended_prompt(&self) -> Prompt<Gesture<R>> {
        let record = self.history.game();
        let mut prompt = Prompt::new(match record.shelf {
            _ if record.filing.replaced => {
                "Another game stands for this table, so this one counts for nothing."
            }
            _ if record.filing.voided => "This game was voided, and counts for nothing.",
            UnfinishedStatus::Abandoned => "This game was abandoned, and counts for nothing.",
            _ => "This game is adjourned.",
        });
        prompt
            .add(Prominence::First, "enter", "Leave it", Gesture::Leave)
            .just_for(Who::HOST);
        prompt
            .offer("t", "Take it up again", Gesture::Menu(MenuKey::TakeUp))
            .just_for(Who::HOST);
        prompt
    }

    pub(super) fn use_menu(&mut self, key: MenuKey, cx: &Context<'_>) -> Result<Next> {
        let ledger = cx.ledger;
        match key {
            MenuKey::Open => match &mut self.input.mode {
                Mode::Draft(draft) => draft.repairing = true,
                mode => *mode = Mode::Menu,
            },
            MenuKey::AskToLiftVeil => self.input.mode = Mode::LiftVeil,
            MenuKey::ChangeSetup => {
                self.lay_glass_down("The glass is at rest.", self.now, ledger)?;
                self.reset_input();
                let plan = begin::plan_of::<R>(ledger, self.history.game())?;
                return Ok(Next::UiEffect(UiEffect::ChangeSetup { plan }));
            }
            MenuKey::LiftVeil => {
                let mut marks = self.history.game().marks.clone();
                marks.insert(veil::LIFTED.to_owned());
                let change = Change {
                    marks: Some(marks),
                    ..Change::default()
                };
                // As a clerk's revision, which no undo takes back.
                ledger.revise(
                    &mut self.history,
                    RevisionKind::Clerk,
                    "The veil was lifted",
                    None,
                    change,
                )?;
                self.reset_input();
            }
            MenuKey::Adjourn => {
                self.shelve(UnfinishedStatus::Adjourned, "Adjourned", ledger)?;
                return Ok(Next::Leave);
            }
            MenuKey::Abandon => {
                self.shelve(UnfinishedStatus::Abandoned, "Abandoned", ledger)?;
                self.lay_glass_down("The glass is at rest.", self.now, ledger)?;
                self.reset_input();
            }
            MenuKey::TakeUp => {
                let (game, numbering) = (self.history.id().clone(), Numbering::default());
                let take_up = Move::TakeUp { game, numbering };
                make_move(ledger, cx.tonight, take_up, &[], Utc::now())?;
                self.reload(ledger)?;
            }
        }
        Ok(Next::Stay)
    }
}
