//! The club as a window meets it: asks and answers in JSON, over a real ledger.

mod finals;
mod known_tables;
mod night_changes;
mod paper;
mod pasted;
mod players;
mod records;
mod reviews;
mod room;
mod seasons;
mod slips;
mod suggestions;
mod tonight;
mod tournament;

use astral_club::{ClubAsk, Roster, RosterMatch};
use astral_game::ASSEMBLY;
use astral_ledger::{GameId, GameRecord, GameSeat, Ledger, Outcome, Player, PlayerId, Source};
use serde_json::{Value, json};

const TONIGHT: &str = "2026-03-12";

struct Club {
    ledger: Ledger,
    kind: &'static str,
    /// Where results are filed, and whose standings are read.
    season: Value,
}

impl Club {
    /// With a season called Spring.
    fn new() -> Self {
        Self::playing(ASSEMBLY.word)
    }

    fn playing(kind: &'static str) -> Self {
        let ledger = Ledger::in_memory().unwrap();
        let season = astral_club::find_or_make_season(&ledger, "Spring", kind).unwrap();
        Self {
            ledger,
            kind,
            season: json!(season.id),
        }
    }

    /// A table may be given by its place. A result's answer is its game.
    fn attempt(&self, mut ask: Value) -> Result<Value, String> {
        for pointer in ["/table", "/place/table", "/change/table"] {
            if let Some(place) = ask.pointer_mut(pointer).filter(|it| it.is_object()) {
                *place = self.table_at(place)["id"].take();
            }
        }
        let ask: ClubAsk = serde_json::from_value(ask).unwrap();
        let answer = ask.answer(&self.ledger, TONIGHT.parse().unwrap());
        let mut answer = json!(answer.map_err(|why| why.to_string())?);
        match answer["ask"].as_str() {
            Some("question") => Err(answer["answer"]["text"].as_str().unwrap().to_owned()),
            Some("record") => Ok(answer["answer"]["game"].take()),
            _ => Ok(answer["answer"].take()),
        }
    }

    fn table_at(&self, place: &Value) -> Value {
        let mut night = self.view("night");
        let [round, table] = ["round", "table"].map(|it| place[it].as_u64().unwrap() as usize);
        match place["stage"].as_str() {
            Some("final") => night["bracket"]["final_table"].take(),
            Some("semi-final") => night["bracket"]["semi_finals"][table].take(),
            _ => {
                let mut tables = night["rounds"][round].as_array().unwrap().iter();
                tables
                    .find(|it| it["at"]["table"] == table)
                    .unwrap()
                    .clone()
            }
        }
    }

    #[track_caller]
    fn ask(&self, ask: Value) -> Value {
        self.attempt(ask).unwrap()
    }

    #[track_caller]
    fn refuses(&self, ask: Value, words: &str) {
        let why = self.attempt(ask).unwrap_err();
        assert!(why.contains(words), "{why}");
    }

    /// Adds a member if nobody has the name.
    fn id(&self, name: &str) -> PlayerId {
        if let RosterMatch::One(player) = Roster::load(&self.ledger).unwrap().find(name) {
            return player.id.clone();
        }
        let player = Player::named(name);
        self.ledger.save_player(&player, "Added").unwrap();
        player.id
    }

    fn set_guest(&self, name: &str, guest: bool) {
        let form = json!({"id": self.id(name), "name": name, "nickname": "", "guest": guest, "retired": false});
        self.ask(json!({"ask": "save-player", "form": form}));
    }

    fn scope(&self) -> Value {
        json!({"kind": self.kind, "season": self.season})
    }

    /// `Ada 9 1 0 2 won, Bo&Cy 4`: points, Eclipses, Seals, Row dice and the roll-off.
    /// `Ada #1` gives a place in place of them.
    fn slip(&self, text: &str) -> Value {
        let rows = text.split(", ").map(|row| {
            let mut words = row.split(' ');
            let players: Vec<_> = words
                .next()
                .unwrap()
                .split('&')
                .map(|name| self.id(name))
                .collect();
            let mut next = || words.next().unwrap_or_default();
            match next() {
                place if place.starts_with('#') => json!({"players": players, "place": place[1..]}),
                points => json!({
                    "players": players, "points": points, "eclipses": next(), "seals": next(),
                    "row": next(), "won_rolloff": next() == "won",
                }),
            }
        });
        json!({"kind": self.kind, "by_places": text.contains('#'), "rows": rows.collect::<Vec<_>>()})
    }

    fn recording(&self, night: &str, text: &str) -> Value {
        json!({"ask": "record", "slip": self.slip(text), "night": night, "season": self.season, "answers": ["at-table"]})
    }

    #[track_caller]
    fn record(&self, text: &str) -> Value {
        self.ask(self.recording(TONIGHT, text))
    }

    /// A game from the Table, which is still being played unless it has an outcome.
    fn live(&self, names: &[&str], outcome: Option<Outcome>) -> GameId {
        let season = serde_json::from_value(self.season.clone()).unwrap();
        let filing = self
            .ledger
            .next_filing(TONIGHT.parse().unwrap(), season)
            .unwrap();
        let seat = |(side, name): (usize, &&str)| GameSeat {
            player: self.id(name),
            side,
        };
        let game = GameRecord {
            setup: "variant veiled-score".to_owned(),
            outcome,
            ..GameRecord::new(
                self.kind,
                Source::Live,
                filing,
                names.iter().enumerate().map(seat).collect(),
            )
        };
        let id = GameId::fresh();
        self.ledger.add_game(&id, game).unwrap();
        id
    }

    fn view(&self, name: &str) -> Value {
        self.ask(json!({"ask": name, "scope": self.scope(), "page": 0}))
    }

    /// Changes some fields of the season's form.
    #[track_caller]
    fn amend(&self, changes: Value) {
        self.ask(self.amending(changes));
    }

    fn amending(&self, changes: Value) -> Value {
        let overview = self.view("overview");
        let mut seasons = overview["seasons"].as_array().unwrap().iter();
        let mut form = seasons.find(|it| it["id"] == self.season).unwrap()["form"].clone();
        for (field, value) in changes.as_object().unwrap() {
            form[field] = value.clone();
        }
        json!({"ask": "save-season", "form": form})
    }

    #[track_caller]
    fn plan(&self, change: Value) {
        self.ask(json!({"ask": "plan", "change": change}));
    }

    fn check_in(&self, names: &str) {
        for name in names.split(' ') {
            self.plan(json!({"move": "check-in", "player": self.id(name)}));
        }
    }

    /// From the top of the standings down, so that the tables are known.
    fn seat(&self, tables: usize) {
        self.plan(
            json!({"move": "seat", "new_round": true, "by_standing": true, "tables": tables}),
        );
        known_tables::arrange(&self.ledger, TONIGHT.parse().unwrap());
    }

    #[track_caller]
    fn record_at(&self, table: Value, text: &str) -> Value {
        let mut ask = self.recording(TONIGHT, text);
        ask["table"] = table;
        self.ask(ask)
    }

    fn message(&self) -> String {
        self.message_of(TONIGHT)
    }

    fn message_of(&self, date: &str) -> String {
        let card = self.look(json!({"ask": "share-card", "of": {"of": "night", "date": date}}));
        card.unwrap()["text"].as_str().unwrap().to_owned()
    }

    #[track_caller]
    fn undo(&self, changed: &Value) {
        self.ask(json!({"ask": "undo", "undo": changed["undo"]}));
    }

    /// `1 Ada 10, 2 Bo 0`
    fn table(&self) -> String {
        columns(
            &self.view("standings")["rows"],
            &["/rank", "/player/name", "/league_points"],
        )
    }
}

fn at(round: usize, table: usize) -> Value {
    json!({"round": round, "table": table})
}

fn names(people: &Value) -> String {
    columns(people, &["/name"])
}

/// Some fields of each item of a list, as text.
#[track_caller]
fn columns(list: &Value, pointers: &[&str]) -> String {
    let cell = |value: &Value| match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.as_f64().unwrap().to_string(),
        other => other.to_string(),
    };
    let rows = list.as_array().unwrap().iter().map(|row| {
        let cells = pointers
            .iter()
            .map(|pointer| cell(row.pointer(pointer).unwrap()));
        cells.collect::<Vec<_>>().join(" ")
    });
    rows.collect::<Vec<_>>().join(", ")
}
