//! A claim to a Sign: in a turn, at the final check, or of a neighbour's Row.

use std::convert::Infallible;

use astral_assembly::{Act, Kind, Move, Occasion, Seat};
use astral_game::assembly::records_passes;

use super::blessings;
use super::scribe::{Done, Scribe};
use super::word::{Heard, Word, ask_word, evidence, settle};
use crate::Prominence;
use crate::dialog::Said;
use crate::prompt::Prompt;

/// What a call turns out to be, if not this player's Sign.
enum Instead {
    From(Seat),
    Blessing,
}

/// "Astral Sign!" The sand stops first, and then the host says who and what.
pub fn call(scribe: &mut Scribe<'_>) -> Done {
    scribe.scene.stops_sand = true;
    let mut seat = scribe.actor("Who calls?")?;
    let word = loop {
        scribe.scene.caller = Some(seat);
        match ask_word(scribe, seat, Occasion::Call, |it| call_prompt(it, seat))? {
            Heard::Word(word) => break word,
            Heard::Other(Instead::From(other))
                if records_passes(&scribe.game) && blessings::may_call(scribe, other) =>
            {
                return blessings::in_open_window(scribe, other);
            }
            Heard::Other(Instead::From(other)) => seat = other,
            Heard::Other(Instead::Blessing)
                if blessings::may_call(scribe, seat) && !records_passes(&scribe.game) =>
            {
                return blessings::in_open_window(scribe, seat);
            }
            Heard::Other(Instead::Blessing) => {
                // The referee says who shifted and who is blessed, whoever tapped.
                (scribe.by, scribe.speaker) = (None, None);
                return blessings::blessing(scribe);
            }
        }
    };
    if scribe.tracks_rows() && scribe.game.active() != Some(seat) {
        scribe.act(seat, Act::Begins)?;
    }
    scribe.assume_action(seat)?;
    scribe.game.allows(Move::by(seat, Kind::Call))?;
    settle(scribe, seat, word, Act::Call)
}

fn call_prompt(scribe: &Scribe<'_>, seat: Seat) -> Prompt<Instead> {
    let name = scribe.name(seat);
    let mut prompt = Prompt::new(format!("{name} calls: which Sign does the table see?"));
    let active = scribe.game.active();
    if let Some(active) = active.filter(|&it| it != seat && records_passes(&scribe.game)) {
        let active = scribe.name(active);
        prompt.lead_with(format!("The record has it as {active}’s turn. If it is, cancel: a call out of turn is not heard, and costs nothing."));
    }
    let prominence = |other| match other == seat {
        true => Some(Prominence::Unshown),
        false => Some(Prominence::Aside),
    };
    scribe.offer_seats(&mut prompt, prominence, Instead::From);
    prompt.add(
        Prominence::Aside,
        "b",
        "It is a Blessing",
        Instead::Blessing,
    );
    prompt
}

/// The table's word on the Row at `seat`, with nothing else on offer.
fn word_on(
    scribe: &mut Scribe<'_>,
    seat: Seat,
    speaker: Seat,
    by: Occasion,
    sentence: &str,
) -> Said<Word> {
    scribe.scene.caller = Some(seat);
    let Heard::Word(word) = ask_word::<Infallible>(scribe, speaker, by, |_| Prompt::new(sentence))?;
    Ok(word)
}

pub fn declare(scribe: &mut Scribe<'_>) -> Done {
    let seat = scribe.ask_seat_among("Who declares a Sign?", |game, seat| {
        !game.player(seat).declared
    })?;
    declare_by(scribe, seat)
}

pub fn declare_by(scribe: &mut Scribe<'_>, seat: Seat) -> Done {
    scribe.game.allows(Move::by(seat, Kind::Final))?;
    let sentence = format!(
        "{} declares: which Sign does the table see?",
        scribe.name(seat)
    );
    let word = word_on(scribe, seat, seat, Occasion::Final, &sentence)?;
    settle(scribe, seat, word, Act::Final)
}

pub fn unseen(scribe: &mut Scribe<'_>) -> Done {
    scribe.scene.stops_sand = true;
    let speaker = scribe.actor("Who says “Unseen Sign”?")?;
    scribe.game.allows(Move::by(speaker, Kind::Unseen))?;
    let seat = scribe.game.right_of(speaker);
    let sentence = format!("Which Sign did {} leave uncalled?", scribe.name(seat));
    let word = word_on(scribe, seat, speaker, Occasion::Unseen, &sentence)?;
    let evidence = evidence(scribe, seat, word)?;
    scribe.act(speaker, Act::Unseen(evidence))?;
    scribe.done()
}
