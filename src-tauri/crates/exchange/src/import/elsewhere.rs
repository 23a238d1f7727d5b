//! Finds rows that an earlier import of the same file put on another night: their date has been
//! corrected since, or they have none and the file has grown.

use std::collections::{HashMap, HashSet, VecDeque};

use astral_ledger::{GameCard, PlayerId, Seating, SideResult};

use super::identity::labels_of;
use super::likeness::{has_entries, results};
use super::plan::Planned;
use super::undo::PastImport;

/// How strongly a row seems to be a stored game.
#[derive(Clone, Copy, PartialEq)]
pub enum Likeness {
    /// It is worth pointing out.
    Perhaps,
    /// Adding it would most likely count it twice, so the user must say.
    Likely,
    /// It is this undated game, which keeps its night.
    Surely,
}

type Outline = Vec<(PlayerId, u32, Option<i32>)>;

fn outline(seats: &[Seating], sides: &[SideResult]) -> Outline {
    let results = results(seats, sides).into_iter();
    results
        .map(|(player, side)| (player.clone(), side.place, side.points))
        .collect()
}

fn batch(card: &GameCard) -> Option<&str> {
    Some(&card.imported.as_ref()?.batch)
}

/// For each of `new`, the game that it may be. Those are taken out of `unclaimed`, the stored games
/// in order of play that the files do not account for. `known` are those that they do.
pub fn find(
    new: &[Planned],
    unclaimed: &mut Vec<GameCard>,
    known: &[GameCard],
    files: &[String],
    imports: &[PastImport],
) -> Vec<Option<(GameCard, Likeness)>> {
    let is_named = |card: &GameCard| {
        let import = imports
            .iter()
            .find(|import| Some(&*import.id) == batch(card));
        import.is_some_and(|import| import.files.iter().any(|file| files.contains(file)))
    };
    // Of each earlier import: the games that the files hold as they were, hold on another night, and lack.
    let mut counts: HashMap<Option<&str>, [usize; 3]> = HashMap::new();
    known
        .iter()
        .for_each(|card| counts.entry(batch(card)).or_default()[0] += 1);
    let mut cards: Vec<&GameCard> = unclaimed
        .iter()
        .filter(|card| card.imported.is_some() && !has_entries(card))
        .collect();
    cards.sort_by_cached_key(|card| (!counts.contains_key(&batch(card)), !is_named(card)));
    let mut waiting: HashMap<_, VecDeque<&GameCard>> = HashMap::new();
    for card in cards {
        counts.entry(batch(card)).or_default()[2] += 1;
        waiting
            .entry((&*card.kind, outline(&card.seats, &card.sides)))
            .or_default()
            .push_back(card);
    }
    let mut twins = Vec::new();
    for Planned { game, seats, .. } in new {
        let cards = waiting.get_mut(&(game.kind.word, outline(seats, &game.outcome.sides)));
        let twin = cards
            .filter(|_| !game.recipes.is_empty())
            .and_then(|cards| {
                cards.remove(
                    cards
                        .iter()
                        .position(|card| card.filing.night != game.night)?,
                )
            });
        if let Some([_, moved, lacking]) = twin.and_then(|card| counts.get_mut(&batch(card))) {
            (*moved, *lacking) = (*moved + 1, *lacking - 1);
        }
        twins.push(twin);
    }
    // A file grows at one end.
    let is_grown =
        twins.chunk_by(|a, b| a.is_some() == b.is_some()).count() + known.len().min(1) == 2;
    let all_held = twins.iter().flatten().count() + known.len();
    // Any two weeks can share a result, so there must be more to show that this is the same file.
    let judge = |(Planned { game, .. }, twin): (&Planned, Option<&GameCard>)| {
        let card = twin?;
        let [kept, moved, lacking] = counts[&batch(card)];
        let (named, scored, held) = (is_named(card), game.has_points(), kept + moved);
        let undated = game.labels.undated && labels_of(card).is_none_or(|labels| labels.undated);
        let is_whole = scored && all_held > 1 && (named || held > 1)
            || named && is_grown && (scored || all_held > 1);
        let likeness = match undated {
            true if lacking == 0 && is_whole || scored && held > 2.max(lacking * 3) => {
                Likeness::Surely
            }
            true if lacking <= held && (named || scored) && all_held > 1 => Likeness::Likely,
            _ if card.filing.voided => return None,
            false
                if kept > 0
                    || named && !known.is_empty()
                    || scored && lacking == 0 && moved > 1 =>
            {
                Likeness::Likely
            }
            _ if scored && (named || lacking == 0) || undated && named => Likeness::Perhaps,
            _ => return None,
        };
        Some((card.clone(), likeness))
    };
    let found: Vec<_> = new.iter().zip(twins).map(judge).collect();
    let taken: HashSet<_> = found.iter().flatten().map(|(card, _)| &card.id).collect();
    unclaimed.retain(|card| !taken.contains(&card.id));
    found
}
