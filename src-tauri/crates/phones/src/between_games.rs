//! Checking in and out, starting a table, calling the host, and a helper's work.

use std::sync::Arc;

use astral_host::NightAct;
use axum::Json;
use axum::extract::State;

use crate::Refusal;
use crate::guard::{JsonBody, LimitedBearer};
use crate::server_state::ServerState;

pub async fn act(
    State(server): State<Arc<ServerState>>,
    LimitedBearer(id): LimitedBearer,
    JsonBody(act): JsonBody<NightAct>,
) -> Result<Json<()>, Refusal> {
    server.act(id, act).await.map(Json)
}
