//! A full room on loopback: 32 tables of four, with a phone at every seat.

mod phone;
mod readers;
mod setup;

use std::net::{SocketAddr, TcpListener};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

use astral_club::MOST_TABLES;
use astral_phones::CodeFor;
use serde_json::json;

use self::phone::{Connection, Phone};
use self::setup::{SEATS, name};
use crate::Result;
use crate::figures::Target::{Plus, Times};
use crate::figures::{Line, Samples};
use crate::window::{APP, Harness, SETTLE, Window};

const PASSES: u32 = 30;
const KEYS: usize = 200;

/// An error that can leave a thread.
type ThreadResult<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

pub fn measure(harness: &Harness) -> Result<Vec<Line>> {
    let folder = tempfile::tempdir()?;
    let ledger = folder.path().join("room.sqlite");
    std::fs::copy(harness.ledger(), &ledger)?;
    let tables = setup::start_tables(&ledger, MOST_TABLES as u32)?;
    let invitations = setup::invite(&ledger, tables.into_iter().map(CodeFor::Table).collect())?;

    let at = TcpListener::bind("127.0.0.1:0")?.local_addr()?;
    let window = harness.start_with(APP, &ledger, &["--phones", &at.to_string()])?;
    sleep(SETTLE);
    let full = full_room(&window, at, &invitations).map_err(|it| it.to_string())?;
    let first_load = page_bytes(at).map_err(|it| it.to_string())? as f64 / 1000.0;
    drop(window);

    // An empty room has the host's own table, and no phones.
    let empty = folder.path().join("empty.sqlite");
    std::fs::copy(harness.ledger(), &empty)?;
    setup::start_tables(&empty, 1)?;
    let window = harness.start_with(APP, &empty, &[])?;
    sleep(SETTLE);
    window.press(" ")?;
    // As many passes as the full room's window had drawn before its keys.
    window.pass(&" ".repeat(PASSES as usize))?;
    let keys = Samples([full.keys, window.pass(&" ".repeat(KEYS))?]).percentiles(95);
    let taps = Samples([full.taps, vec![0.0]]).percentiles(95);
    let memory = [full.memory, window.memory()?];
    drop(window);

    let reading = folder.path().join("reading.sqlite");
    crate::club::fill_season(&reading, crate::club::MANY)?;
    let invitation = setup::invite(&reading, vec![CodeFor::Watchers])?.remove(0);
    let waits = |phones| -> Result<Vec<f64>> {
        let window = harness.start_with(APP, &reading, &["--phones", &at.to_string()])?;
        sleep(SETTLE);
        let waits = readers::waits(at, &invitation, &window.ledger(), phones);
        Ok(waits.map_err(|it| it.to_string())?)
    };
    let results = Samples([waits(readers::READERS)?, waits(1)?]).percentiles(50);
    Ok(vec![
        Line::new(
            "A tap to its table's four phones, among 128, p95",
            "ms",
            taps,
            Plus(50.0),
        ),
        Line::new(
            "Key with 32 tables and 128 phones, against an empty room, p95",
            "ms",
            keys,
            Times(1.25),
        ),
        Line::new(
            "Memory with 32 tables and 128 phones, against an empty room",
            "MiB",
            memory,
            Plus(30.0),
        ),
        Line::new(
            "A result to 100 reading phones, against one, median",
            "ms",
            results,
            Plus(100.0),
        ),
        Line::new("A phone's first load", "KB", [first_load, 0.0], Plus(250.0)),
    ])
}

struct Figures {
    taps: Vec<f64>,
    keys: Vec<f64>,
    memory: f64,
}

fn full_room(window: &Window<'_>, at: SocketAddr, invitations: &[String]) -> ThreadResult<Figures> {
    let join = |(table, invitation): (u32, &String)| {
        let seats = (0..SEATS).map(|seat| json!({ "place": "seat", "name": name(table, seat) }));
        seats
            .map(|place| Phone::join(at, invitation, &place))
            .collect()
    };
    let tables: Vec<Vec<Phone>> = (1..)
        .zip(invitations)
        .map(join)
        .collect::<ThreadResult<_>>()?;
    let over = AtomicBool::new(false);
    thread::scope(|scope| {
        for phone in tables.iter().flatten() {
            scope.spawn(|| phone.poll_until(&over));
        }
        let figures = play(window, &tables);
        over.store(true, Ordering::Relaxed);
        figures
    })
}

/// First the phones pass at every table. Then the keyboard passes at the host's, and they go on elsewhere.
fn play(window: &Window<'_>, tables: &[Vec<Phone>]) -> ThreadResult<Figures> {
    sleep(SETTLE);
    for table in tables {
        // Turns the first glass.
        pass(table)?;
    }
    let waiting = || {
        sleep(Duration::from_secs(PASSES.into()));
        Ok(())
    };
    let taps = passing(tables, waiting)?.0;
    let at_the_keys = || {
        window
            .pass(&" ".repeat(KEYS))
            .map_err(|it| it.to_string().into())
    };
    let keys = passing(&tables[1..], at_the_keys)?.1;
    let memory = window.memory().map_err(|it| it.to_string())?;
    Ok(Figures { taps, keys, memory })
}

/// Has each table pass once a second for as long as `meanwhile` takes. Gives the passes' times too.
fn passing<T>(
    tables: &[Vec<Phone>],
    meanwhile: impl FnOnce() -> ThreadResult<T>,
) -> ThreadResult<(Vec<f64>, T)> {
    let over = &AtomicBool::new(false);
    let keep_passing = |table: &[Phone]| -> ThreadResult<Vec<f64>> {
        let (began, mut times) = (Instant::now(), Vec::new());
        for second in 0.. {
            // At a random moment of each second, so that tables sometimes pass together.
            let due = Duration::from_secs_f64(f64::from(second) + rand::random_range(0.0..0.8));
            sleep(due.saturating_sub(began.elapsed()));
            if over.load(Ordering::Relaxed) {
                break;
            }
            times.push(pass(table)?);
        }
        Ok(times)
    };
    thread::scope(|scope| {
        let spawn = |table| scope.spawn(move || keep_passing(table));
        let threads: Vec<_> = tables.iter().map(Vec::as_slice).map(spawn).collect();
        let result = meanwhile();
        over.store(true, Ordering::Relaxed);
        let mut times = Vec::new();
        for thread in threads {
            times.extend(thread.join().map_err(|_| "a table's thread panicked")??);
        }
        Ok((times, result?))
    })
}

/// The milliseconds from the active seat's tap until the last of the table's phones has the new glass.
fn pass(table: &[Phone]) -> ThreadResult<f64> {
    let active = table.iter().find(|phone| phone.may_pass());
    let active = active.ok_or("no phone may end the turn")?;
    let tapped = Instant::now();
    let glass = active.pass()?;
    let arrivals = table.iter().map(|phone| phone.arrival_of(&glass));
    let last = arrivals
        .collect::<ThreadResult<Vec<_>>>()?
        .into_iter()
        .max();
    Ok(last.unwrap_or(tapped).duration_since(tapped).as_secs_f64() * 1000.0)
}

/// The page, the scripts and styles that it names, and the Latin fonts that those name.
fn page_bytes(at: SocketAddr) -> ThreadResult<usize> {
    let mut connection = Connection::to(at)?;
    let (mut wanted, mut bytes) = (vec!["/".to_owned()], 0);
    while let Some(path) = wanted.pop() {
        let mut get = |header| connection.request("GET", &path, header, "");
        bytes += get("accept-encoding: gzip")?.len();
        if path == "/" || path.ends_with(".css") {
            let text = String::from_utf8(get("accept-encoding: identity")?)?;
            let named = text
                .split(['"', '(', ')'])
                .filter(|it| it.starts_with("/assets/") || *it == "/start.js");
            let is_latin = |it: &str| it.contains("-latin-") && !it.contains("-ext-");
            let is_loaded = |it: &&str| path == "/" || is_latin(it) && it.ends_with(".woff2");
            wanted.extend(named.filter(is_loaded).map(str::to_owned));
        }
    }
    Ok(bytes)
}
