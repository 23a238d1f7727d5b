//! Why a request was turned down, in words for the person holding the phone.

use std::fmt;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::json;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// No token, or one that is not on tonight's list.
    UnknownToken,
    /// An invitation that is not one of tonight's.
    UnknownInvitation,
    /// A `Host` or an `Origin` that is not ours.
    ForeignHost,
    NotFound,
    TooBig,
    TooSlow,
    TooFast,
    Full,
    Malformed(String),
    NotAllowed(String),
    /// The laptop's own trouble.
    Failed(String),
}

impl Refusal {
    pub(crate) fn not_allowed(why: impl ToString) -> Self {
        Self::NotAllowed(why.to_string())
    }

    /// The cause may name a file, so it goes to the log and not to the room.
    pub(crate) fn failed(cause: impl fmt::Display) -> Self {
        log::error!("{cause}");
        Self::Failed("The laptop could not do that. Ask the host to look.".to_owned())
    }

    fn parts(&self) -> (StatusCode, &'static str, &str) {
        match self {
            Self::UnknownToken => (
                StatusCode::UNAUTHORIZED,
                "unknown-token",
                "This phone has no place tonight. Scan your table’s code, or the door’s.",
            ),
            Self::UnknownInvitation => (
                StatusCode::FORBIDDEN,
                "unknown-invitation",
                "That code is out of date. Ask the host for the new one.",
            ),
            Self::ForeignHost => (
                StatusCode::FORBIDDEN,
                "foreign-host",
                "Open the address that the laptop shows, exactly as it shows it.",
            ),
            Self::NotFound => (
                StatusCode::NOT_FOUND,
                "not-found",
                "There is nothing at this address. Check it against the laptop.",
            ),
            Self::TooBig => (
                StatusCode::PAYLOAD_TOO_LARGE,
                "too-big",
                "A message may be at most 16 KiB.",
            ),
            Self::TooSlow => (
                StatusCode::REQUEST_TIMEOUT,
                "too-slow",
                "The rest of the message never came.",
            ),
            Self::TooFast => (
                StatusCode::TOO_MANY_REQUESTS,
                "too-fast",
                "That was too many at once. Wait a second, and try again.",
            ),
            Self::Full => (
                StatusCode::CONFLICT,
                "full",
                "The room is full. Ask the host to remove a phone that has left.",
            ),
            Self::Malformed(why) => (StatusCode::BAD_REQUEST, "malformed", why),
            Self::NotAllowed(why) => (StatusCode::FORBIDDEN, "not-allowed", why),
            Self::Failed(why) => (StatusCode::INTERNAL_SERVER_ERROR, "failed", why),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.parts().2)
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let (status, code, message) = self.parts();
        (status, Json(json!({ "code": code, "message": message }))).into_response()
    }
}

impl From<astral_club::ClubError> for Refusal {
    fn from(error: astral_club::ClubError) -> Self {
        match error {
            astral_club::ClubError::Refused(why) => Self::NotAllowed(why),
            other => Self::failed(other),
        }
    }
}
