//! Finds rows that an earlier import of the same file put on another night: their date has been
//! corrected since, or they have none and the file has grown.

use std::collections::{HashMap, HashSet, VecDeque};

use astral_ledger::{GameSeat, GameSummary, PlayerId, SideResult};

use crate::compare::{has_entries, results};
use crate::identity::labels_of;
use crate::planned_game::PlannedGame;
use crate::undo::PastImport;

/// How strongly a row seems to be a stored game.
#[derive(Clone, Copy, PartialEq)]
pub enum Confidence {
    /// It is worth pointing out.
    Perhaps,
    /// Adding it would most likely count it twice, so the user must say.
    Likely,
    /// It is this undated game, which keeps its night.
    Surely,
}

type Outline = Vec<(PlayerId, u32, Option<i32>)>;

fn outline(seats: &[GameSeat], sides: &[SideResult]) -> Outline {
    let results = results(seats, sides).into_iter();
    results
        .map(|(player, side)| (player.clone(), side.place, side.points))
        .collect()
}

pub fn batch(summary: &GameSummary) -> Option<&str> {
    Some(&summary.imported.as_ref()?.batch)
}

/// For each of `new`, the game that it may be. Those are taken out of `unclaimed`, the stored games
/// in order of play that the files do not account for. `known` are those that they do.
pub fn find(
    new: &[PlannedGame],
    unclaimed: &mut Vec<GameSummary>,
    known: &[GameSummary],
    files: &[String],
    imports: &[PastImport],
) -> Vec<Option<(GameSummary, Confidence)>> {
    let is_named = |summary: &GameSummary| {
        let import = imports
            .iter()
            .find(|import| Some(&*import.id) == batch(summary));
        import.is_some_and(|import| import.files.iter().any(|file| files.contains(file)))
    };
    // Of each earlier import: the games that the files hold as they were, hold on another night, and lack.
    let mut counts: HashMap<Option<&str>, [usize; 3]> = HashMap::new();
    known
        .iter()
        .for_each(|summary| counts.entry(batch(summary)).or_default()[0] += 1);
    let mut summaries: Vec<&GameSummary> = unclaimed
        .iter()
        .filter(|summary| summary.imported.is_some() && !has_entries(summary))
        .collect();
    summaries
        .sort_by_cached_key(|summary| (!counts.contains_key(&batch(summary)), !is_named(summary)));
    let mut waiting: HashMap<_, VecDeque<&GameSummary>> = HashMap::new();
    for summary in summaries {
        counts.entry(batch(summary)).or_default()[2] += 1;
        waiting
            .entry((&*summary.kind, outline(&summary.seats, &summary.sides)))
            .or_default()
            .push_back(summary);
    }
    let mut twins = Vec::new();
    for PlannedGame { game, seats, .. } in new {
        let summaries = waiting.get_mut(&(game.kind.word, outline(seats, &game.outcome.sides)));
        let twin = summaries
            .filter(|_| !game.recipes.is_empty())
            .and_then(|summaries| {
                summaries.remove(
                    summaries
                        .iter()
                        .position(|summary| summary.filing.night != game.night)?,
                )
            });
        if let Some([_, moved, lacking]) = twin.and_then(|summary| counts.get_mut(&batch(summary)))
        {
            (*moved, *lacking) = (*moved + 1, *lacking - 1);
        }
        twins.push(twin);
    }
    // A file grows at one end.
    let is_grown =
        twins.chunk_by(|a, b| a.is_some() == b.is_some()).count() + known.len().min(1) == 2;
    let all_held = twins.iter().flatten().count() + known.len();
    // Any two weeks can share a result, so there must be more to show that this is the same file.
    let judge = |(PlannedGame { game, .. }, twin): (&PlannedGame, Option<&GameSummary>)| {
        let summary = twin?;
        let [kept, moved, lacking] = counts[&batch(summary)];
        let (named, scored, held) = (is_named(summary), game.has_points(), kept + moved);
        let undated = game.labels.undated && labels_of(summary).is_none_or(|labels| labels.undated);
        let is_whole = scored && all_held > 1 && (named || held > 1)
            || named && is_grown && (scored || all_held > 1);
        let confidence = match undated {
            true if lacking == 0 && is_whole || scored && held > 2.max(lacking * 3) => {
                Confidence::Surely
            }
            true if lacking <= held && (named || scored) && all_held > 1 => Confidence::Likely,
            _ if summary.filing.voided => return None,
            false
                if kept > 0
                    || named && (scored || !known.is_empty())
                    || scored && lacking == 0 && moved > 1 =>
            {
                Confidence::Likely
            }
            _ if scored && (named || lacking == 0) || undated && named => Confidence::Perhaps,
            _ => return None,
        };
        Some((summary.clone(), confidence))
    };
    let found: Vec<_> = new.iter().zip(twins).map(judge).collect();
    let taken: HashSet<_> = found
        .iter()
        .flatten()
        .map(|(summary, _)| &summary.id)
        .collect();
    unclaimed.retain(|summary| !taken.contains(&summary.id));
    found
}
