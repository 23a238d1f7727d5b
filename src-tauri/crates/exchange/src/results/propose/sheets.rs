//! Which sheets of a workbook hold games of their own.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use chrono::NaiveDate;

use super::heading::{Heading, Topic};
use crate::problem::quoted;
use crate::results::{Findings, ReadGame, loose_name};

const OTHER_MATTERS: &str = "dues fee fees subs subscriptions payment payments paid money cash kitty budget \
    expenses accounts finances prizes attendance availability standings leaderboard rating ratings elo \
    handicap handicaps stats statistics summary total totals cumulative averages backup bak template example \
    beitrage kasse anwesenheit statistik ligapunkte vorlage sicherung cotisations cuotas";

/// Whether a sheet's name says that its figures are not the results of games.
pub fn is_named_otherwise(sheet: &str) -> bool {
    let name = Heading::read(sheet);
    let awards = name.says("league liga ranking") && name.says("points pts punkte");
    name.says("backup bak")
        || (awards || name.says(OTHER_MATTERS)) && !name.says("results games scores ergebnisse")
}

pub fn left_out(sheet: &str, cause: &str) -> String {
    format!(
        "sheet {} is left out, as {cause}. Choose that sheet to import it",
        quoted(sheet)
    )
}

/// A game's kind and night, and each name with its place and points.
type Key = (&'static str, NaiveDate, Vec<(String, [Option<u32>; 2])>);

fn key(game: &ReadGame, with_points: bool) -> Key {
    let results = game.entrants.iter().map(|entrant| {
        let points = entrant.points.filter(|_| with_points);
        (loose_name(&entrant.name), [entrant.place, points])
    });
    let mut results: Vec<_> = results.collect();
    results.sort();
    (game.kind.word, game.night, results)
}

/// Leaves out the sheets that only tell the others' games again, and names the rest.
pub fn leave_out_copies(games: &mut Vec<ReadGame>, findings: &mut Findings) {
    let mut sheets = sheets_of(games);
    if sheets.len() < 2 {
        return;
    }
    // A sheet of all games goes before its parts do, and of two equals the later one.
    sheets.reverse();
    sheets.sort_by_key(|(_, games)| Reverse(*games));
    for (sheet, _) in sheets {
        let is_own = |game: &ReadGame| game.sheet.as_ref() == Some(&sheet);
        let own: Vec<&ReadGame> = games.iter().filter(|game| is_own(game)).collect();
        let is_told_elsewhere = |with_points: bool| {
            let mut spare: HashMap<Key, isize> = HashMap::new();
            let nights: HashSet<NaiveDate> = own.iter().map(|game| game.night).collect();
            for game in games.iter().filter(|game| nights.contains(&game.night)) {
                *spare.entry(key(game, with_points)).or_default() +=
                    if is_own(game) { -1 } else { 1 };
            }
            spare.values().all(|count| *count >= 0)
        };
        let cause = if !may_be_copy(&sheet, &own) {
            continue;
        } else if is_told_elsewhere(true) {
            "its games are all on other sheets"
        } else if points_follow_places(&own) && is_told_elsewhere(false) {
            "it only gives places or league points for the games on other sheets"
        } else {
            continue;
        };
        findings.notes.push(left_out(&sheet, cause));
        games.retain(|game| !is_own(game));
    }
    let read: Vec<String> = sheets_of(games)
        .iter()
        .map(|(sheet, _)| quoted(sheet))
        .collect();
    if read.len() > 1 {
        let note = format!("games are read from the sheets {}", read.join(", "));
        findings.notes.insert(0, note);
    }
    warn_of_twins(games, findings);
}

/// Each sheet in turn, with its number of games.
fn sheets_of(games: &[ReadGame]) -> Vec<(String, usize)> {
    games
        .chunk_by(|a, b| a.sheet == b.sheet)
        .filter_map(|games| Some((games[0].sheet.clone()?, games.len())))
        .collect()
}

/// One game can come out the same by chance, and "Round 2" is not "Round 1" whatever it holds.
fn may_be_copy(sheet: &str, games: &[&ReadGame]) -> bool {
    let name = Heading::read(sheet);
    let is_numbered = name.number.is_some() && name.is(Topic::Game);
    games.iter().all(|game| game.id.is_none())
        && (name.says("copy kopie copie copia")
            || sheet.ends_with("(2)")
            || games.len() > 1 && !is_numbered)
}

/// Whether a place is worth the same in game after game, as scores never are.
fn points_follow_places(games: &[&ReadGame]) -> bool {
    let mut worth = HashMap::new();
    let mut seats = 0;
    for game in games {
        for entrant in &game.entrants {
            let level = game.entrants.iter().filter(|e| e.place == entrant.place);
            let place = (game.entrants.len(), entrant.place, level.count());
            if *worth.entry(place).or_insert(entrant.points) != entrant.points {
                return false;
            }
            seats += usize::from(place.2 == 1);
        }
    }
    worth.keys().filter(|place| place.2 == 1).count() < seats
}

fn warn_of_twins(games: &[ReadGame], findings: &mut Findings) {
    let mut firsts = HashMap::new();
    for game in games.iter().filter(|game| game.id.is_none()) {
        let sheet = game.sheet.as_deref().unwrap_or_default();
        let first = *firsts.entry(key(game, true)).or_insert(sheet);
        if first != sheet {
            findings.warnings.push(format!(
                "sheet {}: {}: sheet {} has a game with the same night and result. Both count",
                quoted(sheet),
                game.address,
                quoted(first)
            ));
        }
    }
}
