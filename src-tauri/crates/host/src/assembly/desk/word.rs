//! What the table makes of a call: its word, or the faces and a verdict.

use astral_assembly::{
    Act, Call, Die, Entry, Event, Evidence, Occasion, Outcome, Row, Seat, Sign, Variant,
};
use astral_notation::count;

use super::scribe::{Done, Scribe, row_of};
use crate::Prominence;
use crate::assembly::dice::ask_four;
use crate::assembly::views::VerdictView;
use crate::dialog::Said;
use crate::prompt::Prompt;

/// What the table makes of a call.
#[derive(Clone, Copy)]
pub enum Word {
    Agreed(Option<Outcome>),
    Disputed,
    /// Disputed, on faces that the record does not have.
    TypeFaces,
    SideView,
}

/// Asks what the table makes of the Row at `seat`.
pub fn ask_word(scribe: &mut Scribe<'_>, seat: Seat, sentence: &str, by: Occasion) -> Said<Word> {
    scribe.scene.caller = Some(seat);
    let prompt = word_prompt(scribe, sentence, by);
    scribe.dialog.ask(prompt)
}

pub fn word_prompt(scribe: &Scribe<'_>, sentence: &str, by: Occasion) -> Prompt<Word> {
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

pub fn evidence(scribe: &mut Scribe<'_>, seat: Seat, word: Word) -> Said<Evidence> {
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
