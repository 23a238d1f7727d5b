//! The `files` command.

#[tauri::command]
pub fn files() {}
