//! Turns one table into games.

use std::collections::HashSet;

use super::date::Calendar;
use super::entrant::{Entrant, RowReader};
use super::grouping::{self, Group};
use super::placing::{
    check_entrants, is_ranking, mark_winners, pair_teams, place_entrants, split_teams,
};
use super::player_columns::note_left_out;
use super::role::Role;
use super::rows::{carry_seasons, date_rows, result_rows};
use super::{Findings, Numbers, Options, ReadGame, kind_named};
use crate::problem::{Problem, Question, quoted};

pub fn read(
    reader: &RowReader<'_>,
    calendar: &Calendar,
    options: &Options,
    findings: &mut Findings,
) -> Vec<ReadGame> {
    note_left_out(reader.table, reader.layout, options, findings);
    let mut rows = result_rows(reader, findings);
    date_rows(reader, &mut rows, calendar, options, findings);
    carry_seasons(reader, &mut rows);
    // A game with an unreadable row would only be reported again, as one that lacks a player.
    if !findings.problems.is_empty() {
        return Vec::new();
    }
    let groups = grouping::games(reader, &rows);
    let mut games: Vec<Vec<Entrant>> = groups
        .iter()
        .map(|rows| rows.iter().flat_map(|row| row.entrants.clone()).collect())
        .collect();
    drop_absent(&mut games, findings);
    if let Err(problem) = settle_numbers(&mut games, options.numbers, findings) {
        findings.problems.push(problem);
        return Vec::new();
    }
    let mut read = Vec::new();
    for (rows, entrants) in groups
        .iter()
        .zip(games)
        .filter(|(_, entrants)| !entrants.is_empty())
    {
        match game(reader, rows, entrants, options, findings) {
            Ok(game) => read.extend(game),
            Err(problem) => findings.problems.push(problem),
        }
    }
    read
}

/// Where every game lists the whole club, a blank marks an absence as well as a dash does.
fn drop_absent(games: &mut [Vec<Entrant>], findings: &mut Findings) {
    let names = |game: &[Entrant]| {
        game.iter()
            .map(|entrant| entrant.name.clone())
            .collect::<HashSet<_>>()
    };
    let whole_club = games.len() > 2
        && games
            .windows(2)
            .all(|pair| names(&pair[0]) == names(&pair[1]));
    for game in games {
        let has_results = game.iter().any(Entrant::has_result);
        game.retain(|entrant| {
            let absent = entrant.absent || whole_club && has_results && !entrant.has_result();
            if absent && !whole_club {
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

/// Decides whether numbers under a player's name, or under "Result", are points or places.
fn settle_numbers(
    games: &mut [Vec<Entrant>],
    chosen: Option<Numbers>,
    findings: &mut Findings,
) -> Result<(), Problem> {
    let numbers = games.iter().map(|game| {
        game.iter()
            .filter_map(|entrant| entrant.result)
            .collect::<Vec<_>>()
    });
    let numbers: Vec<Vec<u32>> = numbers.filter(|game| game.len() > 1).collect();
    let rankings = numbers.iter().filter(|game| is_ranking(game)).count();
    // Among places, 0 may stand for someone who did not play.
    let could_be_places = |game: &&Vec<u32>| {
        let played: Vec<u32> = game.iter().copied().filter(|number| *number > 0).collect();
        played.len() > 1 && is_ranking(&played)
    };
    let possible = numbers.iter().filter(could_be_places).count();
    let meaning = match chosen {
        Some(meaning) => meaning,
        None if possible * 2 <= numbers.len() => Numbers::Points,
        // Scores do not come out as 1, 2, 3 game after game.
        None if rankings == numbers.len() && rankings > 2 && numbers.concat().len() >= 8 => {
            findings.note(
                "the numbers are read as places, since every game has a 1, a 2 and so on"
                    .to_owned(),
            );
            Numbers::Places
        }
        None => {
            return Err(
                Problem::new("the numbers could be points or places. Which are they?")
                    .asking(Question::PointsOrPlaces),
            );
        }
    };
    let has_zero = |entrant: &Entrant| entrant.result == Some(0);
    if meaning == Numbers::Places && games.iter().flatten().any(has_zero) {
        findings.note("a place of 0 is read as not having played".to_owned());
        for game in games.iter_mut() {
            game.retain(|entrant| !has_zero(entrant));
        }
    }
    for entrant in games.iter_mut().flatten() {
        let figure = match meaning {
            Numbers::Points => &mut entrant.points,
            Numbers::Places => &mut entrant.place,
        };
        *figure = figure.or(entrant.result.take());
        if entrant.place == Some(0) {
            return Err(Problem::at(&entrant.address, "\"0\" is not a place"));
        }
    }
    Ok(())
}

fn game(
    reader: &RowReader<'_>,
    rows: &Group<'_, '_>,
    mut entrants: Vec<Entrant>,
    options: &Options,
    findings: &mut Findings,
) -> Result<Option<ReadGame>, Problem> {
    let (grid, layout) = (reader.table.grid, reader.layout);
    let Some(night) = rows[0].night else {
        return Ok(None);
    };
    let address = grid.row_address(rows[0].line.row);
    let of_game = |role| rows.iter().find_map(|row| row.cell(layout.column(role)));
    let kind = match of_game(Role::Kind) {
        Some(text) => kind_named(text).ok_or_else(|| {
            Problem::at(
                &address,
                format!("{} is not a game that the referee keeps", quoted(text)),
            )
        })?,
        None => options
            .kind
            .as_deref()
            .and_then(kind_named)
            .unwrap_or(astral_club::ASSEMBLY),
    };
    if !layout.is_export(rows[0].line.row) {
        split_teams(&mut entrants, kind);
    }
    check_entrants(&entrants, kind, &address)?;
    for row in rows {
        if let Some((column, cell)) = layout.winner.zip(row.cell(layout.winner)) {
            mark_winners(&mut entrants, cell)
                .map_err(|cause| Problem::at(grid.cell_address(row.line.row, column), cause))?;
        }
    }
    if !entrants
        .iter()
        .any(|entrant| entrant.has_result() || entrant.won)
    {
        findings.warnings.push(format!(
            "{address}: this game has no result yet, and is left out"
        ));
        return Ok(None);
    }
    let top = entrants.iter().filter_map(|entrant| entrant.points).max();
    for entrant in &mut entrants {
        entrant.won |= entrant.starred && entrant.points == top;
    }
    pair_teams(&mut entrants, kind, &address)?;
    if let Some(remark) = place_entrants(&mut entrants, &address)? {
        findings.warnings.push(remark);
    }
    Ok(Some(ReadGame {
        sheet: grid.sheet.clone(),
        address,
        kind,
        night,
        id: of_game(Role::GameId).map(str::to_owned),
        season: of_game(Role::Season).map(str::to_owned),
        entrants,
    }))
}
