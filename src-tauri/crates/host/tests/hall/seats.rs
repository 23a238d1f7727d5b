//! A player's own phone: their turn, their faces, their undo.

use astral_host::GlassState::{Resting, Running, Stopped};
use astral_host::{Notice, Tap, TapResult};

use crate::room::{Room, WINDOW, assert_has};

#[test]
fn a_seat_is_offered_only_its_own_part() {
    let (mut room, [ada, bo, _]) = Room::seated("tracking signs; glass 10");
    assert_has(room.prompt(ada), "Turn the glass.");
    assert_eq!(room.tap(ada, "space").offers(ada), "call p space");
    assert_eq!(room.offers(bo), "call mine");
    for key in ["space", "a", "o", "z", "m"] {
        assert_eq!(room.try_tap(bo, key), TapResult::Refused, "{key}");
    }
    assert_eq!(room.tap(ada, "space").entries(ada), "A end");
    assert_eq!(room.glass(bo), (Running, 10_000));
}

#[test]
fn no_words_on_a_phone_name_a_key() {
    let (mut room, [ada, ..]) = Room::seated("tracking signs; glass 10");
    room.press("space g");
    assert_has(room.prompt(WINDOW), "G lets it run");
    assert!(!room.prompt(ada).contains("G lets"), "{}", room.prompt(ada));
    assert_eq!(room.tap(ada, "g").glass(ada).0, Running);
}

#[test]
fn a_doubled_tap_is_taken_once_and_a_late_one_is_told() {
    let (mut room, [ada, bo, _]) = Room::seated("");
    let done = room.aim(ada, "space");
    assert_eq!(
        [room.send(ada, &done), room.send(ada, &done)],
        [TapResult::Yes, TapResult::Stale]
    );
    let late = room.aim(bo, "space");
    room.press("space space space");
    assert_eq!(
        room.send(bo, &late),
        TapResult::Stale,
        "Bo’s next turn is another"
    );
    assert!(matches!(room.view(bo).notice, Some(Notice::Refusal(_))));
}

#[test]
fn a_parley_is_answered_by_the_player_it_is_offered_to() {
    let (mut room, [ada, bo, cy]) = Room::seated("glass 10; Ada shows Crown; Bo shows Sun-Round-1");
    assert_eq!(room.tap(ada, "space p 2").glass(ada).0, Stopped);
    assert_eq!(
        [room.try_tap(ada, "enter"), room.try_tap(cy, "enter")],
        [TapResult::Refused; 2]
    );
    assert_has(room.prompt(bo), "Ada offers you a Parley");
    assert_has(room.tap(bo, "enter").entries(ada), "A parley B");
}

#[test]
fn a_seat_undoes_only_its_own_step_and_two_undos_at_once_take_one() {
    let (mut room, [ada, bo, cy]) = Room::seated("");
    room.tap(ada, "t space").tap(bo, "t");
    assert_eq!(room.try_tap(ada, "z"), TapResult::Refused);
    let undo = room
        .shown(bo)
        .prompt
        .choices
        .into_iter()
        .find(|it| it.key == "z");
    assert_has(undo.unwrap().detail.unwrap(), "Bo stirs");
    let both = [(bo, room.aim(bo, "z")), (cy, room.aim(cy, "drawer:z"))];
    assert_eq!(
        both.map(|(id, tap)| room.send(id, &tap)),
        [TapResult::Yes, TapResult::Stale]
    );
    assert_has(room.prompt(ada), "Undone");
    assert_eq!(room.tap(ada, "z").entries(ada), "A stir");
}

#[test]
fn the_drawer_plays_for_whoever_has_no_phone_until_a_referee_comes() {
    let (mut room, [_, bo, _]) = Room::seated("");
    assert_eq!(room.tap(bo, "drawer:space").entries(bo), "A acted; A end");
    let middle = room.middle(1);
    assert_eq!(room.view(bo).seat.unwrap().drawer, None);
    assert_eq!(room.try_tap(bo, "drawer:z"), TapResult::Refused);
    room.awake.retain(|&id| id != middle);
    assert_eq!(room.wait(6000).tap(bo, "drawer:z").entries(bo), "");
}

#[test]
fn a_phone_that_vanishes_loses_the_gesture_lock_and_the_glass_waits() {
    let (mut room, [ada, bo, _]) = Room::seated("tracking signs; glass 10");
    room.tap(ada, "space").wait(1000).tap(ada, "call");
    room.awake.retain(|&id| id != ada);
    assert_has(room.wait(11_000).prompt(bo), "A phone fell silent");
    assert_eq!(
        (room.glass(bo), room.entries(bo)),
        ((Resting, 9000), String::new())
    );
}

#[test]
fn a_phone_is_trusted_by_up_to_a_second_and_beyond_that_the_table_rules() {
    for (shown, left, told) in [(400, 400, false), (900, 0, true)] {
        let (mut room, [ada, bo, _]) = Room::seated("tracking signs; glass 10");
        let call = room.tap(ada, "space").aim(ada, "call");
        let sand_millis = Some(shown);
        assert_eq!(
            room.wait(10_500).send(
                ada,
                &Tap {
                    sand_millis,
                    ..call
                }
            ),
            TapResult::Yes
        );
        assert_eq!(room.glass(bo), (Stopped, left));
        let news = room.prompt(bo);
        assert_eq!(news.contains("0.9") && news.contains("0.5"), told, "{news}");
    }
}

#[test]
fn a_slow_tap_that_leaves_the_sand_running_gains_none() {
    let (mut room, [ada, ..]) = Room::seated("glass 10");
    let claim = room.tap(ada, "space").aim(ada, "c");
    room.wait(3000).send(
        ada,
        &Tap {
            sand_millis: Some(7900),
            ..claim
        },
    );
    assert_eq!(room.glass(ada), (Running, 7000));
}

#[test]
fn an_attempt_on_an_empty_pouch_is_told_to_the_whole_table() {
    let (mut room, [ada, bo, _]) = Room::seated("variant veiled-score");
    assert_eq!(room.try_tap(ada, "x"), TapResult::Refused);
    assert_has(room.prompt(bo), "Ada has no scored die");
}

#[test]
fn what_the_host_mends_stays_on_the_laptop_and_the_referee_can_take_the_gesture_lock() {
    let (mut room, [ada, ..]) = Room::seated("variant veiled-score");
    let middle = room.middle(1);
    room.press("m p 1 7");
    for id in [ada, middle] {
        assert!(!room.prompt(id).contains('7'), "{}", room.prompt(id));
    }
    assert_eq!(room.offers(middle), "escape");
    assert_has(room.tap(middle, "escape").offers(ada), "space");
}

#[test]
fn a_phone_follows_its_player_to_the_next_table_and_through_a_restart() {
    let mut room = Room::empty();
    let ada = room.seat("Ada");
    room.start_tables(&[(1, 1, "Ada Bo")]).unwrap();
    assert!(room.view(ada).seat.unwrap().waits_for_referee);
    room.tap(ada, "drawer:enter")
        .press("ctrl+1 m e enter 1 0 enter");
    room.start_tables(&[(2, 4, "Cy Ada")]).unwrap();
    room.restart();
    let view = room.view(ada);
    assert_eq!((view.number, view.seat.unwrap().index), (Some(4), 1));
}
