//! Which columns hold the players' names. If none does, the players are in the headings.

use std::collections::HashSet;

use itertools::Itertools;

use super::columns::{Col, Cols};
use super::words::{ALIASES, BEATEN, SEATS, THEIRS, Topic};
use crate::results::ColumnRole::{self, *};
use crate::results::value::{among, is_figure, is_name, listed, name_and_points};

pub fn find(all: &Cols) {
    if !finishers(all) {
        seats(all);
    }
    list(all);
    if all.with(ColumnRole::is_name).is_empty() {
        guess(all);
    }
}

/// "1st" and "2nd", or a winner and the others.
fn finishers(all: &Cols) -> bool {
    let (winners, finishers) = (all.only(Col::names_winner), all.all(Finisher));
    let beaten = all.only(|it| it.has_names && it.says(BEATEN));
    let has_others = all.with(ColumnRole::is_name).any(|it| !beaten.has(it));
    let has_seats =
        all.all(Name).len() > 1 && all.with(ColumnRole::is_result).any(|it| !it.is_ordinal);
    let are_few = finishers.is_empty() || finishers.len() + winners.len() < 2;
    if beaten.len() == 1 && !winners.is_empty() && !has_others {
        beaten.set(Players);
    } else if (are_few || has_seats) && !finishers.any(|it| !it.is_open()) {
        finishers.set(Ignore);
        return false;
    } else {
        // "Played by" beside "1st" and "2nd" lists the same people again.
        all.with(|role| role == Name || role == Guest).set(Ignore);
    }
    winners.set(Finisher);
    true
}

/// Its heading has no words but ours and those for seats.
fn is_plain(it: &Col) -> bool {
    it.is_sure() || it.number.is_none() && it.unknown.iter().all(|word| among(word, SEATS))
}

/// The columns of words that could be players.
fn candidates(all: &Cols) -> Cols {
    let may_name = |it: &Col| matches!(it.topic, None | Some(Topic::Side)) || it.says("host");
    // Beside the players' own columns, a column of their names says who drove or cooked.
    let headings: HashSet<String> = all.iter().map(|it| it.owner()).collect();
    let is_wordy =
        |it: &Col| it.has_names && may_name(it) && !it.mostly(|it| headings.contains(it));
    let words = all.with(|role| matches!(role, Name | Ignore | Team));
    let mut words = words.only(|it| it.holds(Name) || it.is_open() && is_wordy(it));
    words.0.truncate(40);
    // "Home deck" tells more of "Home", and "Ada faction" of whoever has "Ada points".
    let owners = all.only(|it| words.has(it) || it.holds(Points) && !it.is_sure());
    let adds_to = |it: &Col, of: &Col| of.is_in(it) && of.unknown.len() < it.unknown.len();
    let is_detail = |it: &Col| !is_plain(it) && owners.any(|of| adds_to(it, of));
    words.only(|it| !it.is_open() || !is_detail(it))
}

/// The first sign that several columns have in common makes them a game's seats.
fn seats(all: &Cols) {
    let (known, words) = (all.all(Name), candidates(all));
    let has_twin =
        |own: &Col| own.topic.is_some() && words.only(|it| it.text == own.text).len() > 1;
    let is_marked = |it: &Col| it.number.is_some() || it.says(SEATS) || has_twin(it);
    let mut marked = words.only(|it| is_plain(it) && is_marked(it));
    // "Name" faces "Opponent" or "Player 2", and "Host" faces "Visitor".
    let has_first = marked.len() > 1 && marked.any(|it| !it.says(THEIRS) && it.number < Some(2));
    let faces = words.only(|it| it.is(Topic::Name) && !it.says(ALIASES) || it.says("host"));
    let faces = faces.only(|it| !marked.has(it) && !marked.is_empty() && !has_first);
    let face = faces.iter().min_by_key(|it| !known.has(it));
    marked.0.extend(face.cloned());
    let words = words.only(|it| !it.says("host"));
    let (is_headless, figures) = (all.is_headless(), all.figures_under(None).len());
    let is_score_of = |name: &Col, score: &Col| match score.number {
        _ if is_headless => score.at == name.at + 1 && score.has_figures,
        _ if !score.role.get().is_result() => false,
        _ if !score.is_sure() => score.owner().eq_ignore_ascii_case(&name.text),
        None => score.at == name.at + 1,
        number => number == name.number,
    };
    let is_alone = known.any(|it| it.is_sure() && it.number.is_none());
    let scored = words.only(|name| is_marked(name) || all.any(|it| is_score_of(name, it)));
    // Beside a known name, a check asks whether others are players too.
    let mingling = words.only(|own| words.any(|it| it.mingles(own)));
    let is_alike = |own: &Col| !own.text.is_empty() && mingling.any(|it| it.text == own.text);
    let mingling = words.only(|own| mingling.has(own) || is_alike(own));
    let may_mingle = known.is_empty() || known.any(|it| mingling.has(it) && !it.is_open());
    let is_alias = |it: &Col| it.says(ALIASES) || it.says("user member");
    let seats = match () {
        () if marked.len() > 1 => marked,
        () if scored.len() > 1 && !is_alone => scored,
        () if mingling.len() > 1 && may_mingle => mingling,
        () if is_headless && words.len() <= figures => scored,
        () => return known.keep_best(|it| (it.number, !it.is_sure(), is_alias(it))),
    };
    known.set(Ignore);
    seats.set(Name);
}

/// "Ada, Bo, Cy" is a list unless it has one result, as "Smith, Ada" and a team have.
fn list(all: &Cols) {
    let (winners, mut columns) = (all.only(Col::names_winner), all.with(ColumnRole::is_name));
    let results = all.with(|role| matches!(role, Points | Place | Result | Winner));
    let has_own = winners.is_empty() && results.any(|it| !it.is_ordinal && !it.has_names);
    if columns.len() > 1 || has_own {
        return;
    } else if columns.is_empty() && all.free(|it| it.has_figures && it.may_be_name()).len() < 2 {
        columns = all.with(|role| matches!(role, Ignore | Game | Points));
        columns = columns.only(|it| it.topic != Some(Topic::Aside) || it.says("order"));
    }
    let lists = |cell: &str| listed(cell).iter().filter(|name| is_name(name)).count() > 1;
    let wins_whole = |own: &Col| winners.any(|it| !it.ever(|won| !own.ever(|it| it == won)));
    let found = columns.only(|it| it.has_names && it.mostly(lists) && !wins_whole(it));
    found.iter().take(1).for_each(|it| it.set(Players));
}

/// Names under a heading that we do not know, or under none: a full column of words that differ
/// from row to row, with figures beside them that nobody sits out.
fn guess(all: &Cols) {
    let is_full = |it: &Col| it.values.len() * 10 >= it.cells.len() * 8;
    let figures = all.free(|it| it.topic.is_none() && it.ever(is_figure));
    let names = candidates(all).only(|it| it.topic.is_none() && !figures.has(it) && is_full(it));
    let names = names.only(|it| !it.runs_down() && !it.values.iter().all_equal());
    let is_numbered = figures.any(|it| it.runs_down() && is_full(it))
        || figures.is_empty() && all.with(ColumnRole::is_label).any(Col::runs_down);
    let results = [Points, Place, Result].map(|role| all.all(role).len());
    let is_plain = figures.len() == 1 || results.contains(&1) || all.is_headless();
    if names.len() == 1 && (is_plain || is_numbered) {
        names.set(Name);
    } else if all.is_headless() && figures.is_empty() {
        let scored = all.free(|it| it.has_names && it.mostly(|it| name_and_points(it).is_some()));
        scored.set(Name);
    }
}
