//! Swiss seating: nobody meets twice while that can be avoided, then points are as level as they
//! can be, and then starts are shared out.

mod exact;
mod field;
mod swapping;

use std::cmp::Reverse;

use rand::Rng;
use rand::seq::SliceRandom;

use self::field::{Cost, Field, Seating};
use crate::{PlayerKey, Points, SeatingHistory, table_sizes};

/// How many players are tried for a bye before a rematch is accepted.
const BYES_TRIED: usize = 6;

/// Somebody who is to be seated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entrant<P> {
    pub player: P,
    pub points: Points,
    /// None for somebody who has no rank, and so is below all who have one on the same points.
    pub rank: Option<u32>,
    /// The rounds that they have sat out: on this night, and on earlier ones.
    pub byes: [usize; 2],
}

pub struct SwissRound<'a, P> {
    pub entrants: &'a [Entrant<P>],
    pub tables: usize,
    pub byes: usize,
    pub history: &'a SeatingHistory<P>,
    /// The tables that this round replaces. Another seating is given if one is as good.
    pub replaces: &'a [Vec<P>],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatedRound<P> {
    /// The leaders' first. The first seat at each starts.
    pub tables: Vec<Vec<P>>,
    pub byes: Vec<P>,
}

impl<P: PlayerKey> SwissRound<'_, P> {
    /// Whatever the rules leave open is drawn by lot.
    pub fn seat(&self, rng: &mut impl Rng) -> SeatedRound<P> {
        let mut entrants = self.entrants.to_vec();
        entrants.shuffle(rng);
        entrants.sort_by_key(|it| (it.byes, it.points, it.rank.map(Reverse)));
        let byes = self.byes.min(entrants.len());
        let (cost, usual) = self.seat_rest(&entrants, byes, rng);
        if cost.rematches == 0 || byes == 0 {
            return usual;
        }
        // The bye moves up only if that spares everybody a rematch.
        let last = byes - 1;
        for next in (byes..entrants.len()).take(BYES_TRIED) {
            if entrants[next].byes != entrants[last].byes {
                break;
            }
            entrants.swap(last, next);
            let (cost, round) = self.seat_rest(&entrants, byes, rng);
            if cost.rematches == 0 {
                return round;
            }
        }
        usual
    }

    /// Seats all but the first `byes` of `entrants`.
    fn seat_rest(
        &self,
        entrants: &[Entrant<P>],
        byes: usize,
        rng: &mut impl Rng,
    ) -> (Cost, SeatedRound<P>) {
        let (resting, playing) = entrants.split_at(byes);
        let mut playing = playing.to_vec();
        playing.shuffle(rng);
        playing.sort_by_key(|it| Reverse(it.points));
        let sizes = table_sizes(playing.len(), self.tables);
        let field = Field::new(&playing, sizes, self.history, self.replaces);
        let mut seating = search(&field, rng.next_u64());
        let cost = field.cost_of(&seating);

        seating.retain(|table| !table.is_empty());
        seating.sort_by_cached_key(|table| {
            let points: Points = table.iter().map(|&at| playing[at].points).sum();
            Reverse((points / table.len(), table.len()))
        });
        let tables = seating.into_iter().map(|mut table| {
            table.shuffle(rng);
            let players = table.iter().map(|&at| playing[at].player);
            self.history.with_starter(players.collect())
        });
        let round = SeatedRound {
            tables: tables.collect(),
            byes: resting.iter().map(|it| it.player).collect(),
        };
        (cost, round)
    }
}

fn search(field: &Field, seed: u64) -> Seating {
    let from_the_top = field.filled_with(0..field.len());
    if field.cost_of(&from_the_top) == Cost::default() {
        return from_the_top;
    }
    exact::best(field).unwrap_or_else(|| swapping::best(field, from_the_top, seed))
}
