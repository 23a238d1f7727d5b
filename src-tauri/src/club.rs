//! What the Tonight and League screens ask for.

use astral_club::{ClubAnswer, ClubAsk};
use astral_host::Failure;
use astral_ledger::tonight;
use tauri::State;

use crate::books::Books;

#[tauri::command]
pub async fn club(books: State<'_, Books>, ask: ClubAsk) -> Result<ClubAnswer, Failure> {
    books
        .with_ledger(|ledger| ask.answer(ledger, tonight()))
        .await
}
