//! The session's prompt and view.

use std::ops::Range;

use astral_game::Played;
use astral_ledger::{RevisionKind, Status, UndoStep};

use super::keys::{BrowseKey, DraftKey, Gesture, MenuKey};
use super::{Mode, Session};
use crate::Prominence::{First, Plain, Tool, Unshown};
use crate::answer::Target;
use crate::desk::Desk;
use crate::hosted::Hosted;
use crate::prompt::Prompt;
use crate::who::{Actor, Who};
use crate::{Moment, TableView};

impl<R: Hosted> Session<R> {
    /// Everyone's choices, and `actor`'s own calls, in words for `actor`.
    pub(super) fn prompt(&self, actor: Actor) -> Prompt<Gesture<R>> {
        let outside = self.prompt_from_outside(actor);
        let mut prompt = outside.unwrap_or_else(|| self.mode_prompt(actor));
        if let Some(seat) = actor.seat() {
            self.offer_calls(seat, &mut prompt);
            self.offer_side_question(seat, &mut prompt);
        } else if let Some(seat) = self.waiting.iter().find_map(|it| it.seat) {
            prompt.lead_with(format!(
                "{} has called, and is next.",
                self.played.game().names()[seat]
            ));
        }
        prompt.assign_roles(Gesture::role);
        prompt
    }

    fn mode_prompt(&self, actor: Actor) -> Prompt<Gesture<R>> {
        let status = self.history.game().status();
        let mut prompt = match &self.input.mode {
            Mode::Play if !self.is_playing() && !self.has_result() => return self.ended_prompt(),
            Mode::Play => self.play_prompt(status, actor),
            Mode::Menu => self.menu_prompt(),
            Mode::LiftVeil => Self::lift_veil_prompt(),
            Mode::Browse(browse) => self.browse_prompt(browse),
            Mode::Draft(draft) => self.draft_prompt(draft, actor),
        };
        let browsing = matches!(self.input.mode, Mode::Browse(_));
        if (self.is_idle() || browsing) && !self.played.entries().is_empty() {
            prompt
                .add(
                    Unshown,
                    Target::Entry,
                    "Look at an entry",
                    Gesture::Browse(BrowseKey::Open),
                )
                .just_for(self.who_may_look_back());
        }
        let typing = prompt.view.field.is_some();
        if typing {
            prompt.view.typed.clone_from(&self.input.typed);
            prompt.add(Unshown, "space", "Type", Gesture::Type(' '));
            for letter in ('a'..='z').chain('0'..='9') {
                prompt.add(Unshown, letter, "Type", Gesture::Type(letter));
            }
        }
        if !self.is_idle() {
            prompt.add(Unshown, "backspace", "Back", Gesture::StepBack);
            prompt.add(Unshown, "ctrl+z", "Back", Gesture::StepBack);
            if self.can_take_back() {
                prompt.add(Tool, "z", "Back", Gesture::Draft(DraftKey::TakeBack));
            } else if !typing {
                let last = self.back_stack.last().map(|&(_, actor)| actor);
                prompt
                    .add(Tool, "z", "Back", Gesture::StepBack)
                    .also_for(seat_of(last));
            }
            let label = if browsing { "Close" } else { "Cancel" };
            prompt.add(crate::Prominence::Aside, "escape", label, Gesture::Cancel);
        } else {
            self.offer_undo(actor, &mut prompt);
            prompt.add(Unshown, "escape", "Clear the news", Gesture::Cancel);
            prompt
                .add(Tool, "m", "Mend", Gesture::Menu(MenuKey::Open))
                .just_for(self.who_may_mend());
        }
        if self.timers.has_sand() && !typing && matches!(self.input.mode, Mode::Play) {
            let laid_down = self.timers.why_resting().is_some() && self.is_idle();
            let (prominence, label) = match self.timers.is_resting() {
                true if actor.seat().is_some() => (Plain, "Let the sand run"),
                true => (Tool, "Run"),
                false => (Tool, "Pause"),
            };
            let turn = self.timers.turn().filter(|_| laid_down);
            let active = turn.map_or(Who::NOBODY, |turn| Who::seat(turn.seat));
            prompt
                .add(prominence, "g", label, Gesture::Pause)
                .also_for(active);
        }
        prompt
    }

    fn offer_undo(&self, actor: Actor, prompt: &mut Prompt<Gesture<R>>) {
        let (mut who, last) = (self.who_may_undo(), self.history.done().last());
        if who.admits(Actor::Referee) {
            who = who | self.whose_turns_were_passed();
        }
        if self.undo_needs_draft() {
            for (prominence, key) in [(Tool, "z"), (Unshown, "ctrl+z")] {
                let take_back = Gesture::Draft(DraftKey::TakeBack);
                prompt
                    .add(prominence, key, "Reopen", take_back)
                    .just_for(who);
            }
        } else {
            let step = last.filter(|_| actor != Actor::Host);
            let detail = step.map(|step| match self.has_faded(step) {
                true => "the last call.".to_owned(),
                false => self.name_step(step),
            });
            let prominence = if last.is_some() { Tool } else { Unshown };
            prompt
                .add(prominence, "z", "Undo", Gesture::Undo)
                .just_for(who)
                .detail = detail;
            prompt
                .add(Unshown, "ctrl+z", "Undo", Gesture::Undo)
                .just_for(who.without(Who::EVERY_SEAT));
        }
        let dropped = self.dropped.as_ref().map_or(Who::NOBODY, |_| Who::HOST);
        let who = self.who_may_redo() | dropped;
        if who != Who::NOBODY {
            prompt.add(Tool, "y", "Redo", Gesture::Redo).just_for(who);
            prompt
                .add(Unshown, "ctrl+y", "Redo", Gesture::Redo)
                .just_for(who);
        }
    }

    /// A player can take back a step that passed their turn, whoever made it.
    fn whose_turns_were_passed(&self) -> Who {
        let step = self.history.done().last();
        let step = step.filter(|it| it.act == RevisionKind::Play);
        let entries = step.and_then(|step| {
            let undo = step.reverse.entries.as_ref()?;
            self.played.entries().get(undo.at..undo.at + undo.remove)
        });
        let seats = R::Desk::turns_passed(entries.unwrap_or_default()).into_iter();
        seats.fold(Who::NOBODY, |who, seat| who | Who::seat(seat))
    }

    /// Under the veil a Sign is announced once, and its undo must not go on announcing it.
    fn has_faded(&self, step: &UndoStep) -> bool {
        let splice = step.reverse.entries.as_ref();
        let splice = splice.filter(|_| self.is_veiled() && self.fresh.is_empty());
        splice.is_some_and(|splice| {
            let mut events = self
                .played
                .events()
                .iter()
                .skip(splice.at)
                .take(splice.remove);
            events.any(|events| R::is_landmark(events))
        })
    }

    fn play_prompt(&self, status: Status, actor: Actor) -> Prompt<Gesture<R>> {
        let mut prompt = self
            .input
            .desk
            .prompt(&self.table_for(actor))
            .map(Gesture::Desk);
        if !self.input.desk.is_idle() {
            self.offer_shouted_call(actor, &mut prompt);
            return prompt;
        }
        if !self.misfits.is_empty() {
            if status != Status::Finished {
                prompt = Prompt::new("The game must be mended before it can go on.");
            }
            let number = self.played.entries().len() + 1;
            prompt.lead_with(format!("This version's rules refuse entry {number}."));
            prompt
                .offer("ctrl+enter", "Mend it", Gesture::Draft(DraftKey::Mend))
                .just_for(self.who_may_correct());
        }
        if status == Status::Finished && self.needs_mending() {
            for choice in &mut prompt.view.choices {
                choice.just_for(Who::HOST);
            }
        }
        if status == Status::Finished {
            if actor == Actor::Referee {
                prompt.lead_with("Only the host can change the result.");
            }
            // In a round or a stage, the host seats the next game.
            let record = self.history.game();
            let results = record.outcome.iter().flat_map(|outcome| &outcome.sides);
            let gone = results.enumerate().filter(|(_, it)| it.left_early);
            let seats = gone.fold(Who::EVERY_SEAT, |who, (it, _)| who.without(Who::seat(it)));
            let who = match crate::plan::Fixture::of(&record.filing) {
                Some(_) => Who::HOST,
                None => Who::REFEREE | seats,
            };
            prompt
                .add(First, "r", "Rematch", Gesture::Rematch)
                .just_for(who);
            prompt.add(
                Plain,
                "left",
                "Step through",
                Gesture::Browse(BrowseKey::Open),
            );
            prompt
                .add(Plain, "s", "Save the score sheet", Gesture::SaveSheet)
                .just_for(Who::HOST);
            prompt
                .add(Plain, "enter", "Done", Gesture::Leave)
                .just_for(Who::HOST);
        } else if let Some(why) = self.timers.why_resting() {
            prompt.lead_with(format!("{why}{}", actor.if_keyed(" G lets it run.")));
        }
        prompt.lead_with(self.lost.clone().unwrap_or_default());
        prompt
    }

    /// The sentences of some entries. An entry that only keeps the notation in order has none.
    pub(super) fn describe(&self, played: &Played<R>, entries: Range<usize>) -> Vec<String> {
        let several = entries.len() > 1;
        let told = entries.filter(|&index| !(several && R::is_filler(&played.entries()[index])));
        told.map(|index| R::describe(played, index, self.is_veiled()))
            .collect()
    }

    /// The game as it stands, for those who have no part in any mending.
    fn present_view(&self, actor: Actor, now: Moment) -> TableView {
        let board = R::Desk::default().board(&self.table_in(&Mode::Play, actor));
        TableView {
            glass: self.timers.view(&self.played.game().names(), self.now, now),
            to_veil: self.is_veiled(),
            ..TableView::of(self.prompt(actor).view, board)
        }
    }

    pub(super) fn table_view(&self, actor: Actor, now: Moment) -> TableView {
        let game = Some(self.history.id().clone());
        if self.prompt_from_outside(actor).is_some() {
            return TableView {
                game,
                ..self.present_view(actor, now)
            };
        }
        let table = self.table_for(actor);
        let browse = match &self.input.mode {
            Mode::Browse(browse) => Some(self.browse_view(browse)),
            _ => None,
        };
        let told = if browse.is_some() {
            0..0
        } else {
            table.fresh.clone()
        };
        TableView {
            game,
            news: self.describe(table.played, told),
            glass: self.timers.view(&self.played.game().names(), self.now, now),
            countdown: self.timers.countdown_view(self.now, now),
            draft: table.drafting,
            to_veil: table.veiled,
            browse,
            ..TableView::of(self.prompt(actor).view, self.input.desk.board(&table))
        }
    }
}

fn seat_of(actor: Option<Actor>) -> Who {
    actor.and_then(Actor::seat).map_or(Who::NOBODY, Who::seat)
}
