//! The table of standings, and the race that led to it.

use astral_league::{Best, Figure, Rating, Rules, Scoring, qualifies};
use chrono::NaiveDate;
use serde::Serialize;
use ts_rs::TS;

use crate::{Book, Person};

/// More lines than this cannot be told apart on one chart.
const RACERS: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct StandingsView {
    /// The season's name, or the game's.
    pub title: String,
    /// The scoring rules, in a sentence or three.
    pub rules: String,
    pub games: usize,
    pub nights: usize,
    /// The attendance that a rank asks for by now.
    pub nights_required: u32,
    pub has_signs: bool,
    pub rows: Vec<StandingRow>,
    /// Guests who have played, and so would be in the standings if they joined.
    pub guests: Vec<Person>,
    pub champions: Vec<Person>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct StandingRow {
    /// None for a player who is short of the minimum attendance.
    pub rank: Option<u32>,
    pub player: Person,
    pub games: u32,
    pub nights: u32,
    pub wins: u32,
    /// To four decimals. The ranks come from the exact totals.
    pub league_points: f64,
    /// As tables print them, to two decimals at most.
    pub shown_points: String,
    pub eclipses: Figure,
    pub seals: Figure,
    pub rating: Option<Rating>,
    pub qualifies: bool,
    /// Games that the scoring rule could give nothing for.
    pub gaps: u32,
}

/// The leaders' totals after each night.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct RaceView {
    pub nights: Vec<NaiveDate>,
    /// In the order of the standings.
    pub series: Vec<Series>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct Series {
    pub name: String,
    /// One a night, with None before the player's first.
    pub values: Vec<Option<f64>>,
}

impl Book {
    pub fn standings(&self) -> StandingsView {
        let league = self.league();
        let (standings, ratings) = (league.standings(), self.ratings());
        // Totals line up in a column: all whole, or all with two decimals.
        let whole = standings
            .iter()
            .all(|standing| standing.total.to_f64().fract() == 0.0);
        let decimals = if whole { 0 } else { 2 };
        let rows = standings.iter().map(|standing| StandingRow {
            rank: standing.rank,
            player: self.roster.person(standing.player),
            games: standing.games,
            nights: standing.nights,
            wins: standing.wins,
            league_points: standing.total.rounded(4),
            shown_points: format!("{:.decimals$}", standing.total.rounded(2)),
            eclipses: standing.tiebreaks[0],
            seals: standing.tiebreaks[1],
            rating: ratings.of(standing.player),
            qualifies: self
                .charter
                .qualify
                .is_some_and(|line| qualifies(standing, line)),
            gaps: standing.gaps,
        });
        let has_played = |guest: &&usize| {
            let mut sides = self.games.iter().flat_map(|game| &game.sides);
            sides.any(|side| side.players.contains(guest))
        };
        let guests = self.guests.iter().filter(has_played);
        StandingsView {
            title: self
                .season
                .as_ref()
                .map_or(self.kind.title, |s| &s.name)
                .to_owned(),
            rules: describe(&self.charter.rules),
            games: self.games.len(),
            nights: league.nights().len(),
            nights_required: league.nights_required(),
            has_signs: self.kind.has_signs,
            rows: rows.collect(),
            guests: guests.map(|&guest| self.roster.person(guest)).collect(),
            champions: self.roster.people(&self.champions(&standings)),
        }
    }

    pub fn race(&self) -> RaceView {
        let league = self.league();
        let leaders: Vec<usize> = league
            .standings()
            .iter()
            .take(RACERS)
            .map(|s| s.player)
            .collect();
        let race = league.race(&leaders);
        let series = leaders
            .iter()
            .zip(race.totals)
            .map(|(&leader, totals)| Series {
                name: self.roster[leader].label(),
                values: totals
                    .iter()
                    .map(|total| total.map(|total| total.rounded(2)))
                    .collect(),
            });
        RaceView {
            nights: race.nights,
            series: series.collect(),
        }
    }
}

pub(crate) fn describe(rules: &Rules) -> String {
    let mut text = match rules.scoring {
        Scoring::OpponentsBeaten => {
            "A game gives 10 × (opponents beaten + half of those tied) ÷ opponents."
        }
        Scoring::Wins => "A win gives 1 point, and so does a shared first place.",
        Scoring::GamePoints => "A game gives the points scored in it.",
        Scoring::PlaceTable { .. } => {
            "A game gives the season’s points for the place. Ties share the average."
        }
    }
    .to_owned();
    match rules.best {
        None => {}
        Some(Best::Games(1)) => text += " The best game counts.",
        Some(Best::Nights(1)) => text += " The best night counts.",
        Some(Best::Games(games)) => text += &format!(" The best {games} games count."),
        Some(Best::Nights(nights)) => text += &format!(" The best {nights} nights count."),
    }
    if rules.minimum_nights > 1 {
        text += &format!(" A rank takes {} nights.", rules.minimum_nights);
    }
    text
}
