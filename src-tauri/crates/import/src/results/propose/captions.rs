//! Titles and captions, which say what night, game or year the rows below them are of.

use super::heading::{Heading, is_heading_row, numbered_game};
use super::words::Topic;
use crate::grid::{Grid, GridRow};
use crate::results::Options;
use crate::results::date::{is_date, year_in};
use crate::results::mapping::Caption;
use crate::results::value::number;

/// What a sheet's name, and the rows above its headings, say of all of it.
pub fn of_sheet(grid: &Grid, above: &[GridRow], said: &Options) -> Caption {
    let name = grid.sheet.as_deref().unwrap_or_default();
    let titles = grid.titles.iter().map(String::as_str).chain([name]);
    let words = titles.clone().chain(above.iter().flat_map(GridRow::filled));
    let year = words.filter(|it| !is_date(it)).find_map(year_in);
    Caption {
        date: titles.filter_map(date_in).map(str::to_owned).next(),
        year: said.year.or(year),
        number: numbered_game(name),
        is_among_games: false,
    }
}

/// Takes in the first of `rows` if it is a caption, and tells whether it is.
pub fn read(rows: &[GridRow], is_title: bool, said: &Options, caption: &mut Caption) -> bool {
    let row = &rows[0];
    let is_label = |text: &str| Heading::read(text).is(Topic::Date);
    let (text, date) = match row.filled().take(3).collect::<Vec<_>>()[..] {
        [text] => (text, date_in(text)),
        [a, b] | [b, a] if is_date(b) && numbered_game(a).is_some() => (a, Some(b)),
        [label, date] if is_date(date) && is_label(label) => (label, Some(date)),
        [label, date, _] if is_title && is_date(date) && is_label(label) => (label, Some(date)),
        _ => return false,
    };
    let game = numbered_game(text);
    // What stands under "Standings" is of no one night.
    let last = caption
        .date
        .take()
        .filter(|_| !Heading::read(text).sums_up());
    caption.date = date.map(str::to_owned).or(last);
    caption.number = game.or(caption.number.filter(|_| date.is_none()));
    // "Spring 2026" on a row of its own. A longer text may be a remark, unless it starts a new block.
    let starts = row.after_gap || rows.get(1).is_some_and(is_heading_row);
    let mut runs = text.split(|c: char| !c.is_ascii_digit());
    let is_year = !is_title
        && date.is_none()
        && runs.any(|run| year_in(run).is_some())
        && (starts || text.split(' ').count() <= 3)
        && (number(text).is_none() || row.cells.len() == 1);
    if is_year {
        caption.year = year_in(text).or(said.year);
    }
    is_year || game.is_some() || date.is_some()
}

/// The date in "5 March 2026" or "Week 3: 19.03.2026", and none in "Exported 5 March 2026".
fn date_in(text: &str) -> Option<&str> {
    let is_label = |it: &Heading| it.files() || it.is(Topic::Outcome) || it.is(Topic::Points);
    let cuts = text.match_indices(' ').filter(|_| text.len() <= 80);
    let cuts = cuts.map(|(at, _)| text.split_at(at));
    let labelled = cuts.clone().rev().chain(cuts.map(|(a, b)| (b, a)));
    let dates = labelled.filter(|(label, _)| is_label(&Heading::read(label)));
    let dates = dates.map(|(_, date)| date.trim_matches([' ', ':', '-', '–', ',']));
    [text].into_iter().chain(dates).find(|date| is_date(date))
}
