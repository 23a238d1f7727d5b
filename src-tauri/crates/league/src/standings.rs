use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;

use crate::{Best, Figure, Game, Key, Points, Rules, Working};

/// Everything that standings depend on.
pub struct Season<'a, P> {
    pub rules: &'a Rules,
    /// In order of play.
    pub games: &'a [Game<P>],
    pub adjustments: &'a [Adjustment<P>],
    /// They take their places in games, and get no standing.
    pub guests: &'a BTreeSet<P>,
}

/// Points given or taken away outside any game. They always count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Adjustment<P> {
    pub player: P,
    pub night: NaiveDate,
    pub points: Points,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing<P> {
    pub player: P,
    /// None for a player who is short of the minimum attendance.
    pub rank: Option<u32>,
    pub total: Points,
    pub games: u32,
    pub nights: u32,
    pub wins: u32,
    pub game_points: Figure,
    pub tiebreaks: [Figure; 2],
    /// Games that the scoring rule could give nothing for.
    pub gaps: u32,
}

/// One player's total, and how it comes about.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Account<'a> {
    pub lines: Vec<Line<'a>>,
    pub adjusted: Points,
}

/// What one game gave one player.
#[derive(Clone, Debug, PartialEq)]
pub struct Line<'a> {
    /// Indexes into the season's games, and into that game's sides.
    pub game: usize,
    pub side: usize,
    pub night: NaiveDate,
    pub working: Working<'a>,
    pub points: Points,
    /// False when the result is not among the player's best.
    pub counts: bool,
}

impl<'a> Account<'a> {
    pub fn total(&self) -> Points {
        let counted = self.lines.iter().filter(|line| line.counts);
        counted.map(|line| line.points).sum::<Points>() + self.adjusted
    }

    fn keep_best(&mut self, best: Best) {
        let (mut results, keep): (Vec<&mut [Line<'a>]>, u32) = match best {
            Best::Games(keep) => (self.lines.chunks_mut(1).collect(), keep),
            Best::Nights(keep) => (self.lines.chunk_by_mut(same_night).collect(), keep),
        };
        // The sort is stable, so of two equal results the later one is dropped.
        results.sort_by_cached_key(|lines| Reverse(sum(lines)));
        for line in results.into_iter().skip(keep as usize).flatten() {
            line.counts = false;
        }
    }
}

pub(crate) fn same_night(a: &Line, b: &Line) -> bool {
    a.night == b.night
}

pub(crate) fn sum(lines: &[Line]) -> Points {
    lines.iter().map(|line| line.points).sum()
}

impl<'a, P: Key> Season<'a, P> {
    /// Best first. Players who share a rank come in the order of their keys.
    pub fn standings(&self) -> Vec<Standing<P>> {
        let minimum = self.nights_required();
        let merit = |s: &Standing<P>| {
            let tiebreaks = s.tiebreaks.map(|figure| figure.total.unwrap_or(0));
            (s.nights >= minimum, s.total, s.wins, tiebreaks)
        };
        let mut table: Vec<Standing<P>> = self
            .accounts(|player| !self.guests.contains(&player))
            .iter()
            .map(|(&player, account)| self.unranked(player, account))
            .collect();
        table.sort_by_key(|standing| Reverse(merit(standing)));

        let mut rank = 1;
        for level in table.chunk_by_mut(|a, b| merit(a) == merit(b)) {
            for standing in level.iter_mut() {
                standing.rank = (standing.nights >= minimum).then_some(rank);
            }
            rank += level.len() as u32;
        }
        table
    }

    pub fn account(&self, player: P) -> Account<'a> {
        let mut accounts = self.accounts(|other| other == player);
        accounts.remove(&player).unwrap_or_default()
    }

    /// The nights on which a game was played, in order.
    pub fn nights(&self) -> Vec<NaiveDate> {
        let mut nights: Vec<NaiveDate> = self.games.iter().map(|game| game.night).collect();
        nights.dedup();
        nights
    }

    /// The minimum attendance waits until somebody can have met it, or nobody would be ranked.
    pub fn nights_required(&self) -> u32 {
        let minimum = self.rules.minimum_nights;
        if self.nights().len() < minimum as usize {
            0
        } else {
            minimum
        }
    }

    pub(crate) fn accounts(&self, wanted: impl Fn(P) -> bool) -> BTreeMap<P, Account<'a>> {
        let mut accounts: BTreeMap<P, Account<'a>> = BTreeMap::new();
        for (game_at, game) in self.games.iter().enumerate() {
            for (side_at, side) in game.sides.iter().enumerate() {
                for &player in side.players.iter().filter(|&&player| wanted(player)) {
                    let working = self.rules.scoring.working(game, side);
                    accounts.entry(player).or_default().lines.push(Line {
                        game: game_at,
                        side: side_at,
                        night: game.night,
                        working,
                        points: working.points(),
                        counts: true,
                    });
                }
            }
        }
        for adjustment in self.adjustments.iter().filter(|a| wanted(a.player)) {
            accounts.entry(adjustment.player).or_default().adjusted += adjustment.points;
        }
        if let Some(best) = self.rules.best {
            accounts.values_mut().for_each(|a| a.keep_best(best));
        }
        accounts
    }

    /// An account's totals, with no rank.
    pub fn unranked(&self, player: P, account: &Account) -> Standing<P> {
        let mut standing = Standing {
            player,
            rank: None,
            total: account.total(),
            games: account.lines.len() as u32,
            nights: account.lines.chunk_by(same_night).count() as u32,
            wins: 0,
            game_points: Figure::default(),
            tiebreaks: Default::default(),
            gaps: 0,
        };
        for line in &account.lines {
            let game = &self.games[line.game];
            let side = &game.sides[line.side];
            standing.wins += u32::from(game.ahead_of(side) == 0);
            standing.gaps += u32::from(line.working.is_gap());
            standing.game_points.add(side.points);
            for (figure, count) in standing.tiebreaks.iter_mut().zip(side.tiebreaks) {
                figure.add(count);
            }
        }
        standing
    }
}
