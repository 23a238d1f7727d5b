//! A game in progress: keys in, views out.
//!
//! [`Host`] takes one stamped [`Input`] at a time. It finds the choice that the input names in the
//! present prompt, lets the game's rules accept or refuse it, commits it to the ledger, and only
//! then shows it in a [`View`]. It has no clock and no window of its own.

pub mod assembly;
mod dialog;
mod error;
mod glass;
mod host;
mod input;
mod kinds;
mod lobby;
mod moment;
mod plan;
mod played;
mod prompt;
mod rules;
mod seating;
mod session;
mod sheets;
mod sitting;
pub mod starlight;
mod view;
mod wording;

pub use error::HostError;
pub use host::{HEARTBEAT, Handled, Host};
pub use input::Input;
pub use lobby::{GameLine, LobbyAnswer, LobbyAsk};
pub use moment::Moment;
pub use plan::{GamePlan, Plan, PlannedSeat};
pub use prompt::{Art, ChoiceView, Prominence, PromptView};
pub use sheets::{SheetGame, is_veiled, read_sheet, replayed_outcome, write_sheet};
pub use view::{Board, Errand, GlassState, GlassView, Notice, TableView, View};
