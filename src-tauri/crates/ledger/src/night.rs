//! Which night a moment belongs to.

use chrono::{Local, NaiveDate, NaiveDateTime, TimeDelta};

/// The night that a local time belongs to. A night ends at 05:00.
pub fn night_of(local: NaiveDateTime) -> NaiveDate {
    (local - TimeDelta::hours(5)).date()
}

pub fn tonight() -> NaiveDate {
    night_of(Local::now().naive_local())
}
