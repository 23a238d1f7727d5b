//! A laptop with phones switched on.

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::ops::Range;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;

use astral_host::{ClientId, HEARTBEAT, Hall, Input, Moment, Queue};
use astral_ledger::{Ledger, TableId};
use astral_phones::{
    Address, CodeFor, PageFile, Phones, PhonesAnswer, PhonesAsk, PhonesView, Platform,
};
use chrono::NaiveDate;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::time::Instant;

use crate::phone::Phone;

/// Ada, Bo and Cy, with glasses of 30 seconds.
pub const SEATED: &str =
    "game astral-assembly; player Ada; player Bo; player Cy; stand Round-2; glass 30";

#[derive(Clone)]
pub struct Laptop {
    folder: Arc<TempDir>,
    pub night: Arc<Mutex<NaiveDate>>,
    pub addresses: Arc<Mutex<Vec<Address>>>,
    /// Ports that the system refuses, as Windows does.
    pub reserved: Range<u16>,
    pub cache: astral_club::NightCache,
}

impl Laptop {
    pub fn new() -> Self {
        Self {
            folder: Arc::new(TempDir::new().unwrap()),
            night: Arc::new(Mutex::new(astral_ledger::tonight())),
            addresses: Arc::default(),
            reserved: 0..0,
            cache: Default::default(),
        }
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn open_ledger(&self) -> Ledger {
        Ledger::open(&self.ledger()).unwrap()
    }
}

impl Platform for Laptop {
    fn ledger(&self) -> PathBuf {
        self.file("ledger.sqlite")
    }

    fn page_file(&self, path: &str) -> Option<PageFile> {
        (path != "assets/missing.js").then(|| PageFile {
            media_type: "text/plain".to_owned(),
            bytes: path.into(),
        })
    }

    fn night_cache(&self) -> astral_club::NightCache {
        self.cache.clone()
    }

    fn tonight(&self) -> NaiveDate {
        *self.night.lock().unwrap()
    }

    fn addresses(&self) -> Vec<Address> {
        self.addresses.lock().unwrap().clone()
    }

    fn bind(&self, at: SocketAddr) -> io::Result<TcpListener> {
        assert!(at.ip().is_loopback(), "{at}");
        match self.reserved.contains(&at.port()) {
            true => Err(io::ErrorKind::PermissionDenied.into()),
            false => TcpListener::bind(at),
        }
    }
}

pub struct Room {
    pub laptop: Laptop,
    pub phones: Phones,
    pub queue: Queue,
}

impl Room {
    /// Phones are off. The Hall's blocking task also keeps Tokio from moving the clock by itself.
    pub fn launch(laptop: Laptop, only_at: Option<SocketAddr>) -> Self {
        let (began, runtime) = (Instant::now(), tokio::runtime::Handle::current());
        let (queue, dispatcher) = Queue::new(move || {
            let _inside = runtime.enter();
            Moment(began.elapsed())
        });
        queue.use_ledger(laptop.ledger());
        tokio::task::spawn_blocking(|| dispatcher.run(|_| {}));
        let phones = Phones::new(
            queue.clone(),
            laptop.file("phones"),
            only_at,
            laptop.clone(),
        );
        Self {
            laptop,
            phones,
            queue,
        }
    }

    pub async fn empty() -> Self {
        let room = Self::launch(Laptop::new(), "127.0.0.1:0".parse().ok());
        room.switch(true).await;
        room
    }

    /// Table 1 plays this score sheet, whose lines are parted by `;`.
    pub async fn playing(sheet: &str) -> Self {
        let room = Self::empty().await;
        let path = room.laptop.file("game.astral");
        std::fs::write(&path, sheet.replace(';', "\n")).unwrap();
        room.tell(Input::OpenSheet { path });
        let view = room.hall(|hall| hall.view(ClientId::WINDOW, Moment::default()));
        assert_eq!((view.number, view.notice), (Some(1), None));
        room
    }

    /// Seats these players at a round's table, and starts it.
    pub fn start(&self, round: usize, table: usize, names: &[&str]) {
        self.hall(|_| ());
        let (ledger, name) = (
            self.laptop.open_ledger(),
            format!("night {}", self.laptop.tonight()),
        );
        let id = |name: &&str| {
            let known = ledger
                .players()
                .unwrap()
                .into_iter()
                .find(|it| it.name == *name);
            let player = known.unwrap_or_else(|| astral_ledger::Player::named(name));
            ledger.save_player(&player, "Added").unwrap();
            player.id
        };
        let mut plan: Value = ledger.setting(&name).unwrap().unwrap_or(json!({}));
        let mut rounds: Vec<Vec<Value>> =
            serde_json::from_value(plan["rounds"].take()).unwrap_or_default();
        rounds.resize(rounds.len().max(round), Vec::new());
        let (tables, table_id) = (&mut rounds[round - 1], format!("{round}-{table}"));
        tables.resize(tables.len().max(table), json!({}));
        tables[table - 1] =
            json!({ "id": table_id, "players": Vec::from_iter(names.iter().map(id)) });
        plan["rounds"] = json!(rounds);
        ledger.save_setting(&name, &plan).unwrap();
        self.play_live(&[json!(table_id)]);
    }

    pub fn play_live(&self, tables: &[Value]) {
        let game =
            json!({ "kind": "astral-assembly", "depth": "signs", "variants": [], "stands": [] });
        let rules = json!({ "game": game, "glass": 30, "second_press": false });
        self.club(json!({ "ask": "plan", "change": { "move": "house-rules", "rules": rules } }));
        self.club(json!({ "ask": "plan", "change": { "move": "play-live", "tables": tables } }));
    }

    /// What the window asks of the club.
    pub fn club(&self, ask: Value) -> Value {
        let ask: astral_club::ClubAsk = serde_json::from_value(ask).unwrap();
        let answer = ask.answer(&self.laptop.open_ledger(), self.laptop.tonight());
        self.hall(|_| ());
        json!(answer.unwrap())["answer"].take()
    }

    pub fn tell(&self, input: Input) {
        self.queue.tell(ClientId::WINDOW, input);
        self.hall(|_| ());
    }

    pub fn press(&self, keys: &str) {
        for key in keys.split(' ').map(str::to_owned) {
            self.tell(Input::Key { key });
        }
    }

    /// Waits for all that the Hall has been sent so far.
    pub fn hall<T: Send + 'static>(&self, look: impl FnOnce(&Hall) -> T + Send + 'static) -> T {
        let (answer, answered) = mpsc::channel();
        self.queue.ask(move |hall| answer.send(look(hall)).unwrap());
        answered.recv().unwrap()
    }

    /// Table 1's entries, as its score sheet spells them.
    pub fn entries(&self) -> Vec<String> {
        let view = self.hall(|hall| hall.view(ClientId::WINDOW, Moment::default()));
        let ledger = self.laptop.open_ledger();
        let game = view.table.unwrap().game.unwrap();
        let sheet = astral_game::write_sheet(&ledger, &game).unwrap();
        let entries = sheet.split_once("\n\n").map_or("", |it| it.1);
        entries.lines().map(str::to_owned).collect()
    }

    /// A beat at a time, or the Hall would take it for a suspend.
    pub async fn pass(&self, seconds: u64) {
        for _ in 0..Duration::from_secs(seconds).div_duration_f64(HEARTBEAT) as u64 {
            self.hall(|_| ());
            tokio::time::advance(HEARTBEAT).await;
            tokio::task::yield_now().await;
            self.panel().await;
            self.hall(|_| ());
        }
        self.hall(|_| ());
    }

    pub async fn ask(&self, ask: PhonesAsk) -> PhonesAnswer {
        self.phones.answer(ask).await.unwrap()
    }

    pub async fn switch(&self, on: bool) {
        self.ask(PhonesAsk::Switch { on }).await;
    }

    pub async fn panel(&self) -> PhonesView {
        match self.ask(PhonesAsk::Look).await {
            PhonesAnswer::Look(view) => view,
            other => panic!("{other:?}"),
        }
    }

    /// The first with this number that owes a result.
    pub fn table(&self, number: u32) -> TableId {
        let night = self.hall(Hall::night).unwrap();
        let table = night
            .tables()
            .find(|it| it.owes() && it.number() == Some(number));
        table.unwrap().id.clone()
    }

    /// A phone that has scanned a table's code, or the watchers'.
    pub async fn scan(&self, table: Option<u32>) -> Phone {
        self.scan_code(table.map_or(CodeFor::Watchers, |it| CodeFor::Table(self.table(it))))
            .await
    }

    pub async fn scan_code(&self, of: CodeFor) -> Phone {
        let PhonesAnswer::Code(Some(code)) = self.ask(PhonesAsk::Code { of }).await else {
            panic!("nothing listens: {:?}", self.panel().await);
        };
        Phone::scanning(&code.link)
    }

    pub async fn join(&self, table: u32, place: Value) -> Phone {
        let mut phone = self.scan(Some(table)).await;
        assert_eq!(phone.join(place).await.status, 200);
        phone.look().await;
        phone
    }

    pub async fn seat(&self, table: u32, name: &str) -> Phone {
        self.join(table, json!({ "place": "seat", "name": name }))
            .await
    }

    pub async fn middle(&self, table: u32) -> Phone {
        self.join(table, json!({ "place": "middle" })).await
    }

    pub async fn watcher(&self, table: u32) -> Phone {
        self.join(
            table,
            json!({ "place": "watcher", "table": self.table(table) }),
        )
        .await
    }

    pub async fn seats(&self) -> [Phone; 3] {
        [
            self.seat(1, "Ada").await,
            self.seat(1, "Bo").await,
            self.seat(1, "Cy").await,
        ]
    }
}
