//! Measures the app beside a bare Tauri window, and prints the ratios. `scripts/bench` runs it.

mod club;
mod figures;
mod records;
mod review;
mod room;
mod screen;
mod seating;
mod table;
mod usage;
mod window;

use std::num::NonZeroUsize;
use std::process::ExitCode;

use clap::{Parser, ValueEnum};

use crate::figures::Line;
use crate::window::Harness;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// From starting the program to its first screen
    Launch,
    /// Keys, memory and the processor, with eight seats in play
    Play,
    /// The rectangles that a pass draws on
    Damage,
    /// Keys and memory with 32 tables live, and with one
    Tables,
    /// Taps, keys and memory with 128 phones at 32 tables, on loopback
    Room,
    /// The slowest of five Swiss rounds for 64 players
    Seating,
    /// Keys at a game's 100th entry and at its 1,000th
    LongGame,
    /// Standings, ratings and importing
    Records,
    /// A game's review, and the club's site
    Review,
    /// The end of a 120-second glass while every core is busy
    Expiry,
    /// Memory over four hours' worth of play
    Night,
}

/// Measures Astral Referee beside a bare Tauri window. Exits with 1 if a target is missed.
#[derive(Parser)]
struct Arguments {
    /// What to measure [default: everything]
    parts: Vec<Part>,
    /// How many runs to take the median of. `expiry` and `night` are long, and run once
    #[arg(long, default_value = "3")]
    runs: NonZeroUsize,
}

fn main() -> Result<ExitCode> {
    let Arguments { mut parts, runs } = Arguments::parse();
    if parts.is_empty() {
        parts.extend(Part::value_variants());
    }
    eprintln!("Simulating a ledger of {} games", club::MANY);
    let harness = Harness::new()?;
    let mut all_met = true;
    println!("{}", Line::HEADING);
    for part in parts {
        let runs = match part {
            Part::Expiry | Part::Night => 1,
            _ => runs.get(),
        };
        let runs = (0..runs).map(|_| measure(part, &harness));
        for line in Line::medians(runs.collect::<Result<_>>()?) {
            all_met &= line.is_met();
            println!("{line}");
        }
    }
    Ok(ExitCode::from(u8::from(!all_met)))
}

fn measure(part: Part, harness: &Harness) -> Result<Vec<Line>> {
    match part {
        Part::Launch => table::launch(harness),
        Part::Play => table::play(harness),
        Part::Damage => table::damage(harness),
        Part::Tables => table::tables(harness),
        Part::Room => room::measure(harness),
        Part::Seating => seating::measure(),
        Part::LongGame => table::long_game(harness),
        Part::Records => records::measure(harness.ledger()),
        Part::Review => review::measure(harness),
        Part::Expiry => table::expiry(harness),
        Part::Night => table::night(harness),
    }
}
