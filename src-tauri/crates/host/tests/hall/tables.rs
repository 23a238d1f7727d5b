//! Several tables, from the laptop alone.

use astral_host::GlassState::{Resting, Running};
use astral_host::{ClientId, Input, Notice, Role, TablePhase, View, Visibility};

use crate::room::{Room, WINDOW, assert_has, sheet};

const GLASS: &str = "tracking signs; glass 10";

fn two_tables() -> Room {
    let mut room = Room::empty();
    room.open(&sheet("Ada Bo Cy", GLASS));
    room.open(&sheet("Dee Eli", GLASS));
    room
}

fn pair(table: usize) -> String {
    format!("Ada{table} Bo{table}")
}

fn round_one(room: &mut Room) {
    room.start_tables(&[(1, 1, "Ada Bo"), (1, 3, "Cy Dee")])
        .unwrap();
}

fn refusal(room: &Room) -> String {
    match room.view(WINDOW).notice {
        Some(Notice::Refusal(cause)) => cause,
        other => panic!("{other:?}"),
    }
}

#[test]
fn each_table_has_its_own_keys_and_its_own_undo() {
    let mut room = two_tables();
    room.press("space space ctrl+1 space space space ctrl+2 z");
    assert_eq!(
        (room.view(WINDOW).number, room.entries(WINDOW)),
        (Some(2), String::new())
    );
    assert_eq!(
        room.press("ctrl+1").entries(WINDOW).matches("end").count(),
        2
    );
    let states: Vec<_> = room
        .view(WINDOW)
        .tables
        .into_iter()
        .map(|it| it.state)
        .collect();
    assert_eq!(states, ["Cy’s turn", "Dee’s turn"]);
    room.tell(Input::Key {
        key: "ctrl+5".into(),
    });
    assert_has(refusal(&room), "No game is at table 5");
}

#[test]
fn a_glass_rests_whenever_nobody_can_see_it() {
    let hide: [fn(&mut Room); 4] = [
        |room| _ = room.press("ctrl+1"),
        |room| _ = room.press("?"),
        |room| {
            _ = room.tell(Input::Visibility {
                visibility: Visibility::Covered,
            })
        },
        |room| {
            _ = room.tell(Input::Visibility {
                visibility: Visibility::Away,
            })
        },
    ];
    for hide in hide {
        let mut room = two_tables();
        assert_eq!(
            room.press("space").wait(2000).glass(WINDOW),
            (Running, 8000)
        );
        hide(&mut room);
        assert_eq!(
            room.wait(20_000).press("ctrl+2").glass(WINDOW),
            (Resting, 8000)
        );
    }
}

#[test]
fn a_glass_runs_on_while_the_display_or_a_phone_shows_it() {
    let mut room = two_tables();
    room.hall
        .join(ClientId::DISPLAY, Role::Watcher { table: None }, room.now);
    room.press("space").tell(Input::Visibility {
        visibility: Visibility::Away,
    });
    assert_eq!(room.wait(1000).glass(ClientId::DISPLAY), (Running, 9000));
    room.hall.leave(ClientId::DISPLAY, room.now);
    assert_eq!(room.wait(1000).glass(WINDOW), (Resting, 9000));

    let middle = room.middle(1);
    assert_eq!(
        room.tap(middle, "space").wait(1000).glass(middle),
        (Running, 9000)
    );
    room.awake.clear();
    assert_eq!(room.wait(30_000).glass(middle), (Resting, 3500));
}

#[test]
fn a_round_starts_at_its_own_tables_and_its_games_are_filed_there() {
    let mut room = Room::empty();
    room.open(&sheet("Eli Fay", GLASS));
    round_one(&mut room);
    round_one(&mut room);
    let players: Vec<_> = room
        .hall
        .tables()
        .into_iter()
        .map(|it| it.players.join(" "))
        .collect();
    assert_eq!(players, ["Ada Bo", "Eli Fay", "Cy Dee"]);
    assert_eq!(
        room.view(WINDOW).number,
        Some(2),
        "the host moves with their game"
    );

    let game = room.press("ctrl+3 enter").shown(WINDOW).game.unwrap();
    let filing = room.ledger().history(&game).unwrap().game().filing.clone();
    assert_eq!((filing.round, filing.table), (Some(1), Some(3)));
    assert_has(
        room.start_tables(&[(2, 3, "Gus Hal")]).unwrap_err(),
        "Table 3 is still playing",
    );
}

#[test]
fn thirty_two_tables_are_live_together_and_one_more_is_told_why_not() {
    let mut room = Room::empty();
    let pairs = Vec::from_iter((1..=33).map(pair));
    let tables = Vec::from_iter(
        (1..)
            .zip(&pairs)
            .map(|(table, pair)| (1, table, pair.as_str())),
    );
    assert_has(
        room.start_tables(&tables).unwrap()["text"].to_string(),
        "32 games are live",
    );
    assert_eq!(room.hall.tables().len(), 32);
}

#[test]
fn after_a_kill_every_table_comes_back_at_rest() {
    let mut room = Room::empty();
    round_one(&mut room);
    room.open(&sheet("Eli Fay", GLASS));
    room.press("space space ctrl+3 enter space")
        .wait(1000)
        .press("space");
    let before = room.hall.tables();
    room.restart();
    assert_eq!(room.hall.tables(), before);
    assert_eq!(before[0].phase, TablePhase::Opening);
    assert_eq!(
        (room.view(WINDOW).number, room.glass(WINDOW)),
        (Some(3), (Resting, 10_000))
    );
    assert_eq!(room.press("ctrl+2").entries(WINDOW), "A end");
}

#[test]
fn the_display_shows_the_room_until_one_table_plays_alone() {
    let mut room = Room::empty();
    let tv = room.join(Role::Watcher { table: None });
    round_one(&mut room);
    for table in ["ctrl+1", "ctrl+3"] {
        assert_eq!((room.view(tv).table, room.view(tv).tables.len()), (None, 2));
        room.press(table).press("enter m e enter 1 0 enter");
    }
    assert_has(&room.view(tv).tables[0].state, " won");
    room.start_tables(&[(2, 1, "Ada Cy")]).unwrap();
    assert_eq!(room.view(tv).number, Some(1));
}

#[test]
fn the_last_round_is_called_at_every_table_once_it_can_hear() {
    let mut room = two_tables();
    room.press("space a").tell(Input::LastRound);
    assert_eq!(room.entries(WINDOW), "");
    assert_has(room.press("s 3").entries(WINDOW), "limit");
    assert_eq!(room.press("ctrl+1").entries(WINDOW), "limit");
    assert_has(
        room.shown(WINDOW).news.join(" "),
        "finish this round of turns",
    );
}

#[test]
fn the_last_round_of_paper_tables_is_left_to_the_host_to_call() {
    let mut room = Room::empty();
    room.tell(Input::LastRound);
    let Some(Notice::Plain(text)) = room.view(WINDOW).notice else {
        panic!("the host is told nothing");
    };
    assert_has(text, "Tell the tables aloud");
}

#[test]
fn a_table_whose_starter_is_known_is_not_said_to_be_deciding() {
    let mut room = Room::empty();
    room.start_tables(&[(1, 1, "Ada Bo")]).unwrap();
    room.open(&sheet("Cy Dee", GLASS));
    room.press("m e enter 1 0 r");
    let states: Vec<_> = room.hall.tables().into_iter().map(|it| it.state).collect();
    assert_eq!(states, ["Rolling the first Stand", "Deciding who starts"]);
}

#[test]
fn a_clicker_ends_turns_even_under_the_lock_and_answers_nothing_else() {
    let mut room = two_tables();
    assert_eq!(
        room.press("ctrl+l pagedown pagedown").entries(WINDOW),
        "A end"
    );
    room.press("ctrl+l a").tell(Input::Key {
        key: "pagedown".into(),
    });
    assert_has(refusal(&room), "The clicker ends a turn");
}

#[test]
fn an_input_replays_nothing_at_another_table() {
    let mut room = two_tables();
    room.press("space space space ctrl+1 space space");
    let before = [1, 2].map(|table| room.hall.replayed(table));
    room.press("space a s 3 z z y y space").wait(2000);
    assert!(
        room.hall.replayed(1) > before[0],
        "undo replays its own table"
    );
    assert_eq!(room.hall.replayed(2), before[1]);
}

#[test]
fn only_the_host_starts_games_and_an_unknown_client_sees_nothing() {
    let mut room = two_tables();
    let middle = room.middle(1);
    room.hall.handle(middle, Input::Rematch, room.now);
    room.hall.handle(
        middle,
        Input::Key {
            key: "space".into(),
        },
        room.now,
    );
    assert!(matches!(room.view(middle).notice, Some(Notice::Refusal(_))));
    assert_eq!(room.view(ClientId(99)), View::default());
    assert_eq!(room.tap(middle, "m").offers(middle), "e escape l o p t x z");
}

// Windows lets nobody take an open file away.
#[cfg(unix)]
#[test]
fn a_ledger_that_is_taken_away_in_play_is_put_back_and_the_host_is_told() {
    let mut room = two_tables();
    room.press("space space");
    std::fs::rename(room.path(), room.path().with_extension("moved")).unwrap();
    room.press("space").wait(500).press("space");
    assert!(room.view(WINDOW).ledger_warning.is_some());
    room.restart();
    assert_eq!(room.entries(WINDOW).matches("end").count(), 3);
}

#[test]
fn the_phone_in_the_middle_stays_with_its_game_when_that_gets_another_number() {
    let mut room = Room::empty();
    room.open(&sheet("Eli Fay", GLASS));
    let middle = room.middle(1);
    round_one(&mut room);
    assert_eq!(room.view(middle).number, Some(2));
    assert_has(room.prompt(middle), "Eli");
}

#[test]
fn a_table_that_cannot_be_played_is_seated_again_and_the_host_is_told() {
    let mut room = Room::empty().with_season("Ada Bo");
    room.seat_round(1);
    room.plan(serde_json::json!({"move": "house-rules", "rules": {"game": "chess"}}));
    room.play_live(&room.table(1, 1)).unwrap();
    assert_has(refusal(&room), "setup cannot be read");
    assert_eq!(room.table(1, 1)["state"], "seated");
}

#[test]
fn after_a_restart_a_phone_is_still_at_its_players_newest_game() {
    let mut room = Room::empty();
    room.open(&sheet("Ada Bo", GLASS));
    let ada = room.seat("Ada");
    round_one(&mut room);
    assert_eq!(room.view(ada).number, Some(1));
    room.restart();
    assert_eq!(room.view(ada).number, Some(1));
}

#[test]
fn the_five_seconds_of_a_parley_rest_out_of_sight_too() {
    let mut room = two_tables();
    room.open(&sheet("Fay Gus", "tracking signs; variant quick-parley"));
    room.press("p").wait(1000).press("ctrl+1").wait(9000);
    let countdown = room.press("ctrl+3").shown(WINDOW).countdown.unwrap();
    assert_eq!(countdown.left_millis, 4000);
}

#[test]
fn a_clicker_settles_no_foul() {
    let mut room = two_tables();
    room.press("space a s f 2 3").tell(Input::Key {
        key: "pagedown".into(),
    });
    assert_has(refusal(&room), "The clicker ends a turn");
}
