//! Turns that nobody ended. The next player's tap ends them.

use astral_assembly::{Act, Entry, Game, Seat, Variant};
use astral_game::assembly::records_passes;

use super::entry_builder::{ActionResult, Continuation, EntryBuilder};
use crate::GlassState;
use crate::Prominence::{First, Plain, Unshown};
use crate::desk::Action;
use crate::dialog::Halt;
use crate::prompt::{ChoiceRole, Prompt};
use crate::who::Who;

const ENDS_ROUND: &str = "End the last round";

/// The player who follows the active one.
pub fn next_seat(game: &Game) -> Option<Seat> {
    game.opponents(game.active()?).next()
}

/// Whether the last round is over before `seat` has another turn.
pub fn ends_round(game: &Game, seat: Seat) -> bool {
    let (seats, starter) = (game.players().len(), game.setup().starter.0);
    let place = |seat: Seat| (seat.0 + seats - starter) % seats;
    game.end_triggered() && game.active().is_some_and(|it| place(seat) < place(it))
}

/// Whose turns these entries ended, if they stop there.
pub fn turns_passed(entries: &[Entry]) -> Vec<usize> {
    let ender = |entry: &Entry| match *entry {
        Entry::By(seat, Act::End) => Some(seat.0),
        _ => None,
    };
    match entries.last().and_then(ender) {
        Some(_) => entries.iter().filter_map(ender).collect(),
        None => Vec::new(),
    }
}

pub fn offer_my_turn(builder: &EntryBuilder<'_>, prompt: &mut Prompt<Continuation>) {
    let game = builder.table.game();
    let own = builder.table.actor.seat().map(Seat);
    let Some((seat, active)) = own.zip(game.active()).filter(|_| records_passes(game)) else {
        return;
    };
    let turns_glass = game.setup().has(Variant::OneGlass)
        && builder.table.glass == Some(GlassState::Unturned)
        && game.right_of(active) == seat;
    let away = game.opponents(active).position(|it| it == seat);
    // The active player's has no button. It takes a tap that crossed the last player's Done.
    let prominence = match away.filter(|_| !turns_glass) {
        None => Unshown,
        Some(0) => First,
        Some(_) => Plain,
    };
    let label = match ends_round(game, seat) {
        true => ENDS_ROUND,
        false => "My turn",
    };
    let own_turn = game.turn_number() as usize + away.map_or(0, |between| between + 1);
    prompt
        .add(prominence, "mine", label, my_turn)
        .with_role(ChoiceRole::MyTurn)
        .just_for(Who::seat(seat.0))
        .meaning_id = Some(own_turn);
}

fn my_turn(builder: &mut EntryBuilder<'_>) -> ActionResult {
    match builder
        .by
        .filter(|&seat| builder.game.active() != Some(seat))
    {
        Some(seat) => give_turn(builder, seat),
        None => Ok(Action::Ask),
    }
}

/// How the referee named a seat.
#[derive(Clone, Copy)]
pub enum Named {
    Clicked(Seat),
    Keyed(Seat),
}

/// The seats that the referee can give the turn to.
pub fn seats(builder: &EntryBuilder<'_>) -> Prompt<Named> {
    let (game, mut prompt) = (&builder.game, Prompt::new(""));
    let active = (game.active()).filter(|_| records_passes(game) && builder.table.present);
    for seat in active.into_iter().flat_map(|it| game.opponents(it)) {
        let label = match ends_round(game, seat) {
            true => ENDS_ROUND.to_owned(),
            false => format!("{}’s turn", game.name(seat)),
        };
        let number = seat.0 + 1;
        prompt
            .add(
                Unshown,
                format!("seat-{number}"),
                &label,
                Named::Clicked(seat),
            )
            .with_role(ChoiceRole::GiveTurn)
            .seat = Some(seat.0);
        prompt
            .add(Unshown, number, label, Named::Keyed(seat))
            .just_for(Who::HOST);
    }
    prompt
}

pub fn give_named_turn(builder: &mut EntryBuilder<'_>, named: Named) -> ActionResult {
    // A game opens straight after the first Stand's Dots.
    let just_opened = builder.table.played.entries().is_empty()
        && (builder.table.glass).is_none_or(|it| it == GlassState::Unturned);
    match named {
        Named::Keyed(_) if builder.after_digit || just_opened => Err(Halt::RefuseWithKeys(
            "A number straight after the Dots may be a slip, so it passes no turn.".to_owned(),
            " Press Space, or click the seat.",
        )),
        Named::Clicked(seat) | Named::Keyed(seat) => give_turn(builder, seat),
    }
}

fn give_turn(builder: &mut EntryBuilder<'_>, seat: Seat) -> ActionResult {
    builder.catch_up(seat)?;
    builder.done()
}
