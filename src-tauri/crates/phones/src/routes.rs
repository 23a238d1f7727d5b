//! Every address that the server answers.

use std::io::Read;
use std::sync::Arc;

use astral_club::{RoomAnswer, RoomAsk};
use astral_lessons::{LessonAnswer, LessonAsk};
use axum::extract::{Path, State};
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router, middleware};
use flate2::Compression;
use flate2::read::GzEncoder;

use crate::callers::Endpoints;
use crate::guard::{JsonBody, LimitedBearer, guard};
use crate::guests::CodeFor;
use crate::server_state::ServerState;
use crate::{Refusal, between_games, joining, paper, play, tv};

pub fn routes(server: Arc<ServerState>) -> Router {
    Router::new()
        .route("/", get(page))
        .route("/start.js", get(start_script))
        .route("/assets/{name}", get(asset))
        .route("/tv/{code}", get(tv_page))
        .route("/api/join-options", post(joining::join_options))
        .route("/api/join", post(joining::join))
        .route("/api/admit", post(joining::admit))
        .route("/api/view", post(play::view))
        .route("/api/tap", post(play::tap))
        .route("/api/night", post(between_games::act))
        .route("/api/paper", post(paper::paper))
        .route("/api/room", post(room))
        .route("/api/lessons", post(lessons))
        .fallback(async || Refusal::NotFound)
        .layer(middleware::from_fn_with_state(server.clone(), guard))
        .with_state(server)
}

async fn page(
    State(server): State<Arc<ServerState>>,
    asked: HeaderMap,
) -> Result<Response, Refusal> {
    page_file(&server, &asked, "phone.html", "no-store")
}

async fn start_script(
    State(server): State<Arc<ServerState>>,
    asked: HeaderMap,
) -> Result<Response, Refusal> {
    page_file(&server, &asked, "start.js", "no-store")
}

/// An asset's name holds a hash of it, so a phone may keep it.
async fn asset(
    State(server): State<Arc<ServerState>>,
    Path(name): Path<String>,
    asked: HeaderMap,
) -> Result<Response, Refusal> {
    let is_plain = |it: char| it.is_ascii_alphanumeric() || "-_.".contains(it);
    if name.starts_with('.') || !name.chars().all(is_plain) {
        return Err(Refusal::NotFound);
    }
    let path = format!("assets/{name}");
    page_file(&server, &asked, &path, "max-age=31536000, immutable")
}

fn page_file(
    server: &ServerState,
    asked: &HeaderMap,
    path: &str,
    keep: &str,
) -> Result<Response, Refusal> {
    let file = server.platform.page_file(path).ok_or(Refusal::NotFound)?;
    let headers = [
        (header::CONTENT_TYPE, file.media_type),
        (header::CACHE_CONTROL, keep.to_owned()),
    ];
    let encodings = asked.get(header::ACCEPT_ENCODING);
    let takes_gzip = encodings.is_some_and(|it| it.to_str().is_ok_and(|it| it.contains("gzip")));
    // Fonts are packed already.
    if !takes_gzip || !(path.ends_with(".js") || path.ends_with(".css")) {
        return Ok((headers, file.bytes).into_response());
    }
    let mut packed = Vec::new();
    let mut gzip = GzEncoder::new(file.bytes.as_slice(), Compression::new(3));
    gzip.read_to_end(&mut packed).map_err(Refusal::failed)?;
    Ok((headers, [(header::CONTENT_ENCODING, "gzip")], packed).into_response())
}

async fn tv_page(
    server: State<Arc<ServerState>>,
    Extension(endpoints): Extension<Endpoints>,
    code: Path<String>,
) -> Response {
    let page = tv::page(server.clone(), code).await;
    if page.status().is_success() {
        server.registry().note_seen(CodeFor::Tv, None, endpoints);
    }
    page
}

async fn room(
    State(server): State<Arc<ServerState>>,
    _: LimitedBearer,
    JsonBody(ask): JsonBody<RoomAsk>,
) -> Result<Json<RoomAnswer>, Refusal> {
    server.room(ask).await.map(Json)
}

async fn lessons(
    _: LimitedBearer,
    JsonBody(ask): JsonBody<LessonAsk>,
) -> Result<Json<LessonAnswer>, Refusal> {
    let answer = tokio::task::spawn_blocking(|| ask.answer()).await;
    answer.map(Json).map_err(Refusal::failed)
}
