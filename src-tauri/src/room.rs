//! What the Display, the review and the Share buttons ask for. It only reads.

use astral_club::{GameReview, NightCache, ReviewAnswer, ReviewOf, RoomAnswer, RoomAsk};
use astral_game::Failure;
use astral_ledger::GameId;
use tauri::State;

use crate::ledger_path::LedgerPath;
use crate::queue::WindowQueue;

#[tauri::command]
pub async fn room(
    ledger_path: State<'_, LedgerPath>,
    cache: State<'_, NightCache>,
    queue: State<'_, WindowQueue>,
    ask: RoomAsk,
) -> Result<RoomAnswer, Failure> {
    if let RoomAsk::Review {
        of: ReviewOf::Game { game },
    } = &ask
        && let Some(review) = sample_review(&queue, game.clone()).await
    {
        return Ok(RoomAnswer::Review(ReviewAnswer::Game(review?.into())));
    }
    let cache = cache.inner().clone();
    ledger_path
        .with_ledger(move |ledger| cache.answer(ledger, ledger.tonight()?, ask))
        .await
}

/// The sample game is in no ledger but the Hall's own. `None` for any other game.
async fn sample_review(
    queue: &WindowQueue,
    game: GameId,
) -> Option<astral_club::Result<GameReview>> {
    let (answer, mut answered) = tauri::async_runtime::channel(1);
    queue.hall().ask(move |hall| {
        let scratch = hall.scratch_of(&game);
        let _ = answer.try_send(scratch.map(|ledger| GameReview::alone(ledger, &game)));
    });
    answered.recv().await?
}
