//! What must be entered before play goes on: a reading, a die to take, a die to pay.

use astral_assembly::{Act, Dots, Entry, Event, Halo, Kind, Move, Reading, Roll, Seat, Sign};

use super::entry_builder::{ActionResult, Continuation, EntryBuilder, pass};
use super::fouls::offer_foul;
use super::sabotage::offer_sabotage;
use super::{blessings, calls, details, wrong_seat};
use crate::Prominence;
use crate::desk::Action;
use crate::dialog::ScriptResult;
use crate::games::assembly::board::recall;
use crate::games::assembly::dice::{ask_stand, offer_crown, offer_dots, offer_halos};
use crate::prompt::{ChoiceRole, Prompt};
use crate::who::{Actor, Who};

enum Answer<T> {
    Owed(T),
    Other(Continuation),
}

/// Asks `prompt` of `seat`, and beside it offers `others` and what can happen at any moment.
fn ask<T>(
    builder: &mut EntryBuilder<'_>,
    seat: Seat,
    mut prompt: Prompt<T>,
    mut others: Prompt<Continuation>,
) -> ScriptResult<Answer<T>> {
    offer_foul(&mut others);
    offer_sabotage(builder, &mut others);
    wrong_seat::offer(builder, &mut others);
    // The rules refuse it, and say what is owed.
    others
        .add(Prominence::Unshown, "space", "End the turn", pass)
        .with_role(ChoiceRole::Pass);
    prompt.open_to(Who::seat(seat.0));
    let mut prompt = prompt.map(Answer::Owed);
    prompt.extend(others.map(Answer::Other));
    builder.dialog.ask(prompt)
}

pub fn pay(builder: &mut EntryBuilder<'_>, seat: Seat) -> ActionResult {
    // This comes before the first key, so it cannot go by who pressed that.
    if builder.table.has_seats {
        details::ask_first(builder, Some(seat))?;
    }
    let mut prompt = builder.die_prompt(seat, &builder.tell(seat, "pay a die from your Row."));
    let has = builder.words(seat, "You have", format!("{} has", builder.name(seat)));
    prompt.lead_with(format!("{has} no scored die to pay with."));
    match ask(builder, seat, prompt, Prompt::new(""))? {
        Answer::Owed(picked) => {
            builder.act(seat, Act::Pay(picked.die))?;
            builder.keep_known_faces(picked)?;
            builder.done()
        }
        Answer::Other(then) => then(builder),
    }
}

pub fn take(builder: &mut EntryBuilder<'_>, seat: Seat) -> ActionResult {
    let mut prompt = Prompt::new(builder.tell(seat, "take a scored die. From whom?"));
    prompt.lead_with("Two Crowns.");
    let prominence = |from: Seat| {
        let has_die = builder.table.veiled || builder.game.player(from).points > 0;
        (from != seat).then(|| super::entry_builder::shown_if(has_die))
    };
    builder.offer_seats(&mut prompt, prominence, |from| from);
    match ask(builder, seat, prompt, Prompt::new(""))? {
        Answer::Owed(from) => {
            builder.act(seat, Act::Take(from))?;
            builder.done()
        }
        Answer::Other(then) => then(builder),
    }
}

/// A foul waits for the readings, and so for the Blessings that the last of them may still give.
pub fn pay_for_foul(builder: &mut EntryBuilder<'_>) -> ActionResult {
    builder.preview.stops_sand = true;
    let offender = builder
        .table
        .held
        .first()
        .and_then(|foul| foul.as_move().seat);
    let offender = offender.unwrap_or_default();
    let mut prompt: Prompt<Continuation> = Prompt::new(builder.tell(offender, "pay for the foul."));
    prompt.lead_with("Any Blessings are called first.");
    prompt
        .add(Prominence::First, "space", "Settle the foul", |_| {
            Ok(Action::Release)
        })
        .with_role(ChoiceRole::Pass)
        .also_for(Who::seat(offender.0));
    blessings::offer(builder, &mut prompt);
    builder.dialog.ask(prompt)?(builder)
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

pub fn read_the_oracle(builder: &mut EntryBuilder<'_>, reading: Reading) -> ActionResult {
    let dice = match reading.sign {
        Sign::Omen if reading.may_set => "both dice, or set the Stand",
        Sign::Omen => "both dice",
        Sign::Seal => "the Dots die",
        Sign::Eclipse => "the Halo die",
    };
    let recall = recall(builder.table.played);
    let again = if recall.is_some() { " again" } else { "" };
    let mut prompt = oracle_prompt(
        &builder.tell(reading.seat, &format!("roll {dice}{again}.")),
        reading.sign != Sign::Seal,
        reading.sign != Sign::Eclipse,
    );
    if let Some(recall) = recall {
        prompt.first_do(format!("Everyone returns their {} dice.", recall.mark));
    }
    let mut others: Prompt<Continuation> = Prompt::new("");
    if reading.may_set {
        others
            .offer("s", "Set the Stand", set_stand)
            .also_for(Who::seat(reading.seat.0));
    }
    if builder
        .game
        .setup()
        .seats()
        .any(|seat| builder.may(seat, Kind::Loses))
    {
        prompt.lead_with(match builder.table.actor {
            Actor::Host => "If any die marked ? went too, press D first.",
            _ => "If any die marked ? went too, that comes first.",
        });
        others.offer("d", "A ? too", lose_unknown_dice);
    }
    if builder.game.declarations_open() {
        prompt.lead_with("Enter any other declaration before the first roll.");
        others
            .offer("a", "Another declaration", calls::declare)
            .with_role(ChoiceRole::Sign);
    } else {
        // A Blessing is often shouted as “Astral Sign!”
        others.add(Prominence::Unshown, "a", "Blessing", blessings::blessing);
    }
    blessings::offer(builder, &mut others);

    let roll = match (ask(builder, reading.seat, prompt, others)?, reading.sign) {
        (Answer::Other(then), _) => return then(builder),
        (Answer::Owed(first), Sign::Omen) => {
            builder.turn_to(reading.seat);
            second_die(builder, first)?
        }
        (Answer::Owed(Shown::Halo(halo)), _) => Roll::Halo(halo),
        (Answer::Owed(Shown::Dots(dots)), _) => Roll::Dots(dots),
        (Answer::Owed(Shown::Crown), _) => Roll::Crown,
    };
    let roll = Entry::By(reading.seat, Act::Oracle(roll));
    let events = builder.game.clone().apply(&roll)?;
    if (events.iter()).any(|it| matches!(it, Event::RowsCalled { .. })) {
        builder.turn_to(reading.seat);
        details::ask_first(builder, None)?;
    }
    builder.write(roll)?;
    builder.done()
}

/// The two dice of an Omen's reading can be entered in either order.
fn second_die(builder: &mut EntryBuilder<'_>, first: Shown) -> ScriptResult<Roll> {
    let prompt = match first {
        Shown::Halo(halo) => oracle_prompt(&format!("{halo}, and the Dots die?"), false, true),
        Shown::Dots(dots) => oracle_prompt(&format!("{dots}, and the Halo die?"), true, false),
        Shown::Crown => oracle_prompt("A Crown, and the other die?", true, true),
    };
    let (mut halo, mut dots) = (None, None);
    for shown in [first, builder.dialog.ask(prompt)?] {
        match shown {
            Shown::Halo(it) => halo = Some(it),
            Shown::Dots(it) => dots = Some(it),
            Shown::Crown => {}
        }
    }
    Ok(Roll::Both(halo, dots))
}

fn set_stand(builder: &mut EntryBuilder<'_>) -> ActionResult {
    let reader = builder
        .game
        .readings()
        .next()
        .map(|it| it.seat)
        .unwrap_or_default();
    let subject = builder.capitalised(reader, builder.does(reader, "set")) + " the Stand";
    builder.turn_to(reader);
    let stand = ask_stand(&mut builder.dialog, &subject)?;
    builder.act(reader, Act::Set(stand))?;
    builder.done()
}

fn lose_unknown_dice(builder: &mut EntryBuilder<'_>) -> ActionResult {
    let loses = |seat| Move::by(seat, Kind::Loses);
    let seat = builder.ask_seat_among("Who returns dice marked ?", |game, seat| {
        game.allows(loses(seat)).is_ok()
    })?;
    lose_dice_of(builder, seat)
}

pub fn lose_dice_of(builder: &mut EntryBuilder<'_>, seat: Seat) -> ActionResult {
    builder.game.allows(Move::by(seat, Kind::Loses))?;
    builder.turn_to(seat);
    let whose = builder.whose(seat);
    let mut prompt = Prompt::new(format!("How many of {whose} dice marked ? went?"));
    for dice in 1..=builder.row(seat).unknown() as u32 {
        prompt.offer(dice, "", dice);
    }
    let dice = builder.dialog.ask(prompt)?;
    builder.act(seat, Act::Loses(dice))?;
    builder.done()
}
