//! Counting scored dice: the pouches at the end, and counts that the dice cannot give.

use astral_assembly::{Act, Entry, Game, Refusal, Seat, TooManyDice};
use astral_notation::{count, list};

use super::entry_builder::{ActionResult, EntryBuilder, enter};
use crate::Prominence::{Aside, First, Plain, Unshown};
use crate::dialog::ScriptResult;
use crate::prompt::{ChoiceRole, Prompt};
use crate::who::{Actor, Who};

/// Each player's scored dice, as the record has them.
pub fn piles(game: &Game) -> Vec<(Seat, u32)> {
    let seats = game.setup().seats();
    seats.map(|seat| (seat, game.player(seat).points)).collect()
}

fn check(game: &Game, counts: &[(Seat, u32)]) -> Result<(), TooManyDice> {
    game.setup()
        .check_count(counts.iter().map(|&(_, points)| points).sum())
}

/// Questions `counts` if they come to more dice than the game has. Gives the seat whose count is to
/// be made again, which is one of `again`, or `None` if the counts stand.
pub fn question(
    builder: &mut EntryBuilder<'_>,
    counts: &[(Seat, u32)],
    again: &[Seat],
) -> ScriptResult<Option<Seat>> {
    let Err(too_many) = check(&builder.game, counts) else {
        return Ok(None);
    };
    let held = counts.iter().filter(|&&(_, points)| points > 0);
    let held: Vec<String> = held
        .map(|&(seat, points)| format!("{} {points}", builder.whose(seat)))
        .collect();
    let mut prompt = Prompt::new(too_many.to_string());
    if held.len() > 1 {
        prompt.lead_with(format!("Counted: {}.", list(&held)));
    }
    for (nth, &seat) in again.iter().enumerate() {
        let label = format!(
            "Count {} again",
            builder.words(seat, "yours", builder.whose(seat))
        );
        let choice = match nth {
            0 => prompt.add(First, "enter", label, Some(seat)),
            _ => prompt.add(Plain, seat.0 + 1, label, Some(seat)),
        };
        choice.also_for(Who::seat(seat.0));
    }
    // The table may have mixed two sets, but no one pile outgrows the box.
    if counts
        .iter()
        .all(|&one| check(&builder.game, &[one]).is_ok())
    {
        prompt
            .add(Aside, "s", "It stands all the same", None)
            .with_role(ChoiceRole::Overrule);
    }
    builder.dialog.asked = Who::NOBODY;
    builder.dialog.ask(prompt)
}

/// Ends a game whose scores are in plain view.
pub fn count_piles(builder: &mut EntryBuilder<'_>) -> ActionResult {
    loop {
        let mut counts = piles(&builder.game);
        counts.retain(|&(seat, _)| !builder.game.player(seat).left);
        let mut again: Vec<Seat> = counts.iter().map(|&(seat, _)| seat).collect();
        again.sort_by_key(|&seat| std::cmp::Reverse(builder.game.player(seat).points));
        let Some(seat) = question(builder, &counts, &again)? else {
            return enter(builder, Entry::Finish);
        };
        let points = ask_pile(builder, seat, &[])?;
        builder.act(seat, has(points))?;
    }
}

/// The size of a score pile, which must fit in the game beside the `others`.
pub fn ask_pile(
    builder: &mut EntryBuilder<'_>,
    seat: Seat,
    others: &[(Seat, u32)],
) -> ScriptResult<u32> {
    let sentence = format!("How many dice are in {} score pile?", builder.whose(seat));
    loop {
        let points = builder.dialog.number(&sentence)?;
        if question(builder, &[others, &[(seat, points)]].concat(), &[seat])?.is_none() {
            return Ok(points);
        }
    }
}

/// Ends a game under the Veiled Score. The preview shows a pouch once it has been counted.
pub fn count_pouches(builder: &mut EntryBuilder<'_>) -> ActionResult {
    builder.preview.counts_pouches = true;
    let mut seats: Vec<Seat> = builder.game.setup().seats().collect();
    seats.retain(|&seat| !builder.game.player(seat).left);
    let (mut counts, mut too_many_stand) = (Vec::new(), false);
    while let Some(&seat) = (seats.iter()).find(|&&it| counts.iter().all(|&(by, _)| by != it)) {
        let points = ask_pouch(builder, seat, counts.last().copied())?;
        counts.push((seat, points));
        builder.preview.counted.clone_from(&counts);

        let is_alone = too_many_stand || check(&builder.game, &[(seat, points)]).is_err();
        let from = if is_alone { counts.len() - 1 } else { 0 };
        let again: Vec<Seat> = counts[from..].iter().rev().map(|&(it, _)| it).collect();
        match question(builder, &counts[from..], &again)? {
            Some(again) => counts.retain(|&(it, _)| it != again),
            None => too_many_stand = check(&builder.game, &counts).is_err(),
        }
        builder.preview.counted.clone_from(&counts);
    }

    let recorded = |seat| builder.game.player(seat).points;
    counts.retain(|&(seat, points)| points != recorded(seat));
    // The smaller pouches go first, so that the Pool has the dice for the larger.
    counts.sort_by_key(|&(seat, points)| points > recorded(seat));
    for (seat, points) in counts {
        let recount = Entry::By(seat, has(points));
        if builder.game.clone().apply(&recount) == Err(Refusal::PoolOverdrawn) {
            // A real count stands, so it is the recorded Rows that must be wrong.
            builder.write(Entry::TrackSigns)?;
        }
        builder.write(recount)?;
    }
    enter(builder, Entry::Finish)
}

fn has(points: u32) -> Act {
    let counts = None;
    Act::Has { points, counts }
}

enum Counted {
    AsRecorded,
    /// With the first digit, if that has been keyed.
    Typed(Option<u32>),
}

/// A phone gives only its own count, and hears nothing of the record, or false counts would be a way
/// to peek.
fn ask_pouch(
    builder: &mut EntryBuilder<'_>,
    seat: Seat,
    last: Option<(Seat, u32)>,
) -> ScriptResult<u32> {
    let sentence = builder.words(
        seat,
        "Empty your pouch and count aloud: how many dice?",
        format!(
            "{} empties their pouch and counts aloud: how many dice?",
            builder.name(seat)
        ),
    );
    let mut prompt = Prompt::new(&sentence);
    if let Some((seat, points)) = last {
        prompt.lead_with(last_pouch(builder, seat, points));
    }
    for (prominence, key) in [(First, "enter"), (Unshown, "space")] {
        prompt
            .add(prominence, key, "As in the record", Counted::AsRecorded)
            .with_role(ChoiceRole::AcceptRecord)
            .just_for(Who::HOST);
    }
    let mut typed = Prompt::new("");
    typed.add(Unshown, "n", "A number", Counted::Typed(None));
    for digit in 0..=9 {
        typed.offer(digit, "", Counted::Typed(Some(digit)));
    }
    typed.open_to(Who::in_person(seat.0));
    prompt.extend(typed);

    builder.dialog.asked = Who::NOBODY;
    let counted = builder.dialog.ask(prompt)?;
    builder.dialog.asked = Who::in_person(seat.0);
    match counted {
        Counted::AsRecorded => Ok(builder.game.player(seat).points),
        Counted::Typed(digit) => builder.dialog.number_from(&sentence, digit),
    }
}

fn last_pouch(builder: &EntryBuilder<'_>, seat: Seat, points: u32) -> String {
    let (name, recorded) = (builder.name(seat), builder.game.player(seat).points);
    let dice = count(points, "die", "dice");
    match builder.table.actor {
        Actor::Host if points == recorded => format!("{name} has {dice}, as in the record."),
        Actor::Host => format!("{name} has {dice}, and that stands. The record had {recorded}."),
        _ => builder.words(
            seat,
            format!("You have {dice}."),
            format!("{name} has {dice}."),
        ),
    }
}
