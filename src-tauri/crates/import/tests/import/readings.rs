//! What a file reads as, before it meets a ledger.

use astral_import::results::{self, FileReading, Options, Proposed};

/// Each game as `2026-03-05 Ada=12/1 Bo=9/2`: points and place, with names in alphabetical order.
pub fn described(reading: &FileReading) -> Vec<String> {
    assert_eq!(reading.findings.problems, []);
    let game = |game: &results::ReadGame| {
        let entrant = |e: &results::Entrant| {
            let points = e
                .points
                .map(|points| points.to_string())
                .unwrap_or_default();
            format!("{}={points}/{}", e.name, e.place.unwrap())
        };
        let mut entrants: Vec<String> = game.entrants.iter().map(entrant).collect();
        entrants.sort();
        format!("{} {}", game.night, entrants.join(" "))
    };
    reading.games.iter().map(game).collect()
}

/// With the guesses about columns and rows accepted.
pub fn read_with(file: impl AsRef<[u8]>, said: &Options) -> FileReading {
    let accepted = vec![Proposed::Columns, Proposed::Rows];
    results::read(
        file.as_ref(),
        &Options {
            accepted,
            ..said.clone()
        },
    )
}

pub fn read(file: impl AsRef<[u8]>) -> FileReading {
    read_with(file, &Options::default())
}

#[track_caller]
pub fn check(file: impl AsRef<[u8]>, games: &[&str]) {
    let shown = String::from_utf8_lossy(file.as_ref()).into_owned();
    let reading = read(file);
    assert_eq!(reading.findings.problems, [], "{shown}");
    assert_eq!(described(&reading), games, "{shown}");
}

#[track_caller]
pub fn refuses(file: impl AsRef<[u8]>, words: &str) {
    let shown = String::from_utf8_lossy(file.as_ref()).into_owned();
    let problems = read(file).findings.problems;
    let first = problems.first().map(|problem| problem.message.as_str());
    assert!(
        first.is_some_and(|message| message.contains(words)),
        "{first:?} for\n{shown}"
    );
}
