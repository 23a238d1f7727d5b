//! The roster, the night and the season, as the league screens show them.
//!
//! Each function takes a ledger and a request, and gives a view. Only finished games reach a
//! figure, so nothing of a veiled game can show while it is being played.

mod asks;
mod awards;
mod breakdown;
pub mod demo;
mod error;
mod finals;
mod games;
mod names;
mod page;
mod paper;
mod players;
mod profile;
mod review;
mod room;
mod room_asks;
mod scholar;
mod season_results;
mod season_rules;
mod season_rules_text;
mod seasons;
mod share_card;
mod slip;
mod standings;
mod suggestions;
mod table_at;
mod ties;
mod tonight;
mod undo;

pub use asks::{ClubAnswer, ClubAsk};
pub use awards::Award;
pub use error::{ClubError, Result};
pub use finals::{Bracket, bracket};
pub use games::{GameRow, SideRow};
pub use names::{Person, Roster, RosterMatch};
pub use profile::Profile;
pub use review::{GameReview, Habit, Habits, Meaning, OwnRow, ReviewAnswer, ReviewOf};
pub use room::Room;
pub use room_asks::{RoomAnswer, RoomAsk};
pub use season_results::{Scope, SeasonResults};
pub use season_rules_text::describe_season_rules;
pub use seasons::{find_or_make_season, season_named, season_names};
pub use share_card::{ShareCard, ShareCardList, ShareCardOf, ShareCardRow};
pub use slip::{Slip, SlipReading, SlipRow, read_slip};
pub use standings::{RaceView, Series, StandingRow, StandingsView};
pub use table_at::TableAt;
pub use tonight::next_round::{NextRound, next_round};
pub use tonight::{
    Answer, Attention, Bell, Belongs, Call, ClockView, CountedTwice, LiveTable, MOST_TABLES, Move,
    MoveMade, NewGame, Night, NightCache, NightMove, NightReport, NightTable, NightView, Numbering,
    Origin, OwnTable, SeatedPlayer, Somebody, StakeRow, StakeStatus, StakesView, Table, TableSetup,
    TableState, WaitingSlips, Whereabouts, counted_twice, is_round_running, make_move, resembling,
    welcome,
};
