//! Serves the room's phones on the local network, over plain HTTP.
//!
//! This crate decides who is let in, and carries taps to the Hall and views back. What a phone may
//! see and do at its table is the Hall's business.

mod addresses;
mod between_games;
mod callers;
mod changes;
mod guard;
mod guests;
mod joining;
mod listener;
mod panel;
mod paper;
mod platform;
mod play;
mod rate;
mod refusal;
mod registry;
mod routes;
mod saved;
mod server_state;
mod session;
mod switch;
mod tv;
pub mod wire;

pub use addresses::{Address, addresses_of};
pub use changes::PhoneChange;
pub use guests::CodeFor;
pub use panel::{Code, GuestLine, NamedTable, PhonesAnswer, PhonesAsk, PhonesView};
pub use platform::{PageFile, Platform};
pub use refusal::Refusal;
pub use saved::{were_on, were_used};
pub use switch::Phones;
