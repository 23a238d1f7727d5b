//! What the ledger stores of a finished game.

use astral_assembly::{Dots, Event, Game, Occasion, Reason};
use astral_ledger::{Outcome, ScoredSign, SideResult};

use crate::kind::Kind;
use crate::rules::Played;

pub fn outcome(played: &Played<Game>, kind: &Kind) -> Option<Outcome> {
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
    let sides: Vec<SideResult> = played.game().setup().seats().filter_map(side).collect();
    Some(Outcome {
        decided_by: Some(ranking.decided_by.to_string()),
        ties: kind.ties(&sides),
        sides,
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
