//! What the referee says aloud. A game gives [`Cue`]s for the table as it stands, and an
//! [`Announcer`] turns those that are new into numbered lines for one device to say.

mod announcer;
mod cue;

use serde::Serialize;
use ts_rs::TS;

pub(crate) use announcer::Announcer;
pub(crate) use cue::{Cue, cues_of, in_words};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export_to = "host.ts")]
pub enum Sound {
    Voice,
    Tones,
    Silent,
}

/// What stands for a line when there is no voice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "tone", content = "seat", rename_all = "kebab-case")]
#[ts(export_to = "host.ts")]
pub enum Tone {
    /// It is this seat's go.
    Seat(usize),
    Low,
    RunOut,
    /// Dice must change hands.
    Dice,
    End,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct SpokenLine {
    /// No two lines have the same.
    pub id: u32,
    pub words: String,
    pub tone: Option<Tone>,
    /// Whether it stays on after its step is done, as a payment does.
    pub lasts: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct SpeechView {
    /// How this device speaks for its table. `None` if it does not.
    pub sound: Option<Sound>,
    /// The other device that does, as in "The laptop".
    pub speaker: Option<String>,
    /// Oldest first. Each is said once, and dropped if it leaves the list before that.
    pub lines: Vec<SpokenLine>,
}
