//! The club's site, kept up to date in a folder that the host has chosen.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Sender, channel};

use astral_export::{FileError, Result, site_of, write_file};
use astral_ledger::{Ledger, backup_folder};
use serde::Serialize;
use ts_rs::TS;

/// Not `index.html`, which a folder may have for a site of its own.
const FILE: &str = "astral-club.html";

/// The choice is this laptop's, so it lies beside the ledger and travels in no export or backup.
fn choice(ledger: &Path) -> PathBuf {
    backup_folder(ledger).join("site-folder.txt")
}

fn chosen_folder(ledger: &Path) -> Option<PathBuf> {
    let chosen = fs::read_to_string(choice(ledger)).ok()?;
    (!chosen.is_empty()).then(|| chosen.into())
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "files.ts")]
pub struct SiteView {
    pub file: PathBuf,
    /// Its folder cannot be reached now.
    pub missing: bool,
}

impl SiteView {
    pub fn of(ledger: &Path) -> Option<Self> {
        chosen_folder(ledger).map(|folder| Self {
            file: folder.join(FILE),
            missing: !folder.is_dir(),
        })
    }
}

/// Writes the site there at once, so that a folder which will not take it is never chosen.
pub fn choose_site_folder(ledger: &Path, folder: Option<&Path>) -> Result<()> {
    let mut chosen = "";
    if let Some(folder) = folder {
        let unnamed = || FileError::about(folder, "this folder's name cannot be kept");
        chosen = folder.to_str().ok_or_else(unnamed)?;
        write_into(ledger, folder, Pace::Full)?;
    }
    write_file(&choice(ledger), chosen.as_bytes())
}

/// Does nothing unless a folder has been chosen.
pub fn write_site(ledger: &Path) -> Result<()> {
    chosen_folder(ledger).map_or(Ok(()), |folder| write_into(ledger, &folder, Pace::Full))
}

/// The same for while tables are playing.
pub fn write_site_slowly(ledger: &Path) -> Result<()> {
    chosen_folder(ledger).map_or(Ok(()), |folder| write_into(ledger, &folder, Pace::Slow))
}

#[derive(PartialEq)]
enum Pace {
    Full,
    Slow,
}

fn write_into(ledger: &Path, folder: &Path, pace: Pace) -> Result<()> {
    // The folder of a drive that is unplugged must not be made afresh on this one.
    if !folder.is_dir() {
        return Err(FileError::about(folder, "this folder cannot be reached"));
    }
    // The file is let go of at once, or a restore would have to wait for the site.
    let mut copy = Ledger::reopen(ledger)?.scratch_copy()?;
    if pace == Pace::Slow {
        copy.slow_down()?;
    }
    let site = site_of(&copy)?;
    let file = folder.join(FILE);
    // A synced folder would send an unchanged site to everybody again.
    match fs::read(&file).is_ok_and(|old| old == site) {
        true => Ok(()),
        false => write_file(&file, &site),
    }
}

/// Has the site written on a thread of its own whenever the ledger's edition changes.
pub struct SiteKeeper {
    wake: Sender<PathBuf>,
    edition: Option<i64>,
}

impl SiteKeeper {
    /// `mention` is told of a failure once, and of no other until the site has been written again.
    pub fn start(mention: impl Fn(String) + Send + 'static) -> Self {
        let (wake, woken) = channel::<PathBuf>();
        std::thread::spawn(move || {
            let mut is_failing = false;
            while let Ok(ledger) = woken.recv() {
                // Whatever has changed meanwhile is covered by one writing.
                let failure = write_site_slowly(&woken.try_iter().last().unwrap_or(ledger)).err();
                if let Some(cause) = failure.as_ref().filter(|_| !is_failing) {
                    mention(format!(
                        "The club’s site was not brought up to date. {cause}"
                    ));
                }
                is_failing = failure.is_some();
            }
        });
        Self {
            wake,
            edition: None,
        }
    }

    /// It returns at once, so the table's thread may call it.
    pub fn follow(&mut self, ledger: &Path, edition: i64) {
        if self.edition.replace(edition) != Some(edition) {
            // The thread ends only when this is dropped.
            let _ = self.wake.send(ledger.to_owned());
        }
    }
}
