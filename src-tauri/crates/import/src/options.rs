//! What the user says about a file. It is applied before any guess, and always wins.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A mapping with as much filled in as the user has said. A mapping file is this, as JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
#[ts(export_to = "import.ts", rename = "ReadOptions")]
pub struct Options {
    pub encoding: Option<String>,
    pub separator: Option<char>,
    /// Only this sheet of a workbook.
    pub sheet: Option<String>,
    /// The line of the headings, or 0 if there are none.
    pub headings: Option<usize>,
    pub lines: Vec<LineChoice>,
    pub layout: Option<Shape>,
    /// Columns by heading or by letter, and what they hold.
    pub columns: Vec<(String, ColumnRole)>,
    /// Columns by heading or by letter, and which of a row's players they are about, from 1.
    pub seats: Vec<(String, u32)>,
    pub dates: Option<DateOrder>,
    /// The night of results that have no date.
    pub date: Option<NaiveDate>,
    /// The year of dates that have none.
    pub year: Option<u32>,
    pub numbers: Option<Numbers>,
    /// Whether a game that each of its two players has reported counts only once.
    pub once: Option<bool>,
    /// The game, where no column says.
    pub kind: Option<String>,
    /// In a log of several games, the title of the one to take.
    pub plays: Option<String>,
    /// Words in the cells, and what they stand for.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub words: Vec<(String, Meaning)>,
    /// The guesses that the user has agreed to.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub accepted: Vec<Proposed>,
}

impl Options {
    /// These, with what they leave open taken from `earlier`.
    pub fn over(self, earlier: Self) -> Self {
        Self {
            encoding: self.encoding.or(earlier.encoding),
            separator: self.separator.or(earlier.separator),
            sheet: self.sheet.or(earlier.sheet),
            headings: self.headings.or(earlier.headings),
            lines: [earlier.lines, self.lines].concat(),
            layout: self.layout.or(earlier.layout),
            columns: [earlier.columns, self.columns].concat(),
            seats: [earlier.seats, self.seats].concat(),
            dates: self.dates.or(earlier.dates),
            date: self.date.or(earlier.date),
            year: self.year.or(earlier.year),
            numbers: self.numbers.or(earlier.numbers),
            once: self.once.or(earlier.once),
            kind: self.kind.or(earlier.kind),
            plays: self.plays.or(earlier.plays),
            words: [earlier.words, self.words].concat(),
            accepted: [earlier.accepted, self.accepted].concat(),
        }
    }
}

/// A line to leave out, or one to read that would be left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "import.ts")]
pub struct LineChoice {
    /// Which of an import's files, from 0. Without it, in every file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<usize>,
    /// Without it, on every sheet.
    pub sheet: Option<String>,
    pub line: usize,
    pub skip: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export_to = "import.ts", rename = "TableShape")]
pub enum Shape {
    #[default]
    RowPerPlayer,
    ColumnPerPlayer,
    NamesAndScores,
    /// A row for each player. It is read as a column for each, with rows and columns swapped.
    ColumnPerGame,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export_to = "import.ts")]
pub enum ColumnRole {
    #[default]
    Ignore,
    /// A whole date, or the day beside a year and a month.
    Date,
    Year,
    Month,
    /// Tells games apart, as a round and a table do. Several columns can.
    Game,
    Round,
    Table,
    /// Numbers the parts of one game, whose points add up.
    Part,
    Name,
    Surname,
    /// Several names in one cell.
    Players,
    /// The name of whoever took the place in the heading.
    Finisher,
    /// Tells namesakes apart.
    PlayerId,
    Points,
    /// Every player's points in one cell: "14-9".
    Scores,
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
    /// League, semi-final or final.
    Stage,
    /// The id that an export gave the game.
    GameId,
    Guest,
    /// Marks a player who lost without playing.
    Forfeit,
}

impl ColumnRole {
    pub fn is_name(self) -> bool {
        matches!(self, Self::Name | Self::Finisher | Self::Players)
    }

    /// Can place a player by itself.
    pub fn is_result(self) -> bool {
        matches!(
            self,
            Self::Points | Self::Place | Self::Result | Self::Scores
        )
    }

    pub(crate) fn is_label(self) -> bool {
        matches!(self, Self::Game | Self::Round | Self::Table)
    }

    /// Tells of one player, and not of the whole game.
    pub(crate) fn is_personal(self) -> bool {
        use ColumnRole::*;
        let detail = matches!(
            self,
            Eclipses | Seals | Omens | RowDice | Team | Guest | Forfeit
        );
        detail || matches!(self, Surname | PlayerId | Points | Place | Result | Winner)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export_to = "import.ts")]
pub enum DateOrder {
    Dmy,
    Mdy,
    Ymd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export_to = "import.ts")]
pub enum Numbers {
    Points,
    Places,
    /// Each player's points or wins so far.
    Running,
}

/// What a word in a cell stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export_to = "import.ts", rename = "WordMeaning")]
pub enum Meaning {
    Win,
    Loss,
    Draw,
    Absent,
}

/// A part of the proposal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export_to = "import.ts")]
pub enum Proposed {
    /// What each column holds.
    Columns,
    /// Which rows, tables and sheets hold no games.
    Rows,
}
