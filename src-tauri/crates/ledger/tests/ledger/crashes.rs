//! Each test runs `writer` in another process, and does it harm.
#![cfg(unix)]

use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use astral_ledger::*;

use crate::support::*;

/// Enters 0, 1, 2… into the ledger's game, and prints each one once it is confirmed.
#[test]
#[ignore = "run by the other tests here"]
fn writer() {
    let Some(path) = std::env::var_os("WRITER_LEDGER") else {
        return;
    };
    let ledger = Ledger::open(path.as_ref()).unwrap();
    let mut history = ledger
        .history(&ledger.games(&GameFilter::default()).unwrap()[0].id)
        .unwrap();
    eprintln!("ready");
    loop {
        let next = history.game().entries.len();
        match enter(&ledger, &mut history, &next.to_string()) {
            Ok(()) => eprintln!("confirmed {next}."),
            Err(error) => {
                return eprintln!(
                    "refused with {} entries: {error}",
                    history.game().entries.len()
                );
            }
        }
    }
}

fn start_writer(path: &Path, shell_setup: &str) -> (Child, BufReader<impl Read + use<>>) {
    let mut child = Command::new("sh")
        .args([
            "-c",
            &format!("{shell_setup} exec \"$0\" crashes::writer --exact --ignored --nocapture"),
        ])
        .arg(std::env::current_exe().unwrap())
        .env("WRITER_LEDGER", path)
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut said = BufReader::new(child.stderr.take().unwrap());
    let mut first = String::new();
    said.read_line(&mut first).unwrap();
    assert_eq!(first, "ready\n");
    (child, said)
}

fn confirmed(said: &str) -> Option<usize> {
    let numbers = said.lines().filter_map(|line| {
        line.strip_prefix("confirmed ")?
            .strip_suffix('.')?
            .parse()
            .ok()
    });
    numbers.max()
}

fn stored(path: &Path, game: &GameId) -> usize {
    let ledger = Ledger::open(path).unwrap();
    let entries = entries(&ledger, game);
    assert!(
        entries
            .iter()
            .zip(0..)
            .all(|(entry, n)| *entry == n.to_string())
    );
    entries.len()
}

#[test]
fn every_confirmed_entry_outlives_two_hundred_kills() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("ledger.sqlite");
    let game = ada_and_bo(&Ledger::open(&path).unwrap()).id().clone();
    let (mut seed, mut checked) = (5_u64, 0);
    for _ in 0..200 {
        let (mut child, said) = start_writer(&path, "");
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        // Not a wait for anything: this picks the moment of the kill.
        std::thread::sleep(Duration::from_micros((seed >> 33) % 4000));
        child.kill().unwrap();
        child.wait().unwrap();
        if let Some(last) = confirmed(&std::io::read_to_string(said).unwrap()) {
            assert!(
                stored(&path, &game) > last,
                "entry {last} was confirmed and lost"
            );
            checked += 1;
        }
    }
    assert!(checked > 0, "no writer lived to confirm anything");
    Ledger::open(&path).unwrap().check_integrity().unwrap();
}

#[test]
fn running_out_of_space_in_mid_write_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("ledger.sqlite");
    let game = ada_and_bo(&Ledger::open(&path).unwrap()).id().clone();
    // A limit on file size needs no rights to mount a small disk, and also cuts a write short.
    let (mut child, said) = start_writer(&path, "trap '' XFSZ; ulimit -f 777;");
    let said = std::io::read_to_string(said).unwrap();
    assert!(child.wait().unwrap().success());
    let kept = confirmed(&said).unwrap() + 1;
    assert!(
        said.contains(&format!("refused with {kept} entries")) && said.contains("full"),
        "{said}"
    );
    assert_eq!(stored(&path, &game), kept);

    let ledger = Ledger::open(&path).unwrap();
    ledger.check_integrity().unwrap();
    enter(
        &ledger,
        &mut ledger.history(&game).unwrap(),
        "there is room again",
    )
    .unwrap();
}

#[test]
fn a_restore_refuses_while_another_process_has_the_ledger_open() {
    let folder = tempfile::tempdir().unwrap();
    let (path, backup) = (
        folder.path().join("ledger.sqlite"),
        folder.path().join("backup.sqlite"),
    );
    let ledger = Ledger::open(&path).unwrap();
    let game = ada_and_bo(&ledger).id().clone();
    ledger.back_up_to(&backup).unwrap();
    let (mut child, _said) = start_writer(&path, "");
    let refused = restore(&path, &backup);
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(matches!(refused, Err(LedgerError::InUse)), "{refused:?}");
    restore(&path, &backup).unwrap();
    assert_eq!(stored(&path, &game), 0);
}
