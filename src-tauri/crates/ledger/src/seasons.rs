//! Seasons.

use std::collections::HashMap;

use chrono::NaiveDate;
use rusqlite::params;
use serde::{Deserialize, Serialize};

use crate::{Ledger, LedgerError, Result, RevisionId, SeasonId, Subject};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Season {
    pub id: SeasonId,
    pub name: String,
    /// The game that it is played in.
    pub kind: String,
    pub starts: Option<NaiveDate>,
    pub ends: Option<NaiveDate>,
    /// A closed season's games cannot be changed, and none can be added.
    pub closed: bool,
    pub merged_into: Option<SeasonId>,
    /// Its scoring rules, adjustments and final, which the ledger does not interpret.
    pub charter: serde_json::Value,
}

impl Season {
    /// Whether a game played on `night` belongs here unless the host says otherwise.
    pub fn is_running(&self, kind: &str, night: NaiveDate) -> bool {
        let in_dates = self.starts.is_none_or(|starts| starts <= night)
            && self.ends.is_none_or(|ends| night <= ends);
        self.kind == kind && !self.closed && self.merged_into.is_none() && in_dates
    }
}

impl Ledger {
    /// Every season, oldest first, the merged too. One that is merged into itself has been
    /// withdrawn, and is left out unless some laptop has filed a game in it all the same.
    pub fn seasons(&self) -> Result<Vec<Season>> {
        let mut query = self.db.prepare_cached(
            "SELECT *, nullif(merged_into, id) AS survivor FROM seasons s
             WHERE merged_into IS NOT id OR EXISTS (SELECT 1 FROM games WHERE season = s.id)
             ORDER BY starts, id",
        )?;
        let seasons = query.query_map([], |row| {
            Ok(Season {
                id: row.get("id")?,
                name: row.get("name")?,
                kind: row.get("kind")?,
                starts: row.get("starts")?,
                ends: row.get("ends")?,
                closed: row.get("closed")?,
                merged_into: row.get("survivor")?,
                charter: row.get("charter")?,
            })
        })?;
        Ok(seasons.collect::<Result<_, _>>()?)
    }

    /// Each merged season's id, and the id that it ended up as.
    pub fn merged_seasons(&self) -> Result<HashMap<SeasonId, SeasonId>> {
        self.survivors(Subject::Season)
    }

    /// Adds the season, or revises the one with this id. `label` says why, for the log.
    pub fn save_season(&self, season: &Season, label: &str) -> Result<()> {
        self.transact(|| {
            let head = self.append_whole(Subject::Season, &season.id.0, label, season)?;
            self.project_season(&head, season)
        })
    }

    pub(crate) fn project_season(&self, head: &RevisionId, season: &Season) -> Result<()> {
        self.db
            .prepare_cached("REPLACE INTO seasons VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)")?
            .execute(params![
                season.id,
                head,
                season.name,
                season.kind,
                season.starts,
                season.ends,
                season.closed,
                season.merged_into,
                season.charter.to_string(),
            ])?;
        Ok(())
    }

    pub(crate) fn refuse_if_closed(&self, season: Option<&SeasonId>) -> Result<()> {
        let Some(id) = season else { return Ok(()) };
        let merged = self.merged_seasons()?;
        let mut query = self
            .db
            .prepare_cached("SELECT name FROM seasons WHERE id = ? AND closed")?;
        let mut closed = query.query_map([merged.get(id).unwrap_or(id)], |row| row.get(0))?;
        match closed.next().transpose()? {
            Some(name) => Err(LedgerError::SeasonClosed(name)),
            None => Ok(()),
        }
    }
}
