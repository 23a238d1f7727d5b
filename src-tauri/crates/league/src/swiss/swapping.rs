//! A good seating of a large field, by simulated annealing over swaps of two players.
//!
//! It counts its steps and never reads a clock, so one seed always gives one seating.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::field::{Cost, Field, Seating};

const STEPS_PER_PAIR: usize = 60;
const MOST_STEPS: usize = 400_000;
/// Every other swap is with somebody within so many ranks, as few others can help.
const NEIGHBOURS: usize = 8;

/// One run. A rematch weighs 1, and a table that spans the whole field weighs `spread`.
#[derive(Clone, Copy)]
struct Cooling {
    spread: f64,
    from: f64,
    to: f64,
}

const FOR_LEVEL_POINTS: Cooling = Cooling {
    spread: 1.5,
    from: 0.25,
    to: 0.01,
};
/// For a field in which most have met.
const FOR_NEW_OPPONENTS: Cooling = Cooling {
    spread: 0.15,
    from: 0.25,
    to: 0.08,
};
/// Below the warmth at which a rematch is let in.
const AFTER_THAT: Cooling = Cooling {
    spread: 0.4,
    from: 0.07,
    to: 0.003,
};
const RUNS: usize = 3;

/// Never worse than `start`, nor than the seating that it replaces.
pub(super) fn best(field: &Field, start: Seating, seed: u64) -> Seating {
    let mut rng = StdRng::seed_from_u64(seed);
    let mut found = Vec::from_iter(field.replaced.iter().map(|it| polish(field, it.clone())));
    for _ in 0..RUNS {
        let mut seating = anneal(field, &start, FOR_LEVEL_POINTS, &mut rng);
        if field.cost_of(&seating).rematches > 0 {
            for cooling in [FOR_NEW_OPPONENTS, AFTER_THAT] {
                seating = anneal(field, &seating, cooling, &mut rng);
            }
        }
        found.push(polish(field, seating));
    }
    let best = found.into_iter().min_by_key(|it| field.cost_of(it));
    best.unwrap_or(start)
}

/// A seating that is being changed.
struct Room<'a> {
    field: &'a Field,
    tables: Seating,
    costs: Vec<Cost>,
    /// Each player's table and seat.
    places: Vec<(usize, usize)>,
}

impl<'a> Room<'a> {
    fn new(field: &'a Field, tables: Seating) -> Self {
        let mut places = vec![(0, 0); field.len()];
        for (table, players) in tables.iter().enumerate() {
            for (seat, &player) in players.iter().enumerate() {
                places[player] = (table, seat);
            }
        }
        Self {
            field,
            costs: tables.iter().map(|it| field.cost(it)).collect(),
            tables,
            places,
        }
    }

    fn exchange(&mut self, a: usize, b: usize) {
        self.places.swap(a, b);
        for player in [a, b] {
            let (table, seat) = self.places[player];
            self.tables[table][seat] = player;
        }
    }

    /// Swaps two players if `accepts` the cost of their tables before and after.
    fn try_swap(&mut self, a: usize, b: usize, accepts: impl FnOnce(Cost, Cost) -> bool) -> bool {
        let (one, other) = (self.places[a].0, self.places[b].0);
        if one == other {
            return false;
        }
        self.exchange(a, b);
        let after = [one, other].map(|it| self.field.cost(&self.tables[it]));
        let is_kept = accepts(self.costs[one] + self.costs[other], after[0] + after[1]);
        match is_kept {
            true => (self.costs[one], self.costs[other]) = after.into(),
            false => self.exchange(a, b),
        }
        is_kept
    }

    fn cost(&self) -> Cost {
        self.costs.iter().copied().sum()
    }
}

/// The best seating that the run passes through.
fn anneal(field: &Field, start: &Seating, cooling: Cooling, rng: &mut StdRng) -> Seating {
    let players = field.len();
    let steps = (STEPS_PER_PAIR * players * players).min(MOST_STEPS);
    let per_point = cooling.spread / field.range().max(1) as f64;
    let weight = |cost: Cost| cost.rematches as f64 + cost.spread as f64 * per_point;
    let cools_by = (cooling.to / cooling.from).powf(1.0 / steps as f64);

    let mut room = Room::new(field, start.clone());
    let (mut least, mut best, mut warmth) = (room.cost(), start.clone(), cooling.from);
    for step in 0..steps {
        warmth *= cools_by;
        let a = rng.random_range(0..players);
        let reach = if step % 2 == 0 { NEIGHBOURS } else { players };
        let b = rng.random_range(a.saturating_sub(reach)..players.min(a + reach + 1));
        let mut is_better = false;
        room.try_swap(a, b, |before, after| {
            is_better = after < before;
            let rise = weight(after) - weight(before);
            rise <= 0.0 || rng.random::<f64>() < (-rise / warmth).exp()
        });
        if is_better && room.cost() < least {
            least = room.cost();
            best.clone_from(&room.tables);
        }
    }
    best
}

/// Makes every swap that helps, down to the least of the costs.
fn polish(field: &Field, seating: Seating) -> Seating {
    let (mut room, mut improved) = (Room::new(field, seating), true);
    while std::mem::take(&mut improved) {
        for a in 0..field.len() {
            for b in 0..a {
                improved |= room.try_swap(a, b, |before, after| after < before);
            }
        }
    }
    room.tables
}
