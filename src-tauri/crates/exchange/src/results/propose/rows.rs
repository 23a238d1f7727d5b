//! Tells a table's totals, remarks and footers from its games.

use std::collections::HashMap;

use super::heading::{Heading, Topic};
use super::tables::Table;
use crate::grid::Row;
use crate::problem::quoted;
use crate::results::date::Written;
use crate::results::mapping::Mapping;
use crate::results::value::{is_absent, is_ditto, number, plain, score};
use crate::results::{Role, Shape};

/// The lines that hold no game, each with a note.
pub fn left_out(table: &Table<'_>, mapping: &Mapping) -> Vec<(usize, String)> {
    let mut filing = mapping.with(|role| role == Role::Date || role.is_label());
    let is_filed =
        |row: &Row, columns: &[usize]| columns.iter().any(|at| !row.cell(*at).is_empty());
    let has_digit = |cell: &str| cell.contains(char::is_numeric) || is_ditto(cell);
    let all_filing = filing.clone();
    // Some columns tell games apart in words or letters, and the rest date or number them.
    let lettered: Vec<usize> = filing
        .extract_if(.., |at| !table.values(*at).next().is_some_and(has_digit))
        .collect();
    let names_a_game = |row: &Row| filing.iter().any(|at| has_digit(row.cell(*at)));
    let last_game = table
        .rows
        .iter()
        .rfind(|row| names_a_game(row))
        .map(|row| row.line);
    let is_double_spaced =
        table.rows.iter().filter(|row| row.after_gap).count() * 4 > table.rows.len() * 3;
    let (id, name, results) = (
        mapping.column(Role::GameId),
        mapping.column(Role::Name),
        mapping.with(Role::is_result),
    );
    let (mut sums, mut games, mut season) = (
        vec![0.0; results.len()],
        0,
        HashMap::<&str, (f64, usize)>::new(),
    );
    let (mut notes, mut under_summary, mut in_footer, mut game_section) =
        (Vec::new(), false, false, None);
    for &row in &table.rows {
        let section = table
            .captions
            .range(..row.line)
            .next_back()
            .map(|(line, _)| *line);
        let is_kept =
            table.kept.contains(&row.line) || id.is_some_and(|id| !row.cell(id).is_empty());
        let cells = mapping.columns.iter().zip(&row.cells);
        let Some((_, text)) = cells
            .clone()
            .find(|(column, cell)| {
                !cell.is_empty() && (column.role != Role::Ignore || column.spare)
            })
            .or(cells.clone().find(|(_, cell)| !cell.is_empty()))
        else {
            continue;
        };
        let own = name
            .zip(results.first())
            .and_then(|(name, at)| Some((row.cell(name), number(row.cell(*at))?)));
        let is_unfiled = !all_filing.is_empty() && !is_filed(row, &all_filing);
        // Under a bare "Standings", or a player's sum after a gap, come totals until a night is named again.
        let starts_totals = row.after_gap
            && own.is_some_and(|(name, points)| {
                season
                    .get(name)
                    .is_some_and(|sum| sum.0 == points && sum.1 > 1)
            });
        under_summary = is_unfiled && (under_summary || starts_totals);
        if names_a_game(row) {
            (game_section, in_footer) = (Some(section), false);
        }
        let words_in = |columns: &[usize]| {
            columns
                .iter()
                .map(|at| row.cell(*at))
                .find(|cell| cell.contains(char::is_alphabetic))
                .map(Heading::read)
        };
        let mut is_footer = false;
        if mapping.layout == Shape::ColumnPerPlayer
            && !names_a_game(row)
            && game_section == Some(section)
        {
            let (label, letter) = (words_in(&filing), words_in(&lettered));
            let is_game = letter.is_some()
                || label.as_ref().is_some_and(|words| {
                    words.says("final finale semifinal playoff decider rematch")
                });
            in_footer |= !is_game
                && (row.after_gap && !is_double_spaced
                    || label.is_some() && Some(row.line) > last_game);
            is_footer = in_footer && !is_game
                || label
                    .iter()
                    .chain(&letter)
                    .any(|words| words.sure_topic() == Some(Topic::Aside));
        }
        let is_dated = mapping
            .column(Role::Date)
            .is_some_and(|at| Written::in_date_column(row.cell(at)).is_some());
        let adds_up = || {
            let mut figures = results
                .iter()
                .zip(&sums)
                .filter(|(_, sum)| **sum > 0.0)
                .peekable();
            figures.peek().is_some() && figures.all(|(at, sum)| number(row.cell(*at)) == Some(*sum))
        };
        let is_total = labels_total(row, mapping, is_dated)
            || !is_dated
                && games > 1
                && name.is_none_or(|at| row.cell(at).is_empty())
                && !names_a_game(row)
                && adds_up();
        let address = table.grid.row_address(row);
        if !is_kept && (is_total || under_summary || is_remark(row, mapping)) {
            in_footer |= is_total;
            under_summary |= row.filled().count() == 1
                && matches!(
                    Heading::read(text).sure_topic(),
                    Some(Topic::Total | Topic::Summary)
                );
            notes.push((
                row.line,
                format!(
                    "{address} is left out, as it holds no game: {}",
                    quoted(text)
                ),
            ));
        } else if !is_kept && is_footer {
            notes.push((row.line, format!("{address} is left out, as it has no date and stands apart from the games. If it is a game, give it its date")));
        } else {
            games += 1;
            for (sum, at) in sums.iter_mut().zip(&results) {
                *sum += score(row.cell(*at)).map_or(0.0, |score| score.points.into());
            }
            if let Some((name, points)) = own.filter(|_| mapping.layout == Shape::RowPerPlayer) {
                let sum = season.entry(name).or_default();
                *sum = (sum.0 + points, sum.1 + 1);
            }
        }
    }
    notes
}

/// Whether a row is labelled as a total or an average.
fn labels_total(row: &Row, mapping: &Mapping, is_dated: bool) -> bool {
    let is_numbered = mapping
        .columns
        .iter()
        .zip(&row.cells)
        .any(|(column, cell)| column.role.is_label() && !cell.is_empty());
    // Words to the right of the results belong to whatever is kept beside the table.
    let last = mapping.with(Role::is_result).pop().unwrap_or(usize::MAX);
    let cells = mapping
        .columns
        .iter()
        .zip(&row.cells)
        .take(last.saturating_add(1));
    cells
        .filter(|(_, text)| text.contains(char::is_alphabetic))
        .any(|(column, text)| {
            let heading = Heading::read(text);
            let sums_up = matches!(heading.topic, Some(Topic::Total | Topic::Summary));
            match column.role {
                role if role.is_name() => {
                    sums_up
                        && !heading.has_unknown
                        && (!is_dated || heading.topic == Some(Topic::Total))
                }
                role if role == Role::Date || role.is_label() => match heading.topic {
                    Some(Topic::Points | Topic::Place) => !is_dated,
                    _ => {
                        sums_up
                            || heading.says("max min count played grand")
                                && heading.number.is_none()
                    }
                },
                role => {
                    role == Role::Ignore
                        && sums_up
                        && !heading.has_unknown
                        && !is_dated
                        && !is_numbered
                }
            }
        })
}

/// Words where results would be: a footnote, or "cancelled".
fn is_remark(row: &Row, mapping: &Mapping) -> bool {
    let cells = |wanted: fn(Role) -> bool| {
        let cells = mapping.columns.iter().zip(&row.cells);
        cells.filter(move |(column, cell)| wanted(column.role) && !cell.is_empty())
    };
    let names = cells(Role::is_name).count();
    if names > 1
        || cells(Role::is_result).any(|(_, cell)| cell.len() < 8 && cell.contains(char::is_numeric))
    {
        return false;
    }
    let says_off = |text: &str| {
        Heading::read(text).says("cancelled canceled postponed holiday break ausgefallen")
            || plain(text).starts_with("no game")
    };
    let is_prose =
        |text: &str| !is_absent(text) && (text.contains([':', '*']) || text.split(' ').count() > 2);
    let only = row
        .filled()
        .next()
        .filter(|_| row.filled().nth(1).is_none());
    row.filled().any(says_off)
        && (mapping.layout != Shape::RowPerPlayer || row.filled().count() < 4)
        || only.is_some_and(|text| {
            is_prose(text) && !mapping.points_in_names || names == 0 && number(text).is_none()
        })
}
