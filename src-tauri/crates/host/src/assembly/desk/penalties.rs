//! Running out of time, and illegal handling.

use astral_assembly::{Act, Entry, Event, Game, Kind, Move, Occasion, Seat};

use super::scribe::{Done, Scribe, Then, enter};
use crate::Prominence;
use crate::desk::{Deed, Situation};
use crate::prompt::Prompt;

pub fn sabotage(scribe: &mut Scribe<'_>) -> Done {
    scribe.scene.stops_sand = true;
    let seat = scribe.actor("Who ran out of time?")?;
    scribe.game.allows(Move::by(seat, Kind::Timeout))?;
    if scribe.row(seat).is_empty() {
        return enter(scribe, Entry::By(seat, Act::Timeout(None)));
    }
    let (whose, does_right) = (
        scribe.whose(seat),
        scribe.do_they(scribe.game.right_of(seat)),
    );
    scribe.turn_to(seat);
    let picked = scribe.pick_die(seat, &format!("Which of {whose} dice {does_right} take?"))?;
    scribe.act(seat, Act::Timeout(Some(picked.die)))?;
    scribe.keep_known_faces(picked)?;
    scribe.done()
}

/// Space comes by reflex, so a pardon is shown and can be taken back.
pub fn offer_second_thoughts(scribe: &Scribe<'_>, prompt: &mut Prompt<Then>) {
    if let Some((seat, _)) = pardoned(scribe.table) {
        let whose = scribe.opening(seat, scribe.whose(seat));
        prompt.lead_with(format!(
            "{whose} sand had run out, and the turn was let pass.{}",
            scribe.table.actor.if_keyed(" S makes it a Sabotage.")
        ));
        prompt.add(
            Prominence::Aside,
            "s",
            "Sabotage after all",
            sabotage_after_all,
        );
    }
}

/// Whose turn the last gesture passed with no sand left, and where the entries of that pass begin.
fn pardoned(table: &Situation<'_, Game>) -> Option<(Seat, usize)> {
    let step = table.steps.last().filter(|_| table.present)?;
    let (sand, written) = (step.sand.as_ref()?, step.reverse.entries.as_ref()?);
    let entries = table.played.entries();
    let is_last = written.at + written.remove == entries.len() && written.insert.is_empty();
    if step.act != astral_ledger::Act::Play || sand.before_millis != Some(0) || !is_last {
        return None;
    }
    let (seat, from) = match entries[written.at..] {
        [.., Entry::By(_, Act::Acted), Entry::By(seat, Act::End)] => (seat, entries.len() - 2),
        [.., Entry::By(seat, Act::End)] => (seat, entries.len() - 1),
        _ => return None,
    };
    // A valid call has stopped the glass for good.
    let earlier = table.played.events()[..from].iter().flatten().rev();
    let mut turn = earlier.take_while(|it| !matches!(it, Event::TurnStarted(_)));
    let called = turn.any(|it| {
        matches!(
            it,
            Event::Scored {
                by: Occasion::Call,
                ..
            }
        )
    });
    (!called).then_some((seat, from))
}

fn sabotage_after_all(scribe: &mut Scribe<'_>) -> Done {
    let Some((_, from)) = pardoned(scribe.table) else {
        return Ok(Deed::Ask);
    };
    scribe.game = scribe.table.played.up_to(from).game().clone();
    Ok(match sabotage(scribe)? {
        Deed::Enter(entries) => Deed::Replace(from, entries),
        other => other,
    })
}

pub fn offer_foul(prompt: &mut Prompt<Then>) {
    prompt.add(Prominence::Aside, "f", "Foul", foul);
}

fn foul(scribe: &mut Scribe<'_>) -> Done {
    scribe.scene.stops_sand = true;
    let seat = scribe.ask_seat("Who handled the dice illegally?")?;
    let entry = Entry::By(seat, Act::Foul);
    if scribe.game.owed().is_some() && !scribe.table.drafting {
        return Ok(Deed::Hold(entry));
    }
    scribe.spare_the_round(seat)?;
    enter(scribe, entry)
}
