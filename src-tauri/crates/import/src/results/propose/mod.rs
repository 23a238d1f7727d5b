//! Proposes a mapping for each table of a file. This is the only code that knows heading words.
//!
//! What the user has said is put in first, and the guesses fill in around it. A guess only fills in
//! the form: `exact` tells which columns needed none, and the others are asked about.

mod captions;
mod columns;
mod exact;
mod heading;
mod layout;
mod names;
mod players;
mod roles;
mod rows;
mod seats;
mod sheets;
mod tables;
mod titles;
mod turning;
mod words;

use itertools::Itertools;

pub use sheets::leave_out_copies;
pub use titles::titles_to_read;
pub use turning::upright;

use super::date::{Written, orders};
use super::mapping::Mapping;
use super::value::whole;
use super::{ColumnRole, Findings, Known, Options, Shape};
use crate::grid::Grid;
use crate::problem::{Problem, quoted};
use Likelihood::*;
use columns::Cols;
use sheets::is_named_otherwise;
use words::Topic;

/// How much a table looks like results. A filed one has dates or numbers for its games.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likelihood {
    Standings,
    Unreadable,
    Readable,
    Filed,
}

/// A mapping, with what it leaves out, and why it cannot be applied if it cannot.
type Proposal<'a> = (Mapping<'a>, Findings);

/// A table or a sheet that is guessed to hold no games of its own.
pub struct LeftOut {
    pub sheet: Option<String>,
    /// `sheet "Dues"`, or "the table at line 9".
    pub title: String,
}

/// The tables that are likeliest to list games, and the others, which get a note.
pub fn propose<'a>(
    grids: &'a [Grid],
    said: &'a Options,
    known: Known<'a>,
    found: &mut Findings,
) -> (Vec<Proposal<'a>>, Vec<LeftOut>) {
    let keys = said.columns.iter().map(|it| &it.0);
    let mut unknown = keys.chain(said.seats.iter().map(|it| &it.0)).collect_vec();
    let (mut all, mut left_out) = (Vec::new(), Vec::new());
    for (columns, mut table) in grids
        .iter()
        .flat_map(|grid| tables::tables(grid, said, known))
    {
        unknown.retain(|key| layout::called(&columns, key).is_none());
        let (likelihood, findings) = map(&columns, &mut table);
        all.push((likelihood, table, findings));
    }
    let warning = |key: &&String| format!("there is no column {}", quoted(key));
    found.warnings.extend(unknown.first().map(warning));
    found.missing_columns = unknown.into_iter().cloned().collect();
    // Dues and league points are laid out just as games are. Only the sheet's name tells.
    let is_aside = |it: &(_, Mapping<'_>, _)| it.0 > Standings && is_named_otherwise(it.1.grid);
    if all.iter().any(|it| it.0 >= Readable && !is_aside(it)) {
        let aside = all.extract_if(.., |it| is_aside(it));
        for sheet in aside.filter_map(|it| it.1.grid.sheet.as_ref()).dedup() {
            left_out.push(sheets::left_out(
                sheet,
                "its name does not suggest results",
                found,
            ));
        }
    }
    let best = all.iter().map(|it| it.0).max();
    for (likelihood, Mapping { grid, rows, .. }, _) in all.extract_if(.., |it| Some(it.0) < best) {
        let start = grid.row_address(&grid.rows[rows.start]);
        let sheet = grid.title(grids).map_or(String::new(), |it| it + ": ");
        let table = format!("{sheet}the table at {start}");
        found.note(format!("{table} is left out, as it does not list games"));
        let title = format!("the table at {start}");
        let title = grid
            .title(grids)
            .map_or(title.clone(), |sheet| format!("{title} of {sheet}"));
        // The headings of standings mark their rows as totals.
        left_out.extend((likelihood != Standings).then(|| LeftOut {
            sheet: grid.sheet.clone(),
            title,
        }));
    }
    let dates = all.iter().flat_map(|(_, mapping, _)| {
        let rows = mapping.grid.rows[mapping.rows.clone()].iter();
        let cells = rows.flat_map(|row| mapping.cells(row, |role| role == ColumnRole::Date));
        let captions = mapping.captions.values().flat_map(|it| it.date.as_deref());
        cells.map(|(_, cell)| cell).chain(captions)
    });
    let dates = dates.dedup().filter_map(Written::in_date_column);
    let dates = orders(dates, said.dates);
    all.iter_mut().for_each(|it| it.1.dates.clone_from(&dates));
    (all.into_iter().map(|it| (it.1, it.2)).collect(), left_out)
}

/// Completes a table's mapping.
fn map(all: &Cols, table: &mut Mapping<'_>) -> (Likelihood, Findings) {
    let crowding = layout::lay_out(all, table);
    let gap = layout::gap(all, table).filter(|_| crowding.is_none());
    let is_dated = all.any(|it| it.holds(ColumnRole::Date));
    let is_filed = is_dated || !all.with(ColumnRole::is_label).is_empty();
    let counts_wins =
        all.any(|it| it.holds(ColumnRole::Winner) && it.ever(|it| whole(it) > Some(1)));
    let sums_up = !is_filed && all.any(|it| it.is(Topic::Summary)) || !is_dated && counts_wins;
    let is_captioned = table.captions.values().any(|it| it.date.is_some());
    let likelihood = match (table.said.layout, table.layout) {
        (None, Shape::RowPerPlayer) if sums_up => Standings,
        _ if gap.is_some() && (!is_dated || all.with(ColumnRole::is_result).is_empty()) => {
            Unreadable
        }
        _ if is_filed || is_captioned => Filed,
        _ => Readable,
    };
    let cause = "this is a table of standings. Only the results of single games can be imported";
    let standings = (likelihood == Standings).then(|| Problem::new(cause));
    let mut found = Findings::default();
    found.problems.extend(standings.or(crowding).or(gap));
    for line in &table.skipped {
        found.note(format!("line {line} is left out, as you said"));
    }
    table.explained.clone_from(&table.skipped);
    rows::leave_out(all, table, &mut found);
    titles::leave_out_others(table, &mut found);
    exact::mark_guesses(all, table);
    (likelihood, found)
}
