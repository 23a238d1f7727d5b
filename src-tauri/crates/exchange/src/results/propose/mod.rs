//! Proposes a mapping for each table of a file. This is the only code that knows heading words.
//!
//! What the user has said is put in first, and the guesses fill in around it.

mod captions;
mod heading;
mod names;
mod players;
mod roles;
mod rows;
mod seats;
mod sheets;
mod tables;
mod titles;
mod turning;

use std::collections::{BTreeMap, BTreeSet};

pub use sheets::leave_out_copies;
pub use titles::titles_to_read;
pub use turning::upright;

use super::apply::{Draft, is_ranking};
use super::date::{Written, orders};
use super::mapping::{Column, Mapping};
use super::value::{is_figure, listed, name_and_points, whole};
use super::{Findings, Numbers, Options, Role, Shape, kind_named};
use crate::grid::{DITTO, Grid};
use crate::problem::{Problem, Question, quoted};
use heading::Topic;
use tables::Table;

pub struct Proposal<'a> {
    pub grid: &'a Grid,
    pub mapping: Mapping,
    /// What the mapping leaves out, and why it cannot be applied if it cannot.
    pub findings: Findings,
    likelihood: Likelihood,
}

/// How much a table looks like results.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likelihood {
    Standings,
    Unreadable,
    Readable,
    /// Its games have dates or numbers.
    Filed,
}

/// The tables that are likeliest to list games. The others get a note.
pub fn propose<'a>(grids: &'a [Grid], said: &Options, found: &mut Findings) -> Vec<Proposal<'a>> {
    let (mut all, mut unknown) = (
        Vec::new(),
        Vec::from_iter(said.columns.iter().map(|it| &it.0)),
    );
    unknown.extend(said.seats.iter().map(|it| &it.0));
    for grid in grids {
        for table in tables::tables(grid, said) {
            unknown.retain(|key| table.column_called(key).is_none());
            all.push(proposal(grid, &table, said));
        }
    }
    let warning = |key: &&String| format!("there is no column {}", quoted(key));
    found.warnings.extend(unknown.first().map(warning));
    // Dues and league points are laid out just as games are. Only the sheet's name tells.
    let aside = |it: &Proposal<'_>| {
        let sheet = it.grid.sheet.clone();
        sheet.filter(|name| {
            it.likelihood > Likelihood::Standings && sheets::is_named_otherwise(name)
        })
    };
    let has_games =
        |it: &Proposal<'_>| it.likelihood >= Likelihood::Readable && aside(it).is_none();
    if all.iter().any(has_games) {
        for sheet in BTreeSet::from_iter(all.iter().filter_map(aside)) {
            found.note(sheets::left_out(
                &sheet,
                "its name does not suggest results",
            ));
        }
        all.retain(|it| aside(it).is_none());
    }
    let best = all.iter().map(|it| it.likelihood).max();
    for Proposal { grid, mapping, .. } in all.extract_if(.., |it| Some(it.likelihood) < best) {
        let start = grid.row_address(&grid.rows[mapping.rows.start]);
        let sheet = grid.title(grids).map_or(String::new(), |it| it + ": ");
        found.note(format!(
            "{sheet}the table at {start} is left out, as it does not list games"
        ));
    }
    let dates = all.iter().flat_map(|Proposal { grid, mapping, .. }| {
        let rows = grid.rows[mapping.rows.clone()].iter();
        let cells = rows.flat_map(|row| mapping.cells(row, |role| role == Role::Date));
        let captions = mapping.captions.values().flat_map(|it| it.date.as_deref());
        cells.map(|(_, cell)| cell).chain(captions)
    });
    let dates = orders(dates.filter_map(Written::in_date_column), said.dates);
    all.iter_mut()
        .for_each(|it| it.mapping.dates = dates.clone());
    all
}

fn proposal<'a>(grid: &'a Grid, table: &Table<'a>, said: &Options) -> Proposal<'a> {
    let (layout, columns, crowding) = roles::Roles::of(table, said).laid_out(grid, said);
    let kind = said.kind.as_deref().and_then(kind_named);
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
        kind: kind.unwrap_or(astral_game::ASSEMBLY),
        points_in_names: false,
    };
    let has = |wanted: fn(Role) -> bool| !mapping.with(wanted).is_empty();
    let (is_dated, has_results) = (has(|role| role == Role::Date), has(Role::is_result));
    let is_filed = is_dated || has(Role::is_label);
    let has_points = |cell: &str| {
        listed(cell)
            .pop()
            .is_some_and(|it| name_and_points(&it).is_some())
    };
    let names = mapping.with(Role::is_name).first().copied();
    mapping.points_in_names = !has_results && names.is_some_and(|at| table.mostly(at, has_points));
    let is_ranked = |at: usize| table.headings[at].says("ranking finishing finish placings");
    if said.numbers.is_none() && mapping.column(Role::Players).is_some_and(is_ranked) {
        mapping.numbers = Numbers::Places;
    }
    let counts_wins = |at: usize| table.values(at).any(|it| whole(it) > Some(1));
    let sums_up = !is_filed && table.headings.iter().any(|it| it.is(Topic::Summary))
        || !is_dated && mapping.column(Role::Winner).is_some_and(counts_wins);
    let is_captioned = mapping.captions.values().any(|it| it.date.is_some());
    let gap = gap(table, &mapping).filter(|_| crowding.is_none());
    let likelihood = match gap {
        _ if sums_up && said.layout.is_none() && layout == Shape::RowPerPlayer => {
            Likelihood::Standings
        }
        Some(_) if !(is_dated && has_results) => Likelihood::Unreadable,
        _ if is_filed || is_captioned => Likelihood::Filed,
        _ => Likelihood::Readable,
    };
    let mut findings = Findings::default();
    let cause = "this is a table of standings. Only the results of single games can be imported";
    let standings = (likelihood == Likelihood::Standings).then(|| Problem::new(cause));
    findings.problems.extend(standings.or(crowding).or(gap));
    note_unused(table, &mapping, &mut findings);
    for line in &table.skipped {
        findings.note(format!("line {line} is left out, as you said"));
    }
    for (line, note) in rows::left_out(grid, table, &mapping) {
        mapping.skipped.insert(line);
        findings.note(note);
    }
    skip_other_titles(table, &mut mapping, said, &mut findings);
    Proposal {
        grid,
        mapping,
        findings,
        likelihood,
    }
}

fn skip_other_titles(
    table: &Table<'_>,
    mapping: &mut Mapping,
    said: &Options,
    found: &mut Findings,
) {
    let Some(column) = mapping.column(Role::Kind) else {
        return;
    };
    let (mut title, mut plays) = (None, Vec::new());
    for row in table
        .rows
        .iter()
        .filter(|row| !mapping.skipped.contains(&row.line))
    {
        title = Some(row.cell(column))
            .filter(|own| !["", DITTO].contains(own))
            .or(title);
        plays.extend(title.map(|title| (row.line, title)));
    }
    match titles_to_read(plays.iter().map(|play| play.1), said, found) {
        Ok(titles) => {
            plays.retain(|play| !titles.contains(play.1));
            mapping.skipped.extend(plays.iter().map(|play| play.0));
        }
        Err(problem) => {
            let problem = mapping.offer(problem, "These are no titles", &[column], Role::Game);
            found.problems.push(problem);
        }
    }
}

/// What a mapping lacks that every game needs.
fn gap(table: &Table<'_>, mapping: &Mapping) -> Option<Problem> {
    let (columns, results) = (&mapping.columns, mapping.with(Role::is_result));
    let is_stray = |at: &&usize| {
        let (column, heading) = (&columns[**at], &table.headings[**at]);
        let counts = column.said || heading.number.is_some() && !heading.is_ordinal;
        let is_filled = table.values(**at).next().is_some();
        counts && is_filled && column.role != Role::Scores && column.seat.is_none()
    };
    let places = |column: &Column| match column.role {
        Role::Winner | Role::Finisher | Role::Scores => true,
        Role::Players => mapping.numbers == Numbers::Places,
        role => role.is_result() && column.seat.is_some(),
    };
    let ask = |cause: &str| Problem::new(cause).asking(Question::Columns);
    let players = columns.iter().filter(|it| it.player.is_some()).count();
    let across = || table.headings.iter().skip(1).map(|it| it.text.as_str());
    if table.rows.len() > 1 && table.values(0).eq(across().take(table.rows.len())) {
        let cause = "this is a cross table, with the players both down and across. Give each game a row of its own";
        return Some(Problem::new(cause));
    } else if let Some(stray) = results.iter().find(is_stray) {
        let key = quoted(&columns[*stray].key);
        return Some(ask(&format!("no column has the names that go with {key}")));
    } else if mapping.with(Role::is_name).is_empty() && players < 2 {
        let cause = "no column holds the players' names, and the headings do not name two players";
        return Some(ask(cause));
    } else if mapping.points_in_names || columns.iter().any(places) {
        return None;
    }
    let problem = ask("no column holds points, places or the winner");
    let words = "The names are in finishing order";
    Some(match mapping.all(Role::Name)[..] {
        [] => problem.or(words, |it| it.numbers = Some(Numbers::Places)),
        [_] => problem,
        ref names => mapping.offer(problem, words, names, Role::Finisher),
    })
}

/// Any heading can be somebody's name, so no column of figures is passed over in silence.
fn note_unused(table: &Table<'_>, mapping: &Mapping, findings: &mut Findings) {
    let first_player = mapping.columns.iter().position(|it| it.seat.is_some());
    for (at, column) in mapping.columns.iter().enumerate() {
        let (heading, key) = (&table.headings[at], quoted(&column.key));
        let is_explained = match column.role {
            role if mapping.layout != Shape::ColumnPerPlayer => !role.is_result(),
            Role::Date | Role::Year | Role::Month => true,
            Role::Game | Role::Round | Role::Table | Role::Season => Some(at) < first_player,
            _ => heading.is(Topic::Total) || heading.is(Topic::Number) && Some(at) < first_player,
        };
        if !is_explained && !column.said && column.seat.is_none() && table.mostly(at, is_figure) {
            findings.note(format!(
                "the figures in column {key} are not read as a player's. If they are, say that it holds a result"
            ));
        }
    }
}

/// Whether the numbers under a player's name, or under "Result", are places.
pub fn are_places(drafts: &[Draft<'_>], findings: &mut Findings) -> Result<bool, Problem> {
    let numbers = |game: &Draft<'_>| game.entrants.iter().filter_map(|it| it.result).collect();
    let mut games: Vec<Vec<u32>> = drafts.iter().map(numbers).collect();
    games.retain(|game| game.len() > 1);
    // Among places, 0 may stand for someone who did not play.
    let may_be_places = |game: &&Vec<u32>| {
        let played = Vec::from_iter(game.iter().copied().filter(|number| *number > 0));
        played.len() > 1 && is_ranking(&played)
    };
    // Scores do not come out as 1, 2, 3 game after game, nor ever with halves.
    let all = games.concat();
    let is_plain = games.len() > 2 && all.len() >= 8 || all.iter().any(|halves| halves % 2 == 1);
    if games.iter().filter(may_be_places).count() * 2 <= games.len() {
        Ok(false)
    } else if is_plain && games.iter().all(|game| is_ranking(game)) {
        findings.note("the numbers are read as places, since every game has a 1, a 2 and so on");
        Ok(true)
    } else {
        let question = "the numbers could be points or places. Which are they?";
        Err(Problem::new(question).asking(Question::PointsOrPlaces))
    }
}
