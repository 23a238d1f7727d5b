//! What follows from every input and every beat, beginning with who is where.

use astral_club::{Belongs, SeatedPlayer, Somebody};

use super::client::{Client, TablePlace};
use super::{ClientId, Dirty, Hall, LiveTable, Role, SIDE_TABLE};
use crate::view::TablePhase;
use crate::who::Actor;
use crate::{Moment, Visibility};

impl Hall {
    pub(super) fn reconcile(&mut self, at: Moment) {
        let followed = self.follow(at);
        self.report(None, followed);
        self.summarise_dirty();
        self.reconcile_places(at);
        let numbers: Vec<u32> = self.tables.keys().copied().collect();
        for number in numbers {
            let maintained = self.maintain(number, at);
            self.report(None, maintained);
        }
        self.summarise_dirty();
        self.save_place();
        self.update_speech(at);
        self.mark_changed_views(at);
    }

    pub(super) fn summarise_dirty(&mut self) {
        for table in self.tables.values_mut() {
            if table.dirty != Dirty::No {
                let summary = table.activity.summary();
                let was = std::mem::replace(&mut table.summary, summary);
                let listed =
                    (was.phase, &was.players) != (table.summary.phase, &table.summary.players);
                let corrected = was.phase == TablePhase::Over && was.steps != table.summary.steps;
                self.ledger_version += u32::from(listed || corrected);
                table.gesture_lock.take_if(|_| !table.summary.is_busy);
            }
        }
    }

    pub(super) fn reconcile_places(&mut self, at: Moment) {
        // The host first, since the Display goes by where the host is.
        let ids: Vec<ClientId> = self.clients.keys().copied().collect();
        let state = Some((self.ledger_version, self.edition));
        for id in ids {
            let client = &self.clients[&id];
            // Play alone moves no phone, so a key does not pay for finding them all again.
            let follows_host = matches!(client.role, Role::Host | Role::Watcher { table: None });
            if client.placed_for == state && !follows_host {
                continue;
            }
            let visited = self.visited_by(client);
            let place = visited.or_else(|| self.place_of(client));
            let Some(client) = self.clients.get_mut(&id) else {
                continue;
            };
            client.placed_for = state;
            client.visiting.take_if(|_| visited.is_none());
            if client.place != place {
                client.move_to(place);
                let table = place.and_then(|place| self.tables.get_mut(&place.number));
                table.into_iter().for_each(|it| it.mark_dirty(Dirty::Time));
            }
        }
        for (&number, table) in &mut self.tables {
            let phones = self.clients.values().filter(|it| it.plays_at(number, at));
            let is_referee =
                |it: &Client| matches!(it.role, Role::Referee { .. }) && it.visiting.is_none();
            let there = (phones.clone().any(is_referee), phones.count());
            if there != (table.refereed, table.phones) {
                (table.refereed, table.phones) = there;
                table.mark_dirty(Dirty::Time);
            }
        }
    }

    fn visited_by(&self, client: &Client) -> Option<TablePlace> {
        let id = client.visiting.as_ref()?;
        let (&number, table) = self.tables.iter().find(|(_, it)| it.is(id))?;
        Some(TablePlace {
            number,
            serial: table.serial,
            actor: Actor::Referee,
        })
    }

    fn place_of(&self, client: &Client) -> Option<TablePlace> {
        let ((&number, table), actor) = match &client.role {
            // By its game, which may have been moved to make room.
            Role::Host => {
                let serial = client.place?.serial;
                let mut tables = self.tables.iter();
                (tables.find(|(_, it)| it.serial == serial)?, Actor::Host)
            }
            Role::Referee { table } => (
                self.table_for(client, Somebody::AtTable(table))?,
                Actor::Referee,
            ),
            Role::Watcher { table: Some(table) } => (
                self.table_for(client, Somebody::AtTable(table))?,
                Actor::Watcher,
            ),
            Role::Watcher { table: None } => (self.on_display()?, Actor::Watcher),
            Role::Seat(player) => {
                let found = self.table_for(client, Somebody::Player(player))?;
                (found, Actor::Seat(self.seat_at(found.1, player)?))
            }
        };
        let serial = table.serial;
        Some(TablePlace {
            number,
            serial,
            actor,
        })
    }

    /// The table that the night sends a phone to, if that is one with a game on it.
    fn table_for(&self, client: &Client, who: Somebody<'_>) -> Option<(&u32, &LiveTable)> {
        let results = self.tables.iter().filter(|(_, it)| {
            it.ended.is_some()
                && match who {
                    Somebody::Player(player) => self.seat_at(it, player).is_some(),
                    Somebody::AtTable(id) => it.is(id),
                }
        });
        let result = results.max_by_key(|(_, it)| it.serial);
        let result = result.filter(|(_, it)| client.dismissed != Some(it.serial));
        let then = result.and_then(|(_, it)| it.ended.as_deref());
        match self.night.as_ref()?.belongs(who, then) {
            Belongs::Live(table) => self.tables.get_key_value(&table.live.as_ref()?.number),
            Belongs::Result => result,
            Belongs::Owing(_) | Belongs::Bye | Belongs::Resting | Belongs::Waiting => None,
        }
    }

    fn seat_at(&self, table: &LiveTable, player: &SeatedPlayer) -> Option<usize> {
        let (night, mut seats) = (self.night.as_ref()?, table.summary.players.iter());
        let player = night.resolved(player);
        seats.position(|it| night.resolved(it).is(&player))
    }

    /// The one game that the Display shows. With none, it shows the room.
    fn on_display(&self) -> Option<(&u32, &LiveTable)> {
        let round = |table: &LiveTable| table.at().map(|at| (at.stage, at.round));
        let mut fixtures = self.tables.iter().filter(|(_, it)| it.at().is_some());
        if let Some(live) = fixtures.clone().find(|(_, it)| it.is_live()) {
            let is_beside = |(number, it): (&u32, &LiveTable)| {
                number != live.0 && (it.is_live() || round(it) == round(live.1))
            };
            return (!fixtures.any(is_beside)).then_some(live);
        }
        let host = self.clients.get(&ClientId::WINDOW)?;
        let hosts = self.tables.get_key_value(&host.number()?)?;
        let is_wanted =
            host.visibility != Visibility::Away || hosts.1.is_live() && *hosts.0 != SIDE_TABLE;
        (is_wanted && hosts.1.at().is_none()).then_some(hosts)
    }
}
