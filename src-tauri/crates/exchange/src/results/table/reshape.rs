//! Rewrites a sheet whose shape the layouts do not know into one that they do.

use super::{PREAMBLE, is_heading_row, is_numbered_game, is_value};
use crate::grid::{Grid, Row};
use crate::results::date::Written;
use crate::results::heading::{Heading, Topic};
use crate::results::value::{among, number, plain};

/// Writes a date that is kept as year, month and day into the column of the day.
pub fn join_dates(grid: &mut Grid) {
    let columns = |row: &Row| {
        let find = |words| row.cells.iter().position(|cell| among(&plain(cell), words));
        Some([find("year jahr")?, find("month monat")?, find("day tag")?])
    };
    let Some([year, month, day]) = grid.rows.iter().take(PREAMBLE).find_map(columns) else {
        return;
    };
    for row in &mut grid.rows {
        let date = format!("{}-{}-{}", row.cell(year), row.cell(month), row.cell(day));
        if number(row.cell(day)).is_some() && row.cell(year).len() == 4 {
            row.cells[day] = date;
        }
    }
}

/// A sheet with a row for each player and a column for each game, turned to a row for each game.
pub fn upright(grid: &Grid) -> Option<Grid> {
    let rows = grid.rows.as_slice();
    let top = rows
        .iter()
        .take(PREAMBLE)
        .position(|row| lists_games(row) || is_heading_row(row))?;
    if !lists_games(&rows[top]) {
        return None;
    }
    let named = |column: &usize| {
        let names = rows[top + 1..].iter().map(|row| row.cell(*column));
        names
            .filter(|name| !name.is_empty() && !is_value(name))
            .count()
            > 1
    };
    let left = (0..rows[top].cells.len().min(4)).find(named)?;
    if is_game_title(rows[top].cell(left)) {
        return None;
    }
    let mut turned = grid.turned(top, left)?;
    let corner = turned.rows.first_mut()?.cells.first_mut()?;
    "Game".clone_into(corner);
    Some(turned)
}

fn is_game_title(cell: &str) -> bool {
    is_numbered_game(cell) || Written::spelled(cell).is_some()
}

fn lists_games(row: &Row) -> bool {
    let counts = row.filled().filter_map(number);
    let counts_up = counts
        .clone()
        .zip(1..)
        .all(|(found, expected)| found == f64::from(expected));
    let games = row.filled().filter(|cell| is_game_title(cell)).count() + counts.count();
    let others = row
        .filled()
        .filter(|cell| !is_game_title(cell) && number(cell).is_none());
    let mut others = others.map(|cell| Heading::read(cell).topic);
    counts_up
        && games > 1
        && others.all(|topic| topic.is_some_and(|topic| topic != Topic::Winner))
        && (row.cell(0).is_empty() || !is_value(row.cell(0)) && !is_numbered_game(row.cell(0)))
}
