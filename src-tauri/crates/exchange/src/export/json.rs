//! Everything in the ledger, as the JSON that docs/files.md describes.

use std::collections::HashSet;

use astral_host::{is_veiled, write_sheet};
use astral_ledger::{GameCard, Revision, Season, Subject};
use serde_json::{Value, json};

use super::Records;
use crate::Result;
use crate::error::refused;

pub fn json(records: &Records<'_>) -> Result<Vec<u8>> {
    let mut games = Vec::new();
    let mut open = HashSet::new();
    for card in &records.cards {
        let (game, veiled) = game(records, card)?;
        games.push(game);
        open.extend((!veiled).then_some(card.id.0.as_str()));
    }
    let is_wanted = |season: &&Season| {
        records.season.is_none_or(|only| {
            only.id == season.id || season.merged_into.as_ref() == Some(&only.id)
        })
    };
    let seasons: Vec<&Season> = records.seasons.iter().filter(is_wanted).collect();
    open.extend(seasons.iter().map(|season| season.id.0.as_str()));
    let mut revisions = records.ledger.revisions()?;
    revisions.retain(|revision| {
        revision.subject == Subject::Player || open.contains(revision.record.as_str())
    });
    let file = json!({
        "format": "astral-referee",
        "version": 1,
        "players": records.ledger.players()?,
        "seasons": seasons,
        "standings": records.books()?.iter().map(standings).collect::<Vec<_>>(),
        "games": games,
        "settings": records.season.is_none().then(|| records.ledger.settings()).transpose()?,
        "revisions": revisions.iter().map(revision).collect::<Result<Vec<_>>>()?,
    });
    serde_json::to_vec_pretty(&file).map_err(refused)
}

fn standings(book: &astral_club::Book) -> Value {
    let standings = book.standings();
    let rows = standings.rows.iter().map(|row| {
        json!({
            "rank": row.rank, "player": row.player.id, "name": row.player.name,
            "games": row.games, "wins": row.wins, "league_points": row.league_points,
        })
    });
    json!({ "title": standings.title, "rows": rows.collect::<Vec<_>>() })
}

/// A game, and whether it is veiled.
fn game(records: &Records<'_>, card: &GameCard) -> Result<(Value, bool)> {
    let history = records.ledger.history(&card.id)?;
    let record = history.game();
    let veiled = is_veiled(records.ledger, record)?;
    let sheet =
        (!veiled && !record.setup.is_empty()).then(|| write_sheet(records.ledger, &card.id));
    let seats = card.seats.iter().map(|seat| json!({ "player": seat.player, "name": records.name(&seat.player), "side": seat.side }));
    let game = json!({
        "id": card.id,
        "kind": card.kind,
        "source": card.source,
        "status": card.status,
        "night": card.filing.night,
        "order": card.filing.order,
        "season": card.filing.season,
        "voided": card.filing.voided,
        "veiled": veiled,
        "seats": seats.collect::<Vec<_>>(),
        "outcome": record.outcome,
        "sheet": sheet.transpose()?,
    });
    Ok((game, veiled))
}

fn revision(revision: &Revision) -> Result<Value> {
    let mut whole = serde_json::to_value(revision).map_err(refused)?;
    whole["change"] = serde_json::from_str(&revision.change).map_err(refused)?;
    Ok(whole)
}
