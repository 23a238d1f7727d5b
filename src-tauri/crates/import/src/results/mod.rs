//! Reads the results that a league keeps in a spreadsheet, in whatever layout it chose.
//!
//! `propose` makes a mapping for each table, `apply` reads games by it, and `check` looks for what
//! does not add up. `doubts` asks about every column and row that only a guess accounts for.

mod apply;
mod bgstats;
mod check;
mod date;
mod doubts;
mod mapping;
mod meanings;
mod propose;
pub(crate) mod value;
mod view;

use astral_export::{ID_HEADING, RULES_SHEET, STAGE_HEADING, StageCell, WorkbookRules};
use astral_game::Kind;
use astral_notation::{fold_name, loose_name};
use chrono::NaiveDate;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

pub use apply::{Entrant, sides};
pub use mapping::Column as ColumnView;
pub use view::{GridPreview, RowUse, RowView};

use crate::grid::{self, Grid};
pub use crate::options::{
    ColumnRole, DateOrder, LineChoice, Meaning, Numbers, Options, Proposed, Shape,
};
use crate::problem::{ImportQuestion, Problem, quoted};
use apply::GameWithRows;
use mapping::Mapping;

/// Wider than any league, and narrow enough to compare every column with every other.
const MAX_COLUMNS: usize = 1000;

/// A game by its title, or by the last word of that.
pub fn kind_named(text: &str) -> Option<Kind> {
    let name = loose_name(&text.replace(':', ""));
    let is_named = |kind: &Kind| {
        name == kind.word.replace('-', "") || kind.word.rsplit('-').next() == Some(&name)
    };
    Kind::ALL.into_iter().find(is_named)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadGame {
    pub sheet: Option<String>,
    /// Where it starts: "line 4".
    pub address: String,
    pub kind: Kind,
    pub night: NaiveDate,
    /// Its night by the clock as written, whatever the zone.
    pub written_night: NaiveDate,
    pub labels: Labels,
    pub id: Option<String>,
    pub season: Option<String>,
    pub stage: StageCell,
    pub entrants: Vec<Entrant>,
}

/// What a file calls a game, apart from its night and its result. It is stored with the game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Labels {
    /// Its night was the user's word, and not the file's.
    pub undated: bool,
    /// The number in its sheet's name, or in the caption above it.
    pub caption: Option<String>,
    pub round: Option<String>,
    pub time: Option<String>,
    pub game: Option<String>,
    pub table: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// Any one of these stops the import.
    pub problems: Vec<Problem>,
    /// Where the file contradicts itself, and what was made to count.
    pub warnings: Vec<String>,
    /// What was left out or taken as read.
    pub notes: Vec<String>,
    /// Columns that the user named, and that no table has.
    pub missing_columns: Vec<String>,
}

/// What the ledger knows that bears on a file.
#[derive(Clone, Copy)]
pub struct Known<'a> {
    /// Whether a name is on the roster.
    pub is_player: &'a dyn Fn(&str) -> bool,
    pub earlier: Option<Earlier<'a>>,
}

/// An earlier file like this one, whose mapping is remembered.
#[derive(Clone, Copy)]
pub struct Earlier<'a> {
    /// The keys of its columns. None if they were not kept.
    pub columns: Option<&'a [String]>,
    pub sheets: &'a [String],
}

impl Known<'_> {
    pub const NOTHING: Known<'static> = Known {
        is_player: &|_| false,
        earlier: None,
    };
}

impl Findings {
    fn note(&mut self, note: impl Into<String>) {
        self.notes.push(note.into());
    }

    fn warn(&mut self, warning: String) {
        self.warnings.push(warning);
    }

    /// Takes in what was found at `place`: a sheet, or a file.
    pub(crate) fn absorb(&mut self, found: Findings, place: Option<&str>) {
        let within = |text: String| place.into_iter().chain([&*text]).join(": ");
        for mut problem in found.problems {
            problem.message = within(problem.message);
            self.problems.push(problem);
        }
        self.warnings.extend(found.warnings.into_iter().map(within));
        self.notes.extend(found.notes.into_iter().map(within));
    }
}

#[derive(Clone, Debug, Default)]
pub struct FileReading {
    pub sheets: Vec<String>,
    /// The encoding of a text file.
    pub encoding: Option<&'static str>,
    pub tables: Vec<GridPreview>,
    /// Each table's games in order of play.
    pub games: Vec<ReadGame>,
    pub findings: Findings,
    pub(crate) grids: Vec<Grid>,
}

/// Reads a file as a new ledger would.
pub fn read(bytes: &[u8], options: &Options) -> FileReading {
    read_knowing(bytes, options, Known::NOTHING)
}

pub fn read_knowing(bytes: &[u8], options: &Options, known: Known<'_>) -> FileReading {
    let mut reading = FileReading::default();
    let read = read_into(&mut reading, bytes, options.clone(), known);
    reading.findings.problems.extend(read.err());
    reading
}

/// Adds to `said` the likelier answer to each question that has one, and to those that follow from it.
pub fn read_accepting(bytes: &[u8], said: &mut Options, known: Known<'_>) -> FileReading {
    // No answer is asked for twice, and there are fewer kinds of question than this.
    const MOST_ROUNDS: usize = 8;
    let mut reading = read_knowing(bytes, said, known);
    for _ in 0..MOST_ROUNDS {
        let likely = reading.findings.problems.iter().filter(|it| it.likely);
        let answers = likely.filter_map(|it| it.answers.first()).collect_vec();
        if answers.is_empty() {
            break;
        }
        for answer in answers {
            *said = answer.says.clone().over(std::mem::take(said));
        }
        reading = read_knowing(bytes, said, known);
    }
    reading
}

fn read_into(
    reading: &mut FileReading,
    bytes: &[u8],
    mut said: Options,
    known: Known<'_>,
) -> Result<(), Problem> {
    let found = &mut reading.findings;
    let mut grids = if bgstats::is_json(bytes) {
        vec![bgstats::read(bytes, &mut said, found)?]
    } else {
        grid::read(bytes, &said)?
    };
    reading.encoding = grids.first().and_then(|grid| grid.encoding);
    reading.sheets = grids.iter().filter_map(|grid| grid.sheet.clone()).collect();
    if let Some(wanted) = said.sheet.as_ref().filter(|_| !reading.sheets.is_empty()) {
        grids.retain(|grid| grid.sheet.as_deref().map(fold_name) == Some(fold_name(wanted)));
        let (wanted, all) = (quoted(wanted), reading.sheets.join(", "));
        let missing = Problem::new(format!("there is no sheet {wanted}, only {all}"));
        grids.first().ok_or(missing)?;
    } else if let Some(rules) = grids
        .iter()
        .position(|grid| grid.sheet.as_deref() == Some(RULES_SHEET))
        && WorkbookRules::are_in(bytes)
    {
        // It is read as rules, so nothing of it is left out.
        grids.remove(rules);
    }
    for grid in &mut grids {
        propose::upright(grid, &said);
    }
    let mut rows = grids.iter().flat_map(|grid| &grid.rows);
    if rows.clone().any(|row| row.cells.len() > MAX_COLUMNS) {
        let cause = "a table may have 1,000 columns, and this one has more";
        return Err(Problem::new(cause));
    } else if let Some(line @ 1..) = said.headings
        && !grids.iter().any(Grid::is_turned)
        && !rows.any(|row| row.line == line)
    {
        let cause = format!("line {line} is empty, so it holds no headings");
        found.problems.push(Problem::new(cause));
    }
    let translated = meanings::translated(&grids, &said.words);
    let (proposals, mut left_out) = propose::propose(&translated, &said, known, found);
    let is_export = proposals
        .iter()
        .any(|it| it.0.column(ColumnRole::GameId).is_some());
    for (mut mapping, mut own) in proposals {
        let is_mapped = own.problems.is_empty();
        let games = games_of(&mut mapping, &mut own).map_err(|it| own.problems.push(it));
        let games = games.unwrap_or_default();
        let is_read = own
            .problems
            .iter()
            .all(|it| it.question == Some(ImportQuestion::Choice));
        let mut doubts = Vec::new();
        if is_mapped && !is_export {
            doubts = doubts::columns(&mut mapping, &mut own);
            doubts.extend(doubts::rows(&mut mapping, &games, is_read));
        } else {
            mapping.columns.iter_mut().for_each(|it| it.doubted = false);
        }
        own.problems.extend(doubts);
        reading
            .games
            .extend(games.into_iter().map(|played| played.game));
        let as_written = grids.iter().find(|it| it.sheet == mapping.grid.sheet);
        let preview = GridPreview::of(as_written.unwrap_or(mapping.grid), Some(&mapping));
        reading.tables.push(preview);
        found.absorb(own, mapping.grid.title(&grids).as_deref());
    }
    if let ([], [first, ..]) = (&reading.tables[..], &grids[..]) {
        reading.tables.push(GridPreview::of(first, None));
    }
    left_out.extend(propose::leave_out_copies(&mut reading.games, found));
    if !is_export && !reading.games.is_empty() {
        found
            .problems
            .extend(doubts::tables(&left_out, &said, known));
    }
    let guessed = reading.encoding.filter(|_| said.encoding.is_none());
    found
        .problems
        .extend(guessed.and_then(|it| doubts::spelling(it, &reading.games, known)));
    reading.grids = grids;
    if reading.games.is_empty() && found.problems.iter().all(|it| it.likely) {
        found.problems.clear();
        return Err(Problem::new("no results were found in this file"));
    }
    Ok(())
}

/// Applies a table's mapping and checks its games, as far as no problem stands in the way.
fn games_of<'a>(
    mapping: &mut Mapping<'a>,
    findings: &mut Findings,
) -> Result<Vec<GameWithRows<'a>>, Problem> {
    if !findings.problems.is_empty() {
        return Ok(Vec::new());
    }
    let games = mapping.games(findings)?;
    if findings.problems.is_empty() {
        findings.problems = check::check(mapping, &games);
        let answers = findings.problems.iter().filter_map(|it| it.answers.first());
        mapping
            .doubted
            .extend(answers.flat_map(|it| &it.says.lines).map(|it| it.line));
    }
    Ok(games)
}
