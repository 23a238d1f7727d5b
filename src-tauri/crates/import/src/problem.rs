//! Why a file cannot be taken as it is.

use std::fmt;

use serde::Serialize;
use ts_rs::TS;

use crate::options::Options;

/// What the user can answer to get past a problem without editing the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export_to = "import.ts")]
pub enum ImportQuestion {
    DayOrMonth,
    Date,
    Year,
    PointsOrPlaces,
    Columns,
    Player,
    Encoding,
    /// Which game's plays to take from a log of several.
    Plays,
    /// Whether a game is a stored one that was changed.
    Changed,
    /// Whether a guess is right. Its first answer accepts it.
    Proposal,
    /// What a word in a cell means.
    Word,
    /// One that the problem's own answers settle.
    Choice,
}

/// One way past a problem.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "import.ts")]
pub struct ImportAnswer {
    pub words: String,
    /// What to add to what the user has said already.
    pub says: Options,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "import.ts", rename = "ImportProblem")]
pub struct Problem {
    pub message: String,
    pub question: Option<ImportQuestion>,
    pub answers: Vec<ImportAnswer>,
    /// Its first answer is likelier than the rest, and is part of the proposal.
    pub likely: bool,
}

impl Problem {
    pub fn new(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            question: None,
            answers: Vec::new(),
            likely: false,
        }
    }

    pub fn at(place: impl fmt::Display, cause: impl fmt::Display) -> Self {
        Self::new(format!("{place}: {cause}"))
    }

    pub fn asking(self, question: ImportQuestion) -> Self {
        Self {
            question: Some(question),
            ..self
        }
    }

    pub(crate) fn proposing(self, likely: bool) -> Self {
        Self { likely, ..self }
    }

    pub(crate) fn or(mut self, words: impl Into<String>, say: impl FnOnce(&mut Options)) -> Self {
        let (words, mut says) = (words.into(), Options::default());
        say(&mut says);
        self.answers.push(ImportAnswer { words, says });
        self
    }

    pub fn within(self, place: impl fmt::Display) -> Self {
        Self {
            message: format!("{place}: {}", self.message),
            ..self
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Problem {}

/// A user's text for a message: in quotes, short, and with no control characters.
pub(crate) fn quoted(text: &str) -> String {
    const SHOWN: usize = 60;
    let printable = |c: char| if c.is_control() { '\u{fffd}' } else { c };
    let mut shown: String = text.chars().take(SHOWN).map(printable).collect();
    if text.chars().nth(SHOWN).is_some() {
        shown.push('…');
    }
    format!("\"{shown}\"")
}
