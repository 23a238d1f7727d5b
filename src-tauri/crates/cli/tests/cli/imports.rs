//! The files in `tests/imports`, each beside a JSON file that says what importing it must give.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::{astral, command};

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/imports");

/// The ledger's games, as a case lists them.
fn games(ledger: &str, folder: &Path) -> Vec<Value> {
    let out = folder.join("all.json");
    astral(&[
        "--ledger",
        ledger,
        "export",
        "--format",
        "json",
        "--out",
        out.to_str().unwrap(),
    ]);
    let export: Value = serde_json::from_slice(&fs::read(out).unwrap()).unwrap();
    let game = |game: &Value| {
        let (mut points, mut places, mut winners) = (json!({}), json!({}), Vec::new());
        for seat in game["seats"].as_array().unwrap() {
            let (name, side) = (
                seat["name"].as_str().unwrap(),
                &game["outcome"]["sides"][seat["side"].as_u64().unwrap() as usize],
            );
            (points[name], places[name]) = (side["points"].clone(), side["place"].clone());
            winners.extend((side["place"] == 1).then_some(name));
        }
        json!({"night": game["night"], "points": points, "places": places, "winners": winners})
    };
    export["games"]
        .as_array()
        .unwrap()
        .iter()
        .map(game)
        .collect()
}

#[test]
fn each_case_gives_its_games_at_once_or_with_the_proposal_accepted() {
    let files = fs::read_dir(CASES)
        .unwrap()
        .map(|file| file.unwrap().path());
    let files: Vec<_> = files
        .filter(|file| file.extension().is_some_and(|it| it != "json"))
        .collect();
    assert_eq!(files.len(), 33);
    for file in files {
        let case: Value =
            serde_json::from_slice(&fs::read(file.with_extension("json")).unwrap()).unwrap();
        // Windows does not take its time zone from the environment.
        if cfg!(windows) && case["tz"].is_string() {
            continue;
        }
        let folder = tempfile::tempdir().unwrap();
        let ledger = folder.path().join("ledger.sqlite");
        let ledger = ledger.to_str().unwrap();
        let import = |file: &Path, flags: &Value, more: &[&str]| {
            let flags = flags
                .as_array()
                .into_iter()
                .flatten()
                .filter_map(Value::as_str);
            let mut import = command(&["--ledger", ledger, "import", file.to_str().unwrap()]);
            let ran = import
                .args(flags)
                .args(more)
                .env("TZ", case["tz"].as_str().unwrap_or("UTC"))
                .output()
                .unwrap();
            (ran.status.success(), String::from_utf8(ran.stderr).unwrap())
        };
        if let Some(first) = case["import_first"]["file"].as_str() {
            assert!(
                import(
                    &Path::new(CASES).join(first),
                    &case["import_first"]["flags"],
                    &["--yes"]
                )
                .0
            );
        }
        let (is_stored, said) = import(&file, &case["flags"], &[]);
        let Some(expected) = case["games"].as_array() else {
            assert!(!is_stored && said.contains(" --"), "{file:?}: {said}");
            continue;
        };
        if let Some(cause) = case["refused_as"].as_str() {
            assert!(!is_stored && said.contains(cause), "{file:?}: {said}");
            assert!(!import(&file, &case["flags"], &["--yes"]).0);
            continue;
        } else if !is_stored {
            assert!(said.contains("--yes"), "{file:?}: {said}");
            let (is_stored, said) = import(&file, &case["flags"], &["--yes"]);
            assert!(is_stored, "{file:?}: {said}");
        }
        let found = games(ledger, folder.path());
        assert_eq!(found.len(), expected.len(), "{file:?}");
        for (found, expected) in found.iter().zip(expected) {
            for (field, value) in expected.as_object().unwrap() {
                assert_eq!(found[field], *value, "{file:?}");
            }
        }
    }
}

#[test]
fn a_mapping_is_saved_and_reads_another_ledgers_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let (file, mapping) = (path("week.csv"), path("mapping.json"));
    fs::write(&file, b"Liga\nDen;X;Y;Z;W\n3/5/2026;9;14;Ji\xf8\xed;Ana").unwrap();
    let said = "--headings 2 --layout names-and-scores --encoding windows-1250 --dates mdy --column X=points \
        --column Y=points --column Z=name --column W=name --seat X=2 --seat Y=1 --dry-run --save-mapping";
    let ledger = path("ledger.sqlite");
    let import = |flags: &[&str]| {
        astral(&[&["--ledger", &ledger, "import", &file], flags, &[&mapping]].concat())
    };
    assert!(
        import(&said.split_whitespace().collect::<Vec<_>>())
            .out
            .contains("2026-03-05  1. Jiří 14, 2. Ana 9")
    );
    assert_eq!(import(&["--mapping"]).status, 0);
    assert_eq!(
        games(&ledger, folder.path())[0]["points"],
        json!({"Jiří": 14, "Ana": 9})
    );

    let other = path("other.sqlite");
    let merged = astral(&["--ledger", &other, "import", &path("all.json")]);
    assert!(
        merged.out.starts_with("Merged 1 new game"),
        "{}",
        merged.err
    );
}

#[test]
fn a_script_gets_the_proposal_and_the_flags_that_answer_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let (file, mapping) = (path("week.csv"), path("mapping.json"));
    fs::write(&file, "Date,Ada,Bo,Beers\n2026-03-05,12,9,14").unwrap();
    fs::write(&mapping, r#"{"columns": [["Beers", "ignore"]]}"#).unwrap();
    let import = |ledger: &str, flags: &[&str]| {
        astral(&[&["--ledger", &path(ledger), "import", &file], flags].concat())
    };
    let asked = import("none", &[]);
    assert_eq!(asked.status, 1);
    for words in [
        "Are Ada, Bo and Beers all players?",
        "Yes: --yes",
        "Not Beers: --column Beers=ignore",
        "2026-03-05  1. Beers 14, 2. Ada 12, 3. Bo 9",
    ] {
        assert!(asked.err.contains(words), "{}", asked.err);
    }
    assert!(!Path::new(&path("none")).exists());
    for (ledger, flags, winner) in [
        ("yes", &["--yes"][..], "Beers"),
        ("layout", &["--layout", "column-per-player"], "Beers"),
        ("column", &["--column", "Beers=ignore"], "Ada"),
        ("mapped", &["--mapping", &mapping], "Ada"),
    ] {
        assert_eq!(import(ledger, flags).status, 0, "{ledger}");
        assert_eq!(
            games(&path(ledger), folder.path())[0]["winners"],
            json!([winner])
        );
    }
}

#[test]
fn accepting_files_a_grown_sheet_in_its_season() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let (file, ledger) = (path("week.csv"), path("ledger"));
    let run = |words: &[&str]| astral(&[&["--ledger", &ledger], words].concat());
    fs::write(&file, "Date,1st,2nd\n2020-03-05,Ada,Bo").unwrap();
    run(&["import", &file, "--season", "Spring"]);
    fs::write(&file, "Date,1st,2nd\n2020-03-05,Ada,Bo\n2020-03-12,Bo,Ada").unwrap();
    assert!(
        run(&["import", &file, "--dry-run"])
            .err
            .contains("count as friendlies")
    );
    run(&["import", &file, "--yes"]);
    assert_eq!(
        run(&["standings", "--season", "Spring", "--json"]).json()["standings"][0]["games"],
        2
    );
}

/// Imports files that are written on the spot, into a ledger whose roster has Ada and Bo.
fn import_written(files: &[(&str, &str)], flags: &[&str]) -> (bool, String, usize) {
    let folder = tempfile::tempdir().unwrap();
    let ledger = folder.path().join("ledger.sqlite");
    let ledger = ledger.to_str().unwrap();
    let import = |files: &[(&str, &str)], flags: &[&str]| {
        let mut import = command(&["--ledger", ledger, "import"]);
        for (name, text) in files {
            fs::write(folder.path().join(name), text).unwrap();
            import.arg(name);
        }
        import.args(flags).current_dir(&folder).output().unwrap()
    };
    let roster = "Date,Player,Points\n2026-01-08,Ada,3\n2026-01-08,Bo,2";
    assert!(import(&[("roster.csv", roster)], &[]).status.success());
    let ran = import(files, flags);
    let said = String::from_utf8(ran.stderr).unwrap();
    let added = games(ledger, folder.path()).len() - 1;
    (ran.status.success(), said, added)
}

#[test]
fn the_flag_that_a_question_names_leaves_out_no_line_of_another_file() {
    let files = [
        ("m.csv", "Date,Ada,Bo\n2026-03-05,12,9\n2026-03-05,12,9"),
        ("a.csv", "Date,Ada,Bo\n2026-04-02,1,9\n2026-04-09,7,3"),
    ];
    let (_, said, _) = import_written(&files, &[]);
    assert!(said.contains("Count it once: --skip m.csv:3\n"), "{said}");
    assert_eq!(import_written(&files, &["--skip", "m.csv:3"]).2, 3);
    assert_eq!(import_written(&files, &["--skip", "3"]).2, 2);
    let (is_stored, said, _) = import_written(&files[1..], &["--skip", "March:3"]);
    assert!(
        !is_stored && said.contains("no sheet or file March"),
        "{said}"
    );
}

#[test]
fn a_misspelt_column_accepts_nothing() {
    let file = [("a.csv", "Date,Ada,Bo,Beers\n2026-03-05,12,9,14")];
    let (is_stored, said, _) = import_written(&file, &["--column", "Beer=ignore"]);
    assert!(!is_stored && said.contains("no column \"Beer\""), "{said}");
    assert!(said.contains("Is Beers a player?"), "{said}");
    assert!(import_written(&file, &["--column", "Beers=ignore"]).0);
}

#[test]
fn a_known_heading_needs_no_question_among_the_players() {
    let text = "Date,Ada,Duration,Bo,Table\n2026-03-05,12,45,9,1\n2026-03-12,3,50,7,1";
    let (_, said, added) = import_written(&[("a.csv", text)], &[]);
    assert_eq!(added, 2, "{said}");
}
