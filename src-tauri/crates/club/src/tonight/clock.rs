//! The round clock. It keeps the time of day at which it ends, so it runs on through a restart.

use astral_ledger::Ledger;
use chrono::{DateTime, NaiveDate, TimeDelta, Utc};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::moves::Step;
use super::night::Night;
use super::plan::NightPlan;
use super::table::{Table, TableState};
use crate::error::{Result, refuse};

const MOST_MINUTES: u32 = 600;
const MINUTE: u32 = 60_000;
const WARNING: u32 = 5 * MINUTE;

/// How long the tables are taken to need for their last turns and the count.
const OVERTIME: TimeDelta = TimeDelta::minutes(15);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Clock {
    minutes: u32,
    hand: ClockState,
    called: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum ClockState {
    EndsAt(DateTime<Utc>),
    PausedWithMillis(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(tag = "clock", rename_all = "kebab-case")]
#[ts(export_to = "club.ts")]
pub enum ClockMove {
    Start {
        minutes: u32,
    },
    Pause,
    Resume,
    Add {
        minutes: u32,
    },
    /// "Finish this round of turns and count."
    Call,
    Stop,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct ClockView {
    pub minutes: u32,
    /// When the view was made.
    pub left_millis: u32,
    /// None while it is paused.
    pub ends_at: Option<DateTime<Utc>>,
    /// It warns when this much is left.
    pub warning_millis: u32,
    /// Every table has been told to finish its round of turns and count.
    pub called: bool,
}

/// The last of the clock's two bells to have rung.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export_to = "club.ts")]
pub enum Bell {
    Warning,
    TimeUp,
}

impl Night {
    /// None once there is no table left to time.
    pub fn clock(&self, now: DateTime<Utc>) -> Option<ClockView> {
        let clock = self.plan.clock?;
        let mut own = self.own_tables().peekable();
        (own.peek().is_none() || own.any(Table::owes)).then(|| clock.view(now))
    }
}

impl Step<'_> {
    pub fn turn_clock(&mut self, change: ClockMove) -> Result<()> {
        let (plan, now) = (&mut self.night.plan, self.given.now);
        let had_time = plan.clock.is_some_and(|it| it.left(now) > 0);
        plan.clock = change.apply(plan.clock, now)?;
        match change {
            ClockMove::Start { minutes } => (plan.minutes, plan.is_timed) = (Some(minutes), true),
            ClockMove::Stop => {
                plan.is_timed &= !had_time;
                self.say("The clock is put away.");
            }
            _ => {}
        }
        Ok(())
    }

    /// On a night that is timed, a round's clock starts as its first table begins.
    pub fn time_round(&mut self, table: &Table) -> Result<()> {
        let (night, plan) = (&self.night, &self.night.plan);
        let is_first = table.round().is_some_and(|round| {
            round + 1 == plan.rounds.len()
                && night
                    .round(round)
                    .all(|it| it.state() == TableState::Seated)
        });
        match plan.minutes {
            Some(minutes) if is_first && plan.is_timed && plan.clock.is_none() => {
                self.turn_clock(ClockMove::Start { minutes })
            }
            _ => Ok(()),
        }
    }
}

impl ClockMove {
    fn apply(self, clock: Option<Clock>, now: DateTime<Utc>) -> Result<Option<Clock>> {
        let running =
            |millis: u32| ClockState::EndsAt(now + TimeDelta::milliseconds(millis.into()));
        let mut clock = clock.unwrap_or(Clock {
            minutes: 0,
            hand: running(0),
            called: false,
        });
        let left = clock.left(now);
        match self {
            Self::Stop => return Ok(None),
            Self::Start { minutes } => {
                (clock.minutes, clock.called) = (checked(minutes)?, false);
                clock.hand = running(minutes * MINUTE);
            }
            Self::Add { minutes } => {
                clock.minutes = checked(clock.minutes.saturating_add(minutes))?;
                clock.called = false;
                clock.hand = match clock.hand {
                    ClockState::EndsAt(_) => running(left + minutes * MINUTE),
                    ClockState::PausedWithMillis(_) => {
                        ClockState::PausedWithMillis(left + minutes * MINUTE)
                    }
                };
            }
            Self::Pause => clock.hand = ClockState::PausedWithMillis(left),
            Self::Resume => clock.hand = running(left),
            Self::Call => (clock.hand, clock.called) = (running(0), true),
        }
        Ok(Some(clock))
    }
}

/// Whether the night's round clock is running, or ran out so lately that the tables are finishing.
pub fn is_round_running(ledger: &Ledger, date: NaiveDate, now: DateTime<Utc>) -> Result<bool> {
    let hand = NightPlan::stored(ledger, date)?
        .clock
        .map(|clock| clock.hand);
    Ok(matches!(hand, Some(ClockState::EndsAt(end)) if now - end < OVERTIME))
}

fn checked(minutes: u32) -> Result<u32> {
    if !(1..=MOST_MINUTES).contains(&minutes) {
        return refuse(format!("A round lasts from 1 to {MOST_MINUTES} minutes."));
    }
    Ok(minutes)
}

impl Clock {
    /// Never more than its length, even if the laptop's own clock is put back.
    fn left(&self, now: DateTime<Utc>) -> u32 {
        let whole = i64::from(self.minutes * MINUTE);
        match self.hand {
            ClockState::EndsAt(end) => (end - now).num_milliseconds().clamp(0, whole) as u32,
            ClockState::PausedWithMillis(left) => left,
        }
    }

    pub fn view(&self, now: DateTime<Utc>) -> ClockView {
        ClockView {
            minutes: self.minutes,
            left_millis: self.left(now),
            ends_at: match self.hand {
                ClockState::EndsAt(end) => Some(end),
                ClockState::PausedWithMillis(_) => None,
            },
            warning_millis: WARNING.min(self.minutes * MINUTE / 4),
            called: self.called,
        }
    }
}

impl ClockView {
    pub fn bell(&self) -> Option<Bell> {
        match self.left_millis {
            0 => Some(Bell::TimeUp),
            left => (left <= self.warning_millis).then_some(Bell::Warning),
        }
    }

    /// Brings a view that was kept up to date.
    pub(super) fn run_to(&mut self, now: DateTime<Utc>) {
        if let Some(end) = self.ends_at {
            let clock = Clock {
                minutes: self.minutes,
                hand: ClockState::EndsAt(end),
                called: self.called,
            };
            self.left_millis = clock.left(now);
        }
    }
}
