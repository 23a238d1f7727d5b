//! What is measured through the real window.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use crate::Result;
use crate::figures::Target::{Plus, Times, Within};
use crate::figures::{Line, Samples};
use crate::screen::{Pixels, area};
use crate::window::{APP, PROGRAMS, PROMPT, SETTLE, Stage};

/// Until the screen is, pixel for pixel, what it settled on in an untimed first launch.
pub fn launch(stage: &Stage) -> Result<Vec<Line>> {
    // A column through the bare window's line, and through Home's title, dice and doors.
    let watched = area(320, 0, 480, 720);
    let mut pictures = Vec::new();
    for program in PROGRAMS {
        let _window = stage.start(program, None)?;
        sleep(2 * SETTLE);
        pictures.push(stage.screen.pixels(watched)?);
    }
    let mut times = Samples::default();
    for _ in 0..11 {
        for (at, program) in PROGRAMS.into_iter().enumerate() {
            let window = stage.start(program, None)?;
            let is_whole = |now: &Pixels| *now == pictures[at];
            times.0[at].push(stage.screen.wait_for(watched, window.started, is_whole)?);
        }
    }
    let line = Line::new("Launch to Home", "ms", times.medians(), Times(1.25));
    Ok(vec![line])
}

pub fn play(stage: &Stage) -> Result<Vec<Line>> {
    const SPAN: Duration = Duration::from_secs(10);
    let [mut keys, mut memory, mut running, mut resting] = <[Samples; 4]>::default();
    for _ in 0..3 {
        for (at, program) in PROGRAMS.into_iter().enumerate() {
            // No glass is redrawn more often than one of 30 seconds.
            let window = stage.sit(program, 30, 100)?;
            // These outlast the wait for the first backup, which so counts against the keys.
            keys.0[at].extend(window.press(&" ".repeat(240))?);
            memory.0[at].push(window.memory()?);
            let mut is_running = program == APP;
            for _ in 0..2 {
                sleep(Duration::from_secs(1));
                let samples = if is_running {
                    &mut running
                } else {
                    &mut resting
                };
                samples.0[at].push(window.load_over(SPAN)?);
                window.press("g")?;
                is_running ^= true;
            }
        }
    }
    Ok(vec![
        Line::new("Key to pixel, p95", "ms", keys.percentiles(95), Times(1.5)),
        Line::new("Memory in play", "MiB", memory.medians(), Times(1.25)),
        Line::new("CPU, no glass running", "%", resting.medians(), Plus(0.5)),
        Line::new("CPU, glass running", "%", running.medians(), Times(1.5)),
    ])
}

/// Passes and undoes in turn, so that the game stays as long as it is.
pub fn long_game(stage: &Stage) -> Result<Vec<Line>> {
    let mut keys = Samples::default();
    for _ in 0..2 {
        for (at, entries) in [1000, 100].into_iter().enumerate() {
            let window = stage.sit(APP, 120, entries)?;
            keys.0[at].extend(window.press(&" z".repeat(50))?);
        }
    }
    let measure = "Key at entry 1,000, against 100, p95";
    let line = Line::new(measure, "ms", keys.percentiles(95), Times(2.0));
    Ok(vec![line])
}

/// Until the glass's panel is red: from when it is seen to turn, and from the key that turns it.
pub fn expiry(stage: &Stage) -> Result<Vec<Line>> {
    const GLASS: Duration = Duration::from_secs(120);
    let _window = stage.sit(APP, GLASS.as_secs() as u32, 100)?;
    let run_glass = || -> Result<[f64; 2]> {
        sleep(SETTLE);
        let shown_after = stage.screen.press_and_see(' ', PROMPT)?;
        let turned = Instant::now();
        sleep(GLASS - SETTLE);
        let (corner, is_red) = (area(1250, 60, 1, 1), |it: &Pixels| it[2] / 2 > it[0]);
        let seen = stage.screen.wait_for(corner, turned, is_red)?;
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
pub fn night(stage: &Stage) -> Result<Vec<Line>> {
    // A round of passes, one more that is undone, and a Seal with its reading.
    let turns = "         zas3".repeat(20);
    // The end, the Row dice of the seven who are level, and a rematch with its starter and Stand.
    let again = "me\n0000000r2w3 ";
    let window = stage.sit(APP, 120, 0)?;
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
