//! The score sheet: headers, then one entry a line.

mod headers;
mod read;
mod words;
mod write;

use astral_notation::{Line, SheetError, lines};

use crate::{Entry, Game, Setup};

/// The word after `game`.
pub const GAME: &str = "astraios-starlight";

const HEADERS: [&str; 7] = [
    "game", "date", "player", "start", "glass", "tracking", "tiles",
];

/// Words that a name must be quoted to be: the headers, and those that can stand where a name does.
const RESERVED: [&str; 10] = [
    "game", "date", "player", "start", "glass", "tracking", "tiles", "name", "neutral", "finish",
];

/// A sheet that the rules accept from its first line to its last.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Replay {
    pub entries: Vec<Entry>,
    /// The game after the last entry.
    pub game: Game,
}

impl Replay {
    /// Reads a sheet and plays it. The error is that of the first line at fault.
    pub fn of(text: &str) -> Result<Self, SheetError> {
        let mut lines = worded_lines(text).peekable();
        let is_header = |line: &Result<Line, SheetError>| line.as_ref().map_or(true, is_header);
        let setup = headers::read(std::iter::from_fn(|| lines.next_if(is_header)))?;
        let mut game = Game::new(setup).map_err(SheetError::whole)?;
        let mut entries = Vec::new();
        for line in lines {
            let line = line?;
            let entry = Entry::from_line(&line, &game.setup().players)?;
            game.apply(&entry).map_err(|refusal| line.error(refusal))?;
            entries.push(entry);
        }
        Ok(Self { entries, game })
    }
}

/// The game that a sheet leaves.
pub fn replay(text: &str) -> Result<Game, SheetError> {
    Replay::of(text).map(|replay| replay.game)
}

pub fn write_sheet(setup: &Setup, entries: &[Entry]) -> String {
    let mut sheet = setup.headers() + "\n";
    for entry in entries {
        sheet += &entry.to_line(&setup.players);
        sheet.push('\n');
    }
    sheet
}

impl Setup {
    /// Reads a text that holds headers alone.
    pub fn parse(text: &str) -> Result<Self, SheetError> {
        headers::read(worded_lines(text))
    }
}

fn worded_lines(text: &str) -> impl Iterator<Item = Result<Line, SheetError>> {
    lines(text).filter(|line| !matches!(line, Ok(line) if line.words.is_empty()))
}

fn is_header(line: &Line) -> bool {
    (line.words.first()).is_some_and(|word| HEADERS.iter().any(|header| word.is(header)))
}
