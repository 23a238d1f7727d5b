//! Proposes a mapping for each table of a file. This is the only code that knows heading words.
//!
//! What the user has said is put in first, and the guesses fill in around it.

mod heading;
mod names;
mod roles;
mod rows;
mod seats;
mod sheets;
mod tables;

use std::collections::{BTreeMap, BTreeSet};

use astral_notation::{counted, fold_name, list};

pub use sheets::leave_out_copies;
pub use tables::upright;

use super::apply::{Draft, is_ranking};
use super::date::{Written, orders};
use super::mapping::Mapping;
use super::value::{is_figure, listed, name_and_points};
use super::{Findings, Numbers, Options, Role, Shape, kind_named};
use crate::grid::Grid;
use crate::problem::{Problem, Question, quoted};
use heading::Topic;
use tables::Table;

pub struct Proposal<'a> {
    pub grid: &'a Grid,
    pub mapping: Mapping,
    /// What the mapping leaves out, and why it cannot be applied if it cannot.
    pub findings: Findings,
    /// How much the table looks like results, from 0 for standings.
    likelihood: u8,
}

/// The tables that are likeliest to list games. The others get a note.
pub fn propose<'a>(
    grids: &'a [Grid],
    said: &Options,
    findings: &mut Findings,
) -> Vec<Proposal<'a>> {
    let tables: Vec<Table<'a>> = grids
        .iter()
        .flat_map(|grid| tables::tables(grid, said))
        .collect();
    let keys = said
        .columns
        .iter()
        .map(|(key, _)| key)
        .chain(said.seats.iter().map(|(key, _)| key));
    let unknown = keys.filter(|key| {
        tables
            .iter()
            .all(|table| table.column_called(key).is_none())
    });
    findings.warnings.extend(
        unknown
            .take(1)
            .map(|key| format!("there is no column {}", quoted(key))),
    );
    let mut proposals: Vec<Proposal<'a>> =
        tables.iter().map(|table| proposal(table, said)).collect();
    // Dues and league points are laid out just as games are. Only the sheet's name tells.
    let aside = |found: &Proposal<'_>| {
        found
            .grid
            .sheet
            .clone()
            .filter(|sheet| found.likelihood > 0 && sheets::is_named_otherwise(sheet))
    };
    if proposals
        .iter()
        .any(|found| found.likelihood > 1 && aside(found).is_none())
    {
        let sheets: BTreeSet<String> = proposals.iter().filter_map(aside).collect();
        findings.notes.extend(
            sheets
                .iter()
                .map(|sheet| sheets::left_out(sheet, "its name does not suggest results")),
        );
        proposals.retain(|found| aside(found).is_none());
    }
    let best = proposals.iter().map(|found| found.likelihood).max();
    for other in proposals.extract_if(.., |found| Some(found.likelihood) < best) {
        let start = other
            .grid
            .row_address(&other.grid.rows[other.mapping.rows.start]);
        let sheet = other
            .grid
            .title(grids)
            .map_or(String::new(), |sheet| sheet + ": ");
        findings.notes.push(format!(
            "{sheet}the table at {start} is left out, as it does not list games"
        ));
    }
    let dates = proposals.iter().flat_map(|Proposal { grid, mapping, .. }| {
        let column = mapping.column(Role::Date);
        let cells = grid.rows[mapping.rows.clone()]
            .iter()
            .filter_map(move |row| Some(row.cell(column?)));
        cells.chain(
            mapping
                .captions
                .values()
                .filter_map(|caption| caption.date.as_deref()),
        )
    });
    let dates = orders(dates.filter_map(Written::in_date_column), said.dates);
    proposals
        .iter_mut()
        .for_each(|found| found.mapping.dates.clone_from(&dates));
    proposals
}

fn proposal<'a>(table: &Table<'a>, said: &Options) -> Proposal<'a> {
    let (layout, columns, crowding) = roles::Roles::of(table, said).laid_out(said);
    let mut mapping = Mapping {
        headings: table.line,
        rows: table.range.clone(),
        skipped: table.skipped.clone(),
        captions: table.captions.clone(),
        layout,
        columns,
        dates: BTreeMap::new(),
        date: said.date,
        numbers: said.numbers.unwrap_or(Numbers::Points),
        once: said.once == Some(true),
        kind: said
            .kind
            .as_deref()
            .and_then(kind_named)
            .unwrap_or(astral_game::ASSEMBLY),
        points_in_names: false,
    };
    let has = |wanted: fn(Role) -> bool| mapping.columns.iter().any(|column| wanted(column.role));
    let (is_dated, is_numbered, has_results) = (
        has(|role| role == Role::Date),
        has(Role::is_label),
        has(Role::is_result),
    );
    if let Some(&names) = mapping.with(Role::is_name).first() {
        let has_points = |cell: &str| {
            listed(cell)
                .last()
                .is_some_and(|name| name_and_points(name).is_some())
        };
        mapping.points_in_names = !has_results && table.mostly(names, has_points);
        if said.numbers.is_none()
            && mapping.columns[names].role == Role::Players
            && table.headings[names].says("ranking finishing finish placings")
        {
            mapping.numbers = Numbers::Places;
        }
    }
    let mut findings = Findings::default();
    let sums_up = table
        .headings
        .iter()
        .any(|heading| heading.sure_topic() == Some(Topic::Summary));
    let is_standings = sums_up
        && !is_dated
        && !is_numbered
        && layout == Shape::RowPerPlayer
        && said.layout.is_none();
    let gap = crowding.is_none().then(|| gap(table, &mapping)).flatten();
    let is_captioned = mapping
        .captions
        .values()
        .any(|caption| caption.date.is_some());
    let likelihood = match gap {
        _ if is_standings => 0,
        _ if is_dated && has_results => 3,
        None => 2 + u8::from(is_numbered || is_dated || is_captioned),
        Some(_) => 1,
    };
    let standings = Problem::new(
        "this is a table of standings. Only the results of single games can be imported",
    );
    findings
        .problems
        .extend(is_standings.then_some(standings).or(crowding).or(gap));
    note_unused(table, &mapping, &mut findings);
    let skipped = table
        .skipped
        .iter()
        .map(|line| (*line, format!("line {line} is left out, as you said")));
    for (line, note) in skipped.chain(rows::left_out(table, &mapping)) {
        mapping.skipped.insert(line);
        findings.notes.push(note);
    }
    if let Some(column) = mapping.column(Role::Kind) {
        let mut title = "";
        let games = table
            .rows
            .iter()
            .filter(|row| !mapping.skipped.contains(&row.line));
        let games: Vec<_> = games
            .map(|row| {
                title = Some(row.cell(column))
                    .filter(|own| !own.is_empty() && *own != crate::grid::DITTO)
                    .unwrap_or(title);
                (row.line, title)
            })
            .filter(|(_, title)| !title.is_empty())
            .collect();
        match titles_to_read(
            games.iter().map(|(_, title)| (*title).to_owned()),
            said,
            &mut findings,
        ) {
            Ok(titles) => mapping.skipped.extend(
                games
                    .iter()
                    .filter(|game| !titles.contains(game.1))
                    .map(|game| game.0),
            ),
            Err(problem) => findings
                .problems
                .push(problem.or("These are no titles", |says| {
                    says.columns
                        .push((mapping.columns[column].key.clone(), Role::Game))
                })),
        }
    }
    Proposal {
        grid: table.grid,
        mapping,
        findings,
        likelihood,
    }
}

/// What a mapping lacks that every game needs.
fn gap(table: &Table<'_>, mapping: &Mapping) -> Option<Problem> {
    let columns = mapping.columns.iter();
    let is_stray = |at: &usize| {
        let (column, heading) = (&mapping.columns[*at], &table.headings[*at]);
        let is_counted = column.said || heading.number.is_some() && !heading.is_ordinal;
        column.role != Role::Scores
            && column.seat.is_none()
            && is_counted
            && table.values(*at).next().is_some()
    };
    let places = |role: Role, is_seated: bool| {
        matches!(role, Role::Winner | Role::Finisher | Role::Scores)
            || role.is_result() && is_seated
    };
    let is_ordered = mapping.column(Role::Players).is_some() && mapping.numbers == Numbers::Places;
    let cause = if let Some(stray) = mapping.with(Role::is_result).into_iter().find(is_stray) {
        format!(
            "no column has the names that go with {}",
            quoted(&mapping.columns[stray].key)
        )
    } else if mapping.with(Role::is_name).is_empty()
        && columns
            .clone()
            .filter(|column| column.player.is_some())
            .count()
            < 2
    {
        "no column holds the players' names, and the headings do not name two players".to_owned()
    } else if mapping.points_in_names
        || is_ordered
        || columns
            .clone()
            .any(|column| places(column.role, column.seat.is_some()))
    {
        return None;
    } else {
        "no column holds points, places or the winner".to_owned()
    };
    let mut problem = Problem::new(cause).asking(Question::Columns);
    if mapping.layout == Shape::NamesAndScores && mapping.with(Role::is_result).is_empty() {
        let names = mapping
            .with(|role| role == Role::Name)
            .into_iter()
            .map(|at| (mapping.columns[at].key.clone(), Role::Finisher));
        problem = problem.or("The names are in finishing order", |says| {
            says.columns.extend(names);
            says.numbers = mapping.column(Role::Players).map(|_| Numbers::Places);
        });
    }
    Some(problem)
}

/// Any heading can be somebody's name, so no column of figures is passed over in silence.
fn note_unused(table: &Table<'_>, mapping: &Mapping, findings: &mut Findings) {
    let first_player = mapping
        .columns
        .iter()
        .position(|column| column.seat.is_some());
    for (at, column) in mapping.columns.iter().enumerate() {
        let topic = table.headings[at].sure_topic();
        let is_explained = match column.role {
            role if mapping.layout != Shape::ColumnPerPlayer => !role.is_result(),
            Role::Date | Role::Year | Role::Month => true,
            role if role.is_label() || role == Role::Season || topic == Some(Topic::Number) => {
                Some(at) < first_player
            }
            _ => topic == Some(Topic::Total),
        };
        if !is_explained && !column.said && column.seat.is_none() && table.mostly(at, is_figure) {
            findings.notes.push(format!("the figures in column {} are not read as a player's. If they are, say that it holds a result", quoted(&column.key)));
        }
    }
}

/// From a log of plays of several games, the titles whose plays are to be read.
pub fn titles_to_read(
    titles: impl Iterator<Item = String>,
    said: &Options,
    findings: &mut Findings,
) -> Result<BTreeSet<String>, Problem> {
    let mut counts: BTreeMap<String, usize> = BTreeMap::new();
    titles.for_each(|title| *counts.entry(title).or_default() += 1);
    let is_mixed = counts.keys().any(|title| kind_named(title).is_none());
    let kind = said
        .kind
        .as_deref()
        .and_then(kind_named)
        .filter(|_| is_mixed);
    let is_wanted = |title: &String| match &said.plays {
        Some(plays) => {
            fold_name(plays) == fold_name(title)
                || kind_named(plays).is_some_and(|kind| kind_named(title) == Some(kind))
        }
        None => kind_named(title).is_some_and(|own| kind.is_none_or(|kind| kind == own)),
    };
    let (wanted, mut others): (Vec<_>, Vec<_>) =
        counts.into_iter().partition(|(title, _)| is_wanted(title));
    others.sort_by_key(|(_, plays)| std::cmp::Reverse(*plays));
    let is_slip = |title: &str| {
        said.plays.is_none() && kind_named(title).is_none() && fold_name(title).starts_with("astra")
    };
    if !others.is_empty() && (wanted.is_empty() || others.iter().any(|(title, _)| is_slip(title))) {
        let cause = match (
            &said.plays,
            others
                .iter()
                .find(|(title, _)| is_slip(title))
                .unwrap_or(&others[0]),
        ) {
            (Some(plays), _) => format!("there are no plays of {}", quoted(plays)),
            (None, (title, _)) => format!("{} is not a game that the referee keeps", quoted(title)),
        };
        let problem = Problem::new(cause + ". Which game's plays are to be imported?")
            .asking(Question::Plays);
        let offer = |problem: Problem, (title, _): &(String, usize)| {
            problem.or(title, |says| says.plays = Some(title.clone()))
        };
        return Err(wanted.iter().chain(&others).take(60).fold(problem, offer));
    }
    let wanted: BTreeSet<String> = wanted.into_iter().map(|(title, _)| title).collect();
    if !others.is_empty() {
        let (own, others) = (
            list(wanted.iter().map(|title| quoted(title))),
            counted(others.len(), "other game"),
        );
        findings.notes.push(format!(
            "the plays of {own} are read, and those of {others} are left out"
        ));
    }
    Ok(wanted)
}

/// Whether the numbers under a player's name, or under "Result", are places, if they may be.
pub fn numbers(drafts: &[Draft<'_>], findings: &mut Findings) -> Option<Numbers> {
    let numbers = drafts
        .iter()
        .map(|game| game.entrants.iter().filter_map(|e| e.result).collect());
    let games: Vec<Vec<u32>> = numbers.filter(|game: &Vec<u32>| game.len() > 1).collect();
    // Among places, 0 may stand for someone who did not play.
    let may_be_places = |game: &&Vec<u32>| {
        let played: Vec<u32> = game.iter().copied().filter(|number| *number > 0).collect();
        played.len() > 1 && is_ranking(&played)
    };
    // Scores do not come out as 1, 2, 3 game after game, nor ever with halves.
    let is_plain = games.len() > 2 && games.concat().len() >= 8
        || games.concat().iter().any(|halves| halves % 2 == 1);
    if games.iter().filter(may_be_places).count() * 2 <= games.len() {
        return None;
    } else if is_plain && games.iter().all(|game| is_ranking(game)) {
        findings.notes.push(
            "the numbers are read as places, since every game has a 1, a 2 and so on".to_owned(),
        );
    } else {
        let question = "the numbers could be points or places. Which are they?";
        findings
            .problems
            .push(Problem::new(question).asking(Question::PointsOrPlaces));
    }
    Some(Numbers::Places)
}
