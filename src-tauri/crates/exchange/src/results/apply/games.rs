//! Turns each game's rows into a result.

use std::collections::{HashMap, HashSet};

use astral_notation::{fold_name, loose_name};

use super::entrant::{Entrant, NOT_WHOLE};
use super::placing::{pair_teams, place_entrants, split_teams, take_halves};
use super::{Draft, Line, Reader};
use crate::problem::{Problem, Question, quoted};
use crate::results::value::{counter, is_absent, is_bye, is_draw, listed};
use crate::results::{Findings, Labels, Numbers, ReadGame, Role, Shape, kind_named};

/// A game with the rows that it came from.
pub struct Played<'a> {
    pub game: ReadGame,
    pub lines: Vec<Line<'a>>,
    /// Its places, points and winner do not agree.
    pub is_upset: bool,
}

impl<'a> Reader<'a> {
    /// `numbers` says what those under a player's name, or under "Result", are.
    pub fn games(
        &self,
        mut drafts: Vec<Draft<'a>>,
        numbers: Numbers,
        findings: &mut Findings,
    ) -> Vec<Played<'a>> {
        if !findings.problems.is_empty() {
            return Vec::new();
        }
        drop_absent(&mut drafts, findings);
        if let Err(problem) = self.take_numbers(&mut drafts, numbers, findings) {
            findings.problems.push(problem);
            return Vec::new();
        }
        if drafts.len() > 1 && drafts.iter().all(|draft| draft.entrants.len() == 1) {
            let cause = match self.mapping.layout {
                Shape::RowPerPlayer => {
                    "no two lines have the same date, time and game number, so each has the only player of its game. Which columns tell the games apart, or hold the other players?"
                }
                _ => "every line has the only player of its game. Which columns hold the others?",
            };
            findings
                .problems
                .push(Problem::new(cause).asking(Question::Columns));
            return Vec::new();
        }
        let mut games = Vec::new();
        let mut numbered = HashMap::new();
        for draft in drafts
            .iter()
            .filter(|draft| !draft.lines[0].labels.is_empty() && draft.entrants.len() > 1)
        {
            numbered.insert(draft.lines[0].labels.clone(), draft.lines[0].row);
        }
        for Draft { lines, entrants } in drafts {
            let near = |row: &&&crate::grid::Row| row.line.abs_diff(lines[0].row.line) < 9;
            let twin = numbered
                .get(&lines[0].labels)
                .filter(near)
                .map(|row| self.grid.row_address(row));
            match self.game(&lines, entrants, twin, findings) {
                Ok(Some((game, is_upset))) => games.push(Played {
                    game,
                    lines,
                    is_upset,
                }),
                Ok(None) => {}
                Err(problem) => findings
                    .problems
                    .push(self.skippable(problem, lines.iter().map(|line| line.row))),
            }
        }
        if self.mapping.once {
            let mut again = mirrored(&games).into_iter();
            games.retain(|_| again.next() != Some(true));
        }
        games
    }

    fn take_numbers(
        &self,
        drafts: &mut [Draft<'a>],
        numbers: Numbers,
        findings: &mut Findings,
    ) -> Result<(), Problem> {
        let mut zeros = false;
        let mut so_far: HashMap<String, u32> = HashMap::new();
        for Draft { entrants, .. } in drafts.iter_mut() {
            entrants.retain(|entrant| {
                let is_zero = numbers == Numbers::Places && entrant.result == Some(0);
                zeros |= is_zero;
                !is_zero
            });
            for entrant in entrants.iter_mut() {
                match entrant.result.take() {
                    halves if numbers == Numbers::Places => {
                        entrant.halves = entrant.halves.or(halves)
                    }
                    Some(halves) if halves % 2 == 1 => {
                        return Err(Problem::at(
                            &entrant.address,
                            format!("\"{}.5\" {NOT_WHOLE}", halves / 2),
                        ));
                    }
                    halves => entrant.points = entrant.points.or(halves.map(|halves| halves / 2)),
                }
                if let Some(points) = entrant
                    .points
                    .as_mut()
                    .filter(|_| numbers == Numbers::Running)
                {
                    let before = so_far
                        .insert(fold_name(&entrant.name), *points)
                        .unwrap_or(0);
                    let falls = || {
                        Problem::at(
                            &entrant.address,
                            "this running total is less than the one before",
                        )
                    };
                    *points = points.checked_sub(before).ok_or_else(falls)?;
                }
            }
            if self.mapping.column(Role::Part).is_some() {
                *entrants = added_up(std::mem::take(entrants));
            }
        }
        findings
            .notes
            .extend(zeros.then(|| "a place of 0 is read as not having played".to_owned()));
        // A tally that only ever grows by one counts wins, and not points.
        let gains = drafts.iter_mut().flat_map(|draft| &mut draft.entrants);
        let mut gains: Vec<_> = gains.filter(|_| numbers == Numbers::Running).collect();
        if gains.iter().all(|entrant| entrant.points <= Some(1)) {
            gains
                .iter_mut()
                .for_each(|entrant| entrant.won = Some(entrant.points.take() == Some(1)));
        }
        Ok(())
    }

    /// The game, if it was played, and whether it is an upset. `twin` is a game nearby with the same number.
    fn game(
        &self,
        lines: &[Line<'a>],
        mut entrants: Vec<Entrant>,
        twin: Option<String>,
        findings: &mut Findings,
    ) -> Result<Option<(ReadGame, bool)>, Problem> {
        let (mapping, first) = (self.mapping, &lines[0]);
        let address = self.grid.row_address(first.row);
        let Some(when) = first.when.filter(|_| !entrants.is_empty()) else {
            return Ok(None);
        };
        let says_bye = |line: &Line<'_>| line.row.filled().any(is_bye);
        if entrants.len() == 1 && lines.iter().any(says_bye)
            || first.labels.iter().any(|label| is_bye(label))
        {
            findings.notes.push(format!(
                "{address} is left out, as it is a bye for {}",
                quoted(&entrants[0].name)
            ));
            return Ok(None);
        }
        let of_game = |role| {
            lines
                .iter()
                .find_map(|line| line.cell(mapping.column(role)))
        };
        let kind = of_game(Role::Kind)
            .and_then(kind_named)
            .unwrap_or(mapping.kind);
        if !self.is_export(first.row) {
            split_teams(&mut entrants, kind);
        }
        let winners = mapping.with(|role| role == Role::Winner).into_iter();
        let winners: Vec<_> = winners
            .filter(|at| mapping.columns[*at].seat.is_none())
            .collect();
        let is_decided = |line: &Line<'_>| {
            winners
                .iter()
                .any(|at| !line.cells[*at].is_empty() && !is_absent(line.cells[*at]))
        };
        if !entrants
            .iter()
            .any(|e| e.has_result() || e.won == Some(true))
            && !lines.iter().any(is_decided)
        {
            findings.warnings.push(format!(
                "{address}: this game has no result yet, and is left out"
            ));
            return Ok(None);
        }
        self.check_table(&entrants, kind.most_seats, &address, twin)?;
        for (line, column) in lines
            .iter()
            .flat_map(|line| winners.iter().map(move |at| (line, *at)))
        {
            let marked = self.mark_winners(&mut entrants, line.cells[column]);
            marked.map_err(|cause| Problem::at(self.grid.cell_address(line.row, column), cause))?;
        }
        let top = entrants.iter().filter_map(|entrant| entrant.points).max();
        for entrant in entrants
            .iter_mut()
            .filter(|entrant| entrant.starred && entrant.points == top)
        {
            entrant.won = Some(true);
        }
        take_halves(&mut entrants)?;
        pair_teams(&mut entrants, kind, &address)?;
        let upset = place_entrants(&mut entrants, kind, &address)?;
        let is_upset = upset.is_some();
        findings.warnings.extend(upset);
        let label = |role: Role| {
            let all = mapping.with(Role::is_label).into_iter().zip(&first.labels);
            let own =
                all.filter(|(at, label)| mapping.columns[*at].role == role && !label.is_empty());
            let own = own
                .map(|(_, label)| counter(label).map_or_else(|| label.clone(), |n| n.to_string()));
            own.reduce(|all, label| format!("{all} {label}"))
        };
        let game = ReadGame {
            sheet: self.grid.sheet.clone(),
            address,
            kind,
            night: when.night,
            written_night: when.written,
            labels: Labels {
                undated: first.undated,
                caption: first
                    .caption
                    .and_then(|caption| caption.number)
                    .map(|n| n.to_string()),
                round: label(Role::Round),
                time: when.moment.map(|moment| moment.format("%H:%M").to_string()),
                game: label(Role::Game),
                table: label(Role::Table),
            },
            id: of_game(Role::GameId).map(str::to_owned),
            season: of_game(Role::Season).map(str::to_owned),
            entrants,
        };
        Ok(Some((game, is_upset)))
    }

    /// Whether these people can have sat at one table, and if not, why they seem to.
    fn check_table(
        &self,
        entrants: &[Entrant],
        seats: usize,
        game: &str,
        twin: Option<String>,
    ) -> Result<(), Problem> {
        let by_rows = self.mapping.layout == Shape::RowPerPlayer;
        let crowded = |place: &str, cause: String| match by_rows {
            true => Problem::at(
                place,
                format!("{cause}. If these are several games, a column must number them"),
            )
            .asking(Question::Columns),
            false => Problem::at(place, cause),
        };
        let mut seen = HashSet::new();
        if let Some(twice) = entrants
            .iter()
            .find(|e| !seen.insert((fold_name(&e.name), &e.id)))
        {
            return Err(crowded(
                &twice.address,
                format!(
                    "{} is in the game that starts at {game} twice",
                    quoted(&twice.name)
                ),
            ));
        } else if entrants.len() > seats {
            return Err(crowded(
                game,
                format!(
                    "this game has {} players, and a table seats {seats}",
                    entrants.len()
                ),
            ));
        }
        let [alone] = entrants else { return Ok(()) };
        let lonely = |why: &str| {
            Problem::at(
                game,
                format!(
                    "{} is the only player of this game: {why}",
                    quoted(&alone.name)
                ),
            )
        };
        let key = &self.mapping.columns[alone.column].key;
        Err(match (self.mapping.layout, twin) {
            _ if listed(&alone.name).len() > 1 => lonely("the cell seems to hold several names")
                .or("It lists the players", |says| {
                    says.columns.push((key.clone(), Role::Players))
                }),
            (Shape::RowPerPlayer, Some(twin)) => {
                lonely(&format!("{twin} has the same number, but another date"))
            }
            (Shape::RowPerPlayer, None) => {
                lonely("no other line with a result has its date and number")
            }
            (Shape::NamesAndScores, _) => lonely("no opponent is named, or none has a result"),
            _ => lonely("nobody else has a result here"),
        })
    }

    /// Marks those whom a winner's cell names: "Ada", "Ada & Bo", or their column as in "Home".
    fn mark_winners(&self, entrants: &mut [Entrant], cell: &str) -> Result<(), String> {
        let find = |entrants: &[Entrant], name: &str| {
            let by =
                |key: fn(&str) -> String| entrants.iter().position(|e| key(&e.name) == key(name));
            let heads = |e: &Entrant| {
                let column = &self.mapping.columns[e.column];
                loose_name(&column.heading) == loose_name(name) || column.seat == name.parse().ok()
            };
            let by_heading = || {
                entrants
                    .iter()
                    .position(heads)
                    .filter(|_| self.mapping.layout == Shape::NamesAndScores)
            };
            by(fold_name).or_else(|| by(loose_name)).or_else(by_heading)
        };
        if let Some(winner) = find(entrants, cell) {
            entrants[winner].won = Some(true);
        } else if is_draw(cell) {
            // Beside points, a draw adds nothing to them.
            entrants
                .iter_mut()
                .filter(|e| !e.has_result())
                .for_each(|e| e.won = Some(true));
        } else if !is_absent(cell) {
            for name in listed(cell) {
                let unknown = || {
                    format!(
                        "the winner {} is not among this game's players",
                        quoted(&name)
                    )
                };
                entrants[find(entrants, &name).ok_or_else(unknown)?].won = Some(true);
            }
        }
        Ok(())
    }
}

/// Where every game lists the whole club, a blank marks an absence as well as a dash does.
fn drop_absent(drafts: &mut [Draft<'_>], findings: &mut Findings) {
    let names = |draft: &Draft<'_>| {
        draft
            .entrants
            .iter()
            .map(|e| e.name.clone())
            .collect::<HashSet<_>>()
    };
    let whole_club = drafts.len() > 2
        && drafts
            .windows(2)
            .all(|pair| names(&pair[0]) == names(&pair[1]));
    for Draft { entrants, .. } in drafts {
        let has_results = entrants.iter().any(Entrant::has_result);
        entrants.retain(|entrant| {
            let absent = entrant.absent || whole_club && has_results && !entrant.has_result();
            if absent && !whole_club && !is_bye(&entrant.name) {
                findings.warnings.push(format!(
                    "{}: {} is taken not to have played",
                    entrant.address,
                    quoted(&entrant.name)
                ));
            }
            !absent
        });
    }
}

/// One entrant for each name, with the sum of their points in a game's parts.
fn added_up(parts: Vec<Entrant>) -> Vec<Entrant> {
    let (mut index, mut entrants) = (HashMap::new(), Vec::<Entrant>::new());
    for part in parts {
        let at = *index.entry(fold_name(&part.name)).or_insert(entrants.len());
        match entrants.get_mut(at) {
            Some(sum) => {
                sum.points = [sum.points, part.points]
                    .into_iter()
                    .flatten()
                    .reduce(u32::saturating_add)
            }
            None => entrants.push(part),
        }
    }
    entrants
}

/// For each game, whether it is an earlier one of that night again, told by its other player.
pub fn mirrored(games: &[Played<'_>]) -> Vec<bool> {
    let mut waiting: HashMap<_, usize> = HashMap::new();
    let again = |played: &Played<'_>| {
        let [a, b] = &played.game.entrants[..] else {
            return false;
        };
        let key = |pair: [&Entrant; 2]| {
            (
                played.game.night,
                pair.map(|e| (loose_name(&e.name), e.points, e.place)),
            )
        };
        let first = waiting.get_mut(&key([b, a])).filter(|count| **count > 0);
        let is_again = first.map(|count| *count -= 1).is_some();
        *waiting.entry(key([a, b])).or_default() += usize::from(!is_again);
        is_again
    };
    games.iter().map(again).collect()
}
