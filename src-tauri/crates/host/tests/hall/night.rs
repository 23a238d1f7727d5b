//! A club night in the room: what the window asks of the club, with the Hall following.

use astral_club::{ClubAsk, NightCache, Roster, RosterMatch};
use astral_host::{Input, TablePhase};
use astral_ledger::{Player, PlayerId};
use serde_json::{Value, json};

use crate::room::{Room, WINDOW};

pub fn house_rules() -> Value {
    let game = json!({"kind": "astral-assembly", "depth": "signs", "variants": [], "stands": []});
    json!({"game": game, "glass": 10, "second_press": false})
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn text(value: &Value) -> String {
    value
        .as_str()
        .map_or_else(|| value.to_string(), str::to_owned)
}

impl Room {
    /// A season with credits of 5 for a bye and 8 for coming late, and these players checked in.
    pub fn with_season(mut self, names: &str) -> Self {
        let ledger = self.ledger();
        astral_club::find_or_make_season(&ledger, "Spring", "astral-assembly").unwrap();
        self.amend(json!({"bye_points": 5, "late_points": 8, "qualify": 2}));
        self.plan(json!({"move": "house-rules", "rules": house_rules()}));
        for name in names.split(' ') {
            self.plan(json!({"move": "check-in", "player": self.id(name)}));
        }
        self
    }

    pub fn amend(&mut self, changes: Value) {
        let mut form = self.read(json!({"ask": "overview"}))["seasons"][0]["form"].take();
        for (field, value) in changes.as_object().unwrap() {
            form[field] = value.clone();
        }
        self.club(json!({"ask": "save-season", "form": form}))
            .unwrap();
    }

    /// Adds a member if nobody has the name.
    pub fn id(&self, name: &str) -> PlayerId {
        let ledger = self.ledger();
        if let RosterMatch::One(player) = Roster::load(&ledger).unwrap().find(name) {
            return player.id.clone();
        }
        let player = Player::named(name);
        ledger.save_player(&player, "Added").unwrap();
        player.id
    }

    /// Without telling the Hall.
    pub fn answer(&self, ask: Value) -> Result<Value, String> {
        let ask: ClubAsk = serde_json::from_value(ask).unwrap();
        let (ledger, cache) = (self.ledger(), NightCache::default());
        let now = self
            .began
            .map_or_else(chrono::Utc::now, |it| it + self.now.0);
        let answer = ask.answer_with(&ledger, &cache, ledger.night_at(now).unwrap(), now);
        let mut answer = json!(answer.map_err(|why| why.to_string())?);
        match answer["ask"] == "question" {
            true => Err(text(&answer["answer"]["text"])),
            false => Ok(answer["answer"].take()),
        }
    }

    pub fn read(&self, ask: Value) -> Value {
        self.answer(ask).unwrap()
    }

    /// A change, as the window makes it. A question is an error with its words.
    pub fn club(&mut self, ask: Value) -> Result<Value, String> {
        let answer = self.answer(ask);
        self.tell(Input::Look);
        answer
    }

    pub fn try_plan(&mut self, change: Value, answers: &[&str]) -> Result<Value, String> {
        self.club(json!({"ask": "plan", "change": change, "answers": answers}))
    }

    #[track_caller]
    pub fn plan(&mut self, change: Value) -> Value {
        self.try_plan(change, &[]).unwrap()
    }

    pub fn night(&self) -> Value {
        self.read(json!({"ask": "night"}))
    }

    /// Both count from 1.
    pub fn table(&self, round: usize, number: usize) -> Value {
        self.night()["rounds"][round - 1][number - 1].take()
    }

    /// From the top of the standings down, so that the tables are known.
    pub fn seat_round(&mut self, tables: usize) -> Value {
        let seat =
            json!({"move": "seat", "new_round": true, "by_standing": true, "tables": tables});
        let made = self.plan(seat);
        crate::known_tables::arrange(&self.ledger(), self.hall.tonight());
        self.tell(Input::Look);
        made
    }

    pub fn play_live(&mut self, table: &Value) -> Result<Value, String> {
        self.try_plan(json!({"move": "play-live", "tables": [table["id"]]}), &[])
    }

    /// Seats tables, each as its round, number and players, and starts them together.
    pub fn start_tables(&mut self, tables: &[(usize, usize, &str)]) -> Result<Value, String> {
        let (ledger, name) = (self.ledger(), format!("night {}", self.hall.tonight()));
        let mut plan: Value = ledger.setting(&name).unwrap().unwrap_or(json!({}));
        let mut rounds: Vec<Vec<Value>> =
            serde_json::from_value(plan["rounds"].take()).unwrap_or_default();
        let mut ids = Vec::new();
        for &(round, number, names) in tables {
            rounds.resize(rounds.len().max(round), Vec::new());
            let tables = &mut rounds[round - 1];
            tables.resize(tables.len().max(number), json!({}));
            let players = Vec::from_iter(names.split(' ').map(|it| self.id(it)));
            ids.push(format!("{round}-{number}"));
            tables[number - 1] = json!({"id": ids.last(), "players": players});
        }
        (plan["rounds"], plan["house_rules"]) =
            (json!(rounds), json!({"astral-assembly": house_rules()}));
        ledger.save_setting(&name, &plan).unwrap();
        self.try_plan(json!({"move": "play-live", "tables": ids}), &[])
    }

    /// As from the Setup page.
    pub fn start_from_home(&mut self, names: &str) {
        let seats = Vec::from_iter(names.split(' ').map(|it| json!({"name": it, "glass": 10})));
        let plan = json!({"seats": seats, "starter": 0, "second_press": false, "game": house_rules()["game"]});
        self.tell(Input::Start {
            plan: serde_json::from_value(plan).unwrap(),
        });
    }

    /// The first of `names` wins, and each beats the next.
    pub fn slip(&self, names: &str) -> Value {
        let rows = names.split(' ').zip((0..10).rev());
        let rows = rows.map(
            |(name, points)| json!({"players": [self.id(name)], "points": points.to_string()}),
        );
        json!({"kind": "astral-assembly", "rows": Vec::from_iter(rows)})
    }

    pub fn record(
        &mut self,
        table: &Value,
        names: &str,
        answers: &[&str],
    ) -> Result<Value, String> {
        let night = self.night();
        self.club(json!({
            "ask": "record", "slip": self.slip(names), "night": night["date"],
            "season": night["counts_in"]["season"], "table": table["id"], "answers": answers,
        }))
    }

    pub fn undo(&mut self, moved: &Value) -> Result<Value, String> {
        self.club(json!({"ask": "undo", "undo": moved["undo"]}))
    }

    /// Plays the game at a table to its result, from the laptop.
    pub fn finish(&mut self, table: u32) {
        self.tell(Input::TurnTo { table });
        if self.shown(WINDOW).game.is_none() {
            self.press("enter");
        }
        self.press("m e enter");
        // Everybody is level, so the Rows and then a roll-off part them.
        for key in ["1", "0", "2", "3", "4"].into_iter().cycle().take(100) {
            let mut lines = self.hall.tables().into_iter();
            if !lines.any(|it| it.number == table && it.phase != TablePhase::Over) {
                return;
            }
            self.tell(Input::Key { key: key.into() });
        }
        panic!("{}: {}", self.prompt(WINDOW), self.offers(WINDOW));
    }

    /// `Ada 10, Bo 0`
    pub fn standings(&self) -> String {
        let report = self.read(json!({"ask": "report"}));
        let rows = list(&report["standings"]["rows"]).iter();
        let rows = rows.map(|it| {
            format!(
                "{} {}",
                text(&it["player"]["name"]),
                it["league_points"].as_f64().unwrap()
            )
        });
        Vec::from_iter(rows).join(", ")
    }

    /// Each game that the Hall is playing, as `1: Ada Bo`.
    pub fn live(&self) -> Vec<String> {
        let lines = self
            .hall
            .tables()
            .into_iter()
            .filter(|it| it.phase != TablePhase::Over);
        lines
            .map(|it| format!("{}: {}", it.number, it.players.join(" ")))
            .collect()
    }

    /// What the Display and the TV show.
    pub fn room(&self) -> Value {
        let answer = NightCache::default().answer(
            &self.ledger(),
            self.hall.tonight(),
            astral_club::RoomAsk::Room,
        );
        json!(answer.unwrap())["answer"].take()
    }
}
