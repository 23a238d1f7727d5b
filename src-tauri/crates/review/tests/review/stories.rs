//! What the stories say.

use std::collections::BTreeSet;

use astral_assembly::{Setup, Tracking, simulate, write_sheet};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::review;

#[test]
fn a_blessing_that_turned_the_game_is_told_as_that() {
    let told = review(
        "tracking signs; glass 30; Ada call agreed seal; Ada oracle 1; Ada end; \
         Bo call agreed seal; Bo oracle 2; Bo end; Ada call agreed omen; Ada oracle Wavy 1; \
         Ada shift Bo; Bo blessing agreed eclipse; Bo oracle Round; finish",
    );
    assert_eq!(
        told.story[..3],
        [
            "Bo had trailed, but finished 6 points clear of Ada.",
            "On turn 3, Ada’s Shift gave Bo an Eclipse and two of Ada’s dice, which put Bo ahead for good.",
            "Blessings from Ada made 5 of Bo’s 7 points.",
        ]
    );
    assert_eq!((told.lead_changes, told.gifts[0].total()), (1, 5));
}

#[test]
fn no_turn_is_named_where_passes_were_not_recorded() {
    let told = review(
        "tracking signs; Ada call agreed seal; Ada oracle 1; Bo call agreed eclipse; Bo oracle Wavy; finish",
    );
    let said = told.story.join(" ");
    assert!(
        said.contains("At the game’s 2nd Sign, Bo called an Eclipse"),
        "{said}"
    );
    assert!(!said.contains("turn") && told.times.is_empty(), "{said}");
}

#[test]
fn a_tie_and_a_forfeit_say_what_settled_them() {
    let tie = review("tracking signs; Ada has 4 0 2 0; Bo has 4 1 0 1; finish");
    assert_eq!(
        tie.story[0],
        "Bo and Ada finished level on 4 points, and Bo won on Eclipses, 1 to 0."
    );
    let forfeit = review("Ada has 9; Ada leaves; finish");
    assert_eq!(forfeit.story[0], "Bo won as the last player at the table.");
}

#[test]
fn starlight_has_its_curve_its_lead_changes_and_its_greatest() {
    let sheet = include_str!("../../../../../ui/e2e/sheets/starlight-sky.astral");
    let game = astral_starlight::replay(sheet).unwrap();
    let ending = if game.is_finished() { "" } else { "\nfinish" };
    let told = astral_review::of_sheet(&format!("{sheet}{ending}")).unwrap();
    let ends = told
        .curve
        .lines
        .iter()
        .map(|it| it.1.last().map_or(0, |it| it.1));
    assert!(ends.eq(game.sides().iter().map(|side| side.points)));
    let held = game
        .constellations()
        .iter()
        .filter(|it| it.holder.seat().is_some());
    assert_eq!(
        Some(told.constellations[0].points),
        held.map(|it| it.stars.points()).max()
    );
    assert_eq!(told.turning_points.len() > 1, told.curve.top > 1);
    println!("{}", told.story.join(" "));
}

/// `--nocapture` prints them, to be read.
#[test]
fn twenty_stories_do_not_sound_alike() {
    let names = ["Ada", "Bo", "Cy", "Di", "Eve"];
    let (mut openings, mut shapes) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..20 {
        let rng = &mut StdRng::seed_from_u64(seed);
        let mut setup = Setup::new(
            names[..2 + seed as usize % 4].to_vec(),
            simulate::random_stand(rng),
        );
        if seed % 5 == 4 {
            setup.tracking = Tracking::Signs;
        }
        let played = simulate::play(setup.clone(), &[], rng).unwrap();
        let told = astral_review::of_sheet(&write_sheet(&setup, &[], &played.entries)).unwrap();
        println!("{seed}: {}", told.story.join(" "));
        for (player, (_, steps)) in told.players.iter().zip(&told.curve.lines) {
            println!("    {} {:?} {steps:?}", player.name, player.parts);
        }
        let shape = |sentence: &String| {
            let words = sentence.split(|it: char| !it.is_alphabetic());
            String::from_iter(words.filter(|word| !names.contains(word)))
        };
        openings.insert(shape(&told.story[0]));
        shapes.insert(Vec::from_iter(told.story.iter().map(shape)));
    }
    assert!(openings.len() >= 6 && shapes.len() >= 18, "{openings:?}");
}

#[test]
fn a_round_of_recounts_is_no_change_of_lead() {
    let told = review("tracking signs; Ada has 6; Bo has 0; Bo has 7; finish");
    assert_eq!((told.lead_changes, told.turning_points.len()), (0, 1));
    assert!(
        told.story[1].contains("the piles were recounted"),
        "{:?}",
        told.story
    );
}

#[test]
fn a_recount_leaves_no_claim_about_signs_that_the_record_may_lack() {
    let story = |lines: &str| {
        let called = "Ada call agreed eclipse; Ada oracle Wavy; Ada call agreed seal; Ada oracle 1";
        let told = review(&format!("tracking signs; {called}; {lines}finish"));
        told.story.join(" ")
    };
    assert!(story("").contains("Bo no Sign at all"));
    assert!(story("Ada has 4; ").contains("Bo no Sign at all"));
    for (recount, said) in [
        ("Bo has 4; ", "Recounting added 4 points to Bo’s pile."),
        ("Bo has 0 1 0 1; ", "A recount changed Bo’s tally of Signs."),
    ] {
        let story = story(recount);
        assert!(
            story.contains(said) && !story.contains("no Sign"),
            "{story}"
        );
    }
    let counted = review("tracking signs; Ada has 9; Bo has 7; finish");
    assert_eq!(counted.story[0], "Ada beat Bo 9–7.");
}

#[test]
fn a_forfeit_has_no_margin() {
    let told = review("tracking signs; Ada call agreed seal; Ada oracle 1; Bo leaves; finish");
    assert!(!told.story.join(" ").contains("margin"), "{:?}", told.story);
}

#[test]
fn stopping_between_turns_adds_no_turn() {
    let told = review("Ada has 1; Ada stir; Ada end; Bo stir; Bo end; stop; finish");
    assert_eq!(told.times[0].1, "2 turns");
}
