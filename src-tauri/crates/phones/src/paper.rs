//! A table that plays or finishes on paper hands in its result.

use std::sync::Arc;

use astral_club::{Move, Origin, SlipRow, make_move};
use astral_host::Hall;
use axum::extract::State;
use axum::{Extension, Json};
use chrono::Utc;

use crate::Refusal;
use crate::callers::Endpoints;
use crate::guard::{JsonBody, LimitedBearer};
use crate::server_state::ServerState;
use crate::wire::{PaperAsk, PaperTable};

pub async fn paper(
    State(server): State<Arc<ServerState>>,
    Extension(endpoints): Extension<Endpoints>,
    LimitedBearer(id): LimitedBearer,
    JsonBody(ask): JsonBody<PaperAsk>,
) -> Result<Json<PaperTable>, Refusal> {
    let guest = server.registry().session(id)?.0.clone();
    let night = server.night().await?;
    let (id, rows, is_handed_in) = match ask {
        PaperAsk::Look { table } => (table, None, false),
        PaperAsk::Read { table, rows } => (table, Some(rows), false),
        PaperAsk::HandIn { table, rows } => (table, Some(rows), true),
    };
    let who = guest.role.somebody().filter(|_| !guest.knocking);
    let own = who.and_then(|who| Some((night.owed_by(who).find(|it| it.id == id)?, who)));
    let Some((table, who)) = own else {
        return Err(Refusal::not_allowed(
            "That table is not waiting for a result from this phone.",
        ));
    };
    if table.players().count() < table.seats.len() {
        return Err(Refusal::not_allowed(
            "Somebody here is new to the club, so the host enters this result.",
        ));
    }
    let (title, by) = (table.full_title(), night.player(who));
    let mut slip = night.slip_for(table, &by)?;
    let is_anothers = table.is_handed_in() && !table.has_slip_from(&by);
    if let Some(rows) = rows {
        if !(rows.iter().map(|row| &row.players)).eq(slip.rows.iter().map(|row| &row.players)) {
            let why = format!("Those are not the players at {}.", title.to_lowercase());
            return Err(Refusal::NotAllowed(why));
        }
        // A phone does not show one, so a rival could agree to it unawares.
        if rows.iter().any(|row| row.forfeit) {
            return Err(Refusal::not_allowed("Only the host enters a forfeit."));
        }
        slip.rows = rows;
    }
    if is_handed_in {
        let (date, slip) = (night.date(), slip.clone());
        let from = Some(Origin {
            phone: guest.id,
            address: endpoints.theirs,
        });
        let handed_in = server.with_ledger(move |ledger| {
            let (hand_in, now) = (
                Move::HandIn {
                    table: id,
                    slip,
                    by,
                    from,
                },
                Utc::now(),
            );
            let made = ledger.transact(|| {
                ledger.keep_night_going(now)?;
                make_move(ledger, date, hand_in, &[], now)
            });
            Ok(made?)
        });
        handed_in.await?;
        // So that the room hears of it now, and not at the next beat.
        server.ask_hall(Hall::edition).await?;
    }
    let names = |row: &SlipRow| {
        let seats = table.seats.iter();
        let side = seats.filter(|it| {
            it.player
                .as_ref()
                .is_some_and(|it| row.players.contains(it))
        });
        Vec::from_iter(side.map(|it| it.name.as_str())).join(" & ")
    };
    Ok(Json(PaperTable {
        title,
        names: slip.rows.iter().map(names).collect(),
        is_anothers,
        has_signs: table.has_signs(),
        reading: slip.read(night.roster()),
        rows: slip.rows,
    }))
}
