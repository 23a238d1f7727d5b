//! Who sits where. The first seat at a table starts.

use std::collections::BTreeMap;

use rand::Rng;
use rand::seq::SliceRandom;

use crate::PlayerKey;

const USUAL_TABLE: usize = 4;
/// Swapping can get stuck short of the best seating, so it is tried from several shuffles.
const SHUFFLES: usize = 24;

/// Who has met whom, and who has started.
#[derive(Clone, Debug)]
pub struct SeatingHistory<P> {
    met: BTreeMap<(P, P), u64>,
    starts: BTreeMap<P, u64>,
}

impl<P> Default for SeatingHistory<P> {
    fn default() -> Self {
        Self {
            met: BTreeMap::new(),
            starts: BTreeMap::new(),
        }
    }
}

impl<P: PlayerKey> SeatingHistory<P> {
    /// Notes a table. A greater `weight` makes its meetings and its start matter more.
    pub fn add(&mut self, table: &[P], starter: Option<P>, weight: u64) {
        for (at, &a) in table.iter().enumerate() {
            for &b in &table[..at] {
                *self.met.entry((a.min(b), a.max(b))).or_default() += weight;
            }
        }
        if let Some(starter) = starter {
            *self.starts.entry(starter).or_default() += weight;
        }
    }

    pub(crate) fn starts(&self, player: P) -> u64 {
        self.starts.get(&player).copied().unwrap_or(0)
    }

    pub(crate) fn met(&self, a: P, b: P) -> u64 {
        self.met.get(&(a.min(b), a.max(b))).copied().unwrap_or(0)
    }

    /// Turns the table so that whoever has started least is in the first seat.
    pub(crate) fn with_starter(&self, mut table: Vec<P>) -> Vec<P> {
        let starts = |seat: &usize| self.starts.get(&table[*seat]);
        let starter = (0..table.len()).min_by_key(starts).unwrap_or(0);
        table.rotate_left(starter);
        table
    }
}

/// Tables of about four, for a game that seats at most `most_seats`.
pub fn tables_for(players: usize, most_seats: usize) -> usize {
    // Five play better together than as a three and a two.
    if players == USUAL_TABLE + 1 && players <= most_seats {
        1
    } else {
        players.div_ceil(USUAL_TABLE).max(1)
    }
}

/// As even as can be, the larger first: 11 at three tables is 4, 4 and 3.
pub fn table_sizes(players: usize, tables: usize) -> Vec<usize> {
    let tables = tables.clamp(1, players.max(1));
    (0..tables)
        .map(|table| players / tables + usize::from(table < players % tables))
        .collect()
}

/// The tables and the byes that seat `players` at most `size` to a table. Tables shrink before
/// anybody sits out, so only an odd player among duels has a bye.
pub fn tables_of(size: usize, players: usize) -> (usize, usize) {
    let tables = players.div_ceil(size.max(2)).min(players / 2);
    (tables, players.saturating_sub(tables * size.max(2)))
}

/// Seats together those who have met least.
pub fn seat_mixed<P: PlayerKey>(
    players: &[P],
    tables: usize,
    history: &SeatingHistory<P>,
    rng: &mut impl Rng,
) -> Vec<Vec<P>> {
    let search = SeatingSearch::new(players, tables, history);
    let attempts = (0..SHUFFLES).map(|_| {
        let mut order: Vec<usize> = (0..players.len()).collect();
        order.shuffle(rng);
        search.improve(&mut order);
        order
    });
    let best = attempts.min_by_key(|order| search.cost(order));
    let mut seated = best.into_iter().flatten().map(|at| players[at]);
    table_sizes(players.len(), tables)
        .into_iter()
        .map(|size| history.with_starter(seated.by_ref().take(size).collect()))
        .collect()
}

/// Seats are numbered through the room, and an order says which player is in each.
struct SeatingSearch {
    /// For each seat, the seats of its table.
    table_of: Vec<std::ops::Range<usize>>,
    /// Squared, so that one third meeting is worse than two second ones.
    repeats: Vec<Vec<u64>>,
}

impl SeatingSearch {
    fn new<P: PlayerKey>(players: &[P], tables: usize, history: &SeatingHistory<P>) -> Self {
        let mut table_of = Vec::new();
        for size in table_sizes(players.len(), tables) {
            let first = table_of.len();
            table_of.resize(first + size, first..first + size);
        }
        let row = |&a: &P| players.iter().map(|&b| history.met(a, b).pow(2)).collect();
        let repeats = players.iter().map(row).collect();
        Self { table_of, repeats }
    }

    fn cost_at(&self, order: &[usize], seat: usize) -> u64 {
        let table = &order[self.table_of[seat].clone()];
        table.iter().map(|&b| self.repeats[order[seat]][b]).sum()
    }

    fn cost(&self, order: &[usize]) -> u64 {
        (0..order.len()).map(|seat| self.cost_at(order, seat)).sum()
    }

    /// Swaps players between tables for as long as that helps.
    fn improve(&self, order: &mut [usize]) {
        let mut improved = true;
        while std::mem::take(&mut improved) {
            for a in 0..order.len() {
                for b in self.table_of[a].end..order.len() {
                    let before = self.cost_at(order, a) + self.cost_at(order, b);
                    order.swap(a, b);
                    if self.cost_at(order, a) + self.cost_at(order, b) < before {
                        improved = true;
                    } else {
                        order.swap(a, b);
                    }
                }
            }
        }
    }
}
