//! Who is sure of a place above the qualification line, and what the others need.
//!
//! A claim must hold however the games left come out. Seated tables are searched through every
//! finishing order. In a round that is not seated, each rival may take the most that a game
//! gives, any newcomer may too, and the player may be away. Whoever is not here may still come late. A level total counts against the claim.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{Days, NaiveDate};

use crate::standings::same_night;
use crate::{
    Breakdown, BreakdownLine, PlayerKey, Points, ScoredSeason, Scoring, Standing, lineup, qualifies,
};

/// The league games that a season has still to play.
#[derive(Clone, Debug)]
pub struct GamesLeft<P> {
    pub tonight: NaiveDate,
    /// Tonight's tables with no result yet, as sides. Nobody is at two.
    pub tables: Vec<Vec<Vec<P>>>,
    /// The rounds that are not seated: tonight's first, and then each later night's.
    pub rounds: Vec<u32>,
    pub most_sides: usize,
    /// The most that a missed round is credited with.
    pub credit: Points,
    /// What somebody who comes now is credited with: once for each round that is being played.
    pub late_credits: Vec<Points>,
    /// Those who can no longer come late.
    pub here: BTreeSet<P>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    Safe,
    Out,
    /// Finishing ahead of all but `n - 1` sides at their table secures a place.
    Place(u32),
    /// So many unshared wins in the rounds left secure one.
    Wins(u32),
    /// A total above this one secures one.
    Above(Points),
    /// Level across the line with no games left, so a lot will decide.
    Lot,
    /// Nothing is certain.
    Open,
}

/// How many sides finish ahead of one, and how many level with it.
type Finish = (usize, usize);

fn finishes(sides: usize) -> impl Iterator<Item = Finish> + Clone {
    (0..sides).flat_map(move |ahead| (0..sides - ahead).map(move |tied| (ahead, tied)))
}

/// What can still become of one player.
struct PlayerBounds {
    /// Their table and their side of it.
    seat: Option<(usize, usize)>,
    /// The least and the most that they can end on, after each finish at their table.
    totals: BTreeMap<Finish, (Points, Points)>,
    surely_ranked: bool,
    maybe_ranked: bool,
}

impl PlayerBounds {
    fn most(&self) -> Points {
        let all = self.totals.values().map(|&(_, most)| most);
        all.max().unwrap_or_default()
    }
}

struct StakeSearch<'a, P> {
    season: &'a ScoredSeason<'a, P>,
    left: &'a GamesLeft<P>,
    line: usize,
    bounds: BTreeMap<P, PlayerBounds>,
    /// The most that somebody with no game yet can end on, if they can be ranked.
    newcomer: Option<Points>,
}

impl<P: PlayerKey> ScoredSeason<'_, P> {
    /// For every member who has a standing or a seat. None if games are left and a game's
    /// points have no bounds or can be negative.
    pub fn stakes(&self, left: &GamesLeft<P>, line: u32) -> Option<BTreeMap<P, Stake>> {
        let open_rounds: u32 = left.rounds.iter().sum();
        if left.tables.is_empty() && open_rounds == 0 {
            let standings = self.standings();
            let level = lineup(&standings, line as usize, &[]).level;
            let stake = |it: &Standing<P>| match qualifies(it, line) {
                true if self.draws_lots && level.contains(&it.player) => Stake::Lot,
                true => Stake::Safe,
                false => Stake::Out,
            };
            return Some(standings.iter().map(|it| (it.player, stake(it))).collect());
        }
        let scoring = &self.rules.scoring;
        let worth: Vec<Points> = (2..=left.most_sides)
            .flat_map(|size| finishes(size).map(move |finish| worth(scoring, size, finish)))
            .collect();
        if *scoring == Scoring::GamePoints || worth.iter().any(|it| *it < Points::default()) {
            return None;
        }
        let most = worth.into_iter().fold(left.credit, Points::max);

        let is_member = |player: P| !self.guests.contains(&player);
        let mut breakdowns = self.breakdowns(is_member);
        let mut seats = BTreeMap::new();
        for (table, sides) in left.tables.iter().enumerate() {
            for (side, players) in sides.iter().enumerate() {
                for &player in players.iter().filter(|&&player| is_member(player)) {
                    seats.insert(player, (table, side));
                    breakdowns.entry(player).or_default();
                }
            }
        }
        let mut search = StakeSearch {
            season: self,
            left,
            line: line as usize,
            bounds: BTreeMap::new(),
            newcomer: None,
        };
        for (&player, breakdown) in &breakdowns {
            let may_be_late = !left.here.contains(&player);
            let mut bounds =
                search.bounds(breakdown, seats.get(&player).copied(), may_be_late, most);
            if self.dropped.contains(&player) {
                (bounds.surely_ranked, bounds.maybe_ranked) = (false, false);
            }
            search.bounds.insert(player, bounds);
        }
        let newcomer = search.bounds(&Breakdown::default(), None, true, most);
        let may_come = open_rounds > 0 || !left.late_credits.is_empty();
        search.newcomer = (may_come && newcomer.maybe_ranked).then(|| newcomer.most());
        let stake =
            |(&player, breakdown): (&P, &Breakdown)| (player, search.stake(player, breakdown));
        Some(breakdowns.iter().map(stake).collect())
    }
}

fn worth(scoring: &Scoring, size: usize, (ahead, tied): Finish) -> Points {
    scoring.of_place(size, ahead, tied).points()
}

impl<P: PlayerKey> StakeSearch<'_, P> {
    /// One night for each round that is not seated.
    fn open_rounds(&self) -> Vec<NaiveDate> {
        let nights = (0..).map(|later| self.left.tonight + Days::new(later));
        let rounds = nights.zip(&self.left.rounds);
        rounds
            .flat_map(|(night, &count)| std::iter::repeat_n(night, count as usize))
            .collect()
    }

    /// The total and the nights attended, with `more` results added.
    fn project(&self, breakdown: &Breakdown, more: &[(NaiveDate, Points)]) -> (Points, usize) {
        let mut breakdown = breakdown.clone();
        let lines = more
            .iter()
            .map(|&(night, it)| BreakdownLine::credit(0, night, it));
        breakdown.lines.extend(lines);
        breakdown.settle(self.season.rules.best);
        (
            breakdown.total(),
            breakdown.lines.chunk_by(same_night).count(),
        )
    }

    /// Whether `attended` nights give a rank, if the season ends with its fewest or its most.
    fn is_ranked(&self, attended: usize, most_nights: bool) -> bool {
        let mut nights = self.season.nights();
        nights.extend((!self.left.tables.is_empty()).then_some(self.left.tonight));
        if most_nights {
            nights.extend(self.open_rounds());
        }
        nights.dedup();
        let minimum = self.season.rules.minimum_nights as usize;
        attended >= minimum || nights.len() < minimum
    }

    fn bounds(
        &self,
        breakdown: &Breakdown,
        seat: Option<(usize, usize)>,
        may_be_late: bool,
        most: Points,
    ) -> PlayerBounds {
        let size = seat.map_or(1, |(table, _)| self.left.tables[table].len());
        let scoring = &self.season.rules.scoring;
        let (mut totals, mut attended) = (BTreeMap::new(), (0, 0));
        for finish in finishes(size) {
            let seated = seat.map(|_| (self.left.tonight, worth(scoring, size, finish)));
            let mut more = Vec::from_iter(seated);
            let least = self.project(breakdown, &more);
            let late = self.left.late_credits.iter().filter(|_| may_be_late);
            more.extend(late.map(|&credit| (self.left.tonight, credit)));
            more.extend(self.open_rounds().into_iter().map(|night| (night, most)));
            let most = self.project(breakdown, &more);
            totals.insert(finish, (least.0, most.0));
            attended = (least.1, most.1);
        }
        PlayerBounds {
            seat,
            totals,
            surely_ranked: self.is_ranked(attended.0, true),
            maybe_ranked: self.is_ranked(attended.1, false),
        }
    }

    fn stake(&self, player: P, breakdown: &Breakdown) -> Stake {
        let own = &self.bounds[&player];
        let mut after = own.totals.iter();
        if !own.maybe_ranked || after.all(|(&at, &(_, most))| self.is_beaten(player, at, most)) {
            return Stake::Out;
        }
        if own.surely_ranked {
            let place = |(ahead, tied): Finish| (ahead + tied + 1) as u32;
            let mut best_first = Vec::from_iter(&own.totals);
            best_first.sort_by_key(|&(&at, _)| place(at));
            let is_unsafe = |&(&at, &(least, _)): &(&Finish, &(Points, Points))| {
                !self.is_safe(player, at, least)
            };
            match best_first
                .into_iter()
                .find(is_unsafe)
                .map(|(&at, _)| place(at))
            {
                None => return Stake::Safe,
                Some(place @ 2..) => return Stake::Place(place - 1),
                Some(_) => {}
            }
        }
        let wins = own.seat.is_none().then(|| self.wins(player, breakdown));
        let above = || self.total_to_beat(player).map(Stake::Above);
        wins.flatten().or_else(above).unwrap_or(Stake::Open)
    }

    /// Only when all the rounds left are on one night, so that it cannot matter which are won.
    fn wins(&self, player: P, breakdown: &Breakdown) -> Option<Stake> {
        let rounds = self.open_rounds();
        let night = *rounds
            .first()
            .filter(|&first| Some(first) == rounds.last())?;
        let scoring = &self.season.rules.scoring;
        let win = (2..=self.left.most_sides).map(|size| worth(scoring, size, (0, 0)));
        let win = win.min()?;
        let is_enough = |&wins: &usize| {
            let (total, attended) = self.project(breakdown, &vec![(night, win); wins]);
            self.is_ranked(attended, true) && self.is_safe(player, (0, 0), total)
        };
        let wins = (1..=rounds.len()).find(is_enough)?;
        Some(Stake::Wins(wins as u32))
    }

    fn total_to_beat(&self, player: P) -> Option<Points> {
        let rivals = self.rivals(player).filter(|rival| rival.maybe_ranked);
        let mut reach: Vec<Points> = rivals.map(PlayerBounds::most).collect();
        reach.sort_unstable_by(|a, b| b.cmp(a));
        let last_place = reach.get(self.line.saturating_sub(1)).copied();
        let own = &self.bounds[&player];
        last_place
            .max(self.newcomer)
            .filter(|&total| own.surely_ranked && own.most() > total)
    }

    fn rivals(&self, player: P) -> impl Iterator<Item = &PlayerBounds> {
        let others = self.bounds.iter().filter(move |(it, _)| **it != player);
        others.map(|(_, rival)| rival)
    }

    fn is_safe(&self, player: P, finish: Finish, total: Points) -> bool {
        let catches = |rival: &PlayerBounds, (_, most): (Points, Points)| {
            i32::from(rival.maybe_ranked && most >= total)
        };
        self.newcomer.is_none_or(|most| most < total)
            && self.most_of(player, finish, catches) < self.line as i32
    }

    fn is_beaten(&self, player: P, finish: Finish, total: Points) -> bool {
        let stays_ahead = |rival: &PlayerBounds, (least, _): (Points, Points)| {
            -i32::from(rival.surely_ranked && least > total)
        };
        -self.most_of(player, finish, stays_ahead) >= self.line as i32
    }

    /// The greatest sum of `weigh` over the player's rivals, among the results of the seated
    /// tables in which the player has this finish.
    fn most_of(
        &self,
        player: P,
        finish: Finish,
        weigh: impl Fn(&PlayerBounds, (Points, Points)) -> i32,
    ) -> i32 {
        let tables = self.left.tables.iter();
        let mut weights: Vec<Weights> = tables.map(|it| Weights::new(it.len())).collect();
        let mut unseated = 0;
        for rival in self.rivals(player) {
            for (&at, &totals) in &rival.totals {
                match rival.seat {
                    Some((table, side)) => *weights[table].at(side, at) += weigh(rival, totals),
                    None => unseated += weigh(rival, totals),
                }
            }
        }
        if let Some((table, side)) = self.bounds[&player].seat {
            for other in finishes(weights[table].sides).filter(|&other| other != finish) {
                *weights[table].at(side, other) = Weights::NEVER;
            }
        }
        unseated + weights.iter().map(Weights::heaviest).sum::<i32>()
    }
}

/// A weight for each finish of each side of one table.
struct Weights {
    sides: usize,
    cells: Vec<i32>,
}

impl Weights {
    const NEVER: i32 = -1_000_000;

    fn new(sides: usize) -> Self {
        let cells = vec![0; sides.pow(3)];
        Self { sides, cells }
    }

    fn cell(&self, side: usize, (ahead, tied): Finish) -> usize {
        (side * self.sides + ahead) * self.sides + tied
    }

    fn at(&mut self, side: usize, finish: Finish) -> &mut i32 {
        let cell = self.cell(side, finish);
        &mut self.cells[cell]
    }

    /// The greatest sum over all finishing orders. `best[set]` is that of placing just the
    /// sides in `set` at the top, and each step puts one level group below the rest of them.
    fn heaviest(&self) -> i32 {
        if self.cells.iter().all(|&weight| weight == 0) {
            return 0;
        }
        let mut best = vec![0; 1 << self.sides];
        for set in 1..best.len() {
            let groups = std::iter::successors(Some(set), |group| {
                Some((group - 1) & set).filter(|&smaller| smaller > 0)
            });
            let with_last = |group: usize| {
                let above = set & !group;
                let finish = (above.count_ones() as usize, group.count_ones() as usize - 1);
                let sides = (0..self.sides).filter(|side| (group >> side) & 1 == 1);
                let weights = sides.map(|side| self.cells[self.cell(side, finish)]);
                best[above] + weights.sum::<i32>()
            };
            best[set] = groups.map(with_last).max().unwrap_or(0);
        }
        best[best.len() - 1]
    }
}
