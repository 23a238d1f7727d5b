//! Whether a stored game's scores are hidden. The table, sheets and exports all ask here.

use astral_ledger::GameRecord;

use crate::rules::Rules;

/// A mark on a stored game, and a tag on its sheet.
pub const LIFTED: &str = "veil-lifted";

/// `game` is the record replayed.
pub fn hides<R: Rules>(record: &GameRecord, game: &R) -> bool {
    could_hide(record) && game.is_veiled()
}

/// False where that is known without a replay.
pub(crate) fn could_hide(record: &GameRecord) -> bool {
    !record.setup.is_empty() && record.outcome.is_none() && !record.marks.contains(LIFTED)
}
