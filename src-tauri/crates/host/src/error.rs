//! Why the host did not do something.

pub use astral_game::{GameError as HostError, Result, refused};
