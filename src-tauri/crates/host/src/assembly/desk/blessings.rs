//! Blessings, which are shouted in any order and sometimes late, and entered clockwise and in time.

use astral_assembly::{
    Act, Die, Entry, Event, Game, Kind, Move, Occasion, Owed, Refusal, Seat, Variant, WindowCause,
};
use astral_game::assembly::records_passes;

use super::scribe::{Done, Scribe, Then, shown_if};
use super::word::{Heard, ask_word, settle};
use crate::Prominence;
use crate::dialog::{Halt, Said};
use crate::prompt::Prompt;

/// The indexes, down to `oldest`, of the entries that opened a Blessing window.
fn openings<'a>(scribe: &Scribe<'a>, oldest: usize) -> impl Iterator<Item = usize> + use<'a> {
    let played = scribe.table.played;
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
fn open_window(scribe: &Scribe<'_>) -> Option<usize> {
    let ends_the_calls =
        |it: &Entry| !matches!(it.kind(), Kind::Blessing | Kind::Pay | Kind::Shows);
    let oldest = match scribe.game.window() {
        Some(_) => None,
        None => scribe
            .table
            .played
            .entries()
            .iter()
            .rposition(ends_the_calls),
    };
    openings(scribe, oldest.unwrap_or(0)).next()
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
    let oldest = turn_ends(scribe).nth(1).map_or(0, |(index, _)| index);
    openings(scribe, oldest).find(|&index| Some(index) != open)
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
    let is_asked = scribe
        .table
        .actor
        .seat()
        .is_some_and(|seat| may_call(scribe, Seat(seat)));
    let question = if is_asked {
        "Are you blessed?"
    } else {
        "Is anyone blessed?"
    };
    let mut prompt = Prompt::new(format!("The Stand is {stand}. {question}"));
    prompt.lead_with(format!("After any Blessings: {sentence}"));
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

/// Whether `seat` has yet to call in the window that the entry at `opened` gave.
fn is_uncalled(scribe: &Scribe<'_>, opened: usize, seat: Seat) -> bool {
    let entries = &scribe.table.played.entries()[opened..];
    let is_theirs = match entries[0] {
        Entry::By(_, Act::Shift { target, .. }) => target == seat,
        reading => reading.as_move().seat != Some(seat),
    };
    is_theirs
        && !entries
            .iter()
            .any(|it| it.as_move() == Move::by(seat, Kind::Blessing))
}

/// What could have blessed a player who calls from their seat.
#[derive(Clone, Copy)]
enum Cause {
    Window(usize),
    /// With Signs only: a Shift by this player that nobody entered, in this turn or the last.
    Shift(Seat),
    LateShift(Seat),
}

fn causes(scribe: &Scribe<'_>, seat: Seat) -> Vec<Cause> {
    let game = &scribe.game;
    let windows = [open_window(scribe), late_window(scribe)]
        .into_iter()
        .flatten();
    let window = windows
        .filter(|&opened| is_uncalled(scribe, opened, seat))
        .map(Cause::Window);
    let unrecorded = !scribe.tracks_rows() && game.owed().is_none() && game.turn().is_some();
    let is_in_turn = |other: &Seat| !records_passes(game) || game.active() == Some(*other);
    let shifts = game
        .opponents(seat)
        .filter(|it| unrecorded && is_in_turn(it))
        .map(Cause::Shift);
    let late = late_shift(scribe).filter(|&(_, by)| by != seat && game.owed().is_none());
    window
        .take(1)
        .chain(shifts)
        .chain(late.map(|(_, by)| Cause::LateShift(by)))
        .collect()
}

/// Whether `seat` could be heard: with Rows, in which window, and whether its chance is still open.
/// A chance that has just closed has no button, but a tap that was on its way still counts.
pub fn chance(scribe: &Scribe<'_>, seat: Seat) -> Option<(Option<usize>, bool)> {
    let causes = causes(scribe, seat);
    let is_open = causes.iter().any(|cause| match *cause {
        Cause::Window(opened) => Some(opened) == open_window(scribe),
        Cause::Shift(_) => true,
        Cause::LateShift(_) => false,
    });
    match *causes.first()? {
        Cause::Window(opened) if scribe.tracks_rows() => Some((Some(opened), is_open)),
        _ => Some((None, is_open)),
    }
}

/// A call from a seat, in the window that was `opened` when it was tapped, or else by whatever the caller says.
pub fn from_seat(scribe: &mut Scribe<'_>, seat: Seat, opened: Option<usize>) -> Done {
    let causes = match opened.filter(|&opened| openings(scribe, opened).any(|it| it == opened)) {
        Some(opened) => vec![Cause::Window(opened)],
        None => causes(scribe, seat),
    };
    let cause = match causes[..] {
        [] => return Err(Refusal::NoWindow(scribe.name(seat)).into()),
        [only] => only,
        _ => {
            let mut prompt = Prompt::new(format!("What blessed {}?", scribe.whom(seat)));
            for (number, cause) in (1..).zip(causes) {
                let (by, what) = match cause {
                    Cause::Window(opened) => {
                        let made = scribe.table.played.entries()[opened].as_move();
                        (made.seat.unwrap_or_default(), cause_of(made.kind))
                    }
                    Cause::Shift(by) | Cause::LateShift(by) => (by, "Shift"),
                };
                prompt.offer(number, format!("{}’s {what}", scribe.name(by)), cause);
            }
            scribe.turn_to(seat);
            scribe.dialog.ask(prompt)?
        }
    };
    match cause {
        Cause::Window(opened) => in_window(scribe, opened, Caller::Named(seat)),
        Cause::Shift(payer) => shifted_by(scribe, payer),
        Cause::LateShift(_) => by_late_shift(scribe),
    }
}

fn cause_of(opening: Kind) -> &'static str {
    if opening == Kind::Shift {
        "Shift"
    } else {
        "reading"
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
        return Err(Halt::RefuseWithKeys(
            cause.to_owned(),
            " If it was called late, press L.",
        ));
    }
    let payer = scribe.actor("Who shifted the die?")?;
    shifted_by(scribe, payer)
}

fn shifted_by(scribe: &mut Scribe<'_>, payer: Seat) -> Done {
    let sentence = format!("Who is blessed by {} Shift?", scribe.whose(payer));
    let mut target = match scribe.by {
        Some(seat) => seat,
        None => scribe.ask_seat_among(&sentence, |_, seat| seat != payer)?,
    };
    let word = loop {
        scribe
            .game
            .allows(Move::by(payer, Kind::Shift).at(target))?;
        match hear(scribe, target, |seat| seat != payer)? {
            Heard::Word(word) => break word,
            Heard::Other(other) => target = other,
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
    let cause = cause_of(played.entries()[opened].kind());
    let sentence = format!("Who is blessed by {} {cause}?", scribe.whose(window.payer));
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
            Heard::Other(other) => seat = other,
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

/// The table's word, or the other player whose call it was.
fn hear(scribe: &mut Scribe<'_>, seat: Seat, could_be: impl Fn(Seat) -> bool) -> Said<Heard<Seat>> {
    scribe.scene.caller = Some(seat);
    ask_word(scribe, seat, Occasion::Blessing, |scribe| {
        let name = scribe.name(seat);
        let mut prompt = Prompt::new(format!(
            "{name} calls a Blessing: which Sign does the table see?"
        ));
        let others = |other| (other != seat && could_be(other)).then_some(Prominence::Aside);
        scribe.offer_seats(&mut prompt, others, |other| other);
        prompt
    })
}
