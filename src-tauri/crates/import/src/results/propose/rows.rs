//! Tells a table's totals, remarks and footers from its games.

use std::collections::HashMap;

use itertools::{Itertools, iproduct};

use super::columns::{Col, Cols};
use super::heading::Heading;
use super::words::{STAGES, Topic};
use crate::grid::GridRow;
use crate::problem::quoted;
use crate::results::date::Written;
use crate::results::mapping::Mapping;
use crate::results::value::{is_absent, is_ditto, is_error, number, plain, score};
use crate::results::{ColumnRole, Findings, Shape};

const NO_GAME: &str = "it holds no game";
const APART: &str = "it stands apart from the games and has no date. If it is a game, give it one";

/// Skips the lines that hold no game, each with a note.
pub fn leave_out(all: &Cols, mapping: &mut Mapping<'_>, found: &mut Findings) {
    let rows = mapping.body();
    // Some columns date or number the games, and others tell them apart in words or letters.
    let files = |it: &Col| it.holds(ColumnRole::Date) || it.role.get().is_label();
    let filing = all.only(|it| files(it) || it.is(Topic::Number));
    let numbered = filing.only(|it| it.values.first().is_some_and(|it| has_digit(it)));
    let lettered = filing.only(|it| !numbered.has(it));
    let is_filed = |row: &GridRow| numbered.any(|it| has_digit(row.cell(it.at)));
    let last_game = rows.iter().rposition(|row| is_filed(row));
    let is_double_spaced = rows.iter().filter(|row| row.after_gap).count() * 4 > rows.len() * 3;
    // The sum and the count of each column's points so far: for each name, and under "" for all.
    let mut sums: HashMap<(&str, usize), (f64, usize)> = HashMap::new();
    let (mut section, mut in_footer) = (None, false);
    for (index, &row) in rows.iter().enumerate() {
        let follows_filed = index > 1 && rows[index - 2..index].iter().all(|row| is_filed(row));
        let (text, is_filed) = (row.filled().next().unwrap_or_default(), is_filed(row));
        let own_section = Some(mapping.section(row));
        section = if is_filed { own_section } else { section };
        let names = mapping.cells(row, ColumnRole::is_name);
        let name = names.first().map_or("", |it| it.1);
        let results = mapping.cells(row, ColumnRole::is_result);
        let sum = |at: usize| sums.get(&(name, at)).copied().unwrap_or_default();
        let adds_up = |it: &(usize, &str)| number(it.1) == Some(sum(it.0).0);
        let is_many = results.iter().any(|(at, _)| sum(*at).1 > 1);
        let is_summed = !is_filed && is_many && results.iter().all(adds_up);
        let is_marked = labels_total(row, mapping);
        // "Total" in a language that we lack stands where a name would, under all the points.
        let sums_all = |it: &(usize, &str)| {
            let (sum, count) = sums.get(&("", it.0)).copied().unwrap_or_default();
            count > 1 && number(it.1) == Some(sum) && (follows_filed || count > 8)
        };
        let is_stranger =
            || results.iter().all(|it| sum(it.0).1 == 0) && !(mapping.known.is_player)(name);
        let is_grand =
            !is_filed && names.len() == 1 && results.iter().any(sums_all) && is_stranger();
        let is_total = is_marked || is_summed && name.is_empty() || is_grand;
        let (label, letter) = (words_in(row, &numbered), words_in(row, &lettered));
        let is_final = label.iter().any(|it| it.says(STAGES));
        let is_loose = !is_filed && !is_final && letter.is_none() && !filing.is_empty();
        // Under the players' columns are kept averages, handicaps and money paid.
        let is_below = !is_filed && section == own_section;
        let may_foot = is_below && mapping.layout == Shape::ColumnPerPlayer;
        let is_aside = may_foot && label.iter().chain(&letter).any(|it| it.is(Topic::Aside));
        let is_after = label.is_some() && Some(index) > last_game;
        let is_apart = is_loose && (row.after_gap && !is_double_spaced || is_after);
        // Under a bare "Standings", or a player's sum after a gap, come totals until a night is named.
        let heads_totals = row.filled().count() == 1 && Heading::read(text).sums_up();
        in_footer &= is_below || section.is_none();
        in_footer |=
            heads_totals || is_summed && row.after_gap || may_foot && (is_total || is_apart);
        let is_kept = mapping.kept.contains(&row.line) || mapping.is_export(row);
        // Formulas that are filled down past the last game find no name, and score nothing.
        let is_unfilled = is_error(name)
            && results
                .iter()
                .all(|it| is_error(it.1) || number(it.1) == Some(0.0));
        let is_other = is_total || is_unfilled || is_remark(row, mapping);
        if !is_kept && (is_other || is_aside || in_footer && is_loose) {
            let (address, text) = (mapping.grid.row_address(row), quoted(text));
            let cause = if is_other { NO_GAME } else { APART };
            found.note(format!("{address} is left out, as {cause}: {text}"));
            mapping.skipped.insert(row.line);
            mapping
                .explained
                .extend((is_marked || heads_totals).then_some(row.line));
            mapping
                .apart
                .extend((!is_other && label.is_none() && letter.is_none()).then_some(row.line));
            continue;
        }
        for ((at, cell), name) in iproduct!(results, [name, ""].into_iter().dedup()) {
            let (sum, count) = sums.entry((name, at)).or_default();
            (*sum, *count) = (*sum + score(cell).map_or(0.0, |it| it.0.into()), *count + 1);
        }
    }
}

fn words_in(row: &GridRow, columns: &Cols) -> Option<Heading> {
    let mut cells = columns.iter().map(|it| row.cell(it.at));
    let words = cells.find(|it| it.contains(char::is_alphabetic) && !has_digit(it));
    words.map(Heading::read)
}

fn has_digit(cell: &str) -> bool {
    cell.contains(char::is_numeric) || is_ditto(cell)
}

/// Whether a row is labelled as a total or an average.
fn labels_total(row: &GridRow, mapping: &Mapping<'_>) -> bool {
    let dates = mapping.cells(row, |role| role == ColumnRole::Date);
    let night = |it: &(usize, &str)| Written::in_date_column(it.1);
    let is_undated = || dates.first().and_then(night).is_none();
    let is_labelled = !mapping.cells(row, ColumnRole::is_label).is_empty();
    // Words to the right of the results belong to whatever is kept beside the table.
    let last = mapping
        .with(ColumnRole::is_result)
        .pop()
        .unwrap_or(usize::MAX);
    let cells = mapping.cells(row, |_| true).into_iter();
    let mut words = cells.filter(|(at, text)| *at <= last && text.contains(char::is_alphabetic));
    words.any(|(at, text)| {
        let (role, label) = (mapping.columns[at].role, Heading::read(text));
        let files = role == ColumnRole::Date || role.is_label();
        match label.topic {
            Some(Topic::Total | Topic::Summary) if files => true,
            Some(Topic::Points | Topic::Place) if files => is_undated(),
            _ if files => label.says("max min count played grand") && label.number.is_none(),
            _ if role.is_name() => {
                let is_no_name = label.is(Topic::Total) || label.says("average avg durchschnitt");
                label.sums_up() && (is_no_name || is_undated())
            }
            _ => role == ColumnRole::Ignore && label.sums_up() && !is_labelled && is_undated(),
        }
    })
}

/// Words where results would be: a footnote, or "cancelled".
fn is_remark(row: &GridRow, mapping: &Mapping<'_>) -> bool {
    const OFF: &str = "cancelled canceled postponed holiday break ausgefallen";
    let names = mapping.cells(row, ColumnRole::is_name).len();
    let mut results = mapping.cells(row, ColumnRole::is_result).into_iter();
    if names > 1 || results.any(|(_, cell)| cell.len() < 8 && cell.contains(char::is_numeric)) {
        return false;
    }
    let says_off = |text: &str| Heading::read(text).says(OFF) || plain(text).starts_with("no game");
    let is_prose = |text: &str| text.contains([':', '*']) || text.split(' ').count() > 2;
    match row.filled().collect_vec()[..] {
        [only] if is_prose(only) && !is_absent(only) && !mapping.points_in_names => true,
        [only] if names == 0 && number(only).is_none() => true,
        [_, _, _, _, ..] if mapping.layout == Shape::RowPerPlayer => false,
        _ => row.filled().any(says_off),
    }
}
