//! One gesture at a time: whose it is, and the calls that wait for it to end.

use astral_game::Result;
use astral_ledger::Ledger;

use super::keys::Gesture;
use super::{Mode, Session};
use crate::Prominence::{Aside, Plain};
use crate::desk::Desk;
use crate::hosted::Hosted;
use crate::prompt::Prompt;
use crate::who::{Actor, Who};

pub(super) struct WaitingCall<R: Hosted> {
    /// `None` for a shout that the referee keyed in the middle of a gesture.
    pub seat: Option<usize>,
    call: <R::Desk as Desk<R>>::Call,
    /// How many keys of that gesture came before it.
    keys_before: usize,
}

impl<R: Hosted> Session<R> {
    /// What everyone else is told while the record is being read back or mended.
    pub(super) fn mending_notice(&self) -> Option<String> {
        let doing = match &self.input.mode {
            Mode::Draft(draft) if draft.is_late_call => return None,
            Mode::Play if !self.input.mending => return None,
            Mode::Browse(_) => "looking back through",
            _ => "mending",
        };
        Some(match self.begun_by {
            Actor::Host => format!("The host is {doing} the record."),
            _ => format!("The table is {doing} the record."),
        })
    }

    /// The prompt for an actor who has no part in the mending.
    pub(super) fn prompt_from_outside(&self, actor: Actor) -> Option<Prompt<Gesture<R>>> {
        let is_inside = actor == Actor::Host || actor == Actor::Referee && self.begun_by == actor;
        let mut prompt = Prompt::new(self.mending_notice().filter(|_| !is_inside)?);
        // No game waits for a change to a result, so no phone needs to end it.
        if !self.has_result() {
            prompt.add(Aside, "escape", "Back to the game", Gesture::TakeOver);
        }
        Some(prompt)
    }

    /// A seat may call whoever holds the gesture lock.
    pub(super) fn offer_calls(&self, seat: usize, prompt: &mut Prompt<Gesture<R>>) {
        match self.waiting.iter().position(|it| it.seat == Some(seat)) {
            Some(place) => {
                prompt.lead_with(match place {
                    0 => "Your call is next.",
                    _ => "Your call is heard, and waits its turn.",
                });
                prompt
                    .add(Plain, "withdraw", "Never mind", Gesture::Withdraw(seat))
                    .just_for(Who::seat(seat))
                    .meaning_id = Some(0);
            }
            None if self.is_playing() && self.misfits.is_empty() => {
                let (play, idle) = (Mode::Play, R::Desk::default());
                let (mode, desk) = match self.is_at_play() {
                    true => (&self.input.mode, &self.input.desk),
                    false => (&play, &idle),
                };
                let table = self.table_in(mode, Actor::Seat(seat));
                let calls = desk.calls(&table, Some(seat));
                prompt.extend(calls.map(|call| Gesture::Call(Some(seat), call)));
            }
            None => {}
        }
    }

    pub(super) fn offer_shouted_call(&self, actor: Actor, prompt: &mut Prompt<Gesture<R>>) {
        if self.waiting_shout().is_some() {
            prompt.lead_with("The glass is stopped for the call. Finish this first.");
        } else {
            let calls = self.input.desk.calls(&self.table_for(actor), None);
            prompt.extend(calls.map(|call| Gesture::Call(None, call)));
        }
    }

    /// A shout goes first, since the referee keeps the gesture lock to enter it.
    pub(super) fn queue_call(&mut self, seat: Option<usize>, call: <R::Desk as Desk<R>>::Call) {
        let waiting = WaitingCall {
            seat,
            call,
            keys_before: self.back_stack.len(),
        };
        match seat {
            Some(_) => self.waiting.push_back(waiting),
            None => self.waiting.push_front(waiting),
        }
    }

    pub(super) fn waiting_shout(&self) -> Option<&WaitingCall<R>> {
        self.waiting.front().filter(|it| it.seat.is_none())
    }

    pub(super) fn is_shout_last_key(&self) -> bool {
        self.waiting_shout()
            .is_some_and(|it| it.keys_before >= self.back_stack.len())
    }

    pub(super) fn drop_shout(&mut self) {
        self.waiting.retain(|it| it.seat.is_some());
    }

    /// Gives the gesture lock, if it is free, to the oldest call that need not wait for what is owed.
    pub(super) fn hear_waiting(&mut self) {
        let mut next = 0;
        while let Some(&WaitingCall { seat, call, .. }) =
            (self.waiting.get(next)).filter(|_| self.is_at_play() && self.input.desk.is_idle())
        {
            let actor = seat.map_or(Actor::Referee, Actor::Seat);
            match R::Desk::hear(&self.table_for(actor), seat, call) {
                Ok(desk) => {
                    self.back_stack = vec![(self.input.clone(), actor)];
                    self.input.desk = desk;
                    self.begun_by = seat.map_or(self.begun_by, Actor::Seat);
                }
                Err(_) if seat.is_some() && self.table().game().is_owing() => {
                    next += 1;
                    continue;
                }
                Err(cause) => self.unheard = Some(cause),
            }
            self.waiting.remove(next);
        }
        if !self.waiting.is_empty() && self.is_at_play() {
            // A call is shouted as well as tapped, so the referee may be entering it already.
            let speaker = self.input.desk.speaker(&self.table());
            self.waiting
                .retain(|it| speaker.is_none() || it.seat != speaker);
        }
    }

    /// Drops all that is half made, a correction too.
    pub(super) fn drop_half_made(&mut self, why: &'static str, ledger: &Ledger) -> Result<()> {
        if matches!(&self.input.mode, Mode::Draft(_)) {
            self.dropped = Some(self.input.clone());
        }
        self.reset_input();
        self.drop_shout();
        (self.input.desk, self.input.mending) = (R::Desk::default(), false);
        self.lay_glass_down(why, self.now, ledger)
    }
}
