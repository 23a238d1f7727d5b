//! What in a night waits for the host or a helper.

use astral_ledger::TableId;
use serde::Serialize;
use ts_rs::TS;

use super::moves::Step;
use super::night::Night;
use super::table_view::HandedInView;
use crate::Result;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Attention {
    /// The earliest first.
    pub calls: Vec<Call>,
    pub slips: Vec<WaitingSlips>,
    /// The number of the round that is proposed.
    pub next_round: Option<usize>,
}

/// A table that has called the host.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct Call {
    pub table: TableId,
    pub title: String,
    pub by: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct WaitingSlips {
    pub table: TableId,
    pub title: String,
    /// None while a second player can still settle it.
    pub trouble: Option<String>,
    pub slips: Vec<HandedInView>,
}

impl Night {
    pub fn attention(&self) -> Result<Attention> {
        let calls = self.plan.calls.iter().filter_map(|(id, by)| {
            Some(Call {
                table: id.clone(),
                title: self.table_in_use(id)?.title(),
                by: by.clone(),
            })
        });
        let handed_in = self.own_tables().filter(|it| !it.slips.is_empty());
        let slips = handed_in.map(|table| {
            let slips = table.slips.iter().map(|it| self.handed_in_view(it));
            Ok(WaitingSlips {
                table: table.id.clone(),
                title: table.full_title(),
                trouble: self.slip_trouble(table),
                slips: slips.collect::<Result<_>>()?,
            })
        });
        Ok(Attention {
            calls: calls.collect(),
            slips: slips.collect::<Result<_>>()?,
            next_round: self.proposed().map(|(round, _)| round),
        })
    }
}

impl Step<'_> {
    /// A table that calls again keeps its place in the queue.
    pub fn call_host(&mut self, table: TableId, by: String) -> Result<()> {
        self.night.table(&table)?;
        let calls = &mut self.night.plan.calls;
        if calls.iter().all(|(it, _)| *it != table) {
            calls.push((table, by));
        }
        Ok(())
    }
}
