//! Spreadsheets, score sheets and web pages, in and out.

mod formula_guard;
mod grid;
mod problem;
pub mod results;

pub use problem::{Problem, Question};
