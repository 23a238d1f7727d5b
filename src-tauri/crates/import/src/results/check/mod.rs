//! Finds what does not add up in a table's games, and asks. What the user has said is not doubted.

mod columns;
mod games;
mod rows;

use super::ColumnRole;
use super::apply::GameWithRows;
use super::mapping::Mapping;
use crate::problem::{ImportQuestion, Problem, quoted};

struct Check<'a> {
    mapping: &'a Mapping<'a>,
    games: &'a [GameWithRows<'a>],
    /// Enough games to tell what a column holds.
    sample: &'a [GameWithRows<'a>],
}

pub fn check(mapping: &Mapping<'_>, games: &[GameWithRows<'_>]) -> Vec<Problem> {
    let check = Check {
        mapping,
        games,
        sample: &games[..games.len().min(100)],
    };
    let repeated = check.repeated();
    let doubts = [
        check.disagreements(),
        check.unused_names(),
        check.no_player(),
        check.total(),
        check.rising(),
        check.numbered_twice().filter(|_| repeated.is_empty()),
        check.rounds(),
        check.namesakes(),
        check.reported_twice(),
        check.stray_year(),
        check.summing_name(),
    ];
    let doubts = doubts.into_iter().flatten();
    doubts.chain(repeated).chain(check.abandoned()).collect()
}

fn ask(question: impl Into<String>) -> Problem {
    Problem::new(question).asking(ImportQuestion::Choice)
}

impl Check<'_> {
    fn title(&self, column: usize) -> String {
        format!("column {}", quoted(&self.mapping.columns[column].key))
    }

    /// A question that is answered by giving some columns one role or the other.
    fn either(
        &self,
        question: String,
        columns: &[usize],
        answers: [(&str, ColumnRole); 2],
    ) -> Problem {
        let offer = |problem, (words, role)| self.mapping.offer(problem, words, columns, role);
        answers.into_iter().fold(ask(question), offer)
    }

    fn unsaid(&self, role: ColumnRole) -> Option<usize> {
        let column = self.mapping.column(role);
        column.filter(|at| !self.mapping.columns[*at].said)
    }
}
