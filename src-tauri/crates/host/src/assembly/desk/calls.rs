//! A claim to a Sign: in a turn, at the final check, or of a neighbour's Row.

use astral_assembly::{Act, Kind, Move, Occasion, Seat};
use astral_game::assembly::records_passes;

use super::blessings;
use super::scribe::{Done, Scribe};
use super::word::{Word, ask_word, evidence, settle, word_prompt};
use crate::Prominence;

enum Heard {
    Word(Word),
    From(Seat),
    Blessing,
}

/// "Astral Sign!" The sand stops first, and then the host says who and what.
pub fn call(scribe: &mut Scribe<'_>) -> Done {
    scribe.scene.stops_sand = true;
    let mut seat = scribe.actor("Who calls?")?;
    let word = loop {
        scribe.scene.caller = Some(seat);
        let sentence = format!(
            "{} calls: which Sign does the table see?",
            scribe.name(seat)
        );
        let mut prompt = word_prompt(scribe, &sentence, Occasion::Call).map(Heard::Word);
        if let Some(active) = scribe
            .game
            .active()
            .filter(|&it| it != seat && records_passes(&scribe.game))
        {
            let active = scribe.name(active);
            prompt.lead_with(format!("The record has it as {active}’s turn. If it is, cancel: a call out of turn is not heard, and costs nothing."));
        }
        let prominence = |other| {
            Some(if other == seat {
                Prominence::Unshown
            } else {
                Prominence::Aside
            })
        };
        scribe.offer_seats(&mut prompt, prominence, Heard::From);
        prompt.add(Prominence::Aside, "b", "It is a Blessing", Heard::Blessing);
        match scribe.dialog.ask(prompt)? {
            Heard::Word(word) => break word,
            Heard::From(other)
                if records_passes(&scribe.game) && blessings::may_call(scribe, other) =>
            {
                return blessings::in_open_window(scribe, other);
            }
            Heard::From(other) => seat = other,
            Heard::Blessing
                if blessings::may_call(scribe, seat) && !records_passes(&scribe.game) =>
            {
                return blessings::in_open_window(scribe, seat);
            }
            Heard::Blessing => return blessings::blessing(scribe),
        }
    };
    if scribe.tracks_rows() && scribe.game.active() != Some(seat) {
        scribe.act(seat, Act::Begins)?;
    }
    scribe.assume_action(seat)?;
    scribe.game.allows(Move::by(seat, Kind::Call))?;
    settle(scribe, seat, word, Act::Call)
}

pub fn declare(scribe: &mut Scribe<'_>) -> Done {
    let seat = scribe.ask_seat_among("Who declares a Sign?", |game, seat| {
        !game.player(seat).declared
    })?;
    scribe.game.allows(Move::by(seat, Kind::Final))?;
    let sentence = format!(
        "{} declares: which Sign does the table see?",
        scribe.name(seat)
    );
    let word = ask_word(scribe, seat, &sentence, Occasion::Final)?;
    settle(scribe, seat, word, Act::Final)
}

pub fn unseen(scribe: &mut Scribe<'_>) -> Done {
    scribe.scene.stops_sand = true;
    let speaker = scribe.actor("Who says “Unseen Sign”?")?;
    scribe.game.allows(Move::by(speaker, Kind::Unseen))?;
    let seat = scribe.game.right_of(speaker);
    let sentence = format!("Which Sign did {} leave uncalled?", scribe.name(seat));
    let word = ask_word(scribe, seat, &sentence, Occasion::Unseen)?;
    let evidence = evidence(scribe, seat, word)?;
    scribe.act(speaker, Act::Unseen(evidence))?;
    scribe.done()
}
