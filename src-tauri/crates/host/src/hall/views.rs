//! Each client's view.

use super::client::TablePlace;
use super::window::window_key_group;
use super::{ClientId, Hall, LiveTable, Role, SIDE_TABLE};
use crate::view::OwnSeat;
use crate::who::{Actor, Who};
use crate::{Moment, Prominence, PromptView, TableLine, TableView, View};

impl Hall {
    /// A client that has not joined sees nothing.
    pub fn view(&self, id: ClientId, now: Moment) -> View {
        let Some(client) = self.clients.get(&id) else {
            return View::default();
        };
        let at = client
            .place
            .and_then(|it| Some((self.tables.get(&it.number)?, it.actor)));
        let mut view = View {
            ledger_version: self.ledger_version,
            moves: client.moves,
            speech: self.speech_view(id),
            notice: client.notice.clone(),
            number: client.number().filter(|&number| number != SIDE_TABLE),
            table: at.map(|(table, actor)| table_view(table, actor, now)),
            seat: client.place.and_then(|place| self.own_seat(place)),
            whereabouts: (self.night.as_ref().zip(client.role.somebody()))
                .map(|(night, who)| night.whereabouts(who)),
            night: self.night_news(id, client, now),
            dismissible: client.role.somebody().is_some()
                && client.visiting.is_none()
                && at.is_some_and(|(it, _)| it.ended.is_some()),
            ..View::default()
        };
        if client.helper || matches!(client.role, Role::Host | Role::Watcher { .. }) {
            view.tables = self.tables();
        }
        if client.role != Role::Host {
            return view;
        }
        if let Some(table) = &mut view.table {
            table
                .prompt
                .choices
                .extend(self.window_keys(id).view.choices);
        }
        let keys = at.filter(|_| client.showing_keys);
        View {
            ledger_trouble: self.ledger_trouble.clone(),
            ledger_warning: self.ledger_warning.clone(),
            times_opened: client.times_opened,
            locked: client.locked,
            muted: self.speaking.is_laptop_muted(),
            demo: self.demo,
            effect: client.effect.clone(),
            keys: keys.map(|(table, _)| [table.activity.keys(), vec![window_key_group()]].concat()),
            ..view
        }
    }

    fn own_seat(&self, place: TablePlace) -> Option<OwnSeat> {
        let (table, index) = (self.tables.get(&place.number)?, place.actor.seat()?);
        let mut referees = table.activity.prompt_for(Actor::Referee);
        let mut answers = referees
            .choices
            .iter()
            .filter(|it| it.prominence != Prominence::Tool);
        let is_a_seats = answers.any(|it| it.who.has_seats());
        referees
            .choices
            .retain(|it| !self.is_anothers(place, it.who));
        Some(OwnSeat {
            index,
            waits_for_referee: table.is_live() && !is_a_seats,
            drawer: (!table.refereed).then(|| announcing(table, referees.only_for(Actor::Referee))),
        })
    }

    /// Whether a choice is kept from a seat's drawer, since its owner or the host is there to take it.
    pub(super) fn is_anothers(&self, place: TablePlace, who: Who) -> bool {
        let mut places = self.clients.values().filter_map(|it| it.place);
        who.is_in_person()
            && !who.admits(place.actor)
            && places.any(|it| it.number == place.number && who.admits(it.actor))
    }

    /// How each table stands. It holds no scores.
    pub fn tables(&self) -> Vec<TableLine> {
        let tables = self
            .tables
            .iter()
            .filter(|(number, _)| **number != SIDE_TABLE);
        let line = |(&number, table): (&u32, &LiveTable)| {
            let is_calling = self.attention.calls.iter().any(|it| table.is(&it.table));
            Some(TableLine {
                id: table.id.clone()?,
                number,
                name: table.name.clone(),
                seated: table.at().is_some(),
                title: table.summary.title.to_owned(),
                players: table
                    .summary
                    .players
                    .iter()
                    .map(|it| it.name.clone())
                    .collect(),
                state: match is_calling {
                    true => "Calls the host".to_owned(),
                    false => table.summary.state.clone(),
                },
                progress: table.summary.progress.clone(),
                phase: table.summary.phase,
                needs_ruling: table.summary.needs_ruling || is_calling,
                phones: table.phones,
            })
        };
        tables.filter_map(line).collect()
    }
}

fn table_view(table: &LiveTable, actor: Actor, now: Moment) -> TableView {
    let mut view = table.activity.view(actor, now).only_for(actor);
    view.sample = table.scratch.is_some();
    match actor {
        Actor::Host | Actor::Watcher => view.news.extend(announcement(table)),
        Actor::Referee | Actor::Seat(_) => view.prompt = announcing(table, view.prompt),
    }
    view
}

fn announcement(table: &LiveTable) -> Option<String> {
    table.announced.as_ref().map(|(text, _)| text.clone())
}

/// A phone has one line above its sentence, and shows the news there only if there is no lead.
fn announcing(table: &LiveTable, mut prompt: PromptView) -> PromptView {
    prompt.lead_with(announcement(table).unwrap_or_default());
    prompt
}
