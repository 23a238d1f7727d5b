//! A table has one state and one result, whatever people do in whatever order.

use astral_club::counted_twice;
use astral_host::{Input, Notice, Role, TapResult};
use astral_ledger::{GameFilter, GameId, Status};
use chrono::{Local, TimeZone, Utc};
use serde_json::{Value, json};

use crate::night::{list, text};
use crate::room::{Room, WINDOW, assert_has};

const NONE: Value = Value::Null;
const NO_GAMES: [&str; 0] = [];

/// Ada and Bo at table 1, and Cy and Di at table 2.
fn seated() -> (Room, [Value; 2]) {
    let mut room = Room::empty().with_season("Ada Bo Cy Di");
    room.seat_round(2);
    let tables = [room.table(1, 1), room.table(1, 2)];
    (room, tables)
}

/// Table 1 is past its first rolls.
fn playing() -> (Room, [Value; 2]) {
    let (mut room, tables) = seated();
    room.play_live(&tables[0]).unwrap();
    room.press("enter space space");
    (room, tables)
}

fn void(room: &mut Room, game: &Value) -> Value {
    room.club(json!({"ask": "void", "game": game, "reason": ""}))
        .unwrap()
}

fn count_again(room: &mut Room, game: &Value, answers: &[&str]) -> Result<Value, String> {
    room.club(json!({"ask": "count-again", "game": game, "answers": answers}))
}

fn attend(room: &mut Room, change: &str, name: &str, answers: &[&str]) -> Result<Value, String> {
    room.try_plan(json!({"move": change, "player": room.id(name)}), answers)
}

fn seat_final(room: &mut Room, names: [&str; 2]) -> Value {
    let (season, seats) = (
        room.night()["scope"]["season"].take(),
        names.map(|it| room.id(it)),
    );
    room.club(json!({"ask": "seat-final", "season": season, "seats": seats}))
        .unwrap();
    room.night()["bracket"]["final_table"].take()
}

fn stakes(room: &Room) -> String {
    let report = room.read(json!({"ask": "report"}));
    let rows = list(&report["stakes"]["rows"]).iter();
    Vec::from_iter(
        rows.map(|it| format!("{} {}", text(&it["player"]["name"]), text(&it["status"]))),
    )
    .join(", ")
}

#[test]
fn a_paper_result_for_a_live_table_asks_and_then_ends_its_game() {
    for (keys, names_table) in [
        ("", true),
        ("", false),
        ("enter space", true),
        ("enter space", false),
    ] {
        let (mut room, [one, _]) = seated();
        let ada = room.seat("Ada");
        room.play_live(&one).unwrap();
        room.press("ctrl+1").press(keys);
        let (table, answer) = if names_table {
            (&one, "finish-on-paper")
        } else {
            (&NONE, "at-table")
        };
        assert_has(
            room.record(table, "Bo Ada", &[]).unwrap_err(),
            "is being played on the laptop",
        );
        assert_eq!(room.live(), ["1: Ada Bo"]);

        room.record(table, "Bo Ada", &[answer]).unwrap();
        room.restart();
        assert_eq!(
            (room.live().len(), room.standings().as_str()),
            (0, "Bo 10, Ada 0")
        );
        assert_has(
            room.view(ada).whereabouts.unwrap().lines.concat(),
            "1st Bo 9",
        );
        let games = room.ledger().games(&GameFilter::default()).unwrap();
        let replaced = games
            .iter()
            .filter(|it| it.filing.replaced && it.filing.voided);
        assert_eq!(replaced.count(), usize::from(!keys.is_empty()));
    }
}

#[test]
fn a_live_final_that_is_finished_on_paper_shows_the_champion() {
    let mut room = Room::empty().with_season("Ada Bo");
    let display = room.join(Role::Watcher { table: None });
    let last = seat_final(&mut room, ["Ada", "Bo"]);
    room.play_live(&last).unwrap();
    assert!(room.view(display).table.is_some());
    room.record(&last, "Bo Ada", &["finish-on-paper"]).unwrap();
    assert_eq!(room.view(display).table, None);
    assert_eq!(room.room()["screen"]["names"], "Bo");
}

#[test]
fn a_voided_table_stops_playing_and_undo_sets_it_going_again() {
    let (mut room, _) = playing();
    let (ada, game) = (room.seat("Ada"), room.table(1, 1)["game"]["id"].take());
    let voided = void(&mut room, &game);
    assert_eq!(room.live(), NO_GAMES);
    assert_eq!(
        room.view(ada).notice,
        Some(Notice::Plain("Table 1 was voided.".to_owned()))
    );
    assert_eq!(room.table(1, 1)["state"], "seated");
    room.tell(Input::Open {
        game: GameId(text(&game)),
    });
    assert_has(room.prompt(WINDOW), "was voided");
    room.press("enter");

    room.undo(&voided).unwrap();
    assert_eq!(
        (room.view(ada).number, room.entries(ada).as_str()),
        (Some(1), "A end")
    );
}

#[test]
fn an_abandoned_table_that_is_reseated_is_on_every_screen() {
    let (mut room, _) = playing();
    room.press("m q");
    room.plan(json!({"move": "swap", "player": room.id("Ada"), "other": room.id("Cy")}));
    let cy = room.seat("Cy");
    assert_eq!(
        (&room.table(1, 1)["owes"], &room.table(1, 1)["names"]),
        (&json!(true), &json!(["Cy", "Bo"]))
    );
    assert_eq!(room.room()["screen"]["tables"][0]["sides"][0]["name"], "Cy");
    assert_eq!(
        room.view(cy).whereabouts.unwrap().heading,
        "Round 1, table 1"
    );

    // Taking the old game up again puts its players back at it.
    room.press("t");
    assert_eq!(room.live(), ["1: Ada Bo"]);
    assert_eq!(room.table(1, 2)["names"], json!(["Di"]));
}

#[test]
fn counting_a_game_again_asks_which_one_stands() {
    for place in ["round", "final", "none"] {
        let mut room = Room::empty().with_season("Ada Bo");
        let table = match place {
            "round" => {
                room.seat_round(1);
                room.table(1, 1)
            }
            "final" => seat_final(&mut room, ["Ada", "Bo"]),
            _ => NONE,
        };
        let winner = |room: &Room| {
            let report = room.read(json!({"ask": "report"}));
            let games = room.ledger().games(&GameFilter::default()).unwrap();
            assert_eq!(games.iter().filter(|it| it.stands()).count(), 1, "{place}");
            text(&report["results"][0]["sides"][0]["name"])
        };
        let first = room.record(&table, "Ada Bo", &[]).unwrap()["game"].take();
        void(&mut room, &first);
        let second = room.record(&table, "Bo Ada", &[]).unwrap()["game"].take();
        assert_has(
            count_again(&mut room, &first, &[]).unwrap_err(),
            "1st Bo 9, 2nd Ada 8. Which one stands?",
        );
        count_again(&mut room, &first, &["other-stands"]).unwrap();
        assert_eq!(winner(&room), "Bo");
        count_again(&mut room, &first, &["this-stands"]).unwrap();
        assert_eq!(winner(&room), "Ada");
        assert_has(
            count_again(&mut room, &second, &[]).unwrap_err(),
            "Which one stands?",
        );
    }
}

#[test]
fn a_table_that_is_voided_to_be_replayed_is_still_at_stake() {
    let (mut room, [one, two]) = seated();
    room.amend(json!({"late_points": null}));
    room.plan(json!({"move": "schedule", "schedule": {"rounds": 1, "later_nights": 0}}));
    let game = room.record(&one, "Ada Bo", &[]).unwrap()["game"].take();
    room.record(&two, "Cy Di", &[]).unwrap();
    assert_eq!(stakes(&room), "Ada safe, Cy safe, Bo out, Di out");
    void(&mut room, &game);
    assert_has(stakes(&room), "Ada open, Bo open");
}

#[test]
fn the_late_credit_is_for_a_round_that_is_being_played_and_the_stakes_allow_for_it() {
    let (mut room, [one, two]) = seated();
    room.amend(json!({"late_points": 10}));
    room.plan(json!({"move": "schedule", "schedule": {"rounds": 1, "later_nights": 0}}));
    room.record(&one, "Ada Bo", &[]).unwrap();
    assert_has(stakes(&room), "Ada open");
    room.record(&two, "Cy Di", &[]).unwrap();
    assert_has(stakes(&room), "Ada safe");
    attend(&mut room, "check-in", "Eli", &[]).unwrap();
    assert_eq!(room.standings(), "Ada 10, Cy 10, Bo 0, Di 0");

    room.seat_round(2);
    let came = attend(&mut room, "check-in", "Fay", &[]).unwrap();
    assert_eq!(came["text"], "Fay is checked in, late for round 2.");
    assert_has(room.standings(), "Fay 10");
}

#[test]
fn a_bye_outlasts_checking_out_and_in() {
    let mut room = Room::empty().with_season("Ada Bo Cy");
    room.seat_round(1);
    room.plan(json!({"move": "bye", "player": room.id("Cy"), "late": false}));
    for change in ["check-out", "check-in"] {
        attend(&mut room, change, "Cy", &[]).unwrap();
        assert_eq!(room.standings(), "Cy 5");
    }
    let cy = room.seat("Cy");
    assert_eq!(room.view(cy).whereabouts.unwrap().heading, "You have a bye");
}

#[test]
fn checking_out_of_a_live_table_asks_when() {
    let (mut room, _) = playing();
    assert_has(
        attend(&mut room, "check-out", "Bo", &[]).unwrap_err(),
        "Bo is playing at round 1, table 1",
    );
    let after = attend(&mut room, "check-out", "Bo", &["leave-after-game"]).unwrap();
    assert_eq!(
        (room.live().len(), &room.table(1, 1)["names"]),
        (1, &json!(["Ada", "Bo"]))
    );
    room.undo(&after).unwrap();

    let now = attend(&mut room, "check-out", "Bo", &["leave-now"]).unwrap();
    assert_eq!(
        (room.live().len(), &room.table(1, 1)["names"]),
        (0, &json!(["Ada"]))
    );
    room.undo(&now).unwrap();
    assert_eq!(room.live(), ["1: Ada Bo"]);
}

#[test]
fn a_table_keeps_the_season_that_it_started_in() {
    let (mut room, [one, _]) = seated();
    room.play_live(&one).unwrap();
    let scope = json!({"kind": "astral-assembly", "season": null});
    assert_has(
        text(&room.plan(json!({"move": "play-for", "scope": scope}))["text"]),
        "counts where it did",
    );
    assert_eq!(room.table(1, 1)["aside"], "Counts in Spring");
    room.finish(1);
    assert_eq!(room.table(1, 1)["game"]["season_name"], "Spring");
}

#[test]
fn a_season_closes_only_once_no_table_owes_it_a_result() {
    let (mut room, [one, _]) = seated();
    let season = room.night()["scope"]["season"].take();
    let close = |room: &mut Room, answers: &[&str]| {
        room.club(json!({"ask": "close", "season": season, "answers": answers}))
    };
    room.play_live(&one).unwrap();
    assert_has(
        close(&mut room, &["take-away"]).unwrap_err(),
        "Round 1, table 1 is being played",
    );
    room.finish(1);
    assert_has(
        close(&mut room, &[]).unwrap_err(),
        "no result yet: Round 1, table 2",
    );
    close(&mut room, &["take-away"]).unwrap();
    assert_eq!(room.room()["screen"]["screen"], "champion");
}

#[test]
fn a_corrected_semi_final_says_that_the_final_is_out_of_date() {
    let mut room = Room::empty().with_season("Ada Bo Cy Di");
    room.amend(json!({"qualify": 4, "semi_finals": {"tables": 2, "advance": 1}}));
    let (season, tables) = (
        room.night()["scope"]["season"].take(),
        [["Ada", "Bo"], ["Cy", "Di"]].map(|it| it.map(|it| room.id(it))),
    );
    room.club(json!({"ask": "seat-semi-finals", "season": season, "tables": tables}))
        .unwrap();
    let game = room.record(&NONE, "Ada Bo", &[]).unwrap()["game"].take();
    room.record(&NONE, "Cy Di", &[]).unwrap();
    seat_final(&mut room, ["Ada", "Cy"]);
    assert_eq!(room.night()["bracket"]["changed"], NONE);

    room.club(json!({"ask": "correct", "game": game, "slip": room.slip("Bo Ada")}))
        .unwrap();
    let bracket = room.night()["bracket"].take();
    assert_has(
        text(&bracket["changed"]),
        "Now through: Bo. No longer through: Ada.",
    );
    assert_eq!(
        (&bracket["through"][0]["name"], &bracket["has_begun"]),
        (&json!("Bo"), &json!(false))
    );
    seat_final(&mut room, ["Bo", "Cy"]);
    assert_eq!(room.night()["bracket"]["changed"], NONE);

    room.record(&NONE, "Bo Cy", &[]).unwrap();
    void(&mut room, &game);
    let close = json!({"ask": "close", "season": season});
    assert_has(room.club(close).unwrap_err(), "no result yet: Semi-final 1");
}

#[test]
fn a_new_round_takes_phones_from_their_results_but_not_from_a_slip_that_is_owed() {
    let (mut room, _) = playing();
    let (ada, cy, middle) = (room.seat("Ada"), room.seat("Cy"), room.middle(1));
    room.finish(1);
    assert!(room.view(ada).dismissible && room.view(middle).dismissible);
    room.seat_round(2);
    assert_eq!(room.view(ada).table, None);
    assert_eq!(
        room.view(ada).whereabouts.unwrap().heading,
        "Round 2, table 1"
    );
    let slow = room.view(cy).whereabouts.unwrap();
    assert_eq!(
        Vec::from_iter(slow.tables.iter().map(|it| &it.title)),
        ["Round 1, table 2", "Round 2, table 2"]
    );
    assert_eq!(slow.heading, "Round 1, table 2");
}

#[test]
fn a_result_stays_on_a_phone_until_it_is_put_away_whatever_was_left_unfinished() {
    let mut room = Room::empty();
    let ada = room.seat("Ada");
    room.start_from_home("Ada Bo");
    room.press("enter space space");
    room.start_from_home("Ada Cy");
    assert_has(
        format!("{:?}", room.view(WINDOW).notice),
        "Ada and Bo is left unfinished",
    );
    assert_eq!(room.live(), ["1: Ada Cy"]);
    room.finish(1);
    assert_has(room.prompt(ada), "The game is over");
    assert_eq!(room.try_tap(ada, "dismiss"), TapResult::Yes);
    assert_eq!(room.view(ada).table, None);
}

#[test]
fn first_rolls_outlast_a_second_game_and_a_kill() {
    let mut room = Room::empty();
    room.start_from_home("Ada Bo");
    room.start_from_home("Cy Di");
    room.restart();
    assert_eq!(room.live(), ["1: Ada Bo", "2: Cy Di"]);
    assert_eq!(room.view(WINDOW).number, Some(2));
    room.press("escape").restart();
    assert_eq!(room.live(), ["1: Ada Bo"]);
}

#[test]
fn neither_one_game_too_many_nor_a_second_for_a_player_takes_a_table() {
    let (mut room, _) = playing();
    room.start_from_home("Ada Eli");
    assert_has(
        format!("{:?}", room.view(WINDOW).notice),
        "Ada is playing at round 1, table 1",
    );
    (2..=32).for_each(|game| room.start_from_home(&format!("Fay{game} Gus{game}")));
    let before = room.live();
    room.start_from_home("Hal Ivy");
    assert_has(
        format!("{:?}", room.view(WINDOW).notice),
        "32 games are live",
    );
    assert_eq!((room.live(), before.len()), (before, 32));
}

#[test]
fn a_round_that_is_played_across_five_stays_in_its_night() {
    let mut room = Room::empty();
    room.began = Some(
        Local
            .with_ymd_and_hms(2026, 3, 13, 4, 59, 50)
            .unwrap()
            .with_timezone(&Utc),
    );
    room.restart();
    let mut room = room.with_season("Ada Bo Cy Di");
    room.seat_round(2);
    room.play_live(&room.table(1, 1)).unwrap();
    room.wait(20_000).restart();
    room.press("enter m q t");
    let night = room.hall.night().unwrap();
    let since = night.live_tables().map(|(_, it)| it.since.to_string());
    assert_eq!(Vec::from_iter(since), ["2026-03-12"], "taken up again");
    room.play_live(&room.table(1, 2)).unwrap();
    [1, 2].into_iter().for_each(|table| room.finish(table));
    let games = room.ledger().games(&GameFilter::default()).unwrap();
    assert_eq!(
        Vec::from_iter(games.iter().map(|it| it.filing.night.to_string())),
        ["2026-03-12"; 2]
    );

    room.wait(500).now.0 += std::time::Duration::from_secs(3700);
    assert_eq!(room.wait(500).hall.tonight().to_string(), "2026-03-13");
}

#[test]
fn every_move_can_be_undone_until_the_night_has_moved_on() {
    let (mut room, [one, two]) = seated();
    let (ada, cy, eli) = (room.id("Ada"), room.id("Cy"), room.id("Eli"));
    for change in [
        json!({"move": "check-in", "player": eli}),
        json!({"move": "check-out", "player": ada}),
        json!({"move": "seat", "new_round": true, "by_standing": false, "tables": 1}),
        json!({"move": "seat", "new_round": false, "by_standing": false, "tables": 1, "byes": 1}),
        json!({"move": "bye", "player": ada, "late": false}),
        json!({"move": "swap", "player": ada, "other": cy}),
        json!({"move": "clear", "table": two["id"]}),
        json!({"move": "play-live", "tables": [one["id"], two["id"]]}),
    ] {
        let all = |room: &Room| (room.night(), room.standings(), room.live());
        let before = all(&room);
        let moved = room.plan(change.clone());
        assert_ne!(all(&room), before, "{change}");
        room.undo(&moved).unwrap();
        assert_eq!(all(&room), before, "{change}");
    }
    let started = room.play_live(&one).unwrap();
    room.press("enter");
    assert_has(room.undo(&started).unwrap_err(), "moved on");
    assert_eq!(room.night()["seating"]["by_standing"], true);
}

#[test]
fn a_table_that_was_counted_twice_stays_so_until_the_host_chooses() {
    let (mut room, [one, _]) = seated();
    let first = room.record(&one, "Ada Bo", &[]).unwrap()["game"].take();
    // As an earlier release stored it: at the table's number, with no id.
    let mut second = room
        .ledger()
        .history(&GameId(text(&first)))
        .unwrap()
        .game()
        .clone();
    second.filing.table_id = None;
    room.ledger().add_game(&GameId::fresh(), second).unwrap();
    assert_eq!(room.standings(), "Ada 20, Bo 0");
    assert_eq!(
        counted_twice(&room.ledger()).unwrap()[0].title,
        "Round 1, table 1"
    );
    assert_eq!(
        room.table(1, 1)["counted_too"][0]["status"],
        json!(Status::Finished)
    );

    let close = json!({"ask": "close", "season": one["season"], "answers": ["take-away"]});
    assert_has(room.club(close).unwrap_err(), "counts more than one game");

    let apart = room.plan(json!({"move": "settle", "table": one["id"], "stands": null}));
    assert_eq!(
        (
            room.standings().as_str(),
            counted_twice(&room.ledger()).unwrap().len()
        ),
        ("Ada 20, Bo 0", 0)
    );
    room.undo(&apart).unwrap();
    room.plan(json!({"move": "settle", "table": one["id"], "stands": first}));
    assert_eq!(
        (
            room.standings().as_str(),
            counted_twice(&room.ledger()).unwrap().len()
        ),
        ("Ada 10, Bo 0", 0)
    );
}

#[test]
fn a_result_from_another_laptop_for_a_live_table_ends_play_and_is_left_to_the_host() {
    let (mut room, _) = playing();
    let mut other = Room::empty().with_season("Ada Bo");
    other.record(&NONE, "Bo Ada", &[]).unwrap();
    room.ledger().merge(&other.ledger()).unwrap();
    room.wait(500);
    assert_eq!(
        (room.live().len(), room.standings().as_str()),
        (0, "Bo 10, Ada 0")
    );
    assert_eq!(room.table(1, 1)["counted_too"][0]["status"], "playing");
}

#[test]
fn tables_that_the_last_release_left_live_come_back() {
    let (mut room, _) = playing();
    let (ledger, night) = (room.ledger(), room.hall.tonight());
    let seats =
        ["Cy", "Di"].map(|name| json!({"name": name, "player": room.id(name), "glass": 10}));
    let plan = json!({"seats": seats, "starter": 0, "second_press": false, "season": room.night()["scope"]["season"], "game": crate::night::house_rules()["game"]});
    let old = json!([
        {"number": 1, "night": night, "on_it": {"game": room.table(1, 1)["game"]["id"]}},
        {"number": 2, "night": night, "on_it": {"plan": {"plan": plan, "fixture": {"round": 1, "table": 2, "stage": "league"}}}},
    ]);
    ledger.save_setting("night live", &json!([])).unwrap();
    ledger.save_setting("host.tables", &old).unwrap();
    room.restart();
    assert_eq!(room.live(), ["1: Ada Bo", "2: Cy Di"]);
    assert_eq!(room.table(1, 2)["state"], "live");
}

#[test]
fn a_game_that_is_entered_afresh_with_or_without_its_table_is_asked_about() {
    for first_has_table in [true, false] {
        let (mut room, [_, two]) = seated();
        let (first, second) = if first_has_table {
            (&two, &NONE)
        } else {
            (&NONE, &two)
        };
        let game = room.record(first, "Cy Di", &["own-game"]).unwrap()["game"].take();
        void(&mut room, &game);
        if first_has_table {
            room.plan(json!({"move": "clear", "table": two["id"]}));
        }
        room.record(second, "Di Cy", &[]).unwrap();
        assert_has(
            count_again(&mut room, &game, &[]).unwrap_err(),
            "Which one stands?",
        );
        count_again(&mut room, &game, &["this-stands"]).unwrap();
        assert_eq!(room.standings(), "Cy 10, Di 0");
        assert_eq!(
            (
                &room.table(1, 2)["game"]["id"],
                &room.night()["other_tables"]
            ),
            (&game, &json!([]))
        );
    }
}

#[test]
fn a_correction_leaves_nobody_at_two_tables_of_a_round() {
    let (mut room, [one, two]) = seated();
    let game = room.record(&one, "Ada Bo", &[]).unwrap()["game"].take();
    let correct = |room: &mut Room, names| {
        room.club(json!({"ask": "correct", "game": game, "slip": room.slip(names)}))
    };
    correct(&mut room, "Ada Cy").unwrap();
    assert_eq!(room.table(1, 2)["names"], json!(["Di"]));
    room.record(&two, "Di Bo", &[]).unwrap();
    assert_has(correct(&mut room, "Ada Di").unwrap_err(), "at table 2");
    assert_eq!(room.standings(), "Ada 10, Di 10, Bo 0, Cy 0");
}

#[test]
fn neither_a_forgotten_slip_nor_coming_back_earns_the_late_credit() {
    let (mut room, _) = seated();
    attend(&mut room, "check-out", "Bo", &[]).unwrap();
    room.record(&NONE, "Ada Bo", &[]).unwrap();
    assert_eq!(
        attend(&mut room, "check-in", "Bo", &[]).unwrap()["text"],
        "Bo is checked in."
    );
    room.seat_round(1);
    room.record(&room.table(2, 1), "Ada Bo Cy Di", &[]).unwrap();
    assert_eq!(
        attend(&mut room, "check-in", "Eli", &[]).unwrap()["text"],
        "Eli is checked in."
    );
}

#[test]
fn unseating_a_final_is_not_undone_once_another_has_been_played() {
    let mut room = Room::empty().with_season("Ada Bo");
    let last = seat_final(&mut room, ["Ada", "Bo"]);
    room.record(&last, "Ada Bo", &[]).unwrap();
    let unseated = room
        .club(json!({"ask": "unseat-final", "season": last["season"]}))
        .unwrap();
    seat_final(&mut room, ["Ada", "Bo"]);
    room.record(&last, "Bo Ada", &[]).unwrap();
    assert_has(room.undo(&unseated).unwrap_err(), "can no longer be undone");
}

fn hand_in(room: &mut Room, table: &Value, names: &str) {
    let hand_in = astral_club::Move::HandIn {
        table: serde_json::from_value(table["id"].clone()).unwrap(),
        slip: serde_json::from_value(room.slip(names)).unwrap(),
        by: None,
        from: None,
    };
    astral_club::make_move(
        &room.ledger(),
        room.hall.tonight(),
        hand_in,
        &[],
        Utc::now(),
    )
    .unwrap();
}

#[test]
fn a_slip_that_was_handed_in_keeps_its_game_and_season() {
    let (mut room, [_, two]) = seated();
    hand_in(&mut room, &two, "Cy Di");
    let scope = json!({"kind": "astraios-starlight", "season": null});
    assert_has(
        text(&room.plan(json!({"move": "play-for", "scope": scope}))["text"]),
        "round 1, table 2",
    );
    assert_eq!(room.table(1, 2)["kind"], "astral-assembly");
    room.record(&two, "Cy Di", &[]).unwrap();
    assert_eq!(room.table(1, 2)["game"]["season_name"], "Spring");
}

#[test]
fn a_result_that_discards_another_tables_slip_says_so() {
    let (mut room, [one, two]) = seated();
    hand_in(&mut room, &two, "Cy Di");
    assert_has(
        text(&room.record(&one, "Ada Cy", &[]).unwrap()["text"]),
        "handed in for round 1, table 2",
    );
}

#[test]
fn a_game_whose_table_others_have_played_at_can_count_beside_theirs() {
    let (mut room, [one, _]) = seated();
    let game = room.record(&one, "Ada Bo", &[]).unwrap()["game"].take();
    void(&mut room, &game);
    room.record(&one, "Cy Di", &[]).unwrap();
    count_again(&mut room, &game, &["own-game"]).unwrap();
    assert_eq!(
        (room.standings().as_str(), &room.table(1, 2)["game"]["id"]),
        ("Ada 10, Cy 10, Bo 0, Di 0", &game)
    );
}
