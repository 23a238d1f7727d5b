//! What the Display and the Share buttons ask for. It only reads.

use astral_club::{RoomAnswer, RoomAsk};
use astral_host::Failure;
use astral_ledger::tonight;
use tauri::State;

use crate::books::Books;

#[tauri::command]
pub async fn room(books: State<'_, Books>, ask: RoomAsk) -> Result<RoomAnswer, Failure> {
    books
        .with_ledger(|ledger| ask.answer(ledger, tonight()))
        .await
}
