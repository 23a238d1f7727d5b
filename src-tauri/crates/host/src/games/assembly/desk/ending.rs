//! After the last round: final declarations, the count, and the tiebreak.

use astral_assembly::{Act, Entry, Row, Seat, Variant};

use super::entry_builder::{ActionResult, Continuation, EntryBuilder, enter};
use super::fouls::offer_foul;
use super::sabotage::offer_sabotage;
use super::{blessings, calls, counts, details, wrong_seat};
use crate::Prominence;
use crate::games::assembly::dice::{offer_crown, offer_dots};
use crate::prompt::{ChoiceRole, Prompt};

pub fn final_check(builder: &mut EntryBuilder<'_>) -> ActionResult {
    let declaring = builder.game.declarations_open();
    let sentence = match declaring {
        true => "Any last Signs?",
        false => "It is time to count.",
    };
    let mut prompt: Prompt<Continuation> = blessings::ask_first(builder, sentence.to_owned());
    if declaring {
        prompt
            .lead_with("The last round is over. Anyone whose four dice make a Sign calls it now.");
        prompt
            .offer("a", "Declare a Sign", calls::declare)
            .with_role(ChoiceRole::Sign);
    }
    if !builder.game.setup().has(Variant::VeiledScore) || builder.table.veil_lifted {
        prompt
            .add(
                Prominence::First,
                "enter",
                "Count the scores",
                counts::count_piles,
            )
            .with_role(ChoiceRole::Count);
    } else if !(builder.table.veiled && builder.table.drafting) {
        // Not in a correction under the veil, which must not be a way to peek.
        prompt
            .add(
                Prominence::First,
                "enter",
                "Open the pouches",
                counts::count_pouches,
            )
            .with_role(ChoiceRole::Count);
    }
    blessings::offer(builder, &mut prompt);
    offer_foul(&mut prompt);
    offer_sabotage(builder, &mut prompt);
    wrong_seat::offer(builder, &mut prompt);
    details::offer_missed_action(builder, &mut prompt);
    builder.dialog.ask(prompt)?(builder)
}

pub fn count_row(builder: &mut EntryBuilder<'_>, seat: Seat) -> ActionResult {
    builder.turn_to(seat);
    let whose = builder.whose(seat);
    let mut prompt = Prompt::new(format!("How many dice are left in {whose} Row?"));
    prompt.lead_with("Points, Eclipses and Seals are level, so the smaller Row ranks higher.");
    for dice in 0..=Row::FULL as u32 {
        prompt.offer(dice, "", dice);
    }
    let dice = builder.dialog.ask(prompt)?;
    enter(builder, Entry::By(seat, Act::Holds(dice)))
}

pub fn roll_off(builder: &mut EntryBuilder<'_>, seat: Seat) -> ActionResult {
    builder.turn_to(seat);
    let mut prompt = Prompt::new(builder.tell(seat, "roll the Dots die."));
    prompt.lead_with("Roll-off for first place: the most Dots wins, and a Crown counts as none.");
    offer_dots(&mut prompt, Some);
    offer_crown(&mut prompt, None);
    let dots = builder.dialog.ask(prompt)?;
    enter(builder, Entry::By(seat, Act::Rolloff(dots)))
}
