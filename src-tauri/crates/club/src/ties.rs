//! The tiebreaker ledger: every tie, its ladder, and the step that settled it.

use std::collections::BTreeMap;

use astral_league::place;
use astral_ledger::{GameCard, GameId, SideResult};
use astral_notation::list;
use chrono::NaiveDate;
use serde::Serialize;
use ts_rs::TS;

use crate::kinds::Step;
use crate::page::Page;
use crate::slip::figure;
use crate::{Book, Result};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct TieRow {
    pub game: GameId,
    pub night: NaiveDate,
    /// The best placed first.
    pub sides: Vec<TiedSide>,
    /// The steps that parted somebody from somebody.
    pub settled_by: Vec<Step>,
    pub verdict: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct TiedSide {
    pub name: String,
    pub place: u32,
    /// One for each step of the game's ladder, and None where it is unknown.
    pub figures: Vec<Option<String>>,
}

/// Groups that are level on points or, where the points are unknown, in place.
/// Those who left early are placed by leaving, so they are in no tie.
pub(crate) fn level_sides(sides: &[SideResult]) -> Vec<Vec<usize>> {
    let mut groups: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (at, side) in sides
        .iter()
        .enumerate()
        .filter(|(_, side)| !side.left_early)
    {
        groups
            .entry(side.points.ok_or(side.place))
            .or_default()
            .push(at);
    }
    let mut ties: Vec<_> = groups
        .into_values()
        .filter(|group| group.len() > 1)
        .collect();
    ties.sort_by_key(|tie| sides[tie[0]].place);
    ties
}

impl Book {
    /// The newest first.
    pub(crate) fn ties(&self, page: usize) -> Result<Page<TieRow>> {
        let mut games: Vec<usize> = self.in_scope().collect();
        games.sort_unstable_by(|a, b| b.cmp(a));
        let ties_in = |at: usize| {
            level_sides(&self.cards[at].sides)
                .into_iter()
                .map(move |tie| (at, tie))
        };
        let ties: Vec<_> = games.into_iter().flat_map(ties_in).collect();
        Page::of(&ties, page, |(at, tie)| Ok(self.tie(*at, tie.clone())))
    }

    fn tie(&self, at: usize, mut tie: Vec<usize>) -> TieRow {
        let card = &self.cards[at];
        tie.sort_by_key(|&side| card.sides[side].place);
        let results: Vec<&SideResult> = tie.iter().map(|&side| &card.sides[side]).collect();
        let (settled_by, rolled_off) = self.steps(card, &results);
        let shared = results
            .windows(2)
            .filter(|pair| pair[0].place == pair[1].place)
            .count();
        let titles: Vec<String> = settled_by
            .iter()
            .map(|step| step.title().to_owned())
            .collect();
        let verdict = match (settled_by.is_empty(), shared) {
            _ if shared == tie.len() - 1 => "The place is shared".to_owned(),
            (true, _) => "Placed as reported".to_owned(),
            (false, 0) => format!("Settled by {}", list(&titles)),
            (false, _) => format!("Settled by {}, with one place shared", list(&titles)),
        };
        let side = |(nth, result): (usize, &&SideResult)| TiedSide {
            name: self.roster.team(&self.played[at].sides[tie[nth]].players),
            place: result.place,
            figures: (self.kind.ladder.iter())
                .map(|&step| match step {
                    Step::Rolloff => rolled_off.contains(&nth).then(|| rolls(result)),
                    step => figure(result, step).map(|figure| figure.to_string()),
                })
                .collect(),
        };
        TieRow {
            game: card.id.clone(),
            night: card.filing.night,
            sides: results.iter().enumerate().map(side).collect(),
            settled_by,
            verdict,
        }
    }

    /// The steps that parted a tie, and who was in its roll-off. Nothing, if the ladder does
    /// not explain the stored places.
    fn steps(&self, card: &GameCard, tie: &[&SideResult]) -> (Vec<Step>, Vec<usize>) {
        let ladder = self.kind.ladder;
        let figure = |side: usize, rung: usize| figure(tie[side], ladder[rung]);
        let placing = place(&self.kind.rungs(), tie.len(), figure);
        let ahead = card
            .sides
            .iter()
            .filter(|side| side.place < tie[0].place)
            .count() as u32;
        let (mut steps, mut rolled_off) = (Vec::new(), Vec::new());
        if !placing
            .places
            .iter()
            .map(|place| place + ahead)
            .eq(tie.iter().map(|side| side.place))
        {
            return (steps, rolled_off);
        }
        for comparison in placing
            .comparisons
            .into_iter()
            .filter(|comparison| comparison.answered)
        {
            let (rung, sides) = (comparison.rung, comparison.sides);
            let parted = sides
                .iter()
                .any(|&side| figure(side, rung) != figure(sides[0], rung));
            if parted && !steps.contains(&ladder[rung]) {
                steps.push(ladder[rung]);
            }
            if parted && ladder[rung] == Step::Rolloff {
                rolled_off = sides;
            }
        }
        (steps, rolled_off)
    }
}

/// The Dots rolled or, from paper, only how it came out.
fn rolls(side: &SideResult) -> String {
    let roll = |&dots: &u8| {
        if dots == 0 {
            "Crown".to_owned()
        } else {
            dots.to_string()
        }
    };
    match (side.rolls.as_slice(), side.place) {
        ([], 1) => "won".to_owned(),
        ([], _) => "lost".to_owned(),
        (rolls, _) => rolls.iter().map(roll).collect::<Vec<_>>().join(", "),
    }
}
