//! Where a table names its players: in columns, or in its headings.

use std::collections::HashSet;

use astral_notation::loose_name;

use super::heading::{Heading, SEATS, Topic};
use super::roles::Roles;
use super::tables::is_value;
use crate::results::Role;
use crate::results::value::{
    is_error, is_figure, is_missing, is_name, listed, plain, whole, win_mark,
};

impl Roles<'_> {
    /// Settles which columns hold names. If none do, the players are in the headings.
    pub fn find_names(&mut self) {
        self.settle_finishers();
        if self.all(Role::Finisher).is_empty() {
            self.drop_other_names();
            if self.all(Role::Name).is_empty() {
                self.read_words_as_names();
            }
            self.add_unheaded_names();
        }
        self.find_list();
        if self.with(Role::is_name).is_empty() {
            self.guess_names();
        }
    }

    fn is_words(&self, column: usize) -> bool {
        self.table
            .mostly(column, |cell| is_name(cell) && !is_value(cell))
    }

    pub fn is_marks(&self, column: usize) -> bool {
        !self
            .table
            .mostly(column, |cell| win_mark(cell).is_none() && cell.len() > 1)
    }

    /// Whether some name is in both columns, though seldom in one row of both.
    fn mingle(&self, a: usize, b: usize) -> bool {
        let names = |column| {
            self.table
                .values(column)
                .take(200)
                .map(plain)
                .collect::<HashSet<_>>()
        };
        let rows = self.table.rows.iter().take(200);
        let twice = rows
            .clone()
            .filter(|row| !row.cell(a).is_empty() && row.cell(a) == row.cell(b));
        twice.count() * 10 <= rows.count() && !names(a).is_disjoint(&names(b))
    }

    fn settle_finishers(&mut self) {
        let winners: Vec<usize> = self
            .all(Role::Winner)
            .into_iter()
            .filter(|at| !self.is_marks(*at))
            .collect();
        let (finishers, names) = (self.all(Role::Finisher), self.all(Role::Name));
        let has_scores = self
            .with(Role::is_result)
            .iter()
            .any(|at| !self.headings[*at].is_ordinal);
        let beaten = |heading: &Heading| {
            heading.says("opponent opponents others beat beaten defeated losers")
        };
        let others = [
            names.clone(),
            finishers.clone(),
            self.free(|_, at| self.is_words(at)),
        ]
        .concat();
        let is_said = finishers.iter().any(|at| self.said[*at]);
        match others.iter().find(|at| beaten(&self.headings[**at])) {
            Some(&list)
                if !winners.is_empty() && names.iter().chain(&finishers).all(|at| *at == list) =>
            {
                self.set(list, Role::Players)
            }
            _ if !is_said
                && (finishers.is_empty()
                    || finishers.len() + winners.len() < 2
                    || names.len() > 1 && has_scores) =>
            {
                return self.set_all(&finishers, Role::Ignore);
            }
            // "Played by" beside "1st" and "2nd" lists the same people again.
            _ => self.set_all(&[names, self.all(Role::Guest)].concat(), Role::Ignore),
        }
        self.set_all(&winners, Role::Finisher);
    }

    /// "Nickname", "Prize 1 name" and "Player 1 colour" are no further players.
    fn drop_other_names(&mut self) {
        let names = self.all(Role::Name);
        let is_sure = |at: &usize| self.said[*at] || !self.headings[*at].has_unknown;
        let sure: Vec<usize> = names.iter().copied().filter(is_sure).collect();
        let is_seat = |at: &usize| {
            let (heading, others) = (&self.headings[*at], || {
                names.iter().filter(move |other| *other != at)
            });
            let is_twin =
                others().any(|other| plain(&self.headings[*other].text) == plain(&heading.text));
            let numbers = others().filter(|other| sure.is_empty() || is_sure(other));
            let numbers: Vec<u32> = numbers
                .filter_map(|other| self.headings[*other].number)
                .collect();
            let is_next = heading.number.is_some_and(|own| match is_sure(at) {
                true => !heading.says("first") || !numbers.is_empty() && !numbers.contains(&own),
                false => !numbers.is_empty() && !numbers.contains(&own),
            });
            let faces = others().any(|other| {
                self.headings[*other].says(SEATS) || self.headings[*other].number == Some(2)
            });
            let is_first = heading.number.is_none()
                && faces
                && (is_sure(at) || *at == names[0])
                && !heading.says("nickname username");
            self.said[*at]
                || is_twin
                || is_next
                || is_first
                || heading.says(SEATS) && (heading.number.is_none() || sure.is_empty())
        };
        let (seats, rest): (Vec<usize>, Vec<usize>) = names.iter().partition(|at| is_seat(at));
        if seats.len() > 1 {
            self.set_all(&rest, Role::Ignore);
        } else if !names.iter().any(|at| {
            self.said[*at]
                && names
                    .iter()
                    .any(|other| other != at && self.mingle(*at, *other))
        }) {
            self.keep_best(names, |h, _| {
                (
                    h.number.is_some(),
                    h.has_unknown,
                    h.says("nickname username user member"),
                )
            });
        }
    }

    /// Columns of words that are names by their company: "Home" and "Away", or each with its score.
    fn add_unheaded_names(&mut self) {
        let (known, results) = (self.all(Role::Name), self.with(Role::is_result));
        let may_name = |h: &Heading| {
            matches!(h.topic, None | Some(Topic::Side | Topic::Name)) || h.says("guest")
        };
        let mut words = [
            self.free(|heading, _| may_name(heading)),
            self.all(Role::Team),
        ]
        .concat();
        words.retain(|at| self.is_words(*at));
        words.truncate(20);
        let has_score = |column: usize| {
            let heading = &self.headings[column];
            results.iter().any(|result| {
                let score = &self.headings[*result];
                let is_beside = *result == column + 1 && score.number.is_none();
                score.owner().eq_ignore_ascii_case(&heading.text)
                    || !score.has_unknown
                        && (is_beside || score.number.is_some() && score.number == heading.number)
            })
        };
        let is_one_of_a_set = |at: usize| {
            let stem = self.headings[at].stem();
            !stem.is_empty()
                && words.iter().any(|other| {
                    *other != at && self.headings[*other].stem().first() == stem.first()
                })
        };
        let mingles = |at: usize| {
            known
                .iter()
                .chain(&words)
                .any(|other| *other != at && self.mingle(at, *other))
        };
        let is_seat = |at: &usize| {
            mingles(*at)
                || self.headings[*at].says(SEATS)
                || known.is_empty() && (has_score(*at) || is_one_of_a_set(*at))
        };
        let found: Vec<usize> = words.iter().copied().filter(is_seat).collect();
        // Beside known names, only a score for each makes them players. Otherwise a check asks.
        let figures = results.len()
            + self
                .free(|h, at| h.topic.is_none() && self.table.mostly(at, is_figure))
                .len();
        let is_scored = figures >= known.len() + found.len() || !self.all(Role::Scores).is_empty();
        if known.len() + found.len() > 1
            && (known.is_empty()
                || is_scored && found.iter().all(|at| self.headings[*at].topic.is_none()))
        {
            self.set_all(&found, Role::Name);
        }
    }

    /// "Ada, Bo, Cy" is a list unless it has one result, as "Smith, Ada" and a team have.
    fn find_list(&mut self) {
        let names = self.with(Role::is_name);
        let (winners, marks): (Vec<usize>, Vec<usize>) = self
            .all(Role::Winner)
            .iter()
            .partition(|at| !self.is_marks(**at));
        let has_own = !marks.is_empty()
            || self
                .roles
                .iter()
                .any(|role| role.is_result() && *role != Role::Scores);
        let is_list = |at: &usize| {
            let cells: HashSet<&str> = self.table.values(*at).take(500).collect();
            self.table.mostly(*at, |cell| {
                !is_value(cell) && listed(cell).iter().filter(|name| is_name(name)).count() > 1
            }) && !winners
                .iter()
                .any(|winner| self.table.mostly(*winner, |cell| cells.contains(cell)))
        };
        let unheaded = self.free(|h, _| h.topic != Some(Topic::Aside) || h.says("order"));
        let has_figures = self.free(|_, at| self.table.mostly(at, is_figure)).len() > 1;
        let columns = match names.len() {
            0 if !has_figures => [unheaded, self.all(Role::Game)].concat(),
            1 => names,
            _ => Vec::new(),
        };
        if let Some(column) = columns
            .into_iter()
            .find(is_list)
            .filter(|_| !has_own || !winners.is_empty())
        {
            self.set(column, Role::Players);
        }
    }

    /// Names under a heading that we do not know, or under none: a full column of words that differ
    /// from row to row, with figures beside them that nobody sits out.
    fn guess_names(&mut self) {
        let table = self.table;
        let is_full = |at: &usize| table.values(*at).count() * 10 >= table.rows.len() * 8;
        let unknown =
            self.free(|heading, at| heading.topic.is_none() && table.values(at).next().is_some());
        let (figures, mut names): (Vec<usize>, Vec<usize>) = unknown
            .iter()
            .partition(|at| table.values(**at).any(is_figure));
        let headless = self.headings.iter().all(|heading| heading.text.is_empty());
        let numbers_games = self
            .with(Role::is_label)
            .iter()
            .any(|at| self.runs_down(*at));
        let one_result = [Role::Points, Role::Place, Role::Result]
            .iter()
            .any(|role| self.all(*role).len() == 1);
        if headless && names.len() > 1 && names.len() <= figures.len() {
            names.retain(|at| figures.contains(&(at + 1)));
            return self.set_all(&names, Role::Name);
        }
        names.retain(|at| {
            is_full(at)
                && !self.runs_down(*at)
                && table.values(*at).collect::<HashSet<_>>().len() > 1
        });
        let counts_games = |at: &usize| self.runs_down(*at) && is_full(at);
        if names.len() == 1
            && (headless
                || one_result
                || numbers_games && figures.len() < 2
                || figures.len() == 1
                || figures.iter().any(counts_games))
        {
            self.set(names[0], Role::Name);
        }
    }

    /// With no column of names, each column of figures belongs to the player in its heading.
    /// `is_said` lets numbers be names too.
    pub fn players_in_headings(&mut self, is_said: bool) {
        self.read_words_as_names();
        for column in 0..self.roles.len() {
            let (heading, role) = (&self.headings[column], self.roles[column]);
            let is_owned = heading.owner() != heading.text
                && (heading.owner().contains(char::is_alphabetic) || heading.number.is_none());
            let is_player = match heading.topic {
                None => !heading.text.is_empty() && (is_said || !is_value(&heading.text)),
                Some(Topic::Name) if !heading.has_unknown => heading.number.is_some(),
                _ => heading.has_unknown && heading.number.is_none() && !heading.is_about_figures(),
            };
            // One figure is enough: a player must not drop out because of the words in their other cells.
            let typo = |cell: &str| cell.len() <= 3 && cell.contains(|c: char| c.is_ascii_digit());
            let mut cells = self.table.rows.iter().map(|row| row.cell(column));
            let figures = cells.any(|cell| is_figure(cell) || typo(cell) || is_error(cell))
                || self.table.values(column).next().is_none()
                    && self
                        .table
                        .rows
                        .iter()
                        .any(|row| is_missing(row.cell(column)));
            if role == Role::Ignore && figures && is_player {
                self.set(column, Role::Result);
            } else if role == Role::Ignore
                && figures
                && heading.topic == Some(Topic::Total)
                && heading.has_unknown
                && self.has_parts(column)
            {
                self.set(column, Role::Points);
            } else if role.is_personal()
                && role != Role::Winner
                && (!is_owned || heading.is_ordinal)
                || role == Role::Scores
            {
                // Nobody's own: the winner's score, say.
                self.set(column, Role::Ignore);
            }
        }
        for column in self.all(Role::Result) {
            if self.is_worked_out(column) {
                self.set(column, Role::Ignore);
            }
        }
    }

    /// "Ada total" is her score beside "Ada R1", and her season so far beside "Ada".
    fn has_parts(&self, total: usize) -> bool {
        let own = self.headings[total].stem();
        let is_part =
            |heading: &Heading| heading.number.is_some() && heading.stem().starts_with(&own);
        self.headings.iter().any(is_part)
    }

    /// Some headings only seem to be about something else: "Victor", "Al Best".
    fn read_words_as_names(&mut self) {
        let headings = &self.table.headings;
        let owns = |at: &usize| headings[*at].topic.is_none() || self.roles[*at].is_result();
        let owners: HashSet<String> = (0..headings.len())
            .filter(owns)
            .map(|at| loose_name(&headings[at].owner()))
            .collect();
        let names_victors =
            (0..headings.len()).any(|at| headings[at].says("victor") && self.is_words(at));
        for (column, heading) in headings.iter().enumerate() {
            // Beside Ada's own column, "Ada Best" is a figure of hers.
            let is_anothers = heading
                .before_surname()
                .is_some_and(|name| owners.contains(&loose_name(&name)));
            // "Día" is the day in a Spanish sheet, where it comes before the players.
            let is_day = self.roles[column] == Role::Date
                || heading.sure_topic() == Some(Topic::Date)
                    && !headings[..column]
                        .iter()
                        .any(|other| other.topic.is_none() && other.has_unknown)
                    && !headings.iter().any(|other| other.says("date"));
            let is_player = !(is_anothers || is_day || names_victors && heading.says("victor"));
            if let Some(player) = heading
                .as_player()
                .filter(|_| is_player && self.table.values(column).any(is_figure))
            {
                self.headings[column] = player;
                self.set(column, self.by_heading(column));
            }
        }
    }

    /// Whether a column adds up or counts the others, or is their highest and no player called Max.
    fn is_worked_out(&self, column: usize) -> bool {
        let is_extreme =
            |at: usize| self.headings[at].says("max min maximum minimum best top high low");
        let mut others = self.with(Role::is_result);
        others.retain(|other| *other != column && !is_extreme(*other));
        let rows = &self.table.rows[..self.table.rows.len().min(30)];
        let fits = |least: usize, work_out: fn(&[u32]) -> Option<u32>| {
            let fitting = rows.iter().filter(|row| {
                whole(row.cell(column)).is_some_and(|own| {
                    let figures: Vec<u32> = others
                        .iter()
                        .filter_map(|other| whole(row.cell(*other)))
                        .collect();
                    figures.len() > 1 && work_out(&figures) == Some(own)
                })
            });
            // The last row may be one of totals.
            fitting.count() >= least.max(rows.len() - 1)
        };
        if is_extreme(column) {
            return fits(2, |all| all.iter().copied().max())
                || fits(2, |all| all.iter().copied().min());
        }
        // Places can count or add up the others by chance, so small figures prove nothing.
        fits(3, |all| {
            Some(all.iter().sum()).filter(|sum| *sum as usize > all.len() + 1)
        }) || fits(3, |all| {
            Some(all.len() as u32).filter(|count| all.iter().any(|figure| *figure > count + 1))
        })
    }
}
