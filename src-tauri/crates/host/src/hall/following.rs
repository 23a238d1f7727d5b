//! The ledger says which tables are live. The Hall plays those, and lets go of any other.

use std::collections::BTreeMap;
use std::sync::Arc;

use astral_club::{Answer, Move, Night, TableSetup, make_move};
use astral_game::{Result, refused};
use astral_ledger::Ledger;
use chrono::{DateTime, NaiveDate, Utc};

use super::seating::{begin, reopen};
use super::{ClientId, Dirty, Hall, LiveTable, SIDE_TABLE};
use crate::view::Notice;
use crate::{Actor, Moment, SetupPlan, Visibility};

impl Hall {
    /// Tonight's tables, as of the last input or beat.
    pub fn night(&self) -> Option<Arc<Night>> {
        self.night.clone()
    }

    /// The ledger's edition that [`Hall::night`] was read from.
    pub fn edition(&self) -> Option<i64> {
        self.edition
    }

    pub fn tonight(&self) -> NaiveDate {
        self.tonight
    }

    /// The night that play has kept from ending at 05:00.
    pub fn late_night(&self) -> Option<NaiveDate> {
        self.late_night
    }

    /// For a clock that is moved by hand: the time of day at its first [`Moment`].
    pub fn set_time_of_day(&mut self, began: DateTime<Utc>) {
        self.began = Some(began);
    }

    /// Takes in at once what another connection has just written.
    pub fn catch_up(&mut self, at: Moment) {
        let is_behind = |it: &Ledger| it.edition().is_ok_and(|it| Some(it) != self.edition);
        if self.ledger.as_ref().is_some_and(is_behind) {
            let passed = self.pass_time(at).and(self.refresh(at));
            self.report(None, passed);
            self.reconcile(at);
        }
    }

    pub(super) fn time_of_day(&self, at: Moment) -> DateTime<Utc> {
        self.began.map_or_else(Utc::now, |began| began + at.0)
    }

    pub(super) fn turn_night(&mut self, at: Moment) {
        let (now, has_played) = (self.time_of_day(at), std::mem::take(&mut self.has_played));
        let Some(ledger) = &self.ledger else { return };
        if has_played {
            // The entry itself was written, and the next one tries this again.
            let _ = ledger.keep_night_going(now);
        }
        if let (Ok(tonight), Ok(late)) = (ledger.night_at(now), ledger.late_night(now)) {
            self.edition.take_if(|_| tonight != self.tonight);
            (self.tonight, self.late_night) = (tonight, late);
        }
    }

    /// Makes a move of tonight, and tells the sender of whatever had to give way.
    pub(super) fn make(&mut self, id: ClientId, change: Move, at: Moment) -> Result<()> {
        let text = self.make_with(change, &[], at)?;
        if !text.is_empty() {
            self.tell(id, Notice::Plain(text));
        }
        Ok(())
    }

    /// Gives what the move did, in words.
    pub(super) fn make_with(
        &mut self,
        change: Move,
        answers: &[Answer],
        at: Moment,
    ) -> Result<String> {
        self.turn_night(at);
        let now = self.time_of_day(at);
        let made = make_move(self.real_ledger()?, self.tonight, change, answers, now)?;
        self.has_played = true;
        self.follow(at)?;
        Ok(made.text)
    }

    /// It costs one read of a number, unless the night has changed.
    pub(super) fn follow(&mut self, at: Moment) -> Result<()> {
        let Some(Ok(edition)) = self.ledger.as_ref().map(Ledger::edition) else {
            return Ok(());
        };
        if self.edition.replace(edition) == Some(edition) {
            return Ok(());
        }
        let night = Arc::new(Night::load(self.real_ledger()?, self.tonight)?);
        let is_first = self.night.replace(night.clone()).is_none();
        self.ledger_version += 1;
        // A slip that cannot be shown is on Tonight, and must not stop the tables.
        self.attention = night.attention().unwrap_or_default();
        self.summarise_dirty();
        self.keep_tables(&night, at);

        let (mut set, mut failure) = (Vec::new(), Ok(()));
        for (_, live) in night.live_tables() {
            if !self.tables.contains_key(&live.number) {
                match self.set_table(live, at) {
                    Ok(()) => set.push(live),
                    Err(cause) => {
                        // It must not hold its players and its number when it cannot be played.
                        let table = live.id.clone();
                        let (release, now) = (Move::Release { table }, self.time_of_day(at));
                        let _ = make_move(self.real_ledger()?, self.tonight, release, &[], now);
                        failure = failure.and(Err(cause));
                    }
                }
            }
        }
        for (table, live) in night.live_tables() {
            if let Some(own) = self.tables.get_mut(&live.number) {
                let has_its_number = table.at.is_some_and(|it| it.number() == live.number);
                own.name = match has_its_number {
                    true => table.title(),
                    false => format!("Table {}", live.number),
                };
                (own.id, own.record) = (Some(table.id.clone()), Some(live.clone()));
            }
        }
        // One table that was started from Tonight, with no phone to run it, is the host's to run.
        if let [live] = set[..]
            && matches!(live.setup, Some(TableSetup::HouseRules(_)))
            && !is_first
        {
            self.reconcile_places(at);
            if self.tables[&live.number].phones == 0 {
                self.turn_to(ClientId::WINDOW, live.number, at);
            }
        }
        failure
    }

    /// Puts each table that is still live under its number, and keeps a result where there is room.
    fn keep_tables(&mut self, night: &Arc<Night>, at: Moment) {
        let live_number = |own: &LiveTable| {
            let mut all = night.live_tables().map(|(_, live)| live);
            let same = all.find(|live| match own.activity.game() {
                Some(game) => live.game.as_ref() == Some(game),
                None => own.record.as_ref().is_some_and(|it| {
                    (&it.id, &it.seats, &it.setup) == (&live.id, &live.seats, &live.setup)
                }),
            });
            same.filter(|_| own.scratch.is_none()).map(|it| it.number)
        };
        let numbers: Vec<u32> = self.tables.keys().copied().collect();
        for number in numbers.into_iter().filter(|&it| it != SIDE_TABLE) {
            let own = &self.tables[&number];
            let game = own.activity.game().and_then(|id| night.game(id));
            let is_needed = night.live_tables().any(|(_, it)| it.number == number);
            let stays_up = !own.is_live() && !is_needed && game.is_none_or(|it| !it.filing.voided);
            if live_number(own).is_some() || stays_up {
                continue;
            }
            let why = match game {
                Some(game) if game.filing.replaced => {
                    Some("has another result, so its game here is over")
                }
                Some(game) if game.filing.voided => Some("was voided"),
                _ => None,
            };
            let text = why
                .filter(|_| own.is_live())
                .map(|why| format!("{} {why}.", own.name));
            // A host who is on another screen has just done it there, and has been told.
            let there = self.clients.iter().filter(|(_, it)| {
                it.number() == Some(number) && it.visibility == Visibility::Table
            });
            let there: Vec<ClientId> = there.map(|(&id, _)| id).collect();
            // As the ledger has it now, or its sand could not be written down.
            let _ = self.at_table(number, Actor::Host, at, |it, cx| it.refresh(cx));
            self.clear(number, at);
            for id in there {
                if let Some((client, text)) = self.clients.get_mut(&id).zip(text.clone()) {
                    client.move_to(None);
                    client.tell(Notice::Plain(text));
                }
            }
        }
        let mut kept = BTreeMap::new();
        for (number, mut own) in std::mem::take(&mut self.tables) {
            let now = live_number(&own).unwrap_or(number);
            if now != number {
                own.mark_dirty(Dirty::Input);
            }
            if own.summary.has_result && number != SIDE_TABLE {
                own.ended.get_or_insert_with(|| night.clone());
            }
            kept.insert(now, own);
        }
        self.tables = kept;
    }

    fn set_table(&mut self, live: &astral_club::LiveTable, at: Moment) -> Result<()> {
        let activity =
            self.make_activity(None, Some(live), at, |cx| match (&live.game, &live.setup) {
                (Some(game), _) => reopen(cx.ledger.history(game).map_err(refused)?, cx),
                (None, Some(setup)) => begin(SetupPlan::of(live, setup)?, cx),
                (None, None) => Err(refused("The table has no setup.")),
            })?;
        self.add_table(live.number, activity);
        Ok(())
    }
}
