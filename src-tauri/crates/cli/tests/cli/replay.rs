use serde_json::json;

use crate::{Run, astral};

const HEADERS: &str = "game astral-assembly\nplayer Ada\nplayer \"李 明\"\nstand Round-2\n\n";

fn replay(bytes: impl AsRef<[u8]>, flags: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let sheet = folder.path().join("game.astral");
    std::fs::write(&sheet, bytes).unwrap();
    astral(&[&["replay", sheet.to_str().unwrap()], flags].concat())
}

#[test]
fn the_json_is_the_table_after_the_last_entry() {
    let run = replay(format!("{HEADERS}Ada claim Crown\nAda end"), &["--json"]);
    let player = |name, row| {
        json!({"name": name, "points": 0, "omens": 0, "seals": 0, "eclipses": 0,
               "row": row, "stand": "Round-2", "place": null})
    };
    let expected = json!({
        "finished": false, "turn": "李 明", "pool": 47, "end_triggered": false, "decided_by": null,
        "players": [player("Ada", json!(["Crown"])), player("李 明", json!([]))],
    });
    assert_eq!((run.status, run.json()), (0, expected));
}

#[test]
fn without_json_it_prints_the_result_and_the_signs() {
    let entries = "tracking signs\n\"李 明\" call agreed seal\n\"李 明\" oracle 4\nfinish";
    assert_eq!(
        replay(format!("{HEADERS}{entries}"), &[]).out,
        "李 明 wins on points.

Place  Player  Points  Omens  Seals  Eclipses  Stand
1      李 明   2       0      1      0         Round-4
2      Ada     0       0      0      0         Round-4

Line  Player  Sign  Points  Under    By
7     李 明   Seal  2       Round-2  call
"
    );
}

#[test]
fn an_unfinished_game_says_what_is_owed() {
    let run = replay(format!("{HEADERS}Ada claim Crown\nAda call"), &[]);
    let first = "It is Ada’s turn. Owed by Ada: a Row die. Pool 47, End Limit 12.";
    assert_eq!(run.out.lines().next(), Some(first));
}

#[test]
fn the_first_bad_line_gives_status_1_and_its_cause() {
    let run = replay(format!("{HEADERS}Ada end\nAda \"dances"), &["--json"]);
    assert_eq!((run.status, run.out.as_str()), (1, ""));
    assert_eq!(run.err, "line 6: Ada must take an action first.\n");
}

#[test]
fn files_that_are_no_sheets_are_refused_with_the_cause() {
    for (run, cause) in [
        (
            replay(format!("{HEADERS}{}", "\n".repeat(4 << 20)), &[]),
            "4 MiB",
        ),
        (replay(b"PK\x03\x04\xFF", &[]), "UTF-8"),
        (replay("", &[]), "game astral-assembly"),
        (
            astral(&["replay", "no-such.astral"]),
            "no-such.astral cannot be read",
        ),
    ] {
        assert_eq!(run.status, 1);
        assert!(run.err.contains(cause), "{}", run.err);
    }
}
