//! The tables of the semi-finals and the final, and who has come through them.

use astral_league::{lineup, qualifies};
use astral_ledger::{Ledger, Season, SeasonId, Stage};
use chrono::NaiveDate;
use serde::Serialize;
use ts_rs::TS;

use super::proposal::USUAL_FINAL;
use crate::season_rules::SeasonRules;
use crate::seasons::season;
use crate::tonight::{Night, NightTable, TableState};
use crate::{Person, Result, Scope, SeasonResults};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct Bracket {
    pub semi_finals: Vec<NightTable>,
    /// How many go through from each semi-final.
    pub advance: u32,
    pub final_table: Option<NightTable>,
    /// The finalists so far.
    pub through: Vec<Person>,
    pub champions: Vec<Person>,
    /// Whether a table of the stage that was seated last is past being only seated.
    pub has_begun: bool,
    /// Says that a result has changed which that stage rests on.
    pub changed: Option<String>,
}

impl Bracket {
    pub fn tables(&self) -> impl Iterator<Item = &NightTable> {
        self.semi_finals.iter().chain(&self.final_table)
    }

    pub(crate) fn of(ledger: &Ledger, night: &Night, season: &Season) -> Result<Self> {
        let semi_finals = night.stage_views(Stage::SemiFinal)?;
        let final_table = night.stage_views(Stage::Final)?.pop();
        let results = SeasonResults::load(ledger, &Scope::of(season))?;
        let (rules, roster) = (&results.season_rules, &results.roster);
        let (stage, then, last) = match (&rules.final_table, &rules.semi_tables) {
            (Some(it), _) => (Stage::Final, &it.qualified[..], final_table.as_slice()),
            (None, semis) => {
                let then = semis.as_ref().map_or(&[][..], |it| &it.qualified);
                (Stage::SemiFinal, then, &semi_finals[..])
            }
        };
        let (then, now) = (roster.keys(then)?, results.qualified(stage));
        let only_in = |one: &[usize], other: &[usize]| {
            Vec::from_iter(one.iter().copied().filter(|it| !other.contains(it)))
        };
        let changes = [
            ("Now through", only_in(&now, &then)),
            ("No longer through", only_in(&then, &now)),
        ];
        let changes = changes.iter().filter(|(_, players)| !players.is_empty());
        let changes: String = changes
            .map(|(what, it)| format!(" {what}: {}.", roster.names(it)))
            .collect();
        let seated = match stage {
            Stage::Final => "the final was",
            _ => "the semi-finals were",
        };
        let changed = (!then.is_empty() && !changes.is_empty() && !season.closed)
            .then(|| format!("A result has changed since {seated} seated.{changes}"));
        Ok(Self {
            advance: rules.semi_tables.as_ref().map_or(0, |it| it.advance),
            through: match &final_table {
                Some(table) if changed.is_none() => table.players.clone(),
                _ => roster.people(&results.qualified(Stage::Final)),
            },
            champions: roster.people(&results.champions(&results.league().standings())),
            has_begun: last.iter().any(|it| it.state != TableState::Seated),
            changed,
            semi_finals,
            final_table,
        })
    }
}

/// None until a stage is seated.
pub fn bracket(ledger: &Ledger, id: &SeasonId) -> Result<Option<Bracket>> {
    let season = season(ledger, id)?;
    if !SeasonRules::of(&season)?.has_seated_a_stage() {
        return Ok(None);
    }
    // A stage's tables are the same from any night.
    let night = Night::load_with(ledger, NaiveDate::default(), Some(&season.id), None)?;
    Bracket::of(ledger, &night, &season).map(Some)
}

impl SeasonResults {
    /// Who has earned a seat at a stage so far.
    pub(super) fn qualified(&self, stage: Stage) -> Vec<usize> {
        let standings = self.league().standings();
        match &self.season_rules.semi_tables {
            Some(semis) if stage == Stage::Final => {
                let each = self.semi_final_orders(&standings).into_iter().flatten();
                let dropped = self.all_dropped().unwrap_or_default();
                each.flat_map(|order| lineup(&order, semis.advance as usize, &dropped).seats)
                    .collect()
            }
            _ => {
                let line = self.season_rules.qualify.unwrap_or(USUAL_FINAL);
                let above = standings.iter().filter(|it| qualifies(it, line));
                above.map(|it| it.player).collect()
            }
        }
    }
}
