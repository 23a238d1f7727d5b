//! Rows from the seats: one tap on the clock, and the details off it.

use astral_host::GlassState::Running;
use astral_host::{ClientId, Tap, TapResult};

use crate::room::{Room, WINDOW, assert_has};

fn question(room: &Room, id: ClientId) -> Option<String> {
    room.shown(id).prompt.side_question
}

fn answer<'a>(room: &'a mut Room, id: ClientId, keys: &str) -> &'a mut Room {
    let keys: Vec<String> = keys.split(' ').map(|key| format!("side-{key}")).collect();
    room.tap(id, &keys.join(" "))
}

fn tap_die(room: &mut Room, id: ClientId, die: &str) -> TapResult {
    let answer = Some(die.to_owned());
    room.send(
        id,
        &Tap {
            answer,
            ..room.aim(id, "die")
        },
    )
}

#[test]
fn claim_and_done_need_not_wait_for_each_other_and_the_face_comes_later() {
    let (mut room, [ada, bo, _]) = Room::seated("glass 10");
    room.tap(ada, "space");
    for tap in [room.aim(ada, "c"), room.aim(ada, "space")] {
        assert_eq!(question(&room, ada), None, "not on the clock");
        assert_eq!(room.send(ada, &tap), TapResult::Yes);
    }
    let stir = room.aim(bo, "t");
    assert_eq!(question(answer(&mut room, ada, "m again s r 3"), ada), None);
    assert_eq!(room.send(bo, &stir), TapResult::Yes);
    assert_eq!(room.glass(bo).0, Running);
    assert_eq!(room.entries(ada), "A claim Sun-Round-3; A end; B stir");
    assert_eq!(
        room.press("z z").entries(ada),
        "A claim Sun-Round-3",
        "it is no undo step"
    );
    assert_eq!(room.press("z y").entries(ada), "A claim Sun-Round-3");
}

#[test]
fn every_action_is_one_tap_and_a_shift_of_a_rival_two() {
    for (taps, details, entry) in [
        ("r", "2 c", "A recast Sun-Wavy-1 Crown"),
        ("shift-own", "c m r 2", "A shift own Crown Moon-Round-2"),
        ("h 2", "1 s q 4", "A shift B Crown Sun-Square-4"),
        ("h 2", "2 t r 1 c", "A shift B Star-Round-1 Crown"),
    ] {
        let (mut room, [ada, ..]) = Room::seated("Ada shows Crown Sun-Wavy-1; Bo shows Crown ?");
        room.tap(ada, taps).tap(ada, "space");
        assert_has(
            answer(&mut room, ada, details).entries(ada),
            &format!("{entry}; A end"),
        );
    }
}

#[test]
fn a_turn_with_no_action_is_asked_about_and_the_pool_comes_right() {
    let (mut room, [ada, bo, cy]) = Room::seated("Cy has 38");
    room.tap(ada, "space").tap(cy, "mine");
    assert_eq!(question(&room, ada).unwrap(), "What did you do?");
    answer(&mut room, ada, "c c");
    assert_has(
        room.press("w c c").entries(bo),
        "A claim Crown; A end; B claim Crown; B end",
    );
    assert_has(room.tap(cy, "t space").prompt(cy), "Any last Signs?");
}

#[test]
fn a_question_can_be_skipped_and_is_withdrawn_once_the_row_changes_or_a_crown_calls() {
    for keys in ["h 1 c", "t a s c"] {
        let (mut room, [ada, ..]) = Room::seated("");
        let late = room.tap(ada, "c space").aim(ada, "side-c");
        assert_eq!(question(room.press(keys), ada), None, "{keys}");
        assert_ne!(room.send(ada, &late), TapResult::Yes);
        assert_has(room.entries(ada), "A claim ?");
    }
    let (mut room, [ada, ..]) = Room::seated("");
    assert_eq!(question(room.tap(ada, "c space side-skip"), ada), None);
}

#[test]
fn two_actions_on_one_row_are_asked_about_in_their_order() {
    let (mut room, [ada, bo, _]) = Room::seated("Ada shows Crown Sun-Wavy-1");
    room.tap(ada, "r space").tap(bo, "h 1 space");
    assert_eq!(question(&room, bo), None);
    answer(answer(&mut room, ada, "2 m r 2"), bo, "2 c");
    assert_has(room.entries(bo), "B shift A Moon-Round-2 Crown");
}

#[test]
fn a_disputed_call_first_asks_for_the_recast_that_it_rests_on() {
    let (mut room, [ada, bo, _]) =
        Room::seated("Ada shows Crown Sun-Wavy-1 Sun-Wavy-1 Moon-Round-4");
    room.tap(ada, "r call claim-s").tap(bo, "dispute");
    assert_has(room.prompt(ada), "Which of your dice went back?");
    room.tap(ada, "4 c confirm").tap(bo, "agree");
    assert_has(
        room.entries(bo),
        "A recast Moon-Round-4 Crown; A call as seal",
    );
}

#[test]
fn a_crown_first_asks_for_a_shifts_details_and_then_calls_the_right_dice() {
    let (mut room, [ada, bo, _]) = Room::seated("Ada shows ? ? ? ?; Bo shows Crown Sun-Wavy-1");
    room.tap(ada, "h 2 call claim-s")
        .tap(bo, "accept")
        .tap(ada, "c");
    assert_has(room.prompt(bo), "Which of your dice was turned?");
    room.tap(bo, "2 m r 1");
    assert_has(room.prompt(bo), "Everyone returns their Round dice.");
    assert_has(
        format!("{:?}", room.shown(bo).board),
        r#"row: Some(["Crown"])"#,
    );
}

#[test]
fn a_player_mends_a_face_by_tapping_that_die_while_the_sand_runs_on() {
    let (mut room, [ada, bo, _]) = Room::seated("glass 10; Ada shows ?; Bo shows Crown Sun-Wavy-1");
    room.tap(ada, "space");
    for die in ["0,0", "1,2", "x"] {
        assert_eq!(tap_die(&mut room, bo, die), TapResult::Refused, "{die}");
    }
    assert_eq!(tap_die(&mut room, bo, "1,1"), TapResult::Yes);
    assert_eq!(answer(&mut room, bo, "s w").glass(ada).0, Running);
    assert_has(
        answer(&mut room, bo, "2").entries(bo),
        "B shows Crown Sun-Wavy-2",
    );
    assert_eq!(tap_die(&mut room, WINDOW, "9,0"), TapResult::Refused);
    assert_eq!(tap_die(&mut room, WINDOW, "0,0"), TapResult::Yes);
    assert!(room.press("c").entries(bo).ends_with("A shows Crown"));
}

#[test]
fn mending_a_face_is_no_way_out_of_a_sabotage_and_outlasts_it() {
    let (mut room, [ada, _, cy]) = Room::seated("glass 10; Ada shows Crown Sun-Wavy-1");
    room.tap(ada, "space").wait(12_000).tap(ada, "t space");
    assert_eq!(tap_die(&mut room, ada, "0,1"), TapResult::Yes);
    answer(&mut room, ada, "s w 2");
    assert_has(
        room.tap(cy, "s 1").entries(cy),
        "A stir; A shows Crown Sun-Wavy-2; A timeout Crown",
    );
}
