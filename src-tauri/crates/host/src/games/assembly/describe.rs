//! Entries and their events as sentences. None of them gives a total under the veil.

use astral_assembly::{Event, Game, Reason, Tracking, Variant};
pub use astral_game::assembly::{describe, with_article};
use astral_notation::count;

use super::customs::{Ceremony, reminders};

/// What an event asks people to do with the real dice.
pub fn instruction(game: &Game, event: &Event, veiled: bool) -> Option<String> {
    let name = |seat| game.name(seat);
    Some(match *event {
        Event::Scored { seat, .. } => {
            let pile = if game.setup().has(Variant::VeiledScore) {
                "pouches"
            } else {
                "keeps"
            };
            let scoring = format!(
                "{} {pile} the marked dice and rolls the Crowns into the Pool.",
                name(seat)
            );
            let ceremonies = reminders(game.setup(), Ceremony::Scoring).map(str::to_owned);
            [scoring]
                .into_iter()
                .chain(ceremonies)
                .collect::<Vec<_>>()
                .join(" ")
        }
        Event::Paid {
            from,
            to: Some(to),
            points,
            why: Reason::Blessing,
        } => match points {
            _ if veiled => format!(
                "{} pays {} two scored dice, or what there is.",
                name(from),
                name(to)
            ),
            0 => format!("{} has nothing to pay {} with.", name(from), name(to)),
            _ => format!(
                "{} pays {} {}.",
                name(from),
                name(to),
                count(points, "scored die", "scored dice")
            ),
        },
        Event::Paid {
            from,
            to: None,
            points,
            why: Reason::FalseSign | Reason::Foul,
        } if veiled || points == 0 => match (veiled, game.tracking()) {
            (true, _) => format!(
                "{} rolls a scored die into the Pool or, having none, a die from their Row.",
                name(from)
            ),
            (_, Tracking::Signs) => format!(
                "{} has no scored die, and so rolls a die from their Row into the Pool, if there is one.",
                name(from)
            ),
            (_, Tracking::Rows) => format!(
                "{} has no scored die and no Row die to give up.",
                name(from)
            ),
        },
        Event::Paid {
            from,
            to: None,
            points,
            why,
        } => {
            let cause = if why == Reason::TrueName {
                "The Sign was not rightly named: "
            } else {
                ""
            };
            match points {
                _ if veiled => format!(
                    "{cause}{} rolls a scored die into the Pool, if there is one.",
                    name(from)
                ),
                0 => format!("{cause}{} has no scored die to give up.", name(from)),
                _ => format!("{cause}{} rolls a scored die into the Pool.", name(from)),
            }
        }
        Event::RowDieLost { seat, .. } => {
            format!("That die of {}’s is rolled into the Pool.", name(seat))
        }
        // A late Blessing's reading can be rolled last and count first.
        Event::StandSettled { reader, stand, .. } if stand != game.player(reader).stand => {
            format!(
                "A later reading counts, so set the Oracle dice to {}.",
                game.player(reader).stand
            )
        }
        Event::TwoCrowns { take: false, .. } => "There is no scored die to take.".to_owned(),
        Event::Left(seat) => format!("{}’s Row goes back to the Pool.", name(seat)),
        _ => return None,
    })
}
