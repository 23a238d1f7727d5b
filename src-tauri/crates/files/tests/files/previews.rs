//! An import as the Files screen asks for it.

use std::path::{Path, PathBuf};

use astral_export::Result;
use astral_files::{Desktop, FilesAnswer, FilesAsk, FilesEvent, PickKind};
use astral_import::ImportOptions;
use astral_ledger::Ledger;

use crate::support::counted_games;

struct Window(PathBuf);

impl Desktop for Window {
    fn ledger(&self) -> PathBuf {
        self.0.clone()
    }
    fn pick(&self, _: PickKind) -> Result<Vec<PathBuf>> {
        Ok(Vec::new())
    }
    fn pick_save(&self, _: String) -> Result<Option<PathBuf>> {
        Ok(None)
    }
    fn tell(&self, _: FilesEvent) {}
    fn reopening(&self, _: &Path, _: &mut dyn FnMut()) {}
}

#[test]
fn what_is_stored_is_what_was_previewed() {
    let folder = tempfile::tempdir().unwrap();
    let window = Window(folder.path().join("ledger.sqlite"));
    let ledger = Ledger::open(&window.0).unwrap();
    let (paths, options) = (
        vec![folder.path().join("week.csv")],
        ImportOptions {
            yes: true,
            ..ImportOptions::default()
        },
    );
    std::fs::write(&paths[0], "Date,Ada,Bo\n2026-03-05,12,9").unwrap();
    let ask = FilesAsk::PreviewImport {
        paths: paths.clone(),
        options: options.clone(),
    };
    let Ok(FilesAnswer::PreviewImport(report)) = ask.answer(&window) else {
        panic!("no preview");
    };
    assert_eq!(report.games[0].1, ["1. Ada 12", "2. Bo 9"]);
    std::fs::write(&paths[0], "Date,Ada,Bo\n2026-03-05,1,99").unwrap();
    FilesAsk::Import { paths, options }.answer(&window).unwrap();
    assert_eq!(counted_games(&ledger), ["2026-03-05 Ada=12/1 Bo=9/2"]);
}
