//! Puts a backup in a ledger's place, and keeps what was there.

use std::fs;
use std::path::{Path, PathBuf};

use chrono::Utc;

use crate::backup::{copy_pages, write_checked};
use crate::open::{beside, resolved};
use crate::presence::Presence;
use crate::{Ledger, LedgerError, Occasion, Result, backup_folder};

/// Returns where the replaced ledger is kept. Refuses while another process has it open.
/// This process's connections stay good, unless the ledger was damaged: they must reopen then.
pub fn restore(ledger: &Path, backup: &Path) -> Result<Option<PathBuf>> {
    let wanted = Ledger::copy_of(backup)?;
    let path = resolved(ledger)?;
    let opened = Ledger::open(&path);
    Presence::announce(&path)?.alone(|| {
        let swapped = opened.and_then(|mut ledger| {
            let kept = ledger.back_up(Occasion::Restore)?.path;
            copy_pages(&wanted.db, &mut ledger.db)?;
            Ok(kept)
        });
        match swapped {
            Err(LedgerError::Damaged(_) | LedgerError::NotALedger | LedgerError::Newer) => {
                let ready = beside(&path, ".restoring");
                write_checked(&wanted.db, &ready)?;
                let kept = move_away(&path)?;
                fs::rename(ready, &path)?;
                Ok(Some(kept))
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
