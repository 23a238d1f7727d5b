//! Reads the players and their figures out of one row.

use astral_ledger::SideResult;
use astral_notation::{LONGEST_NAME, fold_name};
use itertools::Itertools;

use super::Mapping;
use crate::grid::{GridRow, UNCALCULATED, offer_spellings};
use crate::problem::{ImportQuestion, Problem, quoted};
use crate::results::date::is_full_date;
use crate::results::value::{self, is_absent, is_bye, is_draw, is_error, number, ordinal, whole};
use crate::results::{ColumnRole, Numbers, Shape, meanings};

/// One player's line in a game, as the file has it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entrant {
    pub name: String,
    /// What the file knows them by, apart from their name.
    pub id: Option<String>,
    pub guest: bool,
    pub forfeit: bool,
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
            left_early: self.forfeit,
            ..SideResult::default()
        }
    }

    pub(super) fn has_result(&self) -> bool {
        let figures = [self.points, self.place, self.halves, self.result];
        figures.iter().any(Option::is_some)
    }

    pub(super) fn has_won(&self) -> bool {
        self.won == Some(true)
    }

    pub(super) fn fault(&self, cause: impl std::fmt::Display) -> Problem {
        Problem::at(&self.address, cause)
    }
}

/// A column that names a player, in its cells or its heading, and the columns of their figures.
pub(super) type Seat = (usize, Vec<usize>);

fn is_given(cell: &str) -> bool {
    !cell.is_empty() && !is_absent(cell) && !is_error(cell)
}

type Entrants = Result<Vec<Entrant>, Problem>;

impl Mapping<'_> {
    pub(super) fn seats(&self) -> Vec<Seat> {
        let columns = &self.columns;
        let seat = |who: usize| {
            let mut own = self.with(ColumnRole::is_personal);
            own.retain(|at| columns[*at].seat.is_some() && columns[*at].seat == columns[who].seat);
            (who, own)
        };
        let names = |at: &usize| columns[*at].role.is_name() || columns[*at].player.is_some();
        let seats = (0..columns.len()).filter(names).map(seat);
        seats.sorted_by_key(|it| columns[it.0].seat).collect()
    }

    fn fault(&self, row: &GridRow, column: usize, cause: &str) -> Problem {
        let address = self.grid.cell_address(row, column);
        Problem::at(address, format!("{} {cause}", quoted(row.cell(column))))
    }

    pub(super) fn entrants(&self, seats: &[Seat], row: &GridRow, cells: &[&str]) -> Entrants {
        self.refuse_errors(row, cells)?;
        let mut all = Vec::<Entrant>::with_capacity(seats.len());
        for seat in seats {
            let next = all.last().and_then(|last| last.place?.checked_add(1));
            for mut entrant in self.seated(seat, seats.len() == 2, row, cells)? {
                if self.columns[seat.0].role == ColumnRole::Players {
                    let is_ordered = self.numbers == Some(Numbers::Places);
                    entrant.place = is_ordered.then_some(all.len() as u32 + 1).or(next);
                }
                all.push(entrant);
            }
        }
        let is_played = all.len() > 1 && all.iter().all(|it| !it.absent);
        let scores = self.column(ColumnRole::Scores);
        match scores.filter(|at| is_played && is_given(cells[*at])) {
            Some(at) if is_draw(cells[at]) => all.iter_mut().for_each(|it| it.won = Some(true)),
            Some(at) => {
                let points = value::scores(cells[at]).or_else(|| scores_by_name(cells[at], &all));
                let points = points.filter(|points| points.len() == all.len());
                let unfit = || self.fault(row, at, "is not a number of points for each player");
                for (entrant, points) in all.iter_mut().zip(points.ok_or_else(unfit)?) {
                    entrant.points = Some(points);
                }
            }
            None => {}
        }
        // "Won", "Lost" or "Draw" beside one of two players tells of the other too.
        if let ([one, other], &[mark]) = (&mut all[..], &self.all(ColumnRole::Winner)[..]) {
            let opposite = |won: Option<bool>| won.map(|won| !won || is_draw(cells[mark]));
            one.won = one.won.or(opposite(other.won));
            other.won = other.won.or(opposite(one.won));
        }
        Ok(all)
    }

    /// Who sits in one seat: nobody, one player, or all those of a list.
    fn seated(&self, (who, own): &Seat, is_duel: bool, row: &GridRow, cells: &[&str]) -> Entrants {
        let (columns, is_typed) = (&self.columns, !self.is_export(row));
        let (column, cell, mut results) = (&columns[*who], cells[*who], own.clone());
        results.retain(|at| columns[*at].role.is_result());
        let given = results.iter().find(|at| is_given(cells[**at]));
        // An empty seat may score 0, but "Ab" or "Na" beside a real score is somebody's name.
        let scored = given.filter(|at| whole(cells[**at]) != Some(0));
        let is_bye = is_typed && is_bye(cell) && (is_duel || scored.is_none());
        let scored = scored.or(given.filter(|_| self.layout == Shape::RowPerPlayer));
        let names = match (&column.player, scored) {
            (Some(name), _) => Vec::from_iter(given.map(|_| name.clone())),
            (_, Some(at)) if cell.is_empty() => {
                return Err(self.fault(row, *at, "has no name beside it"));
            }
            (_, None) if !is_given(cell) && !is_bye => Vec::new(),
            _ if column.role == ColumnRole::Players => value::listed(cell),
            _ => vec![cell.to_owned()],
        };
        // "NaN" says nothing of who played, where "n/a" does.
        let is_away =
            |it: &str| is_absent(it) && (!value::is_missing(it) || it.contains(['/', '.']));
        let is_away = given.is_none() && results.iter().any(|at| is_away(cells[*at]));
        let place = column.seat.filter(|_| column.role == ColumnRole::Finisher);
        let shown = *given.or(results.first()).unwrap_or(who);
        let entrant = |name: String| {
            let split = value::name_and_points(&name).filter(|_| self.points_in_names);
            let mut entrant = Entrant {
                name: split.map_or(&*name, |(name, _)| name).to_owned(),
                points: split.map(|(_, points)| points),
                place,
                absent: is_bye || is_away && place.is_none(),
                column: *who,
                address: self.grid.cell_address(row, shown),
                ..Entrant::default()
            };
            for &at in own.iter().filter(|at| !cells[**at].is_empty() && !is_bye) {
                let filled = fill(&mut entrant, columns[at].role, cells[at]);
                filled.map_err(|cause| meanings::offer(self.fault(row, at, cause), cells[at]))?;
            }
            if is_typed {
                let checked = check_name(&entrant.name, self.grid.encoding);
                checked.map_err(|it| it.within(self.grid.row_address(row)))?;
            }
            Ok(entrant)
        };
        names.into_iter().map(entrant).collect()
    }

    /// A formula that failed says nothing of who played. Those filled down past the last game do no harm.
    fn refuse_errors(&self, row: &GridRow, cells: &[&str]) -> Result<(), Problem> {
        let filled = |wanted| self.cells(row, wanted).into_iter();
        let any = |wanted, test: fn(&str) -> bool| filled(wanted).any(|it| test(it.1));
        let is_begun = |cell: &str| is_given(cell) || cell == UNCALCULATED;
        let start: fn(ColumnRole) -> bool = match self.layout {
            Shape::ColumnPerPlayer => |role| role == ColumnRole::Date,
            _ => ColumnRole::is_name,
        };
        let matters = |at: &usize| match self.columns[*at].role {
            ColumnRole::Name | ColumnRole::Season if self.is_export(row) => false,
            role => {
                any(ColumnRole::is_result, is_given) || role.is_result() && any(start, is_begun)
            }
        };
        let unsaved = "this formula has no stored value. Open the workbook in a spreadsheet and save it again";
        let failed = "is a spreadsheet's error. Write the value in, or clear the cell";
        match (0..cells.len()).find(|at| is_error(cells[*at]) && matters(at)) {
            Some(at) if cells[at] != UNCALCULATED => Err(self.fault(row, at, failed)),
            Some(at) => Err(Problem::at(self.grid.cell_address(row, at), unsaved)),
            None => Ok(()),
        }
    }
}

/// The points in "Bo 9, Ada 14" in the players' order, if it names just them.
fn scores_by_name(cell: &str, players: &[Entrant]) -> Option<Vec<u32>> {
    let named = value::named_scores(cell).filter(|all| all.len() == players.len())?;
    let points = |own: &Entrant| {
        named
            .iter()
            .find(|it| fold_name(&it.0) == fold_name(&own.name))
    };
    players.iter().map(|own| Some(points(own)?.1)).collect()
}

fn check_name(name: &str, encoding: Option<&'static str>) -> Result<(), Problem> {
    let holds_date = || {
        name.split([' ', ':'])
            .any(|word| word.len() > 5 && is_full_date(word))
    };
    let fault = |cause: &str| Problem::new(format!("the name {} {cause}", quoted(name)));
    if fold_name(name).is_empty() || value::is_ditto(name) {
        Err(Problem::new("a result has no player's name"))
    } else if name.starts_with(|c: char| c.is_ascii_digit()) && holds_date() {
        Err(fault(
            "starts with a date. Give the dates a column of their own",
        ))
    } else if name.chars().count() > LONGEST_NAME {
        Err(fault(&format!("is longer than {LONGEST_NAME} letters")))
    } else if name.contains(|c: char| c.is_control() || c == '\u{fffd}') || is_error(name) {
        let problem = fault("has been garbled").asking(ImportQuestion::Encoding);
        match encoding.filter(|it| !it.starts_with("UTF") && !name.is_ascii()) {
            Some(encoding) => Err(offer_spellings(problem, name, encoding)),
            None => Err(problem),
        }
    } else {
        Ok(())
    }
}

pub(super) const NOT_WHOLE: &str = "is not a whole number of points from 0 to 9999";

fn fill(entrant: &mut Entrant, role: ColumnRole, text: &str) -> Result<(), &'static str> {
    let count = || whole(text).map(Some).ok_or("is not a count");
    let no_score = number(text).map_or("is not a number of points", |_| NOT_WHOLE);
    let score = || value::score(text).ok_or(no_score);
    let halves = value::half_places(text);
    match role {
        ColumnRole::Surname => entrant.name = format!("{} {text}", entrant.name),
        ColumnRole::Guest => {
            entrant.guest = value::guest_mark(text).ok_or("does not mark a guest")?
        }
        ColumnRole::Forfeit => {
            entrant.forfeit =
                value::win_mark(text).ok_or("does not say whether this player forfeited")?
        }
        _ if role != ColumnRole::Winner && !is_given(text) => {}
        ColumnRole::PlayerId => entrant.id = Some(text.trim_end_matches(".0").to_owned()),
        ColumnRole::Team => entrant.team = Some(fold_name(text)),
        ColumnRole::Points if entrant.points.is_some() => entrant.other_points = Some(score()?.0),
        ColumnRole::Result if ordinal(text).is_some() => entrant.halves = halves,
        ColumnRole::Result if halves.is_some() => entrant.result = halves,
        ColumnRole::Result if value::won_or_lost(text).is_some() => {
            entrant.won = value::won_or_lost(text)
        }
        ColumnRole::Points | ColumnRole::Result => {
            let (points, place, starred) = score()?;
            (entrant.points, entrant.starred) = (Some(points), starred);
            entrant.halves = place.map(|it| it.saturating_mul(2)).or(entrant.halves);
        }
        ColumnRole::Place => {
            entrant.halves = Some(halves.filter(|it| *it > 1).ok_or("is not a place")?)
        }
        ColumnRole::Omens => entrant.omens = count()?,
        ColumnRole::Seals => entrant.seals = count()?,
        ColumnRole::Eclipses => entrant.eclipses = count()?,
        ColumnRole::RowDice => entrant.row_dice = count()?,
        ColumnRole::Winner => {
            let mark = value::win_mark(text).or(is_draw(text).then_some(true));
            entrant.won = Some(mark.ok_or("does not say whether this player won")?);
        }
        _ => {}
    }
    Ok(())
}
