//! A limit on how often something is done.

use std::time::Duration;

use tokio::time::Instant;

/// Allows `a_second` at once, and as many each second from then on.
pub struct Pace {
    gap: Duration,
    /// When all that was allowed so far will have been paid off.
    even_at: Instant,
}

impl Pace {
    pub fn of(a_second: u32) -> Self {
        Self {
            gap: Duration::from_secs(1) / a_second,
            even_at: Instant::now(),
        }
    }

    pub fn allows(&mut self) -> bool {
        let now = Instant::now();
        let even_at = self.even_at.max(now) + self.gap;
        let allowed = even_at <= now + Duration::from_secs(1);
        if allowed {
            self.even_at = even_at;
        }
        allowed
    }

    pub fn is_rested(&self) -> bool {
        self.even_at <= Instant::now()
    }
}
