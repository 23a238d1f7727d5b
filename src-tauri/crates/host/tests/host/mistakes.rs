//! No slip of the hand loses a record, and the prompt leads with what the table must do.

use astral_game::{MOST_ENTRIES, calls};
use astral_game::{read_sheet, write_sheet};
use astral_host::{GlassState, Handled, Input, LobbyAnswer, LobbyAsk, Notice, SetupPlan};
use astral_ledger::{Change, Filing, Player, RevisionKind, Season, SeasonId, Splice};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::random::any_key;
use crate::table::{Table, assert_has};

fn append(table: &mut Table, entries: &[&str]) {
    let mut history = table.history();
    let entries = Some(Splice {
        at: history.game().entries.len(),
        remove: 0,
        insert: entries.iter().map(|&it| it.to_owned()).collect(),
    });
    let change = Change {
        entries,
        ..Change::default()
    };
    (table
        .ledger()
        .revise(&mut history, RevisionKind::Play, "", None, change))
    .unwrap();
    table.restart();
}

fn sentence(table: &Table) -> String {
    table.shown().prompt.sentence
}

fn faults(table: &Table, plan: SetupPlan) -> Vec<String> {
    match (LobbyAsk::Faults { plan }).answer(&table.ledger()).unwrap() {
        LobbyAnswer::Faults(faults) => faults,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_repair_keeps_the_refused_entries_and_all_after_them() {
    let mut table = Table::with("Ada stir");
    append(&mut table, &["A stir", "A end", "B stir"]);
    assert_has(table.press("m l").prompt(), "no longer fits");
    assert_eq!(
        table.history().game().entries,
        ["A stir", "A stir", "A end", "B stir"]
    );
    assert_eq!(
        table.press("x enter").entries(),
        "Ada stir; limit; Ada end; Bo stir"
    );
}

#[test]
fn a_sheet_sets_refused_entries_aside_and_still_replays() {
    let mut table = Table::with("Ada stir");
    append(&mut table, &["A stir", "A end"]);
    assert_has(table.sheet(), "# Ada stir\n# Ada end");
    assert_eq!(read_sheet(&table.sheet()).unwrap().entries, ["A stir"]);
}

#[test]
fn every_sheet_that_the_table_writes_replays_to_its_record() {
    let names = r#"player "stop"; player "O""Neil #1"; player "@id 2"; stand Round-2"#;
    let setups = [
        "",
        "glass 10",
        "tracking signs",
        "variant true-name; variant many-oracles",
    ];
    for (seed, setup) in (0..24).zip(setups.iter().cycle()) {
        let mut table = Table::at_sheet(&format!("game astral-assembly; {names}; {setup}"));
        let mut rng = StdRng::seed_from_u64(seed);
        table.press("m");
        for keys in [1, 3, 10, 60] {
            for _ in 0..keys {
                let key = any_key(&table, &mut rng);
                table.key(&key);
            }
            let (sheet, history) = (table.sheet(), table.history());
            let read = read_sheet(&sheet).unwrap_or_else(|error| panic!("{error}\n{sheet}"));
            assert_eq!(read.entries, history.game().entries, "{sheet}");
        }
    }
}

/// A game whose setup is about to get a new player and a season.
fn changing_setup() -> Table {
    let mut table = Table::with("Ada stir");
    let season = Season {
        id: SeasonId::fresh(),
        name: "Spring".to_owned(),
        kind: "astral-assembly".to_owned(),
        starts: None,
        ends: None,
        closed: false,
        merged_into: None,
        charter: serde_json::json!({}),
    };
    table.ledger().save_season(&season, "Made").unwrap();
    let mut plan = table.plan();
    (plan.seats[0].name, plan.seats[0].player) = ("Dee".to_owned(), None);
    plan.season = Some(season.id);
    table.tell(Input::ChangeSetup { plan });
    table
}

#[test]
fn undo_takes_back_a_setups_season_and_leaves_a_later_move_alone() {
    let mut table = changing_setup();
    let mut history = table.press("enter").history();
    assert!(history.game().filing.season.is_some());
    let filing = Some(Filing {
        order: 9,
        ..history.game().filing.clone()
    });
    let change = Change {
        filing,
        ..Change::default()
    };
    (table
        .ledger()
        .revise(&mut history, RevisionKind::Clerk, "Moved", None, change))
    .unwrap();

    let filing = table.wait(500).press("z").history().game().filing.clone();
    assert_eq!((filing.season, filing.order), (None, 9));
    assert!(table.press("y").history().game().filing.season.is_some());
}

#[test]
fn a_change_of_setup_that_cannot_be_written_leaves_no_player_and_no_season() {
    let mut table = changing_setup();
    let fail = "CREATE TRIGGER full BEFORE INSERT ON revisions WHEN NEW.act = 'correction'
                BEGIN SELECT RAISE(ABORT, 'no room'); END";
    (rusqlite::Connection::open(table.path())
        .unwrap()
        .execute(fail, []))
    .unwrap();
    assert_eq!(table.key("enter"), Handled::WriteFailed);
    assert_eq!(table.ledger().players().unwrap().len(), 3);
    assert_eq!(table.history().game().filing.season, None);
}

#[test]
fn a_sheet_too_long_to_play_on_is_refused_and_not_stored() {
    let mut table = Table::empty();
    let headers = "game astral-assembly\nplayer A\nplayer B\nstand Round-2\ntracking signs\n";
    table.open_sheet(&format!("{headers}{}", "A end\n".repeat(690_000)));
    assert!(matches!(table.view().notice, Some(Notice::Refusal(it)) if it.contains("10,000")));
    assert_eq!(table.ledger().players().unwrap(), []);
}

#[test]
fn such_a_game_in_the_ledger_does_not_come_back_to_the_table() {
    let mut table = Table::with("tracking signs");
    let game = table.shown().game.unwrap();
    append(&mut table, &vec!["A end"; MOST_ENTRIES + 1]);
    assert_eq!(table.view().table, None);
    let LobbyAnswer::Home(home) = LobbyAsk::Home.answer(&table.ledger()).unwrap() else {
        panic!()
    };
    assert_eq!(home.waiting, []);
    assert!(write_sheet(&table.ledger(), &game).is_ok());
}

#[test]
fn a_setup_outlives_escape_at_the_opening_rolls() {
    let mut table = Table::with("glass 45; variant true-name");
    let plan = SetupPlan {
        starter: None,
        ..table.plan()
    };
    let set_aside = |table: &Table| match LobbyAsk::Home.answer(&table.ledger()).unwrap() {
        LobbyAnswer::Home(home) => home.set_aside,
        other => panic!("{other:?}"),
    };
    table.tell(Input::Start { plan: plan.clone() });
    assert_eq!(set_aside(table.press("1 escape")), Some(plan.clone()));
    table.tell(Input::Start { plan });
    assert_eq!(set_aside(table.press("1 r 2")), None);
}

#[test]
fn setup_refuses_a_new_name_that_is_too_long() {
    let mut table = Table::with("");
    let mut plan = table.plan();
    (plan.seats[0].name, plan.seats[0].player) = ("x".repeat(200), None);
    assert_eq!(
        faults(&table, plan),
        ["A name can have at most 80 characters."]
    );
}

#[test]
fn the_sample_games_setup_can_be_changed() {
    let mut table = Table::empty();
    table.tell(Input::Sample);
    let plan = table.plan();
    assert_eq!(faults(&table, plan), [""; 0]);
}

#[test]
fn a_sheet_finds_a_player_spelt_otherwise_unless_they_sit_at_its_table() {
    let mut table = Table::empty();
    let ledger = table.ledger();
    ledger.save_player(&Player::named("Jürgen"), "").unwrap();
    for (players, seated) in [
        ("Jurgen\nplayer Bo", ["Jürgen", "Bo"]),
        ("Juergen\nplayer Jürgen", ["Juergen", "Jürgen"]),
    ] {
        table.open_sheet(&format!(
            "game astral-assembly\nstand Round-2\nplayer {players}"
        ));
        let names = table.board().seats.into_iter().map(|seat| seat.name);
        assert_eq!(names.collect::<Vec<_>>(), seated);
    }
}

#[test]
fn an_empty_pile_pays_from_the_row_at_signs_only_and_under_the_veil() {
    for headers in ["glass 30", "glass 30; variant veiled-score"] {
        for keys in ["a f", "f 1"] {
            let mut table = Table::with(&format!("tracking signs; {headers}"));
            assert_has(table.press(keys).prompt(), "a die from their Row");
        }
    }
}

#[test]
fn an_early_timeout_names_the_sabotage() {
    let mut table = Table::with("tracking signs; glass 30");
    let sabotage = "Sabotage: one die of Ada’s Row goes back to the Pool, and Cy picks it.";
    assert_has(table.press("space o").prompt(), sabotage);
}

#[test]
fn neither_a_pause_nor_a_check_gives_a_quick_parley_its_seconds_back() {
    for glass in ["glass 30", ""] {
        let mut table = Table::with(&format!("tracking signs; variant quick-parley; {glass}"));
        let left = |table: &Table| table.shown().countdown.unwrap().left_millis;
        assert_eq!(
            left(table.press("p").wait(2000).press("g").wait(2000)),
            3000
        );
        assert_eq!(left(table.press("g").wait(500).press("v escape")), 2500);
    }
}

#[test]
fn nothing_typed_while_mending_reaches_the_display() {
    let mut table = Table::with("tracking signs; variant veiled-score");
    for key in ["m", "p", "1", "7", "enter"] {
        let display = table.press(key).display();
        assert_eq!(display.prompt.sentence, "The host is mending the record.");
    }
    let display = table.press("enter").display();
    assert_eq!(display.prompt.sentence, sentence(&table));
}

#[test]
fn the_pool_does_not_tell_what_a_recounted_pouch_held() {
    let mut table = Table::with("variant veiled-score; Ada has 7");
    assert_eq!(table.board().pool, Some(41));
    assert_eq!(table.press("m p 1 0 enter enter").board().pool, None);
    assert_eq!(table.press("z").board().pool, Some(41));
}

#[test]
fn only_the_last_round_of_a_roll_off_is_marked_as_deciding() {
    let mut table = Table::with("player Di; player Ed; player Flo; tracking signs; finish");
    table.press("0 0 0 0 0 0  1 2 4 3 4 c  2 3");
    let ladder = table.board().result.unwrap().ladder;
    let marked = ladder.iter().filter(|row| row.figures[4].1);
    assert_eq!(marked.map(|it| &it.name).collect::<Vec<_>>(), ["Ed", "Cy"]);
    let ties = table.history().game().outcome.clone().unwrap().ties;
    assert_eq!((ties.len(), ties[0].sides.len()), (1, 6));
}

#[test]
fn returning_dice_stands_apart_from_any_explanation_and_has_its_picture() {
    let mut table = Table::with("Bo shows Sun-Wavy-1 Crown; Ada shows ? ? ? ?");
    let prompt = table.press("a o w c").shown().prompt;
    assert_eq!(prompt.to_do.unwrap(), "Everyone returns their Wavy dice.");
    assert_eq!(prompt.sentence, "Ada: roll both dice again.");
    let recall = table.board().recall.unwrap();
    assert!(recall.examples.iter().all(|face| face.contains("Wavy")));
    assert_eq!(recall.known, [("Bo".to_owned(), "Sun-Wavy-1".to_owned())]);
    assert_eq!(
        sentence(table.press("q 1")),
        "The Stand is Square-1. Is anyone blessed?"
    );
    assert_eq!(table.board().recall, None);
}

#[test]
fn a_player_counts_their_pouch_before_the_record_is_read_out() {
    let mut table = Table::with("tracking signs; variant veiled-score; Ada has 4; stop");
    assert!(!table.press("enter").prompt().contains('4'));
    assert_eq!(table.board().seats[0].points, None);
    assert_has(
        table.press("5 enter").prompt(),
        "Ada has 5 dice, and that stands. The record had 4.",
    );
    assert_eq!(table.press("2 enter enter").points(), [5, 2, 0]);
}

#[test]
fn space_in_the_middle_of_an_action_means_not_seen_and_next_player() {
    for (keys, action) in [
        ("c space", "claim ?"),
        ("c s w space", "claim ?"),
        ("r space", "recast ? ?"),
        ("h 1 c space", "shift own Crown ?"),
    ] {
        let mut table = Table::with("glass 30; Ada shows Crown Sun-Wavy-1");
        assert_has(
            table.press(keys).entries(),
            &format!("Ada {action}; Ada end"),
        );
        assert_eq!(table.glass().1, GlassState::Running);
    }
    let mut table = Table::with("glass 30");
    table.refusal("space c a space");
    assert_eq!(table.entries(), "");
}

#[test]
fn a_turn_that_was_passed_with_no_sand_is_sabotaged_with_one_key() {
    let mut table = Table::with("glass 10; Ada shows Crown");
    table.press("space").wait(11_000).press("space").wait(2000);
    assert_eq!(table.prompt(), "Bo: take one action.");
    assert_eq!(
        table.press("s").entries(),
        "Ada shows Crown; Ada timeout Crown"
    );
    assert_eq!(
        table.glass(),
        ("Bo".to_owned(), GlassState::Unturned, 10_000)
    );
    assert_eq!(
        table.press("z").entries(),
        "Ada shows Crown; Ada acted; Ada end"
    );
    assert_has(table.refusal("space s"), "does nothing");
}

#[test]
fn a_blessing_goes_to_another_player_with_one_key_then_or_later() {
    let read = "tracking signs; glass 30; Ada call agreed omen; Ada oracle Wavy 4";
    assert_has(
        Table::with(read).press("b 3 2 s").entries(),
        "Bo blessing agreed seal",
    );
    assert_eq!(
        Table::with("tracking signs; glass 30")
            .press("space h 3 s c 1 space m c up 2 enter")
            .entries(),
        "Ada shift Bo; Bo blessing agreed seal; Bo oracle Crown; Bo oracle 1; Ada end"
    );
}

#[test]
fn a_verdict_is_copied_with_its_faces_its_stand_and_later_corrections() {
    let mut table = Table::with("tracking signs; Cy has 1; stands Wavy-1");
    table.press("m o r 2 m c home x enter a 1 d c c s r 2 s r 2 m c home x enter m c");
    let text = table.board().evidence.unwrap();
    let said = "Ada’s call (entry 2): False Sign.\nThe Stand: Round-2\n\
        The faces: Crown, Crown, Sun-Round-2, Sun-Round-2\n\
        Not a Seal: the twins match both parts of the Stand.\n\
        Not met: They differ from the Stand (Round-2) in Halo or Dots.\nCorrected on ";
    assert_has(&text, said);
    assert!(text.ends_with("Struck “The Stand is Wavy-1.”"), "{text}");
    assert!(!text.contains("Cy has"), "{text}");
    let stored = calls(&table.ledger(), table.history().id()).unwrap();
    assert_has(&text, &stored[0].in_words());
}

#[test]
fn a_call_that_the_table_agreed_was_false_shows_its_stand() {
    let mut table = Table::with("tracking signs; Ada call agreed seal; Ada oracle 4");
    let record = table.press("a 2 f").board().record;
    assert_eq!(record[1].stand.as_deref(), Some("Round-4"));
}

#[test]
fn a_list_gives_each_games_time_and_progress() {
    let mut table = Table::with("glass 30");
    let plan = table.plan();
    table.tell(Input::Start { plan });
    table.press("r 2 c c space");
    let LobbyAnswer::Games(games) = (LobbyAsk::Games { count: 9 })
        .answer(&table.ledger())
        .unwrap()
    else {
        panic!()
    };
    let told: Vec<_> = games
        .into_iter()
        .map(|it| (it.time.is_some(), it.progress.unwrap()))
        .collect();
    assert_eq!(
        told,
        [
            (true, "Turn 2, 47 in the Pool".into()),
            (false, "Just begun".into())
        ]
    );
}
