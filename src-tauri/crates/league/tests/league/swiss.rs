//! Whole events with random results, and small fields against every seating that they have.

use std::collections::BTreeSet;

use astral_league::{Entrant, Points, SeatedRound, SeatingHistory, SwissRound, tables_of};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

type Tables = Vec<Vec<usize>>;

struct Event {
    size: usize,
    entrants: Vec<Entrant<usize>>,
    history: SeatingHistory<usize>,
    played: Tables,
    rng: StdRng,
}

impl Event {
    fn new(players: usize, size: usize, seed: u64) -> Self {
        let entrant = |player| Entrant {
            player,
            points: Points::default(),
            rank: None,
            byes: [0; 2],
        };
        Self {
            size,
            entrants: (0..players).map(entrant).collect(),
            history: SeatingHistory::default(),
            played: Vec::new(),
            rng: StdRng::seed_from_u64(seed),
        }
    }

    fn seat(&mut self, replaces: &[Vec<usize>]) -> SeatedRound<usize> {
        let (tables, byes) = tables_of(self.size, self.entrants.len());
        let round = SwissRound {
            entrants: &self.entrants,
            tables,
            byes,
            history: &self.history,
            replaces,
        };
        let round = round.seat(&mut self.rng);
        let mut everybody = [round.tables.concat(), round.byes.clone()].concat();
        everybody.sort_unstable();
        assert!(everybody.into_iter().eq(0..self.entrants.len()));
        round
    }

    fn play(&mut self, round: &SeatedRound<usize>) {
        for table in &round.tables {
            self.history.add(table, Some(table[0]), 1);
            self.played.push(table.clone());
            let mut last_first = table.clone();
            last_first.shuffle(&mut self.rng);
            for (beaten, player) in (0..).zip(last_first) {
                self.entrants[player].points += Points::whole(10 * beaten) / (table.len() - 1);
            }
        }
        for &player in &round.byes {
            self.entrants[player].points += Points::whole(10);
            self.entrants[player].byes[0] += 1;
        }
    }

    /// The rematches, the tables' highest less lowest points, and the starters' earlier starts.
    fn faults(&self, tables: &[Vec<usize>]) -> (usize, Points, usize) {
        let (mut rematches, mut spread, mut starts) = (0, Points::default(), 0);
        for table in tables {
            for earlier in &self.played {
                let shared = table.iter().filter(|it| earlier.contains(it)).count();
                rematches += shared * shared.saturating_sub(1) / 2;
            }
            let points = || table.iter().map(|&it| self.entrants[it].points);
            spread += points().max().unwrap() - points().min().unwrap();
            starts += self.played.iter().filter(|it| it[0] == table[0]).count();
        }
        (rematches, spread, starts)
    }
}

fn as_sets(tables: &[Vec<usize>]) -> BTreeSet<BTreeSet<usize>> {
    let sets = tables.iter().map(|it| it.iter().copied().collect());
    sets.collect()
}

fn every_pairing(players: &[usize]) -> Vec<Tables> {
    let [first, rest @ ..] = players else {
        return vec![Vec::new()];
    };
    let mut all = Vec::new();
    for other in rest {
        let left = Vec::from_iter(rest.iter().copied().filter(|it| it != other));
        for mut pairing in every_pairing(&left) {
            pairing.push(vec![*first, *other]);
            all.push(pairing);
        }
    }
    all
}

#[test]
fn events_at_tables_of_four_have_no_rematch() {
    for (players, rounds) in [(16, 3), (32, 4), (47, 5), (48, 5), (64, 5)] {
        for seed in 0..3 {
            let mut event = Event::new(players, 4, seed);
            for number in 1..=rounds {
                let round = event.seat(&[]);
                let rematches = event.faults(&round.tables).0;
                assert_eq!(rematches, 0, "{players}, seed {seed}, round {number}");
                event.play(&round);
            }
        }
    }
}

#[test]
fn the_points_at_a_table_span_at_most_a_quarter_of_a_random_one() {
    const SHUFFLES: usize = 50;
    for seed in 0..3 {
        let mut event = Event::new(48, 4, seed);
        let (mut swiss, mut random) = (0.0, 0.0);
        for _ in 0..5 {
            let round = event.seat(&[]);
            swiss += event.faults(&round.tables).1.to_f64();
            let mut players = round.tables.concat();
            for _ in 0..SHUFFLES {
                players.shuffle(&mut event.rng);
                let tables = Vec::from_iter(players.chunks(4).map(<[usize]>::to_vec));
                random += event.faults(&tables).1.to_f64() / SHUFFLES as f64;
            }
            event.play(&round);
        }
        println!("seed {seed}: {:.3}", swiss / random);
        assert!(swiss <= random / 4.0, "seed {seed}: {}", swiss / random);
    }
}

#[test]
fn no_pairing_of_a_small_field_is_better() {
    for (players, seed) in (4..=10).flat_map(|players| (0..3).map(move |seed| (players, seed))) {
        let mut event = Event::new(players, 2, seed);
        // Past the round in which rematches can no longer be avoided.
        for number in 0..=players {
            let round = event.seat(&[]);
            let all = every_pairing(&round.tables.concat());
            let best = all.iter().map(|it| event.faults(it)).min().unwrap();
            let own = event.faults(&round.tables);
            assert_eq!(
                (own.0, own.1),
                (best.0, best.1),
                "{players}, seed {seed}, round {number}"
            );
            event.play(&round);
        }
    }
}

#[test]
fn sixty_four_duellists_meet_their_equals_for_six_rounds() {
    let mut event = Event::new(64, 2, 5);
    for _ in 0..6 {
        let round = event.seat(&[]);
        let (rematches, spread, _) = event.faults(&round.tables);
        assert_eq!((rematches, spread), (0, Points::default()));
        event.play(&round);
    }
}

#[test]
fn a_bye_goes_to_the_lowest_who_has_had_none() {
    let mut event = Event::new(15, 2, 2);
    for _ in 0..5 {
        let round = event.seat(&[]);
        let without = event.entrants.iter().filter(|it| it.byes[0] == 0);
        let lowest = without.map(|it| it.points).min().unwrap();
        let resting = event.entrants[round.byes[0]];
        assert_eq!((resting.byes[0], resting.points), (0, lowest));
        event.play(&round);
    }
}

#[test]
fn a_bye_moves_up_to_spare_a_rematch() {
    let mut event = Event::new(3, 2, 0);
    event.history.add(&[0, 1], None, 1);
    event.entrants[0].points = Points::whole(10);
    event.entrants[1].points = Points::whole(5);
    assert_eq!(event.seat(&[]).byes, [1]);
}

#[test]
fn among_equals_those_who_have_not_started_sit_apart_and_start() {
    for players in [8, 40] {
        let mut event = Event::new(players, 4, 0);
        (0..players)
            .filter(|it| it % 4 != 0)
            .for_each(|it| event.history.add(&[], Some(it), 1));
        assert!(event.seat(&[]).tables.iter().all(|it| it[0] % 4 == 0));
    }
}

#[test]
fn the_first_round_is_drawn_by_lot() {
    let drawn = (0..20).map(|seed| as_sets(&Event::new(16, 4, seed).seat(&[]).tables));
    assert_eq!(BTreeSet::from_iter(drawn).len(), 20);
}

#[test]
fn a_reseat_differs_only_if_it_is_as_good() {
    for players in [32, 48] {
        let mut event = Event::new(players, 4, 1);
        let first = event.seat(&[]);
        event.play(&first);
        let second = event.seat(&[]).tables;
        let again = event.seat(&second).tables;
        assert_ne!(as_sets(&again), as_sets(&second));
        let (old, new) = (event.faults(&second), event.faults(&again));
        assert!((new.0, new.1) <= (old.0, old.1));
    }
    let mut event = Event::new(4, 2, 1);
    let first = event.seat(&[]);
    event.play(&first);
    let only = event.seat(&[]).tables;
    assert_eq!(as_sets(&event.seat(&only).tables), as_sets(&only));
}
