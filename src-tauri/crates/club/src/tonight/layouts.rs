//! The ways to seat the next round, and the last one's seating from A to Z.

use astral_league::{table_sizes, tables_for, tables_of};
use astral_notation::{counted, loose_name};
use serde::Serialize;
use ts_rs::TS;

use super::moves::NightMove;
use super::night::Night;
use super::table::TableState;
use crate::season_rules::Tournament;

pub(super) const FULL_TABLE: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct SeatingView {
    /// The next round is Swiss.
    pub by_standing: bool,
    pub layouts: Vec<Layout>,
    /// The one to offer. None with fewer than two players here.
    pub usual: Option<Layout>,
    /// The number of a tournament's last round. None in a league.
    pub last_round: Option<usize>,
    /// A tournament's rounds are all seated.
    pub is_over: bool,
    /// Everybody in the round that was seated last.
    pub a_to_z: Vec<SeatRow>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct Layout {
    pub tables: usize,
    pub byes: usize,
    /// `11 tables of 4, 1 of 3`
    pub words: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct SeatRow {
    pub name: String,
    /// None for a bye.
    pub table: Option<u32>,
    pub starts: bool,
    /// Their table has its result.
    pub finished: bool,
}

impl Layout {
    pub fn new(players: usize, tables: usize, byes: usize) -> Self {
        let sizes = table_sizes(players - byes, tables);
        let groups = sizes.chunk_by(|a, b| a == b).enumerate();
        let groups = groups.map(|(nth, same)| match nth {
            0 => format!("{} of {}", counted(same.len(), "table"), same[0]),
            _ => format!("{} of {}", same.len(), same[0]),
        });
        let parts = groups.chain((byes > 0).then(|| counted(byes, "bye")));
        let words = Vec::from_iter(parts).join(", ");
        Self {
            tables,
            byes,
            words,
        }
    }
}

impl Night {
    /// If the night is played for one that is still open.
    pub(super) fn tournament(&self) -> Option<Tournament> {
        self.tournament_rules()?.tournament
    }

    /// The number of a tournament's last round, after any that the day had before it.
    pub(super) fn last_round(&self) -> Option<usize> {
        let rounds = self.tournament()?.rounds as usize;
        let own = self
            .own_tables()
            .filter(|it| it.season == self.counts_in.season);
        let first = own.filter_map(|it| it.round()).min();
        Some(first.unwrap_or_else(|| self.next_round()) + rounds)
    }

    pub(super) fn is_swiss(&self) -> bool {
        self.plan.by_standing || self.tournament().is_some()
    }

    /// The seating that the bar offers, unless the night's rounds are all seated.
    pub fn usual_seating(&self) -> Option<NightMove> {
        let scheduled = self.plan.schedule.map(|it| it.rounds as usize);
        let last = self.last_round().or(scheduled);
        let is_over = self.stages.is_some() || last.is_some_and(|it| self.next_round() >= it);
        let Layout { tables, byes, .. } = self.usual_layout().filter(|_| !is_over)?;
        Some(NightMove::Seat {
            new_round: true,
            by_standing: self.is_swiss(),
            tables,
            byes,
        })
    }

    /// Everybody seated at any number of tables, and then full tables with byes for those left over.
    fn layouts(&self) -> Vec<Layout> {
        let here = self.plan.present.len();
        let even = here.div_ceil(self.kind.most_seats).max(1)..=here / 2;
        let mut layouts = Vec::from_iter(even.map(|tables| Layout::new(here, tables, 0)));
        let full = self
            .tournament()
            .map_or(FULL_TABLE, |it| it.table_size as usize);
        for size in [full.max(2), 2] {
            if here > size && matches!(here % size, 1 | 2) {
                let layout = Layout::new(here, here / size, here % size);
                layouts.extend((!layouts.contains(&layout)).then_some(layout));
            }
        }
        layouts
    }

    /// As the host last chose, or else as the tournament or the club's custom has it.
    fn usual_layout(&self) -> Option<Layout> {
        let (here, plan, layouts) = (self.plan.present.len(), &self.plan, self.layouts());
        let find = |(tables, byes): (usize, usize)| {
            let mut layouts = layouts.iter();
            layouts.find(|it| (it.tables, it.byes) == (tables, byes))
        };
        let with_byes = |size: usize| find((here / size, here % size)).filter(|_| plan.with_byes);
        let usual = match self.tournament().map(|it| (it.table_size as usize).max(2)) {
            Some(size) => with_byes(size).or_else(|| find(tables_of(size, here))),
            None => match plan.tables {
                Some(_) if plan.with_byes => with_byes(2),
                Some(tables) => find((tables, 0)),
                None => with_byes(FULL_TABLE),
            }
            .or_else(|| find((tables_for(here, self.kind.most_seats), 0))),
        };
        usual.cloned()
    }

    pub(super) fn seating_view(&self) -> SeatingView {
        let last_round = self.last_round();
        SeatingView {
            by_standing: self.is_swiss(),
            layouts: self.layouts(),
            usual: self.usual_layout(),
            is_over: last_round.is_some_and(|last| self.next_round() >= last),
            a_to_z: self.a_to_z(),
            last_round,
        }
    }

    fn a_to_z(&self) -> Vec<SeatRow> {
        let round = self.plan.rounds.len().saturating_sub(1);
        let mut rows = Vec::new();
        for table in self.round(round) {
            rows.extend(table.seats.iter().enumerate().map(|(nth, seat)| SeatRow {
                name: seat.name.clone(),
                table: table.at.map(|at| at.number()),
                starts: nth == 0,
                finished: table.state() == TableState::Recorded,
            }));
        }
        let byes = self.missed().into_iter();
        let byes = byes.filter(|it| it.round == round && !it.late);
        let names = byes.filter_map(|it| self.name_of(&it.player).ok());
        rows.extend(names.map(|name| SeatRow {
            name,
            table: None,
            starts: false,
            finished: false,
        }));
        // Word by word, so that Émile is among the Es and Jo Young comes before Joan.
        let words = |name: &str| Vec::from_iter(name.split([' ', ',']).map(loose_name));
        rows.sort_by_cached_key(|row| words(&row.name));
        rows
    }
}
