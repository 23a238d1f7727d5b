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
        let mut seen = SeenHeaders::default();
        let mut is_header =
            |line: &Result<Line, SheetError>| line.as_ref().map_or(true, |line| seen.take(line));
        let setup = headers::read(std::iter::from_fn(|| lines.next_if(&mut is_header)))?;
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

/// `tiles` and `tracking` are both headers and repairs, and a repair can be the first entry. It is
/// one if it stands apart from the other headers, and contradicts the header of its own word.
#[derive(Default)]
struct SeenHeaders {
    last_line: usize,
    apart: bool,
    repairable: Vec<[String; 2]>,
}

impl SeenHeaders {
    /// Whether the line is one more header.
    fn take(&mut self, line: &Line) -> bool {
        self.apart |= line.number > self.last_line + 1;
        self.last_line = line.number;
        match line.words.as_slice() {
            [word, value] if word.is("tiles") || word.is("tracking") => {
                let new = [word, value].map(|word| word.text.to_lowercase());
                let contradicts = |old: &[String; 2]| old[0] == new[0] && old[1] != new[1];
                let is_repair = self.apart && self.repairable.iter().any(contradicts);
                self.repairable.retain(|old| old[0] != new[0]);
                self.repairable.push(new);
                !is_repair
            }
            _ => {
                self.apart = false;
                is_header(line)
            }
        }
    }
}

fn worded_lines(text: &str) -> impl Iterator<Item = Result<Line, SheetError>> {
    lines(text).filter(|line| !matches!(line, Ok(line) if line.words.is_empty()))
}

fn is_header(line: &Line) -> bool {
    (line.words.first()).is_some_and(|word| HEADERS.iter().any(|header| word.is(header)))
}
