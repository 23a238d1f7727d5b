//! A dispute, whose faces one side enters and the other confirms.

use astral_host::{Art, Board, ClientId, TapResult};

use crate::room::{Room, WINDOW, assert_has};

/// Ada has called a Seal, and Bo disputes it.
fn disputed(lines: &str, action: &str) -> (Room, [ClientId; 3]) {
    let (mut room, seats @ [ada, bo, _]) = Room::seated(&format!("glass 10; {lines}"));
    room.tap(ada, &format!("space {action} call claim-s"))
        .tap(bo, "dispute");
    (room, seats)
}

fn faces(room: &Room, id: ClientId) -> (String, Option<bool>) {
    let Board::Assembly(board) = room.shown(id).board else {
        panic!()
    };
    let verdict = board.verdict.unwrap();
    (verdict.faces.join(" "), verdict.is_sign)
}

#[test]
fn the_caller_enters_the_faces_and_nothing_counts_until_a_rival_confirms_them() {
    let (mut room, [ada, bo, _]) = disputed("tracking signs", "");
    assert_eq!(room.try_tap(bo, "c"), TapResult::Refused);
    room.tap(ada, "c c m w 1 l confirm");
    assert_eq!(
        faces(&room, bo),
        ("Crown Crown Moon-Wavy-1 Moon-Wavy-1".to_owned(), None)
    );
    for key in ["agree", "enter"] {
        assert_eq!(room.try_tap(ada, key), TapResult::Refused);
    }
    assert_eq!(room.entries(bo), "");
    assert_eq!(
        room.tap(bo, "agree").entries(bo),
        "A call Crown Crown Moon-Wavy-1 Moon-Wavy-1 as seal"
    );
}

#[test]
fn a_mistapped_face_in_the_record_is_mended_before_it_can_convict() {
    let (mut room, [ada, bo, _]) = disputed("Ada shows Crown Crown Moon-Wavy-1 Moon-Wavy-2", "t");
    assert_eq!(room.try_tap(bo, "agree"), TapResult::Refused);
    room.tap(ada, "4 l confirm").tap(bo, "agree");
    assert_eq!(faces(&room, bo).1, Some(true));
}

#[test]
fn if_they_differ_the_referee_settles_it() {
    let (mut room, [ada, bo, cy]) = disputed("tracking signs", "");
    room.tap(ada, "c c m w 1 l confirm").tap(bo, "differ");
    assert!(room.view(cy).seat.unwrap().waits_for_referee);
    assert_eq!(room.try_tap(ada, "4"), TapResult::Refused);
    room.press("4 m w 2 enter");
    assert_eq!(faces(&room, bo).1, Some(false));
}

#[test]
fn the_referee_stands_in_for_a_side_with_no_phone() {
    let (mut room, [ada, ..]) = disputed("tracking signs", "");
    assert_has(
        room.tap(ada, "c c m w 1 l confirm")
            .press("enter")
            .entries(ada),
        "A call Crown",
    );
}

#[test]
fn the_laptop_shows_recorded_faces_before_it_judges_them() {
    let (mut room, _) = Room::seated("Ada shows Crown Crown Moon-Wavy-1 Moon-Wavy-2");
    assert_eq!(faces(room.press("a d"), WINDOW).1, None);
    assert!(room.press("enter").entries(WINDOW).ends_with("A call"));
}

#[test]
fn each_signs_button_shows_dice_that_make_it() {
    let (mut room, [ada, ..]) = Room::seated("tracking signs; glass 10");
    room.tap(ada, "call");
    for id in [ada, WINDOW] {
        let judged = room
            .shown(id)
            .prompt
            .choices
            .into_iter()
            .filter_map(|choice| {
                let Art::Sign(faces) = choice.art? else {
                    return None;
                };
                let faces = std::array::from_fn(|nth| faces[nth].parse().unwrap());
                let verdict = astral_assembly::judge(faces, "Round-2".parse().unwrap());
                Some(verdict.outcome?.title() == choice.label)
            });
        assert_eq!(judged.collect::<Vec<_>>(), [true; 4]);
    }
}
