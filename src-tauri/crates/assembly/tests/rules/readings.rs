use astral_assembly::*;

use crate::table::*;

#[test]
fn each_sign_rolls_its_own_oracle_dice() {
    let omen = table("Ada stir; Ada call OMEN");
    omen.refuses("Ada oracle Crown", "both Oracle dice");
    assert_eq!(omen.then("Ada oracle Wavy 4").stands(), ["Wavy-4"; 3]);
    let seal = table("Ada stir; Ada call SEAL");
    seal.refuses("Ada oracle Wavy", "only the Dots");
    seal.refuses("Ada oracle Round 4", "only the Dots");
    assert_eq!(seal.then("Ada oracle 4").stands(), ["Round-4"; 3]);
    let eclipse = table("Ada stir; Ada call ECLIPSE");
    eclipse.refuses("Ada oracle 4", "only the Halo");
    assert_eq!(eclipse.then("Ada oracle Wavy").stands(), ["Wavy-2"; 3]);
}

#[test]
fn one_crown_calls_the_other_dies_mark_from_every_row_and_the_reading_goes_on() {
    let omen = table(
        "Bo shows Crown Sun-Wavy-1 Moon-Square-3; Cy shows Star-Wavy-3; Ada stir; Ada call OMEN",
    );
    let wavy = omen.then("Ada oracle Wavy Crown");
    assert_eq!([wavy.row(BO), wavy.row(CY)], ["Crown Moon-Square-3", ""]);
    assert_eq!((wavy.readers(), wavy.stands()), (vec![ADA], omen.stands()));

    let three = omen.then("Ada oracle Crown 3");
    let returned = [(BO, "Moon-Square-3"), (CY, "Star-Wavy-3")];
    let returned = returned
        .map(|(seat, face)| (seat, face.parse().unwrap()))
        .into();
    let mark = Mark::Dots(Dots::Three);
    assert_eq!(three.events, [Event::RowsCalled { mark, returned }]);
}

#[test]
fn unknown_dice_answer_a_crown_only_straight_after_it() {
    let seal = table("Bo shows Crown ? ?; Cy shows ?; Ada stir; Ada call SEAL");
    seal.refuses("Bo loses 1", "straight after");
    let crown = seal.then("Ada oracle Crown");
    crown.refuses("Bo loses 3", "that many");
    crown.refuses("Bo loses 0", "from 1");
    crown
        .then("Ada has 2")
        .refuses("Bo loses 1", "straight after");
    let lost = crown.then("Bo loses 1; Cy loses 1; Bo loses 1");
    assert_eq!([lost.row(BO), lost.row(CY)], ["Crown", ""]);
}

#[test]
fn on_two_crowns_the_reader_must_take_a_die_if_an_opponent_has_one() {
    let crowns = table("Cy has 1; Ada stir; Ada call OMEN; Ada oracle Crown Crown");
    assert_eq!(crowns.game.legal(), [Move::by(ADA, Kind::Take).at(CY)]);
    crowns.refuses("Ada take Bo", "no scored die");
    let again = crowns.then("Ada take Cy; Ada oracle Crown Crown");
    assert_eq!(again.points(), [2, 0, 0]);
    again.refuses("Ada take Cy", "must first read");
}

#[test]
fn a_perfect_omen_may_set_any_stand_until_it_rolls() {
    let perfect = table("Ada stir; Ada call PERFECT");
    assert_eq!(perfect.then("Ada set Round-2").readers(), []);
    assert_eq!(
        perfect.then("Ada set Wavy-1; Bo blessing DORMANT").points(),
        [0, 2, 0]
    );
    perfect
        .then("Ada oracle Crown Crown")
        .refuses("Ada set Wavy-1", "first roll");
    table("Ada stir; Ada call OMEN").refuses("Ada set Wavy-1", "Only a Perfect Omen");
}

#[test]
fn an_omen_is_perfect_or_not_at_the_moment_it_scores() {
    let by_blessing = table("Bo shows JUNK; Ada shift Bo ? ?; Bo blessing side PERFECT");
    assert_eq!(by_blessing.then("Bo set Wavy-1").stands(), ["Wavy-1"; 3]);
    let finals = table("stop; Ada final SEAL; Bo final OMEN; Cy final PERFECT; Ada oracle 1");
    finals.refuses("Bo set Wavy-1", "Only a Perfect Omen");
    assert_eq!(
        finals.then("Bo oracle Square 4; Cy set Wavy-1").stands(),
        ["Wavy-1"; 3]
    );
}

#[test]
fn illegal_handling_is_paid_when_the_readings_are_over() {
    let reading = table("Bo has 1; Ada stir; Ada call SEAL");
    let refusal = reading.refuses("Bo foul", "when the readings are over");
    assert_eq!(refusal.ruling(), Some(Ruling::FoulWaitsForReadings));
    assert_eq!(reading.then("Ada oracle 1; Bo foul").points(), [2, 0, 0]);
}

#[test]
fn while_a_reading_is_owed_only_small_repairs_may_come_first() {
    let mut kinds: Vec<Kind> = table("Ada stir; Ada call SEAL")
        .game
        .legal()
        .iter()
        .map(|open| open.kind)
        .collect();
    kinds.dedup();
    use Kind::*;
    assert_eq!(kinds, [Oracle, Shows, Has, Limit, LimitOff, TrackSigns]);
}

#[test]
fn a_crown_calls_the_mark_of_the_die_that_stayed() {
    let called = table("Ada stir; Ada call SEAL; Ada oracle Crown");
    assert_eq!(called.game.crown_call(), Some(Mark::Halo(Halo::Round)));
}
