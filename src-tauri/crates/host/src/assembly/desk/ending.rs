//! After the last round: final declarations, the reveal, and the tiebreak.

use astral_assembly::{Act, Entry, Refusal, Row, Seat};
use astral_notation::count;

use super::penalties::{offer_foul, offer_second_thoughts};
use super::scribe::{Done, Scribe, Then, enter};
use super::{blessings, calls};
use crate::Prominence;
use crate::assembly::dice::{offer_crown, offer_dots};
use crate::prompt::Prompt;

pub fn final_check(scribe: &mut Scribe<'_>) -> Done {
    let declaring = scribe.game.declarations_open();
    let sentence = match declaring {
        true => "The last round is over: anyone whose four dice make a Sign declares it now.",
        false => "The last reading is over: it is time to count.",
    };
    let mut prompt: Prompt<Then> = blessings::ask_first(scribe, sentence.to_owned());
    if declaring {
        prompt.offer("a", "Declare a Sign", calls::declare);
    }
    if !scribe.table.veiled {
        prompt.add(Prominence::First, "enter", "Count the scores", |it| {
            enter(it, Entry::Finish)
        });
    } else if !scribe.table.drafting {
        // Not in a correction, which must not be a way to peek.
        prompt.add(Prominence::First, "enter", "Open the pouches", reveal);
    }
    blessings::offer(scribe, &mut prompt);
    offer_foul(&mut prompt);
    offer_second_thoughts(scribe, &mut prompt);
    scribe.dialog.ask(prompt)?(scribe)
}

enum Counted {
    AsRecorded,
    /// With the first digit, if that has been keyed.
    Typed(Option<u32>),
}

fn reveal(scribe: &mut Scribe<'_>) -> Done {
    let (mut recounts, mut last_pouch) = (Vec::new(), String::new());
    for seat in scribe.game.setup().seats() {
        if scribe.game.player(seat).left {
            continue;
        }
        let (name, recorded) = (scribe.name(seat), scribe.game.player(seat).points);
        let question = scribe.words(
            seat,
            "Empty your pouch and count aloud: how many dice?",
            format!("{name} empties their pouch and counts aloud: how many dice?"),
        );
        scribe.turn_to(seat);
        let opened = scribe.scene.opened.push_mut((seat, recorded));
        scribe.scene.counting = Some(seat);
        let mut prompt = Prompt::new(&question);
        prompt.lead_with(last_pouch);
        prompt.add(
            Prominence::First,
            "enter",
            "As in the record",
            Counted::AsRecorded,
        );
        prompt.add(
            Prominence::Unshown,
            "space",
            "As in the record",
            Counted::AsRecorded,
        );
        prompt.add(Prominence::Unshown, "n", "A number", Counted::Typed(None));
        for digit in 0..=9 {
            prompt.offer(digit, "", Counted::Typed(Some(digit)));
        }
        let points = match scribe.dialog.ask(prompt)? {
            Counted::AsRecorded => recorded,
            Counted::Typed(digit) => scribe.dialog.number_from(&question, digit)?,
        };
        opened.1 = points;
        let dice = count(points, "die", "dice");
        last_pouch = format!("{name} has {dice}, as in the record.");
        if points != recorded {
            last_pouch = format!("{name} has {dice}, and that stands. The record had {recorded}.");
            recounts.push((
                points > recorded,
                Entry::By(
                    seat,
                    Act::Has {
                        points,
                        counts: None,
                    },
                ),
            ));
        }
    }
    // The smaller pouches go first, so that the Pool has the dice for the larger.
    recounts.sort_by_key(|&(grows, _)| grows);
    for (_, recount) in recounts {
        if scribe.game.clone().apply(&recount) == Err(Refusal::PoolOverdrawn) {
            // A real count stands, so it is the recorded Rows that must be wrong.
            scribe.write(Entry::TrackSigns)?;
        }
        scribe.write(recount)?;
    }
    enter(scribe, Entry::Finish)
}

pub fn count_row(scribe: &mut Scribe<'_>, seat: Seat) -> Done {
    scribe.turn_to(seat);
    let whose = scribe.whose(seat);
    let mut prompt = Prompt::new(format!("How many dice are left in {whose} Row?"));
    prompt.lead_with("Points, Eclipses and Seals are level, so the smaller Row ranks higher.");
    for dice in 0..=Row::FULL as u32 {
        prompt.offer(dice, "", dice);
    }
    let dice = scribe.dialog.ask(prompt)?;
    enter(scribe, Entry::By(seat, Act::Holds(dice)))
}

pub fn roll_off(scribe: &mut Scribe<'_>, seat: Seat) -> Done {
    scribe.turn_to(seat);
    let rolls = scribe.does(seat, "roll");
    let mut prompt = Prompt::new(format!("Roll-off: {rolls} the Dots die."));
    prompt.lead_with("First place is still tied. The most Dots wins, and a Crown counts as none.");
    offer_dots(&mut prompt, Some);
    offer_crown(&mut prompt, None);
    let dots = scribe.dialog.ask(prompt)?;
    enter(scribe, Entry::By(seat, Act::Rolloff(dots)))
}
