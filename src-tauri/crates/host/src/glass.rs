//! An hourglass as a value: what is left is derived from the time it is handed.

use std::time::Duration;

use crate::Moment;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glass {
    full: Duration,
    /// How long it had run when it was last stopped, which may be longer than its sand lasts.
    ran: Duration,
    running_since: Option<Moment>,
}

impl Glass {
    /// At rest, with `left` still to fall.
    pub fn holding(left: Duration, full: Duration) -> Self {
        Self {
            full,
            ran: full.saturating_sub(left),
            running_since: None,
        }
    }

    pub fn full(&self) -> Duration {
        self.full
    }

    fn run_time(&self, now: Moment) -> Duration {
        let running = self.running_since.map(|since| now.since(since));
        self.ran + running.unwrap_or_default()
    }

    pub fn fallen(&self, now: Moment) -> Duration {
        self.full.min(self.run_time(now))
    }

    pub fn left(&self, now: Moment) -> Duration {
        self.full - self.fallen(now)
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    /// How long it has run with no sand left.
    pub fn overdue(&self, now: Moment) -> Duration {
        self.run_time(now).saturating_sub(self.full)
    }

    pub fn set_running(&mut self, running: bool, now: Moment) {
        if running != self.is_running() {
            self.ran = self.run_time(now);
            self.running_since = running.then_some(now);
        }
    }

    /// The last quarter of the sand, but no less than 3 seconds and no more than 10.
    fn low_mark(&self) -> Duration {
        (self.full / 4).clamp(Duration::from_secs(3), Duration::from_secs(10))
    }

    pub fn is_low(&self, now: Moment) -> bool {
        self.left(now) <= self.low_mark()
    }

    /// When it next runs low or runs out.
    pub fn alarm(&self, now: Moment) -> Option<Moment> {
        let left = self.left(now);
        let wait = if self.is_low(now) {
            left
        } else {
            left - self.low_mark()
        };
        (self.is_running() && !left.is_zero()).then(|| now.after(wait))
    }
}
