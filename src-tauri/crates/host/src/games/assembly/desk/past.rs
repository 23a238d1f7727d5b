//! Where turns and gestures begin in the record.

use astral_assembly::{Event, Game, Kind};

use crate::desk::DeskContext;

/// The index of the last entry before `end` that began a turn, or the final check.
pub fn turn_start(table: &DeskContext<'_, Game>, end: usize) -> Option<usize> {
    let is_start = |it: &Event| matches!(it, Event::TurnStarted(_) | Event::RoundOver);
    let events = &table.played.events()[..end];
    events.iter().rposition(|it| it.iter().any(is_start))
}

/// `index`, or the first of the entries of these `kinds` that its gesture wrote to make way for it.
pub fn with_lead_up(table: &DeskContext<'_, Game>, index: usize, kinds: &[Kind]) -> usize {
    let (step, entries) = (table.step_of(index), table.played.entries());
    let made_way = |&at: &usize| {
        kinds.contains(&entries[at].kind()) && step.is_some() && table.step_of(at) == step
    };
    let first = (0..index).rev().take_while(made_way).last();
    first.unwrap_or(index)
}
