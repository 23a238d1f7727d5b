//! The seasons that the league screens choose from, and the one to start at.

use astral_game::{ASSEMBLY, Kind};
use astral_league::Tiebreak;
use astral_ledger::{GameFilter, GameSummary, Ledger, Season, SeasonId};
use chrono::NaiveDate;
use serde::Serialize;
use ts_rs::TS;

use crate::Scope;
use crate::error::Result;
use crate::season_rules::SeasonRules;

use super::{SeasonForm, unmerged};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct SeasonView {
    pub id: SeasonId,
    pub closed: bool,
    /// The scoring rules in words.
    pub rules: String,
    /// And the tiebreaks.
    pub tiebreaks: String,
    pub form: SeasonForm,
}

/// What the league screens choose from.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct Overview {
    pub tonight: NaiveDate,
    pub kinds: Vec<Kind>,
    /// Those that a club’s first season starts with.
    pub usual_tiebreaks: Vec<Tiebreak>,
    /// The newest first.
    pub seasons: Vec<SeasonView>,
    /// What to show until the host chooses.
    pub scope: Scope,
    /// The club has no players yet, so the demo may be offered.
    pub unused: bool,
}

pub fn overview(ledger: &Ledger, tonight: NaiveDate) -> Result<Overview> {
    let seasons = unmerged(ledger)?;
    let last = last_game(ledger)?;
    let mut scope = likeliest_on(ledger, tonight, None)?;
    if scope.season.is_none() {
        // Between seasons, the one that has just ended is still the news.
        let latest = match &last {
            Some(game) => seasons
                .iter()
                .find(|s| Some(&s.id) == game.filing.season.as_ref()),
            None => seasons.last(),
        };
        scope = latest.map_or(scope, Scope::of);
    }
    Ok(Overview {
        tonight,
        kinds: Kind::ALL.to_vec(),
        usual_tiebreaks: Tiebreak::USUAL.to_vec(),
        seasons: seasons.iter().rev().map(view).collect::<Result<_>>()?,
        scope,
        unused: crate::demo::is_unused(ledger)?,
    })
}

fn last_game(ledger: &Ledger) -> Result<Option<GameSummary>> {
    Ok(ledger
        .games(&GameFilter {
            newest: Some(1),
            ..GameFilter::default()
        })?
        .pop())
}

/// What a night's games are most likely played for: a season that is running then, or else
/// friendlies of the last game's kind. `kind` allows only that one.
pub(crate) fn likeliest_on(ledger: &Ledger, night: NaiveDate, kind: Option<&str>) -> Result<Scope> {
    let last = last_game(ledger)?;
    let last_season = last.as_ref().and_then(|game| game.filing.season.as_ref());
    let running = unmerged(ledger)?
        .into_iter()
        .filter(|season| season.is_running(kind.unwrap_or(&season.kind), night));
    // Of the game last played, the one that started last. A season with no dates, as an import
    // makes, gives way to one that has them.
    let likeliest = running.max_by_key(|season| {
        let is_usual = last.as_ref().is_some_and(|game| game.kind == season.kind);
        let was_last = Some(&season.id) == last_season;
        (season.starts.is_some(), is_usual, season.starts, was_last)
    });
    let kind = kind.unwrap_or(last.as_ref().map_or(ASSEMBLY.word, |game| &game.kind));
    Ok(likeliest
        .as_ref()
        .map_or_else(|| Scope::all(kind), Scope::of))
}

fn view(season: &Season) -> Result<SeasonView> {
    let season_rules = SeasonRules::of(season)?;
    let has_signs = Kind::named(&season.kind).is_ok_and(|it| it.has_signs);
    Ok(SeasonView {
        id: season.id.clone(),
        closed: season.closed,
        rules: season_rules.scoring_in_words(),
        tiebreaks: season_rules.tiebreaks_in_words(has_signs),
        form: SeasonForm::of(season)?,
    })
}
