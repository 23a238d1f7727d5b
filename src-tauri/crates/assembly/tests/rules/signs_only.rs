use astral_assembly::*;

use crate::table::*;

fn signs(lines: &str) -> Table {
    table(&format!("tracking signs; {lines}"))
}

#[test]
fn whatever_needs_a_row_is_refused() {
    for line in [
        "claim Crown",
        "recast ? ?",
        "parley Bo ? ?",
        "parley Bo refused",
        "stir",
        "acted",
        "shift own ?",
        "shows",
        "loses 1",
        "pay ?",
        "shift Bo ? ?",
        "timeout ?",
        "call",
        "final as omen",
    ] {
        signs("").refuses(&format!("Ada {line}"), "Only Signs are tracked");
    }
}

#[test]
fn an_entry_makes_it_that_players_turn_and_ending_it_passes_to_the_next_seat() {
    let shifted = signs("Cy shift Ada");
    assert_eq!((shifted.turn(), shifted.game.turn_number()), ("Cy", 2));
    for line in [
        "Bo end",
        "Bo timeout",
        "Bo call agreed false",
        "Bo has 1; Bo sacrifice",
    ] {
        assert_eq!(signs(line).turn(), "Cy", "{line}");
    }
    assert_eq!(signs("Bo foul").turn(), "Ada");
}

#[test]
fn calls_shifts_and_timeouts_may_be_repeated() {
    let twice = signs("Ada call SEAL; Ada oracle 1; Ada call SEAL; Ada oracle 2; Ada timeout");
    assert_eq!(twice.points(), [4, 0, 0]);
    let shifted = signs("Ada shift Bo; Ada end; Ada shift Bo; Ada shift Bo; Bo blessing side SEAL");
    assert_eq!(shifted.points(), [0, 2, 0]);
}

#[test]
fn an_empty_pile_owes_no_row_die() {
    assert_eq!(signs("Ada call JUNK").game.owed(), None);
}

#[test]
fn only_limit_triggers_the_end_and_the_last_seats_turn_closes_the_round() {
    assert_eq!(signs("Ada has 96; Cy end").turn(), "Ada");
    assert_eq!(signs("limit; Cy shift Bo; Ada end").turn(), "Bo");
    assert_eq!(signs("limit; Cy end").turn(), "nobody");
}

#[test]
fn a_final_or_finish_ends_the_round_at_once_but_not_in_a_reading() {
    let declared = signs("Bo final agreed seal");
    assert_eq!(
        (declared.turn(), declared.game.end_triggered()),
        ("nobody", true)
    );
    assert_eq!(declared.then("Ada final agreed omen").readers(), [ADA, BO]);
    assert_eq!(signs("Bo has 2; Cy has 1; finish").places(), [3, 1, 2]);
    signs("Ada call SEAL").refuses("Bo final SEAL", "Ada must first read");
}

#[test]
fn holds_are_owed_by_all_who_are_level_at_any_place_and_come_before_the_rolloff() {
    let level = signs("player Dee; player Eli; Ada has 2; Bo has 2; Eli leaves; finish");
    assert_eq!(
        level.game.owed(),
        Some(Owed::Holds(vec![ADA, BO, CY, Seat(3)]))
    );
    level.refuses("Ada holds 5", "0 to 4");
    let some = level.then("Dee holds 1; Ada holds 2; Bo holds 2");
    some.refuses("Ada holds 0", "not asked for");
    some.refuses("Ada rolloff 4", "must first say");
    assert_eq!(
        some.then("Cy holds 4; Ada rolloff 1; Bo rolloff 2")
            .places(),
        [2, 1, 4, 3, 5]
    );
}
