//! The backups as the host sees them, and what restoring one would take away.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use astral_ledger::{self as ledgers, Backup, Contents, Ledger, Status, Subject};
use astral_notation::list;
use serde::Serialize;
use ts_rs::TS;

use crate::merging::standing;
use crate::{ExchangeError, Result, counted};

#[derive(Clone, Debug, Serialize, TS)]
#[ts(export_to = "exchange.ts")]
pub struct BackupsView {
    pub ledger: PathBuf,
    /// Whether no file has the ledger's name.
    pub ledger_missing: bool,
    pub folder: PathBuf,
    pub second_folder: Option<PathBuf>,
    /// Whether the second folder is out of reach, as on a drive that is not plugged in.
    pub second_folder_missing: bool,
    /// Each with what it holds, unless it cannot be read.
    pub backups: Vec<(Backup, Option<Contents>)>,
}

impl BackupsView {
    pub fn of(ledger: &Path) -> Self {
        let backups = ledgers::backups(ledger).into_iter().map(|backup| {
            let contents = Contents::of_file(&backup.path).ok();
            (backup, contents)
        });
        let second_folder = ledgers::second_folder(ledger);
        Self {
            ledger: ledger.to_owned(),
            ledger_missing: !ledger.exists(),
            folder: ledgers::backup_folder(ledger),
            second_folder_missing: second_folder.as_ref().is_some_and(|it| !it.is_dir()),
            second_folder,
            backups: backups.collect(),
        }
    }
}

/// Chooses the folder and makes a first backup there, so that a folder that is no use says so now.
pub fn choose_second_folder(ledger: &Ledger, folder: Option<&Path>) -> Result<()> {
    let Some(path) = ledger.path() else {
        return Ok(());
    };
    ledgers::set_second_folder(path, folder)?;
    let backed_up = ledger.back_up(ledgers::Occasion::Play)?;
    let failed = backed_up.second_folder_failed;
    failed.map_or(Ok(()), |cause| Err(ExchangeError::Refused(cause)))
}

/// What restoring a backup does to the ledger: a sentence for each game in progress, and one for
/// the finished games that it lacks.
pub fn restore_changes(ledger: &Path, backup: &Ledger) -> Vec<String> {
    // A ledger that cannot be read is the usual reason for a restore, and has nothing to tell.
    let changes = Ledger::copy_of(ledger).map(|ledger| changes_to(&ledger, backup));
    changes.ok().and_then(Result::ok).unwrap_or_default()
}

fn changes_to(ledger: &Ledger, backup: &Ledger) -> Result<Vec<String>> {
    let mut changes = Vec::new();
    for game in standing(ledger, Status::Playing)? {
        let players = game.seats.iter().map(|seat| ledger.player(&seat.player));
        let names = players.map(|player| Ok(player?.label()));
        let names = list(names.collect::<Result<Vec<_>>>()?);
        let table = game.filing.table.map(|table| format!(" at table {table}"));
        let head = |ledger: &Ledger| ledger.head(Subject::Game, &game.id.0);
        let fate = match head(backup)? {
            None => "is not in the backup, and leaves the table",
            theirs if theirs == head(ledger)? => "is the same in the backup",
            Some(_) => "goes back to where it stood in the backup",
        };
        changes.push(format!(
            "The game in progress{} between {names} {fate}.",
            table.unwrap_or_default()
        ));
    }
    let kept = standing(backup, Status::Finished)?.into_iter();
    let kept: HashSet<_> = kept.map(|game| game.id).collect();
    let mut lost = standing(ledger, Status::Finished)?;
    lost.retain(|game| !kept.contains(&game.id));
    changes.extend(lost.first().map(|first| {
        let games = counted(lost.len(), "finished game");
        format!("The backup lacks {games}, from {} on.", first.filing.night)
    }));
    Ok(changes)
}
