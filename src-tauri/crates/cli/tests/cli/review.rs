//! `astral review`.

use std::fs;

use serde_json::json;

use crate::astral;

const GAME: &str = "@id g1\ngame astral-assembly\ndate 2026-03-05\nplayer Ada\nplayer Bo\nstand Round-2\n\n\
    Ada shows Crown Crown Sun-Wavy-1 Sun-Wavy-1\nAda stir\nAda end\nBo has 3\n\
    Bo shift Ada Crown Crown\nAda blessing\nAda oracle 3\nBo sacrifice\nstop\n";

#[test]
fn a_sheet_and_its_stored_game_have_one_review_with_their_own_lines() {
    let folder = tempfile::tempdir().unwrap();
    let [sheet, ledger] = ["game.astral", "club.sqlite"].map(|it| folder.path().join(it));
    let (path, ledger) = (sheet.to_str().unwrap(), ledger.to_str().unwrap());
    fs::write(&sheet, GAME).unwrap();
    let refused = astral(&["review", path]);
    assert!(
        refused.status == 1 && refused.err.contains("not finished"),
        "{}",
        refused.err
    );

    fs::write(&sheet, format!("{GAME}finish\n")).unwrap();
    let players = astral(&["review", path, "--json"]).json()["players"].take();
    let fields = |at: usize| {
        ["name", "points", "gained", "lost", "repairs", "missed"].map(|it| &players[at][it])
    };
    assert_eq!(
        json!([fields(0), fields(1)]),
        json!([
            ["Ada", 4, {"signs": 2, "blessings": 2, "crowns": 0},
             {"blessings": 0, "crowns": 0, "sacrifices": 0, "penalties": 0}, 0, [{"line": 10, "sign": "seal"}]],
            ["Bo", 0, {"signs": 0, "blessings": 0, "crowns": 0},
             {"blessings": 2, "crowns": 0, "sacrifices": 1, "penalties": 0}, 3, []],
        ])
    );

    assert_eq!(astral(&["--ledger", ledger, "import", path]).status, 0);
    let stored = astral(&["--ledger", ledger, "review", "g1", "--json"]).json();
    let line = stored["players"][0]["missed"][0]["line"].as_u64().unwrap() as usize;
    let saved = astral(&["--ledger", ledger, "sheet", "g1"]).out;
    assert_eq!(saved.lines().nth(line - 1), Some("Ada end"));
    let words = astral(&["--ledger", ledger, "review", "g1"]).out;
    for part in [
        "Bo gave Ada 4 points.",
        "with a Seal uncalled",
        "A first rating",
    ] {
        assert!(words.contains(part), "{words}");
    }
    let unknown = astral(&["--ledger", ledger, "review", "g2"]);
    assert!(unknown.status == 1 && unknown.err.contains("no game with that id"));
}
