//! What can go wrong with a ledger, in words for the host.

/// The result of any ledger call.
pub type Result<T, E = LedgerError> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum LedgerError {
    #[error("This file is not an Astral Referee ledger.")]
    NotALedger,
    #[error("This ledger was written by a newer Astral Referee. Update the app to open it.")]
    Newer,
    #[error("The ledger has no {0} with the id {1}.")]
    Missing(&'static str, String),
    #[error("This game was changed somewhere else a moment ago.")]
    Overtaken,
    #[error("The season “{0}” is closed. Reopen it to change its games.")]
    SeasonClosed(String),
    #[error("The ledger holds a record that cannot be read: {0}.")]
    Unreadable(String),
    #[error("The ledger's folder cannot be used: {0}.")]
    Folder(#[from] std::io::Error),
    #[error("The ledger cannot be brought up to date: {0}.")]
    Migration(#[from] rusqlite_migration::Error),
    #[error("The ledger cannot be read or written: {0}.")]
    Sqlite(#[from] rusqlite::Error),
}

impl From<serde_json::Error> for LedgerError {
    fn from(cause: serde_json::Error) -> Self {
        Self::Unreadable(cause.to_string())
    }
}
