use serde_json::Value;

use crate::{Run, astral};

const MANUAL: &str = include_str!("../../../../../docs/starlight-sheet.md");

/// The manual's fenced blocks, each without its language.
fn example(number: usize) -> &'static str {
    let block = MANUAL.split("```").nth(2 * number + 1).unwrap();
    block.split_once('\n').unwrap().1
}

fn replay(sheet: &str, flags: &[&str]) -> Run {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, sheet).unwrap();
    astral(&[&["replay", file.path().to_str().unwrap()], flags].concat())
}

#[test]
fn the_manuals_tally_gives_the_manuals_json() {
    let promised: Value = serde_json::from_str(example(2)).unwrap();
    assert_eq!(replay(example(0), &["--json"]).json(), promised);
}

#[test]
fn the_manuals_sky_map_is_shown_as_a_table() {
    let expected = "\
It is Bo’s turn, and a tile may be moved. Tiles left: 58.

Player  Points  Tokens left
Ada     4       7
Bo      0       8

Constellation  Owner  Stars               Points
The Wedge      Ada    1 star and 1 Deneb  4
";
    assert_eq!(replay(example(1), &[]).out, expected);
}

#[test]
fn a_refused_line_is_named() {
    let run = replay(&format!("{}Bo places 5,5 N\n", example(1)), &["--json"]);
    assert_eq!((run.status, run.out.as_str()), (1, ""));
    assert!(
        run.err.starts_with("line 9: The tile would touch no other"),
        "{}",
        run.err
    );
}

#[test]
fn half_the_games_name_gets_the_whole_of_it() {
    let run = replay("game Starlight\nplayer Ada\nplayer Bo\n", &[]);
    assert!(run.err.contains("“astraios-starlight”"), "{}", run.err);
}
