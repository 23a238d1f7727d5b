//! What is measured through the real window.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use astral_club::MOST_TABLES;
use x11rb::protocol::xproto::Rectangle;

use crate::figures::Target::{Plus, Times, Within};
use crate::figures::{Line, Samples};
use crate::screen::{Pixels, area};
use crate::window::{APP, Harness, PROGRAMS, PROMPT, SETTLE};
use crate::{Result, club};

/// Until the screen is, pixel for pixel, what it settled on in an untimed first launch.
pub fn launch(harness: &Harness) -> Result<Vec<Line>> {
    // A column through the bare window's line, and through Home's title, dice and menu.
    let watched = area(320, 0, 480, 720);
    let mut pictures = Vec::new();
    for program in PROGRAMS {
        let _window = harness.start(program)?;
        sleep(2 * SETTLE);
        pictures.push(harness.screen.pixels(watched)?);
    }
    let mut times = Samples::default();
    for _ in 0..11 {
        for (at, program) in PROGRAMS.into_iter().enumerate() {
            let window = harness.start(program)?;
            let is_whole = |now: &Pixels| *now == pictures[at];
            times.0[at].push(harness.screen.wait_for(watched, window.started, is_whole)?);
        }
    }
    let line = Line::new("Launch to Home", "ms", times.medians(), Times(1.25));
    Ok(vec![line])
}

pub fn play(harness: &Harness) -> Result<Vec<Line>> {
    const SPAN: Duration = Duration::from_secs(10);
    // These outlast the wait for the first backup, which so counts against the keys.
    let passes = " ".repeat(160);
    let mut keys = Samples::default();
    let [mut memory, mut running, mut resting] = [[0.0; 2]; 3];
    for (at, program) in PROGRAMS.into_iter().enumerate() {
        // No glass is redrawn more often than one of 30 seconds.
        let window = harness.start_at_table(program, 30, 100)?;
        keys.0[at] = window.pass_aloud(&passes)?;
        memory[at] = window.memory()?;
        // The app's glass is running by now, and the bare window's square is still.
        let mut loads = [&mut running, &mut resting];
        loads.rotate_left(at);
        for load in loads {
            sleep(Duration::from_secs(3));
            load[at] = window.load_over(SPAN)?;
            window.press("g")?;
        }
    }
    let muted = harness.folder().join("muted.sqlite");
    std::fs::copy(harness.ledger(), &muted)?;
    club::mute(&muted)?;
    let window = harness.start_among_tables(&muted, APP, 30, 100)?;
    let silent_keys = Samples([window.pass_aloud(&passes)?, keys.0[1].clone()]).percentiles(95);
    let silent_memory = [window.memory()?, memory[1]];
    Ok(vec![
        Line::new("Key to pixel, p95", "ms", keys.percentiles(95), Times(4.0)),
        Line::new("Key to pixel, Silent, p95", "ms", silent_keys, Times(4.0)),
        Line::new("Memory in play", "MiB", memory, Times(1.25)),
        Line::new("Memory in play, Silent", "MiB", silent_memory, Times(1.25)),
        Line::new("CPU, no glass running", "%", resting, Plus(0.5)),
        Line::new("CPU, glass running", "%", running, Times(1.5)),
    ])
}

/// Prints the rectangles that the X server is sent over a round of passes.
pub fn damage(harness: &Harness) -> Result<Vec<Line>> {
    let _window = harness.start_at_table(APP, 120, 100)?;
    let mut areas = Samples::default();
    for _ in 0..8 {
        sleep(Duration::from_secs(1));
        harness.screen.damage()?;
        harness.screen.press(' ')?;
        sleep(Duration::from_millis(150));
        let drawn = harness.screen.damage()?;
        let words = |it: &Rectangle| format!("{}×{} at {},{}", it.width, it.height, it.x, it.y);
        let words: Vec<String> = drawn.iter().map(words).collect();
        eprintln!("A pass drew {}", words.join("; "));
        let size = |it: &Rectangle| f64::from(it.width) * f64::from(it.height) / 1000.0;
        let largest = drawn.iter().map(size).reduce(f64::max);
        areas.add([
            largest.ok_or("a pass drew nothing")?,
            1280.0 * 720.0 / 1000.0,
        ]);
    }
    let measure = "The box that a pass dirties, against the window";
    Ok(vec![Line::new(measure, "kpx", areas.medians(), Times(0.4))])
}

/// Passes and undoes in turn, so that the game stays as long as it is.
pub fn long_game(harness: &Harness) -> Result<Vec<Line>> {
    let mut keys = Samples::default();
    for (at, entries) in [1000, 100].into_iter().enumerate() {
        keys.0[at] = harness
            .start_at_table(APP, 120, entries)?
            .pass(&" z".repeat(80))?;
    }
    let measure = "Key at entry 1,000, against 100, p95";
    let line = Line::new(measure, "ms", keys.percentiles(95), Times(1.2));
    Ok(vec![line])
}

/// One table is played, with all the others live beside it and with none.
pub fn tables(harness: &Harness) -> Result<Vec<Line>> {
    const FURTHER: usize = MOST_TABLES - 1;
    let full = harness.folder().join("full.sqlite");
    std::fs::copy(harness.ledger(), &full)?;
    club::leave_live(&full, FURTHER)?;
    let (mut keys, mut memory) = (Samples::default(), [0.0; 2]);
    for (at, ledger) in [&full, harness.ledger()].into_iter().enumerate() {
        let window = harness.start_among_tables(ledger, APP, 30, 100)?;
        keys.0[at] = window.pass(&" ".repeat(160))?;
        memory[at] = window.memory()?;
    }
    let [all, one] = memory;
    let memory = [one + (all - one) / FURTHER as f64, one];
    let measure = "Key with 32 tables live, against one, p95";
    Ok(vec![
        Line::new(measure, "ms", keys.percentiles(95), Times(1.25)),
        Line::new("Memory with each further table", "MiB", memory, Plus(2.0)),
    ])
}

/// Until the glass's panel is red: from when it is seen to turn, and from the key that turns it.
pub fn expiry(harness: &Harness) -> Result<Vec<Line>> {
    const GLASS: Duration = Duration::from_secs(120);
    let _window = harness.start_at_table(APP, GLASS.as_secs() as u32, 100)?;
    let run_glass = || -> Result<[f64; 2]> {
        sleep(SETTLE);
        let shown_after = harness.screen.press_and_see(' ', &[PROMPT])?;
        let turned = Instant::now();
        sleep(GLASS - SETTLE);
        let (corner, is_red) = (area(530, 490, 1, 1), |it: &Pixels| it[2] / 2 > it[0]);
        let seen = harness.screen.wait_for(corner, turned, is_red)?;
        Ok([seen, seen + shown_after])
    };
    let done = AtomicBool::new(false);
    let [seen, keyed] = thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(2, usize::from) {
            scope.spawn(|| {
                while !done.load(Ordering::Relaxed) {
                    std::hint::spin_loop();
                }
            });
        }
        let took = run_glass();
        done.store(true, Ordering::Relaxed);
        took
    })?;
    let line = |measure, took| {
        Line::new(
            measure,
            "ms",
            [took, GLASS.as_millis() as f64],
            Within(50.0),
        )
    };
    Ok(vec![
        line("Expiry under load, pixel to pixel", seen),
        line("Expiry under load, key to pixel", keyed),
    ])
}

/// Nine games of 160 turns, which is four hours of ten-second glasses, keyed without waiting.
pub fn night(harness: &Harness) -> Result<Vec<Line>> {
    // A round of passes, one more that is undone, and a Seal with its reading.
    let turns = "         zas3".repeat(20);
    // The end, the Row dice of the seven who are level, and a rematch with its starter and Stand.
    let again = "me\n0000000r2w3 ";
    let window = harness.start_at_table(APP, 120, 0)?;
    let mut memory = Vec::new();
    for _ in 0..9 {
        window.press(&turns)?;
        memory.push(window.memory()?);
        window.press(again)?;
    }
    // Garbage is collected now and then, so each half is known by its peak.
    let peak = |games: &[f64]| games.iter().copied().fold(0.0, f64::max);
    let figures = [peak(&memory[4..]), peak(&memory[..4])];
    eprintln!("MiB after each game: {memory:.0?}");
    let measure = "Memory in a night's second half, against its first";
    Ok(vec![Line::new(measure, "MiB", figures, Times(1.05))])
}
