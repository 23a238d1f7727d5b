//! Turns each game's rows into a result.

use std::collections::HashMap;

use astral_export::StageCell;
use astral_game::Kind;
use astral_notation::{fold_name, loose_name};
use chrono::NaiveDateTime;
use itertools::Itertools;

use super::numbers::{added_up, take_numbers};
use super::placing::{pair_teams, place_entrants, split_teams, take_halves};
use super::{Entrant, Line, Mapping, entrants};
use crate::grid::GridRow;
use crate::problem::{ImportQuestion, Problem, quoted};
use crate::results::date::When;
use crate::results::mapping::Column;
use crate::results::value::{counter, is_absent, is_bye, is_draw, listed};
use crate::results::{ColumnRole, Findings, Labels, ReadGame, Shape, kind_named, meanings};

/// A game with the rows that it came from.
pub struct GameWithRows<'a> {
    pub game: ReadGame,
    pub rows: Vec<&'a GridRow>,
    /// Its places, points and winner do not agree.
    pub disagrees: bool,
    /// The time that its first row gives, in UTC.
    pub instant: Option<NaiveDateTime>,
}

impl<'a> GameWithRows<'a> {
    pub fn row(&self) -> &'a GridRow {
        self.rows[0]
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.game.entrants.iter().map(|entrant| &*entrant.name)
    }
}

type Read<T> = Result<T, Problem>;

impl<'a> Mapping<'a> {
    /// Its games, in order of play. Reading them settles what its numbers are.
    pub fn games(&mut self, found: &mut Findings) -> Read<Vec<GameWithRows<'a>>> {
        let mut all = self.drafts(found);
        let numbers = take_numbers(&mut all, self.numbers, found)?;
        if all.len() > 1 && all.iter().all(|lines| entrants(lines).count() == 1) {
            let cause = "each line has the only player of its game, since no other has its date, time and number. \
                Which columns tell the games apart, or hold the other players?";
            return Err(Problem::new(cause).asking(ImportQuestion::Columns));
        }
        // A blank title is not the one above: the kind is part of the id of games already imported.
        let title = self
            .column(ColumnRole::Kind)
            .filter(|_| self.said.kind.is_none());
        let is_untitled = |lines: &&Vec<Line<'_>>| lines.iter().all(|it| it.cell(title).is_none());
        if let Some(lines) = title.and_then(|_| all.iter().find(is_untitled)) {
            let (first, usual) = (
                self.grid.row_address(lines[0].row),
                astral_game::ASSEMBLY.title,
            );
            found.warn(format!(
                "{first}: this game, and any other with no title, is taken to be {usual}"
            ));
        }
        let mut games = Vec::new();
        for lines in all {
            let rows = lines.iter().map(|line| line.row).collect_vec();
            match self.game(&lines, found) {
                Ok(played) => games.extend(played),
                Err(problem) => found.problems.push(self.skippable(problem, &rows)),
            }
        }
        if self.said.once == Some(true) {
            let mut again = mirrored(&games).into_iter();
            let second = games.extract_if(.., |_| again.next() == Some(true));
            self.explained
                .extend(second.flat_map(|it| it.rows).map(|row| row.line));
        }
        self.numbers = Some(numbers);
        Ok(games)
    }

    /// The game, if it was played.
    fn game(&self, lines: &[Line<'a>], findings: &mut Findings) -> Read<Option<GameWithRows<'a>>> {
        let first = &lines[0];
        let address = self.grid.row_address(first.row);
        let mut entrants = entrants(lines).cloned().collect_vec();
        if self.column(ColumnRole::Part).is_some() {
            entrants = added_up(&entrants);
        }
        let Some(when) = first.when.filter(|_| !entrants.is_empty()) else {
            return Ok(None);
        };
        let says_bye = || lines.iter().any(|line| line.row.filled().any(is_bye));
        if entrants.len() == 1 && says_bye() || first.labels.iter().any(|label| is_bye(label)) {
            let name = quoted(&entrants[0].name);
            findings.note(format!("{address} is left out, as it is a bye for {name}"));
            return Ok(None);
        }
        let of_game = |role| lines.iter().find_map(|it| it.cell(self.column(role)));
        let kind = of_game(ColumnRole::Kind).and_then(kind_named);
        let kind = kind.or(self.said.kind.as_deref().and_then(kind_named));
        let kind = kind.unwrap_or(astral_game::ASSEMBLY);
        if !self.is_export(first.row) {
            split_teams(&mut entrants, kind);
        }
        let mut winners = self.all(ColumnRole::Winner);
        winners.retain(|at| self.columns[*at].seat.is_none());
        let mut winners = lines.iter().cartesian_product(winners).collect_vec();
        winners.retain(|(line, at)| !line.cells[*at].is_empty() && !is_absent(line.cells[*at]));
        if winners.is_empty() && !entrants.iter().any(|it| it.has_result() || it.has_won()) {
            findings.warn(address + ": this game has no result yet, and is left out");
            return Ok(None);
        } else if let [alone] = &entrants[..] {
            return Err(self.single_player_problem(alone, first.row).within(address));
        }
        self.check_table(&entrants, kind, &address)?;
        for (line, at) in winners {
            let marked = self.mark_winners(&mut entrants, line.cells[at]);
            marked.map_err(|problem| problem.within(self.grid.cell_address(line.row, at)))?;
        }
        take_halves(&mut entrants)?;
        pair_teams(&mut entrants, kind, &address)?;
        let remark = place_entrants(&mut entrants, kind, &address)?;
        let disagrees = remark.is_some();
        findings.warnings.extend(remark);
        let stage = of_game(ColumnRole::Stage).map(|cell| {
            let cause = format!(
                "the stage {} is not league, semi-final or final",
                quoted(cell)
            );
            StageCell::read(cell).ok_or_else(|| Problem::at(&address, cause))
        });
        let stage = stage.transpose()?.unwrap_or_default();
        let game = ReadGame {
            sheet: self.grid.sheet.clone(),
            address,
            kind,
            night: when.night,
            written_night: when.written.unwrap_or(when.night),
            labels: self.labels(first, when),
            id: of_game(ColumnRole::GameId).map(str::to_owned),
            season: of_game(ColumnRole::Season).map(str::to_owned),
            stage,
            entrants,
        };
        Ok(Some(GameWithRows {
            game,
            rows: lines.iter().map(|line| line.row).collect(),
            disagrees,
            instant: when.instant,
        }))
    }

    fn labels(&self, line: &Line<'_>, when: When) -> Labels {
        let columns = self.with(ColumnRole::is_label);
        let plainly = |label: &String| counter(label).map_or(label.clone(), |n| n.to_string());
        let label = |role: ColumnRole| {
            let all = columns.iter().zip(&line.labels);
            let own = all.filter(|it| self.columns[*it.0].role == role && !it.1.is_empty());
            own.map(|it| plainly(it.1)).reduce(|a, b| a + " " + &b)
        };
        let number = self.captions[&line.section].number;
        Labels {
            undated: when.written.is_none(),
            caption: number.map(|number| number.to_string()),
            round: label(ColumnRole::Round),
            time: when.moment.map(|moment| moment.format("%H:%M").to_string()),
            game: label(ColumnRole::Game),
            table: label(ColumnRole::Table),
        }
    }

    /// Why a game seems to have one player.
    fn single_player_problem(&self, alone: &Entrant, row: &GridRow) -> Problem {
        let rows = &self.grid.rows;
        let labels = |row| self.cells(row, ColumnRole::is_label);
        let date = |row| self.cells(row, |role| role == ColumnRole::Date);
        let is_twin =
            |it| !labels(it).is_empty() && labels(it) == labels(row) && date(it) != date(row);
        let near = rows.partition_point(|it| it.line + 8 < row.line);
        let twin = rows[near..].iter().take(17).find(|it| is_twin(it));
        let twin = twin.map(|twin| self.grid.row_address(twin));
        let lists = Vec::from_iter((listed(&alone.name).len() > 1).then_some(alone.column));
        let why = match (self.layout, twin) {
            _ if !lists.is_empty() => "the cell seems to hold several names",
            (Shape::RowPerPlayer, Some(it)) => &(it + " has the same number, but another date"),
            (Shape::RowPerPlayer, None) => "no other line with a result has its date and number",
            (Shape::NamesAndScores, _) => "no opponent is named, or none has a result",
            _ => "nobody else has a result here",
        };
        let name = quoted(&alone.name);
        let problem = Problem::new(format!("{name} is the only player of this game: {why}"));
        self.offer(problem, "It lists the players", &lists, ColumnRole::Players)
    }

    /// Whether these people can have sat at one table.
    fn check_table(&self, entrants: &[Entrant], kind: Kind, game: &str) -> Read<()> {
        let (players, seats, all) = (entrants.len(), kind.most_seats, entrants.iter());
        let twice = all.duplicates_by(|it| (fold_name(&it.name), &it.id)).next();
        let crowd = format!("{game}: this game has {players} players, and a table seats {seats}");
        let again = |name: String| format!("{name} is in the game that starts at {game} twice");
        let mut problem = match twice {
            Some(twice) => twice.fault(again(quoted(&twice.name))),
            None if players > seats => Problem::new(crowd),
            None => return Ok(()),
        };
        if self.layout == Shape::RowPerPlayer {
            problem.message += ". If these are several games, a column must number them";
            problem.question = Some(ImportQuestion::Columns);
        }
        Err(problem)
    }

    /// Marks those whom a winner's cell names: "Ada", "Ada & Bo", or their seat as in "Home" or "2".
    fn mark_winners(&self, all: &mut [Entrant], cell: &str) -> Read<()> {
        let has_seats = self.layout == Shape::NamesAndScores;
        let find = |all: &[Entrant], name: &str| {
            let by = |key: fn(&str) -> String| all.iter().position(|it| key(&it.name) == key(name));
            let mut seats = all.iter().map(|it| &self.columns[it.column]);
            let fits = |it: &Column| loose_name(&it.heading) == loose_name(name);
            let by_seat =
                seats.position(|it| has_seats && (fits(it) || it.seat == name.parse().ok()));
            by(fold_name).or_else(|| by(loose_name)).or(by_seat)
        };
        let names = match find(all, cell) {
            Some(_) => vec![cell.to_owned()],
            // Beside points, a draw adds nothing to them.
            None if is_draw(cell) && all.iter().any(Entrant::has_result) => Vec::new(),
            None if is_draw(cell) => all.iter().map(|it| it.name.clone()).collect(),
            None => listed(cell),
        };
        for name in names {
            let stranger = format!("the winner {} is not among this game's", quoted(&name));
            let problem = Problem::new(stranger + " players");
            let is_marked =
                self.layout != Shape::ColumnPerPlayer && self.column(ColumnRole::Players).is_none();
            let unknown = || match is_marked && !(self.known.is_player)(cell) {
                true => meanings::offer(problem, cell),
                false => problem,
            };
            all[find(all, &name).ok_or_else(unknown)?].won = Some(true);
        }
        Ok(())
    }
}

/// For each game, whether it is an earlier one of that night again, told by its other player.
pub fn mirrored(games: &[GameWithRows<'_>]) -> Vec<bool> {
    let mut waiting: HashMap<_, usize> = HashMap::new();
    let result = |it: &Entrant| (loose_name(&it.name), it.points, it.place);
    let again = |GameWithRows { game, .. }: &GameWithRows<'_>| {
        let [a, b] = &game.entrants[..] else {
            return false;
        };
        let first = waiting.get_mut(&(game.night, [b, a].map(result)));
        let is_again = first.filter(|it| **it > 0).map(|it| *it -= 1).is_some();
        *waiting.entry((game.night, [a, b].map(result))).or_default() += usize::from(!is_again);
        is_again
    };
    games.iter().map(again).collect()
}
