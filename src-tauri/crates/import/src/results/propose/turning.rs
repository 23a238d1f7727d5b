//! A sheet with a row for each player and a column for each game is turned to a row for each game.

use super::heading::{Heading, is_heading_row, is_value, numbered_game};
use super::tables::PREAMBLE;
use super::words::{PARTS, Topic};
use crate::grid::{Grid, GridRow};
use crate::results::date::{Written, is_date};
use crate::results::value::number;
use crate::results::{Options, Shape};

pub fn upright(grid: &mut Grid, said: &Options) -> Option<()> {
    let (rows, is_said) = (&grid.rows, said.layout == Some(Shape::ColumnPerGame));
    if !is_said && (said.layout.is_some() || said.columns.iter().any(|it| it.1.is_name())) {
        return None;
    }
    // A gap shows where the table starts, unless every row has one.
    let is_spaced = rows.iter().skip(1).all(|row| row.after_gap);
    let heads =
        |row: &GridRow| is_heading_row(row) || !is_spaced && row.after_gap && is_game_titles(row);
    let is_setting = |at: usize| rows[at + 1..].iter().take(3).any(heads);
    let lists_games = |at: usize| is_game_titles(&rows[at]) && !is_setting(at);
    let heads = |at: &usize| lists_games(*at) || is_heading_row(&rows[*at]);
    let top = match said.headings {
        Some(line) => rows.iter().position(|row| row.line == line)?,
        None => (0..rows.len().min(PREAMBLE)).find(heads).unwrap_or(0),
    };
    let (titles, below) = (rows.get(top)?, &rows[top + 1..]);
    let is_name = |cell: &&str| !cell.is_empty() && !is_value(cell);
    let names = |at: usize| below.iter().map(move |row| row.cell(at)).filter(is_name);
    let left = (0..titles.cells.len().min(4)).find(|at| names(*at).nth(1).is_some())?;
    // Beside a column of dates or game numbers, numbered columns are the parts of one game.
    let others = (0..titles_end(titles)).filter(|at| *at != left);
    let mut others = others.map(|at| Heading::read(titles.cell(at)));
    let has_parts = others.any(|it| it.files() && it.number.is_none());
    if !is_said && (!lists_games(top) || is_game_title(titles.cell(left)) || has_parts) {
        return None;
    }
    let first = Heading::read(titles.cell(left + 1));
    let are_rounds = first.says(PARTS) || number(&first.text).is_some();
    let corner = match () {
        () if is_serial_day(&first.text) => "Date",
        () if are_rounds => "Round",
        () => "Game",
    };
    grid.turn(top, left..titles_end(titles))?;
    // A rank or a note beside the names says nothing of the games.
    grid.beside
        .retain(|(at, heading)| *at > left || !Heading::read(heading).is_exact());
    *grid.rows.first_mut()?.cells.first_mut()? = corner.to_owned();
    Some(())
}

fn is_game_title(cell: &str) -> bool {
    numbered_game(cell).is_some() || is_date(cell) || is_serial_day(cell)
}

/// A date as a spreadsheet keeps it, once its format is lost: 46086.
fn is_serial_day(cell: &str) -> bool {
    number(cell).is_some() && Written::in_date_column(cell).is_some_and(|it| it.has_year())
}

/// The first empty column after the titles of games. What lies beyond it is kept beside the table.
fn titles_end(row: &GridRow) -> usize {
    let last = row.cells.iter().rposition(|cell| is_game_title(cell));
    let last = last.or(row.cells.iter().position(|cell| is_value(cell)));
    let end = last.and_then(|last| (last..).find(|at| row.cell(*at).is_empty()));
    end.unwrap_or(row.cells.len())
}

fn is_game_titles(row: &GridRow) -> bool {
    let cells = (0..titles_end(row)).map(|at| row.cell(at));
    let cells = cells.filter(|cell| !cell.is_empty());
    let counts: Vec<f64> = cells
        .clone()
        .filter(|it| !is_serial_day(it))
        .filter_map(number)
        .collect();
    let counts_up = counts.iter().zip(1..).all(|(a, b)| *a == f64::from(b));
    let titles = cells.clone().filter(|cell| is_game_title(cell)).count();
    let is_known = |cell| !matches!(Heading::read(cell).topic, None | Some(Topic::Winner));
    let fits = |cell| is_game_title(cell) || is_value(cell) || is_known(cell);
    let has_corner = !is_value(row.cell(0)) && !is_game_title(row.cell(0));
    // Among dates, the corner may be in any language.
    let all_fit = cells.skip(usize::from(titles > 1)).all(fits);
    counts_up && titles + counts.len() > 1 && has_corner && all_fit
}
