use std::cmp::Reverse;
use std::collections::BTreeSet;

use chrono::NaiveDate;

use crate::{
    Best, Calculation, FinishedGame, PartialSum, PlayerKey, Points, ScoringRules, TieRule,
};

/// A season's results, and the rules that score them.
#[derive(Clone, Copy)]
pub struct ScoredSeason<'a, P> {
    pub rules: &'a ScoringRules,
    /// In order of play.
    pub games: &'a [FinishedGame<P>],
    pub adjustments: &'a [Adjustment<P>],
    /// They take their places in games, and get no standing.
    pub guests: &'a BTreeSet<P>,
    /// For byes and late arrivals. Each is one result among a player's best, and is no game.
    pub credits: &'a [Credit<P>],
    pub tie_rule: TieRule,
    /// They keep their ranks, and the qualification line passes over them.
    pub dropped: &'a [P],
    /// Orders that were drawn. One parts players who are level on all else, if it has them all.
    pub lots: &'a [Vec<P>],
    /// A tie across the qualification line waits for a lot. Otherwise all in it are above the line.
    pub draws_lots: bool,
}

/// What a round that somebody did not play gives them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Credit<P> {
    pub player: P,
    pub night: NaiveDate,
    pub points: Points,
    pub is_win: bool,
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
    /// The rank among those who have not dropped, which the qualification line goes by.
    pub seed: Option<u32>,
    pub total: Points,
    pub games: u32,
    /// Those of them that were lost or won by forfeit, with no play.
    pub unplayed: u32,
    pub nights: u32,
    pub wins: u32,
    /// The average total of the opponents in each game. Known only if it is one of the tiebreaks.
    pub opponents_points: Option<Points>,
    pub game_points: PartialSum,
    pub tiebreaks: [PartialSum; 2],
    /// Games that the scoring rule could give nothing for.
    pub gaps: u32,
}

/// One player's total, and how it comes about.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Breakdown<'a> {
    pub lines: Vec<BreakdownLine<'a>>,
    pub adjusted: Points,
}

/// What one game, or the credit for a missed one, gave one player.
#[derive(Clone, Debug, PartialEq)]
pub struct BreakdownLine<'a> {
    /// Indexes into the season's games, and into that game's sides. For a credit, `game`
    /// indexes the season's credits.
    pub game: usize,
    pub side: usize,
    pub night: NaiveDate,
    pub calculation: Calculation<'a>,
    pub points: Points,
    /// False when the result is not among the player's best.
    pub counts: bool,
}

impl<'a> Breakdown<'a> {
    pub fn total(&self) -> Points {
        let counted = self.lines.iter().filter(|line| line.counts);
        counted.map(|line| line.points).sum::<Points>() + self.adjusted
    }

    /// Puts the lines in order of their nights, and marks those that count.
    pub(crate) fn settle(&mut self, best: Option<Best>) {
        self.lines.sort_by_key(|line| line.night);
        self.lines.iter_mut().for_each(|line| line.counts = true);
        let Some(best) = best else { return };
        let (mut results, keep): (Vec<&mut [BreakdownLine<'a>]>, u32) = match best {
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

impl BreakdownLine<'_> {
    pub(crate) fn credit(number: usize, night: NaiveDate, points: Points) -> Self {
        Self {
            game: number,
            side: 0,
            night,
            calculation: Calculation::Credit(points),
            points,
            counts: true,
        }
    }

    pub fn is_credit(&self) -> bool {
        matches!(self.calculation, Calculation::Credit(_))
    }
}

pub(crate) fn same_night(a: &BreakdownLine, b: &BreakdownLine) -> bool {
    a.night == b.night
}

pub(crate) fn sum(lines: &[BreakdownLine]) -> Points {
    lines.iter().map(|line| line.points).sum()
}

impl<'a, P: PlayerKey> ScoredSeason<'a, P> {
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

    /// A breakdown's totals, with no rank.
    pub fn unranked(&self, player: P, breakdown: &Breakdown) -> Standing<P> {
        let mut standing = Standing {
            player,
            rank: None,
            seed: None,
            unplayed: 0,
            opponents_points: None,
            total: breakdown.total(),
            games: 0,
            nights: breakdown.lines.chunk_by(same_night).count() as u32,
            wins: 0,
            game_points: PartialSum::default(),
            tiebreaks: Default::default(),
            gaps: 0,
        };
        for line in &breakdown.lines {
            if line.is_credit() {
                standing.wins += u32::from(self.credits[line.game].is_win);
                continue;
            }
            standing.games += 1;
            let game = &self.games[line.game];
            let side = &game.sides[line.side];
            standing.wins += u32::from(game.ahead_of(side) == 0);
            standing.unplayed += u32::from(side.forfeited || game.contestants().next().is_none());
            standing.gaps += u32::from(line.calculation.is_gap());
            standing.game_points.add(side.points);
            for (figure, count) in standing.tiebreaks.iter_mut().zip(side.tiebreaks) {
                figure.add(count);
            }
        }
        standing
    }
}
