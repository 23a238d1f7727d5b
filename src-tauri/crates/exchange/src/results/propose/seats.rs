//! Which layout the columns make, and which figures are whose.

use std::collections::HashMap;

use astral_notation::fold_name;

use super::heading::{Heading, Topic};
use super::roles::{Roles, any, only};
use crate::grid::{Grid, column_letters};
use crate::problem::{Problem, Question, quoted};
use crate::results::date::Written;
use crate::results::mapping::Column;
use crate::results::value::{number, scores, whole};
use crate::results::{Options, Role, Shape};

/// The seat of each column that has one.
pub type Seats = HashMap<usize, u32>;

const PARTS: &str = "round r rd runde ronda ronde manche";
const THEIRS: &str = "opponent opponents opp against conceded their";

impl Roles<'_> {
    /// The layout and every column, with any reason why they cannot be read as they are.
    pub fn laid_out(
        mut self,
        grid: &Grid,
        said: &Options,
    ) -> (Shape, Vec<Column>, Option<Problem>) {
        match said.layout {
            Some(Shape::RowPerPlayer | Shape::NamesAndScores) | None => self.find_names(),
            Some(_) => self.set(&self.with(Role::is_name), Role::Ignore),
        }
        let (names, results) = (self.with(Role::is_name), self.with(Role::is_result));
        let is_own = |at: usize| self.roles[at] != Role::Scores && !self[at].is_ordinal;
        let is_opponent = |at: usize| self[at].says("opponent") && self.is_open(at);
        let shape = match (said.layout, &self.all(Role::Name)[..], &results[..]) {
            (Some(Shape::ColumnPerGame), ..) => Shape::ColumnPerPlayer,
            (Some(shape), ..) => shape,
            _ if names.is_empty() => Shape::ColumnPerPlayer,
            (_, [_], _) if names.len() == 1 => Shape::RowPerPlayer,
            // "Player", "Opponent" and one score: each of the two has a row.
            (_, &[_, other], &[score]) if is_opponent(other) && is_own(score) => {
                Shape::RowPerPlayer
            }
            _ => Shape::NamesAndScores,
        };
        let mut doubt = None;
        let mut seats = match shape {
            Shape::RowPerPlayer => {
                self.keep_best(names, |_| ());
                doubt = self.settle_row_per_player(grid);
                let own = self.with(|role| role.is_name() || role.is_personal());
                own.into_iter().map(|at| (at, 1)).collect()
            }
            Shape::NamesAndScores => self.seats_by_name(&names),
            _ => self.seats_by_heading(said.layout.is_some()),
        };
        seats.retain(|at, _| self.roles[*at] != Role::Winner || self.has_marks(*at));
        for (key, seat) in said.seats.iter().filter(|_| shape != Shape::RowPerPlayer) {
            seats.extend(self.table.column_called(key).map(|at| (at, *seat)));
        }
        self.keep_best_points(&seats);
        let texts = Vec::from_iter(self.headings.iter().map(|it| fold_name(&it.text)));
        let results = self.with(Role::is_result);
        let column = |(at, heading): (usize, &Heading)| {
            let (role, seat) = (self.roles[at], seats.get(&at));
            let is_unique =
                !texts[at].is_empty() && texts.iter().filter(|it| **it == texts[at]).count() == 1;
            let leads = results.iter().find(|other| seats.get(other) == seat) == Some(&at);
            let is_explained = match heading.topic {
                Some(Topic::Points) => any(&results, |it| self[it].is(Topic::Total)),
                topic => matches!(topic, Some(Topic::Aside | Topic::Summary | Topic::Date)),
            };
            Column {
                key: if is_unique {
                    heading.text.clone()
                } else {
                    column_letters(at)
                },
                heading: heading.text.clone(),
                role,
                seat: seat.copied().filter(|_| role != Role::Ignore),
                player: (shape == Shape::ColumnPerPlayer && leads).then(|| heading.owner()),
                said: self.said.contains(&at),
                spare: role == Role::Ignore && self.is_open(at) && !is_explained,
            }
        };
        let columns = self.headings.iter().enumerate().map(column).collect();
        (shape, columns, doubt.or(self.side_by_side(grid)))
    }

    fn settle_row_per_player(&mut self, grid: &Grid) -> Option<Problem> {
        let name = self.all(Role::Name).first().copied()?;
        self.settle_labels(name);
        let (results, totals) = (
            self.with(Role::is_result),
            self.figures_under(Some(Topic::Total)),
        );
        // "Score 1" and "Score 2" may be two games, unless they are rounds with the result beside them.
        let has_overall = any(&[&results[..], &totals].concat(), |at| {
            self[at].number.is_none()
        });
        let is_part = |at: usize| has_overall && (self[at].has_unknown || self[at].says(PARTS));
        let games = only(&results, |at| {
            self[at].number.is_some() && !self[at].is_ordinal
        });
        let games = only(&games, |at| !is_part(at) && self.has_figures(at));
        if let Some(other) = games
            .iter()
            .find(|at| self[**at].number != self[games[0]].number)
        {
            let [one, other] = [games[0], *other].map(|at| quoted(&self[at].text));
            let cause = format!(
                "one player has results under both {one} and {other}. If these are separate games, give each \
                game rows of its own. If they are one game, which column holds its result?"
            );
            // Only the column that the user chooses is to count.
            self.set(&results, Role::Ignore);
            let problem = Problem::at(grid.row_address(self.table.rows[0]), cause);
            let is_open = self.with(Role::is_result).is_empty();
            return is_open.then(|| problem.asking(Question::Columns));
        }
        let (points, unknown) = (self.all(Role::Points), self.figures_under(None));
        let is_whole =
            |at: usize| !self.is_open(at) || !self[at].has_unknown && self[at].number.is_none();
        // A total that starts as the points do, and is more than its row's figures later, is the season's.
        let is_running = |total: usize| {
            let first = self.table.rows[0];
            any(&points, |at| first.cell(at) == first.cell(total))
                && self.table.rows.iter().any(|row| {
                    let parts = (name..row.cells.len()).filter(|at| *at != total);
                    let parts = parts.filter_map(|at| number(row.cell(at)));
                    number(row.cell(total)) > Some(parts.map(f64::abs).sum())
                })
        };
        match (&totals[..], &unknown[..]) {
            _ if self.roles.contains(&Role::Result) => {}
            (&[total], _) if !any(&points, is_whole) && !is_running(total) => {
                self.set(&totals, Role::Points)
            }
            ([], [_]) if results.is_empty() => self.set(&unknown, Role::Result),
            ([], [.., last]) if results.is_empty() && self[*last].says("final") => {
                self.set(&[*last], Role::Points)
            }
            _ => {}
        }
        if !points.is_empty() && !self.roles.contains(&Role::Place) {
            self.set(&self.all(Role::Result), Role::Place);
        }
        self.keep_best(self.all(Role::Place), |it| (it.has_unknown, it.number));
        None
    }

    /// Which columns tell the games apart, and which the players.
    fn settle_labels(&mut self, name: usize) {
        let labels = self.with(Role::is_label);
        // "Last round goals" is a figure. "Last round" may be one, so it must not part a game unasked.
        let has_sure = any(&labels, |at| !self.is_open(at) || !self[at].has_unknown);
        let is_phrase = |at: usize| self[at].has_unknown && !self[at].ends_known();
        let is_figure = |at| (has_sure || at > name) && is_phrase(at) && self.has_figures(at);
        self.set(&only(&labels, is_figure), Role::Ignore);
        if any(&self.all(Role::Game), |game| game < name) {
            let is_wordy = |at: usize| {
                self[at].text.contains(' ') || self.has_names(at) && !self[at].says("table")
            };
            let doubtful = only(&self.with(Role::is_label), |at| at > name && is_wordy(at));
            self.set(&doubtful, Role::Game);
        }
        for at in [Some(Topic::Number), None]
            .map(|it| self.figures_under(it))
            .concat()
        {
            let values: Vec<&str> = self.table.values(at).collect();
            let repeats = values.chunk_by(|a, b| a == b).count() * 2 <= values.len();
            let (mut owners, mut rows) = (HashMap::new(), self.table.rows.iter());
            let is_owned = rows
                .all(|row| *owners.entry(row.cell(at)).or_insert(row.cell(name)) == row.cell(name));
            let is_counter = self.runs_down(at) || repeats && self[at].topic.is_some();
            if is_counter && self.with(Role::is_label).is_empty() {
                self.set(&[at], Role::Game);
            } else if self[at].says("id") && is_owned && owners.len() < values.len() {
                self.set(&[at], Role::PlayerId);
            }
        }
    }

    /// Of a player's columns of points, the others are parts, or what the league awards.
    fn keep_best_points(&mut self, seats: &Seats) {
        let doubt = |at: usize| {
            let (heading, mut cells) = (&self[at], self.table.values(at));
            let fractions = cells.any(|cell| number(cell).is_some() && whole(cell).is_none());
            let is_part = !heading.says("total final") && heading.topic != Some(Topic::Total);
            let flaws = [self.is_open(at), fractions, heading.has_unknown, is_part];
            (flaws, heading.number)
        };
        let points = only(&self.all(Role::Points), |at| seats.contains_key(&at));
        let is_outdone = |at| {
            any(&points, |it| {
                seats[&it] == seats[&at] && doubt(it) < doubt(at)
            })
        };
        self.set(&only(&points, is_outdone), Role::Ignore);
    }

    fn seats_by_name(&mut self, names: &[usize]) -> Seats {
        self.figures_beside_names(names);
        let (number, by_place) = (
            |at: usize| self[at].number,
            self.roles.contains(&Role::Finisher),
        );
        let is_own =
            |at| number(at).is_some() && only(names, |it| number(it) == number(at)).len() == 1;
        let by_number = by_place || names.iter().copied().all(is_own);
        let seat = |(name, index): (&usize, u32)| match number(*name) {
            None if by_place && self[*name].topic == Some(Topic::Winner) => (*name, 1),
            own => (*name, own.filter(|_| by_number).unwrap_or(index)),
        };
        let mut seats: Seats = names.iter().zip(1..).map(seat).collect();
        let initial = |at: usize| self[at].text.to_lowercase().chars().next();
        for at in self.with(|role| role.is_personal() && names.len() > 1) {
            let (heading, mut alike) = (&self[at], self.all(self.roles[at]));
            // "Points against" are the opponent's, wherever they stand.
            alike.sort_by_key(|it| self[*it].says(THEIRS) != self[names[0]].says(THEIRS));
            let is_full = alike.len() == names.len();
            let is_short = is_full && heading.topic.is_none() && heading.text.len() < 4;
            let in_turn = alike
                .iter()
                .zip(names)
                .find(|it| *it.0 == at)
                .map(|it| it.1);
            // A lone "Top score" after the last name is nobody's.
            let has_twin = by_place || only(&alike, |other| number(other).is_none()).len() > 1;
            let before = names.iter().rfind(|name| **name < at);
            let is_mark =
                self.roles[at] == Role::Winner && self.table.values(at).all(|it| it != "2");
            let clues: [&dyn Fn(usize) -> bool; 6] = [
                &|name| number(name).is_some() && number(name) == number(at),
                &|name| self[name].is_in(heading),
                &|name| is_short && initial(name) == initial(at),
                &|name| is_full && in_turn == Some(&name),
                &|name| has_twin && before == Some(&name),
                // A 1 is the first player's win, unless the seats are counted from 0.
                &|name| is_mark && names.len() == 2 && seats[&name] == 1,
            ];
            let owner = clues
                .iter()
                .map(|clue| only(names, clue))
                .find(|it| it.len() == 1);
            let is_winners = heading.says("winner winning") && heading.is_ordinal && !by_place;
            seats.extend(owner.filter(|_| !is_winners).map(|it| (at, seats[&it[0]])));
        }
        seats
    }

    /// Where no heading says "score", each name's figures are a total, the next column, or as many unknown ones.
    fn figures_beside_names(&mut self, names: &[usize]) {
        let (totals, unknown) = (
            self.figures_under(Some(Topic::Total)),
            self.figures_under(None),
        );
        let beside = only(&[&totals[..], &unknown].concat(), |at| {
            any(names, |name| name + 1 == at)
        });
        let is_date = |cell: &str| Written::spelled(cell).is_some_and(Written::has_year);
        let is_pair = |it: &str| scores(it).is_some() && !it.contains([':', ',']) && !is_date(it);
        let pairs = self.free(|at| self[at].topic.is_none() && self.table.mostly(at, is_pair));
        match names.len() {
            _ if any(&self.with(Role::is_result), |at| {
                !self.is_open(at) || !self[at].says(PARTS)
            }) => {}
            count if totals.len() == count => self.set(&totals, Role::Points),
            _ if pairs.len() == 1 => self.set(&pairs, Role::Scores),
            2.. if beside.len() > 1 => self.set(&beside, Role::Result),
            count @ 2.. if unknown.len() == count => self.set(&unknown, Role::Result),
            _ => {}
        }
    }

    /// A second column of dates or game numbers, with results on both sides of it.
    fn side_by_side(&self, grid: &Grid) -> Option<Problem> {
        let results = self.with(Role::is_result);
        let (&first, &last) = (results.first()?, results.last()?);
        let repeats = |at: usize, left: usize| {
            let (heading, same) = (
                &self[at],
                self[left].text.eq_ignore_ascii_case(&self[at].text),
            );
            let is_dates = || {
                self.table
                    .mostly(at, |it| Written::in_date_column(it).is_some())
            };
            match self.roles[left] {
                Role::Date => (same || !heading.has_unknown && heading.says("date")) && is_dates(),
                role => role.is_label() && same && heading.topic == Some(Topic::Game),
            }
        };
        let second = (first..last)
            .find(|at| !self.said.contains(at) && (0..first).any(|left| repeats(*at, left)))?;
        let cause = "a second table starts here, beside the first. Move it below the first, or to a sheet of its own";
        let address = grid.cell_address(self.table.rows[0], second);
        Some(Problem::at(address, cause))
    }
}
