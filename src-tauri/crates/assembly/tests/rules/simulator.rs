//! Made-up games are worth testing with, and showing, only while they are varied.

use std::collections::BTreeSet;

use astral_assembly::simulate::{self, wild_game, wild_setup};
use astral_assembly::*;
use rand::SeedableRng;
use rand::rngs::StdRng;

fn games(change: impl Fn(&mut Setup), skill: f64, count: u64) -> Vec<Entry> {
    let mut setup = Setup::new(["Ada", "Bo", "Cy", "Di"], "Round-2".parse().unwrap());
    change(&mut setup);
    let game = |seed| simulate::play(setup.clone(), &[skill; 4], &mut StdRng::seed_from_u64(seed));
    (0..count)
        .flat_map(|seed| game(seed).unwrap().entries)
        .collect()
}

fn count(entries: &[Entry], kind: Kind) -> usize {
    entries.iter().filter(|entry| entry.kind() == kind).count()
}

#[test]
fn players_use_every_action_and_are_blessed() {
    let entries = games(|_| {}, 0.5, 20);
    for kind in [
        Kind::Claim,
        Kind::Recast,
        Kind::Shift,
        Kind::Parley,
        Kind::Stir,
        Kind::Blessing,
    ] {
        assert!(count(&entries, kind) >= 5, "{kind}");
    }
    // Nobody sits on a Row that the Stand has spoilt.
    assert!(20 * count(&entries, Kind::Acted) < count(&entries, Kind::Claim));
    let is_named =
        |entry: &Entry| matches!(entry, Entry::By(_, Act::Call(call)) if call.named.is_some());
    assert!(!entries.iter().any(is_named));
    let is_eclipse = |entry: &Entry| matches!(entry, Entry::By(_, Act::Oracle(Roll::Halo(_))));
    assert!(entries.iter().any(is_eclipse));
}

#[test]
fn experts_run_out_of_time_less_and_take_fewer_wrong_dice() {
    let [beginners, experts] = [0.0, 1.0].map(|skill| games(|_| {}, skill, 20));
    let recasts_a_claim =
        |entries| count(entries, Kind::Recast) as f64 / count(entries, Kind::Claim) as f64;
    assert!(3 * count(&experts, Kind::Timeout) < count(&beginners, Kind::Timeout));
    assert!(2.0 * recasts_a_claim(&experts) < recasts_a_claim(&beginners));
}

#[test]
fn a_signs_only_record_says_when_the_end_limit_was_reached() {
    let entries = games(|setup| setup.tracking = Tracking::Signs, 0.5, 5);
    assert_eq!(count(&entries, Kind::Limit), 5);
}

#[test]
fn wild_tables_have_no_glass_one_glass_or_several() {
    let rng = &mut StdRng::seed_from_u64(0);
    let setups: Vec<_> = (0..90)
        .map(|_| BTreeSet::from_iter(wild_setup(rng).glasses))
        .collect();
    let without = setups.iter().filter(|it| it.iter().eq([&None])).count();
    let several = setups.iter().filter(|it| it.len() > 1).count();
    assert!(
        (15..45).contains(&without) && (15..45).contains(&several),
        "{without}, {several}"
    );
}

#[test]
fn wild_games_run_long_with_brief_chances_taken_and_faces_known() {
    let games: Vec<_> = (0..40)
        .map(|seed| wild_game(100, &mut StdRng::seed_from_u64(seed)).entries)
        .collect();
    assert_eq!(games.iter().map(Vec::len).max(), Some(100));
    let entries = games.concat();
    let of = |kind| count(&entries, kind);
    // A repair such as `has` is nearly always open, so it is the yardstick.
    assert!(3 * of(Kind::Leaves) < of(Kind::Has) && 2 * of(Kind::Stands) < of(Kind::Has));
    assert!(5 * of(Kind::Call) > of(Kind::Has));
    let gives_up_a_face = |entry: &Entry| {
        matches!(
            entry,
            Entry::By(
                _,
                Act::Recast {
                    returned: Die::Known(_),
                    taken: Die::Known(_)
                }
            )
        )
    };
    assert!(entries.iter().any(gives_up_a_face));
}
