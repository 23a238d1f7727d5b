//! After the last round: final declarations, the reveal, and the tiebreak.

use astral_assembly::{Act, Entry, Refusal, Row, Seat};

use super::scribe::Scribe;
use super::turn::{Then, enter, offer_foul};
use super::{Done, blessings, calls};
use crate::Prominence;
use crate::assembly::dice::{offer_crown, offer_dots};
use crate::prompt::Prompt;
use crate::wording::count;

pub fn final_check(scribe: &mut Scribe<'_>) -> Done {
    let declaring = scribe.game.declarations_open();
    let mut prompt: Prompt<Then> = Prompt::new(match declaring {
        true => "The last round is over: anyone whose four dice make a Sign declares it now.",
        false => "The last reading is over: it is time to count.",
    });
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
    scribe.dialog.ask(prompt)?(scribe)
}

fn reveal(scribe: &mut Scribe<'_>) -> Done {
    let mut recounts = Vec::new();
    for seat in scribe.game.setup().seats() {
        if scribe.game.player(seat).left {
            continue;
        }
        let (name, recorded) = (scribe.name(seat), scribe.game.player(seat).points);
        let opened = scribe.scene.opened.push_mut((seat, recorded));
        let mut prompt = Prompt::new(format!(
            "{name} empties their pouch, which should hold {}.",
            count(recorded, "die", "dice")
        ));
        prompt.add(Prominence::First, "enter", "It does", true);
        prompt.add(Prominence::Unshown, "space", "It does", true);
        prompt.offer("n", "It holds another number", false);
        if !scribe.dialog.ask(prompt)? {
            let points = scribe
                .dialog
                .number(&format!("How many dice are in {name}’s pouch?"))?;
            opened.1 = points;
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
    let mut prompt = Prompt::new(format!(
        "How many dice are left in {}’s Row?",
        scribe.name(seat)
    ));
    prompt.lead_with("Points, Eclipses and Seals are level, so the smaller Row ranks higher.");
    for dice in 0..=Row::FULL as u32 {
        prompt.offer(dice, "", dice);
    }
    let dice = scribe.dialog.ask(prompt)?;
    enter(scribe, Entry::By(seat, Act::Holds(dice)))
}

pub fn roll_off(scribe: &mut Scribe<'_>, seat: Seat) -> Done {
    let mut prompt = Prompt::new(format!(
        "Roll-off: {} rolls the Dots die.",
        scribe.name(seat)
    ));
    prompt.lead_with("First place is still tied. The most Dots wins, and a Crown counts as none.");
    offer_dots(&mut prompt, Some);
    offer_crown(&mut prompt, None);
    let dots = scribe.dialog.ask(prompt)?;
    enter(scribe, Entry::By(seat, Act::Rolloff(dots)))
}
