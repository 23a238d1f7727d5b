//! Blessings, which are shouted in any order and sometimes late, and entered clockwise and in time.

use astral_assembly::{
    Act, Die, Entry, Event, Game, Kind, Move, Occasion, Owed, Refusal, Seat, Variant, WindowCause,
};
use astral_game::assembly::records_passes;

use super::scribe::{Done, Scribe, Then, shown_if};
use super::word::{Word, settle, word_prompt};
use crate::Prominence;
use crate::dialog::{Halt, Said};
use crate::prompt::Prompt;

/// The indexes of the entries that opened a Blessing window, the newest first.
fn openings<'a>(scribe: &Scribe<'a>) -> impl Iterator<Item = usize> + use<'a> {
    let played = scribe.table.played;
    let stands_bless = !played.game().setup().has(Variant::ManyOracles);
    let settles = |event: &Event| matches!(event, Event::StandSettled { .. });
    (0..played.entries().len()).rev().filter(move |&index| {
        played.entries()[index].kind() == Kind::Shift
            || stands_bless && played.events()[index].iter().any(settles)
    })
}

/// The window in which calls are still being shouted, even if a later seat's has been entered.
fn open_window(scribe: &Scribe<'_>) -> Option<usize> {
    let opened = openings(scribe).next()?;
    let mut since = scribe.table.played.entries()[opened + 1..].iter();
    let only_calls =
        since.all(|entry| matches!(entry.kind(), Kind::Blessing | Kind::Pay | Kind::Shows));
    (only_calls || scribe.game.window().is_some()).then_some(opened)
}

/// The indexes of the entries that ended a turn, the newest first.
fn turn_ends<'a>(scribe: &Scribe<'a>) -> impl Iterator<Item = (usize, Seat)> + use<'a> {
    let events = scribe.table.played.events().iter().enumerate().rev();
    events.filter_map(|(index, events)| {
        events.iter().find_map(|event| match *event {
            Event::TurnEnded(seat) => Some((index, seat)),
            _ => None,
        })
    })
}

/// The newest window that has closed, in this turn or the last. An older call is a correction.
fn late_window(scribe: &Scribe<'_>) -> Option<usize> {
    let open = open_window(scribe);
    let closed = openings(scribe).find(|&index| Some(index) != open)?;
    let too_old = turn_ends(scribe)
        .nth(1)
        .is_some_and(|(index, _)| closed < index);
    (!too_old).then_some(closed)
}

/// With Signs only, the last turn may have held a Shift that nobody entered.
fn late_shift(scribe: &Scribe<'_>) -> Option<(usize, Seat)> {
    let unrecorded = !scribe.tracks_rows() && records_passes(&scribe.game);
    turn_ends(scribe).next().filter(|_| unrecorded)
}

pub fn may_call(scribe: &Scribe<'_>, seat: Seat) -> bool {
    scribe
        .game
        .window()
        .is_some_and(|window| window.may_call.contains(&seat))
}

/// The prompt for `sentence`. Straight after a reading, Blessings come before it.
pub fn ask_first<T>(scribe: &Scribe<'_>, sentence: String) -> Prompt<T> {
    let is_new_stand = scribe.game.window().is_some_and(|window| {
        matches!(window.cause, WindowCause::Stand { .. }) && !window.may_call.is_empty()
    });
    if !is_new_stand {
        return Prompt::new(sentence);
    }
    let stand = scribe.game.player(Seat(0)).stand;
    let mut prompt = Prompt::new(format!("The Stand is {stand}. Is anyone blessed?"));
    prompt.lead_with(format!("If not: {sentence}"));
    prompt
}

pub fn offer(scribe: &Scribe<'_>, prompt: &mut Prompt<Then>) {
    let open = open_window(scribe).is_some();
    prompt.add(shown_if(open), "b", "Blessing", blessing);
    if !scribe.tracks_rows() && scribe.game.owed().is_none() && scribe.game.active().is_some() {
        prompt.offer("h", "Blessed by a Shift", by_shift);
    }
    if late_window(scribe).is_some() || late_shift(scribe).is_some() {
        prompt.add(Prominence::Aside, "l", "Late Blessing", late);
    }
}

/// A call in the open window. With none open, it can only come from a Shift not yet entered.
pub fn blessing(scribe: &mut Scribe<'_>) -> Done {
    match open_window(scribe) {
        Some(opened) => in_window(scribe, opened, Caller::Unnamed),
        None => by_shift(scribe),
    }
}

pub fn in_open_window(scribe: &mut Scribe<'_>, seat: Seat) -> Done {
    match open_window(scribe) {
        Some(opened) => in_window(scribe, opened, Caller::Named(seat)),
        None => Err(Refusal::NoWindow(scribe.name(seat)).into()),
    }
}

fn late(scribe: &mut Scribe<'_>) -> Done {
    match late_window(scribe) {
        Some(opened) => in_window(scribe, opened, Caller::Late),
        None => by_late_shift(scribe),
    }
}

fn by_late_shift(scribe: &mut Scribe<'_>) -> Done {
    scribe.scene.stops_sand = true;
    let Some((index, payer)) = late_shift(scribe) else {
        return by_shift(scribe);
    };
    scribe.rewind(index, scribe.table.played.up_to(index).game().clone());
    shifted_by(scribe, payer)
}

fn by_shift(scribe: &mut Scribe<'_>) -> Done {
    scribe.scene.stops_sand = true;
    let may_shift = scribe
        .game
        .active()
        .filter(|_| scribe.game.owed().is_none());
    if may_shift.is_none_or(|active| scribe.tracks_rows() && !scribe.may(active, Kind::Acted)) {
        let cause = "No Shift or new Stand has just been entered, so a Blessing is not heard.";
        return Err(Halt::Refuse(format!(
            "{cause} If it was called late, press L."
        )));
    }
    let payer = scribe.actor("Who shifted the die?")?;
    shifted_by(scribe, payer)
}

fn shifted_by(scribe: &mut Scribe<'_>, payer: Seat) -> Done {
    let sentence = format!("Who is blessed by {}’s Shift?", scribe.name(payer));
    let mut target = scribe.ask_seat_among(&sentence, |_, seat| seat != payer)?;
    let word = loop {
        scribe
            .game
            .allows(Move::by(payer, Kind::Shift).at(target))?;
        match hear(scribe, target, |seat| seat != payer)? {
            Heard::Word(word) => break word,
            Heard::From(other) => target = other,
        }
    };
    let turned = scribe.tracks_rows().then_some((Die::Unknown, Die::Unknown));
    scribe.act(payer, Act::Shift { target, turned })?;
    settle(scribe, target, word, Act::Blessing)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Caller {
    Named(Seat),
    Unnamed,
    Late,
}

fn in_window(scribe: &mut Scribe<'_>, opened: usize, caller: Caller) -> Done {
    scribe.scene.stops_sand = true;
    let played = scribe.table.played;
    let game = played.up_to(opened + 1).game().clone();
    let Some(window) = game.window().cloned() else {
        return Err(Halt::Refuse(
            "Nobody else is in the game to be blessed.".to_owned(),
        ));
    };
    let cause = if played.entries()[opened].kind() == Kind::Shift {
        "Shift"
    } else {
        "reading"
    };
    let sentence = format!("Who is blessed by {}’s {cause}?", scribe.name(window.payer));
    let mut prompt = Prompt::new(sentence);
    scribe.offer_seats(
        &mut prompt,
        |seat| Some(shown_if(window.may_call.contains(&seat))),
        Some,
    );
    if let Some((_, shifter)) = late_shift(scribe).filter(|_| caller == Caller::Late) {
        prompt.add(
            Prominence::Aside,
            "h",
            format!("It was {}’s Shift", scribe.name(shifter)),
            None,
        );
    }
    let named = match caller {
        Caller::Named(seat) => Some(seat),
        Caller::Unnamed | Caller::Late => scribe.dialog.ask(prompt)?,
    };
    let Some(mut seat) = named else {
        return by_late_shift(scribe);
    };
    loop {
        let (index, game) = last_chance(game.clone(), opened + 1, played.entries(), seat)?;
        scribe.rewind(index, game);
        match hear(scribe, seat, |other| window.may_call.contains(&other))? {
            Heard::Word(word) => return settle(scribe, seat, word, Act::Blessing),
            Heard::From(other) => seat = other,
        }
    }
}

/// The last place from `index` on where the rules would hear `seat`, and the table there.
fn last_chance(mut game: Game, index: usize, entries: &[Entry], seat: Seat) -> Said<(usize, Game)> {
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

enum Heard {
    Word(Word),
    /// The call was another player's.
    From(Seat),
}

fn hear(scribe: &mut Scribe<'_>, seat: Seat, could_be: impl Fn(Seat) -> bool) -> Said<Heard> {
    scribe.scene.caller = Some(seat);
    let sentence = format!(
        "{} calls a Blessing: which Sign does the table see?",
        scribe.name(seat)
    );
    let mut prompt = word_prompt(scribe, &sentence, Occasion::Blessing).map(Heard::Word);
    let others = |other| (other != seat && could_be(other)).then_some(Prominence::Aside);
    scribe.offer_seats(&mut prompt, others, Heard::From);
    scribe.dialog.ask(prompt)
}
