//! The turn's glass, and why it is not running when it is not.

use std::time::Duration;

use astral_game::Turn;

use crate::glass::Glass;
use crate::{GlassState, GlassView, Moment};

/// How far a phone's word for the sand is taken over the laptop's.
const PHONE_TRUSTED_WITHIN: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Wait {
    Unturned,
    /// With the reason.
    Resting(&'static str),
}

#[derive(Clone, Debug, Default)]
pub struct Timers {
    glass: Option<(Turn, Glass)>,
    /// Set while it takes a key to make the sand run.
    wait: Option<Wait>,
    countdown: Option<Glass>,
    /// Whether the countdown was laid down.
    countdown_rests: bool,
    /// The laptop's own glass, while a phone's stands in for it.
    laptop_glass: Option<Glass>,
}

impl Timers {
    /// A full glass for `turn`, if it has one.
    pub fn full(turn: Option<Turn>, turned: bool) -> Self {
        let glass = turn.and_then(|turn| Some((turn, Glass::holding(turn.glass?, turn.glass?))));
        Self {
            glass,
            wait: (!turned).then_some(Wait::Unturned),
            ..Self::default()
        }
    }

    /// At rest with the sand that was written down, or unturned if none was.
    pub fn restored(turn: Option<Turn>, left_millis: Option<u64>, why: &'static str) -> Self {
        let mut timers = Self::full(turn, false);
        if let (Some((_, glass)), Some(left)) = (&mut timers.glass, left_millis) {
            *glass = Glass::holding(Duration::from_millis(left), glass.full());
            timers.wait = Some(Wait::Resting(why));
        }
        timers
    }

    pub fn turn(&self) -> Option<Turn> {
        self.glass.map(|(turn, _)| turn)
    }

    /// The same sand, for a turn that a correction has renumbered.
    pub fn renumber(&mut self, turn: Turn) {
        if let Some((old, _)) = &mut self.glass {
            *old = turn;
        }
    }

    fn turned(&self) -> Option<Glass> {
        let turned = self.glass.filter(|_| self.wait != Some(Wait::Unturned));
        turned.map(|(_, glass)| glass)
    }

    /// `None` if no glass has been turned.
    pub fn left_millis(&self, now: Moment) -> Option<u64> {
        self.turned().map(|glass| millis(glass.left(now)))
    }

    /// How long the turn has been timed. `None` if no glass has been turned.
    pub fn fallen_millis(&self, now: Moment) -> Option<u64> {
        self.turned().map(|glass| millis(glass.fallen(now)))
    }

    /// Whether there is a glass or a countdown to pause.
    pub fn has_sand(&self) -> bool {
        self.glass.is_some() || self.countdown.is_some()
    }

    pub fn is_resting(&self) -> bool {
        match self.countdown {
            Some(_) => self.countdown_rests,
            None => self.wait.is_some(),
        }
    }

    pub fn why_resting(&self) -> Option<&'static str> {
        match self.glass.and(self.wait)? {
            Wait::Resting(why) => Some(why),
            Wait::Unturned => None,
        }
    }

    pub fn let_run(&mut self) {
        (self.wait, self.countdown_rests) = (None, false);
    }

    pub fn turn_if_unturned(&mut self) {
        self.wait.take_if(|wait| *wait == Wait::Unturned);
    }

    pub fn lay_down(&mut self, why: &'static str, at: Moment) {
        if self.wait != Some(Wait::Unturned) {
            self.wait = Some(Wait::Resting(why));
        }
        self.countdown_rests = true;
        self.sync(false, self.countdown.map(|it| it.full()), at);
    }

    pub fn sync(&mut self, runs: bool, countdown: Option<Duration>, at: Moment) {
        if let Some((_, glass)) = &mut self.glass {
            glass.set_running(runs && self.wait.is_none(), at);
        }
        self.countdown_rests &= countdown.is_some();
        self.countdown = countdown.map(|full| {
            let mut countdown = self.countdown.unwrap_or(Glass::holding(full, full));
            countdown.set_running(!self.countdown_rests, at);
            countdown
        });
    }

    /// Puts the sand back to what a phone showed. If that is too far, and it decides whether the tap
    /// was in time, gives both times in words.
    pub fn trust_phone_sand(&mut self, shown: Duration, at: Moment) -> Option<String> {
        let (_, glass) = self.glass.as_mut().filter(|(_, it)| it.is_running())?;
        let (left, overdue) = (glass.left(at), glass.overdue(at));
        if shown <= left {
            return None;
        }
        if (shown - left).saturating_add(overdue) <= PHONE_TRUSTED_WITHIN {
            self.laptop_glass = Some(std::mem::replace(
                glass,
                Glass::holding(shown, glass.full()),
            ));
            glass.set_running(true, at);
            return None;
        }
        left.is_zero().then(|| {
            format!(
                "The phone showed {:.1} s of sand, but on the laptop it had run out {:.1} s before the tap came. The table rules.",
                shown.min(glass.full()).as_secs_f32(),
                overdue.as_secs_f32()
            )
        })
    }

    /// Only a tap that stops the sand keeps the phone's time, or slow taps would add up to a gift.
    pub fn stop_trusting_phone(&mut self) {
        if let (Some(own), Some((_, glass))) = (self.laptop_glass.take(), &mut self.glass)
            && glass.is_running()
        {
            *glass = own;
        }
    }

    pub fn state(&self, now: Moment) -> Option<GlassState> {
        self.glass.map(|(_, glass)| match self.wait {
            Some(Wait::Unturned) => GlassState::Unturned,
            Some(Wait::Resting(_)) => GlassState::Resting,
            None => state_of(&glass, now),
        })
    }

    pub fn is_falling(&self, now: Moment) -> bool {
        self.alarm(now).is_some()
    }

    pub fn is_countdown_over(&self, now: Moment) -> bool {
        self.countdown.is_some_and(|it| it.left(now).is_zero())
    }

    pub fn alarm(&self, now: Moment) -> Option<Moment> {
        let glasses = self
            .glass
            .map(|(_, glass)| glass)
            .into_iter()
            .chain(self.countdown);
        glasses.filter_map(|glass| glass.alarm(now)).min()
    }

    /// The state is that at `heard`, as the prompt's is. The sand is that at `now`.
    pub fn view(&self, names: &[String], heard: Moment, now: Moment) -> Option<GlassView> {
        let (turn, glass) = self.glass?;
        Some(GlassView {
            name: names.get(turn.seat)?.clone(),
            turn: turn.number,
            state: self.state(heard)?,
            ..plain_view(&glass, heard, now)
        })
    }

    pub fn countdown_view(&self, heard: Moment, now: Moment) -> Option<GlassView> {
        self.countdown.map(|glass| plain_view(&glass, heard, now))
    }
}

fn plain_view(glass: &Glass, heard: Moment, now: Moment) -> GlassView {
    GlassView {
        name: String::new(),
        turn: 0,
        state: state_of(glass, heard),
        full_millis: millis(glass.full()),
        left_millis: millis(glass.left(now)),
        over_millis: millis(glass.overdue(now)),
    }
}

fn state_of(glass: &Glass, now: Moment) -> GlassState {
    if !glass.is_running() {
        GlassState::Stopped
    } else if glass.left(now).is_zero() {
        GlassState::RunOut
    } else if glass.is_low(now) {
        GlassState::Low
    } else {
        GlassState::Running
    }
}

fn millis(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}
