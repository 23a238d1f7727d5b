//! How far a game in a file is the same as a stored one.

use std::collections::{HashMap, HashSet};

use astral_ledger::{GameSeat, GameSummary, Outcome, Player, PlayerId, SideResult, Source};
use astral_notation::fold_name;
use itertools::Itertools;

use crate::source::{IncomingGame, IncomingSeat};
use crate::wording::result_line;

/// Each player's result, in the order of their ids.
pub type Results<'a> = Vec<(&'a PlayerId, &'a SideResult)>;

const DETAILS: [&str; 4] = ["Eclipses", "Seals", "Omens", "Row dice"];

fn details(side: &SideResult) -> [Option<u32>; 4] {
    [side.eclipses, side.seals, side.omens, side.row_dice]
}

pub fn results<'a>(seats: &'a [GameSeat], sides: &'a [SideResult]) -> Results<'a> {
    let result = |seat: &'a GameSeat| Some((&seat.player, sides.get(seat.side)?));
    let mut results: Results<'a> = seats.iter().filter_map(result).collect();
    results.sort_by_key(|(player, _)| *player);
    results
}

fn same_result(a: &SideResult, b: &SideResult) -> bool {
    a.place == b.place && a.points.zip(b.points).is_none_or(|(a, b)| a == b)
}

pub fn agree(a: &Results<'_>, b: &Results<'_>) -> bool {
    a.len() == b.len()
        && a.iter()
            .zip(b)
            .all(|(a, b)| a.0 == b.0 && same_result(a.1, b.1))
}

/// Whether the file gives a figure that the ledger lacks, or has otherwise.
pub fn tells_more(incoming: &SideResult, stored: &SideResult) -> bool {
    let mut pairs = details(incoming).into_iter().zip(details(stored));
    incoming.points.is_some() && stored.points.is_none()
        || pairs.any(|(new, old)| new.is_some() && new != old)
}

pub fn has_entries(summary: &GameSummary) -> bool {
    matches!(summary.source, Source::Live | Source::Sheet)
}

/// An export has its own id, and two full records with different ids are two games.
pub fn may_be_one(game: &IncomingGame, summary: &GameSummary) -> bool {
    !(game.is_export || game.sheet.is_some() && has_entries(summary))
}

/// Whether figures from a table of results could be added to the stored game.
pub fn takes_figures(game: &IncomingGame, summary: &GameSummary) -> bool {
    game.sheet.is_none() && !has_entries(summary) && !summary.filing.voided
}

pub fn is_moved(game: &IncomingGame, summary: &GameSummary) -> bool {
    let is_dated = game.sheet.as_ref().is_none_or(|sheet| sheet.date.is_some());
    is_dated && game.night != summary.filing.night
}

/// Whether a game that is known by its id is worth matching to the roster and comparing.
pub fn may_be_edited(
    game: &IncomingGame,
    summary: &GameSummary,
    roster: &HashMap<PlayerId, Player>,
) -> bool {
    let stored = results(&summary.seats, &summary.sides);
    let covers =
        |new: &SideResult, old: &SideResult| same_result(new, old) && !tells_more(new, old);
    if !game.is_export {
        // Its id vouches for its night, names and results, so any change to those is the host's.
        let tells_of = |new: &SideResult| {
            summary.sides.iter().any(|old| same_result(new, old))
                && !summary.sides.iter().any(|old| covers(new, old))
        };
        return takes_figures(game, summary) && game.outcome.sides.iter().any(tells_of);
    }
    let is_stored = |seat: &IncomingSeat| {
        let name = fold_name(&seat.name);
        let is_named =
            |player: &Player| fold_name(&player.name) == name || fold_name(&player.label()) == name;
        stored.iter().any(|&(player, old)| {
            game.outcome
                .sides
                .get(seat.side)
                .is_some_and(|new| covers(new, old))
                && roster.get(player).is_some_and(is_named)
        })
    };
    is_moved(game, summary) || game.seats.len() != stored.len() || !game.seats.iter().all(is_stored)
}

/// How many seats match, if that is enough to suggest one game with a player added, dropped or
/// spelled anew. Half of them are enough if the stored game `is_gone` from this very file.
pub fn overlap(
    incoming: &Results<'_>,
    stored: &Results<'_>,
    newcomers: &HashSet<PlayerId>,
    is_gone: bool,
) -> Option<usize> {
    // One more player moves the places, and leaves the points.
    let level = |a: &SideResult, b: &SideResult| match a.points.zip(b.points) {
        Some((a, b)) => a == b,
        None => a.place == b.place,
    };
    let mut gone = stored.clone();
    gone.retain(|old| incoming.iter().all(|new| new.0 != old.0));
    let (mut same, mut renamed) = (0, 0);
    for &(player, result) in incoming {
        if let Some(old) = stored.iter().find(|old| old.0 == player) {
            same += usize::from(level(result, old.1));
        } else if let Some(at) = gone.iter().position(|old| {
            let has_points = result.points.is_some() && old.1.points.is_some();
            level(result, old.1) && (has_points || is_gone || newcomers.contains(player))
        }) {
            gone.remove(at);
            renamed += 1;
        }
    }
    let (a, b) = (incoming.len(), stored.len());
    let mostly = (same + renamed) * 2 + usize::from(is_gone) > a.max(b) || same == a.min(b);
    (same > 0 && mostly).then_some(same + renamed)
}

/// Whether both have the same points in the same places, whoever has them.
pub fn same_figures(a: &[SideResult], b: &[SideResult]) -> bool {
    let figures = |sides: &[SideResult]| {
        sides
            .iter()
            .map(|it| (it.place, it.points))
            .sorted()
            .collect_vec()
    };
    a.iter().any(|it| it.points > Some(1)) && figures(a) == figures(b)
}

/// The outcome that replaces a stored one. If the result stands, so do the figures that the file lacks.
pub fn corrected(game: &IncomingGame, seats: &[GameSeat], summary: &GameSummary) -> Outcome {
    let mut outcome = game.outcome.clone();
    let stored = results(&summary.seats, &summary.sides);
    if !agree(&results(seats, &game.outcome.sides), &stored) {
        return outcome;
    }
    for seat in seats {
        let old = stored.iter().find(|old| *old.0 == seat.player);
        if let (Some(side), Some(&(_, old))) = (outcome.sides.get_mut(seat.side), old) {
            *side = SideResult {
                points: side.points.or(old.points),
                eclipses: side.eclipses.or(old.eclipses),
                seals: side.seals.or(old.seals),
                omens: side.omens.or(old.omens),
                row_dice: side.row_dice.or(old.row_dice),
                ..old.clone()
            };
        }
    }
    outcome
}

/// "1. Ada 12, 2. Bo 9; Eclipses: Ada 1, Bo 2"
pub fn detailed_line(players: &[(String, usize)], sides: &[SideResult]) -> String {
    let mut parts = vec![result_line(players.iter().cloned(), sides)];
    for (at, title) in DETAILS.into_iter().enumerate() {
        let figure = |(name, side): &(String, usize)| {
            Some(format!("{name} {}", details(sides.get(*side)?)[at]?))
        };
        let figures: Vec<String> = players.iter().filter_map(figure).collect();
        if !figures.is_empty() {
            parts.push(format!("{title}: {}", figures.join(", ")));
        }
    }
    parts.join("; ")
}
