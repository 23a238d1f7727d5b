//! What a client is sent.

use astral_club::Whereabouts;
use astral_ledger::{GameId, TableId};
use serde::Serialize;
use ts_rs::TS;

use crate::games::Board;
use crate::{PromptView, SetupPlan, SpeechView};

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct View {
    /// Goes up when the ledger's lists may have changed.
    pub ledger_version: u32,
    /// Why the ledger could not be opened.
    pub ledger_trouble: Option<String>,
    /// What happened to the ledger's file while it was open.
    pub ledger_warning: Option<String>,
    /// Goes up when something is put on the table, so that the window turns to it.
    pub times_opened: u32,
    /// Goes up with each of this client's inputs, and when another's changes what it is asked.
    /// A click or a tap names the count that it saw.
    pub moves: u32,
    pub locked: bool,
    pub muted: bool,
    /// For a client that plays at `table`.
    pub speech: Option<SpeechView>,
    /// Whether the ledger is the demo's, which is thrown away.
    pub demo: bool,
    pub notice: Option<Notice>,
    /// What the input that made this `moves` asks the window to do.
    pub effect: Option<UiEffect>,
    /// Every key, while the host has asked to see them.
    pub keys: Option<Vec<KeyGroup>>,
    pub table: Option<TableView>,
    /// The number of `table`, if it is one of the room's.
    pub number: Option<u32>,
    /// For a player's own phone.
    pub seat: Option<OwnSeat>,
    /// For a phone that plays: its tables tonight.
    pub whereabouts: Option<Whereabouts>,
    /// Whether `table` shows a result that this phone can dismiss.
    pub dismissible: bool,
    pub night: crate::NightNews,
    /// The whole room, for the host, helpers and watchers.
    pub tables: Vec<TableLine>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export_to = "host.ts")]
pub enum TablePhase {
    Opening,
    Playing,
    #[default]
    Over,
}

/// A table as the room sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct TableLine {
    /// As in the night's view, to which a line adds what is momentary.
    pub id: TableId,
    pub number: u32,
    /// `Table 3`, `Semi-final 1` or `The final`.
    pub name: String,
    /// Whether it is of a round or a stage.
    pub seated: bool,
    /// The game's.
    pub title: String,
    pub players: Vec<String>,
    /// Whose turn it is, what the table waits for, or who won.
    pub state: String,
    pub progress: String,
    pub phase: TablePhase,
    pub needs_ruling: bool,
    /// How many phones are playing at it.
    pub phones: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct OwnSeat {
    /// Clockwise from 0.
    pub index: usize,
    /// The referee's prompt, at a table with no phone in the middle.
    pub drawer: Option<PromptView>,
    /// Whether the present question is no seat's to answer.
    pub waits_for_referee: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "tone", content = "text", rename_all = "kebab-case")]
#[ts(export_to = "host.ts")]
pub enum Notice {
    Plain(String),
    Refusal(String),
    /// A write failed.
    Fault(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "effect", rename_all = "kebab-case")]
#[ts(export_to = "host.ts")]
pub enum UiEffect {
    ChangeSetup {
        plan: SetupPlan,
    },
    SaveSheet {
        name: String,
        text: String,
    },
    ToggleDisplay,
    /// The star chart, as SVG or else as PNG.
    SaveChart {
        png: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct KeyGroup {
    pub title: String,
    /// Keys, separated by spaces, and what they do.
    pub keys: Vec<(String, String)>,
}

impl KeyGroup {
    pub fn new(title: &str, keys: &[(&str, &str)]) -> Self {
        let owned = |&(key, meaning): &(&str, &str)| (key.to_owned(), meaning.to_owned());
        Self {
            title: title.to_owned(),
            keys: keys.iter().map(owned).collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct TableView {
    /// `None` until there is a stored game.
    pub game: Option<GameId>,
    pub sample: bool,
    pub prompt: PromptView,
    /// What the last gesture did.
    pub news: Vec<String>,
    pub glass: Option<GlassView>,
    /// A short wait of its own while the glass rests, such as the five-second Parley.
    pub countdown: Option<GlassView>,
    /// Set while the board shows a past entry.
    pub browse: Option<BrowseView>,
    /// Whether the board previews a correction that is not saved yet.
    pub draft: bool,
    pub board: Board,
    /// Whether it holds scores that the veil has yet to be drawn over.
    #[serde(skip)]
    pub(crate) to_veil: bool,
}

impl TableView {
    pub(crate) fn of(prompt: PromptView, board: Board) -> Self {
        Self {
            game: None,
            sample: false,
            prompt,
            news: Vec::new(),
            glass: None,
            countdown: None,
            browse: None,
            draft: false,
            to_veil: false,
            board,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export_to = "host.ts")]
pub enum GlassState {
    /// Full, and waiting for a key.
    Unturned,
    Running,
    Low,
    RunOut,
    /// Stopped by play: a call, a Parley, a reading.
    Stopped,
    /// Laid down until the host lets it run.
    Resting,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct GlassView {
    pub name: String,
    /// Tells one turn's glass from the next.
    pub turn: u32,
    pub state: GlassState,
    pub full_millis: u64,
    pub left_millis: u64,
    /// How long it has run with no sand left.
    pub over_millis: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct BrowseView {
    /// The entry shown, from 1.
    pub number: usize,
    pub total: usize,
    /// The entries around it, by number. Under the veil, that one alone.
    pub entries: Vec<(usize, String)>,
    /// `None` under the veil.
    pub chart: Option<ScoreChart>,
    /// When each correction that stands was made, and what it changed. Empty under the veil.
    pub corrections: Vec<(String, String)>,
}

/// Each side's points after every entry that changed anyone's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct ScoreChart {
    pub numbers: Vec<usize>,
    pub sides: Vec<(String, Vec<u32>)>,
}
