//! What the Home and Setup screens ask for.

use astral_host::{Failure, LobbyAnswer, LobbyAsk};
use tauri::State;

use crate::books::Books;

#[tauri::command]
pub async fn lobby(books: State<'_, Books>, ask: LobbyAsk) -> Result<LobbyAnswer, Failure> {
    books.with_ledger(|ledger| ask.answer(ledger)).await
}
