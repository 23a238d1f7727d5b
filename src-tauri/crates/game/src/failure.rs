//! An error as it crosses to a page.

use astral_ledger::LedgerError;
use serde::Serialize;
use ts_rs::TS;

use crate::error::GameError;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export_to = "host.ts")]
pub enum FailureCode {
    /// What was asked cannot be done as it stands, and nothing has changed.
    Refused,
    /// The ledger could not be read or written.
    Ledger,
    /// The app itself, or the system under it, went wrong.
    Fault,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct Failure {
    pub code: FailureCode,
    pub message: String,
}

impl Failure {
    pub fn refused(cause: impl ToString) -> Self {
        Self::of(FailureCode::Refused, &cause)
    }

    pub fn fault(cause: impl ToString) -> Self {
        Self::of(FailureCode::Fault, &cause)
    }

    fn of(code: FailureCode, cause: &impl ToString) -> Self {
        let message = cause.to_string();
        Self { code, message }
    }
}

impl From<LedgerError> for Failure {
    fn from(cause: LedgerError) -> Self {
        match cause {
            LedgerError::SeasonClosed(_) | LedgerError::WouldOverwrite(_) => Self::refused(cause),
            _ => Self::of(FailureCode::Ledger, &cause),
        }
    }
}

impl From<GameError> for Failure {
    fn from(cause: GameError) -> Self {
        match cause {
            GameError::Ledger(cause) => cause.into(),
            _ => Self::refused(cause),
        }
    }
}
