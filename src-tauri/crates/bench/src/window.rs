//! The two programs, each started in a scratch folder of its own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::TempDir;
use x11rb::protocol::xproto::Rectangle;

use crate::figures::millis_since;
use crate::screen::{Screen, area};
use crate::{Result, club, usage};

/// The prompt's sentence.
pub const PROMPT: Rectangle = area(340, 568, 600, 62);

/// What a pass must change: the prompt, a strip that meets the seats' plates with a rail of tables or
/// none, and the glass's name.
const PASS: [Rectangle; 3] = [PROMPT, area(502, 40, 22, 470), area(620, 70, 160, 45)];

/// The least time between keys, in milliseconds, and by how much more it varies.
const HURRIED: (u64, u64) = (80, 17);
/// Long enough for the voice to begin a name, so that keys come at every point of its line.
const SPOKEN: (u64, u64) = (80, 401);

/// Long enough for a first screen to be whole.
pub const SETTLE: Duration = Duration::from_secs(3);

/// In the order of a figure and its baseline.
pub const PROGRAMS: [&str; 2] = [APP, "examples/bare-window"];
pub const APP: &str = "astral-referee";

pub struct Harness {
    pub screen: Screen,
    folder: TempDir,
    ledger: PathBuf,
}

impl Harness {
    pub fn new() -> Result<Self> {
        let (screen, folder) = (Screen::connect()?, tempfile::tempdir()?);
        let ledger = folder.path().join("many.sqlite");
        club::fill_ledger(&ledger, club::MANY)?;
        Ok(Self {
            screen,
            folder,
            ledger,
        })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn ledger(&self) -> &Path {
        &self.ledger
    }

    /// Starts a program on a copy of the ledger.
    pub fn start(&self, program: &str) -> Result<Window<'_>> {
        self.start_with(program, &self.ledger, &[])
    }

    /// Starts a program on a copy of `original`. The bare window ignores that, and `words`.
    pub fn start_with(&self, program: &str, original: &Path, words: &[&str]) -> Result<Window<'_>> {
        let folder = tempfile::tempdir()?;
        let ledger = folder.path().join("ledger.sqlite");
        fs::copy(original, &ledger)?;
        let guests = original.with_added_extension("phones");
        if guests.exists() {
            fs::copy(guests, ledger.with_added_extension("phones"))?;
        }
        // Or the first entry would wait for the whole copy to reach the disk.
        fs::File::open(&ledger)?.sync_all()?;
        let mut command = Command::new(std::env::current_exe()?.with_file_name(program));
        command.arg("--ledger").arg(ledger).args(words);
        for home in ["XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"] {
            command.env(home, self.folder().join(home));
        }
        // With no session bus, it never meets a copy of the app that is really in use.
        command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        command.env("NO_AT_BRIDGE", "1").stderr(Stdio::null());
        Ok(Window {
            started: Instant::now(),
            process: command.spawn()?,
            screen: &self.screen,
            passed: if program == APP { &PASS } else { &[PROMPT] },
            folder,
        })
    }

    /// Starts a program at an eight-seat table, and turns the first glass.
    pub fn start_at_table(&self, program: &str, glass: u32, entries: usize) -> Result<Window<'_>> {
        self.start_among_tables(&self.ledger, program, glass, entries)
    }

    /// The same, beside the games that are live in `ledger`.
    pub fn start_among_tables(
        &self,
        ledger: &Path,
        program: &str,
        glass: u32,
        entries: usize,
    ) -> Result<Window<'_>> {
        let sheet = self.folder().join("game.astral");
        fs::write(&sheet, club::table_sheet(glass, entries)?)?;
        let window = self.start_with(program, ledger, &[&sheet.to_string_lossy()])?;
        sleep(SETTLE);
        window.press("  ")?;
        Ok(window)
    }
}

pub struct Window<'a> {
    pub started: Instant,
    process: Child,
    screen: &'a Screen,
    passed: &'static [Rectangle],
    folder: TempDir,
}

impl Window<'_> {
    /// The copy that it has open.
    pub fn ledger(&self) -> PathBuf {
        self.folder.path().join("ledger.sqlite")
    }

    /// Presses keys that each change the prompt. Gives the milliseconds that each took to.
    pub fn press(&self, keys: &str) -> Result<Vec<f64>> {
        self.time(keys, &[PROMPT], HURRIED)
    }

    /// The same for keys that move the turn, until the active seat and the glass have changed too.
    pub fn pass(&self, keys: &str) -> Result<Vec<f64>> {
        self.time(keys, self.passed, HURRIED)
    }

    /// The same, leaving the referee time to speak.
    pub fn pass_aloud(&self, keys: &str) -> Result<Vec<f64>> {
        self.time(keys, self.passed, SPOKEN)
    }

    fn time(&self, keys: &str, areas: &[Rectangle], gap: (u64, u64)) -> Result<Vec<f64>> {
        let presses = keys.chars().zip(0..).map(|(key, number)| {
            // Uneven gaps, so that the keys do not fall in step with the frames.
            sleep(Duration::from_millis(gap.0 + number * 143 % gap.1));
            self.screen.press_and_see(key, areas)
        });
        presses.collect()
    }

    /// In MiB.
    pub fn memory(&self) -> Result<f64> {
        usage::memory(self.process.id())
    }

    /// The share of one core that it takes over the next while, in per cent.
    pub fn load_over(&self, span: Duration) -> Result<f64> {
        let (since, before) = (Instant::now(), usage::processor_time(self.process.id())?);
        sleep(span);
        let taken = usage::processor_time(self.process.id())? - before;
        Ok(100.0 * taken / millis_since(since))
    }
}

impl Drop for Window<'_> {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
        // WebKit's own processes follow it.
        sleep(Duration::from_millis(500));
    }
}
