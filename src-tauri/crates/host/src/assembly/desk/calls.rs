//! A claim to a Sign: the table's word, or the faces and a verdict.

use astral_assembly::{
    Act, Call, Die, Entry, Event, Evidence, Kind, Move, Occasion, Outcome, Row, Seat, Sign, Variant,
};

use super::scribe::{Scribe, row_of};
use super::{Done, blessings};
use crate::Prominence;
use crate::assembly::check::VerdictView;
use crate::assembly::dice::ask_four;
use crate::dialog::Said;
use crate::prompt::Prompt;
use crate::wording::count;

/// What the table makes of a call.
#[derive(Clone, Copy)]
pub enum Word {
    Agreed(Option<Outcome>),
    Disputed,
    /// Disputed, on faces that the record does not have.
    TypeFaces,
    SideView,
}

enum Heard {
    Word(Word),
    From(Seat),
    Blessing,
}

/// Asks what the table makes of the Row at `seat`.
pub fn ask_word(scribe: &mut Scribe<'_>, seat: Seat, sentence: &str, by: Occasion) -> Said<Word> {
    scribe.scene.caller = Some(seat);
    let prompt = word_prompt(scribe, sentence, by);
    scribe.dialog.ask(prompt)
}

fn word_prompt(scribe: &Scribe<'_>, sentence: &str, by: Occasion) -> Prompt<Word> {
    let mut prompt = Prompt::new(sentence);
    for (key, outcome) in [
        ("o", Outcome::Omen),
        ("p", Outcome::PerfectOmen),
        ("s", Outcome::Seal),
        ("e", Outcome::Eclipse),
    ] {
        prompt.offer(key, outcome.title(), Word::Agreed(Some(outcome)));
    }
    prompt.offer(
        "f",
        if by == Occasion::Unseen {
            "No Sign"
        } else {
            "False Sign"
        },
        Word::Agreed(None),
    );
    prompt.offer("d", "Disputed", Word::Disputed);
    if by == Occasion::Blessing {
        prompt.offer("i", "Disputed side view", Word::SideView);
    }
    if scribe.tracks_rows() {
        prompt.add(
            Prominence::Aside,
            "t",
            "Type all four faces",
            Word::TypeFaces,
        );
    }
    prompt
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
            .filter(|&it| it != seat && super::records_passes(&scribe.game))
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
                if super::records_passes(&scribe.game) && blessings::may_call(scribe, other) =>
            {
                return blessings::in_open_window(scribe, other);
            }
            Heard::From(other) => seat = other,
            Heard::Blessing
                if blessings::may_call(scribe, seat) && !super::records_passes(&scribe.game) =>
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

/// Asks for whatever the ruling still needs, and writes the call.
pub fn settle(scribe: &mut Scribe<'_>, seat: Seat, word: Word, act: fn(Call) -> Act) -> Done {
    let mut call = Call::from(evidence(scribe, seat, word)?);
    if scribe.game.setup().has(Variant::TrueName) {
        let events = scribe.game.clone().apply(&Entry::By(seat, act(call)))?;
        if events
            .iter()
            .any(|event| matches!(event, Event::Scored { .. }))
        {
            let mut prompt = Prompt::new(format!("Which name did {} say?", scribe.name(seat)));
            for (key, sign) in ["o", "s", "e"].into_iter().zip(Sign::ALL) {
                prompt.offer(key, sign.title(), Some(sign));
            }
            prompt.offer("n", "None", None);
            call.named = scribe.dialog.ask(prompt)?;
        }
    }
    scribe.act(seat, act(call))?;
    scribe.done()
}

fn evidence(scribe: &mut Scribe<'_>, seat: Seat, word: Word) -> Said<Evidence> {
    let row = scribe.row(seat);
    let short = scribe.tracks_rows() && !row.is_full();
    if short && matches!(word, Word::Agreed(Some(_)) | Word::SideView) {
        // The table sees four dice, so the record has missed some.
        let filled = [&row[..], &[Die::Unknown; Row::FULL]].concat();
        scribe.act(seat, Act::Shows(row_of(&filled)))?;
    }
    let known: &[Die] = match word {
        Word::Agreed(outcome) => return Ok(Evidence::Agreed(outcome)),
        Word::Disputed if row.faces().is_some() => return Ok(Evidence::Recorded),
        Word::Disputed if short && confirm_short(scribe, seat)? => return Ok(Evidence::Recorded),
        Word::Disputed => &row,
        Word::TypeFaces | Word::SideView => &[],
    };
    let is_side = matches!(word, Word::SideView);
    let title = format!(
        "{}’s {}",
        scribe.name(seat),
        if is_side { "side view" } else { "Row" }
    );
    let shown = scribe.scene.verdict.insert(VerdictView {
        title: title.clone(),
        stand: Some(scribe.game.player(seat).stand.to_string()),
        ..VerdictView::default()
    });
    let faces = ask_four(&mut scribe.dialog, &title, known, &mut shown.faces)?;
    Ok(if is_side {
        Evidence::Side(faces)
    } else {
        Evidence::Top(faces)
    })
}

/// Nobody should lose a point because the host missed a Claim.
fn confirm_short(scribe: &mut Scribe<'_>, seat: Seat) -> Said<bool> {
    let dice = count(scribe.row(seat).len() as u64, "die", "dice");
    let mut prompt = Prompt::new(format!(
        "The record has {dice} in {}’s Row: is that right?",
        scribe.name(seat)
    ));
    prompt.offer("enter", "Yes, so it is no Sign", true);
    prompt.offer("n", "No, it has four", false);
    scribe.dialog.ask(prompt)
}
