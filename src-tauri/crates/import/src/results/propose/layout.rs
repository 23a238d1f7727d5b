//! Which layout a table's columns make, and what it lacks.

use std::rc::Rc;

use astral_notation::fold_name;
use itertools::Itertools;

use super::columns::{Col, Cols};
use super::words::{THEIRS, Topic};
use super::{names, players, roles, seats};
use crate::grid::column_letters;
use crate::problem::{ImportQuestion, Problem, quoted};
use crate::results::ColumnRole::{self, *};
use crate::results::Shape::*;
use crate::results::date::Written;
use crate::results::doubts::some;
use crate::results::mapping::{Column, Mapping};
use crate::results::value::{is_figure, listed, name_and_points, number, scores, whole};
use crate::results::{Numbers, Shape};

/// The column with this heading, or else with this letter.
pub fn called<'a>(all: &'a Cols, key: &str) -> Option<&'a Col> {
    let by =
        |name: fn(&Col) -> String| all.iter().find(|it| fold_name(&name(it)) == fold_name(key));
    Some(by(|it| it.text.clone()).or(by(|it| column_letters(it.at)))?)
}

/// Gives a table's mapping its layout and columns. It is crowded if a row seems to hold several games.
pub fn lay_out(all: &Cols, mapping: &mut Mapping<'_>) -> Option<Problem> {
    let (grid, said) = (mapping.grid, mapping.said);
    for (key, role) in &said.columns {
        if let Some(column) = called(all, key) {
            column.role.set(*role);
            column.is_said.set(true);
        }
    }
    roles::find(all);
    match said.layout {
        Some(RowPerPlayer | NamesAndScores) | None => names::find(all),
        Some(_) => all.with(ColumnRole::is_name).set(Ignore),
    }
    // "Player", "Opponent" and one score: each of the two has a row.
    let results = all.with(ColumnRole::is_result);
    let has_one_score = matches!(&results[..], [it] if !it.holds(Scores) && !it.is_ordinal);
    let is_rival = |it: &Col| it.holds(Name) && it.says(THEIRS) && it.is_open();
    mapping.layout = match (said.layout, &all.with(ColumnRole::is_name)[..]) {
        (Some(ColumnPerGame), _) | (None, []) => ColumnPerPlayer,
        (Some(shape), _) => shape,
        (_, [only]) if only.holds(Name) => RowPerPlayer,
        (_, [_, other]) if is_rival(other) && has_one_score => RowPerPlayer,
        _ => NamesAndScores,
    };
    let mut doubt = None;
    match mapping.layout {
        RowPerPlayer => doubt = seats::by_row(all),
        NamesAndScores => seats::by_name(all),
        _ => players::by_heading(all, said.layout.is_some(), mapping.known.is_player),
    }
    all.only(Col::names_winner).seat(None);
    for (key, seat) in said.seats.iter().filter(|_| mapping.layout != RowPerPlayer) {
        called(all, key).inspect(|it| it.seat.set(Some(*seat)));
    }
    keep_best_points(&all.all(Points).only(|it| it.seat.get().is_some()));
    mapping.columns = columns(all, mapping.layout);
    let has_points = |it: &str| listed(it).iter().all(|it| name_and_points(it).is_some());
    let has_own = all.with(ColumnRole::is_result).any(|it| !it.is_ordinal);
    let names = all
        .with(ColumnRole::is_name)
        .only(|it| !it.values.is_empty());
    mapping.points_in_names =
        !has_own && !names.is_empty() && !names.any(|it| !it.mostly(has_points));
    let is_ranked =
        names.any(|it| it.holds(Players) && it.says("ranking finishing finish placings"));
    mapping.numbers = said.numbers.or(is_ranked.then_some(Numbers::Places));
    let several = doubt.map(|it| Problem::at(grid.row_address(mapping.body()[0]), it));
    let several = several.map(|it| it.asking(ImportQuestion::Columns));
    several.or(side_by_side(all, mapping))
}

/// Of a player's columns of points, the others are parts, or what the league awards.
fn keep_best_points(points: &Cols) {
    let doubt = |it: &Col| {
        let fractions = it.ever(|it| number(it).is_some() && whole(it).is_none());
        let is_part = !it.says("total final") && it.topic != Some(Topic::Total);
        ([it.is_open(), fractions, !it.is_sure(), is_part], it.number)
    };
    let is_outdone = |own: &Col| points.any(|it| it.seat == own.seat && doubt(it) < doubt(own));
    points.only(is_outdone).set(Ignore);
}

fn columns(all: &Cols, layout: Shape) -> Vec<Column> {
    let texts = all.iter().map(|it| fold_name(&it.text)).counts();
    let results = all.with(ColumnRole::is_result);
    let has_total = results.any(|it| it.is(Topic::Total) || it.says("total final"));
    let column = |own: &Col| {
        let (role, heading) = (own.role.get(), own.text.clone());
        let is_unique = !heading.is_empty() && texts[&fold_name(&heading)] == 1;
        let first = results.iter().find(|it| it.seat == own.seat);
        let leads = layout == ColumnPerPlayer && first.is_some_and(|it| it.at == own.at);
        let is_explained = has_total && own.has_figures && own.topic != Some(Topic::Total)
            || matches!(own.topic, Some(Topic::Aside | Topic::Summary | Topic::Date))
            || layout == ColumnPerPlayer && results.any(|it| it.is_in(own));
        let key = is_unique.then(|| heading.clone());
        Column {
            key: key.unwrap_or(column_letters(own.at)),
            heading,
            role,
            seat: own.seat.get().filter(|_| role != Ignore),
            player: leads.then(|| own.owner()),
            said: own.is_said.get(),
            spare: role == Ignore && own.is_open() && !is_explained,
            doubted: false,
            samples: own.values.iter().take(3).cloned().collect(),
        }
    };
    all.iter().map(|it| column(it)).collect()
}

/// A second column of dates or game numbers, with results on both sides of it.
fn side_by_side(all: &Cols, mapping: &Mapping<'_>) -> Option<Problem> {
    let results = all.with(ColumnRole::is_result);
    let (first, last) = (results.first()?.at, results.last()?.at);
    let repeats = |own: &Col, left: &Col| {
        let same = left.text.eq_ignore_ascii_case(&own.text);
        let is_dates = || own.mostly(|it| Written::in_date_column(it).is_some());
        left.holds(Date) && (same || own.is_sure() && own.says("date")) && is_dates()
            || left.role.get().is_label() && same && own.topic == Some(Topic::Game)
    };
    let mut between = all[first..last].iter().filter(|it| !it.is_said.get());
    let second = between.find(|own| all[..first].iter().any(|left| repeats(own, left)))?;
    let cause = "a second table starts here, beside the first. Move it below the first, or to a sheet of its own";
    let address = mapping.grid.cell_address(mapping.body()[0], second.at);
    Some(Problem::at(address, cause))
}

/// What a mapping lacks that every game needs.
pub fn gap(all: &Cols, mapping: &Mapping<'_>) -> Option<Problem> {
    let strays = all.with(|role| role.is_result() && role != Scores);
    let strays = strays.only(|it| it.seat.get().is_none() && !it.values.is_empty());
    let strays = strays.only(|it| !it.is_open() || it.number.is_some() && !it.is_ordinal);
    let places = |column: &Column| match column.role {
        Winner | Finisher | Scores => true,
        Players => mapping.numbers == Some(Numbers::Places),
        role => role.is_result() && column.seat.is_some(),
    };
    let ask = |cause: &str| Problem::new(cause).asking(ImportQuestion::Columns);
    let players = mapping.columns.iter().filter(|it| it.player.is_some());
    let (down, across) = (&all.first()?.values, all[1..].iter().map(|it| &it.text));
    if down.len() > 1 && across.take(down.len()).eq(down) {
        let cause = "this is a cross table, with the players both down and across. Give each game a row of its own";
        return Some(Problem::new(cause));
    } else if let Some(stray) = strays.first() {
        let key = quoted(&mapping.columns[stray.at].key);
        return Some(ask(&format!("no column has the names that go with {key}")));
    } else if mapping.with(ColumnRole::is_name).is_empty() && players.count() < 2 {
        let cause = "no column holds the players' names, and the headings do not name two players";
        return Some(ask(cause));
    } else if mapping.points_in_names || mapping.columns.iter().any(places) {
        return None;
    }
    let problem = ask("no column holds points, places or the winner");
    // Figures that are not read are likelier to be the results than the order of the names is.
    let is_unread = |it: &Col| it.holds(Ignore) && !it.is_said.get() || it.role.get().is_result();
    let has_figures = |it: &Col| it.ever(|cell| is_figure(cell) || scores(cell).is_some());
    let unread = all.only(|it| is_unread(it) && has_figures(it));
    if !unread.is_empty() {
        let keys = some(unread.iter().map(|it| quoted(&mapping.columns[it.at].key)));
        let problem = ask(&format!(
            "no column holds points, places or the winner, and the figures in {keys} are not read"
        ));
        let offer = |problem, own: &Rc<Col>| {
            let words = format!("{} holds the results", quoted(&mapping.columns[own.at].key));
            mapping.offer(problem, &words, &[own.at], Result)
        };
        let offered = unread
            .iter()
            .filter(|_| mapping.layout == RowPerPlayer)
            .take(6);
        return Some(offered.fold(problem, offer));
    }
    let words = "The names are in finishing order";
    Some(match mapping.all(Name)[..] {
        [] => problem.or(words, |it| it.numbers = Some(Numbers::Places)),
        [_] => problem,
        ref names => mapping.offer(problem, words, names, Finisher),
    })
}
