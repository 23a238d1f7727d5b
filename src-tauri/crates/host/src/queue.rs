//! The one ordered queue in front of the Hall. The windows and the phones are adapters on it.

use std::collections::{BTreeMap, VecDeque};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};

use crate::hall::{ClientId, HEARTBEAT, Hall, Handled, NightAct, Role, TapResult};
use crate::{Input, Moment, Tap, View};

type ViewSink = Box<dyn FnMut(View) + Send>;

enum Message {
    Join(ClientId, Role, ViewSink),
    Leave(ClientId),
    Heard(ClientId),
    Input(ClientId, Input),
    Tap(ClientId, Tap, Box<dyn FnOnce(TapResult) + Send>),
    Act(
        ClientId,
        NightAct,
        Box<dyn FnOnce(Result<(), String>) + Send>,
    ),
    Appoint(ClientId, bool),
    ShowDoor(Option<String>),
    Ask(Box<dyn FnOnce(&Hall) + Send>),
    UseLedger(PathBuf),
    UseDemoLedger(PathBuf),
    /// Answered once the Hall has let go of the file.
    ReleaseLedger(Sender<()>),
}

/// The way in. Each message is stamped as it arrives, so a glass stops when the key was pressed,
/// however slow the disk.
#[derive(Clone)]
pub struct Queue {
    clock: Arc<dyn Fn() -> Moment + Send + Sync>,
    messages: Sender<(Moment, Message)>,
}

/// Hands the messages to the Hall, one at a time, and sends the views back.
pub struct Dispatcher {
    hall: Hall,
    clock: Arc<dyn Fn() -> Moment + Send + Sync>,
    inbox: Receiver<(Moment, Message)>,
    waiting: VecDeque<(Moment, Message)>,
    sinks: BTreeMap<ClientId, ViewSink>,
    last_beat: Moment,
}

impl Queue {
    /// `clock` must be monotonic and count a suspend, which then shows as a gap between beats.
    pub fn new(clock: impl Fn() -> Moment + Send + Sync + 'static) -> (Self, Dispatcher) {
        let (clock, (messages, inbox)) = (Arc::new(clock), channel());
        let dispatcher = Dispatcher {
            hall: Hall::new(rand::random()),
            last_beat: clock(),
            clock: clock.clone(),
            inbox,
            waiting: VecDeque::new(),
            sinks: BTreeMap::new(),
        };
        (Self { clock, messages }, dispatcher)
    }

    /// `sink` gets each of the client's views on the Hall's thread, so it must not wait.
    pub fn join(&self, id: ClientId, role: Role, sink: impl FnMut(View) + Send + 'static) {
        self.send(Message::Join(id, role, Box::new(sink)));
    }

    pub fn leave(&self, id: ClientId) {
        self.send(Message::Leave(id));
    }

    /// Notes that a phone is still there.
    pub fn heard(&self, id: ClientId) {
        self.send(Message::Heard(id));
    }

    pub fn tell(&self, id: ClientId, input: Input) {
        self.send(Message::Input(id, input));
    }

    /// The client's sink has its new view before `reply` is called.
    pub fn tap(&self, id: ClientId, tap: Tap, reply: impl FnOnce(TapResult) + Send + 'static) {
        self.send(Message::Tap(id, tap, Box::new(reply)));
    }

    /// As for a tap, the client's sink has its new view before `reply` is called.
    pub fn act(
        &self,
        id: ClientId,
        act: NightAct,
        reply: impl FnOnce(Result<(), String>) + Send + 'static,
    ) {
        self.send(Message::Act(id, act, Box::new(reply)));
    }

    /// Makes a phone a helper, or an ordinary phone again.
    pub fn appoint(&self, id: ClientId, helper: bool) {
        self.send(Message::Appoint(id, helper));
    }

    /// Puts the door's code on the Display, or takes it off.
    pub fn show_door(&self, picture: Option<String>) {
        self.send(Message::ShowDoor(picture));
    }

    /// The Hall first takes in what has been written to the ledger.
    pub fn ask(&self, question: impl FnOnce(&Hall) + Send + 'static) {
        self.send(Message::Ask(Box::new(question)));
    }

    pub fn use_ledger(&self, path: PathBuf) {
        self.send(Message::UseLedger(path));
    }

    /// As `use_ledger`, and the host's view says that nothing played now will be kept.
    pub fn use_demo_ledger(&self, path: PathBuf) {
        self.send(Message::UseDemoLedger(path));
    }

    /// Waits until the sand is written down and the Hall's connection is closed.
    pub fn release_ledger(&self) {
        let (done, released) = channel();
        self.send(Message::ReleaseLedger(done));
        let _ = released.recv();
    }

    fn send(&self, message: Message) {
        // The dispatcher only goes away when the app is closing.
        let _ = self.messages.send(((self.clock)(), message));
    }
}

impl Dispatcher {
    /// Serves until every [`Queue`] is gone, and shows the Hall to `watch` at every beat.
    pub fn run(mut self, mut watch: impl FnMut(&Hall)) {
        loop {
            let alarm = self.hall.alarm().filter(|alarm| *alarm > self.last_beat);
            let heartbeat = self.last_beat.after(HEARTBEAT);
            let due = alarm.map_or(heartbeat, |alarm| alarm.min(heartbeat));
            match self.inbox.recv_timeout(due.since((self.clock)())) {
                Ok(message) => self.waiting.push_back(message),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            let now = (self.clock)();
            self.dispatch_all();
            if now >= due {
                self.beat(now);
                watch(&self.hall);
            }
        }
    }

    /// Dispatches all that is waiting, and beats once. For a clock that is moved by hand.
    pub fn drain(&mut self) {
        self.dispatch_all();
        self.beat((self.clock)());
    }

    fn beat(&mut self, at: Moment) {
        self.last_beat = at;
        self.hall.beat(at);
        self.deliver();
    }

    fn dispatch_all(&mut self) {
        self.waiting.extend(self.inbox.try_iter());
        while let Some((at, message)) = self.waiting.pop_front() {
            self.dispatch(message, at);
            self.deliver();
        }
    }

    fn dispatch(&mut self, message: Message, at: Moment) {
        match message {
            Message::Join(id, role, sink) => {
                self.sinks.insert(id, sink);
                self.hall.join(id, role, at);
            }
            Message::Leave(id) => {
                self.sinks.remove(&id);
                self.hall.leave(id, at);
            }
            Message::Heard(id) => self.hall.heard(id, at),
            Message::Input(id, input) => {
                if self.hall.handle(id, input, at) == Handled::WriteFailed {
                    self.drop_table_inputs(id);
                }
            }
            Message::Tap(id, tap, reply) => {
                let taken = self.hall.tap(id, &tap, at);
                self.deliver();
                reply(taken);
                if taken == TapResult::Failed {
                    self.drop_table_inputs(id);
                }
            }
            Message::Act(id, act, reply) => {
                let done = self.hall.act(id, act, at);
                self.deliver();
                reply(done);
            }
            Message::Appoint(id, helper) => self.hall.appoint(id, helper, at),
            Message::ShowDoor(picture) => self.hall.show_door(picture),
            Message::Ask(question) => {
                self.hall.catch_up(at);
                self.deliver();
                question(&self.hall);
            }
            Message::UseLedger(path) => self.hall.use_ledger(&path, at),
            Message::UseDemoLedger(path) => self.hall.use_demo_ledger(&path, at),
            Message::ReleaseLedger(done) => {
                self.hall.release_ledger(at);
                let _ = done.send(());
            }
        }
    }

    /// What waits for this client's table was meant for a state that never came.
    fn drop_table_inputs(&mut self, failed: ClientId) {
        self.waiting.extend(self.inbox.try_iter());
        let table = self.hall.table_of(failed);
        let is_beside = |id| id == failed || table.is_some() && self.hall.table_of(id) == table;
        for (at, message) in std::mem::take(&mut self.waiting) {
            match message {
                Message::Input(id, Input::Key { .. } | Input::Tap(_)) if is_beside(id) => {}
                Message::Tap(id, _, reply) if is_beside(id) => reply(TapResult::Failed),
                message => self.waiting.push_back((at, message)),
            }
        }
    }

    fn deliver(&mut self) {
        for id in self.hall.take_changed_clients() {
            if let Some(sink) = self.sinks.get_mut(&id) {
                sink(self.hall.view(id, (self.clock)()));
            }
        }
    }
}
