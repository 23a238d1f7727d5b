//! The actions whose details are missing, and can still be asked for.

use astral_assembly::{Act, Die, Entry, Event, Evidence, Game, Phase, Seat, Tracking};

use crate::desk::DeskContext;

/// An action whose details are missing.
#[derive(Clone, Copy)]
pub struct Blank {
    pub index: usize,
    pub by: Seat,
    pub act: Act,
    /// Whose Row it changed.
    pub row: Seat,
}

impl Blank {
    fn of(index: usize, entry: &Entry) -> Option<Self> {
        let Entry::By(by, act) = *entry else {
            return None;
        };
        let row = match act {
            Act::Acted | Act::Claim(Die::Unknown) => by,
            Act::Recast {
                taken: Die::Unknown,
                ..
            } => by,
            Act::ShiftOwn(row) if row.unknown() == row.len() => by,
            Act::Shift {
                target,
                turned: Some((_, Die::Unknown)),
            } => target,
            _ => return None,
        };
        Some(Self {
            index,
            by,
            act,
            row,
        })
    }

    /// Whether a later entry leaves it too late to ask.
    fn is_outdated_by(&self, entry: &Entry, events: &[Event]) -> bool {
        let made = entry.as_move();
        let is_own = made.seat == Some(self.by);
        let is_crown = (events.iter()).any(|it| matches!(it, Event::RowsCalled { .. }));
        match self.act {
            _ if is_own && made.kind.is_action() => true,
            // What somebody did is remembered, whatever has since become of the dice.
            Act::Acted => is_own && moves_row(entry, self.row),
            _ => is_crown || moves_row(entry, self.row) && Self::of(0, entry).is_none(),
        }
    }
}

/// Whether an entry may have changed this seat's Row, or been judged on it.
pub fn moves_row(entry: &Entry, seat: Seat) -> bool {
    let Entry::By(by, act) = *entry else {
        return false;
    };
    match act {
        Act::Shift { target, .. } => target == seat,
        Act::Parley { with, .. } => by == seat || with == seat,
        Act::Unseen(evidence) => !matches!(evidence, Evidence::Agreed(_)),
        Act::Call(call) | Act::Blessing(call) | Act::Final(call) => {
            by == seat && call.evidence != Evidence::Agreed(None)
        }
        Act::End | Act::Stir | Act::Sacrifice | Act::ParleyRefused { .. } | Act::Foul => false,
        Act::Oracle(_) | Act::Set(_) | Act::Take(_) | Act::Has { .. } | Act::Begins => false,
        _ => by == seat,
    }
}

/// The actions of the last round of turns before entry `end` that can still be asked about, oldest first.
pub fn blanks(table: &DeskContext<'_, Game>, end: usize) -> Vec<Blank> {
    let game = table.game();
    if game.tracking() == Tracking::Signs
        || !matches!(game.phase(), Phase::Play | Phase::FinalCheck)
    {
        return Vec::new();
    }
    let (entries, events) = (&table.played.entries()[..end], table.played.events());
    let actions = (0..end).rev().filter(|&it| entries[it].kind().is_action());
    let mut blanks: Vec<Blank> = (actions.take(game.players().len()))
        .filter_map(|index| Blank::of(index, &entries[index]))
        .filter(|it| !(it.index + 1..end).any(|at| it.is_outdated_by(&entries[at], &events[at])))
        .collect();
    blanks.reverse();
    blanks
}

/// This seat's action, once its sand has stopped and what came before it in that Row is known.
pub fn own_blank(table: &DeskContext<'_, Game>, seat: Seat) -> Option<Blank> {
    let game = table.game();
    if game.turn().is_some_and(|it| it.seat == seat && !it.called) || game.player(seat).left {
        return None;
    }
    let blanks = blanks(table, table.played.entries().len());
    let own = blanks.iter().position(|it| it.by == seat)?;
    let comes_first = |it: &Blank| it.row == blanks[own].row && it.act != Act::Acted;
    (!blanks[..own].iter().any(comes_first)).then_some(blanks[own])
}
