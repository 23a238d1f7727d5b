//! Blessings, which are shouted in any order and sometimes late, and entered clockwise and in time.

use astral_assembly::{
    Act, Die, Entry, Event, Game, Kind, Move, Occasion, Owed, Refusal, Seat, Variant, WindowCause,
};
use astral_game::assembly::records_passes;

use super::chances::Cause;
use super::entry_builder::{ActionResult, Continuation, EntryBuilder, shown_if};
use super::word::{Heard, ask_or_withdraw, ask_word, enter_call};
use crate::Prominence;
use crate::dialog::{Halt, ScriptResult};
use crate::prompt::Prompt;

/// The indexes, down to `oldest`, of the entries that opened a Blessing window.
pub fn window_openers<'a>(
    builder: &EntryBuilder<'a>,
    oldest: usize,
) -> impl Iterator<Item = usize> + use<'a> {
    let played = builder.table.played;
    let stands_bless = !played.game().setup().has(Variant::ManyOracles);
    let settles = |event: &Event| matches!(event, Event::StandSettled { .. });
    (oldest..played.entries().len())
        .rev()
        .filter(move |&index| {
            played.entries()[index].kind() == Kind::Shift
                || stands_bless && played.events()[index].iter().any(settles)
        })
}

/// The window in which calls are still being shouted, even if a later seat's has been entered.
fn open_window(builder: &EntryBuilder<'_>) -> Option<usize> {
    let ends_the_calls =
        |it: &Entry| !matches!(it.kind(), Kind::Blessing | Kind::Pay | Kind::Shows);
    let oldest = match builder.game.window() {
        Some(_) => None,
        None => builder
            .table
            .played
            .entries()
            .iter()
            .rposition(ends_the_calls),
    };
    window_openers(builder, oldest.unwrap_or(0)).next()
}

/// The indexes of the entries that ended a turn, the newest first.
fn turn_ends<'a>(builder: &EntryBuilder<'a>) -> impl Iterator<Item = (usize, Seat)> + use<'a> {
    let events = builder.table.played.events().iter().enumerate().rev();
    events.filter_map(|(index, events)| {
        events.iter().find_map(|event| match *event {
            Event::TurnEnded(seat) => Some((index, seat)),
            _ => None,
        })
    })
}

/// The newest window that has closed, in this turn or the last. An older call is a correction.
fn late_window(builder: &EntryBuilder<'_>) -> Option<usize> {
    let open = open_window(builder);
    let oldest = turn_ends(builder).nth(1).map_or(0, |(index, _)| index);
    window_openers(builder, oldest).find(|&index| Some(index) != open)
}

/// With Signs only, the last turn may have held a Shift that nobody entered.
pub fn late_shift(builder: &EntryBuilder<'_>) -> Option<(usize, Seat)> {
    let unrecorded = !builder.tracks_rows() && records_passes(&builder.game);
    turn_ends(builder).next().filter(|_| unrecorded)
}

pub fn may_call(builder: &EntryBuilder<'_>, seat: Seat) -> bool {
    builder
        .game
        .window()
        .is_some_and(|window| window.may_call.contains(&seat))
}

/// The prompt for `sentence`. Straight after a reading, Blessings come before it.
pub fn ask_first<T>(builder: &EntryBuilder<'_>, sentence: String) -> Prompt<T> {
    let is_new_stand = builder.game.window().is_some_and(|window| {
        matches!(window.cause, WindowCause::Stand { .. }) && !window.may_call.is_empty()
    });
    if !is_new_stand {
        return Prompt::new(sentence);
    }
    let stand = builder.game.player(Seat(0)).stand;
    let is_asked = builder
        .table
        .actor
        .seat()
        .is_some_and(|seat| may_call(builder, Seat(seat)));
    let question = if is_asked {
        "Are you blessed?"
    } else {
        "Is anyone blessed?"
    };
    let mut prompt = Prompt::new(format!("The Stand is {stand}. {question}"));
    prompt.lead_with(format!("After any Blessings: {sentence}"));
    prompt
}

pub fn offer(builder: &EntryBuilder<'_>, prompt: &mut Prompt<Continuation>) {
    let open = open_window(builder).is_some();
    prompt.add(shown_if(open), "b", "Blessing", blessing);
    if !builder.tracks_rows() && builder.game.owed().is_none() && builder.game.active().is_some() {
        prompt.offer("h", "Blessed by a Shift", by_shift);
    }
    if late_window(builder).is_some() || late_shift(builder).is_some() {
        prompt.add(Prominence::Aside, "l", "Late Blessing", late);
    }
}

/// A call in the open window. With none open, it can only come from a Shift not yet entered.
pub fn blessing(builder: &mut EntryBuilder<'_>) -> ActionResult {
    match open_window(builder) {
        Some(opened) => in_window(builder, opened, Caller::Unnamed),
        None => by_shift(builder),
    }
}

pub fn in_open_window(builder: &mut EntryBuilder<'_>, seat: Seat) -> ActionResult {
    match open_window(builder) {
        Some(opened) => in_window(builder, opened, Caller::Named(seat)),
        None => Err(Refusal::NoWindow(builder.name(seat)).into()),
    }
}

/// A call from a seat, which says whose Shift or reading blessed it if that is not plain.
pub fn from_seat(
    builder: &mut EntryBuilder<'_>,
    seat: Seat,
    causes: &[(Seat, Cause)],
    what: &str,
) -> ActionResult {
    let (payer, cause) = match *causes {
        [only] => only,
        _ => {
            let mut prompt = Prompt::new(format!("Whose {what} blessed {}?", builder.whom(seat)));
            for (number, &(payer, cause)) in (1..).zip(causes) {
                // The newest come first, and one player can read twice in a turn.
                let is_earlier = causes[..number - 1].iter().any(|&(by, _)| by == payer);
                let earlier = if is_earlier { "earlier " } else { "" };
                let label = format!("{}’s {earlier}{what}", builder.name(payer));
                prompt.offer(number, label, (payer, cause)).seat = Some(payer.0);
            }
            ask_or_withdraw(builder, prompt)?
        }
    };
    match cause {
        Cause::Window(opened) => in_window(builder, opened, Caller::Named(seat)),
        Cause::LateShift => by_late_shift(builder),
        Cause::Shift => {
            if records_passes(&builder.game) {
                builder.catch_up(payer)?;
            }
            shifted_by(builder, payer)
        }
    }
}

fn cause_of(opening: Kind) -> &'static str {
    if opening == Kind::Shift {
        "Shift"
    } else {
        "reading"
    }
}

fn late(builder: &mut EntryBuilder<'_>) -> ActionResult {
    match late_window(builder) {
        Some(opened) => in_window(builder, opened, Caller::Late),
        None => by_late_shift(builder),
    }
}

fn by_late_shift(builder: &mut EntryBuilder<'_>) -> ActionResult {
    builder.preview.stops_sand = true;
    let Some((index, payer)) = late_shift(builder) else {
        return by_shift(builder);
    };
    builder.rewind_to(index)?;
    shifted_by(builder, payer)
}

fn by_shift(builder: &mut EntryBuilder<'_>) -> ActionResult {
    builder.preview.stops_sand = true;
    let may_shift = builder
        .game
        .active()
        .filter(|_| builder.game.owed().is_none());
    if may_shift.is_none_or(|active| builder.tracks_rows() && !builder.may(active, Kind::Acted)) {
        let cause = "No Shift or new Stand has just been entered, so a Blessing is not heard.";
        return Err(Halt::RefuseWithKeys(
            cause.to_owned(),
            " If it was called late, press L.",
        ));
    }
    let payer = builder.actor("Who shifted the die?")?;
    shifted_by(builder, payer)
}

fn shifted_by(builder: &mut EntryBuilder<'_>, payer: Seat) -> ActionResult {
    let sentence = format!("Who is blessed by {} Shift?", builder.whose(payer));
    let mut target = match builder.by {
        Some(seat) => seat,
        None => builder.ask_seat_among(&sentence, |_, seat| seat != payer)?,
    };
    let word = loop {
        builder
            .game
            .allows(Move::by(payer, Kind::Shift).at(target))?;
        match hear(builder, target, |seat| seat != payer)? {
            Heard::Word(word) => break word,
            Heard::Other(other) => target = other,
        }
    };
    let turned = builder
        .tracks_rows()
        .then_some((Die::Unknown, Die::Unknown));
    builder.act(payer, Act::Shift { target, turned })?;
    enter_call(builder, target, word, Act::Blessing)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Caller {
    Named(Seat),
    Unnamed,
    Late,
}

fn in_window(builder: &mut EntryBuilder<'_>, opened: usize, caller: Caller) -> ActionResult {
    builder.preview.stops_sand = true;
    let played = builder.table.played;
    let game = builder.game_before(opened + 1)?;
    let Some(window) = game.window().cloned() else {
        return Err(Halt::Refuse(
            "Nobody else is in the game to be blessed.".to_owned(),
        ));
    };
    let cause = cause_of(played.entries()[opened].kind());
    let sentence = format!("Who is blessed by {} {cause}?", builder.whose(window.payer));
    let mut prompt = Prompt::new(sentence);
    builder.offer_seats(
        &mut prompt,
        |seat| Some(shown_if(window.may_call.contains(&seat))),
        Some,
    );
    if let Some((_, shifter)) = late_shift(builder).filter(|_| caller == Caller::Late) {
        prompt.add(
            Prominence::Aside,
            "h",
            format!("It was {}’s Shift", builder.name(shifter)),
            None,
        );
    }
    let named = match caller {
        Caller::Named(seat) => Some(seat),
        Caller::Unnamed | Caller::Late => builder.dialog.ask(prompt)?,
    };
    let Some(mut seat) = named else {
        return by_late_shift(builder);
    };
    loop {
        let (index, game) = last_chance(game.clone(), opened + 1, played.entries(), seat)?;
        builder.rewind(index, game);
        match hear(builder, seat, |other| window.may_call.contains(&other))? {
            Heard::Word(word) => return enter_call(builder, seat, word, Act::Blessing),
            Heard::Other(other) => seat = other,
        }
    }
}

/// The last place from `index` on where the rules would hear `seat`, and the table there.
fn last_chance(
    mut game: Game,
    index: usize,
    entries: &[Entry],
    seat: Seat,
) -> ScriptResult<(usize, Game)> {
    let call = Move::by(seat, Kind::Blessing);
    game.allows(call)?;
    let mut chance = (index, game.clone());
    for (index, entry) in entries.iter().enumerate().skip(index) {
        if entry.as_move() == call {
            return Err(Refusal::ChancePassed(game.name(seat).to_owned()).into());
        }
        game.apply(entry)?;
        if matches!(game.owed(), Some(Owed::Pay { .. })) {
            continue;
        }
        let opens_another = matches!(entry.kind(), Kind::Shift | Kind::Oracle | Kind::Set);
        if opens_another || game.allows(call).is_err() {
            break;
        }
        chance = (index + 1, game.clone());
    }
    Ok(chance)
}

/// The table's word, or the other player whose call it was.
fn hear(
    builder: &mut EntryBuilder<'_>,
    seat: Seat,
    could_be: impl Fn(Seat) -> bool,
) -> ScriptResult<Heard<Seat>> {
    builder.preview.caller = Some(seat);
    ask_word(builder, seat, Occasion::Blessing, |builder| {
        let name = builder.name(seat);
        let mut prompt = Prompt::new(format!("{name} calls a Blessing: which Sign?"));
        let others = |other| (other != seat && could_be(other)).then_some(Prominence::Aside);
        builder.offer_seats(&mut prompt, others, |other| other);
        prompt
    })
}
