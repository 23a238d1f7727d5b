//! The `club` command.

#[tauri::command]
pub fn club() {}
