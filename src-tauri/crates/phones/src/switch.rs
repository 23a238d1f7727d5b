//! Switching phones on and off, and keeping to an address that they can reach.

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::{Arc, Weak};
use std::time::Duration;

use astral_club::{Night, welcome};
use astral_host::{Hall, Queue, Role};
use astral_ledger::Ledger;
use chrono::Utc;
use tokio::sync::{Mutex, watch};
use tokio::task::JoinHandle;

use crate::changes::Entrance;
use crate::listener::Listener;
use crate::server_state::ServerState;
use crate::{
    Address, Code, CodeFor, GuestLine, NamedTable, PhonesAnswer, PhonesAsk, PhonesView, Platform,
    Refusal,
};

const TICK: Duration = Duration::from_millis(500);
const TICKS_BETWEEN_REFRESHES: u64 = 6;
const HELP_AFTER: Duration = Duration::from_secs(20);
const NEARBY_PORTS: u16 = 20;

/// The server and its switch. It runs on whichever Tokio runtime it is asked on.
#[derive(Clone)]
pub struct Phones {
    server: Arc<ServerState>,
    switch: Arc<Mutex<Switch>>,
    shown: watch::Sender<PhonesView>,
}

#[derive(Default)]
struct Switch {
    only_at: Option<SocketAddr>,
    /// Runs while phones are on.
    ticking: Option<JoinHandle<()>>,
    /// Runs from the first use of the switch, since codes that are out outlive switching off.
    saving: Option<JoinHandle<()>>,
    listener: Option<Listener>,
    addresses: Vec<Address>,
    trouble: Option<String>,
    door_on_display: bool,
}

impl Switch {
    /// The address that the launch named, which leaves none to choose.
    fn fixed_at(&self) -> Option<SocketAddr> {
        self.only_at.filter(|at| !at.ip().is_unspecified())
    }

    /// Why phones will probably not reach `at`, until one has.
    fn doubt(&self, at: SocketAddr) -> Option<String> {
        let Address { ip, doubt, .. } = self.addresses.iter().find(|it| it.ip == at.ip())?;
        let doubt = doubt.filter(|_| !self.listener.as_ref().is_some_and(Listener::was_visited))?;
        Some(format!(
            "The codes hold {ip}, which is on {doubt}. Phones are unlikely to reach it."
        ))
    }

    fn why_no_address(&self) -> String {
        let why = match self.addresses.first().and_then(|it| it.doubt) {
            Some(doubt) => format!("Phones cannot reach this laptop: it is only on {doubt}."),
            None => "This laptop is on no network.".to_owned(),
        };
        format!("{why} Join the room’s Wi-Fi or a phone’s hotspot.")
    }
}

impl Phones {
    /// Starts switched off. Tonight's guests are kept in `file`. Given `only_at`, it never listens
    /// anywhere else.
    pub fn new(
        queue: Queue,
        file: PathBuf,
        only_at: Option<SocketAddr>,
        platform: impl Platform,
    ) -> Self {
        let switch = Switch {
            only_at,
            ..Switch::default()
        };
        Self {
            server: Arc::new(ServerState::new(queue, file, Box::new(platform))),
            switch: Arc::new(Mutex::new(switch)),
            shown: watch::Sender::default(),
        }
    }

    /// The host's panel, each time that it changes.
    pub fn watch(&self) -> watch::Receiver<PhonesView> {
        self.shown.subscribe()
    }

    pub async fn answer(&self, ask: PhonesAsk) -> Result<PhonesAnswer, Refusal> {
        let mut switch = self.switch.lock().await;
        match ask {
            PhonesAsk::Look => {
                self.follow_night(&switch).await;
                return Ok(PhonesAnswer::Look(self.show(&switch)));
            }
            PhonesAsk::Tables => {
                drop(switch);
                let night = self.server.night().await?;
                let tables = night
                    .tables()
                    .filter(|it| it.owes() && it.number().is_some());
                let tables = tables.map(|it| NamedTable {
                    id: it.id.clone(),
                    title: it.full_title(),
                });
                return Ok(PhonesAnswer::Tables(tables.collect()));
            }
            PhonesAsk::Code { of } => return self.code(&switch, &of).map(PhonesAnswer::Code),
            PhonesAsk::ShowDoor { on } => switch.door_on_display = on,
            PhonesAsk::Welcome { guest, member } => self.welcome(guest, member).await?,
            PhonesAsk::Appoint { guest, helper } => {
                self.server.registry().appoint(guest, helper)?
            }
            PhonesAsk::Switch { on } => self.turn(&mut switch, on).await,
            PhonesAsk::Pick { address } => {
                if !switch.addresses.iter().any(|it| it.ip == address) {
                    let why = format!("This laptop no longer has the address {address}.");
                    return Err(Refusal::NotAllowed(why));
                }
                self.server.registry().saved.address = Some(address);
                self.server.registry().save();
                self.listen(&mut switch).await;
            }
            PhonesAsk::Admit { guest, yes } => self.server.registry().admit(guest, yes, None)?,
            PhonesAsk::Remove { guest } => {
                let night = self.server.night().await?;
                let renewed = self.server.registry().remove(guest);
                let renewed = renewed.iter().filter_map(|it| code_name(it, &night));
                self.show(&switch);
                return Ok(PhonesAnswer::Remove(Vec::from_iter(renewed)));
            }
            PhonesAsk::Read { through } => {
                let mut registry = self.server.registry();
                registry.saved.list.changes.mark_read(through);
                registry.save();
            }
        }
        self.show(&switch);
        Ok(PhonesAnswer::Done(()))
    }

    async fn turn(&self, switch: &mut Switch, on: bool) {
        let saving = || tokio::spawn(keep_saved(Arc::downgrade(&self.server)));
        switch.saving.get_or_insert_with(saving);
        if on == switch.ticking.is_some() {
            return;
        }
        if let Some(ticking) = switch.ticking.take() {
            ticking.abort();
        }
        if let Some(listener) = switch.listener.take() {
            listener.close().await;
        }
        (switch.addresses, switch.trouble) = (Vec::new(), None);
        switch.door_on_display = false;
        self.server.turn_to_tonight().await;
        {
            let mut registry = self.server.registry();
            registry.begin_run();
            // A launch that named its address must not leave the next one listening elsewhere.
            registry.saved.on = on && switch.only_at.is_none();
            registry.save();
        }
        if on {
            self.refresh_addresses(switch).await;
            switch.ticking = Some(tokio::spawn(self.clone().tick()));
        }
    }

    async fn tick(self) {
        for tick in 1_u64.. {
            tokio::time::sleep(TICK).await;
            let mut switch = self.switch.lock().await;
            self.server.turn_to_tonight().await;
            self.follow_night(&switch).await;
            self.server.registry().pass_time();
            self.save_reached_address(&switch);
            if tick % TICKS_BETWEEN_REFRESHES == 0 || switch.listener.is_none() {
                self.refresh_addresses(&mut switch).await;
            }
            self.show(&switch);
        }
    }

    /// An address that phones have reached is kept, even if a likelier one turns up.
    fn save_reached_address(&self, switch: &Switch) {
        let mut registry = self.server.registry();
        if let Some(listener) = switch.listener.as_ref().filter(|it| it.was_visited())
            && switch.only_at.is_none()
            && registry.saved.address.is_none()
        {
            registry.saved.address = Some(listener.at.ip());
            registry.save();
        }
    }

    async fn refresh_addresses(&self, switch: &mut Switch) {
        if switch.only_at.is_none_or(|at| !at.ip().is_loopback()) {
            let server = self.server.clone();
            let found = tokio::task::spawn_blocking(move || server.platform.addresses());
            switch.addresses = found.await.unwrap_or_default();
        }
        self.listen(switch).await;
    }

    /// Where the codes should lead: the address that is kept while the laptop has it, or else the
    /// likeliest that phones can reach.
    fn wanted(&self, switch: &Switch) -> Option<SocketAddr> {
        if let Some(at) = switch.fixed_at() {
            return Some(at);
        }
        let saved = &self.server.registry().saved;
        let known = switch
            .addresses
            .iter()
            .find(|it| Some(it.ip) == saved.address);
        let port = switch.only_at.map_or(saved.port, |at| at.port());
        let likeliest = switch.addresses.iter().find(|it| it.doubt.is_none());
        Some(SocketAddr::new(known.or(likeliest)?.ip, port))
    }

    async fn listen(&self, switch: &mut Switch) {
        let wanted = switch.only_at.or(self.wanted(switch));
        if let Some(moved) = switch.listener.take_if(|it| Some(it.at) != wanted) {
            moved.close().await;
        }
        if switch.listener.is_some() {
            return;
        }
        switch.trouble = None;
        let Some(wanted) = wanted else {
            return;
        };
        let may_move = switch.only_at.is_none();
        let spare = spare_ports(wanted.port()).filter(|_| may_move);
        for port in [wanted.port()].into_iter().chain(spare) {
            match Listener::open(SocketAddr::new(wanted.ip(), port), &self.server) {
                Ok(listener) => return self.keep(switch, listener, wanted.port()),
                Err(cause) => {
                    switch.trouble = Some(format!("Phones cannot be served at {wanted}: {cause}."));
                    if !matches!(
                        cause.kind(),
                        ErrorKind::AddrInUse | ErrorKind::PermissionDenied
                    ) {
                        return;
                    }
                }
            }
        }
    }

    fn keep(&self, switch: &mut Switch, listener: Listener, wanted_port: u16) {
        let port = listener.at.port();
        switch.trouble = (wanted_port != 0 && port != wanted_port).then(|| {
            format!("Port {wanted_port} is busy or reserved, so phones use {port}. Any that had joined must scan again.")
        });
        match &mut switch.only_at {
            Some(at) => at.set_port(port),
            None => {
                let mut registry = self.server.registry();
                registry.saved.port = port;
                registry.saved.address.take_if(|it| *it != listener.at.ip());
                registry.save();
            }
        }
        switch.listener = Some(listener);
    }

    fn reached_at(&self, switch: &Switch) -> Option<SocketAddr> {
        switch.listener.as_ref().and(self.wanted(switch))
    }

    fn code(&self, switch: &Switch, of: &CodeFor) -> Result<Option<Code>, Refusal> {
        let code = self.reached_at(switch).map(|at| {
            let mut registry = self.server.registry();
            let link = format!("http://{at}/#{}", registry.saved.list.invitation(of));
            registry.save();
            Code::of(link)
        });
        code.transpose()
    }

    async fn follow_night(&self, switch: &Switch) {
        if switch.ticking.is_some() && !self.server.registry().saved.list.guests.is_empty() {
            // With no ledger open there is nothing to follow.
            let _ = self.server.ask_hall(Hall::night).await.map(|night| {
                night
                    .iter()
                    .for_each(|it| self.server.registry().follow(it));
            });
        }
    }

    async fn welcome(&self, guest: u64, member: bool) -> Result<(), Refusal> {
        let name = self.server.registry().newcomer(guest)?;
        let date = self.server.night().await?.date();
        let add = move |ledger: &Ledger| Ok(welcome(ledger, date, &name, !member, Utc::now())?);
        let player = self.server.with_ledger(add).await?;
        self.server.night().await?;
        self.server
            .registry()
            .place(guest, Role::Seat(player), Entrance::ByHost)
    }

    /// Tells the host's window, and the Display if the door's code there has changed.
    fn show(&self, switch: &Switch) -> PhonesView {
        let at = self.reached_at(switch);
        let doubt = at.and_then(|at| switch.doubt(at));
        let nowhere = self
            .wanted(switch)
            .is_none()
            .then(|| switch.why_no_address());
        let registry = self.server.registry();
        let list = &registry.saved.list;
        let unsaved = registry.unsaved.as_ref().map(|cause| {
            format!("The guest list cannot be saved, so phones must scan again after a restart: {cause}.")
        });
        let is_unreached = |it: &Listener| !it.was_visited() && it.since.elapsed() >= HELP_AFTER;
        let line = |guest| GuestLine::of(guest, &registry);
        let view = match switch.ticking {
            None => PhonesView::default(),
            Some(_) => PhonesView {
                on: true,
                address: at.map(|at| at.ip()),
                port: at.map(|at| at.port()),
                tv: at.map(|at| format!("http://{at}/tv/{}", list.tv_code)),
                addresses: switch
                    .fixed_at()
                    .map_or_else(|| switch.addresses.clone(), |_| Vec::new()),
                codes_version: format!("{at:?} {}", registry.renewals),
                door_on_display: switch.door_on_display,
                needs_help: doubt.is_some() || switch.listener.as_ref().is_some_and(is_unreached),
                troubles: [nowhere, doubt, switch.trouble.clone(), unsaved]
                    .into_iter()
                    .flatten()
                    .collect(),
                changes: list.changes.unread.clone(),
                guests: list.guests.iter().map(line).collect(),
            },
        };
        drop(registry);
        let door = |it: &PhonesView| it.door_on_display.then(|| it.codes_version.clone());
        if door(&self.shown.borrow()) != door(&view) {
            let code = view
                .door_on_display
                .then(|| self.code(switch, &CodeFor::Door).ok()?);
            self.server
                .queue
                .show_door(code.flatten().map(|it| it.picture));
        }
        let is_new = |shown: &mut PhonesView| std::mem::replace(shown, view.clone()) != view;
        self.shown.send_if_modified(is_new);
        view
    }
}

/// None for a table that has been taken away.
fn code_name(code: &CodeFor, night: &Night) -> Option<String> {
    Some(match code {
        CodeFor::Door => "the door".to_owned(),
        CodeFor::Table(id) => night.table_in_use(id)?.name(),
        CodeFor::Watchers => "watchers".to_owned(),
        CodeFor::Tv => "the TV".to_owned(),
    })
}

/// The next few, then some far off, since Windows reserves ports for Hyper-V and WSL by the hundred,
/// and at last 0, which leaves the choice to the system.
fn spare_ports(wanted: u16) -> impl Iterator<Item = u16> {
    let steps = (1..=NEARBY_PORTS).chain([1000, 2000, 4000, 8000]);
    (steps.filter_map(move |step| wanted.checked_add(step))).chain([0])
}

async fn keep_saved(server: Weak<ServerState>) {
    loop {
        tokio::time::sleep(TICK).await;
        let Some(server) = server.upgrade() else {
            return;
        };
        server.registry().save_if_missing();
    }
}
