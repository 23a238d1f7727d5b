//! Laptops that recorded the same things in their own ways.

use tempfile::TempDir;

use crate::{Run, astral};

struct Laptops(TempDir);

impl Laptops {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).display().to_string()
    }

    fn write(&self, name: &str, text: &str) -> String {
        std::fs::write(self.path(name), text).unwrap();
        self.path(name)
    }

    fn attempt(&self, laptop: &str, words: &[&str]) -> Run {
        astral(&[&["--ledger", &self.path(laptop)], words].concat())
    }

    #[track_caller]
    fn run(&self, laptop: &str, words: &[&str]) -> String {
        let run = self.attempt(laptop, words);
        assert_eq!(run.status, 0, "{}", run.err);
        run.out
    }
}

const RESULT: &str = "game,date,player,points\n1,2020-03-05,Ulla,12\n1,2020-03-05,Veit,9\n";

#[test]
fn a_season_keeps_its_rules_when_it_meets_an_older_bare_namesake() {
    let laptops = Laptops::new();
    let results = laptops.write("early.csv", RESULT);
    laptops.run("early", &["import", &results, "--season", "Demo Season"]);
    laptops.run("late", &["demo"]);
    let leaders = || {
        let words = ["standings", "--season", "Demo Season", "--json"];
        laptops.attempt("late", &words).json()["standings"]
            .as_array()
            .unwrap()[..8]
            .to_vec()
    };
    let before = leaders();
    assert!(
        laptops
            .run("late", &["merge", &laptops.path("early")])
            .contains("The fuller set counts")
    );
    assert_eq!(leaders(), before);
}

#[test]
fn a_result_that_comes_back_from_an_export_gives_way_to_its_sheet() {
    let laptops = Laptops::new();
    let sheet = "game astral-assembly\ndate 2026-03-05\nplayer Ada\nplayer Bo\nstand Round-2\nBo has 3\nstop\nfinish";
    laptops.run("home", &["import", &laptops.write("game.astral", sheet)]);
    let export = laptops.path("home.csv");
    laptops.run("home", &["export", "--format", "csv", "--out", &export]);
    laptops.run("away", &["import", &export]);
    for (laptop, other) in [("home", "away"), ("away", "home")] {
        laptops.run(laptop, &["merge", &laptops.path(other)]);
        let games = laptops.attempt(laptop, &["games", "--json"]).json()["games"].clone();
        assert_eq!(
            (games.as_array().unwrap().len(), &games[0]["source"]),
            (1, &"sheet".into())
        );
        let ledger = astral_ledger::Ledger::open(laptops.path(laptop).as_ref()).unwrap();
        assert_eq!(ledger.conflicts().unwrap(), []);
    }
}

#[test]
fn a_game_that_both_laptops_recorded_counts_once_until_the_host_says_two() {
    let laptops = Laptops::new();
    let places = "game,date,player,place\n1,2020-03-05,Ulla,1\n1,2020-03-05,Veit,2\n";
    laptops.run("one", &["import", &laptops.write("points.csv", RESULT)]);
    laptops.run("other", &["import", &laptops.write("places.csv", places)]);
    let merge = || laptops.run("one", &["merge", &laptops.path("other")]);
    assert!(merge().contains("counted once: 1 game"));
    assert!(!merge().contains("counted once"));
    let games = || {
        let listed = laptops.attempt("one", &["games", "--json"]).json();
        listed["games"].as_array().unwrap().len()
    };
    assert_eq!(games(), 1);
    let listed = laptops.run("one", &["conflicts"]);
    let row = listed.lines().find(|it| it.contains("2020-03-05")).unwrap();
    let copy = row.split_whitespace().last().unwrap();
    laptops.run("one", &["conflicts", "--two", copy]);
    assert_eq!(games(), 2);
    laptops.run("one", &["conflicts", "--undo", copy]);
    assert_eq!(games(), 1);
}

#[test]
fn a_ledger_that_has_been_emptied_is_left_alone() {
    let laptops = Laptops::new();
    for night in ["03-05", "03-12"] {
        laptops.run(
            "one",
            &[
                "import",
                &laptops.write(&format!("{night}.csv"), &RESULT.replace("03-05", night)),
            ],
        );
    }
    let path = laptops.write("one", "");
    let refused = laptops.attempt("one", &["standings"]);
    assert!(
        refused.status == 1 && refused.err.contains("Restore a backup"),
        "{}",
        refused.err
    );
    assert_eq!(std::fs::read(path).unwrap(), b"");
}
