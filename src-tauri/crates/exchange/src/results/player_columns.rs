//! Tells the players' own columns from the figures that are kept beside them.

use super::heading::{Heading, Topic};
use super::layout::{Layout, Shape};
use super::recognised::column_called;
use super::role::{Role, columns_with, is_figure};
use super::table::Table;
use super::value::{loose_name, whole, win_mark};
use super::{Findings, Options};
use crate::grid::column_letters;
use crate::problem::quoted;

/// The columns of figures whose headings only seem to be about something else, read as names.
pub fn named_like_words(table: &Table<'_>, roles: &[Role]) -> Vec<(usize, Heading)> {
    let headings = &table.headings[..roles.len()];
    let owners: Vec<String> = (0..roles.len())
        .filter(|column| headings[*column].topic.is_none() || roles[*column].is_result())
        .map(|column| loose_name(&headings[column].owner()))
        .collect();
    let is_plain_name = |heading: &Heading| heading.topic.is_none() && heading.has_unknown;
    let names_victors = (0..roles.len())
        .any(|column| headings[column].says("victor") && table.mostly(column, is_name));
    let named = |(column, heading): (usize, &Heading)| {
        let player = heading.as_player()?;
        // Beside Ada's own column, "Ada Best" is a figure of hers.
        let is_anothers = heading
            .before_surname()
            .is_some_and(|name| owners.contains(&loose_name(&name)));
        // "Día" is the day in a Spanish sheet, where it comes before the players.
        let is_day = heading.sure_topic() == Some(Topic::Date)
            && !headings[..column].iter().any(is_plain_name)
            && !headings.iter().any(|other| other.says("date"));
        let is_winners = names_victors && heading.says("victor");
        let is_player = !(is_anothers || is_day || is_winners || roles[column] == Role::Date);
        (is_player && table.values(column).any(is_figure)).then_some((column, player))
    };
    headings.iter().enumerate().filter_map(named).collect()
}

fn is_name(cell: &str) -> bool {
    !is_figure(cell) && win_mark(cell).is_none()
}

/// Two or more columns of words that each have a score: "Home" and "Home score", "Team A" and "Score A".
pub fn names_with_scores(table: &Table<'_>, roles: &[Role]) -> Vec<usize> {
    let results = columns_with(roles, Role::is_result);
    let owners: Vec<String> = results
        .iter()
        .map(|result| table.headings[*result].owner())
        .collect();
    let has_score = |column: &usize| {
        let heading = &table.headings[*column];
        let goes_with = |(result, owner): (&usize, &String)| {
            let score = &table.headings[*result];
            let is_beside = *result == column + 1 && score.number.is_none();
            owner.eq_ignore_ascii_case(&heading.text)
                || !score.has_unknown
                    && (is_beside || score.number.is_some() && score.number == heading.number)
        };
        (matches!(heading.topic, None | Some(Topic::Side)) || heading.says("guest"))
            && table.mostly(*column, is_name)
            && results.iter().zip(&owners).any(goes_with)
    };
    let mut names = columns_with(roles, |role| matches!(role, Role::Ignore | Role::Team));
    names.retain(has_score);
    if names.len() < 2 {
        names.clear();
    }
    names
}

/// Any heading can be somebody's name, so no column of figures is passed over in silence.
pub fn note_left_out(
    table: &Table<'_>,
    layout: &Layout,
    options: &Options,
    findings: &mut Findings,
) {
    if layout.shape != Shape::ColumnPerPlayer {
        return;
    }
    let seats = layout.seats.iter().flat_map(|seat| &seat.columns);
    let mut settled: Vec<usize> = seats.map(|(_, column)| *column).collect();
    let first_player = settled.iter().copied().min().unwrap_or(0);
    let answers = options.columns.iter();
    settled.extend(answers.filter_map(|(key, _)| column_called(table, key)));
    for (column, heading) in table.headings.iter().enumerate() {
        let is_explained = match layout.role(column) {
            Role::Date => true,
            Role::Game | Role::Season => column < first_player,
            _ if heading.sure_topic() == Some(Topic::Number) => column < first_player,
            _ => heading.sure_topic() == Some(Topic::Total),
        };
        if !is_explained && !settled.contains(&column) && table.mostly(column, is_figure) {
            let name = match heading.text.as_str() {
                "" => column_letters(column),
                text => quoted(text),
            };
            findings.note(format!(
                "the figures in column {name} are not read as a player's. If they are, say that it holds a result"
            ));
        }
    }
}

/// With no column of names, each column of figures belongs to the player in its heading.
pub fn players_in_headings(table: &Table<'_>, roles: &mut [Role]) {
    let could_be_name = |heading: &Heading| {
        heading.has_unknown
            && (heading.topic.is_none() || heading.number.is_none() && !heading.is_about_figures())
    };
    for (column, role) in roles.iter_mut().enumerate() {
        let heading = &table.headings[column];
        let numbered_player = heading.sure_topic() == Some(Topic::Name) && heading.number.is_some();
        let symbols = heading.topic.is_none() && !heading.text.is_empty();
        let typo = |cell: &str| cell.len() <= 3 && cell.contains(|c: char| c.is_ascii_digit());
        // One figure is enough: a player must not drop out because of the words in their other cells.
        let figures = table
            .values(column)
            .any(|cell| is_figure(cell) || typo(cell));
        if *role == Role::Ignore
            && figures
            && (could_be_name(heading) || numbered_player || symbols)
        {
            *role = Role::Result;
        } else if matches!(
            *role,
            Role::Points | Role::Place | Role::Result | Role::Eclipses | Role::Seals | Role::Omens
        ) && (heading.owner() == heading.text
            || !heading.owner().contains(char::is_alphabetic) && heading.number.is_some())
        {
            // Nobody's own: the winner's score, say.
            *role = Role::Ignore;
        } else if *role == Role::Points && heading.is_ordinal {
            *role = Role::Ignore;
        }
    }
    for column in columns_with(roles, |role| role == Role::Result) {
        if is_worked_out(table, roles, column) {
            roles[column] = Role::Ignore;
        }
    }
}

/// Whether a column adds up or counts the others, or is their highest and no player called Max.
fn is_worked_out(table: &Table<'_>, roles: &[Role], column: usize) -> bool {
    let extremes = "max min maximum minimum best top high low";
    let mut others = columns_with(roles, Role::is_result);
    others.retain(|other| *other != column && !table.headings[*other].says(extremes));
    let is_extreme = table.headings[column].says(extremes);
    let first_rows = &table.lines[..table.lines.len().min(30)];
    let fits = |work_out: fn(&[u32]) -> Option<u32>| {
        let rows = first_rows.iter().filter(|line| {
            let figures: Vec<u32> = others
                .iter()
                .filter_map(|other| whole(line.row.cell(*other)))
                .collect();
            figures.len() > 1 && work_out(&figures) == whole(line.row.cell(column))
        });
        // The last row may be one of totals.
        rows.count()
            >= first_rows
                .len()
                .saturating_sub(1)
                .max(if is_extreme { 2 } else { 3 })
    };
    if is_extreme {
        return fits(|figures| figures.iter().copied().max())
            || fits(|figures| figures.iter().copied().min());
    }
    // Places can count or add up the others by chance, so small figures prove nothing.
    let counts = || {
        fits(|figures| {
            Some(figures.len() as u32)
                .filter(|count| figures.iter().any(|figure| *figure > count + 1))
        })
    };
    let sums = || {
        fits(|figures| Some(figures.iter().sum()).filter(|sum| *sum as usize > figures.len() + 1))
    };
    sums() || counts()
}
