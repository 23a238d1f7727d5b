//! The shell: windows, commands and the threads behind them. It holds no rules.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod about;
mod awake;
mod club;
mod demo;
mod dialogs;
mod display;
mod files;
mod launch;
mod ledger_path;
mod lessons;
mod lobby;
mod phones;
mod queue;
mod room;
mod webkit;

use astral_host::Input;
use clap::Parser;
use tauri::{Manager, RunEvent, WindowEvent};

use crate::launch::{Arguments, Launches};
use crate::ledger_path::LedgerPath;
use crate::queue::WindowQueue;

fn main() -> tauri::Result<()> {
    webkit::tune();
    dialogs::serve_if_asked()?;
    let Arguments {
        ledger,
        phones,
        sheet,
    } = Arguments::parse();
    let ledger = ledger.unwrap_or_else(astral_ledger::default_path);
    if let Err(cause) = about::keep_log() {
        eprintln!("There will be no log file: {cause}.");
    }
    let (launches, waiting) = Launches::hold();
    let app = tauri::Builder::default()
        .manage(astral_club::NightCache::default())
        .manage(launches)
        .plugin(tauri_plugin_single_instance::init(launch::again))
        .manage(LedgerPath::at(&ledger))
        .manage(demo::OwnLedger::default())
        .manage(lessons::LessonState::default())
        .setup(move |app| {
            let is_new = !ledger.metadata().is_ok_and(|file| file.len() > 0);
            let queue = WindowQueue::start(ledger.clone(), files::site_keeper(app.handle()));
            if is_new {
                // Only the Hall makes a ledger, and nobody should look for it before that.
                let (made, wait) = std::sync::mpsc::channel();
                queue.hall().ask(move |_| _ = made.send(()));
                wait.recv()?;
            }
            if let Some(path) = sheet {
                queue.tell(Input::OpenSheet { path });
            }
            app.manage(queue);
            phones::set_up(app.handle(), &ledger, phones);
            launch::serve(app.handle().clone(), ledger, waiting);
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
            phones::phones,
            lessons::lessons,
            lessons::practise,
            lessons::show_chapter,
            lessons::watch_chapter,
            display::toggle_display,
            club::club,
            room::room,
            demo::demo,
            files::files,
        ])
        .build(tauri::generate_context!())?;
    #[allow(clippy::single_match, reason = "macOS has a second arm")]
    app.run(|app, event| match event {
        RunEvent::Exit => {
            app.state::<WindowQueue>().release_ledger();
            files::back_up_play(app);
            files::write_site(app);
        }
        #[cfg(target_os = "macos")]
        RunEvent::Opened { urls } => launch::open(app, &urls),
        _ => {}
    });
    Ok(())
}
