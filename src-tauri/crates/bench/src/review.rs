//! A game's review against its replay, and what the club's site costs.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use astral_assembly::{Act, Entry, Game, Setup, Variant, simulate};
use astral_export::{ExportFormat, export, write_file};
use astral_files::{choose_site_folder, write_site_slowly};
use astral_game::Played;
use astral_ledger::Ledger;
use astral_review::Record;
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::figures::{Line, Samples, Target, timed};
use crate::window::{APP, Harness};
use crate::{Result, club};

const ENTRIES: usize = 1000;
/// Each has a review, since they are all of one season.
const SITE_GAMES: usize = 200;

pub fn measure(harness: &Harness) -> Result<Vec<Line>> {
    Ok(vec![
        against_replay(201)?,
        keys(harness)?,
        site_growth(SITE_GAMES)?,
    ])
}

/// A Grand Table of eight with Rows, after as many rounds of Stirs as make up the length.
fn long_game() -> Result<(Game, Vec<Entry>)> {
    let mut rng = StdRng::seed_from_u64(7);
    let names = ["A", "B", "C", "D", "E", "F", "G", "H"];
    let mut setup = Setup::new(names, simulate::random_stand(&mut rng));
    setup.variants.insert(Variant::GrandTable);
    let played = simulate::play(setup.clone(), &[], &mut rng)?.entries;
    let turn = |seat| [Act::Stir, Act::End].map(|act| Entry::By(seat, act));
    let round = Vec::from_iter(setup.seats().flat_map(turn));
    let rounds = ENTRIES.saturating_sub(played.len()).div_ceil(round.len());
    Ok((Game::new(setup)?, [round.repeat(rounds), played].concat()))
}

/// Both start from entries that are already read, so that reading them hides nothing.
fn against_replay(samples: usize) -> Result<Line> {
    let (start, entries) = long_game()?;
    let record = Record::new(start.clone(), entries.clone(), 1);
    let mut times = Samples::default();
    for _ in 0..samples {
        let (start, entries) = (start.clone(), entries.clone());
        let review = timed(|| Ok(record.review()?))?;
        let replay = timed(|| Ok(Played::replay(start, entries)))?;
        times.add([review * 1000.0, replay * 1000.0]);
    }
    let measure = "A review of 1,000 entries, against a replay";
    Ok(Line::new(
        measure,
        "µs",
        times.medians(),
        Target::Times(2.0),
    ))
}

fn write_site(ledger: &Path) -> astral_export::Result<()> {
    let site = export(&Ledger::reopen(ledger)?, None, ExportFormat::Html)?;
    write_file(&ledger.with_extension("html"), &site)
}

/// The site is written over and over from the window's own ledger, so that no key misses it.
fn keys(harness: &Harness) -> Result<Line> {
    let season = harness.folder().join("site.sqlite");
    if !season.exists() {
        club::fill_season(&season, club::FEW)?;
    }
    let window = harness.start_among_tables(&season, APP, 120, 100)?;
    let (ledger, passes) = (window.ledger(), " ".repeat(80));
    choose_site_folder(&ledger, ledger.parent())?;
    let mut keys = Samples::default();
    for _ in 0..4 {
        let done = AtomicBool::new(false);
        let (busy, written) = thread::scope(|scope| {
            let writer = scope.spawn(|| {
                while !done.load(Ordering::Relaxed) {
                    write_site_slowly(&ledger).map_err(|cause| cause.to_string())?;
                }
                Ok::<(), String>(())
            });
            let busy = window.pass(&passes);
            done.store(true, Ordering::Relaxed);
            (busy, writer.join())
        });
        written.map_err(|_| "writing the site panicked")??;
        keys.0[0].extend(busy?);
        keys.0[1].extend(window.pass(&passes)?);
    }
    let measure = "Key while the site is written, against none, p95";
    Ok(Line::new(
        measure,
        "ms",
        keys.percentiles(95),
        Target::Times(1.25),
    ))
}

fn site_growth(few: usize) -> Result<Line> {
    let folder = tempfile::tempdir()?;
    let ledgers = ["many.sqlite", "few.sqlite"].map(|it| folder.path().join(it));
    club::fill_season(&ledgers[0], 10 * few)?;
    club::fill_season(&ledgers[1], few)?;
    let mut times = Samples::default();
    for _ in 0..3 {
        let [many, few] = (ledgers.each_ref()).map(|it| timed(|| Ok(write_site(it)?)));
        times.add([many?, few?]);
    }
    let measure = "The site of ten times the games";
    Ok(Line::new(
        measure,
        "ms",
        times.medians(),
        Target::Times(12.0),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_long_game_has_a_review_and_the_site_is_written() {
        let (start, entries) = long_game().unwrap();
        let review = Record::new(start, entries, 1).review().unwrap();
        assert!(review.curve.entries >= ENTRIES && !review.mistakes.is_empty());
        for line in [against_replay(5), site_growth(2)] {
            let line = line.unwrap();
            assert!(line.figures.iter().all(|&it| it > 0.0), "{line}");
            println!("{line}");
        }
    }
}
