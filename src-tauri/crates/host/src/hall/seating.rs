//! Setting tables, turning the host to one, and clearing it.

use std::path::Path;

use astral_club::{Move, NewGame, Numbering, SeatedPlayer};
use astral_game::seating::find_players;
use astral_game::{Result, SheetGame, refused};
use astral_ledger::{GameHistory, GameId, Ledger, Status, Subject, tonight};

use super::client::TablePlace;
use super::{ClientId, Dirty, Hall, LiveTable, SIDE_TABLE, no_game, no_ledger};
use crate::activity::{Activity, Context};
use crate::games::HostedGame;
use crate::view::Notice;
use crate::who::Actor;
use crate::{Moment, SetupPlan};

type NewActivity = Result<Box<dyn Activity>>;

impl Hall {
    /// Starts a game from Home. It takes the place of a result in no round that the host is at, so
    /// that the table's phones stay with it.
    pub(super) fn start(&mut self, id: ClientId, plan: SetupPlan, at: Moment) -> Result<()> {
        let is_from_home = |it: &u32| self.tables.get(it).is_some_and(|it| it.at().is_none());
        self.start_at(id, self.table_of(id).filter(is_from_home), plan, at)
    }

    fn start_at(
        &mut self,
        id: ClientId,
        number: Option<u32>,
        plan: SetupPlan,
        at: Moment,
    ) -> Result<()> {
        let number = self.set_game(id, number, plan, at)?;
        self.go_to_table(id, number, at)
    }

    /// Gives the number of the table that it is set on.
    fn set_game(
        &mut self,
        id: ClientId,
        number: Option<u32>,
        plan: SetupPlan,
        at: Moment,
    ) -> Result<u32> {
        if let Some(fault) = (HostedGame::named(plan.game.kind())?.faults)(&plan).first() {
            return Err(refused(fault));
        }
        let (players, newcomers) = find_players(self.real_ledger()?, plan.players())?;
        let seats = plan
            .names()
            .into_iter()
            .zip(players)
            .map(|(name, id)| SeatedPlayer {
                name,
                player: newcomers.iter().all(|it| it.id != id).then_some(id),
            });
        let game = NewGame {
            kind: plan.game.kind().to_owned(),
            season: plan.season.clone(),
            seats: seats.collect(),
            plan: serde_json::to_value(&plan).map_err(refused)?,
            numbering: self.numbering(number),
        };
        self.make(id, Move::StartGame(game), at)?;
        let newest = self.tables.iter().max_by_key(|(_, it)| it.serial);
        Ok(newest.map_or(SIDE_TABLE, |(&number, _)| number))
    }

    fn numbering(&self, wanted: Option<u32>) -> Numbering {
        let results = self
            .tables
            .iter()
            .filter(|(_, it)| it.summary.has_result && (it.at().is_some() || it.phones > 0));
        Numbering {
            wanted,
            avoided: results.map(|(&number, _)| number).collect(),
        }
    }

    pub(super) fn rematch(
        &mut self,
        id: ClientId,
        number: u32,
        plan: SetupPlan,
        at: Moment,
    ) -> Result<()> {
        let table = self.tables.get_mut(&number).ok_or_else(no_game)?;
        let Some(scratch) = table.scratch.take() else {
            return self.start_at(id, Some(number), plan, at);
        };
        let activity = self.make_activity(Some(&scratch), None, at, |cx| begin(plan, cx));
        let table = self.tables.get_mut(&number).ok_or_else(no_game)?;
        table.scratch = Some(scratch);
        self.replace_activity(number, activity?);
        Ok(())
    }

    /// The host follows only if the window was showing that result.
    pub(super) fn rematch_by_phone(
        &mut self,
        id: ClientId,
        number: u32,
        plan: SetupPlan,
        at: Moment,
    ) -> Result<()> {
        let host = self.clients.get(&ClientId::WINDOW);
        let is_watched = host.is_some_and(|it| {
            it.number() == Some(number) && it.visibility != crate::Visibility::Away
        });
        let number = self.set_game(id, Some(number), plan, at)?;
        if is_watched {
            self.turn_to(ClientId::WINDOW, number, at);
        }
        Ok(())
    }

    /// An unfinished game is taken up again. Any other goes on the side table, to be looked at.
    pub(super) fn open(&mut self, id: ClientId, game: &GameId, at: Moment) -> Result<()> {
        if self.number_of(game).is_none() {
            let history = self.real_ledger()?.history(game).map_err(refused)?;
            let record = history.game();
            if record.filing.voided
                || matches!(record.status(), Status::Finished | Status::Abandoned)
            {
                let activity = self.make_activity(None, None, at, |cx| reopen(history, cx))?;
                self.use_side_table(id, activity, None, at);
                return Ok(());
            }
            self.take_up(id, game.clone(), None, at)?;
        }
        self.turn_to(id, self.number_of(game).ok_or_else(no_game)?, at);
        Ok(())
    }

    pub(super) fn take_up(
        &mut self,
        id: ClientId,
        game: GameId,
        number: Option<u32>,
        at: Moment,
    ) -> Result<()> {
        let numbering = self.numbering(number);
        self.make(id, Move::TakeUp { game, numbering }, at)
    }

    fn number_of(&self, game: &GameId) -> Option<u32> {
        let mut tables = self.tables.iter();
        tables.find_map(|(&number, it)| (it.activity.game() == Some(game)).then_some(number))
    }

    pub(super) fn open_sheet(&mut self, id: ClientId, path: &Path, at: Moment) -> Result<()> {
        let unreadable = |cause| refused(format!("{} cannot be opened: {cause}", path.display()));
        let sheet = SheetGame::for_table(path).map_err(unreadable)?;
        let (ledger, game) = (self.real_ledger()?, sheet.id.clone());
        if ledger.head(Subject::Game, &game.0)?.is_none() {
            let (night, season) = (sheet.date, sheet.open_season(ledger)?);
            sheet.store(ledger, night.unwrap_or(self.tonight), season)?;
        } else if ledger.history(&game)?.game().entries != sheet.entries {
            let text = "The ledger already has this game, and its record differs from the sheet. This is the ledger's.";
            self.tell(id, Notice::Plain(text.to_owned()));
        }
        self.open(id, &game, at)
    }

    /// Puts a score sheet's game on the side table, with a ledger of its own that is never saved.
    pub fn practise(&mut self, id: ClientId, sheet: &str, at: Moment) -> Result<()> {
        let scratch = Ledger::in_memory()?;
        let history = astral_game::read_sheet(sheet)?.store(&scratch, tonight(), None)?;
        let activity = self.make_activity(Some(&scratch), None, at, |cx| reopen(history, cx))?;
        self.use_side_table(id, activity, Some(scratch), at);
        Ok(())
    }

    /// The ledger of that game, if it is the one being practised.
    pub fn scratch_of(&self, game: &GameId) -> Option<&Ledger> {
        let table = self.tables.get(&SIDE_TABLE)?;
        (table.scratch.as_ref()).filter(|_| table.activity.game() == Some(game))
    }

    pub(super) fn use_side_table(
        &mut self,
        id: ClientId,
        activity: Box<dyn Activity>,
        scratch: Option<Ledger>,
        at: Moment,
    ) {
        self.clear(SIDE_TABLE, at);
        self.add_table(SIDE_TABLE, activity).scratch = scratch;
        self.turn_to(id, SIDE_TABLE, at);
    }

    pub(super) fn go_to_table(&mut self, id: ClientId, number: u32, at: Moment) -> Result<()> {
        if number == SIDE_TABLE || !self.tables.contains_key(&number) {
            return Err(refused(format!("No game is at table {number}.")));
        }
        self.turn_to(id, number, at);
        Ok(())
    }

    /// Sends the host's keys to this table, and the window with them.
    pub(super) fn turn_to(&mut self, id: ClientId, number: u32, at: Moment) {
        if let Some(old) = self.table_of(id).filter(|&old| old != number) {
            let is_finished_with =
                |it: &LiveTable| !it.is_live() && it.at().is_none() && it.phones == 0;
            if old == SIDE_TABLE || self.tables.get(&old).is_some_and(is_finished_with) {
                self.clear(old, at);
            }
        }
        let (Some(client), Some(table)) = (self.clients.get_mut(&id), self.tables.get_mut(&number))
        else {
            return;
        };
        client.move_to(Some(TablePlace {
            number,
            serial: table.serial,
            actor: Actor::Host,
        }));
        (client.times_opened, client.showing_keys) = (client.times_opened + 1, false);
        client.visibility = crate::Visibility::Table;
        table.mark_dirty(Dirty::Time);
    }

    /// A club night's result stays up for the table's phones.
    pub(super) fn leave_table(&mut self, id: ClientId, at: Moment) {
        let Some(client) = self.clients.get_mut(&id) else {
            return;
        };
        let number = client.number();
        client.move_to(None);
        client.locked = false;
        let is_result = |it: &LiveTable| it.at().is_some() && it.summary.has_result;
        if let Some(number) = number.filter(|it| !self.tables.get(it).is_some_and(is_result)) {
            self.clear(number, at);
        }
    }

    /// The table's opening rolls have become a game, or its game another.
    pub(super) fn replace_activity(&mut self, number: u32, activity: Box<dyn Activity>) {
        if let Some(table) = self.tables.get_mut(&number) {
            table.activity = activity;
            table.mark_dirty(Dirty::Input);
            self.ledger_version += 1;
        }
    }

    pub(super) fn make_activity(
        &mut self,
        scratch: Option<&Ledger>,
        table: Option<&astral_club::LiveTable>,
        at: Moment,
        make: impl FnOnce(&mut Context<'_>) -> NewActivity,
    ) -> NewActivity {
        make(&mut Context {
            ledger: scratch.or(self.ledger.as_ref()).ok_or_else(no_ledger)?,
            at,
            tonight: self.tonight,
            rng: &mut self.rng,
            actor: Actor::Host,
            table,
        })
    }

    pub(super) fn add_table(&mut self, number: u32, activity: Box<dyn Activity>) -> &mut LiveTable {
        self.tables_set += 1;
        self.ledger_version += 1;
        let table = LiveTable::new(activity, self.tables_set);
        self.tables.entry(number).insert_entry(table).into_mut()
    }

    pub(super) fn clear(&mut self, number: u32, at: Moment) {
        // A full disk must not trap the host at the table. All that is lost is a little sand.
        let _ = self.at_table(number, Actor::Host, at, |activity, cx| {
            activity.rest("The glass is at rest.", cx)
        });
        self.ledger_version += u32::from(self.tables.remove(&number).is_some());
    }
}

pub(super) fn begin(plan: SetupPlan, cx: &mut Context<'_>) -> NewActivity {
    (HostedGame::named(plan.game.kind())?.start)(plan, cx)
}

pub(super) fn reopen(history: GameHistory, cx: &Context<'_>) -> NewActivity {
    (HostedGame::named(&history.game().kind)?.open)(history, cx)
}
