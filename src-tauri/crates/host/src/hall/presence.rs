//! What follows from every input and every beat: who is where, which glasses are seen, who holds
//! a floor, and which clients have news.

use std::time::Duration;

use astral_notation::count;

use super::client::{Client, Place, Question};
use super::{ASIDE, ClientId, Hall, LiveTable, Role, Stir};
use crate::view::Phase;
use crate::who::Actor;
use crate::{Moment, PromptView, Sight, TableLine};

/// A phone that has said nothing for this long loses the floor.
const FLOOR_FOR: Duration = Duration::from_secs(10);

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

    /// Rests a glass that nobody can see, frees a floor that nobody holds, and ends a round that is due.
    fn tend(&mut self, number: u32, at: Moment) -> crate::error::Result<()> {
        let table = &self.tables[&number];
        if table.last_round_due && table.stir != Stir::Nothing {
            let called = self.at_table(number, Actor::Host, at, |it, cx| it.last_round(cx));
            let due = matches!(called, Ok(false));
            self.tables
                .entry(number)
                .and_modify(|it| it.last_round_due = due);
            called?;
        }
        if self.is_floor_forsaken(number, at) {
            let why = "A phone fell silent, so the glass is at rest.";
            self.at_table(number, Actor::Host, at, |it, cx| it.clear_floor(why, cx))?;
        } else if self.tables[&number].glance.sand_runs && !self.is_seen(number) {
            let why = "The glass was out of sight, so it is at rest.";
            self.at_table(number, Actor::Host, at, |it, cx| it.rest(why, cx))?;
        }
        Ok(())
    }

    fn is_seen(&self, number: u32) -> bool {
        let at_it = |id| {
            self.clients
                .get(&id)
                .filter(|it| it.number() == Some(number))
        };
        let on_display = at_it(ClientId::DISPLAY).is_some();
        self.tables[&number].phones > 0
            || match at_it(ClientId::WINDOW) {
                // The keys cannot end the turn, so even a glass on the Display must wait.
                Some(host) if host.showing_keys || host.sight == Sight::Covered => false,
                Some(host) => host.sight == Sight::Table || on_display,
                None => on_display,
            }
    }

    /// Whether a half-made gesture waits for silent phones, and for nobody else.
    fn is_floor_forsaken(&self, number: u32, at: Moment) -> bool {
        let table = &self.tables[&number];
        let Some((holder, acting_as)) = table.floor.filter(|(_, actor)| *actor != Actor::Host)
        else {
            return false;
        };
        let may_answer = |client: &&Client| {
            let place = client
                .place
                .filter(|it| it.number == number && it.actor.seat().is_some());
            place.is_some_and(|Place { actor, .. }| {
                let mut own = table
                    .sitting
                    .prompt_for(actor)
                    .only_for(actor)
                    .choices
                    .into_iter();
                own.any(|choice| choice.occasion.is_none())
            })
        };
        let is_silent = |client: &Client| at.since(client.heard) > FLOOR_FOR;
        let holder_is_silent = self.clients.get(&holder).is_none_or(is_silent);
        if !holder_is_silent
            && (acting_as == Actor::Referee || !self.clients.values().any(is_silent))
        {
            return false;
        }
        let asked: Vec<&Client> = self.clients.values().filter(may_answer).collect();
        (holder_is_silent || !asked.is_empty()) && asked.into_iter().all(is_silent)
    }

    /// Tells every table to finish this round of turns and count. Gives the words for the host.
    pub(super) fn call_last_round(&mut self) -> String {
        let tables = self
            .tables
            .iter_mut()
            .filter(|(number, _)| **number != ASIDE);
        let mut told = 0_u64;
        for (_, table) in tables.filter(|(_, it)| it.glance.phase == Phase::Playing) {
            table.announced = Some("Time is up: finish this round of turns, and count.".to_owned());
            table.last_round_due = true;
            table.stirred(Stir::Time);
            told += 1;
        }
        let tables = count(told, "table", "tables");
        format!("Told {tables} to finish this round of turns and count.")
    }

    fn spread_news(&mut self) {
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
