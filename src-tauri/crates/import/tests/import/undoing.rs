//! Undoing an import, and putting it back.

use astral_import::{Changed, ImportOptions, past_imports, redo, undo};
use astral_ledger::{Change, GameFilter, Ledger, RevisionKind};

use crate::support::*;

fn correct(ledger: &Ledger, points: u32) {
    let options = ImportOptions {
        changed: Changed::Replace,
        ..ImportOptions::default()
    };
    let file = format!("Date,Ada,Bo\n2026-03-05,{points},9");
    assert_eq!(import_with(ledger, &[file.as_bytes()], options).replaced, 1);
}

#[test]
fn a_correction_made_since_is_kept() {
    let ledger = ledger_of("Date,Ada,Bo\n2026-03-05,10,9");
    correct(&ledger, 11);
    let game = ledger.games(&GameFilter::default()).unwrap().remove(0);
    let mut history = ledger.history(&game.id).unwrap();
    let mut outcome = history.game().outcome.clone();
    outcome.as_mut().unwrap().sides[0].points = Some(99);
    let change = Change {
        outcome: Some(outcome),
        ..Change::default()
    };
    ledger
        .revise(
            &mut history,
            RevisionKind::Correction,
            "Corrected",
            None,
            change,
        )
        .unwrap();

    assert_eq!(
        undo(&ledger, None).unwrap().changes,
        ["1 game corrected since, and left so."]
    );
    assert_eq!(counted_games(&ledger), ["2026-03-05 Ada=99/1 Bo=9/2"]);
}

#[test]
fn a_later_imports_correction_is_kept() {
    let ledger = ledger_of("Date,Ada,Bo\n2026-03-05,10,9");
    correct(&ledger, 11);
    correct(&ledger, 12);
    undo(&ledger, Some(&past_imports(&ledger).unwrap()[1].id)).unwrap();
    assert_eq!(counted_games(&ledger), ["2026-03-05 Ada=12/1 Bo=9/2"]);
}

#[test]
fn an_undo_says_what_it_changed_and_can_be_undone() {
    let ledger = ledger_of("Date,Ada,Bo\n2026-03-05,10,9");
    let options = ImportOptions {
        season: Some("Spring".into()),
        changed: Changed::Replace,
        ..ImportOptions::default()
    };
    import_with(
        &ledger,
        &[b"Date,Ada,Bo,Cy\n2026-03-05,11,9\n2026-03-12,3,,8"],
        options,
    );
    let state = || {
        (
            ledger.games(&GameFilter::default()).unwrap(),
            ledger.players().unwrap(),
            ledger.seasons().unwrap(),
        )
    };
    let before = state();
    for _ in 0..2 {
        assert_eq!(
            undo(&ledger, None).unwrap().changes,
            [
                "1 game voided.",
                "1 correction taken back.",
                "1 new player retired.",
                "Season taken back: “Spring”."
            ]
        );
        assert_eq!(counted_games(&ledger), ["2026-03-05 Ada=10/1 Bo=9/2"]);
        assert_eq!(ledger.seasons().unwrap(), []);
        assert_eq!(redo(&ledger, None).unwrap().changes, ["2 games put back."]);
        assert_eq!(state(), before);
    }
    assert!(redo(&ledger, None).is_err());
}

#[test]
fn a_season_that_has_other_games_stays() {
    let ledger = Ledger::in_memory().unwrap();
    for night in ["05", "12"] {
        import(
            &ledger,
            format!("Season,Date,Ada,Bo\nSpring,2026-03-{night},1{night},9"),
        );
    }
    undo(&ledger, Some(&past_imports(&ledger).unwrap()[1].id)).unwrap();
    assert_eq!(ledger.contents().unwrap().seasons, ["Spring"]);
}

#[test]
fn progress_counts_the_games_that_come_back_as_well_as_new_ones() {
    let old = "Date,Ada,Bo\n2026-03-12,10,9\n2026-03-19,4,8";
    let ledger = ledger_of(old);
    undo(&ledger, None).unwrap();
    let (grown, mut told) = (format!("{old}\n2026-03-05,7,3"), Vec::new());
    read_files(&ledger, &[grown.as_bytes()], ImportOptions::default())
        .run(&ledger, &mut |done, total| told.push((done, total)))
        .unwrap();
    assert_eq!(told, [(0, 3), (1, 3), (2, 3)]);
}

#[test]
fn two_imports_of_one_sheet_count_each_game_once_in_any_order() {
    let older = "Date,Ada,Bo\n2026-03-05,12,9\n2026-03-12,4,7\n2026-03-19,8,5";
    for (from, to) in [("4,7", "4,17"), ("Bo", "Bob"), ("03-12", "03-13")] {
        let newer = format!("{}\n2026-03-26,3,6", older.replace(from, to));
        let alone = [older, &newer].map(|file| counted_games(&ledger_of(file)));
        // Each bit says which of the two to undo or put back next.
        for steps in 0..32 {
            let ledger = ledger_of(older);
            let first = undo(&ledger, None).unwrap().id;
            import(&ledger, &newer);
            let ids = [first, past_imports(&ledger).unwrap().remove(0).id];
            let mut stands = [false, true];
            for which in (0..5).map(|step| (steps >> step) & 1) {
                let change = if stands[which] { undo } else { redo };
                change(&ledger, Some(&ids[which])).unwrap();
                stands[which] ^= true;
                let newest = stands.iter().rposition(|it| *it);
                let expected = newest.map_or(&[][..], |it| &alone[it]);
                assert_eq!(counted_games(&ledger), expected, "{to}, {steps:05b}");
            }
        }
    }
}

#[test]
fn a_game_that_was_said_to_be_another_is_put_back_beside_its_like() {
    let ledger = ledger_of("Date,Ada,Bo\n2026-03-05,12,9");
    let options = ImportOptions {
        changed: Changed::Add,
        ..ImportOptions::default()
    };
    import_with(&ledger, &[b"Date,Ada,Bo\n2026-03-05,12,19"], options);
    for change in [undo, undo, redo, redo] {
        change(&ledger, None).unwrap();
    }
    assert_eq!(counted_games(&ledger).len(), 2);
}

#[test]
fn two_imports_of_one_sheet_keep_their_season_in_any_order() {
    let older = "Season,Date,Ada,Bo\nSpring,2026-03-05,12,9\nSpring,2026-03-12,4,7";
    for mended in ["4,7", "4,17"] {
        let newer = format!("{}\nSpring,2026-03-26,3,6", older.replace("4,7", mended));
        for steps in 0..32 {
            let ledger = ledger_of(older);
            let first = undo(&ledger, None).unwrap().id;
            import(&ledger, &newer);
            let ids = [first, past_imports(&ledger).unwrap().remove(0).id];
            let mut stands = [false, true];
            for which in (0..5).map(|step| (steps >> step) & 1) {
                let change = if stands[which] { undo } else { redo };
                change(&ledger, Some(&ids[which])).unwrap();
                stands[which] ^= true;
                let spring = astral_club::season_named(&ledger, "Spring").unwrap();
                let mut games = ledger.games(&GameFilter::default()).unwrap();
                games.retain(|game| !game.filing.voided);
                for game in games {
                    let spring = Some(spring.clone().unwrap().id);
                    assert_eq!(game.filing.season, spring, "{mended}, {steps:05b}");
                }
                assert!(ledger.seasons().unwrap().len() < 2, "{steps:05b}");
            }
        }
    }
}
