//! The roster, the night and the season, as the league screens show them.
//!
//! Each function takes a ledger and a request, and gives a view. Only finished games reach a
//! figure, so nothing of a veiled game can show while it is being played.

mod account;
mod asks;
mod book;
mod charter;
mod charter_words;
pub mod demo;
mod error;
mod finals;
mod games;
mod kinds;
mod names;
mod page;
mod paper;
mod players;
mod profile;
mod scholar;
mod seasons;
mod slip;
mod standings;
mod ties;
mod tonight;

pub use asks::{ClubAnswer, ClubAsk};
pub use book::{Book, Scope};
pub use charter_words::describe_charter;
pub use error::{ClubError, Result};
pub use kinds::{ASSEMBLY, Kind, STARLIGHT};
pub use names::{Found, Person, Roster};
pub use seasons::{find_or_make_season, season_named, season_names};
pub use standings::{RaceView, Series, StandingRow, StandingsView};
