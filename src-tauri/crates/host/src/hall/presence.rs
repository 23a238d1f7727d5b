//! What follows from every input and every beat, beginning with who is where.

use super::client::{Client, Place};
use super::{ASIDE, ClientId, Hall, LiveTable, Role, Stir};
use crate::view::Phase;
use crate::who::Actor;
use crate::{Moment, Sight};

impl Hall {
    pub(super) fn settle(&mut self, at: Moment) {
        self.glance_at_stirred();
        self.settle_places(at);
        let numbers: Vec<u32> = self.tables.keys().copied().collect();
        for number in numbers {
            let tended = self.tend(number, at);
            self.report(None, tended);
        }
        self.glance_at_stirred();
        self.keep_tables();
        self.spread_news();
    }

    fn glance_at_stirred(&mut self) {
        for table in self.tables.values_mut() {
            if table.stir != Stir::Nothing {
                let glance = table.sitting.glance();
                let was = std::mem::replace(&mut table.glance, glance);
                let listed =
                    (was.phase, &was.sitters) != (table.glance.phase, &table.glance.sitters);
                let corrected = was.phase == Phase::Over && was.steps != table.glance.steps;
                self.ledger_version += u32::from(listed || corrected);
                table.floor.take_if(|_| !table.glance.is_busy);
            }
        }
    }

    pub(super) fn settle_places(&mut self, at: Moment) {
        // The host first, since the Display goes by where the host is.
        let ids: Vec<ClientId> = self.clients.keys().copied().collect();
        for id in ids {
            let place = self.place_of(&self.clients[&id]);
            let client = self.clients.get_mut(&id);
            if let Some(client) = client.filter(|client| client.place != place) {
                client.move_to(place);
                let table = place.and_then(|place| self.tables.get_mut(&place.number));
                table.into_iter().for_each(|it| it.stirred(Stir::Time));
            }
        }
        for (&number, table) in &mut self.tables {
            let phones = self.clients.values().filter(|it| it.plays_at(number, at));
            let is_referee = |it: &Client| matches!(it.role, Role::Referee { .. });
            let there = (phones.clone().any(is_referee), phones.count());
            if there != (table.refereed, table.phones) {
                (table.refereed, table.phones) = there;
                table.stirred(Stir::Time);
            }
        }
    }

    fn place_of(&self, client: &Client) -> Option<Place> {
        let rooms = || self.tables.iter().filter(|(number, _)| **number != ASIDE);
        let numbered = |number: u32| rooms().find(|(it, _)| **it == number);
        let ((&number, table), actor) = match &client.role {
            // By its game, which may have been moved to make room.
            Role::Host => {
                let serial = client.place?.serial;
                let mut tables = self.tables.iter();
                (tables.find(|(_, it)| it.serial == serial)?, Actor::Host)
            }
            Role::Referee { table } => (numbered(*table)?, Actor::Referee),
            Role::Watcher { table: Some(table) } => (numbered(*table)?, Actor::Watcher),
            Role::Watcher { table: None } => (self.on_display()?, Actor::Watcher),
            Role::Seat(sitter) => {
                let seat_at =
                    |it: &LiveTable| it.glance.sitters.iter().position(|it| it.is(sitter));
                let seats = rooms().filter_map(|it| Some((it, Actor::Seat(seat_at(it.1)?))));
                seats.max_by_key(|((_, table), _)| (table.is_live(), table.serial))?
            }
        };
        let serial = table.serial;
        Some(Place {
            number,
            serial,
            actor,
        })
    }

    /// The one game that the Display shows. With none, it shows the room.
    fn on_display(&self) -> Option<(&u32, &LiveTable)> {
        let mut fixtures = self.tables.iter().filter(|(_, it)| it.fixture.is_some());
        if let Some(live) = fixtures.clone().find(|(_, it)| it.is_live()) {
            let is_beside = |(number, it): (&u32, &LiveTable)| {
                number != live.0 && (it.is_live() || it.heat() == live.1.heat())
            };
            return (!fixtures.any(is_beside)).then_some(live);
        }
        let host = self.clients.get(&ClientId::WINDOW)?;
        let hosts = self.tables.get_key_value(&host.number()?)?;
        let is_wanted = host.sight != Sight::Away || hosts.1.is_live() && *hosts.0 != ASIDE;
        (is_wanted && hosts.1.fixture.is_none()).then_some(hosts)
    }
}
