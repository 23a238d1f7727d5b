//! What only the host's window can do: its inputs, and the keys that are the same at every table.

use astral_game::{Result, refused};

use super::speaking::SOUND;
use super::{ClientId, Hall, Handled, Role, no_game};
use crate::lobby::last_plan;
use crate::prompt::{ChoiceRole, Prompt};
use crate::view::{KeyGroup, Notice, UiEffect};
use crate::who::Actor;
use crate::{Input, Moment, Prominence, games};

/// What a presenter's clicker sends.
const CLICKER: &str = "pagedown";

pub(super) enum WindowKey {
    Lock,
    Mute,
    Display,
    Keys,
}

impl Hall {
    /// Any client may look. The other inputs are the host's alone.
    pub fn handle(&mut self, id: ClientId, input: Input, at: Moment) -> Handled {
        let edition = self.edition;
        let passed = self.pass_time(at);
        // The night may have taken its table away.
        if edition != self.edition {
            self.reconcile(at);
        }
        let Some(client) = self.clients.get_mut(&id) else {
            return Handled::Done;
        };
        client.view_changed = true;
        let taken = match input {
            _ if passed.is_err() => passed,
            Input::Look => self.refresh(at),
            _ if client.role != Role::Host => Err(refused("Only the host can do that.")),
            Input::Visibility { visibility } => {
                client.visibility = visibility;
                Ok(())
            }
            Input::Tap(tap) if tap.key == SOUND => self.choose_sound(id, tap.answer.as_deref()),
            Input::Tap(tap) if client.is_stale(&tap.key, tap.seen) => {
                client.refuse_stale(tap.seen);
                Ok(())
            }
            input => {
                client.begin_input();
                self.take(id, input, at)
            }
        };
        let handled = self.report(Some(id), taken);
        self.reconcile(at);
        handled
    }

    fn take(&mut self, id: ClientId, input: Input, at: Moment) -> Result<()> {
        match input {
            Input::Look | Input::Visibility { .. } => Ok(()),
            Input::Refuse { text } => Err(refused(text)),
            Input::Key { key } => self.press(id, &key, at),
            Input::Tap(tap) => self.click(id, &tap.key, tap.answer.as_deref(), at),
            Input::Start { plan } => self.start(id, plan, at),
            Input::TurnTo { table } => self.go_to_table(id, table, at),
            Input::LastRound => {
                let text = self.call_last_round(at);
                self.tell(id, Notice::Plain(text));
                Ok(())
            }
            Input::Rematch => {
                let plan = last_plan(self.real_ledger()?, None)?;
                let plan = plan.ok_or_else(|| refused("There is no game to play again yet."))?;
                self.start(id, plan, at)
            }
            Input::ChangeSetup { plan } => {
                let number = self.table_of(id).ok_or_else(no_game)?;
                self.turn_to(id, number, at);
                self.at_table(number, Actor::Host, at, |it, cx| it.change_setup(&plan, cx))
            }
            Input::Open { game } => self.open(id, &game, at),
            Input::OpenSheet { path } => self.open_sheet(id, &path, at),
            Input::Sample => self.practise(id, games::SAMPLE, at),
            Input::CheckSign => {
                self.use_side_table(id, games::check_without_game(), None, at);
                Ok(())
            }
        }
    }

    fn press(&mut self, id: ClientId, key: &str, at: Moment) -> Result<()> {
        let locked = self.clients.get(&id).is_some_and(|it| it.locked);
        let table = key.strip_prefix("ctrl+").and_then(|it| it.parse().ok());
        match table {
            // A clicker's other buttons send stray keys, so it works under the lock.
            _ if key == CLICKER => self.press_clicker(id, at),
            _ if locked && key != "ctrl+l" => {
                Err(refused("The keyboard is locked. Ctrl+L unlocks it."))
            }
            Some(number) => self.go_to_table(id, number, at),
            None => self.click(id, key, None, at),
        }
    }

    /// The clicker ends a turn or turns the glass, and answers no other question.
    fn press_clicker(&mut self, id: ClientId, at: Moment) -> Result<()> {
        let table = self.table_of(id).and_then(|it| self.tables.get(&it));
        match table.is_some_and(|it| it.summary.in_turn && it.gesture_lock.is_none()) {
            true => self.click(id, "space", None, at),
            false => Err(refused("The clicker ends a turn. Answer the prompt first.")),
        }
    }

    fn click(&mut self, id: ClientId, key: &str, answer: Option<&str>, at: Moment) -> Result<()> {
        let gesture = self.window_keys(id).gesture_for(key);
        let client = self.clients.get_mut(&id).ok_or_else(no_game)?;
        let showing_keys = std::mem::take(&mut client.showing_keys);
        match (gesture, client.place) {
            (Some(WindowKey::Lock), _) => client.locked ^= true,
            (Some(WindowKey::Display), _) => client.effect = Some(UiEffect::ToggleDisplay),
            (Some(WindowKey::Keys), _) => client.showing_keys = !showing_keys,
            (Some(WindowKey::Mute), _) => self.toggle_mute()?,
            (None, _) if showing_keys && key == "escape" => {}
            (None, Some(place)) => self.choose(id, place, key, answer, None, at)?,
            (None, None) => {}
        }
        Ok(())
    }

    pub(super) fn window_keys(&self, id: ClientId) -> Prompt<WindowKey> {
        let locked = self.clients.get(&id).is_some_and(|it| it.locked);
        let muted = self.speaking.is_laptop_muted();
        let mute = if muted { "Unmute" } else { "Mute" };
        let lock = if locked { "Unlock" } else { "Lock" };
        let mut keys = Prompt::new("");
        for (key, label, role, gesture) in [
            ("ctrl+d", "Display", ChoiceRole::Display, WindowKey::Display),
            ("ctrl+m", mute, ChoiceRole::Mute, WindowKey::Mute),
            ("ctrl+l", lock, ChoiceRole::Lock, WindowKey::Lock),
            ("?", "Keys", ChoiceRole::Keys, WindowKey::Keys),
        ] {
            keys.add(Prominence::Tool, key, label, gesture)
                .with_role(role);
        }
        keys
    }
}

pub(super) fn window_key_group() -> KeyGroup {
    KeyGroup::new(
        "The window",
        &[
            ("ctrl+1–8", "Go to that table"),
            ("ctrl+d", "Open or close the Display"),
            ("ctrl+f", "Look up a rule"),
            ("ctrl+k", "Nothing but the clock"),
            ("ctrl+m", "Mute"),
            ("ctrl+l", "Lock the keyboard"),
            (CLICKER, "A clicker ends the turn"),
            ("?", "These keys"),
        ],
    )
}
