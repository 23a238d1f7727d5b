//! A player's page.

mod career;

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use astral_league::{Rating, Ratings};
use astral_ledger::PlayerId;
use chrono::NaiveDate;
use serde::Serialize;
use ts_rs::TS;

pub use self::career::Career;
use crate::players::PlayerForm;
use crate::{Person, Result, SeasonResults};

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

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct Rival {
    pub player: Person,
    /// Games in which the page's player finished ahead of this one.
    pub ahead: u32,
    pub level: u32,
    pub behind: u32,
}

impl SeasonResults {
    pub fn profile(&self, id: &PlayerId) -> Result<Profile> {
        let key = self.roster.key(id)?;
        let career = self.career(key, &self.league().breakdown(key));
        let mut rivals: BTreeMap<usize, Rival> = BTreeMap::new();
        for at in self.in_scope() {
            let sides = Vec::from_iter(self.played[at].contestants());
            let Some(own) = sides.iter().position(|side| side.players.contains(&key)) else {
                continue;
            };
            let place = sides[own].place;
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
            if game.contestants().any(|side| side.players.contains(&key)) {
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
