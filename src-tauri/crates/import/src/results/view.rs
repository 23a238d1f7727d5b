//! A grid and its mapping, as the preview shows them.

use std::collections::HashSet;

use serde::Serialize;
use ts_rs::TS;

use super::mapping::{Column, Mapping};
use super::{ColumnRole, Options, Shape};
use crate::grid::Grid;

/// A long table is shown by its start, its end, and the rows that are asked about.
const FIRST_ROWS: usize = 80;
const LAST_ROWS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "import.ts")]
pub struct GridPreview {
    pub sheet: Option<String>,
    pub shape: Option<Shape>,
    /// A seat is shown only where it can be said, and is 0 if it is not known.
    pub columns: Vec<Column>,
    pub rows: Vec<RowView>,
    /// The whole mapping, to read another file by.
    pub mapping: Options,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "import.ts")]
pub struct RowView {
    pub line: usize,
    pub cells: Vec<String>,
    pub used: RowUse,
    /// A question is about it.
    pub doubted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export_to = "import.ts")]
pub enum RowUse {
    Headings,
    /// A title, a caption, or a row of another table.
    Outside,
    Results,
    Skipped,
}

impl GridPreview {
    pub(super) fn of(grid: &Grid, mapping: Option<&Mapping<'_>>) -> Self {
        let range = mapping.map_or(0..grid.rows.len(), |mapping| mapping.rows.clone());
        let doubted = mapping
            .iter()
            .flat_map(|it| it.doubted.iter().take(FIRST_ROWS));
        let chosen = mapping
            .iter()
            .flat_map(|it| it.said.lines.iter().take(FIRST_ROWS));
        let marked: HashSet<_> = doubted.chain(chosen.map(|it| &it.line)).collect();
        let is_shown = |at: &usize| {
            let is_near_end = *at < range.start + FIRST_ROWS || at + LAST_ROWS >= range.end;
            is_near_end || marked.contains(&grid.rows[*at].line)
        };
        let shown = (range.start.saturating_sub(FIRST_ROWS / 2)..range.end).filter(is_shown);
        let row = |at: usize| {
            let (line, cells) = (grid.rows[at].line, grid.rows[at].shortened());
            let used = match mapping.filter(|_| range.contains(&at)) {
                Some(mapping) if mapping.headings == Some(line) => RowUse::Headings,
                Some(mapping) if mapping.skipped.contains(&line) => RowUse::Skipped,
                Some(mapping) if !mapping.captions.contains_key(&line) => RowUse::Results,
                _ => RowUse::Outside,
            };
            let doubted = mapping.is_some_and(|it| it.doubted.contains(&line));
            RowView {
                line,
                cells,
                used,
                doubted,
            }
        };
        let spelt_out = mapping.map(Mapping::spelt_out).unwrap_or_default();
        let has_seats = spelt_out.layout == Some(Shape::NamesAndScores);
        let mut columns = mapping.map_or(Vec::new(), |it| it.columns.clone());
        for own in &mut columns {
            let open = (own.role.is_personal() && own.role != ColumnRole::Winner).then_some(0);
            own.seat = own.seat.or(open).filter(|_| has_seats);
        }
        Self {
            sheet: grid.sheet.clone(),
            shape: spelt_out.layout,
            columns,
            rows: shown.map(row).collect(),
            mapping: spelt_out,
        }
    }
}
