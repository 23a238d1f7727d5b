//! Puts a backup in a ledger's place, and keeps what was there.

use std::fs;
use std::path::{Path, PathBuf};

use chrono::Utc;

use crate::partial::{Partial, copy_pages, partials_of, remove};
use crate::paths::{beside, resolved};
use crate::presence::Presence;
use crate::{Ledger, LedgerError, Occasion, Result, backup_folder};

/// Returns where the replaced ledger is kept. Refuses while another process has it open.
/// This process's connections stay good, unless the ledger was damaged: they must reopen then.
pub fn restore(ledger: &Path, backup: &Path) -> Result<Option<PathBuf>> {
    restore_from(ledger, &Ledger::copy_of(backup)?)
}

/// As [`restore`], from a ledger that has been read already.
pub fn restore_from(ledger: &Path, wanted: &Ledger) -> Result<Option<PathBuf>> {
    let path = resolved(ledger)?;
    let opened = match path.exists() {
        true => Ledger::open(&path),
        false => Err(LedgerError::Gone(path.clone())),
    };
    Presence::announce(&path)?.alone(|| {
        remove(partials_of(&path));
        let swapped = opened.and_then(|mut ledger| {
            let kept = ledger.back_up(Occasion::Restore)?.path;
            copy_pages(&wanted.db, &mut ledger.db)?;
            Ok(kept)
        });
        match swapped {
            Err(
                LedgerError::Damaged(_)
                | LedgerError::NotALedger
                | LedgerError::Newer
                | LedgerError::Gone(_),
            ) => {
                let ready = Partial::write(&wanted.db, &path)?;
                let kept = move_away(&path)?;
                ready.name()?;
                Ok(kept.exists().then_some(kept))
            }
            other => other,
        }
    })
}

/// Moves a file that cannot be opened into the backup folder, so that a new ledger can start.
pub fn set_aside(ledger: &Path) -> Result<PathBuf> {
    let path = resolved(ledger)?;
    Presence::announce(&path)?.alone(|| move_away(&path))
}

pub(crate) fn move_away(path: &Path) -> Result<PathBuf> {
    let folder = backup_folder(path);
    fs::create_dir_all(&folder)?;
    let kept = folder.join(
        Utc::now()
            .format("%Y-%m-%d_%H%M%S%.3fZ_set-aside.sqlite")
            .to_string(),
    );
    // The log holds the newest entries, and would spoil whatever file took this one's name.
    for part in ["-wal", "-shm", "-journal", ""] {
        if beside(path, part).exists() {
            fs::rename(beside(path, part), beside(&kept, part))?;
        }
    }
    Ok(kept)
}
