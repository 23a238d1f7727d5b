//! What the host does to a night's plan.

use std::collections::BTreeSet;

use astral_league::{History, seat_by_standing, seat_mixed, tables_for};
use astral_ledger::{GameFilter, GameId, Ledger, PlayerId, SeasonId};
use chrono::NaiveDate;
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::Deserialize;
use ts_rs::TS;

use super::{Night, Plan, Table, TableAt};
use crate::error::{Result, refuse};
use crate::slip::Slip;
use crate::{Book, Scope, paper};

/// About a season of a club's games.
const REMEMBERED_GAMES: u32 = 72;
/// Meeting twice in one night is worse than any number of meetings on earlier ones.
const TONIGHT_WEIGHT: u64 = 100;

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "move", rename_all = "kebab-case")]
#[ts(export_to = "club.ts")]
pub enum NightMove {
    /// Choose the season, or friendlies of one game.
    PlayFor {
        scope: Scope,
    },
    CheckIn {
        player: PlayerId,
    },
    CheckOut {
        player: PlayerId,
    },
    /// Seat a new round, or seat again those in this round who have not started.
    Seat {
        new_round: bool,
        by_standing: bool,
        tables: usize,
    },
    /// To a table of this round, to a new one just past its last, or with None to sit out.
    Sit {
        player: PlayerId,
        table: Option<usize>,
    },
    /// Either of the two may be sitting out.
    Swap {
        player: PlayerId,
        other: PlayerId,
    },
    Start {
        player: PlayerId,
    },
    /// Take away a table that will not be played.
    Clear {
        at: TableAt,
    },
}

pub fn make(ledger: &Ledger, date: NaiveDate, change: NightMove) -> Result<()> {
    let mut night = Night::load(ledger, date)?;
    match change {
        NightMove::PlayFor { scope } => night.play_for(scope)?,
        NightMove::CheckIn { player } => night.plan.present.push(ledger.player(&player)?.id),
        NightMove::CheckOut { player } => {
            night.plan.present.retain(|other| *other != player);
            if !night.has_started(&player) {
                night.stand_up(&player);
            }
        }
        NightMove::Seat {
            new_round,
            by_standing,
            tables,
        } => {
            night.seat(ledger, new_round, by_standing, tables)?;
        }
        NightMove::Sit { player, table } => night.sit(player, table)?,
        NightMove::Swap { player, other } => night.swap(&player, &other)?,
        NightMove::Start { player } => {
            for table in night.waiting_tables() {
                let seat = table.players.iter().position(|other| *other == player);
                table.players.rotate_left(seat.unwrap_or(0));
            }
        }
        NightMove::Clear { at } => night.waiting(at)?.players.clear(),
    }
    night.drop_empty_tables();
    night.plan.store(ledger, date)
}

/// Records a paper result, and ties it to the table that it came from.
pub fn record(
    ledger: &Ledger,
    slip: &Slip,
    date: NaiveDate,
    season: Option<SeasonId>,
    at: Option<TableAt>,
) -> Result<GameId> {
    let mut filing = ledger.next_filing(date, season)?;
    let Some(at) = at else {
        return paper::record(ledger, slip, filing);
    };
    let mut night = Night::load(ledger, date)?;
    // A slip that is handed in late was still played before the later rounds.
    let later = night.game_of.iter().skip(at.round + 1).flatten().flatten();
    if let Some(next) = later.map(|&game| night.games[game].filing.order).min() {
        filing.order = next.saturating_sub(1);
    }
    let table = night.waiting(at)?;
    let id = paper::record(ledger, slip, filing)?;
    table.result = Some(id.clone());
    night.plan.store(ledger, date)?;
    Ok(id)
}

impl Night {
    fn play_for(&mut self, scope: Scope) -> Result<()> {
        let most = crate::Kind::named(&scope.kind)?.most_seats;
        if self
            .waiting_tables()
            .any(|table| table.players.len() > most)
        {
            return refuse(format!(
                "That game seats at most {most}. Make the tables smaller first."
            ));
        }
        if scope.kind != self.scope.kind {
            // The other game's tables are done with, and would look unplayed under this one.
            let tables = self.plan.rounds.iter_mut().flatten();
            for (table, game) in tables.zip(self.game_of.iter().flatten()) {
                if game.is_some() {
                    table.players.clear();
                }
            }
        }
        self.plan.scope = Some(scope);
        Ok(())
    }

    fn waiting(&mut self, at: TableAt) -> Result<&mut Table> {
        match self
            .game_of
            .get(at.round)
            .and_then(|round| round.get(at.table))
        {
            Some(None) => Ok(&mut self.plan.rounds[at.round][at.table]),
            Some(Some(_)) => refuse(format!("Table {} has a game already.", at.table + 1)),
            None => refuse(format!("There is no table {} any more.", at.table + 1)),
        }
    }

    /// This round's tables that have no game yet.
    fn waiting_tables(&mut self) -> impl Iterator<Item = &mut Table> {
        let tables = self.plan.rounds.last_mut().into_iter().flatten();
        let games = self.game_of.last().into_iter().flatten();
        tables
            .zip(games)
            .filter(|(_, game)| game.is_none())
            .map(|(table, _)| table)
    }

    pub(super) fn has_started(&self, player: &PlayerId) -> bool {
        let games = self.game_of.last().into_iter().flatten().flatten();
        games
            .flat_map(|&game| &self.games[game].seats)
            .any(|seat| seat.player == *player)
    }

    fn stand_up(&mut self, player: &PlayerId) {
        for table in self.waiting_tables() {
            table.players.retain(|other| other != player);
        }
    }

    fn check_free(&self, player: &PlayerId) -> Result<()> {
        if self.has_started(player) {
            let name = self.roster[self.roster.key(player)?].label();
            return refuse(format!("{name} has a game in this round already."));
        }
        Ok(())
    }

    fn swap(&mut self, one: &PlayerId, other: &PlayerId) -> Result<()> {
        self.check_free(one)?;
        self.check_free(other)?;
        for seat in self.waiting_tables().flat_map(|table| &mut table.players) {
            if seat == one {
                seat.clone_from(other);
            } else if seat == other {
                seat.clone_from(one);
            }
        }
        Ok(())
    }

    fn sit(&mut self, player: PlayerId, table: Option<usize>) -> Result<()> {
        self.check_free(&player)?;
        self.stand_up(&player);
        let (Some(table), Some(tables)) = (table, self.plan.rounds.last_mut()) else {
            return Ok(());
        };
        if table == tables.len() {
            tables.push(Table {
                players: vec![player],
                result: None,
            });
            return Ok(());
        }
        let (round, kind) = (self.plan.rounds.len() - 1, self.kind);
        let players = &mut self.waiting(TableAt { round, table })?.players;
        if players.len() >= kind.most_seats {
            return refuse(format!("{} seats at most {}.", kind.title, kind.most_seats));
        }
        players.push(player);
        Ok(())
    }

    fn seat(
        &mut self,
        ledger: &Ledger,
        new_round: bool,
        by_standing: bool,
        tables: usize,
    ) -> Result<()> {
        if new_round || self.plan.rounds.is_empty() {
            self.plan.rounds.push(Vec::new());
            self.game_of.push(Vec::new());
        }
        self.waiting_tables()
            .for_each(|table| table.players.clear());
        let free = self
            .plan
            .present
            .iter()
            .filter(|player| !self.has_started(player));
        let mut players = self.roster.keys(free)?;
        if players.len() < 2 {
            return refuse("At least two players who are not at a game must be checked in.");
        }
        let usual = tables_for(self.plan.present.len(), self.kind.most_seats);
        self.plan.tables = (tables != usual).then_some(tables);
        // `tables` is for the whole round, and some of them may have started.
        let started = self.game_of.last().into_iter().flatten().flatten().count();
        let tables = tables.saturating_sub(started).clamp(
            players.len().div_ceil(self.kind.most_seats),
            players.len() / 2,
        );
        let history = self.history(ledger)?;
        let seated = if by_standing {
            let standings = Book::load(ledger, &self.scope)?.league().standings();
            let rank = |key: &usize| {
                standings
                    .iter()
                    .position(|standing| standing.player == *key)
            };
            players.sort_by_key(|key| rank(key).unwrap_or(usize::MAX));
            seat_by_standing(&players, tables, &history)
        } else {
            self.plan.draws += 1;
            seat_mixed(
                &players,
                tables,
                &history,
                &mut StdRng::seed_from_u64(self.plan.draws),
            )
        };
        let seated: Vec<_> = seated.iter().map(|table| self.roster.ids(table)).collect();

        // Tables that have started keep their numbers.
        let mut seated = seated.into_iter();
        for (table, players) in self.waiting_tables().zip(seated.by_ref()) {
            table.players = players;
        }
        if let Some(round) = self.plan.rounds.last_mut() {
            round.extend(seated.map(|players| Table {
                players,
                result: None,
            }));
        }
        self.plan.seated_for = Some(self.scope.kind.clone());
        Ok(())
    }

    fn history(&self, ledger: &Ledger) -> Result<History<usize>> {
        let mut history = History::default();
        let mut nights = BTreeSet::new();
        let recent = GameFilter {
            newest: Some(REMEMBERED_GAMES),
            ..Scope::all(self.kind.word).filter()
        };
        for game in ledger
            .games(&recent)?
            .iter()
            .filter(|game| !game.filing.voided)
        {
            let table = self
                .roster
                .keys(game.seats.iter().map(|seat| &seat.player))?;
            let tonight = game.filing.night == self.date;
            history.add(&table, None, if tonight { TONIGHT_WEIGHT } else { 1 });
            nights.extend((!tonight).then_some(game.filing.night));
        }
        // A result does not say who started, but the plan of its night does.
        let starter = |table: &Table| self.roster.key(table.players.first()?).ok();
        for night in nights {
            for table in Plan::stored(ledger, night)?.rounds.iter().flatten() {
                history.add(&[], starter(table), 1);
            }
        }
        for (table, game) in self
            .plan
            .rounds
            .iter()
            .flatten()
            .zip(self.game_of.iter().flatten())
        {
            let not_counted_yet = if game.is_none() {
                table.players.as_slice()
            } else {
                &[]
            };
            history.add(
                &self.roster.keys(not_counted_yet)?,
                starter(table),
                TONIGHT_WEIGHT,
            );
        }
        Ok(history)
    }

    fn drop_empty_tables(&mut self) {
        for round in &mut self.plan.rounds {
            round.retain(|table| !table.players.is_empty());
        }
        self.plan.rounds.retain(|round| !round.is_empty());
    }
}
