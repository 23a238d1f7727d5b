//! Sorts a table's rows into results, totals and remarks.

mod filing;
mod footer;

use chrono::{NaiveDate, NaiveTime};

use super::Findings;
use super::date::Written;
use super::entrant::{Entrant, RowReader};
use super::heading::{Heading, Topic};
use super::layout::{Shape, Who};
use super::role::Role;
use super::table::Line;
use super::value::{is_absent, is_ditto, number, plain, score};
use crate::problem::{Problem, quoted};
pub use filing::{carry_seasons, date_rows};
use footer::Footer;

/// A row that holds results.
pub struct ResultRow<'a> {
    pub line: Line<'a>,
    /// With ditto marks filled in.
    pub cells: Vec<&'a str>,
    pub entrants: Vec<Entrant>,
    /// What tells its game from others, carried down through blank and merged cells.
    pub labels: Vec<String>,
    pub night: Option<NaiveDate>,
    pub time: Option<NaiveTime>,
    /// A blank row, a total or a date written afresh suggests that a new game starts here.
    pub after_break: bool,
}

impl ResultRow<'_> {
    pub fn cell(&self, column: Option<usize>) -> Option<&str> {
        self.cells
            .get(column?)
            .copied()
            .filter(|cell| !cell.is_empty())
    }
}

pub fn result_rows<'a>(reader: &RowReader<'a>, findings: &mut Findings) -> Vec<ResultRow<'a>> {
    let (table, layout) = (reader.table, reader.layout);
    let (date, label_columns) = (layout.column(Role::Date), layout.columns(Role::Game));
    let mut rows: Vec<ResultRow<'a>> = Vec::new();
    let mut above = vec![""; table.headings.len()];
    let mut labels = vec![String::new(); label_columns.len()];
    let mut sums = vec![0; table.headings.len()];
    let (mut interrupted, mut under_summary, mut lone_date) = (false, false, None);
    let mut footer = Footer::of(reader);
    for line in &table.lines {
        let row = line.row;
        let is_export = layout.is_export(row);
        // Under a bare "Standings" come totals, until a row names a night or a game again.
        if under_summary
            && !is_export
            && date
                .iter()
                .chain(&label_columns)
                .all(|column| row.cell(*column).is_empty())
        {
            continue;
        }
        under_summary = false;
        let in_footer = footer.as_mut().is_some_and(|footer| footer.takes(line));
        let totals = !is_export && is_total(reader, line, &sums, rows.len());
        if let Some(footer) = footer.as_mut().filter(|_| totals) {
            footer.begin();
        }
        if totals || !is_export && is_remark(reader, line) {
            let text = row.filled().next().unwrap_or_default();
            let sums_up = matches!(
                Heading::read(text).sure_topic(),
                Some(Topic::Total | Topic::Summary)
            );
            under_summary = sums_up
                && row.filled().count() == 1
                && (date.is_some() || !label_columns.is_empty());
            findings.note(format!(
                "{} is left out, as it holds no game: {}",
                table.grid.row_address(row),
                quoted(text)
            ));
            interrupted = true;
            continue;
        }
        if in_footer {
            findings.note(format!(
                "{} is left out, as it has no date and stands apart from the games. If it is a game, give it its date",
                table.grid.row_address(row)
            ));
            continue;
        }
        let mut cells: Vec<&str> = row.cells.iter().map(String::as_str).collect();
        cells.resize(above.len(), "");
        for ((cell, above), sum) in cells.iter_mut().zip(&mut above).zip(&mut sums) {
            if is_ditto(cell) && !is_export {
                *cell = above;
            }
            *above = cell;
            *sum += score(cell).map_or(0, |score| u64::from(score.points));
        }
        for (label, column) in labels.iter_mut().zip(&label_columns) {
            if !cells[*column].is_empty() {
                *label =
                    number(cells[*column]).map_or_else(|| plain(cells[*column]), |n| n.to_string());
            }
        }
        let entrants = reader.entrants(row, &cells).unwrap_or_else(|problem| {
            findings.problems.push(problem);
            Vec::new()
        });
        let written = |line: &Line<'_>| {
            date.is_some_and(|date| {
                !line.row.cell(date).is_empty() && !is_ditto(line.row.cell(date))
            })
        };
        if entrants.is_empty() {
            // It may still give the date of the rows below.
            lone_date = date
                .filter(|_| written(line))
                .map(|date| cells[date])
                .or(lone_date);
            interrupted = true;
            continue;
        }
        if let (Some(date), Some(text)) = (
            date.filter(|date| cells[*date].is_empty()),
            lone_date.take(),
        ) {
            cells[date] = text;
        }
        let date_afresh = written(line) && rows.last().is_some_and(|last| !written(&last.line));
        rows.push(ResultRow {
            line: *line,
            cells,
            entrants,
            labels: labels.clone(),
            night: None,
            time: None,
            after_break: std::mem::take(&mut interrupted) || row.after_gap || date_afresh,
        });
    }
    refuse_lost_numbers(reader, &rows, findings);
    rows
}

/// In a file that numbers every row, a blank between two games could belong to either.
fn refuse_lost_numbers(reader: &RowReader<'_>, rows: &[ResultRow<'_>], findings: &mut Findings) {
    let columns = reader.layout.columns(Role::Game);
    let is_blank = |row: &ResultRow<'_>| {
        columns
            .iter()
            .all(|column| row.cell(Some(*column)).is_none())
    };
    let blanks = rows.iter().filter(|row| is_blank(row)).count();
    if reader.layout.shape != Shape::RowPerPlayer || blanks * 4 > rows.len() {
        return;
    }
    for pair in rows
        .windows(2)
        .filter(|pair| is_blank(&pair[0]) && pair[0].labels != pair[1].labels)
    {
        let address = reader.table.grid.cell_address(pair[0].line.row, columns[0]);
        findings.problems.push(Problem::at(
            address,
            "this row does not say which game it belongs to",
        ));
    }
}

/// A row labelled as a total or an average, or one with no label that adds up the rows above.
fn is_total(reader: &RowReader<'_>, line: &Line<'_>, sums: &[u64], rows_above: usize) -> bool {
    let (row, layout) = (line.row, reader.layout);
    let cell = |role| layout.column(role).map_or("", |column| row.cell(column));

    let is_dated = Written::in_date_column(cell(Role::Date)).is_some();
    let labels_total = |(column, text): (usize, &String)| {
        if !text.contains(char::is_alphabetic) {
            return false;
        }
        let heading = Heading::read(text);
        match (layout.role(column), heading.topic) {
            (Role::Name | Role::Finisher, _) => {
                heading.sure_topic() == Some(Topic::Total)
                    || !is_dated && heading.sure_topic() == Some(Topic::Summary)
            }
            (Role::Date | Role::Game, Some(Topic::Total | Topic::Summary)) => true,
            (Role::Date | Role::Game, Some(Topic::Points | Topic::Place)) => !is_dated,
            (Role::Date | Role::Game, _) => {
                heading.says("max min count played grand") && heading.number.is_none()
            }
            (Role::Ignore, Some(Topic::Total | Topic::Summary)) => {
                !heading.has_unknown && !is_dated && cell(Role::Game).is_empty()
            }
            _ => false,
        }
    };
    if row.cells.iter().enumerate().any(labels_total) {
        return true;
    }
    let results =
        || (0..sums.len()).filter(|column| layout.role(*column).is_result() && sums[*column] > 0);
    let adds_up = |column: usize| number(row.cell(column)) == Some(sums[column] as f64);
    let unlabelled = !is_dated && cell(Role::Name).is_empty();
    unlabelled && rows_above > 1 && results().next().is_some() && results().all(adds_up)
}

/// Words where results would be: a footnote, or "cancelled".
fn is_remark(reader: &RowReader<'_>, line: &Line<'_>) -> bool {
    let (row, layout) = (line.row, reader.layout);
    let names = || {
        layout.seats.iter().filter_map(|seat| match seat.who {
            Who::InColumn(column) => Some(row.cell(column)).filter(|name| !name.is_empty()),
            Who::InHeading(_) => None,
        })
    };
    let mut results = (0..row.cells.len())
        .filter(|column| layout.role(*column).is_result())
        .map(|column| row.cell(column));
    if results.any(|cell| cell.len() < 8 && cell.contains(char::is_numeric))
        || names().nth(1).is_some()
    {
        return false;
    }
    let is_prose =
        |text: &str| !is_absent(text) && (text.contains([':', '*']) || text.split(' ').count() > 2);
    let says_off = |text: &str| {
        Heading::read(text).says("cancelled canceled postponed holiday break ausgefallen")
            || plain(text).starts_with("no game")
    };
    let only = row
        .filled()
        .next()
        .filter(|_| row.filled().nth(1).is_none());
    row.filled().any(says_off) && (layout.shape != Shape::RowPerPlayer || row.filled().count() < 4)
        || only.is_some_and(|text| {
            is_prose(text) && !layout.points_in_names
                || names().next().is_none() && number(text).is_none()
        })
}
