//! What each address on the network may take of the laptop, token or no token.

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::pace::Pace;

const CONNECTIONS: u32 = 16;
const REQUESTS_A_SECOND: u32 = 60;

/// Browsers on the laptop itself all share its address, so that counts as this many phones.
const OWN_SHARES: u32 = 16;

/// The two ends of a connection.
#[derive(Clone, Copy)]
pub struct Ends {
    pub ours: SocketAddr,
    pub theirs: IpAddr,
}

impl Ends {
    pub fn is_own(self) -> bool {
        self.ours.ip() == self.theirs
    }

    fn shares(self) -> u32 {
        if self.is_own() { OWN_SHARES } else { 1 }
    }
}

struct Caller {
    connections: Arc<Semaphore>,
    pace: Pace,
}

#[derive(Default)]
pub struct Callers(Mutex<HashMap<IpAddr, Caller>>);

impl Callers {
    /// Leave to hold a connection open, if this address has any left.
    pub fn connect(&self, ends: Ends) -> Option<OwnedSemaphorePermit> {
        let mut callers = self.all();
        callers.retain(|_, it| Arc::strong_count(&it.connections) > 1 || !it.pace.is_rested());
        let caller = callers.entry(ends.theirs).or_insert_with(|| Caller {
            connections: Arc::new(Semaphore::new((CONNECTIONS * ends.shares()) as usize)),
            pace: Pace::of(REQUESTS_A_SECOND * ends.shares()),
        });
        caller.connections.clone().try_acquire_owned().ok()
    }

    pub fn allows_request(&self, ends: Ends) -> bool {
        let mut callers = self.all();
        (callers.get_mut(&ends.theirs)).is_some_and(|caller| caller.pace.allows())
    }

    fn all(&self) -> MutexGuard<'_, HashMap<IpAddr, Caller>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
