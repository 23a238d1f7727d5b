//! The next round, which is proposed once the last one's results are all in.

use astral_ledger::Ledger;
use chrono::{DateTime, NaiveDate, Utc};
use serde::Serialize;
use ts_rs::TS;

use super::moves::{Given, Move, NightMove};
use super::night::Night;
use super::table::Table;
use crate::Result;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "club.ts", rename = "ProposedRound")]
pub struct Proposal {
    /// From 1.
    pub round: usize,
    /// Each table's names, in seat order.
    pub tables: Vec<Vec<String>>,
    pub byes: Vec<String>,
}

/// Stores nothing. The same night is always seated alike, so accepting it gives these tables.
pub fn proposal(ledger: &Ledger, date: NaiveDate, now: DateTime<Utc>) -> Result<Option<Proposal>> {
    let night = Night::load(ledger, date)?;
    let Some((round, seat)) = night.proposed() else {
        return Ok(None);
    };
    let seat = Move::from(seat);
    let given = Given::load(ledger, &night, &seat, &[], now)?;
    let seated = night.after(seat, &given)?.night;
    let names = |table: &Table| table.seats.iter().map(|it| it.name.clone()).collect();
    let byes = seated.plan.byes.iter().filter(|it| it.round + 1 == round);
    Ok(Some(Proposal {
        round,
        tables: seated.round(round - 1).map(names).collect(),
        byes: (byes.map(|it| seated.name_of(&it.player))).collect::<Result<_>>()?,
    }))
}

impl Night {
    /// The round's number, and the move that seats it.
    pub(super) fn proposed(&self) -> Option<(usize, NightMove)> {
        let played = self.plan.rounds.len();
        let has_results = self
            .round(played.checked_sub(1)?)
            .any(|it| it.game().is_some());
        let is_owed = self.own_tables().any(|it| it.is_planned && it.owes());
        if !has_results || is_owed || self.counts_in != self.scope {
            return None;
        }
        Some((self.next_round() + 1, self.usual_seating()?))
    }

    /// Accepting the round that is proposed is its seating. Any other move is left as it is.
    pub(super) fn spelled_out(&self, change: Move) -> Move {
        let Move::Plan {
            change: NightMove::Accept { round },
            ..
        } = change
        else {
            return change;
        };
        let proposed = self.proposed().filter(|(it, _)| *it == round);
        proposed.map_or(change, |(_, seat)| seat.into())
    }
}
