use std::fmt;

use crate::decode::split_lines;
use crate::{SheetError, check_size, quote};

/// One word of a line, without its quotes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Word {
    pub text: String,
    /// A quoted word is always a name or a label, and never one of the notation's own words.
    pub quoted: bool,
}

impl Word {
    /// Whether this is the notation's own word `keyword`, in any letter case.
    pub fn is(&self, keyword: &str) -> bool {
        !self.quoted && self.text.eq_ignore_ascii_case(keyword)
    }
}

/// The word as a message shows it: cut short if it is long, and with no control characters.
impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 40;
        let mut shown: String = (self.text.chars().take(SHOWN))
            .map(|c| if c.is_control() { '\u{FFFD}' } else { c })
            .collect();
        if self.text.chars().nth(SHOWN).is_some() {
            shown.push('…');
        }
        write!(f, "“{shown}”")
    }
}

/// An `@` word and the words after it, as in `@season "Spring 2026"`. The rules ignore tags.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tag {
    /// In lower case, without the `@`.
    pub key: String,
    pub values: Vec<String>,
}

impl Tag {
    pub fn new(key: &str, value: &str) -> Self {
        Self {
            key: key.to_lowercase(),
            values: vec![value.to_owned()],
        }
    }

    /// All the words after the key, so that `@season Spring 2026` needs no quotes.
    pub fn value(&self) -> String {
        self.values.join(" ")
    }
}

/// The tag as a sheet spells it.
impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "@{}", self.key)?;
        for value in &self.values {
            let plain = |c: char| c.is_alphanumeric() || "-_:.+/".contains(c);
            if !value.is_empty() && value.chars().all(plain) {
                write!(f, " {value}")?;
            } else {
                write!(f, " {}", quote(value))?;
            }
        }
        Ok(())
    }
}

/// A line of a sheet, without its comment.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Line {
    /// Counted from 1, blank lines too.
    pub number: usize,
    /// The words before any `@` word. Empty on a line of tags alone.
    pub words: Vec<Word>,
    pub tags: Vec<Tag>,
}

impl Line {
    /// Splits one line into words and tags.
    pub fn parse(number: usize, text: &str) -> Result<Self, SheetError> {
        let mut words = Vec::new();
        let mut tags: Vec<Tag> = Vec::new();
        let mut rest = text.trim_start_matches(is_gap);
        while !rest.is_empty() && !rest.starts_with('#') {
            let (word, fault) = take_word(&mut rest);
            // What follows an `@` word is not the rules' business, so it cannot spoil a sheet.
            match (word.text.strip_prefix('@'), tags.last_mut(), fault) {
                (Some(key), _, _) if !word.quoted => tags.push(Tag {
                    key: key.to_lowercase(),
                    values: Vec::new(),
                }),
                (_, Some(tag), _) => tag.values.push(word.text),
                (_, None, Some(fault)) => return Err(SheetError::at(number, fault)),
                (_, None, None) => words.push(word),
            }
            rest = rest.trim_start_matches(is_gap);
        }
        Ok(Self {
            number,
            words,
            tags,
        })
    }

    /// An error that blames this line.
    pub fn error(&self, cause: impl fmt::Display) -> SheetError {
        SheetError::at(self.number, cause)
    }
}

/// The lines of a sheet that hold words or tags.
///
/// They are split one at a time, so a reader meets the faults of a sheet in their order. A text
/// that is too large gives that error and nothing else.
pub fn lines(text: &str) -> impl Iterator<Item = Result<Line, SheetError>> {
    let too_large = check_size(text.len()).err();
    let text = if too_large.is_some() { "" } else { text };
    let parsed = (split_lines(text).zip(1..))
        .map(|(text, number)| Line::parse(number, text))
        .filter(|line| !matches!(line, Ok(line) if line.words.is_empty() && line.tags.is_empty()));
    too_large.map(Err).into_iter().chain(parsed)
}

/// The game that a sheet's `game` header names, in lower case.
pub fn game_of(text: &str) -> Option<String> {
    lines(text)
        .flatten()
        .find_map(|line| match line.words.as_slice() {
            [header, game] if header.is("game") => Some(game.text.to_lowercase()),
            _ => None,
        })
}

fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || letter == '\u{FEFF}'
}

fn ends_word(letter: char) -> bool {
    is_gap(letter) || letter == '#'
}

/// Takes the word at the start of `rest`, and says what is wrong with its quotes, if anything.
fn take_word(rest: &mut &str) -> (Word, Option<&'static str>) {
    // Word processors and phones turn straight quotes into curly ones as they are typed.
    let quoted = [('"', '"'), ('“', '”'), ('„', '“')]
        .into_iter()
        .find_map(|(open, close)| Some((rest.strip_prefix(open)?, close)));
    let (text, fault) = match quoted {
        Some((inside, close)) => {
            *rest = inside;
            take_quoted(rest, close)
        }
        None => {
            let (text, after) = rest.split_at(rest.find(ends_word).unwrap_or(rest.len()));
            *rest = after;
            let fault = "A quote stands inside a word. Put the whole name in quotes, and write \"\" for a quote inside it.";
            (text.to_owned(), text.contains('"').then_some(fault))
        }
    };
    let quoted = quoted.is_some();
    (Word { text, quoted }, fault)
}

fn take_quoted(rest: &mut &str, close: char) -> (String, Option<&'static str>) {
    let mut text = String::new();
    while let Some((part, after)) = rest.split_once(close) {
        text.push_str(part);
        if let Some(more) = after.strip_prefix(close) {
            text.push(close);
            *rest = more;
        } else {
            *rest = after;
            let joined = after.starts_with(|letter| !ends_word(letter));
            let fault =
                "A space must follow a closing quote. Write \"\" for a quote inside a name.";
            return (text, joined.then_some(fault));
        }
    }
    text.push_str(std::mem::take(rest));
    (text, Some("A quote is opened and never closed."))
}
