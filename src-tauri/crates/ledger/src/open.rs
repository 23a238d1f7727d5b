//! Opening a ledger, and the one place that begins and ends transactions.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};

use crate::{LedgerError, Result};

/// "ASTR", in the file's header.
const APPLICATION_ID: i32 = 0x4153_5452;

/// Long enough to outwait another process's import.
const PATIENCE: Duration = Duration::from_secs(60);

const MIGRATIONS: &[M<'static>] = &[M::up(include_str!("../../../../migrations/01-ledger.sql"))];

/// Where the ledger lives unless the host picks another file.
pub fn default_path() -> PathBuf {
    let data = dirs::data_dir().unwrap_or_default();
    data.join("astral-referee").join("ledger.sqlite")
}

/// One connection to a ledger. Each thread opens its own.
pub struct Ledger {
    pub(crate) db: Connection,
}

impl Ledger {
    /// Opens the file, making it and its folder if they are missing.
    pub fn open(path: &Path) -> Result<Self> {
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder)?;
        }
        Self::prepare(Connection::open(path)?)
    }

    /// A ledger that is gone when it is dropped.
    pub fn in_memory() -> Result<Self> {
        Self::prepare(Connection::open_in_memory()?)
    }

    fn prepare(mut db: Connection) -> Result<Self> {
        db.busy_timeout(PATIENCE)?;
        db.set_prepared_statement_cache_capacity(64);
        let number = |sql: &str| db.query_row(sql, [], |row| row.get::<_, i64>(0));
        let ours = number("PRAGMA application_id")? == i64::from(APPLICATION_ID);
        if !ours && number("SELECT count(*) FROM sqlite_schema")? > 0 {
            return Err(LedgerError::NotALedger);
        }
        if number("PRAGMA user_version")? > MIGRATIONS.len() as i64 {
            return Err(LedgerError::Newer);
        }
        // Anything less than FULL can lose a confirmed entry in a power cut.
        db.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
             PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;",
        )?;
        if !ours {
            db.pragma_update(None, "application_id", APPLICATION_ID)?;
        }
        Migrations::from_slice(MIGRATIONS).to_latest(&mut db)?;
        Ok(Self { db })
    }

    /// Runs `work` as one durable write: all of it, or none. Inside another, it joins that one.
    pub fn transact<T, E: From<LedgerError>>(
        &self,
        work: impl FnOnce() -> Result<T, E>,
    ) -> Result<T, E> {
        if !self.db.is_autocommit() {
            return work();
        }
        let immediate = rusqlite::TransactionBehavior::Immediate;
        let transaction =
            rusqlite::Transaction::new_unchecked(&self.db, immediate).map_err(LedgerError::from)?;
        let value = work()?;
        transaction.commit().map_err(LedgerError::from)?;
        Ok(value)
    }

    /// A number that changes whenever another connection commits.
    pub fn outside_writes(&self) -> Result<i64> {
        let mut query = self.db.prepare_cached("PRAGMA data_version")?;
        Ok(query.query_row([], |row| row.get(0))?)
    }
}
