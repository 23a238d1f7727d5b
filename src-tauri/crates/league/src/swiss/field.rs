//! The players of a round, and what makes one table of them better than another.

use std::iter::Sum;
use std::ops::Add;

use super::Entrant;
use crate::{PlayerKey, SeatingHistory};

/// Each table's players, as indexes into the field.
pub(super) type Seating = Vec<Vec<usize>>;

/// Less is better, and each field outweighs all those below it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cost {
    /// Each pair counts once for every time that it has met.
    pub rematches: u64,
    /// A table's highest points less its lowest.
    pub spread: i64,
    /// Two small gaps are better than one that is twice as wide.
    squared_spread: i128,
    /// Those of the player who would start.
    starts: u64,
    /// Tables that are just as they were in the seating to be replaced.
    unchanged: u32,
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            rematches: self.rematches + other.rematches,
            spread: self.spread.saturating_add(other.spread),
            squared_spread: self.squared_spread.saturating_add(other.squared_spread),
            starts: self.starts + other.starts,
            unchanged: self.unchanged + other.unchanged,
        }
    }
}

impl Sum for Cost {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), Add::add)
    }
}

/// Its players are numbered from the most points down.
pub(super) struct Field {
    /// The larger first. They differ by one at most.
    pub sizes: Vec<usize>,
    /// The seating to be replaced, if it is of these players at these sizes.
    pub replaced: Option<Seating>,
    points: Vec<i64>,
    starts: Vec<u64>,
    met: Vec<Vec<u64>>,
    replaced_at: Vec<Option<usize>>,
}

impl Field {
    pub fn new<P: PlayerKey>(
        players: &[Entrant<P>],
        sizes: Vec<usize>,
        history: &SeatingHistory<P>,
        replaces: &[Vec<P>],
    ) -> Self {
        let keys: Vec<P> = players.iter().map(|it| it.player).collect();
        let indexes = |table: &Vec<P>| -> Option<Vec<usize>> {
            let index = |player: &P| keys.iter().position(|it| it == player);
            table.iter().map(index).collect()
        };
        let replaced: Option<Seating> = replaces.iter().map(indexes).collect();
        let replaced = replaced.filter(|tables| {
            let mut theirs: Vec<usize> = tables.iter().map(Vec::len).collect();
            theirs.sort_unstable_by(|a, b| b.cmp(a));
            let mut seated = tables.concat();
            seated.sort_unstable();
            theirs == sizes && seated.into_iter().eq(0..keys.len())
        });
        let table_of = |player: &P| replaces.iter().position(|it| it.contains(player));
        let meetings = |&a: &P| keys.iter().map(|&b| history.met(a, b)).collect();
        Self {
            points: players
                .iter()
                .map(|it| it.points.in_small_parts())
                .collect(),
            starts: keys.iter().map(|&it| history.starts(it)).collect(),
            met: keys.iter().map(meetings).collect(),
            replaced_at: keys.iter().map(table_of).collect(),
            sizes,
            replaced,
        }
    }

    pub fn len(&self) -> usize {
        self.points.len()
    }

    /// From the most points to the fewest.
    pub fn range(&self) -> i64 {
        let ends = self.points.first().zip(self.points.last());
        ends.map_or(0, |(most, fewest)| most.saturating_sub(*fewest))
    }

    pub fn filled_with(&self, mut players: impl Iterator<Item = usize>) -> Seating {
        let table = |&size: &usize| players.by_ref().take(size).collect();
        self.sizes.iter().map(table).collect()
    }

    pub fn cost(&self, table: &[usize]) -> Cost {
        let Some(&first) = table.first() else {
            return Cost::default();
        };
        let (mut top, mut bottom) = (first, first);
        let mut cost = Cost {
            starts: u64::MAX,
            unchanged: self.replaced_at[first].is_some().into(),
            ..Cost::default()
        };
        for (seat, &player) in table.iter().enumerate() {
            let met = &self.met[player];
            cost.rematches += table[..seat].iter().map(|&it| met[it]).sum::<u64>();
            (top, bottom) = (top.min(player), bottom.max(player));
            cost.starts = cost.starts.min(self.starts[player]);
            cost.unchanged &= u32::from(self.replaced_at[player] == self.replaced_at[first]);
        }
        cost.spread = self.points[top].saturating_sub(self.points[bottom]);
        cost.squared_spread = i128::from(cost.spread) * i128::from(cost.spread);
        cost
    }

    pub fn cost_of(&self, seating: &Seating) -> Cost {
        seating.iter().map(|table| self.cost(table)).sum()
    }
}
