//! WebKitGTK's settings that only the environment can give.

use std::env;

/// Must be called before any thread is started. What the user has set stays.
#[allow(unsafe_code)]
pub fn tune() {
    if !cfg!(target_os = "linux") {
        return;
    }
    // The page only draws, so optimising its scripts costs memory and gains nothing.
    let mut settings = vec![("JSC_useDFGJIT", "0")];
    // WebKit would emulate a GPU, and a key would take about ten times as long to show.
    if !has_gpu() {
        settings.push(match env::var_os("TAURI_WEBVIEW_AUTOMATION") {
            None => ("WEBKIT_DISABLE_DMABUF_RENDERER", "1"),
            // WebDriver can take no screenshot without the compositor.
            Some(_) => ("WEBKIT_SKIA_ENABLE_CPU_RENDERING", "1"),
        });
    }
    for (name, value) in settings {
        if env::var_os(name).is_none() {
            // SAFETY: there is no other thread that could be reading the environment.
            unsafe { env::set_var(name, value) };
        }
    }
}

fn has_gpu() -> bool {
    let mut devices = std::fs::read_dir("/dev/dri")
        .into_iter()
        .flatten()
        .flatten();
    devices.any(|device| device.file_name().to_string_lossy().starts_with("renderD"))
}
