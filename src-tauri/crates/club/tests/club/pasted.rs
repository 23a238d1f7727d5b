//! A tournament's list of players, as people paste it.

use serde_json::Value;

use crate::tournament::form;
use crate::{Club, names};

fn read(club: &Club, pasted: &str) -> Value {
    let mut ask = form(pasted, 4, 3, None);
    ask["ask"] = "tournament".into();
    club.ask(ask)
}

#[test]
fn three_players_are_read_however_they_are_pasted() {
    let club = Club::new();
    let lists = [
        "Ada Byron\nBo O’Neil\nZoë Li-Wu",
        "\u{FEFF}  Ada\u{A0}Byron \r\n\r\nBo  O’Neil\r\nZoë Li-Wu\u{200B}\r\n",
        "Ada Byron\rBo O’Neil\rZoë Li-Wu",
        "Ada Byron, Bo O’Neil and Zoë Li-Wu.",
        "Players: Ada Byron, Bo O’Neil, and Zoë Li-Wu",
        "Ada Byron,\nBo O’Neil,\nZoë Li-Wu",
        "Ada Byron, Bo O’Neil,\nZoë Li-Wu",
        "Ada Byron; Bo O’Neil; Zoë Li-Wu;",
        "Ada Byron\tBo O’Neil\tZoë Li-Wu",
        "Saturday’s list 🎲\n1. Ada Byron ✅\n2) Bo O’Neil - paid\n3.Zoë Li-Wu (paid)\n4.\nSee you there!",
        "Signed up:\n- Ada Byron\n• @Bo O’Neil\n* [x] **Zoë Li-Wu**",
        "Autumn Open 2026\n\nAda Byron\nBo O’Neil\nZoë Li-Wu\n\nThanks, all!",
        "Players:\nAda Byron, Bo O’Neil\nZoë Li-Wu",
        "Name\nAda Byron\nBo O’Neil\nZoë Li-Wu",
        "\"Ada Byron\" <ada@example.org>, Bo O’Neil <bo@example.org>, Zoë Li-Wu <z@example.org>",
        "Ada Byron +44 7700 900123\nBo O’Neil (bo@example.org)\nZoë Li-Wu ❤️",
        "1\tAda Byron\tLeeds\n2\tBo O’Neil\tYork\n3\tZoë Li-Wu\tHull",
        "Ada\tByron\tyes\nBo\tO’Neil\tyes\nZoë\tLi-Wu\t",
        "Ada Byron, ada@example.org\nBo O’Neil, bo@example.org\nZoë Li-Wu, z@example.org",
        "Autumn Open 2026\n\nSurname;First name;Club\nByron;Ada;Leeds\nO’Neil;Bo;York\nLi-Wu;Zoë;\nTotal;3;",
        "Timestamp,Email,Your name\n1/2/2026 10:00,a@x.org,Ada Byron\n1/2/2026 10:05,b@x.org,\"Bo O’Neil\"\n2/2/2026 09:00,,Zoë Li-Wu",
        "Name\tRemarks\nAda Byron\t\"May be late.\nVegan\"\nBo O’Neil\t\nZoë Li-Wu\tNone",
        "\"Ada Byron\nBo O’Neil\nZoë Li-Wu\"",
        "Name,Note\n\"Ada Byron\",\"Late.\nVegan\"\n\"Bo O’Neil\",\"\"\n\"Zoë Li-Wu\",",
        "1. Ada Byron (1500) 2. Bo O’Neil 3. Zoë Li-Wu?",
        "Ada Byron / Bo O’Neil / Zoë Li-Wu",
        "| # | Player |\n|---|---|\n| 1 | Ada Byron |\n| 2 | Bo O’Neil |\n| 3 | Zoë Li-Wu |",
    ];
    let misread = lists.map(|it| (it, names(&read(&club, it)["players"])));
    let misread = misread
        .iter()
        .filter(|it| it.1 != "Ada Byron, Bo O’Neil, Zoë Li-Wu");
    assert_eq!(Vec::from_iter(misread), Vec::<&(&str, String)>::new());
}

#[test]
fn a_second_column_is_read_or_named() {
    let club = Club::new();
    let pairs = read(&club, "Ada Byron, Bo Li\nCy Young, Di Wu");
    assert_eq!(pairs["summary"], "4 players: 1 table of 4");
    let towns = read(&club, "Ada Byron, Leeds\nCy Young, York");
    assert_eq!(names(&towns["players"]), "Ada Byron, Cy Young");
    assert_eq!(towns["left_out"][0], "the column with “Leeds”");
}

#[test]
fn what_belongs_to_a_name_stays() {
    let list = "Sam (Red)\nSam (Blue)\nMary A.\nPlayer 12\n李 明\nअर्जुन्\nLee King, Jr.\nR2D2\nX";
    let players = read(&Club::new(), list)["players"].take();
    assert_eq!(names(&players), list.replace('\n', ", "));
    assert_eq!(players.as_array().unwrap().len(), 9);
}

#[test]
fn the_reading_says_who_is_known_and_what_was_left_out() {
    let club = Club::new();
    club.id("Ada Byron");
    club.id("Thomas, Tom");
    let reading = read(&club, "Entries:\nbyron, ada\nThomas, Tim\nWu, Zoë");
    assert_eq!(
        crate::columns(&reading["players"], &["/name", "/is_new", "/near"]),
        "Ada Byron false null, Thomas, Tim true Thomas, Tom, Wu, Zoë true null"
    );
    assert_eq!(reading["left_out"][0], "Entries:");
    club.id("Zoë O'Neil");
    assert_eq!(names(&read(&club, "Zoe O’Neil")["players"]), "Zoë O'Neil");
    assert_eq!(reading["summary"], "3 players: 1 table of 3");
}

#[test]
fn a_list_that_cannot_be_taken_makes_nothing() {
    let club = Club::new();
    let many = Vec::from_iter((0..257).map(|it| format!("Player {it}"))).join("\n");
    for (list, why) in [
        ("Ada\nBo\nADA", "Listed more than once: ADA"),
        ("Ada", "at least two"),
        (&many, "at most 256"),
        (&"x".repeat(200_000), "too long"),
        (&format!("Ada\n{}", "x".repeat(81)), "at most 80"),
    ] {
        club.refuses(form(list, 4, 3, None), why);
    }
    club.refuses(form("A, B, C", 4, 3, Some(4)), "needs more than 3");
    club.refuses(form("A, B, C", 9, 3, None), "seats 2 to 8");
    club.refuses(form("A, B, C", 4, 0, None), "1 to 12 rounds");
    assert_eq!(club.view("roster"), serde_json::json!([]));
}
