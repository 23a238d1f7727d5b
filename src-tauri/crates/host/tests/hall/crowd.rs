//! Seeded crowds: many clients at several tables, tapping what they should and what they should not.

use astral_club::SeatedPlayer;
use astral_host::{
    Board, ChoiceRole, ChoiceView, ClientId, Input, Prominence, Role, Tap, TapResult, View,
};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::room::{Room, WINDOW, sheet};

const TABLES: [(&str, &str); 3] = [
    (
        "Ada Bo Cy",
        "glass 10; Ada shows ? ? Crown; Bo shows ? ? ? ?",
    ),
    (
        "Dee Eli Fay",
        "tracking signs; glass 10; variant veiled-score; Dee has 3",
    ),
    (
        "Gus Hal",
        "tracking signs; variant true-name; variant unseen-sign",
    ),
];
const VEILED: u32 = 2;
const STEP_MILLIS: u64 = 300;

/// A room with these of the tables, and the clients of each. Only the last has a referee.
fn room_of(tables: &[usize]) -> (Room, Vec<(usize, ClientId)>) {
    let (mut room, mut clients) = (Room::empty(), Vec::new());
    for (number, &index) in (1..).zip(tables) {
        let (players, lines) = TABLES[index];
        room.open(&sheet(players, lines));
        let seats = players.split(' ').map(|name| {
            Role::Seat(SeatedPlayer {
                name: name.into(),
                player: None,
            })
        });
        let table = room.table_id(number);
        let watcher = Role::Watcher {
            table: Some(table.clone()),
        };
        let middle = (index == 2).then_some(Role::Referee { table });
        let roles = seats.chain(middle).chain([watcher]);
        clients.extend(roles.map(|role| (index, room.join(role))));
    }
    (room, clients)
}

/// Every tap that this view offers, but for those that end the game or the veil.
fn offered(view: &View) -> Vec<Tap> {
    let tap = |choice: &ChoiceView, drawer| Tap {
        key: choice.key.clone(),
        seen: view.moves,
        answer: Some("0,0".to_owned()).filter(|_| choice.key == "die"),
        drawer,
        sand_millis: None,
    };
    let own = view
        .table
        .iter()
        .flat_map(|it| &it.prompt.choices)
        .map(|it| (it, false));
    let drawer = view
        .seat
        .iter()
        .flat_map(|it| &it.drawer)
        .flat_map(|it| &it.choices);
    let stays = |choice: &ChoiceView| {
        let leaves = matches!(choice.role, Some(ChoiceRole::Count | ChoiceRole::Mend));
        !leaves && !choice.key.starts_with("ctrl+") && choice.key != "?"
    };
    let usual = drawer
        .filter(|it| it.prominence != Prominence::Unshown)
        .step_by(2);
    let all = own
        .chain(usual.map(|it| (it, true)))
        .filter(|(it, _)| stays(it));
    all.map(|(choice, drawer)| tap(choice, drawer)).collect()
}

/// What a phone's view holds that it should not.
fn leaks(view: &View) -> Vec<&'static str> {
    let table = view.table.as_ref().unwrap();
    let Board::Assembly(board) = &table.board else {
        panic!()
    };
    let keys = || table.prompt.choices.iter().map(|it| it.key.as_str());
    let has_scores = board
        .seats
        .iter()
        .any(|it| it.points.is_some() || it.signs.is_some());
    let is_watcher = !view.tables.is_empty();
    let found = [
        (
            "scores",
            view.number == Some(VEILED) && (has_scores || !board.record.is_empty()),
        ),
        (
            "the host’s keys",
            keys().any(|key| ["ctrl+l", "ctrl+s"].contains(&key)),
        ),
        ("a watcher’s choices", is_watcher && keys().count() > 0),
        (
            "the referee’s choices",
            view.seat.is_some() && keys().any(|key| key == "escape"),
        ),
        ("a UI effect", view.effect.is_some() || view.keys.is_some()),
    ];
    found
        .into_iter()
        .filter_map(|(what, found)| found.then_some(what))
        .collect()
}

struct Sent {
    step: u64,
    table: usize,
    /// Its place among the table's clients. `None` is the host.
    client: Option<usize>,
    tap: Tap,
    taken: TapResult,
}

/// Plays a crowd, checking each view and each tap. Gives what was sent, and each table's record.
fn crowd(seed: u64) -> (Vec<Sent>, Vec<String>) {
    let (mut room, clients) = room_of(&[0, 1, 2]);
    let (mut rng, mut sent) = (StdRng::seed_from_u64(seed), Vec::<Sent>::new());
    let mut aimed: Vec<(usize, Tap)> = Vec::new();
    for step in 0..500 {
        room.wait(STEP_MILLIS);
        let mut from = rng.random_range(0..clients.len());
        let table = clients[from].0;
        if rng.random_ratio(1, 12) {
            room.tell(Input::TurnTo {
                table: table as u32 + 1,
            });
            let tap = offered(&room.view(WINDOW))
                .choose(&mut rng)
                .unwrap()
                .clone();
            room.tell(Input::Key {
                key: tap.key.clone(),
            });
            sent.push(Sent {
                step,
                table,
                client: None,
                tap,
                taken: TapResult::Yes,
            });
            continue;
        }
        let view = room.view(clients[from].1);
        assert_eq!(leaks(&view), [""; 0], "seed {seed}, step {step}");
        let anyones = offered(&room.view(clients.choose(&mut rng).unwrap().1));
        let tap = match rng.random_range(0..6) {
            0 => anyones.choose(&mut rng).map(|it| Tap {
                seen: view.moves,
                ..it.clone()
            }),
            1 => aimed
                .iter()
                .rev()
                .nth(rng.random_range(0..6))
                .map(|(by, tap)| {
                    from = *by;
                    tap.clone()
                }),
            _ => offered(&view).choose(&mut rng).cloned(),
        };
        let Some(tap) = tap else { continue };
        aimed.push((from, tap.clone()));
        if rng.random_ratio(1, 8) {
            // Held up on the way. It may come later, as a repeat does.
            continue;
        }

        let (table, id) = clients[from];
        let (view, record) = (room.view(id), room.entries(id));
        let taken = room.send(id, &tap);
        let drawer = view
            .seat
            .as_ref()
            .and_then(|it| it.drawer.as_ref())
            .filter(|_| tap.drawer);
        let prompt = drawer.unwrap_or(&view.table.as_ref().unwrap().prompt);
        if !prompt.choices.iter().any(|it| it.key == tap.key) {
            assert_ne!(taken, TapResult::Yes, "seed {seed}, step {step}: {tap:?}");
            assert_eq!(room.entries(id), record);
        }
        if let Some(seat) = view
            .seat
            .filter(|_| !tap.drawer && tap.key == "space" && table < 2)
        {
            let own = ["A end", "B end", "C end"][seat.index];
            let ends = |record: &str| record.matches(" end").count() - record.matches(own).count();
            assert_eq!(
                ends(&room.entries(id)),
                ends(&record),
                "a seat ended another’s turn"
            );
        }
        let client = Some(clients[..from].iter().filter(|it| it.0 == table).count());
        sent.push(Sent {
            step,
            table,
            client,
            tap,
            taken,
        });
    }
    let record = |table| room.entries(clients.iter().find(|it| it.0 == table).unwrap().1);
    (sent, (0..TABLES.len()).map(record).collect())
}

/// The record of one table played alone, with those of its inputs that `counts` picks.
fn alone(table: usize, sent: &[Sent], counts: fn(TapResult) -> bool) -> String {
    let (mut room, clients) = room_of(&[table]);
    let mut step = 0;
    for sent in sent
        .iter()
        .filter(|it| it.table == table && counts(it.taken))
    {
        room.wait((sent.step + 1 - step) * STEP_MILLIS);
        step = sent.step + 1;
        match sent.client.map(|client| clients[client].1) {
            Some(id) => {
                _ = room.send(
                    id,
                    &Tap {
                        seen: room.view(id).moves,
                        ..sent.tap.clone()
                    },
                )
            }
            None => {
                _ = room.tell(Input::Key {
                    key: sent.tap.key.clone(),
                })
            }
        }
    }
    room.entries(WINDOW)
}

#[test]
fn each_table_of_a_crowd_has_the_record_that_it_would_have_alone() {
    let (mut stale, mut misled) = (0, 0);
    for seed in 0..6 {
        let (sent, records) = crowd(seed);
        stale += sent
            .iter()
            .filter(|it| it.taken == TapResult::Stale)
            .count();
        for (table, record) in records.iter().enumerate() {
            assert_eq!(
                &alone(table, &sent, |it| it != TapResult::Stale),
                record,
                "seed {seed}"
            );
            // The control: a Hall that took stale taps would be caught.
            misled += usize::from(&alone(table, &sent, |_| true) != record);
        }
    }
    assert!(
        stale > 100 && misled > 6,
        "{stale} stale taps, {misled} records misled"
    );
}

#[test]
fn the_search_for_leaks_finds_them_in_a_view_that_is_not_a_phones() {
    let (mut room, _) = room_of(&[0, 1, 2]);
    let found = leaks(&room.press("ctrl+2 m v ctrl+enter ?").view(WINDOW));
    assert_eq!(
        found,
        [
            "scores",
            "the host’s keys",
            "a watcher’s choices",
            "a UI effect"
        ]
    );
}
