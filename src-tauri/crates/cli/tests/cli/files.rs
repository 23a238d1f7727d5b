//! import, export, backup, restore, merge, conflicts and check.

use std::fs;

use tempfile::TempDir;

use crate::{Run, astral};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../import/tests/results");

/// A folder with a ledger's path in it.
struct Laptop(TempDir);

impl Laptop {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    fn write(&self, name: &str, text: &str) -> String {
        fs::write(self.path(name), text).unwrap();
        self.path(name)
    }

    fn run(&self, args: &[&str]) -> Run {
        astral(&[&["--ledger", &self.path("ledger.sqlite")], args].concat())
    }

    #[track_caller]
    fn ok(&self, args: &[&str]) -> String {
        let run = self.run(args);
        assert_eq!(run.status, 0, "{}", run.err);
        run.out
    }

    #[track_caller]
    fn refuses(&self, args: &[&str], words: &str) {
        let run = self.run(args);
        assert!(
            run.status == 1 && run.err.contains(words),
            "{}: {}",
            run.status,
            run.err
        );
    }

    /// Rank, name, games, wins and league points, from the JSON export.
    fn standings(&self) -> Vec<String> {
        self.ok(&[
            "export",
            "--format",
            "json",
            "--out",
            &self.path("all.json"),
        ]);
        rows(&json(&self.path("all.json"))["standings"][0]["rows"])
    }
}

fn json(path: &str) -> serde_json::Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

fn rows(rows: &serde_json::Value) -> Vec<String> {
    let row = |row: &serde_json::Value| {
        ["rank", "name", "games", "wins", "league_points"]
            .map(|field| row[field].to_string())
            .join(" ")
    };
    rows.as_array().unwrap().iter().map(row).collect()
}

fn sample(name: &str) -> String {
    format!("{SAMPLES}/{name}.csv")
}

#[test]
fn each_layout_gives_the_same_standings() {
    let expected = rows(&json(&format!("{SAMPLES}/standings.json"))["standings"]);
    for name in [
        "column-per-player",
        "newest-first-with-extras",
        "places-only",
        "row-per-game",
        "row-per-player",
        "semicolons-and-title",
    ] {
        let laptop = Laptop::new();
        assert!(
            laptop
                .ok(&["import", &sample(name), "--season", "Spring", "--yes"])
                .ends_with("Imported 4 games.\n")
        );
        assert_eq!(laptop.standings(), expected, "{name}");
    }
}

#[test]
fn unclear_files_and_dry_runs_store_nothing() {
    let laptop = Laptop::new();
    laptop.refuses(
        &["import", &sample("unclear-dates")],
        "--dates dmy or --dates mdy",
    );
    laptop.refuses(
        &["import", &sample("row-per-game"), &sample("unclear-points")],
        "line 4, column D: \"1O\"",
    );
    assert!(
        laptop
            .ok(&[
                "import",
                &sample("unclear-dates"),
                "--dates",
                "mdy",
                "--dry-run"
            ])
            .contains("Would import 1 game")
    );
    laptop.refuses(&["check"], "There is no file");
    assert_eq!(fs::read_dir(laptop.0.path()).unwrap().count(), 0);
}

#[test]
fn a_file_over_the_limit_is_refused() {
    let laptop = Laptop::new();
    fs::File::create(laptop.path("big.csv"))
        .unwrap()
        .set_len(50_000_001)
        .unwrap();
    laptop.refuses(&["import", &laptop.path("big.csv")], "50 MB");
}

#[test]
fn nothing_is_written_over_the_ledger() {
    let laptop = Laptop::new();
    laptop.ok(&["import", &sample("row-per-game")]);
    let ledger = laptop.path("ledger.sqlite");
    laptop.refuses(
        &["export", "--format", "csv", "--out", &ledger],
        "is not written over",
    );
    laptop.refuses(&["backup", &ledger], "the ledger itself");
    assert_eq!(
        laptop.ok(&["check"]),
        "The ledger is sound: 4 games, 0 replayed.\n"
    );
}

#[test]
fn a_backup_restores_a_ledger_that_was_ruined() {
    let laptop = Laptop::new();
    laptop.ok(&["import", &sample("row-per-game")]);
    let before = laptop.standings();
    laptop.ok(&["backup", &laptop.path("copy.sqlite")]);
    assert!(laptop.ok(&["backups"]).contains("before-import"));
    laptop.write("ledger.sqlite", "Dear diary");
    laptop.refuses(
        &["import", &sample("row-per-game")],
        "not an Astral Referee ledger",
    );
    laptop.ok(&["restore", &laptop.path("copy.sqlite")]);
    assert_eq!(laptop.standings(), before);
}

#[test]
fn a_conflict_is_listed_and_settled() {
    let (one, other) = (Laptop::new(), Laptop::new());
    for (laptop, points) in [(&one, "13"), (&other, "3")] {
        laptop.ok(&[
            "import",
            &laptop.write("a.csv", "Date,Ada,Bo\n2026-03-05,12,9"),
            "--yes",
        ]);
        let edited = laptop.write("a.csv", &format!("Date,Ada,Bo\n2026-03-05,{points},9"));
        laptop.ok(&["import", &edited, "--changed", "replace"]);
    }
    assert!(
        one.ok(&["merge", &other.path("ledger.sqlite")])
            .contains("1 conflict")
    );
    assert!(one.standings()[0].contains("Bo"));
    let listed = one.ok(&["conflicts"]);
    let lines: Vec<&str> = listed.lines().collect();
    let version = lines[lines
        .iter()
        .position(|line| line.contains("Ada 13"))
        .unwrap()
        - 1]
    .trim();
    assert!(
        one.ok(&["conflicts", "--keep", version])
            .starts_with("There are no conflicts")
    );
    other.ok(&["merge", &one.path("ledger.sqlite")]);
    assert!(other.standings()[0].contains("Ada"));
}
