//! Which clients need a new view, and what each is now being asked.

use super::client::PromptSnapshot;
use super::{Dirty, Hall, LiveTable, Role};
use crate::who::Actor;
use crate::{Moment, PromptView, TableLine, Visibility};

impl Hall {
    pub(super) fn mark_changed_views(&mut self, at: Moment) {
        let now = (self.tables(), self.ledger_version);
        let (lines, version) = std::mem::replace(&mut self.last_sent, now);
        let tab = |it: &TableLine| {
            (
                it.id.clone(),
                it.number,
                it.phase,
                it.needs_ruling,
                it.phones,
            )
        };
        let tabs_changed = !lines.iter().map(tab).eq(self.last_sent.0.iter().map(tab));
        let lines_changed = lines != self.last_sent.0;
        let bell = self.round_clock(at).and_then(|it| it.bell());
        let has_rung = std::mem::replace(&mut self.bell, bell) != bell;

        for client in self.clients.values_mut() {
            client.view_changed |= version != self.last_sent.1
                || has_rung
                || match (&client.role, client.place) {
                    // Play at the other tables must cost the host's own keys nothing.
                    (Role::Host, Some(_)) if client.visibility != Visibility::Away => tabs_changed,
                    (Role::Host, _) | (Role::Watcher { .. }, None) => lines_changed,
                    _ => client.helper && tabs_changed,
                };
            if let Some(place) = client.place {
                let table = &self.tables[&place.number];
                if table.dirty != Dirty::No {
                    client.ask(question(table, place.actor), table.dirty == Dirty::Input);
                }
            }
            client.end_input();
        }
        for table in self.tables.values_mut() {
            table.dirty = Dirty::No;
        }
    }
}

fn question(table: &LiveTable, actor: Actor) -> PromptSnapshot {
    let asked_of = |actor| PromptView {
        lead: None,
        to_do: None,
        tells_pending: false,
        ..table.activity.prompt_for(actor).only_for(actor)
    };
    PromptSnapshot {
        steps: table.summary.steps,
        prompt: asked_of(actor),
        drawer: actor.seat().map(|_| asked_of(Actor::Referee)),
    }
}
