//! The ledger as every command but the table's reaches it.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use astral_ledger::Ledger;

pub struct Books {
    path: Mutex<PathBuf>,
}

impl Books {
    pub fn at(path: &Path) -> Self {
        let path = Mutex::new(path.to_owned());
        Self { path }
    }

    pub fn path(&self) -> PathBuf {
        let path = self.path.lock().unwrap_or_else(PoisonError::into_inner);
        path.clone()
    }

    pub fn turn_to(&self, path: &Path) {
        path.clone_into(&mut self.path.lock().unwrap_or_else(PoisonError::into_inner));
    }

    /// Runs `work` on a thread and a connection of its own, so that the table never waits for it.
    pub async fn with_ledger<T: Send + 'static, E: Display>(
        &self,
        work: impl FnOnce(&Ledger) -> Result<T, E> + Send + 'static,
    ) -> Result<T, String> {
        let path = self.path();
        let task = tauri::async_runtime::spawn_blocking(move || {
            let ledger = Ledger::reopen(&path)
                .inspect_err(|cause| log::error!("{cause}"))
                .map_err(|cause| cause.to_string())?;
            work(&ledger).map_err(|cause| cause.to_string())
        });
        task.await.map_err(|cause| cause.to_string())?
    }
}
