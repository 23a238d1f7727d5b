//! A guest's connection to the Hall, from its first request of a run.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use astral_host::{ClientId, Queue, Tap, TapResult, View};
use governor::Quota;
use tokio::sync::watch;
use tokio::time::Instant;

use crate::Refusal;
use crate::guests::Guest;
use crate::rate::{Limiter, TokioClock, per_second};

const TAPS: Quota = per_second(10);
const ASKS: Quota = per_second(10);

/// More than a phone may send in the time that a tap stays fresh.
const TAPS_REMEMBERED: usize = 64;

const PRESENT_FOR: Duration = Duration::from_secs(5);

/// However fast a phone polls, the Hall hears of it no more often than this.
const HEARD_EVERY: Duration = Duration::from_millis(250);

/// The newest view. Older ones are never needed.
#[derive(Clone)]
pub struct LatestView {
    pub serial: u64,
    pub view: Option<Arc<View>>,
    pub made: Instant,
    /// Counts the guest's places, so that a view on its way to the last one is dropped.
    place: u64,
}

/// `None` until the Hall has answered.
pub type PendingTap = watch::Receiver<Option<TapResult>>;

pub struct GuestSession {
    id: ClientId,
    queue: Queue,
    pub latest: watch::Sender<LatestView>,
    heard: Instant,
    taps: VecDeque<(String, PendingTap)>,
    tap_limit: Limiter,
    pub ask_limit: Limiter,
}

impl GuestSession {
    pub fn begin(guest: &Guest, queue: &Queue) -> Self {
        let session = Self {
            id: ClientId(guest.id),
            queue: queue.clone(),
            latest: watch::Sender::new(LatestView {
                serial: 0,
                view: None,
                made: Instant::now(),
                place: 0,
            }),
            heard: Instant::now(),
            taps: VecDeque::new(),
            tap_limit: Limiter::direct_with_clock(TAPS, TokioClock::start()),
            ask_limit: Limiter::direct_with_clock(ASKS, TokioClock::start()),
        };
        session.take_place(guest);
        session
    }

    /// A phone that knocks is no client of the Hall's, so it sees nothing.
    pub fn take_place(&self, guest: &Guest) {
        let place = self.latest.borrow().place + 1;
        (self.latest).send_modify(|latest| (latest.view, latest.place) = (None, place));
        if guest.knocking {
            self.queue.leave(self.id);
            return self.wake();
        }
        let latest = self.latest.clone();
        self.queue.join(self.id, guest.role.clone(), move |view| {
            latest.send_modify(|latest| {
                if latest.place == place {
                    (latest.view, latest.made) = (Some(Arc::new(view)), Instant::now());
                    latest.serial += 1;
                }
            });
        });
        if guest.helper {
            self.queue.appoint(self.id, true);
        }
    }

    /// Has the phone sent its snapshot again, for something in it other than the view.
    pub fn wake(&self) {
        self.latest.send_modify(|latest| latest.serial += 1);
    }

    pub fn hear(&mut self) {
        if self.heard.elapsed() >= HEARD_EVERY {
            self.heard = Instant::now();
            self.queue.heard(self.id);
        }
    }

    pub fn heard(&self) -> Instant {
        self.heard
    }

    pub fn is_present(&self) -> bool {
        self.heard.elapsed() <= PRESENT_FOR
    }

    pub fn outcome_of(&self, tap_id: &str) -> Option<PendingTap> {
        let (_, outcome) = self.taps.iter().find(|(id, _)| id == tap_id)?;
        Some(outcome.clone())
    }

    pub fn tap(&mut self, tap_id: String, tap: Tap) -> Result<PendingTap, Refusal> {
        if self.tap_limit.check().is_err() {
            return Err(Refusal::TooFast);
        }
        let (answer, outcome) = watch::channel(None);
        let reply = move |taken| _ = answer.send_replace(Some(taken));
        self.queue.tap(self.id, tap, reply);
        self.taps.truncate(TAPS_REMEMBERED - 1);
        self.taps.push_front((tap_id, outcome.clone()));
        Ok(outcome)
    }
}

impl Drop for GuestSession {
    fn drop(&mut self) {
        self.queue.leave(self.id);
        self.wake();
    }
}
