//! Matches the names in the files to the roster.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use astral_club::{Person, Roster, RosterMatch};
use astral_export::Result;
use astral_ledger::{Ledger, Player, PlayerId};
use astral_notation::{IndexMatch, NameIndex, fold_name, loose_name, tidy_name};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::problem::{ImportQuestion, Problem, quoted};
use crate::results::Findings;
use crate::results::value::{among, counter, is_missing, listed, plain};
use crate::source::IncomingGame;

/// Past this many names the search for near matches, which compares each with all, is left out.
const MOST_COMPARED: usize = 500;

/// The user's word on who a name in the files is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "import.ts")]
pub struct NameChoice {
    pub written: String,
    /// Somebody on the roster or in the files, or else a new player's name.
    pub means: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export_to = "import.ts")]
pub enum Matched {
    Roster,
    /// By a former name, by another spelling, or by the user's choice.
    Otherwise,
    New,
    /// One of several namesakes.
    Unclear,
    /// Perhaps nobody's name at all.
    Doubtful,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "import.ts")]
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
        games: &[&IncomingGame],
        choices: &[NameChoice],
        remembered: &[(String, PlayerId)],
        findings: &mut Findings,
    ) -> Result<Self> {
        let written = gather(games);
        let mut matcher = Matcher::new(ledger, remembered, written.len() <= MOST_COMPARED)?;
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
        // Past the seats of one table, "Player 12" is a pseudonym, and so are the rest like it.
        let is_pseudonym = |name: &str| {
            is_placeholder(name) && counter(name).is_some_and(|n| !(1..=8).contains(&n))
        };
        let are_numbered = written.iter().any(|name| is_pseudonym(name.spelling()));
        let mut doubted = HashSet::new();
        let is_doubted =
            |view: &&NameView| view.matched == Matched::New && chosen(&view.written).is_none();
        let typed: HashSet<&str> = written
            .iter()
            .filter(|name| !name.is_export)
            .map(Written::spelling)
            .collect();
        for NameView { written, .. } in matcher
            .names
            .views
            .iter()
            .filter(is_doubted)
            .filter(|view| typed.contains(&*view.written))
        {
            let parts = listed(written);
            let doubt = if is_placeholder(written) && !(are_numbered && counter(written).is_some())
            {
                "looks like a placeholder, and not a name. Who played?"
            } else if parts.len() > 1 && parts.iter().all(|part| matcher.knows(part)) {
                "looks like several players in one cell. Is it one player?"
            } else {
                continue;
            };
            findings.problems.push(
                Problem::new(format!("{} {doubt}", quoted(written))).asking(ImportQuestion::Player),
            );
            doubted.insert(written.clone());
        }
        for view in &mut matcher.names.views {
            if doubted.contains(&view.written) {
                (view.matched, view.player) = (Matched::Doubtful, None);
            }
        }
        matcher
            .names
            .views
            .sort_by_cached_key(|view| fold_name(&view.written));
        Ok(matcher.names)
    }
}

/// The commonest first, since a rare spelling is the likelier slip.
fn gather<'a>(games: &[&'a IncomingGame]) -> Vec<Written<'a>> {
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

struct Matcher {
    roster: Roster,
    offers_near: bool,
    index: NameIndex<PlayerId>,
    people: HashMap<PlayerId, Person>,
    /// The games that each player has a seat in so far.
    seated: HashMap<PlayerId, HashSet<usize>>,
    names: Names,
}

impl Matcher {
    fn new(ledger: &Ledger, remembered: &[(String, PlayerId)], offers_near: bool) -> Result<Self> {
        let (mut index, merged) = (astral_game::name_index(ledger)?, ledger.merged_players()?);
        let mut seen = HashSet::new();
        for (written, who) in remembered
            .iter()
            .filter(|(written, _)| seen.insert(fold_name(written)))
        {
            index.add_former(merged.get(who).unwrap_or(who), written);
        }
        let person = |player: &Player| (player.id.clone(), Person::from(player));
        Ok(Self {
            roster: Roster::load(ledger)?,
            offers_near,
            index,
            people: ledger.players()?.iter().map(person).collect(),
            seated: HashMap::new(),
            names: Names::default(),
        })
    }

    fn knows(&self, name: &str) -> bool {
        matches!(
            self.index.find(name),
            IndexMatch::One(_) | IndexMatch::Several(_)
        )
    }

    /// The one player who had this name before, or spells it otherwise, and is at none of its tables.
    fn otherwise(&self, name: &Written<'_>) -> Option<Person> {
        let IndexMatch::Otherwise(who) = self.index.find(name.spelling()) else {
            return None;
        };
        let is_elsewhere = self
            .seated
            .get(&who)
            .is_none_or(|games| games.is_disjoint(&name.games));
        // An export spells each name as its ledger does, so Zoe and Zoë are two.
        let is_respelt = |person: &&Person| {
            name.is_export && loose_name(&person.name) == loose_name(name.spelling())
        };
        self.people
            .get(&who)
            .filter(|person| is_elsewhere && !is_respelt(person))
            .cloned()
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
            RosterMatch::Nobody
        };
        if let RosterMatch::Near(players) | RosterMatch::Several(players) = &found {
            view.near = labels(players);
        }
        let person = match found {
            RosterMatch::One(player) => Some(Person::from(player)),
            RosterMatch::Several(_) => {
                let cause = format!("{} could be {}", quoted(wanted), view.near.join(" or "));
                findings
                    .problems
                    .push(Problem::new(cause).asking(ImportQuestion::Player));
                view.matched = Matched::Unclear;
                return self.names.views.push(view);
            }
            RosterMatch::Near(_) | RosterMatch::Nobody => {
                self.otherwise(name).filter(|_| means.is_none())
            }
        };
        let person = match person {
            Some(person) if means.is_none() && self.knows(written) => person,
            Some(person) => {
                view.matched = Matched::Otherwise;
                person
            }
            None => {
                view.matched = Matched::New;
                let typed = means.map(|it| tidy_name(it, "A player"));
                if let Some(Err(cause)) = &typed {
                    let problem = Problem::at(quoted(written), cause);
                    findings
                        .problems
                        .push(problem.asking(ImportQuestion::Player));
                }
                let wanted = typed.and_then(Result::ok).unwrap_or(wanted.to_owned());
                self.enrol(Player {
                    guest: name.guest,
                    ..Player::named(&wanted)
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
        let RosterMatch::One(player) = self.roster.find(label) else {
            return false;
        };
        self.seated
            .get(&player.id)
            .is_some_and(|games| !games.is_disjoint(&name.games))
    }

    fn enrol(&mut self, player: Player) -> Person {
        let person = Person::from(&player);
        self.index.add(&player.id, &player.name, &player.label());
        self.people.insert(player.id.clone(), person.clone());
        self.roster.add(player.clone());
        self.names.newcomers.push(player);
        person
    }
}

/// Stands where a name should: "TBD", "Player 3".
pub(crate) fn is_placeholder(name: &str) -> bool {
    const WORDS: &str = "player spieler joueur jugador name tbd tba tbc unknown unbekannt anonymous \
        anonymousplayer anon nn someone somebody nobody dummy placeholder empty opponent xxx null undefined \
        automa bot cpu";
    let word = plain(name).replace(|c: char| !c.is_alphabetic(), "");
    let lettered = word.len() == 7 && plain(name).starts_with("player ");
    // "P3" is a seat, and "P" somebody's initial.
    let is_numbered = word == "p" && name.contains(char::is_numeric);
    among(&word, WORDS)
        || is_numbered
        || lettered
        || is_missing(name)
        || name.chars().all(|c| "?-–— ".contains(c))
}
