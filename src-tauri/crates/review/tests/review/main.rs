//! Reviews of written and of simulated games.

mod properties;
mod rows;
mod stories;
mod times;

use astral_review::Review;

/// A sheet for Ada and Bo under Round-2, with `;` for a line end. Its first own line is line 5.
fn sheet(lines: &str) -> String {
    let headers = "game astral-assembly\nplayer Ada\nplayer Bo\nstand Round-2";
    format!("{headers}\n{}\n", lines.replace("; ", "\n"))
}

#[track_caller]
fn review(lines: &str) -> Review {
    astral_review::of_sheet(&sheet(lines)).unwrap()
}
