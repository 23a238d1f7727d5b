//! What each column holds, from its heading and its cells.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::date::Written;
use super::entrant::guest_mark;
use super::heading::{Heading, Topic};
use super::player_columns::{named_like_words, names_with_scores, players_in_headings};
use super::table::Table;
use super::value::{self, number, ordinal, score, whole, win_mark};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export_to = "exchange.ts", rename = "ColumnRole")]
pub enum Role {
    Ignore,
    Date,
    /// Tells games apart: a number, a round or a table. Several columns can.
    Game,
    Name,
    Surname,
    /// The name of whoever took the place in the heading.
    Finisher,
    Points,
    Place,
    /// Points or places: the numbers must tell.
    Result,
    Eclipses,
    Seals,
    Omens,
    RowDice,
    /// A mark, or the winner's name.
    Winner,
    Team,
    Season,
    Kind,
    /// The id that an export gave the game.
    GameId,
    Guest,
}

impl Role {
    pub fn is_name(self) -> bool {
        matches!(self, Self::Name | Self::Finisher)
    }

    /// Can place a player by itself.
    pub fn is_result(self) -> bool {
        matches!(self, Self::Points | Self::Place | Self::Result)
    }
}

pub fn recognise(table: &mut Table<'_>) -> Vec<Role> {
    let width = without_standings_beside(table);
    let mut roles: Vec<Role> = (0..width).map(|column| by_heading(table, column)).collect();
    keep_one_date(table, &mut roles);
    if !roles.iter().any(|role| role.is_name()) && names_with_scores(table, &roles).is_empty() {
        guess_names(table, &mut roles);
    }
    if roles.iter().any(|role| role.is_name()) {
        settle_beside_names(table, &mut roles);
    } else {
        for (column, heading) in named_like_words(table, &roles) {
            table.headings[column] = heading;
            roles[column] = by_heading(table, column);
        }
        let names = names_with_scores(table, &roles);
        if names.is_empty() {
            players_in_headings(table, &mut roles);
        }
        for column in names {
            roles[column] = Role::Name;
        }
    }
    roles.resize(table.headings.len(), Role::Ignore);
    roles
}

/// The table's width, less a table of standings that is kept beside it past an empty column.
fn without_standings_beside(table: &Table<'_>) -> usize {
    let headings = &table.headings;
    let start = headings
        .iter()
        .position(|heading| !heading.text.is_empty())
        .unwrap_or(0);
    let is_empty = |column: &usize| {
        headings[*column].text.is_empty() && table.values(*column).next().is_none()
    };
    let sums_up = |heading: &Heading| matches!(heading.topic, Some(Topic::Summary | Topic::Total));
    let names = |heading: &Heading| heading.topic == Some(Topic::Name) && heading.number.is_none();
    let gap = (start + 2..headings.len()).rfind(is_empty);
    gap.filter(|gap| headings[*gap..].iter().any(sums_up) && headings[*gap..].iter().any(names))
        .unwrap_or(headings.len())
}

pub fn is_figure(cell: &str) -> bool {
    number(cell).is_some() || score(cell).is_some() || ordinal(cell).is_some()
}

fn by_heading(table: &Table<'_>, column: usize) -> Role {
    let heading = &table.headings[column];
    let mostly = |test: fn(&str) -> bool| table.mostly(column, test);
    let (figures, empty) = (mostly(is_figure), table.values(column).next().is_none());
    let sure = !heading.has_unknown;
    let if_so = |fits: bool, role| if fits { role } else { Role::Ignore };
    let is_id = |heading: &Heading| heading.text.eq_ignore_ascii_case(super::ID_HEADING);
    let is_export = table.headings.iter().any(is_id);
    if is_id(heading) {
        return Role::GameId;
    }
    if heading.is_ordinal && sure && !figures && matches!(heading.topic, None | Some(Topic::Place))
    {
        return Role::Finisher;
    }
    let Some(topic) = heading.topic else {
        return if_so(
            mostly(|cell| Written::spelled(cell).is_some() && !is_figure(cell)),
            Role::Date,
        );
    };
    match topic {
        Topic::Summary if heading.text.eq_ignore_ascii_case("wins") => if_so(
            table.values(column).all(|cell| win_mark(cell).is_some()),
            Role::Winner,
        ),
        Topic::Aside if heading.says("seat") && heading.number.is_some() && !figures => Role::Name,
        Topic::Aside if is_export && heading.says("guest") => Role::Guest,
        Topic::Aside if sure && heading.says("guest") && !heading.says("fee paid count") => if_so(
            table.values(column).all(|cell| guest_mark(cell).is_some()),
            Role::Guest,
        ),
        Topic::Summary | Topic::Aside | Topic::Total | Topic::Number => Role::Ignore,
        Topic::Eclipses => Role::Eclipses,
        Topic::Seals => Role::Seals,
        Topic::Omens => Role::Omens,
        Topic::RowDice => if_so(heading.says("row"), Role::RowDice),
        Topic::Points => Role::Points,
        // A "Place" may be where they played.
        Topic::Place => if_so(figures, Role::Place),
        Topic::Outcome if figures => Role::Result,
        Topic::Outcome => if_so(mostly(|cell| win_mark(cell).is_some()), Role::Winner),
        Topic::Winner => Role::Winner,
        Topic::Date if mostly(|cell| Written::in_date_column(cell).is_some()) => Role::Date,
        Topic::Date if heading.says("date datum fecha") => Role::Date,
        Topic::Date => if_so(
            sure && !empty && !(figures && heading.says("time zeit")),
            Role::Game,
        ),
        Topic::Surname => Role::Surname,
        Topic::Name if is_export => Role::Name,
        Topic::Name if heading.says("id") => Role::Ignore,
        Topic::Name => if_so(!figures && (!empty || heading.number.is_some()), Role::Name),
        Topic::Side => if_so(sure, Role::Team),
        Topic::Kind | Topic::Game if mostly(|cell| super::kind_named(cell).is_some()) => Role::Kind,
        Topic::Kind => Role::Ignore,

        Topic::Game if mostly(|cell| Written::spelled(cell).is_some_and(Written::has_year)) => {
            Role::Date
        }
        Topic::Game => if_so(!empty, Role::Game),
        Topic::Season => if_so(sure, Role::Season),
    }
}

pub fn columns_with(roles: &[Role], wanted: impl Fn(Role) -> bool) -> Vec<usize> {
    (0..roles.len())
        .filter(|column| wanted(roles[*column]))
        .collect()
}

pub fn keep_only(roles: &mut [Role], role: Role, kept: Option<usize>) {
    for column in columns_with(roles, |found| found == role) {
        if Some(column) != kept {
            roles[column] = Role::Ignore;
        }
    }
}

/// The date of the game, and not the moment that a form was filled in.
fn keep_one_date(table: &Table<'_>, roles: &mut [Role]) {
    let doubt = |column: &usize| {
        let heading = &table.headings[*column];
        (
            heading.says("timestamp"),
            heading.sure_topic() != Some(Topic::Date),
        )
    };
    let kept = columns_with(roles, |role| role == Role::Date)
        .into_iter()
        .min_by_key(doubt);
    keep_only(roles, Role::Date, kept);
}

fn unexplained(table: &Table<'_>, roles: &[Role]) -> Vec<usize> {
    let mut columns = columns_with(roles, |role| role == Role::Ignore);
    columns.retain(|column| table.headings[*column].topic.is_none());
    columns
}

/// Names under a heading that we do not know, or under none: a full column of words that differ
/// from row to row, with figures beside them that nobody sits out.
fn guess_names(table: &Table<'_>, roles: &mut [Role]) {
    let rows = table.lines.len();
    let is_full = |column: &usize| table.values(*column).count() * 10 >= rows * 8;
    let (figures, mut names): (Vec<usize>, Vec<usize>) = unexplained(table, roles)
        .into_iter()
        .partition(|column| table.values(*column).any(is_figure));
    let headless = table.headings.iter().all(|heading| heading.text.is_empty());
    let one_result = roles.iter().filter(|role| **role == Role::Points).count() == 1
        || roles.iter().filter(|role| **role == Role::Place).count() == 1;
    let numbers_games = roles.contains(&Role::Game)
        && columns_with(roles, |role| role == Role::Game)
            .iter()
            .any(|c| runs_down(table, *c));
    let counts_games = |column: &usize| runs_down(table, *column) && is_full(column);
    if !(headless
        || one_result
        || numbers_games && figures.len() < 2
        || figures.len() == 1
        || figures.iter().any(counts_games))
    {
        return;
    }
    if headless && names.len() > 1 && names.len() <= figures.len() {
        names.retain(|column| figures.contains(&(column + 1)));
    } else {
        let varies = |column: &usize| {
            !runs_down(table, *column) && table.values(*column).collect::<HashSet<_>>().len() > 1
        };
        names.retain(|column| is_full(column) && varies(column));
        names.truncate(if names.len() == 1 { 1 } else { 0 });
    }
    for column in &names {
        roles[*column] = Role::Name;
        if names.len() > 1 {
            roles[column + 1] = Role::Result;
        }
    }
}

/// Whether a column's values come in runs that never return, as game numbers do beside players.
fn runs_down(table: &Table<'_>, column: usize) -> bool {
    let values: Vec<&str> = table.values(column).take(500).collect();
    let runs = values.chunk_by(|a, b| a == b).count();
    let returns = runs > values.iter().collect::<HashSet<_>>().len();
    runs > 0 && runs * 2 <= table.lines.len().min(500) && !returns
}

/// Whether a column's values mostly stay the same from one row to the next.
fn repeats(table: &Table<'_>, column: usize) -> bool {
    let values: Vec<&str> = table.values(column).collect();
    values.chunk_by(|a, b| a == b).count() * 2 <= values.len()
}

fn settle_beside_names(table: &Table<'_>, roles: &mut [Role]) {
    let headings = &table.headings;
    let has = |roles: &[Role], role| roles.contains(&role);
    if has(roles, Role::Finisher) {
        for column in columns_with(roles, |role| role == Role::Winner) {
            if !table.mostly(column, |cell| win_mark(cell).is_some()) {
                roles[column] = Role::Finisher;
            }
        }
        // "Played by" beside "1st" and "2nd" lists the same people again.
        keep_only(roles, Role::Name, None);
        keep_only(roles, Role::Guest, None);
        return figures_beside_names(table, roles);
    }
    let names = columns_with(roles, Role::is_name);
    let seated =
        |column: &usize| headings[*column].number.is_some() || headings[*column].says("opponent");
    let mut texts = HashSet::new();
    let twins = !names
        .iter()
        .all(|column| texts.insert(value::plain(&headings[*column].text)));
    if names.len() > 1 && (twins || names.iter().any(seated)) {
        for column in names
            .iter()
            .filter(|column| headings[**column].has_unknown && !seated(column) && !twins)
        {
            roles[*column] = Role::Ignore;
        }
        return figures_beside_names(table, roles);
    }
    let doubt = |column: &usize| {
        (
            headings[*column].has_unknown,
            headings[*column].says("nickname username user member"),
        )
    };
    keep_only(roles, Role::Name, names.into_iter().min_by_key(doubt));
    settle_row_per_player(table, roles);
}

/// Under a heading that is merged over a name and a score, the score has none of its own.
fn figures_beside_names(table: &Table<'_>, roles: &mut [Role]) {
    if roles.iter().any(|role| role.is_result()) {
        return;
    }
    for column in columns_with(roles, Role::is_name)
        .into_iter()
        .map(|name| name + 1)
    {
        let is_spare = roles.get(column) == Some(&Role::Ignore)
            && matches!(table.headings[column].topic, None | Some(Topic::Total));
        if is_spare && table.mostly(column, is_figure) {
            roles[column] = Role::Result;
        }
    }
}

fn settle_row_per_player(table: &Table<'_>, roles: &mut [Role]) {
    let headings = &table.headings;
    let spare = |roles: &[Role], topic: Option<Topic>| {
        let mut columns = columns_with(roles, |role| role == Role::Ignore);
        columns
            .retain(|column| headings[*column].topic == topic && table.mostly(*column, is_figure));
        columns
    };
    if !roles.contains(&Role::Game) {
        let counters = [spare(roles, Some(Topic::Number)), spare(roles, None)].concat();
        if let Some(column) = counters.into_iter().find(|column| {
            runs_down(table, *column)
                || headings[*column].topic.is_some() && repeats(table, *column)
        }) {
            roles[column] = Role::Game;
        }
    }
    if !roles.contains(&Role::Points) && !roles.contains(&Role::Result) {
        match (
            &spare(roles, Some(Topic::Total))[..],
            &spare(roles, None)[..],
        ) {
            ([total], _) => roles[*total] = Role::Points,
            ([], [only]) if !roles.contains(&Role::Place) => roles[*only] = Role::Result,
            _ => {}
        }
    }
    if roles.contains(&Role::Points) && !roles.contains(&Role::Place) {
        columns_with(roles, |role| role == Role::Result)
            .into_iter()
            .for_each(|column| roles[column] = Role::Place);
    }
    // Of two columns of points, one is what the league awards: it is named so, or has fractions.
    let points = columns_with(roles, |role| role == Role::Points);
    let doubt = |column: &usize| {
        let fractions = table
            .values(*column)
            .any(|cell| number(cell).is_some() && whole(cell).is_none());
        (
            fractions,
            headings[*column].has_unknown,
            !headings[*column].says("total final"),
            headings[*column].number,
        )
    };
    let least = points.iter().map(doubt).min();
    for column in points
        .into_iter()
        .filter(|column| Some(doubt(column)) != least)
    {
        roles[column] = Role::Ignore;
    }
}
