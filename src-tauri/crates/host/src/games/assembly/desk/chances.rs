//! What could have blessed a player who calls from their seat. Recorded faces have no part in it.

use astral_assembly::{Act, Entry, Event, Kind, Move, Seat};
use astral_game::assembly::records_passes;

use super::blessings::{late_shift, window_openers};
use super::catch_up;
use super::entry_builder::EntryBuilder;
use super::past::turn_start;

/// Whether `seat` has yet to call in the window that the entry at `opened` gave.
fn is_uncalled(builder: &EntryBuilder<'_>, opened: usize, seat: Seat) -> bool {
    let entries = &builder.table.played.entries()[opened..];
    let is_theirs = match entries[0] {
        Entry::By(_, Act::Shift { target, .. }) => target == seat,
        reading => reading.as_move().seat != Some(seat),
    };
    is_theirs
        && !entries
            .iter()
            .any(|it| it.as_move() == Move::by(seat, Kind::Blessing))
}

#[derive(Clone, Copy)]
pub enum Cause {
    /// The index of the Shift or reading.
    Window(usize),
    /// A Shift that nobody entered, in this turn or in one that nobody began.
    Shift,
    /// With Signs only: one in the last turn.
    LateShift,
}

/// Each cause that is still open, with the player who would pay for it.
pub struct Chances {
    pub shifts: Vec<(Seat, Cause)>,
    pub stands: Vec<(Seat, Cause)>,
}

/// The index from which on Shifts and readings can still bless `seat`: this turn's, and the last
/// turn's until the next player acts or calls. An entry from `seen` on may have crossed the tap.
fn open_from(builder: &EntryBuilder<'_>, seat: Seat, seen: usize) -> usize {
    let (entries, events) = (
        builder.table.played.entries(),
        builder.table.played.events(),
    );
    let is_call = |at: usize| matches!(entries[at].kind(), Kind::Call | Kind::Unseen | Kind::Final);
    if !records_passes(&builder.game) {
        return (0..entries.len()).rfind(|&at| is_call(at)).unwrap_or(0);
    }
    let start_before = |end| turn_start(builder.table, end);
    let Some(start) = start_before(entries.len()) else {
        return 0;
    };
    let ended_last = (events[start].iter()).any(|it| matches!(it, Event::TurnEnded(_)));
    let first = start + usize::from(ended_last);
    let closes = |at: usize| {
        let made = entries[at].as_move();
        (made.kind.is_action() || is_call(at)) && (at < seen || made.seat == Some(seat))
    };
    match (first..entries.len()).any(closes) {
        true => first,
        false => start_before(start).unwrap_or(0),
    }
}

pub fn chances(builder: &EntryBuilder<'_>, seat: Seat, seen: usize) -> Chances {
    let (game, from) = (&builder.game, open_from(builder, seat, seen));
    let (mut shifts, mut stands) = (Vec::new(), Vec::new());
    for opened in window_openers(builder, from).filter(|&it| is_uncalled(builder, it, seat)) {
        let made = builder.table.played.entries()[opened].as_move();
        let chances = if made.kind == Kind::Shift {
            &mut shifts
        } else {
            &mut stands
        };
        chances.push((made.seat.unwrap_or_default(), Cause::Window(opened)));
    }
    let may_shift = |by| game.allows(Move::by(by, Kind::Shift).at(seat)).is_ok();
    let late = late_shift(builder).filter(|&(end, _)| from <= end);
    for other in game.opponents(seat).filter(|_| game.owed().is_none()) {
        let is_next =
            catch_up::next_seat(game) == Some(other) && !catch_up::ends_round(game, other);
        let cause = match game.turn() {
            _ if shifts.iter().any(|&(by, _)| by == other) => None,
            Some(_) if !records_passes(game) => Some(Cause::Shift),
            Some(turn) if turn.seat == other => turn.shifted.is_none().then_some(Cause::Shift),
            _ if late.is_some_and(|(_, by)| by == other) => Some(Cause::LateShift),
            // The next player may be under way unseen, but that alone puts no own call in doubt.
            Some(turn) if turn.seat == seat && late.is_none() => None,
            _ => is_next.then_some(Cause::Shift),
        };
        let cause = cause.filter(|it| matches!(it, Cause::LateShift) || may_shift(other));
        shifts.extend(cause.map(|cause| (other, cause)));
    }
    Chances { shifts, stands }
}
