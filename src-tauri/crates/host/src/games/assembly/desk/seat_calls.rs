//! What a player may call from their own phone, whoever holds the gesture lock.
//!
//! There is one “Astral Sign!” What it can mean follows from the turn and from the Shifts and
//! readings that have been made, and never from the faces in a Row.

use astral_assembly::{Kind, Owed, Phase, Seat};
use astral_game::assembly::records_passes;

use super::chances::{Chances, chances};
use super::entry_builder::{ActionResult, EntryBuilder};
use super::{blessings, calls, catch_up, owed, word};
use crate::Prominence::{First, Plain};
use crate::dialog::Halt;
use crate::prompt::{ChoiceRole, Prompt};
use crate::who::Who;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SeatCall {
    /// With how many entries the caller can have seen.
    Sign(usize),
    /// Dice that the record has as `?` answered a Crown.
    Loses,
}

#[derive(Clone, Copy)]
enum Meaning {
    Own,
    Declaration,
    ByShift,
    ByStand,
}

pub fn open_to(builder: &EntryBuilder<'_>, seat: Seat) -> Prompt<SeatCall> {
    let (game, mut prompt) = (&builder.game, Prompt::new(""));
    if game.player(seat).left || !matches!(game.phase(), Phase::Play | Phase::FinalCheck) {
        return prompt;
    }
    let sign = SeatCall::Sign(builder.table.seen);
    prompt
        .offer("call", "Astral Sign!", sign)
        .with_role(ChoiceRole::Sign);
    if builder.may(seat, Kind::Loses) {
        prompt.offer("loses", "A ? die of mine went too", SeatCall::Loses);
    }
    for choice in &mut prompt.view.choices {
        choice.just_for(Who::seat(seat.0)).meaning_id = Some(0);
    }
    prompt
}

pub fn seat_call(builder: &mut EntryBuilder<'_>, seat: Seat, seat_call: SeatCall) -> ActionResult {
    match seat_call {
        SeatCall::Sign(seen) => astral_sign(builder, seat, seen),
        SeatCall::Loses => owed::lose_dice_of(builder, seat),
    }
}

fn meanings(builder: &EntryBuilder<'_>, seat: Seat, chances: &Chances) -> Vec<Meaning> {
    let game = &builder.game;
    if matches!(game.owed(), Some(Owed::Pay { .. } | Owed::Take { .. })) {
        return Vec::new();
    }
    let is_free = game.owed().is_none() && !builder.is_foul_due();
    let (is_own, is_final) = match game.turn() {
        None => (
            false,
            game.declarations_open() && !game.player(seat).declared,
        ),
        Some(_) if !is_free => (false, false),
        Some(_) if !records_passes(game) => (true, game.end_triggered()),
        Some(turn) if turn.seat == seat => (!turn.called, false),
        Some(_) => {
            let is_over = catch_up::ends_round(game, seat);
            (!is_over, is_over)
        }
    };
    let all = [
        (is_own, Meaning::Own),
        (is_final, Meaning::Declaration),
        (!chances.shifts.is_empty(), Meaning::ByShift),
        (!chances.stands.is_empty(), Meaning::ByStand),
    ];
    let possible = all.into_iter().filter(|&(is_possible, _)| is_possible);
    possible.map(|(_, meaning)| meaning).collect()
}

fn astral_sign(builder: &mut EntryBuilder<'_>, seat: Seat, seen: usize) -> ActionResult {
    let chances = chances(builder, seat, seen);
    let meanings = meanings(builder, seat, &chances);
    builder.speaker = Some(seat);
    builder.turn_to(seat);
    let meaning = match meanings[..] {
        [] => {
            let name = builder.name(seat);
            return Err(Halt::Refuse(format!(
                "{name} has no Sign or Blessing to call just now, so the call costs nothing."
            )));
        }
        [only] => only,
        _ => ask_meaning(builder, seat, &meanings)?,
    };
    match meaning {
        Meaning::Own => calls::call_by(builder, seat),
        Meaning::Declaration => calls::declare_by(builder, seat),
        Meaning::ByShift => blessings::from_seat(builder, seat, &chances.shifts, "Shift"),
        Meaning::ByStand => blessings::from_seat(builder, seat, &chances.stands, "reading"),
    }
}

fn ask_meaning(
    builder: &mut EntryBuilder<'_>,
    seat: Seat,
    meanings: &[Meaning],
) -> Result<Meaning, Halt> {
    let calls = format!("{} calls “Astral Sign!”", builder.name(seat));
    let mut prompt = Prompt::new(builder.words(seat, "What are you calling?", calls));
    let is_active = builder.game.active() == Some(seat);
    let own = builder.words(seat, "A Sign, in my turn", "A Sign, in their turn");
    for &meaning in meanings {
        let (prominence, key, label) = match meaning {
            Meaning::Own => (if is_active { First } else { Plain }, "own", own.as_str()),
            Meaning::Declaration => (Plain, "declare", "A Sign, after the last round"),
            Meaning::ByShift => (Plain, "by-shift", "Blessed by a Shift"),
            Meaning::ByStand => (Plain, "by-stand", "Blessed by the new Stand"),
        };
        prompt.add(prominence, key, label, meaning);
    }
    word::ask_or_withdraw(builder, prompt)
}
