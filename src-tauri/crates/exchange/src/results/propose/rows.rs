//! Tells a table's totals, remarks and footers from its games.

use std::collections::HashMap;

use super::heading::{Heading, Topic};
use super::tables::Table;
use crate::grid::{Grid, Row};
use crate::problem::quoted;
use crate::results::date::Written;
use crate::results::mapping::Mapping;
use crate::results::value::{is_absent, is_ditto, number, plain, score};
use crate::results::{Role, Shape};

const NO_GAME: &str = "it holds no game";
const APART: &str = "it stands apart from the games and has no date. If it is a game, give it one";

/// The lines that hold no game, each with a note.
pub fn left_out(grid: &Grid, table: &Table<'_>, mapping: &Mapping) -> Vec<(usize, String)> {
    // Some columns date or number the games, and others tell them apart in words or letters.
    let filing = mapping.with(|role| role == Role::Date || role.is_label());
    let counts = |at: &usize| table.values(*at).next().is_some_and(has_digit);
    let (numbered, lettered): (Vec<usize>, Vec<usize>) = filing.iter().copied().partition(counts);
    let is_filed = |row: &Row| numbered.iter().any(|at| has_digit(row.cell(*at)));
    let last_game = table.rows.iter().rposition(|row| is_filed(row));
    let gaps = table.rows.iter().filter(|row| row.after_gap).count();
    let is_double_spaced = gaps * 4 > table.rows.len() * 3;
    let (mut sums, mut notes, mut section) = (Sums::default(), Vec::new(), None);
    let (mut under_summary, mut in_footer) = (false, false);
    for (index, &row) in table.rows.iter().enumerate() {
        let text = row.filled().next().unwrap_or_default();
        let own_section = table.captions.range(..row.line).next_back().map(|it| it.0);
        if is_filed(row) {
            (section, in_footer) = (own_section, false);
        }
        // Under a bare "Standings", or a player's sum after a gap, come totals until a night is named.
        let is_summed = !is_filed(row) && sums.are_in(row, mapping);
        let is_blank = !filing.is_empty() && filing.iter().all(|at| row.cell(*at).is_empty());
        under_summary = is_blank && (under_summary || is_summed && row.after_gap);
        let is_nameless = mapping.cells(row, Role::is_name).next().is_none();
        let is_total = labels_total(row, mapping) || is_summed && is_nameless;
        // Under the players' columns are kept averages, handicaps and money paid.
        let may_foot =
            mapping.layout == Shape::ColumnPerPlayer && !is_filed(row) && section == own_section;
        let (label, letter) = (words_in(row, &numbered), words_in(row, &lettered));
        let is_final = label
            .iter()
            .any(|it| it.says("final finale semifinal playoff decider rematch"));
        let is_aside = label.iter().chain(&letter).any(|it| it.is(Topic::Aside));
        let is_game = !may_foot || is_final || letter.is_some();
        let is_apart =
            row.after_gap && !is_double_spaced || label.is_some() && Some(index) > last_game;
        in_footer |= is_total || !is_game && is_apart;
        let is_exported = mapping
            .cells(row, |role| role == Role::GameId)
            .next()
            .is_some();
        let cause = match () {
            () if is_exported || table.kept.contains(&row.line) => None,
            () if is_total || under_summary || is_remark(row, mapping) => Some(NO_GAME),
            () => (may_foot && is_aside || in_footer && !is_game).then_some(APART),
        };
        let Some(cause) = cause else {
            sums.add(row, mapping);
            continue;
        };
        under_summary |= row.filled().count() == 1 && Heading::read(text).sums_up();
        let (address, text) = (grid.row_address(row), quoted(text));
        notes.push((
            row.line,
            format!("{address} is left out, as {cause}: {text}"),
        ));
    }
    notes
}

fn has_digit(cell: &str) -> bool {
    cell.contains(char::is_numeric) || is_ditto(cell)
}

fn words_in(row: &Row, columns: &[usize]) -> Option<Heading> {
    let mut cells = columns.iter().map(|at| row.cell(*at));
    let words = cells.find(|cell| cell.contains(char::is_alphabetic) && !has_digit(cell));
    words.map(Heading::read)
}

/// The sum and the count of each column's points so far: for each name, and under "" for all.
#[derive(Default)]
struct Sums<'a>(HashMap<(&'a str, usize), (f64, usize)>);

impl<'a> Sums<'a> {
    fn add(&mut self, row: &'a Row, mapping: &Mapping) {
        let name = mapping.cells(row, Role::is_name).next().map(|it| it.1);
        for (column, cell) in mapping.cells(row, Role::is_result) {
            for name in name.into_iter().chain([""]) {
                let (sum, count) = self.0.entry((name, column)).or_default();
                *sum += score(cell).map_or(0.0, |score| score.points.into());
                *count += 1;
            }
        }
    }

    fn are_in(&self, row: &'a Row, mapping: &Mapping) -> bool {
        let name = mapping
            .cells(row, Role::is_name)
            .next()
            .map_or("", |it| it.1);
        let mut most = 0;
        let fits = mapping.cells(row, Role::is_result).all(|(column, cell)| {
            let (sum, count) = self.0.get(&(name, column)).copied().unwrap_or_default();
            most = most.max(count);
            number(cell) == Some(sum)
        });
        fits && most > 1
    }
}

/// Whether a row is labelled as a total or an average.
fn labels_total(row: &Row, mapping: &Mapping) -> bool {
    let mut dates = mapping.cells(row, |role| role == Role::Date);
    let is_dated = || dates.any(|(_, cell)| Written::in_date_column(cell).is_some());
    let is_dated = std::cell::LazyCell::new(is_dated);
    let is_labelled = mapping.cells(row, Role::is_label).next().is_some();
    // Words to the right of the results belong to whatever is kept beside the table.
    let last = mapping.with(Role::is_result).pop().unwrap_or(usize::MAX);
    let cells = mapping
        .cells(row, |_| true)
        .take_while(|(at, _)| *at <= last);
    let mut words = cells.filter(|(_, text)| text.contains(char::is_alphabetic));
    words.any(|(at, text)| {
        let (role, label) = (mapping.columns[at].role, Heading::read(text));
        let files = role == Role::Date || role.is_label();
        match label.topic {
            Some(Topic::Total | Topic::Summary) if files => true,
            Some(Topic::Points | Topic::Place) if files => !*is_dated,
            _ if files => label.says("max min count played grand") && label.number.is_none(),
            _ if role.is_name() => label.is(Topic::Total) || label.sums_up() && !*is_dated,
            _ => role == Role::Ignore && label.sums_up() && !is_labelled && !*is_dated,
        }
    })
}

/// Words where results would be: a footnote, or "cancelled".
fn is_remark(row: &Row, mapping: &Mapping) -> bool {
    const OFF: &str = "cancelled canceled postponed holiday break ausgefallen";
    let names = mapping.cells(row, Role::is_name).count();
    let mut results = mapping.cells(row, Role::is_result);
    if names > 1 || results.any(|(_, cell)| cell.len() < 8 && cell.contains(char::is_numeric)) {
        return false;
    }
    let says_off = |text: &str| Heading::read(text).says(OFF) || plain(text).starts_with("no game");
    let is_prose = |text: &str| text.contains([':', '*']) || text.split(' ').count() > 2;
    match row.filled().collect::<Vec<_>>()[..] {
        [only] if is_prose(only) && !is_absent(only) && !mapping.points_in_names => true,
        [only] if names == 0 && number(only).is_none() => true,
        [_, _, _, _, ..] if mapping.layout == Shape::RowPerPlayer => false,
        _ => row.filled().any(says_off),
    }
}
