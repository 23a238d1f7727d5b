//! A night's plan. It is this laptop's own: only games and byes are part of the record.

mod stored_ids;

use std::collections::{BTreeMap, BTreeSet};

use astral_ledger::{GameId, GameSummary, Ledger, LedgerError, PlayerId, SeasonId, TableId};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::stored_ids::StoredIds;
use super::clock::Clock;
use super::handing_in::Origin;
use crate::slip::Slip;
use crate::table_at::TableAt;
use crate::{Result, Roster, Scope};

/// The ledger's edition changes with every setting whose name starts so.
pub(super) const SETTING: &str = "night ";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct NightPlan {
    /// What the night is played for, once the host has chosen or a game has been filed elsewhere.
    pub scope: Option<Scope>,
    /// The game that the tables were seated for.
    pub seated_for: Option<String>,
    pub present: Vec<PlayerId>,
    /// A table that is taken away stays as an empty one, so that the others keep their numbers.
    pub rounds: Vec<Vec<PlannedTable>>,
    /// How many tables the host asked for, if that was not the usual number.
    pub tables: Option<usize>,
    /// The last round was seated with byes, to keep its tables full.
    pub with_byes: bool,
    /// Those who stand close together meet.
    pub by_standing: bool,
    /// How many seatings have been proposed, so that the next one differs.
    pub draws: u64,
    pub byes: Vec<MissedRound>,
    pub clock: Option<Clock>,
    /// The length of the last clock.
    pub minutes: Option<u32>,
    /// Whether the next round's clock starts with its first table.
    pub is_timed: bool,
    /// By game. Setup reads and writes them.
    pub house_rules: BTreeMap<String, serde_json::Value>,
    pub schedule: Option<Schedule>,
    pub slips: Vec<HandedIn>,
    /// The tables that have begun on paper, and what each is playing for.
    pub on_paper: Vec<(TableId, Scope)>,
    /// The tables that wait for the host, each with who called, the earliest first.
    pub calls: Vec<(TableId, String)>,
    /// The night's games that are known to be at none of its rounds' tables.
    pub apart: BTreeSet<GameId>,
    /// The slips of a plan from before tables had ids.
    #[serde(skip_serializing)]
    pub handed_in: Vec<(TableAt, Slip)>,
    #[serde(skip)]
    pub stored_ids: StoredIds,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct PlannedTable {
    /// A night gives one to any table that was stored without.
    pub id: Option<TableId>,
    /// In seat order. The first starts.
    pub players: Vec<PlayerId>,
    /// Its games that do not name it, such as one that has been moved to another night.
    pub games: Vec<GameId>,
    /// The one such game of a plan from before tables had ids.
    #[serde(skip_serializing)]
    result: Option<GameId>,
}

impl PlannedTable {
    pub fn new(id: TableId) -> Self {
        Self {
            id: Some(id),
            ..Self::default()
        }
    }

    pub fn has_game(&self, game: &GameSummary) -> bool {
        self.id.is_some() && game.filing.table_id == self.id || self.games.contains(&game.id)
    }
}

/// A result from a phone, which waits for another player or the host.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct HandedIn {
    pub table: TableId,
    pub slip: Slip,
    /// Who has sent it. None is the phone in the middle.
    pub by: Vec<Option<PlayerId>>,
    /// Where each of those players sent it from.
    #[serde(default)]
    pub from: BTreeMap<PlayerId, Origin>,
    /// What its table was playing for.
    pub scope: Scope,
}

/// A bye or a late arrival, and the season that credits it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct MissedRound {
    pub player: PlayerId,
    pub round: usize,
    pub late: bool,
    pub season: Option<SeasonId>,
}

/// The league games that the season has from tonight on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "club.ts")]
pub struct Schedule {
    /// On each night, tonight's played ones included.
    pub rounds: u32,
    pub later_nights: u32,
}

impl NightPlan {
    pub fn stored(ledger: &Ledger, date: NaiveDate) -> Result<Self> {
        let mut plan: Self = (ledger.setting(&format!("{SETTING}{date}"))?).unwrap_or_default();
        for table in plan.rounds.iter_mut().flatten() {
            table.games.extend(table.result.take());
        }
        Ok(plan)
    }

    /// The nights that have a plan.
    pub fn dates(ledger: &Ledger) -> Result<Vec<NaiveDate>> {
        let settings = ledger.settings()?;
        let dates = settings.keys().filter_map(|it| it.strip_prefix(SETTING));
        Ok(dates.filter_map(|date| date.parse().ok()).collect())
    }

    /// Since check-in, two records may have turned out to be one person.
    pub fn resolve(&mut self, roster: &Roster) {
        self.stored_ids = StoredIds::take(self, roster);
    }

    /// As it is stored.
    pub fn to_json(&self) -> Result<serde_json::Value> {
        let mut plan = self.clone();
        self.stored_ids.put_back(&mut plan);
        Ok(serde_json::to_value(plan).map_err(LedgerError::from)?)
    }

    pub fn store(&self, ledger: &Ledger, date: NaiveDate) -> Result<()> {
        Ok(ledger.save_setting(&format!("{SETTING}{date}"), &self.to_json()?)?)
    }

    /// The empty ones too.
    pub fn tables(&self) -> impl Iterator<Item = (TableAt, &PlannedTable)> {
        self.rounds.iter().enumerate().flat_map(|(round, tables)| {
            let tables = tables.iter().enumerate();
            tables.map(move |(number, table)| (TableAt::league(round, number), table))
        })
    }

    pub fn table_mut(&mut self, id: &TableId) -> Option<&mut PlannedTable> {
        let mut tables = self.rounds.iter_mut().flatten();
        tables.find(|it| it.id.as_ref() == Some(id))
    }

    /// Drops the empty tables and rounds that no later one needs for its number.
    pub fn trim(&mut self) {
        for round in &mut self.rounds {
            while round.pop_if(|table| table.players.is_empty()).is_some() {}
        }
        while self.rounds.pop_if(|round| round.is_empty()).is_some() {}
    }
}
