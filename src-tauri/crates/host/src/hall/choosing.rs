//! Taking a choice at a table, whoever takes it.

use std::time::Duration;

use astral_game::{GameError, Result, refused};

use super::client::TablePlace;
use super::{ClientId, Hall, Handled, LiveTable, Role, no_game};
use crate::Moment;
use crate::activity::Next;
use crate::input::Tap;
use crate::view::Notice;
use crate::who::Actor;

/// The key with which a phone puts its game's result away.
const DISMISS: &str = "dismiss";

/// What came of a tap. The words are in the client's next view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, ts_rs::TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export_to = "host.ts")]
pub enum TapResult {
    Yes,
    /// It answered a prompt that has gone.
    Stale,
    Refused,
    /// The ledger could not be written.
    Failed,
}

impl Hall {
    /// A phone's one kind of input. It never reaches a path, a plan or the roster.
    pub fn tap(&mut self, id: ClientId, tap: &Tap, at: Moment) -> TapResult {
        self.heard(id, at);
        let edition = self.edition;
        let passed = self.pass_time(at);
        self.report(None, passed);
        // The night may have taken its table away.
        if edition != self.edition {
            self.reconcile(at);
        }
        let Some(client) = self.clients.get_mut(&id) else {
            return TapResult::Refused;
        };
        if tap.key == super::speaking::SOUND {
            client.view_changed = true;
            let chosen = self.choose_sound(id, tap.answer.as_deref());
            let taken = chosen
                .as_ref()
                .map_or(TapResult::Refused, |()| TapResult::Yes);
            self.report(Some(id), chosen);
            self.reconcile(at);
            return taken;
        }
        if client.is_stale(&tap.key, tap.seen) {
            client.refuse_stale(tap.seen);
            self.reconcile(at);
            return TapResult::Stale;
        }
        client.begin_input();
        let place = client.place;
        let has_result = |it: &TablePlace| {
            self.tables
                .get(&it.number)
                .is_some_and(|it| it.ended.is_some())
        };
        if let Some(result) = place.filter(|it| tap.key == DISMISS && has_result(it)) {
            (client.dismissed, client.placed_for) = (Some(result.serial), None);
            self.reconcile(at);
            return TapResult::Yes;
        }
        let chosen = self.tapping_as(place, tap).and_then(|place| {
            let shown = tap.sand_millis.map(Duration::from_millis);
            self.choose(id, place, &tap.key, tap.answer.as_deref(), shown, at)
        });
        let taken = chosen.is_ok();
        let handled = self.report(Some(id), chosen);
        self.reconcile(at);
        match handled {
            Handled::WriteFailed => TapResult::Failed,
            _ if taken => TapResult::Yes,
            _ => TapResult::Refused,
        }
    }

    /// A seat acts as the referee through its drawer, at a table that has none.
    fn tapping_as(&self, place: Option<TablePlace>, tap: &Tap) -> Result<TablePlace> {
        let place = place.ok_or_else(no_game)?;
        let is_anothers = |table: &LiveTable| {
            let mut choices = table
                .activity
                .prompt_for(Actor::Referee)
                .choices
                .into_iter();
            choices.any(|it| it.key == tap.key && self.is_anothers(place, it.who))
        };
        match place.actor {
            Actor::Seat(_)
                if tap.drawer && self.tables.get(&place.number).is_some_and(is_anothers) =>
            {
                Err(not_on_offer(place.actor))
            }
            Actor::Seat(_) if tap.drawer && self.has_drawers(place.number) => Ok(TablePlace {
                actor: Actor::Referee,
                ..place
            }),
            Actor::Seat(_) if tap.drawer => Err(refused(
                "The phone in the middle does that for this table now.",
            )),
            _ => Ok(place),
        }
    }

    pub(super) fn has_drawers(&self, number: u32) -> bool {
        self.tables.get(&number).is_some_and(|it| !it.refereed)
    }

    /// `shown` is the sand that the sender's screen showed.
    pub(super) fn choose(
        &mut self,
        id: ClientId,
        place: TablePlace,
        key: &str,
        answer: Option<&str>,
        shown: Option<Duration>,
        at: Moment,
    ) -> Result<()> {
        let TablePlace { number, actor, .. } = place;
        let table = self.tables.get_mut(&number).ok_or_else(no_game)?;
        let offered = table.activity.prompt_for(actor).choices;
        let mut own = offered.iter().filter(|choice| choice.who.admits(actor));
        let Some(choice) = own.find(|choice| choice.key == key) else {
            return Err(not_on_offer(actor));
        };
        let is_call = choice.meaning_id.is_some();
        let mismatch = shown.and_then(|shown| table.activity.trust_phone_sand(shown, at));
        table.announced.take_if(|(_, until)| *until <= at);
        let next = self.at_table(number, actor, at, |it, cx| it.choose(key, answer, cx));

        let table = self.tables.get_mut(&number).ok_or_else(no_game)?;
        let waits_its_turn = is_call && table.gesture_lock.is_some();
        if !waits_its_turn {
            table.gesture_lock = Some((id, actor));
        }
        match (&next, mismatch) {
            _ if actor == Actor::Host => {}
            (Ok(Next::Say(text)), _) => table.announced = Some((text.clone(), at)),
            (_, Some(both_times)) => table.announce(both_times, at),
            (_, None) => {}
        }
        self.apply_next(id, place, next?, at)
    }

    fn apply_next(
        &mut self,
        id: ClientId,
        place: TablePlace,
        next: Next,
        at: Moment,
    ) -> Result<()> {
        let client = self.clients.get_mut(&id).ok_or_else(no_game)?;
        match next {
            Next::Stay => {}
            Next::Say(text) => client.tell(Notice::Plain(text)),
            Next::Refuse(cause) => return Err(refused(cause)),
            Next::Become(activity) => {
                client.times_opened += u32::from(client.role == Role::Host);
                self.replace_activity(place.number, activity);
            }
            Next::Rematch(plan) if place.actor != Actor::Host => {
                self.rematch_by_phone(id, place.number, plan, at)?;
            }
            _ if place.actor != Actor::Host => return Err(not_on_offer(place.actor)),
            Next::NoSuchKey => return Err(not_on_offer(place.actor)),
            Next::UiEffect(effect) => client.effect = Some(effect),
            Next::Rematch(plan) => self.rematch(id, place.number, plan, at)?,
            Next::Leave => self.leave_table(id, at),
        }
        Ok(())
    }
}

fn not_on_offer(actor: Actor) -> GameError {
    refused(match actor {
        Actor::Host => "That key does nothing now. The ones that do are below.",
        _ => "That is not yours to do just now.",
    })
}
