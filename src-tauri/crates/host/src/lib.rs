//! The games in progress: keys and taps in, views out.
//!
//! The [`Hall`] takes one stamped input at a time from its [`Queue`]. It finds the choice that the
//! input names in the prompt of the sender's table, lets the game's rules accept or refuse it,
//! commits it to the ledger, and only then shows it in each client's [`View`]. It has no clock and
//! no window of its own.
//!
//! Each game's desk and board are in [`games`]. Every other module serves them all alike.

mod activity;
mod answer;
mod desk;
mod dialog;
mod filter;
pub mod games;
mod glass;
mod hall;
mod hosted;
mod input;
mod last_plans;
mod lobby;
mod moment;
mod plan;
mod prompt;
mod queue;
mod session;
mod speech;
mod view;
mod who;

pub use answer::Target;
pub use games::{Board, GamePlan};
pub use hall::{ClientId, HEARTBEAT, Hall, Handled, NightAct, NightNews, Role, TapResult};
pub use input::{Input, Tap, Visibility};
pub use lobby::{LobbyAnswer, LobbyAsk, LobbyGame};
pub use moment::Moment;
pub use plan::{Fixture, PlannedSeat, SetupPlan};
pub use prompt::{Art, ChoiceRole, ChoiceView, Prominence, PromptView};
pub use queue::{Dispatcher, Queue};
pub use speech::{Sound, SpeechView, SpokenLine, Tone};
pub use view::{
    GlassState, GlassView, Notice, OwnSeat, TableLine, TablePhase, TableView, UiEffect, View,
};
pub use who::{Actor, Who};
