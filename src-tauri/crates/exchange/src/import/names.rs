//! Matches the names in the files to the roster.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use astral_club::{Found, Person, Roster};
use astral_ledger::{Ledger, Player, PlayerId, Subject};
use astral_notation::fold_name;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::source::Incoming;
use crate::Result;
use crate::problem::{Problem, Question, quoted};
use crate::results::{Findings, loose_name};

/// Past this many names the search for near matches, which compares each with all, is left out.
const MOST_COMPARED: usize = 500;

/// The user's word on who a name in the files is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "exchange.ts")]
pub struct NameChoice {
    pub written: String,
    /// Somebody on the roster or in the files. The written name itself asks for a new player.
    pub means: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export_to = "exchange.ts")]
pub enum Matched {
    Roster,
    /// By a former name, by another spelling, or by the user's choice.
    Otherwise,
    New,
    /// One of several namesakes.
    Unclear,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "exchange.ts")]
pub struct NameView {
    pub written: String,
    pub games: usize,
    pub matched: Matched,
    pub player: Option<String>,
    /// Who else it might be.
    pub near: Vec<String>,
}

/// One name, whatever its letter case and spacing.
#[derive(Default)]
struct Written<'a> {
    spellings: Vec<(&'a str, usize)>,
    games: HashSet<usize>,
    guest: bool,
    is_export: bool,
}

impl Written<'_> {
    /// The commonest spelling, and of equals one with capitals and small letters.
    fn spelling(&self) -> &str {
        let mixed =
            |name: &str| name.contains(char::is_uppercase) && name.contains(char::is_lowercase);
        let best = self
            .spellings
            .iter()
            .min_by_key(|(name, count)| Reverse((*count, mixed(name))));
        best.map_or("", |(name, _)| name)
    }
}

#[derive(Default)]
pub struct Names {
    pub views: Vec<NameView>,
    pub newcomers: Vec<Player>,
    players: HashMap<String, Person>,
}

impl Names {
    pub fn player(&self, name: &str) -> Option<&Person> {
        self.players.get(&fold_name(name))
    }

    /// A name that is only in games that are left out brings no new player.
    pub fn drop_unseated(&mut self, seated: &HashSet<&PlayerId>) {
        self.views.retain(|view| {
            let player = self.players.get(&fold_name(&view.written));
            view.matched != Matched::New || player.is_some_and(|player| seated.contains(&player.id))
        });
    }

    pub fn resolve(
        ledger: &Ledger,
        games: &[&Incoming],
        choices: &[NameChoice],
        findings: &mut Findings,
    ) -> Result<Self> {
        let written = gather(games);
        let mut matcher = Matcher::new(ledger, written.len() <= MOST_COMPARED)?;
        let chosen = |name: &str| {
            choices
                .iter()
                .rfind(|choice| fold_name(&choice.written) == fold_name(name))
        };
        // Plain matches come first, so that another spelling is never taken for someone at its own table.
        let (plain, rest): (Vec<_>, Vec<_>) = written
            .iter()
            .partition(|name| chosen(name.spelling()).is_none() && matcher.knows(name.spelling()));
        let (unchosen, renamed): (Vec<_>, Vec<_>) = rest.into_iter().partition(|name| {
            chosen(name.spelling()).is_none_or(|choice| choice.means == choice.written)
        });
        for name in [plain, unchosen, renamed].concat() {
            matcher.take(
                name,
                chosen(name.spelling()).map(|choice| choice.means.as_str()),
                findings,
            );
        }
        matcher
            .names
            .views
            .sort_by_cached_key(|view| fold_name(&view.written));
        Ok(matcher.names)
    }
}

/// The commonest first, since a rare spelling is the likelier slip.
fn gather<'a>(games: &[&'a Incoming]) -> Vec<Written<'a>> {
    let mut names: HashMap<String, Written<'a>> = HashMap::new();
    let mut folded: HashMap<&str, String> = HashMap::new();
    for (number, game) in games.iter().enumerate() {
        for seat in &game.seats {
            let key = folded
                .entry(&seat.name)
                .or_insert_with(|| fold_name(&seat.name));
            let name = names.entry(key.clone()).or_default();
            match name
                .spellings
                .iter_mut()
                .find(|(known, _)| *known == seat.name)
            {
                Some((_, count)) => *count += 1,
                None => name.spellings.push((&seat.name, 1)),
            }
            name.games.insert(number);
            name.guest |= seat.guest;
            name.is_export |= game.is_export;
        }
    }
    let mut names: Vec<Written<'a>> = names.into_values().collect();
    names.sort_by_cached_key(|name| {
        let text = name.spelling();
        (
            Reverse(name.games.len()),
            text.is_ascii(),
            !text.contains(' '),
            text.len(),
            text.to_owned(),
        )
    });
    names
}

/// "Jürgen" is also written "Jurgen" and "Juergen".
fn loose_forms(name: &str) -> HashSet<String> {
    let spelled_out = fold_name(name)
        .replace('ä', "ae")
        .replace('ö', "oe")
        .replace('ü', "ue");
    HashSet::from([loose_name(name), loose_name(&spelled_out)])
}

struct Matcher {
    roster: Roster,
    offers_near: bool,
    /// Everybody by the folded forms of today's name, of former names, and of loose spellings.
    current: HashSet<String>,
    former: HashMap<String, Vec<Person>>,
    loose: HashMap<String, Vec<Person>>,
    /// The games that each player has a seat in so far.
    seated: HashMap<PlayerId, HashSet<usize>>,
    names: Names,
}

impl Matcher {
    fn new(ledger: &Ledger, offers_near: bool) -> Result<Self> {
        let mut matcher = Self {
            roster: Roster::load(ledger)?,
            offers_near,
            current: HashSet::new(),
            former: HashMap::new(),
            loose: HashMap::new(),
            seated: HashMap::new(),
            names: Names::default(),
        };
        for record in ledger.players()? {
            let person = Person::from(&ledger.player(&record.id)?);
            matcher.learn(&record, &person);
            for revision in ledger.log(Subject::Player, &record.id.0)? {
                let then: Player = serde_json::from_str(&revision.change)
                    .map_err(astral_ledger::LedgerError::from)?;
                file_under(&mut matcher.former, fold_name(&then.label()), &person);
            }
        }
        Ok(matcher)
    }

    fn learn(&mut self, record: &Player, person: &Person) {
        self.current
            .extend([fold_name(&record.name), fold_name(&record.label())]);
        for form in loose_forms(&record.label()) {
            file_under(&mut self.loose, form, person);
        }
    }

    fn knows(&self, name: &str) -> bool {
        self.current.contains(&fold_name(name))
    }

    /// The one player who had this name before, or spells it otherwise, and is at none of its tables.
    fn otherwise(&self, name: &Written<'_>) -> Option<Person> {
        let text = name.spelling();
        let spelled = loose_forms(text)
            .into_iter()
            .filter(|_| !name.is_export)
            .filter_map(|form| self.loose.get(&form));
        let people: Vec<&Person> = self
            .former
            .get(&fold_name(text))
            .into_iter()
            .chain(spelled)
            .flatten()
            .collect();
        let first = *people.first()?;
        let elsewhere = self
            .seated
            .get(&first.id)
            .is_none_or(|games| games.is_disjoint(&name.games));
        (elsewhere && people.iter().all(|person| person.id == first.id)).then(|| first.clone())
    }

    fn take(&mut self, name: &Written<'_>, means: Option<&str>, findings: &mut Findings) {
        let written = name.spelling();
        let wanted = means.unwrap_or(written);
        let labels = |players: &[&Player]| {
            players
                .iter()
                .take(5)
                .map(|player| player.label())
                .collect::<Vec<_>>()
        };
        let mut view = NameView {
            written: written.to_owned(),
            games: name.games.len(),
            matched: Matched::Roster,
            player: None,
            near: Vec::new(),
        };
        let found = if self.offers_near || self.knows(wanted) {
            self.roster.find(wanted)
        } else {
            Found::Nobody
        };
        if let Found::Near(players) | Found::Several(players) = &found {
            view.near = labels(players);
        }
        let person = match found {
            Found::One(player) => Some(Person::from(player)),
            Found::Several(_) => {
                let cause = format!("{} could be {}", quoted(wanted), view.near.join(" or "));
                findings
                    .problems
                    .push(Problem::new(cause).asking(Question::Player));
                view.matched = Matched::Unclear;
                return self.names.views.push(view);
            }
            Found::Near(_) | Found::Nobody => self.otherwise(name).filter(|_| means.is_none()),
        };
        let person = match person {
            Some(person) if means.is_none() && self.knows(written) => person,
            Some(person) => {
                view.matched = Matched::Otherwise;
                person
            }
            None => {
                view.matched = Matched::New;
                self.enrol(Player {
                    guest: name.guest,
                    ..Player::named(wanted)
                })
            }
        };
        view.near.retain(|near| *near != person.name);
        if view.matched == Matched::New {
            // Two who have met at a table are two people, and so are "Guest 1" and "Guest 2".
            let digits = |name: &str| name.matches(char::is_numeric).collect::<String>();
            view.near.retain(|near| {
                !name.is_export && digits(near) == digits(written) && !self.has_met(near, name)
            });
        }
        self.seated
            .entry(person.id.clone())
            .or_default()
            .extend(&name.games);
        view.player = Some(person.name.clone());
        self.names.players.insert(fold_name(written), person);
        self.names.views.push(view);
    }

    fn has_met(&self, label: &str, name: &Written<'_>) -> bool {
        let Found::One(player) = self.roster.find(label) else {
            return false;
        };
        self.seated
            .get(&player.id)
            .is_some_and(|games| !games.is_disjoint(&name.games))
    }

    fn enrol(&mut self, player: Player) -> Person {
        let person = Person::from(&player);
        self.learn(&player, &person);
        self.roster.add(player.clone());
        self.names.newcomers.push(player);
        person
    }
}

fn file_under(index: &mut HashMap<String, Vec<Person>>, key: String, person: &Person) {
    let people = index.entry(key).or_default();
    if !people.contains(person) {
        people.push(person.clone());
    }
}
