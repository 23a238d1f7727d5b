//! Tonight stays true while the evening goes its own way.

use astral_club::ClubAsk;
use astral_game::STARLIGHT;
use astral_ledger::{Change, Filing, RevisionKind};
use chrono::{DateTime, TimeDelta};
use serde_json::{Value, json};

use crate::{Club, TONIGHT, at, columns, names};

fn seated(names: &str, tables: usize) -> Club {
    let club = Club::new();
    club.check_in(names);
    club.seat(tables);
    club
}

fn tables(club: &Club, round: usize) -> Vec<String> {
    let night = club.view("night");
    let each = night["rounds"][round].as_array().unwrap().iter();
    each.map(|it| format!("{}: {}", it["number"], names(&it["players"])))
        .collect()
}

fn another_season(club: &Club, name: &str, starts: &str) -> Value {
    club.ask(club.amending(json!({"id": null, "name": name, "starts": starts})))
}

#[test]
fn a_table_keeps_its_number_and_an_earlier_round_can_be_changed() {
    let club = seated("A B C D E F", 3);
    club.plan(json!({"move": "clear", "table": at(0, 0)}));
    assert_eq!(tables(&club, 0), ["2: C, D", "3: E, F"]);
    club.seat(1);
    let sit = json!({"move": "sit", "player": club.id("A"), "table": 2});
    club.ask(json!({"ask": "plan", "round": 0, "change": sit}));
    assert_eq!(tables(&club, 0), ["2: C, D", "3: E, F, A"]);
    let game = club.record_at(at(0, 2), "E 3, F 2, A 1");
    let row = club.ask(json!({"ask": "game", "game": game}))["game"].take();
    assert_eq!(row["title"], "Round 1, table 3");
}

#[test]
fn a_live_game_lands_on_the_table_that_it_was_filed_at() {
    let club = seated("A B", 1);
    club.seat(1);
    let id = club.live(&["A", "Z"], None);
    let mut history = club.ledger.history(&id).unwrap();
    let filing = Some(Filing {
        round: Some(2),
        table: Some(1),
        ..history.game().filing.clone()
    });
    let change = Change {
        filing,
        ..Change::default()
    };
    club.ledger
        .revise(&mut history, RevisionKind::Clerk, "", None, change)
        .unwrap();
    let rounds = club.view("night")["rounds"].take();
    assert_eq!(rounds[0][0]["game"], Value::Null);
    assert_eq!(rounds[1][0]["game"]["id"], json!(id));
}

#[test]
fn a_voided_or_moved_game_says_so_on_its_table() {
    let club = seated("A B C D", 2);
    let (one, two) = (
        club.record("A 2, B 1"),
        club.record_at(at(0, 1), "C 2, D 1"),
    );
    club.ask(json!({"ask": "void", "game": one, "reason": ""}));
    club.ask(json!({"ask": "move", "game": two, "night": "2026-03-05", "season": club.season}));
    assert_eq!(
        columns(&club.view("night")["rounds"][0], &["/removed/text"]),
        "Its game was voided., Its game was moved to 5 March 2026."
    );
    assert_eq!(club.view("report")["progress"], "0 of 2 games in");

    club.record_at(at(0, 0), "A 1, B 2");
    club.ask(json!({"ask": "move", "game": two, "night": TONIGHT, "season": club.season}));
    assert_eq!(
        columns(
            &club.view("night")["rounds"][0],
            &["/removed", "/game/sides/0/name"]
        ),
        "null B, null C"
    );
}

#[test]
fn switching_the_game_and_back_keeps_the_played_rounds() {
    let club = seated("A B", 1);
    club.record("A 2, B 1");
    let played = club.view("night")["rounds"][0][0]["game"].take();
    for scope in [
        json!({"kind": STARLIGHT.word, "season": null}),
        club.scope(),
    ] {
        club.plan(json!({"move": "play-for", "scope": scope}));
        assert_eq!(club.view("night")["rounds"][0][0]["game"], played);
    }
}

#[test]
fn a_game_filed_elsewhere_does_not_take_the_night_with_it() {
    for moved in 0..2 {
        let club = Club::new();
        let other = another_season(&club, "Cup", "2026-01-01");
        club.amend(json!({"starts": "2026-02-01"}));
        let games = [club.record("A 2, B 1"), club.record("C 2, D 1")];
        for game in &games[moved..] {
            club.ask(json!({"ask": "move", "game": game, "night": TONIGHT, "season": other}));
            assert_eq!(club.view("night")["counts_in"], club.scope());
        }
        assert!(club.message().contains("Game 2 (Cup): "));
    }
}

#[test]
fn a_new_season_takes_over_from_an_old_one_and_a_closed_one_takes_no_games() {
    let club = Club::new();
    club.amend(json!({"starts": "2026-01-01"}));
    club.ask(club.recording("2026-03-05", "A 2, B 1"));
    let summer = another_season(&club, "Summer", "2026-03-10");
    assert_eq!(club.view("night")["scope"]["season"], summer);

    club.record("A 2, B 1");
    club.ask(json!({"ask": "close", "season": club.season}));
    let night = club.view("night");
    assert_eq!(night["scope"], club.scope());
    assert_eq!(night["counts_in"]["season"], summer);
    assert_eq!(
        night["note"]["text"],
        "Spring is closed, so any more games count in Summer."
    );
}

#[test]
fn a_night_outside_the_dates_says_so() {
    let club = Club::new();
    club.amend(json!({"ends": "2026-03-05"}));
    let note = club.view("night")["note"].take();
    assert_eq!(
        note["text"],
        "Spring ended on 5 March 2026, so this night’s games are friendlies."
    );
    assert!(club.message().starts_with("All games of Astral Assembly\n"));
    club.plan(json!({"move": "play-for", "scope": note["offer"][0]}));
    assert_eq!(
        club.view("night")["note"]["text"],
        "Spring ended on 5 March 2026. This night’s games count in it all the same."
    );
}

#[test]
fn byes_and_late_arrivals_get_the_seasons_credit_until_they_are_seated() {
    let club = seated("A B C", 1);
    club.amend(json!({"bye_points": 5, "late_points": 2}));
    club.plan(json!({"move": "bye", "player": club.id("C"), "late": false}));
    club.check_in("D E F");
    club.plan(json!({"move": "sit", "player": club.id("E"), "table": 0}));
    club.plan(json!({"move": "check-out", "player": club.id("F")}));
    let byes = club.view("night")["sitting_out"][0]["byes"].take();
    assert_eq!(
        columns(&byes, &["/player/name", "/late"]),
        "C false, D true"
    );
    assert_eq!(club.table(), "1 C 5, 2 D 2");
    let breakdown = club
        .ask(json!({"ask": "breakdown", "scope": club.scope(), "player": club.id("C"), "page": 0}));
    assert_eq!(columns(&breakdown["byes"], &["/round", "/points"]), "1 5");

    // C plays after all, in B's place.
    club.record_at(at(0, 0), "A 9, E 5, C 1");
    assert_eq!(club.table(), "1 A 10, 2 E 5, 3 D 2, 4 C 0");
    club.amend(json!({"late_points": null}));
    assert_eq!(club.table(), "1 A 10, 2 E 5, 3 C 0");
}

#[test]
fn everybody_has_a_bye_before_anybody_has_two() {
    let club = Club::new();
    club.amend(json!({"bye_points": 5}));
    club.check_in("A B C D E");
    assert_eq!(
        columns(&club.view("night")["seating"]["layouts"], &["/words"]),
        "1 table of 5, 1 table of 3, 1 of 2, 1 table of 4, 1 bye, 2 tables of 2, 1 bye"
    );
    for _ in 0..5 {
        club.plan(json!({"move": "seat", "new_round": true, "by_standing": false, "tables": 1, "byes": 1}));
    }
    assert_eq!(
        club.view("night")["seating"]["usual"]["words"],
        "1 table of 4, 1 bye"
    );
    assert_eq!(club.table(), "1 A 5, 1 B 5, 1 C 5, 1 D 5, 1 E 5");
}

#[test]
fn the_round_clock_goes_by_the_time_of_day() {
    let club = seated("A B", 1);
    let ask = |minute: i64, ask: Value| {
        let now = DateTime::UNIX_EPOCH + TimeDelta::minutes(minute);
        let ask: ClubAsk = serde_json::from_value(ask).unwrap();
        json!(
            ask.answer_with(
                &club.ledger,
                &Default::default(),
                TONIGHT.parse().unwrap(),
                now
            )
            .unwrap()
        )["answer"]
            .take()
    };
    let turning = |change| json!({"ask": "plan", "change": {"move": "clock", "change": change}});
    let clock = |minute| ask(minute, json!({"ask": "night"}))["clock"].take();
    let left = |minute| clock(minute)["left_millis"].as_i64().unwrap() / 60_000;
    let runs = |minute| {
        let now = DateTime::UNIX_EPOCH + TimeDelta::minutes(minute);
        astral_club::is_round_running(&club.ledger, crate::TONIGHT.parse().unwrap(), now).unwrap()
    };

    assert!(!runs(0));
    club.refuses(
        turning(json!({"clock": "start", "minutes": 0})),
        "from 1 to 600",
    );
    ask(100, turning(json!({"clock": "start", "minutes": 40})));
    assert_eq!([left(110), left(500), left(0)], [30, 0, 40]);
    assert_eq!([runs(110), runs(154), runs(155)], [true, true, false]);
    ask(110, turning(json!({"clock": "pause"})));
    ask(120, turning(json!({"clock": "add", "minutes": 5})));
    assert_eq!((left(130), runs(130)), (35, false));
    ask(130, turning(json!({"clock": "resume"})));
    assert_eq!(left(140), 25);
    ask(140, turning(json!({"clock": "call"})));
    assert_eq!(clock(141)["called"], true);
    club.seat(1);
    assert_eq!(clock(142), Value::Null);
}

#[test]
fn the_message_gives_gains_movement_and_ties_as_of_its_own_night() {
    let club = Club::new();
    club.ask(club.recording("2026-02-26", "Ada 9, Bo 5, Cy 0"));
    club.ask(club.recording("2026-03-05", "Cy 9, Bo 5, Di 0"));
    club.record("Di 9, Ada 5");
    assert_eq!(
        club.message_of("2026-03-05")
            .split_once("Standings\n")
            .unwrap()
            .1,
        "1. Ada 10\n1. Cy 10 (+10, up 2)\n3. Bo 10 (+5, down 1)\n4. Di 0 (+0)\n\
         Level totals go by wins, then Eclipses, then Seals.\n\
         Ada, Cy and Bo go by wins (1, 1, 0). Eclipses and Seals are skipped, as not every game recorded them."
    );
}

#[test]
fn what_is_at_stake_follows_the_tables_and_the_results() {
    let club = Club::new();
    club.amend(json!({"qualify": 2}));
    for slip in [
        "A #1, B #2, C #3, D #4",
        "A #1, C #2, B #3, D #4",
        "A #1, D #2",
    ] {
        club.ask(club.recording("2026-03-05", slip));
    }
    let stakes = || club.view("report")["stakes"].take();
    let rows = || columns(&stakes()["rows"], &["/player/name", "/text"]);
    assert_eq!(stakes(), Value::Null);
    club.plan(json!({"move": "schedule", "schedule": {"rounds": 1, "later_nights": 0}}));
    assert_eq!(
        stakes()["given"],
        "For the top 2, with 1 more round to play."
    );
    assert_eq!(
        rows(),
        "A Safe, B Not settled yet, C Not settled yet, D Not settled yet"
    );

    club.check_in("B C D");
    club.seat(1);
    assert_eq!(
        rows(),
        "A Safe, B Safe with an outright win, C Safe with an outright win, D Out"
    );
    club.record_at(at(0, 0), "D 9, C 5, B 1");
    assert_eq!(rows(), "A Safe, C Safe, D Out, B Out");
    assert!(
        club.message()
            .contains("At stake. For the top 2, with no games left.\nA: Safe\n")
    );
}
