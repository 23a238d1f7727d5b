//! What comes with a choice besides its key: a text, or the thing on the board that was clicked.

use std::fmt;

use serde::Serialize;
use ts_rs::TS;

/// What can be clicked on a board. Its choice has no key, and goes by this name instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export_to = "host.ts")]
pub enum Target {
    Entry,
    Map,
    Constellation,
}

impl Target {
    const ALL: [Self; 3] = [Self::Entry, Self::Map, Self::Constellation];

    fn word(self) -> &'static str {
        match self {
            Self::Entry => "entry",
            Self::Map => "map",
            Self::Constellation => "constellation",
        }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// Nothing came, or nothing that its target can use.
    None,
    Text(String),
    /// By its number.
    Entry(usize),
    /// In tiles.
    Place([f64; 2]),
    /// By its index.
    Constellation(usize),
}

impl Answer {
    pub fn read(key: &str, answer: Option<&str>) -> Self {
        let target = Target::ALL.into_iter().find(|it| it.word() == key);
        let read = |text: &str| match target {
            None => Some(Self::Text(text.to_owned())),
            Some(Target::Entry) => text.parse().ok().map(Self::Entry),
            Some(Target::Map) => place(text).map(Self::Place),
            Some(Target::Constellation) => text.parse().ok().map(Self::Constellation),
        };
        answer.and_then(read).unwrap_or(Self::None)
    }

    /// `seat,die`: a die by its place in a Row.
    pub fn die(&self) -> Option<(usize, usize)> {
        let (seat, die) = self.text().split_once(',')?;
        seat.parse().ok().zip(die.parse().ok())
    }

    pub fn text(&self) -> &str {
        match self {
            Self::Text(text) => text,
            _ => "",
        }
    }
}

/// `x,y`, if a score sheet could spell its cell.
fn place(text: &str) -> Option<[f64; 2]> {
    let along = |text: &str| text.parse().ok().filter(|at: &f64| at.abs() < 9000.0);
    let (x, y) = text.split_once(',')?;
    Some([along(x)?, along(y)?])
}
