//! Time as the host is told it.

use std::time::Duration;

/// A reading of a monotonic clock that also counts time suspended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(pub Duration);

impl Moment {
    pub fn since(self, earlier: Self) -> Duration {
        self.0.saturating_sub(earlier.0)
    }

    pub fn after(self, time: Duration) -> Self {
        Self(self.0 + time)
    }
}
