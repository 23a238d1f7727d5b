//! Keeps the screen on, and the laptop awake, while a game is being played.

use std::sync::mpsc::{Sender, channel};

pub struct Awake {
    wanted: bool,
    wishes: Sender<bool>,
}

impl Awake {
    /// The desktop's services can be slow to answer, so they are asked on a thread of their own.
    pub fn start() -> Self {
        let (wishes, wished) = channel::<bool>();
        std::thread::spawn(move || {
            let mut _promise = None;
            for wanted in wished {
                // Linux without systemd cannot hold off sleep, but can still keep the screen on.
                _promise = wanted.then(|| promise(true).or_else(|| promise(false)));
            }
        });
        let wanted = false;
        Self { wanted, wishes }
    }

    pub fn set(&mut self, wanted: bool) {
        if std::mem::replace(&mut self.wanted, wanted) != wanted {
            let _ = self.wishes.send(wanted);
        }
    }
}

/// `None` where there is no screensaver service, and so nothing to hold off.
fn promise(against_sleep: bool) -> Option<keepawake::KeepAwake> {
    keepawake::Builder::default()
        .display(true)
        .idle(against_sleep)
        .reason("A game is being played")
        .app_name("Astral Referee")
        .app_reverse_domain("games.astral.referee")
        .create()
        .ok()
}
