//! Calls that wait for the gesture lock, and what the whole table is told.

use astral_host::{Input, Notice, Tap, TapResult};

use crate::room::{Room, WINDOW, assert_has};

#[test]
fn a_call_that_is_both_tapped_and_keyed_is_entered_once() {
    let (mut room, [_, bo, _]) = Room::seated("tracking signs");
    room.press("a").tap(bo, "call").press("2 s 3");
    assert_eq!(room.entries(bo), "B call agreed seal; B oracle 3");
    assert!(!room.hall.tables()[0].needs_ruling, "{}", room.prompt(bo));

    let (mut room, [_, bo, _]) = Room::seated("tracking signs; glass 10");
    room.press("space h").tap(bo, "call").press("2 s 3");
    assert_has(room.prompt(WINDOW), "Is anyone blessed?");
}

#[test]
fn a_call_that_can_no_longer_be_heard_is_told_to_its_caller() {
    let (mut room, [ada, ..]) = Room::seated("tracking signs; glass 10");
    room.press("space a s").tap(ada, "call").press("3");
    assert_has(room.prompt(ada), "so the call costs nothing");
}

#[test]
fn a_call_that_must_wait_for_a_reading_holds_up_no_other() {
    let (mut room, [ada, bo, cy]) =
        Room::seated("tracking signs; Ada call agreed seal; Ada oracle 3");
    let taps = [(bo, "call"), (ada, "call"), (cy, "call")];
    for (id, tap) in taps.map(|(id, key)| (id, room.aim(id, key))) {
        assert_eq!(room.send(id, &tap), TapResult::Yes);
    }
    room.tap(bo, "by-stand claim-s").tap(ada, "accept");
    assert_has(room.prompt(cy), "Which Sign do you have?");
}

#[test]
fn the_referee_can_make_a_seats_call_a_blessing() {
    let (mut room, [_, bo, _]) = Room::seated("tracking signs");
    room.tap(bo, "call own").press("b 1 2 s");
    assert_eq!(room.entries(bo), "A shift B; B blessing agreed seal");
}

#[test]
fn both_times_stay_up_while_the_table_rules_on_a_late_call() {
    let (mut room, [ada, bo, _]) = Room::seated("tracking signs; glass 10");
    let call = Tap {
        sand_millis: Some(900),
        ..room.tap(ada, "space").aim(ada, "call")
    };
    room.wait(10_500).send(ada, &call);
    assert_has(room.tap(ada, "claim-s").prompt(bo), "The table rules.");
    room.wait(11_000).tap(bo, "accept");
    assert!(!room.prompt(bo).contains("The table rules."));
}

#[test]
fn an_announcement_leads_a_phones_prompt_and_outlasts_the_next_tap() {
    let (mut room, [ada, bo, _]) = Room::seated("tracking signs; glass 10");
    room.tap(ada, "space").tell(Input::LastRound);
    assert_has(room.tap(ada, "space").prompt(bo), "Time is up");
    let drawer = room.view(bo).seat.unwrap().drawer.unwrap();
    assert_has(drawer.lead.unwrap(), "Time is up");
}

#[test]
fn the_last_round_leaves_a_table_that_is_counting_alone() {
    let (mut room, [ada, ..]) = Room::seated("tracking signs; stop");
    room.tell(Input::LastRound);
    assert!(matches!(room.view(WINDOW).notice, Some(Notice::Plain(_))));
    assert_eq!(room.entries(ada), "stop");
}

#[test]
fn under_the_veil_a_blessing_does_not_tell_what_its_payer_had() {
    let play = |points: u32| {
        let lines = format!("tracking signs; glass 10; variant veiled-score; Ada has {points}");
        let (mut room, [ada, bo, _]) = Room::seated(&lines);
        let middle = room.middle(1);
        room.tap(bo, "call by-shift claim-s").tap(ada, "accept");
        [ada, bo, middle].map(|id| {
            let mut shown = room.shown(id);
            shown.game = None;
            serde_json::to_string(&shown).unwrap()
        })
    };
    assert_eq!(play(0), play(5));
    assert_eq!(play(1), play(5));
}
