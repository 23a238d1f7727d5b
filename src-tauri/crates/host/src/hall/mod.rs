//! The room: one ledger connection, the live tables, and the clients that look at them.

mod changes;
mod choosing;
mod client;
mod following;
mod live;
mod night_acts;
mod night_news;
mod presence;
mod resume;
mod seating;
mod speaking;
mod upkeep;
mod views;
mod window;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use astral_club::{Attention, Bell, Night};
use astral_game::{GameError, Result, refused};
use astral_ledger::{Ledger, LedgerError};
use chrono::{DateTime, NaiveDate, Utc};
use rand::SeedableRng;
use rand::rngs::StdRng;

pub use choosing::TapResult;
use client::Client;
pub use client::{ClientId, Role};
use live::{Dirty, LiveTable, SIDE_TABLE};
pub use night_acts::NightAct;
pub use night_news::NightNews;

use crate::Moment;
use crate::activity::{Activity, Context};
use crate::view::{Notice, TablePhase};
use crate::who::Actor;

/// How often [`Hall::beat`] should be called.
pub const HEARTBEAT: Duration = Duration::from_millis(500);

/// Beats this far apart mean that the machine was asleep in between.
const SUSPEND_GAP: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handled {
    /// Taken, or refused with a notice.
    Done,
    /// Nothing was recorded, and inputs that are already waiting for that table should be dropped.
    WriteFailed,
}

pub struct Hall {
    ledger: Option<Ledger>,
    ledger_trouble: Option<String>,
    ledger_warning: Option<String>,
    ledger_version: u32,
    data_version: Option<i64>,
    demo: bool,
    speaking: speaking::Speaking,
    /// By number.
    tables: BTreeMap<u32, LiveTable>,
    tables_set: u64,
    /// The game or the first rolls that a restart would send the host's keys to.
    saved_place: Option<String>,
    /// Tonight as the ledger has it, and the edition that it was read from.
    night: Option<Arc<Night>>,
    edition: Option<i64>,
    /// What waits for the host in that night.
    attention: Attention,
    /// The round clock's, as the clients last heard it.
    bell: Option<Bell>,
    /// The door's code, while the host has it on the Display.
    door: Option<String>,
    tonight: NaiveDate,
    /// Tonight, if only play has kept it from ending.
    late_night: Option<NaiveDate>,
    /// Whether anything was recorded at a table since the last beat.
    has_played: bool,
    /// The time of day at the first [`Moment`], where that is not the system's.
    began: Option<DateTime<Utc>>,
    clients: BTreeMap<ClientId, Client>,
    /// The tables' lines and the ledger's version, as the clients last heard them.
    last_sent: (Vec<crate::TableLine>, u32),
    rng: StdRng,
    now: Option<Moment>,
}

impl Hall {
    /// A Hall with the host's window in it. `seed` is for the rolls that the tables leave to the app.
    pub fn new(seed: u64) -> Self {
        Self {
            ledger: None,
            ledger_trouble: None,
            ledger_warning: None,
            ledger_version: 0,
            data_version: None,
            demo: false,
            speaking: speaking::Speaking::default(),
            tables: BTreeMap::new(),
            tables_set: 0,
            saved_place: None,
            night: None,
            edition: None,
            attention: Attention::default(),
            bell: None,
            door: None,
            tonight: astral_ledger::tonight(),
            late_night: None,
            has_played: false,
            began: None,
            clients: BTreeMap::from([(
                ClientId::WINDOW,
                Client::new(Role::Host, Moment::default()),
            )]),
            last_sent: (Vec::new(), 0),
            rng: StdRng::seed_from_u64(seed),
            now: None,
        }
    }

    /// Lets a client in, or gives one that is here another role.
    pub fn join(&mut self, id: ClientId, role: Role, at: Moment) {
        let client = self.clients.entry(id);
        let client = client.or_insert_with(|| Client::new(role.clone(), at));
        (client.role, client.heard, client.view_changed) = (role, at, true);
        client.placed_for = None;
        self.reconcile(at);
    }

    pub fn leave(&mut self, id: ClientId, at: Moment) {
        self.clients.remove(&id);
        self.reconcile(at);
    }

    /// Notes that a phone is still there.
    pub fn heard(&mut self, id: ClientId, at: Moment) {
        if let Some(client) = self.clients.get_mut(&id) {
            client.heard = at;
        }
    }

    /// Lets time pass, and notices what other connections have written.
    pub fn beat(&mut self, at: Moment) {
        self.turn_night(at);
        let passed = self
            .pass_time(at)
            .and(self.refresh(at))
            .and(self.release_stalled_locks(at));
        self.report(None, passed);
        self.reconcile(at);
    }

    /// The clients whose views have changed since this was last asked.
    pub fn take_changed_clients(&mut self) -> Vec<ClientId> {
        let clients = self.clients.iter_mut();
        let told =
            clients.filter_map(|(&id, it)| std::mem::take(&mut it.view_changed).then_some(id));
        told.collect()
    }

    /// When [`Hall::beat`] should next be called, if before the next heartbeat.
    pub fn alarm(&self) -> Option<Moment> {
        let tables = self.tables.values();
        tables.filter_map(|table| table.activity.alarm()).min()
    }

    /// Whether any game is under way, so that the screen should stay awake.
    pub fn is_playing(&self) -> bool {
        let mut tables = self.tables.values();
        tables.any(|table| table.summary.phase == TablePhase::Playing)
    }

    /// The number of the table that a client is at.
    pub fn table_of(&self, id: ClientId) -> Option<u32> {
        self.clients.get(&id)?.number()
    }

    /// How many entries have been replayed at a table since its game was put there.
    pub fn replayed(&self, number: u32) -> usize {
        let table = self.tables.get(&number);
        table.map_or(0, |table| table.activity.replayed())
    }

    /// Comes before every input and every beat.
    fn pass_time(&mut self, at: Moment) -> Result<()> {
        let kept = self.keep_on_disk();
        let last = self.now.unwrap_or(at);
        self.now = Some(last.max(at));
        let rested = match at.since(last) > SUSPEND_GAP {
            true => self.rest_all("The computer was asleep, so the glass is at rest.", last),
            false => Ok(()),
        };
        for table in self.tables.values_mut() {
            if table.activity.pass_time(at) {
                table.mark_dirty(Dirty::Time);
            }
        }
        kept.and(rested).and(self.follow(at))
    }

    fn refresh(&mut self, at: Moment) -> Result<()> {
        let Some(Ok(writes)) = self.ledger.as_ref().map(Ledger::data_version) else {
            return Ok(());
        };
        if self.data_version.replace(writes) == Some(writes) {
            return Ok(());
        }
        self.clear_faults(None);
        self.ledger_version += 1;
        self.at_every_table(at, |activity, cx| activity.refresh(cx))
    }

    fn rest_all(&mut self, why: &'static str, at: Moment) -> Result<()> {
        self.at_every_table(at, |activity, cx| activity.rest(why, cx))
    }

    /// One table's failure does not keep the work from the others.
    fn at_every_table(
        &mut self,
        at: Moment,
        work: impl Fn(&mut dyn Activity, &mut Context<'_>) -> Result<()>,
    ) -> Result<()> {
        let numbers: Vec<u32> = self.tables.keys().copied().collect();
        let done = numbers.into_iter();
        let done: Vec<_> = done
            .map(|number| self.at_table(number, Actor::Host, at, &work))
            .collect();
        done.into_iter().collect()
    }

    fn at_table<T>(
        &mut self,
        number: u32,
        actor: Actor,
        at: Moment,
        work: impl FnOnce(&mut dyn Activity, &mut Context<'_>) -> Result<T>,
    ) -> Result<T> {
        let table = self.tables.get_mut(&number).ok_or_else(no_game)?;
        table.mark_dirty(Dirty::Input);
        let ledger = table.scratch.as_ref().or(self.ledger.as_ref());
        let ledger = ledger.ok_or_else(no_ledger)?;
        let commits = ledger.commits();
        let mut cx = Context {
            ledger,
            at,
            tonight: self.tonight,
            rng: &mut self.rng,
            actor,
            table: table.record.as_ref(),
        };
        let done = work(table.activity.as_mut(), &mut cx);
        let recorded = ledger.commits() > commits && table.scratch.is_none();
        if let Some(cause) = table.activity.take_unheard() {
            table.announce(cause, at);
        }
        if recorded && done.is_ok() {
            self.has_played |= number != SIDE_TABLE;
            self.clear_faults(Some(number));
        }
        done
    }

    /// Recording has resumed, so the host and this table need no longer hear that it had stopped.
    fn clear_faults(&mut self, number: Option<u32>) {
        for client in self.clients.values_mut() {
            let is_over =
                client.role == Role::Host || number.is_some() && client.number() == number;
            let is_fault = |notice: &mut Notice| is_over && matches!(notice, Notice::Fault(_));
            client.view_changed |= client.notice.take_if(is_fault).is_some();
        }
    }

    /// Tells the sender how it went. The host hears of every failed write, and of all that has no sender.
    fn report(&mut self, sender: Option<ClientId>, result: Result<()>) -> Handled {
        // What is about to be confirmed goes into the spare copy first.
        if sender.is_some() && result.is_ok() {
            // The entry is in the log, so a failure here is for the next beat to report.
            let _ = self.keep_on_disk();
        }
        let (notice, handled) = match result {
            Ok(()) => return Handled::Done,
            Err(GameError::Ledger(closed @ LedgerError::SeasonClosed(_))) => {
                (Notice::Refusal(closed.to_string()), Handled::Done)
            }
            Err(GameError::Ledger(fault)) => {
                let text = format!("Not recorded, and nor is anything entered after it. {fault}");
                (Notice::Fault(text), Handled::WriteFailed)
            }
            Err(refusal) => (Notice::Refusal(refusal.to_string()), Handled::Done),
        };
        let number = sender.and_then(|id| self.table_of(id));
        for (&id, client) in &mut self.clients {
            let for_host = sender.is_none() || handled == Handled::WriteFailed;
            match (&notice, number) {
                _ if Some(id) == sender => client.tell(notice.clone()),
                _ if !for_host || client.role != Role::Host => {}
                (Notice::Fault(text), Some(number)) => {
                    client.tell(Notice::Fault(format!("Table {number}: {text}")));
                }
                _ => client.tell(notice.clone()),
            }
        }
        handled
    }

    fn tell(&mut self, id: ClientId, notice: Notice) {
        if let Some(client) = self.clients.get_mut(&id) {
            client.tell(notice);
        }
    }

    pub fn real_ledger(&self) -> Result<&Ledger> {
        self.ledger.as_ref().ok_or_else(no_ledger)
    }
}

fn no_ledger() -> GameError {
    refused("No ledger is open.")
}

fn no_game() -> GameError {
    refused("No game is at the table.")
}
