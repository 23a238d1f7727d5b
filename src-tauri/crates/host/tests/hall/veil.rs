//! The Veiled Score, as every role sees it.

use std::collections::BTreeMap;

use astral_game::write_sheet;
use astral_host::games::assembly::AssemblyBoard;
use astral_host::*;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::room::{Room, WINDOW, assert_has};

const VEILED: &str = "tracking signs; variant veiled-score";

fn board(room: &Room, id: ClientId) -> AssemblyBoard {
    match room.shown(id).board {
        Board::Assembly(board) => *board,
        other => panic!("{other:?}"),
    }
}

fn points(room: &Room, id: ClientId) -> Vec<Option<u32>> {
    board(room, id).seats.iter().map(|it| it.points).collect()
}

fn has_sheet(room: &Room) -> bool {
    write_sheet(&room.ledger(), &room.shown(WINDOW).game.unwrap()).is_ok()
}

#[test]
fn no_phone_is_sent_a_pouch_before_it_is_counted_or_the_records_figure_after() {
    let (mut room, [ada, bo, _]) = Room::seated(&format!("{VEILED}; Ada has 17; Bo has 3; stop"));
    room.tap(bo, "drawer:enter");
    for id in [WINDOW, ada, bo] {
        assert_eq!(points(&room, id), [None; 3]);
    }
    assert_eq!(room.try_tap(ada, "enter"), TapResult::Refused);
    assert_eq!(room.try_tap(bo, "drawer:enter"), TapResult::Refused);
    room.tap(ada, "5 enter");
    assert_eq!(points(&room, bo), [Some(5), None, None]);
    assert!(board(&room, bo).seats.iter().all(|it| it.signs.is_none()));
    assert!(!room.prompt(bo).contains("17"), "{}", room.prompt(bo));
    assert_has(room.prompt(WINDOW), "The record had 17.");
}

#[test]
fn ending_and_going_back_from_a_drawer_shows_nothing() {
    let (mut room, [ada, ..]) = Room::seated(&format!("{VEILED}; Ada has 4; Bo has 3"));
    room.tap(ada, "drawer:m drawer:e drawer:enter drawer:escape drawer:z");
    assert_eq!(
        (points(&room, ada), has_sheet(&room)),
        (vec![None; 3], false)
    );
}

#[test]
fn a_drawer_counts_a_rivals_pouch_only_if_neither_the_rival_nor_the_host_is_there() {
    let (mut room, [ada, bo, cy]) = Room::seated(&format!("{VEILED}; Ada has 4; Bo has 3"));
    let is_refused = |room: &mut Room, key: &str| {
        let offered = room.view(ada).seat.unwrap().drawer.unwrap().choices;
        offered.iter().all(|it| it.key != key)
            && room.try_tap(ada, &format!("drawer:{key}")) == TapResult::Refused
    };
    room.tap(ada, "drawer:m drawer:e drawer:enter drawer:4 drawer:enter");
    assert!(is_refused(&mut room, "0") && is_refused(&mut room, "n"));
    room.tap(bo, "3");
    assert!(is_refused(&mut room, "enter"));
    room.tap(bo, "enter");
    room.hall.leave(cy, room.now);
    assert!(is_refused(&mut room, "0"));
    room.start_from_home("Di Eli");
    room.tap(ada, "drawer:0 drawer:enter");
    assert_eq!(points(&room, ada), [Some(4), Some(3), Some(0)]);
}

#[test]
fn only_the_host_takes_back_a_count_and_the_veil_falls_again() {
    let (mut room, [ada, bo, cy]) = Room::seated(&format!("{VEILED}; Ada has 4; stop"));
    room.tap(ada, "drawer:enter 2 enter")
        .tap(bo, "2 enter")
        .tap(cy, "0 enter");
    assert_has(room.prompt(ada), "left in your Row");
    for key in ["z", "drawer:z", "drawer:ctrl+z", "drawer:entry"] {
        assert_eq!(room.try_tap(ada, key), TapResult::Refused, "{key}");
    }
    room.tap(ada, "0 z").press("z");
    assert_eq!(
        (points(&room, ada), has_sheet(&room)),
        (vec![None; 3], false)
    );
}

#[test]
fn a_phone_cannot_read_the_past_back() {
    let (mut room, [ada, ..]) = Room::seated(VEILED);
    let middle = room.middle(1);
    room.press("a 1 e w a 2 s 3 a 3 s");
    let undo = |room: &Room| {
        let mut choices = room.shown(middle).prompt.choices.into_iter();
        choices.find(|it| it.key == "z").unwrap().detail.unwrap()
    };
    assert_has(undo(&room), "Cy scores a Seal");
    assert_eq!(undo(room.wait(8000)), "the last call.");

    assert_eq!(room.try_tap(middle, "entry"), TapResult::Refused);
    assert_eq!(
        room.tap(middle, "m").try_tap(middle, "c"),
        TapResult::Refused
    );
    // The host looks back from the menu that the phone has opened.
    room.press("c home");
    for id in [ada, middle] {
        assert_eq!(room.shown(id).browse, None);
        assert_has(room.prompt(id), "The host is looking back");
    }
    room.press("escape").tap(middle, "z z z");
    assert_eq!(room.try_tap(middle, "z"), TapResult::Refused);
    room.press("z");
}

#[test]
fn the_hosts_attempt_on_an_empty_pouch_is_told_to_the_whole_table() {
    let (mut room, [ada, ..]) = Room::seated(&format!("{VEILED}; glass 30"));
    let display = room.join(Role::Watcher { table: None });
    room.tell(Input::Key { key: "x".into() });
    assert_has(room.prompt(ada), "Ada has no scored die");
    assert_eq!(
        room.shown(display).news,
        ["Ada has no scored die to give up."]
    );
}

/// Two rooms whose games differ only in the piles that they begin with. These are deep enough to owe
/// the same payments, and with Rows they add up to the same, because the Pool is public.
struct Twins {
    rooms: [Room; 2],
    clients: Vec<ClientId>,
}

/// The entries that set the piles.
const HIDDEN: usize = 3;

impl Twins {
    fn new(headers: &str, has_middle: bool) -> Self {
        let other = match headers.contains("tracking signs") {
            true => "Ada has 12 3 2 1; Bo has 13; Cy has 10 0 4 0",
            false => "Ada has 12 3 2 1; Bo has 9; Cy has 10 0 4 0",
        };
        let mut clients = Vec::new();
        let rooms = ["Ada has 9 1 2 3; Bo has 13; Cy has 9", other].map(|piles| {
            let (mut room, seats) =
                Room::seated(&format!("variant veiled-score; {headers}; {piles}"));
            let table = room.table_id(1);
            let watchers = [Some(table.clone()), None].map(|table| Role::Watcher { table });
            let middle = has_middle.then_some(Role::Referee { table });
            let others = middle
                .into_iter()
                .chain(watchers)
                .map(|role| room.join(role));
            clients = [WINDOW].into_iter().chain(seats).chain(others).collect();
            room
        });
        Self { rooms, clients }
    }

    /// Every choice of every role, with how often to take it.
    fn choices(&self) -> Vec<(ClientId, String, Option<ChoiceRole>, u32)> {
        use ChoiceRole::*;
        let room = &self.rooms[0];
        let at_piles = room
            .shown(WINDOW)
            .browse
            .is_some_and(|it| it.number <= HIDDEN);
        let mut all = Vec::new();
        for &id in &self.clients {
            let view = room.view(id);
            let own = view.table.into_iter().flat_map(|it| it.prompt.choices);
            let drawer = view
                .seat
                .and_then(|it| it.drawer)
                .into_iter()
                .flat_map(|it| it.choices);
            for (prefix, choice) in own
                .map(|it| ("", it))
                .chain(drawer.map(|it| ("drawer:", it)))
            {
                let weight = match (choice.role, choice.prominence) {
                    // The host's ways to a total: on purpose, or on their word that it was counted.
                    (Some(LiftVeil | AcceptRecord), _) if id == WINDOW => 0,
                    // These would make the piles differ in new ways.
                    (Some(SetScore), _) if id == WINDOW => 0,
                    (Some(Correct), _) if at_piles => 0,
                    (Some(Leave | Lock | Keys | ChangeSetup), _) => 0,
                    (Some(EndNow | SaveCorrection), _) | (Some(LookBack), Prominence::First) => 40,
                    (Some(Correct), _) => 24,
                    (_, Prominence::First) => 24,
                    (_, Prominence::Plain) => 8,
                    (Some(Redo), _) => 24,
                    (Some(Mend | Undo), _) => 6,
                    (_, Prominence::Aside) => 2,
                    _ => 1,
                };
                all.push((id, format!("{prefix}{}", choice.key), choice.role, weight));
            }
        }
        all
    }

    fn take(&mut self, id: ClientId, key: &str) {
        for room in &mut self.rooms {
            match id {
                WINDOW => drop(room.tell(Input::Key { key: key.into() })),
                _ => drop(room.try_tap(id, key)),
            }
        }
    }

    /// The first client whose views differ.
    fn difference(&self) -> Option<[View; 2]> {
        let counted = points(&self.rooms[0], WINDOW).iter().any(Option::is_some);
        let views = |&id: &ClientId| {
            self.rooms.each_ref().map(|room| {
                let mut view = room.view(id);
                // Ids are drawn at random.
                let own = view.whereabouts.iter_mut().flat_map(|it| &mut it.tables);
                own.for_each(|it| it.id.0.clear());
                view.tables.iter_mut().for_each(|it| it.id.0.clear());
                if let Some(table) = &mut view.table {
                    table.game = None;
                    // The host hears how a pouch that has been counted compares with the record.
                    table.prompt.lead.take_if(|_| id == WINDOW && counted);
                }
                view
            })
        };
        self.clients
            .iter()
            .map(views)
            .find(|[one, other]| one != other)
    }
}

#[test]
fn two_games_with_the_same_public_events_look_alike_to_every_role_until_the_last_pouch() {
    const HEADERS: [&str; 4] = [
        "tracking signs",
        "tracking signs; glass 10; variant true-name; variant unseen-sign",
        "tracking rows; glass 10",
        "tracking rows; variant many-oracles",
    ];
    let mut taken = BTreeMap::<String, u32>::new();
    for (seed, headers) in (0..16).zip(HEADERS.iter().cycle()) {
        let (mut twins, mut rng) = (
            Twins::new(headers, seed % 3 == 0),
            StdRng::seed_from_u64(seed),
        );
        for step in 0..160 {
            let choices = twins.choices();
            let (id, key, role, _) = choices.choose_weighted(&mut rng, |it| it.3).unwrap();
            let uncounted = board(&twins.rooms[0], WINDOW).seats.into_iter();
            let uncounted = uncounted
                .filter(|it| it.points.is_none() && !it.left)
                .count();
            twins.take(*id, key);
            let by = if *id == WINDOW { "host" } else { "phone" };
            *taken.entry(format!("{by}: {role:?}")).or_default() += 1;

            let at = format!("seed {seed}, step {step}, {id:?} took {key}, {role:?}");
            if twins.rooms.iter().any(|room| !board(room, WINDOW).veiled) {
                let was_last = uncounted == 1 && *role == Some(ChoiceRole::Submit);
                assert!(
                    was_last || uncounted == 0 && *role == Some(ChoiceRole::Overrule),
                    "{at}"
                );
                *taken.entry("the last pouch".to_owned()).or_default() += 1;
                break;
            }
            assert_eq!(twins.difference(), None, "{at}");
            if rng.random_ratio(1, 8) {
                let millis = rng.random_range(0..9000);
                for room in &mut twins.rooms {
                    room.wait(millis);
                }
                assert_eq!(twins.difference(), None, "{at}, and then a wait");
                assert!(!has_sheet(&twins.rooms[0]), "{at}");
            }
        }
    }
    for what in [
        "phone: Some(EndNow)",
        "phone: Some(Count)",
        "phone: Some(Undo)",
        "phone: Some(Redo)",
        "phone: Some(Cancel)",
        "host: Some(Undo)",
        "host: Some(SaveCorrection)",
        "the last pouch",
    ] {
        assert!(taken.get(what) >= Some(&3), "{what} in {taken:#?}");
    }
}

#[test]
fn with_the_veil_lifted_the_same_comparison_fails() {
    let mut twins = Twins::new("tracking signs", false);
    assert_eq!(twins.difference(), None);
    for key in ["m", "v", "ctrl+enter"] {
        twins.take(WINDOW, key);
    }
    assert_ne!(twins.difference(), None);
}
