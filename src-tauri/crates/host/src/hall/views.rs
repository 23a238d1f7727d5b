//! Each client's view.

use super::window::window_key_group;
use super::{ASIDE, ClientId, Hall, LiveTable, Role};
use crate::view::OwnSeat;
use crate::who::Actor;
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
            notice: client.notice.clone(),
            number: client.number().filter(|&number| number != ASIDE),
            table: at.map(|(table, actor)| table_view(table, actor, now)),
            seat: at.and_then(|(table, actor)| Some(own_seat(table, actor.seat()?))),
            ..View::default()
        };
        if matches!(client.role, Role::Host | Role::Watcher { .. }) {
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
            visits: client.visits,
            locked: client.locked,
            muted: self.muted,
            demo: self.demo,
            errand: client.errand.clone(),
            keys: keys.map(|(table, _)| [table.sitting.keys(), vec![window_key_group()]].concat()),
            ..view
        }
    }

    /// How each table stands. It holds no scores.
    pub fn tables(&self) -> Vec<TableLine> {
        let tables = self.tables.iter().filter(|(number, _)| **number != ASIDE);
        let line = |(&number, table): (&u32, &LiveTable)| TableLine {
            number,
            round: table.fixture.and_then(|it| it.round),
            stage: table.fixture.map(|it| it.stage),
            title: table.glance.title.to_owned(),
            players: table
                .glance
                .sitters
                .iter()
                .map(|it| it.name.clone())
                .collect(),
            state: table.glance.state.clone(),
            progress: table.glance.progress.clone(),
            phase: table.glance.phase,
            needs_ruling: table.glance.needs_ruling,
            phones: table.phones,
        };
        tables.map(line).collect()
    }
}

fn table_view(table: &LiveTable, actor: Actor, now: Moment) -> TableView {
    let mut view = table.sitting.view(actor, now).only_for(actor);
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

fn own_seat(table: &LiveTable, index: usize) -> OwnSeat {
    let referees = table.sitting.prompt_for(Actor::Referee);
    let mut answers = referees
        .choices
        .iter()
        .filter(|it| it.prominence != Prominence::Tool);
    let is_a_seats = answers.any(|it| it.who.has_seats());
    OwnSeat {
        index,
        waits_for_referee: table.is_live() && !is_a_seats,
        drawer: (!table.refereed).then(|| announcing(table, referees.only_for(Actor::Referee))),
        face: table.sitting.face_question(index),
    }
}
