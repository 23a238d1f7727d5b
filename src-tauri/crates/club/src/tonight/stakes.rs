//! "What do I need?", in words.

use std::collections::BTreeMap;

use astral_game::Kind;
use astral_league::{GamesLeft, Points, Stake};
use astral_ledger::{GameFilter, Ledger, Status};
use astral_notation::{counted, list};
use serde::Serialize;
use ts_rs::TS;

use super::night::Night;
use super::plan::Schedule;
use super::table::Table;
use crate::games::ordinal;
use crate::season_results::teams;
use crate::{Person, Result, SeasonResults};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct StakesView {
    /// The games left, or why nothing can be said.
    pub given: String,
    /// In the order of the standings.
    pub rows: Vec<StakeRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct StakeRow {
    pub player: Person,
    pub status: StakeStatus,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export_to = "club.ts")]
pub enum StakeStatus {
    Safe,
    Open,
    Out,
}

impl Night {
    /// None until the host says how many games are left, and once the line has done its work.
    pub(super) fn stakes(
        &self,
        ledger: &Ledger,
        results: &SeasonResults,
    ) -> Result<Option<StakesView>> {
        let (Some(schedule), Some(line)) = (self.plan.schedule, results.season_rules.qualify)
        else {
            return Ok(None);
        };
        if !results.is_latest || results.is_closed() || results.season_rules.has_seated_a_stage() {
            return Ok(None);
        }
        let schedule = self.last_round().map_or(schedule, |last| Schedule {
            rounds: last as u32,
            later_nights: 0,
        });
        let nothing = |given: String| {
            Ok(Some(StakesView {
                given,
                rows: Vec::new(),
            }))
        };
        for status in [Status::Playing, Status::Adjourned] {
            let status = Some(status);
            let games = ledger.games(&GameFilter {
                status,
                ..self.scope.filter()
            })?;
            let mut counting = games
                .iter()
                .filter(|it| it.stands() && it.filing.stage.is_league());
            if let Some(game) = counting.find(|it| it.filing.night != self.date) {
                let night = game.filing.night.format("%-d %B");
                return nothing(format!(
                    "A game from {night} is not finished, so nothing is certain."
                ));
            }
        }
        if let Some(table) = self.own_tables().find(|it| it.standing().count() > 1) {
            let title = table.full_title();
            return nothing(format!("{title} has two games, so nothing is certain."));
        }
        let mut sides = Vec::new();
        for table in self
            .own_tables()
            .filter(|it| it.owes() && it.season == self.scope.season)
        {
            if table.players().count() < table.seats.len() {
                return nothing(
                    "A newcomer’s game is just starting, so nothing is certain.".to_owned(),
                );
            }
            sides.push(match table.game() {
                Some(game) => teams(game, &results.roster)?,
                None => Kind::named(&table.kind)?.sides(&results.roster.keys(table.players())?),
            });
        }
        let left = self.games_left(results, schedule, sides);
        let league = results.league();
        let Some(mut stakes) = league.stakes(&left, line) else {
            let why = "This season’s scoring sets no bounds on a game, so nothing is certain before the last one.";
            return nothing(why.to_owned());
        };

        let ranked = league.standings().into_iter().map(|it| it.player);
        let mut ordered: Vec<_> = ranked.filter_map(|key| stakes.remove_entry(&key)).collect();
        ordered.extend(stakes);
        let row = |(key, stake)| {
            let (status, text) = match league.dropped.contains(&key) {
                true => (StakeStatus::Out, "Dropped out".to_owned()),
                false => in_words(stake),
            };
            let player = results.roster.person(key);
            StakeRow {
                player,
                status,
                text,
            }
        };
        Ok(Some(StakesView {
            given: given(&left, line),
            rows: ordered.into_iter().map(row).collect(),
        }))
    }

    fn games_left(
        &self,
        results: &SeasonResults,
        schedule: Schedule,
        all: Vec<Vec<Vec<usize>>>,
    ) -> GamesLeft<usize> {
        // A player's second unfinished table counts as a round in which anything can happen.
        let (mut tables, mut further) = (Vec::<Vec<Vec<usize>>>::new(), BTreeMap::new());
        for table in all {
            let players = table.concat();
            if tables
                .iter()
                .flatten()
                .flatten()
                .any(|it| players.contains(it))
            {
                players
                    .iter()
                    .for_each(|&it| *further.entry(it).or_insert(0) += 1);
            } else {
                tables.push(table);
            }
        }
        let seated = self.plan.rounds.iter().filter(|round| !round.is_empty());
        let unseated = schedule.rounds.saturating_sub(seated.count() as u32);
        let mut rounds = vec![unseated + further.into_values().max().unwrap_or(0)];
        rounds.extend((0..schedule.later_nights).map(|_| schedule.rounds));
        let credits = [false, true].map(|late| results.season_rules.credit(late));
        let open = (0..self.plan.rounds.len()).filter(|&round| self.round(round).any(Table::owes));
        let late = results.season_rules.credit(true);
        let everybody = results.roster.players();
        let here = everybody
            .filter(|(_, it)| self.plan.present.contains(&it.id) || self.has_been_here(&it.id));
        GamesLeft {
            late_credits: open.filter_map(|_| late).collect(),
            here: here.map(|(key, _)| key).collect(),
            tonight: self.date,
            tables,
            rounds,
            most_sides: self.kind.most_seats,
            credit: credits.into_iter().flatten().max().unwrap_or_default(),
        }
    }
}

fn given(left: &GamesLeft<usize>, line: u32) -> String {
    let parts = [
        (left.tables.len() as u32, "seated table"),
        (left.rounds.iter().sum(), "more round"),
    ];
    let parts = parts.iter().filter(|(count, _)| *count > 0);
    match list(parts.map(|&(count, noun)| counted(count, noun))) {
        none if none.is_empty() => format!("For the top {line}, with no games left."),
        games => format!("For the top {line}, with {games} to play."),
    }
}

fn in_words(stake: Stake) -> (StakeStatus, String) {
    let need = match stake {
        Stake::Safe => return (StakeStatus::Safe, "Safe".to_owned()),
        Stake::Out => return (StakeStatus::Out, "Out".to_owned()),
        Stake::Lot => {
            return (
                StakeStatus::Open,
                "Level at the cut: a lot decides".to_owned(),
            );
        }
        Stake::Open => return (StakeStatus::Open, "Not settled yet".to_owned()),
        Stake::Place(1) | Stake::Wins(1) => "an outright win".to_owned(),
        Stake::Place(place) => format!("a clear {} or better", ordinal(place)),
        Stake::Wins(wins) => format!("{wins} outright wins"),
        // Rounded up, so that a total which reads as higher is higher.
        Stake::Above(total) => {
            let shown = Points::typed(total.rounded(2));
            let shown = if shown < total {
                shown + Points::typed(0.01)
            } else {
                shown
            };
            format!("a total above {shown}")
        }
    };
    (StakeStatus::Open, format!("Safe with {need}"))
}
