//! Reads the players and their figures out of one row.

use astral_notation::fold_name;

use super::layout::{Layout, Seat, Shape, Who};
use super::role::Role;
use super::table::Table;
use super::value::{self, is_absent, is_ditto, number, ordinal, whole};
use crate::grid::Row;
use crate::problem::{Problem, quoted};

const MAX_NAME_CHARS: usize = 80;

/// One player's line in a game, as the file has it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entrant {
    pub name: String,
    pub guest: bool,
    pub team: Option<String>,
    pub points: Option<u32>,
    /// Stated by the file, until the game has been placed. After that, every entrant has one.
    pub place: Option<u32>,
    pub omens: Option<u32>,
    pub seals: Option<u32>,
    pub eclipses: Option<u32>,
    pub row_dice: Option<u32>,
    /// A number that may be points or a place.
    pub(super) result: Option<u32>,
    /// A second column of points, which must tell the same story.
    pub(super) other_points: Option<u32>,
    pub(super) won: bool,
    pub(super) starred: bool,
    /// Marked as not having played.
    pub(super) absent: bool,
    /// The cell to point at: their result's, or else their name's.
    pub(super) address: String,
}

impl Entrant {
    pub(super) fn has_result(&self) -> bool {
        self.points.or(self.place).or(self.result).is_some()
    }
}

pub struct RowReader<'a> {
    pub table: &'a Table<'a>,
    pub layout: &'a Layout,
}

impl RowReader<'_> {
    /// `cells` is the row with its ditto marks filled in.
    pub fn entrants(&self, row: &Row, cells: &[&str]) -> Result<Vec<Entrant>, Problem> {
        let mut entrants = Vec::new();
        for seat in &self.layout.seats {
            entrants.extend(self.entrant(seat, row, cells)?);
        }
        Ok(entrants)
    }

    fn entrant(&self, seat: &Seat, row: &Row, cells: &[&str]) -> Result<Option<Entrant>, Problem> {
        let cell = |column: usize| cells.get(column).copied().unwrap_or_default();
        let address = |column: usize| self.table.grid.cell_address(row, column);
        let results = || {
            seat.columns
                .iter()
                .filter(|(role, _)| role.is_result())
                .map(|(_, column)| *column)
        };
        let given = results().find(|column| !cell(*column).is_empty() && !is_absent(cell(*column)));
        let mut entrant = Entrant {
            place: seat.place,
            ..Entrant::default()
        };
        let shown = match &seat.who {
            Who::InHeading(name) => {
                let Some(column) = given else { return Ok(None) };
                entrant.name.clone_from(name);
                column
            }
            Who::InColumn(column) => {
                let name = cell(*column);
                // An empty seat may score 0, but "Ab" or "Na" beside a real score is somebody's name.
                let scored = given.filter(|given| {
                    whole(cell(*given)) != Some(0) || self.layout.shape == Shape::RowPerPlayer
                });
                match scored {
                    None if name.is_empty() || is_absent(name) => return Ok(None),
                    Some(given) if name.is_empty() => {
                        let cause =
                            format!("the result {} has no name beside it", quoted(cell(given)));
                        return Err(Problem::at(address(*column), cause));
                    }
                    _ => {}
                }
                let split = value::name_and_points(name).filter(|_| self.layout.points_in_names);
                entrant.name = split.map_or(name, |(name, _)| name).to_owned();
                entrant.points = split.map(|(_, points)| points);
                entrant.absent = given.is_none()
                    && seat.place.is_none()
                    && results()
                        .any(|column| is_absent(cell(column)) && !value::is_missing(cell(column)));
                results().next().unwrap_or(*column)
            }
        };
        entrant.address = address(shown);
        for &(role, column) in &seat.columns {
            let text = cell(column);
            if !text.is_empty()
                && (matches!(role, Role::Winner | Role::Surname | Role::Guest) || !is_absent(text))
            {
                fill(&mut entrant, role, text).map_err(|cause| {
                    Problem::at(address(column), format!("{} {cause}", quoted(text)))
                })?;
            }
        }
        if !self.layout.is_export(row) {
            check_name(&entrant.name)
                .map_err(|cause| Problem::at(self.table.grid.row_address(row), cause))?;
        }
        Ok(Some(entrant))
    }
}

/// Yes or no, in a column that marks guests.
pub fn guest_mark(text: &str) -> Option<bool> {
    match value::plain(text).as_str() {
        "guest" => Some(true),
        "member" | "regular" => Some(false),
        _ => value::win_mark(text),
    }
}

fn check_name(name: &str) -> Result<(), String> {
    if fold_name(name).is_empty() || is_ditto(name) {
        Err("a result has no player's name".to_owned())
    } else if name.chars().count() > MAX_NAME_CHARS {
        Err(format!(
            "the name {} is longer than {MAX_NAME_CHARS} letters",
            quoted(name)
        ))
    } else if name.contains(|c: char| c.is_control() || c == '\u{fffd}')
        || name.starts_with('#') && name.ends_with(['!', '?'])
    {
        Err(format!("the name {} has been garbled", quoted(name)))
    } else {
        Ok(())
    }
}

fn fill(entrant: &mut Entrant, role: Role, text: &str) -> Result<(), &'static str> {
    let count = || whole(text).map(Some).ok_or("is not a count");
    let score = || {
        value::score(text).ok_or(match number(text) {
            Some(_) => "is not a whole number of points from 0 to 9999",
            None => "is not a number of points",
        })
    };
    match role {
        Role::Surname => entrant.name = format!("{} {text}", entrant.name),
        Role::Guest => {
            entrant.guest = guest_mark(text).ok_or("does not say whether this is a guest")?
        }
        Role::Team => entrant.team = Some(fold_name(text)),
        Role::Points if entrant.points.is_some() => entrant.other_points = Some(score()?.points),
        Role::Result if ordinal(text).is_some() => entrant.place = ordinal(text),
        Role::Result if whole(text).is_some() => entrant.result = whole(text),
        Role::Points | Role::Result => {
            let score = score()?;
            entrant.points = Some(score.points);
            entrant.place = score.place.or(entrant.place);
            entrant.starred = score.starred;
        }
        Role::Place => {
            entrant.place = Some(
                value::place(text)
                    .filter(|place| *place > 0)
                    .ok_or("is not a place")?,
            )
        }
        Role::Omens => entrant.omens = count()?,
        Role::Seals => entrant.seals = count()?,
        Role::Eclipses => entrant.eclipses = count()?,
        Role::RowDice => entrant.row_dice = count()?,
        Role::Winner => {
            entrant.won = value::win_mark(text).ok_or("does not say whether this player won")?
        }
        _ => {}
    }
    Ok(())
}
