//! What the Hall does at a table unasked: it rests a glass, frees a floor, and ends a round.

use std::time::Duration;

use astral_notation::count;

use super::client::{Client, Place};
use super::{ASIDE, ClientId, Hall, Stir};
use crate::error::Result;
use crate::view::Phase;
use crate::who::Actor;
use crate::{Moment, Sight};

/// A phone that has said nothing for this long loses the floor.
const FLOOR_FOR: Duration = Duration::from_secs(10);

impl Hall {
    /// Ends a round that is due, and rests a glass that nobody can see.
    pub(super) fn tend(&mut self, number: u32, at: Moment) -> Result<()> {
        let table = &self.tables[&number];
        if table.last_round_due && table.stir != Stir::Nothing {
            let called = self.at_table(number, Actor::Host, at, |it, cx| it.last_round(cx));
            let due = matches!(called, Ok(false));
            self.tables
                .entry(number)
                .and_modify(|it| it.last_round_due = due);
            called?;
        }
        if self.tables[&number].glance.sand_runs && !self.is_seen(number) {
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

    /// Only at a beat, since it runs the tables' scripts and no key should wait for another table's.
    pub(super) fn free_forsaken_floors(&mut self, at: Moment) -> Result<()> {
        let mut numbers: Vec<u32> = self.tables.keys().copied().collect();
        numbers.retain(|&number| self.is_floor_forsaken(number, at));
        let why = "A phone fell silent, so the glass is at rest.";
        numbers.into_iter().try_for_each(|number| {
            self.at_table(number, Actor::Host, at, |it, cx| it.clear_floor(why, cx))
        })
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
        if !holder_is_silent && acting_as == Actor::Referee {
            return false;
        }
        let asked: Vec<&Client> = self.clients.values().filter(may_answer).collect();
        (holder_is_silent || !asked.is_empty()) && asked.into_iter().all(is_silent)
    }

    /// Tells every table to finish this round of turns and count. Gives the words for the host.
    pub(super) fn call_last_round(&mut self, at: Moment) -> String {
        let tables = self
            .tables
            .iter_mut()
            .filter(|(number, _)| **number != ASIDE);
        let mut told = 0_u64;
        for (_, table) in tables.filter(|(_, it)| it.glance.phase == Phase::Playing) {
            table.proclaim(
                "Time is up: finish this round of turns, and count.".to_owned(),
                at,
            );
            table.last_round_due = true;
            table.stirred(Stir::Time);
            told += 1;
        }
        if told == 0 {
            return "No game is under way on this laptop. Tell the tables aloud to finish this \
                    round of turns and count."
                .to_owned();
        }
        let tables = count(told, "table", "tables");
        format!("Told {tables} to finish this round of turns and count.")
    }
}
