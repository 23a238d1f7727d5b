//! Freezing a season, and thawing it again.

use astral_ledger::{GameFilter, Ledger, PlayerId, SeasonId, Status};

use crate::charter::Charter;
use crate::error::{Result, refuse};
use crate::{Book, Scope};

use super::{open_season, season};

pub fn close(ledger: &Ledger, id: &SeasonId) -> Result<()> {
    let mut season = open_season(ledger, id)?;
    let games = ledger.games(&GameFilter {
        season: Some(season.id.clone()),
        ..GameFilter::default()
    })?;
    let unfinished = games.iter().find(|game| {
        matches!(game.status, Status::Playing | Status::Adjourned) && !game.filing.voided
    });
    if let Some(game) = unfinished {
        return refuse(format!(
            "A game from {} is not finished. Finish it, void it or move it before you close the season.",
            game.filing.night
        ));
    }
    let book = Book::load(ledger, &Scope::of(&season))?;
    let mut charter = book.charter.clone();
    if charter.has_seated_a_stage() && book.final_game().is_none() {
        return refuse(
            "The final has no result yet. Enter it, or unseat the finals, before you close the season.",
        );
    }
    let roster = &book.roster;
    let seated: Vec<&PlayerId> = games
        .iter()
        .flat_map(|game| &game.seats)
        .map(|s| &s.player)
        .collect();
    let guests = book
        .guests
        .iter()
        .filter(|&&guest| seated.contains(&&roster[guest].id));
    let records = guests.flat_map(|&guest| roster.records_of(guest));
    charter.guests_at_close = Some(records.map(|record| record.id.clone()).collect());
    charter.tie_rule = Some(charter.ties(false));
    (season.closed, season.charter) = (true, charter.to_json()?);
    Ok(ledger.save_season(&season, "Closed")?)
}

pub fn reopen(ledger: &Ledger, id: &SeasonId) -> Result<()> {
    let mut season = season(ledger, id)?;
    if !season.closed {
        return Ok(());
    }
    let mut charter = Charter::of(&season)?;
    charter.guests_at_close = None;
    charter.set_open_ties(charter.ties(true));
    (season.closed, season.charter) = (false, charter.to_json()?);
    Ok(ledger.save_season(&season, "Reopened")?)
}
