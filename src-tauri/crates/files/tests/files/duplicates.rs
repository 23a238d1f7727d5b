//! A game that two laptops each recorded counts once.

use astral_club::{ClubAsk, Roster, RosterMatch, season_named};
use astral_export::{ExportFormat, export};
use astral_files::{check, merge, other_ledger, unsettled};
use astral_ledger::*;
use itertools::Itertools;
use serde_json::{Value, json};

use crate::support::*;

const NIGHT: &str = "2026-03-05";

fn ask(ledger: &Ledger, ask: Value) -> Value {
    let ask: ClubAsk = serde_json::from_value(ask).unwrap();
    json!(ask.answer(ledger, NIGHT.parse().unwrap()).unwrap())["answer"].take()
}

fn id(ledger: &Ledger, name: &str) -> PlayerId {
    if let RosterMatch::One(player) = Roster::load(ledger).unwrap().find(name) {
        return player.id.clone();
    }
    let player = Player::named(name);
    ledger.save_player(&player, "Added").unwrap();
    player.id
}

fn slip(ledger: &Ledger, [ada, bo]: [u32; 2]) -> Value {
    let row =
        |name, points: u32| json!({"players": [id(ledger, name)], "points": points.to_string()});
    json!({"kind": "astral-assembly", "rows": [row("Ada", ada), row("Bo", bo)]})
}

/// With a slip for each of Ada's and Bo's results.
fn laptop(results: &[[u32; 2]]) -> Ledger {
    let ledger = Ledger::in_memory().unwrap();
    let season = astral_club::find_or_make_season(&ledger, "Spring", "astral-assembly").unwrap();
    for &result in results {
        let slip = slip(&ledger, result);
        ask(
            &ledger,
            json!({"ask": "record", "slip": slip, "night": NIGHT, "season": season.id}),
        );
    }
    ledger
}

fn counted(ledger: &Ledger) -> Vec<GameId> {
    let games = ledger.games(&GameFilter::default()).unwrap().into_iter();
    let games = games.filter(|it| !it.filing.voided);
    games.map(|it| it.id).sorted().collect()
}

fn merged(laptops: &[&Ledger]) -> Ledger {
    let ours = laptops[0].scratch_copy().unwrap();
    for theirs in &laptops[1..] {
        assert_eq!(merge(&ours, theirs).unwrap().conflicts, 0);
    }
    ours
}

fn copy(ledger: &Ledger) -> GameId {
    ledger.duplicates().unwrap().remove(0).copy
}

#[test]
fn the_same_copies_count_in_whatever_order_three_laptops_merge() {
    let laptops = [
        laptop(&[[12, 9], [8, 3]]),
        laptop(&[[8, 3], [2, 7]]),
        laptop(&[[11, 9]]),
    ];
    let expected = counted(&merged(&laptops.each_ref()));
    assert_eq!(expected.len(), 3);
    let mut all = Vec::new();
    for order in laptops.iter().permutations(3) {
        all.push(merged(&order));
        all.push(merged(&[order[0], &merged(&order[1..])]));
    }
    all.push(merged(&Vec::from_iter(&all)));
    for ledger in &all {
        assert_eq!(counted(ledger), expected);
        assert_eq!(check(ledger).unwrap().faults, [""; 0]);
        let roster = ask(ledger, json!({"ask": "roster"}));
        assert_eq!(roster[0]["games"], 3);
    }
}

#[test]
fn the_hosts_word_makes_them_two_on_both_laptops_and_can_be_taken_back() {
    let (one, other) = (laptop(&[[12, 9]]), laptop(&[[12, 9], [7, 1]]));
    let (ours, theirs) = (merged(&[&one, &other]), merged(&[&other, &one]));
    let second = copy(&ours);
    ours.count_as_two(&second).unwrap();
    assert_eq!(counted(&ours).len(), 3);
    merge(&ours, &theirs).unwrap();
    merge(&theirs, &ours).unwrap();
    assert_eq!(counted(&ours).len(), 3);
    assert_eq!(counted(&theirs), counted(&ours));
    assert_eq!(unsettled(&theirs).unwrap().counted_as_two[0].id, second);

    theirs.count_as_one(&second).unwrap();
    merge(&ours, &theirs).unwrap();
    assert_eq!((counted(&ours).len(), copy(&ours)), (2, second.clone()));
    assert_eq!(ours.counted_as_two().unwrap(), []);
    assert!(ours.count_as_one(&second).is_err());
}

#[test]
fn two_alike_games_that_one_ledger_holds_already_stay_two() {
    let ours = laptop(&[[12, 9], [12, 9]]);
    let theirs = ours.scratch_copy().unwrap();
    ask(
        &theirs,
        json!({"ask": "record", "slip": slip(&theirs, [12, 9]), "night": NIGHT}),
    );
    import(&ours, "Date,Cy,Di\n2026-03-05,3,1");
    assert_eq!(merge(&ours, &theirs).unwrap().twice, [""; 0]);
    assert_eq!(counted(&ours).len(), 4);
}

#[test]
fn a_later_correction_of_either_copy_makes_no_conflict_and_no_second_game() {
    let (ours, theirs) = (laptop(&[[12, 9]]), laptop(&[[12, 9]]));
    let own = [&ours, &theirs].map(|it| (it, counted(it).remove(0)));
    merge(&ours, &theirs).unwrap();
    for (ledger, game) in own {
        ask(
            ledger,
            json!({"ask": "correct", "game": game, "slip": slip(ledger, [2, 9])}),
        );
        assert_eq!(merge(&ours, &theirs).unwrap().conflicts, 0);
        assert_eq!(counted(&ours).len(), 1);
    }
}

#[test]
fn voiding_the_game_leaves_no_copy_to_count_in_its_place() {
    let ours = merged(&[&laptop(&[[12, 9]]), &laptop(&[[12, 9]])]);
    let game = counted(&ours).remove(0);
    ask(&ours, json!({"ask": "void", "game": game, "reason": ""}));
    assert_eq!(counted(&ours), []);
    ask(&ours, json!({"ask": "count-again", "game": game}));
    assert_eq!(counted(&ours), [game]);
}

#[test]
fn the_score_sheet_counts_and_importing_the_copy_again_adds_nothing() {
    let file = "Date,Ada,Bo\n2026-03-05,7,3";
    let (sheet, row) = (ledger_of(FINISHED), ledger_of(file));
    for both in [merged(&[&sheet, &row]), merged(&[&row, &sheet])] {
        assert_eq!(counted(&both), counted(&sheet));
        assert_eq!(import(&both, file).added, 0);
        assert_eq!(counted(&both), counted(&sheet));
    }
}

#[test]
fn a_json_export_carries_the_copy_and_lists_the_game_once() {
    let friendly = ledger_of("Date,Ada,Bo\n2026-03-05,12,9");
    let home = merged(&[&friendly, &laptop(&[[12, 9]])]);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("club.json");
    for season in [None, season_named(&home, "Spring").unwrap()] {
        let bytes = export(&home, season.as_ref(), ExportFormat::Json).unwrap();
        let listed: Value = serde_json::from_slice(&bytes).unwrap();
        assert_eq!(listed["games"].as_array().unwrap().len(), 1);
        std::fs::write(&path, bytes).unwrap();
        let away = merged(&[&friendly, &other_ledger(&path).unwrap()]);
        assert_eq!(away.duplicates().unwrap(), home.duplicates().unwrap());
        assert_eq!(counted(&away), counted(&home));
    }
}

#[test]
fn undoing_a_match_by_name_makes_a_member_a_member_again() {
    let (ours, theirs) = (laptop(&[[12, 9]]), Ledger::in_memory().unwrap());
    let member = id(&ours, "Ada");
    let guest = Player {
        // The lower id is the one that is kept.
        id: PlayerId("z".to_owned()),
        guest: true,
        ..Player::named("Ada")
    };
    theirs.save_player(&guest, "Added").unwrap();
    merge(&ours, &theirs).unwrap();
    assert!(ours.player(&member).unwrap().guest);
    ours.part(&guest.id.0).unwrap();
    assert!(!ours.player(&member).unwrap().guest);
}

#[test]
fn a_game_that_is_finished_only_after_the_merge_counts_once() {
    let (ours, theirs) = (
        ledger_of(FINISHED),
        ledger_of("Date,Ada,Bo\n2026-03-05,7,3"),
    );
    let mut history = ours.history(&counted(&ours)[0]).unwrap();
    let outcome = history.game().outcome.clone();
    let mut set = |outcome| {
        let change = Change {
            outcome: Some(outcome),
            ..Change::default()
        };
        ours.revise(&mut history, RevisionKind::Play, "Result", None, change)
            .unwrap();
    };
    set(None);
    merge(&ours, &theirs).unwrap();
    assert_eq!(counted(&ours).len(), 2);
    set(outcome);
    assert_eq!(counted(&ours).len(), 1);
    merge(&theirs, &ours).unwrap();
    assert_eq!(counted(&theirs), counted(&ours));
}

#[test]
fn games_are_one_for_as_long_as_their_players_are() {
    let other = ledger_of("Date,Ada,Robert\n2026-03-05,12,9");
    let ours = merged(&[&laptop(&[[12, 9]]), &other]);
    let (double, keep) = (id(&ours, "Robert"), id(&ours, "Bo"));
    for _ in 0..2 {
        assert_eq!(counted(&ours).len(), 2);
        ask(
            &ours,
            json!({"ask": "merge", "double": double, "keep": keep}),
        );
        assert_eq!(counted(&ours).len(), 1);
        assert_eq!(counted(&merged(&[&other, &ours])), counted(&ours));
        ask(&ours, json!({"ask": "unmerge", "double": double}));
    }
}
