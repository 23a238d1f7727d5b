//! The keys for faces and Oracle dice, which are the same wherever they are asked for.

use astral_assembly::{Die, Dots, Face, Halo, Shape, Stand};

use crate::Prominence;
use crate::dialog::{Dialog, ScriptResult};
use crate::prompt::Prompt;
use crate::view::KeyGroup;

pub fn offer_halos<T>(prompt: &mut Prompt<T>, wrap: impl Fn(Halo) -> T) {
    for halo in Halo::ALL {
        let key = match halo {
            Halo::Pentagon => "p",
            Halo::Round => "r",
            Halo::Square => "q",
            Halo::Wavy => "w",
        };
        prompt.offer(key, halo, wrap(halo)).show_face(halo);
    }
}

pub fn offer_dots<T>(prompt: &mut Prompt<T>, wrap: impl Fn(Dots) -> T) {
    for dots in Dots::ALL {
        prompt.offer(dots, "", wrap(dots)).show_face(dots);
    }
}

pub fn offer_crown<T>(prompt: &mut Prompt<T>, gesture: T) {
    prompt.offer("c", "Crown", gesture).show_face(Face::Crown);
}

pub fn ask_dots(dialog: &mut Dialog<'_>, sentence: &str) -> ScriptResult<Dots> {
    let mut prompt = Prompt::new(sentence);
    offer_dots(&mut prompt, |dots| dots);
    dialog.ask(prompt)
}

fn ask_halo(dialog: &mut Dialog<'_>, sentence: &str) -> ScriptResult<Halo> {
    let mut prompt = Prompt::new(sentence);
    offer_halos(&mut prompt, |halo| halo);
    dialog.ask(prompt)
}

/// `subject` begins the sentence, as in "The Stand".
pub fn ask_stand(dialog: &mut Dialog<'_>, subject: &str) -> ScriptResult<Stand> {
    let halo = ask_halo(dialog, &format!("{subject}: which Halo?"))?;
    let dots = ask_dots(dialog, &format!("{subject}: {halo}, and how many Dots?"))?;
    Ok(Stand::new(halo, dots))
}

/// The first key of a face.
#[derive(Clone, Copy)]
pub enum FaceStart {
    Whole(Die),
    Shape(Shape),
}

pub fn face_prompt(subject: &str, may_be_unknown: bool) -> Prompt<FaceStart> {
    let mut prompt = Prompt::new(format!("{subject}: which face?"));
    offer_crown(&mut prompt, FaceStart::Whole(Face::Crown.into()));
    for (key, shape) in [("s", Shape::Sun), ("m", Shape::Moon), ("t", Shape::Star)] {
        prompt
            .offer(key, shape, FaceStart::Shape(shape))
            .show_face(shape);
    }
    if may_be_unknown {
        prompt
            .add(
                Prominence::Plain,
                "u",
                "Not seen",
                FaceStart::Whole(Die::Unknown),
            )
            .show_face(Die::Unknown);
    }
    prompt
}

/// Asks for the rest of a face. `drawn` follows it key by key, for the board.
pub fn finish_face(
    dialog: &mut Dialog<'_>,
    subject: &str,
    begun: FaceStart,
    drawn: &mut String,
) -> ScriptResult<Die> {
    let die = match begun {
        FaceStart::Whole(die) => die,
        FaceStart::Shape(shape) => {
            *drawn = shape.to_string();
            let mut prompt = Prompt::new(format!("{subject}: which Halo?"));
            prompt.lead_with(format!("A {shape}."));
            offer_halos(&mut prompt, |halo| halo);
            let halo = dialog.ask(prompt)?;
            *drawn = format!("{shape}-{halo}");
            let mut prompt = Prompt::new(format!("{subject}: how many Dots?"));
            prompt.lead_with(format!("A {halo} {shape}."));
            offer_dots(&mut prompt, |dots| dots);
            let dots = dialog.ask(prompt)?;
            Face::Marked(shape, halo, dots).into()
        }
    };
    *drawn = die.to_string();
    Ok(die)
}

/// Four faces, of which only the unknown ones are asked for. `drawn` follows them.
pub fn ask_four(
    dialog: &mut Dialog<'_>,
    subject: &str,
    known: &[Die],
    drawn: &mut Vec<String>,
) -> ScriptResult<[Face; 4]> {
    let die_at = |index: usize| known.get(index).copied().unwrap_or_default();
    *drawn = (0..4).map(|index| die_at(index).to_string()).collect();
    let mut faces = [Face::Crown; 4];
    for (index, drawn) in drawn.iter_mut().enumerate() {
        faces[index] = match die_at(index) {
            Die::Known(face) => face,
            Die::Unknown => ask_one_of_four(dialog, subject, &faces, index, drawn)?,
        };
    }
    Ok(faces)
}

/// The face at `index`, which may be the twin of the one before it in `faces`.
pub fn ask_one_of_four(
    dialog: &mut Dialog<'_>,
    subject: &str,
    faces: &[Face; 4],
    index: usize,
    drawn: &mut String,
) -> ScriptResult<Face> {
    let subject = format!("{subject}, die {} of 4", index + 1);
    let mut prompt = face_prompt(&subject, false);
    if let Some(&last) = faces[..index].last().filter(|it| **it != Face::Crown) {
        prompt
            .offer("l", "Same as the last die", FaceStart::Whole(last.into()))
            .show_face(last);
    }
    let begun = dialog.ask(prompt)?;
    let die = finish_face(dialog, &subject, begun, drawn)?;
    Ok(die.face().unwrap_or(Face::Crown))
}

pub fn dice_keys() -> KeyGroup {
    KeyGroup::new(
        "Dice",
        &[
            ("c u", "Crown, not seen"),
            ("s m t", "Sun, Moon, Star"),
            ("p r q w", "Pentagon, Round, Square, Wavy"),
            ("1–4", "Dots"),
            ("l", "Same as the last die"),
        ],
    )
}
