//! What the Home and Setup screens ask for.

use astral_host::{LobbyAnswer, LobbyAsk};
use tauri::State;

use crate::books::Books;

#[tauri::command]
pub async fn lobby(books: State<'_, Books>, ask: LobbyAsk) -> Result<LobbyAnswer, String> {
    books.with_ledger(|ledger| ask.answer(ledger)).await
}
