//! Proposing a round's tables.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use astral_league::{SeatedRound, SeatingHistory, SwissRound, seat_mixed, tables_for};
use astral_ledger::{GameFilter, Ledger, Season};
use astral_notation::{counted, list};
use chrono::NaiveDate;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use super::layouts::FULL_TABLE;
use super::moves::Step;
use super::night::Night;
use super::plan::{MissedRound, NightPlan};
use super::question::Answer;
use super::table::{Table, TableState};
use crate::error::{Result, refuse};
use crate::season_rules::SeasonRules;
use crate::{Scope, SeasonResults};

/// About a season of a club's games.
const REMEMBERED_GAMES: u32 = 72;
/// Meeting twice in one night is worse than any number of meetings on earlier ones.
const TONIGHT_WEIGHT: u64 = 100;

/// What a seating goes by from other nights.
#[derive(Default)]
pub(super) struct PastSeating {
    history: SeatingHistory<usize>,
    /// Only for a Swiss round.
    results: Option<SeasonResults>,
}

impl PastSeating {
    pub fn load(ledger: &Ledger, night: &Night, by_standing: bool) -> Result<Self> {
        let (mut past, mut nights, roster) = (Self::default(), BTreeSet::new(), night.roster());
        if by_standing || night.tournament().is_some() {
            let results = past
                .results
                .insert(SeasonResults::load(ledger, &night.counts_in)?);
            // Nothing from before a season has a say in the lot of its first round.
            if results.games.iter().all(|it| it.night == night.date) {
                return Ok(past);
            }
        }
        let recent = ledger.games(&GameFilter {
            newest: Some(REMEMBERED_GAMES),
            ..Scope::all(night.kind.word).filter()
        })?;
        for game in recent.iter().filter(|it| !it.filing.voided) {
            if game.filing.night != night.date {
                let table = roster.keys(game.seats.iter().map(|it| &it.player))?;
                // A Swiss round avoids only the meetings of its own night.
                past.history
                    .add(&table, None, past.results.is_none().into());
                nights.insert(game.filing.night);
            }
        }
        // A result does not say who started, but the plan of its night does.
        for date in nights {
            for (_, table) in NightPlan::stored(ledger, date)?.tables() {
                let starter = table.players.first().and_then(|id| roster.key(id).ok());
                past.history.add(&[], starter, 1);
            }
        }
        Ok(past)
    }
}

/// The part of a round that is to be seated.
struct Wanted {
    round: usize,
    players: Vec<usize>,
    tables: usize,
    byes: usize,
}

/// The same for the same ledger, so that a seating which was proposed is the one that is accepted.
pub(super) fn lot_of(season: Option<&Season>, date: NaiveDate, draw: u64) -> StdRng {
    let mut hasher = DefaultHasher::new();
    // A tournament's id is random, so nobody can work out its lot beforehand.
    let is_tournament = |it: &&Season| SeasonRules::of(it).is_ok_and(|it| it.tournament.is_some());
    (season.filter(is_tournament).map(|it| &it.id.0), date, draw).hash(&mut hasher);
    StdRng::seed_from_u64(hasher.finish())
}

fn as_sets(tables: &[Vec<usize>]) -> BTreeSet<BTreeSet<usize>> {
    let sets = tables.iter().map(|it| it.iter().copied().collect());
    sets.collect()
}

impl Step<'_> {
    /// Seats those in the round who have not started, or with None a new round. `byes` of them sit out.
    pub fn seat(&mut self, again: Option<usize>, tables: usize, byes: usize) -> Result<()> {
        let own = self.night.own_tables();
        let owed = own.filter(|it| it.owes() && it.round().is_some()).count();
        if again.is_none() && owed > 0 && self.night.tournament().is_some() {
            let text = format!(
                "With {} still to come, the next round would go by points that are not final.",
                counted(owed, "result")
            );
            self.ask(text, &[(Answer::SeatAnyway, "Seat it anyway")])?;
        }
        let night = &mut self.night;
        let round = again.unwrap_or_else(|| night.next_round());
        if again.is_none() {
            night.plan.rounds.resize_with(round + 1, Vec::new);
            night.plan.clock = None;
        }
        // In an earlier round, those who have come since stay out of it.
        let is_last = round + 1 == night.plan.rounds.len();
        let free = night.plan.present.iter().filter(|player| {
            (is_last || night.is_seated(round, player)) && night.started_at(round, player).is_none()
        });
        let players = night.roster.keys(free)?;
        if players.len() < byes.saturating_add(2) {
            return refuse("At least two players who are not at a game must be checked in.");
        }
        let replaced = night
            .round(round)
            .filter(|it| it.state() == TableState::Seated);
        let replaced = replaced.map(|it| night.roster.keys(it.players()));
        let replaced: Vec<Vec<usize>> = replaced.collect::<Result<_>>()?;
        night.open_tables(round).for_each(|it| it.players.clear());
        night.derive_tables();
        night.plan.draws += 1;

        let here = night.plan.present.len();
        let usual = match byes {
            0 => tables_for(here, night.kind.most_seats),
            _ => here / FULL_TABLE,
        };
        night.plan.tables = (tables != usual && night.tournament().is_none()).then_some(tables);
        night.plan.with_byes = byes > 0;
        night.plan.seated_for = Some(night.scope.kind.clone());
        // `tables` is for the whole round, and some of them may have started.
        let started = night
            .round(round)
            .filter(|it| it.state() != TableState::Seated);
        let started: Vec<String> = started.map(|it| it.title().to_lowercase()).collect();
        let playing = players.len() - byes;
        let tables = (tables.saturating_sub(started.len()))
            .clamp(playing.div_ceil(night.kind.most_seats), playing / 2);
        let wanted = Wanted {
            round,
            players,
            tables,
            byes,
        };
        let PastSeating { history, results } = &self.given.past;
        let SeatedRound {
            tables: seated,
            byes,
        } = match results {
            Some(results) => night.swiss(&wanted, history.clone(), results, &replaced)?,
            None => night.mixed(wanted, history.clone())?,
        };
        for player in night.roster.ids(&byes) {
            night.add_bye(round, &player, false);
        }
        let is_as_before = results.is_some() && as_sets(&seated) == as_sets(&replaced);
        let seated: Vec<_> = seated.iter().map(|table| night.roster.ids(table)).collect();

        // Tables that have started keep their numbers.
        for _ in night.open_tables(round).count()..seated.len() {
            self.add_table(round);
        }
        for (table, players) in self.night.open_tables(round).zip(seated) {
            table.players = players;
        }
        let again = if again.is_some() { " again" } else { "" };
        self.say(match is_as_before {
            true => format!("No other seating of round {} is as good.", round + 1),
            false => format!("Round {} is seated{again}.", round + 1),
        });
        if !started.is_empty() {
            self.say(format!(
                "What has started is left alone: {}.",
                list(started)
            ));
        }
        Ok(())
    }
}

impl Night {
    /// From 0. It also comes after any round that was played on another laptop.
    pub(super) fn next_round(&self) -> usize {
        let own = self.tables().filter(|it| it.night == self.date);
        let last = own.filter_map(Table::round).max();
        last.map_or(0, |it| it + 1).max(self.plan.rounds.len())
    }

    fn byes_tonight(&self, key: usize, except: usize) -> impl Iterator<Item = &MissedRound> {
        let byes = self.plan.byes.iter();
        byes.filter(move |it| it.round != except && it.player == self.roster[key].id)
    }

    fn swiss(
        &self,
        wanted: &Wanted,
        mut history: SeatingHistory<usize>,
        results: &SeasonResults,
        replaces: &[Vec<usize>],
    ) -> Result<SeatedRound<usize>> {
        let (season, is_league) = (&self.counts_in.season, self.tournament().is_none());
        for table in self
            .own_tables()
            .filter(|it| is_league || it.season == *season)
        {
            let met = self.roster.keys(table.players())?;
            history.add(&met, None, 1);
            let starter = met.first().filter(|_| table.is_planned).copied();
            history.add(&[], starter, TONIGHT_WEIGHT);
        }
        let number = Some(wanted.round as u32 + 1);
        let mut entrants = results.entrants(&wanted.players, self.date, number)?;
        // A night of friendlies has no season to keep its byes.
        for entrant in entrants.iter_mut().filter(|_| season.is_none()) {
            let byes = self.byes_tonight(entrant.player, wanted.round);
            entrant.byes[0] = byes.filter(|it| !it.late).count();
        }
        let round = SwissRound {
            entrants: &entrants,
            tables: wanted.tables,
            byes: wanted.byes,
            history: &history,
            replaces,
        };
        let season = self.season_with(season.as_ref());
        Ok(round.seat(&mut lot_of(season, self.date, self.plan.draws)))
    }

    /// The byes go to those who have missed the fewest rounds, tonight and then in the season.
    fn mixed(
        &self,
        mut wanted: Wanted,
        mut history: SeatingHistory<usize>,
    ) -> Result<SeatedRound<usize>> {
        for table in self.own_tables() {
            let met = self.roster.keys(table.players())?;
            let starter = met.first().filter(|_| table.is_planned).copied();
            history.add(&met, starter, TONIGHT_WEIGHT);
        }
        let (mut rng, mut byes) = (StdRng::seed_from_u64(self.plan.draws), Vec::new());
        if wanted.byes > 0 {
            let season_rules = self.season().map(SeasonRules::of).transpose()?;
            let mut earlier = season_rules.unwrap_or_default().byes;
            earlier.retain(|it| it.night != self.date && !it.late);
            byes.clone_from(&wanted.players);
            byes.shuffle(&mut rng);
            byes.sort_by_key(|&key| {
                let before = earlier.iter().filter(|it| it.player == self.roster[key].id);
                (self.byes_tonight(key, wanted.round).count(), before.count())
            });
            byes.truncate(wanted.byes);
            wanted.players.retain(|key| !byes.contains(key));
        }
        let tables = seat_mixed(&wanted.players, wanted.tables, &history, &mut rng);
        Ok(SeatedRound { tables, byes })
    }
}
