//! What a stored game holds besides the rules' own lines.

use astral_ledger::{GameHistory, GameRecord, GameSeat, Ledger, Outcome, Sand};
use astral_notation::lines;

use crate::error::{Result, refused};
use crate::rules::{Played, Rules};
use crate::seating::{alias_index, replay};

/// The most entries in a game at the table. A long real one has a thousand.
pub const MOST_ENTRIES: usize = 10_000;

pub fn check_length(entries: usize) -> Result<()> {
    match entries > MOST_ENTRIES {
        true => Err(refused(
            "A game at the table can have 10,000 entries, and this one has more. “astral replay” still reads its sheet.",
        )),
        false => Ok(()),
    }
}

/// The table's own choices, which a stored setup keeps as tags that the rules pass over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StoredSetup {
    pub second_press: bool,
    /// The wins that take the match which this game is part of.
    pub first_to: Option<u32>,
}

const SECOND_PRESS: &str = "second-press";
const FIRST_TO: &str = "first-to";

impl StoredSetup {
    pub fn of(record: &GameRecord) -> Self {
        let tags = Vec::from_iter(lines(&record.setup).flatten().flat_map(|line| line.tags));
        let tag = |key: &str| tags.iter().find(|tag| tag.key == key);
        Self {
            second_press: tag(SECOND_PRESS).is_some(),
            first_to: tag(FIRST_TO).and_then(|tag| tag.value().parse().ok()),
        }
    }

    /// The record's `setup`, for a game that begins at `start`.
    pub fn text<R: Rules>(self, start: &R, aliases: &[String]) -> String {
        let mut text = format!("{}\n", start.headers(aliases, None).trim_end());
        if self.second_press {
            text += &format!("@{SECOND_PRESS}\n");
        }
        if let Some(wins) = self.first_to {
            text += &format!("@{FIRST_TO} {wins}\n");
        }
        text
    }
}

pub(crate) fn outcome<R: Rules>(ledger: &Ledger, history: &GameHistory) -> Result<Option<Outcome>> {
    let record = history.game();
    let (mut played, misfits) = replay::<R>(ledger, record)?;
    for entry in misfits {
        let number = played.entries().len() + 1;
        let misfit = |cause| refused(format!("Entry {number} no longer fits. {cause}"));
        played.push(entry).map_err(misfit)?;
    }
    let sands = history.done().iter().filter_map(|step| step.sand.as_ref());
    let mut outcome = timed_outcome(&played, &record.seats, sands);
    // Ties follow from the sides, and older ledgers spell the same ties as pairs of neighbours.
    if let (Some(replayed), Some(stored)) = (&mut outcome, &record.outcome)
        && replayed.sides == stored.sides
    {
        replayed.ties.clone_from(&stored.ties);
    }
    Ok(outcome)
}

/// The game's outcome, with the turns that the glass timed.
pub fn timed_outcome<'a, R: Rules>(
    played: &Played<R>,
    seats: &[GameSeat],
    sands: impl Iterator<Item = &'a Sand>,
) -> Option<Outcome> {
    let mut outcome = R::outcome(played)?;
    for turn in sands.filter_map(|sand| sand.turn.as_ref()) {
        let seating = alias_index(&turn.alias).and_then(|index| seats.get(index));
        if let Some(side) = seating.and_then(|seating| outcome.sides.get_mut(seating.side)) {
            *side.timed_turns.get_or_insert(0) += 1;
            *side.turn_millis.get_or_insert(0) += u32::try_from(turn.millis).unwrap_or(0);
        }
    }
    Some(outcome)
}
