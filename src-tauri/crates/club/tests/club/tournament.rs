//! A tournament, from its form to its final.

use std::collections::BTreeSet;

use astral_club::Night;
use astral_game::ASSEMBLY;
use serde_json::{Value, json};

use crate::{Club, TONIGHT, columns, names};

pub fn form(players: &str, size: u32, rounds: u32, cut: Option<u32>) -> Value {
    json!({"ask": "start-tournament", "form": {
        "name": "Open", "kind": ASSEMBLY.word, "day": TONIGHT, "players": players,
        "table_size": size, "rounds": rounds, "cut": cut,
    }})
}

fn tournament(players: usize, size: u32, rounds: u32, cut: Option<u32>) -> Club {
    let mut club = Club::new();
    let list = Vec::from_iter((1..=players).map(|it| format!("P{it}"))).join("\n");
    club.season = club.ask(form(&list, size, rounds, cut));
    club
}

fn list(value: &Value) -> Vec<Value> {
    value.as_array().unwrap().clone()
}

fn seats(table: &Value) -> Vec<String> {
    serde_json::from_value(table["names"].clone()).unwrap()
}

impl Club {
    fn seating(&self, new_round: bool) -> Value {
        let usual = self.view("night")["seating"]["usual"].take();
        json!({"ask": "plan", "change": {
            "move": "seat", "new_round": new_round, "by_standing": false,
            "tables": usual["tables"], "byes": usual["byes"],
        }})
    }

    fn last_round(&self) -> Vec<Value> {
        list(&list(&self.view("night")["rounds"]).pop().unwrap())
    }

    fn seat_next(&self) -> Vec<Value> {
        self.ask(self.seating(true));
        self.last_round()
    }

    /// Each seat beats the next, by the same points at every table.
    fn play(&self, tables: &[Value]) {
        for table in tables {
            let rows = (0..).zip(seats(table));
            let rows = rows.map(|(seat, name)| format!("{name} {} 0 0", 9 - 2 * seat));
            self.record_at(table["id"].clone(), &Vec::from_iter(rows).join(", "));
        }
    }

    fn leaving(&self, name: &str, answers: &[&str]) -> Value {
        json!({"ask": "plan", "change": {"move": "check-out", "player": self.id(name)}, "answers": answers})
    }

    fn row(&self, name: &str) -> Value {
        let mut rows = list(&self.view("standings")["rows"]).into_iter();
        rows.find(|it| it["player"]["name"] == name).unwrap()
    }

    fn proposal(&self) -> Value {
        self.ask(json!({"ask": "final", "season": self.season, "absent": []}))
    }

    fn stakes(&self) -> String {
        self.plan(json!({"move": "schedule", "schedule": {"rounds": 1, "later_nights": 9}}));
        columns(&self.view("report")["stakes"]["rows"], &["/text"])
    }

    fn room(&self) -> Value {
        self.look(json!({"ask": "room"})).unwrap()
    }
}

#[test]
fn the_form_makes_a_day_of_swiss_rounds() {
    let club = tournament(19, 4, 3, Some(8));
    let seating = club.view("night")["seating"].take();
    assert_eq!(seating["usual"]["words"], "4 tables of 4, 1 of 3");
    assert_eq!(club.view("night")["scope"], club.scope());
    let has_next = || {
        let night = Night::load(&club.ledger, TONIGHT.parse().unwrap());
        night.unwrap().usual_seating().is_some()
    };
    let mut pairs = BTreeSet::new();
    for round in 1..=3 {
        assert!(has_next());
        let tables = club.seat_next();
        for table in tables.iter().map(seats) {
            for (a, b) in table.iter().flat_map(|a| table.iter().map(move |b| (a, b))) {
                assert!(a >= b || pairs.insert((a.clone(), b.clone())), "{a}, {b}");
            }
        }
        let room = club.room();
        assert_eq!(room["heading"], format!("Round {round} of 3"));
        assert!(names(&room["a_to_z"]).starts_with("P1, P10, P11"));
        for row in list(&room["a_to_z"]) {
            let table = &tables[row["table"].as_u64().unwrap() as usize - 1];
            assert!(list(&table["names"]).contains(&row["name"]));
        }
        club.refuses(club.seating(true), "With 5 results still to come");
        club.play(&tables);
    }
    assert!(!has_next());
    assert_eq!(list(&club.proposal()["tables"]).len(), 2);
}

#[test]
fn only_those_on_the_list_are_checked_in_and_a_guest_is_ranked() {
    let mut club = Club::new();
    club.check_in("Ada Bo");
    club.set_guest("Bo", true);
    club.season = club.ask(form("bo, Cy", 2, 1, None));
    club.play(&club.seat_next());
    assert_eq!(list(&club.view("standings")["rows"]).len(), 2);
    assert_eq!(club.row("Bo")["games"], 1);
    assert_eq!(club.view("night")["unseated"], json!([]));
}

#[test]
fn a_bye_is_a_win_and_nobody_has_two() {
    let club = tournament(5, 2, 5, None);
    let mut rested = BTreeSet::new();
    for round in 0..5 {
        let tables = club.seat_next();
        let bye = club.view("night")["sitting_out"][round]["byes"][0]["player"]["name"].take();
        let bye = bye.as_str().unwrap().to_owned();
        if round == 0 {
            let row = json!([club.row(&bye)]);
            assert_eq!(
                columns(&row, &["/league_points", "/wins", "/games"]),
                "10 1 0"
            );
        }
        assert!(rested.insert(bye));
        club.play(&tables);
    }
}

#[test]
fn a_reseat_gives_another_seating_only_if_one_is_as_good() {
    let club = tournament(4, 2, 3, None);
    let partner = |tables: &[Value]| {
        let table = tables
            .iter()
            .map(seats)
            .find(|it| it.contains(&"P1".to_owned()));
        BTreeSet::from_iter(table.unwrap())
    };
    let first = club.seat_next();
    club.ask(club.seating(false));
    assert_ne!(partner(&club.last_round()), partner(&first));
    club.play(&club.last_round());
    let second = club.seat_next();
    let said = club.ask(club.seating(false));
    assert_eq!(said["text"], "No other seating of round 2 is as good.");
    assert_eq!(partner(&club.last_round()), partner(&second));
}

#[test]
fn a_tie_at_the_cut_is_drawn_by_lot_once_and_in_the_open() {
    let club = tournament(8, 2, 1, Some(2));
    let drawing = json!({"ask": "draw-lots", "season": club.season, "absent": []});
    let tables = club.seat_next();
    club.play(&tables[..3]);
    club.refuses(drawing.clone(), "table 4 has no result yet");
    club.plan(json!({"move": "clear", "table": tables[3]["id"]}));
    assert_eq!(list(&club.proposal()["level"]).len(), 3);
    assert_eq!(club.stakes().matches("a lot decides").count(), 3);

    club.ask(drawing.clone());
    let rows = club.view("standings")["rows"].take();
    assert_eq!(columns(&rows, &["/rank"]), "1, 2, 3, 4, 4, 4");
    let [a, b, c] = [0, 1, 2].map(|at| rows[at]["player"]["name"].as_str().unwrap());
    let drawn = format!("Drawn by lot: {a}, then {b}, then {c}.");
    assert_eq!(club.room()["lots"], json!([drawn]));
    assert_eq!(club.view("log")["rows"][0]["text"], drawn);
    let proposal = club.proposal();
    assert_eq!(
        columns(&proposal["seats"], &["/player/name"]),
        format!("{a}, {b}")
    );
    assert_eq!(club.stakes(), "Safe, Safe, Out, Out, Out, Out");
    club.refuses(drawing, "no lot to draw");
}

#[test]
fn whoever_has_dropped_is_not_seated_and_never_proposed() {
    let club = tournament(4, 4, 2, Some(4));
    club.amend(json!({"qualify": 2}));
    let tables = club.seat_next();
    club.play(&tables);
    let order = seats(&tables[0]);
    let left = club.ask(club.leaving(&order[0], &[]));
    let finalists = || columns(&club.proposal()["seats"], &["/player/name"]);
    assert_eq!(finalists(), order[1..3].join(", "));
    assert!(!columns(&club.proposal()["substitutes"], &["/player/name"]).contains(&order[0]));
    let rows = club.view("standings")["rows"].take();
    assert_eq!(
        columns(&rows, &["/rank", "/dropped", "/qualifies"]),
        "1 true false, 2 false true, 3 false true, 4 false false"
    );
    club.undo(&left);
    assert_eq!(finalists(), order[..2].join(", "));

    club.ask(club.leaving(&order[0], &[]));
    assert!(club.stakes().starts_with("Dropped out"));
    assert_eq!(seats(&club.seat_next()[0]).len(), 3);
    club.check_in(&order[0]);
    assert_eq!(club.row(&order[0])["dropped"], false);
}

#[test]
fn a_drop_from_a_seated_duel_leaves_a_bye_or_a_table_to_forfeit() {
    let club = tournament(4, 2, 2, None);
    let tables = club.seat_next();
    let [one, other] = [0, 1].map(|at| seats(&tables[at]));
    club.refuses(club.leaving(&one[0], &[]), "has no result yet");
    club.ask(club.leaving(&one[0], &["leave-after-game"]));
    assert_eq!(seats(&club.last_round()[0]), one);
    club.ask(club.leaving(&other[0], &["leave-now"]));
    assert_eq!(club.row(&other[1])["league_points"], 10.0);
    assert_eq!(club.last_round().len(), 1);
}

#[test]
fn a_semi_finalist_who_goes_home_changes_no_qualification() {
    let club = tournament(4, 2, 2, Some(4));
    (0..2).for_each(|_| club.play(&club.seat_next()));
    let tables = list(&club.proposal()["tables"]);
    let ids =
        |table: &Value| Vec::from_iter(list(table).iter().map(|it| it["player"]["id"].clone()));
    let tables = Vec::from_iter(tables.iter().map(ids));
    club.ask(json!({"ask": "seat-semi-finals", "season": club.season, "tables": tables}));
    let semis = list(&club.view("night")["bracket"]["semi_finals"]);
    club.play(&semis);
    club.ask(club.leaving(&seats(&semis[0])[0], &[]));
    assert_eq!(club.view("night")["bracket"]["changed"], Value::Null);
    assert_eq!(
        columns(&club.proposal()["seats"], &["/player/name"]),
        format!("{}, {}", seats(&semis[0])[1], seats(&semis[1])[0])
    );
}

#[test]
fn a_late_entry_joins_the_next_round_with_no_points() {
    let club = tournament(7, 4, 3, None);
    club.play(&club.seat_next());
    club.check_in("Late");
    let tables = club.seat_next();
    assert_eq!(
        Vec::from_iter(tables.iter().map(|it| seats(it).len())),
        [4, 4]
    );
    assert!(!club.table().contains("Late"));
}

#[test]
fn a_forfeit_gives_points_moves_no_rating_and_can_be_corrected() {
    let club = Club::new();
    let forfeiting = |text: &str, rows: &[usize]| {
        let mut ask = club.recording(TONIGHT, text);
        for &row in rows {
            ask["slip"]["rows"][row]["forfeit"] = true.into();
        }
        ask
    };
    club.refuses(forfeiting("Ada, Bo", &[0, 1]), "Not everybody");
    let game = club.ask(forfeiting("Bo 7, Ada", &[0]));
    assert_eq!(club.table(), "1 Ada 10, 2 Bo 0");
    let ratings = || columns(&club.view("standings")["rows"], &["/rating"]);
    assert_eq!(ratings(), "null, null");
    let slip = club.ask(json!({"ask": "game", "game": game}))["slip"].take();
    assert_eq!(columns(&slip["rows"], &["/forfeit"]), "true, false");
    club.ask(json!({"ask": "correct", "game": game, "slip": club.slip("Bo 7, Ada 3")}));
    assert!(!ratings().contains("null"));

    club.ask(forfeiting("Ed, Cy 0, Flo, Di 4", &[0, 2]));
    assert_eq!(club.row("Cy")["league_points"], 6.6667);
    assert_eq!(club.row("Ed")["league_points"], 0.0);
    assert_eq!(club.row("Ed")["rating"], Value::Null);
    assert_eq!(club.row("Di")["rating"], club.row("Bo")["rating"]);
}

#[test]
fn a_season_orders_its_own_tiebreaks_and_writes_down_only_a_choice() {
    let club = Club::new();
    club.record("Ada 4 1 0, Cy 1 0 0");
    club.record("Bo 9 0 0, Di 1 0 0");
    club.amend(json!({"qualify": 2}));
    assert!(club.table().starts_with("1 Ada 10, 2 Bo 10"));
    assert!(
        !club.ledger.seasons().unwrap()[0]
            .charter
            .to_string()
            .contains("tiebreaks")
    );
    club.amend(json!({"rules": {"tiebreaks": ["game_points", "eclipses"]}}));
    assert!(club.table().starts_with("1 Bo 10, 2 Ada 10"));
    assert_eq!(
        club.view("standings")["ties"][0],
        "Bo and Ada go by game points (9, 4)."
    );
}
