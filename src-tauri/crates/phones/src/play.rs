//! Views by long polling, and taps.

use std::sync::Arc;
use std::time::Duration;

use astral_host::TapResult;
use axum::Json;
use axum::extract::State;

use crate::Refusal;
use crate::guard::{Bearer, JsonBody, checked_id};
use crate::server_state::ServerState;
use crate::wire::{PhoneSnapshot, Poll, SentTap, TapOutcome, TapReply, Update};

/// Short, so that a phone soon notices a connection that has died in silence.
const HOLD: Duration = Duration::from_secs(2);

/// A tap that first arrives later than this is no longer wanted.
const FRESH_FOR_MILLIS: u64 = 5000;

pub async fn view(
    State(server): State<Arc<ServerState>>,
    Bearer(id): Bearer,
    JsonBody(poll): JsonBody<Poll>,
) -> Result<Json<Update>, Refusal> {
    let (has, knocking, mut latest) = {
        let mut registry = server.registry();
        let has = if poll.run == registry.run {
            poll.serial
        } else {
            0
        };
        let (guest, session) = registry.session(id)?;
        (has, guest.knocking, session.latest.subscribe())
    };
    let news = latest.wait_for(|latest| latest.serial > has && (knocking || latest.view.is_some()));
    // The borrow must end here, or it would hold up the Hall.
    let _ = tokio::time::timeout(HOLD, news).await.map(drop);
    update(&server, id, has).map(Json)
}

pub async fn tap(
    State(server): State<Arc<ServerState>>,
    Bearer(id): Bearer,
    JsonBody(sent): JsonBody<SentTap>,
) -> Result<Json<TapReply>, Refusal> {
    let taken = outcome(&server, id, sent).await?;
    let update = update(&server, id, 0)?;
    Ok(Json(TapReply { taken, update }))
}

/// A phone sends a tap again until it has an answer, and the first copy alone reaches the Hall.
async fn outcome(server: &ServerState, id: u64, sent: SentTap) -> Result<TapOutcome, Refusal> {
    let tap_id = checked_id(sent.id)?;
    let mut outcome = {
        let mut registry = server.registry();
        let is_this_runs = sent.run == registry.run;
        let is_late = registry.clock().saturating_sub(sent.made) > FRESH_FOR_MILLIS;
        let (guest, session) = registry.session(id)?;
        match session.outcome_of(&tap_id) {
            Some(remembered) => remembered,
            None if guest.knocking => {
                return Err(Refusal::not_allowed("This phone has yet to be let in."));
            }
            None if !is_this_runs => return Ok(TapOutcome::Restarted),
            None if is_late => return Ok(TapOutcome::Late),
            None => session.tap(tap_id, sent.tap)?,
        }
    };
    let answered = outcome.wait_for(Option::is_some).await;
    let taken = answered
        .ok()
        .and_then(|it| *it)
        .unwrap_or(TapResult::Failed);
    Ok(TapOutcome::Answered(taken))
}

/// With the guest's snapshot, if there is one newer than the serial that it `has`.
fn update(server: &ServerState, id: u64, has: u64) -> Result<Update, Refusal> {
    let mut registry = server.registry();
    let (guest, session) = registry.session(id)?;
    let (guest, latest) = (guest.clone(), session.latest.borrow().clone());
    let is_news = latest.serial > has && (guest.knocking || latest.view.is_some());
    let snapshot = is_news.then(|| PhoneSnapshot {
        run: registry.run,
        serial: latest.serial,
        place: (&guest).into(),
        view: latest.view.filter(|_| !guest.knocking),
        age_millis: latest.made.elapsed().as_millis() as u64,
        knocks: registry.knocks_for(&guest),
    });
    Ok(Update {
        clock: registry.clock(),
        snapshot,
    })
}
