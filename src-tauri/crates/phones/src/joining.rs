//! "Who are you?": an invitation is exchanged for a place and a token.

use std::sync::Arc;

use astral_club::{Night, resembling};
use astral_host::{NightAct, Role};
use axum::extract::State;
use axum::{Extension, Json};

use crate::callers::Endpoints;
use crate::changes::Entrance;
use crate::guard::{Bearer, JsonBody, checked_id};
use crate::registry::GuestRegistry;
use crate::server_state::ServerState;
use crate::wire::{Admit, Join, JoinOptions, JoinOptionsAsk, Joined, Place, PlaceOffer};
use crate::{CodeFor, Refusal};

pub async fn join_options(
    State(server): State<Arc<ServerState>>,
    Extension(endpoints): Extension<Endpoints>,
    bearer: Result<Bearer, Refusal>,
    JsonBody(JoinOptionsAsk { invitation }): JsonBody<JoinOptionsAsk>,
) -> Result<Json<JoinOptions>, Refusal> {
    let asker = bearer.ok().map(|it| it.0);
    let code = invited_to(&server, &invitation, asker, endpoints)?;
    let (title, roles) = offered(&*server.night().await?, &code)?;
    let registry = server.registry();
    let offer = |role: &Role| PlaceOffer {
        place: role.into(),
        taken: registry.saved.list.holder(role, asker).is_some(),
    };
    Ok(Json(JoinOptions {
        title,
        door: code == CodeFor::Door,
        places: roles.iter().map(offer).collect(),
    }))
}

pub async fn join(
    State(server): State<Arc<ServerState>>,
    Extension(endpoints): Extension<Endpoints>,
    bearer: Result<Bearer, Refusal>,
    JsonBody(join): JsonBody<Join>,
) -> Result<Json<Joined>, Refusal> {
    let join_id = checked_id(join.id)?;
    let known = bearer.ok().map(|it| it.0);
    let code = match (&join.invitation, known) {
        (Some(invitation), _) => Some(invited_to(&server, invitation, known, endpoints)?),
        (None, Some(_)) => None,
        (None, None) => return Err(Refusal::UnknownToken),
    };
    let (night, at_door) = (server.night().await?, code == Some(CodeFor::Door));
    let enter = |registry: &mut GuestRegistry| {
        let mut guests = registry.saved.list.guests.iter();
        let again = guests.find(|it| it.join_id == join_id).map(|it| it.id);
        let id = match known.or(again) {
            Some(id) if registry.session(id)?.1.ask_limit.check().is_ok() => id,
            Some(_) => return Err(Refusal::TooFast),
            None => registry.add(join_id.clone(), endpoints.theirs, endpoints.is_own())?,
        };
        if let Some(code) = &code {
            registry.note_seen(code.clone(), Some(id), endpoints);
        }
        Ok(id)
    };
    let role = match join.place {
        Place::Newcomer { name } if at_door => {
            let read = server.with_ledger(move |ledger| Ok(resembling(ledger, &name)?));
            let (name, alike) = read.await?;
            let mut registry = server.registry();
            let id = enter(&mut registry)?;
            registry.announce(id, name, alike)?;
            let token = registry.session(id)?.0.token.clone();
            return Ok(Json(Joined { token }));
        }
        Place::Watcher { table } => Role::Watcher {
            table: table.filter(|it| night.table_in_use(it).is_some()),
        },
        place => {
            let roles = code.as_ref().map(|it| offered(&night, it)).transpose()?;
            let mut roles = roles.into_iter().flat_map(|(_, roles)| roles);
            roles.find(|it| Place::from(it) == place).ok_or_else(|| {
                Refusal::not_allowed(
                    "This code is not for that place. Scan the door’s, or your own table’s.",
                )
            })?
        }
    };
    let guest = {
        let mut registry = server.registry();
        let id = enter(&mut registry)?;
        registry.place(id, role, Entrance::Free)?;
        registry.session(id)?.0.clone()
    };
    if at_door && !guest.knocking && matches!(guest.role, Role::Seat(_)) {
        server.act(guest.id, NightAct::CheckIn).await?;
    }
    Ok(Json(Joined { token: guest.token }))
}

pub async fn admit(
    State(server): State<Arc<ServerState>>,
    Bearer(id): Bearer,
    JsonBody(Admit { guest, yes }): JsonBody<Admit>,
) -> Result<Json<()>, Refusal> {
    server.registry().admit(guest, yes, Some(id)).map(Json)
}

/// Also notes that the asker has seen this code.
fn invited_to(
    server: &ServerState,
    invitation: &str,
    asker: Option<u64>,
    endpoints: Endpoints,
) -> Result<CodeFor, Refusal> {
    let mut registry = server.registry();
    let code = registry.saved.list.invited_to(invitation);
    let code = code.ok_or(Refusal::UnknownInvitation)?;
    registry.note_seen(code.clone(), asker, endpoints);
    Ok(code)
}

/// What a code is for, and the places that it gives.
fn offered(night: &Night, code: &CodeFor) -> Result<(String, Vec<Role>), Refusal> {
    let room = Role::Watcher { table: None };
    Ok(match code {
        CodeFor::Door => {
            let seats = night.door_list().map(Role::Seat);
            ("Check in".to_owned(), seats.chain([room]).collect())
        }
        CodeFor::Table(id) => {
            let table = night.table_in_use(id).ok_or_else(|| {
                Refusal::not_allowed("This code’s table is no longer there. Scan the door’s code, or your new table’s.")
            })?;
            let (seats, id) = (table.seats.iter().cloned().map(Role::Seat), &table.id);
            let others = [
                Role::Referee { table: id.clone() },
                Role::Watcher {
                    table: Some(id.clone()),
                },
            ];
            (table.full_title(), seats.chain(others).collect())
        }
        CodeFor::Watchers | CodeFor::Tv => ("The room".to_owned(), vec![room]),
    })
}
