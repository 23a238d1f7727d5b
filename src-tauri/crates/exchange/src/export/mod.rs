//! A ledger, or one season of it, as a file for other programs and for people.
//!
//! Spreadsheets and the site hold finished games only, so a veiled game cannot show in them.

mod json;
mod rules;
mod site;
mod spreadsheet;

use std::collections::HashMap;

use astral_club::{Book, Kind, Scope};
use astral_ledger::{GameCard, GameFilter, Ledger, Player, PlayerId, Season, SeasonId, Status};
use serde::Deserialize;
use ts_rs::TS;

use crate::{Result, safe_file_name};

pub use rules::{CSV_LACKS, Carried, RULES_SHEET};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export_to = "exchange.ts", rename = "ExportFormat")]
pub enum Format {
    Csv,
    Xlsx,
    Html,
    Json,
}

impl Format {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Csv => "csv",
            Self::Xlsx => "xlsx",
            Self::Html => "html",
            Self::Json => "json",
        }
    }

    pub fn file_name(self, season: Option<&Season>) -> String {
        let stem = season.map_or("Astral ledger", |season| &season.name);
        safe_file_name(&format!("{stem}.{}", self.extension()))
    }
}

pub fn export(ledger: &Ledger, season: Option<&Season>, format: Format) -> Result<Vec<u8>> {
    // A copy is one moment of the ledger, whatever is written while the file is put together.
    let ledger = ledger.scratch_copy()?;
    let records = Records::gather(&ledger, season)?;
    match format {
        Format::Csv => spreadsheet::csv(&records),
        Format::Xlsx => spreadsheet::xlsx(&records),
        Format::Html => site::html(&records),
        Format::Json => json::json(&records),
    }
}

struct Records<'a> {
    ledger: &'a Ledger,
    season: Option<&'a Season>,
    /// In order of play, the voided and unfinished ones too.
    cards: Vec<GameCard>,
    players: HashMap<PlayerId, Player>,
    seasons: Vec<Season>,
}

impl<'a> Records<'a> {
    fn gather(ledger: &'a Ledger, season: Option<&'a Season>) -> Result<Self> {
        let filter = GameFilter {
            season: season.map(|season| season.id.clone()),
            ..GameFilter::default()
        };
        Ok(Self {
            ledger,
            season,
            cards: ledger.games(&filter)?,
            players: ledger
                .players()?
                .into_iter()
                .map(|player| (player.id.clone(), player))
                .collect(),
            seasons: ledger.seasons()?,
        })
    }

    fn counted(&self) -> impl DoubleEndedIterator<Item = &GameCard> {
        self.cards
            .iter()
            .filter(|card| card.status == Status::Finished && !card.filing.voided)
    }

    fn name(&self, player: &PlayerId) -> String {
        self.players
            .get(player)
            .map(Player::label)
            .unwrap_or_default()
    }

    fn season_name(&self, id: Option<&SeasonId>) -> Option<&str> {
        self.seasons
            .iter()
            .find(|season| Some(&season.id) == id)
            .map(|season| season.name.as_str())
    }

    /// The season's book. Or else each season's, newest first, and then each game's of all time.
    fn books(&self) -> Result<Vec<Book>> {
        let mut scopes = Vec::from_iter(self.season.map(Scope::of));
        if scopes.is_empty() {
            for card in self
                .counted()
                .rev()
                .filter(|card| card.filing.season.is_some())
            {
                let scope = Scope {
                    kind: card.kind.clone(),
                    season: card.filing.season.clone(),
                };
                if !scopes.contains(&scope) {
                    scopes.push(scope);
                }
            }
            for kind in Kind::ALL {
                let seasons: std::collections::HashSet<_> = self
                    .counted()
                    .filter(|card| card.kind == kind.word)
                    .map(|card| &card.filing.season)
                    .collect();
                // One season that holds every game would only be shown twice.
                if seasons.len() > 1 || seasons.contains(&None) {
                    scopes.push(Scope::all(kind.word));
                }
            }
        }
        scopes
            .iter()
            .map(|scope| Ok(Book::load(self.ledger, scope)?))
            .collect()
    }
}
