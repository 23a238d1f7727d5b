//! Finds the tables in a sheet, among its titles, captions and repeated headings.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use astral_notation::fold_name;

use super::heading::{Heading, Topic};
use crate::grid::{Grid, Row, column_letters};
use crate::results::date::{Written, year_in};
use crate::results::mapping::Caption;
use crate::results::value::{is_absent, is_ditto, is_figure, number};
use crate::results::{Options, Shape, kind_named};

/// How far down a sheet its first headings may be.
const PREAMBLE: usize = 40;

pub struct Table<'a> {
    pub grid: &'a Grid,
    /// The line of the headings.
    pub line: Option<usize>,
    /// One for each column, blank where the sheet has none.
    pub headings: Vec<Heading>,
    pub range: Range<usize>,
    /// Without the captions, and without those that the user leaves out.
    pub rows: Vec<&'a Row>,
    pub captions: BTreeMap<usize, Caption>,
    /// The lines that the user leaves out, and those that they keep.
    pub skipped: BTreeSet<usize>,
    pub kept: BTreeSet<usize>,
}

impl<'a> Table<'a> {
    /// A column's cells, without the blank ones and the marks that stand for nothing.
    pub fn values(&self, column: usize) -> impl Iterator<Item = &'a str> + Clone {
        let cells = self.rows.iter().map(move |row| row.cell(column));
        cells.filter(|cell| !cell.is_empty() && !is_absent(cell) && !is_ditto(cell))
    }

    /// Whether at least half of a column's values pass, judging by its first few hundred.
    pub fn mostly(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        let tally = |(passed, all), cell| (passed + usize::from(test(cell)), all + 1);
        let (passed, all) = self.values(column).take(200).fold((0, 0), tally);
        passed > 0 && passed * 2 >= all
    }

    pub fn column_called(&self, key: &str) -> Option<usize> {
        let mut columns = 0..self.headings.len();
        let by_heading = columns
            .clone()
            .find(|at| fold_name(&self.headings[*at].text) == fold_name(key));
        by_heading.or_else(|| columns.find(|at| column_letters(*at).eq_ignore_ascii_case(key)))
    }
}

pub fn tables<'a>(grid: &'a Grid, said: &Options) -> Vec<Table<'a>> {
    let rows = grid.rows.as_slice();
    let top = &rows[..rows.len().min(PREAMBLE)];
    let (known, other) = match said.headings.filter(|_| !grid.is_turned()) {
        Some(line) => (rows.iter().position(|row| row.line == line), None),
        None => {
            let known = top.iter().position(is_heading_row);
            (
                known,
                unlike_the_next(&top[..known.map_or(top.len(), |at| at + 1)]),
            )
        }
    };
    let first = other.or(known);
    let is_full =
        |row: &Row| said.headings.is_some() && row.cells.len() > 1 || row.filled().count() > 2;
    let body = first.or_else(|| rows.iter().position(is_full)).unwrap_or(0);
    let mut choices: BTreeMap<usize, bool> = BTreeMap::new();
    let here = said
        .lines
        .iter()
        .filter(|choice| choice.sheet.is_none() || choice.sheet == grid.sheet);
    choices.extend(here.map(|choice| (choice.line, choice.skip)));
    let table = |at: usize, line, texts: Vec<String>| Table {
        grid,
        line,
        headings: texts.iter().map(|text| Heading::read(text)).collect(),
        range: at..at,
        rows: Vec::new(),
        captions: BTreeMap::new(),
        skipped: BTreeSet::new(),
        kept: BTreeSet::new(),
    };
    let name = grid.sheet.as_deref().unwrap_or_default();
    let mut titles = grid.titles.iter().map(String::as_str).chain([name]);
    let mut caption = Caption {
        date: titles.clone().find_map(date_in_caption).map(str::to_owned),
        year: said.year.or(titles.find_map(year_in)),
        number: numbered_game(name),
    };
    let (mut tables, mut headings_end): (Vec<Table<'a>>, usize) = (Vec::new(), 0);
    for (at, row) in rows.iter().enumerate() {
        let choice = choices.get(&row.line).copied();
        let is_first = [known, other].contains(&Some(at));
        if at < known.unwrap_or(body) && !is_first {
            let mut titles = row
                .filled()
                .filter(|title| Written::spelled(title).is_none());
            caption.year = caption.year.or_else(|| titles.find_map(year_in));
        }
        if at == body && first.is_none() {
            tables.push(table(at, None, Vec::new()));
            tables[0].captions.insert(0, caption.clone());
        }
        let repeats = first.is_some_and(|top| rows[top].cells == row.cells);
        if at >= headings_end.max(body)
            && (is_first || choice.is_none() && (repeats || is_heading_row(row)))
        {
            let (texts, height) = headings_at(rows, at, is_first, said.headings.is_some());
            if !tables
                .last()
                .is_some_and(|last| last.headings.iter().map(|h| &h.text).eq(&texts))
            {
                tables.push(table(at, Some(row.line), texts));
            }
            headings_end = at + height;
        }
        let is_caption = at < headings_end
            || choice.is_none() && read_caption(rows, at, at < body, said, &mut caption);
        let Some(table) = tables.last_mut() else {
            continue;
        };
        table.range.end = at + 1;
        if is_caption {
            table.captions.insert(row.line, caption.clone());
        } else if choice == Some(true) {
            table.skipped.insert(row.line);
        } else {
            table.kept.extend(choice.map(|_| row.line));
            table.rows.push(row);
        }
    }
    tables.retain(|table| !table.rows.is_empty());
    for table in &mut tables {
        let width = table
            .rows
            .iter()
            .map(|row| row.cells.len())
            .fold(table.headings.len(), usize::max);
        table.headings.resize(width, Heading::default());
    }
    tables
}

pub fn is_value(cell: &str) -> bool {
    cell.chars().any(char::is_numeric)
        && (number(cell).is_some() || Written::spelled(cell).is_some())
}

fn is_wordy(row: &Row) -> bool {
    row.filled().nth(1).is_some() && !row.filled().any(is_value)
}

/// The 3 of "Game 3" or "Week 3".
fn numbered_game(text: &str) -> Option<u32> {
    let heading = Heading::read(text);
    heading
        .number
        .filter(|_| matches!(heading.sure_topic(), Some(Topic::Game | Topic::Date)))
}

fn is_heading_row(row: &Row) -> bool {
    let leads = |cell: &str| {
        let heading = Heading::read(cell);
        match heading.sure_topic() {
            Some(Topic::Date | Topic::Game) => heading.number.is_none(),
            Some(Topic::Name) => heading.number.is_none_or(|number| number == 1),
            _ => false,
        }
    };
    is_wordy(row) && row.filled().any(leads) && row.filled().all(|cell| kind_named(cell).is_none())
}

/// Headings in any language, with any figures among them: the row that has most words above figures.
fn unlike_the_next(rows: &[Row]) -> Option<usize> {
    let contrast = |at: usize| {
        let is_word = |cell: &str| {
            !cell.is_empty() && !is_value(cell) && !is_figure(cell) && !is_absent(cell)
        };
        let below = |column: usize| {
            rows[at + 1..]
                .iter()
                .take(3)
                .map(|row| row.cell(column))
                .find(|cell| !cell.is_empty())
        };
        let differs = |(column, cell): &(usize, &String)| {
            is_word(cell) && below(*column).is_some_and(|cell| is_value(cell) || is_figure(cell))
        };
        let mut cells = rows[at].filled();
        let may_head = cells.next().is_some_and(|first| !is_value(first))
            && (is_wordy(&rows[at]) || cells.count() > 1);
        (
            rows[at].cells.iter().enumerate().filter(differs).count() * usize::from(may_head),
            is_wordy(&rows[at]),
        )
    };
    // A title or a setting may stand above figures too, but spans few of them.
    let spans = |at: &usize| {
        rows.get(at + 1).is_some_and(|next| {
            rows[*at].filled().count() * 2 > next.filled().count()
                && contrast(at + 1).0 < contrast(*at).0
        })
    };
    let best = (0..rows.len())
        .rev()
        .filter(spans)
        .max_by_key(|at| contrast(*at));
    best.or((rows.len() > 1 && is_wordy(&rows[0]) && !rows.iter().any(is_heading_row)).then_some(0))
}

/// The headings that start in row `at`, joined with a second row of them, and how many rows they take.
fn headings_at(rows: &[Row], at: usize, is_first: bool, is_said: bool) -> (Vec<String>, usize) {
    let row = &rows[at];
    let continues = |lower: &&Row| {
        let is_unit = |cell: &str| is_absent(cell) || Heading::read(cell).sure_topic().is_some();
        let under_blank =
            |(column, cell): (usize, &String)| !cell.is_empty() && row.cell(column).is_empty();
        let fills_gaps = is_wordy(lower) && lower.cells.iter().enumerate().any(under_blank);
        !lower.after_gap
            && !lower.filled().any(is_value)
            && (lower.filled().all(is_unit) || !is_said && (is_heading_row(lower) || fills_gaps))
    };
    let above = rows[..at]
        .last()
        .filter(|above| is_first && !row.after_gap && is_wordy(above));
    match (rows.get(at + 1).filter(continues), above) {
        (Some(below), _) => (joined(row, below), 2),
        (None, Some(above)) => (joined(above, row), 1),
        (None, None) => (row.cells.clone(), 1),
    }
}

/// "Ada" above "Points" and "Place" gives "Ada Points" and "Ada Place".
fn joined(upper: &Row, lower: &Row) -> Vec<String> {
    let mut group = "";
    let column = |column: usize| {
        let (over, under) = (upper.cell(column), lower.cell(column));
        group = if over.is_empty() { group } else { over };
        let is_unit = under.starts_with('(') && !over.is_empty();
        match lower.filled().filter(|cell| *cell == under).count() {
            _ if under.is_empty() || is_absent(under) || is_ditto(under) || is_unit => {
                over.to_owned()
            }
            1 => under.to_owned(),
            _ => format!("{group} {under}").trim().to_owned(),
        }
    };
    (0..upper.cells.len().max(lower.cells.len()))
        .map(column)
        .collect()
}

/// Takes in a row that only says which night, game or year follows, and tells whether it is one.
fn read_caption(
    rows: &[Row],
    at: usize,
    is_title: bool,
    said: &Options,
    caption: &mut Caption,
) -> bool {
    let row = &rows[at];
    let is_label = |text: &str| Heading::read(text).sure_topic() == Some(Topic::Date);
    let is_date = |text: &str| Written::spelled(text).is_some();
    let (text, date) = match row.filled().take(3).collect::<Vec<_>>()[..] {
        [text] => (text, date_in_caption(text)),
        [game, date] | [date, game] if is_date(date) && numbered_game(game).is_some() => {
            (game, Some(date))
        }
        [label, date, ref rest @ ..]
            if (is_title || rest.is_empty()) && is_date(date) && is_label(label) =>
        {
            (label, Some(date))
        }
        _ => return false,
    };
    let game = numbered_game(text);
    caption.date = date.map(str::to_owned).or(caption.date.take());
    caption.number = game.or(caption.number.filter(|_| date.is_none()));
    // "Spring 2026" on a row of its own. A longer text may be a remark, unless it starts a new block.
    let starts = text.split(' ').count() <= 3
        || row.after_gap
        || rows.get(at + 1).is_some_and(is_heading_row);
    let has_year = text
        .split(|c: char| !c.is_ascii_digit())
        .any(|run| year_in(run).is_some());
    let is_year = !is_title
        && date.is_none()
        && has_year
        && starts
        && (number(text).is_none() || row.cells.len() == 1);
    if is_year {
        caption.year = year_in(text).or(said.year);
    }
    is_year || game.is_some() || date.is_some()
}

/// The date in "5 March 2026" or "Week 3: 19.03.2026", and none in "Exported 5 March 2026".
fn date_in_caption(text: &str) -> Option<&str> {
    let is_label = |label: &str| {
        matches!(
            Heading::read(label).sure_topic(),
            Some(Topic::Game | Topic::Date | Topic::Outcome | Topic::Points)
        )
    };
    let cuts = || {
        text.rmatch_indices(' ')
            .take(20)
            .map(|(at, _)| text.split_at(at))
    };
    let labelled = cuts().chain(
        cuts()
            .collect::<Vec<_>>()
            .into_iter()
            .rev()
            .map(|(date, label)| (label, date)),
    );
    let dates = labelled.filter(|(label, _)| is_label(label));
    let dates = dates.map(|(_, date)| date.trim_matches([' ', ':', '-', '–', ',']));
    [text]
        .into_iter()
        .chain(dates)
        .find(|date| Written::spelled(date).is_some())
}

/// A sheet with a row for each player and a column for each game, turned to a row for each game.
pub fn upright(grid: &Grid, said: &Options) -> Option<Grid> {
    let rows = grid.rows.as_slice();
    let is_said = said.layout == Some(Shape::ColumnPerGame);
    if !is_said && (said.layout.is_some() || said.columns.iter().any(|(_, role)| role.is_name())) {
        return None;
    }
    let lists_games =
        |at: usize| is_game_titles(&rows[at]) && !rows[at + 1..].iter().take(3).any(is_heading_row);
    let top = match said.headings {
        Some(line) => rows.iter().position(|row| row.line == line)?,
        None => (0..rows.len().min(PREAMBLE))
            .find(|at| lists_games(*at) || is_heading_row(&rows[*at]))
            .or(is_said.then_some(0))?,
    };
    let (titles, below) = (&rows[top], |column: usize| {
        rows[top + 1..].iter().map(move |row| row.cell(column))
    });
    let left = (0..titles.cells.len().min(4)).find(|at| {
        below(*at)
            .filter(|name| !name.is_empty() && !is_value(name))
            .count()
            > 1
    })?;
    // Beside a column of dates or game numbers, numbered columns are the parts of one game.
    let files_games = |at: usize| {
        let heading = Heading::read(titles.cell(at));
        at != left
            && heading.number.is_none()
            && matches!(heading.sure_topic(), Some(Topic::Date | Topic::Game))
    };
    if !is_said
        && (!lists_games(top)
            || is_game_title(titles.cell(left))
            || (0..titles_end(titles)).any(files_games))
    {
        return None;
    }
    let mut turned = grid.turned(top, left..titles_end(titles))?;
    let first = Heading::read(titles.cell(left + 1));
    let corner = if first.says("round rd r runde") || number(&first.text).is_some() {
        "Round"
    } else {
        "Game"
    };
    corner.clone_into(turned.rows.first_mut()?.cells.first_mut()?);
    Some(turned)
}

fn is_game_title(cell: &str) -> bool {
    numbered_game(cell).is_some() || Written::spelled(cell).is_some()
}

/// The first empty column after the titles of games. What lies beyond it is kept beside the table.
fn titles_end(row: &Row) -> usize {
    let last = row.cells.iter().rposition(|cell| is_game_title(cell));
    let last = last
        .or(row.cells.iter().position(|cell| is_value(cell)))
        .unwrap_or(row.cells.len());
    (last..).find(|at| row.cell(*at).is_empty()).unwrap_or(last)
}

fn is_game_titles(row: &Row) -> bool {
    let cells = row
        .cells
        .iter()
        .take(titles_end(row))
        .filter(|cell| !cell.is_empty());
    let counts: Vec<f64> = cells.clone().filter_map(|cell| number(cell)).collect();
    let titles = cells.clone().filter(|cell| is_game_title(cell)).count();
    let is_known = |cell: &str| {
        Heading::read(cell)
            .topic
            .is_some_and(|topic| topic != Topic::Winner)
    };
    let fits = |cell: &String| is_game_title(cell) || is_value(cell) || is_known(cell);
    counts
        .iter()
        .zip(1..)
        .all(|(found, expected)| *found == f64::from(expected))
        && titles + counts.len() > 1
        && !is_value(row.cell(0))
        && !is_game_title(row.cell(0))
        && cells.skip(usize::from(titles > 1)).all(fits)
}
