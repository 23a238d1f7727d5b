//! The files of an import, read into games.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use astral_export::{StageCell, WorkbookRules};
use astral_game::{Kind, SheetGame, read_sheet};
use astral_ledger::{GameId, Outcome};
use astral_notation::{fold_name, game_of, lines, loose_name};
use chrono::NaiveDate;
use serde::Serialize;
use ts_rs::TS;
use uuid::Uuid;

use crate::choices::ImportOptions;
use crate::disk::read_file;
use crate::grid;
use crate::json::is_json_export;
use crate::problem::{ImportQuestion, Problem, quoted};
use crate::results::{
    self, FileReading, Findings, GridPreview, Known, Labels, Options, ReadGame, sides,
};
use crate::saved_mappings::{SavedMapping, SavedMappings};

/// A file's name, and its bytes as they were when it was opened.
#[derive(Clone)]
pub struct OpenedFile(String, Result<Vec<u8>, Problem>);

impl OpenedFile {
    pub fn at(path: &Path) -> Self {
        let name = path.file_name().unwrap_or(path.as_os_str());
        let bytes = match is_json_export(path) {
            true => Err(Problem::new(
                "this export holds a whole ledger. Bring it in by itself",
            )),
            false => read_file(path),
        };
        Self(name.to_string_lossy().into_owned(), bytes)
    }
}

#[derive(Clone, Debug)]
pub struct IncomingGame {
    pub id: GameId,
    /// What its id is made of, unless it brings its own. A second is what it would be without its time zone.
    pub recipes: Vec<String>,
    pub labels: Labels,
    /// Which file it is from, and how many games come before it there.
    pub position: (usize, usize),
    /// "results.csv: line 4"
    pub origin: String,
    pub kind: Kind,
    pub night: NaiveDate,
    pub season: Option<String>,
    pub stage: StageCell,
    pub seats: Vec<IncomingSeat>,
    pub outcome: Outcome,
    /// The whole game, where the file was a score sheet.
    pub sheet: Option<Box<SheetGame>>,
    /// Its names are a ledger's own, and not as somebody typed them.
    pub is_export: bool,
}

impl IncomingGame {
    pub fn has_points(&self) -> bool {
        self.outcome.sides.iter().any(|side| side.points > Some(1))
    }
}

#[derive(Clone, Debug)]
pub struct IncomingSeat {
    pub name: String,
    pub side: usize,
    pub guest: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "import.ts")]
pub struct FileView {
    pub name: String,
    pub sheets: Vec<String>,
    /// How a text file was read.
    pub encoding: Option<String>,
    /// Whether what was said about an earlier file like it has been applied.
    pub remembered: bool,
    /// Empty for a score sheet.
    pub tables: Vec<GridPreview>,
    /// Columns that were named, and that it lacks.
    #[serde(skip)]
    pub missing_columns: Vec<String>,
}

#[derive(Default)]
pub struct Sources {
    pub files: Vec<FileView>,
    pub games: Vec<IncomingGame>,
    pub findings: Findings,
    /// The seasons' rules in workbooks that we wrote.
    pub workbook_rules: Vec<WorkbookRules>,
    /// What the user has said about these files, to keep if they are stored.
    pub mappings: Vec<SavedMapping>,
}

impl Sources {
    /// `is_known` tells whether somebody on the roster has just this name, and `is_player` whether it can mean one of them.
    pub fn read(
        files: &[OpenedFile],
        options: &ImportOptions,
        mappings: &SavedMappings,
        is_known: &dyn Fn(&str) -> bool,
        is_player: &dyn Fn(&str) -> bool,
    ) -> Self {
        let mut sources = Self::default();
        for OpenedFile(name, bytes) in files {
            let mut file = FileView {
                name: name.clone(),
                ..FileView::default()
            };
            let mut findings = Findings::default();
            let games = bytes.as_ref().map_err(Problem::clone).and_then(|bytes| {
                if is_score_sheet(Path::new(name), bytes) {
                    return Ok(vec![score_sheet(bytes, name, &options.read)?]);
                }
                let mut given = options.read.clone();
                given
                    .lines
                    .retain(|it| it.file.is_none_or(|own| own == sources.files.len()));
                let (mut said, mut known) = (
                    given.clone(),
                    Known {
                        is_player,
                        earlier: None,
                    },
                );
                let mut reading = read_results(bytes, &mut said, known, options.yes);
                let mut recalled = Options::default();
                if let Some((then, earlier)) = mappings.recall(name, &reading) {
                    (recalled, known.earlier, file.remembered) = (then, Some(earlier), true);
                    said = given.over(recalled.clone());
                    reading = read_results(bytes, &mut said, known, options.yes);
                }
                let saved = SavedMapping::of(name, &said, &reading);
                sources.mappings.extend(saved.filter(|_| said != recalled));
                findings = reading.findings;
                file.missing_columns = std::mem::take(&mut findings.missing_columns);
                (file.sheets, file.tables) = (reading.sheets, reading.tables);
                file.encoding = reading.encoding.map(str::to_owned);
                if findings.problems.is_empty() && grid::is_workbook(bytes) {
                    sources.workbook_rules.push(
                        WorkbookRules::read(bytes)
                            .map_err(|cause| Problem::new(cause.to_string()))?,
                    );
                }
                Ok(from_results(reading.games, name, is_known, &mut findings))
            });
            let games = games.map_err(|problem| findings.problems.push(problem));
            for (index, game) in games.into_iter().flatten().enumerate() {
                sources.games.push(IncomingGame {
                    position: (sources.files.len(), index),
                    ..game
                });
            }
            // Line 5 of one file is not line 5 of the next.
            let answers = findings.problems.iter_mut().flat_map(|it| &mut it.answers);
            answers
                .flat_map(|it| &mut it.says.lines)
                .for_each(|it| it.file = Some(sources.files.len()));
            sources.findings.absorb(findings, Some(name));
            sources.files.push(file);
        }
        sources
    }
}

/// Gives the likelier answers too if `yes`, and adds them to `said`.
fn read_results(bytes: &[u8], said: &mut Options, known: Known<'_>, yes: bool) -> FileReading {
    match yes {
        true => results::read_accepting(bytes, said, known),
        false => results::read_knowing(bytes, said, known),
    }
}

pub fn is_score_sheet(path: &Path, bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(64 * 1024)];
    let names_a_game = || {
        let game = grid::decode(start, None)
            .ok()
            .and_then(|(text, _)| game_of(&text));
        game.is_some_and(|game| Kind::named(&game).is_ok())
    };
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("astral"))
        || !grid::is_workbook(bytes) && names_a_game()
}

pub fn id_from(content: &str) -> GameId {
    GameId(Uuid::new_v5(&Uuid::NAMESPACE_OID, content.as_bytes()).to_string())
}

fn score_sheet(bytes: &[u8], file: &str, options: &Options) -> Result<IncomingGame, Problem> {
    let text = astral_notation::decode(bytes).map_err(|cause| Problem::new(cause.to_string()))?;
    let sheet = read_sheet(&text).map_err(|cause| Problem::new(cause.to_string()))?;
    let unfinished =
        || Problem::new("this game is not finished. Open its sheet in the window to play on");
    let outcome = sheet.outcome.clone().ok_or_else(unfinished)?;
    let undated = || Problem::new("this sheet has no date").asking(ImportQuestion::Date);
    let night = sheet.date.or(options.date).ok_or_else(undated)?;
    let has_id = lines(&text)
        .flatten()
        .any(|line| line.tags.iter().any(|tag| tag.key == "id"));
    let seat = |(name, side): (&String, &usize)| IncomingSeat {
        name: name.clone(),
        side: *side,
        guest: false,
    };
    Ok(IncomingGame {
        id: match sheet.date {
            None if !has_id => id_from(&format!("{} {night}", sheet.id)),
            _ => sheet.id.clone(),
        },
        recipes: Vec::new(),
        labels: Labels::default(),
        position: (0, 0),
        origin: file.to_owned(),
        kind: Kind::named(&sheet.kind).map_err(|cause| Problem::new(cause.to_string()))?,
        night,
        season: sheet.season.clone(),
        stage: Default::default(),
        seats: sheet.names.iter().zip(&sheet.sides).map(seat).collect(),
        outcome,
        sheet: Some(Box::new(sheet)),
        is_export: has_id,
    })
}

/// A game's kind, night, names and results. With its number among identical games, this text makes
/// its id. It must never change: it is how a game is known again, on any laptop.
fn recipe(game: &ReadGame, night: NaiveDate) -> String {
    let result = |entrant: &results::Entrant| {
        let [place, points] =
            [entrant.place, entrant.points].map(|n| n.map(|n| n.to_string()).unwrap_or_default());
        format!("{}\t{place}\t{points}", loose_name(&entrant.name))
    };
    let mut results: Vec<String> = game.entrants.iter().map(result).collect();
    results.sort();
    format!("{}\n{night}\n{}", game.kind.word, results.join("\n"))
}

fn from_results(
    games: Vec<ReadGame>,
    file: &str,
    is_known: &dyn Fn(&str) -> bool,
    findings: &mut Findings,
) -> Vec<IncomingGame> {
    let mut ids: HashMap<String, HashSet<String>> = HashMap::new();
    for entrant in games
        .iter()
        .flat_map(|game| &game.entrants)
        .filter(|entrant| entrant.id.is_some())
    {
        ids.entry(fold_name(&entrant.name))
            .or_default()
            .extend(entrant.id.clone());
    }
    // Namesakes carry their ids from then on, even in a week when only one of them plays.
    let name = |entrant: &results::Entrant| {
        let marked = entrant
            .id
            .as_ref()
            .map(|id| format!("{} ({id})", entrant.name));
        let marked =
            marked.filter(|marked| ids[&fold_name(&entrant.name)].len() > 1 || is_known(marked));
        marked.unwrap_or_else(|| entrant.name.clone())
    };
    let mut embedded = HashSet::new();
    let mut incoming = Vec::new();
    for game in games {
        // An embedded id may come again on another sheet, and is then the same game.
        if let Some(id) = game
            .id
            .as_ref()
            .filter(|id| !embedded.insert((game.sheet.clone(), id.to_string())))
        {
            let cause = format!(
                "two games have the id {}. Clear it for the one that was added",
                quoted(id)
            );
            findings.problems.push(Problem::at(&game.address, cause));
            continue;
        }
        let mut nights = vec![game.night, game.written_night];
        nights.dedup();
        nights.retain(|_| game.id.is_none());
        let (mut outcome, mut seats) = (Outcome::default(), Vec::new());
        for (side, entrant) in sides(&game.entrants).into_iter().zip(&game.entrants) {
            if side == outcome.sides.len() {
                outcome.sides.push(entrant.side());
            }
            seats.push(IncomingSeat {
                name: name(entrant),
                side,
                guest: entrant.guest,
            });
        }
        incoming.push(IncomingGame {
            recipes: nights
                .into_iter()
                .map(|night| recipe(&game, night))
                .collect(),
            is_export: game.id.is_some(),
            id: GameId(game.id.unwrap_or_default()),
            labels: game.labels,
            position: (0, 0),
            origin: format!("{file}: {}", game.address),
            kind: game.kind,
            night: game.night,
            season: game.season,
            stage: game.stage,
            seats,
            outcome,
            sheet: None,
        });
    }
    incoming
}
