//! Ranking a season, with its credits for missed rounds and its tiebreaks.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Breakdown, BreakdownLine, PlayerKey, Points, ScoredSeason, Standing, Tiebreak};

/// How a count that some games did not record parts level players. Stored, so the names are for good.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export_to = "league.ts")]
pub enum TieRule {
    /// It parts them only if every game of every one of them recorded it.
    #[default]
    SkipIncomplete,
    MissingIsNone,
}

/// Ranked players with one total, and what became of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeasonTie {
    /// Where they are in the standings.
    pub rows: std::ops::Range<usize>,
    /// The tiebreaks that parted some of them, in the season's order.
    pub parted_by: Vec<Tiebreak>,
    /// Those that could not be used, because some game did not record them.
    pub skipped: Vec<Tiebreak>,
    pub parted_by_lot: bool,
}

/// A standing, and the figures that it has been compared on so far.
struct Row<P> {
    /// Whether it has a rank, and its total.
    first: (bool, Points),
    /// One for each tiebreak, and then the lot's.
    then: Vec<Points>,
    skipped: Vec<Tiebreak>,
    standing: Standing<P>,
}

impl<P> Row<P> {
    fn is_level_with(&self, other: &Self) -> bool {
        self.first == other.first && self.then == other.then
    }
}

/// Orders rows that were level until now by one more figure.
fn part<P>(level: &mut [Row<P>], figure: impl Fn(&Standing<P>) -> Points) {
    for row in level.iter_mut() {
        row.then.push(figure(&row.standing));
    }
    level.sort_by_key(|row| Reverse(row.then.last().copied()));
}

impl<'a, P: PlayerKey> ScoredSeason<'a, P> {
    /// Best first. Players who share a rank come in the order of their keys.
    pub fn standings(&self) -> Vec<Standing<P>> {
        self.ranked().into_iter().map(|row| row.standing).collect()
    }

    pub fn standings_and_ties(&self) -> (Vec<Standing<P>>, Vec<SeasonTie>) {
        let (rows, order) = (self.ranked(), self.rules.tiebreaks());
        let (mut ties, mut first) = (Vec::new(), 0);
        for level in rows.chunk_by(|a, b| a.first == b.first) {
            let deciding = level.windows(2).filter_map(|pair| {
                let mut figures = pair[0].then.iter().zip(&pair[1].then);
                figures.position(|(above, below)| above != below)
            });
            let deciding: Vec<usize> = deciding.collect();
            let parting = (0..order.len()).filter(|step| deciding.contains(step));
            let is_skipped = |it: &Tiebreak| level.iter().any(|row| row.skipped.contains(it));
            let tie = SeasonTie {
                rows: first..first + level.len(),
                parted_by: parting.map(|step| order[step]).collect(),
                skipped: order.iter().copied().filter(is_skipped).collect(),
                parted_by_lot: deciding.contains(&order.len()),
            };
            first = tie.rows.end;
            ties.extend((level.len() > 1 && level[0].first.0).then_some(tie));
        }
        (rows.into_iter().map(|row| row.standing).collect(), ties)
    }

    fn ranked(&self) -> Vec<Row<P>> {
        let (minimum, order) = (self.nights_required(), self.rules.tiebreaks());
        // A guest has no standing, but is somebody's opponent.
        let breakdowns = self.breakdowns(|_| true);
        let totals = order.contains(&Tiebreak::OpponentsPoints).then(|| {
            let totals = breakdowns.iter().map(|(&player, it)| (player, it.total()));
            BTreeMap::from_iter(totals)
        });
        let row = |(&player, breakdown): (&P, &Breakdown)| {
            let standing = Standing {
                opponents_points: (totals.as_ref())
                    .and_then(|totals| self.opponents_points(breakdown, totals)),
                ..self.unranked(player, breakdown)
            };
            Row {
                first: (standing.nights >= minimum, standing.total),
                then: Vec::new(),
                skipped: Vec::new(),
                standing,
            }
        };
        let members = breakdowns.iter().filter(|it| !self.guests.contains(it.0));
        let mut rows: Vec<Row<P>> = members.map(row).collect();
        rows.sort_by_key(|row| Reverse(row.first));

        for &tiebreak in order {
            for level in rows.chunk_by_mut(Row::is_level_with) {
                let is_compared = self.tie_rule == TieRule::MissingIsNone
                    || level.iter().all(|row| tiebreak.is_complete(&row.standing));
                if !is_compared && level.len() > 1 {
                    level[0].skipped.push(tiebreak);
                }
                part(level, |standing| match is_compared {
                    true => tiebreak.figure(standing),
                    false => Points::default(),
                });
            }
        }
        for level in rows.chunk_by_mut(Row::is_level_with) {
            let has_all = |lot: &&Vec<P>| level.iter().all(|it| lot.contains(&it.standing.player));
            let lot = self.lots.iter().find(has_all);
            part(level, |standing| {
                let drawn = lot.and_then(|lot| lot.iter().position(|it| *it == standing.player));
                Points::whole(-(drawn.unwrap_or(0) as i64))
            });
        }

        let (mut rank, mut seed) = (1, 1);
        for level in rows.chunk_by_mut(Row::is_level_with) {
            let mut seeded = 0;
            for Row {
                first, standing, ..
            } in level.iter_mut()
            {
                let is_in = first.0 && !self.dropped.contains(&standing.player);
                (standing.rank, standing.seed) = (first.0.then_some(rank), is_in.then_some(seed));
                seeded += u32::from(is_in);
            }
            (rank, seed) = (rank + level.len() as u32, seed + seeded);
        }
        rows
    }

    /// An average, so that a bye or a smaller table costs nothing. None before a first game.
    fn opponents_points(
        &self,
        breakdown: &Breakdown,
        totals: &BTreeMap<P, Points>,
    ) -> Option<Points> {
        let (mut sum, mut met) = (Points::default(), 0);
        for line in breakdown.lines.iter().filter(|line| !line.is_credit()) {
            let sides = self.games[line.game].sides.iter().enumerate();
            let others = sides.filter(|&(at, _)| at != line.side);
            for opponent in others.flat_map(|(_, side)| &side.players) {
                sum += totals[opponent];
                met += 1;
            }
        }
        (met > 0).then(|| sum / met)
    }

    pub fn breakdown(&self, player: P) -> Breakdown<'a> {
        let mut breakdowns = self.breakdowns(|other| other == player);
        breakdowns.remove(&player).unwrap_or_default()
    }

    /// The breakdown of each wanted player who has a game, a credit or an adjustment.
    pub fn breakdowns(&self, wanted: impl Fn(P) -> bool) -> BTreeMap<P, Breakdown<'a>> {
        let mut breakdowns: BTreeMap<P, Breakdown<'a>> = BTreeMap::new();
        for (game_at, game) in self.games.iter().enumerate() {
            for (side_at, side) in game.sides.iter().enumerate() {
                for &player in side.players.iter().filter(|&&player| wanted(player)) {
                    let calculation = self.rules.scoring.calculation(game, side);
                    breakdowns
                        .entry(player)
                        .or_default()
                        .lines
                        .push(BreakdownLine {
                            game: game_at,
                            side: side_at,
                            night: game.night,
                            calculation,
                            points: calculation.points(),
                            counts: true,
                        });
                }
            }
        }
        for (at, credit) in self.credits.iter().enumerate() {
            if wanted(credit.player) {
                let line = BreakdownLine::credit(at, credit.night, credit.points);
                breakdowns
                    .entry(credit.player)
                    .or_default()
                    .lines
                    .push(line);
            }
        }
        for adjustment in self.adjustments.iter().filter(|a| wanted(a.player)) {
            breakdowns.entry(adjustment.player).or_default().adjusted += adjustment.points;
        }
        for breakdown in breakdowns.values_mut() {
            breakdown.settle(self.rules.best);
        }
        breakdowns
    }
}
