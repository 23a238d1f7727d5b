//! A Hall with a clock that only moves when a test says so, and phones that never tire.

use std::path::PathBuf;
use std::time::Duration;

use astral_club::SeatedPlayer;
use astral_host::*;
use astral_ledger::{Ledger, TableId};
use tempfile::TempDir;

pub const WINDOW: ClientId = ClientId::WINDOW;

pub struct Room {
    pub hall: Hall,
    pub now: Moment,
    /// The phones that keep in touch.
    pub awake: Vec<ClientId>,
    phones: Vec<Role>,
    folder: TempDir,
    /// The time of day at the start, if not the system's.
    pub began: Option<chrono::DateTime<chrono::Utc>>,
}

/// Three players under Round-2, and then these lines of a sheet, parted by `;`.
pub fn sheet(players: &str, lines: &str) -> String {
    let players: String = players
        .split(' ')
        .map(|it| format!("player {it};"))
        .collect();
    format!("game astral-assembly; {players} stand Round-2; {lines}").replace(';', "\n")
}

impl Room {
    pub fn empty() -> Self {
        let mut room = Self {
            hall: Hall::new(7),
            now: Moment::default(),
            awake: Vec::new(),
            phones: Vec::new(),
            folder: TempDir::new().unwrap(),
            began: None,
        };
        room.restart();
        room
    }

    /// Ada, Bo and Cy at table 1, each with a phone.
    pub fn seated(lines: &str) -> (Self, [ClientId; 3]) {
        let mut room = Self::empty();
        room.open(&sheet("Ada Bo Cy", lines));
        let phones = ["Ada", "Bo", "Cy"].map(|name| room.seat(name));
        (room, phones)
    }

    #[track_caller]
    pub fn open(&mut self, sheet: &str) {
        let path = self.folder.path().join("game.astral");
        std::fs::write(&path, sheet).unwrap();
        self.tell(Input::OpenSheet { path });
        assert_eq!(self.view(WINDOW).notice, None);
    }

    pub fn path(&self) -> PathBuf {
        self.folder.path().join("ledger.sqlite")
    }

    pub fn ledger(&self) -> Ledger {
        Ledger::open(&self.path()).unwrap()
    }

    /// As after a kill: the old Hall gets no chance to write anything.
    pub fn restart(&mut self) {
        self.hall = Hall::new(7);
        if let Some(began) = self.began {
            self.hall.set_time_of_day(began);
        }
        self.hall.use_ledger(&self.path(), self.now);
        for (id, role) in (2..).zip(&self.phones) {
            self.hall.join(ClientId(id), role.clone(), self.now);
        }
    }

    pub fn join(&mut self, role: Role) -> ClientId {
        let id = ClientId(2 + self.phones.len() as u64);
        self.hall.join(id, role.clone(), self.now);
        self.phones.push(role);
        self.awake.push(id);
        id
    }

    /// The id of the table that the Hall has under this number.
    #[track_caller]
    pub fn table_id(&self, number: u32) -> TableId {
        let mut lines = self.hall.tables().into_iter();
        lines.find(|it| it.number == number).unwrap().id
    }

    #[track_caller]
    pub fn middle(&mut self, number: u32) -> ClientId {
        let table = self.table_id(number);
        self.join(Role::Referee { table })
    }

    pub fn seat(&mut self, name: &str) -> ClientId {
        let (name, player) = (name.to_owned(), None);
        self.join(Role::Seat(SeatedPlayer { name, player }))
    }

    pub fn tell(&mut self, input: Input) -> Handled {
        self.hall.handle(WINDOW, input, self.now)
    }

    /// Presses keys at the laptop, none of which may be refused.
    #[track_caller]
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.split_whitespace() {
            self.tell(Input::Key { key: key.into() });
            let notice = self.view(WINDOW).notice;
            assert!(
                matches!(notice, None | Some(Notice::Plain(_))),
                "{key}: {notice:?}"
            );
        }
        self
    }

    /// A tap on what the phone shows now, to be sent whenever the test likes.
    pub fn aim(&self, id: ClientId, key: &str) -> Tap {
        Tap {
            key: key.trim_start_matches("drawer:").to_owned(),
            seen: self.view(id).moves,
            drawer: key.starts_with("drawer:"),
            ..Tap::default()
        }
    }

    pub fn send(&mut self, id: ClientId, tap: &Tap) -> TapResult {
        self.hall.tap(id, tap, self.now)
    }

    pub fn try_tap(&mut self, id: ClientId, key: &str) -> TapResult {
        self.send(id, &self.aim(id, key))
    }

    /// Taps choices, all of which must be taken.
    #[track_caller]
    pub fn tap(&mut self, id: ClientId, keys: &str) -> &mut Self {
        for key in keys.split_whitespace() {
            let asked = self.prompt(id);
            let taken = self.try_tap(id, key);
            assert_eq!(
                taken,
                TapResult::Yes,
                "{key} at “{asked}”: {:?}",
                self.view(id).notice
            );
        }
        self
    }

    pub fn wait(&mut self, millis: u64) -> &mut Self {
        let until = self.now.after(Duration::from_millis(millis));
        while self.now < until {
            self.now = until.min(self.now.after(HEARTBEAT));
            self.awake
                .iter()
                .for_each(|&id| self.hall.heard(id, self.now));
            self.hall.beat(self.now);
        }
        self
    }

    pub fn view(&self, id: ClientId) -> View {
        self.hall.view(id, self.now)
    }

    pub fn shown(&self, id: ClientId) -> TableView {
        self.view(id).table.unwrap()
    }

    /// What is left to do, the lead and the sentence.
    pub fn prompt(&self, id: ClientId) -> String {
        let prompt = self.view(id).table.map(|it| it.prompt).unwrap_or_default();
        let parts = [prompt.to_do, prompt.lead, Some(prompt.sentence)];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// The keys of the choices that have a button.
    pub fn offers(&self, id: ClientId) -> String {
        let choices = self.shown(id).prompt.choices.into_iter();
        let shown = choices.filter(|it| it.prominence != Prominence::Unshown);
        let mut keys: Vec<_> = shown.map(|it| it.key).collect();
        keys.sort();
        keys.join(" ")
    }

    pub fn glass(&self, id: ClientId) -> (GlassState, u64) {
        let glass = self.shown(id).glass.unwrap();
        (glass.state, glass.left_millis)
    }

    /// The entries on disk of the game that this client is at, parted by `; `.
    pub fn entries(&self, id: ClientId) -> String {
        let history = self.ledger().history(&self.shown(id).game.unwrap());
        history.unwrap().game().entries.join("; ")
    }
}

#[track_caller]
pub fn assert_has(text: impl AsRef<str>, part: &str) {
    let text = text.as_ref();
    assert!(text.contains(part), "“{text}” lacks “{part}”");
}
