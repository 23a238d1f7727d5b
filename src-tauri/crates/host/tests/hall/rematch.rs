//! A rematch from the phones.

use astral_host::*;

use crate::room::{Room, WINDOW};

#[test]
fn two_phones_tap_rematch_and_one_game_begins_with_the_match_kept() {
    let (mut room, phones) = Room::seated("tracking signs; Ada has 3; Bo has 2");
    room.press("m e enter");
    let game = room.shown(WINDOW).game.unwrap();
    let ledger = room.ledger();
    let mut history = ledger.history(&game).unwrap();
    let change = astral_ledger::Change {
        setup: Some(format!("{}@first-to 2\n", history.game().setup)),
        ..Default::default()
    };
    let act = astral_ledger::RevisionKind::Clerk;
    ledger.revise(&mut history, act, "", None, change).unwrap();
    room.tell(Input::Look);

    let late = room.aim(phones[1], "r");
    room.tap(phones[0], "r");
    assert_ne!(room.send(phones[1], &late), TapResult::Yes);
    assert_eq!(room.view(WINDOW).tables.len(), 1);
    assert!(room.view(phones[0]).seat.is_some());
    room.press("1 w 3");
    let next = room.shown(phones[1]).game.unwrap();
    assert_ne!(next, game);
    let setup = astral_game::StoredSetup::of(ledger.history(&next).unwrap().game());
    assert_eq!(setup.first_to, Some(2));
}
