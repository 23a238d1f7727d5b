//! What each gesture writes.

use astral_host::{Board, Input};

use crate::table::{Table, assert_has};

#[track_caller]
fn check(sheet: &str, keys: &str, written: &str) {
    let mut table = Table::with(sheet);
    let before = table.entries();
    let after = table.press(keys).entries();
    assert_eq!(
        after
            .strip_prefix(&before)
            .map(|new| new.trim_start_matches("; ")),
        Some(written),
        "{after}"
    );
}

#[test]
fn a_pass_with_no_action_writes_acted_and_is_one_undo_step() {
    check("", "space", "Ada acted; Ada end");
    check("", "space z", "");
}

#[test]
fn the_five_actions() {
    let rows = "Ada shows Crown Sun-Wavy-1; Bo shows Moon-Round-3 Crown";
    check(rows, "c m q 4", "Ada claim Moon-Square-4");
    check(rows, "r 2 c", "Ada recast Sun-Wavy-1 Crown");
    check(rows, "h 1 u t p 2", "Ada shift own ? Star-Pentagon-2");
    check(rows, "h 2 1 c", "Ada shift Bo Moon-Round-3 Crown");
    check(rows, "p 2 enter 2 2", "Ada parley Bo Sun-Wavy-1 Crown");
    check(rows, "p 2 n t", "Ada parley Bo refused; Ada stir");
}

#[test]
fn pointing_at_an_unknown_die_keeps_the_known_faces() {
    check(
        "Ada shows Crown ? Sun-Wavy-1",
        "r 2 u",
        "Ada recast ? ?; Ada shows Crown Sun-Wavy-1 ?",
    );
    check("Ada shows Crown ? Sun-Wavy-1", "r u u", "Ada recast ? ?");
}

#[test]
fn a_dispute_asks_only_for_the_unknown_faces() {
    check(
        "Ada shows Crown Crown Crown Sun-Round-1",
        "a d enter",
        "Ada acted; Ada call",
    );
    check(
        "Ada shows Crown ? Crown Crown",
        "a d s r 1 enter",
        "Ada acted; Ada call Crown Sun-Round-1 Crown Crown",
    );
}

#[test]
fn the_tables_word_fills_a_row_that_the_host_fell_behind_on() {
    check(
        "Ada shows Crown",
        "a s",
        "Ada acted; Ada shows Crown ? ? ?; Ada call agreed seal",
    );
    check(
        "Ada shows Crown",
        "a d enter 1",
        "Ada acted; Ada call; Ada pay Crown",
    );
    check(
        "Ada shows Crown",
        "a 3 o",
        "Ada acted; Ada end; Bo acted; Bo end; Cy acted; Cy shows ? ? ? ?; Cy call agreed omen",
    );
}

#[test]
fn oracle_dice_are_one_key_each_in_either_order() {
    for (keys, roll) in [
        ("w 3", "Wavy 3"),
        ("3 w", "Wavy 3"),
        ("c w", "Wavy Crown"),
        ("c 3", "Crown 3"),
        ("c c", "Crown Crown"),
    ] {
        check(
            "tracking signs; Ada call agreed omen",
            keys,
            &format!("Ada oracle {roll}"),
        );
    }
    check(
        "tracking signs; Ada call agreed perfect-omen",
        "s q 4",
        "Ada set Square-4",
    );
}

#[test]
fn a_crown_names_the_dice_to_return_even_after_a_restart() {
    let mut table = Table::with("Bo shows ? ?; Ada shows ? ? ? ?");
    table.press("a o w c").restart();
    assert_has(table.prompt(), "Everyone returns their Wavy dice.");
    assert_has(
        table.press("d 2 1").entries(),
        "Ada oracle Wavy Crown; Bo loses 1",
    );
}

#[test]
fn a_foul_waits_for_the_readings_and_outlives_a_restart() {
    let mut table = Table::with("tracking signs; Bo has 2; Ada call agreed seal");
    table.press("f 2").restart();
    assert_has(
        table.board().pending.join(" "),
        "Bo pays for illegal handling",
    );
    assert_has(
        table.press("c 3 space").entries(),
        "Ada oracle Crown; Ada oracle 3; Bo foul",
    );
    assert_has(table.press("z").prompt(), "Bo: pay for the foul.");
}

#[test]
fn a_key_that_the_rules_refuse_says_why_and_shows_the_way_on() {
    let mut table = Table::with("Ada shows Crown Crown Crown Crown");
    let before = table.entries();
    assert_has(
        table.refusal("c"),
        "Ada’s Row already holds four dice. If the table says otherwise",
    );
    assert_has(table.refusal("h 2"), "Bo’s Row is empty.");
    assert_eq!(
        (table.entries(), table.prompt()),
        (before, "Ada: take one action.".to_owned())
    );
}

#[test]
fn every_repair_is_two_choices_from_the_table() {
    for (keys, entry) in [
        ("m r 2 c u enter", "Bo shows Crown ?"),
        ("m p 2 1 2 enter enter", "Bo has 12"),
        ("m p 2 3 enter n 1 enter 1 enter 0 enter", "Bo has 3 1 1 0"),
        ("m o w 4", "stands Wavy-4"),
        ("m t 3", "Cy begins"),
        ("m l m l", "limit; limit off"),
        ("m e", "stop"),
        ("m n", "tracking signs"),
        ("m x 2", "Bo leaves"),
    ] {
        check("Ada stir", keys, entry);
    }
}

#[test]
fn a_host_who_drops_to_signs_only_before_any_entry_still_gets_a_sheet_that_reads_back() {
    let sheet = Table::with("").press("m n a 2 s 4").sheet();
    let mut other = Table::empty();
    other.open_sheet(&sheet);
    assert_eq!(other.points(), [0, 2, 0]);
}

#[test]
fn the_tiebreak_is_led_to_its_end() {
    let mut table = Table::with("tracking signs; Ada has 3; Bo has 3");
    table.press("e e enter 2 2 c c 1 4");
    let result = table.board().result.unwrap();
    assert_eq!(
        (&*result.winner, &*result.how),
        ("Bo", "level on every count, by the roll-off")
    );
    assert_eq!(result.ladder[0].figures[4], ("Crown, 4".to_owned(), true));
    assert_eq!(table.press("z").board().result, None);
    assert_has(table.prompt(), "Bo: roll the Dots die.");
    assert!(table.history().game().outcome.is_some());
}

#[test]
fn a_check_scores_nothing_and_gives_the_gesture_back() {
    let mut table = Table::with("tracking signs; glass 30");
    table.press("a v c c s r 2 s r 2");
    let verdict = table.board().verdict.unwrap();
    assert_eq!(
        (verdict.is_sign, &*verdict.headline),
        (
            Some(false),
            "Not a Seal: the twins match both parts of the Stand."
        )
    );
    assert_eq!(table.press("enter s").entries(), "Ada call agreed seal");
}

#[test]
fn a_sign_can_be_checked_with_no_game() {
    let mut table = Table::empty();
    table.tell(Input::CheckSign);
    let Board::Check(board) = table.press("r 2 c c c m r 2").shown().board else {
        panic!()
    };
    assert_has(board.verdict.headline, "Perfect Omen");
    assert_eq!(table.press("enter").view().table, None);
}

#[test]
fn a_locked_keyboard_takes_only_its_own_chord_and_the_mouse() {
    let mut table = Table::with("");
    assert_has(table.refusal("ctrl+l space"), "locked");
    let seen = table.view().moves;
    let click = Input::Tap(astral_host::Tap {
        key: "t".to_owned(),
        seen,
        answer: None,
        ..Default::default()
    });
    table.tell(click);
    assert_eq!(table.press("ctrl+l space").entries(), "Ada stir; Ada end");
}

#[test]
fn the_second_half_of_a_double_click_does_nothing() {
    let mut table = Table::with("");
    let click = Input::Tap(astral_host::Tap {
        key: "space".to_owned(),
        seen: table.view().moves,
        answer: None,
        ..Default::default()
    });
    table.tell(click.clone());
    table.tell(click);
    assert_eq!(table.entries(), "Ada acted; Ada end");
}

#[test]
fn with_no_passes_recorded_a_foul_or_a_leaver_does_not_end_the_last_round() {
    for keys in ["f 3", "m x 3"] {
        let mut table = Table::with("tracking signs; Cy call agreed seal; Cy oracle 4; limit");
        assert_has(table.press(keys).prompt(), "plays last.");
    }
}

#[test]
fn a_repair_that_must_wait_says_so_at_once() {
    let mut table =
        Table::with("tracking signs; Bo has 1; Ada call agreed omen; Ada oracle Crown Crown");
    assert_has(table.refusal("m p"), "undo what led to it");
}

#[test]
fn under_many_oracles_the_callers_stand_is_shown() {
    let mut table = Table::with("tracking signs; variant many-oracles; stand Wavy-4 Bo");
    assert_eq!(table.press("a 2").board().stand.unwrap(), "Wavy-4");
}
