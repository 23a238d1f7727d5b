//! The End Limit when only Signs are tracked.
//!
//! The Pool then holds the dice that are in no score pile, less up to four for each Row.

use astral_assembly::{Act, Entry, Event, Game, Kind, Phase, Row, Seat, Tracking};
use astral_game::assembly::records_passes;

use super::entry_builder::{ActionResult, Continuation, EntryBuilder, enter};
use crate::Prominence::{Aside, Plain};
use crate::desk::DeskContext;
use crate::dialog::Halt;
use crate::prompt::{ChoiceRole, Prompt};
use crate::who::Who;

/// The Pool's bounds follow from calls that everyone heard, until a veiled pile is repaired.
fn may_speak(table: &DeskContext<'_, Game>) -> bool {
    let (game, mut entries) = (table.game(), table.played.entries().iter());
    let is_secret = table.veiled && entries.any(|it| it.kind() == Kind::Has);
    game.tracking() == Tracking::Signs && game.phase() == Phase::Play && !is_secret
}

/// How many entries had been made when the Pool could first be down to the End Limit.
fn possible_after(table: &DeskContext<'_, Game>) -> Option<usize> {
    let game = table.game();
    if game.end_triggered() || !may_speak(table) {
        return None;
    }
    let mut piles = vec![0; game.players().len()];
    let mut in_rows = (piles.len() * Row::FULL) as u32;
    let to_leave_pool = game.setup().dice() - game.end_limit();
    let mut made = table.played.entries().iter().zip(table.played.events());
    let mut count = 0;
    while piles.iter().sum::<u32>() + in_rows < to_leave_pool {
        let (entry, events) = made.next()?;
        count += 1;
        if let Entry::By(seat, Act::Has { points, .. }) = *entry {
            piles[seat.0] = points;
        }
        for event in events {
            match *event {
                Event::Scored { seat, outcome, .. } => piles[seat.0] += outcome.points(),
                Event::Paid {
                    from, to, points, ..
                } => {
                    piles[from.0] -= points;
                    to.into_iter().for_each(|to| piles[to.0] += points);
                }
                Event::Left(_) => in_rows -= Row::FULL as u32,
                _ => {}
            }
        }
    }
    Some(count)
}

/// Whether the Pool may have reached the End Limit, though nobody has said so.
pub fn is_possible(table: &DeskContext<'_, Game>) -> bool {
    possible_after(table).is_some()
}

fn is_certain(game: &Game) -> bool {
    let scored: u32 = game.players().iter().map(|it| it.points).sum();
    scored + game.end_limit() >= game.setup().dice()
}

/// Whether the scores alone show that it has, and the table may be told.
pub fn is_proven(table: &DeskContext<'_, Game>) -> bool {
    may_speak(table) && is_certain(table.game())
}

/// `limit`, if the last gesture has made it certain. Once undone, it is not written again.
pub fn follow_up(before: &Game, table: &DeskContext<'_, Game>) -> Option<Entry> {
    let game = table.game();
    let is_due = is_certain(game) && !is_certain(before) && !game.end_triggered();
    (is_due && may_speak(table)).then_some(Entry::Limit)
}

/// What the last gesture has shown of the End Limit.
pub fn news(table: &DeskContext<'_, Game>) -> String {
    let (game, fresh) = (table.game(), &table.fresh);
    let limit = game.end_limit();
    let is_written = table.played.entries()[fresh.clone()].contains(&Entry::Limit);
    if is_written && is_proven(table) {
        format!("With so many dice scored, the Pool is down to {limit}: this is the last round.")
    } else if possible_after(table).is_some_and(|it| fresh.start < it && it <= fresh.end) {
        format!("From now on the Pool may be down to {limit}.")
    } else {
        String::new()
    }
}

pub fn offer(builder: &EntryBuilder<'_>, prompt: &mut Prompt<Continuation>) {
    let game = &builder.game;
    let label = format!("The Pool is down to {}", game.end_limit());
    if builder.tracks_rows() {
        return;
    }
    if game.end_triggered() {
        let prominence = if records_passes(game) { Aside } else { Plain };
        prompt.add(prominence, "e", "The round is over", end_round);
    } else if is_possible(builder.table) {
        prompt
            .add(Plain, "e", label, reach)
            .with_role(ChoiceRole::EndLimit)
            .also_for(Who::EVERY_SEAT);
    } else {
        prompt.add(Aside, "e", label, reach);
    }
}

/// The same key says that the Pool is down, which a phone or the app may just have said first.
fn end_round(builder: &mut EntryBuilder<'_>) -> ActionResult {
    let table = builder.table;
    if table.has_phones || may_speak(table) && is_certain(table.game()) {
        let mut prompt = Prompt::new("Is the last round over?");
        prompt.lead_with("The last round has begun already.");
        prompt.offer("enter", "Yes, it is over", true);
        prompt.offer("n", "No, play on", false);
        if !builder.dialog.ask(prompt)? {
            return Err(Halt::Withdrawn);
        }
    }
    enter(builder, Entry::Stop)
}

/// Between two rounds it matters whose turn reached it: one ends play, the other gives a round more.
fn reach(builder: &mut EntryBuilder<'_>) -> ActionResult {
    let (game, played) = (&builder.game, builder.table.played);
    let last = game.last_seat();
    let first = game.opponents(last).next().unwrap_or(last);
    let events = played.events().last().map_or(&[][..], Vec::as_slice);
    let just_ended = events.contains(&Event::TurnEnded(last));
    // The last seat may have forgotten Done, whoever else has noticed the Pool.
    let unended = game.active() == Some(last) && builder.by.is_some_and(|it| it != last);
    if !(records_passes(game) && (just_ended || unended)) {
        return enter(builder, Entry::Limit);
    }
    builder.preview.stops_sand = true;
    let mut prompt = Prompt::new("Whose turn reached the End Limit?");
    let mut offer = |seat: Seat, then: &str| {
        let label = builder.words(seat, "Mine", format!("{}’s", builder.name(seat)));
        prompt.offer(seat.0 + 1, format!("{label}: {then}"), Some(seat));
    };
    offer(last, "no more rounds");
    offer(first, "this round is the last");
    prompt
        .offer("never-mind", "Never mind", None)
        .with_role(ChoiceRole::Cancel)
        .just_for(Who::NOBODY);
    builder.dialog.asked = Who::EVERY_SEAT;
    match builder.dialog.ask(prompt)? {
        None => return Err(Halt::Withdrawn),
        Some(seat) if seat == first => builder.catch_up(first)?,
        Some(_) if just_ended => builder.rewind_to(played.entries().len() - 1)?,
        Some(_) => {}
    }
    enter(builder, Entry::Limit)
}
