use std::collections::BTreeMap;

use astral_assembly::{Face, judge};
use astral_lessons::{LessonAnswer, LessonAsk, Puzzle};

fn deal(seed: u32, streak: u32) -> Puzzle {
    match (LessonAsk::Puzzle { seed, streak }).answer() {
        LessonAnswer::Puzzle(puzzle) => puzzle,
        other => panic!("{other:?}"),
    }
}

#[test]
fn half_are_signs_and_the_rest_miss_one_requirement_of_every_kind() {
    let mut headlines: BTreeMap<String, u32> = BTreeMap::new();
    let mut signs = 0;
    for seed in 0..600 {
        let shown = deal(seed, 0).verdict;
        let faces: Vec<Face> = shown.faces.iter().map(|it| it.parse().unwrap()).collect();
        let stand = shown.stand.unwrap().parse().unwrap();
        let is_sign = judge(faces.try_into().unwrap(), stand).outcome.is_some();
        assert_eq!(shown.is_sign, Some(is_sign), "seed {seed}");
        let missed = shown.requirements.iter().filter(|(_, met)| !met).count();
        assert_eq!(missed, usize::from(!is_sign), "seed {seed}");
        signs += u32::from(is_sign);
        // Without the marks that it names.
        let kind = shown.headline.split(" differ").next().unwrap().to_owned();
        *headlines.entry(kind).or_default() += 1;
    }
    assert!((260..340).contains(&signs), "{signs}");
    // Three kinds of Omen, a Seal and an Eclipse; and 1, 4 and 5 ways to miss them.
    assert_eq!(headlines.len(), 15, "{headlines:#?}");
    assert!(headlines.values().all(|&times| times > 5), "{headlines:#?}");
}

#[test]
fn the_glass_shortens_with_the_streak_down_to_four_seconds() {
    let seconds = [0, 1, 10, 11, 12, u32::MAX].map(|streak| deal(u32::MAX, streak).seconds);
    assert_eq!(seconds, [15, 14, 5, 4, 4, 4]);
}

#[test]
fn a_players_own_row_is_judged_by_the_rules() {
    let set = |last: &str| {
        let faces = ["Crown", "Crown", "Crown", last].map(str::to_owned);
        let (stand, streak) = ("Round-2".to_owned(), 0);
        match (LessonAsk::OwnPuzzle {
            faces,
            stand,
            streak,
        })
        .answer()
        {
            LessonAnswer::OwnPuzzle(puzzle) => puzzle.and_then(|it| it.verdict.is_sign),
            other => panic!("{other:?}"),
        }
    };
    let judged = ["Sun-Round-1", "Sun-Wavy-1", "Sun"].map(set);
    assert_eq!(judged, [Some(true), Some(false), None]);
}
