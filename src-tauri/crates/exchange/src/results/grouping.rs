//! Gathers rows into games, in order of play.

use std::collections::{HashMap, HashSet};

use astral_notation::fold_name;

use super::entrant::RowReader;
use super::layout::Shape;
use super::role::Role;
use super::rows::ResultRow;

pub type Group<'r, 'a> = Vec<&'r ResultRow<'a>>;

pub fn games<'r, 'a>(reader: &RowReader<'_>, rows: &'r [ResultRow<'a>]) -> Vec<Group<'r, 'a>> {
    let mut games = match reader.layout.shape {
        Shape::RowPerPlayer => by_label(reader, rows),
        _ => rows.iter().map(|row| vec![row]).collect(),
    };
    let night = |game: Option<&Group<'_, '_>>| game.and_then(|game| game[0].night);
    if night(games.first()) > night(games.last()) {
        games.reverse();
    }
    games.sort_by_cached_key(|game| {
        let row = game[0];
        // A night ends at 05:00, so its small hours come last.
        let time = row.time.map(|time| time - chrono::TimeDelta::hours(5));
        (
            row.night,
            time,
            row.labels
                .iter()
                .map(|label| counter(label))
                .collect::<Vec<_>>(),
        )
    });
    games
}

/// The 12 of "Game 12".
fn counter(label: &str) -> Option<u64> {
    label
        .trim_matches(|c: char| !c.is_ascii_digit())
        .parse()
        .ok()
}

fn by_label<'r, 'a>(reader: &RowReader<'_>, rows: &'r [ResultRow<'a>]) -> Vec<Group<'r, 'a>> {
    let layout = reader.layout;
    let id = layout.column(Role::GameId);
    let of_a_night = |column: &usize| {
        reader.table.headings[*column].says("week wk night day session round woche tag")
    };
    let labelled = id.is_some() || !layout.columns(Role::Game).iter().all(of_a_night);
    let mut index = HashMap::new();
    let mut groups: Vec<Group<'r, 'a>> = Vec::new();
    for row in rows {
        let section = row.cell(id).is_none().then_some(row.line.section);
        let key = (
            row.cell(id),
            section,
            &row.labels,
            row.night,
            row.time.filter(|_| !labelled),
        );
        let at = *index.entry(key).or_insert(groups.len());
        if at == groups.len() {
            groups.push(Vec::new());
        }
        groups[at].push(row);
    }
    if labelled {
        groups
    } else {
        groups.into_iter().flat_map(split_night).collect()
    }
}

/// Parts a night's rows into games where nothing numbers them, if there is one plain way to.
fn split_night<'r, 'a>(night: Group<'r, 'a>) -> Vec<Group<'r, 'a>> {
    let name = |row: &&ResultRow<'_>| fold_name(&row.entrants[0].name);
    let place = |row: &ResultRow<'_>| row.entrants[0].place;
    let is_game = |rows: &&[&ResultRow<'_>]| {
        rows.len() > 1 && rows.iter().map(name).collect::<HashSet<_>>().len() == rows.len()
    };
    let people: HashSet<String> = night.iter().map(name).collect();

    let at_breaks: Vec<_> = night.chunk_by(|_, next| !next.after_break).collect();
    let at_winners: Vec<_> = night
        .chunk_by(|last, next| place(next) != Some(1) || place(last) == Some(1))
        .collect();
    let in_order = at_winners
        .iter()
        .all(|game| place(game[0]) == Some(1) && game.is_sorted_by_key(|row| place(row)));
    let same_people: Vec<_> = night.chunks(people.len()).collect();
    let ways = [
        (at_breaks.len() > 1, at_breaks),
        (in_order, at_winners),
        (night.len().is_multiple_of(people.len()), same_people),
    ];
    match ways
        .into_iter()
        .find(|(fits, games)| *fits && games.iter().all(is_game))
    {
        Some((_, games)) => games.into_iter().map(<[_]>::to_vec).collect(),
        None => vec![night.clone()],
    }
}
