//! Reading the user's files and writing ours, without ever touching a ledger that way.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;

use atomicwrites::{AllowOverwrite, AtomicFile};
use sanitize_filename::{Options, sanitize_with_options};

use crate::{ExchangeError, Problem, Result};

const MAX_FILE_BYTES: u64 = 50_000_000;
const SQLITE_MAGIC: &[u8; 16] = b"SQLite format 3\0";

/// An open ledger is told by the log beside it and never opened here: closing any handle on a
/// file drops the locks that SQLite holds on it in the same process.
pub fn is_database(path: &Path) -> bool {
    let Ok(path) = path.canonicalize() else {
        return false;
    };
    let mut log = path.clone().into_os_string();
    log.push("-wal");
    let mut start = [0; 16];
    let mut read = || File::open(&path).and_then(|mut file| file.read_exact(&mut start));
    Path::new(&log).exists() || path.is_file() && read().is_ok() && start == *SQLITE_MAGIC
}

pub fn read(path: &Path) -> Result<Vec<u8>, Problem> {
    let too_large = || Problem::new("this file is over the limit of 50 MB");
    let unreadable = |cause| Problem::new(format!("this file cannot be read: {cause}"));
    if path.metadata().map_err(unreadable)?.len() > MAX_FILE_BYTES {
        return Err(too_large());
    }
    if is_database(path) {
        return Err(Problem::new(
            "this is a database. To bring in another ledger, merge it",
        ));
    }
    // A pipe has no length until it is read.
    let mut bytes = Vec::new();
    let file = File::open(path).map_err(unreadable)?;
    file.take(MAX_FILE_BYTES + 1)
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(too_large());
    }
    Ok(bytes)
}

/// Writes a file whole or not at all, so that a full disk does not spoil the one that was there.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    if is_database(path) {
        return Err(ExchangeError::about(
            path,
            "this is a ledger or a backup, and is not written over",
        ));
    }
    let write = || {
        if path.exists() && !path.is_file() {
            return fs::write(path, bytes);
        }
        let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        path.parent().map(fs::create_dir_all).transpose()?;
        Ok(AtomicFile::new(path, AllowOverwrite).write(|file| file.write_all(bytes))?)
    };
    write().map_err(|cause| ExchangeError::about(path, format!("not written: {cause}")))
}

/// A name that every system accepts and that leads out of no folder. The extension is kept.
pub fn safe_file_name(name: &str) -> String {
    // Leaves room for an extension, and for the folders of a path on Windows.
    const LONGEST_STEM_BYTES: usize = 150;
    let safe = |part: &str, windows: bool| {
        let options = Options {
            windows,
            truncate: true,
            replacement: "_",
        };
        // The override would turn the rest of a name round, and so disguise its extension.
        sanitize_with_options(part.replace('\u{202e}', "_"), options)
    };
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let stem = safe(&stem[..stem.floor_char_boundary(LONGEST_STEM_BYTES)], false);
    let stem = stem.trim_start_matches(['.', ' ', '-', '_', '~']);
    let stem = stem.trim_end_matches(['.', ' ']);
    let is_usable = !stem.is_empty() && safe(stem, true) == stem;
    let stem = if is_usable {
        stem
    } else {
        &format!("astral {stem}")
    };
    let name = format!("{}.{}", stem.trim_end(), safe(extension, false));
    name.trim_end_matches(['.', ' ']).to_owned()
}
