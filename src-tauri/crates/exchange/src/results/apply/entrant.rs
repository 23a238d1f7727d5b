//! Reads the players and their figures out of one row.

use astral_ledger::SideResult;
use astral_notation::{LONGEST_NAME, fold_name};

use super::Reader;
use crate::grid::{Row, UNCALCULATED};
use crate::problem::{Problem, Question, quoted};
use crate::results::value::{self, is_absent, is_bye, is_draw, is_error, number, ordinal, whole};
use crate::results::{Numbers, Role, Shape};

/// One player's line in a game, as the file has it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entrant {
    pub name: String,
    /// What the file knows them by, apart from their name.
    pub id: Option<String>,
    pub guest: bool,
    pub team: Option<String>,
    pub points: Option<u32>,
    /// Stated by the file, until the game has been placed. After that, every entrant has one.
    pub place: Option<u32>,
    pub omens: Option<u32>,
    pub seals: Option<u32>,
    pub eclipses: Option<u32>,
    pub row_dice: Option<u32>,
    /// Twice a number that may be points or a place.
    pub(crate) result: Option<u32>,
    /// Twice a place, which may be an average.
    pub(super) halves: Option<u32>,
    /// A second column of points, which must tell the same story.
    pub(super) other_points: Option<u32>,
    pub(super) won: Option<bool>,
    pub(super) starred: bool,
    /// Marked as not having played.
    pub(super) absent: bool,
    /// The column that names them.
    pub(super) column: usize,
    /// The cell to point at: their result's, or else their name's.
    pub(super) address: String,
}

impl Entrant {
    /// Their result, as the ledger keeps it.
    pub(crate) fn side(&self) -> SideResult {
        SideResult {
            place: self.place.unwrap_or(1),
            points: self.points.and_then(|points| points.try_into().ok()),
            omens: self.omens,
            seals: self.seals,
            eclipses: self.eclipses,
            row_dice: self.row_dice,
            ..SideResult::default()
        }
    }

    pub(super) fn has_result(&self) -> bool {
        self.points
            .or(self.place)
            .or(self.halves)
            .or(self.result)
            .is_some()
    }
}

/// A column that names a player, in its cells or its heading, and the columns of their figures.
pub(super) type Seat = (usize, Vec<usize>);

fn is_given(cell: &str) -> bool {
    !cell.is_empty() && !is_absent(cell) && !is_error(cell)
}

impl Reader<'_> {
    pub(super) fn seats(&self) -> Vec<Seat> {
        let columns = &self.mapping.columns;
        let personal = self.mapping.with(Role::is_personal);
        let seat = |who: usize| {
            let theirs =
                |at: &usize| columns[*at].seat.is_some() && columns[*at].seat == columns[who].seat;
            (who, personal.iter().copied().filter(theirs).collect())
        };
        let names = (0..columns.len())
            .filter(|at| columns[*at].role.is_name() || columns[*at].player.is_some());
        let mut seats: Vec<Seat> = names.map(seat).collect();
        seats.sort_by_key(|(who, _)| columns[*who].seat);
        seats
    }

    /// `cells` is the row with its ditto marks filled in, and blank in the columns that are left out.
    pub(super) fn entrants(
        &self,
        seats: &[Seat],
        row: &Row,
        cells: &[&str],
    ) -> Result<Vec<Entrant>, Problem> {
        self.refuse_errors(row, cells)?;
        let fault = |column: usize, cause: &str| {
            Problem::at(
                self.grid.cell_address(row, column),
                format!("{} {cause}", quoted(cells[column])),
            )
        };
        let (mapping, mut entrants) = (self.mapping, Vec::<Entrant>::new());
        let is_export = self.is_export(row);
        for (who, figures) in seats {
            let column = &mapping.columns[*who];
            let results = figures
                .iter()
                .copied()
                .filter(|at| mapping.columns[*at].role.is_result());
            let given = results.clone().find(|at| is_given(cells[*at]));
            // An empty seat may score 0, but "Ab" or "Na" beside a real score is somebody's name.
            let scored = given
                .filter(|at| whole(cells[*at]) != Some(0) || mapping.layout == Shape::RowPerPlayer);
            let cell = cells[*who];
            let is_bye = !is_export
                && column.player.is_none()
                && is_bye(cell)
                && (seats.len() == 2 || given.is_none_or(|at| whole(cells[at]) == Some(0)));
            let names = match (&column.player, scored) {
                (Some(name), _) => Vec::from_iter(given.map(|_| name.clone())),
                (None, Some(result)) if cell.is_empty() => {
                    return Err(fault(result, "has no name beside it"));
                }
                (None, None) if !is_given(cell) && !is_bye => continue,
                _ if column.role == Role::Players => value::listed(cell),
                _ => vec![cell.to_owned()],
            };
            let follows = entrants
                .last()
                .and_then(|last| last.place)
                .map(|place| place + 1);
            for name in names {
                let split = value::name_and_points(&name).filter(|_| mapping.points_in_names);
                let marked = |at: usize| {
                    is_absent(cells[at]) && !value::is_missing(cells[at])
                        || cells[at].eq_ignore_ascii_case("n/a")
                };
                let mut entrant = Entrant {
                    name: split.map_or(&*name, |(name, _)| name).to_owned(),
                    points: split.map(|(_, points)| points),
                    place: match column.role {
                        Role::Finisher => column.seat,
                        Role::Players if mapping.numbers == Numbers::Places => {
                            Some(entrants.len() as u32 + 1)
                        }
                        Role::Players => follows,
                        _ => None,
                    },
                    absent: is_bye
                        || given.is_none()
                            && column.role != Role::Finisher
                            && results.clone().any(marked),
                    column: *who,
                    address: self
                        .grid
                        .cell_address(row, given.or(results.clone().next()).unwrap_or(*who)),
                    ..Entrant::default()
                };
                for &at in figures
                    .iter()
                    .filter(|at| !cells[**at].is_empty() && !is_bye)
                {
                    let role = mapping.columns[at].role;
                    if matches!(role, Role::Winner | Role::Surname | Role::Guest)
                        || is_given(cells[at])
                    {
                        fill(&mut entrant, role, cells[at]).map_err(|cause| fault(at, cause))?;
                    }
                }
                if !is_export {
                    check_name(&entrant.name)
                        .map_err(|problem| problem.within(self.grid.row_address(row)))?;
                }
                entrants.push(entrant);
            }
        }
        let scores = mapping
            .column(Role::Scores)
            .filter(|at| is_given(cells[*at]));
        if let Some(at) =
            scores.filter(|_| entrants.len() > 1 && entrants.iter().all(|e| !e.absent))
        {
            if is_draw(cells[at]) || value::among(cells[at], "½-½ ½–½ ½:½ 0.5-0.5 1/2-1/2")
            {
                entrants
                    .iter_mut()
                    .for_each(|entrant| entrant.won = Some(true));
                return Ok(entrants);
            }
            // Two scores may serve two teams.
            let fits =
                |points: &Vec<u32>| points.len() == entrants.len() || points.len() == seats.len();
            let points = value::scores(cells[at])
                .filter(fits)
                .ok_or_else(|| fault(at, "is not a number of points for each player"))?;
            let each = points.len() == entrants.len();
            for (index, entrant) in entrants.iter_mut().enumerate() {
                let seat = seats.iter().position(|(who, _)| *who == entrant.column);
                entrant.points = points.get(seat.filter(|_| !each).unwrap_or(index)).copied();
            }
        }
        // "Won", "Lost" or "Draw" beside the first of two players tells of the second too.
        let marks: Vec<_> = seats
            .iter()
            .flat_map(|(_, figures)| figures)
            .filter(|at| mapping.columns[**at].role == Role::Winner)
            .collect();
        if let ([own, other], [mark]) = (&mut entrants[..], &marks[..]) {
            other.won = other
                .won
                .or(own.won.map(|won| !won || is_draw(cells[**mark])));
        }
        Ok(entrants)
    }

    /// A formula that failed says nothing of who played. Those filled down past the last game do no harm.
    fn refuse_errors(&self, row: &Row, cells: &[&str]) -> Result<(), Problem> {
        let cells = cells
            .iter()
            .zip(self.mapping.columns.iter().map(|column| column.role));
        let any =
            |test: &dyn Fn(&str, Role) -> bool| cells.clone().any(|(cell, role)| test(cell, role));
        let starts = |role: Role| {
            role.is_name() || role == Role::Date && self.mapping.layout == Shape::ColumnPerPlayer
        };
        let matters = |role: Role| match role {
            Role::Name | Role::Season if self.is_export(row) => false,
            _ if any(&|cell, role| role.is_result() && is_given(cell)) => true,
            _ => {
                role.is_result()
                    && any(&|cell, role| starts(role) && (is_given(cell) || cell == UNCALCULATED))
            }
        };
        let Some((column, (cell, _))) = cells
            .clone()
            .enumerate()
            .find(|(_, (cell, role))| is_error(cell) && matters(*role))
        else {
            return Ok(());
        };
        let cause = match *cell {
            UNCALCULATED => "this formula has no stored value. Open the workbook in a spreadsheet and save it again".to_owned(),
            _ => format!("{} is a spreadsheet's error. Write the value in, or clear the cell", quoted(cell)),
        };
        Err(Problem::at(self.grid.cell_address(row, column), cause))
    }
}

fn check_name(name: &str) -> Result<(), Problem> {
    let fault = |cause: &str| Problem::new(format!("the name {} {cause}", quoted(name)));
    if fold_name(name).is_empty() || value::is_ditto(name) {
        Err(Problem::new("a result has no player's name"))
    } else if name.chars().count() > LONGEST_NAME {
        Err(fault(&format!("is longer than {LONGEST_NAME} letters")))
    } else if name.contains(|c: char| c.is_control() || c == '\u{fffd}') || is_error(name) {
        Err(fault("has been garbled").asking(Question::Encoding))
    } else {
        Ok(())
    }
}

pub(super) const NOT_WHOLE: &str = "is not a whole number of points from 0 to 9999";

fn fill(entrant: &mut Entrant, role: Role, text: &str) -> Result<(), &'static str> {
    let count = || whole(text).map(Some).ok_or("is not a count");
    let score = || {
        value::score(text).ok_or(number(text).map_or("is not a number of points", |_| NOT_WHOLE))
    };
    let halves = value::half_places(text);
    match role {
        Role::Surname => entrant.name = format!("{} {text}", entrant.name),
        Role::PlayerId => {
            entrant.id = Some(number(text).map_or(text.to_owned(), |id| id.to_string()))
        }
        Role::Guest => {
            entrant.guest = value::guest_mark(text).ok_or("does not say whether this is a guest")?
        }
        Role::Team => entrant.team = Some(fold_name(text)),
        Role::Points if entrant.points.is_some() => entrant.other_points = Some(score()?.points),
        Role::Result if ordinal(text).is_some() => entrant.halves = halves,
        Role::Result if halves.is_some() => entrant.result = halves,
        Role::Points | Role::Result => {
            let score = score()?;
            (entrant.points, entrant.starred) = (Some(score.points), score.starred);
            entrant.place = score.place.or(entrant.place);
        }
        Role::Place => {
            entrant.halves = Some(
                halves
                    .filter(|halves| *halves > 1)
                    .ok_or("is not a place")?,
            )
        }
        Role::Omens => entrant.omens = count()?,
        Role::Seals => entrant.seals = count()?,
        Role::Eclipses => entrant.eclipses = count()?,
        Role::RowDice => entrant.row_dice = count()?,
        Role::Winner => {
            let mark = value::win_mark(text).or(is_draw(text).then_some(true));
            entrant.won = Some(mark.ok_or("does not say whether this player won")?);
        }
        _ => {}
    }
    Ok(())
}
