//! A recorded result is the host's to change, and counts until another takes its place.

use astral_host::*;
use astral_ledger::GameId;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::room::{Room, WINDOW, assert_has};

/// Ada has beaten Bo by 3 to 2.
fn finished() -> (Room, [ClientId; 3], GameId) {
    let (mut room, phones) = Room::seated("tracking signs; Ada has 3; Bo has 2");
    room.tap(phones[1], "drawer:m drawer:e drawer:enter");
    let game = room.shown(WINDOW).game.unwrap();
    (room, phones, game)
}

fn places(room: &Room, game: &GameId) -> Vec<u32> {
    let outcome = room.ledger().history(game).unwrap().game().outcome.clone();
    outcome.unwrap().sides.iter().map(|it| it.place).collect()
}

fn log(room: &Room) -> Vec<String> {
    let rows = room.ledger().amendments(0, 99).unwrap().into_iter();
    rows.map(|it| it.revision.label).collect()
}

/// A tap on any choice of any of the phones.
fn tap_at_random(room: &mut Room, phones: &[ClientId], rng: &mut StdRng) {
    let id = *phones.choose(rng).unwrap();
    let keys = "z ctrl+z y m j left right home up entry c i x 1 2 p e enter escape";
    let keys: Vec<&str> = keys.split(' ').collect();
    let prefix = ["", "drawer:"].choose(rng).unwrap();
    room.try_tap(id, &format!("{prefix}{}", keys.choose(rng).unwrap()));
}

#[test]
fn no_taps_change_a_finished_game() {
    for has_middle in [false, true] {
        let (mut room, seats, game) = finished();
        room.press("left home c m p 1 4 enter enter enter z");
        let mut phones = seats.to_vec();
        phones.extend(has_middle.then(|| room.middle(1)));
        let head = |room: &Room| room.ledger().history(&game).unwrap().head().clone();
        let (before, mut rng) = (head(&room), StdRng::seed_from_u64(1));
        for _ in 0..600 {
            tap_at_random(&mut room, &phones, &mut rng);
            assert!(!room.shown(WINDOW).draft);
        }
        assert_eq!(head(&room), before);
    }
}

#[test]
fn a_phone_has_no_part_in_the_hosts_draft_though_it_was_stepping_through() {
    let (mut room, _, game) = finished();
    let middle = room.middle(1);
    room.tap(middle, "left home").press("x");
    assert_eq!(room.offers(middle), "");
    assert!(room.shown(WINDOW).draft && !room.shown(middle).draft);
    assert_eq!(places(&room, &game), [1, 2, 3]);
}

#[test]
fn the_old_result_counts_until_the_new_one_is_saved_and_the_log_keeps_both() {
    let (mut room, _, game) = finished();
    assert_has(
        room.press("z z").prompt(WINDOW),
        "The recorded result counts until",
    );
    for key in "a 2 s 4 m e enter".split(' ') {
        assert_eq!(places(room.press(key), &game), [1, 2, 3]);
    }
    let (old, new) = (
        "1st Ada (3), 2nd Bo (2), 3rd Cy (0)",
        "1st Bo (4), 2nd Ada (3), 3rd Cy (0)",
    );
    assert_has(
        room.prompt(WINDOW),
        &format!("{old}. The result would be {new}."),
    );
    assert_eq!(places(room.press("enter"), &game), [2, 1, 3]);
    assert_has(
        &log(&room)[0],
        &format!("The result is now {new}. It was {old}."),
    );

    assert_eq!(places(room.press("z"), &game), [1, 2, 3]);
    assert_has(
        &log(&room)[0],
        &format!("The result is now {old}. It was {new}."),
    );
    assert_eq!(places(room.press("y"), &game), [2, 1, 3]);
    assert_eq!(log(&room).len(), 3);
}

#[test]
fn a_correction_that_ties_the_game_asks_for_the_tiebreak_before_it_can_be_saved() {
    let (mut room, _, game) = finished();
    room.press("left home c m p 1 2 enter enter");
    assert_has(room.prompt(WINDOW), "How many dice are left in Ada’s Row?");
    room.tell(Input::Key {
        key: "enter".into(),
    });
    assert_has(
        room.press("1 1 2 4").prompt(WINDOW),
        "The result would be 1st Bo (2)",
    );
    assert_eq!(places(&room, &game), [1, 2, 3]);
    assert_eq!(places(room.press("enter"), &game), [2, 1, 3]);
}

#[test]
fn a_draft_that_is_dropped_left_or_cut_off_leaves_the_result() {
    let leave: [fn(&mut Room); 3] = [
        |room| assert!(!room.press("escape").shown(WINDOW).draft),
        |room| assert_eq!(room.tell(Input::Sample), Handled::Done),
        Room::restart,
    ];
    for leave in leave {
        let (mut room, _, game) = finished();
        leave(room.press("z z m p 2 9 enter enter"));
        assert_eq!((places(&room, &game), log(&room)), (vec![1, 2, 3], vec![]));
    }
}

#[test]
fn changing_the_ending_of_a_veiled_game_counts_its_pouches_again_and_lifts_no_veil() {
    let (mut room, _) = Room::seated("tracking signs; variant veiled-score; Ada has 3; Bo has 2");
    room.press("m e enter enter 1 enter enter z z m e enter enter 5 enter enter enter");
    let game = room.shown(WINDOW).game.unwrap();
    assert_eq!(places(&room, &game), [2, 1, 3]);
    assert!(
        room.ledger()
            .history(&game)
            .unwrap()
            .game()
            .marks
            .is_empty()
    );
}
