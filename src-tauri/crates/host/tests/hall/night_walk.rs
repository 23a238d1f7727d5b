//! Random moves in random order, from the host and from phones. After each, the books are right.

use std::collections::{BTreeMap, BTreeSet};

use astral_club::{Move, make_move};
use astral_host::{ClientId, Input, TablePhase};
use astral_ledger::{GameFilter, GameId, GameSummary, Stage, Status};
use chrono::{Local, TimeZone, Utc};
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::night::{list, text};
use crate::room::{Room, WINDOW};

const NAMES: [&str; 8] = ["Ada", "Bo", "Cy", "Di", "Eli", "Fay", "Gus", "Hal"];
const ROUNDS: usize = 2;
const ANSWERS: [&str; 8] = [
    "take-away",
    "at-table",
    "own-game",
    "finish-on-paper",
    "this-stands",
    "other-stands",
    "leave-now",
    "leave-after-game",
];

struct Walk {
    room: Room,
    rng: StdRng,
    season: Value,
    phones: Vec<ClientId>,
    /// The last move that can be undone.
    last: Value,
    /// Who has been called safe or out since the claims were last started afresh.
    claims: BTreeMap<String, String>,
    fault: Option<Fault>,
}

/// Something wrong that the walk does on purpose, to show that its checks can fail.
#[derive(Clone, Copy, PartialEq)]
enum Fault {
    /// Enters a second result as if there were no table to ask.
    SecondResult,
    /// Does not let the Hall hear of a voiding.
    UnheardVoid,
    /// Lets fewer through once somebody has been called safe.
    OtherCut,
    /// Changes a credit behind the plain count's back.
    OtherCredit,
}

macro_rules! ensure {
    ($holds:expr, $($why:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            return Err(format!($($why)+));
        }
    };
}

fn tables(night: &Value) -> Vec<&Value> {
    let rounds = list(&night["rounds"]).iter().flat_map(list);
    let last = Some(&night["bracket"]["final_table"]).filter(|it| !it.is_null());
    let staged = list(&night["bracket"]["semi_finals"]).iter().chain(last);
    rounds
        .chain(staged)
        .chain(list(&night["other_tables"]))
        .collect()
}

fn names(table: &Value) -> Vec<String> {
    list(&table["names"]).iter().map(text).collect()
}

impl Walk {
    fn new(seed: u64, fault: Option<Fault>) -> Self {
        // Each step takes a second, so 05:00 comes early in one walk and late in another.
        let mut room = Room::empty();
        let began = Local.with_ymd_and_hms(2026, 3, 13, 4, 59, (seed * 11 % 60) as u32);
        room.began = Some(began.unwrap().with_timezone(&Utc));
        room.restart();
        let mut room = room.with_season("Ada Bo Cy Di Eli Fay");
        room.amend(json!({"qualify": 4, "semi_finals": {"tables": 2, "advance": 1}}));
        room.plan(json!({"move": "schedule", "schedule": {"rounds": ROUNDS, "later_nights": 0}}));
        Self {
            season: room.night()["scope"]["season"].take(),
            phones: NAMES.iter().map(|name| room.seat(name)).collect(),
            room,
            rng: StdRng::seed_from_u64(seed),
            last: Value::Null,
            claims: BTreeMap::new(),
            fault,
        }
    }

    fn shuffled(&mut self, table: &Value) -> String {
        let mut names = names(table);
        names.shuffle(&mut self.rng);
        names.join(" ")
    }

    /// Play, a replay or a check-in: what no claim may be overturned by.
    fn go_on(&mut self, night: &Value) -> String {
        let mut owing = tables(night);
        owing.retain(|it| it["owes"] == true);
        let table = owing
            .choose(&mut self.rng)
            .map_or(Value::Null, |it| (*it).clone());
        let (who, order) = (self.rng.random_range(0..NAMES.len()), self.shuffled(&table));
        let (room, number) = (&mut self.room, table["number"].as_u64().unwrap_or(0) as u32);
        let choice = self
            .rng
            .random_range(0..if table.is_null() { 5 } else { 12 });
        let moved = match choice {
            0 => room.try_plan(json!({"move": "check-in", "player": room.id(NAMES[who])}), &[]),
            1 | 2 if list(&night["rounds"]).len() < ROUNDS && night["next_round"].as_u64() <= Some(ROUNDS as u64) => {
                room.try_plan(json!({"move": "seat", "new_round": true, "by_standing": false, "tables": 2, "byes": who % 2}), &[])
            }
            3 => {
                room.restart();
                return "restart".to_owned();
            }
            4 => {
                // A phone hands in a slip for one of its tables, or puts its result away.
                let phone = self.phones[who];
                let own = room.view(phone).whereabouts.unwrap().tables;
                let Some(own) = own.choose(&mut self.rng) else {
                    room.try_tap(phone, "dismiss");
                    return "dismiss".to_owned();
                };
                let table = tables(night).into_iter().find(|it| it["id"] == own.id.0).unwrap();
                let mut slip = room.slip(&names(table).join(" "));
                slip["rows"][0]["points"] = json!(["1", "12"].choose(&mut self.rng));
                let (slip, by) = (serde_json::from_value(slip).unwrap(), Some(room.id(NAMES[who])));
                let hand_in = Move::HandIn { table: own.id.clone(), slip, by, from: None };
                make_move(&room.ledger(), room.hall.tonight(), hand_in, &[], room.began.unwrap() + room.now.0).unwrap();
                room.tell(Input::Look);
                return format!("hand in {}", own.title);
            }
            _ if table.is_null() => return "nothing".to_owned(),
            5 | 6 => room.record(&table, &order, &["finish-on-paper"]),
            _ if table["state"] != "live" => room.play_live(&table),
            7 | 8 => {
                room.finish(number);
                return format!("finish {number}");
            }
            _ => {
                room.tell(Input::TurnTo { table: number });
                let keys = match (room.shown(WINDOW).game, choice) {
                    (None, 9) => "escape",
                    (None, _) => "enter",
                    (Some(_), 9) => "m q",
                    (Some(_), _) => "m j",
                };
                room.press(keys);
                return format!("{keys} at {number}");
            }
        };
        self.note(moved)
    }

    /// Anything else, which starts the claims afresh.
    fn meddle(&mut self, night: &Value) -> String {
        self.claims.clear();
        let table = tables(night)
            .choose(&mut self.rng)
            .map_or(Value::Null, |it| (*it).clone());
        let games = self.room.ledger().games(&GameFilter::default()).unwrap();
        let game = games.choose(&mut self.rng);
        let two = Vec::from_iter(NAMES.sample(&mut self.rng, 2).copied());
        let answers = Vec::from_iter(ANSWERS.sample(&mut self.rng, 4).copied());
        let (order, room) = (self.shuffled(&table), &mut self.room);
        let (one, other) = (room.id(two[0]), room.id(two[1]));
        let plan = |room: &mut Room, change| room.try_plan(change, &answers);
        let season = &self.season;
        let moved = match (self.rng.random_range(0..24), game) {
            (0..8, Some(game)) if self.fault == Some(Fault::UnheardVoid) => {
                room.answer(json!({"ask": "void", "game": game.id, "reason": ""}))
            }
            (18, _) => {
                let season = Some(season).filter(|_| night["scope"]["season"].is_null());
                let scope = json!({"kind": "astral-assembly", "season": season});
                plan(room, json!({"move": "play-for", "scope": scope}))
            }
            (19, _) => {
                let four = Vec::from_iter(NAMES.sample(&mut self.rng, 4).map(|it| room.id(it)));
                let tables = [&four[..2], &four[2..]];
                room.club(json!({"ask": "seat-semi-finals", "season": season, "tables": tables}))
            }
            (20, _) => {
                room.club(json!({"ask": "seat-final", "season": season, "seats": [one, other]}))
            }
            (21, _) => room.club(json!({"ask": "unseat-final", "season": season})),
            (22, _) => {
                let closed =
                    room.club(json!({"ask": "close", "season": season, "answers": answers}));
                if closed.is_ok() {
                    let night = room.night();
                    let owing = tables(&night)
                        .into_iter()
                        .find(|it| it["owes"] == true && it["season"] == *season);
                    assert_eq!(owing, None, "closed with a game to come");
                    room.club(json!({"ask": "reopen", "season": season}))
                        .unwrap();
                }
                closed
            }
            (0 | 23, _) if self.fault == Some(Fault::OtherCredit) => {
                room.amend(json!({"bye_points": 4, "late_points": 7}));
                return "other credits".to_owned();
            }
            (0, _) => plan(room, json!({"move": "check-out", "player": one})),
            (1, _) => plan(room, json!({"move": "swap", "player": one, "other": other})),
            (2, _) => plan(
                room,
                json!({"move": "sit", "player": one, "table": self.rng.random_range(0..3)}),
            ),
            (3, _) => plan(room, json!({"move": "bye", "player": one, "late": false})),
            (4, _) => plan(
                room,
                json!({"move": "seat", "new_round": false, "by_standing": true, "tables": 2}),
            ),
            (5, _) => {
                room.start_from_home(&two.join(" "));
                return format!("start {two:?}");
            }
            (6, _) if !self.last.is_null() => room.undo(&self.last),
            (7, _) if !table.is_null() => {
                plan(room, json!({"move": "clear", "table": table["id"]}))
            }
            (8, _) if !table.is_null() => room.record(&table, &order, &answers),
            (9, _) if !table.is_null() => room.record(&Value::Null, &order, &answers),
            (10, _) if !table.is_null() => room.record(&table, &two.join(" "), &answers),
            (11 | 12, Some(game)) => {
                room.club(json!({"ask": "void", "game": game.id, "reason": ""}))
            }
            (13 | 14, Some(game))
                if self.fault == Some(Fault::SecondResult) && game.status == Status::Finished =>
            {
                let ledger = room.ledger();
                let again = ledger.history(&game.id).unwrap().game().clone();
                ledger.add_game(&GameId::fresh(), again).unwrap();
                room.club(json!({"ask": "overview"}))
            }
            (13 | 14, Some(game)) => {
                room.club(json!({"ask": "count-again", "game": game.id, "answers": answers}))
            }
            (15, Some(game)) if game.status != Status::Finished => {
                room.tell(Input::Open {
                    game: game.id.clone(),
                });
                room.tell(Input::Key {
                    key: "t".to_owned(),
                });
                room.tell(Input::Key {
                    key: "escape".to_owned(),
                });
                return "take up".to_owned();
            }
            (16, Some(game)) => room.club(
                json!({"ask": "correct", "game": game.id, "slip": room.slip(&two.join(" "))}),
            ),
            (_, Some(game)) => {
                let tonight = room.hall.tonight();
                let to = if game.filing.night == tonight {
                    tonight.pred_opt()
                } else {
                    Some(tonight)
                };
                room.club(json!({"ask": "move", "game": game.id, "night": to, "season": game.filing.season, "answers": answers}))
            }
            (_, None) => return "nothing".to_owned(),
        };
        self.note(moved)
    }

    fn note(&mut self, moved: Result<Value, String>) -> String {
        match moved {
            Ok(moved) if moved["undo"].is_null() => "undo or move".to_owned(),
            Ok(moved) => {
                self.last = moved;
                text(&self.last["text"])
            }
            Err(why) => format!("not: {why}"),
        }
    }

    fn check(&mut self, night: &Value) -> Result<(), String> {
        let mut games = self.room.ledger().games(&GameFilter::default()).unwrap();
        games.retain(GameSummary::stands);
        let (mut ids, mut seats) = (BTreeSet::new(), BTreeSet::new());
        for game in &games {
            ensure!(ids.insert(game.table_id()), "a table counts twice");
            for (round, seat) in game
                .filing
                .round
                .iter()
                .flat_map(|it| game.seats.iter().map(move |seat| (it, seat)))
            {
                ensure!(
                    seats.insert((game.filing.night, round, &seat.player)),
                    "two games in one round"
                );
            }
        }
        for (round, out) in (1..).zip(list(&night["sitting_out"])) {
            let own = tables(night).into_iter().filter(|it| it["round"] == round);
            let mut all: Vec<String> = own.flat_map(names).collect();
            all.extend(
                list(&out["byes"])
                    .iter()
                    .map(|it| text(&it["player"]["name"])),
            );
            all.extend(list(&out["unseated"]).iter().map(|it| text(&it["name"])));
            ensure!(
                all.iter().collect::<BTreeSet<_>>().len() == all.len(),
                "in two places: {all:?}"
            );
            let mut here = list(&night["roster"])
                .iter()
                .filter(|it| it["here"] == true);
            ensure!(
                here.all(|it| all.contains(&text(&it["player"]["name"]))),
                "somebody is nowhere"
            );
        }
        let report = self.room.read(json!({"ask": "report"}));
        if !night["scope"]["season"].is_null() {
            check_standings(&self.room, &report, &games)?;
        }
        self.check_screens(night)?;
        for row in list(&report["stakes"]["rows"])
            .iter()
            .filter(|it| it["status"] != "open")
        {
            let (name, status) = (text(&row["player"]["name"]), text(&row["status"]));
            let before = self.claims.insert(name.clone(), status.clone());
            ensure!(
                before.is_none_or(|it| it == status),
                "{name} was not {status}"
            );
        }
        Ok(())
    }

    fn check_screens(&self, night: &Value) -> Result<(), String> {
        let (all, shown) = (tables(night), self.room.room());
        let screen = text(&shown["screen"]["screen"]);
        let shown = shown.to_string();
        let live = all.iter().filter(|it| it["state"] == "live");
        let live: BTreeMap<_, _> = live
            .map(|it| (text(&it["id"]), BTreeSet::from_iter(names(it))))
            .collect();
        let lines = self
            .room
            .view(WINDOW)
            .tables
            .into_iter()
            .filter(|it| it.phase != TablePhase::Over);
        let rail: BTreeMap<_, _> = lines
            .map(|it| (it.id.0, BTreeSet::from_iter(it.players)))
            .collect();
        ensure!(
            rail == live,
            "the Hall plays {rail:?}, and Tonight has {live:?}"
        );
        for table in all
            .iter()
            .filter(|it| it["owes"] == true && (it["state"] != "unfinished"))
            .filter(|it| match screen.as_str() {
                "finals" => night["bracket"].to_string().contains(&text(&it["id"])),
                other => other != "champion",
            })
        {
            ensure!(
                shown.contains(&text(&table["id"])),
                "the room lacks {}",
                table["full_title"]
            );
        }
        for (name, &phone) in NAMES.iter().zip(&self.phones) {
            let own = all
                .iter()
                .filter(|it| names(it).iter().any(|it| it == name));
            let playing = Vec::from_iter(
                own.clone()
                    .filter(|it| it["state"] == "live")
                    .map(|it| it["number"].clone()),
            );
            let view = self.room.view(phone);
            let at = Vec::from_iter(
                view.number
                    .filter(|_| !view.dismissible)
                    .map(|it| json!(it)),
            );
            ensure!(
                at == playing,
                "{name}’s phone is at {at:?}, and not {playing:?}"
            );
            let owed = own.filter(|it| it["owes"] == true && it["state"] != "unfinished");
            let offered = view
                .whereabouts
                .unwrap()
                .tables
                .into_iter()
                .map(|it| it.id.0);
            ensure!(
                offered.eq(owed.map(|it| text(&it["id"]))),
                "{name}’s phone has other tables"
            );
        }
        Ok(())
    }
}

/// A game gives 10 for beating everybody, and half a share for each who is level.
fn check_standings(room: &Room, report: &Value, games: &[GameSummary]) -> Result<(), String> {
    let mut plain: BTreeMap<String, f64> = BTreeMap::new();
    for game in games
        .iter()
        .filter(|it| it.status == Status::Finished && it.filing.season.is_some())
        .filter(|it| it.filing.stage == Stage::League)
    {
        for seat in &game.seats {
            let place = game.sides[seat.side].place;
            let halves: usize = game
                .sides
                .iter()
                .map(|it| usize::from(it.place > place) + usize::from(it.place >= place))
                .sum();
            *plain.entry(seat.player.0.clone()).or_default() +=
                5.0 * (halves - 1) as f64 / (game.sides.len() - 1) as f64;
        }
    }
    // The night's own list of byes, which the standings do not read.
    let name = format!("night {}", room.hall.tonight());
    let plan: Value = room.ledger().setting(&name).unwrap().unwrap();
    for bye in list(&plan["byes"])
        .iter()
        .filter(|it| !it["season"].is_null())
    {
        *plain.entry(text(&bye["player"])).or_default() +=
            if bye["late"] == true { 8.0 } else { 5.0 };
    }
    for row in list(&report["standings"]["rows"]) {
        let counted = plain
            .remove(&text(&row["player"]["id"]))
            .unwrap_or_default();
        let shown = row["league_points"].as_f64().unwrap();
        ensure!(
            (shown - counted).abs() < 0.01,
            "{} has {shown}, and not {counted}",
            row["player"]["name"]
        );
    }
    ensure!(plain.is_empty(), "the standings lack {plain:?}");
    Ok(())
}

/// It ends with play alone, so that the claims meet the last result. Gives how many were standing.
fn walk(seed: u64, fault: Option<Fault>) -> Result<usize, String> {
    let (mut walk, mut log) = (Walk::new(seed, fault), Vec::new());
    let mut night = walk.room.night();
    for step in 0..100 {
        walk.room.wait(1000);
        let meddles = step < 65 && seed % 3 != 2 && walk.rng.random_bool(0.45);
        log.push(if meddles {
            walk.meddle(&night)
        } else {
            walk.go_on(&night)
        });
        if fault == Some(Fault::OtherCut) && walk.claims.values().any(|it| it == "safe") {
            walk.room.amend(json!({"qualify": 2, "semi_finals": null}));
        }
        night = walk.room.night();
        walk.check(&night)
            .map_err(|why| format!("seed {seed}: {why}, after\n{}", log.join("\n")))?;
    }
    Ok(walk.claims.len())
}

/// `ASTRAL_WALKS=200` makes more of them.
#[test]
fn the_books_are_right_after_every_move() {
    let walks = std::env::var("ASTRAL_WALKS").map_or(6, |it| it.parse().unwrap());
    let claims = (0..walks).map(|seed| walk(seed, None).unwrap_or_else(|why| panic!("{why}")));
    assert!(claims.sum::<usize>() > 0, "nothing was ever claimed");
}

#[test]
fn the_walk_notices_each_fault_that_is_put_in() {
    for (fault, noticed) in [
        (Fault::SecondResult, "a table counts twice"),
        (Fault::UnheardVoid, "phone has other tables|the Hall plays"),
        (Fault::OtherCut, " was not "),
        (Fault::OtherCredit, ", and not "),
    ] {
        let why = (2..12).find_map(|seed| walk(seed, Some(fault)).err());
        let why = why.unwrap_or_else(|| panic!("nothing said {noticed:?}"));
        let first = why.lines().next().unwrap();
        assert!(noticed.split('|').any(|it| first.contains(it)), "{why}");
    }
}
