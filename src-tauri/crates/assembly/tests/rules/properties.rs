//! What holds in every game. Each game comes from a seed, which a failure names.

use std::collections::BTreeSet;

use astral_assembly::simulate::{self, Played, wild_entry, wild_game, wild_setup};
use astral_assembly::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand::rngs::StdRng;

fn wild_games(count: u64) -> impl Iterator<Item = (u64, Played)> {
    (0..count).map(|seed| (seed, wild_game(150, &mut StdRng::seed_from_u64(seed))))
}

/// Each entry of a game, with the table before it, its events and the table after it.
fn steps(played: &Played) -> impl Iterator<Item = (Game, Entry, Vec<Event>, Game)> {
    let mut game = Game::new(played.game.setup().clone()).unwrap();
    played.entries.iter().map(move |&entry| {
        let before = game.clone();
        let events = game.apply(&entry).unwrap();
        (before, entry, events, game.clone())
    })
}

#[test]
fn wild_games_reach_every_kind_of_entry_and_every_variant() {
    let (mut kinds, mut variants) = (BTreeSet::new(), BTreeSet::new());
    for (_, played) in wild_games(150) {
        kinds.extend(played.entries.iter().map(Entry::kind));
        variants.extend(played.game.setup().variants.iter().copied());
    }
    assert_eq!(kinds, BTreeSet::from(Kind::ALL));
    assert_eq!(variants, BTreeSet::from(Variant::ALL));
}

/// How many dice an entry puts into the Pool, counted from the entry and its events and not from
/// the Rows and piles that the game counts.
fn dice_into_pool(before: &Game, entry: Entry, events: &[Event]) -> i64 {
    let row = |seat| i64::from(before.player(seat).row_dice().unwrap());
    let shown = |seat, evidence| match evidence {
        Evidence::Top(_) => row(seat) - 4,
        _ => 0,
    };
    let by_entry = match entry {
        Entry::By(seat, act) => match act {
            Act::Claim(_) => -1,
            Act::Loses(count) => count.into(),
            Act::Leaves => row(seat),
            Act::Shows(dice) => row(seat) - dice.len() as i64,
            Act::Has { points, .. } => i64::from(before.player(seat).points) - i64::from(points),
            Act::Call(call) | Act::Blessing(call) | Act::Final(call) => shown(seat, call.evidence),
            Act::Unseen(evidence) => shown(before.right_of(seat), evidence),
            _ => 0,
        },
        _ => 0,
    };
    let by_events = events.iter().map(|event| match event {
        Event::Scored { outcome, .. } => 4 - i64::from(outcome.points()),
        Event::Paid {
            to: None, points, ..
        } => i64::from(*points),
        Event::RowDieLost { .. } => 1,
        Event::RowsCalled { returned, .. } => returned.len() as i64,
        _ => 0,
    });
    by_entry + by_events.sum::<i64>()
}

#[test]
fn dice_are_conserved() {
    for (seed, played) in wild_games(150) {
        let mut pool = i64::from(played.game.setup().dice());
        for (before, entry, events, after) in steps(&played) {
            let Some(recorded) = after.pool() else { break };
            pool += dice_into_pool(&before, entry, &events);
            assert_eq!(i64::from(recorded), pool, "seed {seed}, {entry:?}");
            assert!(
                after.end_triggered() || recorded > after.end_limit(),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn events_account_for_every_point() {
    for (seed, played) in wild_games(150) {
        let mut piles = vec![0; played.game.players().len()];
        for (_, entry, events, after) in steps(&played) {
            if let Entry::By(seat, Act::Has { points, .. }) = entry {
                piles[seat.0] = points;
            }
            for event in events {
                match event {
                    Event::Scored { seat, outcome, .. } => piles[seat.0] += outcome.points(),
                    Event::Paid {
                        from, to, points, ..
                    } => {
                        piles[from.0] -= points;
                        to.into_iter().for_each(|to| piles[to.0] += points);
                    }
                    _ => {}
                }
            }
            let points: Vec<_> = after.players().iter().map(|player| player.points).collect();
            assert_eq!(points, piles, "seed {seed}, {entry:?}");
        }
    }
}

#[test]
fn what_is_listed_as_legal_is_what_is_accepted_and_a_refusal_changes_nothing() {
    let rng = &mut StdRng::seed_from_u64(0);
    for (seed, played) in wild_games(60) {
        for (_, _, _, game) in steps(&played).step_by(3) {
            let legal = game.legal();
            assert_eq!(
                legal.is_empty(),
                game.phase() == Phase::Finished,
                "seed {seed}"
            );
            for candidate in Move::all(game.players().len()) {
                let listed = legal.contains(&candidate);
                let accepted = (0..if listed { 400 } else { 1 }).any(|_| {
                    let entry = wild_entry(candidate, &game, rng);
                    assert_eq!(entry.as_move(), candidate);
                    let mut tried = game.clone();
                    let accepted = tried.apply(&entry).is_ok();
                    assert!(accepted || tried == game, "seed {seed}, {entry:?}");
                    accepted
                });
                assert_eq!(accepted, listed, "seed {seed}, {candidate:?}");
            }
        }
    }
}

#[test]
fn a_sheet_written_and_read_back_gives_the_same_game() {
    for (seed, Played { entries, game }) in wild_games(150) {
        let text = write_sheet(game.setup(), &[], &entries);
        let sheet = Sheet::read(&text).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        let read: Vec<Entry> = sheet.entries.iter().map(|line| line.entry).collect();
        assert_eq!(read, entries, "seed {seed}");
        assert_eq!(sheet.game, game, "seed {seed}");
        assert_eq!(&Setup::parse(&game.setup().header()).unwrap(), game.setup());
    }
}

#[test]
fn simulated_games_finish_with_the_same_places_at_both_depths() {
    for seed in 0..150 {
        let [rows, signs] = Tracking::ALL.map(|tracking| {
            let rng = &mut StdRng::seed_from_u64(seed);
            let setup = Setup {
                tracking,
                ..wild_setup(rng)
            };
            let game = simulate::play(setup, &[], rng).unwrap().game;
            let placings = game.ranking().unwrap().placings.iter();
            placings
                .map(|p| (p.seat, p.place, p.points, p.counts))
                .collect::<Vec<_>>()
        });
        assert_eq!(rows, signs, "seed {seed}");
    }
}

#[test]
fn the_more_skilled_simulated_player_wins_more_often_but_not_always() {
    let rng = &mut StdRng::seed_from_u64(0);
    let setup = Setup::new(["Ada", "Bo"], simulate::random_stand(rng));
    let wins = (0..100)
        .map(|_| {
            simulate::play(setup.clone(), &[0.3, 0.7], rng)
                .unwrap()
                .game
        })
        .filter(|game| game.ranking().unwrap().winner() == Seat(1))
        .count();
    assert!((56..95).contains(&wins), "{wins} wins in 100");
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_text_makes_the_reader_panic(text in "(?s).{0,200}") {
        prop_assert!(Sheet::read(&text).is_err());
    }

    /// Random text never gets past the headers, so this damages real sheets word by word.
    #[test]
    fn no_damaged_sheet_makes_the_reader_panic(
        seed: u64,
        swaps: [(prop::sample::Index, prop::sample::Index); 2],
        noise in prop::option::of("[\"#@?\r\n 0-9é-]{0,3}|9{9,30}"),
    ) {
        let Played { entries, game } = wild_game(40, &mut StdRng::seed_from_u64(seed));
        let text = write_sheet(game.setup(), &[], &entries).replace('\n', " \n ");
        let mut words: Vec<&str> = text.split(' ').collect();
        for (place, source) in swaps {
            let word = noise.as_deref().unwrap_or(*source.get(&words));
            *place.get_mut(&mut words) = word;
        }
        if let Err(error) = Sheet::read(&words.join(" ")) {
            prop_assert!(error.cause.ends_with('.'), "{}", error);
        }
    }
}
