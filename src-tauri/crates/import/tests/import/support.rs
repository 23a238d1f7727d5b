//! Ledgers made from files. The tests of `export` and `files` share it.

use std::path::PathBuf;

use astral_import::{Import, ImportOptions, ImportReport};
use astral_ledger::{GameFilter, GameSummary, Ledger, Status};

pub fn sample(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR"))
        .join("../import/tests/results")
        .join(name)
}

pub const FINISHED: &str = "game astral-assembly\ndate 2026-03-05\nplayer Ada\nplayer Bo\nstand Round-2\ntracking signs\nAda has 7 1 0 1\nBo has 3\nfinish\n";
pub const VEILED: &str = "game astral-assembly\nplayer Ada\nplayer Bo\nstand Round-2\ntracking signs\nvariant veiled-score\nAda has 87\n";

/// With the proposal accepted, as by `--yes`.
pub fn read_files(ledger: &Ledger, files: &[&[u8]], options: ImportOptions) -> Import {
    read_unaccepted(
        ledger,
        files,
        ImportOptions {
            yes: true,
            ..options
        },
    )
}

pub fn read_unaccepted(ledger: &Ledger, files: &[&[u8]], options: ImportOptions) -> Import {
    let folder = tempfile::tempdir().unwrap();
    let paths: Vec<PathBuf> = (0..files.len())
        .map(|at| folder.path().join(format!("file-{at}")))
        .collect();
    paths
        .iter()
        .zip(files)
        .for_each(|(path, file)| std::fs::write(path, file).unwrap());
    Import::read(ledger, &paths, options).unwrap()
}

pub fn import_with(ledger: &Ledger, files: &[&[u8]], options: ImportOptions) -> ImportReport {
    read_files(ledger, files, options)
        .run(ledger, &mut |_, _| {})
        .unwrap()
}

pub fn preview(ledger: &Ledger, file: &str, options: ImportOptions) -> ImportReport {
    read_files(ledger, &[file.as_bytes()], options)
        .preview(ledger, &mut |_, _| {})
        .unwrap()
}

#[track_caller]
pub fn import(ledger: &Ledger, file: impl AsRef<[u8]>) -> ImportReport {
    let report = import_with(ledger, &[file.as_ref()], ImportOptions::default());
    assert_eq!(report.problems, []);
    report
}

pub fn ledger_of(file: impl AsRef<[u8]>) -> Ledger {
    let ledger = Ledger::in_memory().unwrap();
    import(&ledger, file);
    ledger
}

/// The games that count, each as `2026-03-05 Ada=12/1 Bo=9/2`: points and place, in seat order.
pub fn counted_games(ledger: &Ledger) -> Vec<String> {
    let finished = GameFilter {
        status: Some(Status::Finished),
        ..GameFilter::default()
    };
    let summaries = ledger
        .games(&finished)
        .unwrap()
        .into_iter()
        .filter(|summary| !summary.filing.voided);
    let game = |summary: GameSummary| {
        let seats = summary.seats.iter().map(|seat| {
            let side = &summary.sides[seat.side];
            let points = side
                .points
                .map(|points| points.to_string())
                .unwrap_or_default();
            format!(
                "{}={points}/{}",
                ledger.player(&seat.player).unwrap().label(),
                side.place
            )
        });
        format!(
            "{} {}",
            summary.filing.night,
            seats.collect::<Vec<_>>().join(" ")
        )
    };
    summaries.map(game).collect()
}
