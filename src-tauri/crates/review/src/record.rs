//! What a review is made from, and reading it from a sheet or the ledger.

use astral_game::seating::{read_entries, start_of};
use astral_game::{Kind, Result, Rules, each_game, refused, sheet_head};
use astral_ledger::{GameHistory, GameId, Ledger, LedgerError, Subject};

use crate::times::Times;
use crate::view::{PastTable, Review};

/// What a game supplies in order to be reviewed.
pub trait Reviewed: Rules {
    /// Refused if an entry does not fit, or if the last one leaves the game unfinished.
    fn review(record: &Record<Self>) -> Result<Review>;
    /// The table that `self` is, just after `entry` made `events` happen.
    fn table(&self, number: usize, entry: &Self::Entry, events: &[Self::Event]) -> PastTable;
}

pub struct Record<R: Rules> {
    pub(crate) start: R,
    pub(crate) entries: Vec<R::Entry>,
    /// Where each entry is on the sheet.
    pub(crate) lines: Vec<usize>,
    pub(crate) times: Times,
}

pub(crate) fn unfinished() -> astral_game::GameError {
    refused("This game is not finished, so it has no review yet.")
}

impl<R: Reviewed> Record<R> {
    /// An untimed game, whose entries stand on the lines from `first_line` on.
    pub fn new(start: R, entries: Vec<R::Entry>, first_line: usize) -> Self {
        Self {
            lines: (first_line..).take(entries.len()).collect(),
            start,
            entries,
            times: Times::default(),
        }
    }

    pub fn review(&self) -> Result<Review> {
        R::review(self)
    }

    fn of_sheet(text: &str) -> Result<Self> {
        let (start, entries, _) = R::read_sheet(text)?;
        // The headers come first, and every later line that has words is one entry.
        let worded = astral_notation::lines(text).flatten();
        let worded = worded.filter(|line| !line.words.is_empty());
        let mut lines: Vec<usize> = worded.map(|line| line.number).collect();
        Ok(Self {
            lines: lines.split_off(lines.len().saturating_sub(entries.len())),
            start,
            entries,
            times: Times::default(),
        })
    }

    fn of_stored(ledger: &Ledger, stored: &Stored) -> Result<Self> {
        let record = stored.history.game();
        let (start, aliases) = start_of::<R>(ledger, record)?;
        let head = sheet_head(ledger, &stored.history, &start)?;
        let entries = read_entries::<R>(&record.entries, &aliases)?;
        Ok(Self {
            times: Times::of(&stored.history, stored.began, &aliases),
            ..Self::new(start, entries, head.lines().count() + 1)
        })
    }

    fn tables(&self, is_wanted: &dyn Fn(usize) -> bool) -> Result<Vec<PastTable>> {
        let (mut game, mut tables) = (self.start.clone(), Vec::new());
        for (number, entry) in (1..).zip(&self.entries) {
            let events = game.play(entry)?;
            if is_wanted(number) {
                tables.push(game.table(number, entry, &events));
            }
        }
        Ok(tables)
    }
}

/// A stored game that has a result and entries.
struct Stored {
    history: GameHistory,
    began: chrono::DateTime<chrono::Utc>,
}

impl Stored {
    fn read(ledger: &Ledger, id: &GameId) -> Result<Self> {
        let revisions = ledger.log(Subject::Game, &id.0)?;
        let missing = || LedgerError::Missing("game", id.to_string());
        let began = revisions.first().ok_or_else(missing)?.at;
        let history = GameHistory::from_line(revisions)?;
        match history.game() {
            game if game.outcome.is_none() => Err(unfinished()),
            game if game.setup.is_empty() => Err(refused(
                "Only the result of this game is known, so it has no review.",
            )),
            _ => Ok(Self { history, began }),
        }
    }
}

/// One game's instances of the generic functions.
struct Reviewer {
    word: &'static str,
    of_sheet: fn(&str) -> Result<Review>,
    of_stored: fn(&Ledger, &Stored) -> Result<Review>,
    tables: TablesOf,
}

type TablesOf = fn(&Ledger, &Stored, &dyn Fn(usize) -> bool) -> Result<Vec<PastTable>>;

macro_rules! register {
    ($($game:ty),+) => {
        static REVIEWERS: &[Reviewer] = &[$(Reviewer::of::<$game>()),+];
    };
}
each_game!(register);

impl Reviewer {
    const fn of<R: Reviewed>() -> Self {
        Self {
            word: R::KIND.word,
            of_sheet: |text| Record::<R>::of_sheet(text)?.review(),
            of_stored: |ledger, stored| Record::<R>::of_stored(ledger, stored)?.review(),
            tables: |ledger, stored, wanted| Record::<R>::of_stored(ledger, stored)?.tables(wanted),
        }
    }

    fn named(word: &str) -> Result<&'static Self> {
        let found = REVIEWERS.iter().find(|it| it.word == word);
        found.ok_or_else(|| astral_game::GameError::UnknownGame(word.to_owned()))
    }
}

pub fn of_sheet(text: &str) -> Result<Review> {
    (Reviewer::named(Kind::of_sheet(text).word)?.of_sheet)(text)
}

/// Under today's names. Its lines are those of the sheet that the game is saved as.
pub fn of_stored(ledger: &Ledger, id: &GameId) -> Result<Review> {
    let stored = Stored::read(ledger, id)?;
    (Reviewer::named(&stored.history.game().kind)?.of_stored)(ledger, &stored)
}

/// A finished game's table after each of the entries that are wanted.
pub fn tables(
    ledger: &Ledger,
    id: &GameId,
    is_wanted: &dyn Fn(usize) -> bool,
) -> Result<Vec<PastTable>> {
    let stored = Stored::read(ledger, id)?;
    (Reviewer::named(&stored.history.game().kind)?.tables)(ledger, &stored, is_wanted)
}
