//! Hands each new view to every window, in order.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use astral_host::{Input, View};
use tauri::ipc::Channel;
use tauri::{State, WebviewWindow};

use crate::display;
use crate::queue::Queue;

/// A channel for each window, by label. Unlike an event, no other window can listen to it.
#[derive(Default)]
pub struct Watchers(Mutex<HashMap<String, Channel<View>>>);

impl Watchers {
    pub fn show(&self, view: &View) {
        let mut channels = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        channels.retain(|label, channel| {
            let view = match label.as_str() {
                display::LABEL => view.for_display(),
                _ => view.clone(),
            };
            channel.send(view).is_ok()
        });
    }
}

#[tauri::command]
pub fn watch(
    window: WebviewWindow,
    watchers: State<'_, Watchers>,
    queue: State<'_, Queue>,
    views: Channel<View>,
) {
    let mut channels = watchers.0.lock().unwrap_or_else(PoisonError::into_inner);
    channels.insert(window.label().to_owned(), views);
    queue.tell(Input::Look);
}
