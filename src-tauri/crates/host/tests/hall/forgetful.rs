//! Simulated games, played through the phones of players who forget to tap.

mod players;

use std::ops::Range;

use astral_assembly::Tracking;

use crate::room::Room;
pub use players::{Habits, Played};

/// One Done in five is forgotten, and most Blessings come after the turn is over.
const FORGETFUL: Habits = Habits {
    forgets_done: 0.2,
    is_late: 0.8,
    catches_up: true,
};

/// Plays one seeded game, and shows `watch` the room after every tap.
pub fn play(seed: u64, tracking: Tracking, watch: &mut dyn FnMut(&Room)) -> Played {
    players::play(seed, tracking, FORGETFUL, watch)
}

/// `ASTRAL_GAMES=200` plays that many at each depth.
pub fn seeds() -> Range<u64> {
    0..std::env::var("ASTRAL_GAMES").map_or(8, |games| games.parse().unwrap())
}

fn check_games(tracking: Tracking) {
    let (mut forgotten, mut late) = (0, 0);
    for seed in seeds() {
        let played = play(seed, tracking, &mut |_| {});
        assert_eq!(played.lost_taps, [""; 0], "seed {seed}");
        assert_eq!(
            played.recorded, played.simulated,
            "seed {seed}: {:?}",
            played.real
        );
        assert!(played.most_taps_on_sand <= 3, "seed {seed}");
        assert!(
            played.longest_line.chars().count() <= 48,
            "{}",
            played.longest_line
        );
        forgotten += played.forgotten;
        late += played.late;
    }
    println!("{tracking:?}: {forgotten} forgotten Dones, {late} late Blessings");
    assert!(forgotten > seeds().end && late > 0);
}

#[test]
fn with_signs_only_a_forgetful_table_gets_the_simulations_result() {
    check_games(Tracking::Signs);
}

#[test]
fn with_rows_it_does_too_in_three_taps_a_turn() {
    check_games(Tracking::Rows);
}

#[test]
fn without_catching_up_only_a_table_that_forgets_nothing_does() {
    let forgetful = Habits {
        catches_up: false,
        ..FORGETFUL
    };
    let careful = Habits {
        forgets_done: 0.0,
        is_late: 0.0,
        ..forgetful
    };
    for tracking in [Tracking::Signs, Tracking::Rows] {
        let is_right = |seed, habits| {
            let played = players::play(seed, tracking, habits, &mut |_| {});
            played.recorded == played.simulated
        };
        assert!(is_right(0, careful), "{tracking:?}");
        let games = (seeds().end / 10).max(2);
        let right = (0..games).filter(|&seed| is_right(seed, forgetful)).count() as u64;
        println!("{tracking:?}: {right} of {games} are right without catching up");
        assert!(right * 2 < games, "{tracking:?}");
    }
}
