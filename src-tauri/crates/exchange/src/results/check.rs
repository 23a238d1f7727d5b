//! Finds what does not add up in a table's games, and asks about it. What the user has said is not doubted.

use std::collections::{HashMap, HashSet};

use astral_notation::{fold_name, loose_name};

use super::apply::{Line, Played, Reader, mirrored};
use super::mapping::Mapping;
use super::value::{is_absent, is_name, listed, number};
use super::{Numbers, Options, Role, Shape};
use crate::grid::Grid;
use crate::problem::{Problem, Question, quoted};

pub fn check(games: &[Played<'_>], reader: &Reader<'_>, said: &Options) -> Vec<Problem> {
    let table = Checked {
        games,
        grid: reader.grid,
        mapping: reader.mapping,
    };
    let doubts = [
        table.upsets(),
        table.unused_names(),
        table.total(),
        table.rising().filter(|_| said.numbers.is_none()),
        table.numbered_twice(),
        table.rounds(),
        table.namesakes(),
        table.reported_twice().filter(|_| said.once.is_none()),
    ];
    doubts.into_iter().flatten().collect()
}

struct Checked<'a> {
    games: &'a [Played<'a>],
    grid: &'a Grid,
    mapping: &'a Mapping,
}

impl Checked<'_> {
    fn title(&self, column: usize) -> String {
        format!("column {}", quoted(&self.mapping.columns[column].key))
    }

    /// A question that is answered by giving some columns one role or another.
    fn ask(&self, question: String, answers: &[(&str, &[usize], Role)]) -> Problem {
        let answers = answers.iter().filter(|(_, columns, _)| !columns.is_empty());
        answers.fold(
            Problem::new(question).asking(Question::Choice),
            |problem, (words, columns, role)| {
                let choices = columns
                    .iter()
                    .map(|at| (self.mapping.columns[*at].key.clone(), *role));
                problem.or(*words, |says| says.columns.extend(choices))
            },
        )
    }

    fn unsaid(&self, role: Role) -> Option<usize> {
        self.mapping
            .column(role)
            .filter(|at| !self.mapping.columns[*at].said)
    }

    fn spare(&self) -> impl Iterator<Item = usize> {
        (0..self.mapping.columns.len()).filter(|at| self.mapping.columns[*at].spare)
    }

    /// One game may have had a forfeit or a slip. Many mean that a column holds something else.
    fn upsets(&self) -> Option<Problem> {
        let mut upsets = self.games.iter().filter(|played| played.is_upset);
        let (first, count) = (&upsets.next()?.game.address, 1 + upsets.count());
        let stated = [Role::Place, Role::Winner, Role::Finisher]
            .into_iter()
            .find(|role| self.mapping.column(*role).is_some());
        let role = stated.filter(|_| count > 1 && count * 10 >= self.games.len())?;
        let (column, columns) = (self.unsaid(role)?, self.mapping.with(|found| found == role));
        let question = format!(
            "the places, the points and the winner disagree in {count} of {} games, first at {first}. Does {} say how the players finished?",
            self.games.len(),
            self.title(column)
        );
        let otherwise = if role == Role::Finisher {
            Role::Name
        } else {
            Role::Ignore
        };
        Some(self.ask(
            question,
            &[
                ("No: go by the rest", &columns, otherwise),
                ("Yes: it counts", &columns, role),
            ],
        ))
    }

    /// Names that are left out are harmless if they only pick out somebody of their own game.
    fn unused_names(&self) -> Option<Problem> {
        let players = |played: &Played<'_>| {
            played
                .game
                .entrants
                .iter()
                .map(|e| loose_name(&e.name))
                .collect::<HashSet<_>>()
        };
        self.spare().next()?;
        let games = &self.games[..self.games.len().min(500)];
        let everybody: HashSet<String> = games.iter().flat_map(players).collect();
        let in_headings = self.mapping.layout == Shape::ColumnPerPlayer;
        let mut full = Vec::new();
        for column in self.spare() {
            let (mut names, mut known, mut strangers, mut nights) = (0, 0, 0, HashSet::new());
            for played in games {
                let cells = played.lines.iter().map(|line| line.row.cell(column));
                let cells = cells.filter(|cell| is_name(cell) && !is_absent(cell));
                let own: HashSet<String> = cells
                    .flat_map(listed)
                    .map(|name| loose_name(&name))
                    .collect();
                names += own.len();
                known += own.intersection(&everybody).count();
                strangers += (&own - &players(played)).intersection(&everybody).count();
                // Rows that name each other in a night with no game numbers are pairs of opponents.
                let names_another = |line: &Line<'_>| {
                    line.cell(self.mapping.column(Role::Name)) != Some(line.row.cell(column))
                };
                let is_unnumbered =
                    played.game.labels.game.is_none() && played.game.labels.table.is_none();
                if played.lines.len() > 2
                    && own.len() > 2
                    && is_unnumbered
                    && played.lines.iter().all(names_another)
                {
                    strangers += own.len();
                }
                let cell = played.lines[0].row.cell(column);
                if cell.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase())
                    && is_name(cell)
                    && cell.split(' ').count() < 4
                {
                    nights.insert((played.game.night, played.game.address.as_str(), cell));
                }
            }
            let is_full = in_headings && known == 0 && nights.len() == games.len();
            let distinct: HashSet<_> = nights
                .iter()
                .map(|(night, _, cell)| (night, cell))
                .collect();
            let changes = distinct.len()
                >= 2 * distinct
                    .iter()
                    .map(|(night, _)| night)
                    .collect::<HashSet<_>>()
                    .len();
            full.extend(is_full.then_some(column));
            let paired = full.len() > 1 && full.len() == everybody.len();
            if !in_headings && known * 2 > names && strangers * 4 > names
                || is_full && (changes || paired)
            {
                let columns = if paired { full } else { vec![column] };
                let question = format!(
                    "{} seems to hold names, and is not used. Are they players in these games?",
                    self.title(column)
                );
                return Some(self.ask(
                    question,
                    &[
                        ("They are players", &columns, Role::Name),
                        ("Leave them out", &columns, Role::Ignore),
                    ],
                ));
            }
        }
        None
    }

    /// The points and the columns next to them add up to another column, which is left out.
    fn total(&self) -> Option<Problem> {
        let points = self.unsaid(Role::Points).or(self.unsaid(Role::Result));
        let points = points.filter(|_| self.mapping.layout == Shape::RowPerPlayer)?;
        let rows: Vec<_> = self
            .games
            .iter()
            .flat_map(|played| &played.lines)
            .take(60)
            .map(|line| line.row)
            .collect();
        let is_part = |at: &usize| {
            matches!(
                self.mapping.columns[*at].role,
                Role::Ignore
                    | Role::Points
                    | Role::Result
                    | Role::Omens
                    | Role::Seals
                    | Role::Eclipses
            )
        };
        let parts = (points.saturating_sub(30)..self.mapping.columns.len().min(points + 30))
            .filter(is_part);
        let figures = |at: usize| {
            rows.iter()
                .map(|row| number(row.cell(at)).unwrap_or(0.0))
                .collect::<Vec<_>>()
        };
        let parts: Vec<_> = parts
            .filter(|at| rows.iter().any(|row| number(row.cell(*at)).is_some()))
            .map(|at| (at, figures(at)))
            .collect();
        let total = self.spare().find(|total| {
            let others: Vec<_> = parts.iter().filter(|(at, _)| at != total).collect();
            let (sums, own) = (
                figures(*total),
                others.iter().position(|(at, _)| *at == points).unwrap_or(0),
            );
            // The last of them may be a penalty.
            let adds_up = |run: &[&(usize, Vec<f64>)], sign: f64| {
                let sum = |row: usize| {
                    run.iter().map(|(_, part)| part[row]).sum::<f64>()
                        - sign * run[run.len() - 1].1[row]
                };
                (0..rows.len())
                    .filter(|row| sum(*row) != sums[*row])
                    .count()
                    * 10
                    <= rows.len()
            };
            let mut runs = (0..=own)
                .flat_map(|from| (own.max(from + 1)..others.len()).map(move |to| from..=to));
            parts.iter().any(|(at, _)| at == total)
                && sums != figures(points)
                && runs.any(|run| {
                    adds_up(&others[run.clone()], 0.0)
                        || *run.end() != own && adds_up(&others[run], 2.0)
                })
        })?;
        let question = format!(
            "{} is the total of {} and others. Which holds a game's points?",
            self.title(total),
            self.title(points)
        );
        let role = self.mapping.columns[points].role;
        Some(self.ask(
            question,
            &[
                ("The total", &[total], Role::Points),
                ("Only that part", &[points], role),
            ],
        ))
    }

    /// A new season may start a tally again, so it can fall now and then.
    fn rising(&self) -> Option<Problem> {
        let (mut last, mut steps, mut rises, mut falls) = (HashMap::new(), 0, 0, 0);
        for entrant in self
            .games
            .iter()
            .filter(|played| played.game.id.is_none())
            .flat_map(|played| &played.game.entrants)
        {
            if let Some((now, before)) = entrant
                .points
                .and_then(|now| Some((now, last.insert(&entrant.name, now)?)))
            {
                (steps, rises, falls) = (
                    steps + 1,
                    rises + usize::from(now > before),
                    falls + usize::from(now < before),
                );
            }
        }
        let question =
            "the scores only ever rise. Are they running totals, or each game's own points?";
        let problem = Problem::new(question)
            .asking(Question::Choice)
            .or("Running totals", |says| {
                says.numbers = Some(Numbers::Running)
            })
            .or("Each game's points", |says| {
                says.numbers = Some(Numbers::Points)
            });
        (steps >= 6 && falls * 12 <= steps && rises * 2 >= self.games.len()).then_some(problem)
    }

    fn numbered_twice(&self) -> Option<Problem> {
        let numbers = self.mapping.with(|role| role == Role::Game);
        let column = *numbers
            .first()
            .filter(|_| numbers.iter().all(|at| !self.mapping.columns[*at].said))?;
        let by_rows = self.mapping.layout == Shape::RowPerPlayer;
        let mut numbered: HashMap<_, Vec<&Played<'_>>> = HashMap::new();
        for played in self.games.iter().filter(|played| played.game.id.is_none()) {
            let (labels, number) = (&played.game.labels, played.lines[0].row.cell(column));
            if number.contains(char::is_numeric) {
                numbered
                    .entry((
                        number,
                        &labels.round,
                        &labels.table,
                        played.lines[0].section,
                    ))
                    .or_default()
                    .push(played);
            }
        }
        let runs_on =
            numbered.len() > 2 && numbered.values().filter(|games| games.len() > 1).count() == 1;
        let clashes = |pair: &&[&Played<'_>]| {
            let (a, b) = (&pair[0].game, &pair[1].game);
            let share = a
                .entrants
                .iter()
                .any(|one| b.entrants.iter().any(|other| one.name == other.name));
            match (by_rows, a.night == b.night) {
                (true, true) => !share,
                (true, false) => {
                    runs_on
                        && !share
                        && pair[0].lines[0]
                            .row
                            .line
                            .abs_diff(pair[1].lines[0].row.line)
                            < 9
                }
                (false, same_night) => same_night && share && numbers.len() == 1,
            }
        };
        let pair = numbered
            .values()
            .flat_map(|games| games.windows(2))
            .filter(clashes)
            .min_by_key(|pair| pair[0].lines[0].row.line)?;
        let (number, a, b) = (
            quoted(pair[0].lines[0].row.cell(column)),
            &pair[0].game.address,
            &pair[1].game.address,
        );
        let question = format!(
            "the number {number} in {} gives two games, at {a} and {b}. Are they two? If a number or a date is wrong, mend it",
            self.title(column)
        );
        Some(self.ask(
            question,
            &[
                ("They are two games", &[column], Role::Game),
                ("They are one", &numbers[1..], Role::Ignore),
            ],
        ))
    }

    /// The same people in round after round, under one game's number or above a total.
    fn rounds(&self) -> Option<Problem> {
        let column = self.unsaid(Role::Round)?;
        let names = |played: &Played<'_>| {
            played
                .game
                .entrants
                .iter()
                .map(|e| e.name.clone())
                .collect::<Vec<_>>()
        };
        let in_game = self
            .mapping
            .column(Role::Game)
            .is_some_and(|game| game < column);
        let nights = self.games.chunk_by(|a, b| {
            (a.game.night, &a.game.labels.game) == (b.game.night, &b.game.labels.game)
        });
        let mut nights = nights.filter(|rounds| {
            rounds.len() > 1 && rounds[0].game.labels.round != rounds[1].game.labels.round
        });
        let rounds = nights.find(|rounds| {
            let sum: u32 = rounds
                .iter()
                .filter_map(|round| round.game.entrants[0].points)
                .sum();
            let below = self
                .grid
                .rows
                .partition_point(|row| row.line <= rounds[rounds.len() - 1].lines[0].row.line);
            let below = self
                .grid
                .rows
                .get(below)
                .filter(|row| self.mapping.skipped.contains(&row.line));
            let is_totalled =
                below.is_some_and(|row| row.filled().any(|cell| number(cell) == Some(sum.into())));
            (in_game || is_totalled)
                && rounds.iter().all(|round| {
                    names(round) == names(&rounds[0]) && round.game.entrants[0].points.is_some()
                })
        })?;
        let question = format!(
            "{}: the same players go on for several rounds. Is each round in {} a game, or do they add up to one?",
            rounds[0].game.address,
            self.title(column)
        );
        Some(self.ask(
            question,
            &[
                ("They add up", &[column], Role::Part),
                ("Each is a game", &[column], Role::Round),
            ],
        ))
    }

    fn namesakes(&self) -> Option<Problem> {
        self.unsaid(Role::PlayerId)?;
        let mut ids = HashMap::new();
        let mut entrants = self.games.iter().flat_map(|played| &played.game.entrants);
        let (name, one, other) = entrants.find_map(|entrant| {
            let id = entrant.id.as_ref()?;
            let first = *ids.entry(fold_name(&entrant.name)).or_insert(id);
            (first != id).then(|| (quoted(&entrant.name), quoted(first), quoted(id)))
        })?;
        let columns = self.mapping.with(|role| role == Role::PlayerId);
        let question = format!("{name} has two ids, {one} and {other}. Is that one person or two?");
        Some(self.ask(
            question,
            &[
                ("Each id is a person", &columns, Role::PlayerId),
                ("Each name is a person", &columns, Role::Ignore),
            ],
        ))
    }

    /// Both players fill in the form, or the sheet has a row for each.
    fn reported_twice(&self) -> Option<Problem> {
        let again = self
            .games
            .iter()
            .zip(mirrored(self.games))
            .filter(|(_, is_again)| *is_again);
        let has_scores =
            |played: &Played<'_>| played.game.entrants.iter().any(|e| e.points > Some(1));
        let again: Vec<_> = again.filter(|(played, _)| has_scores(played)).collect();
        let is_habit = again.len() * 5 >= self.games.len();
        let (first, _) = again
            .first()
            .filter(|_| is_habit && self.mapping.layout == Shape::NamesAndScores)?;
        let question = format!(
            "{}: this is another game of that night with its two players swapped. Did both report one game?",
            first.game.address
        );
        let problem = Problem::new(question).asking(Question::Choice);
        Some(
            problem
                .or("Count it once", |says| says.once = Some(true))
                .or("They are two games", |says| says.once = Some(false)),
        )
    }
}
