//! Which figures are whose, where the names are in cells.

use itertools::Itertools;

use super::columns::{Col, Cols};
use super::words::{PARTS, THEIRS, Topic};
use crate::problem::quoted;
use crate::results::ColumnRole::{self, *};
use crate::results::date::is_full_date;
use crate::results::value::{is_draw, scores, win_mark};

fn initial(column: &Col) -> Option<char> {
    column.text.to_lowercase().chars().next()
}

/// A row for each player. Returns a doubt, if a row seems to hold several games.
pub fn by_row(all: &Cols) -> Option<String> {
    all.with(ColumnRole::is_name)
        .keep_best(|it| it.says(THEIRS));
    all.all(Points).only(|it| it.says("winning")).set(Ignore);
    let name = all.all(Name).first()?.clone();
    labels(all, &name);
    let (results, points) = (all.with(ColumnRole::is_result), all.all(Points));
    let [totals, unknown] = [Some(Topic::Total), None].map(|it| all.figures_under(it));
    // "Score 1" and "Score 2" may be two games, unless they are rounds with the result beside them.
    let has_overall = all.any(|it| (results.has(it) || totals.has(it)) && it.number.is_none());
    let games = results.only(|it| it.number.is_some() && !it.is_ordinal && it.has_figures);
    let games = games.only(|it| !has_overall || it.is_sure() && !it.says(PARTS));
    let other = games.iter().find(|it| it.number != games[0].number);
    let is_whole = |it: &Col| !it.is_open() || it.is_sure() && it.number.is_none();
    match (&totals[..], &unknown[..]) {
        // Only the column that the user chooses is to count.
        _ if other.is_some() => results.set(Ignore),
        _ if results.any(|it| it.holds(Result)) => {}
        ([total], _) if !points.any(is_whole) => total.set(Points),
        ([], [only]) if results.is_empty() => only.set(Result),
        _ => {}
    }
    if !points.is_empty() && all.all(Place).is_empty() {
        all.all(Result).set(Place);
    }
    all.all(Place).keep_best(|it| (!it.is_sure(), it.number));
    let own = all.with(|it| it.is_name() || it.is_personal());
    own.seat(Some(1));
    let other = other.filter(|_| all.with(ColumnRole::is_result).is_empty())?;
    let (one, other) = (quoted(&games[0].text), quoted(&other.text));
    Some(format!(
        "one player has results under both {one} and {other}. If these are separate games, give each \
        game rows of its own. If they are one game, which column holds its result?"
    ))
}

/// Which columns tell the games apart, and which the players.
fn labels(all: &Cols, name: &Col) {
    let labels = all.with(ColumnRole::is_label);
    // "Last round goals" is a figure. "Last round" may be one, so it must not part a game unasked.
    let has_sure = labels.any(|it| !it.is_open() || it.is_sure());
    let figures = labels.only(|it| !it.ends_known() && it.has_figures);
    figures.only(|it| has_sure || it.at > name.at).set(Ignore);
    if all.all(Game).any(|it| it.at < name.at) {
        let is_wordy = |it: &Col| it.text.contains(' ') || it.has_names && !it.says("table");
        let late = all.with(ColumnRole::is_label).only(|it| it.at > name.at);
        late.only(is_wordy).set(Game);
    }
    let numbers = [Some(Topic::Number), None].map(|topic| all.figures_under(topic).0);
    for it in numbers.concat() {
        let repeats = it.topic.is_some() && it.values.iter().dedup().count() * 2 <= it.values.len();
        let ids = it.cells.iter().unique().count();
        let is_owned = it.cells.iter().zip(&name.cells).unique().count() == ids;
        if (it.runs_down() || repeats) && all.with(ColumnRole::is_label).is_empty() {
            it.set(Game);
        } else if it.says("id") && is_owned && ids < it.values.len() {
            it.set(PlayerId);
        }
    }
}

/// A row for each game, with its names.
pub fn by_name(all: &Cols) {
    let (names, by_place) = (
        all.with(ColumnRole::is_name),
        all.any(|it| it.holds(Finisher)),
    );
    figures_beside(all, &names, by_place);
    if by_team(all, &names) {
        return;
    }
    // One result for two players, as in chess: 1, 0 or a half for the first.
    let is_mark = |it: &str| win_mark(it).is_some() || is_draw(it);
    if let ([only], 2) = (&all.with(ColumnRole::is_result)[..], names.len())
        && only.holds(Result)
        && !only.ever(|it| !is_mark(it))
    {
        only.set(Winner);
    }
    let by_number = by_place || names.iter().map(|it| it.number).chain([None]).all_unique();
    let won = |it: &Col| (it.topic == Some(Topic::Winner)).then_some(1);
    let number = |it: &Col| it.number.or(won(it));
    for (name, index) in names.iter().zip(1..) {
        let seat = number(name).filter(|_| by_number);
        name.seat.set(seat.or(Some(index)));
    }
    // The winner's score is nobody's, where the seats are not places.
    let figures = all.with(|role| role.is_personal() && names.len() > 1);
    let figures = figures.only(|it| by_place || !it.is_ordinal || !it.says("winner winning"));
    for own in figures.iter() {
        let (mut alike, is_theirs) = (figures.all(own.role.get()), names[0].says(THEIRS));
        // "Points against" are the opponent's, wherever they stand.
        alike.0.sort_by_key(|it| it.says(THEIRS) != is_theirs);
        let is_full = alike.len() == names.len();
        let in_turn = alike.iter().zip(names.iter()).find(|it| it.0.at == own.at);
        let is_short = is_full && own.topic.is_none() && own.text.len() < 4;
        // A lone "Top score" after the last name is nobody's.
        let has_twin = by_place || alike.only(|it| it.number.is_none()).len() > 1;
        let before = names.iter().rfind(|name| name.at < own.at && has_twin);
        let is_mark = own.holds(Winner) && !own.ever(|it| it == "2");
        let clues = [
            names.only(|it| own.number.is_some() && own.number == number(it)),
            names.only(|it| it.is_in(own)),
            names.only(|it| is_short && initial(it) == initial(own)),
            names.only(|it| is_full && in_turn.is_some_and(|turn| turn.1.at == it.at)),
            names.only(|it| before.is_some_and(|name| name.at == it.at)),
            // A 1 is the first player's win, unless the seats are counted from 0.
            names.only(|it| is_mark && names.len() == 2 && it.seat.get() == Some(1)),
        ];
        let owner = clues.iter().find(|it| it.len() == 1);
        own.seat.set(owner.and_then(|it| it[0].seat.get()));
    }
}

/// "Sun 1", "Sun 2" and "Sun score" are one seat. Tells whether every name is in such a team.
fn by_team(all: &Cols, names: &Cols) -> bool {
    let scores = all.all(Points);
    let team = |own: &Col| {
        scores
            .iter()
            .position(|it| !it.is_sure() && it.unknown == own.unknown)
    };
    let has_teams =
        scores.len() > 1 && names.len() == scores.len() * 2 && !names.any(|it| team(it).is_none());
    for own in names.iter().chain(scores.iter()).filter(|_| has_teams) {
        own.seat.set(team(own).map(|at| at as u32 + 1));
    }
    has_teams
}

/// Where no heading says "score", each name's figures are a total, as many unknown ones, or the next column.
fn figures_beside(all: &Cols, names: &Cols, by_place: bool) {
    let [totals, unknown] = [Some(Topic::Total), None].map(|it| all.figures_under(it));
    let names = names.only(|it| !it.values.is_empty());
    let beside = unknown.only(|it| names.any(|name| name.at + 1 == it.at));
    let fewest = names.iter().map(|it| it.values.len()).min().unwrap_or(0);
    let full = unknown.only(|it| it.values.len() * 2 > fewest && names.any(|name| name.at < it.at));
    let is_pair = |it: &str| scores(it).is_some() && !it.contains([':', ',']) && !is_full_date(it);
    let pairs = all.free(|it| it.topic.is_none() && it.mostly(is_pair));
    let is_known = |it: &Col| !it.is_open() || !it.says(PARTS) && !it.says("winning");
    match names.len() {
        _ if all.with(ColumnRole::is_result).any(is_known) => {}
        count if totals.len() == count => totals.set(Points),
        _ if pairs.len() == 1 => pairs.set(Scores),
        0 | 1 => {}
        count if full.len() == count && !by_place => full.set(Result),
        count if beside.len() == count && full.len().is_multiple_of(count) => beside.set(Result),
        _ => {}
    }
}
