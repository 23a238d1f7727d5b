//! Asks about every column, row and table that only a guess accounts for.

use std::collections::HashSet;

use astral_notation::list;
use itertools::Itertools;

use super::ColumnRole::{self, *};
use super::apply::GameWithRows;
use super::mapping::{Caption, Column, Mapping};
use super::propose::LeftOut;
use super::value::{is_figure, number};
use super::{Findings, Known, Options, Proposed, ReadGame, Shape};
use crate::grid::{GridRow, column_letters, offer_spellings};
use crate::problem::{ImportAnswer, ImportQuestion, Problem, quoted};

/// More than this in one question are only counted.
const MOST_NAMED: usize = 12;

fn propose(question: String, part: Proposed) -> Problem {
    let problem = Problem::new(question).asking(ImportQuestion::Proposal);
    problem
        .or("Yes", |it| it.accepted.push(part))
        .proposing(true)
}

/// "Ada, Bo and 9 more"
pub fn some(all: impl IntoIterator<Item = String>) -> String {
    let mut all = all.into_iter().collect_vec();
    if all.len() > MOST_NAMED {
        let more = all.split_off(MOST_NAMED - 1).len();
        all.push(format!("{more} more"));
    }
    list(all)
}

fn titled(keys: Vec<String>) -> String {
    let noun = if keys.len() == 1 { "column" } else { "columns" };
    format!("{noun} {}", some(keys))
}

fn is_unread(column: &Column) -> bool {
    column.role == Ignore
        || column.role.is_personal() && column.role != Winner && column.seat.is_none()
}

/// Once they are accepted, figures that are left out still get a note.
pub fn columns(mapping: &mut Mapping<'_>, found: &mut Findings) -> Vec<Problem> {
    let (is_accepted, earlier) = (
        mapping.said.accepted.contains(&Proposed::Columns),
        mapping.known.earlier,
    );
    let has_players = mapping.layout == Shape::ColumnPerPlayer;
    for own in &mut mapping.columns {
        // The earlier file's players are on the roster, so one who is not was no player then.
        let is_player = has_players && own.seat.is_some();
        own.doubted &= is_player
            || earlier.is_none_or(|it| it.columns.is_some_and(|all| !all.contains(&own.key)));
        if own.doubted
            && is_accepted
            && is_unread(own)
            && own.samples.iter().any(|it| is_figure(it))
        {
            found.note(format!(
                "the figures in column {} are left out",
                quoted(&own.key)
            ));
        }
        own.doubted &= !is_accepted;
    }
    if is_accepted {
        return Vec::new();
    }
    let doubted = mapping.columns.iter().filter(|it| it.doubted);
    let (unread, read): (Vec<_>, Vec<_>) = doubted.partition(|it| is_unread(it));
    let (players, read): (Vec<_>, Vec<_>) = read
        .into_iter()
        .partition(|it| has_players && it.seat.is_some());
    let mut alike = read
        .iter()
        .into_group_map_by(|it| contents(it, mapping))
        .into_iter()
        .collect_vec();
    alike.sort_by_key(|(_, all)| read.iter().position(|it| it.key == all[0].key));
    let holding = alike.iter().map(|(contents, all)| {
        let verb = if all.len() == 1 { "holds" } else { "hold" };
        format!(
            "{} {verb} {contents}",
            titled(all.iter().map(|it| quoted(&it.key)).collect())
        )
    });
    let roles = (!read.is_empty()).then(|| format!("Is it right that {}?", some(holding)));
    let beside = mapping.grid.beside.iter().filter(|_| earlier.is_none());
    let unread = unread.iter().map(|it| quoted(&it.key));
    let unread = unread
        .chain(beside.map(|it| column_letters(it.0)))
        .collect_vec();
    let unread = (!unread.is_empty()).then(|| format!("Can {} be left out?", titled(unread)));
    let others = roles
        .into_iter()
        .chain(unread)
        .map(|it| propose(it, Proposed::Columns));
    are_players(mapping, &players)
        .into_iter()
        .chain(others)
        .collect()
}

fn are_players(mapping: &Mapping<'_>, doubted: &[&Column]) -> Option<Problem> {
    let is_doubted = |it: &&Column| doubted.iter().any(|own| own.seat == it.seat);
    let leading = mapping.columns.iter().filter(is_doubted);
    let players = leading
        .filter_map(|it| Some((it.player.as_ref()?, it.seat)))
        .collect_vec();
    let shown = |name: &str| quoted(name).trim_matches('"').to_owned();
    let names = some(players.iter().map(|it| shown(it.0)));
    let question = match players.len() {
        0 => return None,
        1 => format!("Is {names} a player?"),
        2 => format!("Are {names} both players?"),
        _ => format!("Are {names} all players?"),
    };
    let offer = |problem, (name, seat): &(&String, _)| {
        let own = mapping.columns.iter().positions(|it| it.seat == *seat);
        mapping.offer(
            problem,
            &format!("Not {}", shown(name)),
            &own.collect_vec(),
            Ignore,
        )
    };
    let offered = players.iter().filter(|_| players.len() <= MOST_NAMED);
    Some(offered.fold(propose(question, Proposed::Columns), offer))
}

/// What a column is taken to hold, in words.
fn contents(own: &Column, mapping: &Mapping<'_>) -> String {
    let words = match own.role {
        Ignore => "nothing of use",
        Date => "dates",
        Year => "years",
        Month => "months",
        Game => "game numbers",
        Round => "rounds or times",
        Table => "tables",
        Part => "the parts of a game",
        Name | Finisher if mapping.points_in_names => "names with their points",
        Name => "names",
        Finisher => return format!("the names in place {}", own.seat.unwrap_or(1)),
        Surname => "surnames",
        Players => "each game's players",
        PlayerId => "players' ids",
        Points => "the points",
        Scores => "every player's points",
        Place => "the places",
        Result => "the results",
        Eclipses => "the Eclipses",
        Seals => "the Seals",
        Omens => "the Omens",
        RowDice => "the Row dice",
        Winner if own.seat.is_some() => "the wins",
        Winner => "the winners",
        Team => "teams",
        Season => "seasons",
        Kind => "the games' titles",
        Stage => "stages",
        GameId => "the games' ids",
        Guest => "the marks of guests",
        Forfeit => "the marks of forfeits",
    };
    let has_owner = mapping.layout == Shape::NamesAndScores && own.role.is_personal();
    let owners = mapping
        .columns
        .iter()
        .filter(|it| has_owner && it.role.is_name() && it.seat == own.seat);
    match list(owners.map(|it| quoted(&it.key))) {
        owners if owners.is_empty() => words.to_owned(),
        owners => format!("{words} of {owners}"),
    }
}

/// Every row must be a game, a title above the headings, or marked as a total.
pub fn rows(mapping: &mut Mapping<'_>, games: &[GameWithRows<'_>], is_read: bool) -> Vec<Problem> {
    if !is_read || mapping.said.accepted.contains(&Proposed::Rows) {
        return Vec::new();
    }
    let (grid, is_new) = (mapping.grid, mapping.known.earlier.is_none());
    let played: HashSet<usize> = games
        .iter()
        .flat_map(|it| &it.rows)
        .map(|row| row.line)
        .collect();
    // What stands beside the table is asked about as columns.
    let is_used = |row: &GridRow| {
        !mapping
            .cells(row, |role: ColumnRole| role != Ignore)
            .is_empty()
    };
    let last = played.iter().max();
    let is_caption = |row: &&GridRow| {
        let caption = mapping.captions.get(&row.line);
        is_new && caption.is_some_and(|it| it.is_among_games) && Some(&row.line) < last
    };
    let is_unread = |row: &&GridRow| {
        let line = &row.line;
        let heads = |it: &Caption| !it.is_among_games || Some(line) < last;
        let is_known = played.contains(line)
            || mapping.explained.contains(line)
            || mapping.captions.get(line).is_some_and(heads);
        !is_known && is_used(row) && (is_new || mapping.apart.contains(line))
    };
    let figures = |row: &GridRow| row.filled().filter_map(number).count();
    let above = grid.rows[..mapping.rows.start]
        .iter()
        .filter(|row| is_new && mapping.is_first && figures(row) > 1);
    let own = &grid.rows[mapping.rows.clone()];
    let unread = above.chain(own.iter().filter(is_unread)).collect_vec();
    let captions = own.iter().filter(is_caption).collect_vec();
    let named = |rows: &[&GridRow]| {
        let start = |row: &GridRow| quoted(&row.filled().take(3).join(", "));
        some(
            rows.iter()
                .map(|row| format!("{} ({})", grid.row_address(row), start(row))),
        )
    };
    let mut doubts = Vec::new();
    if !unread.is_empty() {
        let problem = propose(
            format!("Can {} be left out?", named(&unread)),
            Proposed::Rows,
        );
        let guessed = unread
            .iter()
            .map(|row| row.line)
            .filter(|line| mapping.apart.contains(line));
        doubts.push(mapping.offer_lines(
            problem,
            "No: read the figures as a game",
            &guessed.collect_vec(),
            false,
        ));
    }
    if !captions.is_empty() {
        let question = format!(
            "Can {} be read as heading the games below?",
            named(&captions)
        );
        doubts.push(propose(question, Proposed::Rows));
    }
    mapping
        .doubted
        .extend(unread.iter().chain(&captions).map(|row| row.line));
    doubts
}

/// Tables and sheets that are taken to hold no games of their own.
pub fn tables(left_out: &[LeftOut], said: &Options, known: Known<'_>) -> Option<Problem> {
    let is_new = |own: &&LeftOut| {
        let was_there = |sheets: &[String]| own.sheet.as_ref().is_none_or(|it| sheets.contains(it));
        !known.earlier.is_some_and(|it| was_there(it.sheets))
    };
    let titles = left_out
        .iter()
        .filter(is_new)
        .map(|it| it.title.clone())
        .unique()
        .collect_vec();
    let is_open = !titles.is_empty() && !said.accepted.contains(&Proposed::Rows);
    is_open.then(|| propose(format!("Can {} be left out?", some(titles)), Proposed::Rows))
}

/// A guessed code page matters only to a new player's name.
pub fn spelling(encoding: &'static str, games: &[ReadGame], known: Known<'_>) -> Option<Problem> {
    let names = games
        .iter()
        .flat_map(|game| &game.entrants)
        .map(|it| &it.name);
    let names = names
        .filter(|name| !encoding.starts_with("UTF") && !name.is_ascii())
        .unique();
    let names = names.filter(|name| !(known.is_player)(name)).collect_vec();
    if names.is_empty() {
        return None;
    }
    let shown = names.iter().take(3).join(", ");
    let question = format!(
        "the text is not Unicode. Read as {encoding}, it adds {}. Which spelling is right?",
        some(names.iter().map(|name| quoted(name)))
    );
    let problem = offer_spellings(
        Problem::new(question).asking(ImportQuestion::Encoding),
        &shown,
        encoding,
    );
    let is_first = problem
        .answers
        .first()
        .is_some_and(|it| it.says.encoding.as_deref() == Some(encoding));
    // In a few names the detector cannot tell these from the west's: "Irčne" and "Irène" are the same bytes.
    let is_western = |it: &ImportAnswer| it.says.encoding.as_deref() == Some("windows-1252");
    let is_even = matches!(encoding, "windows-1250" | "windows-1257")
        && problem.answers.iter().any(is_western);
    Some(problem.proposing(is_first && !is_even))
}
