//! Reads a table's rows, each with what it takes from the rows above: its labels, night and season.

use astral_notation::counted;
use chrono::NaiveDate;

use super::{Entrant, Reader};
use crate::grid::Row;
use crate::problem::{Problem, Question, quoted};
use crate::results::date::{When, Written};
use crate::results::mapping::Caption;
use crate::results::value::{is_ditto, is_missing, number, plain};
use crate::results::{Findings, Role, Shape};

/// A row that holds results.
pub struct Line<'a> {
    pub row: &'a Row,
    /// With ditto marks filled in, and blank in the columns that are left out.
    pub cells: Vec<&'a str>,
    pub entrants: Vec<Entrant>,
    /// What tells its game from others, carried down through blank and merged cells.
    pub labels: Vec<String>,
    /// The line of the caption above it, and what that says.
    pub section: usize,
    pub caption: &'a Caption,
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

fn is_written(cell: &str) -> bool {
    !cell.is_empty() && !is_ditto(cell)
}

impl<'a> Reader<'a> {
    pub(super) fn lines(&self, findings: &mut Findings) -> Vec<Line<'a>> {
        let (mapping, seats) = (self.mapping, self.seats());
        let (date, label_columns) = (mapping.column(Role::Date), mapping.with(Role::is_label));
        let is_dated = |row: &Row| date.is_some_and(|at| is_written(row.cell(at)));
        let (mut lines, mut missing): (Vec<Line<'a>>, Vec<_>) = Default::default();
        let mut above = vec![""; mapping.columns.len()];
        let mut labels = vec![String::new(); label_columns.len()];
        let (mut interrupted, mut lone_date) = (false, None);
        for row in &self.grid.rows[mapping.rows.clone()] {
            let caption = mapping.captions.range(..=row.line).next_back();
            let is_read =
                |it: &(&usize, _)| *it.0 != row.line && !mapping.skipped.contains(&row.line);
            let Some((&section, caption)) = caption.filter(is_read) else {
                interrupted = true;
                continue;
            };
            let (mut cells, is_typed) = (vec![""; above.len()], !self.is_export(row));
            for (at, cell) in mapping.cells(row, |role| role != Role::Ignore) {
                let is_copy = is_typed && is_ditto(cell);
                cells[at] = if is_copy { above[at] } else { cell };
                missing.extend((is_typed && is_missing(cell)).then_some((row, at)));
            }
            above.clone_from(&cells);
            for (label, cell) in labels
                .iter_mut()
                .zip(label_columns.iter().map(|at| cells[*at]))
            {
                if !cell.is_empty() {
                    *label = number(cell).map_or_else(|| plain(cell), |n| n.to_string());
                }
            }
            let entrants = self.entrants(&seats, row, &cells);
            let entrants = entrants.map_err(|problem| self.skippable(problem, [row].into_iter()));
            let entrants = entrants
                .map_err(|it| findings.problems.push(it))
                .unwrap_or_default();
            if entrants.is_empty() {
                // It may still give the date of the rows below.
                lone_date = date
                    .filter(|_| is_dated(row))
                    .map(|at| cells[at])
                    .or(lone_date);
                interrupted = true;
                continue;
            }
            if let Some((at, text)) = date
                .filter(|at| cells[*at].is_empty())
                .zip(lone_date.take())
            {
                cells[at] = text;
            }
            let date_afresh = is_dated(row) && lines.last().is_some_and(|last| !is_dated(last.row));
            let after_break = std::mem::take(&mut interrupted) || row.after_gap || date_afresh;
            lines.push(Line {
                row,
                cells,
                entrants,
                labels: labels.clone(),
                section,
                caption,
                when: None,
                after_break,
            });
        }
        if let Some(&(row, at)) = missing.first() {
            let (address, text) = (self.grid.cell_address(row, at), quoted(row.cell(at)));
            let all = counted(missing.len(), "such cell");
            findings.warnings.push(format!(
                "{address}: {text} is read as an empty cell ({all} in all). A player with no result is taken not to have played"
            ));
        }
        findings
            .problems
            .extend(self.lost_number(&lines, &label_columns));
        self.date(&mut lines, findings);
        self.carry_seasons(&mut lines);
        lines
    }

    /// In a file that numbers every row, a blank between two games could belong to either.
    fn lost_number(&self, lines: &[Line<'_>], columns: &[usize]) -> Option<Problem> {
        let is_blank = |line: &&Line<'_>| columns.iter().all(|at| line.cells[*at].is_empty());
        let is_habit = lines.iter().filter(is_blank).count() * 4 > lines.len();
        let mut pairs = lines
            .windows(2)
            .filter(|_| self.mapping.layout == Shape::RowPerPlayer && !is_habit);
        let lost = pairs.find(|pair| is_blank(&&pair[0]) && pair[0].labels != pair[1].labels)?;
        let cause = "this row does not say which game it belongs to";
        Some(Problem::at(
            self.grid.cell_address(lost[0].row, columns[0]),
            cause,
        ))
    }

    fn is_one_game(&self, a: &Line<'_>, b: &Line<'_>) -> bool {
        self.mapping.layout == Shape::RowPerPlayer && a.labels == b.labels && a.section == b.section
    }

    /// Gives each row its night. A blank date takes the one above where that is the file's habit.
    fn date(&self, lines: &mut [Line<'a>], findings: &mut Findings) {
        let column = self.mapping.column(Role::Date);
        // Someone who writes one date out for two games in a row does not mean "as above" by a blank.
        let games = lines.chunk_by(|a, b| self.is_one_game(a, b));
        let firsts = Vec::from_iter(games.map(|game| game[0].cell(column)));
        let has_dittos = column.is_some_and(|at| lines.iter().any(|it| is_ditto(it.row.cell(at))));
        let spells_out = !has_dittos
            && firsts
                .windows(2)
                .any(|it| it[0].is_some() && it[0] == it[1]);
        let mut dated_section = None;
        for at in 0..lines.len() {
            let (line, last) = (&lines[at], lines[..at].last());
            dated_section = line.cell(column).map(|_| line.section).or(dated_section);
            let caption = line.caption.date.as_deref();
            let caption = caption.filter(|_| dated_section != Some(line.section));
            let undated = || Problem::new("this game has no date").asking(Question::Date);
            let found = match (line.cell(column).or(caption), last) {
                (Some(text), _) => self.when(text, line, last).map(Some),
                (None, Some(last)) if !spells_out || self.is_one_game(last, line) => Ok(last.when),
                (None, _) => self
                    .mapping
                    .date
                    .map(When::given)
                    .ok_or_else(undated)
                    .map(Some),
            };
            let row = line.row;
            let address = || {
                column.map_or(self.grid.row_address(row), |at| {
                    self.grid.cell_address(row, at)
                })
            };
            match found {
                Ok(when) => lines[at].when = when,
                Err(problem) => findings.problems.push(problem.within(address())),
            }
        }
    }

    fn when(&self, text: &str, line: &Line<'_>, last: Option<&Line<'_>>) -> Result<When, Problem> {
        let text = match [Role::Year, Role::Month].map(|it| line.cell(self.mapping.column(it))) {
            [Some(year), Some(month)] if number(text).is_some() => format!("{year}-{month}-{text}"),
            _ => text.to_owned(),
        };
        let no_date = || Problem::new(format!("{} is not a date", quoted(&text)));
        let written = Written::in_date_column(&text).ok_or_else(no_date)?;
        let when = written.when(&text, &self.mapping.dates, line.caption.year)?;
        let last =
            last.filter(|last| !written.has_year() && last.caption.year == line.caption.year);
        let leap = "the dates seem to run into another year. Write the years out";
        match last.and_then(Line::night) {
            Some(night) if (when.night - night).num_days().abs() > 270 => Err(Problem::new(leap)),
            _ => Ok(when),
        }
    }

    /// A blank season is the one above, unless the file writes its season out for game after game.
    fn carry_seasons(&self, lines: &mut [Line<'a>]) {
        // An export leaves a friendly's season blank.
        let [Some(column), None] = [Role::Season, Role::GameId].map(|it| self.mapping.column(it))
        else {
            return;
        };
        let spells_out = lines.array_windows().any(|[a, b]| {
            let same_game = self.is_one_game(a, b) && a.night() == b.night();
            !same_game && is_written(a.row.cell(column)) && a.row.cell(column) == b.row.cell(column)
        });
        for at in (1..lines.len()).filter(|_| !spells_out) {
            let is_under = lines[at].caption.year == lines[at - 1].caption.year;
            if is_under && lines[at].cells[column].is_empty() {
                lines[at].cells[column] = lines[at - 1].cells[column];
            }
        }
    }
}
