//! Which clients need a new view, and what each is now being asked.

use super::client::Question;
use super::{Hall, LiveTable, Role, Stir};
use crate::who::Actor;
use crate::{PromptView, Sight, TableLine};

impl Hall {
    pub(super) fn spread_news(&mut self) {
        let now = (self.tables(), self.ledger_version);
        let (lines, version) = std::mem::replace(&mut self.told, now);
        let tab = |it: &TableLine| (it.number, it.phase, it.needs_ruling, it.phones);
        let tabs_changed = !lines.iter().map(tab).eq(self.told.0.iter().map(tab));
        let lines_changed = lines != self.told.0;

        for client in self.clients.values_mut() {
            client.has_news |= version != self.told.1
                || match (&client.role, client.place) {
                    // Play at the other tables must cost the host's own keys nothing.
                    (Role::Host, Some(_)) if client.sight != Sight::Away => tabs_changed,
                    (Role::Host, _) | (Role::Watcher { .. }, None) => lines_changed,
                    _ => false,
                };
            if let Some(place) = client.place {
                let table = &self.tables[&place.number];
                if table.stir != Stir::Nothing {
                    client.ask(question(table, place.actor), table.stir == Stir::Input);
                }
            }
            client.end_input();
        }
        for table in self.tables.values_mut() {
            table.stir = Stir::Nothing;
        }
    }
}

fn question(table: &LiveTable, actor: Actor) -> Question {
    let asked_of = |actor| PromptView {
        lead: None,
        ..table.sitting.prompt_for(actor).only_for(actor)
    };
    Question {
        steps: table.glance.steps,
        prompt: asked_of(actor),
        drawer: actor.seat().map(|_| asked_of(Actor::Referee)),
    }
}
