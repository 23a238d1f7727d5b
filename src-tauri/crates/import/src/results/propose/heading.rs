//! What a column's heading says.

use lazy_regex::{regex, regex_captures, regex_is_match};

use super::words::Topic::{self, *};
use super::words::{FILLER, NUMBERS, PHRASES, SEATS, TOPICS};
use crate::grid::GridRow;
use crate::results::date::is_date;
use crate::results::value::{among, number, ordinal, plain};

#[derive(Clone, Debug, Default)]
pub struct Heading {
    pub text: String,
    pub topic: Option<Topic>,
    /// The 2 of "Player 2", "Score B" or "2nd".
    pub number: Option<u32>,
    /// The number is a finishing place, as in "2nd" or "Runner-up".
    pub is_ordinal: bool,
    /// The words that the vocabulary lacks: a player's name, perhaps.
    pub unknown: Vec<String>,
    words: Vec<String>,
    topics: Vec<Topic>,
}

impl Heading {
    pub fn read(text: &str) -> Self {
        let mut own = Self::default();
        (own.text, own.words) = (text.to_owned(), words(text));
        for (index, word) in own.words.iter().enumerate() {
            let lost = among(word, "runner loser losers losing verlierer").then_some(2);
            let spelt = NUMBERS.split(' ').position(|number| number == word);
            let is_letter = index > 0 && word.len() == 1;
            let letter = "abcdef".find(word).filter(|_| is_letter);
            let count = spelt.or(letter).map(|at| at as u32 + 1);
            if let Some(place) = lost.or(ordinal(word).filter(|_| word != "winner")) {
                (own.number, own.is_ordinal) = (Some(place), true);
            } else if let Some(number) = count.or(word.parse().ok()) {
                // "Player 1, round 2" is about the first player.
                let counts_games = own.topics.last() == Some(&Game);
                own.number = own.number.filter(|_| counts_games).or(Some(number));
            } else if let Some(topic) = topic_of(word, own.words.get(index + 1)) {
                own.topics.push(topic);
            } else if !among(word, FILLER) {
                own.unknown.push(word.clone());
            }
        }
        let sign = (own.words.is_empty() && text.contains(['#', '№'])).then_some(Number);
        own.topic = own.topics.iter().copied().min().or(sign);
        own.refined()
    }

    /// Phrases that mean something other than their leading word.
    fn refined(mut self) -> Self {
        let has = |topic| self.topics.contains(&topic);
        let is_award = has(Points) && has(Place) && self.number.is_none();
        let is_leagues = is_award || has(Season) || self.says("league liga");
        let (is_name, of) = (self.says("name"), [Side, Kind, Game, Season, Name]);
        match self.topic {
            Some(Points | Place | Total) if is_leagues => self.topic = Some(Summary),
            _ if is_name && self.says("last family") => self.topic = Some(Surname),
            _ if is_name && self.says("first") => (self.number, self.is_ordinal) = (None, false),
            Some(Name) if is_name && self.words.len() > 1 => {
                self.topic = of.into_iter().find(|it| has(*it))
            }
            Some(Name) => self.is_ordinal &= self.says("loser losing runner"),
            Some(Aside) if self.says("host") && has(Points) => self.topic = Some(Points),
            Some(Date) if has(Number) => self.topic = Some(Game),
            Some(Points) if has(Winner) => (self.number, self.is_ordinal) = (Some(1), true),
            _ => {}
        }
        self
    }

    /// Whether it has one of these words, which are separated by spaces.
    pub fn says(&self, any_of: &str) -> bool {
        self.words.iter().any(|word| among(word, any_of))
    }

    /// Whether we know every word of it.
    pub fn is_sure(&self) -> bool {
        self.unknown.is_empty()
    }

    /// Whether we know it as a whole, and not only some or each of its words.
    pub fn is_exact(&self) -> bool {
        let fit = match self.topics[..] {
            [] => self.is_ordinal || self.says(SEATS) || self.topic.is_some(),
            [_]
            | [Game | Date, Date | Number | Aside]
            | [Date | Number, Game]
            | [
                Name,
                Name | Number | Side | Points | Place | Total | Eclipses | Seals | Omens,
            ]
            | [Points | Place | Winner | Side | Game | Season, Name]
            | [Total | Winner | Side, Points]
            | [Points, Total]
            | [Aside, Aside | Date] => true,
            [Place, Points] => self.number.is_some(),
            _ => false,
        };
        let is_phrase = PHRASES
            .split(", ")
            .any(|phrase| phrase.split(' ').eq(&self.words));
        is_phrase || fit && self.unknown.iter().all(|word| among(word, SEATS))
    }

    /// Whether it is about this and nothing else.
    pub fn is(&self, topic: Topic) -> bool {
        self.is_sure() && self.topic == Some(topic)
    }

    pub fn sums_up(&self) -> bool {
        self.is(Total) || self.is(Summary)
    }

    /// Whether it says when, or which game.
    pub fn files(&self) -> bool {
        self.is(Date) || self.is(Game)
    }

    /// Whether its last word is one that we know: "Pub table", and not "Last round goals".
    pub fn ends_known(&self) -> bool {
        self.words.last() != self.unknown.last()
    }

    /// "Mary Day" and "Al Best" may be players, and "Personal best" may not.
    pub fn may_be_name(&self) -> bool {
        let is_proper = regex_is_match!(r"^\p{Lu}\pL*( \p{Lu}\pL*)+$", &self.text);
        self.topics.iter().all(|it| matches!(it, Date | Surname))
            || is_proper && self.unknown.first() == self.words.first()
    }

    /// Whether `other` has every word that tells this one's seat: "your" of "Your name".
    pub fn is_in(&self, other: &Self) -> bool {
        let is_ours = |word: &str| TOPICS.contains_key(word) || among(word, FILLER);
        let mut own = self.words.clone();
        own.retain(|word| among(word, SEATS) || !is_ours(word));
        !own.is_empty() && own.iter().all(|word| other.words.contains(word))
    }

    /// Whose column this is: "Mary Ann" of "Mary Ann (points)", or all of a heading that is only a name.
    pub fn owner(&self) -> String {
        let is_figure = |part: &&str| {
            let word = plain(part.trim_matches(|c: char| !c.is_alphanumeric()));
            let topic = TOPICS.get(&*word).filter(|_| !self.unknown.contains(&word));
            topic.is_some_and(|topic| (Eclipses..=Winner).contains(topic))
        };
        let (figures, rest): (Vec<_>, Vec<_>) = self.text.split([' ', '_']).partition(is_figure);
        match regex_captures!(r"^[ :/–\[-]*(.+?)(?:['’]s)?[ :/–\]-]*$", &rest.join(" ")) {
            Some((_, name)) if !figures.is_empty() => name.to_owned(),
            _ => self.text.clone(),
        }
    }
}

/// A single letter is short for something only before a number: "P1" is a player, and "Sam P" is Sam.
fn topic_of(word: &str, next: Option<&String>) -> Option<Topic> {
    let numbered = next.is_some_and(|next| next.parse::<u32>().is_ok());
    match word {
        "s" if numbered => Some(Points),
        "p" | "g" | "r" | "w" if !numbered => None,
        _ => TOPICS.get(word).copied(),
    }
}

/// Splits at punctuation, at capitals inside a word, around digits, and after the "game" of "gameid".
fn words(text: &str) -> Vec<String> {
    let word = regex!(
        r"\d+(st|nd|rd|th|位|(?i:st|nd|rd|th|er|re|[eè]me|e)\b)?|\p{Lu}*[\pL\pM--\p{Lu}]+|\p{Lu}+"
    );
    let glued = regex!("^(game|player|match|total|spiel|gesamt)(..+)");
    let unglued = |word: &str| match glued.captures(word).map(|it| it.extract().1) {
        Some(two @ [_, rest]) if TOPICS.contains_key(rest) && !TOPICS.contains_key(word) => {
            two.map(str::to_owned).into()
        }
        _ => vec![word.to_owned()],
    };
    let words = word.find_iter(text).take(20);
    words.flat_map(|it| unglued(&plain(it.as_str()))).collect()
}

/// A number or a date, which no heading of ours is.
pub fn is_value(cell: &str) -> bool {
    number(cell).is_some() || is_date(cell)
}

pub fn is_wordy(row: &GridRow) -> bool {
    // Numbers are quicker to tell than dates.
    let has_number = row.filled().any(|cell| cell.parse::<u32>().is_ok());
    row.filled().nth(1).is_some() && !has_number && !row.filled().any(is_value)
}

/// The 3 of "Game 3" or "Week 3".
pub fn numbered_game(text: &str) -> Option<u32> {
    Some(Heading::read(text)).filter(Heading::files)?.number
}

pub fn is_heading_row(row: &GridRow) -> bool {
    let leads =
        |it: Heading| it.number.is_none() && it.files() || it.is(Name) && it.number < Some(2);
    // Figures may be kept beside the headings, past an empty cell.
    let cells = row
        .cells
        .iter()
        .map(String::as_str)
        .skip_while(|cell| cell.is_empty());
    let block = cells.take_while(|cell| !cell.is_empty());
    let is_known =
        |cell: &str| cell.starts_with(char::is_alphabetic) && Heading::read(cell).is_exact();
    let length = block.clone().count();
    let heads_block = || length > 2 && length < row.filled().count() && block.clone().all(is_known);
    (is_wordy(row) || heads_block()) && row.filled().map(Heading::read).any(leads)
}
