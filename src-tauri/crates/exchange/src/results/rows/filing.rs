//! Gives each result its night and its season.

use chrono::NaiveDate;

use super::ResultRow;
use crate::problem::{Problem, Question, quoted};
use crate::results::date::{Calendar, Written, year_in};
use crate::results::entrant::RowReader;
use crate::results::layout::Shape;
use crate::results::role::Role;
use crate::results::value::is_ditto;
use crate::results::{Findings, Options};

/// Gives each row its night. A blank date takes the one above where that is the file's habit.
pub fn date_rows(
    reader: &RowReader<'_>,
    rows: &mut [ResultRow<'_>],
    calendar: &Calendar,
    options: &Options,
    findings: &mut Findings,
) {
    let (table, column) = (reader.table, reader.layout.column(Role::Date));
    let same_game = |a: &ResultRow<'_>, b: &ResultRow<'_>| {
        reader.layout.shape == Shape::RowPerPlayer
            && a.labels == b.labels
            && a.line.section == b.line.section
    };
    // Someone who writes one date out for two games in a row does not mean "as above" by a blank.
    let firsts: Vec<Option<&str>> = rows
        .chunk_by(same_game)
        .map(|game| game[0].cell(column))
        .collect();
    let spells_out = firsts
        .windows(2)
        .any(|pair| pair[0].is_some() && pair[0] == pair[1])
        && rows
            .iter()
            .all(|row| column.is_none_or(|c| !is_ditto(row.line.row.cell(c))));
    let mut section_has_dates = None;
    for at in 0..rows.len() {
        let (row, last) = (&rows[at], rows[..at].last());
        let line = row.line;
        let year = match line.title {
            Some(title) => year_in(title).or(options.year),
            None => options.year.or(table.year),
        };
        let own = row.cell(column);
        if own.is_some() {
            section_has_dates = Some(line.section);
        }
        let caption = line
            .caption_date
            .filter(|_| section_has_dates != Some(line.section));
        let address = || match column {
            Some(column) => table.grid.cell_address(line.row, column),
            None => table.grid.row_address(line.row),
        };
        let found = match (own.or(caption), last) {
            (Some(text), _) => Written::in_date_column(text)
                .ok_or_else(|| Problem::new(format!("{} is not a date", quoted(text))))
                .and_then(|written| Ok((calendar.night(written, text, year)?, written.time)))
                .map(|(night, time)| (Some(night), time)),
            (None, Some(last)) if !spells_out || same_game(last, row) => {
                Ok((last.night, last.time))
            }
            (None, _) => options
                .date
                .map(|date| (Some(date), None))
                .ok_or_else(|| Problem::new("this game has no date").asking(Question::Date)),
        };
        let undated_year = own
            .and_then(Written::in_date_column)
            .is_some_and(|written| !written.has_year());
        let leaps = |night: NaiveDate| {
            last.filter(|last| last.line.title == line.title)
                .and_then(|last| last.night)
                .is_some_and(|last| (night - last).num_days().abs() > 270)
        };
        match found {
            Ok((Some(night), _)) if undated_year && leaps(night) => {
                findings.problems.push(Problem::at(
                    address(),
                    "the dates seem to run into another year. Write the years out",
                ));
            }
            Ok(when) => (rows[at].night, rows[at].time) = when,
            Err(problem) => findings.problems.push(problem.within(address())),
        }
    }
}

/// A blank season is the one above, unless the file writes its season out for game after game.
pub fn carry_seasons(reader: &RowReader<'_>, rows: &mut [ResultRow<'_>]) {
    let layout = reader.layout;
    let Some(column) = layout.column(Role::Season) else {
        return;
    };
    let spells_out = rows.windows(2).any(|pair| {
        let (a, b) = (&pair[0], &pair[1]);
        let (first, second) = (a.line.row.cell(column), b.line.row.cell(column));
        let same_game =
            layout.shape == Shape::RowPerPlayer && a.labels == b.labels && a.night == b.night;
        !same_game && !first.is_empty() && !is_ditto(first) && first == second
    });
    // An export leaves a friendly's season blank.
    if spells_out || layout.column(Role::GameId).is_some() {
        return;
    }
    for at in 1..rows.len() {
        if rows[at].cells[column].is_empty() && rows[at].line.title == rows[at - 1].line.title {
            rows[at].cells[column] = rows[at - 1].cells[column];
        }
    }
}
