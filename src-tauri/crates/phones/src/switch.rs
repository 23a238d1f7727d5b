//! Switching phones on and off, and keeping to an address that they can reach.

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use astral_host::Queue;
use tokio::sync::{Mutex, watch};
use tokio::task::JoinHandle;

use crate::foyer::Foyer;
use crate::listener::Listener;
use crate::paper;
use crate::{Address, Code, GuestLine, PhonesAnswer, PhonesAsk, PhonesView, Refusal, Venue};

const TICK: Duration = Duration::from_millis(500);
const TICKS_BETWEEN_LOOKS: u64 = 6;
const HELP_AFTER: Duration = Duration::from_secs(20);
const PORTS_TRIED: u16 = 20;

/// The server and its switch. It runs on whichever Tokio runtime it is asked on.
#[derive(Clone)]
pub struct Phones {
    foyer: Arc<Foyer>,
    switch: Arc<Mutex<Switch>>,
    shown: watch::Sender<PhonesView>,
}

#[derive(Default)]
struct Switch {
    only_at: Option<SocketAddr>,
    /// Runs while phones are on.
    ticking: Option<JoinHandle<()>>,
    listener: Option<Listener>,
    addresses: Vec<Address>,
    trouble: Option<String>,
}

impl Phones {
    /// Starts switched off. Tonight's guests are kept in `file`. Given `only_at`, it never listens
    /// anywhere else.
    pub fn new(
        queue: Queue,
        file: PathBuf,
        only_at: Option<SocketAddr>,
        venue: impl Venue,
    ) -> Self {
        let switch = Switch {
            only_at,
            ..Switch::default()
        };
        Self {
            foyer: Arc::new(Foyer::new(queue, file, Box::new(venue))),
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
            PhonesAsk::Look => return Ok(PhonesAnswer::Look(self.show(&switch))),
            PhonesAsk::Seated => {
                drop(switch);
                let numbers = self.foyer.with_ledger(paper::table_numbers).await;
                return numbers.map(PhonesAnswer::Seated);
            }
            PhonesAsk::Code { table } => return self.code(&switch, table).map(PhonesAnswer::Code),
            PhonesAsk::Switch { on } => self.turn(&mut switch, on).await,
            PhonesAsk::Pick { address } => {
                if !switch.addresses.iter().any(|it| it.ip == address) {
                    let why = format!("This laptop no longer has the address {address}.");
                    return Err(Refusal::NotAllowed(why));
                }
                self.foyer.register().kept.address = Some(address);
                self.foyer.register().save();
                self.listen(&mut switch).await;
            }
            PhonesAsk::Admit { guest, yes } => self.foyer.register().admit(guest, yes)?,
            PhonesAsk::Remove { guest } => self.foyer.register().remove(guest),
        }
        self.show(&switch);
        Ok(PhonesAnswer::Done(()))
    }

    async fn turn(&self, switch: &mut Switch, on: bool) {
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
        {
            let mut register = self.foyer.register();
            register.turn_to_night(self.foyer.venue.tonight());
            register.begin_run();
            // A launch that named its address must not leave the next one listening elsewhere.
            register.kept.on = on && switch.only_at.is_none();
            register.save();
        }
        if on {
            self.look_around(switch).await;
            switch.ticking = Some(tokio::spawn(self.clone().tick()));
        }
    }

    async fn tick(self) {
        for tick in 1_u64.. {
            tokio::time::sleep(TICK).await;
            let mut switch = self.switch.lock().await;
            let tonight = self.foyer.venue.tonight();
            self.foyer.register().turn_to_night(tonight);
            self.keep_what_works(&switch);
            if tick % TICKS_BETWEEN_LOOKS == 0 || switch.listener.is_none() {
                self.look_around(&mut switch).await;
            }
            self.show(&switch);
        }
    }

    /// An address that phones have reached is kept, even if a likelier one turns up.
    fn keep_what_works(&self, switch: &Switch) {
        let mut register = self.foyer.register();
        if let Some(listener) = switch.listener.as_ref().filter(|it| it.was_visited())
            && switch.only_at.is_none()
            && register.kept.address.is_none()
        {
            register.kept.address = Some(listener.at.ip());
            register.save();
        }
    }

    async fn look_around(&self, switch: &mut Switch) {
        if switch.only_at.is_none_or(|at| at.ip().is_unspecified()) {
            let foyer = self.foyer.clone();
            let found = tokio::task::spawn_blocking(move || foyer.venue.addresses());
            switch.addresses = found.await.unwrap_or_default();
        }
        self.listen(switch).await;
    }

    /// Where the codes should lead: the address that is kept while the laptop has it, or the likeliest.
    fn wanted(&self, switch: &Switch) -> Option<SocketAddr> {
        if let Some(at) = switch.only_at.filter(|at| !at.ip().is_unspecified()) {
            return Some(at);
        }
        let kept = &self.foyer.register().kept;
        let known = switch
            .addresses
            .iter()
            .find(|it| Some(it.ip) == kept.address);
        let port = switch.only_at.map_or(kept.port, |at| at.port());
        Some(SocketAddr::new(
            known.or(switch.addresses.first())?.ip,
            port,
        ))
    }

    async fn listen(&self, switch: &mut Switch) {
        let wanted = switch.only_at.or(self.wanted(switch));
        if let Some(moved) = switch.listener.take_if(|it| Some(it.at) != wanted) {
            moved.close().await;
        }
        if switch.listener.is_some() {
            return;
        }
        let Some(wanted) = wanted else {
            let why = "This laptop is on no network. Join the room’s Wi-Fi or a phone’s hotspot.";
            switch.trouble = Some(why.to_owned());
            return;
        };
        let spare = if switch.only_at.is_some() {
            0
        } else {
            PORTS_TRIED
        };
        for port in wanted.port()..=wanted.port().saturating_add(spare) {
            match Listener::open(SocketAddr::new(wanted.ip(), port), &self.foyer).await {
                Ok(listener) => return self.keep(switch, listener, wanted.port()),
                Err(cause) => {
                    switch.trouble = Some(format!("Phones cannot be served at {wanted}: {cause}."));
                    if cause.kind() != ErrorKind::AddrInUse {
                        return;
                    }
                }
            }
        }
    }

    fn keep(&self, switch: &mut Switch, listener: Listener, wanted_port: u16) {
        let port = listener.at.port();
        switch.trouble = (wanted_port != 0 && port != wanted_port).then(|| {
            format!("Port {wanted_port} is busy, so phones use {port}. Any that had joined must scan again.")
        });
        match &mut switch.only_at {
            Some(at) => at.set_port(port),
            None => {
                let mut register = self.foyer.register();
                register.kept.port = port;
                register.kept.address.take_if(|it| *it != listener.at.ip());
                register.save();
            }
        }
        switch.listener = Some(listener);
    }

    fn reached_at(&self, switch: &Switch) -> Option<SocketAddr> {
        switch.listener.as_ref().and(self.wanted(switch))
    }

    fn code(&self, switch: &Switch, table: Option<u32>) -> Result<Option<Code>, Refusal> {
        let code = self.reached_at(switch).map(|at| {
            let mut register = self.foyer.register();
            let link = format!("http://{at}/#{}", register.kept.list.invitation(table));
            register.save();
            Code::of(link)
        });
        code.transpose()
    }

    fn show(&self, switch: &Switch) -> PhonesView {
        let at = self.reached_at(switch);
        let register = self.foyer.register();
        let list = &register.kept.list;
        let unsaved = register.unsaved.as_ref().map(|cause| {
            format!("The guest list cannot be saved, so phones must scan again after a restart: {cause}.")
        });
        let is_lonely = |it: &Listener| !it.was_visited() && it.since.elapsed() >= HELP_AFTER;
        let line = |guest| GuestLine::of(guest, &register);
        let view = match switch.ticking {
            None => PhonesView::default(),
            Some(_) => PhonesView {
                on: true,
                address: at.map(|at| at.ip()),
                tv: at.map(|at| format!("http://{at}/tv/{}", list.tv_code)),
                addresses: switch.addresses.clone(),
                edition: format!("{at:?} {}", register.renewals),
                troubles: switch.trouble.clone().into_iter().chain(unsaved).collect(),
                needs_help: switch.listener.as_ref().is_some_and(is_lonely),
                guests: list.guests.iter().map(line).collect(),
            },
        };
        let is_new = |shown: &mut PhonesView| std::mem::replace(shown, view.clone()) != view;
        self.shown.send_if_modified(is_new);
        view
    }
}
