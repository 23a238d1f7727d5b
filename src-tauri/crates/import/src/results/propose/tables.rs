//! Finds the tables in a sheet, among its titles, captions and repeated headings.

use std::collections::{BTreeMap, BTreeSet};

use super::captions;
use super::columns::{Col, Cols};
use super::heading::{Heading, is_heading_row, is_value, is_wordy};
use crate::grid::{Grid, GridRow};
use crate::results::mapping::{Caption, Mapping};
use crate::results::value::{is_absent, is_ditto, is_figure, name_and_points};
use crate::results::{Known, Options, Shape};

/// How far down a sheet its first headings may be.
pub const PREAMBLE: usize = 40;

/// Each table's columns, and its mapping as far as its rows go.
pub fn tables<'a>(
    grid: &'a Grid,
    said: &'a Options,
    ledger: Known<'a>,
) -> Vec<(Cols, Mapping<'a>)> {
    let rows = grid.rows.as_slice();
    let top = &rows[..rows.len().min(PREAMBLE)];
    let known = top.iter().position(is_heading_row);
    let (known, other) = match said.headings.filter(|_| !grid.is_turned()) {
        Some(line) => (rows.iter().position(|row| row.line == line), None),
        None => (known, unlike_the_next(known.map_or(top, |at| &top[..=at]))),
    };
    let (first, is_said) = (other.or(known), said.headings.is_some());
    let is_full = |row: &GridRow| row.filled().count() + usize::from(is_said) > 2;
    let body = first.or(rows.iter().position(is_full)).unwrap_or(0);
    let lines = said.lines.iter();
    let here = lines.filter(|it| it.sheet.is_none() || it.sheet == grid.sheet);
    let skips: BTreeMap<usize, bool> = here.map(|it| (it.line, it.skip)).collect();
    let table = |at: usize, headings: Option<usize>| Mapping {
        grid,
        headings,
        rows: at..at,
        skipped: BTreeSet::new(),
        explained: BTreeSet::new(),
        apart: BTreeSet::new(),
        doubted: BTreeSet::new(),
        kept: BTreeSet::new(),
        is_first: at == body,
        known: ledger,
        captions: BTreeMap::new(),
        layout: Shape::default(),
        columns: Vec::new(),
        dates: BTreeMap::new(),
        numbers: None,
        said,
        points_in_names: false,
    };
    let mut caption = captions::of_sheet(grid, &rows[..known.unwrap_or(body)], said);
    let (mut tables, mut headings_end): (Vec<(Vec<String>, Mapping<'a>)>, usize) = (Vec::new(), 0);
    for (at, row) in rows.iter().enumerate() {
        let (skip, is_first) = (skips.get(&row.line), [known, other].contains(&Some(at)));
        let repeats = first.is_some_and(|top| rows[top].cells == row.cells);
        let heads = is_first || skip.is_none() && (repeats || is_heading_row(row));
        if at >= headings_end.max(body) && heads {
            let (texts, height) = headings_at(rows, at, is_first, is_said);
            if tables.last().is_none_or(|last| last.0 != texts) {
                tables.push((texts, table(at, Some(row.line))));
            }
            headings_end = at + height;
        } else if at == body {
            let (_, table) = tables.push_mut((Vec::new(), table(at, None)));
            table.captions.insert(0, caption.clone());
        }
        let is_caption = at < headings_end
            || skip.is_none() && captions::read(&rows[at..], at < body, said, &mut caption);
        let Some((_, table)) = tables.last_mut() else {
            continue;
        };
        table.rows.end = at + 1;
        if is_caption {
            let is_title = || {
                rows.get(at + 1).is_some_and(|next| {
                    is_heading_row(next) || first.is_some_and(|top| rows[top].cells == next.cells)
                })
            };
            let is_among_games = at >= headings_end && !is_title();
            table.captions.insert(
                row.line,
                Caption {
                    is_among_games,
                    ..caption.clone()
                },
            );
        } else if skip == Some(&true) {
            table.skipped.insert(row.line);
        } else {
            table.kept.extend(skip.map(|_| row.line));
        }
    }
    let with_columns = |(headings, table): (Vec<String>, Mapping<'a>)| {
        let rows = table.body();
        let width = rows.iter().map(|row| row.cells.len()).max()?;
        let column = |at| Col::new(at, headings.get(at).map_or("", |it| it), &rows);
        let columns = (0..width.max(headings.len())).map(column);
        Some((Cols(columns.collect()), table))
    };
    tables.into_iter().filter_map(with_columns).collect()
}

/// Headings in any language, with any figures among them: the row that has most words above figures.
fn unlike_the_next(rows: &[GridRow]) -> Option<usize> {
    let is_number = |cell: &str| is_value(cell) || is_figure(cell);
    let contrast = |at: usize| {
        let (row, next) = (&rows[at], &rows[at + 1..rows.len().min(at + 4)]);
        let differs = |(column, cell): &(usize, &String)| {
            let mut below = next.iter().map(|row| row.cell(*column));
            let is_word = !cell.is_empty() && !is_number(cell) && !is_absent(cell);
            is_word && below.find(|it| !it.is_empty()).is_some_and(is_number)
        };
        let is_long = is_wordy(row) || row.filled().count() > 2;
        let may_head = is_long && !row.filled().next().is_some_and(is_value);
        row.cells.iter().enumerate().filter(differs).count() * usize::from(may_head)
    };
    // A title or a setting may stand above figures too, but spans few of them.
    let width = |at: usize| rows[at].filled().count();
    let spans = |at: &usize| width(*at) * 2 > width(at + 1) && contrast(at + 1) < contrast(*at);
    let candidates = (0..rows.len().saturating_sub(1)).rev().filter(spans);
    let depth = |at: usize| rows[at + 1..].iter().take_while(|it| !it.after_gap).count();
    let size = |at: usize| (width(at), depth(at));
    let best = candidates.max_by_key(|at| (contrast(*at), is_wordy(&rows[*at]), size(*at)));
    let best = best.and_then(|at| rows.iter().position(|row| row.cells == rows[at].cells));
    let is_game = |row: &GridRow| row.filled().all(|cell| name_and_points(cell).is_some());
    let starts_with_words = rows.len() > 1 && is_wordy(&rows[0]) && !rows[..2].iter().all(is_game);
    best.or((starts_with_words && !rows.iter().any(is_heading_row)).then_some(0))
}

/// The headings that start in row `at`, joined with a second row of them, and how many rows they take.
fn headings_at(rows: &[GridRow], at: usize, is_first: bool, is_said: bool) -> (Vec<String>, usize) {
    let row = &rows[at];
    let is_known = |it: Heading| it.is_sure() && it.topic.is_some();
    let is_unit = |cell: &str| is_absent(cell) || is_known(Heading::read(cell));
    let under_blank = |(at, cell): (usize, &String)| !cell.is_empty() && row.cell(at).is_empty();
    let continues = |lower: &&GridRow| {
        let fills_gaps = is_wordy(lower) && lower.cells.iter().enumerate().any(under_blank);
        let heads =
            lower.filled().all(is_unit) || !is_said && (is_heading_row(lower) || fills_gaps);
        heads && lower.cells.len() > 1 && !lower.after_gap && !lower.filled().any(is_value)
    };
    // A title may have several cells too, but stands above a heading that needs no second word.
    let is_title = |(at, cell): (usize, &String)| {
        let is_whole = row.filled().filter(|it| *it == row.cell(at)).count() == 1;
        is_whole
            && !cell.is_empty()
            && !Heading::read(cell).files()
            && Heading::read(row.cell(at)).is_sure()
    };
    let leads = |upper: &&GridRow| {
        is_first
            && !row.after_gap
            && is_wordy(upper)
            && !upper.cells.iter().enumerate().any(is_title)
    };
    let below = rows.get(at + 1).filter(continues);
    match (below, rows[..at].last().filter(leads)) {
        (Some(below), _) => (joined(row, below), 2),
        (None, Some(above)) => (joined(above, row), 1),
        (None, None) => (row.cells.clone(), 1),
    }
}

/// "Ada" above "Points" and "Place" gives "Ada Points" and "Ada Place".
fn joined(upper: &GridRow, lower: &GridRow) -> Vec<String> {
    let (mut group, width) = ("", upper.cells.len().max(lower.cells.len()));
    let column = |column: usize| {
        let (over, under) = (upper.cell(column), lower.cell(column));
        group = if over.is_empty() { group } else { over };
        let is_unit = under.starts_with('(') && !over.is_empty();
        match lower.filled().filter(|cell| *cell == under).count() {
            _ if under.is_empty() || is_absent(under) || is_ditto(under) || is_unit => over.into(),
            1 => under.to_owned(),
            _ => format!("{group} {under}").trim().to_owned(),
        }
    };
    (0..width).map(column).collect()
}
