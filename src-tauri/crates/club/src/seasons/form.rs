//! Making a season, and changing its name, dates and rules.

use astral_game::Kind;
use astral_league::{Points, RulesError, ScoringRules, TieRule, Tiebreak};
use astral_ledger::{Ledger, Season, SeasonId};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::{Result, refuse};
use crate::names::tidy_name;
use crate::season_rules::{SeasonRules, SemiFinals, Tournament};

use super::{check_kind, open_season, season, season_named};

const MOST_ROUNDS: u32 = 12;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(export_to = "club.ts")]
pub struct SeasonForm {
    /// None for a new season.
    pub id: Option<SeasonId>,
    pub name: String,
    pub kind: String,
    pub starts: Option<NaiveDate>,
    pub ends: Option<NaiveDate>,
    pub rules: ScoringRules,
    pub qualify: Option<u32>,
    pub semi_finals: Option<SemiFinals>,
    pub bye_points: Option<f64>,
    pub late_points: Option<f64>,
    #[serde(default)]
    pub tie_rule: TieRule,
    /// None for a league.
    #[serde(default)]
    #[ts(optional = nullable)]
    pub tournament: Option<Tournament>,
}

impl SeasonForm {
    pub(crate) fn of(season: &Season) -> Result<Self> {
        let season_rules = SeasonRules::of(season)?;
        Ok(Self {
            id: Some(season.id.clone()),
            name: season.name.clone(),
            kind: season.kind.clone(),
            starts: season.starts,
            ends: season.ends,
            qualify: season_rules.qualify,
            semi_finals: season_rules.semi_finals,
            bye_points: season_rules.bye_points,
            late_points: season_rules.late_points,
            tie_rule: season_rules.ties(season.closed),
            tournament: season_rules.tournament,
            rules: ScoringRules {
                tiebreaks: Some(season_rules.rules.tiebreaks().to_vec()),
                ..season_rules.rules
            },
        })
    }

    fn check(&self) -> Result<()> {
        let kind = Kind::named(&self.kind)?;
        self.rules.check()?;
        if self
            .starts
            .zip(self.ends)
            .is_some_and(|(starts, ends)| ends < starts)
        {
            return refuse("The season ends before it starts.");
        }
        if let Some(Tournament { table_size, rounds }) = self.tournament {
            if !(2..=kind.most_seats).contains(&(table_size as usize)) {
                let most = kind.most_seats;
                return refuse(format!("A table of {} seats 2 to {most}.", kind.title));
            }
            if !(1..=MOST_ROUNDS).contains(&rounds) {
                return refuse(format!("A tournament has 1 to {MOST_ROUNDS} rounds."));
            }
        }
        if self.qualify.is_some_and(|line| line < 2) {
            return refuse("At least two players must qualify for a final.");
        }
        for points in [self.bye_points, self.late_points].into_iter().flatten() {
            if !Points::can_hold(points) {
                return Err(RulesError::Unusable(points).into());
            }
            if points < 0.0 {
                return refuse("A missed round cannot cost points. Use an adjustment for that.");
            }
        }
        let Some(SemiFinals { tables, advance }) = self.semi_finals else {
            return Ok(());
        };
        let (line, most) = (self.qualify.unwrap_or(0), kind.most_seats as u32);
        if tables < 2 || advance == 0 {
            refuse("Semi-finals take at least two tables, and somebody goes through from each.")
        } else if line / tables <= advance {
            let fewest = advance.saturating_add(1).saturating_mul(tables);
            refuse(format!(
                "For {advance} to go through from each of {tables} semi-finals, at least {fewest} must qualify."
            ))
        } else if line.div_ceil(tables).max(tables * advance) > most {
            refuse(format!(
                "{} seats at most {most}, in a semi-final and in the final.",
                kind.title
            ))
        } else {
            Ok(())
        }
    }
}

/// A season that has to be made has the default rules and no dates.
pub fn find_or_make_season(ledger: &Ledger, name: &str, kind: &str) -> Result<Season> {
    ledger.transact(|| match season_named(ledger, name)? {
        Some(found) => check_kind(&found, kind).map(|()| found),
        None => {
            let form = SeasonForm {
                name: name.to_owned(),
                kind: kind.to_owned(),
                ..SeasonForm::default()
            };
            season(ledger, &save(ledger, form)?)
        }
    })
}

pub fn save(ledger: &Ledger, form: SeasonForm) -> Result<SeasonId> {
    let name = tidy_name(&form.name, "A season")?;
    form.check()?;
    if let Some(other) = season_named(ledger, &name)?
        && Some(&other.id) != form.id.as_ref()
    {
        return refuse(format!(
            "There is a season called “{}” already.",
            other.name
        ));
    }
    let old = form.id.map(|id| open_season(ledger, &id)).transpose()?;
    let before = old
        .as_ref()
        .map(SeasonRules::of)
        .transpose()?
        .unwrap_or_default();
    let mut season_rules = SeasonRules {
        rules: form.rules,
        qualify: form.qualify,
        semi_finals: form.semi_finals,
        bye_points: form.bye_points.filter(|&points| points > 0.0),
        late_points: form.late_points.filter(|&points| points > 0.0),
        tournament: form.tournament.or(before.tournament),
        ..before.clone()
    };
    // The usual ones stay unwritten, so that a merge can tell that none were chosen.
    (season_rules.rules.tiebreaks).take_if(|order| *order == Tiebreak::USUAL);
    season_rules.set_open_ties(form.tie_rule);
    let (was, is) = (before.scoring_in_words(), season_rules.scoring_in_words());
    let label = match &old {
        None => "Season made".to_owned(),
        Some(_) if was == is && before.rules.tiebreaks != season_rules.rules.tiebreaks => {
            format!(
                "Tiebreaks changed. Until now: {}",
                before.tiebreaks_in_words(true)
            )
        }
        Some(_) if was != is || before.rules != season_rules.rules => {
            format!("Rules changed. They were: {was}")
        }
        Some(_) if before.ties(false) != form.tie_rule => "The rule for ties changed".to_owned(),
        Some(_) if before.tournament != season_rules.tournament => {
            "The rounds or the table size changed".to_owned()
        }
        Some(old) if old.name != name => format!("Renamed from {}", old.name),
        Some(_) => "Dates or qualification changed".to_owned(),
    };
    if let Some(old) = &old {
        check_kind(old, &form.kind)?;
    }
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
        charter: season_rules.to_json()?,
    };
    if old.as_ref() != Some(&season) {
        ledger.save_season(&season, &label)?;
    }
    Ok(season.id)
}
