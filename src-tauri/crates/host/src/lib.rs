//! A game in progress: keys in, views out.

use std::path::{Path, PathBuf};
use std::time::Duration;

use astral_ledger::{Ledger, LedgerError};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub const HEARTBEAT: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(pub Duration);

impl Moment {
    pub fn since(self, earlier: Self) -> Duration {
        self.0.saturating_sub(earlier.0)
    }
}

#[derive(Deserialize, TS)]
#[serde(tag = "input", rename_all = "kebab-case")]
#[ts(export_to = "host.ts")]
pub enum Input {
    Look,
    OpenSheet { path: PathBuf },
}

#[derive(PartialEq, Eq)]
pub enum Handled {
    Unchanged,
    Changed,
    WriteFailed,
}

#[derive(Clone, Default, Serialize, TS)]
#[ts(export_to = "host.ts")]
pub struct View {
    pub ledger_version: i64,
    /// Why the ledger could not be opened.
    pub ledger_trouble: Option<String>,
    pub at_table: bool,
}

impl View {
    pub fn for_display(&self) -> Self {
        self.clone()
    }
}

#[derive(Deserialize, TS)]
#[serde(tag = "ask", rename_all = "kebab-case")]
#[ts(export_to = "host.ts")]
pub enum LobbyAsk {
    Roster,
}

#[derive(Serialize, TS)]
#[serde(tag = "ask", content = "answer", rename_all = "kebab-case")]
#[ts(export_to = "host.ts")]
pub enum LobbyAnswer {
    Roster(Vec<String>),
}

impl LobbyAsk {
    pub fn answer(self, ledger: &Ledger) -> Result<LobbyAnswer, LedgerError> {
        let names = ledger.players()?.into_iter().map(|player| player.name);
        Ok(LobbyAnswer::Roster(names.collect()))
    }
}

pub struct Host {
    ledger: Option<Ledger>,
    view: View,
}

impl Host {
    pub fn new(_seed: u64) -> Self {
        let (ledger, view) = Default::default();
        Self { ledger, view }
    }

    pub fn use_ledger(&mut self, path: &Path, _at: Moment) -> Handled {
        let opened = Ledger::open(path);
        self.view.ledger_trouble = opened.as_ref().err().map(ToString::to_string);
        self.ledger = opened.ok();
        Handled::Changed
    }

    pub fn release_ledger(&mut self, _at: Moment) -> Handled {
        self.ledger = None;
        Handled::Changed
    }

    pub fn handle(&mut self, _input: Input, _at: Moment) -> Handled {
        Handled::Changed
    }

    pub fn beat(&mut self, _at: Moment) -> Handled {
        match self.ledger.as_ref().map(Ledger::outside_writes) {
            Some(Ok(version)) if version != self.view.ledger_version => {
                self.view.ledger_version = version;
                Handled::Changed
            }
            _ => Handled::Unchanged,
        }
    }

    pub fn view(&self, _now: Moment) -> View {
        self.view.clone()
    }

    pub fn alarm(&self) -> Option<Moment> {
        None
    }

    pub fn is_playing(&self) -> bool {
        false
    }
}
