//! The shell: windows, commands and the threads behind them. It holds no rules.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod about;
mod awake;
mod books;
mod club;
mod demo;
mod dialogs;
mod display;
mod files;
mod lessons;
mod lobby;
mod queue;
mod room;
mod webkit;

use std::path::{Path, PathBuf};

use astral_host::Input;
use clap::Parser;
use tauri::{AppHandle, Manager, RunEvent, WindowEvent};

use crate::books::Books;
use crate::queue::Queue;

/// A referee, scorekeeper and league ledger for Astral Assembly.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// The ledger to use in place of the one in your data folder
    #[arg(long, env = "ASTRAL_LEDGER", value_name = "FILE")]
    ledger: Option<PathBuf>,
    /// A score sheet to open
    sheet: Option<PathBuf>,
}

fn main() -> tauri::Result<()> {
    webkit::tune();
    dialogs::serve_if_asked()?;
    let Arguments { ledger, sheet } = Arguments::parse();
    let ledger = ledger.unwrap_or_else(astral_ledger::default_path);
    if let Err(cause) = about::keep_log() {
        eprintln!("There will be no log file: {cause}.");
    }
    let app = tauri::Builder::default()
        .plugin(tauri_plugin_single_instance::init(second_launch))
        .manage(Books::at(&ledger))
        .manage(demo::Home::default())
        .manage(lessons::Classroom::default())
        .setup(move |app| {
            let queue = Queue::start(ledger);
            if let Some(path) = sheet {
                queue.tell(Input::OpenSheet { path });
            }
            app.manage(queue);
            files::keep_backing_up(app.handle().clone());
            Ok(())
        })
        .on_window_event(|window, event| {
            if let WindowEvent::DragDrop(drag) = event {
                files::on_drag(window.app_handle(), drag);
            }
            // The Display is no use alone.
            if window.label() == "main" && matches!(event, WindowEvent::Destroyed) {
                window.app_handle().exit(0);
            }
        })
        .invoke_handler(tauri::generate_handler![
            about::about,
            about::open_log,
            queue::watch,
            queue::tell,
            lobby::lobby,
            lessons::lessons,
            lessons::practise,
            lessons::present,
            lessons::attend,
            display::toggle_display,
            club::club,
            room::room,
            demo::demo,
            files::files,
        ])
        .build(tauri::generate_context!())?;
    app.run(|app, event| {
        if let RunEvent::Exit = event {
            app.state::<Queue>().release_ledger();
            files::back_up_play(app);
        }
    });
    Ok(())
}

fn second_launch(app: &AppHandle, words: Vec<String>, folder: String) {
    if let Some(window) = app.get_webview_window("main") {
        // A window manager may refuse either, and the sheet should still open.
        let _ = window.unminimize();
        let _ = window.set_focus();
    }
    if let Some(sheet) = Arguments::try_parse_from(words)
        .ok()
        .and_then(|it| it.sheet)
    {
        let path = Path::new(&folder).join(sheet);
        app.state::<Queue>().tell(Input::OpenSheet { path });
    }
}
