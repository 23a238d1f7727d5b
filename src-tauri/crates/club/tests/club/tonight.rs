use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::{Club, TONIGHT, columns};

fn planning(change: Value) -> Value {
    json!({"ask": "plan", "date": TONIGHT, "change": change})
}

fn with_present(names: &str) -> Club {
    let club = Club::new();
    for name in names.split(' ') {
        club.ask(planning(
            json!({"move": "check-in", "player": club.id(name)}),
        ));
    }
    club
}

fn seat(club: &Club, new_round: bool, by_standing: bool) -> Vec<Vec<String>> {
    let tables = club.view("night")["seating"]["usual"]["tables"].take();
    club.ask(planning(json!({"move": "seat", "new_round": new_round, "by_standing": by_standing, "tables": tables})));
    round(club)
}

fn round(club: &Club) -> Vec<Vec<String>> {
    let night = club.view("night");
    let tables = night["rounds"]
        .as_array()
        .unwrap()
        .last()
        .unwrap()
        .as_array()
        .unwrap();
    let names = |table: &Value| {
        columns(&table["players"], &["/name"])
            .split(", ")
            .map(String::from)
            .collect()
    };
    tables.iter().map(names).collect()
}

/// A result in which each seat beats the next.
fn in_seat_order(table: &[String]) -> String {
    let rows = (1..)
        .zip(table)
        .map(|(place, name)| format!("{name} #{place}"));
    rows.collect::<Vec<_>>().join(", ")
}

fn pairs(tables: &[Vec<String>]) -> BTreeSet<(&String, &String)> {
    let all = tables.iter().flat_map(|table| {
        table
            .iter()
            .flat_map(move |a| table.iter().map(move |b| (a, b)))
    });
    all.filter(|(a, b)| a < b).collect()
}

#[test]
fn eleven_sit_evenly_and_the_next_round_has_new_opponents_and_starters() {
    let club = with_present("A B C D E F G H I J K");
    let first = seat(&club, true, false);
    assert_eq!(first.iter().map(Vec::len).collect::<Vec<_>>(), [4, 4, 3]);
    let second = seat(&club, true, false);
    // Each table of four must draw two of its players from one earlier table.
    assert_eq!(pairs(&first).intersection(&pairs(&second)).count(), 2);
    let starters: BTreeSet<_> = first.iter().chain(&second).map(|table| &table[0]).collect();
    assert_eq!(starters.len(), 6);

    for table in first.iter().chain(&second).skip(1) {
        club.record(&in_seat_order(table));
    }
    let report = club.view("report");
    assert_eq!(report["progress"], "5 of 6 games in");
    assert!(
        club.message()
            .starts_with("Spring\nThursday 12 March 2026: 5 of 6 games in\n")
    );
}

#[test]
fn the_report_holds_results_and_standings() {
    let club = Club::new();
    club.record("Ada 9, Bo 12, Cy 0");
    club.live(&["Di", "Ed"], None);
    assert_eq!(
        club.message(),
        "Spring\nThursday 12 March 2026: 1 of 2 games in\n\nGame 1: 1st Bo 12, 2nd Ada 9, 3rd Cy 0\n\n\
         Standings\n1. Bo 10\n2. Ada 5\n3. Cy 0"
    );
}

#[test]
fn the_report_says_what_parts_level_totals() {
    let club = Club::new();
    club.record("Ada 9, Bo 5, Cy 0");
    club.record("Di 9, Bo 5, Cy 0");
    let text = club.message();
    assert!(
        text.contains("3. Bo 10\n4. Cy 0\nLevel totals go by wins, then Eclipses"),
        "{text}"
    );
}

#[test]
fn by_standing_the_leaders_share_a_table_and_newcomers_come_last() {
    let club = with_present("A B C D E F");
    club.ask(club.recording("2026-03-05", "F #1, D #2, B #3, E #4, C #5"));
    let mut tables = seat(&club, true, true);
    tables.iter_mut().for_each(|table| table.sort());
    assert_eq!(tables, [["B", "D", "F"], ["A", "C", "E"]]);
}

#[test]
fn the_host_moves_anybody_who_has_not_started() {
    let club = with_present("A B C D E F");
    club.seat(2);
    assert_eq!(round(&club), [["A", "B", "C"], ["D", "E", "F"]]);
    let sitting = |name, table: Option<usize>| {
        planning(json!({"move": "sit", "player": club.id(name), "table": table}))
    };
    club.ask(sitting("A", Some(1)));
    club.ask(sitting("E", None));
    club.ask(planning(json!({"move": "start", "player": club.id("F")})));
    assert_eq!(round(&club), [vec!["B", "C"], vec!["F", "A", "D"]]);
    assert_eq!(columns(&club.view("night")["unseated"], &["/name"]), "E");

    let swapping = |one, other| {
        planning(json!({"move": "swap", "player": club.id(one), "other": club.id(other)}))
    };
    club.ask(swapping("E", "D"));
    assert_eq!(round(&club), [vec!["B", "C"], vec!["F", "A", "E"]]);

    club.live(&["C", "B"], None);
    club.refuses(swapping("A", "C"), "C has a game in this round");
    club.refuses(sitting("B", Some(1)), "B has a game in this round");
    club.refuses(sitting("E", Some(0)), "Table 1 has a game");
    club.ask(planning(
        json!({"move": "check-out", "player": club.id("A")}),
    ));
    let mut tables = seat(&club, false, true);
    tables[1].sort();
    assert_eq!(tables, [vec!["B", "C"], vec!["D", "E", "F"]]);
}

#[test]
fn a_late_slip_keeps_its_table_and_its_turn_in_the_order_of_play() {
    let club = with_present("A B");
    seat(&club, true, true);
    seat(&club, true, true);
    let at = |round, slip| {
        let mut ask = club.recording(TONIGHT, slip);
        ask["table"] = json!({"round": round, "table": 0});
        ask
    };
    club.ask(at(1, "A 2, B 0"));
    assert_eq!(club.view("night")["rounds"][0][0]["game"], Value::Null);
    club.refuses(at(1, "A 2, B 0"), "Which one stands?");
    club.ask(at(0, "A 1, B 0"));
    assert_eq!(
        columns(&club.view("games")["rows"], &["/sides/0/points"]),
        "2, 1"
    );
}

#[test]
fn the_night_follows_a_season_made_after_seating_and_stays_with_it_once_closed() {
    let mut club = with_present("A B");
    club.ask(json!({"ask": "close", "season": club.season}));
    seat(&club, true, false);
    assert_eq!(club.view("night")["scope"]["season"], Value::Null);

    club.season = json!(
        astral_club::find_or_make_season(&club.ledger, "Summer", club.kind)
            .unwrap()
            .id
    );
    assert_eq!(club.view("night")["scope"], club.scope());
    club.record("A 2, B 1");
    club.ask(json!({"ask": "close", "season": club.season}));
    assert!(club.message().ends_with("Champion: A"));
}

#[test]
fn a_chosen_number_of_tables_holds_for_the_next_round() {
    let club = with_present("A B C D E F G H I J K L M N");
    assert_eq!(club.view("night")["seating"]["usual"]["tables"], 4);
    club.ask(planning(
        json!({"move": "seat", "new_round": true, "by_standing": false, "tables": 3}),
    ));
    assert_eq!(
        seat(&club, true, false)
            .iter()
            .map(Vec::len)
            .collect::<Vec<_>>(),
        [5, 5, 4]
    );
}

#[test]
fn a_right_to_left_name_keeps_its_points_after_it() {
    let club = Club::new();
    club.record("نور 9, Bo 4");
    let text = club.message();
    assert!(text.contains("1st \u{2068}نور\u{2069} 9, 2nd Bo 4"));
}

#[test]
fn undoing_a_merge_of_players_puts_every_check_in_seat_and_bye_back() {
    let bye = |club: &Club, name: &str| {
        club.plan(json!({"move": "bye", "player": club.id(name), "late": false}));
    };
    let arrangements: [&dyn Fn(&Club); 5] = [
        &|club| club.check_in("Samuel"),
        &|club| club.check_in("Samuel E Sam"),
        &|club| {
            club.check_in("Samuel");
            club.seat(2);
        },
        &|club| {
            club.check_in("Samuel Sam");
            club.seat(2);
            bye(club, "Samuel");
        },
        &|club| {
            club.check_in("Samuel Sam");
            club.seat(2);
            bye(club, "Samuel");
            bye(club, "Sam");
        },
    ];
    for (number, arrange) in arrangements.iter().enumerate() {
        for from_the_page in [false, true] {
            let club = Club::new();
            club.amend(json!({"bye_points": 5.0}));
            club.set_guest("Sam", true);
            club.ask(club.recording("2026-03-05", "Sam 9, A 4"));
            club.check_in("A B C D");
            arrange(&club);
            let all = || ["night", "standings", "roster"].map(|it| club.view(it));
            let (before, double) = (all(), club.id("Samuel"));

            let merged =
                club.ask(json!({"ask": "merge", "double": double, "keep": club.id("Sam")}));
            // Any move stores the plan again.
            club.plan(json!({"move": "schedule", "schedule": null}));
            assert!(!club.view("night").to_string().contains("Samuel"));
            match from_the_page {
                true => drop(club.ask(json!({"ask": "unmerge", "double": double}))),
                false => club.undo(&merged),
            }
            assert_eq!(all(), before, "arrangement {number}");
        }
    }
}

#[test]
fn a_guest_is_a_guest_again_once_the_last_member_is_parted_unless_the_host_said_otherwise() {
    let club = Club::new();
    club.set_guest("Sam", true);
    let [sam, samuel, sammy] = ["Sam", "Samuel", "Sammy"].map(|name| club.id(name));
    let merge = |double| club.ask(json!({"ask": "merge", "double": double, "keep": sam}));
    let part = |double| club.ask(json!({"ask": "unmerge", "double": double}));
    let is_guest = || club.ledger.player(&sam).unwrap().guest;
    merge(&samuel);
    merge(&sammy);
    part(&samuel);
    assert!(!is_guest());
    part(&sammy);
    assert!(is_guest());

    club.set_guest("Samuel", true);
    merge(&samuel);
    club.set_guest("Sam", false);
    part(&samuel);
    assert!(!is_guest());
}
