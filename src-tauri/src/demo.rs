//! A visit to the demo's ledger, and the way back.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use astral_host::Failure;
use tauri::State;

use crate::books::Books;
use crate::queue::Queue;

/// The host's own ledger, while the window shows the demo's.
#[derive(Default)]
pub struct Home(Mutex<Option<PathBuf>>);

#[tauri::command]
pub async fn demo(
    books: State<'_, Books>,
    queue: State<'_, Queue>,
    home: State<'_, Home>,
    visiting: bool,
) -> Result<(), Failure> {
    let mut scratch = None;
    if visiting {
        let making = tauri::async_runtime::spawn_blocking(|| {
            astral_club::demo::scratch(astral_ledger::tonight())
        });
        let made = making.await.map_err(Failure::fault)?;
        scratch = Some(made?);
    }
    let mut home = home.0.lock().unwrap_or_else(PoisonError::into_inner);
    if visiting {
        home.get_or_insert_with(|| books.path());
    }
    if let Some(path) = scratch.or_else(|| home.take()) {
        books.turn_to(&path);
        match visiting {
            true => queue.hall().visit_demo(path),
            false => queue.use_ledger(path),
        }
    }
    Ok(())
}
