//! A host with a clock that only moves when a test says so.

use std::path::PathBuf;
use std::time::Duration;

use astral_game::write_sheet;
use astral_host::games::assembly::AssemblyBoard;
use astral_host::*;
use astral_ledger::{GameHistory, Ledger};
use tempfile::TempDir;

pub struct Table {
    pub hall: Hall,
    pub now: Moment,
    folder: TempDir,
}

impl Table {
    pub fn empty() -> Self {
        let mut table = Self {
            hall: Hall::new(7),
            now: Moment::default(),
            folder: TempDir::new().unwrap(),
        };
        table.restart();
        table
    }

    /// Ada, Bo and Cy under Round-2, and then these lines of a sheet, parted by `;`.
    pub fn with(lines: &str) -> Self {
        Self::at_sheet(&format!(
            "game astral-assembly; player Ada; player Bo; player Cy; stand Round-2; {lines}"
        ))
    }

    pub fn at_sheet(lines: &str) -> Self {
        let mut table = Self::empty();
        table.open_sheet(&lines.replace(';', "\n"));
        assert_eq!(table.view().notice, None);
        table
    }

    pub fn open_sheet(&mut self, text: &str) {
        let path = self.folder.path().join("game.astral");
        std::fs::write(&path, text).unwrap();
        self.tell(Input::OpenSheet { path });
    }

    pub fn path(&self) -> PathBuf {
        self.folder.path().join("ledger.sqlite")
    }

    pub fn ledger(&self) -> Ledger {
        Ledger::open(&self.path()).unwrap()
    }

    /// As after a crash: the old host gets no chance to write anything.
    pub fn restart(&mut self) {
        self.hall = Hall::new(7);
        self.hall.use_ledger(&self.path(), self.now);
    }

    pub fn tell(&mut self, input: Input) -> Handled {
        self.hall.handle(ClientId::WINDOW, input, self.now)
    }

    pub fn key(&mut self, key: &str) -> Handled {
        self.tell(Input::Key {
            key: key.to_owned(),
        })
    }

    /// Presses keys, none of which may be refused.
    #[track_caller]
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.split_whitespace() {
            let asked = self.prompt();
            self.key(key);
            let notice = self.view().notice;
            assert!(
                matches!(notice, None | Some(Notice::Plain(_))),
                "{key} at “{asked}”: {notice:?}"
            );
        }
        self
    }

    /// Presses keys, the last of which is refused, and returns why.
    #[track_caller]
    pub fn refusal(&mut self, keys: &str) -> String {
        let (before, last) = keys.rsplit_once(' ').unwrap_or(("", keys));
        self.press(before).key(last);
        match self.view().notice {
            Some(Notice::Refusal(cause)) => cause,
            other => panic!("{other:?} at “{}”", self.prompt()),
        }
    }

    /// Lets time pass, with the beats that the shell would send.
    pub fn wait(&mut self, millis: u64) -> &mut Self {
        let until = self.now.after(Duration::from_millis(millis));
        while self.now < until {
            self.now = until.min(self.now.after(HEARTBEAT));
            self.hall.beat(self.now);
        }
        self
    }

    pub fn view(&self) -> View {
        self.hall.view(ClientId::WINDOW, self.now)
    }

    /// What the Display shows.
    pub fn display(&mut self) -> TableView {
        self.hall
            .join(ClientId::DISPLAY, Role::Watcher { table: None }, self.now);
        self.hall.view(ClientId::DISPLAY, self.now).table.unwrap()
    }

    pub fn shown(&self) -> TableView {
        self.view().table.unwrap()
    }

    /// What is left to do, the lead and the sentence.
    pub fn prompt(&self) -> String {
        let prompt = self
            .view()
            .table
            .map(|table| table.prompt)
            .unwrap_or_default();
        let parts = [prompt.to_do, prompt.lead, Some(prompt.sentence)];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    pub fn board(&self) -> AssemblyBoard {
        match self.shown().board {
            Board::Assembly(board) => *board,
            other => panic!("{other:?}"),
        }
    }

    pub fn points(&self) -> Vec<u32> {
        self.board()
            .seats
            .iter()
            .map(|seat| seat.points.unwrap())
            .collect()
    }

    pub fn glass(&self) -> (String, GlassState, u64) {
        let glass = self.shown().glass.unwrap();
        (glass.name, glass.state, glass.left_millis)
    }

    pub fn history(&self) -> GameHistory {
        self.ledger().history(&self.shown().game.unwrap()).unwrap()
    }

    pub fn sheet(&self) -> String {
        write_sheet(&self.ledger(), &self.shown().game.unwrap()).unwrap()
    }

    /// The entries on disk, parted by `; `.
    pub fn entries(&self) -> String {
        let sheet = self.sheet();
        sheet
            .split_once("\n\n")
            .unwrap()
            .1
            .lines()
            .collect::<Vec<_>>()
            .join("; ")
    }

    /// The plan that the Setup page is opened with to change this game.
    pub fn plan(&mut self) -> SetupPlan {
        match self.press("m s").view().effect {
            Some(UiEffect::ChangeSetup { plan }) => plan,
            other => panic!("{other:?}"),
        }
    }
}

#[track_caller]
pub fn assert_has(text: impl AsRef<str>, part: &str) {
    assert!(
        text.as_ref().contains(part),
        "“{}” lacks “{part}”",
        text.as_ref()
    );
}
