//! Who is in, who knocks, and who must leave. Every request shares this.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use astral_host::{Hall, Queue, Role};
use astral_ledger::Ledger;
use chrono::NaiveDate;
use tokio::sync::oneshot;
use tokio::time::Instant;

use crate::callers::Callers;
use crate::guests::{Guest, GuestList};
use crate::kept::Kept;
use crate::visit::Visit;
use crate::wire::Knock;
use crate::{Refusal, Venue};

const MOST_GUESTS: usize = 128;

/// So that one phone cannot fill the room.
const MOST_GUESTS_AN_ADDRESS: usize = 16;

pub struct Foyer {
    pub venue: Box<dyn Venue>,
    pub callers: Callers,
    register: Mutex<Register>,
    /// The phones take turns at the ledger, which leaves the table a core.
    ledger_turn: Arc<tokio::sync::Mutex<()>>,
}

pub struct Register {
    pub kept: Kept,
    pub run: u32,
    pub began: Instant,
    /// Goes up when an invitation is renewed.
    pub renewals: u32,
    /// Why the guest list could not be written down, while it cannot.
    pub unsaved: Option<String>,
    visits: BTreeMap<u64, Visit>,
    file: PathBuf,
    queue: Queue,
}

impl Foyer {
    pub fn new(queue: Queue, file: PathBuf, venue: Box<dyn Venue>) -> Self {
        let register = Register {
            kept: Kept::read(&file, venue.tonight()),
            run: 0,
            began: Instant::now(),
            renewals: 0,
            unsaved: None,
            visits: BTreeMap::new(),
            file,
            queue,
        };
        Self {
            venue,
            callers: Callers::default(),
            register: Mutex::new(register),
            ledger_turn: Arc::default(),
        }
    }

    pub fn register(&self) -> MutexGuard<'_, Register> {
        self.register.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub async fn ask_hall<T: Send + 'static>(
        &self,
        question: impl FnOnce(&Hall) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let (answer, answered) = oneshot::channel();
        let queue = self.register().queue.clone();
        queue.ask(move |hall| _ = answer.send(question(hall)));
        answered.await.map_err(Refusal::failed)
    }

    /// Runs `work` on a thread and a connection of its own. It is given tonight's date.
    pub async fn with_ledger<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Ledger, NaiveDate) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let turn = self.ledger_turn.clone().lock_owned().await;
        let (path, tonight) = (self.venue.ledger(), self.venue.tonight());
        let task = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            work(&Ledger::open(&path).map_err(Refusal::failed)?, tonight)
        });
        task.await.map_err(Refusal::failed)?
    }
}

impl Register {
    pub fn save(&mut self) {
        self.unsaved = self.kept.write(&self.file).err().map(|it| it.to_string());
    }

    /// Takes every phone out of the Hall. Each comes back with its next request.
    pub fn begin_run(&mut self) {
        self.visits.clear();
        (self.run, self.began) = (rand::random_range(1..=u32::MAX), Instant::now());
    }

    pub fn turn_to_night(&mut self, night: NaiveDate) {
        if self.kept.list.night != night {
            (self.kept.list, self.kept.on) = (GuestList::for_night(night), false);
            self.renewals += 1;
            self.visits.clear();
            self.save();
        }
    }

    pub fn clock(&self) -> u64 {
        self.began.elapsed().as_millis() as u64
    }

    /// A guest and its visit, which begins now if it had none.
    pub fn visit(&mut self, id: u64) -> Result<(&Guest, &mut Visit), Refusal> {
        let guest = self.kept.list.get(id).ok_or(Refusal::Stranger)?;
        let visit = self.visits.entry(id);
        let visit = visit.or_insert_with(|| Visit::begin(guest, &self.queue));
        Ok((guest, visit))
    }

    pub fn is_present(&self, guest: &Guest) -> bool {
        self.visits.get(&guest.id).is_some_and(Visit::is_present)
    }

    pub fn table_of(&self, guest: &Guest) -> Option<u32> {
        match guest.role {
            Role::Referee { table } => Some(table),
            Role::Watcher { table } => table,
            _ => (self.visits.get(&guest.id).and_then(Visit::table)).or(guest.invited_to),
        }
    }

    /// Adds a guest. In a full room, a phone that holds no place and has gone makes way.
    pub fn add(&mut self, join_id: String, address: IpAddr, own: bool) -> Result<u64, Refusal> {
        let guests = &self.kept.list.guests;
        let neighbours = guests.iter().filter(|it| it.address == address).count();
        let crowded = neighbours >= MOST_GUESTS_AN_ADDRESS && !own;
        if crowded || guests.len() >= MOST_GUESTS {
            let gone = guests.iter().find(|it| {
                let is_placeless = it.knocking || matches!(it.role, Role::Watcher { .. });
                is_placeless && !self.is_present(it) && (!crowded || it.address == address)
            });
            self.strike_off(gone.ok_or(Refusal::Full)?.id);
        }
        Ok(self.kept.list.add(join_id, address))
    }

    /// Gives a guest a place, or has it knock if another holds that.
    pub fn place(&mut self, id: u64, role: Role, invited_to: Option<u32>) -> Result<(), Refusal> {
        let knocking = self.kept.list.holder(&role, Some(id)).is_some();
        let guest = self.kept.list.get_mut(id).ok_or(Refusal::Stranger)?;
        let knocks_changed = knocking || guest.knocking;
        (guest.role, guest.invited_to, guest.knocking) = (role, invited_to, knocking);
        match self.visits.get(&id) {
            Some(visit) => visit.take_place(guest),
            None => _ = self.visit(id)?,
        }
        if knocks_changed {
            self.visits.values().for_each(Visit::wake);
        }
        self.save();
        Ok(())
    }

    /// The knocks that `guest` may answer: those at the table where it plays.
    pub fn knocks_for(&self, guest: &Guest) -> Vec<Knock> {
        let plays = !guest.knocking && !matches!(guest.role, Role::Watcher { .. });
        let table = self.table_of(guest).filter(|_| plays);
        let guests = self.kept.list.guests.iter();
        guests
            .filter(|it| it.knocking && table.is_some() && it.invited_to == table)
            .map(|it| Knock {
                guest: it.id,
                place: (&it.role).into(),
            })
            .collect()
    }

    /// Lets a phone that knocks take the place of the one that holds it, or sends it away.
    pub fn admit(&mut self, id: u64, yes: bool) -> Result<(), Refusal> {
        let guest = self.kept.list.get(id).filter(|it| it.knocking).cloned();
        let guest = guest.ok_or_else(already_answered)?;
        let leaver = match yes {
            true => self.kept.list.holder(&guest.role, Some(id)),
            false => Some(id),
        };
        leaver.into_iter().for_each(|id| self.strike_off(id));
        match yes {
            true => self.place(id, guest.role, guest.invited_to),
            false => Ok(()),
        }
    }

    /// Renews the codes that the guest has seen too, or it could come straight back.
    pub fn remove(&mut self, id: u64) {
        let Some(guest) = self.kept.list.get(id) else {
            return;
        };
        let sits_at = self
            .table_of(guest)
            .filter(|_| matches!(guest.role, Role::Seat(_)));
        for table in [guest.invited_to, sits_at.or(guest.invited_to)] {
            self.kept.list.renew_invitation(table);
        }
        self.renewals += 1;
        self.strike_off(id);
    }

    fn strike_off(&mut self, id: u64) {
        let knocked = self.kept.list.get(id).is_some_and(|it| it.knocking);
        self.kept.list.guests.retain(|guest| guest.id != id);
        self.visits.remove(&id);
        if knocked {
            self.visits.values().for_each(Visit::wake);
        }
        self.save();
    }
}

pub fn already_answered() -> Refusal {
    Refusal::not_allowed("That phone is no longer waiting at this table.")
}
