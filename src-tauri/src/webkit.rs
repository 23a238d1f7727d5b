//! How WebKitGTK paints on a machine with no GPU.
//!
//! Left to itself it emulates one, and a key then takes about ten times as long to show.

use std::env;

/// Must be called before any thread is started.
#[allow(unsafe_code)]
pub fn spare_the_processor() {
    // WebDriver can take no screenshot without the compositor, so it gets the second best way.
    let switch = match env::var_os("TAURI_WEBVIEW_AUTOMATION") {
        Some(_) => "WEBKIT_SKIA_ENABLE_CPU_RENDERING",
        None => "WEBKIT_DISABLE_DMABUF_RENDERER",
    };
    if cfg!(target_os = "linux") && !has_gpu() && env::var_os(switch).is_none() {
        // SAFETY: there is no other thread that could be reading the environment.
        unsafe { env::set_var(switch, "1") };
    }
}

fn has_gpu() -> bool {
    let mut devices = std::fs::read_dir("/dev/dri")
        .into_iter()
        .flatten()
        .flatten();
    devices.any(|device| device.file_name().to_string_lossy().starts_with("renderD"))
}
