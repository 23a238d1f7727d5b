//! A club night: who is here, who sits where, and what has become of each table.
//!
//! A [`Night`] is read from the ledger. [`Night::after`] gives the night that a move leads to, and
//! touches nothing. `writing` stores the difference, in the transaction that read the night.

mod adopting;
mod attention;
mod belonging;
mod byes;
mod cache;
mod clock;
mod door;
mod doubts;
mod dropping;
mod handing_in;
mod layouts;
mod live;
mod moves;
pub(crate) mod next_round;
mod night;
mod plan;
mod proposal;
mod question;
mod report;
mod results;
mod scope;
mod seating;
mod stakes;
mod table;
mod table_view;
mod view;
mod writing;

pub use attention::{Attention, Call, WaitingSlips};
pub use belonging::{Belongs, OwnTable, Somebody, Whereabouts};
pub use cache::NightCache;
pub use clock::{Bell, ClockMove, ClockView, is_round_running};
pub use door::{resembling, welcome};
pub use doubts::{SlipFor, doubts};
pub use handing_in::Origin;
pub use layouts::{Layout, SeatRow};
pub use live::{LiveTable, MOST_TABLES, NewGame, Numbering, SeatedPlayer, TableSetup};
pub use moves::{Move, NightMove};
pub use night::Night;
pub use proposal::{Proposal, proposal};
pub use question::{Answer, Question};
pub use report::NightReport;
pub use stakes::{StakeRow, StakeStatus, StakesView};
pub use table::{Table, TableState};
pub use table_view::NightTable;
pub use view::{NightView, view};
pub use writing::{
    CountedTwice, MoveMade, NightUndo, counted_twice, make_move, move_game, tables_owed,
};
