//! A claim to a Sign: in a turn, at the final check, or of a neighbour's Row.

use std::convert::Infallible;

use astral_assembly::{Act, Call, Kind, Move, Occasion, Seat};
use astral_game::assembly::records_passes;

use super::dispute::evidence;
use super::entry_builder::{ActionResult, EntryBuilder};
use super::word::{Heard, Word, ask_word, enter_call};
use super::{blessings, catch_up};
use crate::Prominence;
use crate::dialog::ScriptResult;
use crate::prompt::Prompt;

/// What a call turns out to be, if not this player's Sign.
enum OtherCall {
    From(Seat),
    Blessing,
}

/// "Astral Sign!" The sand stops first, and then the host says who and what.
pub fn call(builder: &mut EntryBuilder<'_>) -> ActionResult {
    builder.preview.stops_sand = true;
    let seat = builder.actor("Who calls?")?;
    call_by(builder, seat)
}

pub fn call_by(builder: &mut EntryBuilder<'_>, mut seat: Seat) -> ActionResult {
    let word = loop {
        builder.preview.caller = Some(seat);
        match ask_word(builder, seat, Occasion::Call, |it| call_prompt(it, seat))? {
            Heard::Word(word) => break word,
            Heard::Other(OtherCall::From(other)) if is_blessing(builder, other) => {
                return blessings::in_open_window(builder, other);
            }
            Heard::Other(OtherCall::From(other)) => seat = other,
            Heard::Other(OtherCall::Blessing)
                if blessings::may_call(builder, seat) && !records_passes(&builder.game) =>
            {
                return blessings::in_open_window(builder, seat);
            }
            Heard::Other(OtherCall::Blessing) => {
                // The referee says who shifted and who is blessed, whoever tapped.
                (builder.by, builder.speaker) = (None, None);
                return blessings::blessing(builder);
            }
        }
    };
    let act = begin_call(builder, seat)?;
    enter_call(builder, seat, word, act)
}

/// Whether a call that the referee gives to this seat is taken for a Blessing.
pub fn is_blessing(builder: &EntryBuilder<'_>, seat: Seat) -> bool {
    records_passes(&builder.game) && blessings::may_call(builder, seat)
}

/// Brings play up to `seat`'s call, which is a declaration if the last round is over by then.
pub fn begin_call(builder: &mut EntryBuilder<'_>, seat: Seat) -> ScriptResult<fn(Call) -> Act> {
    if records_passes(&builder.game) {
        builder.catch_up(seat)?;
    }
    if builder.game.turn().is_none() {
        return Ok(Act::Final);
    }
    builder.assume_action(seat)?;
    builder.game.allows(Move::by(seat, Kind::Call))?;
    Ok(Act::Call)
}

fn call_prompt(builder: &EntryBuilder<'_>, seat: Seat) -> Prompt<OtherCall> {
    let game = &builder.game;
    let mut prompt = Prompt::new(format!("{} calls: which Sign?", builder.name(seat)));
    if let Some(active) = game
        .active()
        .filter(|&it| it != seat && records_passes(game))
    {
        let ended = match catch_up::ends_round(game, seat) {
            true => "the last round".to_owned(),
            false => format!("{} turn", builder.whose(active)),
        };
        prompt.lead_with(format!(
            "This ends {ended}. If that is not over, take the call back: it costs nothing."
        ));
    }
    let prominence = |other| match other == seat {
        true => Some(Prominence::Unshown),
        false => Some(Prominence::Aside),
    };
    builder.offer_seats(&mut prompt, prominence, OtherCall::From);
    prompt.add(
        Prominence::Aside,
        "b",
        "It is a Blessing",
        OtherCall::Blessing,
    );
    prompt
}

/// The table's word on the Row at `seat`, with nothing else on offer.
fn word_on(
    builder: &mut EntryBuilder<'_>,
    seat: Seat,
    speaker: Seat,
    by: Occasion,
    prompt: impl Fn() -> Prompt<Infallible>,
) -> ScriptResult<Word> {
    builder.preview.caller = Some(seat);
    let Heard::Word(word) = ask_word(builder, speaker, by, |_| prompt())?;
    Ok(word)
}

pub fn declare(builder: &mut EntryBuilder<'_>) -> ActionResult {
    let seat = builder.ask_seat_among("Who declares a Sign?", |game, seat| {
        !game.player(seat).declared
    })?;
    declare_by(builder, seat)
}

pub fn declare_by(builder: &mut EntryBuilder<'_>, seat: Seat) -> ActionResult {
    let ends_round = builder.game.turn().is_some();
    if ends_round && records_passes(&builder.game) {
        builder.catch_up(seat)?;
    }
    builder.game.allows(Move::by(seat, Kind::Final))?;
    let name = builder.name(seat);
    let word = word_on(builder, seat, seat, Occasion::Final, || {
        let mut prompt = Prompt::new(format!("{name} declares: which Sign?"));
        prompt.lead_with(if ends_round {
            "This ends the last round."
        } else {
            ""
        });
        prompt
    })?;
    enter_call(builder, seat, word, Act::Final)
}

pub fn unseen(builder: &mut EntryBuilder<'_>) -> ActionResult {
    builder.preview.stops_sand = true;
    let speaker = builder.actor("Who says “Unseen Sign”?")?;
    builder.game.allows(Move::by(speaker, Kind::Unseen))?;
    let seat = builder.game.right_of(speaker);
    let sentence = format!("Which Sign did {} leave uncalled?", builder.name(seat));
    let word = word_on(builder, seat, speaker, Occasion::Unseen, || {
        Prompt::new(&sentence)
    })?;
    let evidence = evidence(builder, seat, word)?;
    builder.act(speaker, Act::Unseen(evidence))?;
    builder.done()
}

/// From the next player, before the turn that it is about has been ended.
pub fn unseen_by_next(builder: &mut EntryBuilder<'_>) -> ActionResult {
    if let Some(next) = catch_up::next_seat(&builder.game) {
        builder.catch_up(next)?;
    }
    unseen(builder)
}
