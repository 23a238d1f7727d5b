//! What a player may call from their own phone, whoever holds the floor. Each is offered for as
//! long as the rules would hear it, whether or not it would succeed.

use astral_assembly::{Kind, Owed, Seat};
use astral_game::assembly::records_passes;

use super::scribe::{Done, Scribe, shown_if};
use super::{blessings, calls, owed};
use crate::Prominence::Plain;
use crate::dialog::Halt;
use crate::prompt::Prompt;
use crate::who::Who;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shout {
    Sign,
    /// With Rows, in the window that this entry opened.
    Blessing(Option<usize>),
    Declaration,
    /// Dice that the record has as `?` answered a Crown.
    Loses,
}

pub fn open_to(scribe: &Scribe<'_>, seat: Seat) -> Prompt<Shout> {
    let (game, mut prompt) = (&scribe.game, Prompt::new(""));
    let mut offer = |prominence, key, label, shout, occasion| {
        let choice = prompt.add(prominence, key, label, shout);
        choice.just_for(Who::seat(seat.0)).occasion = Some(occasion);
    };
    if game.player(seat).left {
        return prompt;
    }
    if may_call_a_sign(scribe, seat) {
        let turn = if records_passes(game) {
            game.turn_number()
        } else {
            0
        };
        offer(Plain, "call", "Astral Sign!", Shout::Sign, turn as usize);
    }
    if let Some((opened, is_open)) = blessings::chance(scribe, seat) {
        let shout = Shout::Blessing(opened);
        offer(
            shown_if(is_open),
            "blessing",
            "Blessing",
            shout,
            opened.unwrap_or(0),
        );
    }
    if game.declarations_open() && !game.player(seat).declared {
        offer(Plain, "declare", "Declare a Sign", Shout::Declaration, 0);
    }
    if scribe.may(seat, Kind::Loses) {
        offer(Plain, "loses", "A ? die of mine went too", Shout::Loses, 0);
    }
    prompt
}

fn may_call_a_sign(scribe: &Scribe<'_>, seat: Seat) -> bool {
    let game = &scribe.game;
    let is_theirs = |turn: astral_assembly::Turn| turn.seat == seat && !turn.called;
    let turn = game
        .turn()
        .filter(|_| game.owed().is_none() && !scribe.is_foul_due());
    turn.is_some_and(|turn| is_theirs(turn) || !records_passes(game))
}

pub fn shout(scribe: &mut Scribe<'_>, seat: Seat, shout: Shout) -> Done {
    let in_debt = matches!(
        scribe.game.owed(),
        Some(Owed::Pay { .. } | Owed::Take { .. })
    );
    match shout {
        Shout::Sign if may_call_a_sign(scribe, seat) => calls::call(scribe),
        Shout::Blessing(opened) if !in_debt => blessings::from_seat(scribe, seat, opened),
        Shout::Declaration => calls::declare_by(scribe, seat),
        Shout::Loses => owed::lose_dice_of(scribe, seat),
        Shout::Sign | Shout::Blessing(_) => Err(Halt::Refuse(format!(
            "The table had moved on before {}’s call could be heard.",
            scribe.name(seat)
        ))),
    }
}
