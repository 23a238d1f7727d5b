use astral_ledger::{GameFilter, GameId, Ledger};

use crate::astral;

#[test]
fn a_table_that_counts_twice_is_pointed_out_and_one_game_can_be_kept() {
    let folder = tempfile::tempdir().unwrap();
    let (path, results) = (
        folder.path().join("club.sqlite"),
        folder.path().join("results.csv"),
    );
    std::fs::write(&results, "Date,Ada,Bo\n2026-03-05,9,4").unwrap();
    let run = |args: &[&str]| astral(&[&["--ledger", path.to_str().unwrap()], args].concat());
    assert_eq!(
        run(&["import", results.to_str().unwrap(), "--yes"]).status,
        0
    );
    // As an earlier release left a live game and its paper result.
    let (ledger, ids) = (
        Ledger::open(&path).unwrap(),
        [GameId::fresh(), GameId::fresh()],
    );
    let imported = ledger.games(&GameFilter::default()).unwrap().remove(0).id;
    for id in &ids {
        let mut game = ledger.history(&imported).unwrap().game().clone();
        (game.filing.round, game.filing.table) = (Some(2), Some(3));
        ledger.add_game(id, game).unwrap();
    }

    let checked = run(&["check"]);
    assert_eq!(checked.status, 1);
    assert!(
        checked
            .err
            .contains("Round 2, table 3 of 2026-03-05 counts 2 games"),
        "{}",
        checked.err
    );
    assert!(
        checked
            .err
            .contains(&format!("{}: 1st Ada 9, 2nd Bo 4", ids[1]))
    );
    assert!(
        run(&["check", "--keep", &imported.0])
            .err
            .contains("is not one of")
    );
    let kept = run(&["check", "--keep", &ids[1].0]);
    assert!(kept.out.contains("The ledger is sound"), "{}", kept.err);
    let replaced = ledger.game(&ids[0]).unwrap().unwrap();
    assert!(replaced.filing.voided && replaced.filing.replaced);
}
