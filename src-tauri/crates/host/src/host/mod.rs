//! Takes each input in turn, and keeps what is true of the window whatever is on the table.

mod keys;
mod table;

use std::path::Path;
use std::time::Duration;

use astral_ledger::{Ledger, LedgerError};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::error::{Result, refused};
use crate::lobby::last_plan;
use crate::sitting::{Context, Sitting};
use crate::{HostError, Input, Moment, Notice, View, assembly};
use keys::window_key_group;

/// How often the shell calls [`Host::beat`].
pub const HEARTBEAT: Duration = Duration::from_millis(500);

/// Beats this far apart mean that the machine was asleep in between.
const SUSPEND_GAP: Duration = Duration::from_secs(3);

const MUTED: &str = "host.muted";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handled {
    Unchanged,
    Changed,
    /// Nothing was recorded, and inputs that are already waiting should be dropped.
    WriteFailed,
}

pub struct Host {
    ledger: Option<Ledger>,
    /// Takes the ledger's place while the sample game is on the table.
    sample: Option<Ledger>,
    outside_writes: i64,
    sitting: Option<Box<dyn Sitting>>,
    rng: StdRng,
    last_heard: Option<Moment>,
    showing_keys: bool,
    /// The view, less what the sitting supplies.
    shown: View,
}

impl Host {
    /// `seed` is for the rolls that the table leaves to the app.
    pub fn new(seed: u64) -> Self {
        Self {
            ledger: None,
            sample: None,
            outside_writes: 0,
            sitting: None,
            rng: StdRng::seed_from_u64(seed),
            last_heard: None,
            showing_keys: false,
            shown: View::default(),
        }
    }

    /// Opens a ledger, and goes back to the game that was being played in it, if any.
    pub fn use_ledger(&mut self, path: &Path, at: Moment) -> Handled {
        self.release_ledger(at);
        let opened = Ledger::open(path);
        self.shown.ledger_trouble = opened.as_ref().err().map(ToString::to_string);
        self.shown.ledger_version += 1;
        self.ledger = opened.ok();
        if self.ledger.is_none() {
            return Handled::Changed;
        }
        let resumed = self.resume(at);
        self.report(resumed)
    }

    /// Writes down the sand, and lets go of the ledger's file.
    pub fn release_ledger(&mut self, at: Moment) -> Handled {
        let rested = self.rest("The glass is at rest.", at);
        (self.sitting, self.sample, self.ledger) = (None, None, None);
        self.report(rested)
    }

    pub fn handle(&mut self, input: Input, at: Moment) -> Handled {
        let heard = self.hear(at);
        if matches!(input, Input::Look) || heard.is_err() {
            return self.report(heard.map(drop));
        }
        let stale = matches!(input, Input::Click { seen, .. } if seen != self.shown.moves);
        if stale {
            // Most often the second half of a double click.
            return Handled::Changed;
        }
        self.shown.moves += 1;
        (self.shown.notice, self.shown.errand) = (None, None);
        let taken = self.take(input, at);
        self.report(taken)
    }

    /// Lets time pass, and notices what other connections have written.
    pub fn beat(&mut self, at: Moment) -> Handled {
        let changed = self
            .hear(at)
            .and_then(|heard| Ok(self.refresh(at)? || heard));
        match changed {
            Ok(false) => Handled::Unchanged,
            changed => self.report(changed.map(drop)),
        }
    }

    /// Moves time on to `at`. Returns whether that changed the view.
    fn hear(&mut self, at: Moment) -> Result<bool> {
        let last = self.last_heard.replace(at).unwrap_or(at);
        let slept = at.since(last) > SUSPEND_GAP;
        if slept {
            self.rest("The computer was asleep, so the glass is at rest.", last)?;
        }
        let passed = self.sitting.as_mut().is_some_and(|it| it.pass_time(at));
        Ok(slept || passed)
    }

    fn refresh(&mut self, at: Moment) -> Result<bool> {
        let Some(Ok(writes)) = self.ledger.as_ref().map(Ledger::outside_writes) else {
            return Ok(false);
        };
        if std::mem::replace(&mut self.outside_writes, writes) == writes {
            return Ok(false);
        }
        self.shown.ledger_version += 1;
        self.with_sitting(at, |sitting, cx| sitting.refresh(cx))?;
        Ok(true)
    }

    fn report(&mut self, result: Result<()>) -> Handled {
        let (notice, handled) = match result {
            Ok(()) => return Handled::Changed,
            Err(HostError::Ledger(closed @ LedgerError::SeasonClosed(_))) => {
                (Notice::Refusal(closed.to_string()), Handled::Changed)
            }
            Err(HostError::Ledger(fault)) => {
                let text = format!("Not recorded, and nor are any keys typed after it. {fault}");
                (Notice::Fault(text), Handled::WriteFailed)
            }
            Err(refusal) => (Notice::Refusal(refusal.to_string()), Handled::Changed),
        };
        self.shown.notice = Some(notice);
        handled
    }

    fn take(&mut self, input: Input, at: Moment) -> Result<()> {
        match input {
            Input::Look => Ok(()),
            Input::Key { key } if self.shown.locked && key != "ctrl+l" => {
                Err(refused("The keyboard is locked. Ctrl+L unlocks it."))
            }
            Input::Key { key } => self.choose(&key, None, at),
            Input::Click { key, answer, .. } => self.choose(&key, answer.as_deref(), at),
            Input::Start { plan } => {
                self.clear_table(at)?;
                self.start(plan, at)
            }
            Input::Rematch => {
                let plan = last_plan(self.real_ledger()?, None)?;
                let plan = plan.ok_or_else(|| refused("There is no game to play again yet."))?;
                self.take(Input::Start { plan }, at)
            }
            Input::ChangeSetup { plan } => {
                self.shown.visits += 1;
                self.with_sitting(at, |sitting, cx| sitting.change_setup(&plan, cx))?;
                Ok(())
            }
            Input::Open { game } => self.open(&game, at),
            Input::OpenSheet { path } => self.open_sheet(&path, at),
            Input::Sample => self.open_sample(at),
            Input::CheckSign => {
                self.clear_table(at)?;
                self.seat(at, |_| Ok(assembly::check_without_game()))
            }
        }
    }

    fn rest(&mut self, why: &'static str, at: Moment) -> Result<()> {
        self.with_sitting(at, |sitting, cx| sitting.rest(why, cx))
            .map(drop)
    }

    fn with_sitting<T>(
        &mut self,
        at: Moment,
        work: impl FnOnce(&mut dyn Sitting, &mut Context<'_>) -> Result<T>,
    ) -> Result<Option<T>> {
        let (ledger, rng) = (self.sample.as_ref().or(self.ledger.as_ref()), &mut self.rng);
        let both = self.sitting.as_deref_mut().zip(ledger);
        let done = both.map(|(sitting, ledger)| work(sitting, &mut Context { ledger, at, rng }));
        done.transpose()
    }

    fn real_ledger(&self) -> Result<&Ledger> {
        self.ledger.as_ref().ok_or_else(no_ledger)
    }

    pub fn view(&self, now: Moment) -> View {
        let table = self.sitting.as_ref().map(|sitting| {
            let mut table = sitting.view(now);
            table.sample = self.sample.is_some();
            table.prompt.choices.extend(self.window_keys().view.choices);
            table
        });
        let sitting = self.sitting.as_ref().filter(|_| self.showing_keys);
        let keys = sitting.map(|sitting| [sitting.keys(), vec![window_key_group()]].concat());
        View {
            table,
            keys,
            ..self.shown.clone()
        }
    }

    /// When the shell should next call [`Host::beat`], if before the next heartbeat.
    pub fn alarm(&self) -> Option<Moment> {
        self.sitting.as_ref()?.alarm()
    }

    pub fn is_playing(&self) -> bool {
        self.sitting.as_ref().is_some_and(|it| it.is_playing())
    }
}

fn no_ledger() -> HostError {
    refused("No ledger is open.")
}
