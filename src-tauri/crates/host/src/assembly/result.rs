//! A finished game: what the ledger stores of it, and the ladder that the Result screen shows.

use astral_assembly::{Dots, Event, Game, Occasion, Reason, Step};
use astral_ledger::{Outcome, ScoredSign, SideResult, Tie};
use serde::Serialize;
use ts_rs::TS;

use crate::played::Played;

pub fn outcome(played: &Played<Game>) -> Option<Outcome> {
    let ranking = played.game().ranking()?;
    let events = || played.events().iter().flatten();
    let tally =
        |counts: &dyn Fn(&Event) -> bool| Some(events().filter(|it| counts(it)).count() as u32);
    let side = |of| {
        let placing = ranking.of(of)?;
        Some(SideResult {
            place: placing.place as u32,
            points: Some(placing.points as i32),
            omens: Some(placing.counts.omens),
            seals: Some(placing.counts.seals),
            eclipses: Some(placing.counts.eclipses),
            row_dice: placing.row_dice,
            rolls: placing
                .rolls
                .iter()
                .map(|roll| roll.map_or(0, Dots::count))
                .collect(),
            left_early: placing.left,
            false_signs: tally(&|it| matches!(*it, Event::FalseSign { seat, .. } if seat == of)),
            blessings_given: tally(
                &|it| matches!(*it, Event::Paid { from, why: Reason::Blessing, .. } if from == of),
            ),
            blessings_got: tally(
                &|it| matches!(*it, Event::Scored { seat, by: Occasion::Blessing, .. } if seat == of),
            ),
            ..SideResult::default()
        })
    };
    let neighbours = ranking.placings.array_windows();
    let level = neighbours.filter(|[upper, lower]| upper.points == lower.points && !lower.left);
    let ties = level.map(|[upper, lower]| Tie {
        sides: vec![upper.seat.0, lower.seat.0],
        settled_by: upper.ahead_by.map(|step| step.to_string()),
    });
    Some(Outcome {
        sides: played.game().setup().seats().filter_map(side).collect(),
        decided_by: Some(ranking.decided_by.to_string()),
        ties: ties.collect(),
        signs: events().filter_map(scored_sign).collect(),
    })
}

fn scored_sign(event: &Event) -> Option<ScoredSign> {
    let Event::Scored {
        seat,
        by,
        outcome,
        stand,
    } = *event
    else {
        return None;
    };
    let way = match by {
        Occasion::Blessing => "blessing",
        Occasion::Final => "final",
        Occasion::Call | Occasion::Unseen => "call",
    };
    Some(ScoredSign {
        side: seat.0,
        sign: outcome.to_string(),
        points: outcome.points(),
        stand: stand.to_string(),
        way: way.to_owned(),
    })
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct ResultView {
    pub winner: String,
    /// How they won.
    pub how: String,
    pub steps: Vec<String>,
    /// Best first.
    pub ladder: Vec<Rung>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct Rung {
    pub place: u32,
    pub name: String,
    pub left: bool,
    /// For each step: the figure, and whether it parted this player from a neighbour.
    pub figures: Vec<(String, bool)>,
}

const STEPS: [(Step, &str, &str); 5] = [
    (Step::Points, "Points", "with the most points"),
    (
        Step::Eclipses,
        "Eclipses",
        "level on points, with more Eclipses",
    ),
    (
        Step::Seals,
        "Seals",
        "level on points and Eclipses, with more Seals",
    ),
    (
        Step::Row,
        "Row dice",
        "level on points and Signs, with fewer dice left in the Row",
    ),
    (
        Step::Rolloff,
        "Roll-off",
        "level on every count, by the roll-off",
    ),
];

/// From the stored outcome, so that it reads the same whatever a later release would rule.
pub fn result_view(game: &Game, outcome: &Outcome) -> ResultView {
    let decided = |step: Step, by: &Option<String>| *by == Some(step.to_string());
    let rung = |(side, (name, result)): (usize, (&String, &SideResult))| {
        let roll = |&roll: &u8| {
            if roll == 0 {
                "Crown".to_owned()
            } else {
                roll.to_string()
            }
        };
        let figure = |number: Option<u32>| number.map(|it| it.to_string()).unwrap_or_default();
        let figures = [
            result.points.map(|it| it.to_string()).unwrap_or_default(),
            figure(result.eclipses),
            figure(result.seals),
            figure(result.row_dice),
            result.rolls.iter().map(roll).collect::<Vec<_>>().join(", "),
        ];
        let parted = STEPS.map(|(step, ..)| {
            let mut ties = outcome.ties.iter().filter(|tie| tie.sides.contains(&side));
            ties.any(|tie| decided(step, &tie.settled_by))
                || result.place == 1 && decided(step, &outcome.decided_by)
        });
        Rung {
            place: result.place,
            name: name.clone(),
            left: result.left_early,
            figures: figures.into_iter().zip(parted).collect(),
        }
    };
    let sides = game.setup().names.iter().zip(&outcome.sides);
    let mut ladder: Vec<Rung> = sides.enumerate().map(rung).collect();
    ladder.sort_by_key(|rung| rung.place);
    let deciding = STEPS
        .iter()
        .find(|(step, ..)| decided(*step, &outcome.decided_by));
    ResultView {
        winner: ladder
            .first()
            .map(|rung| rung.name.clone())
            .unwrap_or_default(),
        how: deciding
            .map_or("as the last player at the table", |(.., how)| how)
            .to_owned(),
        steps: STEPS.map(|(_, title, _)| title.to_owned()).to_vec(),
        ladder,
    }
}
