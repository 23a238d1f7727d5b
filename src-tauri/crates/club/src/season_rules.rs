//! What a season keeps beside its name and dates. Stored as JSON, so these names are for good.

use astral_league::{Points, ScoringRules, TieRule};
use astral_ledger::{GameId, LedgerError, PlayerId, Season};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Result;

/// The fields from `tie_rule` on are left out while unset, so that a merge can tell.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SeasonRules {
    pub rules: ScoringRules,
    /// The qualification line lies under this rank.
    pub qualify: Option<u32>,
    pub adjustments: Vec<StoredAdjustment>,
    pub final_table: Option<FinalTable>,
    /// Who was a guest when the season closed, so that joining later does not change it.
    pub guests_at_close: Option<Vec<PlayerId>>,
    /// Read it through [`SeasonRules::ties`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tie_rule: Option<TieRule>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bye_points: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub late_points: Option<f64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub byes: Vec<Bye>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub semi_finals: Option<SemiFinals>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub semi_tables: Option<SemiTables>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tournament: Option<Tournament>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub dropped: Vec<Dropped>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lots: Vec<Lot>,
}

/// What makes a season a tournament: its rounds are Swiss, a bye is a win, guests are ranked, and
/// a tie at the cut is drawn by lot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "club.ts")]
pub struct Tournament {
    pub table_size: u32,
    pub rounds: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dropped {
    pub player: PlayerId,
    /// The semi-finals were seated by then, so it changes nothing about who had qualified.
    pub after_the_cut: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lot {
    /// The first drawn first.
    pub order: Vec<PlayerId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredAdjustment {
    pub player: PlayerId,
    pub night: NaiveDate,
    pub points: f64,
    pub reason: String,
}

/// A round that a player missed through no fault of theirs, or by coming late.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bye {
    pub player: PlayerId,
    pub night: NaiveDate,
    /// From 1.
    pub round: u32,
    pub late: bool,
}

/// Unless a game is filed as the final, the ledger takes the season's first game between just
/// these players, other than `earlier`. So it is known however it arrives.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FinalTable {
    pub seats: Vec<PlayerId>,
    pub earlier: Vec<GameId>,
    /// Who had earned a seat when it was seated, so that a later change of that can be told.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub qualified: Vec<PlayerId>,
}

/// The form that a season's semi-finals take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "club.ts")]
pub struct SemiFinals {
    pub tables: u32,
    /// How many go through from each.
    pub advance: u32,
}

/// The semi-finals as they were seated.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SemiTables {
    pub seats: Vec<Vec<PlayerId>>,
    pub advance: u32,
    /// As for the final.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub qualified: Vec<PlayerId>,
}

impl SeasonRules {
    pub fn of(season: &Season) -> Result<Self> {
        let season_rules =
            Option::<Self>::deserialize(&season.charter).map_err(LedgerError::from)?;
        Ok(season_rules.unwrap_or_default())
    }

    pub fn to_json(&self) -> Result<serde_json::Value> {
        Ok(serde_json::to_value(self).map_err(LedgerError::from)?)
    }

    /// Closing writes the rule down. So a closed season that names none was ranked with a missing
    /// count as none, and keeps those ranks wherever it is merged.
    pub fn ties(&self, closed: bool) -> TieRule {
        match self.tie_rule {
            Some(rule) => rule,
            None if closed => TieRule::MissingIsNone,
            None => TieRule::default(),
        }
    }

    /// An open season leaves the usual rule unwritten.
    pub fn set_open_ties(&mut self, rule: TieRule) {
        self.tie_rule = Some(rule).filter(|rule| *rule != TieRule::default());
    }

    /// What a missed round gives, if anything.
    pub fn credit(&self, late: bool) -> Option<Points> {
        if late {
            return self.late_points.map(Points::typed);
        }
        let win = |it: Tournament| self.rules.scoring.win(it.table_size as usize);
        let own = self.bye_points.map(Points::typed);
        match self.tournament {
            Some(tournament) => Some(win(tournament).or(own).unwrap_or_default()),
            None => own,
        }
    }

    pub fn has_seated_a_stage(&self) -> bool {
        self.final_table.is_some() || self.semi_tables.is_some()
    }
}
