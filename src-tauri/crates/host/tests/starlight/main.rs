//! Starlight at the table: keys in, and the record and the view that follow.

mod mistakes;
mod sky;
mod tally;

use std::time::Duration;

use astral_host::games::starlight::{StarlightBoard, StarlightDepth, StarlightPlan};
use astral_host::{
    Board, ChoiceRole, ClientId, GamePlan, Hall, Input, Moment, Notice, PlannedSeat, SetupPlan,
    TableView,
};
use astral_ledger::{GameHistory, Ledger};
use tempfile::TempDir;

struct Table {
    hall: Hall,
    folder: TempDir,
    now: Duration,
}

impl Table {
    /// Ada starts.
    fn new(tracking: StarlightDepth, names: &[&str], glass: Option<u32>) -> Self {
        let seat = |name: &&str| PlannedSeat {
            name: (*name).to_owned(),
            glass,
            ..PlannedSeat::default()
        };
        let plan = SetupPlan {
            seats: names.iter().map(seat).collect(),
            starter: None,
            second_press: false,
            first_to: None,
            season: None,
            game: GamePlan::Starlight(StarlightPlan {
                tracking,
                tiles: 60,
            }),
        };
        let mut table = Self {
            hall: Hall::new(0),
            folder: TempDir::new().unwrap(),
            now: Duration::ZERO,
        };
        table.restart();
        table.tell(Input::Start { plan });
        table.keys("1");
        table
    }

    fn restart(&mut self) {
        self.hall = Hall::new(0);
        self.hall
            .use_ledger(&self.folder.path().join("ledger"), Moment(self.now));
    }

    /// Returns the refusal, if there is one. Every state on the way is checked for double keys.
    fn tell(&mut self, input: Input) -> Option<String> {
        self.hall.handle(ClientId::WINDOW, input, Moment(self.now));
        let view = self.hall.view(ClientId::WINDOW, Moment(self.now));
        let choices = view
            .table
            .map(|table| table.prompt.choices)
            .unwrap_or_default();
        for (index, choice) in choices.iter().enumerate() {
            assert!(
                choices[..index].iter().all(|it| it.key != choice.key),
                "{choice:?}"
            );
        }
        match view.notice? {
            Notice::Plain(_) => None,
            Notice::Refusal(cause) | Notice::Fault(cause) => Some(cause),
        }
    }

    fn key(&mut self, key: &str) -> Option<String> {
        self.tell(Input::Key { key: key.into() })
    }

    #[track_caller]
    fn keys(&mut self, keys: &str) {
        for key in keys.split_whitespace() {
            assert_eq!(self.key(key), None, "{key} in {keys}");
        }
    }

    fn try_click(&mut self, key: &str, answer: &str) -> Option<String> {
        self.tell(Input::Tap(astral_host::Tap {
            key: key.into(),
            seen: self.hall.view(ClientId::WINDOW, Moment(self.now)).moves,
            answer: Some(answer.into()),
            ..Default::default()
        }))
    }

    #[track_caller]
    fn click(&mut self, key: &str, answer: &str) {
        assert_eq!(self.try_click(key, answer), None, "{key} {answer}");
    }

    fn wait(&mut self, seconds: u32) {
        for _ in 0..seconds {
            self.now += Duration::from_secs(1);
            self.hall.beat(Moment(self.now));
        }
    }

    fn view(&self) -> TableView {
        self.hall
            .view(ClientId::WINDOW, Moment(self.now))
            .table
            .unwrap()
    }

    fn board(&self) -> StarlightBoard {
        match self.view().board {
            Board::Starlight(board) => *board,
            other => panic!("{other:?}"),
        }
    }

    fn points(&self) -> Vec<u32> {
        self.board().sides.iter().map(|side| side.points).collect()
    }

    fn prompt(&self) -> String {
        let prompt = self.view().prompt;
        format!("{} {}", prompt.lead.unwrap_or_default(), prompt.sentence)
    }

    fn stored(&self) -> GameHistory {
        let ledger = Ledger::open(&self.folder.path().join("ledger")).unwrap();
        ledger.history(&self.view().game.unwrap()).unwrap()
    }

    /// As the ledger has them, with the seats called A, B, C and D.
    fn entries(&self) -> Vec<String> {
        self.stored().game().entries.clone()
    }
}

#[test]
fn no_run_of_keys_and_clicks_breaks_the_desk_or_parts_it_from_the_ledger() {
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    let answers = [
        "",
        "0",
        "7",
        "0.2,0.3",
        "1,-1",
        "-1,0",
        "NaN,1",
        "9e9,0",
        "The \"Ox\" #1",
    ];
    for (seed, depth) in (0..).zip([
        StarlightDepth::Tally,
        StarlightDepth::Sky,
        StarlightDepth::Tally,
        StarlightDepth::Sky,
    ]) {
        let mut rng = rand::rngs::StdRng::seed_from_u64(seed);
        let mut table = Table::new(depth, &["Ada", "Bo", "Cy"], Some(30));
        for _ in 0..300 {
            let view = table.view();
            let leaves = |role| {
                matches!(
                    role,
                    Some(ChoiceRole::Leave | ChoiceRole::Lock | ChoiceRole::TrackLess)
                )
            };
            let choices: Vec<_> = view
                .prompt
                .choices
                .iter()
                .filter(|it| !leaves(it.role))
                .collect();
            let enter = choices
                .iter()
                .find(|it| it.key == "enter" && rng.random_bool(0.3));
            let choice = enter.or(choices.choose(&mut rng)).unwrap();
            table.try_click(&choice.key, answers.choose(&mut rng).unwrap());
        }
        table.key("escape");
        table.key("escape");
        if !table.board().finished {
            let board = table.board();
            table.restart();
            assert_eq!(table.board(), board);
        }
    }
}
