use astral_assembly::*;

use crate::table::*;

#[test]
fn the_end_limit_goes_by_the_number_of_players() {
    let limit = |players| {
        let names = (0..players).map(|seat: u8| seat.to_string());
        Setup::new(names, "Round-2".parse().unwrap()).end_limit()
    };
    assert_eq!([2, 3, 4, 8].map(limit), [12, 8, 4, 4]);
}

#[test]
fn the_end_is_triggered_even_if_the_sign_gives_crowns_straight_back() {
    let near = table("Bo has 36; Ada shows Crown Crown Crown");
    assert!(!near.game.end_triggered());
    for lines in ["Ada claim Sun-Round-1; Ada call", "Ada stir; Ada call OMEN"] {
        let scored = near.then(lines);
        assert_eq!(
            (scored.game.pool(), scored.game.end_triggered()),
            (Some(11), true)
        );
    }
}

#[test]
fn the_last_seat_is_the_one_before_the_starter() {
    let game = table("start Cy; limit; Cy stir; Cy end; Ada timeout");
    assert_eq!((game.turn(), game.game.last_seat()), ("Bo", BO));
    assert_eq!(game.then("Bo foul").game.phase(), Phase::FinalCheck);
}

#[test]
fn if_the_last_seat_triggers_the_end_the_round_is_over_with_that_turn() {
    let owing = table("Ada has 39; Cy begins; Cy claim Crown; Cy call");
    assert_eq!(owing.turn(), "Cy");
    assert_eq!(owing.then("Cy pay Crown").turn(), "nobody");
}

#[test]
fn final_declarations_wait_for_the_last_round_and_turns_do_not_outlast_it() {
    for line in ["Ada final SEAL", "finish"] {
        table("limit").refuses(line, "not over yet");
    }
    for line in [
        "Ada stir",
        "Ada begins",
        "Ada leaves",
        "limit",
        "limit off",
        "stop",
    ] {
        table("stop").refuses(line, "last round is over");
    }
}

#[test]
fn declarations_come_in_any_order_and_are_read_clockwise_from_the_starter() {
    let declared = table("start Bo; stop; Ada final OMEN; Cy final SEAL");
    assert_eq!(declared.then("Bo final ECLIPSE").readers(), [BO, CY, ADA]);
    declared.refuses("finish", "Cy must first read");
    declared
        .then("Cy oracle Crown")
        .refuses("Bo final ECLIPSE", "too late");
    declared
        .then("Cy oracle 1; Ada oracle Round 2")
        .refuses("Bo final ECLIPSE", "too late");
}

#[test]
fn a_declaration_on_a_short_row_is_not_heard() {
    table("Ada shows Crown; stop").refuses("Ada final", "not heard");
}

#[test]
fn a_false_declaration_is_paid_for_and_cannot_be_repeated() {
    let declared = table("Ada has 2; stop; Ada final JUNK");
    assert!(declared.rests_on(Ruling::FalseDeclaration));
    assert_eq!(declared.points(), [1, 0, 0]);
    declared.refuses("Ada final SEAL", "already made");
    assert_eq!(
        declared
            .then("Bo final JUNK; Bo pay ?; Cy final SEAL")
            .points(),
        [1, 0, 2]
    );
}

#[test]
fn final_readings_have_their_crown_effects_and_their_blessings() {
    let read = table(
        "Bo shows Sun-Square-1; Cy shows DORMANT; Bo has 1; stop; Ada final OMEN
         Ada oracle Square Crown; Ada oracle Crown Crown; Ada take Bo; Ada oracle Wavy 1; Cy blessing",
    );
    assert!(read.rests_on(Ruling::FinalReadingsBless));
    assert_eq!(
        (read.points(), read.row(BO), read.readers()),
        (vec![0, 0, 3], String::new(), vec![CY])
    );
}

#[test]
fn the_ladder_is_points_eclipses_seals_and_the_smaller_row() {
    for (lines, step) in [
        ("Ada has 2 0 9 9; Bo has 3", Step::Points),
        ("Ada has 3 0 9 0; Bo has 3 0 0 1", Step::Eclipses),
        ("Ada has 3 9 0 0; Bo has 3 0 1 0; Bo shows ?", Step::Seals),
        ("Ada has 3 9 0 0; Bo has 3; Ada shows ?", Step::Row),
    ] {
        let finished = table(lines).then("stop; finish");
        assert_eq!(
            (finished.places(), finished.decided_by()),
            (vec![2, 1, 3], step)
        );
    }
}

#[test]
fn a_full_tie_below_first_place_is_shared_without_a_roll() {
    let finished = table("player Dee; Ada has 3; Bo has 2; Cy has 2; stop; finish");
    assert_eq!(finished.places(), [1, 2, 2, 4]);
    assert!(finished.rests_on(Ruling::LadderRanksEveryone));
    let ladder = finished
        .game
        .ranking()
        .unwrap()
        .placings
        .iter()
        .map(|placing| placing.ahead_by);
    assert!(ladder.eq([Some(Step::Points), None, Some(Step::Points), None]));
}

#[test]
fn the_rolloff_decides_first_place_only_and_its_losers_share_second() {
    let tied = table("player Dee; Dee shows ?; stop; finish");
    assert_eq!(
        (tied.game.owed(), tied.places()),
        (Some(Owed::Rolloff(vec![ADA, BO, CY])), vec![])
    );
    tied.refuses("Dee rolloff 4", "no roll");
    tied.refuses("Ada has 1", "Play is over");
    tied.then("Bo rolloff 4").refuses("Bo rolloff 4", "no roll");

    let second_round = tied
        .then("Ada rolloff Crown; Bo rolloff Crown; Cy rolloff Crown")
        .then("Cy rolloff 3; Ada rolloff 1; Bo rolloff 3");
    second_round.refuses("Ada rolloff 4", "no roll");
    let finished = second_round.then("Bo rolloff Crown; Cy rolloff 1");
    assert_eq!(
        (finished.places(), finished.decided_by()),
        (vec![2, 2, 1, 4], Step::Rolloff)
    );
    assert_eq!(
        finished.game.ranking().unwrap().placings[0].rolls,
        [None, Some(Dots::Three), Some(Dots::One)]
    );
}

#[test]
fn a_player_who_leaves_returns_their_row_and_keeps_their_pile_out_of_play() {
    let left = table("Bo has 5; Bo shows JUNK; Bo leaves");
    assert_eq!((left.game.pool(), left.game.end_limit()), (Some(43), 8));
    assert_eq!(left.then("Ada stir; Ada end").turn(), "Cy");
    left.refuses("Bo has 1", "has left");
    let crowns = left.then("Ada stir; Ada call OMEN; Ada oracle Crown Crown");
    assert_eq!(
        crowns.events,
        [Event::TwoCrowns {
            reader: ADA,
            take: false
        }]
    );
}

#[test]
fn the_round_still_ends_where_it_would_have_when_the_starter_or_last_seat_leaves() {
    assert_eq!(table("limit; Ada leaves").turn(), "Bo");
    assert_eq!(
        table("limit; Ada leaves; Bo timeout; Cy timeout").turn(),
        "nobody"
    );
    assert_eq!(
        table("limit; Cy leaves; Ada timeout; Bo timeout").turn(),
        "nobody"
    );
    assert_eq!(
        table("limit; Ada timeout; Bo timeout; Cy leaves").turn(),
        "nobody"
    );
    assert_eq!(table("Ada timeout; Bo timeout; Cy leaves").turn(), "Ada");
}

#[test]
fn all_who_left_share_last_place_and_the_last_to_stay_wins_by_forfeit() {
    for leaving in [
        "Ada leaves; Bo leaves",
        "Bo leaves; Ada leaves",
        "Cy begins; Ada leaves; Bo leaves",
    ] {
        let alone = table("Ada has 9; Bo has 5").then(leaving);
        assert_eq!((alone.turn(), alone.game.end_triggered()), ("nobody", true));
        let finished = alone.then("finish");
        assert_eq!(
            (finished.places(), finished.decided_by()),
            (vec![2, 2, 1], Step::Forfeit)
        );
    }
}
