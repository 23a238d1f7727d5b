//! What the Rows show, and what they leave in doubt.

use astral_review::{MistakeKind, RowsKnown};

use crate::{review, sheet};

const SEAL: &str = "Crown Crown Sun-Wavy-1 Sun-Wavy-1";
const END: &str = "Bo has 1; stop; finish";

/// Ada's, each as `7 seal`.
fn missed(lines: &str) -> Vec<String> {
    let missed = review(&format!("{lines}; {END}")).players.remove(0).missed;
    let told = missed.unwrap().into_iter();
    told.map(|it| format!("{} {}", it.line, it.sign)).collect()
}

fn kinds(lines: &str) -> Vec<(MistakeKind, usize)> {
    let mistakes = review(&format!("{lines}; {END}")).mistakes.into_iter();
    mistakes.map(|it| (it.kind, it.side)).collect()
}

#[test]
fn a_turn_that_ends_on_a_sign_is_found_at_its_line() {
    assert_eq!(
        missed(&format!("Ada shows {SEAL}; Ada stir; Ada end")),
        ["7 seal"]
    );
    let perfect = "Ada shows Crown Crown Crown Sun-Round-2; # a note; ; @tag; Ada has 3";
    assert_eq!(
        missed(&format!("{perfect}; Ada stir; Ada sacrifice")),
        ["11 perfect-omen"]
    );
    assert!(missed("Ada shows Crown Crown Sun-Wavy-1 ?; Ada stir; Ada end").is_empty());
    assert!(
        missed(&format!(
            "Ada shows {SEAL}; Ada stir; Ada foul; Ada pay Crown"
        ))
        .is_empty()
    );
}

#[test]
fn after_anybodys_unrecorded_action_a_row_is_in_doubt_until_it_is_given_again() {
    let doubted = format!("Ada stir; Ada end; Ada shows {SEAL}; Bo acted; Bo end");
    assert!(missed(&format!("{doubted}; Ada stir; Ada end")).is_empty());
    assert!(missed(&format!("{doubted}; Bo shows Crown; Ada stir; Ada end")).is_empty());
    let shown = format!("{doubted}; Ada shows {SEAL}; Ada stir; Ada end");
    assert_eq!(missed(&shown), ["12 seal"]);
    assert_eq!(
        missed(&format!("{doubted}; Ada shift own {SEAL}; Ada end")),
        ["11 seal"]
    );
    assert_eq!(
        review(&format!("{shown}; {END}")).rows_known,
        RowsKnown::Partly
    );
}

#[test]
fn a_blessing_is_missed_only_if_it_would_have_been_heard() {
    let shift = "Bo shows Crown Crown Sun-Wavy-1 Moon-Wavy-1; Ada shift Bo Moon-Wavy-1 Sun-Wavy-1";
    assert_eq!(
        kinds(&format!("{shift}; Ada end")),
        [(MistakeKind::MissedBlessing, 1)]
    );
    assert!(
        kinds(&format!(
            "{shift}; Bo blessing; Bo oracle 3; Ada end; Ada has 7"
        ))
        .is_empty()
    );

    let reading = |row: &str| {
        format!("Bo shows {row}; Ada shows {SEAL}; Ada stir; Ada call; Ada oracle 3; Ada end")
    };
    let awakened = reading("Crown Crown Crown Sun-Wavy-3");
    assert_eq!(kinds(&awakened), [(MistakeKind::MissedBlessing, 1)]);
    assert!(kinds(&reading(SEAL)).is_empty());
    assert_eq!(
        kinds(&format!("variant any-blessing; {}", reading(SEAL))).len(),
        1
    );
}

#[test]
fn a_row_die_paid_counts_no_point_and_a_false_sign_keeps_its_faces() {
    let row = "Crown Crown Crown Sun-Wavy-3";
    let told = review(&format!("Ada stir; Ada call {row}; Ada pay Crown; {END}"));
    assert_eq!(told.players[0].lost.unwrap().penalties, 0);
    let mistake = &told.mistakes[0];
    assert_eq!(
        (mistake.kind, mistake.faces.join(" ")),
        (MistakeKind::FalseSign, row.into())
    );
}

#[test]
fn crowns_cost_the_known_dice_and_those_that_were_counted() {
    let call =
        format!("Ada shows {SEAL}; Bo shows Sun-Round-1 Moon-Round-3 Crown ?; Ada stir; Ada call");
    let told = review(&format!(
        "{call}; Ada oracle Crown; Bo loses 1; Ada oracle 3; {END}"
    ));
    assert_eq!(
        Vec::from_iter(told.players.iter().map(|it| it.crown_dice)),
        [Some(0), Some(3)]
    );
    assert_eq!(
        review("tracking signs; Ada has 1; finish").players[0].crown_dice,
        None
    );
}

#[test]
fn an_unfinished_game_has_no_review() {
    for lines in [
        "Ada has 3",
        "variant veiled-score; Ada has 3; stop",
        "stop; finish",
    ] {
        let refusal = astral_review::of_sheet(&sheet(lines)).unwrap_err();
        assert!(refusal.to_string().contains("not finished"), "{refusal}");
    }
}
