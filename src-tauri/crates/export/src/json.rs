//! Everything in the ledger, as the JSON that docs/exports.md describes.

use std::collections::HashSet;

use astral_game::{is_veiled, write_sheet};
use astral_ledger::{GameSummary, Ledger, Revision, Season, Subject};
use serde_json::{Value, json};

use super::ExportData;
use crate::Result;
use crate::error::refused;

pub const JSON_FORMAT: &str = "astral-referee";
pub const JSON_VERSION: u32 = 1;

/// Settings whose names start so hold the phones' keys.
const SECRET: &str = "phones";

pub fn json(data: &ExportData<'_>) -> Result<Vec<u8>> {
    let mut games = Vec::new();
    let mut open = HashSet::new();
    for summary in &data.summaries {
        let (game, veiled) = game(data, summary)?;
        games.push(game);
        open.extend((!veiled).then_some(summary.id.0.as_str()));
    }
    // A second laptop's copy of a game travels with it, in the revisions only.
    let mut copies = data.ledger.duplicates()?;
    copies.retain(|it| open.contains(it.counted.0.as_str()));
    let mut wanted = Vec::from_iter(data.season.map(|only| only.id.clone()));
    for duplicate in &copies {
        open.insert(duplicate.copy.0.as_str());
        wanted.extend(
            data.ledger
                .history(&duplicate.copy)?
                .game()
                .filing
                .season
                .clone(),
        );
    }
    let merged = data.ledger.merged_seasons()?;
    let is_wanted = |season: &&Season| {
        let survivor = |id| merged.get(id).unwrap_or(id).clone();
        data.season.is_none() || wanted.iter().any(|id| survivor(id) == survivor(&season.id))
    };
    let seasons: Vec<&Season> = data.seasons.iter().filter(is_wanted).collect();
    open.extend(seasons.iter().map(|season| season.id.0.as_str()));
    let mut revisions = data.ledger.revisions()?;
    revisions.retain(|revision| {
        let with_every_season = revision.subject == Subject::Season && data.season.is_none();
        revision.subject == Subject::Player
            || with_every_season
            || open.contains(revision.record.as_str())
    });
    let mut settings = data.ledger.settings()?;
    settings.retain(|name, _| !name.starts_with(SECRET));
    let file = json!({
        "format": JSON_FORMAT,
        "version": JSON_VERSION,
        "schema": Ledger::SCHEMA,
        "players": data.ledger.players()?,
        "seasons": seasons,
        "standings": data.season_results()?.iter().map(standings).collect::<Vec<_>>(),
        "games": games,
        "settings": data.season.is_none().then_some(settings),
        "revisions": revisions.iter().map(revision).collect::<Result<Vec<_>>>()?,
    });
    serde_json::to_vec_pretty(&file).map_err(refused)
}

fn standings(results: &astral_club::SeasonResults) -> Value {
    let standings = results.standings();
    let rows = standings.rows.iter().map(|row| {
        json!({
            "rank": row.rank, "player": row.player.id, "name": row.player.name,
            "games": row.games, "wins": row.wins, "league_points": row.league_points,
            "nights": row.nights, "eclipses": row.eclipses.total, "seals": row.seals.total,
            "rating": row.rating, "qualifies": row.qualifies, "dropped": row.dropped,
            "game_points": row.game_points.total, "opponents_points": row.opponents_points,
        })
    });
    json!({ "title": standings.title, "rows": rows.collect::<Vec<_>>() })
}

/// A game, and whether it is veiled.
fn game(data: &ExportData<'_>, summary: &GameSummary) -> Result<(Value, bool)> {
    let history = data.ledger.history(&summary.id)?;
    let record = history.game();
    let veiled = is_veiled(data.ledger, record)?;
    let sheet =
        (!veiled && !record.setup.is_empty()).then(|| write_sheet(data.ledger, &summary.id));
    let seats = summary.seats.iter().map(
        |seat| json!({ "player": seat.player, "name": data.name(&seat.player), "side": seat.side }),
    );
    let game = json!({
        "id": summary.id,
        "kind": summary.kind,
        "source": summary.source,
        "status": summary.status,
        "night": summary.filing.night,
        "order": summary.filing.order,
        "round": summary.filing.round,
        "table": summary.filing.table,
        "stage": summary.filing.stage,
        "season": summary.filing.season,
        "voided": summary.filing.voided,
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
