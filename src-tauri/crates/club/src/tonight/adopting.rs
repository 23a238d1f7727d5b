//! Games that name none of the plan's tables: imported, merged in, or older than tables' ids.
//!
//! This is the one place where a game is matched by its number or its players. The next move
//! writes down what was found, and what was not.

use astral_ledger::{GameId, GameSummary, Source, Status, TableId};

use super::night::Night;
use super::plan::{HandedIn, PlannedTable};
use crate::table_at::TableAt;

impl Night {
    /// `copies` are the records that do not count, each with the game that counts in its place.
    pub(super) fn adopt_games(&mut self, copies: &[(GameSummary, GameId)]) {
        let had_no_ids = self.give_ids();
        for (copy, counted) in copies {
            let tables = self.plan.rounds.iter_mut().flatten();
            for table in tables.filter(|it| it.has_game(copy) && !it.games.contains(counted)) {
                table.games.push(counted.clone());
            }
        }
        // A game from Home that was not its table's when it began.
        let started = self
            .live
            .iter()
            .filter(|it| it.since == self.date && it.at.is_none());
        let games =
            started.filter_map(|it| it.game.clone().filter(|id| TableId::of_game(id) == it.id));
        self.plan.apart.extend(games);

        let is_loose = |game: &GameSummary| {
            let filing = &game.filing;
            game.stands() && filing.round.is_none() && filing.stage.is_league()
        };
        let kind = self.kind.word;
        let has_its_players = |table: &PlannedTable, game: &GameSummary| {
            let most = table.players.len().max(game.seats.len());
            let has_substitute = had_no_ids && game.source == Source::Live;
            let shared = shared(table, game);
            is_loose(game)
                && game.kind == kind
                && (shared == most || has_substitute && 2 * shared > most)
        };
        // Another laptop may have had a table of that number too, so somebody must be at both.
        self.adopt(|at, table, _, game| {
            let place = (at.round_number(), Some(at.number()));
            place == (game.filing.round, game.filing.table) && shared(table, game) > 0
        });
        self.adopt(|_, table, status, game| status.is_none() && has_its_players(table, game));
        // A result for a table that is being played is for the host to settle.
        self.adopt(|_, table, status, game| {
            let is_second = status != Some(Status::Finished) && game.status == Status::Finished;
            is_second && !had_no_ids && has_its_players(table, game)
        });
        self.derive_tables();
    }

    /// Gives each game that is at no table to the first that `fits`, which is told how the table's
    /// own game stands.
    fn adopt(
        &mut self,
        fits: impl Fn(TableAt, &PlannedTable, Option<Status>, &GameSummary) -> bool,
    ) {
        let own = || self.games.iter().filter(|it| it.filing.night == self.date);
        for game in own().filter(|it| !self.plan.apart.contains(&it.id)) {
            if self.plan.tables().any(|(_, table)| table.has_game(game)) {
                continue;
            }
            let status = |table: &PlannedTable| {
                let standing = own().filter(|it| it.stands() && table.has_game(it));
                standing.map(|it| it.status).max()
            };
            let found = (self.plan.tables()).find(|(at, it)| fits(*at, it, status(it), game));
            if let Some((at, _)) = found {
                let table = &mut self.plan.rounds[at.round][at.table];
                table.games.push(game.id.clone());
            }
        }
    }

    /// Brings a plan from before tables had ids up to date, and says whether it was one.
    fn give_ids(&mut self) -> bool {
        let mut had_none = false;
        for (round, tables) in (1..).zip(&mut self.plan.rounds) {
            for (number, table) in (1..).zip(tables).filter(|(_, it)| it.id.is_none()) {
                let players = table.players.iter();
                table.id = Some(TableId::of_round(self.date, round, number, players));
                had_none = true;
            }
        }
        for (at, slip) in std::mem::take(&mut self.plan.handed_in) {
            let id = match (at.stage.is_league(), &self.scope.season) {
                (true, _) => {
                    (self.plan.tables().find(|it| it.0 == at)).and_then(|it| it.1.id.clone())
                }
                (false, season) => {
                    (season.as_ref()).map(|it| TableId::of_stage(it, at.stage, at.number()))
                }
            };
            let (by, scope) = (Vec::new(), self.counts_in.clone());
            self.plan.slips.extend(id.map(|table| HandedIn {
                table,
                slip,
                by,
                from: Default::default(),
                scope,
            }));
        }
        had_none
    }

    /// Notes which games are at none of the plan's tables, so that no later seating takes one.
    pub(super) fn set_games_apart(&mut self) {
        let is_apart = |game: &&GameSummary| {
            let mut tables = self.plan.tables();
            game.filing.night == self.date && tables.all(|(_, it)| !it.has_game(game))
        };
        let games = self.games.iter().filter(|_| !self.plan.rounds.is_empty());
        self.plan.apart = games.filter(is_apart).map(|it| it.id.clone()).collect();
    }
}

fn shared(table: &PlannedTable, game: &GameSummary) -> usize {
    let seats = game.seats.iter();
    seats
        .filter(|it| table.players.contains(&it.player))
        .count()
}
