//! A table once its columns have roles, and whether it lists games at all.

mod crowding;

use astral_notation::fold_name;

use super::date::Written;
use super::heading::{self, Topic};
use super::layout::Layout;
use super::role::{self, Role};
use super::table::Table;
use super::{ColumnView, Options, TableView};
use crate::Problem;
use crate::grid::column_letters;

pub struct Recognised<'a> {
    pub table: Table<'a>,
    pub roles: Vec<Role>,
    pub layout: Result<Layout, Problem>,
    /// It lists games, but has no layout since its rows hold several.
    is_crowded: bool,
}

impl Recognised<'_> {
    fn is_dated(&self) -> bool {
        self.roles.contains(&Role::Date) || self.table.lines[0].caption_date.is_some()
    }

    fn is_standings(&self) -> bool {
        let sums_up = |heading: &heading::Heading| heading.sure_topic() == Some(Topic::Summary);
        !self.roles.contains(&Role::Date)
            && !self.roles.contains(&Role::Game)
            && self.roles.contains(&Role::Name)
            && self.table.headings.iter().any(sums_up)
    }

    /// How much it looks like results. Only a file's likeliest tables are read.
    pub fn likelihood(&self) -> u8 {
        let has_games = self.layout.is_ok() || self.is_crowded;
        let numbered = has_games && self.roles.contains(&Role::Game);
        let logs_figures =
            self.roles.contains(&Role::Date) && self.roles.iter().any(|role| role.is_result());
        match () {
            () if self.is_standings() => 0,
            () if numbered || logs_figures || has_games && self.is_dated() => 3,
            () if has_games => 2,
            () => 1,
        }
    }

    pub fn dates(&self) -> impl Iterator<Item = Written> {
        let column = self.roles.iter().position(|role| *role == Role::Date);
        let cells = self.table.lines.iter().flat_map(move |line| {
            [
                column.map(|column| line.row.cell(column)),
                line.caption_date,
            ]
        });
        cells.flatten().filter_map(Written::in_date_column)
    }

    pub fn view(&self) -> TableView {
        let headings = &self.table.headings;
        let column = |(column, role): (usize, &Role)| {
            let heading = headings[column].text.clone();
            let unique = headings
                .iter()
                .filter(|other| fold_name(&other.text) == fold_name(&heading))
                .count()
                == 1;
            let samples: Vec<String> = self
                .table
                .values(column)
                .take(3)
                .map(|cell| cell.chars().take(40).collect())
                .collect();
            let key = if unique && !heading.is_empty() {
                heading.clone()
            } else {
                column_letters(column)
            };
            (!samples.is_empty()).then_some(ColumnView {
                key,
                heading,
                role: *role,
                samples,
            })
        };
        TableView {
            sheet: self.table.grid.sheet.clone(),
            shape: self.layout.as_ref().ok().map(|layout| layout.shape),
            columns: self.roles.iter().enumerate().filter_map(column).collect(),
        }
    }
}

pub fn column_called(table: &Table<'_>, key: &str) -> Option<usize> {
    let by_heading = table
        .headings
        .iter()
        .position(|heading| fold_name(&heading.text) == fold_name(key));
    by_heading.or_else(|| {
        (0..table.headings.len()).find(|column| column_letters(*column).eq_ignore_ascii_case(key))
    })
}

pub fn recognise<'a>(mut table: Table<'a>, options: &Options) -> Recognised<'a> {
    let mut roles = role::recognise(&mut table);
    let several = crowding::several_results(&table, &roles);
    if several.is_some() {
        // Only the column that the user chooses is to count.
        for role in roles.iter_mut().filter(|role| role.is_result()) {
            *role = Role::Ignore;
        }
    }
    for (key, role) in &options.columns {
        if let Some(column) = column_called(&table, key) {
            if *role == Role::Date {
                role::keep_only(&mut roles, Role::Date, None);
            }
            roles[column] = *role;
        }
    }
    let crowding = several
        .filter(|_| !roles.iter().any(|role| role.is_result()))
        .or_else(|| crowding::side_by_side(&table, &roles));
    let is_crowded = crowding.is_some();
    let layout = crowding.map_or_else(|| Layout::new(&table, &roles), Err);
    Recognised {
        table,
        roles,
        layout,
        is_crowded,
    }
}
