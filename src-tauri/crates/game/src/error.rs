//! Why something was not done to a game.

use astral_ledger::LedgerError;
use astral_notation::SheetError;

pub type Result<T, E = GameError> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum GameError {
    /// The rules or the setup say no. It is no fault, and nothing has changed.
    #[error("{0}")]
    Refused(String),
    #[error(transparent)]
    Sheet(#[from] SheetError),
    #[error("This game is still under the Veiled Score, so its sheet cannot be shown yet.")]
    Veiled,
    #[error("Only the result of this game is known, so it has no score sheet.")]
    ResultOnly,
    #[error("This version of Astral Referee does not know the game “{0}”.")]
    UnknownGame(String),
    #[error(transparent)]
    Ledger(#[from] LedgerError),
}

pub fn refused(cause: impl ToString) -> GameError {
    GameError::Refused(cause.to_string())
}
