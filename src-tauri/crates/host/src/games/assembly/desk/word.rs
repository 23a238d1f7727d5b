//! What the table makes of a call: its word, or the faces and a verdict.

use astral_assembly::{
    Act, Call, Entry, Event, Evidence, Face, Occasion, Outcome, Seat, Shape, Sign, Stand, Variant,
};

use super::dispute::evidence;
use super::entry_builder::{ActionResult, EntryBuilder};
use crate::Prominence;
use crate::dialog::{Halt, ScriptResult};
use crate::games::assembly::describe::with_article;
use crate::games::assembly::primer::example;
use crate::prompt::{Art, ChoiceRole, Prompt};
use crate::who::Who;

/// What the table makes of a call.
#[derive(Clone, Copy)]
pub enum Word {
    Agreed(Option<Outcome>),
    Disputed,
    /// Disputed, on faces that the record does not have.
    TypeFaces,
    SideView,
}

/// The table's word, or one of the other answers that were offered beside it.
pub enum Heard<T> {
    Word(Word),
    Other(T),
}

enum Reply<T> {
    Heard(Heard<T>),
    /// What the caller says that it is.
    Claim(Outcome),
    /// From a seat, which cannot know what the caller was looking at.
    Dispute,
}

const SIGNS: [(&str, Outcome); 4] = [
    ("o", Outcome::Omen),
    ("p", Outcome::PerfectOmen),
    ("s", Outcome::Seal),
    ("e", Outcome::Eclipse),
];

/// Four dice that make this Sign under the Stand of the Row in question.
fn art(builder: &EntryBuilder<'_>, outcome: Outcome) -> Option<Art> {
    let stand = builder.game.player(builder.preview.caller?).stand;
    let mut faces = example(outcome.sign(), stand);
    if outcome == Outcome::PerfectOmen {
        let Stand { halo, dots } = stand;
        faces[3] = Face::Marked(Shape::Sun, halo, dots);
    }
    Some(Art::Sign(faces.map(|face| face.to_string()).into()))
}

/// Asks `prompt`, and lets a player who called from their phone take the call back, at no cost.
pub fn ask_or_withdraw<T>(builder: &mut EntryBuilder<'_>, prompt: Prompt<T>) -> ScriptResult<T> {
    let mut prompt = prompt.map(Some);
    if let Some(seat) = builder.by.filter(|&it| builder.speaker == Some(it)) {
        prompt
            .offer("never-mind", "Never mind", None)
            .with_role(ChoiceRole::Cancel)
            .just_for(Who::seat(seat.0));
    }
    builder.dialog.ask(prompt)?.ok_or(Halt::Withdrawn)
}

/// Asks what the table makes of `speaker`'s call. The sentence and lead are those of `others`.
pub fn ask_word<T>(
    builder: &mut EntryBuilder<'_>,
    speaker: Seat,
    by: Occasion,
    others: impl Fn(&EntryBuilder<'_>) -> Prompt<T>,
) -> ScriptResult<Heard<T>> {
    builder.claimed = None;
    (builder.speaker, builder.dialog.asked) = (Some(speaker), Who::NOBODY);
    loop {
        let others = others(builder).map(Heard::Other);
        let mut prompt = word_prompt(builder, &others.view.sentence, by).map(Heard::Word);
        prompt.view.lead.clone_from(&others.view.lead);
        prompt.extend(others);
        let mut prompt = prompt.map(Reply::Heard);
        offer_to_seats(builder, &mut prompt, speaker, by, builder.claimed);
        let reply = match builder.claimed {
            None => ask_or_withdraw(builder, prompt)?,
            Some(_) => builder.dialog.ask(prompt)?,
        };
        match reply {
            Reply::Heard(heard) => return Ok(heard),
            Reply::Claim(outcome) => builder.claimed = Some(outcome),
            Reply::Dispute => break,
        }
    }
    // The players' own dispute, in which the caller enters the faces.
    builder.turn_to(speaker);
    if by != Occasion::Blessing {
        return Ok(Heard::Word(Word::Disputed));
    }
    let mut prompt = Prompt::new("Which faces make the Sign?");
    prompt.offer("d", "The top faces", Word::Disputed);
    prompt.offer("i", "A side view", Word::SideView);
    builder.dialog.ask(prompt).map(Heard::Word)
}

/// The caller names their Sign or concedes, and a rival accepts or disputes. No rival convicts.
fn offer_to_seats<T>(
    builder: &EntryBuilder<'_>,
    prompt: &mut Prompt<Reply<T>>,
    speaker: Seat,
    by: Occasion,
    claimed: Option<Outcome>,
) {
    let (own, name) = (Who::seat(speaker.0), builder.name(speaker));
    let agreed = |outcome| Reply::Heard(Heard::Word(Word::Agreed(outcome)));
    let (is_seat, is_speaker) = (
        builder.table.actor.seat().is_some(),
        builder.speaks_to(speaker),
    );
    let mut disputers = own;
    match claimed {
        None => {
            for (key, outcome) in SIGNS {
                prompt
                    .offer(
                        format!("claim-{key}"),
                        outcome.title(),
                        Reply::Claim(outcome),
                    )
                    .just_for(own)
                    .art = art(builder, outcome);
            }
            let called = match by {
                Occasion::Blessing => "calls a Blessing.",
                Occasion::Unseen => "says “Unseen Sign”.",
                Occasion::Final => "declares a Sign.",
                Occasion::Call => "calls “Astral Sign!”",
            };
            match (is_seat, is_speaker) {
                (true, false) => prompt.view.sentence = format!("{name} {called}"),
                (true, true) if by != Occasion::Unseen => {
                    prompt.view.sentence = "Which Sign do you have?".to_owned();
                }
                _ => {}
            }
        }
        Some(outcome) => {
            let sign = with_article(outcome);
            let claim = match by {
                Occasion::Unseen => {
                    let neighbour = builder.whom(builder.game.right_of(speaker));
                    let says = builder.does(speaker, "say");
                    format!("{says} that {neighbour} missed {sign}")
                }
                _ => format!("{} {sign}", builder.does(speaker, "call")),
            };
            let claim = builder.capitalised(speaker, claim);
            let rivals = Who::EVERY_SEAT.without(own);
            prompt
                .add(Prominence::First, "accept", "Accept", agreed(Some(outcome)))
                .just_for(rivals);
            disputers = Who::EVERY_SEAT;
            match (is_seat, is_speaker) {
                (true, false) => prompt.view.sentence = format!("{claim}: do you see it?"),
                (true, true) => {
                    prompt.view.sentence = format!("{claim}.");
                    prompt.lead_with("Another player accepts it, or disputes it.");
                }
                _ => prompt.lead_with(format!("{name} says it is {sign}.")),
            }
        }
    }
    let (prominence, label) = match is_speaker {
        true => (Prominence::Aside, "Judge the faces"),
        false => (Prominence::Plain, "Dispute"),
    };
    prompt
        .add(prominence, "dispute", label, Reply::Dispute)
        .just_for(disputers);
    prompt
        .add(Prominence::Aside, "concede", "It is no Sign", agreed(None))
        .just_for(own);
}

fn word_prompt(builder: &EntryBuilder<'_>, sentence: &str, by: Occasion) -> Prompt<Word> {
    let mut prompt = Prompt::new(sentence);
    for (key, outcome) in SIGNS {
        prompt
            .offer(key, outcome.title(), Word::Agreed(Some(outcome)))
            .art = art(builder, outcome);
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
    if builder.tracks_rows() {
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
pub fn enter_call(
    builder: &mut EntryBuilder<'_>,
    seat: Seat,
    word: Word,
    act: fn(Call) -> Act,
) -> ActionResult {
    let mut call = Call::from(evidence(builder, seat, word)?);
    if !matches!(call.evidence, Evidence::Agreed(_)) {
        // So that the verdict can answer it.
        call.named = builder.claimed.map(Outcome::sign);
    }
    if builder.game.setup().has(Variant::TrueName) {
        builder.turn_to(seat);
        let events = builder.game.clone().apply(&Entry::By(seat, act(call)))?;
        if events
            .iter()
            .any(|event| matches!(event, Event::Scored { .. }))
        {
            let mut prompt = Prompt::new(format!("Which name did {} say?", builder.whom(seat)));
            for (key, sign) in ["o", "s", "e"].into_iter().zip(Sign::ALL) {
                prompt.offer(key, sign.title(), Some(sign));
            }
            prompt.offer("n", "None", None);
            call.named = builder.dialog.ask(prompt)?;
        }
    }
    builder.act(seat, act(call))?;
    builder.done()
}
