//! Which cells of a row belong to which player.

use serde::Serialize;
use ts_rs::TS;

use super::role::{Role, columns_with};
use super::table::Table;
use super::value::{name_and_points, win_mark};
use crate::grid::Row;
use crate::problem::{Problem, Question, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export_to = "exchange.ts", rename = "TableShape")]
pub enum Shape {
    RowPerPlayer,
    ColumnPerPlayer,
    NamesAndScores,
}

pub enum Who {
    InColumn(usize),
    InHeading(String),
}

/// The columns that describe one player of a game.
pub struct Seat {
    pub who: Who,
    /// The place of whoever is named here, in a column such as "2nd".
    pub place: Option<u32>,
    pub columns: Vec<(Role, usize)>,
}

pub struct Layout {
    pub shape: Shape,
    pub seats: Vec<Seat>,
    /// A column that names each game's winner.
    pub winner: Option<usize>,
    /// Cells such as "Ada 12".
    pub points_in_names: bool,
    roles: Vec<Role>,
}

const OF_A_PLAYER: [Role; 11] = [
    Role::Surname,
    Role::Points,
    Role::Place,
    Role::Result,
    Role::Eclipses,
    Role::Seals,
    Role::Omens,
    Role::RowDice,
    Role::Winner,
    Role::Team,
    Role::Guest,
];

impl Layout {
    pub fn new(table: &Table<'_>, roles: &[Role]) -> Result<Self, Problem> {
        let names = columns_with(roles, Role::is_name);
        let winners = columns_with(roles, |role| role == Role::Winner);
        let has_names = |column: &usize| table.mostly(*column, |cell| win_mark(cell).is_none());
        let winner = winners.iter().copied().find(has_names).or(winners
            .first()
            .copied()
            .filter(|_| names.len() != 1 && winners.len() == 1));
        let mut figures = columns_with(roles, |role| OF_A_PLAYER.contains(&role));
        figures.retain(|column| Some(*column) != winner);
        let (shape, seats) = match names.len() {
            0 => (
                Shape::ColumnPerPlayer,
                seats_by_heading(table, roles, &figures),
            ),
            1 => (
                Shape::RowPerPlayer,
                seats_by_name(table, roles, &names, &figures),
            ),
            _ => (
                Shape::NamesAndScores,
                seats_by_name(table, roles, &names, &figures),
            ),
        };
        let has_results = roles.iter().any(|role| role.is_result());
        let holds_points =
            |column: &usize| table.mostly(*column, |cell| name_and_points(cell).is_some());
        let points_in_names = !has_results && names.first().is_some_and(holds_points);
        let is_seated = |column: &usize| {
            seats
                .iter()
                .flat_map(|seat| &seat.columns)
                .any(|(_, own)| own == column)
        };
        let is_stray = |column: &&usize| {
            let heading = &table.headings[**column];
            roles[**column].is_result()
                && heading.number.is_some()
                && !heading.is_ordinal
                && !is_seated(column)
                && table.values(**column).next().is_some()
        };
        if let Some(stray) = figures.iter().find(is_stray) {
            let cause = format!(
                "no column has the names that go with {}",
                quoted(&table.headings[*stray].text)
            );
            return Err(Problem::new(cause).asking(Question::Columns));
        }
        let missing = if shape == Shape::ColumnPerPlayer && seats.len() < 2 {
            "no column holds the players' names, and the headings do not name two players"
        } else if !has_results
            && !points_in_names
            && winners.is_empty()
            && !roles.contains(&Role::Finisher)
        {
            "no column holds points, places or the winner"
        } else {
            return Ok(Self {
                shape,
                seats,
                winner,
                points_in_names,
                roles: roles.to_vec(),
            });
        };
        Err(Problem::new(missing).asking(Question::Columns))
    }

    pub fn column(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|found| *found == role)
    }

    /// Whether a row is one that we wrote, whose names mean exactly what they say.
    pub fn is_export(&self, row: &Row) -> bool {
        self.column(Role::GameId)
            .is_some_and(|id| !row.cell(id).is_empty())
    }

    pub fn columns(&self, role: Role) -> Vec<usize> {
        columns_with(&self.roles, |found| found == role)
    }

    pub fn role(&self, column: usize) -> Role {
        self.roles.get(column).copied().unwrap_or(Role::Ignore)
    }
}

fn seats_by_heading(table: &Table<'_>, roles: &[Role], figures: &[usize]) -> Vec<Seat> {
    let mut seats: Vec<Seat> = Vec::new();
    for &column in figures
        .iter()
        .filter(|column| roles[**column] != Role::Team)
    {
        let (owner, figure) = (table.headings[column].owner(), (roles[column], column));
        let is_theirs = |seat: &&mut Seat| {
            matches!(&seat.who, Who::InHeading(name) if *name == owner)
                && seat.columns.iter().all(|(role, _)| *role != figure.0)
        };
        match seats.iter_mut().find(is_theirs) {
            Some(seat) => seat.columns.push(figure),
            None => seats.push(Seat {
                who: Who::InHeading(owner),
                place: None,
                columns: vec![figure],
            }),
        }
    }
    seats.retain(|seat| seat.columns.iter().any(|(role, _)| role.is_result()));
    seats
}

fn seats_by_name(
    table: &Table<'_>,
    roles: &[Role],
    names: &[usize],
    figures: &[usize],
) -> Vec<Seat> {
    let number = |column: usize| table.headings[column].number;
    let mut seats: Vec<Seat> = names
        .iter()
        .map(|&column| Seat {
            who: Who::InColumn(column),
            place: (roles[column] == Role::Finisher).then(|| number(column).unwrap_or(1)),
            columns: Vec::new(),
        })
        .collect();
    for &column in figures {
        let alike = columns_with(roles, |role| role == roles[column]);
        let same_number = || {
            names
                .iter()
                .position(|name| number(*name).is_some() && number(*name) == number(column))
        };
        let same_owner = || {
            let owner = table.headings[column].owner();
            let mut owners = (0..names.len()).filter(|seat| {
                !owner.is_empty()
                    && table.headings[names[*seat]]
                        .text
                        .eq_ignore_ascii_case(&owner)
            });
            owners.next().filter(|_| owners.next().is_none())
        };
        let in_turn = || {
            alike
                .iter()
                .position(|other| *other == column)
                .filter(|_| alike.len() == names.len())
        };
        // A lone "Top score" after the last name is nobody's.
        let has_twin = alike
            .iter()
            .filter(|other| number(**other).is_none())
            .count()
            > 1
            || seats[0].place.is_some();
        let follows = || {
            names
                .iter()
                .rposition(|name| *name < column)
                .filter(|_| has_twin)
        };
        let seat = match names.len() {
            1 => Some(0),
            _ if table.headings[column].says("winner winning")
                && table.headings[column].is_ordinal
                && seats[0].place.is_none() =>
            {
                None
            }
            _ => same_number()
                .or_else(same_owner)
                .or_else(in_turn)
                .or_else(follows),
        };
        if let Some(seat) = seat {
            seats[seat].columns.push((roles[column], column));
        }
    }
    if names.iter().all(|name| number(*name).is_some()) {
        seats.sort_by_key(|seat| match seat.who {
            Who::InColumn(column) => number(column),
            Who::InHeading(_) => None,
        });
    }
    seats
}
