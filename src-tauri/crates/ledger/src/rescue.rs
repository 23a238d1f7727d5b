//! A ledger whose file is renamed, replaced or deleted while it is open.
//!
//! Outside Windows the connection goes on writing to files that no longer have those names, and
//! all of that would be gone when it closed.

use std::fs;
use std::path::Path;

use rusqlite::config::DbConfig;

use crate::partial::{Partial, remove};
use crate::paths::beside;
use crate::restore::move_away;
use crate::{Ledger, Result};

/// Which files had a ledger's name and its log's at some moment.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Whereabouts {
    file: Option<(u64, u64)>,
    log: Option<(u64, u64)>,
}

impl Whereabouts {
    pub(crate) fn of(path: &Path) -> Self {
        Self {
            file: identity(path),
            log: identity(&beside(path, "-wal")),
        }
    }
}

/// Never opens the file, since closing it again would drop SQLite's locks.
#[cfg(unix)]
fn identity(path: &Path) -> Option<(u64, u64)> {
    use std::os::unix::fs::MetadataExt;
    path.metadata().ok().map(|file| (file.dev(), file.ino()))
}

/// Windows lets nobody rename or delete a file that SQLite has open.
#[cfg(not(unix))]
fn identity(_: &Path) -> Option<(u64, u64)> {
    None
}

impl Ledger {
    /// If the file has gone from its place, puts it back with all that this connection has, goes
    /// on with that, and returns words for the host. Otherwise it costs two `stat` calls.
    pub fn keep_on_disk(&mut self) -> Result<Option<String>> {
        let Some(path) = self.path().map(Path::to_owned) else {
            return Ok(None);
        };
        let now = Whereabouts::of(&path);
        if now == self.whereabouts {
            return Ok(None);
        }
        path.parent().map(fs::create_dir_all).transpose()?;
        let ready = Partial::write(&self.db, &path)?;
        // So that a renamed file is whole too. The copy is what counts, so this may fail.
        let _ = self.db.execute_batch("PRAGMA wal_checkpoint(PASSIVE)");
        self.db
            .set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        if now.log.is_none() || now.log == self.whereabouts.log {
            remove(["-wal", "-shm"].map(|part| beside(&path, part)));
        }
        let is_another = now.file.is_some()
            && now
                != Whereabouts {
                    log: None,
                    ..self.whereabouts
                };
        let other = is_another.then(|| move_away(&path)).transpose()?;
        ready.name()?;
        *self = Self::open(&path)?;
        let mut words = format!(
            "The ledger’s file was moved or deleted while it was open. It has been put back as {}, and nothing is lost. Close the app before you move it.",
            path.display()
        );
        if let Some(other) = other {
            words += &format!(
                " The file that had taken its place is now {}.",
                other.display()
            );
        }
        Ok(Some(words))
    }
}
