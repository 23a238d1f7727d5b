//! A grid and its mapping, as the preview shows them.

use serde::Serialize;
use ts_rs::TS;

use super::mapping::Mapping;
use super::{Options, Role, Shape};
use crate::grid::{Grid, Row, column_letters};

/// A long table is shown by its start and its end.
const FIRST_ROWS: usize = 80;
const LAST_ROWS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "exchange.ts")]
pub struct TableView {
    pub sheet: Option<String>,
    pub shape: Option<Shape>,
    pub columns: Vec<ColumnView>,
    pub rows: Vec<RowView>,
    /// The whole mapping, to read another file by.
    pub mapping: Options,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "exchange.ts")]
pub struct ColumnView {
    /// Names this column in [`Options::columns`].
    pub key: String,
    pub letter: String,
    pub heading: String,
    pub role: Role,
    /// Which of a row's players it is about. It is 0 if that could be said and is not known.
    pub seat: Option<u32>,
    pub samples: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "exchange.ts")]
pub struct RowView {
    pub line: usize,
    pub cells: Vec<String>,
    pub used: RowUse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export_to = "exchange.ts")]
pub enum RowUse {
    Headings,
    /// A title, a caption, or a row of another table.
    Outside,
    Results,
    Skipped,
}

impl TableView {
    pub(super) fn of(grid: &Grid, mapping: Option<&Mapping>) -> Self {
        let range = mapping.map_or(0..grid.rows.len(), |mapping| mapping.rows.clone());
        let shown = range.start.saturating_sub(FIRST_ROWS / 2)..range.end;
        let shown =
            shown.filter(|at| *at < range.start + FIRST_ROWS || at + LAST_ROWS >= range.end);
        let row = |at: usize| {
            let Row { line, cells, .. } = &grid.rows[at];
            let used = match mapping.filter(|_| range.contains(&at)) {
                Some(mapping) if mapping.headings == Some(*line) => RowUse::Headings,
                Some(mapping) if mapping.skipped.contains(line) => RowUse::Skipped,
                Some(mapping) if !mapping.captions.contains_key(line) => RowUse::Results,
                _ => RowUse::Outside,
            };
            let cells = cells.iter().map(|cell| cell.chars().take(80).collect());
            RowView {
                line: *line,
                cells: cells.collect(),
                used,
            }
        };
        let rows: Vec<RowView> = shown.map(row).collect();
        let has_seats = mapping.is_some_and(|mapping| mapping.layout == Shape::NamesAndScores);
        let columns = mapping
            .iter()
            .flat_map(|mapping| &mapping.columns)
            .enumerate()
            .map(|(at, column)| {
                let results = rows.iter().filter(|row| row.used == RowUse::Results);
                let samples = results
                    .filter_map(|row| row.cells.get(at))
                    .filter(|cell| !cell.is_empty());
                let is_seated = column.seat.is_some()
                    || column.role.is_personal() && column.role != Role::Winner;
                ColumnView {
                    key: column.key.clone(),
                    letter: column_letters(at),
                    heading: column.heading.clone(),
                    role: column.role,
                    seat: (has_seats && is_seated).then(|| column.seat.unwrap_or(0)),
                    samples: samples.take(3).cloned().collect(),
                }
            });
        let mapping = mapping
            .map(|mapping| mapping.spelt_out(grid))
            .unwrap_or_default();
        Self {
            sheet: grid.sheet.clone(),
            shape: mapping.layout,
            columns: columns.collect(),
            rows,
            mapping,
        }
    }
}
