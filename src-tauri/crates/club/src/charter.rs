//! What a season keeps beside its name and dates. Stored as JSON, so these names are for good.

use astral_league::Rules;
use astral_ledger::{GameId, LedgerError, PlayerId, Season};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::Result;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Charter {
    pub rules: Rules,
    /// The qualification line lies under this rank.
    pub qualify: Option<u32>,
    pub adjustments: Vec<Adjustment>,
    pub final_table: Option<FinalTable>,
    /// Who was a guest when the season closed, so that joining later does not change it.
    pub guests_at_close: Option<Vec<PlayerId>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Adjustment {
    pub player: PlayerId,
    pub night: NaiveDate,
    pub points: f64,
    pub reason: String,
}

/// The final is the first game of the season between just these players, other than `earlier`.
/// So it is recognised however it arrives: live, on paper, or from another laptop.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FinalTable {
    pub seats: Vec<PlayerId>,
    pub earlier: Vec<GameId>,
}

impl Charter {
    pub fn of(season: &Season) -> Result<Self> {
        let charter = Option::<Self>::deserialize(&season.charter).map_err(LedgerError::from)?;
        Ok(charter.unwrap_or_default())
    }

    pub fn to_json(&self) -> Result<serde_json::Value> {
        Ok(serde_json::to_value(self).map_err(LedgerError::from)?)
    }
}
