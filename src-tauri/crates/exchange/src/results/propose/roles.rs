//! What each column holds, from its heading and its cells.

use std::collections::HashSet;

use super::heading::{Heading, ROUNDS, TABLES, Topic, is_value};
use super::tables::Table;
use crate::results::date::Written;
use crate::results::value::{guest_mark, is_draw, is_figure, number, scores, win_mark};
use crate::results::{ID_HEADING, Options, Role, kind_named};

/// A table's columns while their roles are worked out. Indexing gives a column's heading.
pub struct Roles<'a> {
    pub table: &'a Table<'a>,
    pub headings: Vec<Heading>,
    pub roles: Vec<Role>,
    /// Those whose role the user has named.
    pub said: HashSet<usize>,
    /// Those of figures or settings that are kept beside the table.
    pub aside: HashSet<usize>,
}

impl std::ops::Index<usize> for Roles<'_> {
    type Output = Heading;

    fn index(&self, column: usize) -> &Heading {
        &self.headings[column]
    }
}

pub fn only(columns: &[usize], test: impl Fn(usize) -> bool) -> Vec<usize> {
    columns.iter().copied().filter(|at| test(*at)).collect()
}

pub fn any(columns: &[usize], test: impl Fn(usize) -> bool) -> bool {
    columns.iter().copied().any(test)
}

impl<'a> Roles<'a> {
    pub fn of(table: &'a Table<'a>, said: &Options) -> Self {
        let mut own = Self {
            table,
            headings: table.headings.clone(),
            roles: vec![Role::Ignore; table.headings.len()],
            said: HashSet::new(),
            aside: HashSet::new(),
        };
        for (key, role) in &said.columns {
            if let Some(column) = table.column_called(key) {
                own.roles[column] = *role;
                own.said.insert(column);
            }
        }
        own.aside = own.beside_the_table();
        (0..own.roles.len()).for_each(|column| own.set(&[column], own.by_heading(column)));
        // The date of the game, and not the moment that a form was filled in.
        let doubt = |heading: &Heading| (heading.says("timestamp"), !heading.is(Topic::Date));
        own.keep_best(own.all(Role::Date), doubt);
        own
    }

    pub fn is_open(&self, column: usize) -> bool {
        !self.said.contains(&column) && !self.aside.contains(&column)
    }

    pub fn set(&mut self, columns: &[usize], role: Role) {
        for column in only(columns, |at| self.is_open(at)) {
            self.roles[column] = role;
        }
    }

    pub fn with(&self, wanted: impl Fn(Role) -> bool) -> Vec<usize> {
        let columns = 0..self.roles.len();
        columns.filter(|at| wanted(self.roles[*at])).collect()
    }

    pub fn all(&self, role: Role) -> Vec<usize> {
        self.with(|found| found == role)
    }

    /// The columns that have no role yet, may be given one, and pass the test.
    pub fn free(&self, test: impl Fn(usize) -> bool) -> Vec<usize> {
        only(&self.all(Role::Ignore), |at| self.is_open(at) && test(at))
    }

    pub fn has_figures(&self, column: usize) -> bool {
        self.table.mostly(column, is_figure)
    }

    pub fn figures_under(&self, topic: Option<Topic>) -> Vec<usize> {
        self.free(|at| self[at].topic == topic && self.has_figures(at))
    }

    /// Leaves out all of `columns` but the least doubtful one.
    pub fn keep_best<D: Ord>(&mut self, mut columns: Vec<usize>, doubt: impl Fn(&Heading) -> D) {
        columns.sort_by_cached_key(|at| (self.is_open(*at), doubt(&self[*at])));
        self.set(columns.get(1..).unwrap_or_default(), Role::Ignore);
    }

    /// Whether a column's values come in runs that never return, as game numbers do beside players.
    pub fn runs_down(&self, column: usize) -> bool {
        let values: Vec<&str> = self.table.values(column).take(500).collect();
        let runs = values.chunk_by(|a, b| a == b).count();
        let returns = runs > values.iter().collect::<HashSet<_>>().len();
        runs > 0 && runs * 2 <= self.table.rows.len().min(500) && !returns
    }

    /// Past an empty column may stand settings, figures with their labels, or standings.
    fn beside_the_table(&self) -> HashSet<usize> {
        let filled = |at: usize| self.table.values(at).take(200).count();
        let is_headed = |block: &[usize]| any(block, |at| !self[at].text.is_empty());
        let is_about = |block: &[usize], topics: &[Topic]| {
            any(block, |at| {
                self[at].topic.is_some_and(|it| topics.contains(&it))
            })
        };
        let files = |block: &[usize]| any(block, |at| self[at].files());
        let has_words = |at| self.table.mostly(at, |it| !is_figure(it) && !is_value(it));
        let columns = Vec::from_iter(0..self.roles.len());
        let blocks = columns.split(|at| self[*at].text.is_empty() && filled(*at) == 0);
        let size = |block: &[usize]| block.iter().copied().map(filled).sum::<usize>();
        let main = blocks.clone().rev().max_by_key(|it| (files(it), size(it)));
        let main = main.unwrap_or_default();
        let unknown = only(main, |at| self[at].topic.is_none());
        let heads_players = unknown.len() > 1 && !any(main, has_words);
        let is_aside = |block: &&[usize]| {
            let is_labelled = block.first().is_some_and(|at| has_words(*at));
            let tells = is_about(block, &[Topic::Winner, Topic::Season, Topic::Kind]);
            let has_names = any(block, |at| {
                self[at].topic == Some(Topic::Name) && self[at].number.is_none()
            });
            !is_headed(block)
                || has_names && is_about(block, &[Topic::Summary, Topic::Total])
                || is_labelled
                    && (heads_players && !tells || any(block, |at| is_value(&self[at].text)))
        };
        let others =
            blocks.filter(|it| *it != main && !files(it) && main.len() > 1 && is_headed(main));
        others.filter(is_aside).flatten().copied().collect()
    }

    pub fn by_heading(&self, column: usize) -> Role {
        let (heading, values) = (&self[column], || self.table.values(column));
        let mostly = |test: fn(&str) -> bool| self.table.mostly(column, test);
        let (figures, empty) = (self.has_figures(column), values().next().is_none());
        let (sure, numbered) = (!heading.has_unknown, heading.number.is_some());
        let if_so = |fits: bool, role| if fits { role } else { Role::Ignore };
        let is_id = |heading: &Heading| heading.text.eq_ignore_ascii_case(ID_HEADING);
        let is_export = self.headings.iter().any(is_id);
        let has = |words: &str| self.headings.iter().any(|other| other.says(words));
        let is_date_part = |words| {
            heading.says(words) && ["year jahr", "month monat", "day tag"].into_iter().all(has)
        };
        let marks = || values().all(|cell| win_mark(cell).is_some());
        let is_round = heading.says(ROUNDS) && !heading.says("game match spiel partie");
        let label = match () {
            () if heading.says(TABLES) => Role::Table,
            () if is_round || heading.topic == Some(Topic::Date) => Role::Round,
            () => Role::Game,
        };
        if heading.is_ordinal
            && sure
            && !figures
            && matches!(heading.topic, None | Some(Topic::Place | Topic::Name))
        {
            return Role::Finisher;
        }
        let Some(topic) = heading.topic else {
            return if_so(!figures && mostly(is_day), Role::Date);
        };
        match topic {
            _ if is_id(heading) => Role::GameId,
            Topic::Summary => if_so(
                heading.text.eq_ignore_ascii_case("wins") && marks(),
                Role::Winner,
            ),
            Topic::Aside if heading.says("seat") && numbered && !figures => Role::Name,
            Topic::Aside if heading.says("guest") && !heading.says("fee paid count") => {
                let marks = sure && values().all(|cell| guest_mark(cell).is_some());
                if_so(marks, Role::Guest)
            }
            Topic::Aside if is_date_part("year jahr") => Role::Year,
            Topic::Aside if is_date_part("month monat") => Role::Month,
            Topic::Aside | Topic::Total | Topic::Number => Role::Ignore,
            Topic::Eclipses => Role::Eclipses,
            Topic::Seals => Role::Seals,
            Topic::Omens => Role::Omens,
            Topic::RowDice => if_so(heading.says("row"), Role::RowDice),
            Topic::Points | Topic::Outcome if !figures && mostly(|it| scores(it).is_some()) => {
                Role::Scores
            }
            Topic::Points => Role::Points,
            // A "Place" may be where they played.
            Topic::Place => if_so(figures, Role::Place),
            Topic::Outcome if figures => Role::Result,
            Topic::Outcome if mostly(|it| win_mark(it).is_some() || is_draw(it)) => Role::Winner,
            Topic::Winner if !figures || !heading.text.contains(' ') || marks() => Role::Winner,
            Topic::Date if mostly(|cell| Written::in_date_column(cell).is_some()) => Role::Date,
            Topic::Date if heading.says("date datum fecha") || is_date_part("day tag") => {
                Role::Date
            }
            Topic::Date if figures && heading.says("time zeit") => Role::Ignore,
            Topic::Date => if_so(sure && !empty, label),
            Topic::Surname => Role::Surname,
            Topic::Name if is_export => Role::Name,
            Topic::Name if heading.says("id uuid") => Role::PlayerId,
            Topic::Name if figures => if_so(
                heading.says("member") && heading.says("no nr number"),
                Role::PlayerId,
            ),
            Topic::Name => if_so(!empty || numbered, Role::Name),
            Topic::Side => if_so(sure, Role::Team),
            Topic::Kind | Topic::Game if values().take(2000).any(|it| kind_named(it).is_some()) => {
                Role::Kind
            }
            Topic::Game if mostly(|it| Written::spelled(it).is_some_and(Written::has_year)) => {
                Role::Date
            }
            Topic::Game if heading.says("game") && sure && are_titles(values()) => Role::Kind,
            // "Round 1" holds a part of the score.
            Topic::Game => if_so(!(empty || numbered && figures), label),
            Topic::Season => if_so(sure, Role::Season),
            Topic::Outcome | Topic::Winner | Topic::Kind => Role::Ignore,
        }
    }
}

/// "14-9" is more often a score than a day.
fn is_day(cell: &str) -> bool {
    Written::spelled(cell)
        .is_some_and(|date| date.has_year() || scores(cell).is_none() || !cell.contains('-'))
}

/// Whether cells name several different games, and not the games of one night.
fn are_titles<'c>(cells: impl Iterator<Item = &'c str>) -> bool {
    let cells: HashSet<&str> = cells.take(200).collect();
    let titles = cells.iter().map(|cell| Heading::read(cell)).filter(|it| {
        let is_stage = it.says("final semi semifinal playoff rematch decider vs v");
        it.text.len() > 3 && it.is_unknown() && it.number.is_none() && !is_stage
    });
    titles.count() > 1 && cells.iter().all(|cell| number(cell).is_none())
}
