//! What people do to a ledger's files.

use std::fs;
use std::path::{Path, PathBuf};

use astral_ledger::*;
use tempfile::TempDir;

use crate::support::*;

fn new_ledger() -> (TempDir, PathBuf, Ledger) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("club").join("ledger.sqlite");
    let ledger = Ledger::open(&path).unwrap();
    (folder, path, ledger)
}

fn games_in(path: &Path) -> u32 {
    Contents::of_file(path).unwrap().unfinished
}

#[test]
#[cfg(unix)]
fn a_ledger_that_is_taken_away_while_it_is_open_is_put_back_with_everything() {
    let mishaps: [fn(&Path); 5] = [
        |path| fs::remove_file(path).unwrap(),
        |path| fs::rename(path, path.with_file_name("renamed.sqlite")).unwrap(),
        |path| fs::remove_dir_all(path.parent().unwrap()).unwrap(),
        |path| fs::remove_file(path.with_extension("sqlite-wal")).unwrap(),
        |path| {
            fs::write(path.with_file_name("letter"), "Dear Bo").unwrap();
            fs::rename(path.with_file_name("letter"), path).unwrap();
        },
    ];
    for (number, mishap) in mishaps.into_iter().enumerate() {
        let (_folder, path, mut ledger) = new_ledger();
        let mut game = ada_and_bo(&ledger);
        assert_eq!(ledger.keep_on_disk().unwrap(), None);
        mishap(&path);
        if !path.exists() {
            assert!(matches!(Ledger::reopen(&path), Err(LedgerError::Gone(_))));
        }
        enter(&ledger, &mut game, "unnoticed").unwrap();
        let words = ledger.keep_on_disk().unwrap().unwrap();
        assert!(words.contains("put back"), "{words}");
        assert_eq!(words.contains("taken its place"), number == 4, "{words}");
        enter(&ledger, &mut game, "noticed").unwrap();
        assert_eq!(ledger.keep_on_disk().unwrap(), None);
        let elsewhere = Ledger::reopen(&path).unwrap();
        assert_eq!(entries(&elsewhere, game.id()), ["unnoticed", "noticed"]);
        drop((ledger, elsewhere));
        assert_eq!(games_in(&path), 1);
    }
}

#[test]
fn a_missing_ledger_with_backups_is_not_reopened_as_an_empty_one() {
    let (_folder, path, ledger) = new_ledger();
    ada_and_bo(&ledger);
    let backup = ledger.back_up(Occasion::Play).unwrap().path.unwrap();
    drop(ledger);
    fs::remove_file(&path).unwrap();
    assert!(matches!(Ledger::reopen(&path), Err(LedgerError::Gone(_))));
    assert!(!path.exists());
    restore(&path, &backup).unwrap();
    assert_eq!(games_in(&path), 1);
    Ledger::reopen(&path.with_file_name("new.sqlite")).unwrap();
}
