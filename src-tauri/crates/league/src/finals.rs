use crate::{PlayerKey, Standing};

/// Whether a standing is above a qualification line drawn under rank `line`.
/// Players who are level on the line are all above it.
pub fn qualifies<P>(standing: &Standing<P>, line: u32) -> bool {
    standing.seed.is_some_and(|seed| seed <= line)
}

/// Who sits at the final, and who steps in next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineup<P> {
    pub seats: Vec<P>,
    pub substitutes: Vec<P>,
    /// Players of one rank with too few seats left for all of them. The club must choose.
    pub level: Vec<P>,
}

/// Fills `seats` seats from the top of the standings, passing over the absent, the dropped and the unranked.
pub fn lineup<P: PlayerKey>(standings: &[Standing<P>], seats: usize, absent: &[P]) -> Lineup<P> {
    let present: Vec<&Standing<P>> = standings
        .iter()
        .filter(|standing| standing.seed.is_some() && !absent.contains(&standing.player))
        .collect();
    let (seated, waiting) = present.split_at(seats.min(present.len()));
    let contested = match (seated.last(), waiting.first()) {
        (Some(last), Some(next)) if last.rank == next.rank => last.rank,
        _ => None,
    };
    let level = present.iter().filter(|standing| standing.rank == contested);
    Lineup {
        seats: seated.iter().map(|standing| standing.player).collect(),
        substitutes: waiting.iter().map(|standing| standing.player).collect(),
        level: level.map(|standing| standing.player).collect(),
    }
}

/// Deals `ranked` to the tables there and back, so that the tables are about equally strong:
/// eight at two tables sit as 1, 4, 5, 8 and 2, 3, 6, 7.
pub fn seed_tables<P: PlayerKey>(ranked: &[P], tables: usize) -> Vec<Vec<P>> {
    let mut seeded = vec![Vec::new(); tables];
    let there_and_back = (0..tables).chain((0..tables).rev()).cycle();
    for (&player, table) in ranked.iter().zip(there_and_back) {
        seeded[table].push(player);
    }
    seeded
}
