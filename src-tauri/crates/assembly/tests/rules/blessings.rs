use astral_assembly::*;

use crate::table::*;

/// Ada, with five points, has just moved the Stand from Round-2 to Wavy-1.
fn after_new_stand(rows: &str) -> Table {
    table(rows).then("Ada has 4; Ada stir; Ada call OMEN; Ada oracle Wavy 1")
}

#[test]
fn after_a_shift_any_valid_view_blesses_even_one_that_was_there_before() {
    let shifted = table("Ada has 3; Bo shows SEAL; Ada shift Bo Crown Crown");
    assert_eq!(shifted.then("Bo blessing").points(), [1, 4, 0]);
    let by_side = shifted.then("Bo blessing side ECLIPSE");
    assert_eq!(
        (by_side.points(), by_side.row(BO)),
        (vec![1, 5, 0], String::new())
    );
}

#[test]
fn a_shift_blesses_only_the_row_that_was_shifted() {
    table("Bo shows ?; Cy shows SEAL; Ada shift Bo ? ?").refuses("Cy blessing", "Only Bo");
    table("Ada shows JUNK; Ada shift own SEAL").refuses("Ada blessing", "not heard");
}

#[test]
fn a_side_view_counts_for_nothing_but_a_blessing() {
    table("Ada shows JUNK; Ada stir").refuses("Ada call side SEAL", "only for a Blessing");
    table("Ada shows JUNK; stop").refuses("Ada final side SEAL", "only for a Blessing");
}

#[test]
fn a_blessing_on_a_short_row_is_not_heard_unless_four_top_faces_fill_it() {
    let shifted = table("Bo shows ? ? ?; Ada shift Bo ? ?");
    for evidence in ["", "side SEAL", "agreed seal", "agreed false"] {
        let refusal = shifted.refuses(&format!("Bo blessing {evidence}"), "not heard");
        assert_eq!(refusal.ruling(), Some(Ruling::CallNotHeard));
    }
    assert_eq!(shifted.then("Bo blessing SEAL").points(), [0, 2, 0]);
}

#[test]
fn a_new_stand_blesses_only_a_view_that_it_awakens() {
    let read = after_new_stand("Bo shows SEAL; Cy shows DORMANT");
    let refusal = read.refuses("Bo blessing", "a Sign before this reading");
    assert_eq!(refusal.ruling(), Some(Ruling::OnlyAwakenedViews));
    read.refuses("Cy blessing side SEAL", "a Sign before this reading");
    assert_eq!(read.then("Bo blessing side DORMANT").points(), [3, 3, 0]);
    assert_eq!(read.then("Cy blessing").points(), [3, 0, 3]);
}

#[test]
fn the_tables_word_and_the_house_rule_skip_that_test() {
    assert_eq!(
        after_new_stand("Bo shows SEAL")
            .then("Bo blessing agreed seal")
            .points(),
        [3, 4, 0]
    );
    let house = after_new_stand("variant any-blessing; Bo shows SEAL");
    assert_eq!(house.then("Bo blessing").points(), [3, 4, 0]);
}

#[test]
fn a_false_blessing_is_paid_for_and_ends_no_turn() {
    let called = after_new_stand("Bo shows JUNK; Bo has 1").then("Bo blessing");
    assert!(called.rests_on(Ruling::FalseBlessing));
    assert_eq!((called.points(), called.turn()), (vec![5, 0, 0], "Ada"));
}

#[test]
fn a_sign_that_the_new_stand_has_spoilt_is_a_false_blessing() {
    let called = after_new_stand("Bo shows ECLIPSE; Bo has 1").then("Bo blessing");
    assert_eq!(called.points(), [5, 0, 0]);
}

#[test]
fn each_player_has_one_call_clockwise_from_the_reader_who_has_none() {
    let read = after_new_stand("Bo shows JUNK; Bo has 1; Cy shows DORMANT");
    assert_eq!(read.game.window().unwrap().may_call, [BO, CY]);
    read.refuses("Ada blessing DORMANT", "own reading");
    read.then("Bo blessing")
        .refuses("Bo blessing side DORMANT", "has passed");
    read.then("Cy blessing")
        .refuses("Bo blessing side DORMANT", "has passed");
}

#[test]
fn the_window_stays_open_through_payments_small_repairs_and_a_bystanders_foul() {
    let read = after_new_stand("Bo shows JUNK; Cy shows DORMANT");
    for lines in [
        "Bo blessing; Bo pay ?",
        "Bo foul; Bo pay ?",
        "Bo shows; Bo has 0; limit; limit off",
        "tracking signs",
    ] {
        assert_eq!(
            read.then(lines).then("Cy blessing DORMANT").points(),
            [3, 0, 3],
            "{lines}"
        );
    }
    for lines in [
        "Ada end",
        "Ada foul",
        "Bo leaves",
        "stands Wavy-1",
        "Ada begins",
        "stop",
        "Bo blessing DORMANT; Bo oracle Crown 3",
    ] {
        read.then(lines).refuses("Cy blessing", "not heard");
    }
}

#[test]
fn the_payer_gives_what_is_left_and_never_a_row_die() {
    let rows = "Bo shows DORMANT; Cy shows DORMANT";
    let paid = after_new_stand(rows).then("Ada has 3; Bo blessing; Cy blessing");
    assert_eq!(paid.points(), [0, 3, 2]);
    let broke = table("Ada shows Crown; Bo shows SEAL; Ada shift Bo Crown Crown; Bo blessing");
    assert_eq!(
        (broke.points(), broke.row(ADA)),
        (vec![0, 2, 0], "Crown".into())
    );
}

#[test]
fn a_reading_earned_during_another_goes_to_the_back_and_the_active_turn_goes_on() {
    let queued =
        after_new_stand("Bo shows DORMANT; Cy shows DORMANT").then("Bo blessing; Cy blessing");
    assert!(queued.rests_on(Ruling::ReadingsQueue));
    queued.refuses("Cy oracle Round 2", "Bo must first read");

    let blessed = queued.then("Bo oracle Round 2; Ada blessing PERFECT");
    assert!(blessed.rests_on(Ruling::ActivePlayerBlessed));
    assert_eq!(
        (blessed.readers(), blessed.points()),
        (vec![CY, ADA], vec![4, 1, 3])
    );
    let read = blessed.then("Cy oracle Round 3; Ada oracle Round 4");
    assert_eq!(
        (read.turn(), read.then("Ada sacrifice").turn()),
        ("Ada", "Bo")
    );
}

#[test]
fn the_active_players_false_blessing_does_not_end_their_turn() {
    let called = table(
        "Ada shows JUNK; Bo shows SEAL; Ada shift Bo Crown Crown; Bo blessing; Bo oracle 1; Ada blessing; Ada pay ?",
    );
    assert_eq!(called.turn(), "Ada");
}
