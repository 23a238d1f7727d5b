//! Takes an import back as one. Nothing is deleted: its games are voided.

use std::collections::HashSet;

use astral_ledger::{Act, Change, Filing, GameFilter, GameId, Ledger, Outcome, PlayerId, Seating};
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Result;
use crate::error::refused;

/// The label of the revisions that an undo writes. Importing again brings back what it marks.
pub(super) const UNDONE: &str = "Import undone";
const IMPORTS: &str = "imports";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "exchange.ts")]
pub struct PastImport {
    pub id: String,
    pub at: DateTime<Utc>,
    pub files: Vec<String>,
    pub games: usize,
}

/// What one import did.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Receipt {
    pub games: Vec<GameId>,
    pub players: Vec<PlayerId>,
    pub replaced: Vec<Replaced>,
}

/// A game's result from before an import corrected it.
#[derive(Serialize, Deserialize)]
pub(super) struct Replaced {
    pub game: GameId,
    pub seats: Vec<Seating>,
    pub outcome: Option<Outcome>,
    /// Only if the import moved it to another night.
    #[serde(default)]
    pub filing: Option<Filing>,
}

fn receipt_name(import: &str) -> String {
    format!("{IMPORTS}.{import}")
}

impl Receipt {
    pub(super) fn keep(&self, ledger: &Ledger, import: PastImport) -> Result<()> {
        ledger.save_setting(&receipt_name(&import.id), self)?;
        let mut imports = past_imports(ledger)?;
        imports.insert(0, import);
        Ok(ledger.save_setting(IMPORTS, &imports)?)
    }
}

/// The imports made on this laptop and not undone, newest first.
pub fn past_imports(ledger: &Ledger) -> Result<Vec<PastImport>> {
    Ok(ledger.setting(IMPORTS)?.unwrap_or_default())
}

/// Undoes the import with this id, or else the newest.
pub fn undo(ledger: &Ledger, id: Option<&str>) -> Result<PastImport> {
    ledger.transact(|| {
        let mut imports = past_imports(ledger)?;
        let at = imports
            .iter()
            .position(|import| id.is_none_or(|id| import.id == id));
        let import = imports.remove(at.ok_or_else(|| refused("There is no such import to undo."))?);
        let receipt: Receipt = ledger
            .setting(&receipt_name(&import.id))?
            .unwrap_or_default();
        for game in &receipt.games {
            let mut history = ledger.history(game)?;
            if !history.game().filing.voided {
                let filing = Filing {
                    voided: true,
                    season: None,
                    ..history.game().filing.clone()
                };
                ledger.revise(
                    &mut history,
                    Act::Clerk,
                    UNDONE,
                    None,
                    Change {
                        filing: Some(filing),
                        ..Change::default()
                    },
                )?;
            }
        }
        for Replaced {
            game,
            seats,
            outcome,
            filing,
        } in receipt.replaced
        {
            let mut history = ledger.history(&game)?;
            let change = Change {
                seats: Some(seats),
                outcome: Some(outcome),
                filing: filing.map(|then| Filing {
                    night: then.night,
                    order: then.order,
                    ..history.game().filing.clone()
                }),
                ..Change::default()
            };
            ledger.revise(
                &mut history,
                Act::Correction,
                "Correction by an import undone",
                None,
                change,
            )?;
        }
        retire_idle(ledger, &receipt.players)?;
        ledger.save_setting(IMPORTS, &imports)?;
        Ok(import)
    })
}

fn retire_idle(ledger: &Ledger, newcomers: &[PlayerId]) -> Result<()> {
    let games = ledger.games(&GameFilter::default())?;
    let counted = games.iter().filter(|game| !game.filing.voided);
    let playing: HashSet<&PlayerId> = counted
        .flat_map(|game| &game.seats)
        .map(|seat| &seat.player)
        .collect();
    for mut player in ledger.players()? {
        if newcomers.contains(&player.id)
            && !playing.contains(&player.id)
            && player.merged_into.is_none()
        {
            player.retired = true;
            ledger.save_player(&player, UNDONE)?;
        }
    }
    Ok(())
}
