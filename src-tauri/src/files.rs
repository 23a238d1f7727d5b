//! The Files screen's asks, dropped files and the backups that follow a day's play.

use std::path::{Path, PathBuf};
use std::time::Duration;

use astral_export::FileError;
use astral_files::{Desktop, Dropped, FilesAnswer, FilesAsk, FilesEvent, PickKind, SiteKeeper};
use astral_game::Failure;
use astral_host::Input;
use astral_ledger::{BackupOccasion, Ledger};
use tauri::async_runtime::spawn_blocking;
use tauri::{AppHandle, DragDropEvent, Emitter, Manager};

use crate::dialogs::DialogRequest;
use crate::ledger_path::LedgerPath;
use crate::queue::WindowQueue;

/// The first backup catches up after a crash, once the window is up. The rest follow the play.
const FIRST_BACKUP: Duration = Duration::from_secs(20);
const BACKUP_EVERY: Duration = Duration::from_secs(15 * 60);

struct Shell(AppHandle);

impl Desktop for Shell {
    fn ledger(&self) -> PathBuf {
        self.0.state::<LedgerPath>().get()
    }

    fn pick(&self, wanted: PickKind) -> astral_export::Result<Vec<PathBuf>> {
        ask(&self.0, &DialogRequest::Open(wanted))
    }

    fn pick_save(&self, suggested: String) -> astral_export::Result<Option<PathBuf>> {
        Ok(ask(&self.0, &DialogRequest::Save { suggested })?.pop())
    }

    fn tell(&self, event: FilesEvent) {
        // Fails only when the window has gone.
        let _ = self.0.emit_to("main", "files", event);
    }

    fn reopening(&self, ledger: &Path, work: &mut dyn FnMut()) {
        let queue = self.0.state::<WindowQueue>();
        queue.release_ledger();
        work();
        self.0.state::<LedgerPath>().set(ledger);
        queue.use_ledger(ledger.to_owned());
    }
}

fn ask(app: &AppHandle, dialog: &DialogRequest) -> astral_export::Result<Vec<PathBuf>> {
    dialog
        .ask(app)
        .map_err(|cause| FileError::Refused(format!("The file dialog failed: {cause}.")))
}

#[tauri::command]
pub async fn files(app: AppHandle, ask: FilesAsk) -> Result<FilesAnswer, Failure> {
    let answer = spawn_blocking(move || ask.answer(&Shell(app))).await;
    Ok(answer.map_err(Failure::fault)??)
}

pub fn on_drag(app: &AppHandle, event: &DragDropEvent) {
    let shell = Shell(app.clone());
    match event {
        DragDropEvent::Over { .. } => {}
        DragDropEvent::Enter { paths, .. } => shell.tell(FilesEvent::Hovering {
            over: !paths.is_empty(),
        }),
        DragDropEvent::Drop { paths, .. } if !paths.is_empty() => {
            shell.tell(FilesEvent::Hovering { over: false });
            let paths = paths.clone();
            spawn_blocking(move || match Dropped::of(paths) {
                Dropped::Unfinished(path) => shell
                    .0
                    .state::<WindowQueue>()
                    .tell(Input::OpenSheet { path }),
                Dropped::Other(news) => shell.tell(news),
            });
        }
        _ => shell.tell(FilesEvent::Hovering { over: false }),
    }
}

pub fn site_keeper(app: &AppHandle) -> SiteKeeper {
    let shell = Shell(app.clone());
    SiteKeeper::start(move |text| shell.tell(FilesEvent::SiteFailed { text }))
}

/// For a result that came just before the app was closed.
pub fn write_site(app: &AppHandle) {
    if let Err(cause) = astral_files::write_site(&app.state::<LedgerPath>().get()) {
        log::error!("{cause}");
    }
}

pub fn keep_backing_up(app: AppHandle) {
    std::thread::spawn(move || {
        std::thread::sleep(FIRST_BACKUP);
        let mut last_trouble = None;
        loop {
            // An unplugged drive is mentioned once, and not every quarter of an hour.
            let trouble = back_up_play(&app);
            if let Some(text) = trouble.clone().filter(|_| trouble != last_trouble) {
                Shell(app.clone()).tell(FilesEvent::BackupFailed { text });
            }
            last_trouble = trouble;
            std::thread::sleep(BACKUP_EVERY);
        }
    });
}

/// Does nothing unless there is something new. Returns what went wrong, if anything.
pub fn back_up_play(app: &AppHandle) -> Option<String> {
    // A ledger that cannot be opened has a screen of its own.
    let ledger = Ledger::reopen(&app.state::<LedgerPath>().get()).ok()?;
    match ledger.back_up(BackupOccasion::Play) {
        Ok(backup) => backup.second_folder_failed,
        Err(cause) => Some(format!("The automatic backup failed. {cause}")),
    }
}
