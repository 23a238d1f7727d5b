//! A game among the club's others: what it means, rivals, habits and own puzzles.

use astral_club::NightCache;
use astral_ledger::GameId;
use serde_json::{Value, json};

use crate::{Club, TONIGHT};

const MISSED: &str = "Ada shows Crown Crown Sun-Wavy-1 Sun-Wavy-1; Ada stir; Ada end";

impl Club {
    /// A game between Ada and Bo, with `;` for a line end.
    fn refereed(&self, night: &str, first_to: Option<u32>, lines: &str) -> GameId {
        let headers = "game astral-assembly\nplayer Ada\nplayer Bo\nstand Round-2";
        let text = format!("{headers}\n{}", lines.replace("; ", "\n"));
        let mut sheet = astral_game::read_sheet(&text).unwrap();
        sheet.id = GameId::fresh();
        sheet
            .setup
            .extend(first_to.map(|wins| format!("@first-to {wins}\n")));
        let season = serde_json::from_value(self.season.clone()).unwrap();
        let stored = sheet.store(&self.ledger, night.parse().unwrap(), season);
        stored.unwrap().id().clone()
    }

    fn won(&self, night: &str, first_to: Option<u32>, winner: &str, points: u32) -> GameId {
        self.refereed(
            night,
            first_to,
            &format!("{winner} has {points}; stop; finish"),
        )
    }

    fn in_room(&self, ask: Value) -> Result<Value, String> {
        let (ask, tonight) = (
            serde_json::from_value(ask).unwrap(),
            TONIGHT.parse().unwrap(),
        );
        let answer = NightCache::default().answer(&self.ledger, tonight, ask);
        Ok(json!(answer.map_err(|why| why.to_string())?)["answer"].take())
    }

    fn review(&self, of: Value) -> Value {
        self.in_room(json!({"ask": "review", "of": of})).unwrap()["answer"].take()
    }

    fn rivalry(&self, game: &GameId) -> Value {
        self.review(json!({"of": "rivalry", "game": game}))
    }
}

#[test]
fn rivals_are_told_how_it_stands_as_of_each_game() {
    let club = Club::new();
    let first = club.won("2026-03-05", None, "Ada", 3);
    club.record("Ada 9, Bo 4, Cy 1");
    let left = club.refereed(TONIGHT, None, "Bo has 1");
    assert_eq!(club.rivalry(&left), "All time: Ada 1, Bo 0.");
    club.record("Bo 9, Ada 4");
    let second = club.won(TONIGHT, None, "Bo", 3);
    let playing = club.refereed(TONIGHT, None, "Bo has 2");
    club.won("2026-03-19", None, "Ada", 3);
    assert_eq!(club.rivalry(&first), Value::Null);
    assert_eq!(
        club.rivalry(&second),
        "Tonight: Bo 2, Ada 0. All time: 2–1."
    );
    assert_eq!(
        club.rivalry(&playing),
        "Tonight: Bo 2, Ada 0. All time: 2–1."
    );
    club.ask(json!({"ask": "void", "game": second, "reason": "A misdeal"}));
    assert_eq!(
        club.rivalry(&playing),
        "Tonight: Bo 1, Ada 0. All time: 1–1."
    );
}

#[test]
fn a_match_is_won_and_the_next_begins_afresh() {
    let club = Club::new();
    let told = ["Ada", "Bo", "Bo", "Ada"]
        .map(|winner| club.rivalry(&club.won(TONIGHT, Some(2), winner, 3)));
    assert_eq!(
        told,
        [
            "First to 2: Ada 1, Bo 0.",
            "First to 2. Tonight: Ada 1, Bo 1. All time: 1–1.",
            "The match goes to Bo, 2–1. Tonight: Bo 2, Ada 1. All time: 2–1.",
            "First to 2: Ada 1, Bo 0. Tonight: Ada 2, Bo 2. All time: 2–2.",
        ]
    );
}

#[test]
fn a_game_means_what_it_meant_when_it_was_played() {
    let club = Club::new();
    club.won("2026-03-05", None, "Ada", 3);
    club.won(TONIGHT, None, "Bo", 2);
    let game = club.won(TONIGHT, None, "Bo", 8);
    club.won(TONIGHT, None, "Bo", 9);
    let meanings = club.review(json!({"of": "game", "game": game}))["meanings"].take();
    let notes = |at: usize| {
        Vec::from_iter(
            meanings[at]["notes"]
                .as_array()
                .unwrap()
                .iter()
                .flat_map(Value::as_str),
        )
        .join(" ")
    };
    let bo = "A personal best of 8 points, up from 2. 2 wins in a row. ";
    assert!(
        notes(0).starts_with(bo) && notes(0).contains(" (+"),
        "{meanings}"
    );
    assert!(
        notes(1).starts_with("Down from rank 1 to 2. Rating "),
        "{meanings}"
    );
}

#[test]
fn nothing_of_a_game_in_play_is_given_out() {
    let club = Club::new();
    let game = club.refereed(TONIGHT, None, MISSED);
    for of in ["game", "tables"] {
        let asked = club.in_room(json!({"ask": "review", "of": {"of": of, "game": game}}));
        assert!(asked.unwrap_err().contains("not finished"));
    }
    assert_eq!(
        club.review(json!({"of": "own-rows", "name": "Ada"})),
        json!([])
    );
}

#[test]
fn a_missed_sign_reaches_the_habits_the_puzzles_and_the_picture() {
    let club = Club::new();
    let game = club.refereed(TONIGHT, None, &format!("{MISSED}; Bo has 1; stop; finish"));
    club.record("Ada 9, Bo 4");
    let habits =
        club.review(json!({"of": "habits", "scope": club.scope(), "player": club.id("Ada")}));
    assert_eq!(
        (&habits[0]["own"], &habits[0]["club"]),
        (&json!("1.00"), &json!("0.50"))
    );
    assert_eq!(habits[3]["own"], Value::Null);
    let rows = club.review(json!({"of": "own-rows", "name": "ada"}));
    assert_eq!(
        rows[0]["source"],
        "From game 1 of 12 March 2026, against Bo, on turn 1."
    );
    assert_eq!(
        club.review(json!({"of": "own-rows", "name": "Bo"})),
        json!([])
    );
    let card = club
        .in_room(json!({"ask": "share-card", "of": {"of": "game", "game": game}}))
        .unwrap();
    assert!(
        card["text"].as_str().unwrap().contains("a Seal uncalled") && card["curve"]["top"] == 1
    );
}

#[test]
fn a_large_table_hears_only_of_its_winners() {
    let club = Club::new();
    club.ask(club.recording("2026-03-05", "Ada 9, Bo 4, Cy 2, Di 1"));
    let game = serde_json::from_value(club.record("Di 9, Bo 4, Cy 2, Ada 1")).unwrap();
    assert_eq!(club.rivalry(&game), "Tonight: Di 1. All time: Di 1, Ada 1.");
}
