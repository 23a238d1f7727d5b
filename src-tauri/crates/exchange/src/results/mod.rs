//! Reads the results that a league keeps in a spreadsheet, in whatever layout it chose.
//!
//! A sheet is cut into tables, each column gets a role, the roles make a layout, and the layout
//! turns rows into games. What is ambiguous becomes a [`Problem`], never a guess.

mod date;
mod entrant;
mod failed_cells;
mod games;
mod grouping;
mod heading;
mod layout;
mod placing;
mod player_columns;
mod recognised;
mod role;
mod rows;
mod sheets;
mod table;
mod value;

use astral_club::Kind;
use astral_notation::fold_name;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use date::DateOrder;
pub use entrant::Entrant;
pub(crate) use heading::is_known_heading;
pub use layout::Shape;
pub use placing::sides;
pub use role::Role;
pub use value::loose_name;

use crate::grid::{self, Grid};
use crate::problem::{Problem, quoted};
use date::Calendar;
use entrant::RowReader;
use recognised::{Recognised, column_called, recognise};

/// The heading under which an export writes each game's id.
pub(crate) const ID_HEADING: &str = "Astral ID";

/// A game by its title, or by the last word of that.
pub fn kind_named(text: &str) -> Option<Kind> {
    let name = loose_name(&text.replace(':', ""));
    Kind::ALL
        .into_iter()
        .find(|kind| name == loose_name(kind.word) || kind.word.rsplit('-').next() == Some(&name))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export_to = "exchange.ts")]
pub enum Numbers {
    Points,
    Places,
}

/// The user's answers to what a file leaves open.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[ts(export_to = "exchange.ts", rename = "ReadOptions")]
pub struct Options {
    pub dates: Option<DateOrder>,
    /// The night of results that have no date.
    pub date: Option<NaiveDate>,
    /// The year of dates that have none.
    pub year: Option<u32>,
    pub numbers: Option<Numbers>,
    /// The game, where no column says.
    pub kind: Option<String>,
    /// Only this sheet of a workbook.
    pub sheet: Option<String>,
    /// Columns by heading or by letter, and what they hold.
    pub columns: Vec<(String, Role)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadGame {
    pub sheet: Option<String>,
    /// Where it starts: "line 4".
    pub address: String,
    pub kind: Kind,
    pub night: NaiveDate,
    pub id: Option<String>,
    pub season: Option<String>,
    pub entrants: Vec<Entrant>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "exchange.ts")]
pub struct ColumnView {
    /// Names this column in [`Options::columns`].
    pub key: String,
    pub heading: String,
    pub role: Role,
    pub samples: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "exchange.ts")]
pub struct TableView {
    pub sheet: Option<String>,
    pub shape: Option<Shape>,
    pub columns: Vec<ColumnView>,
}

#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// Any one of these stops the import.
    pub problems: Vec<Problem>,
    /// Where the file contradicts itself, and what was made to count.
    pub warnings: Vec<String>,
    /// What was left out or taken as read.
    pub notes: Vec<String>,
}

impl Findings {
    fn note(&mut self, note: String) {
        self.notes.push(note);
    }

    /// Takes in what was found at `place`: a sheet, or a file.
    pub(crate) fn absorb(&mut self, found: Findings, place: Option<&str>) {
        let within =
            |text: String| place.map_or_else(|| text.clone(), |place| format!("{place}: {text}"));
        let problems = found.problems.into_iter().map(|problem| Problem {
            message: within(problem.message),
            ..problem
        });
        self.problems.extend(problems);
        self.warnings.extend(found.warnings.into_iter().map(within));
        self.notes.extend(found.notes.into_iter().map(within));
    }
}

#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub sheets: Vec<String>,
    pub tables: Vec<TableView>,
    /// Each table's games in order of play.
    pub games: Vec<ReadGame>,
    pub findings: Findings,
}

pub fn read(bytes: &[u8], options: &Options) -> Reading {
    let mut reading = Reading::default();
    let read = grid::read(bytes).and_then(|grids| read_grids(grids, options, &mut reading));
    reading.findings.problems.extend(read.err());
    if !grid::is_workbook(bytes)
        && let Some(encoding) = grid::doubtful_encoding(bytes)
    {
        reading.findings.note(format!(
            "the text is read as {encoding}. If a name looks wrong, save the file as UTF-8"
        ));
    }
    reading
}

fn read_grids(
    mut grids: Vec<Grid>,
    options: &Options,
    reading: &mut Reading,
) -> Result<(), Problem> {
    reading.sheets = grids.iter().filter_map(|grid| grid.sheet.clone()).collect();
    if let Some(wanted) = options
        .sheet
        .as_ref()
        .filter(|_| !reading.sheets.is_empty())
    {
        grids.retain(|grid| grid.sheet.as_deref().map(fold_name) == Some(fold_name(wanted)));
        if grids.is_empty() {
            return Err(Problem::new(format!(
                "there is no sheet {}, only {}",
                quoted(wanted),
                reading.sheets.join(", ")
            )));
        }
    }
    grids.iter_mut().for_each(table::join_dates);
    let grids: Vec<Grid> = grids
        .into_iter()
        .map(|grid| table::upright(&grid).unwrap_or(grid))
        .collect();
    if grids.iter().any(table::is_too_wide) {
        return Err(Problem::new(
            "a table may have 1,000 columns, and this one has more",
        ));
    }
    let mut tables: Vec<Recognised<'_>> = grids
        .iter()
        .flat_map(table::tables)
        .map(|table| recognise(table, options))
        .collect();
    leave_out_by_name(&mut tables, &mut reading.findings);
    let best = tables
        .iter()
        .map(Recognised::likelihood)
        .max()
        .ok_or_else(no_results)?;
    if best == 0 {
        return Err(Problem::new(
            "this is a table of standings. Only the results of single games can be imported",
        ));
    }
    if let Some((key, _)) = options.columns.iter().find(|(key, _)| {
        tables
            .iter()
            .all(|found| column_called(&found.table, key).is_none())
    }) {
        reading
            .findings
            .warnings
            .push(format!("there is no column {}", quoted(key)));
    }
    let (results, others): (Vec<_>, Vec<_>) =
        tables.iter().partition(|found| found.likelihood() == best);
    let calendar = Calendar::of(
        &results
            .iter()
            .flat_map(|found| found.dates())
            .collect::<Vec<_>>(),
        options.dates,
    );
    let sheet = |found: &Recognised<'_>| {
        found
            .table
            .grid
            .sheet
            .as_deref()
            .filter(|_| grids.len() > 1)
            .map(|name| format!("sheet {}", quoted(name)))
    };
    for found in others {
        let start = found.table.grid.row_address(found.table.lines[0].row);
        let notes = vec![format!(
            "the table at {start} is left out, as it does not list games"
        )];
        reading.findings.absorb(
            Findings {
                notes,
                ..Findings::default()
            },
            sheet(found).as_deref(),
        );
    }
    for found in results {
        let mut findings = Findings {
            problems: failed_cells::problems(found, options),
            ..Findings::default()
        };
        match &found.layout {
            _ if !findings.problems.is_empty() => {}
            Ok(layout) => reading.games.extend(games::read(
                &RowReader {
                    table: &found.table,
                    layout,
                },
                &calendar,
                options,
                &mut findings,
            )),
            Err(problem) => findings.problems.push(problem.clone()),
        }
        reading.findings.absorb(findings, sheet(found).as_deref());
        reading.tables.push(found.view());
    }
    sheets::settle(&mut reading.games, &mut reading.findings);
    if reading.games.is_empty() && reading.findings.problems.is_empty() {
        return Err(no_results());
    }
    Ok(())
}

/// Dues and league points are laid out just as games are. Only the sheet's name tells.
fn leave_out_by_name(tables: &mut Vec<Recognised<'_>>, findings: &mut Findings) {
    let aside = |found: &Recognised<'_>| {
        let sheet = found.table.grid.sheet.clone();
        sheet.filter(|sheet| found.likelihood() > 0 && sheets::is_named_otherwise(sheet))
    };
    let lists_games = |found: &Recognised<'_>| found.layout.is_ok() && found.likelihood() > 0;
    if !tables
        .iter()
        .any(|found| lists_games(found) && aside(found).is_none())
    {
        return;
    }
    let mut left_out: Vec<String> = tables.iter().filter_map(aside).collect();
    left_out.dedup();
    for sheet in left_out {
        findings.note(sheets::left_out(
            &sheet,
            "its name does not suggest results",
        ));
    }
    tables.retain(|found| aside(found).is_none());
}

fn no_results() -> Problem {
    Problem::new("no results were found in this file")
}
