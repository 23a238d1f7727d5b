//! Score sheets of any game, to and from the ledger.

use std::collections::BTreeSet;

use astral_ledger::{
    Filing, GameHistory, GameId, GameRecord, Ledger, Outcome, PlayerId, SeasonId, Source,
};
use astral_notation::{SheetError, Tag, fold_name, lines};
use chrono::NaiveDate;
use uuid::Uuid;

use crate::error::Result;
use crate::rules::{Played, Rules};
use crate::seating::{enrol, first_aliases, read_players, replay, seatings, write_entries};
use crate::stored::StoredSetup;
use crate::veil;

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

impl SheetGame {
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
            let (players, newcomers) = read_players(ledger, &self.names)?;
            enrol(ledger, &newcomers)?;
            let id = self.id.clone();
            let record = self.into_record(ledger.next_filing(night, season)?, players);
            Ok(ledger.add_game(&id, record)?)
        })
    }

    /// The open season that its `@season` names, if the ledger has one.
    pub fn open_season(&self, ledger: &Ledger) -> Result<Option<SeasonId>> {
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
    marks.extend(tag(veil::LIFTED).map(|_| veil::LIFTED.to_owned()));

    Ok(SheetGame {
        id: GameId(id),
        kind: R::KIND.word.to_owned(),
        date,
        season: tag("season"),
        sides: start.sides(),
        setup: StoredSetup {
            second_press: start.wants_second_press(),
            first_to: None,
        }
        .text(&start, &aliases),
        names,
        entries,
        marks,
        outcome: R::outcome(&played),
    })
}

/// All that stands above the first entry on a stored game's sheet, each line with its end.
pub fn sheet_head<R: Rules>(ledger: &Ledger, history: &GameHistory, start: &R) -> Result<String> {
    let record = history.game();
    let headers = start.headers(&start.names(), Some(record.filing.night));
    let mut head = vec![headers.trim_end().to_owned()];
    head.push(Tag::new("id", &history.id().0).to_string());
    let seasons = ledger.seasons()?.into_iter();
    let season = seasons.filter(|season| Some(&season.id) == record.filing.season.as_ref());
    head.extend(season.map(|season| Tag::new("season", &season.name).to_string()));
    let lifted = record.marks.get(veil::LIFTED);
    head.extend(lifted.map(|mark| format!("@{mark}")));
    Ok(head.join("\n") + "\n\n")
}

pub(crate) fn write<R: Rules>(ledger: &Ledger, history: &GameHistory) -> Result<String> {
    let (played, misfits) = replay::<R>(ledger, history.game())?;
    let names = played.start().names();
    let mut sheet = write_entries::<R>(played.entries(), &names);
    if !misfits.is_empty() {
        sheet
            .push("# This version's rules refuse the next entry, so the rest is set aside.".into());
        let refused = write_entries::<R>(&misfits, &names).into_iter();
        sheet.extend(refused.map(|line| format!("# {line}")));
    }
    let head = sheet_head(ledger, history, played.start())?;
    Ok(sheet.iter().fold(head, |text, line| text + line + "\n"))
}
