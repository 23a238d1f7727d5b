//! The one ordered queue in front of the host, and the task that wakes it for the glass.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use astral_host::{HEARTBEAT, Handled, Host, Input, Moment, Notice};
use boot_time::Instant;
use tauri::{AppHandle, Manager, State};
use tokio::sync::watch;

use crate::awake::Awake;
use crate::watchers::Watchers;

enum Message {
    Input(Input),
    /// Wakes the host, for the glass and for other processes' writes.
    Beat,
    UseLedger(PathBuf),
    /// Answered once the host has let go of the file.
    ReleaseLedger(Sender<()>),
}

#[derive(Clone)]
pub struct Queue {
    /// Monotonic, and unlike std's it counts a suspend, which then shows as a gap between beats.
    started: Instant,
    messages: Sender<(Moment, Message)>,
}

impl Queue {
    pub fn start(app: AppHandle, ledger: PathBuf) -> Self {
        let (messages, inbox) = channel();
        let (alarm, alarms) = watch::channel(None);
        let started = Instant::now();
        let queue = Self { started, messages };
        queue.use_ledger(ledger);
        tauri::async_runtime::spawn(queue.clone().keep_time(alarms));
        let clock = queue.clone();
        std::thread::spawn(move || clock.serve(&app, &inbox, &alarm));
        queue
    }

    pub fn tell(&self, input: Input) {
        self.send(Message::Input(input));
    }

    pub fn use_ledger(&self, path: PathBuf) {
        self.send(Message::UseLedger(path));
    }

    /// Writes down the sand and closes the host's connection, until the next `use_ledger`.
    pub fn release_ledger(&self) {
        let (done, released) = channel();
        self.send(Message::ReleaseLedger(done));
        let _ = released.recv();
    }

    fn now(&self) -> Moment {
        Moment(self.started.elapsed())
    }

    /// Stamps on arrival, so that the glass stops when the key was pressed, however slow the disk.
    fn send(&self, message: Message) {
        // The host only goes away when the app is closing.
        let _ = self.messages.send((self.now(), message));
    }

    async fn keep_time(self, mut alarms: watch::Receiver<Option<Moment>>) {
        let mut beat = self.now();
        loop {
            let alarm = alarms.borrow_and_update().filter(|alarm| *alarm > beat);
            let next = Moment(beat.0 + HEARTBEAT);
            let wait: Duration = alarm
                .map_or(next, |alarm| alarm.min(next))
                .since(self.now());
            match tokio::time::timeout(wait, alarms.changed()).await {
                Ok(Ok(())) => continue,
                Ok(Err(_)) => return,
                Err(_) => beat = self.now(),
            }
            self.send(Message::Beat);
        }
    }

    fn serve(
        &self,
        app: &AppHandle,
        inbox: &Receiver<(Moment, Message)>,
        alarm: &watch::Sender<Option<Moment>>,
    ) {
        let (mut host, mut awake) = (Host::new(rand::random()), Awake::start());
        let mut waiting = VecDeque::new();
        while let Some((at, message)) = waiting.pop_front().or_else(|| inbox.recv().ok()) {
            let handled = match message {
                Message::Input(input) => host.handle(input, at),
                Message::Beat => host.beat(at),
                Message::UseLedger(path) => host.use_ledger(&path, at),
                Message::ReleaseLedger(done) => {
                    let handled = host.release_ledger(at);
                    let _ = done.send(());
                    handled
                }
            };
            if handled == Handled::WriteFailed {
                // Keys typed ahead were meant for a state that never came.
                waiting.extend(inbox.try_iter());
                waiting.retain(|(_, message)| !matches!(message, Message::Input(_)));
            }
            if handled != Handled::Unchanged {
                let view = host.view(self.now());
                if let (Handled::WriteFailed, Some(Notice::Fault(cause))) = (handled, &view.notice)
                {
                    log::error!("{cause}");
                }
                app.state::<Watchers>().show(&view);
                alarm.send_replace(host.alarm());
                awake.set(host.is_playing());
            }
        }
    }
}

/// Sync, so that it runs on the main thread and inputs keep their order.
#[tauri::command]
pub fn tell(queue: State<'_, Queue>, inputs: Vec<Input>) {
    for input in inputs {
        queue.tell(input);
    }
}
