//! What the table is told when a crash takes something that was half made.

use astral_host::Input;

use crate::room::{Room, WINDOW, assert_has};

#[test]
fn a_crash_in_the_middle_of_a_call_is_told_to_everyone_until_play_goes_on() {
    let (mut room, [ada, bo, _]) = Room::seated("tracking signs");
    room.tap(ada, "call own claim-s").tap(bo, "call");
    for _ in 0..2 {
        room.restart();
        for id in [WINDOW, ada, bo] {
            assert_has(
                room.prompt(id),
                "in the middle of Ada’s call and Bo’s call.",
            );
        }
    }
    assert!(!room.tap(ada, "call").prompt(bo).contains("in the middle"));
}

#[test]
fn a_call_that_was_recorded_or_cancelled_is_not_reported() {
    for keys in ["a 1 s", "a 1 escape", "a 1 s z", "v"] {
        let (mut room, [ada, ..]) = Room::seated("tracking signs");
        room.press(keys).restart();
        assert!(!room.prompt(ada).contains("in the middle"), "{keys}");
    }
}

#[test]
fn a_lost_count_or_correction_is_reported_too() {
    for (lines, keys, what) in [
        (
            "variant veiled-score; stop",
            "enter 4 enter",
            "the count of the pouches",
        ),
        ("Ada has 1; Bo has 2; finish", "z", "a correction"),
    ] {
        let mut room = Room::empty();
        room.open(&crate::room::sheet(
            "Ada Bo Cy",
            &format!("tracking signs; {lines}"),
        ));
        let game = room.shown(WINDOW).game.unwrap();
        room.press(keys).restart();
        room.tell(Input::Open { game });
        assert_has(room.prompt(WINDOW), what);
    }
}

#[test]
fn a_call_does_not_wait_for_a_busy_ledger() {
    let (mut room, [ada, ..]) = Room::seated("tracking signs");
    let other = rusqlite::Connection::open(room.path()).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    let started = std::time::Instant::now();
    room.tap(ada, "call");
    assert!(started.elapsed().as_secs() < 30);
}
