//! A tournament's bye, forfeit, drop and lot, on their way to another ledger.

use astral_club::{ClubAsk, Night, find_or_make_season, make_move};
use astral_game::ASSEMBLY;
use astral_ledger::Ledger;
use serde_json::{Value, json};

use crate::astral;

const DAY: &str = "2026-03-14";

/// One round of four duels and a bye. The first is forfeited, and its loser drops.
fn play(path: &str) {
    let (ledger, day) = (Ledger::open(path.as_ref()).unwrap(), DAY.parse().unwrap());
    let ask = |ask: Value| {
        let ask: ClubAsk = serde_json::from_value(ask).unwrap();
        json!(ask.answer(&ledger, day).unwrap())["answer"].take()
    };
    let season = ask(json!({"ask": "start-tournament", "form": {
        "name": "Open", "kind": ASSEMBLY.word, "day": DAY, "table_size": 2, "rounds": 1, "cut": 2,
        "players": "Ada, Bo, Cy, Di, Ed, Flo, Gus, Hal, Ivy",
    }}));
    let seating = Night::load(&ledger, day).unwrap().usual_seating().unwrap();
    make_move(&ledger, day, seating.into(), &[], Default::default()).unwrap();
    let tables = ask(json!({"ask": "night"}))["rounds"][0].take();
    for (at, table) in tables.as_array().unwrap().iter().enumerate() {
        let [winner, loser] = [0, 1].map(|seat| &table["players"][seat]["id"]);
        let rows = json!([
            {"players": [winner], "points": "9"},
            {"players": [loser], "points": "4", "forfeit": at == 0},
        ]);
        let slip = json!({"kind": ASSEMBLY.word, "rows": rows});
        ask(
            json!({"ask": "record", "slip": slip, "night": DAY, "season": season, "table": table["id"]}),
        );
    }
    let player = &tables[0]["players"][1]["id"];
    ask(json!({"ask": "plan", "change": {"move": "check-out", "player": player}}));
    ask(json!({"ask": "draw-lots", "season": season, "absent": []}));
}

#[track_caller]
fn run(ledger: &str, args: &[&str]) -> String {
    let run = astral(&[&["--ledger", ledger], args].concat());
    assert_eq!(run.status, 0, "{args:?}: {}{}", run.out, run.err);
    run.out
}

fn standings(ledger: &str) -> Vec<Value> {
    let printed = run(ledger, &["standings", "--season", "Open", "--json"]);
    let mut printed: Value = serde_json::from_str(&printed).unwrap();
    serde_json::from_value(printed["standings"].take()).unwrap()
}

#[test]
fn a_tournament_ranks_and_rates_alike_after_an_export_or_a_merge() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let own = path("own.sqlite");
    play(&own);
    let rows = standings(&own);
    let count = |field: &str, value: Value| rows.iter().filter(|it| it[field] == value).count();
    assert_eq!(count("mu", Value::Null), 3, "the bye and the forfeit");
    assert_eq!(
        (count("dropped", json!(true)), count("wins", json!(1))),
        (1, 5)
    );
    assert_eq!(
        count("qualifies", json!(true)),
        2,
        "the lot has parted three"
    );
    let next = run(&own, &["seating", "--season", "Open"]);
    assert!(next.starts_with("Open: 4 tables of 2\n"), "{next}");

    // The other laptop has a bare season of the same name.
    let other = Ledger::open(path("merged.sqlite").as_ref()).unwrap();
    find_or_make_season(&other, "Open", ASSEMBLY.word).unwrap();
    drop(other);
    run(&path("merged.sqlite"), &["merge", &own]);
    assert_eq!(standings(&path("merged.sqlite")), rows);
    for format in ["json", "xlsx"] {
        let other = path(&format!("{format}.sqlite"));
        run(
            &other,
            &["import", &exported(&own, &path(&format!("open.{format}")))],
        );
        assert_eq!(standings(&other), rows, "{format}");
    }

    // A CSV file has the games alone.
    run(
        &path("csv.sqlite"),
        &["import", &exported(&own, &path("open.csv"))],
    );
    for row in standings(&path("csv.sqlite")) {
        let own = rows.iter().find(|it| it["name"] == row["name"]).unwrap();
        assert_eq!(
            (&row["league_points"], &row["mu"]),
            (&own["league_points"], &own["mu"])
        );
    }
}

fn exported(ledger: &str, file: &str) -> String {
    let format = file.rsplit('.').next().unwrap();
    run(ledger, &["export", "--format", format, "--out", file]);
    file.to_owned()
}
