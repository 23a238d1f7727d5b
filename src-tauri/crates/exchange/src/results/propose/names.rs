//! Which columns hold the players' names.

use std::collections::HashSet;

use super::heading::{Heading, SEATS, Topic, is_value};
use super::roles::{Roles, any, only};
use crate::results::Role;
use crate::results::value::{is_figure, is_name, listed, plain, win_mark};

impl Roles<'_> {
    /// If it finds none, the players are in the headings.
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

    pub fn has_names(&self, column: usize) -> bool {
        self.table.mostly(column, |it| is_name(it) && !is_value(it))
    }

    /// Whether a column of winners says yes or no, and not who.
    pub fn has_marks(&self, column: usize) -> bool {
        !self
            .table
            .mostly(column, |it| win_mark(it).is_none() && it.len() > 1)
    }

    /// Whether a name in this column is in one of the others too, though seldom in the same row.
    fn mingles(&self, own: usize, others: &[usize]) -> bool {
        let names = |at| HashSet::<_>::from_iter(self.table.values(at).take(200).map(plain));
        let rows = self.table.rows.iter().take(200);
        any(others, |other| {
            let twice = rows.clone().filter(|row| row.cell(own) == row.cell(other));
            let twice = twice.filter(|row| !row.cell(own).is_empty());
            twice.count() * 10 <= rows.len() && !names(own).is_disjoint(&names(other))
        })
    }

    fn settle_finishers(&mut self) {
        let winners = only(&self.all(Role::Winner), |at| !self.has_marks(at));
        let (finishers, names) = (self.all(Role::Finisher), self.all(Role::Name));
        let has_scores = any(&self.with(Role::is_result), |at| !self[at].is_ordinal);
        let named = [&names[..], &finishers].concat();
        let words = [named.clone(), self.free(|at| self.has_names(at))].concat();
        let beaten = only(&words, |at| {
            self[at].says("opponent opponents others beaten defeated losers")
        });
        let are_few = finishers.is_empty() || finishers.len() + winners.len() < 2;
        if beaten.len() == 1 && !winners.is_empty() && !any(&named, |at| at != beaten[0]) {
            self.set(&beaten, Role::Players);
        } else if (are_few || names.len() > 1 && has_scores)
            && !any(&finishers, |at| !self.is_open(at))
        {
            return self.set(&finishers, Role::Ignore);
        } else {
            // "Played by" beside "1st" and "2nd" lists the same people again.
            self.set(&[names, self.all(Role::Guest)].concat(), Role::Ignore);
        }
        self.set(&winners, Role::Finisher);
    }

    /// "Nickname", "Prize 1 name" and "Player 1 deck" are no further players.
    fn drop_other_names(&mut self) {
        let names = self.all(Role::Name);
        let sure = only(&names, |at| !self.is_open(at) || !self[at].has_unknown);
        let seats = only(&names, |at| {
            let (heading, is_sure) = (&self[at], sure.contains(&at));
            let others = only(&names, |other| other != at);
            let peers = only(&others, |other| sure.is_empty() || sure.contains(&other));
            let is_twin = any(&others, |other| {
                plain(&self[other].text) == plain(&heading.text)
            });
            let is_next = any(&peers, |other| self[other].number.is_some())
                && !any(&peers, |other| self[other].number == heading.number);
            let is_faced = any(&others, |other| {
                self[other].says(SEATS) || self[other].number == Some(2)
            });
            let is_seat = match heading.number {
                Some(_) => {
                    is_next
                        || is_sure && !heading.says("first")
                        || sure.is_empty() && heading.says(SEATS)
                }
                None if heading.says("nickname username") => false,
                None => heading.says(SEATS) || is_faced && (is_sure || at == names[0]),
            };
            is_seat || is_twin || !self.is_open(at)
        });
        if seats.len() > 1 {
            self.set(&only(&names, |at| !seats.contains(&at)), Role::Ignore);
        } else if !any(&names, |at| !self.is_open(at) && self.mingles(at, &names)) {
            let is_alias = |it: &Heading| it.says("nickname username user member");
            self.keep_best(names, |it| (it.number, it.has_unknown, is_alias(it)));
        }
    }

    /// Columns of words that are names by their company: "Home" and "Away", or each with its score.
    fn add_unheaded_names(&mut self) {
        let (known, results) = (self.all(Role::Name), self.with(Role::is_result));
        let has_visitors = self
            .headings
            .iter()
            .any(|it| it.says("visitor visitors away"));
        let hosts = |at: usize| has_visitors && known.is_empty() && self[at].says("host hosts");
        let may_name = |at: usize| {
            matches!(self[at].topic, None | Some(Topic::Side | Topic::Name))
                || self[at].says("guest")
                || hosts(at)
        };
        let mut words = [self.free(may_name), self.all(Role::Team)].concat();
        // Beside the players' own columns, a column of their names says who drove or cooked.
        let is_heading = |cell: &str| self.headings.iter().any(|it| it.text == cell);
        words.retain(|at| self.has_names(*at) && !self.table.mostly(*at, is_heading));
        words.truncate(20);
        let is_score_of = |name: usize, result: usize| {
            let (score, owner) = (&self[result], self[result].owner());
            let is_theirs = score
                .number
                .map_or(result == name + 1, |n| Some(n) == self[name].number);
            owner.eq_ignore_ascii_case(&self[name].text) || is_theirs && !score.has_unknown
        };
        let found = only(&words, |at| {
            let stem = self[at].stem().first().copied();
            let is_alike = |other| other != at && self[other].stem().first().copied() == stem;
            let is_paired = stem.is_some() && any(&words, is_alike)
                || any(&results, |result| is_score_of(at, result));
            let mingles = self.mingles(at, &known) || self.mingles(at, &words);
            mingles || hosts(at) || self[at].says(SEATS) || known.is_empty() && is_paired
        });
        // Beside known names, only a score for each makes them players. Otherwise a check asks.
        let (all, figures) = (known.len() + found.len(), self.figures_under(None));
        let is_scored = results.len() + figures.len() >= all || self.roles.contains(&Role::Scores);
        if all > 1 && (known.is_empty() || is_scored && !any(&found, |at| self[at].topic.is_some()))
        {
            self.set(&found, Role::Name);
        }
    }

    /// "Ada, Bo, Cy" is a list unless it has one result, as "Smith, Ada" and a team have.
    fn find_list(&mut self) {
        let winners = only(&self.all(Role::Winner), |at| !self.has_marks(at));
        let has_own = self.with(|it| it.is_personal() && it.is_result() || it == Role::Winner);
        let lists = |cell: &str| listed(cell).iter().filter(|name| is_name(name)).count() > 1;
        let is_list = |column: &usize| {
            let cells: HashSet<&str> = self.table.values(*column).take(500).collect();
            let wins_whole = |at| self.table.mostly(at, |cell| cells.contains(cell));
            self.table.mostly(*column, |it| lists(it) && !is_value(it))
                && !any(&winners, wins_whole)
        };
        let mut columns = self.with(Role::is_name);
        if columns.len() > 1 || winners.is_empty() && !has_own.is_empty() {
            return;
        } else if columns.is_empty() && self.free(|at| self.has_figures(at)).len() < 2 {
            columns =
                self.free(|at| self[at].topic != Some(Topic::Aside) || self[at].says("order"));
            columns.extend(self.all(Role::Game));
        }
        self.set(columns.into_iter().find(is_list).as_slice(), Role::Players);
    }

    /// Names under a heading that we do not know, or under none: a full column of words that differ
    /// from row to row, with figures beside them that nobody sits out.
    fn guess_names(&mut self) {
        let values = |at| self.table.values(at);
        let is_full = |at| values(at).count() * 10 >= self.table.rows.len() * 8;
        let unknown = self.free(|at| self[at].topic.is_none() && values(at).next().is_some());
        let figures = only(&unknown, |at| values(at).any(is_figure));
        let words = only(&unknown, |at| !figures.contains(&at));
        let headless = self.headings.iter().all(|it| it.text.is_empty());
        if headless && (2..=figures.len()).contains(&words.len()) {
            return self.set(&only(&words, |at| figures.contains(&(at + 1))), Role::Name);
        }
        let varies = |at| values(at).any(|cell| Some(cell) != values(at).next());
        let names = only(&words, |at| {
            is_full(at) && !self.runs_down(at) && varies(at)
        });
        let is_numbered = any(&figures, |at| self.runs_down(at) && is_full(at))
            || figures.is_empty() && any(&self.with(Role::is_label), |at| self.runs_down(at));
        let is_single = |role: &Role| self.all(*role).len() == 1;
        let has_one_result = [Role::Points, Role::Place, Role::Result]
            .iter()
            .any(is_single);
        if names.len() == 1 && (headless || is_numbered || has_one_result || figures.len() == 1) {
            self.set(&names, Role::Name);
        }
    }
}
