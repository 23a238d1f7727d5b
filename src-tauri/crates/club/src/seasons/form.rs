//! Making a season, and changing its name, dates and rules.

use astral_league::Rules;
use astral_ledger::{Ledger, Season, SeasonId};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Kind;
use crate::charter::Charter;
use crate::error::{Result, refuse};
use crate::names::tidy_name;
use crate::standings::describe;

use super::{check_kind, open_season, season, season_named};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "club.ts")]
pub struct SeasonForm {
    /// None for a new season.
    pub id: Option<SeasonId>,
    pub name: String,
    pub kind: String,
    pub starts: Option<NaiveDate>,
    pub ends: Option<NaiveDate>,
    pub rules: Rules,
    pub qualify: Option<u32>,
}

/// A season that has to be made has the default rules and no dates.
pub fn find_or_make_season(ledger: &Ledger, name: &str, kind: &str) -> Result<Season> {
    ledger.transact(|| match season_named(ledger, name)? {
        Some(found) => check_kind(&found, kind).map(|()| found),
        None => {
            let form = SeasonForm {
                id: None,
                name: name.to_owned(),
                kind: kind.to_owned(),
                starts: None,
                ends: None,
                rules: Rules::default(),
                qualify: None,
            };
            season(ledger, &save(ledger, form)?)
        }
    })
}

pub fn save(ledger: &Ledger, form: SeasonForm) -> Result<SeasonId> {
    let name = tidy_name(&form.name, "A season")?;
    Kind::named(&form.kind)?;
    form.rules.check()?;
    if form
        .starts
        .zip(form.ends)
        .is_some_and(|(starts, ends)| ends < starts)
    {
        return refuse("The season ends before it starts.");
    }
    if form.qualify.is_some_and(|line| line < 2) {
        return refuse("At least two players must qualify for a final.");
    }
    if let Some(other) = season_named(ledger, &name)?
        && Some(&other.id) != form.id.as_ref()
    {
        return refuse(format!(
            "There is a season called “{}” already.",
            other.name
        ));
    }
    let old = form.id.map(|id| open_season(ledger, &id)).transpose()?;
    let mut charter = Charter::default();
    let mut label = "Season made".to_owned();
    if let Some(old) = &old {
        check_kind(old, &form.kind)?;
        charter = Charter::of(old)?;
        label = match (charter.rules != form.rules, old.name != name) {
            (true, _) => format!("Rules changed. They were: {}", describe(&charter.rules)),
            (false, true) => format!("Renamed from {}", old.name),
            (false, false) => "Dates or qualification line changed".to_owned(),
        };
    }
    (charter.rules, charter.qualify) = (form.rules, form.qualify);
    let season = Season {
        id: old
            .as_ref()
            .map_or_else(SeasonId::fresh, |old| old.id.clone()),
        name,
        kind: form.kind,
        starts: form.starts,
        ends: form.ends,
        closed: false,
        merged_into: None,
        charter: charter.to_json()?,
    };
    if old.as_ref() != Some(&season) {
        ledger.save_season(&season, &label)?;
    }
    Ok(season.id)
}
