//! A player's page.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use astral_league::{Figure, Rating, Ratings};
use astral_ledger::{PlayerId, SideResult};
use chrono::NaiveDate;
use serde::Serialize;
use ts_rs::TS;

use crate::players::PlayerForm;
use crate::{Book, Person, Result};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct Profile {
    pub player: Person,
    pub form: PlayerForm,
    /// Records that were merged into this one.
    pub doubles: Vec<Person>,
    pub has_signs: bool,
    pub career: Career,
    /// Those met most often first.
    pub rivals: Vec<Rival>,
    pub rating: Option<Rating>,
    /// Mu after each night that the player played, in any season.
    pub rating_by_night: Vec<(NaiveDate, f64)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct Career {
    pub games: u32,
    pub wins: u32,
    pub points: Figure,
    /// The three Signs come only from games that recorded them all, or the mix would be skewed.
    pub omens: Figure,
    pub seals: Figure,
    pub eclipses: Figure,
    pub false_signs: Figure,
    pub blessings_given: Figure,
    pub blessings_got: Figure,
    pub timed_turns: Figure,
    pub turn_millis: Figure,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct Rival {
    pub player: Person,
    /// Games in which the page's player finished ahead of this one.
    pub ahead: u32,
    pub level: u32,
    pub behind: u32,
}

impl Career {
    fn add(&mut self, result: &SideResult, won: bool) {
        self.games += 1;
        self.wins += u32::from(won);
        self.points.add(result.points.map(i64::from));
        let all_signs = result.omens.and(result.seals).and(result.eclipses);
        for (figure, part) in [
            (&mut self.omens, all_signs.and(result.omens)),
            (&mut self.seals, all_signs.and(result.seals)),
            (&mut self.eclipses, all_signs.and(result.eclipses)),
            (&mut self.false_signs, result.false_signs),
            (&mut self.blessings_given, result.blessings_given),
            (&mut self.blessings_got, result.blessings_got),
            (
                &mut self.timed_turns,
                result.timed_turns.filter(|&turns| turns > 0),
            ),
            (&mut self.turn_millis, result.turn_millis),
        ] {
            figure.add(part.map(i64::from));
        }
    }
}

impl Book {
    pub fn profile(&self, id: &PlayerId) -> Result<Profile> {
        let key = self.roster.key(id)?;
        let mut career = Career::default();
        let mut rivals: BTreeMap<usize, Rival> = BTreeMap::new();
        for at in self.in_scope() {
            let sides = &self.played[at].sides;
            let Some(own) = sides.iter().position(|side| side.players.contains(&key)) else {
                continue;
            };
            let place = sides[own].place;
            career.add(
                &self.cards[at].sides[own],
                sides.iter().all(|side| place <= side.place),
            );
            for side in sides.iter().filter(|side| !side.players.contains(&key)) {
                for &other in &side.players {
                    let rival = rivals.entry(other).or_insert_with(|| Rival {
                        player: self.roster.person(other),
                        ahead: 0,
                        level: 0,
                        behind: 0,
                    });
                    match place.cmp(&side.place) {
                        Ordering::Less => rival.ahead += 1,
                        Ordering::Equal => rival.level += 1,
                        Ordering::Greater => rival.behind += 1,
                    }
                }
            }
        }
        let mut rivals: Vec<Rival> = rivals.into_values().collect();
        rivals.sort_by_key(|rival| Reverse(rival.ahead + rival.level + rival.behind));

        let mut ratings = Ratings::default();
        let mut by_night = BTreeMap::new();
        for game in self.rated() {
            ratings.play(game);
            if game.sides.iter().any(|side| side.players.contains(&key)) {
                by_night.extend(ratings.of(key).map(|rating| (game.night, rating.mu)));
            }
        }
        let player = &self.roster[key];
        let doubles = self
            .roster
            .records_of(key)
            .filter(|record| record.id != player.id);
        Ok(Profile {
            player: player.into(),
            form: player.into(),
            doubles: doubles.map(Person::from).collect(),
            has_signs: self.kind.has_signs,
            career,
            rivals,
            rating: ratings.of(key),
            rating_by_night: by_night.into_iter().collect(),
        })
    }
}
