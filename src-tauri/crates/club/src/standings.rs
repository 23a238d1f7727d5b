//! The table of standings, and the race that led to it.

use astral_league::{PartialSum, Points, Rating, SeasonTie, Standing, Tiebreak, qualifies};
use astral_notation::list;
use chrono::NaiveDate;
use serde::Serialize;
use ts_rs::TS;

use crate::names::bidi_isolated;
use crate::{Person, SeasonResults};

/// More lines than this cannot be told apart on one chart.
const RACERS: usize = 8;
/// A tie among more than this is told without their names and figures.
const MOST_NAMED: usize = 6;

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
    /// How many rows are above the qualification line, if it has rows on both sides.
    pub qualification_line: Option<usize>,
    /// Guests who have played, and so would be in the standings if they joined.
    pub guests: Vec<Person>,
    pub champions: Vec<Person>,
    /// Why level totals are ranked as they are, a sentence for each tie.
    pub ties: Vec<String>,
    /// What parts level totals, the weightiest first, and the same in a sentence.
    pub tiebreaks: Vec<Tiebreak>,
    pub tiebreaks_in_words: String,
    /// The lots that were drawn at a tournament's cut, in words.
    pub lots: Vec<String>,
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
    /// To two decimals. Known only where it is one of the tiebreaks.
    pub opponents_points: Option<f64>,
    pub game_points: PartialSum,
    pub eclipses: PartialSum,
    pub seals: PartialSum,
    pub rating: Option<Rating>,
    pub qualifies: bool,
    pub dropped: bool,
    /// Games that the scoring rule could give nothing for.
    pub gaps: u32,
    /// In a night's report: the points that it brought, as in `+6.67`, and the ranks climbed.
    pub gained: Option<String>,
    pub moved: Option<i32>,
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

impl SeasonResults {
    pub fn standings(&self) -> StandingsView {
        self.standings_since(&[], None)
    }

    /// With what each player gained on this night, unless it was the first.
    pub(crate) fn standings_on(&self, night: NaiveDate) -> StandingsView {
        let before = self.league_before(night);
        let has_past = !before.games.is_empty();
        self.standings_since(&before.standings(), has_past.then_some(night))
    }

    fn standings_since(
        &self,
        before: &[Standing<usize>],
        night: Option<NaiveDate>,
    ) -> StandingsView {
        let league = self.league();
        let ((standings, ties), ratings) = (league.standings_and_ties(), self.ratings());
        let earlier = |now: &Standing<usize>| before.iter().find(|it| it.player == now.player);
        // Totals line up in a column: all whole, or all with two decimals.
        let whole = standings
            .iter()
            .all(|standing| standing.total.to_f64().fract() == 0.0);
        let decimals = if whole { 0 } else { 2 };
        let shown = |points: Points| format!("{:.decimals$}", points.rounded(2));
        let gained = |now: &Standing<usize>| {
            let (total, nights) =
                earlier(now).map_or_else(Default::default, |it| (it.total, it.nights));
            let gain = now.total - total;
            let took_part = now.nights > nights || gain != Points::default();
            (night.is_some() && took_part).then(|| format!("{:+}", gain.rounded(2)))
        };
        let moved =
            |now: &Standing<usize>| night.and(Some(earlier(now)?.rank? as i32 - now.rank? as i32));
        let rows = standings.iter().map(|standing| StandingRow {
            rank: standing.rank,
            player: self.roster.person(standing.player),
            games: standing.games,
            nights: standing.nights,
            wins: standing.wins,
            league_points: standing.total.rounded(4),
            shown_points: shown(standing.total),
            opponents_points: standing.opponents_points.map(|it| it.rounded(2)),
            game_points: standing.game_points,
            dropped: league.dropped.contains(&standing.player),
            eclipses: standing.tiebreaks[0],
            seals: standing.tiebreaks[1],
            rating: ratings.of(standing.player),
            qualifies: self
                .season_rules
                .qualify
                .is_some_and(|line| qualifies(standing, line)),
            gaps: standing.gaps,
            gained: gained(standing),
            moved: moved(standing),
        });
        let rows: Vec<StandingRow> = rows.collect();
        let above = rows
            .iter()
            .rposition(|row| row.qualifies)
            .map(|last| last + 1);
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
            rules: self.season_rules.scoring_in_words(),
            games: self.games.len(),
            nights: league.nights().len(),
            nights_required: league.nights_required(),
            has_signs: self.kind.has_signs,
            qualification_line: above.filter(|&above| above < rows.len()),
            tiebreaks: league.rules.tiebreaks().to_vec(),
            tiebreaks_in_words: self.season_rules.tiebreaks_in_words(self.kind.has_signs),
            lots: self.lots_in_words(),
            rows,
            guests: guests.map(|&guest| self.roster.person(guest)).collect(),
            champions: self.roster.people(&self.champions(&standings)),
            ties: (ties.iter())
                .filter_map(|tie| self.explain(tie, &standings[tie.rows.clone()]))
                .collect(),
        }
    }

    /// None for a tie that every step was tried on, and none parted.
    fn explain(&self, tie: &SeasonTie, level: &[Standing<usize>]) -> Option<String> {
        let figures = |tiebreak: &Tiebreak| {
            let each = level
                .iter()
                .map(|it| tiebreak.figure(it).rounded(2).to_string());
            match level.len() {
                ..=MOST_NAMED => {
                    format!("{} ({})", tiebreak.title(), Vec::from_iter(each).join(", "))
                }
                _ => tiebreak.title().to_owned(),
            }
        };
        let mut steps = Vec::from_iter(tie.parted_by.iter().map(figures));
        steps.extend(tie.parted_by_lot.then(|| "lot".to_owned()));
        let skipped = tie.skipped.iter();
        let skipped = skipped.filter(|it| self.kind.has_signs || !it.counts_signs());
        let skipped = Vec::from_iter(skipped.map(|it| it.title()));
        let name = |it: &Standing<usize>| bidi_isolated(&self.roster[it.player].label());
        let names = match level.len() {
            ..=MOST_NAMED => list(level.iter().map(name)),
            many => format!("The {many} players on {}", level[0].total.rounded(2)),
        };
        let outcome = match (&steps[..], &skipped[..]) {
            ([], []) => return None,
            ([], _) => "share their rank".to_owned(),
            _ => format!("go by {}", steps.join(", then ")),
        };
        let aside = match skipped[..] {
            [] => String::new(),
            _ => {
                let titles = list(skipped);
                let (first, rest) = titles.split_at(1);
                let first = first.to_uppercase();
                format!(" {first}{rest} are skipped, as not every game recorded them.")
            }
        };
        Some(format!("{names} {outcome}.{aside}"))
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
