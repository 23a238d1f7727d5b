//! What must be entered before play goes on: a reading, a die to take, a die to pay.

use astral_assembly::{Act, Dots, Halo, Kind, Move, Reading, Roll, Seat, Sign};

use super::penalties::offer_foul;
use super::scribe::{Done, Scribe, Then, pass};
use super::{blessings, calls};
use crate::Prominence;
use crate::assembly::board::recall;
use crate::assembly::dice::{ask_stand, offer_crown, offer_dots, offer_halos};
use crate::desk::Deed;
use crate::dialog::Said;
use crate::prompt::Prompt;
use crate::who::{Actor, Who};

enum Answer<T> {
    Owed(T),
    Other(Then),
}

/// Asks `prompt` of `seat`, and beside it offers `others` and what can happen at any moment.
fn ask<T>(
    scribe: &mut Scribe<'_>,
    seat: Seat,
    mut prompt: Prompt<T>,
    mut others: Prompt<Then>,
) -> Said<Answer<T>> {
    offer_foul(&mut others);
    // The rules refuse it, and say what is owed.
    others.add(Prominence::Unshown, "space", "End the turn", pass);
    prompt.open_to(Who::seat(seat.0));
    let mut prompt = prompt.map(Answer::Owed);
    prompt.extend(others.map(Answer::Other));
    scribe.dialog.ask(prompt)
}

pub fn pay(scribe: &mut Scribe<'_>, seat: Seat) -> Done {
    let sentence = scribe.words(
        seat,
        "You have no scored die, and pay with one from your Row: which?",
        format!(
            "{} has no scored die, and pays with one from the Row: which?",
            scribe.name(seat)
        ),
    );
    match ask(
        scribe,
        seat,
        scribe.die_prompt(seat, &sentence),
        Prompt::new(""),
    )? {
        Answer::Owed(picked) => {
            scribe.act(seat, Act::Pay(picked.die))?;
            scribe.keep_known_faces(picked)?;
            scribe.done()
        }
        Answer::Other(then) => then(scribe),
    }
}

pub fn take(scribe: &mut Scribe<'_>, seat: Seat) -> Done {
    let who = scribe.do_they(seat);
    let mut prompt = Prompt::new(format!("Two Crowns: from whom {who} take a scored die?"));
    let prominence = |from: Seat| {
        let has_die = scribe.table.veiled || scribe.game.player(from).points > 0;
        (from != seat).then(|| super::scribe::shown_if(has_die))
    };
    scribe.offer_seats(&mut prompt, prominence, |from| from);
    match ask(scribe, seat, prompt, Prompt::new(""))? {
        Answer::Owed(from) => {
            scribe.act(seat, Act::Take(from))?;
            scribe.done()
        }
        Answer::Other(then) => then(scribe),
    }
}

/// A foul waits for the readings, and so for the Blessings that the last of them may still give.
pub fn pay_for_foul(scribe: &mut Scribe<'_>) -> Done {
    scribe.scene.stops_sand = true;
    let offender = scribe
        .table
        .held
        .first()
        .and_then(|foul| foul.as_move().seat);
    let offender = offender.unwrap_or_default();
    let pays = scribe.does(offender, "pay");
    let mut prompt: Prompt<Then> = Prompt::new(format!(
        "Once any Blessings are called, {pays} for the illegal handling."
    ));
    prompt
        .add(Prominence::First, "space", "Settle the foul", |_| {
            Ok(Deed::Release)
        })
        .also_for(Who::seat(offender.0));
    blessings::offer(scribe, &mut prompt);
    scribe.dialog.ask(prompt)?(scribe)
}

/// What one Oracle die shows.
#[derive(Clone, Copy)]
enum Shown {
    Halo(Halo),
    Dots(Dots),
    Crown,
}

fn oracle_prompt(sentence: &str, halo: bool, dots: bool) -> Prompt<Shown> {
    let mut prompt = Prompt::new(sentence);
    let both = halo && dots;
    if both {
        offer_crown(&mut prompt, Shown::Crown);
    }
    if halo {
        offer_halos(&mut prompt, Shown::Halo);
    }
    if dots {
        offer_dots(&mut prompt, Shown::Dots);
    }
    if !both {
        offer_crown(&mut prompt, Shown::Crown);
    }
    prompt
}

pub fn read_the_oracle(scribe: &mut Scribe<'_>, reading: Reading) -> Done {
    let dice = match reading.sign {
        Sign::Omen if reading.may_set => "both dice, or set the Stand",
        Sign::Omen => "both dice",
        Sign::Seal => "the Dots die",
        Sign::Eclipse => "the Halo die",
    };
    let reads = scribe.opening(reading.seat, scribe.does(reading.seat, "read"));
    let sentence = match recall(scribe.table.played) {
        Some(recall) => format!(
            "Everyone returns their {} dice. Then {} {dice} again.",
            recall.mark,
            scribe.does(reading.seat, "roll")
        ),
        None => format!("{reads} the Oracle: roll {dice}."),
    };
    let mut prompt = oracle_prompt(
        &sentence,
        reading.sign != Sign::Seal,
        reading.sign != Sign::Eclipse,
    );
    let mut others: Prompt<Then> = Prompt::new("");
    if reading.may_set {
        others
            .offer("s", "Set the Stand", set_stand)
            .also_for(Who::seat(reading.seat.0));
    }
    if scribe
        .game
        .setup()
        .seats()
        .any(|seat| scribe.may(seat, Kind::Loses))
    {
        prompt.lead_with(match scribe.table.actor {
            Actor::Host => "If any die marked ? went too, press D first.",
            _ => "If any die marked ? went too, that comes first.",
        });
        others.offer("d", "A ? too", lose_unknown_dice);
    }
    if scribe.game.declarations_open() {
        prompt.lead_with("Enter any other declaration before the first roll.");
        others.offer("a", "Another declaration", calls::declare);
    } else {
        // A Blessing is often shouted as “Astral Sign!”
        others.add(Prominence::Unshown, "a", "Blessing", blessings::blessing);
    }
    blessings::offer(scribe, &mut others);

    let roll = match (ask(scribe, reading.seat, prompt, others)?, reading.sign) {
        (Answer::Other(then), _) => return then(scribe),
        (Answer::Owed(first), Sign::Omen) => {
            scribe.turn_to(reading.seat);
            second_die(scribe, first)?
        }
        (Answer::Owed(Shown::Halo(halo)), _) => Roll::Halo(halo),
        (Answer::Owed(Shown::Dots(dots)), _) => Roll::Dots(dots),
        (Answer::Owed(Shown::Crown), _) => Roll::Crown,
    };
    scribe.act(reading.seat, Act::Oracle(roll))?;
    scribe.done()
}

/// The two dice of an Omen's reading can be entered in either order.
fn second_die(scribe: &mut Scribe<'_>, first: Shown) -> Said<Roll> {
    let prompt = match first {
        Shown::Halo(halo) => oracle_prompt(&format!("{halo}, and the Dots die?"), false, true),
        Shown::Dots(dots) => oracle_prompt(&format!("{dots}, and the Halo die?"), true, false),
        Shown::Crown => oracle_prompt("A Crown, and the other die?", true, true),
    };
    let (mut halo, mut dots) = (None, None);
    for shown in [first, scribe.dialog.ask(prompt)?] {
        match shown {
            Shown::Halo(it) => halo = Some(it),
            Shown::Dots(it) => dots = Some(it),
            Shown::Crown => {}
        }
    }
    Ok(Roll::Both(halo, dots))
}

fn set_stand(scribe: &mut Scribe<'_>) -> Done {
    let reader = scribe
        .game
        .readings()
        .next()
        .map(|it| it.seat)
        .unwrap_or_default();
    let subject = scribe.opening(reader, scribe.does(reader, "set")) + " the Stand";
    scribe.turn_to(reader);
    let stand = ask_stand(&mut scribe.dialog, &subject)?;
    scribe.act(reader, Act::Set(stand))?;
    scribe.done()
}

fn lose_unknown_dice(scribe: &mut Scribe<'_>) -> Done {
    let loses = |seat| Move::by(seat, Kind::Loses);
    let seat = scribe.ask_seat_among("Who returns dice marked ?", |game, seat| {
        game.allows(loses(seat)).is_ok()
    })?;
    lose_dice_of(scribe, seat)
}

pub fn lose_dice_of(scribe: &mut Scribe<'_>, seat: Seat) -> Done {
    scribe.game.allows(Move::by(seat, Kind::Loses))?;
    scribe.turn_to(seat);
    let whose = scribe.whose(seat);
    let mut prompt = Prompt::new(format!("How many of {whose} dice marked ? went?"));
    for dice in 1..=scribe.row(seat).unknown() as u32 {
        prompt.offer(dice, "", dice);
    }
    let dice = scribe.dialog.ask(prompt)?;
    scribe.act(seat, Act::Loses(dice))?;
    scribe.done()
}
