//! What a phone is told and offered, in every state that random taps reach under every variant.

use std::collections::BTreeSet;

use astral_host::{Board, ChoiceView, ClientId, Notice, Prominence, Tap, View};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::room::{Room, assert_has};

const NAMES: [&str; 3] = ["Ada", "Bo", "Cy"];

const SETUPS: [&str; 8] = [
    "glass 10; variant quick-parley; Ada shows ? ? Crown; Bo shows ? ? ? Crown; Cy shows ? Crown",
    "glass 10; variant one-glass; variant unseen-sign; Ada shows ? ? ? ?; Cy shows ? Crown",
    "variant true-name; variant many-oracles; Ada shows ? ? ? ?; Bo shows ? Crown",
    "tracking signs; glass 10; variant veiled-score; variant unseen-sign; Ada has 2",
    "tracking signs; variant quick-parley; variant unseen-sign; Cy leaves",
    "tracking signs; variant true-name; limit",
    "tracking signs; variant veiled-score; stop",
    "Ada shows ? ? ? ?; Bo shows ? ?; Ada stir; Ada call agreed seal; Ada oracle Crown",
];

fn has_button(choice: &ChoiceView) -> bool {
    !matches!(choice.prominence, Prominence::Unshown | Prominence::Tool)
}

/// A capital that stands alone as a key does, or a word that only a keyboard needs.
fn names_a_key(text: &str) -> bool {
    let mut words = text.split([' ', '(', ')', '.', ',']);
    words.any(|word| match word.as_bytes() {
        [letter] => (b'B'..=b'Z').contains(letter),
        _ => ["press", "Press", "Space", "Esc", "key"].contains(&word),
    })
}

fn faults(view: &View) -> Vec<String> {
    let table = view.table.as_ref().unwrap();
    let (prompt, mut faults) = (&table.prompt, Vec::new());
    let notice = match &view.notice {
        Some(Notice::Plain(text) | Notice::Refusal(text)) => Some(text),
        _ => None,
    };
    let texts = (prompt
        .lead
        .iter()
        .chain(&prompt.to_do)
        .chain(&prompt.side_question))
    .chain([&prompt.sentence])
    .chain(notice);
    let keyed = texts.chain(&table.news).filter(|it| names_a_key(it));
    faults.extend(keyed.map(|text| format!("names a key: {text}")));
    if let (Some(seat), Board::Assembly(board)) = (&view.seat, &table.board) {
        let mut words = prompt.sentence.split(|it: char| !it.is_alphabetic());
        if words.any(|word| word == NAMES[seat.index]) && !table.draft {
            faults.push(format!("names its own player: {}", prompt.sentence));
        }
        if board.seats[seat.index].left && prompt.choices.iter().any(has_button) {
            faults.push(format!("asks one who has left: {}", prompt.sentence));
        }
    }
    faults
}

/// The taps that a view offers, each with how often a table would take it.
fn taps(view: &View) -> Vec<(Tap, u32)> {
    let own = view.table.iter().map(|it| (&it.prompt, false));
    let drawer = view.seat.iter().flat_map(|it| &it.drawer);
    let mut taps = Vec::new();
    for (prompt, drawer) in own.chain(drawer.map(|it| (it, true))) {
        // That is another table, to which only the server takes the phone in the middle.
        for choice in prompt.choices.iter().filter(|it| it.label != "Rematch") {
            let tap = Tap {
                key: choice.key.clone(),
                seen: view.moves,
                drawer,
                ..Tap::default()
            };
            let usual = if drawer { 3 } else { 12 };
            taps.push((tap, if has_button(choice) { usual } else { 1 }));
        }
    }
    taps
}

#[test]
fn a_phone_speaks_to_its_own_player_names_no_key_and_is_never_stuck() {
    let mut found = BTreeSet::new();
    for (seed, setup) in (0..16).zip(SETUPS.iter().cycle()) {
        let (mut room, seats) = Room::seated(setup);
        let middle = (seed >= 8).then(|| room.middle(1));
        let phones: Vec<ClientId> = seats.into_iter().chain(middle).collect();
        let mut rng = StdRng::seed_from_u64(seed);
        for _ in 0..250 {
            let mut offered = Vec::new();
            for &id in &phones {
                let view = room.view(id);
                found.extend(faults(&view));
                offered.extend(taps(&view).into_iter().map(|it| (id, it)));
            }
            let chosen = offered.choose_weighted(&mut rng, |(_, (_, weight))| *weight);
            let (id, (tap, _)) = chosen.expect("no phone can go on").clone();
            let answers = ["", "0", "0,1", "1,0", "18446744073709551615", "NaN,1"];
            let tap = Tap {
                answer: answers.choose(&mut rng).map(|&it| it.to_owned()),
                sand_millis: [0, u64::MAX].choose(&mut rng).copied(),
                ..tap
            };
            room.send(id, &tap);
            if rng.random_ratio(1, 10) {
                room.wait(5500);
            }
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn the_search_for_keys_finds_those_in_the_hosts_words() {
    assert!(names_a_key("The glass is paused. G lets it run."));
    assert!(names_a_key("If the table says otherwise, undo (Z)."));
    assert!(!names_a_key("A Crown, and the other die?"));
}

#[test]
fn under_one_glass_the_neighbour_who_turns_it_has_the_button() {
    let (mut room, [ada, _, cy]) = Room::seated("tracking signs; glass 10; variant one-glass");
    assert_has(room.prompt(cy), "Turn the glass for Ada.");
    assert_eq!(room.tap(cy, "space").offers(ada), "call p space");
    assert_eq!(room.offers(cy), "call mine");
}

#[test]
fn an_unseen_sign_is_its_speakers_call_and_the_neighbours_sign() {
    let (mut room, [ada, bo, cy]) = Room::seated("tracking signs; glass 10; variant unseen-sign");
    room.tap(ada, "space space").tap(bo, "u claim-s");
    assert_eq!(room.hall.tables()[0].state, "Bo has called");
    assert_has(room.prompt(cy), "Bo says that Ada missed a Seal");
    assert_has(room.prompt(ada), "Bo says that you missed a Seal");
}
