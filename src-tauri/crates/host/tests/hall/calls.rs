//! Signs and Blessings, called from the seats.

use astral_host::GlassState::Stopped;
use astral_host::{Board, TapResult};

use crate::room::{Room, assert_has};

const SIGNS: &str = "tracking signs; glass 10";

#[test]
fn the_caller_names_the_sign_another_seat_accepts_it_and_the_caller_reads() {
    let (mut room, [ada, bo, _]) = Room::seated(SIGNS);
    assert_eq!(
        room.tap(ada, "space").wait(1000).tap(ada, "call").glass(bo),
        (Stopped, 9000)
    );
    assert!(room.hall.tables()[0].needs_ruling);
    room.tap(ada, "claim-s");
    assert_eq!(room.try_tap(ada, "accept"), TapResult::Refused);
    assert_eq!(
        room.try_tap(bo, "f"),
        TapResult::Refused,
        "no rival convicts"
    );
    assert_has(room.prompt(bo), "Ada calls a Seal");
    assert_has(room.tap(bo, "accept").prompt(ada), "Roll the Dots die.");
    assert_eq!(room.try_tap(bo, "3"), TapResult::Refused);
    assert_eq!(
        room.tap(ada, "3").entries(ada),
        "A call agreed seal; A oracle 3"
    );
}

#[test]
fn a_caller_may_concede_and_pays_their_own_die() {
    let (mut room, [ada, bo, _]) = Room::seated("Ada shows Crown Sun-Round-1");
    assert_has(
        room.tap(ada, "call concede").prompt(ada),
        "You have no scored die",
    );
    assert_eq!(room.try_tap(bo, "1"), TapResult::Refused);
    assert_has(room.tap(ada, "1").entries(ada), "A pay Crown");
}

#[test]
fn a_dispute_is_judged_from_the_record_and_asks_the_caller_for_a_missing_face() {
    let (mut room, [ada, bo, _]) = Room::seated("Ada shows Crown Crown Crown ?");
    room.tap(ada, "t call claim-o").tap(bo, "dispute");
    assert_eq!(
        [room.try_tap(bo, "c"), room.try_tap(ada, "z")],
        [TapResult::Refused; 2]
    );
    let Board::Assembly(board) = room
        .tap(ada, "m r 2 confirm")
        .tap(bo, "agree")
        .shown(bo)
        .board
    else {
        panic!()
    };
    assert_has(board.verdict.unwrap().headline, "Perfect Omen");
}

#[test]
fn a_call_that_others_can_answer_outlives_the_callers_phone() {
    let (mut room, [ada, bo, _]) = Room::seated(SIGNS);
    room.tap(ada, "space call claim-e");
    room.awake.retain(|&id| id != ada);
    assert_has(
        room.wait(30_000).tap(bo, "accept").entries(bo),
        "A call agreed eclipse",
    );
}

#[test]
fn two_blessings_at_once_both_count_and_are_entered_clockwise() {
    let (mut room, [ada, bo, cy]) =
        Room::seated("Ada has 3; Ada stir; Ada shows ? ? ? ?; Ada call agreed seal; Ada oracle 3");
    let both = [cy, bo].map(|id| (id, room.aim(id, "call")));
    assert_eq!(
        both.map(|(id, tap)| room.send(id, &tap)),
        [TapResult::Yes; 2]
    );
    assert_has(room.prompt(bo), "Your call is next");
    room.tap(cy, "by-stand claim-s")
        .tap(ada, "accept")
        .tap(bo, "claim-e")
        .tap(cy, "accept");
    let entries = room.entries(ada);
    assert!(
        entries.find("B blessing").unwrap() < entries.find("C blessing").unwrap(),
        "{entries}"
    );
    assert_has(room.prompt(bo), "Roll the Halo die");
}

#[test]
fn a_blessing_stops_the_sand_at_once_and_waits_for_the_gesture_lock() {
    let (mut room, [ada, bo, cy]) = Room::seated(
        "glass 10; Bo shows Crown ?; Ada stir; Ada shows ? ? ? ?; Ada call agreed seal; Ada oracle 3; Ada end",
    );
    room.press("space r").wait(1000).tap(cy, "call");
    assert_eq!(room.wait(1000).glass(ada), (Stopped, 9000));
    assert_has(room.press("1 c").prompt(ada), "Cy calls");
    assert_has(
        room.tap(cy, "by-stand claim-s")
            .tap(bo, "accept")
            .tap(cy, "2")
            .entries(ada),
        "C blessing agreed seal",
    );
}

#[test]
fn a_blessing_that_crosses_the_shifters_done_still_counts() {
    let (mut room, [ada, bo, cy]) = Room::seated(SIGNS);
    let blessing = room.tap(ada, "space").aim(cy, "call");
    assert_eq!(room.tap(ada, "space").send(cy, &blessing), TapResult::Yes);
    let causes = room
        .tap(cy, "by-shift")
        .shown(cy)
        .prompt
        .choices
        .into_iter();
    let by_ada = causes
        .filter(|it| it.label == "Ada’s Shift")
        .map(|it| it.key)
        .next();
    room.tap(cy, &by_ada.unwrap())
        .tap(cy, "claim-s")
        .tap(bo, "accept")
        .tap(cy, "2");
    assert_has(room.entries(ada), "A shift C; C blessing agreed seal");
}

#[test]
fn the_referee_enters_the_tables_word_as_the_keyboard_does() {
    let (mut room, [ada, ..]) = Room::seated(SIGNS);
    let middle = room.middle(1);
    room.tap(ada, "space call claim-o").tap(middle, "s");
    assert_has(room.entries(ada), "A call agreed seal");
}

#[test]
fn each_player_declares_and_counts_for_themselves_at_the_end() {
    let (mut room, [ada, bo, cy]) = Room::seated("tracking signs; stop");
    room.tap(bo, "call concede");
    assert_eq!(room.offers(ada), "call");
    assert!(room.view(ada).seat.unwrap().waits_for_referee);
    room.tap(ada, "drawer:enter 1").tap(bo, "2").tap(cy, "3");
    assert_eq!(room.hall.tables()[0].state, "Ada won");
}
