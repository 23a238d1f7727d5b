//! The faces that a call is judged on. One side enters them, and the other confirms them.

use astral_assembly::{Act, Die, Evidence, Face, Row, Seat};
use astral_notation::count;

use super::details;
use super::entry_builder::{EntryBuilder, row_of};
use super::word::Word;
use crate::Prominence::{First, Plain};
use crate::dialog::ScriptResult;
use crate::games::assembly::dice::{ask_four, ask_one_of_four};
use crate::games::assembly::views::VerdictView;
use crate::prompt::Prompt;
use crate::who::Who;

/// Who has the faces to check.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Checker {
    Caller(Seat),
    /// Any player but this caller.
    Rival(Seat),
    Referee,
}

enum Reply {
    Judge,
    HandTo(Checker),
    Change(usize),
}

/// What `seat`'s dice are judged on, given the table's word.
pub fn evidence(builder: &mut EntryBuilder<'_>, seat: Seat, word: Word) -> ScriptResult<Evidence> {
    if matches!(word, Word::Disputed) {
        details::ask_first(builder, Some(seat))?;
    }
    let row = builder.row(seat);
    let short = builder.tracks_rows() && !row.is_full();
    if short && matches!(word, Word::Agreed(Some(_)) | Word::SideView) {
        // The table sees four dice, so the record has missed some.
        let filled = [&row[..], &[Die::Unknown; Row::FULL]].concat();
        builder.act(seat, Act::Shows(row_of(&filled)))?;
    }
    let known: &[Die] = match word {
        Word::Agreed(outcome) => return Ok(Evidence::Agreed(outcome)),
        Word::Disputed if short && confirm_short(builder, seat)? => return Ok(Evidence::Recorded),
        Word::Disputed => &row,
        Word::TypeFaces | Word::SideView => &[],
    };
    let is_side = matches!(word, Word::SideView);
    let dice = if is_side { "side view" } else { "Row" };
    let subject = builder.capitalised(seat, format!("{} {dice}", builder.whose(seat)));
    let title = format!("{}’s {dice}", builder.name(seat));
    let shown = builder.preview.verdict.insert(VerdictView {
        title,
        stand: Some(builder.game.player(seat).stand.to_string()),
        ..VerdictView::default()
    });
    let mut faces = ask_four(&mut builder.dialog, &subject, known, &mut shown.faces)?;
    // A referee who has just typed all four has looked at each of them.
    match builder.speaker.filter(|_| builder.dialog.asked.has_seats()) {
        Some(caller) => check(builder, &subject, &mut faces, Checker::Caller(caller))?,
        None if known.iter().all(|it| *it == Die::Unknown) => {}
        None => check(builder, &subject, &mut faces, Checker::Referee)?,
    }
    Ok(match word {
        Word::SideView => Evidence::Side(faces),
        Word::Disputed if row.faces() == Some(faces) => Evidence::Recorded,
        _ => Evidence::Top(faces),
    })
}

/// Shows the faces, with no verdict, until both sides agree to them or the referee settles them.
fn check(
    builder: &mut EntryBuilder<'_>,
    subject: &str,
    faces: &mut [Face; 4],
    mut checker: Checker,
) -> ScriptResult<()> {
    let was_two_sided = checker != Checker::Referee;
    loop {
        let (mut prompt, enterer) = check_prompt(builder, checker);
        if was_two_sided && checker == Checker::Referee {
            prompt.lead_with("The players differ, so the referee settles it.");
        }
        prompt.add(First, "enter", "Judge these faces", Reply::Judge);
        for (index, face) in faces.iter().enumerate() {
            prompt
                .offer(index + 1, "Change", Reply::Change(index))
                .also_for(enterer)
                .show_face(face);
        }
        builder.dialog.asked = Who::NOBODY;
        match builder.dialog.ask(prompt)? {
            Reply::Judge => return Ok(()),
            Reply::HandTo(next) => checker = next,
            Reply::Change(index) => {
                builder.dialog.asked = enterer;
                let drawn = &mut builder.preview.verdict.get_or_insert_default().faces[index];
                *drawn = Die::Unknown.to_string();
                faces[index] = ask_one_of_four(&mut builder.dialog, subject, faces, index, drawn)?;
                if let Checker::Rival(caller) = checker {
                    checker = Checker::Caller(caller);
                }
            }
        }
    }
}

/// The seats' part of the question, and which of them may change a face.
fn check_prompt(builder: &EntryBuilder<'_>, checker: Checker) -> (Prompt<Reply>, Who) {
    let mut prompt = Prompt::new("Do the dice show these faces?");
    let (caller, waits) = match checker {
        Checker::Referee => return (prompt, Who::NOBODY),
        Checker::Caller(caller) => {
            let next = Reply::HandTo(Checker::Rival(caller));
            prompt
                .add(First, "confirm", "Yes, these", next)
                .just_for(Who::seat(caller.0));
            let is_rival = builder.table.actor.seat().is_some_and(|it| it != caller.0);
            (
                caller,
                is_rival.then(|| format!("{} checks the faces.", builder.name(caller))),
            )
        }
        Checker::Rival(caller) => {
            let rivals = Who::EVERY_SEAT.without(Who::seat(caller.0));
            prompt
                .add(First, "agree", "Yes, they do", Reply::Judge)
                .just_for(rivals);
            prompt
                .add(
                    Plain,
                    "differ",
                    "No, they differ",
                    Reply::HandTo(Checker::Referee),
                )
                .just_for(rivals);
            let waits = "Another player checks the faces.";
            (caller, builder.speaks_to(caller).then(|| waits.to_owned()))
        }
    };
    if let Some(waits) = waits {
        prompt.view.sentence = waits;
    }
    (prompt, Who::seat(caller.0))
}

/// Nobody should lose a point because the host missed a Claim.
fn confirm_short(builder: &mut EntryBuilder<'_>, seat: Seat) -> ScriptResult<bool> {
    let dice = count(builder.row(seat).len() as u64, "die", "dice");
    let mut prompt = Prompt::new(format!(
        "Does {} Row hold only {dice}?",
        builder.whose(seat)
    ));
    prompt.offer("enter", "Yes, so it is no Sign", true);
    prompt.offer("n", "No, it has four", false);
    builder.dialog.ask(prompt)
}
