//! The window's own keys, and passing the others on to whatever is on the table.

use super::{Host, MUTED};
use crate::error::{Result, refused};
use crate::prompt::Prompt;
use crate::sitting::Next;
use crate::view::KeyGroup;
use crate::{Errand, Moment, Notice, Prominence, View};

/// The keys that mean the same whatever is on the table.
pub(super) enum WindowKey {
    Lock,
    Mute,
    Display,
    Keys,
}

impl Host {
    pub(super) fn window_keys(&self) -> Prompt<WindowKey> {
        let mut keys = Prompt::new("");
        let mut tool = |key, label, gesture| _ = keys.add(Prominence::Tool, key, label, gesture);
        let View { locked, muted, .. } = self.shown;
        tool("ctrl+d", "Display", WindowKey::Display);
        tool(
            "ctrl+m",
            if muted { "Unmute" } else { "Mute" },
            WindowKey::Mute,
        );
        tool(
            "ctrl+l",
            if locked { "Unlock" } else { "Lock" },
            WindowKey::Lock,
        );
        tool("?", "Keys", WindowKey::Keys);
        keys
    }

    pub(super) fn choose(&mut self, key: &str, answer: Option<&str>, at: Moment) -> Result<()> {
        let showing_keys = std::mem::take(&mut self.showing_keys);
        match self.window_keys().gesture_for(key) {
            Some(WindowKey::Lock) => self.shown.locked ^= true,
            Some(WindowKey::Display) => self.shown.errand = Some(Errand::ToggleDisplay),
            Some(WindowKey::Keys) => self.showing_keys = !showing_keys,
            Some(WindowKey::Mute) => {
                self.shown.muted ^= true;
                self.real_ledger()?.save_setting(MUTED, &self.shown.muted)?;
            }
            None if showing_keys && key == "escape" => {}
            None => {
                let next = self.with_sitting(at, |sitting, cx| sitting.choose(key, answer, cx))?;
                self.go_on(next.unwrap_or(Next::Stay), at)?;
            }
        }
        Ok(())
    }

    fn go_on(&mut self, next: Next, at: Moment) -> Result<()> {
        match next {
            Next::Stay => {}
            Next::Say(text) => self.shown.notice = Some(Notice::Plain(text)),
            Next::Refuse(cause) => return Err(refused(cause)),
            Next::Errand(errand) => self.shown.errand = Some(errand),
            Next::Become(sitting) => self.seat(at, |_| Ok(sitting))?,
            Next::Rematch(plan) => self.start(plan, at)?,
            Next::Leave => self.clear_table(at)?,
            Next::NoSuchKey => {
                return Err(refused(
                    "That key does nothing now. The ones that do are below.",
                ));
            }
        }
        Ok(())
    }
}

pub(super) fn window_key_group() -> KeyGroup {
    KeyGroup::new(
        "The window",
        &[
            ("ctrl+d", "Open or close the Display"),
            ("ctrl+m", "Mute"),
            ("ctrl+l", "Lock the keyboard"),
            ("?", "These keys"),
        ],
    )
}
