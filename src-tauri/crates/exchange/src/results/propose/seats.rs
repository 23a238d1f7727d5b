//! Which layout the columns make, and which figures are whose.

use std::collections::HashMap;

use astral_notation::fold_name;

use super::heading::{Heading, Topic};
use super::roles::Roles;
use crate::grid::column_letters;
use crate::problem::{Problem, Question, quoted};
use crate::results::date::Written;
use crate::results::mapping::Column;
use crate::results::value::{is_figure, number, scores, whole};
use crate::results::{Options, Role, Shape};

impl Roles<'_> {
    /// The layout and every column, with any reason why its rows would run together if they were read.
    pub fn laid_out(mut self, said: &Options) -> (Shape, Vec<Column>, Option<Problem>) {
        let chosen = said.layout.map(|shape| {
            if shape == Shape::ColumnPerGame {
                Shape::ColumnPerPlayer
            } else {
                shape
            }
        });
        if chosen == Some(Shape::ColumnPerPlayer) {
            self.set_all(&self.with(Role::is_name), Role::Ignore);
        } else {
            self.find_names();
        }
        let names = self.with(Role::is_name);
        // "Player", "Opponent" and one score: each of the two has a row.
        let results = self.with(Role::is_result);
        let has_one_score = names.len() == 2
            && self.all(Role::Name) == names
            && !self.said[names[1]]
            && self.headings[names[1]].says("opponent")
            && matches!(results[..], [only] if self.roles[only] != Role::Scores && !self.headings[only].is_ordinal);
        let shape = chosen.unwrap_or(match names[..] {
            [] => Shape::ColumnPerPlayer,
            [only] if self.roles[only] == Role::Name => Shape::RowPerPlayer,
            _ if has_one_score => Shape::RowPerPlayer,
            _ => Shape::NamesAndScores,
        });
        let mut seats: HashMap<usize, u32> = HashMap::new();
        let mut crowding = None;
        match shape {
            Shape::RowPerPlayer => {
                self.keep_best(names, |_, column| column);
                crowding = self.settle_row_per_player();
                seats.extend(
                    self.with(|role| role.is_name() || role.is_personal())
                        .iter()
                        .map(|at| (*at, 1)),
                );
            }
            Shape::NamesAndScores => seats = self.seats_by_name(&names),
            _ => {
                self.players_in_headings(chosen.is_some());
                seats = self.seats_by_heading();
            }
        }
        seats.retain(|at, _| self.roles[*at] != Role::Winner || self.is_marks(*at));
        let chosen_seats = said.seats.iter().filter(|_| shape != Shape::RowPerPlayer);
        seats.extend(
            chosen_seats.filter_map(|(key, seat)| Some((self.table.column_called(key)?, *seat))),
        );
        self.keep_best_points(&seats);
        let crowding = crowding.or(self.side_by_side());
        let texts: Vec<String> = self
            .headings
            .iter()
            .map(|heading| fold_name(&heading.text))
            .collect();
        let column = |(at, heading): (usize, &Heading)| {
            let (role, seat) = (self.roles[at], seats.get(&at).copied());
            let is_unique = !texts[at].is_empty()
                && texts.iter().filter(|text| **text == texts[at]).count() == 1;
            let leads = role.is_result()
                && !(0..at)
                    .any(|left| self.roles[left].is_result() && seats.get(&left).copied() == seat);
            let is_explained = matches!(
                heading.topic,
                Some(Topic::Aside | Topic::Summary | Topic::Date)
            );
            Column {
                key: if is_unique {
                    heading.text.clone()
                } else {
                    column_letters(at)
                },
                heading: heading.text.clone(),
                role,
                seat: seat.filter(|_| role != Role::Ignore),
                player: (shape == Shape::ColumnPerPlayer && leads).then(|| heading.owner()),
                said: self.said[at],
                spare: role == Role::Ignore && !self.said[at] && !self.aside[at] && !is_explained,
            }
        };
        (
            shape,
            self.headings.iter().enumerate().map(column).collect(),
            crowding,
        )
    }

    fn figures_under(&self, topic: Option<Topic>) -> Vec<usize> {
        self.free(|heading, at| heading.topic == topic && self.table.mostly(at, is_figure))
    }

    fn settle_row_per_player(&mut self) -> Option<Problem> {
        let name = self.all(Role::Name).first().copied()?;
        let labels = self.with(Role::is_label);
        if labels
            .iter()
            .any(|at| self.said[*at] || !self.headings[*at].has_unknown)
        {
            // "Last round goals" is a figure, and tells no games apart.
            let is_figures = |at: &&usize| {
                !self.headings[**at].ends_known()
                    && self.headings[**at].has_unknown
                    && self.table.mostly(**at, is_figure)
            };
            self.set_all(
                &labels
                    .iter()
                    .filter(is_figures)
                    .copied()
                    .collect::<Vec<_>>(),
                Role::Ignore,
            );
        }
        for column in self.all(Role::Round).into_iter().filter(|at| *at > name) {
            // "Last round" may be one too, so it must not part a numbered game unasked.
            if self.headings[column].text.contains(' ')
                && self.all(Role::Game).iter().any(|game| *game < name)
            {
                self.set(column, Role::Game);
            }
        }
        for column in self
            .figures_under(Some(Topic::Number))
            .into_iter()
            .chain(self.figures_under(None))
        {
            let values: Vec<&str> = self.table.values(column).collect();
            let is_numbered = self.headings[column].topic.is_some();
            let repeats = is_numbered && values.chunk_by(|a, b| a == b).count() * 2 <= values.len();
            if self.with(Role::is_label).is_empty() && (self.runs_down(column) || repeats) {
                self.set(column, Role::Game);
            } else if self.headings[column].says("id") && self.identifies(column, name) {
                self.set(column, Role::PlayerId);
            }
        }
        if let Some(problem) = self.several_results() {
            return Some(problem);
        }
        let (points, totals) = (
            self.all(Role::Points),
            self.figures_under(Some(Topic::Total)),
        );
        let is_part = |at: &usize| {
            !self.said[*at]
                && (self.headings[*at].has_unknown || self.headings[*at].number.is_some())
        };
        // A total that is never more than the figures before it is this game's, and not the season's.
        let is_of_row = |total: usize| {
            self.table.rows.iter().take(200).all(|row| {
                let parts = (name..row.cells.len())
                    .filter(|at| *at != total)
                    .filter_map(|at| number(row.cell(at)));
                number(row.cell(total)).is_none_or(|total| total <= parts.map(f64::abs).sum())
            })
        };
        match (&totals[..], &self.figures_under(None)[..]) {
            _ if !self.all(Role::Result).is_empty() => {}
            (&[total], _)
                if points.is_empty() || points.iter().all(is_part) && is_of_row(total) =>
            {
                self.set(total, Role::Points)
            }
            ([], &[only]) if !self.roles.iter().any(|role| role.is_result()) => {
                self.set(only, Role::Result)
            }
            _ => {}
        }
        if !points.is_empty() && self.all(Role::Place).is_empty() {
            self.set_all(&self.all(Role::Result), Role::Place);
        }
        self.keep_best(self.all(Role::Place), |heading, _| {
            (heading.has_unknown, heading.number)
        });
        None
    }

    /// "Score 1" and "Score 2" beside one name, unless they are rounds with the game's result beside them.
    fn several_results(&mut self) -> Option<Problem> {
        let results = self.with(Role::is_result);
        let mut overall = results
            .iter()
            .copied()
            .chain(self.figures_under(Some(Topic::Total)));
        let overall = overall.find(|at| self.headings[*at].number.is_none());
        let is_game = |at: &usize| {
            let heading = &self.headings[*at];
            let is_part = overall.is_some()
                && (heading.has_unknown || heading.says("round r rd runde ronda ronde manche"));
            heading.number.is_some()
                && !heading.is_ordinal
                && !is_part
                && self.table.mostly(*at, is_figure)
        };
        let mut numbered = results
            .iter()
            .copied()
            .filter(is_game)
            .map(|at| self.headings[at].clone());
        let first = numbered.next()?;
        let second = numbered.find(|other| other.number != first.number)?;
        // Only the column that the user chooses is to count.
        self.set_all(&results, Role::Ignore);
        let cause = format!(
            "one player has results under both {} and {}. If these are separate games, give each game rows of its own. If they are one game, which column holds its result?",
            quoted(&first.text),
            quoted(&second.text)
        );
        let problem = Problem::at(self.table.grid.row_address(self.table.rows[0]), cause);
        self.with(Role::is_result)
            .is_empty()
            .then(|| problem.asking(Question::Columns))
    }

    /// Of a player's columns of points, the others are parts, or what the league awards.
    fn keep_best_points(&mut self, seats: &HashMap<usize, u32>) {
        let doubt = |at: usize| {
            let heading = &self.headings[at];
            let fractions = self
                .table
                .values(at)
                .any(|cell| number(cell).is_some() && whole(cell).is_none());
            (
                !self.said[at],
                fractions,
                heading.has_unknown,
                !heading.says("total final") && heading.topic != Some(Topic::Total),
                heading.number,
            )
        };
        let points = self.all(Role::Points).into_iter();
        let points: Vec<_> = points
            .filter_map(|at| Some((at, seats.get(&at)?, doubt(at))))
            .collect();
        for (column, seat, doubt) in &points {
            if points
                .iter()
                .any(|other| other.1 == *seat && other.2 < *doubt)
            {
                self.set(*column, Role::Ignore);
            }
        }
    }

    fn seats_by_heading(&self) -> HashMap<usize, u32> {
        let mut seats: Vec<(String, Vec<usize>)> = Vec::new();
        for column in self.with(|role| role.is_personal() && role != Role::Team) {
            let owner = self.headings[column].owner();
            let is_theirs = |seat: &&mut (String, Vec<usize>)| {
                seat.0 == owner
                    && seat
                        .1
                        .iter()
                        .all(|at| self.roles[*at] != self.roles[column])
            };
            match seats.iter_mut().find(is_theirs) {
                Some(seat) => seat.1.push(column),
                None => seats.push((owner, vec![column])),
            }
        }
        seats.retain(|(_, columns)| columns.iter().any(|at| self.roles[*at].is_result()));
        let numbered = seats.into_iter().zip(1..);
        numbered
            .flat_map(|((_, columns), seat)| columns.into_iter().map(move |at| (at, seat)))
            .collect()
    }

    fn seats_by_name(&mut self, names: &[usize]) -> HashMap<usize, u32> {
        self.figures_beside_names(names);
        let (headings, by_place) = (&self.headings, !self.all(Role::Finisher).is_empty());
        let number = |column: usize| headings[column].number;
        let mut numbers: Vec<u32> = names.iter().filter_map(|at| number(*at)).collect();
        numbers.sort();
        numbers.dedup();
        let seat = |index: usize| match number(names[index]) {
            Some(own) if by_place || numbers.len() == names.len() => own,
            None if by_place && headings[names[index]].topic == Some(Topic::Winner) => 1,
            _ => index as u32 + 1,
        };
        let mut seats: HashMap<usize, u32> = (0..names.len())
            .map(|index| (names[index], seat(index)))
            .collect();
        let the_one = |fits: &dyn Fn(usize) -> bool| {
            let mut fitting = (0..names.len()).filter(|index| fits(names[*index]));
            fitting.next().filter(|_| fitting.next().is_none())
        };
        let initial = |column: usize| headings[column].text.to_lowercase().chars().next();
        for column in self
            .with(Role::is_personal)
            .into_iter()
            .filter(|_| names.len() > 1)
        {
            let (heading, alike) = (&headings[column], self.all(self.roles[column]));
            let shares_stem = |name: usize| {
                let stem = headings[name].stem();
                !stem.is_empty() && stem.iter().all(|word| heading.stem().contains(word))
            };
            let is_winners = heading.says("winner winning") && heading.is_ordinal;
            let is_full = alike.len() == names.len();
            // A lone "Top score" after the last name is nobody's.
            let has_twin = by_place
                || alike
                    .iter()
                    .filter(|other| number(**other).is_none())
                    .count()
                    > 1;
            let index = the_one(&|name| number(name).is_some() && number(name) == number(column))
                .or_else(|| the_one(&shares_stem))
                .or_else(|| {
                    the_one(&|name| {
                        is_full
                            && heading.topic.is_none()
                            && heading.text.len() < 4
                            && initial(name) == initial(column)
                    })
                })
                .or_else(|| {
                    alike
                        .iter()
                        .position(|other| *other == column)
                        .filter(|_| is_full)
                })
                .or_else(|| {
                    names
                        .iter()
                        .rposition(|name| *name < column)
                        .filter(|_| has_twin)
                })
                .or((self.roles[column] == Role::Winner
                    && names.len() == 2
                    && self.table.values(column).all(|cell| cell != "2"))
                .then_some(0));
            seats.extend(
                index
                    .filter(|_| by_place || !is_winners)
                    .map(|index| (column, seat(index))),
            );
        }
        seats
    }

    /// Where no heading says "score", each name's figures are a total, the next column, or as many unknown ones.
    fn figures_beside_names(&mut self, names: &[usize]) {
        let (totals, unknown) = (
            self.figures_under(Some(Topic::Total)),
            self.figures_under(None),
        );
        let is_part = |at: &usize| self.headings[*at].says("round r rd") && !self.said[*at];
        let mut beside: Vec<usize> = names.iter().map(|name| name + 1).collect();
        beside.retain(|at| unknown.contains(at) || totals.contains(at));
        let pairs = self.free(|h, at| {
            h.topic.is_none()
                && self.table.mostly(at, |cell| {
                    number(cell).is_none()
                        && !cell.contains(':')
                        && scores(cell).is_some()
                        && Written::spelled(cell).is_none_or(|date| !date.has_year())
                })
        });
        match () {
            () if !self.with(Role::is_result).iter().all(is_part) => {}
            () if totals.len() == names.len() => self.set_all(&totals, Role::Points),
            () if pairs.len() == 1 => self.set_all(&pairs, Role::Scores),
            () if names.len() < 2 => {}
            () if beside.len() > 1 => self.set_all(&beside, Role::Result),
            () if unknown.len() == names.len() => self.set_all(&unknown, Role::Result),
            () => {}
        }
    }

    /// A second column of dates or game numbers, with results on both sides of it.
    fn side_by_side(&self) -> Option<Problem> {
        let results = self.with(Role::is_result);
        let (&first, &last) = (results.first()?, results.last()?);
        let starts_again = |column: &usize| {
            let heading = &self.headings[*column];
            let is_dates = || {
                self.table
                    .mostly(*column, |cell| Written::in_date_column(cell).is_some())
            };
            !self.said[*column]
                && (0..first).any(|left| {
                    let same = self.headings[left].text.eq_ignore_ascii_case(&heading.text);
                    self.roles[left] == Role::Date
                        && (same || heading.sure_topic().is_some() && heading.says("date"))
                        && is_dates()
                        || self.roles[left].is_label() && same && heading.topic == Some(Topic::Game)
                })
        };
        let address = self
            .table
            .grid
            .cell_address(self.table.rows[0], (first..last).find(starts_again)?);
        Some(Problem::at(
            address,
            "a second table starts here, beside the first. Move it below the first, or to a sheet of its own",
        ))
    }
}
