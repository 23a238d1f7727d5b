//! Forgotten taps, and the next one, which puts them right.

use astral_host::GlassState::{Resting, Running, Stopped, Unturned};
use astral_host::{ChoiceRole, ClientId, Input, Notice, Prominence, TapResult};

use crate::room::{Room, WINDOW, assert_has};

const SIGNS: &str = "tracking signs; glass 10";

fn label(room: &Room, id: ClientId, role: ChoiceRole) -> Option<(String, Prominence)> {
    let mut choices = room.shown(id).prompt.choices.into_iter();
    let choice = choices.find(|it| it.role == Some(role) && it.prominence != Prominence::Unshown);
    choice.map(|it| (it.label, it.prominence))
}

fn refusal(room: &mut Room, key: &str) -> String {
    room.tell(Input::Key { key: key.into() });
    match room.view(WINDOW).notice {
        Some(Notice::Refusal(cause)) => cause,
        other => panic!("{other:?}"),
    }
}

#[test]
fn my_turn_ends_each_skipped_turn_untimed_and_turns_the_glass() {
    let (mut room, [ada, bo, cy]) = Room::seated(SIGNS);
    let buttons = [ada, bo, cy].map(|id| label(&room, id, ChoiceRole::MyTurn).map(|it| it.1));
    assert_eq!(
        buttons,
        [None, Some(Prominence::First), Some(Prominence::Plain)]
    );
    room.tap(ada, "space").wait(3000).tap(cy, "mine");
    assert_eq!(
        (room.entries(cy), room.glass(cy)),
        ("A end; B end".to_owned(), (Running, 10_000))
    );
    let history = room
        .ledger()
        .history(&room.shown(cy).game.unwrap())
        .unwrap();
    assert_eq!(history.done()[0].sand.as_ref().unwrap().turn, None);
}

#[test]
fn my_turn_follows_a_sign_and_a_parley_that_nobody_ended() {
    let (mut room, [ada, bo, cy]) = Room::seated(SIGNS);
    room.tap(ada, "space call claim-s").tap(bo, "accept");
    assert_eq!(
        room.try_tap(bo, "mine"),
        TapResult::Refused,
        "a reading is owed"
    );
    room.tap(ada, "3").tap(bo, "mine p").tap(cy, "mine");
    assert_has(room.entries(cy), "A oracle 3; A end; B end");
    assert_eq!(room.glass(cy).0, Running);
}

#[test]
fn my_turn_and_done_at_the_same_moment_pass_one_turn() {
    let (mut room, [ada, bo, _]) = Room::seated(SIGNS);
    let mine = room.tap(ada, "space").aim(bo, "mine");
    assert_eq!(room.tap(ada, "space").send(bo, &mine), TapResult::Yes);
    assert_eq!(room.entries(bo), "A end");
}

#[test]
fn the_player_whose_turn_was_taken_gets_it_back_with_its_sand() {
    let (mut room, [ada, bo, cy]) = Room::seated(SIGNS);
    room.tap(ada, "space").wait(3000).tap(bo, "mine").wait(1000);
    assert_eq!(room.try_tap(cy, "z"), TapResult::Refused);
    assert_eq!(room.tap(ada, "z").glass(ada), (Resting, 7000));
    assert_eq!(room.entries(ada), "");
}

#[test]
fn past_the_last_seat_of_the_last_round_the_button_says_that_it_ends_it() {
    let (mut room, [ada, _, cy]) = Room::seated(&format!("{SIGNS}; limit; Ada end"));
    let labels = [ada, cy].map(|id| label(&room, id, ChoiceRole::MyTurn).unwrap().0);
    assert_eq!(labels, ["End the last round", "My turn"]);
    assert_has(room.tap(ada, "mine").prompt(cy), "Any last Signs?");
}

#[test]
fn a_table_that_records_no_passes_has_nothing_to_catch_up() {
    let (mut room, [_, bo, _]) = Room::seated("tracking signs; Ada has 1");
    assert_eq!(room.offers(bo), "call x");
    assert_has(refusal(&mut room, "2"), "does nothing");
}

#[test]
fn a_seats_number_gives_it_the_turn_but_never_straight_after_dots() {
    let (mut room, _) = Room::seated(SIGNS);
    assert_has(refusal(&mut room, "2"), "straight after the Dots");
    assert_eq!(
        room.press("space 3 1").entries(WINDOW),
        "A end; B end; C end"
    );
    room.press("a s 2");
    for _ in 0..2 {
        assert_has(refusal(&mut room, "2"), "straight after the Dots");
    }
    assert_has(room.press("seat-2").entries(WINDOW), "A oracle 2; A end");
    assert_eq!(
        room.press("a s").try_tap(WINDOW, "seat-3"),
        TapResult::Refused
    );
}

#[test]
fn unseen_sign_catches_up_and_the_second_press_is_still_needed() {
    let (mut room, [ada, bo, cy]) = Room::seated(&format!("{SIGNS}; variant unseen-sign"));
    room.tap(ada, "space")
        .tap(bo, "unseen claim-s")
        .tap(cy, "accept");
    assert_eq!(room.entries(bo), "A end; B unseen agreed seal");
    assert_eq!(room.glass(bo).0, Unturned);
    assert_eq!(room.tap(cy, "mine").glass(cy).0, Unturned);
}

#[test]
fn astral_sign_asks_what_it_means_and_never_mind_costs_nothing() {
    let (mut room, [ada, bo, cy]) = Room::seated(SIGNS);
    room.tap(ada, "space").wait(1000).tap(bo, "call").wait(4000);
    assert_eq!(room.glass(bo), (Stopped, 9000));
    assert_has(room.offers(bo), "by-shift never-mind own");
    assert_eq!(room.tap(bo, "never-mind").glass(bo), (Running, 9000));
    room.tap(bo, "call own claim-e").tap(cy, "accept");
    assert_eq!(room.entries(bo), "A end; B call agreed eclipse");
}

#[test]
fn recorded_faces_never_decide_what_a_call_means() {
    let offers = ["Crown Crown Crown Sun-Round-1", "Crown Sun-Wavy-1 ? ?"].map(|row| {
        let (mut room, [ada, bo, _]) = Room::seated(&format!("Bo shows {row}"));
        room.tap(ada, "h 2").tap(bo, "call").offers(bo)
    });
    assert_eq!(offers[0], offers[1]);
    assert_has(&offers[0], "by-shift never-mind own");
}

#[test]
fn a_blessing_stays_open_until_the_next_player_acts() {
    let shifted = || {
        let (mut room, seats @ [ada, ..]) = Room::seated("glass 10; Cy shows ? ? ? ?");
        room.tap(ada, "space h 3 space").wait(2000);
        (room, seats)
    };
    let (mut room, [ada, _, cy]) = shifted();
    room.tap(cy, "call by-shift 1 claim-s")
        .tap(ada, "accept")
        .tap(cy, "4");
    assert_has(
        room.entries(cy),
        "C blessing agreed seal; C oracle 4; A end",
    );
    assert_eq!(room.glass(cy), (Running, 8000));

    for (delay, is_open) in [(300, true), (2000, false)] {
        let (mut room, [_, bo, cy]) = shifted();
        room.tap(bo, "c").wait(delay).tap(cy, "call");
        assert_eq!(room.offers(cy).contains("by-shift"), is_open, "{delay}");
    }
}

#[test]
fn a_second_late_blessing_is_heard_before_the_first_ones_reading() {
    let read = "Ada has 5; Ada call agreed seal; Ada oracle 3; Ada end";
    let (mut room, [ada, bo, cy]) = Room::seated(&format!("{SIGNS}; {read}"));
    room.tap(cy, "call by-stand claim-s").tap(ada, "accept");
    room.tap(bo, "call claim-e").tap(ada, "accept");
    assert_has(
        room.tap(bo, "w").tap(cy, "1").entries(ada),
        "B blessing agreed eclipse; C blessing agreed seal; B oracle Wavy; C oracle 1; A end",
    );
}

#[test]
fn a_call_past_the_last_turn_is_a_final_declaration() {
    let (mut room, [ada, bo, _]) = Room::seated(&format!("{SIGNS}; limit; Ada end; Bo end"));
    room.tap(ada, "call declare claim-s").tap(bo, "accept");
    assert_has(room.entries(ada), "C end; A final agreed seal");
}

#[test]
fn a_waiting_call_can_be_taken_back() {
    let (mut room, [ada, bo, _]) = Room::seated(SIGNS);
    room.tap(ada, "space p")
        .tap(bo, "call withdraw")
        .tap(ada, "p");
    assert_eq!(room.glass(ada).0, Running);
}

#[test]
fn a_call_given_to_the_wrong_seat_moves_with_its_reading() {
    for (keys, moved) in [
        ("a s n 2", "A end; B call agreed seal"),
        ("a s 4 n 2", "A end; B call agreed seal; B oracle 4"),
        ("a 3 f n 1", "A call agreed false"),
        (
            "h 2 e w n 3",
            "A shift C; C blessing agreed eclipse; C oracle Wavy",
        ),
    ] {
        let (mut room, _) = Room::seated(SIGNS);
        assert_eq!(room.press("space").press(keys).entries(WINDOW), moved);
        assert_ne!(room.press("z").entries(WINDOW), moved);
    }
}

/// Three players have 48 dice and an End Limit of 8, so it is possible at 28 points and certain at 40.
#[test]
fn the_end_limit_is_one_tap_on_every_screen_once_it_is_possible() {
    let (mut room, [ada, bo, _]) = Room::seated(&format!("{SIGNS}; Cy has 26"));
    assert_eq!(label(&room, bo, ChoiceRole::EndLimit), None);
    assert_has(room.press("a s").prompt(bo), "may be down to 8");
    assert!(!room.press("3").prompt(bo).contains("may be down"));
    for id in [WINDOW, ada, bo] {
        assert_eq!(
            label(&room, id, ChoiceRole::EndLimit).unwrap().0,
            "The Pool is down to 8"
        );
    }
    assert_has(room.tap(bo, "e").entries(bo), "limit");
}

#[test]
fn a_tap_between_two_rounds_asks_whose_turn_reached_the_limit() {
    for (last_done, whose, entries) in [
        ("Cy end", "3", "limit; C end"),
        ("Cy end", "1", "C end; limit"),
        ("", "3", "B end; limit"),
        ("", "1", "C end; limit"),
    ] {
        let lines = format!("{SIGNS}; Cy has 30; Ada end; Bo end; {last_done}");
        let (mut room, [ada, ..]) = Room::seated(&lines);
        assert_has(room.tap(ada, "e").prompt(ada), "Whose turn reached");
        assert!(
            room.tap(ada, whose).entries(ada).ends_with(entries),
            "{last_done} {whose}"
        );
    }
}

#[test]
fn a_certain_end_limit_is_written_and_can_be_undone_alone() {
    let (mut room, [ada, ..]) = Room::seated(&format!("{SIGNS}; Cy has 38"));
    assert_has(room.press("a s").prompt(ada), "this is the last round");
    assert_has(room.entries(ada), "A call agreed seal; limit");
    assert_has(
        room.press("z 3").entries(ada),
        "A call agreed seal; A oracle 3",
    );
    assert!(!room.entries(ada).contains("limit"));
}

#[test]
fn under_the_veil_nothing_is_said_of_the_end_limit_once_a_pile_is_repaired() {
    let (mut room, [ada, ..]) = Room::seated(&format!("{SIGNS}; variant veiled-score; Cy has 38"));
    assert!(!room.press("a s 3").entries(ada).contains("limit"));
    assert_eq!(label(&room, ada, ChoiceRole::EndLimit), None);

    let signs = "Ada call agreed eclipse; Ada oracle Wavy;".repeat(13);
    let (mut room, [ada, ..]) = Room::seated(&format!("{SIGNS}; variant veiled-score; {signs}"));
    assert!(label(&room, ada, ChoiceRole::EndLimit).is_some());
    assert!(room.press("a s").entries(ada).ends_with("limit"));
}

#[test]
fn a_forgotten_done_costs_no_round_when_a_third_player_notices_the_limit() {
    let (mut room, [_, bo, _]) = Room::seated(&format!("{SIGNS}; Cy has 30; Ada end; Bo end"));
    assert_has(room.tap(bo, "e").prompt(bo), "Whose turn reached");
    assert!(room.tap(bo, "1").entries(bo).ends_with("C end; limit"));
}

#[test]
fn e_does_not_end_the_round_unasked_when_a_phone_or_the_app_has_just_begun_it() {
    let (mut tapped, [_, bo, _]) = Room::seated(&format!("{SIGNS}; Cy has 30"));
    tapped.tap(bo, "e");
    let (mut certain, _) = Room::seated(&format!("{SIGNS}; Cy has 38"));
    certain.press("a s 3");
    for mut room in [tapped, certain] {
        assert_has(room.press("e").prompt(WINDOW), "Is the last round over?");
        assert!(!room.press("n").entries(WINDOW).contains("stop"));
        assert!(room.press("e enter").entries(WINDOW).ends_with("stop"));
    }
}
