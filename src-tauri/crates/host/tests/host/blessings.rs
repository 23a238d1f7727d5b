use crate::table::{Table, assert_has};

const READ: &str = "tracking signs; glass 30; Ada has 2; Ada call agreed omen; Ada oracle Wavy 4";

#[test]
fn calls_shouted_in_any_order_are_settled_clockwise() {
    let mut table = Table::with(READ);
    table.press("b 3 o b 2 s");
    assert_has(
        table.entries(),
        "Bo blessing agreed seal; Cy blessing agreed omen",
    );
    assert_eq!(table.points(), [0, 4, 2]);
    let pending = [
        "Ada pays Bo 2 scored dice.",
        "Ada pays Cy 1 scored die.",
        "Readings: Bo, then Cy.",
    ];
    assert_eq!(table.board().pending, pending);
    assert_has(table.refusal("b 3"), "each player has one call");
    assert_eq!(table.press("z").points(), [1, 0, 3]);
}

#[test]
fn a_false_call_brings_its_payment_in_before_a_later_seats_call() {
    let mut table = Table::with("Bo shows ? ? ? ?; Cy shows ? ? ? ?; Ada shows ? ? ? ?");
    table.press("a s 4 b 3 o b 2 f u");
    assert_has(
        table.entries(),
        "Ada oracle 4; Bo blessing agreed false; Bo pay ?; Cy blessing agreed omen",
    );
}

#[test]
fn a_late_call_is_inserted_with_its_reading_and_the_next_glass_keeps_its_sand() {
    let mut table = Table::with(READ);
    table.press("space").wait(4000).press("l 3 s").wait(9000);
    assert_has(table.prompt(), "Cy: roll the Dots die.");
    table.press("1");
    assert_has(
        table.entries(),
        "Ada oracle Wavy 4; Cy blessing agreed seal; Cy oracle 1; Ada end",
    );
    assert_eq!(
        table.glass(),
        ("Bo".to_owned(), astral_host::GlassState::Running, 26_000)
    );
    assert_eq!(table.press("z").points(), [3, 0, 0]);
}

#[test]
fn blessed_by_a_shift_is_one_gesture() {
    let mut table = Table::with("tracking signs; glass 30");
    assert_eq!(
        table.press("h 3 e").entries(),
        "Ada shift Cy; Cy blessing agreed eclipse"
    );
    assert_eq!(table.press("z").entries(), "");
    let mut table = Table::with("tracking signs");
    assert_eq!(
        table.press("h 2 3 e").entries(),
        "Bo shift Cy; Cy blessing agreed eclipse"
    );
}

#[test]
fn a_side_view_is_judged_from_its_own_faces() {
    let mut table = Table::with("Bo shows ? ? ? ?");
    table.press("h 2 u b 2 i c c s w 3 s w 3");
    assert_has(
        table.entries(),
        "Bo blessing side Crown Crown Sun-Wavy-3 Sun-Wavy-3",
    );
}

#[test]
fn a_view_that_was_a_sign_already_is_not_heard_and_the_ruling_is_named_as_ours() {
    let mut table = Table::with("Bo shows Crown Crown Sun-Wavy-3 Sun-Wavy-3; Ada shows ? ? ? ?");
    let cause = table.press("a s 4").refusal("b 2 d enter");
    assert_has(&cause, "costs nothing");
    assert_has(&cause, "referee’s own ruling");
    assert!(table.entries().ends_with("Ada oracle 4"));
}

#[test]
fn a_held_foul_also_waits_for_the_blessings_of_the_last_reading() {
    let mut table = Table::with("tracking signs; glass 30; Ada has 3");
    table.press("a s f 1 4 b 3 o w 1 space");
    assert!(
        table
            .entries()
            .ends_with("Ada oracle 4; Cy blessing agreed omen; Cy oracle Wavy 1; Ada foul")
    );
    assert_eq!(table.points(), [2, 0, 3]);
}

#[test]
fn a_late_blessing_by_a_shift_is_paid_by_the_last_player() {
    let mut table = Table::with("tracking signs; glass 30; Ada end");
    assert_eq!(
        table.press("l 2 s 4").entries(),
        "Ada shift Bo; Bo blessing agreed seal; Bo oracle 4; Ada end"
    );
    let mut table = Table::with(READ);
    assert_has(
        table.press("space l h 3 s 1").entries(),
        "Ada oracle Wavy 4; Ada shift Cy; Cy blessing",
    );
}

#[test]
fn astral_sign_from_a_seat_that_may_be_blessed_is_a_blessing() {
    assert!(
        Table::with(READ)
            .press("a 3 o")
            .entries()
            .ends_with("Cy blessing agreed omen")
    );
}

#[test]
fn a_late_reading_that_counts_first_says_which_stand_is_left() {
    let mut table = Table::with(READ);
    assert_has(
        table.press("b 3 o q 1 l 2 s 3").prompt(),
        "set the Oracle dice to Square-1",
    );
}

#[test]
fn the_record_and_the_prompt_follow_a_gift_that_empties_a_pile() {
    let mut table = Table::with("tracking signs; glass 30");
    assert_has(table.press("a s 4").prompt(), "or Sacrifice");
    assert_eq!(table.press("b 2 o w 1").points(), [0, 3, 0]);
    let gifts: Vec<_> = table.board().record.into_iter().map(|it| it.gift).collect();
    assert_eq!(gifts, [None, Some((2, "Ada".to_owned()))]);
    assert_has(table.prompt(), "Ada: end the turn.");
}
