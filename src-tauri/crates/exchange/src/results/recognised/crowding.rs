//! Tables whose rows hold more than one game, which would run together if they were read.

use crate::problem::{Problem, Question, quoted};
use crate::results::date::Written;
use crate::results::heading::Topic;
use crate::results::role::{Role, columns_with, is_figure};
use crate::results::table::Table;

/// A second column of dates or game numbers, with results on both sides of it.
pub fn side_by_side(table: &Table<'_>, roles: &[Role]) -> Option<Problem> {
    let results = columns_with(roles, Role::is_result);
    let (&first_result, &last_result) = (results.first()?, results.last()?);
    let starts_again = |column: &usize| {
        let heading = &table.headings[*column];
        let is_dates = || table.mostly(*column, |cell| Written::in_date_column(cell).is_some());
        (0..first_result).any(|left| {
            let same = table.headings[left]
                .text
                .eq_ignore_ascii_case(&heading.text);
            match roles[left] {
                Role::Date => {
                    (same || heading.sure_topic().is_some() && heading.says("date")) && is_dates()
                }
                Role::Game => same && heading.topic == Some(Topic::Game),
                _ => false,
            }
        })
    };
    let second = (first_result..last_result).find(starts_again)?;
    Some(Problem::at(
        table.grid.cell_address(table.lines[0].row, second),
        "a second table starts here, beside the first. Move it below the first, or to a sheet of its own",
    ))
}

/// "Score 1" and "Score 2" beside one name, unless they are rounds with the game's result beside them.
pub fn several_results(table: &Table<'_>, roles: &[Role]) -> Option<Problem> {
    if columns_with(roles, Role::is_name).len() != 1 {
        return None;
    }
    let headings = &table.headings;
    let has_overall = columns_with(roles, Role::is_result)
        .iter()
        .any(|column| headings[*column].number.is_none());
    let is_numbered = |column: &usize| {
        let heading = &headings[*column];
        let is_result = match heading.topic {
            Some(Topic::Points | Topic::Outcome) => true,
            Some(Topic::Place) => !heading.is_ordinal,
            _ => false,
        };
        let is_round = has_overall && heading.says("round r rd runde ronda ronde manche");
        is_result && heading.number.is_some() && !is_round && table.mostly(*column, is_figure)
    };
    let mut numbered = (0..headings.len())
        .filter(is_numbered)
        .map(|column| &headings[column]);
    let first = numbered.next()?;
    let second = numbered.find(|other| other.number != first.number)?;
    let cause = format!(
        "one player has results under both {} and {}. If these are separate games, give each game \
        rows of its own. If they are one game, which column holds its result?",
        quoted(&first.text),
        quoted(&second.text)
    );
    Some(Problem::at(table.grid.row_address(table.lines[0].row), cause).asking(Question::Columns))
}
