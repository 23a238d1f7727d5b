//! What a season's figures single out, besides its champion.

use std::collections::BTreeMap;

use astral_league::Figure;
use astral_ledger::SideResult;
use astral_notation::counted;
use serde::Serialize;
use ts_rs::TS;

use crate::{Book, Person};

/// An award that more people share than this singles nobody out.
const MOST_WINNERS: usize = 3;
/// Fewer timed turns than this say little about a player's pace.
const FEWEST_TURNS: i64 = 20;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct Award {
    pub title: String,
    pub winners: Vec<Person>,
    /// `14 Eclipses`
    pub figure: String,
}

type Count = fn(&SideResult) -> Option<u32>;

const COUNTS: [(&str, &str, Count); 6] = [
    ("Most wins", "win", |it| Some((it.place == 1).into())),
    ("Most Eclipses", "Eclipse", |it| it.eclipses),
    ("Most Seals", "Seal", |it| it.seals),
    ("Most Omens", "Omen", |it| it.omens),
    ("Most Blessings given", "Blessing", |it| it.blessings_given),
    ("Most blessed", "Blessing", |it| it.blessings_got),
];

impl Book {
    /// From the league games of members. A figure that nobody recorded gives no award.
    pub fn awards(&self) -> Vec<Award> {
        let mut results: BTreeMap<usize, Vec<&SideResult>> = BTreeMap::new();
        for (game, &card) in self.games.iter().zip(&self.card_of) {
            for (side, result) in game.sides.iter().zip(&self.cards[card].sides) {
                for player in side.players.iter().filter(|it| !self.guests.contains(it)) {
                    results.entry(*player).or_default().push(result);
                }
            }
        }
        let award = |title: &str, merit: &dyn Fn(&[&SideResult]) -> Option<i64>| {
            let best = results.values().filter_map(|own| merit(own)).max()?;
            let winners = results.iter().filter(|(_, own)| merit(own) == Some(best));
            let winners: Vec<Person> = winners.map(|(&key, _)| self.roster.person(key)).collect();
            (winners.len() <= MOST_WINNERS).then(|| (title.to_owned(), winners, best))
        };
        let mut awards = Vec::new();
        let mut give = |won: Option<(String, Vec<Person>, i64)>, words: &dyn Fn(i64) -> String| {
            awards.extend(won.map(|(title, winners, best)| Award {
                title,
                winners,
                figure: words(best),
            }));
        };
        for (title, noun, count) in COUNTS {
            let won = award(title, &|own| sum(own, count).filter(|&total| total > 0));
            give(won, &|best| counted(best, noun));
        }
        let highest = |own: &[&SideResult]| own.iter().filter_map(|it| it.points).max();
        let won = award("Highest score", &|own| {
            highest(own).map(i64::from).filter(|&it| it > 0)
        });
        give(won, &|best| {
            format!("{} in one game", counted(best, "point"))
        });
        // Negative, so that the least is the best.
        let tenths_a_turn = |own: &[&SideResult]| {
            let turns = sum(own, |it| it.timed_turns).filter(|&turns| turns >= FEWEST_TURNS)?;
            Some(-(sum(own, |it| it.turn_millis)? / turns / 100))
        };
        let won = award("Quickest hand", &tenths_a_turn);
        give(won, &|best| format!("{:.1} s a turn", -best as f64 / 10.0));
        awards
    }
}

fn sum(results: &[&SideResult], count: Count) -> Option<i64> {
    let mut figure = Figure::default();
    for result in results {
        figure.add(count(result).map(i64::from));
    }
    figure.total
}
