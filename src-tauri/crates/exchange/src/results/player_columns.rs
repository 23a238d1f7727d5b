//! Tells the players' own columns from the figures that are kept beside them.

use super::heading::{Heading, Topic};
use super::role::{Role, columns_with, is_figure};
use super::table::Table;
use super::value::whole;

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
    let extremes = "max min maximum minimum";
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
