//! Who is in, who knocks, and who must leave.

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use astral_club::{Night, SeatedPlayer, Somebody};
use astral_host::{ClientId, Queue, Role};
use chrono::NaiveDate;
use tokio::time::Instant;

use crate::Refusal;
use crate::callers::Endpoints;
use crate::changes::Entrance;
use crate::guests::{CodeFor, Guest, GuestList, Viewer};
use crate::saved::SavedState;
use crate::session::GuestSession;
use crate::wire::Knock;

const MOST_GUESTS: usize = 128;

/// So that one phone cannot fill the room.
const MOST_GUESTS_AN_ADDRESS: usize = 16;

/// A phone that has been silent this long no longer has the only say over its place.
const SILENT_AFTER: Duration = Duration::from_secs(10);

pub struct GuestRegistry {
    pub saved: SavedState,
    pub run: u32,
    pub began: Instant,
    /// Goes up when an invitation is renewed.
    pub renewals: u32,
    /// Why the guest list could not be written down, while it cannot.
    pub unsaved: Option<String>,
    sessions: BTreeMap<u64, GuestSession>,
    /// The knocking guests that a table could let in, when its phones were last told.
    open_knocks: Vec<u64>,
    /// The one that the guests' tables were last worked out for.
    night: Option<Arc<Night>>,
    file: PathBuf,
    queue: Queue,
}

impl GuestRegistry {
    pub fn new(saved: SavedState, file: PathBuf, queue: Queue) -> Self {
        Self {
            saved,
            run: 0,
            began: Instant::now(),
            renewals: 0,
            unsaved: None,
            sessions: BTreeMap::new(),
            open_knocks: Vec::new(),
            night: None,
            file,
            queue,
        }
    }

    pub fn save(&mut self) {
        self.unsaved = self.saved.write(&self.file).err().map(|it| it.to_string());
    }

    /// Writes the file again if it has gone, as when the ledger's folder is deleted and put back.
    pub fn save_if_missing(&mut self) {
        if self.unsaved.is_some() || !self.file.exists() {
            self.save();
        }
    }

    /// Takes every phone out of the Hall. Each comes back with its next request.
    pub fn begin_run(&mut self) {
        self.sessions.clear();
        (self.run, self.began) = (rand::random_range(1..=u32::MAX), Instant::now());
    }

    pub fn turn_to_night(&mut self, night: NaiveDate) {
        if self.saved.list.night != night {
            (self.saved.list, self.saved.on) = (GuestList::for_night(night), false);
            self.renewals += 1;
            self.sessions.clear();
            self.save();
        }
    }

    pub fn clock(&self) -> u64 {
        self.began.elapsed().as_millis() as u64
    }

    /// A guest and its session, which begins now if it had none.
    pub fn session(&mut self, id: u64) -> Result<(&Guest, &mut GuestSession), Refusal> {
        let guest = self.saved.list.get(id).ok_or(Refusal::UnknownToken)?;
        let session = self.sessions.entry(id);
        let session = session.or_insert_with(|| GuestSession::begin(guest, &self.queue));
        Ok((guest, session))
    }

    pub fn is_present(&self, guest: &Guest) -> bool {
        self.sessions
            .get(&guest.id)
            .is_some_and(GuestSession::is_present)
    }

    /// Notes where each phone now is. One that stays at a table goes on to the next game there.
    pub fn follow(&mut self, night: &Arc<Night>) {
        if (self.night.replace(night.clone())).is_some_and(|it| Arc::ptr_eq(&it, night)) {
            return;
        }
        let mut has_moved = false;
        for guest in self.saved.list.guests.clone() {
            if let Some(role) = self.next_role(&guest, night) {
                // It is on the list, so this cannot fail.
                let _ = self.place(guest.id, role, Entrance::Onward);
            } else if let Some(moved) = self.saved.list.get_mut(guest.id) {
                locate(moved, night);
                has_moved |= moved.table != guest.table;
            }
        }
        if has_moved {
            self.note_tables_sat_at();
            self.save();
            if self.knockers().next().is_some() {
                self.tell_of_knocks();
            }
        }
    }

    fn next_role(&self, guest: &Guest, night: &Night) -> Option<Role> {
        let (id, number) = guest.table.as_ref().filter(|_| !guest.knocking)?;
        let next = || Some(night.table_after(id, *number)?.id.clone());
        let role = match guest.role {
            Role::Referee { .. } => Role::Referee { table: next()? },
            Role::Watcher { table: Some(_) } => Role::Watcher {
                table: Some(next()?),
            },
            _ => return None,
        };
        (self.saved.list.holder(&role, Some(guest.id)).is_none()).then_some(role)
    }

    /// Adds a guest. In a full room, a phone that holds no place and has gone makes way.
    pub fn add(&mut self, join_id: String, address: IpAddr, own: bool) -> Result<u64, Refusal> {
        let guests = &self.saved.list.guests;
        let neighbours = guests.iter().filter(|it| it.address == address).count();
        let crowded = neighbours >= MOST_GUESTS_AN_ADDRESS && !own;
        if crowded || guests.len() >= MOST_GUESTS {
            let gone = guests.iter().find(|it| {
                let is_placeless = it.knocking || matches!(it.role, Role::Watcher { .. });
                is_placeless && !self.is_present(it) && (!crowded || it.address == address)
            });
            self.drop_guest(gone.ok_or(Refusal::Full)?.id);
        }
        Ok(self.saved.list.add(join_id, address))
    }

    /// Gives a guest a place, or has it knock if another holds that.
    pub fn place(&mut self, id: u64, role: Role, entrance: Entrance) -> Result<(), Refusal> {
        self.put(id, role, None, entrance)
    }

    /// Has a guest wait until the host accepts its name. `alike` are on the roster already.
    pub fn announce(&mut self, id: u64, name: String, alike: Vec<String>) -> Result<(), Refusal> {
        let role = Role::Seat(SeatedPlayer { name, player: None });
        self.put(id, role, Some(alike), Entrance::Free)
    }

    /// The name that a guest waits under.
    pub fn newcomer(&self, id: u64) -> Result<String, Refusal> {
        match self.saved.list.get(id).map(|it| (&it.role, &it.newcomer)) {
            Some((Role::Seat(player), Some(_))) => Ok(player.name.clone()),
            _ => Err(already_answered()),
        }
    }

    pub fn appoint(&mut self, id: u64, helper: bool) -> Result<(), Refusal> {
        let guest = self.saved.list.get_mut(id).filter(|it| !it.knocking);
        guest
            .ok_or_else(|| Refusal::not_allowed("That phone is not in."))?
            .helper = helper;
        self.queue.appoint(ClientId(id), helper);
        self.save();
        Ok(())
    }

    fn put(
        &mut self,
        id: u64,
        role: Role,
        newcomer: Option<Vec<String>>,
        entrance: Entrance,
    ) -> Result<(), Refusal> {
        let list = &mut self.saved.list;
        let knocking = newcomer.is_some() || list.holder(&role, Some(id)).is_some();
        let had_knocks = list.guests.iter().any(|it| it.knocking);
        let guest = list.get_mut(id).ok_or(Refusal::UnknownToken)?;
        (guest.role, guest.knocking, guest.newcomer, guest.table) =
            (role, knocking, newcomer, None);
        if let Some(night) = &self.night {
            locate(guest, night);
        }
        let guest = guest.clone();
        if !knocking {
            list.changes.note(&guest, entrance);
        }
        match self.sessions.get(&id) {
            Some(session) => session.take_place(&guest),
            None => _ = self.session(id)?,
        }
        if knocking || had_knocks {
            self.tell_of_knocks();
        }
        self.note_tables_sat_at();
        self.save();
        Ok(())
    }

    /// The knocks that `guest` may answer: those for its own place, and, if it has a seat, those
    /// at its table for a place whose phone is not answering.
    pub fn knocks_for(&self, guest: &Guest) -> Vec<Knock> {
        let has_seat = !guest.knocking && matches!(guest.role, Role::Seat(_));
        let seated_at = guest.table_id().filter(|_| has_seat);
        let may_answer = |knocker: &&Guest| {
            self.saved.list.holder(&knocker.role, None) == Some(guest.id)
                || seated_at.is_some() && knocker.table_id() == seated_at && self.is_open(knocker)
        };
        (self.knockers().filter(may_answer))
            .map(|it| Knock {
                guest: it.id,
                place: (&it.role).into(),
            })
            .collect()
    }

    /// Those who want a taken place. A newcomer is the host's alone to let in.
    fn knockers(&self) -> impl Iterator<Item = &Guest> {
        let guests = self.saved.list.guests.iter();
        guests.filter(|it| it.knocking && it.newcomer.is_none())
    }

    /// Whether no phone answers for the place that `knocker` wants. A restart is nobody's silence.
    fn is_open(&self, knocker: &Guest) -> bool {
        let holder = self.saved.list.holder(&knocker.role, None);
        holder.is_none_or(|id| {
            let heard = self
                .sessions
                .get(&id)
                .map_or(self.began, GuestSession::heard);
            heard.elapsed() >= SILENT_AFTER
        })
    }

    fn find_open_knocks(&self) -> Vec<u64> {
        let open = self.knockers().filter(|it| self.is_open(it));
        open.map(|it| it.id).collect()
    }

    fn tell_of_knocks(&mut self) {
        self.open_knocks = self.find_open_knocks();
        self.sessions.values().for_each(GuestSession::wake);
    }

    /// Notices what no request announces: a phone that falls silent.
    pub fn pass_time(&mut self) {
        if self.open_knocks != self.find_open_knocks() {
            self.tell_of_knocks();
        }
    }

    /// Lets a phone that knocks take the place of the one that holds it, or sends it away.
    /// `by` is the guest that answers, or `None` for the host.
    pub fn admit(&mut self, id: u64, yes: bool, by: Option<u64>) -> Result<(), Refusal> {
        let list = &self.saved.list;
        let guest = list.get(id).filter(|it| it.knocking).cloned();
        let guest = guest.ok_or_else(already_answered)?;
        if guest.newcomer.is_some() && (yes || by.is_some()) {
            return Err(Refusal::not_allowed(
                "The host takes a newcomer in, as a member or a guest.",
            ));
        }
        let holder = list.holder(&guest.role, None);
        let by = by.map(|by| list.get(by).ok_or(Refusal::UnknownToken));
        let entrance = match by.transpose()? {
            None => Entrance::ByHost,
            Some(by) if Some(by.id) == holder => Entrance::ByHolder,
            Some(by) => match &by.role {
                Role::Seat(player) if self.knocks_for(by).iter().any(|it| it.guest == id) => {
                    Entrance::BySeat(player.name.clone())
                }
                _ => {
                    return Err(Refusal::not_allowed(
                        "Only the host, or the phone that has that place, can answer that.",
                    ));
                }
            },
        };
        if !yes {
            self.drop_guest(id);
            return Ok(());
        }
        holder.into_iter().for_each(|id| self.drop_guest(id));
        self.place(id, guest.role, entrance)
    }

    /// Notes that a request showed a code. Browsers on the laptop share its address, so that says
    /// nothing of any one of them.
    pub fn note_seen(&mut self, code: CodeFor, guest: Option<u64>, endpoints: Endpoints) {
        let address = (!endpoints.is_own()).then_some(Viewer::Address(endpoints.theirs));
        let viewers = guest.map(Viewer::Guest).into_iter().chain(address);
        self.add_seen(viewers.map(|it| (it, code.clone())).collect());
    }

    /// A table's code lies on it, for all who sit there to see.
    fn note_tables_sat_at(&mut self) {
        let seen =
            |it: &Guest| Some((Viewer::Guest(it.id), CodeFor::Table(it.table_id()?.clone())));
        let guests = self.saved.list.guests.iter();
        let players = guests.filter(|it| !matches!(it.role, Role::Watcher { .. }));
        self.add_seen(players.filter_map(seen).collect());
    }

    fn add_seen(&mut self, seen: BTreeSet<(Viewer, CodeFor)>) {
        if !seen.is_subset(&self.saved.list.seen) {
            self.saved.list.seen.extend(seen);
            self.save();
        }
    }

    /// Renews every code that the guest has seen too, or it could come straight back. Gives those.
    pub fn remove(&mut self, id: u64) -> BTreeSet<CodeFor> {
        let list = &mut self.saved.list;
        let Some(guest) = list.get(id) else {
            return BTreeSet::new();
        };
        let renewed = list.renew_seen_by(&[Viewer::Guest(id), Viewer::Address(guest.address)]);
        self.renewals += 1;
        self.drop_guest(id);
        renewed
    }

    fn drop_guest(&mut self, id: u64) {
        let had_knocks = self.knockers().next().is_some();
        let list = &mut self.saved.list;
        list.guests.retain(|guest| guest.id != id);
        list.seen.retain(|it| it.0 != Viewer::Guest(id));
        self.sessions.remove(&id);
        if had_knocks {
            self.tell_of_knocks();
        }
        self.save();
    }
}

/// A table that has gone leaves a phone where it was.
fn locate(guest: &mut Guest, night: &Night) {
    let table = match &guest.role {
        Role::Seat(player) => night.table_now(Somebody::Player(player)),
        Role::Referee { table } | Role::Watcher { table: Some(table) } => night.table_in_use(table),
        Role::Host | Role::Watcher { table: None } => None,
    };
    if let Some((table, number)) = table.and_then(|it| Some((it, it.number()?))) {
        guest.table = Some((table.id.clone(), number));
    }
}

fn already_answered() -> Refusal {
    Refusal::not_allowed("That phone is no longer waiting.")
}
