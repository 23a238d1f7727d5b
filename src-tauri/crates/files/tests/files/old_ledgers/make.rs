//! Makes this release's ledger, with every kind of record in it.
//!
//! Before a release, run `cargo test -p astral-files make_this -- --ignored`.
//! Delete the ledger first to make it again.

use std::fs;
use std::path::Path;

use astral_club::{Roster, RosterMatch, season_named};
use astral_host::{Input, LobbyAsk, SetupPlan};
use astral_import::{Changed, ImportOptions, undo};
use astral_ledger::{Change, Filing, GameFilter, Ledger, RevisionKind, Source, Status};
use serde_json::{Value, json};

use super::summary::{NIGHT, ODD_HEADINGS, PLANNED, SEMI_FINALS, club, in_repo, night, summary};
use super::table::Table;
use crate::support::{import, import_with};

fn player(ledger: &Ledger, name: &str) -> Value {
    match Roster::load(ledger).unwrap().find(name) {
        RosterMatch::One(player) => json!(player.id),
        other => panic!("{name}: {other:?}"),
    }
}

fn add_imports(ledger: &Ledger) {
    let options = |season: &str| {
        let mut options = ImportOptions {
            season: Some(season.to_owned()),
            ..ImportOptions::default()
        };
        options.read.date = Some(night());
        options
    };
    for (season, file) in [
        ("Spring", "../import/tests/results/row-per-player.csv"),
        ("Spring", "../assembly/tests/cases/roll-off.astral"),
        ("Spring", "../assembly/tests/cases/player-leaves.astral"),
        (
            "Spring",
            "../assembly/tests/cases/final-declarations.astral",
        ),
        ("Stars", "../../../ui/e2e/sheets/starlight-sky.astral"),
        ("Stars", "../../../ui/e2e/sheets/starlight-tally.astral"),
    ] {
        assert_eq!(
            import_with(
                ledger,
                &[&fs::read(in_repo(file)).unwrap()],
                options(season)
            )
            .problems,
            []
        );
    }
    import_with(
        ledger,
        &[b"Date,1st,2nd\n2025-12-04,=1+1,<b>Al</b>"],
        options("Winter"),
    );
    import(ledger, "Date,Ada,Mistake\n2026-01-01,5,7");
    undo(ledger, None).unwrap();
}

fn add_league(ledger: &Ledger) {
    let [ada, bo, mary] = ["Ada", "Bo", "Mary Ann"].map(|name| player(ledger, name));
    for (name, nickname, guest) in [("Bo", "Tall", true), ("Addy", "", false)] {
        let form = json!({"id": null, "name": name, "nickname": nickname, "guest": guest, "retired": false});
        club(ledger, json!({"ask": "save-player", "form": form}));
    }
    club(
        ledger,
        json!({"ask": "merge", "double": player(ledger, "Addy"), "keep": ada}),
    );
    let [spring, winter] =
        ["Spring", "Winter"].map(|name| season_named(ledger, name).unwrap().unwrap().id);
    let rules = json!({"scoring": {"by": "place_table", "rows": [[3, 1], [5, 3, 1], [6, 4, 2, 1]]}, "best": {"games": 5}, "minimum_nights": 2});
    let form = json!({"id": spring, "name": "Spring", "kind": "astral-assembly", "starts": "2026-03-01", "ends": "2026-05-31", "rules": rules, "qualify": 2});
    club(ledger, json!({"ask": "save-season", "form": form}));
    club(
        ledger,
        json!({"ask": "adjust", "season": spring, "player": bo, "points": -1.5, "reason": "Late"}),
    );
    club(ledger, json!({"ask": "close", "season": winter}));
    for player in [&ada, &bo, &mary] {
        club(
            ledger,
            json!({"ask": "plan", "date": NIGHT, "change": {"move": "check-in", "player": player}}),
        );
    }
    club(
        ledger,
        json!({"ask": "plan", "date": NIGHT, "change": {"move": "seat", "new_round": true, "by_standing": false, "tables": 1}}),
    );
    club(
        ledger,
        json!({"ask": "seat-final", "season": spring, "seats": [ada, mary]}),
    );
    for rival in [mary, player(ledger, "Bo (Tall)")] {
        let rows = json!([{"players": [ada], "points": "9"}, {"players": [rival], "points": "11"}]);
        let slip = json!({"kind": "astral-assembly", "by_places": false, "rows": rows});
        club(
            ledger,
            json!({"ask": "record", "slip": slip, "night": NIGHT, "season": spring, "table": null}),
        );
    }
    let last = ledger
        .games(&GameFilter::default())
        .unwrap()
        .into_iter()
        .rfind(|summary| summary.source == Source::Paper);
    club(
        ledger,
        json!({"ask": "void", "game": last.unwrap().id, "reason": "Played twice"}),
    );
}

fn add_play(ledger: &Ledger, path: &Path) {
    let plan = |variants: &[&str]| -> SetupPlan {
        let seats = ["Ada", "Zoë"]
            .map(|name| json!({"name": name, "player": null, "glass": 30, "alias": null}));
        let game = json!({"kind": "astral-assembly", "depth": "signs", "variants": variants, "stands": []});
        serde_json::from_value(json!({"seats": seats, "starter": 0, "second_press": false, "season": null, "game": game})).unwrap()
    };
    LobbyAsk::HouseRules {
        name: "Thursdays".to_owned(),
        plan: Some(plan(&["true-name"])),
    }
    .answer(ledger)
    .unwrap();
    let mut table = Table::at(path);
    for (variants, ending) in [
        (&[][..], "m e enter"),
        (&[], "m j"),
        (&[], "m q"),
        (&["veiled-score"], "space"),
    ] {
        table.tell(Input::Start {
            plan: plan(variants),
        });
        table.press("r 2 space a s 4 space z y");
        table.press(ending);
    }
    table.release_ledger();
}

fn add_merge(ledger: &Ledger) {
    let weeks = |points: u32| format!("Date,Ada,Bo\n2026-02-05,{points},9\n2026-02-12,{points},8");
    let other = Ledger::in_memory().unwrap();
    for (laptop, points) in [(ledger, 13), (&other, 3)] {
        import(laptop, weeks(12));
        import_with(
            laptop,
            &[weeks(points).as_bytes()],
            ImportOptions {
                changed: Changed::Replace,
                ..ImportOptions::default()
            },
        );
    }
    ledger.merge(&other).unwrap();
    let conflict = ledger.conflicts().unwrap().remove(0);
    ledger
        .settle(&conflict.record, &conflict.versions[1].tip)
        .unwrap();
}

fn add_mapping(ledger: &Ledger) {
    let mut options = ImportOptions::default();
    let columns = json!([["Zap", "date"], ["Zip", "name"], ["Zop", "points"]]);
    options.read.columns = serde_json::from_value(columns).unwrap();
    let file = format!("{ODD_HEADINGS}\n2026-06-04,Ada,14\n2026-06-04,Zoë,6");
    let report = import_with(ledger, &[file.as_bytes()], options);
    assert_eq!((report.problems, report.added), (vec![], 1));
}

fn add_players(ledger: &Ledger, names: &str) -> Vec<Value> {
    let add = |name| {
        let form =
            json!({"id": null, "name": name, "nickname": "", "guest": false, "retired": false});
        club(ledger, json!({"ask": "save-player", "form": form}));
        player(ledger, name)
    };
    names.split(' ').map(add).collect()
}

fn add_season(ledger: &Ledger, name: &str, fields: Value) -> Value {
    let mut form = json!({"id": null, "name": name, "kind": "astral-assembly", "rules": {}});
    let fields = fields.as_object().unwrap().clone();
    form.as_object_mut().unwrap().extend(fields);
    club(ledger, json!({"ask": "save-season", "form": form}));
    json!(season_named(ledger, name).unwrap().unwrap().id)
}

/// The first player wins.
fn slip_of(players: &[Value]) -> Value {
    let row = |(at, id): (usize, &Value)| json!({"players": [id], "points": (10 - at).to_string()});
    let rows: Value = players.iter().enumerate().map(row).collect();
    json!({"kind": "astral-assembly", "by_places": false, "rows": rows})
}

fn ids_at(table: &Value) -> Vec<Value> {
    let players = table["players"].as_array().unwrap();
    players.iter().map(|it| it["id"].clone()).collect()
}

/// Table 1 has a result, table 2 has handed one in, and table 3 is being played.
fn add_planned_night(ledger: &Ledger, path: &Path) {
    let fields = json!({"starts": "2026-07-01", "ends": "2026-08-31", "qualify": 4, "bye_points": 5, "late_points": 2});
    let season = add_season(ledger, "Summer", fields);
    let make = |change: Value| {
        club(
            ledger,
            json!({"ask": "plan", "date": PLANNED, "change": change}),
        )
    };
    make(json!({"move": "play-for", "scope": {"season": season, "kind": "astral-assembly"}}));
    let names = "Dev Eli Fay Gus Hana Ivo Jo Kit Lena Mo Nia Oz Pia";
    for player in add_players(ledger, names) {
        make(json!({"move": "check-in", "player": player}));
    }
    make(json!({"move": "seat", "new_round": true, "by_standing": false, "tables": 3, "byes": 1}));
    make(json!({"move": "check-in", "player": add_players(ledger, "Quin")[0]}));
    make(json!({"move": "schedule", "schedule": {"rounds": 3, "later_nights": 2}}));
    make(json!({"move": "clock", "change": {"clock": "start", "minutes": 40}}));
    make(json!({"move": "clock", "change": {"clock": "pause"}}));

    let tables = club(ledger, json!({"ask": "night", "date": PLANNED}))["rounds"][0].take();
    let slip = slip_of(&ids_at(&tables[0]));
    club(
        ledger,
        json!({"ask": "record", "slip": slip, "night": PLANNED, "season": season, "table": tables[0]["id"]}),
    );
    let slip = serde_json::from_value(slip_of(&ids_at(&tables[1]))).unwrap();
    let (table, by) = (
        serde_json::from_value(tables[1]["id"].clone()).unwrap(),
        None,
    );
    let (hand_in, now) = (
        astral_club::Move::HandIn {
            table,
            slip,
            by,
            from: None,
        },
        chrono::Utc::now(),
    );
    astral_club::make_move(ledger, PLANNED.parse().unwrap(), hand_in, &[], now).unwrap();

    let seat =
        |it: &Value| json!({"name": it["name"], "player": it["id"], "glass": 30, "alias": null});
    let seats: Value = tables[2]["players"]
        .as_array()
        .unwrap()
        .iter()
        .map(seat)
        .collect();
    let game = json!({"kind": "astral-assembly", "depth": "signs", "variants": [], "stands": []});
    let plan = json!({"seats": seats, "starter": 0, "second_press": false, "season": season, "game": game});
    let start = json!({"input": "start", "plan": plan});
    let mut table = Table::at(path);
    table.tell(serde_json::from_value(start).unwrap());
    table.press("r 2 space a s 4 space");
    // A live game is filed under the real date.
    let mut summaries = ledger.games(&GameFilter::default()).unwrap().into_iter();
    let live = summaries
        .rfind(|summary| {
            summary.filing.season.is_some() && summary.status == astral_ledger::Status::Playing
        })
        .unwrap();
    let filing = Some(Filing {
        night: PLANNED.parse().unwrap(),
        table_id: serde_json::from_value(tables[2]["id"].clone()).unwrap(),
        round: Some(1),
        table: Some(3),
        ..live.filing
    });
    let mut history = ledger.history(&live.id).unwrap();
    let change = Change {
        filing,
        ..Change::default()
    };
    ledger
        .revise(&mut history, RevisionKind::Clerk, "Moved", None, change)
        .unwrap();
}

/// One of the two semi-finals has been played.
fn add_semi_finals(ledger: &Ledger) {
    let fields = json!({"starts": "2026-09-01", "ends": "2026-11-30", "qualify": 6, "semi_finals": {"tables": 2, "advance": 2}});
    let season = add_season(ledger, "Autumn", fields);
    let players = add_players(ledger, "Rae Sol Tam Uma Vic Wen");
    let record = |players: &[Value], night: &str| {
        club(
            ledger,
            json!({"ask": "record", "slip": slip_of(players), "night": night, "season": season}),
        )
    };
    record(&players, "2026-09-03");
    let (first, second) = players.split_at(3);
    club(
        ledger,
        json!({"ask": "seat-semi-finals", "season": season, "tables": [first, second]}),
    );
    record(first, SEMI_FINALS);
}

/// Each laptop has its own record of one game.
fn add_game_recorded_twice(ledger: &Ledger) {
    let other = Ledger::in_memory().unwrap();
    other.merge(ledger).unwrap();
    let slip = slip_of(&["Ada", "Zoë"].map(|name| player(ledger, name)));
    for laptop in [ledger, &other] {
        club(
            laptop,
            json!({"ask": "record", "slip": slip, "night": "2026-06-18", "season": null, "table": null}),
        );
    }
    ledger.merge(&other).unwrap();
}

#[test]
#[ignore = "writes into the source tree"]
fn make_this_releases_ledger() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("ledger.sqlite");
    let ledger = Ledger::open(&path).unwrap();
    add_imports(&ledger);
    add_merge(&ledger);
    add_league(&ledger);
    add_play(&ledger, &path);
    add_mapping(&ledger);
    add_game_recorded_twice(&ledger);
    add_semi_finals(&ledger);
    add_planned_night(&ledger, &path);

    let summaries = ledger.games(&GameFilter::default()).unwrap();
    for source in [Source::Live, Source::Sheet, Source::Paper, Source::Import] {
        assert!(
            summaries.iter().any(|summary| summary.source == source),
            "{source:?}"
        );
    }
    for status in [
        Status::Playing,
        Status::Adjourned,
        Status::Abandoned,
        Status::Finished,
    ] {
        assert!(
            summaries.iter().any(|summary| summary.status == status),
            "{status:?}"
        );
    }
    let fixture = in_repo(concat!(
        "tests/ledgers/",
        env!("CARGO_PKG_VERSION"),
        ".sqlite"
    ));
    ledger.back_up_to(&fixture).unwrap();
    fs::write(
        fixture.with_extension("txt"),
        summary(&ledger).join("\n") + "\n",
    )
    .unwrap();
}
