//! The second window, for a TV.

use tauri::{AppHandle, Manager, WebviewUrl, WebviewWindow, WebviewWindowBuilder};

pub const LABEL: &str = "display";

// Async because making a window inside a sync command deadlocks on Windows.
#[tauri::command]
pub async fn toggle_display(app: AppHandle, window: WebviewWindow) -> Result<(), String> {
    let toggled = match app.get_webview_window(LABEL) {
        Some(display) => display.close(),
        None => open(&app, &window),
    };
    toggled.map_err(|cause| format!("The Display could not be opened or closed: {cause}."))
}

/// Full screen on another monitor if there is one. Otherwise a window, which hides nothing.
fn open(app: &AppHandle, main: &WebviewWindow) -> tauri::Result<()> {
    let hosts = main.current_monitor()?.map(|monitor| *monitor.position());
    let mut monitors = app.available_monitors()?.into_iter();
    let tv = monitors.find(|monitor| hosts.is_some_and(|hosts| hosts != *monitor.position()));
    let display =
        WebviewWindowBuilder::new(app, LABEL, WebviewUrl::App("index.html#display".into()))
            .title("Astral Referee: Display")
            .inner_size(1280.0, 720.0)
            .focused(false)
            .build()?;
    if let Some(tv) = tv {
        display.set_position(*tv.position())?;
        display.set_fullscreen(true)?;
    }
    main.set_focus()
}
