//! What each column holds, as far as its own heading and cells tell.

use itertools::Itertools;

use super::columns::{Col, Cols};
use super::heading::{Heading, is_value, numbered_game};
use super::words::Topic::{self, Aside, Number, Outcome, Summary, Total};
use super::words::{ROUNDS, SEATS, STAGES, TABLES};
use crate::results::ColumnRole::{self, *};
use crate::results::date::{Written, is_date, is_full_date};
use crate::results::value::{
    guest_mark, is_draw, is_figure, named_scores, number, scores, win_mark,
};
use crate::results::{ID_HEADING, STAGE_HEADING, kind_named};

pub fn find(all: &Cols) {
    set_aside(all);
    all.iter().for_each(|it| it.set(by_heading(it, all)));
    // The date of the game, and not the moment that a form was filled in.
    let doubt = |it: &Col| (it.says("timestamp"), !it.is(Topic::Date));
    all.all(Date).keep_best(doubt);
    // A player called L is no mark for a loss.
    for own in all.all(Winner).iter() {
        let is_named = |cell: &str| all.all(Name).any(|it| it.ever(|name| name == cell));
        own.repeats_names.set(own.mostly(is_named));
    }
}

/// Past an empty column may stand settings, figures with their labels, or standings.
fn set_aside(all: &Cols) {
    let blocks = all.split(|it| it.text.is_empty() && it.values.is_empty());
    let blocks = blocks.map(|it| Cols(it.to_vec()));
    let files = |block: &Cols| block.any(|it| it.files());
    let size = |block: &Cols| block.iter().map(|it| it.values.len()).sum::<usize>();
    let is_dated = |block: &Cols| block.len() > 2 && block.any(|it| it.mostly(is_full_date));
    let main = blocks
        .clone()
        .rev()
        .max_by_key(|it| (files(it), is_dated(it), size(it)));
    let Some(main) = main.filter(|main| main.len() > 1 && !main.is_headless()) else {
        return;
    };
    let has_names = main.any(|it| it.has_names);
    for block in blocks.filter(|it| !it.is_empty() && !main.has(&it[0]) && !files(it)) {
        let about = |topics: &[_]| block.any(|it| topics.iter().any(|one| it.topic == Some(*one)));
        let names = block.iter().find(|it| it.is(Topic::Name));
        let first = names.unwrap_or(&block[0]);
        let is_twin = first.at == block[0].at && main.any(|it| it.text == first.text);
        let is_seat = has_names && (is_twin || first.number.is_some() || first.says(SEATS));
        let tells = about(&[Topic::Winner, Topic::Season, Topic::Kind]);
        let goes_on = names.is_none() && (tells || has_names && about(&[Topic::Points]));
        let is_list = block.any(|it| is_value(&it.text))
            || names.is_some() && about(&[Summary, Total])
            || main.len() > 2 && !is_seat && !goes_on;
        let is_aside =
            block.is_headless() || is_list && first.mostly(|it| !is_figure(it) && !is_value(it));
        block.iter().for_each(|it| it.is_aside.set(is_aside));
    }
}

fn by_heading(own: &Col, all: &Cols) -> ColumnRole {
    let (figures, empty) = (own.has_figures, own.values.is_empty());
    let (sure, numbered) = (own.is_sure(), own.number.is_some());
    let if_so = |fits: bool, role| if fits { role } else { Ignore };
    let marks = !own.ever(|cell| win_mark(cell).is_none());
    let is_id = |it: &Col| it.text.eq_ignore_ascii_case(ID_HEADING);
    let has = |words: &str| all.any(|other| other.says(words));
    let has_parts = || has("year jahr") && has("month monat") && has("day tag");
    let is_split = |part| own.says(part) && has_parts();
    let is_round = own.says(ROUNDS) && !own.says("game match spiel partie");
    let label = match () {
        () if own.says(TABLES) => Table,
        () if is_round || own.topic == Some(Topic::Date) => Round,
        () => Game,
    };
    let marks_guests = own.unknown == ["guest"] && !own.ever(|it| guest_mark(it).is_none());
    let has_list = || all.any(|it| it.is(Topic::Name) && it.has_names);
    let is_scores = !figures && own.mostly(|it| scores(it).is_some());
    let is_day = |it: &str| is_full_date(it) || is_date(it) && !(is_scores && it.contains('-'));
    match own.topic {
        _ if is_id(own) => GameId,
        _ if own.text.eq_ignore_ascii_case(STAGE_HEADING) && all.any(is_id) => Stage,
        None | Some(Topic::Place | Topic::Name) if own.is_ordinal && sure && !figures => Finisher,
        Some(Topic::Place) if numbered && sure && own.has_names => Finisher,
        None if own.unknown == ["forfeit"] && marks && all.any(|it| it.has_names) => Forfeit,
        None if marks_guests && all.any(|it| it.has_names) => Guest,
        // "14-9" is more often a score than a day.
        None => if_so(!figures && own.mostly(is_day), Date),
        Some(Aside) if own.says("seat") && numbered && !figures => Name,
        Some(Aside) if is_split("year jahr") => Year,
        Some(Aside) => if_so(is_split("month monat"), Month),
        Some(Topic::Eclipses) => Eclipses,
        Some(Topic::Seals) => Seals,
        Some(Topic::Omens) => Omens,
        Some(Topic::RowDice) => if_so(own.says("row"), RowDice),
        Some(Topic::Points | Outcome) if is_scores => Scores,
        Some(Topic::Points) if has_list() && own.mostly(|it| named_scores(it).is_some()) => Scores,
        Some(Topic::Points) => Points,
        // A "Place" may be where they played.
        Some(Topic::Place) => if_so(figures, Place),
        Some(Outcome) if figures => Result,
        Some(Outcome) if own.mostly(|it| win_mark(it).is_some() || is_draw(it)) => Winner,
        Some(Topic::Winner) => if_so(
            !figures || sure && !own.text.contains([' ', '_']) || marks,
            Winner,
        ),
        Some(Topic::Date) if own.mostly(|cell| Written::in_date_column(cell).is_some()) => Date,
        Some(Topic::Date) if own.says("date datum fecha") || is_split("day tag") => Date,
        Some(Topic::Date) if figures && own.says("time zeit dia") => Ignore,
        Some(Topic::Date) => if_so(sure && !empty, label),
        Some(Topic::Surname) => Surname,
        Some(Topic::Name) if all.any(is_id) => Name,
        // A "First player" only says who began, unless there is a second.
        Some(Topic::Name) if own.says("first") && numbered && !has("second") => Ignore,
        Some(Topic::Name) if own.says("id uuid") => PlayerId,
        Some(Topic::Name) if figures && own.says("member") && own.says("no nr number") => PlayerId,
        Some(Topic::Name) => if_so(!figures && (!empty || numbered), Name),
        Some(Topic::Side) => if_so(sure, Team),
        Some(Topic::Kind | Topic::Game) if own.ever(|cell| kind_named(cell).is_some()) => Kind,
        Some(Topic::Game) if own.mostly(is_full_date) => Date,
        Some(Topic::Game) if own.says("game") && sure && has_titles(own) => Kind,
        // "Round 1" holds a part of the score.
        Some(Topic::Game) => if_so(!(empty || numbered && figures), label),
        Some(Topic::Season) => if_so(sure, Season),
        Some(Number) => if_so(own.mostly(|it| numbered_game(it).is_some()), Game),
        Some(Summary | Total | Outcome | Topic::Kind) => Ignore,
    }
}

/// Whether it names several different games, and not the games of one night.
fn has_titles(own: &Col) -> bool {
    let cells = own.values.iter().unique().map(|it| Heading::read(it));
    let titles = cells.filter(|it| it.text.len() > 3 && it.topic.is_none() && !it.is_sure());
    let titles = titles.filter(|it| it.number.is_none() && !it.says(STAGES) && !it.says("vs v"));
    titles.count() > 1 && !own.ever(|it| number(it).is_some() || numbered_game(it).is_some())
}
