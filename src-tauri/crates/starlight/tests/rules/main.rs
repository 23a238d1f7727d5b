//! The rules, as lines of score sheet and what must follow from them.

mod flood;
mod geometry;
mod moves;
mod placing;
mod random;
mod setup;
mod shapes;
mod sheets;
mod tally;

use astral_starlight::{Entry, Game, Holder, Refusal, Seat, replay};

const TALLY: &str = "game astraios-starlight\nplayer Ada\nplayer Bo\n";
const SKY: &str = "game astraios-starlight\nplayer Ada\nplayer Bo\ntracking sky\n";
const ADA: Seat = Seat(0);
const BO: Seat = Seat(1);

#[track_caller]
fn play(headers: &str, entries: &str) -> Game {
    replay(&format!("{headers}{entries}")).unwrap_or_else(|error| panic!("{error}"))
}

#[track_caller]
fn entry(game: &Game, line: &str) -> Entry {
    Entry::parse(line, &game.setup().players).unwrap()
}

#[track_caller]
fn then(game: &Game, lines: &str) -> Game {
    let lines = lines.lines().filter(|line| !line.trim().is_empty());
    lines.fold(game.clone(), |game, line| {
        (game.after(&entry(&game, line))).unwrap_or_else(|refusal| panic!("{line}: {refusal}"))
    })
}

/// Why `line` is refused. Checks that the refusal changed nothing.
#[track_caller]
fn refusal(game: &Game, line: &str) -> Refusal {
    let mut tried = game.clone();
    let refusal = tried.apply(&entry(game, line)).expect_err(line);
    assert_eq!(&tried, game);
    refusal
}

/// Each constellation as "holder stars", oldest first.
fn held(game: &Game) -> Vec<String> {
    let describe = |holder| match holder {
        Holder::Player(Seat(seat)) => &game.setup().players[seat],
        Holder::Waiting => "waiting",
        Holder::Neutral => "neutral",
    };
    (game.constellations().iter())
        .map(|one| format!("{} {}", describe(one.holder), one.stars))
        .collect()
}
