//! The results that a season's figures are worked out from.

use std::collections::BTreeSet;

use astral_game::Kind;
use astral_league::{
    Adjustment, Credit, Entrant, FinishedGame, FinishedSide, Points, Ratings, ScoredSeason,
    Standing,
};
use astral_ledger::{GameFilter, GameSummary, Ledger, Season, SeasonId, Stage, Status};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::season_rules::{Bye, SeasonRules};
use crate::{Result, Roster, seasons};

/// One season, or every game of one kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "club.ts")]
pub struct Scope {
    pub kind: String,
    pub season: Option<SeasonId>,
}

impl Scope {
    pub fn of(season: &Season) -> Self {
        Self {
            kind: season.kind.clone(),
            season: Some(season.id.clone()),
        }
    }

    pub fn all(kind: &str) -> Self {
        Self {
            kind: kind.to_owned(),
            season: None,
        }
    }

    pub(crate) fn filter(&self) -> GameFilter {
        GameFilter {
            kind: Some(self.kind.clone()),
            season: self.season.clone(),
            ..GameFilter::default()
        }
    }
}

/// A scope's finished games, read once for any number of figures.
pub struct SeasonResults {
    pub(crate) kind: Kind,
    pub(crate) roster: Roster,
    pub(crate) season: Option<Season>,
    pub(crate) season_rules: SeasonRules,
    /// Every game of the kind that counts, in order of play. Ratings go by all of them.
    pub(crate) summaries: Vec<GameSummary>,
    pub(crate) played: Vec<FinishedGame<usize>>,
    /// The games behind the standings, and where each is in `summaries`.
    pub(crate) games: Vec<FinishedGame<usize>>,
    pub(crate) summary_of: Vec<usize>,
    /// Where the semi-finals and the final are in `summaries`. They give no league points.
    pub(crate) staged: Vec<usize>,
    pub(crate) guests: BTreeSet<usize>,
    /// No later game has been left out.
    pub(crate) is_latest: bool,
    /// The byes that earn something, and what each earns. Both are in order of their nights.
    pub(crate) byes: Vec<Bye>,
    credits: Vec<Credit<usize>>,
    /// Those whom the qualification line passes over.
    dropped: Vec<usize>,
    lots: Vec<Vec<usize>>,
    /// In order of their nights.
    adjustments: Vec<Adjustment<usize>>,
}

impl SeasonResults {
    pub fn load(ledger: &Ledger, scope: &Scope) -> Result<Self> {
        let season = scope
            .season
            .as_ref()
            .map(|id| seasons::season(ledger, id))
            .transpose()?;
        let kind = Kind::named(season.as_ref().map_or(&scope.kind, |season| &season.kind))?;
        let mut summaries = ledger.games(&GameFilter {
            status: Some(Status::Finished),
            ..Scope::all(kind.word).filter()
        })?;
        summaries.retain(|summary| !summary.filing.voided);
        summaries.sort_by_key(|summary| (summary.filing.night, summary.filing.order));

        // Read after the games, so that it has everybody in them whatever another process writes.
        let roster = Roster::load(ledger)?;
        Self::new(kind, roster, season, summaries)
    }

    /// As it stood after a night. Whatever followed the scope's last game counts with that game.
    pub(crate) fn until(ledger: &Ledger, scope: &Scope, night: NaiveDate) -> Result<Self> {
        let results = Self::load(ledger, scope)?;
        if results
            .in_scope()
            .all(|at| results.played[at].night <= night)
        {
            return Ok(results);
        }
        let mut summaries = results.summaries;
        summaries.retain(|summary| summary.filing.night <= night);
        let mut results = Self::new(results.kind, results.roster, results.season, summaries)?;
        results.adjustments.retain(|it| it.night <= night);
        results.credits.retain(|it| it.night <= night);
        results.is_latest = false;
        Ok(results)
    }

    fn new(
        kind: Kind,
        roster: Roster,
        season: Option<Season>,
        summaries: Vec<GameSummary>,
    ) -> Result<Self> {
        let season_rules = season
            .as_ref()
            .map(SeasonRules::of)
            .transpose()?
            .unwrap_or_default();
        let played: Vec<_> = summaries
            .iter()
            .map(|summary| result(summary, &roster))
            .collect::<Result<_>>()?;
        let in_scope = |&at: &usize| {
            season
                .as_ref()
                .is_none_or(|season| summaries[at].filing.season.as_ref() == Some(&season.id))
        };
        let (summary_of, staged): (Vec<usize>, Vec<usize>) = (0..summaries.len())
            .filter(in_scope)
            .partition(|&at| season.is_none() || summaries[at].filing.stage.is_league());
        let guests = match &season_rules.guests_at_close {
            _ if season_rules.tournament.is_some() => BTreeSet::new(),
            Some(frozen) => roster.keys(frozen)?.into_iter().collect(),
            None => roster
                .players()
                .filter(|(_, p)| p.guest)
                .map(|(key, _)| key)
                .collect(),
        };
        let adjustments = season_rules.adjustments.iter().map(|adjustment| {
            Ok(Adjustment {
                player: roster.key(&adjustment.player)?,
                night: adjustment.night,
                points: Points::typed(adjustment.points),
            })
        });
        let mut adjustments: Vec<_> = adjustments.collect::<Result<_>>()?;
        adjustments.sort_by_key(|it| it.night);
        let league_games: Vec<&GameSummary> = summary_of.iter().map(|&at| &summaries[at]).collect();
        let (byes, credits) = credited(&season_rules, &league_games, &roster)?
            .into_iter()
            .unzip();
        let dropped = season_rules.dropped.iter();
        let dropped = dropped.filter(|it| !(it.after_the_cut && season_rules.has_seated_a_stage()));
        let lots = season_rules.lots.iter().map(|it| roster.keys(&it.order));
        Ok(Self {
            dropped: roster.keys(dropped.map(|it| &it.player))?,
            lots: lots.collect::<Result<_>>()?,
            adjustments,
            byes,
            credits,
            is_latest: true,
            games: summary_of.iter().map(|&at| played[at].clone()).collect(),
            kind,
            roster,
            season,
            season_rules,
            summaries,
            played,
            summary_of,
            staged,
            guests,
        })
    }

    pub(crate) fn is_closed(&self) -> bool {
        self.season.as_ref().is_some_and(|season| season.closed)
    }

    pub(crate) fn league(&self) -> ScoredSeason<'_, usize> {
        self.league_before(NaiveDate::MAX)
    }

    pub(crate) fn league_before(&self, night: NaiveDate) -> ScoredSeason<'_, usize> {
        let games = self.games.partition_point(|it| it.night < night);
        let adjustments = self.adjustments.partition_point(|it| it.night < night);
        let credits = self.credits.partition_point(|it| it.night < night);
        ScoredSeason {
            rules: &self.season_rules.rules,
            games: &self.games[..games],
            adjustments: &self.adjustments[..adjustments],
            guests: &self.guests,
            credits: &self.credits[..credits],
            tie_rule: self.season_rules.ties(self.is_closed()),
            dropped: &self.dropped,
            lots: &self.lots,
            draws_lots: self.season_rules.tournament.is_some(),
        }
    }

    /// Before the cut or after it.
    pub(crate) fn all_dropped(&self) -> Result<Vec<usize>> {
        let dropped = self.season_rules.dropped.iter();
        self.roster.keys(dropped.map(|it| &it.player))
    }

    /// `players` as a seating on `night` weighs them. The byes of the round that is being seated
    /// again, whose number counts from 1, are left out.
    pub(crate) fn entrants(
        &self,
        players: &[usize],
        night: NaiveDate,
        round: Option<u32>,
    ) -> Result<Vec<Entrant<usize>>> {
        let stands = |bye: &Bye| (bye.night, Some(bye.round)) != (night, round);
        let credits = self.byes.iter().zip(&self.credits);
        let credits = Vec::from_iter(credits.filter(|it| stands(it.0)).map(|it| *it.1));
        let season = ScoredSeason {
            guests: &BTreeSet::new(),
            credits: &credits,
            ..self.league()
        };
        let standings = season.standings();
        let byes = self.season_rules.byes.iter();
        let byes = byes.filter(|it| !it.late && stands(it));
        let byes = byes.map(|it| Ok((self.roster.key(&it.player)?, it.night == night)));
        let byes: Vec<(usize, bool)> = byes.collect::<Result<_>>()?;
        let entrant = |&player: &usize| {
            let standing = standings.iter().find(|it| it.player == player);
            let had = |tonight| byes.iter().filter(|&&it| it == (player, tonight)).count();
            Entrant {
                player,
                points: standing.map(|it| it.total).unwrap_or_default(),
                rank: standing.and_then(|it| it.rank),
                byes: [true, false].map(had),
            }
        };
        Ok(players.iter().map(entrant).collect())
    }

    /// Where the scope's games are in `summaries`, the semi-finals and the final too.
    pub(crate) fn in_scope(&self) -> impl Iterator<Item = usize> {
        self.summary_of.iter().chain(&self.staged).copied()
    }

    /// The first game at a stage's table, whose number counts from 1.
    fn staged_game(&self, stage: Stage, table: u32) -> Option<&FinishedGame<usize>> {
        let is_there = |&&at: &&usize| {
            let filing = &self.summaries[at].filing;
            filing.stage == stage && (stage == Stage::Final || filing.table == Some(table))
        };
        Some(&self.played[*self.staged.iter().find(is_there)?])
    }

    pub(crate) fn final_game(&self) -> Option<&FinishedGame<usize>> {
        self.staged_game(Stage::Final, 1)
    }

    /// The final's winners or, in a season that closed without one, its leaders.
    pub(crate) fn champions(&self, standings: &[Standing<usize>]) -> Vec<usize> {
        if let Some(FinishedGame { sides, .. }) = self.final_game() {
            let best = sides.iter().map(|side| side.place).min();
            let winners = sides.iter().filter(|side| Some(side.place) == best);
            return winners.flat_map(|side| side.players.clone()).collect();
        }
        let is_over = self.is_closed() && self.is_latest;
        let leaders = standings.iter().filter(|it| is_over && it.rank == Some(1));
        leaders.map(|standing| standing.player).collect()
    }

    /// For each seated semi-final that has its result, its players ranked by place. Of those who
    /// share one, the higher in the standings comes first, which in a tournament settles it.
    pub(crate) fn semi_final_orders(
        &self,
        standings: &[Standing<usize>],
    ) -> Vec<Option<Vec<Standing<usize>>>> {
        let seed = |key: usize| standings.iter().position(|it| it.player == key);
        let order = |game: &FinishedGame<usize>| {
            let mut order = Vec::new();
            for side in &game.sides {
                let ahead = game.sides.iter().filter(|it| it.place < side.place);
                let rank = ahead.map(|it| it.players.len() as u32).sum::<u32>() + 1;
                order.extend(side.players.iter().map(|&player| Standing {
                    rank: Some(rank),
                    seed: Some(rank),
                    ..self.league().unranked(player, &Default::default())
                }));
            }
            order.sort_by_key(|it| (it.rank, seed(it.player).unwrap_or(usize::MAX)));
            if self.season_rules.tournament.is_some() {
                let merit = |it: &Standing<usize>| {
                    (it.rank, seed(it.player).and_then(|at| standings[at].rank))
                };
                let merits = Vec::from_iter(order.iter().map(merit));
                for (standing, own) in order.iter_mut().zip(&merits) {
                    let rank = merits
                        .iter()
                        .position(|it| it == own)
                        .map(|at| at as u32 + 1);
                    (standing.rank, standing.seed) = (rank, rank);
                }
            }
            order
        };
        let tables = self
            .season_rules
            .semi_tables
            .as_ref()
            .map_or(0, |it| it.seats.len());
        let games = (1..=tables as u32).map(|table| self.staged_game(Stage::SemiFinal, table));
        games.map(|game| game.map(order)).collect()
    }

    /// Every game that was played by the end of the scope's last.
    pub(crate) fn rated(&self) -> &[FinishedGame<usize>] {
        &self.played[..self.in_scope().max().map_or(0, |last| last + 1)]
    }

    pub(crate) fn ratings(&self) -> Ratings<usize> {
        Ratings::after(self.rated())
    }
}

/// A round is credited once, and not to somebody who has a game in it.
fn credited(
    season_rules: &SeasonRules,
    games: &[&GameSummary],
    roster: &Roster,
) -> Result<Vec<(Bye, Credit<usize>)>> {
    let mut taken = BTreeSet::new();
    for game in games.iter().filter(|_| !season_rules.byes.is_empty()) {
        let players = roster.keys(game.seats.iter().map(|seat| &seat.player))?;
        taken.extend(
            players
                .iter()
                .map(|&key| (game.filing.night, game.filing.round, key)),
        );
    }
    let mut credited = Vec::new();
    for bye in &season_rules.byes {
        let (night, player) = (bye.night, roster.key(&bye.player)?);
        if let Some(points) = season_rules.credit(bye.late)
            && taken.insert((night, Some(bye.round), player))
        {
            credited.push((
                bye.clone(),
                Credit {
                    is_win: season_rules.tournament.is_some() && !bye.late,
                    player,
                    night,
                    points,
                },
            ));
        }
    }
    credited.sort_by_key(|(bye, _)| bye.night);
    Ok(credited)
}

/// The players of each of a game's sides.
pub(crate) fn teams(summary: &GameSummary, roster: &Roster) -> Result<Vec<Vec<usize>>> {
    let count = summary
        .seats
        .iter()
        .map(|seat| seat.side + 1)
        .max()
        .unwrap_or(0);
    let mut teams = vec![Vec::new(); count];
    for seat in &summary.seats {
        teams[seat.side].push(roster.key(&seat.player)?);
    }
    Ok(teams)
}

fn result(summary: &GameSummary, roster: &Roster) -> Result<FinishedGame<usize>> {
    let sides = teams(summary, roster)?
        .into_iter()
        .zip(&summary.sides)
        .map(|(players, side)| FinishedSide {
            players,
            place: side.place,
            points: side.points.map(i64::from),
            tiebreaks: [side.eclipses, side.seals].map(|count| count.map(i64::from)),
            forfeited: side.forfeited(),
        });
    Ok(FinishedGame {
        night: summary.filing.night,
        sides: sides.collect(),
    })
}
