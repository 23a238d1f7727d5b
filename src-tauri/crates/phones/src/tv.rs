//! The room as plain HTML that refreshes itself, for a TV whose browser is too old for the page.

use std::sync::Arc;

use astral_club::{RoomAnswer, RoomAsk, ShareCard, ShareCardList};
use astral_host::{TableLine, TablePhase};
use axum::extract::{Path, State};
use axum::http::header;
use axum::response::{Html, IntoResponse, Response};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::Refusal;
use crate::server_state::ServerState;

const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; connect-src 'self'; frame-ancestors 'none'";

/// The lines that fit in a column of the screen at the largest type, and the most columns.
const COLUMN: usize = 12;
const COLUMNS: usize = 3;

pub async fn page(State(server): State<Arc<ServerState>>, Path(code): Path<String>) -> Response {
    let is_tonights = (server.registry().saved.list.tv_code).eq_ignore_ascii_case(&code);
    let mut status = axum::http::StatusCode::OK;
    let body = match is_tonights {
        true => room(&server).await,
        false => Err(Refusal::NotFound),
    };
    let body = body.unwrap_or_else(|refusal| {
        let words = html! { h1 { (refusal) } };
        status = refusal.into_response().status();
        words
    });
    // The script is in the page, so that no second request can fail and leave it standing still.
    let nonce = format!("{:032x}", rand::random::<u128>());
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                noscript { meta http-equiv="refresh" content="5"; }
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "Astral Referee" }
                style { (PreEscaped(include_str!("tv.css"))) }
            }
            body {
                p #silent role="alert" hidden { "The laptop is not answering. Still trying." }
                div #room { (body) }
                script nonce=(nonce) { (PreEscaped(include_str!("tv.js"))) }
            }
        }
    };
    let policy = format!("{POLICY}; script-src 'nonce-{nonce}'");
    let policy = [(header::CONTENT_SECURITY_POLICY, policy)];
    (status, policy, Html(page.into_string())).into_response()
}

async fn room(server: &ServerState) -> Result<Markup, Refusal> {
    let (live, calls) = server
        .ask_hall(|hall| (hall.tables(), hall.calls().to_vec()))
        .await?;
    let card = match server.room(RoomAsk::Room).await? {
        RoomAnswer::Room(room) => room.share_card(),
        _ => return Err(Refusal::NotFound),
    };
    Ok(html! {
        @for call in calls { p.call { (call.title) " calls the host" } }
        (room_markup(&card, &live))
    })
}

fn room_markup(room: &ShareCard, live: &[TableLine]) -> Markup {
    let live = live.iter().filter(|table| table.phase != TablePhase::Over);
    let live: Vec<_> = live.collect();
    let is_of = |list: &ShareCardList, table: &TableLine| list.table.as_ref() == Some(&table.id);
    let state_of = |list| live.iter().copied().find(|table| is_of(list, table));
    let is_listed = |table| room.lists.iter().any(|list| is_of(list, table));
    let rows: usize = room.lists.iter().map(|list| list.rows.len() + 2).sum();
    let lines = rows + live.len();
    let size = 4.2 * (1.0_f64).min((COLUMN * COLUMNS) as f64 / lines.max(1) as f64);
    let columns = lines.div_ceil(COLUMN).clamp(1, COLUMNS);
    html! {
        p.caption { (room.caption) }
        h1 { (room.title) }
        p.subtitle { (room.subtitle) }
        main style=(format!("font-size: {size:.1}vh; column-count: {columns}")) {
            @for list in &room.lists { (listed(list, state_of(list))) }
            @for table in live.iter().copied().filter(|&it| !is_listed(it)) {
                section { h2 { (table.name) } (state(table)) }
            }
        }
        @for note in &room.notes { p.subtitle { (note) } }
    }
}

fn state(table: &TableLine) -> Markup {
    html! { p { small { (table.state) " · " (table.progress) } } }
}

fn listed(list: &ShareCardList, live: Option<&TableLine>) -> Markup {
    html! {
        section.long[list.rows.len() > COLUMN] {
            h2 { (list.heading) }
            @for row in &list.rows {
                p.first[row.first] {
                    b { (row.figure) }
                    i { (row.mark) }
                    bdi { (row.name) }
                }
            }
            @if let Some(table) = live { (state(table)) }
        }
    }
}
