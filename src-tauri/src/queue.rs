//! The windows' way to the Hall: inputs by command, and views on a channel for each window.

use std::path::PathBuf;
use std::time::SystemTime;

use astral_files::SiteKeeper;
use astral_host::{ClientId, Hall, Input, Moment, Notice, Role, View};
use boot_time::Instant;
use json_patch::Patch;
use serde_json::Value;
use tauri::ipc::Channel;
use tauri::{State, WebviewWindow, WindowEvent};

use crate::awake::{Awake, Need};
use crate::display;

#[derive(Clone)]
pub struct WindowQueue {
    hall: astral_host::Queue,
    pub awake: Awake,
}

impl WindowQueue {
    pub fn start(ledger: PathBuf, mut site: SiteKeeper) -> Self {
        // Unlike std's clock, this one counts a suspend.
        let started = Instant::now();
        let (queue, dispatcher) = astral_host::Queue::new(move || Moment(started.elapsed()));
        queue.use_ledger(ledger);
        let awake = Awake::start();
        let for_hall = awake.clone();
        std::thread::spawn(move || {
            dispatcher.run(|hall| {
                for_hall.set(Need::Game, hall.is_playing());
                for_hall.set(Need::RoundClock, is_round_running(hall));
                let path = hall.real_ledger().ok().and_then(|it| it.path());
                if let Some((path, edition)) = path.zip(hall.edition()) {
                    site.follow(path, edition);
                }
            });
        });
        Self { hall: queue, awake }
    }

    pub fn hall(&self) -> &astral_host::Queue {
        &self.hall
    }

    /// An input of the host's.
    pub fn tell(&self, input: Input) {
        self.hall.tell(ClientId::WINDOW, input);
    }

    pub fn use_ledger(&self, path: PathBuf) {
        self.hall.use_ledger(path);
    }

    pub fn release_ledger(&self) {
        self.hall.release_ledger();
    }
}

fn is_round_running(hall: &Hall) -> bool {
    let (tonight, now) = (hall.tonight(), SystemTime::now().into());
    hall.real_ledger()
        .is_ok_and(|ledger| astral_club::is_round_running(ledger, tonight, now).unwrap_or(false))
}

/// Sync, so that it runs on the main thread and inputs keep their order.
#[tauri::command]
pub fn tell(queue: State<'_, WindowQueue>, inputs: Vec<Input>) {
    for input in inputs {
        queue.tell(input);
    }
}

/// Unlike an event, a channel cannot be listened to by another window.
#[tauri::command]
pub fn watch(window: WebviewWindow, queue: State<'_, WindowQueue>, changes: Channel<Patch>) {
    let mut show = showing_on(changes);
    let hall = queue.hall().clone();
    if window.label() == display::LABEL {
        let role = Role::Watcher { table: None };
        hall.join(ClientId::DISPLAY, role, show);
        let awake = queue.awake.clone();
        awake.set(Need::Display, true);
        window.on_window_event(move |event| {
            if matches!(event, WindowEvent::Destroyed) {
                hall.leave(ClientId::DISPLAY);
                awake.set(Need::Display, false);
            }
        });
        return;
    }
    let mut logged = None;
    hall.join(ClientId::WINDOW, Role::Host, move |view| {
        if let Some(Notice::Fault(cause)) = view.notice.as_ref().filter(|_| view.notice != logged) {
            log::error!("{cause}");
        }
        logged.clone_from(&view.notice);
        show(view);
    });
}

/// Sends each view as a JSON patch against the last. A whole one is often past the 8 KB that Tauri
/// delivers in one trip, and the page need not look again at the parts that it kept.
fn showing_on(changes: Channel<Patch>) -> impl FnMut(View) + Send + 'static {
    let mut shown = Value::Null;
    move |view| match serde_json::to_value(view) {
        Ok(view) => {
            // Fails only when the window has gone.
            let _ = changes.send(json_patch::diff(&shown, &view));
            shown = view;
        }
        Err(cause) => log::error!("A view could not be sent: {cause}"),
    }
}
