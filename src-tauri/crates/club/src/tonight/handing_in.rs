//! Slips that come from phones. One is recorded once a second player agrees, or a helper confirms it.

use std::collections::BTreeMap;
use std::net::IpAddr;

use astral_game::Kind;
use astral_ledger::{PlayerId, TableId};
use astral_notation::list;
use serde::{Deserialize, Serialize};

use super::moves::Step;
use super::night::Night;
use super::plan::HandedIn;
use super::table::Table;
use crate::error::{Result, refuse};
use crate::slip::Slip;

/// The phone that sent a slip.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    pub phone: u64,
    pub address: IpAddr,
}

impl HandedIn {
    /// Each sender who is a player, with their side.
    fn senders(&self) -> impl Iterator<Item = (usize, &PlayerId)> + Clone {
        self.by.iter().flatten().filter_map(|player| {
            let mut rows = self.slip.rows.iter();
            Some((rows.position(|it| it.players.contains(player))?, player))
        })
    }

    fn has_rivals(&self) -> bool {
        let mut sides = self.senders().map(|(side, _)| side);
        sides
            .next()
            .is_some_and(|first| sides.any(|it| it != first))
    }

    /// By rivals on two phones, since one phone could take an empty seat and agree with itself.
    fn is_agreed(&self) -> bool {
        let sent = (self.senders()).filter_map(|(side, it)| Some((side, self.from.get(it)?)));
        sent.clone().any(|(side, one)| {
            sent.clone().any(|(other_side, other)| {
                side != other_side && one.phone != other.phone && one.address != other.address
            })
        })
    }
}

impl Night {
    /// Why a table's slips need the host. One that only lacks a second player does not.
    pub(super) fn slip_trouble(&self, table: &Table) -> Option<String> {
        let only = match &table.slips[..] {
            [] => return None,
            [only] => only,
            _ => return Some("The slips differ.".to_owned()),
        };
        let doubts = self.doubts_of(table, &only.slip);
        match (doubts.is_empty(), only.is_agreed()) {
            (false, _) => Some(doubts.join(" ")),
            (true, true) => Some("It is agreed, but another game is in its way.".to_owned()),
            (true, false) => (only.has_rivals())
                .then(|| "It was sent and agreed to from one address.".to_owned()),
        }
    }

    fn doubts_of(&self, table: &Table, slip: &Slip) -> Vec<String> {
        let mut doubts = slip.read(&self.roster).doubts;
        doubts.extend(self.doubts(slip, &self.roster, Some(table), None));
        doubts
    }

    pub(super) fn senders_of(&self, handed_in: &HandedIn) -> Result<String> {
        let names = handed_in.by.iter().map(|sender| match sender {
            Some(player) => self.name_of(player),
            None => Ok("the phone in the middle".to_owned()),
        });
        Ok(match names.collect::<Result<Vec<_>>>()? {
            nobody if nobody.is_empty() => "a phone".to_owned(),
            senders => list(senders),
        })
    }
}

impl Step<'_> {
    /// Keeps a slip beside any that differs, and records it if that settles the table.
    pub fn hand_in(
        &mut self,
        id: &TableId,
        mut slip: Slip,
        by: Option<PlayerId>,
        from: Option<Origin>,
    ) -> Result<()> {
        let (table, roster) = (self.night.table(id)?.clone(), self.night.roster.clone());
        let title = table.full_title();
        if !table.owes() || !table.is_between(&Vec::from_iter(slip.players().cloned())) {
            return refuse(format!(
                "{title} is not waiting for a result of these players."
            ));
        }
        if slip.kind != table.kind {
            let game = Kind::named(&table.kind)?.title;
            return refuse(format!("{title} is playing {game}."));
        }
        slip.newcomers.clear();
        let outcome = slip.place(&roster)?.outcome;
        let mut slips = table.slips.clone();
        // A sender stands behind their latest slip alone.
        slips.retain(|it| it.by != [by.clone()]);
        slips.iter_mut().for_each(|it| it.by.retain(|it| *it != by));
        let is_same = |other: &Slip| {
            other.players().eq(slip.players())
                && other.place(&roster).is_ok_and(|it| it.outcome == outcome)
        };
        let origin = by.clone().zip(from);
        match slips.iter_mut().find(|it| is_same(&it.slip)) {
            Some(same) => {
                same.by.push(by);
                same.from.extend(origin);
            }
            None => slips.push(HandedIn {
                table: id.clone(),
                slip,
                by: vec![by],
                from: BTreeMap::from_iter(origin),
                scope: table.scope(),
            }),
        }
        self.night.plan.slips.retain(|it| it.table != *id);
        self.night.plan.slips.extend(slips.clone());
        self.night.derive_tables();

        if let [only] = &slips[..]
            && only.is_agreed()
            && self.night.doubts_of(&table, &only.slip).is_empty()
        {
            let vouched = format!("Agreed by {}", self.night.senders_of(only)?);
            let waiting = self.night.clone();
            if self.record_for(&table, &only.slip, vouched).is_err() {
                // It is kept for the host, who can clear the way.
                (self.night, self.added, self.vouched) = (waiting, None, None);
                self.labels.clear();
            }
        }
        Ok(())
    }

    pub fn confirm(&mut self, id: &TableId, slip: &Slip, helper: Option<PlayerId>) -> Result<()> {
        let table = self.night.table(id)?.clone();
        let Some(handed_in) = table.slips.iter().find(|it| it.slip == *slip) else {
            return refuse(format!(
                "That slip of {} is no longer waiting.",
                table.name()
            ));
        };
        if helper.is_some() && handed_in.by.contains(&helper) {
            return refuse("You sent this slip, so somebody else confirms it.");
        }
        let helper = match helper {
            Some(player) => format!("the helper {}", self.night.name_of(&player)?),
            None => "a helper".to_owned(),
        };
        let senders = self.night.senders_of(handed_in)?;
        let vouched = format!("Handed in by {senders}, and confirmed by {helper}");
        self.record_for(&table, slip, vouched)
    }

    fn record_for(&mut self, table: &Table, slip: &Slip, vouched: String) -> Result<()> {
        self.vouched = Some(vouched);
        self.record(slip, table.season.clone(), Some(&table.id), true)
    }
}
