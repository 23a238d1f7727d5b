//! A ledger, or one season of it, as a file for other programs and for people.
//!
//! Spreadsheets and the site hold finished games only, so a veiled game cannot show in them.
//! What the import must know of these files to read them back is public.

mod disk;
mod error;
pub mod formula_guard;
mod json;
mod rules;
mod site;
mod spreadsheet;
mod stage;

use std::collections::HashMap;

use astral_club::{Scope, SeasonResults};
use astral_game::Kind;
use astral_ledger::{GameFilter, GameSummary, Ledger, Player, PlayerId, Season, SeasonId, Status};
use serde::Deserialize;
use ts_rs::TS;

pub use disk::{is_database, safe_file_name, write_file};
pub use error::{FileError, Result, refused};
pub use json::{JSON_FORMAT, JSON_VERSION};
pub use rules::{CSV_LACKS, RULES_SHEET, WorkbookRules};
pub use spreadsheet::ID_HEADING;
pub use stage::{STAGE_HEADING, StageCell};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export_to = "export.ts")]
pub enum ExportFormat {
    Csv,
    Xlsx,
    Html,
    Json,
}

impl ExportFormat {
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

pub fn export(ledger: &Ledger, season: Option<&Season>, format: ExportFormat) -> Result<Vec<u8>> {
    // A copy is one moment of the ledger, whatever is written while the file is put together.
    let ledger = ledger.scratch_copy()?;
    let data = ExportData::gather(&ledger, season)?;
    match format {
        ExportFormat::Csv => spreadsheet::csv(&data),
        ExportFormat::Xlsx => spreadsheet::xlsx(&data),
        ExportFormat::Html => site::html(&data),
        ExportFormat::Json => json::json(&data),
    }
}

/// The whole club's site, from a copy that the caller has made already.
pub fn site_of(copy: &Ledger) -> Result<Vec<u8>> {
    site::html(&ExportData::gather(copy, None)?)
}

struct ExportData<'a> {
    ledger: &'a Ledger,
    season: Option<&'a Season>,
    /// In order of play, the voided and unfinished ones too.
    summaries: Vec<GameSummary>,
    players: HashMap<PlayerId, Player>,
    seasons: Vec<Season>,
}

impl<'a> ExportData<'a> {
    fn gather(ledger: &'a Ledger, season: Option<&'a Season>) -> Result<Self> {
        let filter = GameFilter {
            season: season.map(|season| season.id.clone()),
            ..GameFilter::default()
        };
        Ok(Self {
            ledger,
            season,
            summaries: ledger.games(&filter)?,
            players: ledger
                .players()?
                .into_iter()
                .map(|player| (player.id.clone(), player))
                .collect(),
            seasons: ledger.seasons()?,
        })
    }

    fn counted(&self) -> impl DoubleEndedIterator<Item = &GameSummary> {
        self.summaries
            .iter()
            .filter(|summary| summary.status == Status::Finished && !summary.filing.voided)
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

    /// The season's results. Or else each season's, newest first, and then each game's of all time.
    fn season_results(&self) -> Result<Vec<SeasonResults>> {
        let mut scopes = Vec::from_iter(self.season.map(Scope::of));
        if scopes.is_empty() {
            for summary in self
                .counted()
                .rev()
                .filter(|summary| summary.filing.season.is_some())
            {
                let scope = Scope {
                    kind: summary.kind.clone(),
                    season: summary.filing.season.clone(),
                };
                if !scopes.contains(&scope) {
                    scopes.push(scope);
                }
            }
            for kind in Kind::ALL {
                let seasons: std::collections::HashSet<_> = self
                    .counted()
                    .filter(|summary| summary.kind == kind.word)
                    .map(|summary| &summary.filing.season)
                    .collect();
                // One season that holds every game would only be shown twice.
                if seasons.len() > 1 || seasons.contains(&None) {
                    scopes.push(Scope::all(kind.word));
                }
            }
        }
        scopes
            .iter()
            .map(|scope| Ok(SeasonResults::load(self.ledger, scope)?))
            .collect()
    }
}
