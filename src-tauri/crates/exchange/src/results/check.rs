//! Finds what does not add up in a table's games, and asks. What the user has said is not doubted.

use std::collections::{HashMap, HashSet};

use astral_notation::{fold_name, loose_name};

use super::Role::{
    self, Finisher, Game, Ignore, Name, Part, Place, PlayerId, Points, Round, Winner,
};
use super::apply::{Played, Reader, mirrored};
use super::value::{is_absent, is_name, listed, number};
use super::{Numbers, Options, Shape};
use crate::problem::{Problem, Question, quoted};

type Games<'a> = &'a [Played<'a>];

/// Enough games to tell what a column holds.
const SAMPLE: usize = 100;

fn ask(question: impl Into<String>) -> Problem {
    Problem::new(question).asking(Question::Choice)
}

impl Reader<'_> {
    pub fn check(&self, games: Games<'_>, said: &Options) -> Vec<Problem> {
        let sample = &games[..games.len().min(SAMPLE)];
        let doubts = [
            self.upsets(games),
            self.unused_opponents(sample),
            self.unused_players(sample),
            self.total(sample),
            rising(games).filter(|_| said.numbers.is_none()),
            self.numbered_twice(games),
            self.rounds(games),
            self.namesakes(games),
            self.reported_twice(games).filter(|_| said.once.is_none()),
        ];
        doubts.into_iter().flatten().collect()
    }

    fn title(&self, column: usize) -> String {
        format!("column {}", quoted(&self.mapping.columns[column].key))
    }

    /// A question that is answered by giving some columns one role or the other.
    fn either(&self, question: String, columns: &[usize], answers: [(&str, Role); 2]) -> Problem {
        let offer = |problem, (words, role)| self.mapping.offer(problem, words, columns, role);
        answers.into_iter().fold(ask(question), offer)
    }

    fn unsaid(&self, role: Role) -> Option<usize> {
        let column = self.mapping.column(role);
        column.filter(|at| !self.mapping.columns[*at].said)
    }

    fn spare(&self) -> impl Iterator<Item = usize> {
        (0..self.mapping.columns.len()).filter(|at| self.mapping.columns[*at].spare)
    }

    /// One game may have had a forfeit or a slip. Many mean that a column holds something else.
    fn upsets(&self, games: Games<'_>) -> Option<Problem> {
        let upsets: Vec<_> = games.iter().filter(|played| played.is_upset).collect();
        let (first, count, all) = (&upsets.first()?.game.address, upsets.len(), games.len());
        let mut stated = [(Place, Ignore), (Winner, Ignore), (Finisher, Name)].into_iter();
        let (role, other) = stated.find(|(role, _)| self.mapping.column(*role).is_some())?;
        let column = self.title(self.unsaid(role)?);
        let question = format!(
            "the places, the points and the winner disagree in {count} of {all} games, first at {first}. \
            Does {column} say how the players finished?"
        );
        let answers = [("No: go by the rest", other), ("Yes: it counts", role)];
        let is_habit = count > 1 && count * 10 >= all;
        is_habit.then(|| self.either(question, &self.mapping.all(role), answers))
    }

    fn ask_of_names(&self, columns: &[usize]) -> Problem {
        let column = self.title(columns[0]);
        let question = format!("{column} seems to hold names, and is not used. Are they players?");
        let answers = [("They are players", Name), ("Leave them out", Ignore)];
        self.either(question, columns, answers)
    }

    /// Players' names in a spare column are harmless if they only pick out somebody of their own game.
    fn unused_opponents(&self, games: Games<'_>) -> Option<Problem> {
        let players = |played: &Played<'_>| played.names().map(loose_name).collect::<HashSet<_>>();
        let everybody: HashSet<String> = games.iter().flat_map(players).collect();
        let name = *self.mapping.with(Role::is_name).first()?;
        let holds_opponents = |column: &usize| {
            let (mut names, mut strangers) = (0, 0);
            for played in games {
                let cells = played.rows().flat_map(|row| listed(row.cell(*column)));
                let own: HashSet<String> = cells.map(|name| loose_name(&name)).collect();
                // Rows that name each other, on a night with no game numbers, are pairs.
                let labels = &played.game.labels;
                let is_crowd = played.lines.len().min(own.len()) > 2
                    && labels.game.as_ref().or(labels.table.as_ref()).is_none()
                    && played.rows().all(|row| row.cell(name) != row.cell(*column));
                let others = &own - &players(played);
                let others = if is_crowd { &own } else { &others };
                strangers += others.intersection(&everybody).count();
                names += own.len();
            }
            strangers * 4 > names
        };
        Some(self.ask_of_names(&[self.spare().find(holds_opponents)?]))
    }

    /// The headings are no players if there is a column of names for each, or one that changes all night.
    fn unused_players(&self, games: Games<'_>) -> Option<Problem> {
        let players: HashSet<&str> = games.iter().flat_map(Played::names).collect();
        let is_strange = |cell: &str| {
            let is_proper = is_name(cell) && !cell.starts_with(char::is_lowercase);
            is_proper && !is_absent(cell) && cell.split(' ').count() < 4 && !players.contains(cell)
        };
        let cells = |at: usize| {
            games
                .iter()
                .map(move |it| (it.game.night, it.row().cell(at)))
        };
        let is_full = |at: &usize| cells(*at).all(|(_, cell)| is_strange(cell));
        let full: Vec<usize> = self.spare().filter(is_full).collect();
        let nights = games.chunk_by(|a, b| a.game.night == b.game.night).count();
        let changes = |at: &&usize| cells(**at).collect::<HashSet<_>>().len() >= 2 * nights;
        match self.mapping.layout {
            Shape::ColumnPerPlayer if full.len() == players.len() && nights > 0 => {
                Some(self.ask_of_names(&full))
            }
            Shape::ColumnPerPlayer if nights > 0 => {
                Some(self.ask_of_names(&[*full.iter().find(changes)?]))
            }
            _ => None,
        }
    }

    /// The points and the figures next to them add up to another column, which is left out.
    fn total(&self, games: Games<'_>) -> Option<Problem> {
        let (columns, rows) = (
            &self.mapping.columns,
            Vec::from_iter(games.iter().flat_map(Played::rows)),
        );
        let figures = |at: usize| Vec::from_iter(rows.iter().map(|row| number(row.cell(at))));
        let is_aside = |role| matches!(role, Ignore | Role::Omens | Role::Seals | Role::Eclipses);
        let is_sum = |total: usize, points: usize| {
            let near = points.saturating_sub(20)..columns.len().min(points + 20);
            let near =
                near.filter(|at| *at == points || *at != total && is_aside(columns[*at].role));
            let mut parts: Vec<_> = near.map(|at| (at, figures(at))).collect();
            parts.retain(|(_, part)| part.iter().any(Option::is_some));
            let (sums, own) = (
                figures(total),
                parts.partition_point(|(at, _)| *at < points),
            );
            // The last of them may be a penalty, which a numbered round is not.
            let may_deduct =
                |at: usize| at < total && !columns[at].heading.contains(char::is_numeric);
            let adds_up = |from: usize, to: usize, sign: f64| {
                let part = |at: usize, row: usize| parts[at].1[row].unwrap_or(0.0);
                let sum =
                    |row| (from..to).map(|at| part(at, row)).sum::<f64>() + sign * part(to, row);
                let misses = (0..rows.len()).filter(|row| sums[*row] != Some(sum(*row)));
                misses.take(rows.len() / 10 + 1).count() <= rows.len() / 10
            };
            let mut runs = (0..=own).flat_map(|from| (own..parts.len()).map(move |to| (from, to)));
            let differs = sums
                .iter()
                .zip(figures(points))
                .any(|(sum, own)| sum.is_some() && *sum != own);
            differs
                && runs.any(|(from, to)| {
                    from < to
                        && (adds_up(from, to, 1.0)
                            || may_deduct(parts[to].0) && adds_up(from, to, -1.0))
                })
        };
        let mut results = self
            .mapping
            .with(|role| matches!(role, Points | Role::Result));
        results.retain(|at| !columns[*at].said && columns[*at].player.is_none() && rows.len() > 1);
        let total_of =
            |points: &usize| Some((self.spare().find(|at| is_sum(*at, *points))?, *points));
        let (total, points) = results.iter().find_map(total_of)?;
        let (sum, part) = (self.title(total), self.title(points));
        let question = ask(format!(
            "{sum} is the total of {part} and others. Which is the score?"
        ));
        let problem = self.mapping.offer(question, "The total", &[total], Points);
        Some(
            self.mapping
                .offer(problem, "Only that part", &[points], Points),
        )
    }

    fn numbered_twice(&self, games: Games<'_>) -> Option<Problem> {
        let (column, numbers) = (self.unsaid(Game)?, self.mapping.all(Game));
        let mut numbered: HashMap<_, Vec<&Played<'_>>> = HashMap::new();
        for played in games.iter().filter(|played| played.game.id.is_none()) {
            let (labels, number) = (&played.game.labels, played.row().cell(column));
            let key = (
                number,
                &labels.round,
                &labels.table,
                played.lines[0].section,
            );
            numbered.entry(key).or_default().push(played);
        }
        numbered.retain(|key, _| key.0.contains(char::is_numeric));
        let twice = numbered.values().filter(|games| games.len() > 1);
        let runs_on = numbered.len() > 2 && twice.clone().count() == 1;
        let clashes = |pair: &&[&Played<'_>]| {
            let (a, b) = (pair[0], pair[1]);
            let share = a.names().any(|one| b.names().any(|other| one == other));
            let (same_night, near) = (
                a.game.night == b.game.night,
                a.row().line.abs_diff(b.row().line) < 9,
            );
            match self.mapping.layout {
                Shape::RowPerPlayer => !share && (same_night || runs_on && near),
                _ => same_night && share && numbers.len() == 1,
            }
        };
        let pairs = twice.flat_map(|games| games.windows(2)).filter(clashes);
        let pair = pairs.min_by_key(|pair| pair[0].row().line)?;
        let (a, b, title) = (
            &pair[0].game.address,
            &pair[1].game.address,
            self.title(column),
        );
        let question = ask(format!(
            "one number in {title} gives two games, at {a} and {b}. Are they two? If a number or a date is wrong, mend it"
        ));
        let problem = self
            .mapping
            .offer(question, "They are two games", &[column], Game);
        Some(
            self.mapping
                .offer(problem, "They are one", &numbers[1..], Ignore),
        )
    }

    /// The same people in round after round, under one game's number or above their total.
    fn rounds(&self, games: Games<'_>) -> Option<Problem> {
        let (column, rows) = (self.unsaid(Round)?, &self.grid.rows);
        let in_game = self.mapping.column(Game).is_some_and(|game| game < column);
        let goes_on = |a: &Played<'_>, b: &Played<'_>| {
            let (one, next) = (&a.game.labels, &b.game.labels);
            let is_next = one.game == next.game && one.round != next.round;
            is_next && a.game.night == b.game.night && a.names().eq(b.names())
        };
        let is_one = |rounds: &Games<'_>| {
            let points = rounds.iter().map(|round| round.game.entrants[0].points);
            let sum = points.sum::<Option<u32>>().map(f64::from);
            let last = rounds[rounds.len() - 1].row().line;
            let below = rows.get(rows.partition_point(|row| row.line <= last));
            let below = below.filter(|row| self.mapping.skipped.contains(&row.line));
            let is_totalled = below.is_some_and(|row| row.filled().any(|it| number(it) == sum));
            rounds.len() > 1 && sum.is_some() && (in_game || is_totalled)
        };
        let first = &games.chunk_by(goes_on).find(is_one)?[0].game.address;
        let question = format!(
            "{first}: the same players go on for several rounds. Is each a game, or do they add up to one?"
        );
        let answers = [("They add up", Part), ("Each is a game", Round)];
        Some(self.either(question, &[column], answers))
    }

    fn namesakes(&self, games: Games<'_>) -> Option<Problem> {
        self.unsaid(PlayerId)?;
        let mut ids = HashMap::new();
        let mut entrants = games.iter().flat_map(|played| &played.game.entrants);
        let [name, one, other] = entrants.find_map(|entrant| {
            let id = entrant.id.as_deref()?;
            let first = *ids.entry(fold_name(&entrant.name)).or_insert(id);
            (first != id).then(|| [&entrant.name, first, id].map(quoted))
        })?;
        let question = format!("{name} has two ids, {one} and {other}. Is that one person or two?");
        let answers = [("Two people", PlayerId), ("One person", Ignore)];
        Some(self.either(question, &self.mapping.all(PlayerId), answers))
    }

    /// Both players fill in the form, or the sheet has a row for each.
    fn reported_twice(&self, games: Games<'_>) -> Option<Problem> {
        let has_scores = |it: &Played<'_>| it.game.entrants.iter().any(|e| e.points > Some(1));
        let mut again: Vec<_> = games.iter().zip(mirrored(games)).collect();
        again.retain(|(played, is_again)| *is_again && has_scores(played));
        let first = &again.first()?.0.game.address;
        let problem = ask(format!(
            "{first}: this is another game of that night with its two players swapped. Did both report one game?"
        ));
        let problem = problem.or("Count it once", |says| says.once = Some(true));
        let is_habit =
            again.len() * 5 >= games.len() && self.mapping.layout == Shape::NamesAndScores;
        is_habit.then(|| problem.or("They are two games", |says| says.once = Some(false)))
    }
}

/// A new season may start a tally again, so it can fall now and then.
fn rising(games: Games<'_>) -> Option<Problem> {
    let (mut last, mut steps) = (HashMap::new(), Vec::new());
    let typed = games.iter().filter(|played| played.game.id.is_none());
    for entrant in typed.flat_map(|played| &played.game.entrants) {
        let before = entrant
            .points
            .and_then(|now| last.insert(&entrant.name, now));
        steps.extend(before.map(|before| entrant.points.cmp(&Some(before))));
    }
    let rises = steps.iter().filter(|step| step.is_gt()).count();
    let falls = steps.iter().filter(|step| step.is_lt()).count();
    let is_tally = steps.len() >= 6.max(falls * 12) && rises * 2 >= games.len();
    let problem = ask("the scores only ever rise. Are they running totals, or each game's points?")
        .or("Running totals", |it| it.numbers = Some(Numbers::Running))
        .or("Points", |it| it.numbers = Some(Numbers::Points));
    is_tally.then_some(problem)
}
