//! What scores under a Stand, and what a turn offers, for those who are new to the game.

use astral_assembly::{Dots, Face, Halo, Shape, Sign, Stand};
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct SignScoring {
    pub sign: String,
    pub points: u32,
    pub needs: String,
    /// Four faces that make it.
    pub example: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct Primer {
    pub stand: String,
    pub scoring: Vec<SignScoring>,
    pub actions: Vec<(String, String)>,
}

/// Each action's name, and what it does.
pub const ACTIONS: [(&str, &str); 5] = [
    ("Claim", "Add a Pool die to your Row, which holds four."),
    (
        "Recast",
        "Roll one of your dice back into the Pool, then take any die from it.",
    ),
    (
        "Shift",
        "Tip your whole Row, or one die of an opponent’s: not the same opponent twice running.",
    ),
    (
        "Parley",
        "Offer an opponent a die for a die. If they refuse, do something else.",
    ),
    ("Stir", "Reroll up to four dice in the Pool."),
];

pub fn card(stand: Stand) -> Primer {
    Primer {
        stand: stand.to_string(),
        scoring: scoring(stand),
        actions: ACTIONS
            .map(|(name, does)| (name.to_owned(), does.to_owned()))
            .to_vec(),
    }
}

pub fn scoring(stand: Stand) -> Vec<SignScoring> {
    let Stand { halo, dots } = stand;
    let line = |sign: Sign| SignScoring {
        sign: sign.title().to_owned(),
        points: sign.points(),
        needs: match sign {
            Sign::Omen => format!("3 Crowns and a {halo} or {dots}-Dot die"),
            Sign::Seal => format!("2 Crowns and twins, but not {halo}-{dots}"),
            Sign::Eclipse => {
                format!("1 Crown and three dice alike but for Halo, none {halo} or {dots}-Dot")
            }
        },
        example: example(sign, stand).map(|face| face.to_string()).to_vec(),
    };
    Sign::ALL.map(line).to_vec()
}

pub(super) fn example(sign: Sign, stand: Stand) -> [Face; 4] {
    let dots = if stand.dots == Dots::Three {
        Dots::One
    } else {
        Dots::Three
    };
    let mut halos = Halo::ALL;
    halos.rotate_left(stand.halo as usize);
    let [_, a, b, c] = halos.map(|halo| Face::Marked(Shape::Star, halo, dots));
    let twin = Face::Marked(Shape::Moon, halos[1], dots);
    let crown = Face::Crown;
    match sign {
        Sign::Omen => [
            crown,
            crown,
            crown,
            Face::Marked(Shape::Sun, stand.halo, dots),
        ],
        Sign::Seal => [crown, crown, twin, twin],
        Sign::Eclipse => [crown, a, b, c],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_example_is_its_sign() {
        for stand in Stand::all() {
            for sign in Sign::ALL {
                let verdict = astral_assembly::judge(example(sign, stand), stand);
                assert_eq!(verdict.outcome, Some(sign.into()), "{sign} under {stand}");
            }
        }
    }
}
