//! Reads a table's rows, each with what it takes from the rows above: its labels, night and season.

use astral_notation::counted;
use chrono::NaiveDate;
use itertools::Itertools;

use super::{Entrant, Mapping};
use crate::grid::GridRow;
use crate::problem::{ImportQuestion, Problem, quoted};
use crate::results::date::{When, Written, looks_like_date};
use crate::results::value::{is_ditto, is_missing, is_written, number, plain};
use crate::results::{ColumnRole, Findings, Shape};

/// A row that holds results.
pub struct Line<'a> {
    pub row: &'a GridRow,
    /// Blank in the columns that are left out. Ditto marks and blank labels are filled in from above.
    pub cells: Vec<&'a str>,
    pub entrants: Vec<Entrant>,
    /// What tells its game from others.
    pub labels: Vec<String>,
    /// The line of the caption above it.
    pub section: usize,
    pub when: Option<When>,
    /// A blank row, a total or a date written afresh suggests that a new game starts here.
    pub after_break: bool,
}

impl<'a> Line<'a> {
    pub fn cell(&self, column: Option<usize>) -> Option<&'a str> {
        Some(self.cells[column?]).filter(|cell| !cell.is_empty())
    }

    pub fn night(&self) -> Option<NaiveDate> {
        self.when.map(|when| when.night)
    }
}

impl<'a> Mapping<'a> {
    pub(super) fn lines(&self, findings: &mut Findings) -> Vec<Line<'a>> {
        let seats = self.seats();
        let (date, labels) = (
            self.column(ColumnRole::Date),
            self.with(ColumnRole::is_label),
        );
        let is_dated = |row: &GridRow| date.is_some_and(|at| is_written(row.cell(at)));
        let label = |cell: &str| number(cell).map_or_else(|| plain(cell), |it| it.to_string());
        let (mut lines, mut missing): (Vec<Line<'a>>, Vec<_>) = Default::default();
        let used = self.with(|role| role != ColumnRole::Ignore);
        let mut cells = vec![""; self.columns.len()];
        // A row with no results may still give the date of the next.
        let (mut interrupted, mut is_date_kept) = (false, false);
        for row in &self.grid.rows[self.rows.clone()] {
            let section = self.section(row);
            if section == row.line || self.skipped.contains(&row.line) {
                interrupted = true;
                continue;
            }
            let is_typed = !self.is_export(row);
            for (at, cell) in used.iter().map(|at| (*at, row.cell(*at))) {
                let is_kept = labels.contains(&at) || is_date_kept && Some(at) == date;
                let is_copy = is_typed && is_ditto(cell) || is_kept && cell.is_empty();
                cells[at] = if is_copy { cells[at] } else { cell };
                missing.extend((is_typed && is_missing(cell)).then_some((row, at)));
            }
            let refuse = |problem| findings.problems.push(self.skippable(problem, &[row]));
            let entrants = self.entrants(&seats, row, &cells).map_err(refuse);
            let entrants = entrants.unwrap_or_default();
            is_date_kept = entrants.is_empty();
            let date_afresh = is_dated(row) && lines.last().is_some_and(|last| !is_dated(last.row));
            let after_break = std::mem::replace(&mut interrupted, entrants.is_empty());
            lines.extend((!entrants.is_empty()).then(|| Line {
                row,
                cells: cells.clone(),
                entrants,
                labels: labels.iter().map(|at| label(cells[*at])).collect(),
                section,
                when: None,
                after_break: after_break || row.after_gap || date_afresh,
            }));
        }
        if let Some(&(row, at)) = missing.first() {
            let (address, text) = (self.grid.cell_address(row, at), quoted(row.cell(at)));
            let all = counted(missing.len(), "such cell");
            findings.warn(format!(
                "{address}: {text} is read as an empty cell ({all} in all). A player with no result is taken not to have played"
            ));
        }
        findings.problems.extend(self.lost_number(&lines, &labels));
        self.date(&mut lines, findings);
        self.carry_seasons(&mut lines);
        lines
    }

    /// In a file that numbers every row, a blank between two games could belong to either.
    fn lost_number(&self, lines: &[Line<'_>], labels: &[usize]) -> Option<Problem> {
        let is_blank = |line: &Line<'_>| labels.iter().all(|at| line.row.cell(*at).is_empty());
        let is_habit = lines.iter().filter(|it| is_blank(it)).count() * 4 > lines.len();
        let mut pairs = lines.array_windows();
        let [lost, _] = pairs.find(|[a, b]| is_blank(a) && a.labels != b.labels)?;
        let address = self.grid.cell_address(lost.row, labels[0]);
        let problem = Problem::at(address, "this row does not say which game it belongs to");
        (self.layout == Shape::RowPerPlayer && !is_habit).then_some(problem)
    }

    fn is_one_game(&self, a: &Line<'_>, b: &Line<'_>) -> bool {
        self.layout == Shape::RowPerPlayer && a.labels == b.labels && a.section == b.section
    }

    /// Someone who writes one thing out for two games in a row does not mean "as above" by a blank.
    fn spells_out(&self, lines: &[Line<'_>], column: usize) -> bool {
        let games = lines.chunk_by(|a, b| self.is_one_game(a, b) && a.night() == b.night());
        let mut firsts = games.map(|game| game[0].row.cell(column)).tuple_windows();
        firsts.any(|(a, b)| is_written(a) && a == b)
            && !lines.iter().any(|it| is_ditto(it.row.cell(column)))
    }

    /// A whole column of dates in a spelling that we lack, where nothing else dates the games.
    fn unreadable_dates(&self, lines: &[Line<'_>]) -> Option<Problem> {
        let (own, first) = (self.column(ColumnRole::Date), lines.first()?.row);
        let cells = |at: usize| {
            lines
                .iter()
                .map(move |it| it.row.cell(at))
                .filter(|it| is_written(it))
        };
        let is_dated =
            self.said.date.is_some() || self.captions.values().any(|it| it.date.is_some());
        let is_likely = |at: &usize| {
            let is_open = !self.columns[*at].said && self.columns[*at].seat.is_none();
            !is_dated && is_open && looks_like_date(first.cell(*at))
        };
        let at = own.or_else(|| (0..self.columns.len()).find(is_likely))?;
        let (text, key) = (quoted(cells(at).next()?), quoted(&self.columns[at].key));
        let problem = Problem::new(format!(
            "the dates in column {key} cannot be read: {text} is not a date that we know. Write them as 2026-03-05"
        ));
        let is_read = self.column(ColumnRole::Month).is_some()
            || cells(at).any(|it| Written::in_date_column(it).is_some());
        (!is_read).then(|| self.offer(problem, "Leave the column out", &[at], ColumnRole::Ignore))
    }

    /// Gives each row its night: its own, its caption's, the one above, or the user's.
    fn date(&self, lines: &mut [Line<'a>], findings: &mut Findings) {
        if let Some(problem) = self.unreadable_dates(lines) {
            return findings.problems.push(problem);
        }
        let (column, mut dated_section) = (self.column(ColumnRole::Date), None);
        let spells_out = column.is_some_and(|at| self.spells_out(lines, at));
        let given = self.said.date.map(|night| When {
            night,
            written: None,
            moment: None,
            instant: None,
        });
        let is_part = |role| {
            matches!(
                role,
                ColumnRole::Date | ColumnRole::Year | ColumnRole::Month
            )
        };
        let parts = self.with(is_part);
        for at in 0..lines.len() {
            let (line, last) = (&lines[at], lines[..at].last());
            dated_section = line.cell(column).map(|_| line.section).or(dated_section);
            let caption = self.captions[&line.section].date.as_deref();
            let caption = caption.filter(|_| dated_section != Some(line.section));
            let is_as = |it: &Line<'_>| parts.iter().all(|at| line.cells[*at] == it.cells[*at]);
            let found = match (line.cell(column).or(caption), last) {
                (Some(_), Some(it)) if it.section == line.section && is_as(it) => Ok(it.when),
                (Some(text), _) => self.when(text, line, last).map(Some),
                (None, Some(last)) if !spells_out || self.is_one_game(last, line) => Ok(last.when),
                _ if given.is_some() => Ok(given),
                _ => Err(Problem::new("this game has no date").asking(ImportQuestion::Date)),
            };
            let cell = column.map(|at| self.grid.cell_address(line.row, at));
            let address = cell.unwrap_or_else(|| self.grid.row_address(line.row));
            let found = found.map_err(|it| findings.problems.push(it.within(address)));
            lines[at].when = found.unwrap_or_default();
        }
    }

    fn year(&self, line: &Line<'_>) -> Option<u32> {
        self.captions[&line.section].year
    }

    fn when(&self, text: &str, line: &Line<'_>, last: Option<&Line<'_>>) -> Result<When, Problem> {
        let text = match [ColumnRole::Year, ColumnRole::Month].map(|it| line.cell(self.column(it)))
        {
            [Some(year), Some(month)] if number(text).is_some() => format!("{year}-{month}-{text}"),
            _ => text.to_owned(),
        };
        let no_date = || Problem::new(format!("{} is not a date", quoted(&text)));
        let written = Written::in_date_column(&text).ok_or_else(no_date)?;
        let when = written.when(&text, &self.dates, self.year(line))?;
        let last = last.filter(|last| !written.has_year() && self.year(last) == self.year(line));
        let leap = "the dates seem to run into another year. Write the years out";
        match last.and_then(Line::night) {
            Some(night) if (when.night - night).num_days().abs() > 270 => Err(Problem::new(leap)),
            _ => Ok(when),
        }
    }

    /// An export leaves a friendly's season blank. In other files a blank is the season above.
    fn carry_seasons(&self, lines: &mut [Line<'a>]) {
        if let [Some(season), None] =
            [ColumnRole::Season, ColumnRole::GameId].map(|it| self.column(it))
            && !self.spells_out(lines, season)
        {
            for at in 1..lines.len() {
                let is_under = self.year(&lines[at]) == self.year(&lines[at - 1]);
                if is_under && lines[at].cells[season].is_empty() {
                    lines[at].cells[season] = lines[at - 1].cells[season];
                }
            }
        }
    }
}
