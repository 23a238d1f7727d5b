//! What the room does when the ledger's file or its disk fails it.

use astral_host::{Notice, TapResult};

use crate::room::{Room, WINDOW, assert_has, sheet};

#[test]
#[cfg(unix)]
fn taps_go_on_over_an_overwritten_ledger_and_the_host_is_told() {
    let mut room = Room::empty();
    room.open(&sheet("Ada Bo", ""));
    let middle = room.middle(1);
    let backup = room.path().with_file_name("backup.sqlite");
    room.ledger().back_up_to(&backup).unwrap();
    room.tap(middle, "t");
    std::fs::copy(&backup, room.path()).unwrap();
    room.tap(middle, "space t");
    assert_has(room.view(WINDOW).ledger_warning.unwrap(), "put back");
    room.restart();
    assert_eq!(room.entries(middle), "A stir; A end; B stir");
}

#[test]
fn the_notice_of_a_full_disk_goes_when_recording_resumes() {
    let mut room = Room::empty();
    room.open(&sheet("Ada Bo", ""));
    room.open(&sheet("Cy Dee", ""));
    let [first, second] = [1, 2].map(|table| room.middle(table));
    let is_told = |room: &Room, id| matches!(room.view(id).notice, Some(Notice::Fault(_)));
    let file = rusqlite::Connection::open(room.path()).unwrap();
    let fill =
        "CREATE TRIGGER full BEFORE INSERT ON revisions BEGIN SELECT RAISE(ABORT, 'no room'); END";
    file.execute(fill, []).unwrap();
    room.wait(500);
    for phone in [first, second] {
        assert_eq!(room.try_tap(phone, "t"), TapResult::Failed);
    }
    room.wait(1000);
    assert!(is_told(&room, WINDOW));

    file.execute("DROP TRIGGER full", []).unwrap();
    room.tap(first, "t");
    assert!(!is_told(&room, WINDOW));
    // Its tap is still missing, and it has yet to make it again.
    assert!(is_told(&room, second));
}
