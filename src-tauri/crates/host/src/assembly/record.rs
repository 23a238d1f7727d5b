//! The Scholar's Record of the game at the table, with its disputed calls.

use astral_assembly::{Event, Game, Occasion, Reason, Verdict};
use serde::Serialize;
use ts_rs::TS;

use super::check::VerdictView;
use crate::played::Played;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct RecordLine {
    /// The number of its entry.
    pub number: usize,
    pub name: String,
    pub sign: String,
    /// `None` if nothing was scored.
    pub points: Option<u32>,
    pub way: String,
    /// The points that a Blessing also took, and from whom.
    pub gift: Option<(u32, String)>,
    pub stand: Option<String>,
    /// The faces and the verdict, if the call was disputed.
    pub faces: Vec<String>,
    pub verdict: Option<String>,
}

pub fn record(played: &Played<Game>) -> Vec<RecordLine> {
    let lines = (1..).zip(played.events());
    lines
        .filter_map(|(number, events)| line(played.game(), number, events))
        .collect()
}

fn line(game: &Game, number: usize, events: &[Event]) -> Option<RecordLine> {
    let (seat, by, sign, scored) = events.iter().find_map(|event| match *event {
        Event::Scored {
            seat,
            by,
            outcome,
            stand,
        } => Some((seat, by, outcome.title(), Some((outcome.points(), stand)))),
        Event::FalseSign { seat, by } => Some((seat, by, "False Sign", None)),
        Event::Unseen { seat, missed } => Some((
            seat,
            Occasion::Unseen,
            missed.map_or("No Sign", |it| it.title()),
            None,
        )),
        _ => None,
    })?;
    let judged = events.iter().find_map(|event| match event {
        Event::Judged { verdict, .. } => Some(verdict),
        _ => None,
    });
    let stand = scored
        .map(|(_, stand)| stand)
        .or(judged.map(|verdict| verdict.stand));
    Some(RecordLine {
        number,
        name: game.name(seat).to_owned(),
        sign: sign.to_owned(),
        points: scored.map(|(points, _)| points),
        way: way(by).to_owned(),
        gift: events.iter().find_map(|event| match *event {
            Event::Paid {
                from,
                points: points @ 1..,
                why: Reason::Blessing,
                ..
            } => Some((points, game.name(from).to_owned())),
            _ => None,
        }),
        stand: stand.map(|stand| stand.to_string()),
        faces: judged
            .iter()
            .flat_map(|it| it.faces)
            .map(|face| face.to_string())
            .collect(),
        verdict: judged.map(Verdict::headline),
    })
}

fn way(by: Occasion) -> &'static str {
    match by {
        Occasion::Call => "call",
        Occasion::Blessing => "Blessing",
        Occasion::Final => "final check",
        Occasion::Unseen => "Unseen Sign",
    }
}

/// The verdict among one entry's events, if faces were judged.
pub fn verdict_in(game: &Game, events: &[Event]) -> Option<VerdictView> {
    let mut view = events.iter().find_map(|event| match event {
        Event::Judged {
            seat,
            by,
            side,
            verdict,
        } => {
            let side = if *side { ", seen from the side" } else { "" };
            Some(VerdictView::of(
                format!("{}’s {}{side}", game.name(*seat), way(*by)),
                verdict,
            ))
        }
        _ => None,
    })?;
    view.rulings = rulings_in(events).collect();
    Some(view)
}

pub fn rulings_in(events: &[Event]) -> impl Iterator<Item = String> {
    events.iter().filter_map(|event| match event {
        Event::Ruling(ruling) => Some(ruling.text().to_owned()),
        _ => None,
    })
}
