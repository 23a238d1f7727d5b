//! What the Files screen asks for, and its answers.

use std::path::{Path, PathBuf};

use astral_export::{
    ExportFormat, FileError, Result, export, is_database, safe_file_name, write_file,
};
use astral_game::SheetGame;
use astral_import::{
    ImportOptions, ImportReport, PastImport, is_json_export, is_score_sheet, past_imports,
    read_file, redo, undo, undone_imports,
};
use astral_ledger::{self as ledgers, GameId, Ledger, LedgerContents, RevisionId, SeasonId};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::desktop::{Desktop, FilesEvent, PickKind};
use crate::site::{SiteView, choose_site_folder};
use crate::{
    BackupsView, CheckReport, MergeReport, Unsettled, check, choose_second_folder, import_asks,
    merge, other_ledger, preview_merge, restore_changes, unsettled,
};

/// What files that are dropped on the window are for.
pub enum Dropped {
    /// A sheet to play on from.
    Unfinished(PathBuf),
    Other(FilesEvent),
}

impl Dropped {
    pub fn of(paths: Vec<PathBuf>) -> Self {
        let is_unfinished = |path: &Path| {
            read_file(path).is_ok_and(|bytes| is_score_sheet(path, &bytes))
                && SheetGame::from_file(path).is_ok_and(|sheet| sheet.outcome.is_none())
        };
        match &paths[..] {
            [path] if is_database(path) || is_json_export(path) => {
                Self::Other(FilesEvent::DroppedLedger { path: path.clone() })
            }
            [path] if is_unfinished(path) => Self::Unfinished(path.clone()),
            _ => Self::Other(FilesEvent::DroppedResults { paths }),
        }
    }
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "ask", rename_all = "kebab-case")]
#[ts(export_to = "files.ts")]
pub enum FilesAsk {
    Pick {
        wanted: PickKind,
    },
    /// Offers to save bytes that the window made.
    Save {
        name: String,
        bytes: Vec<u8>,
    },
    Overview,
    PreviewImport {
        paths: Vec<PathBuf>,
        options: ImportOptions,
    },
    Import {
        paths: Vec<PathBuf>,
        options: ImportOptions,
    },
    UndoImport {
        id: Option<String>,
    },
    RedoImport {
        id: Option<String>,
    },
    Export {
        season: Option<SeasonId>,
        format: ExportFormat,
    },
    Site,
    /// Keeps the club's site in a folder from now on, or with none stops.
    SiteFolder {
        folder: Option<PathBuf>,
    },
    /// Works when the ledger cannot be opened, as all of the next six do.
    Backups,
    LookInto {
        path: PathBuf,
    },
    PreviewRestore {
        path: PathBuf,
    },
    Restore {
        path: PathBuf,
    },
    /// Puts an unusable file aside, and starts an empty ledger.
    StartAfresh,
    /// Another file, or else the same one again.
    OpenLedger {
        path: Option<PathBuf>,
    },
    /// Goes on with a copy of the ledger, in a place that the host picks.
    UseCopy,
    BackUp,
    SecondFolder {
        folder: Option<PathBuf>,
    },
    PreviewMerge {
        path: PathBuf,
    },
    Merge {
        path: PathBuf,
    },
    Unsettled,
    Settle {
        record: String,
        version: RevisionId,
    },
    Unsettle {
        record: String,
    },
    Part {
        record: String,
    },
    /// Says that a game's two records were two games.
    CountAsTwo {
        copy: GameId,
    },
    CountAsOne {
        copy: GameId,
    },
    Check,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "ask", content = "answer", rename_all = "kebab-case")]
#[ts(export_to = "files.ts")]
pub enum FilesAnswer {
    Pick(Vec<PathBuf>),
    Save(Option<PathBuf>),
    Overview(FilesOverview),
    PreviewImport(ImportReport),
    Import(ImportReport),
    UndoImport(PastImport),
    RedoImport(PastImport),
    Export(Option<PathBuf>),
    Site(Option<SiteView>),
    SiteFolder,
    Backups(BackupsView),
    LookInto(LedgerContents),
    PreviewRestore(Vec<String>),
    /// Where the replaced ledger is kept.
    Restore(Option<PathBuf>),
    StartAfresh(PathBuf),
    OpenLedger,
    UseCopy(Option<PathBuf>),
    BackUp(Option<PathBuf>),
    SecondFolder,
    PreviewMerge(MergeReport),
    Merge(MergeReport),
    Unsettled(Unsettled),
    Settle,
    Unsettle,
    Part,
    CountAsTwo,
    CountAsOne,
    Check(CheckReport),
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export_to = "files.ts")]
pub struct FilesOverview {
    pub contents: LedgerContents,
    pub seasons: Vec<(SeasonId, String)>,
    pub roster: Vec<String>,
    pub imports: Vec<PastImport>,
    pub undone_imports: Vec<PastImport>,
}

impl FilesAsk {
    pub fn answer(self, desktop: &impl Desktop) -> Result<FilesAnswer> {
        use FilesAnswer as Answer;
        let file = desktop.ledger();
        let open = || Ledger::reopen(&file);
        let save = |name: &str, write: &dyn Fn(&Path) -> Result<()>| {
            desktop
                .pick_save(safe_file_name(name))?
                .map(|path| write(&path).map(|()| path))
                .transpose()
        };
        Ok(match self {
            Self::Pick { wanted } => Answer::Pick(desktop.pick(wanted)?),
            Self::Save { name, bytes } => {
                Answer::Save(save(&name, &|path| write_file(path, &bytes))?)
            }
            Self::Overview => Answer::Overview(overview(&open()?)?),
            Self::PreviewImport { paths, options } => {
                Answer::PreviewImport(import_asks::preview(desktop, &paths, options)?)
            }
            Self::Import { paths, options } => {
                Answer::Import(import_asks::run(desktop, &paths, options)?)
            }
            Self::UndoImport { id } => Answer::UndoImport(undo(&open()?, id.as_deref())?),
            Self::RedoImport { id } => Answer::RedoImport(redo(&open()?, id.as_deref())?),
            Self::Export { season, format } => {
                let season = open()?
                    .seasons()?
                    .into_iter()
                    .find(|found| Some(&found.id) == season.as_ref());
                let write =
                    |path: &Path| write_file(path, &export(&open()?, season.as_ref(), format)?);
                Answer::Export(save(&format.file_name(season.as_ref()), &write)?)
            }
            Self::Site => Answer::Site(SiteView::of(&file)),
            Self::SiteFolder { folder } => {
                choose_site_folder(&file, folder.as_deref())?;
                Answer::SiteFolder
            }
            Self::Backups => Answer::Backups(BackupsView::of(&file)),
            Self::LookInto { path } => Answer::LookInto(other_ledger(&path)?.contents()?),
            Self::PreviewRestore { path } => {
                Answer::PreviewRestore(restore_changes(&file, &other_ledger(&path)?))
            }
            Self::Restore { path } => {
                let wanted = other_ledger(&path)?;
                Answer::Restore(reopening(desktop, &file, || {
                    ledgers::restore_from(&file, &wanted)
                })?)
            }
            Self::StartAfresh => Answer::StartAfresh(reopening(desktop, &file, || {
                let kept = ledgers::set_aside(&file)?;
                Ledger::open(&file).map(|_| kept)
            })?),
            Self::OpenLedger { path } => {
                let path = path.unwrap_or_else(|| file.clone());
                Ledger::open_unless_gone(&path).map_err(|cause| FileError::about(&path, cause))?;
                desktop.reopening(&path, &mut || {});
                Answer::OpenLedger
            }
            Self::UseCopy => {
                let copy = Ledger::copy_of(&file)?;
                let path = save("ledger.sqlite", &|path| Ok(copy.back_up_to(path)?))?;
                path.iter()
                    .for_each(|path| desktop.reopening(path, &mut || {}));
                Answer::UseCopy(path)
            }
            Self::BackUp => {
                let name = format!("Astral ledger {}.sqlite", ledgers::tonight());
                Answer::BackUp(save(&name, &|path| Ok(open()?.back_up_to(path)?))?)
            }
            Self::SecondFolder { folder } => {
                choose_second_folder(&open()?, folder.as_deref())?;
                Answer::SecondFolder
            }
            Self::PreviewMerge { path } => {
                Answer::PreviewMerge(preview_merge(&open()?, &other_ledger(&path)?)?)
            }
            Self::Merge { path } => Answer::Merge(merge(&open()?, &other_ledger(&path)?)?),
            Self::Unsettled => Answer::Unsettled(unsettled(&open()?)?),
            Self::Settle { record, version } => {
                open()?.settle(&record, &version).map(|()| Answer::Settle)?
            }
            Self::Unsettle { record } => open()?.unsettle(&record).map(|()| Answer::Unsettle)?,
            Self::Part { record } => open()?.part(&record).map(|()| Answer::Part)?,
            Self::CountAsTwo { copy } => {
                open()?.count_as_two(&copy).map(|()| Answer::CountAsTwo)?
            }
            Self::CountAsOne { copy } => {
                open()?.count_as_one(&copy).map(|()| Answer::CountAsOne)?
            }
            Self::Check => Answer::Check(check(&open()?)?),
        })
    }
}

fn reopening<T>(
    desktop: &impl Desktop,
    ledger: &Path,
    work: impl Fn() -> ledgers::Result<T>,
) -> Result<T> {
    let mut done = Err(ledgers::LedgerError::InUse);
    desktop.reopening(ledger, &mut || done = work());
    Ok(done?)
}

fn overview(ledger: &Ledger) -> Result<FilesOverview> {
    let seasons = ledger
        .seasons()?
        .into_iter()
        .rev()
        .filter(|season| season.merged_into.is_none());
    let roster = ledger
        .players()?
        .into_iter()
        .filter(|player| player.merged_into.is_none());
    Ok(FilesOverview {
        contents: ledger.contents()?,
        seasons: seasons.map(|season| (season.id, season.name)).collect(),
        roster: roster.map(|player| player.label()).collect(),
        imports: past_imports(ledger)?,
        undone_imports: undone_imports(ledger)?,
    })
}
