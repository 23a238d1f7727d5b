//! Which columns are accounted for without a guess: by a heading that we know exactly, or by a name
//! on the roster.

use super::columns::{Col, Cols};
use super::heading::Heading;
use super::words::{BEARING, NO_NAMES, ROUNDS, SURNAMES, Topic};
use crate::results::ColumnRole::{self, *};
use crate::results::Shape;
use crate::results::mapping::Mapping;
use crate::results::value::{is_absent, number};

pub fn mark_guesses(all: &Cols, mapping: &mut Mapping<'_>) {
    let rows = mapping.body();
    let is_guess = |own: &Col| {
        let mut cells = rows
            .iter()
            .map(|row| row.cell(own.at))
            .filter(|it| !it.is_empty());
        let is_player = (mapping.known.is_player)(&own.owner());
        // A player who has yet to play has a column of marks for that.
        let is_absence =
            |it: &str| is_absent(it) && (!it.contains(char::is_alphabetic) || is_player);
        let is_filled = !cells.clone().all(is_absence);
        let has_figure_for_name = own.role.get().is_name() && cells.any(|it| number(it).is_some());
        is_filled && !own.is_said.get() && (has_figure_for_name || !is_exact(own, all, mapping))
    };
    let guesses: Vec<bool> = all.iter().map(|own| is_guess(own)).collect();
    for (column, is_guess) in mapping.columns.iter_mut().zip(guesses) {
        column.doubted = is_guess;
    }
}

fn is_exact(own: &Col, all: &Cols, mapping: &Mapping<'_>) -> bool {
    let (role, layout, is_player) = (own.role.get(), mapping.layout, mapping.known.is_player);
    if layout == Shape::ColumnPerPlayer && own.seat.get().is_some() {
        return is_player(&own.owner());
    }
    let seated = all.only(|it| it.seat.get().is_some());
    // Among the players' own columns, a word of ours may be somebody's name.
    let may_be_player = layout == Shape::ColumnPerPlayer
        && own.has_figures
        && (is_player(&own.text)
            || own.says(SURNAMES)
            || !own.says(NO_NAMES)
                && seated.any(|it| it.at < own.at)
                && (role.is_label() || seated.any(|it| it.at > own.at)));
    let has_seats = layout == Shape::NamesAndScores;
    let is_for_all = || all.all(role).len() >= all.with(ColumnRole::is_name).len();
    let is_owned = match role {
        // A 1 may be the first player's win, or name the second of two who are counted from 0.
        Winner => !(has_seats && own.has_figures),
        Points | Place | Result if has_seats => own.seat.get().is_some() && is_for_all(),
        Name | Finisher => !mapping.points_in_names,
        role => !role.is_personal() || own.seat.get().is_some(),
    };
    own.is_exact() && !own.is_aside.get() && !may_be_player && is_owned && fits(own, role, layout)
}

/// Whether a role is just what the heading says.
fn fits(own: &Heading, role: ColumnRole, layout: Shape) -> bool {
    let Some(topic) = own.topic else {
        return matches!(role, Name | Finisher | Guest | Forfeit | Stage | Date);
    };
    match (topic, role) {
        (_, GameId | Year | Month) => true,
        (Topic::Aside | Topic::Summary, Ignore) => !own.says(BEARING),
        (Topic::Total, Ignore) => layout != Shape::RowPerPlayer && own.number.is_none(),
        (Topic::Date, Ignore) => own.says("timestamp"),
        (Topic::Date, Round) => own.says(ROUNDS),
        (Topic::Date | Topic::Game, Date)
        | (Topic::Game, Game | Round | Table | Kind)
        | (Topic::Number, Game | PlayerId | Ignore)
        | (Topic::Name, Name | Finisher | Players | PlayerId)
        | (Topic::Aside | Topic::Side, Name)
        | (Topic::Place | Topic::Winner, Finisher)
        | (Topic::Points | Topic::Total, Points)
        | (Topic::Points | Topic::Outcome, Scores)
        | (Topic::Place | Topic::Outcome, Place)
        | (Topic::Winner | Topic::Outcome, Winner)
        | (Topic::Outcome, Result | Players)
        | (Topic::Surname, Surname)
        | (Topic::Side, Team)
        | (Topic::Season, Season)
        | (Topic::Kind, Kind)
        | (Topic::Eclipses, Eclipses)
        | (Topic::Seals, Seals)
        | (Topic::Omens, Omens)
        | (Topic::RowDice, RowDice) => true,
        _ => false,
    }
}
