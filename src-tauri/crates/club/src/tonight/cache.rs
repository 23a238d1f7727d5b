//! Tonight is worked out once for each change, however many are reading it.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use astral_ledger::Ledger;
use chrono::{DateTime, NaiveDate, Utc};

use super::night::Night;
use super::report::{NightReport, report};
use super::view::{NightView, view};
use crate::room::Room;
use crate::{Result, RoomAnswer, RoomAsk};

/// More than a room's players and games.
const MOST_ANSWERS: usize = 512;

/// Shared by the windows and the phones. Each part is made when it is first asked for, so that
/// checking in never waits for the standings.
#[derive(Clone, Default)]
pub struct NightCache {
    latest: Arc<Mutex<Arc<Edition>>>,
    made: Arc<AtomicU64>,
}

/// What has been worked out of one night, in one edition of the ledger.
#[derive(Default)]
struct Edition {
    key: Option<(i64, NaiveDate)>,
    view: Mutex<Option<Arc<(Night, NightView)>>>,
    report: Mutex<Option<Arc<NightReport>>>,
    answers: Mutex<Vec<(RoomAsk, RoomAnswer)>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl NightCache {
    /// How many parts have been worked out so far.
    pub fn parts_made(&self) -> u64 {
        self.made.load(Ordering::Relaxed)
    }

    /// Only tonight is kept, so that a look at another night costs the room nothing.
    pub(crate) fn on(&self, date: Option<NaiveDate>, tonight: NaiveDate) -> Self {
        match date.is_none_or(|date| date == tonight) {
            true => self.clone(),
            false => Self::default(),
        }
    }

    pub fn view(&self, ledger: &Ledger, date: NaiveDate, now: DateTime<Utc>) -> Result<NightView> {
        let both = self.view_in(&*self.edition(ledger, date)?, ledger, date)?;
        Ok(NightView {
            clock: both.0.plan.clock.map(|clock| clock.view(now)),
            ..both.1.clone()
        })
    }

    pub fn report(&self, ledger: &Ledger, date: NaiveDate) -> Result<Arc<NightReport>> {
        self.report_in(&*self.edition(ledger, date)?, ledger, date)
    }

    pub fn answer(&self, ledger: &Ledger, tonight: NaiveDate, ask: RoomAsk) -> Result<RoomAnswer> {
        let edition = self.edition(ledger, tonight)?;
        if let Some(known) = edition.known(&ask) {
            return Ok(known);
        }
        self.made.fetch_add(1, Ordering::Relaxed);
        let answer = match &ask {
            RoomAsk::Room => {
                let both = self.view_in(&edition, ledger, tonight)?;
                let report = self.report_in(&edition, ledger, tonight)?;
                RoomAnswer::Room(Room::of(&both.1, &report).into())
            }
            RoomAsk::ShareCard { of } => {
                RoomAnswer::ShareCard(of.clone().make(ledger, self, tonight)?.into())
            }
            RoomAsk::Review { of } => RoomAnswer::Review(of.answer(ledger, tonight)?),
        };
        let mut answers = lock(&edition.answers);
        if answers.len() < MOST_ANSWERS {
            answers.push((ask.clone(), answer.clone()));
        }
        drop(answers);
        Ok(edition.known(&ask).unwrap_or(answer))
    }

    /// The answer if it has been worked out for this edition of the ledger, which need not be open.
    pub fn known(&self, edition: i64, tonight: NaiveDate, ask: &RoomAsk) -> Option<RoomAnswer> {
        let latest = lock(&self.latest).clone();
        latest
            .known(ask)
            .filter(|_| latest.key == Some((edition, tonight)))
    }

    /// The edition is read before anything that is kept under it, so nothing kept is older.
    fn edition(&self, ledger: &Ledger, date: NaiveDate) -> Result<Arc<Edition>> {
        let mut latest = lock(&self.latest);
        let key = Some((ledger.edition()?, date));
        if latest.key != key {
            *latest = Arc::new(Edition {
                key,
                ..Edition::default()
            });
        }
        Ok(latest.clone())
    }

    fn view_in(
        &self,
        edition: &Edition,
        ledger: &Ledger,
        date: NaiveDate,
    ) -> Result<Arc<(Night, NightView)>> {
        self.once(&edition.view, || {
            let night = Night::load(ledger, date)?;
            let view = view(ledger, &night, Utc::now())?;
            Ok((night, view))
        })
    }

    fn report_in(
        &self,
        edition: &Edition,
        ledger: &Ledger,
        date: NaiveDate,
    ) -> Result<Arc<NightReport>> {
        let both = self.view_in(edition, ledger, date)?;
        self.once(&edition.report, || report(ledger, &both.0))
    }

    /// Whoever comes while it is being made waits for it.
    fn once<T>(
        &self,
        part: &Mutex<Option<Arc<T>>>,
        make: impl FnOnce() -> Result<T>,
    ) -> Result<Arc<T>> {
        let mut part = lock(part);
        if let Some(made) = &*part {
            return Ok(made.clone());
        }
        self.made.fetch_add(1, Ordering::Relaxed);
        Ok(part.insert(Arc::new(make()?)).clone())
    }
}

impl Edition {
    fn known(&self, ask: &RoomAsk) -> Option<RoomAnswer> {
        let answers = lock(&self.answers);
        let mut answer = answers.iter().find(|(it, _)| it == ask)?.1.clone();
        if let RoomAnswer::Room(room) = &mut answer {
            room.clock.iter_mut().for_each(|it| it.run_to(Utc::now()));
        }
        Some(answer)
    }
}
