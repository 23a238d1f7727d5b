//! Score sheets of either game, to and from the ledger.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use astral_ledger::{
    Filing, GameHistory, GameId, GameRecord, Ledger, Outcome, PlayerId, SeasonId, Source,
};
use astral_notation::{MAX_SHEET_BYTES, SheetError, Tag, decode, fold_name, game_of, lines};
use chrono::NaiveDate;
use uuid::Uuid;

use crate::HostError;
use crate::error::{Result, refused};
use crate::kinds::Kind;
use crate::played::Played;
use crate::rules::Rules;
use crate::seating::{enrol, find_players, first_aliases, replay, seatings, write_entries};
use crate::session::{VEIL_LIFTED, stored_setup, timed_outcome};

/// A sheet that the rules accept, in the form that the ledger stores.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SheetGame {
    /// Its `@id`. Without one, an id made from its content, the same on every laptop.
    pub id: GameId,
    pub kind: String,
    pub date: Option<NaiveDate>,
    /// Its `@season`.
    pub season: Option<String>,
    /// By seat.
    pub names: Vec<String>,
    pub sides: Vec<usize>,
    pub setup: String,
    pub entries: Vec<String>,
    pub marks: BTreeSet<String>,
    pub outcome: Option<Outcome>,
}

pub fn read_sheet(text: &str) -> Result<SheetGame> {
    // Without a known `game` header, the first game's reader names the line at fault.
    let kind = Kind::named(&game_of(text).unwrap_or_default());
    let kind = kind.or_else(|_| Kind::named(astral_assembly::GAME))?;
    Ok((kind.read_sheet)(text)?)
}

/// A stored game's sheet, under today's names. Refused while the game is veiled.
pub fn write_sheet(ledger: &Ledger, id: &GameId) -> Result<String> {
    let history = ledger.history(id)?;
    (Kind::named(&history.game().kind)?.write_sheet)(ledger, &history)
}

/// Whether a game's entries would give away a Veiled Score.
pub fn is_veiled(ledger: &Ledger, record: &GameRecord) -> Result<bool> {
    if record.setup.is_empty() || record.outcome.is_some() {
        return Ok(false);
    }
    (Kind::named(&record.kind)?.is_veiled)(ledger, record)
}

/// The outcome that today's rules give a stored game. Refused if an entry no longer fits.
pub fn replayed_outcome(ledger: &Ledger, history: &GameHistory) -> Result<Option<Outcome>> {
    (Kind::named(&history.game().kind)?.replayed_outcome)(ledger, history)
}

impl SheetGame {
    pub fn from_file(path: &Path) -> Result<Self> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| {
                file.take(MAX_SHEET_BYTES as u64 + 1)
                    .read_to_end(&mut bytes)
            })
            .map_err(refused)?;
        read_sheet(&decode(&bytes)?)
    }

    /// The record of this game, with `players` by seat.
    pub fn into_record(self, filing: Filing, players: Vec<PlayerId>) -> GameRecord {
        let seats = seatings(players, &self.sides);
        GameRecord {
            setup: self.setup,
            entries: self.entries,
            marks: self.marks,
            outcome: self.outcome,
            ..GameRecord::new(&self.kind, Source::Sheet, filing, seats)
        }
    }

    /// Adds the game to the ledger, and any of its players that the roster lacks.
    pub fn store(
        self,
        ledger: &Ledger,
        night: NaiveDate,
        season: Option<SeasonId>,
    ) -> Result<GameHistory> {
        ledger.transact(|| {
            let seats = self.names.iter().map(|name| (name.as_str(), None));
            let (players, newcomers) = find_players(ledger, seats)?;
            enrol(ledger, &newcomers)?;
            let id = self.id.clone();
            let record = self.into_record(ledger.next_filing(night, season)?, players);
            Ok(ledger.add_game(&id, record)?)
        })
    }

    /// The open season that its `@season` names, if the ledger has one.
    pub(crate) fn open_season(&self, ledger: &Ledger) -> Result<Option<SeasonId>> {
        let wanted = self.season.as_deref().map(fold_name);
        let season = ledger.seasons()?.into_iter().find(|season| {
            Some(fold_name(&season.name)) == wanted && season.kind == self.kind && !season.closed
        });
        Ok(season.map(|season| season.id))
    }
}

pub(crate) fn read<R: Rules>(text: &str) -> Result<SheetGame, SheetError> {
    let (start, entries, date) = R::read_sheet(text)?;
    let tags: Vec<Tag> = lines(text).flatten().flat_map(|line| line.tags).collect();
    let tag = |key: &str| tags.iter().find(|tag| tag.key == key).map(Tag::value);
    let (played, _) = Played::replay(start.clone(), entries);
    let names = start.names();
    let aliases = first_aliases(names.len());
    let entries = write_entries::<R>(played.entries(), &aliases);
    let id = tag("id").filter(|id| !id.is_empty()).unwrap_or_else(|| {
        let folded: Vec<String> = names.iter().map(|name| fold_name(name)).collect();
        let content = start.headers(&folded, date) + &entries.join("\n");
        Uuid::new_v5(&Uuid::NAMESPACE_OID, content.as_bytes()).to_string()
    });
    let mut marks = BTreeSet::new();
    marks.extend(tag(VEIL_LIFTED).map(|_| VEIL_LIFTED.to_owned()));

    Ok(SheetGame {
        id: GameId(id),
        kind: R::KIND.to_owned(),
        date,
        season: tag("season"),
        sides: start.sides(),
        setup: stored_setup(&start, &aliases, start.plan().second_press),
        names,
        entries,
        marks,
        outcome: R::outcome(&played),
    })
}

pub(crate) fn write<R: Rules>(ledger: &Ledger, history: &GameHistory) -> Result<String> {
    let record = history.game();
    if is_veiled(ledger, record)? {
        return Err(HostError::Veiled);
    }
    let (played, misfits) = replay::<R>(ledger, record)?;
    let names = played.start().names();
    let headers = played.start().headers(&names, Some(record.filing.night));
    let mut sheet = vec![headers.trim_end().to_owned()];
    sheet.push(Tag::new("id", &history.id().0).to_string());
    let seasons = ledger.seasons()?.into_iter();
    let season = seasons.filter(|season| Some(&season.id) == record.filing.season.as_ref());
    sheet.extend(season.map(|season| Tag::new("season", &season.name).to_string()));
    sheet.extend(record.marks.get(VEIL_LIFTED).map(|mark| format!("@{mark}")));
    sheet.push(String::new());
    sheet.extend(write_entries::<R>(played.entries(), &names));
    sheet.extend(write_entries::<R>(&misfits, &names));
    Ok(sheet.join("\n") + "\n")
}

pub(crate) fn veiled<R: Rules>(ledger: &Ledger, record: &GameRecord) -> Result<bool> {
    let (played, _) = replay::<R>(ledger, record)?;
    Ok(played.game().is_veiled() && !record.marks.contains(VEIL_LIFTED))
}

pub(crate) fn outcome<R: Rules>(ledger: &Ledger, history: &GameHistory) -> Result<Option<Outcome>> {
    let (mut played, misfits) = replay::<R>(ledger, history.game())?;
    for entry in misfits {
        let number = played.entries().len() + 1;
        let misfit = |cause| refused(format!("Entry {number} no longer fits. {cause}"));
        played.push(entry).map_err(misfit)?;
    }
    let sands = history.done().iter().filter_map(|step| step.sand.as_ref());
    Ok(timed_outcome(&played, &history.game().seats, sands))
}
