//! Finds the tables in a sheet, among its titles, captions and repeated headings.

mod reshape;

use super::date::{Written, year_in};
use super::heading::{Heading, Topic};
use super::value::{is_absent, is_ditto, number};
use crate::grid::{Grid, Row};
pub use reshape::{join_dates, upright};

/// Wider than any league, and narrow enough to compare every column with every other.
const MAX_COLUMNS: usize = 1000;
/// How far down a sheet its first headings may be.
const PREAMBLE: usize = 40;

pub struct Table<'a> {
    pub grid: &'a Grid,
    /// One for each column, blank where the sheet has none.
    pub headings: Vec<Heading>,
    pub lines: Vec<Line<'a>>,
    /// From the title or the sheet's name, for dates that have none.
    pub year: Option<u32>,
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub row: &'a Row,
    /// Counts the captions and headings above it. No game spans two sections.
    pub section: usize,
    /// The date in the nearest caption above that has one.
    pub caption_date: Option<&'a str>,
    /// The nearest title above that names a year, if that is not the one at the top of the sheet.
    pub title: Option<&'a str>,
}

impl<'a> Table<'a> {
    /// A column's cells, without the blank ones and the marks that stand for nothing.
    pub fn values(&self, column: usize) -> impl Iterator<Item = &'a str> + Clone {
        let cells = self.lines.iter().map(move |line| line.row.cell(column));
        cells.filter(|cell| !cell.is_empty() && !is_absent(cell) && !is_ditto(cell))
    }

    /// Whether at least half of a column's values pass, judging by its first few hundred.
    pub fn mostly(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        let tally = |(passed, all), cell| (passed + usize::from(test(cell)), all + 1);
        let (passed, all) = self.values(column).take(200).fold((0, 0), tally);
        passed > 0 && passed * 2 >= all
    }
}

pub fn tables(grid: &Grid) -> Vec<Table<'_>> {
    let rows = grid.rows.as_slice();
    let first = first_headings(rows);
    let body = first.unwrap_or_else(|| {
        rows.iter()
            .position(|row| row.filled().count() > 2)
            .unwrap_or(rows.len())
    });
    let titles = rows[..body]
        .iter()
        .flat_map(Row::filled)
        .filter(|title| Written::spelled(title).is_none());
    let year = grid
        .sheet
        .as_deref()
        .into_iter()
        .chain(titles)
        .find_map(year_in);
    let table = |headings| Table {
        grid,
        headings,
        lines: Vec::new(),
        year,
    };

    let mut caption_date = rows[..body].iter().rev().find_map(date_of_title);
    caption_date = caption_date.or_else(|| date_in_caption(grid.sheet.as_deref()?));
    let mut tables = Vec::from_iter(first.is_none().then(|| table(Vec::new())));
    let (mut at, mut section, mut title) = (body, 0, None);
    while let Some(row) = rows.get(at) {
        if Some(at) == first
            || is_heading_row(row)
            || first.is_some_and(|top| rows[top].cells == row.cells)
        {
            let (texts, height) = headings_at(rows, at, Some(at) == first);
            let same = |last: &Table<'_>| last.headings.iter().map(|h| &h.text).eq(&texts);
            if !tables.last().is_some_and(same) {
                tables.push(table(
                    texts.iter().map(|text| Heading::read(text)).collect(),
                ));
            }
            section += 1;
            at += height;
            continue;
        }
        title = title_with_year(row, rows.get(at + 1)).or(title);
        match (caption(row), tables.last_mut()) {
            (Some(text), _) => {
                caption_date = date_in_caption(text).or(caption_date);
                section += 1;
            }
            (None, Some(table)) => table.lines.push(Line {
                row,
                section,
                caption_date,
                title,
            }),
            (None, None) => {}
        }
        at += 1;
    }
    tables.retain(|table| !table.lines.is_empty());
    for table in &mut tables {
        let width = table
            .lines
            .iter()
            .map(|line| line.row.cells.len())
            .max()
            .unwrap_or(0);
        table
            .headings
            .resize(width.max(table.headings.len()), Heading::default());
    }
    tables
}

pub fn is_too_wide(grid: &Grid) -> bool {
    grid.rows.iter().any(|row| row.cells.len() > MAX_COLUMNS)
}

fn is_value(cell: &str) -> bool {
    cell.chars().any(char::is_numeric)
        && (number(cell).is_some() || Written::spelled(cell).is_some())
}

fn is_wordy(row: &Row) -> bool {
    row.filled().nth(1).is_some() && !row.filled().any(is_value)
}

fn is_numbered_game(text: &str) -> bool {
    let heading = Heading::read(text);
    heading.number.is_some() && matches!(heading.sure_topic(), Some(Topic::Game | Topic::Date))
}

fn is_heading_row(row: &Row) -> bool {
    let leads = |cell: &str| {
        let heading = Heading::read(cell);
        match heading.sure_topic() {
            Some(Topic::Date | Topic::Game) => heading.number.is_none(),
            Some(Topic::Name) => heading.number.is_none_or(|number| number == 1),
            _ => false,
        }
    };
    is_wordy(row) && row.filled().any(leads)
}

/// Headings that we know, or else the last row of words before the figures begin.
fn first_headings(rows: &[Row]) -> Option<usize> {
    let top = &rows[..rows.len().min(PREAMBLE)];
    let has_figures = |row: &Row| row.filled().filter(|cell| is_value(cell)).count() > 1;
    let figures = top.iter().position(has_figures);
    let unknown = top[..figures.unwrap_or(top.len().min(1))]
        .iter()
        .rposition(is_wordy);
    match top.iter().position(is_heading_row) {
        Some(known) if unknown.is_none() || figures.is_none_or(|figures| known < figures) => {
            Some(known)
        }
        _ => unknown,
    }
}

/// The headings that start in row `at`, joined with a second row of them, and how many rows they take.
fn headings_at(rows: &[Row], at: usize, is_first: bool) -> (Vec<String>, usize) {
    let row = &rows[at];
    let below = rows
        .get(at + 1)
        .filter(|below| !below.after_gap && continues_headings(row, below));
    let above = rows[..at]
        .last()
        .filter(|above| is_first && !row.after_gap && is_wordy(above));
    match (below, above) {
        (Some(below), _) => (joined(row, below), 2),
        (None, Some(above)) => (joined(above, row), 1),
        (None, None) => (row.cells.clone(), 1),
    }
}

fn continues_headings(upper: &Row, lower: &Row) -> bool {
    let is_unit = |cell: &str| is_absent(cell) || Heading::read(cell).sure_topic().is_some();
    let under_blank =
        |(column, cell): (usize, &String)| !cell.is_empty() && upper.cell(column).is_empty();
    !lower.filled().any(is_value)
        && (is_heading_row(lower)
            || lower.filled().all(is_unit)
            || is_wordy(lower) && lower.cells.iter().enumerate().any(under_blank))
}

/// "Ada" above "Points" and "Place" gives "Ada Points" and "Ada Place".
fn joined(upper: &Row, lower: &Row) -> Vec<String> {
    let mut group = "";
    let column = |column: usize| {
        let (over, under) = (upper.cell(column), lower.cell(column));
        if !over.is_empty() {
            group = over;
        }
        let repeats = lower.filled().filter(|cell| *cell == under).count() > 1;
        let is_unit = under.starts_with('(') && !over.is_empty();
        match under {
            _ if under.is_empty() || is_absent(under) || is_ditto(under) || is_unit => {
                over.to_owned()
            }
            _ if repeats => format!("{group} {under}").trim().to_owned(),
            _ => under.to_owned(),
        }
    };
    (0..upper.cells.len().max(lower.cells.len()))
        .map(column)
        .collect()
}

/// A row that only says which night or game follows.
fn caption(row: &Row) -> Option<&str> {
    match row.filled().take(3).collect::<Vec<_>>()[..] {
        [text] if is_numbered_game(text) || date_in_caption(text).is_some() => Some(text),
        [game, date] | [date, game]
            if is_numbered_game(game) && Written::spelled(date).is_some() =>
        {
            Some(date)
        }
        _ => None,
    }
}

/// "Spring 2026" on a row of its own. A longer text may be a remark, unless it starts a new block.
fn title_with_year<'a>(row: &'a Row, next: Option<&Row>) -> Option<&'a str> {
    let mut cells = row.filled();
    let text = cells.next().filter(|_| cells.next().is_none())?;
    let mut runs = text.split(|c: char| !c.is_ascii_digit());
    let is_title = runs.any(|run| year_in(run).is_some())
        && date_in_caption(text).is_none()
        && (number(text).is_none() || row.cells.len() == 1)
        && (text.split(' ').count() <= 3 || row.after_gap || next.is_some_and(is_heading_row));
    is_title.then_some(text)
}

fn date_of_title(row: &Row) -> Option<&str> {
    match row.filled().collect::<Vec<_>>()[..] {
        [text] => date_in_caption(text),
        [label, date] if Heading::read(label).sure_topic() == Some(Topic::Date) => {
            date_in_caption(date)
        }
        _ => None,
    }
}

/// The date in "5 March 2026" or "Week 3: 19.03.2026", and none in "Exported 5 March 2026".
fn date_in_caption(text: &str) -> Option<&str> {
    if text.len() > 80 {
        return None;
    }
    let is_label = |label: &str| {
        matches!(
            Heading::read(label).sure_topic(),
            Some(Topic::Game | Topic::Date | Topic::Outcome | Topic::Points)
        )
    };
    let cuts = || text.match_indices(' ').map(|(at, _)| text.split_at(at));
    let after_label = cuts().collect::<Vec<_>>().into_iter().rev();
    let labelled = after_label.chain(cuts().map(|(date, label)| (label, date)));
    let dates = labelled
        .filter(|(label, _)| is_label(label))
        .map(|(_, date)| date.trim_matches([' ', ':', '-', '–', ',']));
    std::iter::once(text)
        .chain(dates)
        .find(|date| Written::spelled(date).is_some())
}
