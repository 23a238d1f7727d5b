//! Cells whose formula failed or was never worked out. They say nothing of who played.

use super::heading::{Heading, Topic};
use super::recognised::{Recognised, column_called};
use super::value::{is_absent, is_error};
use super::{Options, Role};
use crate::grid::{Row, UNCALCULATED};
use crate::problem::{Problem, quoted};

/// One problem for each such cell that a game depends on.
pub fn problems(found: &Recognised<'_>, options: &Options) -> Vec<Problem> {
    let (table, roles) = (&found.table, &found.roles);
    let has_names = roles.iter().any(|role| role.is_name());
    let chosen: Vec<usize> = options
        .columns
        .iter()
        .filter_map(|(key, _)| column_called(table, key))
        .collect();
    // A player's column with nothing but failed cells was not recognised as one.
    let holds_results = |column: usize| {
        let heading = &table.headings[column];
        roles[column].is_result()
            || roles[column] == Role::Ignore
                && !has_names
                && !chosen.contains(&column)
                && heading.has_unknown
                && !heading.is_about_figures()
    };
    let mut problems = Vec::new();
    for row in table.lines.iter().map(|line| line.row) {
        let cells = || row.cells.iter().zip(roles);
        let is_export = cells().any(|(cell, role)| *role == Role::GameId && !cell.is_empty());
        if !cells().any(|(cell, _)| is_error(cell)) || sums_up(row, roles) {
            continue;
        }
        // Formulas that were filled down past the last game fail too, and do no harm.
        let is_given = |cell: &str| !cell.is_empty() && !is_error(cell) && !is_absent(cell);
        let has_result = cells().any(|(cell, role)| role.is_result() && is_given(cell));
        let is_begun = cells().any(|(cell, role)| {
            (role.is_name() || *role == Role::Date && !has_names)
                && (is_given(cell) || cell == UNCALCULATED)
        });
        for (column, (cell, role)) in cells().enumerate() {
            let matters = match role {
                _ if holds_results(column) => has_result || is_begun,
                Role::Ignore => false,
                Role::Name | Role::Season if is_export => false,
                _ => has_result,
            };
            if matters && is_error(cell) {
                let address = table.grid.cell_address(row, column);
                problems.push(Problem::at(address, cause(cell)));
            }
        }
    }
    problems
}

fn cause(cell: &str) -> String {
    if cell == UNCALCULATED {
        "this formula has no stored value. Open the workbook in a spreadsheet and save it again"
            .to_owned()
    } else {
        format!(
            "{} is a spreadsheet's error. Write the value in, or clear the cell",
            quoted(cell)
        )
    }
}

/// Whether the row starts with a label such as "Total" or "Average".
fn sums_up(row: &Row, roles: &[Role]) -> bool {
    let first = row
        .cells
        .iter()
        .zip(roles)
        .find(|(cell, _)| !cell.is_empty());
    first.is_some_and(|(cell, role)| {
        let label = Heading::read(cell);
        if role.is_name() {
            return matches!(label.sure_topic(), Some(Topic::Total | Topic::Summary));
        }
        label.says("max min count played grand")
            || matches!(
                label.topic,
                Some(Topic::Total | Topic::Summary | Topic::Points | Topic::Place)
            )
    })
}
