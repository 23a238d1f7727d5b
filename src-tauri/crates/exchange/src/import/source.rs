//! The files of an import, read into games that each know their own id.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use astral_club::Kind;
use astral_host::{SheetGame, read_sheet};
use astral_ledger::{GameId, Outcome, SideResult};
use astral_notation::{game_of, lines};
use chrono::NaiveDate;
use serde::Serialize;
use ts_rs::TS;
use uuid::Uuid;

use crate::problem::{Problem, Question, quoted};
use crate::results::{self, Findings, Options, ReadGame, TableView, loose_name, sides};
use crate::{disk, grid};

#[derive(Clone, Debug)]
pub struct Incoming {
    pub id: GameId,
    /// "results.csv: line 4"
    pub origin: String,
    pub kind: Kind,
    pub night: NaiveDate,
    pub season: Option<String>,
    pub seats: Vec<IncomingSeat>,
    pub outcome: Outcome,
    /// The whole game, where the file was a score sheet.
    pub sheet: Option<SheetGame>,
    /// Its names are a ledger's own, and not as somebody typed them.
    pub is_export: bool,
}

#[derive(Clone, Debug)]
pub struct IncomingSeat {
    pub name: String,
    pub side: usize,
    pub guest: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "exchange.ts")]
pub struct FileView {
    pub name: String,
    pub sheets: Vec<String>,
    /// Empty for a score sheet.
    pub tables: Vec<TableView>,
}

#[derive(Clone, Debug, Default)]
pub struct Sources {
    pub files: Vec<FileView>,
    pub games: Vec<Incoming>,
    pub findings: Findings,
}

impl Sources {
    pub fn read(paths: &[PathBuf], options: &Options) -> Self {
        let mut sources = Self::default();
        for path in paths {
            let name = path
                .file_name()
                .unwrap_or(path.as_os_str())
                .to_string_lossy()
                .into_owned();
            let mut file = FileView {
                name,
                sheets: Vec::new(),
                tables: Vec::new(),
            };
            let mut findings = Findings::default();
            match disk::read(path) {
                Ok(bytes) if is_score_sheet(path, &bytes) => {
                    match score_sheet(&bytes, &file.name, options) {
                        Ok(game) => sources.games.push(game),
                        Err(problem) => findings.problems.push(problem),
                    }
                }
                Ok(bytes) => {
                    let reading = results::read(&bytes, options);
                    (file.sheets, file.tables, findings) =
                        (reading.sheets, reading.tables, reading.findings);
                    sources
                        .games
                        .extend(identified(reading.games, &file.name, &mut findings));
                }
                Err(problem) => findings.problems.push(problem),
            }
            sources.findings.absorb(findings, Some(&file.name));
            sources.files.push(file);
        }
        sources
    }
}

pub fn is_score_sheet(path: &Path, bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(64 * 1024)];
    let names_a_game = || {
        grid::decode(start)
            .ok()
            .and_then(|text| game_of(&text))
            .is_some_and(|game| Kind::named(&game).is_ok())
    };
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("astral"))
        || !grid::is_workbook(bytes) && names_a_game()
}

fn id_from(content: &str) -> GameId {
    GameId(Uuid::new_v5(&Uuid::NAMESPACE_OID, content.as_bytes()).to_string())
}

fn score_sheet(bytes: &[u8], file: &str, options: &Options) -> Result<Incoming, Problem> {
    let text = astral_notation::decode(bytes).map_err(|cause| Problem::new(cause.to_string()))?;
    let sheet = read_sheet(&text).map_err(|cause| Problem::new(cause.to_string()))?;
    let unfinished =
        || Problem::new("this game is not finished. Open its sheet in the window to play on");
    let outcome = sheet.outcome.clone().ok_or_else(unfinished)?;
    let undated = || Problem::new("this sheet has no date").asking(Question::Date);
    let night = sheet.date.or(options.date).ok_or_else(undated)?;
    let has_id = lines(&text)
        .flatten()
        .any(|line| line.tags.iter().any(|tag| tag.key == "id"));
    let seat = |(name, side): (&String, &usize)| IncomingSeat {
        name: name.clone(),
        side: *side,
        guest: false,
    };
    Ok(Incoming {
        id: match sheet.date {
            None if !has_id => id_from(&format!("{} {night}", sheet.id)),
            _ => sheet.id.clone(),
        },
        origin: file.to_owned(),
        kind: Kind::named(&sheet.kind).map_err(|cause| Problem::new(cause.to_string()))?,
        night,
        season: sheet.season.clone(),
        seats: sheet.names.iter().zip(&sheet.sides).map(seat).collect(),
        outcome,
        sheet: Some(sheet),
        is_export: has_id,
    })
}

/// Gives each game its embedded id, or else one made of its kind, night, names and results and
/// its number among identical games. That text must never change: it is how a game is known again.
fn identified(games: Vec<ReadGame>, file: &str, findings: &mut Findings) -> Vec<Incoming> {
    let mut counts: HashMap<(Option<String>, String), u32> = HashMap::new();
    let mut incoming = Vec::new();
    for game in games {
        let result = |entrant: &results::Entrant| {
            let [place, points] = [entrant.place, entrant.points]
                .map(|n| n.map(|n| n.to_string()).unwrap_or_default());
            format!("{}\t{place}\t{points}", loose_name(&entrant.name))
        };
        let mut results: Vec<String> = game.entrants.iter().map(result).collect();
        results.sort();
        let content = format!("{}\n{}\n{}", game.kind.word, game.night, results.join("\n"));
        // An embedded id may come again on another sheet, and is then the same game.
        let counted = match &game.id {
            Some(id) => (game.sheet.clone(), id.clone()),
            None => (None, content.clone()),
        };
        let number = counts.entry(counted).or_default();
        *number += 1;
        match &game.id {
            Some(id) if *number > 1 => {
                let cause = format!(
                    "two games have the id {}. Clear it for the one that was added",
                    quoted(id)
                );
                findings.problems.push(Problem::at(&game.address, cause));
            }
            Some(id) => incoming.push(from_results(GameId(id.clone()), game, file)),
            None => incoming.push(from_results(
                id_from(&format!("{content}\n{number}")),
                game,
                file,
            )),
        }
    }
    incoming
}

fn from_results(id: GameId, game: ReadGame, file: &str) -> Incoming {
    let mut outcome = Outcome::default();
    let mut seats = Vec::new();
    for (side, entrant) in sides(&game.entrants).into_iter().zip(game.entrants) {
        if side == outcome.sides.len() {
            outcome.sides.push(SideResult {
                place: entrant.place.unwrap_or(1),
                points: entrant.points.and_then(|points| points.try_into().ok()),
                omens: entrant.omens,
                seals: entrant.seals,
                eclipses: entrant.eclipses,
                row_dice: entrant.row_dice,
                ..SideResult::default()
            });
        }
        seats.push(IncomingSeat {
            name: entrant.name,
            side,
            guest: entrant.guest,
        });
    }
    Incoming {
        id,
        origin: format!("{file}: {}", game.address),
        kind: game.kind,
        night: game.night,
        season: game.season,
        seats,
        outcome,
        sheet: None,
        is_export: game.id.is_some(),
    }
}
