//! Merging another laptop's ledger, with its conflicts put into words.

use std::collections::{BTreeSet, HashSet};
use std::path::Path;

use astral_ledger::{
    Conflict, GameCard, GameFilter, GameId, GameRecord, Ledger, Match, Merged, Occasion,
    RevisionId, Season, State, Status,
};
use chrono::{DateTime, Utc};
use serde::Serialize;
use ts_rs::TS;

use crate::wording::{counted, result_line};
use crate::{ExchangeError, Result};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "exchange.ts")]
pub struct MergeReport {
    pub merged: Merged,
    pub conflicts: usize,
    pub warning: Option<String>,
}

/// What merges have left for the host to look at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "exchange.ts")]
pub struct Unsettled {
    pub conflicts: Vec<ConflictView>,
    pub matches: Vec<Match>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "exchange.ts")]
pub struct ConflictView {
    pub record: String,
    pub title: String,
    /// The first one counts for now.
    pub versions: Vec<VersionView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "exchange.ts")]
pub struct VersionView {
    pub id: RevisionId,
    pub at: DateTime<Utc>,
    pub lines: Vec<String>,
}

/// Reads the other ledger, and names it in any refusal.
pub fn other_ledger(path: &Path) -> Result<Ledger> {
    Ledger::copy_of(path).map_err(|cause| ExchangeError::about(path, cause))
}

pub fn merge(ledger: &Ledger, other: &Ledger) -> Result<MergeReport> {
    let backup_failed = ledger.back_up(Occasion::Merge)?.second_folder_failed;
    let ids = |ledger: &Ledger| -> Result<HashSet<GameId>> {
        let games = ledger.games(&GameFilter::default())?;
        Ok(games.into_iter().map(|game| game.id).collect())
    };
    let (ours, theirs) = (ids(ledger)?, ids(other)?);
    let merged = ledger.merge(other)?;
    let mut warnings = merged.differences.clone();
    warnings.extend(recorded_twice(ledger, &ours, &theirs)?);
    warnings.extend(backup_failed);
    Ok(MergeReport {
        merged,
        conflicts: ledger.conflicts()?.len(),
        warning: (!warnings.is_empty()).then(|| warnings.join(" ")),
    })
}

/// Points out games that each laptop may have recorded on its own. They could be two real games,
/// so both count until the host voids one.
fn recorded_twice(
    ledger: &Ledger,
    ours: &HashSet<GameId>,
    theirs: &HashSet<GameId>,
) -> Result<Option<String>> {
    let status = Some(Status::Finished);
    let games = ledger.games(&GameFilter {
        status,
        ..GameFilter::default()
    })?;
    let look = |game: &GameCard| {
        let place = |side: usize| game.sides.get(side).map(|result| result.place);
        let places = game
            .seats
            .iter()
            .map(|seat| (seat.player.clone(), place(seat.side)));
        (
            game.filing.night,
            game.kind.clone(),
            places.collect::<BTreeSet<_>>(),
        )
    };
    let not_in = |ids: &HashSet<GameId>| -> Vec<_> {
        let counted = games
            .iter()
            .filter(|game| !game.filing.voided && !ids.contains(&game.id));
        counted.map(look).collect()
    };
    let only_ours: HashSet<_> = not_in(theirs).into_iter().collect();
    let mut twins = not_in(ours);
    twins.retain(|game| only_ours.contains(game));
    Ok(twins.first().map(|(night, ..)| {
        format!(
            "{} from {night} on may now count twice: both laptops had one with the same night, players and places. If so, void one of each under League, Games.",
            counted(twins.len(), "game")
        )
    }))
}

pub fn unsettled(ledger: &Ledger) -> Result<Unsettled> {
    let conflicts = ledger
        .conflicts()?
        .into_iter()
        .map(|conflict| view(ledger, conflict));
    Ok(Unsettled {
        conflicts: conflicts.collect::<Result<_>>()?,
        matches: ledger.matches()?,
    })
}

fn view(ledger: &Ledger, conflict: Conflict) -> Result<ConflictView> {
    let mut title = None;
    let mut versions = Vec::new();
    for version in conflict.versions {
        let (name, lines) = match &version.state {
            State::Game(game) => (
                format!(
                    "Game {} of {}",
                    game.filing.order,
                    game.filing.night.format("%-d %B %Y")
                ),
                game_lines(ledger, game)?,
            ),
            State::Player(player) => {
                let mut lines = vec![
                    player.label(),
                    if player.guest { "Guest" } else { "Member" }.to_owned(),
                ];
                lines.extend(player.retired.then(|| "Retired".to_owned()));
                if let Some(survivor) = &player.merged_into {
                    lines.push(format!(
                        "The same person as {}",
                        ledger.player(survivor)?.label()
                    ));
                }
                (format!("The player {}", player.label()), lines)
            }
            State::Season(season) => (format!("The season {}", season.name), season_lines(season)),
        };
        title.get_or_insert(name);
        versions.push(VersionView {
            id: version.tip,
            at: version.at,
            lines,
        });
    }
    Ok(ConflictView {
        record: conflict.record,
        title: title.unwrap_or_default(),
        versions,
    })
}

/// An unfinished game shows no points, since it may be veiled.
fn game_lines(ledger: &Ledger, game: &GameRecord) -> Result<Vec<String>> {
    let players = game
        .seats
        .iter()
        .map(|seat| Ok((ledger.player(&seat.player)?.label(), seat.side)));
    let players = players.collect::<Result<Vec<_>>>()?;
    let mut lines = vec![match &game.outcome {
        Some(outcome) => result_line(players, &outcome.sides),
        None => format!(
            "Not finished: {}",
            players
                .into_iter()
                .map(|(name, _)| name)
                .collect::<Vec<_>>()
                .join(", ")
        ),
    }];
    let season = ledger
        .seasons()?
        .into_iter()
        .find(|season| Some(&season.id) == game.filing.season.as_ref());
    lines.push(format!(
        "{}, {}",
        season.map_or("Friendly".to_owned(), |season| season.name),
        game.filing.night
    ));
    lines.extend(
        (!game.entries.is_empty())
            .then(|| format!("{} on its sheet", counted(game.entries.len(), "line"))),
    );
    lines.extend(game.filing.voided.then(|| "Voided".to_owned()));
    Ok(lines)
}

fn season_lines(season: &Season) -> Vec<String> {
    let mut lines = vec![
        season.name.clone(),
        if season.closed { "Closed" } else { "Open" }.to_owned(),
    ];
    lines.extend(season.starts.map(|date| format!("From {date}")));
    lines.extend(season.ends.map(|date| format!("Until {date}")));
    lines.extend(astral_club::describe_charter(season));
    lines.extend(
        season
            .merged_into
            .as_ref()
            .map(|_| "Joined with a season of the same name".to_owned()),
    );
    lines
}
