use std::collections::BTreeSet;

use astral_league::{SeatingHistory, seat_mixed, table_sizes, tables_for, tables_of};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

#[test]
fn tables_are_even() {
    let sizes = |players| table_sizes(players, tables_for(players, 8));
    assert_eq!(sizes(11), [4, 4, 3]);
    assert_eq!(sizes(12), [4, 4, 4]);
    assert_eq!(sizes(6), [3, 3]);
    assert_eq!(sizes(5), [5]);
    assert_eq!(sizes(2), [2]);
    assert_eq!(table_sizes(14, 3), [5, 5, 4]);
    assert_eq!(tables_for(5, 4), 2);
    assert_eq!(tables_of(4, 47), (12, 0));
    assert_eq!(tables_of(3, 4), (2, 0));
    assert_eq!(tables_of(2, 7), (3, 1));
    assert_eq!(tables_of(4, 1), (0, 1));
}

#[test]
fn nine_players_play_four_rounds_without_meeting_twice() {
    let players: Vec<u8> = (0..9).collect();
    for seed in 0..8 {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut history = SeatingHistory::default();
        let mut pairs = BTreeSet::new();
        for _ in 0..4 {
            for table in seat_mixed(&players, 3, &history, &mut rng) {
                history.add(&table, Some(table[0]), 1);
                for &a in &table {
                    pairs.extend(table.iter().filter(|&&b| a < b).map(|&b| (a, b)));
                }
            }
        }
        assert_eq!(pairs.len(), 9 * 8 / 2, "seed {seed}");
    }
}

#[test]
fn everybody_starts_once_before_anybody_starts_twice() {
    let mut history = SeatingHistory::default();
    let (mut starters, mut rng) = (Vec::new(), StdRng::seed_from_u64(1));
    for _ in 0..8 {
        let table = seat_mixed(&['A', 'B', 'C', 'D'], 1, &history, &mut rng).remove(0);
        history.add(&table, Some(table[0]), 1);
        starters.push(table[0]);
    }
    for turn in starters.chunks(4) {
        assert_eq!(BTreeSet::from_iter(turn).len(), 4);
    }
}

#[test]
fn no_seating_of_nine_repeats_less_than_the_one_proposed() {
    let players: Vec<usize> = (0..9).collect();
    let threes = || (0..512_u32).filter(|set| set.count_ones() == 3);
    for seed in 0..40 {
        let mut rng = StdRng::seed_from_u64(seed);
        let (mut history, mut pairs) = (SeatingHistory::default(), Vec::new());
        for (a, b) in (0..9).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let met: u64 = rng.random_range(0..6);
            history.add(&[a, b], None, met);
            pairs.push((1 << a | 1 << b, met * met));
        }
        let cost = |table: u32| -> u64 {
            let met = pairs.iter().filter(|(pair, _)| table & pair == *pair);
            met.map(|(_, repeats)| repeats).sum()
        };
        let every_seating = threes().flat_map(|a| {
            let others = threes().filter(move |b| a & b == 0 && a < *b);
            others.map(move |b| cost(a) + cost(b) + cost(511 - a - b))
        });
        let proposed = seat_mixed(&players, 3, &history, &mut rng);
        let proposed = proposed
            .iter()
            .map(|table| cost(table.iter().map(|at| 1 << at).sum()));
        assert_eq!(Some(proposed.sum()), every_seating.min(), "seed {seed}");
    }
}
