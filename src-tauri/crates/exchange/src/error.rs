use std::path::Path;

use astral_club::ClubError;
use astral_game::{Failure, GameError};
use astral_ledger::LedgerError;

pub type Result<T, E = ExchangeError> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum ExchangeError {
    /// The text says why, and nothing has changed.
    #[error("{0}")]
    Refused(String),
    #[error(transparent)]
    Ledger(#[from] LedgerError),
    #[error(transparent)]
    Club(#[from] ClubError),
    #[error(transparent)]
    Host(#[from] GameError),
}

impl ExchangeError {
    /// A failure that concerns some other file than the open ledger.
    pub fn about(path: &Path, cause: impl std::fmt::Display) -> Self {
        Self::Refused(format!("{}: {cause}", path.display()))
    }
}

impl From<ExchangeError> for Failure {
    fn from(cause: ExchangeError) -> Self {
        match cause {
            ExchangeError::Refused(cause) => Self::refused(cause),
            ExchangeError::Ledger(cause) => cause.into(),
            ExchangeError::Club(cause) => cause.into(),
            ExchangeError::Host(cause) => cause.into(),
        }
    }
}

pub(crate) fn refused(cause: impl std::fmt::Display) -> ExchangeError {
    ExchangeError::Refused(cause.to_string())
}
