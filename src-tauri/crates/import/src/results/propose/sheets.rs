//! Which sheets of a workbook hold games of their own.

use std::collections::HashMap;
use std::hash::Hash;

use itertools::Itertools;

use super::LeftOut;
use super::heading::{Heading, numbered_game};
use crate::grid::Grid;
use crate::problem::quoted;
use crate::results::{Entrant, Findings, ReadGame, loose_name};

const OTHER_MATTERS: &str = "dues fee fees subs subscriptions payment payments paid money cash kitty budget \
    expenses accounts finances prizes attendance availability standings leaderboard rating ratings elo \
    handicap handicaps stats statistics summary total totals cumulative averages backup bak template example \
    beitrage kasse anwesenheit statistik ligapunkte vorlage sicherung cotisations cuotas";
const COPIES: &str = "copy kopie copie copia";

/// Whether a sheet's name says that its figures are not the results of games.
pub fn is_named_otherwise(grid: &Grid) -> bool {
    let name = Heading::read(grid.sheet.as_deref().unwrap_or_default());
    let awards = name.says("league liga ranking") && name.says("points pts punkte");
    name.says("backup bak")
        || (awards || name.says(OTHER_MATTERS)) && !name.says("results games scores ergebnisse")
}

pub fn left_out(sheet: &str, cause: &str, findings: &mut Findings) -> LeftOut {
    let title = format!("sheet {}", quoted(sheet));
    findings.note(format!(
        "{title} is left out, as {cause}. Choose that sheet to import it"
    ));
    LeftOut {
        sheet: Some(sheet.to_owned()),
        title,
    }
}

/// A game's kind and night, and each name with its place and points.
fn key(game: &ReadGame, with_points: bool) -> impl Eq + Hash + use<> {
    let points = |it: &Entrant| it.points.filter(|_| with_points);
    let result = |it: &Entrant| (loose_name(&it.name), it.place, points(it));
    let results = game.entrants.iter().map(result).sorted().collect_vec();
    (game.kind.word, game.night, results)
}

/// Each sheet in turn, with its number of games.
fn sheets_of(games: &[ReadGame]) -> Vec<(usize, String)> {
    let sheets = games.iter().filter_map(|game| game.sheet.clone());
    sheets.dedup_with_count().collect()
}

/// Leaves out the sheets that only tell the others' games again, as scores or as league points, and names the rest.
pub fn leave_out_copies(games: &mut Vec<ReadGame>, findings: &mut Findings) -> Vec<LeftOut> {
    let mut copies = Vec::new();
    // A sheet of all games goes before its parts do, and of two equals the later one.
    for (count, sheet) in sheets_of(games).iter().sorted_by_key(|it| it.0).rev() {
        let is_own = |game: &&ReadGame| game.sheet.as_ref() == Some(sheet);
        let (own, others): (Vec<_>, Vec<_>) = games.iter().partition(is_own);
        let with_points = !points_follow_places(&own);
        let keys = |all: &[&ReadGame]| all.iter().counts_by(|it| key(it, with_points));
        let (keys, theirs) = (keys(&own), keys(&others));
        let is_told_elsewhere = keys.iter().all(|it| theirs.get(it.0) >= Some(it.1));
        // One game can come out the same by chance, and "Round 2" is not "Round 1" whatever it holds.
        let is_named = Heading::read(sheet).says(COPIES) || sheet.ends_with("(2)");
        let may_copy = is_named || *count > 1 && numbered_game(sheet).is_none();
        if may_copy && is_told_elsewhere && own.iter().all(|game| game.id.is_none()) {
            copies.push(left_out(
                sheet,
                "its games are all on other sheets",
                findings,
            ));
            games.retain(|game| !is_own(&game));
        }
    }
    if let read @ [_, _, ..] = &sheets_of(games)[..] {
        let read = read.iter().map(|it| quoted(&it.1)).join(", ");
        let note = format!("games are read from the sheets {read}");
        findings.notes.insert(0, note);
        warn_of_twins(games, findings);
    }
    copies
}

/// Whether a place is worth the same in game after game, as scores never are.
fn points_follow_places(games: &[&ReadGame]) -> bool {
    let worths = games.iter().flat_map(|ReadGame { entrants: all, .. }| {
        let level = |own: &Entrant| all.iter().filter(|it| it.place == own.place).count();
        let worth = move |it: &Entrant| ((level(it), all.len(), it.place), it.points);
        all.iter().map(worth)
    });
    let worths = worths.into_group_map();
    let recurs = worths.iter().any(|(key, all)| key.0 == 1 && all.len() > 1);
    recurs && worths.values().all(|points| points.iter().all_equal())
}

fn warn_of_twins(games: &[ReadGame], findings: &mut Findings) {
    let mut firsts = HashMap::new();
    for game @ ReadGame { address, .. } in games.iter().filter(|game| game.id.is_none()) {
        let sheet = quoted(game.sheet.as_deref().unwrap_or_default());
        let first = firsts.entry(key(game, true)).or_insert(sheet.clone());
        let twin = format!("sheet {first} has a game with the same night and result. Both count");
        if *first != sheet {
            findings.warn(format!("sheet {sheet}: {address}: {twin}"));
        }
    }
}
