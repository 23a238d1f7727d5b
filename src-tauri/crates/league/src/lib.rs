//! Results in; standings, ratings and seatings out.
//!
//! This crate knows no game's rules, and has no clock, no I/O and no randomness of its own.
//! A player is any small `Copy` key that the caller chooses, and games come in order of play.

mod finals;
mod game;
mod placing;
mod points;
mod race;
mod ranking;
mod ratings;
mod scoring;
mod seating;
mod stakes;
mod standings;
mod swiss;
mod tiebreak;

pub use finals::{Lineup, lineup, qualifies, seed_tables};
pub use game::{FinishedGame, FinishedSide, PartialSum, PlayerKey};
pub use placing::{Comparison, Placing, TiebreakStep, place};
pub use points::Points;
pub use race::Race;
pub use ranking::{SeasonTie, TieRule};
pub use ratings::{Rating, Ratings};
pub use scoring::{Best, Calculation, RulesError, Scoring, ScoringRules};
pub use seating::{SeatingHistory, seat_mixed, table_sizes, tables_for, tables_of};
pub use stakes::{GamesLeft, Stake};
pub use standings::{Adjustment, Breakdown, BreakdownLine, Credit, ScoredSeason, Standing};
pub use swiss::{Entrant, SeatedRound, SwissRound};
pub use tiebreak::Tiebreak;
