mod placing;
mod ranking;
mod ratings;
mod seating;
mod stakes;
mod standings;
mod swiss;

use astral_league::{FinishedGame, FinishedSide};
use chrono::NaiveDate;

fn night(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2026, 3, day).unwrap()
}

/// A game written as its finishing order, with a letter for a player: `A B=C D` has B and C
/// level, `AB CD` is two teams, and `A:12:1:0` gives points and the two tiebreak counts.
/// `A!` has forfeited.
fn game(day: u32, order: &str) -> FinishedGame<char> {
    let mut sides = Vec::new();
    for level in order.split(' ') {
        let place = sides.len() as u32 + 1;
        for side in level.split('=') {
            let mut parts = side.trim_end_matches('!').split(':');
            let players = parts.next().unwrap().chars().collect();
            let mut figure = || parts.next().map(|part| part.parse().unwrap());
            sides.push(FinishedSide {
                players,
                place,
                points: figure(),
                tiebreaks: [figure(), figure()],
                forfeited: side.ends_with('!'),
            });
        }
    }
    FinishedGame {
        night: night(day),
        sides,
    }
}
