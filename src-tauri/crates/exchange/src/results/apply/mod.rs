//! Reads a grid's games by a mapping. It knows no heading, and guesses nothing.

mod entrant;
mod games;
mod placing;

use std::collections::{HashMap, HashSet};

use astral_notation::fold_name;

pub use entrant::Entrant;
pub use games::{Played, mirrored};
pub use placing::{is_ranking, sides};

use super::date::{When, Written};
use super::mapping::{Caption, Mapping};
use super::value::{counter, is_ditto, is_missing, number, plain};
use super::{Findings, LineChoice, Role, Shape};
use crate::grid::{Grid, Row};
use crate::problem::{Problem, Question, quoted};

pub struct Reader<'a> {
    pub grid: &'a Grid,
    pub mapping: &'a Mapping,
}

/// A row that holds results.
pub struct Line<'a> {
    pub row: &'a Row,
    /// With ditto marks filled in.
    cells: Vec<&'a str>,
    entrants: Vec<Entrant>,
    /// What tells its game from others, carried down through blank and merged cells.
    pub labels: Vec<String>,
    /// The line of the caption above it, and what that says.
    pub section: usize,
    caption: Option<&'a Caption>,
    when: Option<When>,
    /// Its night is the one that the user gave.
    undated: bool,
    /// A blank row, a total or a date written afresh suggests that a new game starts here.
    after_break: bool,
}

impl<'a> Line<'a> {
    pub fn cell(&self, column: Option<usize>) -> Option<&'a str> {
        self.cells
            .get(column?)
            .copied()
            .filter(|cell| !cell.is_empty())
    }

    fn night(&self) -> Option<chrono::NaiveDate> {
        self.when.map(|when| when.night)
    }

    fn year(&self) -> Option<u32> {
        self.caption?.year
    }
}

/// One game's rows, before its numbers are taken as points or places.
pub struct Draft<'a> {
    pub lines: Vec<Line<'a>>,
    pub entrants: Vec<Entrant>,
}

impl<'a> Reader<'a> {
    /// The table's games in order of play. There are none if a row cannot be read.
    pub fn drafts(&self, findings: &mut Findings) -> Vec<Draft<'a>> {
        let mut lines = self.lines(findings);
        self.date(&mut lines, findings);
        self.carry_seasons(&mut lines);
        // A game with an unreadable row would only be reported again, as one that lacks a player.
        if !findings.problems.is_empty() {
            return Vec::new();
        }
        let mut games = self.group(lines);
        let night = |game: Option<&Vec<Line<'_>>>| game.and_then(|game| game[0].night());
        if night(games.first()) > night(games.last()) {
            games.reverse();
        }
        games.sort_by_cached_key(|game| {
            let counters: Vec<_> = game[0].labels.iter().map(|label| counter(label)).collect();
            (game[0].when.map(|when| (when.night, when.moment)), counters)
        });
        let draft = |mut lines: Vec<Line<'a>>| {
            let entrants = lines
                .iter_mut()
                .flat_map(|line| line.entrants.drain(..))
                .collect();
            Draft { lines, entrants }
        };
        games.into_iter().map(draft).collect()
    }

    /// Offers to leave these rows out.
    pub fn skippable<'r>(
        &self,
        problem: Problem,
        rows: impl IntoIterator<Item = &'r Row>,
    ) -> Problem {
        let skip = |row: &Row| LineChoice {
            sheet: self.grid.sheet.clone(),
            line: row.line,
            skip: true,
        };
        problem.or("Leave it out", |says| {
            says.lines.extend(rows.into_iter().map(skip))
        })
    }

    fn lines(&self, findings: &mut Findings) -> Vec<Line<'a>> {
        let (mapping, seats) = (self.mapping, self.seats());
        let (date, label_columns) = (mapping.column(Role::Date), mapping.with(Role::is_label));
        let read = mapping.with(|role| role != Role::Ignore);
        let written = |row: &Row| {
            date.map(|date| row.cell(date))
                .is_some_and(|cell| !cell.is_empty() && !is_ditto(cell))
        };
        let (mut lines, mut missing): (Vec<Line<'a>>, Vec<String>) = Default::default();
        let mut above = vec![""; mapping.columns.len()];
        let mut labels = vec![String::new(); label_columns.len()];
        let (mut interrupted, mut lone_date) = (false, None);
        for row in &self.grid.rows[mapping.rows.clone()] {
            let caption = mapping.captions.range(..=row.line).next_back();
            if mapping.skipped.contains(&row.line)
                || caption.is_some_and(|(line, _)| *line == row.line)
            {
                interrupted = true;
                continue;
            }
            let is_export = self.is_export(row);
            for &column in &read {
                let cell = row.cell(column);
                if is_export || !is_ditto(cell) {
                    above[column] = cell;
                }
                if !is_export && cell.len() < 5 && is_missing(cell) && cell != "Nan" {
                    missing.push(format!(
                        "{}: {}",
                        self.grid.cell_address(row, column),
                        quoted(cell)
                    ));
                }
            }
            let mut cells = above.clone();
            for (label, cell) in labels
                .iter_mut()
                .zip(label_columns.iter().map(|at| cells[*at]))
            {
                if !cell.is_empty() {
                    *label = number(cell).map_or_else(|| plain(cell), |n| n.to_string());
                }
            }
            let entrants = self
                .entrants(&seats, row, &cells)
                .unwrap_or_else(|problem| {
                    findings.problems.push(self.skippable(problem, [row]));
                    Vec::new()
                });
            if entrants.is_empty() {
                // It may still give the date of the rows below.
                lone_date = date
                    .filter(|_| written(row))
                    .map(|date| cells[date])
                    .or(lone_date);
                interrupted = true;
                continue;
            }
            if let (Some(date), Some(text)) =
                (date.filter(|at| cells[*at].is_empty()), lone_date.take())
            {
                cells[date] = text;
            }
            let date_afresh = written(row) && lines.last().is_some_and(|last| !written(last.row));
            lines.push(Line {
                row,
                cells,
                entrants,
                labels: labels.clone(),
                section: caption.map_or(0, |(line, _)| *line),
                caption: caption.map(|(_, caption)| caption),
                when: None,
                undated: false,
                after_break: std::mem::take(&mut interrupted) || row.after_gap || date_afresh,
            });
        }
        if let [first, more @ ..] = &missing[..] {
            let more = if more.is_empty() {
                String::new()
            } else {
                format!(", as are {} more like it", more.len())
            };
            findings.warnings.push(format!("{first} is read as an empty cell{more}. A player with no result is taken not to have played"));
        }
        // In a file that numbers every row, a blank between two games could belong to either.
        let is_blank = |line: &Line<'_>| label_columns.iter().all(|at| line.cells[*at].is_empty());
        if mapping.layout == Shape::RowPerPlayer
            && lines.iter().filter(|line| is_blank(line)).count() * 4 <= lines.len()
        {
            for pair in lines
                .windows(2)
                .filter(|pair| is_blank(&pair[0]) && pair[0].labels != pair[1].labels)
            {
                let address = self.grid.cell_address(pair[0].row, label_columns[0]);
                findings.problems.push(Problem::at(
                    address,
                    "this row does not say which game it belongs to",
                ));
            }
        }
        lines
    }

    /// Whether a row is one that we wrote, whose names mean exactly what they say.
    fn is_export(&self, row: &Row) -> bool {
        self.mapping
            .column(Role::GameId)
            .is_some_and(|id| !row.cell(id).is_empty())
    }

    fn is_one_game(&self, a: &Line<'_>, b: &Line<'_>) -> bool {
        self.mapping.layout == Shape::RowPerPlayer && a.labels == b.labels && a.section == b.section
    }

    /// Gives each row its night. A blank date takes the one above where that is the file's habit.
    fn date(&self, lines: &mut [Line<'a>], findings: &mut Findings) {
        let [column, year, month] =
            [Role::Date, Role::Year, Role::Month].map(|role| self.mapping.column(role));
        // Someone who writes one date out for two games in a row does not mean "as above" by a blank.
        let games = lines.chunk_by(|a, b| self.is_one_game(a, b));
        let firsts: Vec<_> = games.map(|game| game[0].cell(column)).collect();
        let spells_out = firsts
            .windows(2)
            .any(|pair| pair[0].is_some() && pair[0] == pair[1])
            && column.is_some_and(|at| lines.iter().all(|line| !is_ditto(line.row.cell(at))));
        let mut dated_section = None;
        for at in 0..lines.len() {
            let (line, last) = (&lines[at], lines[..at].last());
            let own = line
                .cell(column)
                .map(|day| match (line.cell(year), line.cell(month)) {
                    (Some(year), Some(month)) if number(day).is_some() => {
                        format!("{year}-{month}-{day}")
                    }
                    _ => day.to_owned(),
                });
            dated_section = own.as_ref().map(|_| line.section).or(dated_section);
            let caption = line.caption.filter(|_| dated_section != Some(line.section));
            let read = |text: &str| {
                let written = Written::in_date_column(text)
                    .ok_or_else(|| Problem::new(format!("{} is not a date", quoted(text))))?;
                let when = written.when(text, &self.mapping.dates, line.year())?;
                let before = last
                    .filter(|last| last.year() == line.year())
                    .and_then(Line::night);
                if !written.has_year()
                    && before.is_some_and(|night| (when.night - night).num_days().abs() > 270)
                {
                    return Err(Problem::new(
                        "the dates seem to run into another year. Write the years out",
                    ));
                }
                Ok((Some(when), false))
            };
            let found = match (
                own.as_deref()
                    .or(caption.and_then(|caption| caption.date.as_deref())),
                last,
                self.mapping.date,
            ) {
                (Some(text), ..) => read(text),
                (None, Some(last), _) if !spells_out || self.is_one_game(last, line) => {
                    Ok((last.when, last.undated))
                }
                (None, _, Some(night)) => Ok((Some(When::on(night)), true)),
                (None, _, None) => {
                    Err(Problem::new("this game has no date").asking(Question::Date))
                }
            };
            match (found, column) {
                (Ok(found), _) => (lines[at].when, lines[at].undated) = found,
                (Err(problem), Some(column)) => findings
                    .problems
                    .push(problem.within(self.grid.cell_address(line.row, column))),
                (Err(problem), None) => findings
                    .problems
                    .push(problem.within(self.grid.row_address(line.row))),
            }
        }
    }

    /// A blank season is the one above, unless the file writes its season out for game after game.
    fn carry_seasons(&self, lines: &mut [Line<'a>]) {
        // An export leaves a friendly's season blank.
        let (Some(column), None) = (
            self.mapping.column(Role::Season),
            self.mapping.column(Role::GameId),
        ) else {
            return;
        };
        let spells_out = lines.windows(2).any(|pair| {
            let (first, second) = (pair[0].row.cell(column), pair[1].row.cell(column));
            let same_game =
                self.is_one_game(&pair[0], &pair[1]) && pair[0].night() == pair[1].night();
            !same_game && !first.is_empty() && !is_ditto(first) && first == second
        });
        for at in (1..lines.len()).filter(|_| !spells_out) {
            if lines[at].cells[column].is_empty() && lines[at].year() == lines[at - 1].year() {
                lines[at].cells[column] = lines[at - 1].cells[column];
            }
        }
    }

    fn group(&self, lines: Vec<Line<'a>>) -> Vec<Vec<Line<'a>>> {
        let mapping = self.mapping;
        let in_parts = mapping.column(Role::Part).is_some();
        if mapping.layout != Shape::RowPerPlayer && !in_parts {
            return lines.into_iter().map(|line| vec![line]).collect();
        }
        let id = mapping.column(Role::GameId);
        let numbered = in_parts
            || id
                .or(mapping.column(Role::Game))
                .or(mapping.column(Role::Table))
                .is_some();
        let (mut index, mut groups) = (HashMap::new(), Vec::<Vec<Line<'a>>>::new());
        for line in lines {
            let section = line.cell(id).is_none().then_some(line.section);
            let moment = line.when.and_then(|when| when.moment).filter(|_| !numbered);
            let key = (
                line.cell(id),
                section,
                line.labels.clone(),
                line.night(),
                moment,
            );
            let at = *index.entry(key).or_insert(groups.len());
            groups.resize_with(groups.len().max(at + 1), Vec::new);
            groups[at].push(line);
        }
        if numbered {
            groups
        } else {
            groups.into_iter().flat_map(split_night).collect()
        }
    }
}

/// Parts a night's rows into games where nothing numbers them, if there is one plain way to.
fn split_night(night: Vec<Line<'_>>) -> Vec<Vec<Line<'_>>> {
    let people = |lines: &[Line<'_>]| {
        let names = lines.iter().map(|line| fold_name(&line.entrants[0].name));
        names.collect::<HashSet<_>>().len()
    };
    let place = |line: &Line<'_>| {
        line.entrants[0]
            .halves
            .map(|halves| halves / 2)
            .or(line.entrants[0].place)
    };
    let at_breaks: Vec<_> = night.chunk_by(|_, next| !next.after_break).collect();
    let at_winners: Vec<_> = night
        .chunk_by(|last, next| place(next) != Some(1) || place(last) == Some(1))
        .collect();
    let in_order = at_winners
        .iter()
        .all(|game| place(&game[0]) == Some(1) && game.is_sorted_by_key(place));
    let ways = [
        (at_breaks.len() > 1, at_breaks),
        (in_order, at_winners),
        (
            night.len().is_multiple_of(people(&night)),
            night.chunks(people(&night)).collect(),
        ),
    ];
    let is_game = |lines: &&[Line<'_>]| lines.len() > 1 && people(lines) == lines.len();
    let way = ways
        .into_iter()
        .find(|(fits, games)| *fits && games.iter().all(is_game));
    let sizes = way.map_or(vec![night.len()], |(_, games)| {
        games.iter().map(|game| game.len()).collect()
    });
    let mut lines = night.into_iter();
    sizes
        .into_iter()
        .map(|size| lines.by_ref().take(size).collect())
        .collect()
}
