use std::collections::BTreeSet;

use astral_league::{History, seat_by_standing, seat_mixed, table_sizes, tables_for};
use rand::SeedableRng;
use rand::rngs::StdRng;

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
}

#[test]
fn nine_players_play_four_rounds_without_meeting_twice() {
    let players: Vec<u8> = (0..9).collect();
    for seed in 0..8 {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut history = History::default();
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
    let mut history = History::default();
    let mut starters = String::new();
    for _ in 0..5 {
        let table = seat_by_standing(&['A', 'B', 'C', 'D'], 1, &history).remove(0);
        history.add(&table, Some(table[0]), 1);
        starters.push(table[0]);
    }
    assert_eq!(starters, "ABCDA");
}

#[test]
fn by_standing_the_leaders_meet() {
    let tables = seat_by_standing(&[1, 2, 3, 4, 5, 6, 7], 2, &History::default());
    assert_eq!(tables, [vec![1, 2, 3, 4], vec![5, 6, 7]]);
}
