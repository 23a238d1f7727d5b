//! What each client hears of the night, whichever screen it has open.

use astral_club::{Bell, Call, ClockView, WaitingSlips};
use astral_ledger::TableId;
use serde::Serialize;
use ts_rs::TS;

use super::client::Client;
use super::{ClientId, Hall, Role};
use crate::Moment;

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct NightNews {
    pub clock: Option<ClockView>,
    /// A page rings when this changes.
    pub bell: Option<Bell>,
    /// For the host, helpers and watchers.
    pub calls: Vec<Call>,
    /// A helper has them all, and the host those that the players cannot settle.
    pub slips: Vec<WaitingSlips>,
    /// For the host: the round that is proposed.
    pub next_round: Option<usize>,
    /// Whether this phone's own table is waiting for the host.
    pub calling: bool,
    pub helper: bool,
    /// Whether a helper is refereeing a table that it has gone to.
    pub visiting: bool,
    /// For the Display: the door's code, in SVG.
    pub door: Option<String>,
}

impl Hall {
    /// Puts the door's code on the Display, and on no other screen. None takes it off.
    pub fn show_door(&mut self, picture: Option<String>) {
        self.door = picture;
        let display = self.clients.get_mut(&ClientId::DISPLAY);
        display.into_iter().for_each(|it| it.view_changed = true);
    }

    /// The tables that wait for the host, the earliest first.
    pub fn calls(&self) -> &[Call] {
        &self.attention.calls
    }

    pub(super) fn round_clock(&self, now: Moment) -> Option<ClockView> {
        self.night.as_ref()?.clock(self.time_of_day(now))
    }

    pub(super) fn night_news(&self, id: ClientId, client: &Client, now: Moment) -> NightNews {
        let (is_host, attention) = (client.role == Role::Host, &self.attention);
        let hears_calls = client.helper || client.role.somebody().is_none();
        let slips = attention.slips.iter();
        let slips = slips.filter(|it| client.helper || is_host && it.trouble.is_some());
        let is_own = |call: &Call| self.own_table(client).is_some_and(|it| it == call.table);
        NightNews {
            clock: self.round_clock(now),
            bell: self.bell,
            calls: Vec::from_iter(attention.calls.iter().filter(|_| hears_calls).cloned()),
            slips: slips.cloned().collect(),
            next_round: attention.next_round.filter(|_| is_host),
            calling: attention.calls.iter().any(is_own),
            helper: client.helper,
            visiting: client.visiting.is_some(),
            door: self
                .door
                .as_ref()
                .filter(|_| id == ClientId::DISPLAY)
                .cloned(),
        }
    }

    /// The table that a playing phone is at, live or not.
    pub(super) fn own_table(&self, client: &Client) -> Option<TableId> {
        let (night, who) = (self.night.as_ref()?, client.role.somebody()?);
        let shown = client.number().filter(|_| client.visiting.is_none());
        let shown = shown.and_then(|number| self.tables.get(&number)?.id.clone());
        shown.or_else(|| Some(night.table_now(who)?.id.clone()))
    }
}
