//! What a restore keeps, and what it says that it drops.

use std::path::PathBuf;

use astral_export::{ExportFormat, export};
use astral_files::{other_ledger, restore_changes};
use astral_import::{past_imports, undo};
use astral_ledger::*;
use tempfile::TempDir;

use crate::support::*;

fn ledger_with(results: &str) -> (TempDir, PathBuf, Ledger) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("ledger.sqlite");
    let ledger = Ledger::open(&path).unwrap();
    import(&ledger, results);
    (folder, path, ledger)
}

/// The ledger as it is now, by way of a backup and of a JSON export.
fn both_copies(ledger: &Ledger) -> [Ledger; 2] {
    let file = ledger.path().unwrap().with_file_name("club.json");
    std::fs::write(&file, export(ledger, None, ExportFormat::Json).unwrap()).unwrap();
    [ledger.scratch_copy().unwrap(), other_ledger(&file).unwrap()]
}

fn revise(ledger: &Ledger, game: usize, act: RevisionKind, edit: impl Fn(&mut GameRecord)) {
    let id = &ledger.games(&GameFilter::default()).unwrap()[game].id;
    let mut history = ledger.history(id).unwrap();
    let mut record = history.game().clone();
    edit(&mut record);
    let change = Change {
        filing: Some(record.filing),
        outcome: Some(record.outcome),
        ..Change::default()
    };
    ledger.revise(&mut history, act, "", None, change).unwrap();
}

#[test]
fn a_restore_from_json_keeps_the_house_rules_and_the_imports() {
    let (_folder, path, ledger) = ledger_with("Date,Ada,Bo\n2026-03-05,12,9");
    ledger.save_setting("host.house-rules", &["Ours"]).unwrap();
    ledger.merge(&ledger_of(FINISHED)).unwrap();
    let (mut settings, imports) = (ledger.settings().unwrap(), past_imports(&ledger).unwrap());
    // The rows that a merge brought are numbered otherwise in the restored file.
    settings.remove("merged-rows").unwrap();
    let [_, exported] = both_copies(&ledger);
    let restored = path.with_file_name("restored.sqlite");
    restore_from(&restored, &exported).unwrap();
    let restored = Ledger::reopen(&restored).unwrap();
    assert_eq!(restored.settings().unwrap(), settings);
    assert_eq!(undo(&restored, None).unwrap().id, imports[0].id);
}

#[test]
fn a_restore_names_the_corrections_and_voidings_that_it_drops() {
    let results = "Date,Ada,Bo\n2026-03-05,12,9\n2026-03-12,4,8\n2026-03-19,7,1\n2026-03-26,5,2";
    let (_folder, path, ledger) = ledger_with(results);
    revise(&ledger, 2, RevisionKind::Clerk, |game| {
        game.filing.voided = true
    });
    let copies = both_copies(&ledger);
    revise(&ledger, 0, RevisionKind::Correction, |game| {
        game.outcome.as_mut().unwrap().sides[0].points = Some(13);
    });
    revise(&ledger, 1, RevisionKind::Clerk, |game| {
        game.filing.voided = true
    });
    revise(&ledger, 2, RevisionKind::Clerk, |game| {
        game.filing.voided = false
    });
    let mut bo = ledger.players().unwrap().remove(1);
    bo.retired = true;
    ledger.save_player(&bo, "Retired").unwrap();
    for copy in &copies {
        assert_eq!(
            restore_changes(&path, copy),
            [
                "The voiding of game 1 of 2026-03-12 is dropped, so it is back: “1. Bo 8, 2. Ada 4”.",
                "The backup has game 1 of 2026-03-19 voided: “1. Ada 7, 2. Bo 1”.",
                "The correction of game 1 of 2026-03-05 is dropped: “1. Ada 13, 2. Bo 9” goes back to “1. Ada 12, 2. Bo 9”.",
                "The later changes to Bo are dropped.",
            ]
        );
    }

    // Going forward again drops none of them.
    let newer = ledger.scratch_copy().unwrap();
    restore_from(&path, &copies[0]).unwrap();
    assert_eq!(restore_changes(&path, &newer), [""; 0]);
}

#[test]
fn a_long_list_of_voidings_is_counted() {
    let rows = (1..=11).map(|day| format!("\n2026-03-{day:02},12,{}", day * 7 % 11));
    let (_folder, path, ledger) = ledger_with(&format!("Date,Ada,Bo{}", rows.collect::<String>()));
    let backup = ledger.scratch_copy().unwrap();
    undo(&ledger, None).unwrap();
    assert_eq!(
        restore_changes(&path, &backup)[8],
        "It also drops 3 more voidings."
    );
}
