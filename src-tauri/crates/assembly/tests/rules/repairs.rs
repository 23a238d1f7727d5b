use astral_assembly::*;

use crate::table::*;

#[test]
fn has_sets_the_pile_and_the_counts_only_if_they_are_given() {
    let repaired = table("Ada has 6 1 2 3; Ada has 4");
    let counts = Counts {
        omens: 1,
        seals: 2,
        eclipses: 3,
    };
    assert_eq!(
        (repaired.game.player(ADA).counts, repaired.game.pool()),
        (counts, Some(44))
    );
    repaired.refuses("Ada has 97", "0 to 96");
    repaired.refuses("Ada has 1 0 97 0", "0 to 96");
}

#[test]
fn a_repair_cannot_overdraw_the_pool_and_the_refusal_gives_no_figure() {
    let nearly = table("Ada has 46; Ada stir");
    for line in ["Bo has 3", "Bo shows ? ? ?", "Ada call SEAL"] {
        let refusal = nearly.refuses(line, "more dice than the Pool holds");
        assert!(!refusal.to_string().contains(char::is_numeric));
    }
}

#[test]
fn a_repair_that_reaches_the_end_limit_triggers_the_end_until_it_is_taken_back() {
    let triggered = table("Ada has 40");
    assert_eq!(triggered.events, [Event::EndTriggered]);
    triggered.refuses("limit off", "stays triggered");
    assert!(triggered.then("Ada has 39").game.end_triggered());
    assert!(!triggered.then("Ada has 39; limit off").game.end_triggered());
}

#[test]
fn a_repaired_stand_blesses_nobody() {
    let repaired = table("Bo shows DORMANT; stands Wavy-1");
    assert_eq!(repaired.stands(), ["Wavy-1"; 3]);
    repaired.refuses("Bo blessing", "not heard");
    repaired.refuses("stands Wavy-1 Bo", "Many Oracles");
}

#[test]
fn begins_starts_a_turn_afresh_and_ends_none() {
    let again = table("Ada stir; Ada begins");
    assert_eq!(
        (again.game.turn_number(), again.game.turn().unwrap().acted),
        (2, false)
    );
    assert_eq!(table("limit; Cy begins; Cy stir; Ada begins").turn(), "Ada");
    assert_eq!(
        table("Bo shows ?; Ada shift Bo ? ?; Ada begins")
            .game
            .barred_target(),
        None
    );
}

#[test]
fn piles_can_be_recounted_after_the_last_round_until_finish() {
    let finished = table("Ada has 3; stop; Bo has 4; finish");
    assert_eq!(finished.places(), [2, 1, 3]);
    finished.refuses("Ada has 5", "Play is over");
}

#[test]
fn dropping_to_signs_only_keeps_the_points_the_reading_and_the_trigger() {
    let dropped = table("limit; Ada stir; Ada call SEAL; tracking signs");
    assert_eq!(
        (dropped.game.pool(), dropped.points(), dropped.readers()),
        (None, vec![2, 0, 0], vec![ADA])
    );
    assert_eq!(dropped.then("Ada oracle 1; Cy end").turn(), "nobody");
}
