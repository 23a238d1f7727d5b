use astral_club::{Move, Origin, Slip, make_move};
use serde_json::{Value, json};

use crate::{Club, TONIGHT, at, columns};

fn doubts(club: &Club, text: &str, table: Value, game: Value) -> Value {
    let place = json!({"night": TONIGHT, "table": table, "game": game});
    club.ask(json!({"ask": "slip", "slip": club.slip(text), "place": place}))["doubts"].take()
}

#[test]
fn a_slip_that_can_hardly_be_right_gets_a_question() {
    let club = Club::new();
    club.check_in("A B C D E");
    club.seat(2);
    let game = club.record_at(at(0, 0), "A 9, B 4, C 1");
    let ask = |text, table| doubts(&club, text, table, Value::Null);
    assert_eq!(ask("D 9, E 4", at(0, 1)), json!([]));
    assert_eq!(ask("A 9, B 4, C 2", Value::Null), json!([]));
    assert_eq!(
        ask("C 1, A 9, B 4", Value::Null),
        json!([
            "The same result is in already for this night (Round 1, table 1). Was it played twice?"
        ])
    );
    assert_eq!(
        ask("D 9, B 4", at(0, 1)),
        json!(["B is also at table 1 in this round. Is this the right player?"])
    );
    assert_eq!(
        ask("D #2, E #3, F #3", at(0, 1)),
        json!(["The places start at 2. Is the winner missing?"])
    );

    let correcting = |text| doubts(&club, text, Value::Null, game.clone());
    assert_eq!(correcting("A 9, B 4, C 1"), json!([]));
    assert_eq!(
        correcting("A 9, B 4, D 1"),
        json!(["D is also at table 2 in this round. Is this the right player?"])
    );
}

#[test]
fn a_new_name_joins_the_roster_only_with_its_result() {
    let club = Club::new();
    let newcomer =
        |typed| club.ask(json!({"ask": "suggestions", "typed": typed}))["newcomer"].take();
    let (typo, kofi) = (newcomer("Kfoi"), newcomer("Kofi (Tall)"));
    let mut ask = club.recording(TONIGHT, "Ada 9, Ada");
    ask["slip"]["rows"][1]["players"] = json!([kofi["id"]]);
    ask["slip"]["newcomers"] = json!([typo, kofi]);
    let roster = || columns(&club.view("roster"), &["/player/name"]);

    club.refuses(ask.clone(), "Enter Kofi (Tall)’s points");
    ask["slip"]["rows"][1]["points"] = json!("4");
    assert_eq!(
        club.ask(json!({"ask": "slip", "slip": ask["slip"]}))["places"],
        json!([1, 2])
    );
    assert_eq!(roster(), "Ada");
    club.ask(ask);
    assert_eq!(roster(), "Ada, Kofi (Tall)");
}

#[test]
fn counts_are_kept_with_a_result_that_has_no_tie() {
    let club = Club::new();
    club.record("Ada 9 2 1, Bo 4 0 2");
    let rows = club.view("standings")["rows"].take();
    assert_eq!(
        columns(&rows, &["/eclipses/total", "/seals/total"]),
        "2 1, 0 2"
    );
}

/// From the sender's own phone and address.
fn hand_in(club: &Club, table: usize, by: &str, text: &str) -> Result<(), String> {
    hand_in_from(club, table, by, [by.as_bytes()[0]; 2], text)
}

fn hand_in_from(
    club: &Club,
    table: usize,
    by: &str,
    [phone, address]: [u8; 2],
    text: &str,
) -> Result<(), String> {
    let change = Move::HandIn {
        table: serde_json::from_value(club.table_at(&at(0, table))["id"].take()).unwrap(),
        slip: serde_json::from_value(club.slip(text)).unwrap(),
        by: Some(club.id(by)),
        from: Some(Origin {
            phone: phone.into(),
            address: [127, 0, 0, address].into(),
        }),
    };
    let made = make_move(
        &club.ledger,
        TONIGHT.parse().unwrap(),
        change,
        &[],
        chrono::Utc::now(),
    );
    made.map(drop).map_err(|why| why.to_string())
}

#[test]
fn slips_that_differ_are_both_kept_for_the_host_to_choose() {
    let club = Club::new();
    club.check_in("A B C D");
    club.seat(2);
    let hand = |by, text| hand_in(&club, 1, by, text);
    assert!(hand("A", "A 9, B 4").unwrap_err().contains("not waiting"));
    assert_eq!(hand("C", "C 9, D").unwrap_err(), "Enter D’s points.");
    for (by, text) in [("C", "C 8, D 4"), ("C", "C 9, D 4"), ("D", "C 9, D 14")] {
        hand(by, text).unwrap();
    }
    let table = club.table_at(&at(0, 1));
    assert_eq!(
        columns(&table["handed_in"], &["/by", "/text"]),
        "C C 9, D 4, D C 9, D 14"
    );
    assert_eq!(
        (club.table().as_str(), &table["state"]),
        ("", &json!("handed-in"))
    );

    club.ask(json!({"ask": "record", "slip": table["handed_in"][1]["slip"], "night": TONIGHT, "season": club.season, "table": table["id"]}));
    assert_eq!(club.table(), "1 D 10, 2 C 0");
    assert!(hand("C", "C 9, D 4").unwrap_err().contains("not waiting"));
}

#[test]
fn a_slip_is_recorded_once_a_second_player_agrees_from_another_phone_and_address() {
    let club = Club::new();
    club.check_in("A B C D");
    club.seat(2);
    let trouble = || club.table_at(&at(0, 0))["slip_trouble"].take();
    let hand = |by, from| hand_in_from(&club, 0, by, from, "A 9 2 1, B 4 0 2").unwrap();
    hand("A", [2, 2]);
    hand("A", [1, 1]);
    assert_eq!(trouble(), Value::Null);
    assert_eq!(
        club.table_at(&at(0, 0))["handed_in"][0]["text"],
        "A 9 (2 Eclipses, 1 Seal), B 4 (0 Eclipses, 2 Seals)"
    );
    for from in [[1, 1], [2, 1], [1, 2]] {
        hand("B", from);
        assert_eq!((club.table().as_str(), trouble().is_string()), ("", true));
    }
    hand("B", [2, 2]);
    assert_eq!(club.table(), "1 A 10, 2 B 0");
    let rows = club.view("standings")["rows"].take();
    assert_eq!(
        columns(&rows, &["/eclipses/total", "/seals/total"]),
        "2 1, 0 2"
    );
    let log = club.ask(json!({"ask": "log", "page": 0}));
    assert_eq!(log["rows"][0]["text"], "Agreed by A and B");
}

#[test]
fn an_agreed_slip_waits_for_the_host_while_it_looks_wrong_or_another_differs() {
    let club = Club::new();
    club.check_in("A B C D E");
    club.seat(2);
    for (table, by, text) in [
        (0, "C", "A 9, B 4, C 11"),
        (0, "A", "A 9, B 4, C 1"),
        (0, "B", "A 9, B 4, C 1"),
        (1, "D", "D 300, E 4"),
        (1, "E", "D 300, E 4"),
    ] {
        hand_in(&club, table, by, text).unwrap();
    }
    let trouble = |table| club.table_at(&at(0, table))["slip_trouble"].to_string();
    assert!(trouble(0).contains("differ") && trouble(1).contains("304 dice"));
    assert_eq!(club.table(), "");
    hand_in(&club, 0, "C", "A 9, B 4, C 1").unwrap();
    assert_eq!(club.table(), "1 A 10, 2 B 5, 3 C 0");
}

#[test]
fn a_slip_that_the_dice_cannot_give_is_questioned_on_the_laptop_and_on_a_phone() {
    let club = Club::new();
    let asked = |text: &str| {
        let slip: Slip = serde_json::from_value(club.slip(text)).unwrap();
        let on_a_phone = astral_club::read_slip(&club.ledger, &slip).unwrap().doubts;
        assert_eq!(
            doubts(&club, text, Value::Null, Value::Null),
            json!(on_a_phone)
        );
        on_a_phone.concat()
    };
    assert_eq!(
        asked("A 300, B 4"),
        "That makes 304 dice, and the game has 48. Are the points right?"
    );
    assert_eq!(asked("A 26, B 22"), "");
    assert!(asked("A 27, B 22").contains("49 dice"));
    assert!(asked("A 24 1 1 2, B 24 1 1 3").contains("53 dice"));
    assert!(asked("A 9 21, B 4").contains("Eclipses and Seals"));
    // Six may have played at a Grand Table.
    assert_eq!(asked("A 30, B 25, C 20, D 10, E 6, F 5"), "");
    assert!(asked("A 31, B 25, C 20, D 10, E 6, F 5").contains("the game has 96"));
}
