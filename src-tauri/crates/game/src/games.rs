//! The list of games, and what is done to a sheet or a record of any of them.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use astral_ledger::{GameHistory, GameId, GameRecord, Ledger, Outcome, SideResult};
use astral_notation::{MAX_SHEET_BYTES, SheetError, decode, game_of, lines};

use crate::calls::CallRecord;
use crate::error::{GameError, Result, refused};
use crate::kind::Kind;
use crate::rules::Rules;
use crate::seating::replay;
use crate::sheets::{self, SheetGame};
use crate::stored::{self, check_length};
use crate::veil;

/// Hands the [`Rules`] of every game to the macro `$then`. A new game is registered here alone.
#[macro_export]
macro_rules! each_game {
    ($then:ident) => {
        $then!(astral_assembly::Game, astral_starlight::Game);
    };
}

macro_rules! register {
    ($($game:ty),+) => {
        const COUNT: usize = [$(stringify!($game)),+].len();
        const KINDS: [Kind; COUNT] = [$(<$game as Rules>::KIND),+];
        static REPLAYERS: [Replayer; COUNT] = [$(Replayer::of::<$game>()),+];
    };
}
each_game!(register);

impl Kind {
    pub const ALL: [Self; COUNT] = KINDS;

    pub fn named(word: &str) -> Result<Self> {
        let kind = Self::ALL.into_iter().find(|kind| kind.word == word);
        kind.ok_or_else(|| refused(format!("There is no game called “{word}”.")))
    }

    /// A question about a result from paper that the pieces in the box cannot give.
    pub fn doubt(&self, sides: &[SideResult]) -> Option<String> {
        (Replayer::named(self.word).ok()?.doubt)(sides)
    }

    /// The game whose reader should take a sheet. A misspelt `game` header goes to the nearest, and
    /// a missing one to the first, so that the reader can name the line at fault.
    pub fn of_sheet(text: &str) -> Self {
        let said = game_of(text).unwrap_or_default();
        let is_near = |kind: &Self| kind.word.split('-').any(|part| said.contains(part));
        let near = Self::ALL.into_iter().rfind(is_near);
        Self::named(&said).ok().or(near).unwrap_or(Self::ALL[0])
    }
}

/// One game's instances of the generic functions.
struct Replayer {
    word: &'static str,
    read_sheet: fn(&str) -> Result<SheetGame, SheetError>,
    write_sheet: fn(&Ledger, &GameHistory) -> Result<String>,
    is_veiled: fn(&Ledger, &GameRecord) -> Result<bool>,
    outcome: fn(&Ledger, &GameHistory) -> Result<Option<Outcome>>,
    progress: fn(&Ledger, &GameRecord) -> Result<String>,
    calls: fn(&Ledger, &GameRecord) -> Result<Vec<CallRecord>>,
    doubt: fn(&[SideResult]) -> Option<String>,
}

impl Replayer {
    const fn of<R: Rules>() -> Self {
        Self {
            word: R::KIND.word,
            read_sheet: sheets::read::<R>,
            write_sheet: sheets::write::<R>,
            is_veiled: |ledger, it| Ok(veil::hides(it, replay::<R>(ledger, it)?.0.game())),
            outcome: stored::outcome::<R>,
            progress: |ledger, it| Ok(R::progress(&replay::<R>(ledger, it)?.0)),
            calls: |ledger, it| Ok(R::calls(&replay::<R>(ledger, it)?.0)),
            doubt: R::doubt,
        }
    }

    fn named(word: &str) -> Result<&'static Self> {
        let found = REPLAYERS.iter().find(|it| it.word == word);
        found.ok_or_else(|| GameError::UnknownGame(word.to_owned()))
    }
}

pub fn read_sheet(text: &str) -> Result<SheetGame> {
    Ok((Replayer::named(Kind::of_sheet(text).word)?.read_sheet)(
        text,
    )?)
}

/// A stored game's sheet, under today's names. Refused while the game is veiled.
pub fn write_sheet(ledger: &Ledger, id: &GameId) -> Result<String> {
    let history = unveiled(ledger, id)?;
    (Replayer::named(&history.game().kind)?.write_sheet)(ledger, &history)
}

/// A stored game's calls, each with its verdict. Refused while the game is veiled.
pub fn calls(ledger: &Ledger, id: &GameId) -> Result<Vec<CallRecord>> {
    let history = unveiled(ledger, id)?;
    let record = history.game();
    if record.setup.is_empty() {
        return Ok(Vec::new());
    }
    let calls = (Replayer::named(&record.kind)?.calls)(ledger, record)?.into_iter();
    Ok(calls.map(|call| call.corrected(history.done())).collect())
}

fn unveiled(ledger: &Ledger, id: &GameId) -> Result<GameHistory> {
    let history = ledger.history(id)?;
    match is_veiled(ledger, history.game())? {
        true => Err(GameError::Veiled),
        false => Ok(history),
    }
}

/// Whether a game's entries would give away a Veiled Score.
pub fn is_veiled(ledger: &Ledger, record: &GameRecord) -> Result<bool> {
    Ok(veil::could_hide(record) && (Replayer::named(&record.kind)?.is_veiled)(ledger, record)?)
}

/// The outcome that today's rules give a stored game. Refused if an entry no longer fits.
pub fn replayed_outcome(ledger: &Ledger, history: &GameHistory) -> Result<Option<Outcome>> {
    (Replayer::named(&history.game().kind)?.outcome)(ledger, history)
}

/// How far along a stored game is. Refused if it is too long for the table.
pub fn progress(ledger: &Ledger, record: &GameRecord) -> Result<String> {
    check_length(record.entries.len())?;
    (Replayer::named(&record.kind)?.progress)(ledger, record)
}

impl SheetGame {
    pub fn from_file(path: &Path) -> Result<Self> {
        read_sheet(&Self::text_of(path)?)
    }

    /// As [`SheetGame::from_file`], but one that is too long to play on is refused unread.
    pub fn for_table(path: &Path) -> Result<Self> {
        let text = Self::text_of(path)?;
        check_length(lines(&text).take(stored::MOST_ENTRIES + 1).count())?;
        read_sheet(&text)
    }

    /// One byte past the limit is enough to refuse a file, however large it is.
    pub fn text_of(path: &Path) -> Result<String> {
        let mut bytes = Vec::new();
        let limit = MAX_SHEET_BYTES as u64 + 1;
        File::open(path)
            .and_then(|file| file.take(limit).read_to_end(&mut bytes))
            .map_err(refused)?;
        Ok(decode(&bytes)?)
    }
}
