//! Finding seasons. The modules below make, change and close them.

mod adjustments;
mod closing;
mod form;
mod overview;
mod pasted;
mod tournament;

use astral_game::Kind;
use astral_ledger::{Ledger, LedgerError, Season, SeasonId};
use astral_notation::fold_name;

use crate::error::{Result, refuse};
use crate::season_rules::SeasonRules;
pub use adjustments::{adjust, restore_adjustment, withdraw_adjustment};
pub use closing::{close, reopen};
pub use form::{SeasonForm, find_or_make_season, save};
pub(crate) use overview::likeliest_on;
pub use overview::{Overview, overview};
pub use tournament::{TournamentForm, TournamentReading};

pub(crate) fn unmerged(ledger: &Ledger) -> Result<Vec<Season>> {
    let merged = ledger.merged_seasons()?;
    let mut seasons = ledger.seasons()?;
    seasons.retain(|season| !merged.contains_key(&season.id));
    Ok(seasons)
}

/// The season with this id, or the one that it was merged into.
pub(crate) fn find(ledger: &Ledger, id: &SeasonId) -> Result<Option<Season>> {
    let merged = ledger.merged_seasons()?;
    let id = merged.get(id).unwrap_or(id);
    let mut seasons = ledger.seasons()?.into_iter();
    Ok(seasons.find(|season| season.id == *id))
}

pub(crate) fn season(ledger: &Ledger, id: &SeasonId) -> Result<Season> {
    Ok(find(ledger, id)?.ok_or_else(|| LedgerError::Missing("season", id.to_string()))?)
}

pub fn season_names(ledger: &Ledger) -> Result<Vec<String>> {
    Ok(unmerged(ledger)?
        .into_iter()
        .map(|season| season.name)
        .collect())
}

/// Whatever the name's letter case, spacing or Unicode form.
pub fn season_named(ledger: &Ledger, name: &str) -> Result<Option<Season>> {
    let wanted = fold_name(name);
    Ok(unmerged(ledger)?
        .into_iter()
        .find(|season| fold_name(&season.name) == wanted))
}

pub(crate) fn check_kind(season: &Season, kind: &str) -> Result<()> {
    if season.kind == kind {
        return Ok(());
    }
    let (its, this) = (Kind::named(&season.kind)?.title, Kind::named(kind)?.title);
    refuse(format!(
        "“{}” is a season of {its}, not of {this}.",
        season.name
    ))
}

pub(crate) fn open_season(ledger: &Ledger, id: &SeasonId) -> Result<Season> {
    match season(ledger, id)? {
        Season {
            closed: true, name, ..
        } => Err(LedgerError::SeasonClosed(name).into()),
        open => Ok(open),
    }
}

/// Changes an open season's rules. `change` returns the line for the log.
pub(crate) fn amend(
    ledger: &Ledger,
    id: &SeasonId,
    change: impl FnOnce(&mut SeasonRules) -> Result<String>,
) -> Result<()> {
    let mut season = open_season(ledger, id)?;
    let mut season_rules = SeasonRules::of(&season)?;
    let label = change(&mut season_rules)?;
    season.charter = season_rules.to_json()?;
    Ok(ledger.save_season(&season, &label)?)
}
