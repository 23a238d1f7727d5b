//! A club night: who is here, who sits where, and which results are in.

mod moves;
mod report;
mod view;

use astral_ledger::{GameCard, GameFilter, GameId, Ledger, PlayerId, SeasonId, Source, Status};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use moves::{NightMove, make, record};
pub use report::{Report, report};
pub use view::{NightView, view};

use crate::finals::is_between;
use crate::games::{GameRow, Lister};
use crate::{Kind, Result, Roster, Scope, seasons};

/// A night's plan. It is this laptop's own: only the games are part of the record.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Plan {
    /// What the host chose to play for.
    scope: Option<Scope>,
    /// The game that the tables were seated for.
    seated_for: Option<String>,
    present: Vec<PlayerId>,
    rounds: Vec<Vec<Table>>,
    /// How many tables the host asked for, if that was not the usual number.
    tables: Option<usize>,
    /// How many seatings have been proposed, so that the next one differs.
    draws: u64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Table {
    /// In seat order. The first starts.
    players: Vec<PlayerId>,
    /// The paper result that was entered for it.
    result: Option<GameId>,
}

/// A table's place in the night. Both count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "club.ts")]
pub struct TableAt {
    pub round: usize,
    pub table: usize,
}

impl Plan {
    fn stored(ledger: &Ledger, date: NaiveDate) -> Result<Self> {
        let blank = Self {
            scope: None,
            seated_for: None,
            present: Vec::new(),
            rounds: Vec::new(),
            tables: None,
            draws: 0,
        };
        Ok(ledger.setting(&format!("night {date}"))?.unwrap_or(blank))
    }

    /// Unless the host chose: the season of the night's games so far, or else the likeliest one,
    /// which may well have been made since the tables were seated.
    fn scope_on(&self, ledger: &Ledger, date: NaiveDate, games: &[GameCard]) -> Result<Scope> {
        if let Some(chosen) = &self.scope {
            return Ok(chosen.clone());
        }
        let kind = self.seated_for.as_deref();
        let mut played = games
            .iter()
            .rev()
            .filter(|game| kind.is_none_or(|kind| game.kind == kind));
        match played.find_map(|game| game.filing.season.as_ref()) {
            Some(season) => Ok(Scope::of(&seasons::season(ledger, season)?)),
            None => seasons::likeliest_on(ledger, date, kind),
        }
    }

    fn store(&self, ledger: &Ledger, date: NaiveDate) -> Result<()> {
        Ok(ledger.save_setting(&format!("night {date}"), self)?)
    }
}

/// A plan, and the games that have come of it so far.
struct Night {
    date: NaiveDate,
    plan: Plan,
    scope: Scope,
    kind: Kind,
    roster: Roster,
    /// The night's games that stand, in order of play.
    games: Vec<GameCard>,
    /// For each round and table, where its game is in `games`.
    game_of: Vec<Vec<Option<usize>>>,
}

impl Night {
    fn load(ledger: &Ledger, date: NaiveDate) -> Result<Self> {
        let mut plan = Plan::stored(ledger, date)?;
        let mut games = ledger.games(&GameFilter {
            night: Some(date),
            ..GameFilter::default()
        })?;
        games.retain(|game| !game.filing.voided && game.status != Status::Abandoned);
        let scope = plan.scope_on(ledger, date, &games)?;
        games.retain(|game| game.kind == scope.kind);
        let roster = Roster::load(ledger)?;
        // Since check-in, two records may have turned out to be one person.
        plan.present = distinct(&roster, &plan.present);
        for table in plan.rounds.iter_mut().flatten() {
            table.players = distinct(&roster, &table.players);
        }
        let game_of = match_games(&plan.rounds, &games, &roster);
        Ok(Self {
            date,
            kind: Kind::named(&scope.kind)?,
            plan,
            scope,
            roster,
            games,
            game_of,
        })
    }

    fn rows(&self, ledger: &Ledger) -> Result<Vec<GameRow>> {
        let lister = Lister::new(ledger)?;
        self.games.iter().map(|game| lister.row(game)).collect()
    }

    fn day(&self) -> String {
        self.date.format("%A %-d %B %Y").to_string()
    }

    fn season(&self) -> Option<&SeasonId> {
        self.scope.season.as_ref()
    }
}

fn distinct(roster: &Roster, players: &[PlayerId]) -> Vec<PlayerId> {
    let mut keys = Vec::new();
    for key in players.iter().filter_map(|id| roster.key(id).ok()) {
        if !keys.contains(&key) {
            keys.push(key);
        }
    }
    roster.ids(&keys)
}

/// Gives each table its game: the one entered for it, or else one between its players, however
/// that reached the ledger, or else a live game that was set up with most of them.
fn match_games(
    rounds: &[Vec<Table>],
    games: &[GameCard],
    roster: &Roster,
) -> Vec<Vec<Option<usize>>> {
    let entered = |table: &Table, game: &GameCard| table.result.as_ref() == Some(&game.id);
    let same = |table: &Table, game: &GameCard| is_between(game, &table.players, roster);
    let similar = |table: &Table, game: &GameCard| {
        let shared = game
            .seats
            .iter()
            .filter(|seat| table.players.contains(&seat.player));
        game.source == Source::Live
            && 2 * shared.count() > table.players.len().max(game.seats.len())
    };
    let mut game_of: Vec<_> = rounds.iter().map(|round| vec![None; round.len()]).collect();
    let mut free: Vec<usize> = (0..games.len()).collect();
    for fits in [
        &entered as &dyn Fn(&Table, &GameCard) -> bool,
        &same,
        &similar,
    ] {
        for (table, game) in rounds.iter().flatten().zip(game_of.iter_mut().flatten()) {
            if game.is_none() {
                let found = free.iter().position(|&at| fits(table, &games[at]));
                *game = found.map(|at| free.remove(at));
            }
        }
    }
    game_of
}
