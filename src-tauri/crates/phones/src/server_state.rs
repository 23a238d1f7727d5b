//! What every request shares, and its ways to the Hall and the ledger.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use astral_club::{Night, NightCache, RoomAnswer, RoomAsk};
use astral_host::{ClientId, Hall, NightAct, Queue};
use astral_ledger::Ledger;
use chrono::Utc;
use tokio::sync::oneshot;

use crate::callers::Callers;
use crate::registry::GuestRegistry;
use crate::saved::SavedState;
use crate::{Platform, Refusal};

pub struct ServerState {
    pub platform: Box<dyn Platform>,
    pub callers: Callers,
    pub queue: Queue,
    cache: NightCache,
    registry: Mutex<GuestRegistry>,
    /// The phones take turns at the ledger, which leaves the table a core.
    ledger_turn: Arc<tokio::sync::Mutex<()>>,
}

impl ServerState {
    pub fn new(queue: Queue, file: PathBuf, platform: Box<dyn Platform>) -> Self {
        let ledger = Ledger::reopen(&platform.ledger()).ok();
        let late_night = ledger.and_then(|it| it.late_night(Utc::now()).ok()?);
        let saved = SavedState::read(&file, late_night.unwrap_or(platform.tonight()));
        let registry = GuestRegistry::new(saved, file, queue.clone());
        Self {
            cache: platform.night_cache(),
            platform,
            queue,
            callers: Callers::default(),
            registry: Mutex::new(registry),
            ledger_turn: Arc::default(),
        }
    }

    pub fn registry(&self) -> MutexGuard<'_, GuestRegistry> {
        self.registry.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub async fn ask_hall<T: Send + 'static>(
        &self,
        question: impl FnOnce(&Hall) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let (answer, answered) = oneshot::channel();
        self.queue.ask(move |hall| _ = answer.send(question(hall)));
        answered.await.map_err(Refusal::failed)
    }

    pub async fn act(&self, id: u64, act: NightAct) -> Result<(), Refusal> {
        let (answer, answered) = oneshot::channel();
        self.queue
            .act(ClientId(id), act, move |done| _ = answer.send(done));
        answered
            .await
            .map_err(Refusal::failed)?
            .map_err(Refusal::NotAllowed)
    }

    /// Puts the phones out once their night is over.
    pub async fn turn_to_tonight(&self) {
        let mut tonight = self.platform.tonight();
        if tonight != self.registry().saved.list.night {
            let late_night = self.ask_hall(Hall::late_night).await;
            tonight = late_night.ok().flatten().unwrap_or(tonight);
        }
        self.registry().turn_to_night(tonight);
    }

    /// The guests follow it on the way.
    pub async fn night(&self) -> Result<Arc<Night>, Refusal> {
        let night = self.ask_hall(Hall::night).await?;
        let night = night.ok_or_else(|| Refusal::failed("The laptop has no ledger open."))?;
        self.registry().follow(&night);
        Ok(night)
    }

    /// The ledger is opened only by the first to ask since it changed.
    pub async fn room(&self, ask: RoomAsk) -> Result<RoomAnswer, Refusal> {
        let (edition, tonight) = self
            .ask_hall(|hall| (hall.edition(), hall.tonight()))
            .await?;
        let known = || self.cache.known(edition?, tonight, &ask);
        if let Some(known) = known() {
            return Ok(known);
        }
        let turn = self.ledger_turn.clone().lock_owned().await;
        if let Some(known) = known() {
            return Ok(known);
        }
        let cache = self.cache.clone();
        self.in_turn(turn, move |ledger| Ok(cache.answer(ledger, tonight, ask)?))
            .await
    }

    /// Runs `work` on a thread and a connection of its own.
    pub async fn with_ledger<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Ledger) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let turn = self.ledger_turn.clone().lock_owned().await;
        self.in_turn(turn, work).await
    }

    async fn in_turn<T: Send + 'static>(
        &self,
        turn: tokio::sync::OwnedMutexGuard<()>,
        work: impl FnOnce(&Ledger) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let path = self.platform.ledger();
        let task = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            work(&Ledger::reopen(&path).map_err(Refusal::failed)?)
        });
        task.await.map_err(Refusal::failed)?
    }
}
