//! The night as a group chat hears of it.

use astral_ledger::{Ledger, Status};
use chrono::NaiveDate;
use serde::Serialize;
use ts_rs::TS;

use super::Night;
use crate::games::GameRow;
use crate::names::{isolated, listed};
use crate::{Book, Result, StandingRow, StandingsView};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct Report {
    /// `5 of 6 games in`
    pub progress: String,
    pub date: String,
    pub results: Vec<GameRow>,
    pub standings: StandingsView,
    /// All of it as plain lines, which survive any chat's font.
    pub text: String,
}

/// Apart from the night's view, so that checking in never waits for the standings.
pub fn report(ledger: &Ledger, date: NaiveDate) -> Result<Report> {
    let night = Night::load(ledger, date)?;
    let rows = night.rows(ledger)?;
    let tables = night
        .plan
        .rounds
        .iter()
        .flatten()
        .zip(night.game_of.iter().flatten());
    let to_come = tables.filter(|(table, game)| game.is_none() && table.players.len() > 1);
    let expected = rows.len() + to_come.count();
    let standings = Book::load(ledger, &night.scope)?.standings();
    let finished = rows.iter().filter(|game| game.status == Status::Finished);
    let results: Vec<GameRow> = finished.cloned().collect();
    let progress = match expected {
        0 => "No games yet".to_owned(),
        1 => format!("{} of 1 game in", results.len()),
        _ => format!("{} of {expected} games in", results.len()),
    };
    let date = night.day();

    let mut lines = vec![
        standings.title.clone(),
        format!("{date}: {progress}"),
        String::new(),
    ];
    for (number, game) in (1..).zip(&results) {
        let aside = game.season.is_none() && night.season().is_some();
        let aside = if aside { " (friendly)" } else { "" };
        lines.push(format!("Game {number}{aside}: {}", game.summary()));
    }
    lines.extend([String::new(), "Standings".to_owned()]);
    for (at, row) in standings.rows.iter().enumerate() {
        if at > 0 && standings.rows[at - 1].qualifies && !row.qualifies {
            lines.push("— qualification line —".to_owned());
        }
        let rank = row.rank.map_or("–".to_owned(), |rank| format!("{rank}."));
        lines.push(format!(
            "{rank} {} {}",
            isolated(&row.player.name),
            row.shown_points
        ));
    }
    let is_parted = |pair: &[StandingRow]| {
        pair[0].league_points == pair[1].league_points
            && pair[0].rank != pair[1].rank
            && pair[1].rank.is_some()
    };
    if standings.rows.windows(2).any(is_parted) {
        let then = if standings.has_signs {
            ", then Eclipses, then Seals"
        } else {
            ""
        };
        lines.push(format!("Level totals go by wins{then}."));
    }
    if !standings.champions.is_empty() {
        let names: Vec<_> = standings
            .champions
            .iter()
            .map(|player| player.name.clone())
            .collect();
        lines.extend([String::new(), format!("Champion: {}", listed(&names))]);
    }
    lines.dedup_by(|a, b| a.is_empty() && b.is_empty());
    Ok(Report {
        progress,
        date,
        results,
        standings,
        text: lines.join("\n"),
    })
}
