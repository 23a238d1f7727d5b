//! What How to play and the rules lookup ask for, and the lesson on the Display.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use astral_host::Failure;
use astral_lessons::{LessonAnswer, LessonAsk, Practice, PracticeAsk, PracticeView};
use serde_json::Value;
use tauri::State;
use tauri::ipc::Channel;

#[derive(Default)]
pub struct Classroom(Mutex<Teaching>);

#[derive(Default)]
struct Teaching {
    practice: Option<Practice>,
    last_asked: Option<Instant>,
    /// What the host's window has open, as it sent it.
    chapter: Value,
    display: Option<Channel<Value>>,
}

impl Classroom {
    fn lock(&self) -> MutexGuard<'_, Teaching> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Teaching {
    fn show(&mut self) {
        self.display
            .take_if(|display| display.send(self.chapter.clone()).is_err());
    }
}

#[tauri::command]
pub async fn lessons(ask: LessonAsk) -> LessonAnswer {
    ask.answer()
}

#[tauri::command]
pub async fn practise(
    classroom: State<'_, Classroom>,
    ask: PracticeAsk,
) -> Result<Option<PracticeView>, Failure> {
    let teaching = &mut *classroom.lock();
    let passed = teaching.last_asked.replace(Instant::now());
    let passed = passed.map(|last| last.elapsed()).unwrap_or_default();
    Ok(ask.answer(&mut teaching.practice, passed)?)
}

/// Puts a chapter on the Display, or with `null` takes it off.
#[tauri::command]
pub fn present(classroom: State<'_, Classroom>, chapter: Value) {
    let mut teaching = classroom.lock();
    teaching.chapter = chapter;
    teaching.show();
}

#[tauri::command]
pub fn attend(classroom: State<'_, Classroom>, chapters: Channel<Value>) {
    let mut teaching = classroom.lock();
    teaching.display = Some(chapters);
    teaching.show();
}
