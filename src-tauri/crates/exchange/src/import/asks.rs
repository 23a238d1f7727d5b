//! The import as the Files screen asks for it.

use std::path::PathBuf;

use astral_ledger::Ledger;

use super::{Import, ImportOptions, Report};
use crate::{Desktop, FilesNews, Result};

pub fn preview(
    desktop: &impl Desktop,
    paths: &[PathBuf],
    options: ImportOptions,
) -> Result<Report> {
    let ledger = Ledger::open(&desktop.ledger())?;
    Import::read(&ledger, paths, options)?.preview(&ledger, &mut progress(desktop))
}

pub fn run(desktop: &impl Desktop, paths: &[PathBuf], options: ImportOptions) -> Result<Report> {
    let ledger = Ledger::open(&desktop.ledger())?;
    Import::read(&ledger, paths, options)?.run(&ledger, &mut progress(desktop))
}

fn progress(desktop: &impl Desktop) -> impl FnMut(usize, usize) {
    move |done, total| {
        if done.is_multiple_of(200) {
            desktop.tell(FilesNews::Progress { done, total });
        }
    }
}
