//! Sand that has run out, and the Sabotage that the player on the right may claim.

use astral_host::{ChoiceRole, ClientId, TapResult};

use crate::room::{Room, WINDOW, assert_has};

/// Ada is two seconds over. Cy sits on her right.
fn over(lines: &str) -> (Room, [ClientId; 3]) {
    let (mut room, seats) = Room::seated(&format!("glass 10; {lines}"));
    room.tap(seats[0], "space").wait(12_000);
    (room, seats)
}

fn may_sabotage(room: &Room, id: ClientId) -> bool {
    let choices = room.shown(id).prompt.choices;
    choices
        .iter()
        .any(|it| it.role == Some(ChoiceRole::Sabotage))
}

#[test]
fn the_referee_says_time_counts_the_seconds_and_announces_no_penalty() {
    let (mut room, seats @ [ada, bo, cy]) = over("tracking signs");
    assert_eq!(
        [ada, bo, WINDOW].map(|id| room.prompt(id)),
        ["Time.", "Time, Ada.", "Time, Ada."]
    );
    assert_eq!(room.shown(bo).glass.unwrap().over_millis, 2000);
    assert_eq!(
        seats.map(|id| may_sabotage(&room, id)),
        [false, false, true]
    );
    assert_eq!(room.tap(cy, "o").entries(cy), "A timeout");
}

#[test]
fn it_can_be_claimed_until_the_next_turns_first_entry() {
    let (mut room, [ada, bo, cy]) = over("Ada shows Crown Sun-Wavy-1");
    assert_eq!(room.tap(ada, "t space").prompt(cy), "Bo: take one action.");
    assert_has(room.tap(cy, "s").prompt(cy), "Pick one of Ada’s dice");
    assert_eq!(room.try_tap(ada, "1"), TapResult::Refused);
    assert!(
        room.tap(cy, "1")
            .entries(cy)
            .ends_with("A stir; A timeout Crown")
    );
    assert!(may_sabotage(room.tap(cy, "z"), cy));
    assert!(!may_sabotage(room.tap(bo, "c"), cy));
}

#[test]
fn it_voids_a_call_made_after_zero_with_all_that_came_of_it() {
    for (then, key) in [("", "o"), ("4", "o"), ("4 space", "s")] {
        let (mut room, [ada, bo, cy]) = over("tracking signs");
        room.tap(ada, "call claim-s")
            .tap(bo, "accept")
            .tap(ada, then);
        assert_has(room.tap(cy, key).prompt(bo), "the Stand is Round-2");
        assert_eq!(room.tap(cy, "enter").entries(cy), "A timeout", "{then}");
    }
}

#[test]
fn a_call_made_in_time_is_safe_however_long_the_table_takes() {
    let (mut room, [ada, bo, cy]) = Room::seated("tracking signs; glass 10");
    room.tap(ada, "space")
        .wait(9900)
        .tap(ada, "call")
        .wait(4000);
    room.tap(ada, "claim-s")
        .tap(bo, "accept")
        .tap(ada, "4")
        .wait(9000);
    assert!(!may_sabotage(&room, cy));
    assert!(!may_sabotage(room.tap(ada, "space"), cy));
}

#[test]
fn a_call_that_catches_up_is_not_late_by_another_players_sand() {
    let (mut room, seats @ [_, bo, cy]) = over("tracking signs");
    room.tap(bo, "call own claim-s")
        .tap(cy, "accept")
        .tap(bo, "4");
    assert_eq!(seats.map(|id| may_sabotage(&room, id)), [false; 3]);
}
