//! The session's prompt and view.

use std::ops::Range;

use astral_game::Played;
use astral_ledger::Status;

use super::keys::{BrowseKey, DraftKey, Gesture, MenuKey};
use super::{Mode, Session};
use crate::Prominence::{First, Plain, Tool, Unshown};
use crate::answer::Target;
use crate::desk::Desk;
use crate::hosted::Hosted;
use crate::prompt::Prompt;
use crate::{Moment, TableView};

impl<R: Hosted> Session<R> {
    pub(super) fn prompt(&self) -> Prompt<Gesture<R>> {
        let status = self.history.game().status();
        let mut prompt = match &self.hand.mode {
            Mode::Play if status == Status::Abandoned => return Self::abandoned_prompt(),
            Mode::Play => self.play_prompt(status),
            Mode::Menu => self.menu_prompt(),
            Mode::LiftVeil => Self::lift_veil_prompt(),
            Mode::Browse(browse) => self.browse_prompt(browse),
            Mode::Draft(draft) => self.draft_prompt(draft),
        };
        let browsing = matches!(self.hand.mode, Mode::Browse(_));
        if (self.is_idle() || browsing) && !self.played.entries().is_empty() {
            prompt.add(
                Unshown,
                Target::Entry,
                "Look at an entry",
                Gesture::Browse(BrowseKey::Open),
            );
        }
        let typing = prompt.view.field.is_some();
        if typing {
            prompt.view.typed.clone_from(&self.hand.typed);
            prompt.add(Unshown, "space", "Type", Gesture::Type(' '));
            for letter in ('a'..='z').chain('0'..='9') {
                prompt.add(Unshown, letter, "Type", Gesture::Type(letter));
            }
        }
        if !self.is_idle() {
            prompt.add(Unshown, "backspace", "Back", Gesture::StepBack);
            prompt.add(Unshown, "ctrl+z", "Back", Gesture::StepBack);
            if !typing {
                prompt.add(Tool, "z", "Back", Gesture::StepBack);
            }
            let label = if browsing { "Close" } else { "Cancel" };
            prompt.add(crate::Prominence::Aside, "escape", label, Gesture::Cancel);
        } else {
            let undo = if self.history.done().is_empty() {
                Unshown
            } else {
                Tool
            };
            prompt.add(undo, "z", "Undo", Gesture::Undo);
            prompt.add(Unshown, "ctrl+z", "Undo", Gesture::Undo);
            if self.history.next_redo().is_some() || self.dropped.is_some() {
                prompt.add(Tool, "y", "Redo", Gesture::Redo);
                prompt.add(Unshown, "ctrl+y", "Redo", Gesture::Redo);
            }
            prompt.add(Tool, "m", "Mend", Gesture::Menu(MenuKey::Open));
            prompt.add(Unshown, "escape", "Clear the news", Gesture::Cancel);
        }
        if self.sands.has_sand() && !typing && matches!(self.hand.mode, Mode::Play) {
            let label = if self.sands.is_resting() {
                "Run"
            } else {
                "Pause"
            };
            prompt.add(Tool, "g", label, Gesture::Pause);
        }
        prompt
    }

    fn play_prompt(&self, status: Status) -> Prompt<Gesture<R>> {
        let mut prompt = self.hand.desk.prompt(&self.table()).map(Gesture::Desk);
        if !self.hand.desk.is_idle() {
            return prompt;
        }
        if !self.misfits.is_empty() {
            if status != Status::Finished {
                prompt = Prompt::new("The game must be mended before it can go on.");
            }
            let number = self.played.entries().len() + 1;
            prompt.lead_with(format!("This version's rules refuse entry {number}."));
            prompt.offer("ctrl+enter", "Mend it", Gesture::Draft(DraftKey::Mend));
        }
        if self.unfinished {
            prompt.lead_with("The result is undone, so this game is out of the standings.");
            prompt.add(Plain, "j", "Put the result back", Gesture::Refinish);
        }
        if status == Status::Finished {
            prompt.add(First, "r", "Rematch", Gesture::Rematch);
            prompt.add(
                Plain,
                "left",
                "Step through",
                Gesture::Browse(BrowseKey::Open),
            );
            prompt.add(Plain, "s", "Save the score sheet", Gesture::SaveSheet);
            prompt.add(Plain, "enter", "Done", Gesture::Leave);
        } else if let Some(why) = self.sands.why_resting() {
            prompt.lead_with(format!("{why} G lets it run."));
        }
        prompt
    }

    /// The sentences of some entries. An entry that only keeps the notation in order has none.
    pub(super) fn describe(&self, played: &Played<R>, entries: Range<usize>) -> Vec<String> {
        let several = entries.len() > 1;
        let told = entries.filter(|&index| !(several && R::is_filler(&played.entries()[index])));
        told.map(|index| R::describe(played, index, self.is_veiled()))
            .collect()
    }

    /// The game as it stands, while the host's own board shows its past or any mending.
    fn present_view(&self, now: Moment) -> Option<TableView> {
        let prompt = Prompt::<()>::new(match &self.hand.mode {
            Mode::Draft(draft) if draft.slipped => return None,
            Mode::Play if !self.hand.mending => return None,
            Mode::Browse(_) => "The host is looking back through the record.",
            _ => "The host is mending the record.",
        });
        let board = R::Desk::default().board(&self.table_in(&Mode::Play));
        Some(TableView {
            glass: self.sands.view(&self.played.game().names(), self.now, now),
            ..TableView::of(prompt.view, board)
        })
    }

    pub(super) fn table_view(&self, now: Moment) -> TableView {
        let table = self.table();
        let browse = match &self.hand.mode {
            Mode::Browse(browse) => Some(self.browse_view(browse)),
            _ => None,
        };
        let told = if browse.is_some() {
            0..0
        } else {
            table.fresh.clone()
        };
        TableView {
            game: Some(self.history.id().clone()),
            news: self.describe(table.played, told),
            glass: self.sands.view(&self.played.game().names(), self.now, now),
            countdown: self.sands.countdown_view(self.now, now),
            draft: table.drafting,
            on_display: self.present_view(now).map(Box::new),
            browse,
            ..TableView::of(self.prompt().view, self.hand.desk.board(&table))
        }
    }
}
