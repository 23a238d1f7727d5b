use std::collections::BTreeSet;
use std::fs;

use tempfile::TempDir;

use crate::{Run, astral};

struct Season {
    folder: TempDir,
    games: usize,
}

impl Season {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { folder, games: 0 }
    }

    fn path(&self, name: &str) -> String {
        self.folder.path().join(name).to_str().unwrap().to_owned()
    }

    fn run(&self, args: &[&str]) -> Run {
        astral(&[&["--ledger", &self.path("club.sqlite")], args].concat())
    }

    /// Each seat beats the next.
    fn play(&mut self, night: &str, tables: &[Vec<String>]) {
        let mut rows = "Date,Game,Player,Place\n".to_owned();
        for table in tables {
            self.games += 1;
            for (place, name) in (1..).zip(table) {
                rows += &format!("{night},{},{name},{place}\n", self.games);
            }
        }
        let file = self.path(&format!("{}.csv", self.games));
        fs::write(&file, rows).unwrap();
        let run = self.run(&["import", &file, "--season", "Open"]);
        assert_eq!(run.status, 0, "{}{}", run.out, run.err);
    }

    fn seating(&self, size: &str) -> (Vec<Vec<String>>, Vec<String>) {
        let run = self.run(&["seating", "--season", "open", "--size", size, "--json"]);
        let mut round = run.json();
        assert_eq!(round.as_object().unwrap().len(), 2);
        (
            serde_json::from_value(round["tables"].take()).unwrap(),
            serde_json::from_value(round["byes"].take()).unwrap(),
        )
    }
}

fn tables(text: &str) -> Vec<Vec<String>> {
    let names = |table: &str| table.split(' ').map(str::to_owned).collect();
    text.split(", ").map(names).collect()
}

fn sets(tables: &[Vec<String>]) -> BTreeSet<BTreeSet<String>> {
    let sets = tables.iter().map(|it| it.iter().cloned().collect());
    sets.collect()
}

#[test]
fn only_the_latest_night_has_rematches_and_nothing_is_stored() {
    let mut season = Season::new();
    season.play("2026-03-05", &tables("Ada Bo, Cy Di"));
    season.play("2026-03-12", &tables("Bo Di, Ada Cy"));
    season.play("2026-03-19", &tables("Ada Di"));
    // Ada has 30, Bo and Cy 10, and Di none. Ada has met everybody, but only Di on the 19th.
    let before = fs::read(season.path("club.sqlite")).unwrap();
    let (duels, byes) = season.seating("2");
    assert!(duels[0].contains(&"Ada".to_owned()) && duels[1].contains(&"Di".to_owned()));
    assert!(byes.is_empty());
    let text = season.run(&["seating", "--season", "Open"]).out;
    assert!(text.starts_with("Open: 1 table of 4\nTable"), "{text}");
    assert_eq!(fs::read(season.path("club.sqlite")).unwrap(), before);
}

#[test]
fn imported_rounds_get_new_opponents_and_a_new_bye() {
    let mut season = Season::new();
    let first = tables("Ada Bo, Cy Di, Ed Flo");
    season.play("2026-03-05", &tables("Gus Ada"));
    season.play("2026-03-12", &first);
    let (mut met, mut rested) = (sets(&first), vec!["Gus".to_owned()]);
    for _ in 0..3 {
        let (duels, byes) = season.seating("2");
        assert!(sets(&duels).into_iter().all(|pair| met.insert(pair)));
        assert!(byes.len() == 1 && !rested.contains(&byes[0]));
        rested.extend(byes);
        season.play("2026-03-12", &duels);
    }
}

#[test]
fn what_cannot_be_seated_is_refused() {
    let mut season = Season::new();
    season.play("2026-03-05", &tables("Ada Bo"));
    for (args, why) in [
        (["Closed", "4"], "There is no season called “Closed”"),
        (["Open", "1"], "seats 2 to 8"),
        (["Open", "9"], "seats 2 to 8"),
    ] {
        let run = season.run(&["seating", "--season", args[0], "--size", args[1]]);
        assert!(run.status == 1 && run.err.contains(why), "{}", run.err);
    }
}
