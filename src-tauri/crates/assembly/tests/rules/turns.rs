use astral_assembly::*;

use crate::table::*;

#[test]
fn the_action_comes_before_the_call_even_with_a_sign_in_the_row() {
    let ready = table("Ada shows SEAL; Ada has 1");
    for line in ["Ada call", "Ada end", "Ada sacrifice"] {
        ready.refuses(line, "take an action first");
    }
    assert_eq!(ready.then("Ada acted; Ada call").points(), [3, 0, 0]);
}

#[test]
fn a_turn_has_one_action_and_one_valid_call() {
    table("").refuses("Bo stir", "It is Ada’s turn");
    table("Ada stir").refuses("Ada claim Crown", "already taken");
    table("Ada stir; Ada call SEAL; Ada oracle 1").refuses("Ada call OMEN", "already scored");
}

#[test]
fn a_call_on_a_short_row_is_a_false_sign_and_the_turn_passes_once_it_is_paid() {
    let called = table("Ada claim ?; Ada call");
    let why = Reason::FalseSign;
    assert_eq!(called.game.owed(), Some(Owed::Pay { seat: ADA, why }));
    assert_eq!(called.turn(), "Ada");
    assert_eq!(called.game.legal(), [Move::by(ADA, Kind::Pay)]);
    assert_eq!(called.then("Ada pay ?").turn(), "Bo");
}

#[test]
fn a_call_out_of_turn_is_not_heard() {
    let refusal = table("Bo shows SEAL; Ada stir").refuses("Bo call", "not heard");
    assert_eq!(refusal.ruling(), Some(Ruling::CallNotHeard));
}

#[test]
fn the_tables_word_stands_whatever_the_faces_but_a_sign_needs_four_dice() {
    assert_eq!(
        table("Ada shows JUNK; Ada stir; Ada call agreed eclipse").points(),
        [3, 0, 0]
    );
    assert_eq!(
        table("Ada shows SEAL; Ada has 1; Ada stir; Ada call agreed false").points(),
        [0, 0, 0]
    );
    table("Ada claim Crown").refuses("Ada call agreed omen", "needs four dice");
}

#[test]
fn a_judged_call_reports_its_faces_stand_and_verdict() {
    let called = table("Ada stir; Ada call ECLIPSE");
    let [
        Event::Judged {
            seat: ADA,
            side: false,
            verdict,
            ..
        },
        scored,
    ] = &called.events[..]
    else {
        panic!("{:?}", called.events);
    };
    let (seat, by, outcome, stand) = (ADA, Occasion::Call, Outcome::Eclipse, verdict.stand);
    assert_eq!(
        *scored,
        Event::Scored {
            seat,
            by,
            outcome,
            stand
        }
    );
    assert_eq!(
        (verdict.outcome, stand.to_string()),
        (Some(outcome), "Round-2".into())
    );
}

#[test]
fn after_a_refused_parley_there_is_no_other_in_that_turn() {
    let refused = table("Ada shows Crown; Bo shows Crown; Cy shows Crown; Ada parley Bo refused");
    refused.refuses("Ada parley Cy Crown Crown", "different action");
    refused.refuses("Ada parley Cy refused", "different action");
    refused.refuses("Ada end", "take an action first");
    assert!(
        refused
            .then("Ada stir; Ada end; Bo parley Ada Crown Crown")
            .game
            .turn()
            .unwrap()
            .acted
    );
}

#[test]
fn a_parley_needs_a_die_on_each_side_even_to_be_refused() {
    table("Ada shows Crown").refuses("Ada parley Bo refused", "Bo’s Row is empty");
    table("Bo shows Crown").refuses("Ada parley Bo ? Crown", "Ada’s Row is empty");
    table("Ada shows Crown").refuses("Ada parley Ada Crown Crown", "another player");
}

const SHIFTED_BO: &str = "Bo shows ?; Cy shows ?; Ada shift Bo ? ?";
const OTHERS_PLAY: &str = "Bo stir; Bo end; Cy stir; Cy end";

#[test]
fn the_bar_on_shifting_looks_at_the_shifters_previous_turn_only() {
    let next = table(SHIFTED_BO).then("Ada end").then(OTHERS_PLAY);
    assert_eq!(next.game.barred_target(), Some(BO));
    next.refuses("Ada shift Bo ? ?", "twice running");
    let later = next.then("Ada shift Cy ? ?; Ada end").then(OTHERS_PLAY);
    assert_eq!(later.game.barred_target(), Some(CY));
    later.then("Ada shift Bo ? ?");
}

#[test]
fn a_turn_lost_to_a_timeout_lifts_the_bar() {
    let lost = table(SHIFTED_BO)
        .then("Ada end")
        .then(OTHERS_PLAY)
        .then("Ada timeout");
    assert!(lost.rests_on(Ruling::TimeoutLiftsBar));
    assert_eq!(lost.then(OTHERS_PLAY).game.barred_target(), None);
}

#[test]
fn a_timeout_after_the_action_leaves_it_standing_and_its_bar_too() {
    let late = table(SHIFTED_BO).then("Ada timeout");
    assert!(late.rests_on(Ruling::TimeoutKeepsAction));
    assert_eq!(late.then(OTHERS_PLAY).game.barred_target(), Some(BO));
}

#[test]
fn a_players_own_valid_call_stops_their_glass_for_good() {
    table("Ada stir; Ada call SEAL; Ada oracle 1").refuses("Ada timeout", "stopped the glass");
}

#[test]
fn the_glass_cannot_run_out_during_a_blessings_reading_but_can_after_it() {
    let blessed = table(SHIFTED_BO).then("Bo blessing SEAL");
    blessed.refuses("Ada timeout", "Bo must first read");
    assert_eq!(blessed.then("Bo oracle 1; Ada timeout").turn(), "Bo");
}

#[test]
fn sabotage_names_a_die_exactly_when_the_row_has_one() {
    table("").refuses("Ada timeout Crown", "Row is empty");
    table("Ada claim Crown").refuses("Ada timeout", "Give its face");
}

#[test]
fn an_empty_pool_allows_a_recast_but_no_claim_or_stir() {
    let empty = table("Ada shows Crown; Bo has 47");
    empty.refuses("Ada claim Crown", "Pool is empty");
    empty.refuses("Ada stir", "Pool is empty");
    assert_eq!(
        empty.then("Ada recast Crown Sun-Wavy-1").row(ADA),
        "Sun-Wavy-1"
    );
}

#[test]
fn a_shift_turns_at_least_one_die_and_all_of_ones_own() {
    table("").refuses("Ada shift own", "Ada’s Row is empty");
    table("").refuses("Ada shift Bo ? ?", "Bo’s Row is empty");
    table("Bo shows ?").refuses("Ada shift Bo", "old and new face");
    let two = table("Ada shows Crown Crown");
    two.refuses("Ada shift own Crown", "one face for each");
    assert_eq!(
        two.then("Ada shift own ? Sun-Wavy-1").row(ADA),
        "Sun-Wavy-1 ?"
    );
}

#[test]
fn a_named_face_is_a_known_die_or_else_an_unknown_one() {
    let row = table("Ada shows Crown Sun-Wavy-1 ?");
    assert_eq!(row.then("Ada timeout Crown").row(ADA), "Sun-Wavy-1 ?");
    assert_eq!(
        row.then("Ada timeout Moon-Round-4").row(ADA),
        "Crown Sun-Wavy-1"
    );
    table("Ada shows Crown").refuses("Ada timeout Moon-Round-4", "holds no Moon-Round-4");
}

#[test]
fn a_die_that_nobody_saw_go_leaves_the_rest_unknown() {
    let rows = table("Ada shows Crown Sun-Wavy-1; Bo shows Crown ?");
    assert_eq!(rows.then("Ada recast ? Crown").row(ADA), "Crown ?");
    let swapped = rows.then("Ada parley Bo ? Moon-Round-4");
    assert_eq!(
        [swapped.row(ADA), swapped.row(BO)],
        ["Moon-Round-4 ?", "Crown ?"]
    );
}

#[test]
fn a_sacrifice_needs_a_point_and_ends_the_turn() {
    table("Ada stir").refuses("Ada sacrifice", "no scored die");
    let done = table("Ada has 2; Ada stir; Ada sacrifice");
    assert_eq!((done.points(), done.turn()), (vec![1, 0, 0], "Bo"));
}

#[test]
fn a_foul_ends_only_the_offenders_own_turn_even_before_the_action() {
    assert_eq!(table("Bo foul").turn(), "Ada");
    assert_eq!(table("Ada foul").turn(), "Bo");
}

#[test]
fn a_seat_that_nobody_has_is_refused() {
    let refusal = table("").game.apply(&Entry::By(Seat(3), Act::Foul));
    assert_eq!(refusal, Err(Refusal::NoSuchSeat));
}

#[test]
fn nothing_is_paid_or_rolled_off_before_it_is_owed() {
    let playing = table("Ada shows Crown");
    let name = "Ada".to_owned();
    assert_eq!(
        playing.game.allows(Move::by(ADA, Kind::Pay)),
        Err(Refusal::NoPayOwed(name))
    );
    assert_eq!(playing.refuses("Ada rolloff 3", ""), Refusal::PlayNotOver);
}
