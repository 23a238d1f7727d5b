//! Lets long work that nobody waits for leave the processor to the keys.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::{Ledger, Result};

/// Far shorter than a key's way to the screen, so that no key meets unbroken work.
const WORK: Duration = Duration::from_millis(1);
const REST_FOR_EACH_WORK: u32 = 3;
/// The clock may count a suspend as work.
const LONGEST_REST: Duration = Duration::from_millis(100);
const SQLITE_STEPS: i32 = 50;

impl Ledger {
    /// From now on, whoever reads this ledger rests for most of the time. A low priority would not
    /// do, since a busy core slows the one beside it.
    pub fn slow_down(&mut self) -> Result<()> {
        let mut woke = Instant::now();
        let rest = move || {
            let worked = woke.elapsed();
            if worked > WORK {
                sleep((worked * REST_FOR_EACH_WORK).min(LONGEST_REST));
                woke = Instant::now();
            }
            false
        };
        Ok(self.db.progress_handler(SQLITE_STEPS, Some(rest))?)
    }
}
