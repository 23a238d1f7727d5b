//! Players who build towards a Sign, meddle with each other, and sometimes slip.

use rand::{Rng, RngExt};

use super::Played;
use super::chance::{self, pick};
use crate::{
    Act, Call, Die, Dots, Entry, Evidence, Face, Game, Kind, Move, Outcome, Owed, Phase, Reading,
    Row, Seat, Sign, Variant, judge,
};

/// How often each Sign is aimed for.
const AIMS: [Sign; 7] = {
    use Sign::*;
    [Omen, Omen, Omen, Seal, Seal, Seal, Eclipse]
};

pub(super) struct Table<'a, R> {
    played: Played,
    skills: &'a [f64],
    /// The four faces that each seat is collecting.
    aims: Vec<[Face; 4]>,
    rng: &'a mut R,
}

impl<'a, R: Rng> Table<'a, R> {
    pub fn new(played: Played, skills: &'a [f64], rng: &'a mut R) -> Self {
        let aims = vec![[Face::Crown; 4]; played.game.players().len()];
        Self {
            played,
            skills,
            aims,
            rng,
        }
    }

    pub fn play(mut self) -> Played {
        while let Some(seat) = self.game().active() {
            self.take_turn(seat);
        }
        for seat in self.game().setup().seats() {
            if self.outcome(seat).is_some() {
                let call = self.call(seat);
                self.enter(seat, Act::Final(call));
            }
        }
        self.settle_up();
        self.played.enter(Entry::Finish);
        self.settle_up();
        debug_assert_eq!(self.game().phase(), Phase::Finished);
        self.played
    }

    fn take_turn(&mut self, seat: Seat) {
        let slips = 0.03 - 0.025 * self.skill(seat);
        if self.rng.random_bool(slips) {
            let lost = self.any_die(seat);
            return self.enter(seat, Act::Timeout(lost));
        }
        let action = self.choose_action(seat);
        self.enter(seat, action);
        self.settle_up();

        let valid = self.outcome(seat).is_some();
        if valid || (self.row(seat).is_full() && self.rng.random_bool(3.0 * slips)) {
            let call = self.call(seat);
            self.enter(seat, Act::Call(call));
            self.settle_up();
            if !valid {
                return;
            }
        }
        let sacrifices = self.may(Move::by(seat, Kind::Sacrifice)) && self.rng.random_bool(0.01);
        self.enter(seat, if sacrifices { Act::Sacrifice } else { Act::End });
    }

    fn choose_action(&mut self, seat: Seat) -> Act {
        if self.rng.random_bool(0.12)
            && let Some(meddling) = self.meddle(seat)
        {
            return meddling;
        }
        let stand = self.game().player(seat).stand;
        if self.row(seat).is_empty() || judge(self.aims[seat.0], stand).outcome.is_none() {
            self.aims[seat.0] = chance::sign_faces(pick(&AIMS, self.rng), stand, self.rng);
        }
        let (wanted, spare) = self.compare_with_aim(seat);
        let finds = self.rng.random_bool(0.55 + 0.4 * self.skill(seat));
        let taken = Die::Known(match wanted.first() {
            Some(&face) if finds => face,
            _ => chance::face(self.rng),
        });
        match spare.first() {
            _ if self.may(Move::by(seat, Kind::Claim)) => Act::Claim(taken),
            Some(&returned) => Act::Recast { returned, taken },
            None => Act::Acted,
        }
    }

    /// The faces of the aim that the Row lacks, and the dice of the Row that the aim has no use for.
    fn compare_with_aim(&self, seat: Seat) -> (Vec<Face>, Vec<Die>) {
        let mut wanted = self.aims[seat.0].to_vec();
        let mut spare = self.row(seat).to_vec();
        spare.retain(|&die| {
            let place = wanted.iter().position(|&face| die == Die::Known(face));
            place.map(|place| wanted.remove(place)).is_none()
        });
        (wanted, spare)
    }

    /// A Shift, a Parley or a Stir, if one is open.
    fn meddle(&mut self, seat: Seat) -> Option<Act> {
        let opponents: Vec<Seat> = self.game().opponents(seat).collect();
        let other = pick(&opponents, self.rng);
        let act = match self.rng.random_range(0..5) {
            0 => Act::Stir,
            1 => Act::Parley {
                with: other,
                mine: self.any_die(seat)?,
                theirs: self.any_die(other)?,
            },
            _ => Act::Shift {
                target: other,
                turned: Some((self.any_die(other)?, chance::face(self.rng).into())),
            },
        };
        self.may(Entry::By(seat, act).as_move()).then_some(act)
    }

    /// Calls every Blessing there is, and enters all that is owed.
    fn settle_up(&mut self) {
        loop {
            self.call_blessings();
            let (seat, act) = match self.game().owed() {
                None | Some(Owed::Holds(_)) => return,
                Some(Owed::Pay { seat, .. }) => (seat, Act::Pay(self.row(seat)[0])),
                Some(Owed::Take { seat }) => {
                    let game = self.game();
                    let leader = game
                        .opponents(seat)
                        .max_by_key(|&other| game.player(other).points);
                    (seat, Act::Take(leader.unwrap_or(seat)))
                }
                Some(Owed::Reading(Reading {
                    seat,
                    may_set: true,
                    ..
                })) => (seat, Act::Set(chance::random_stand(self.rng))),
                Some(Owed::Reading(Reading { seat, sign, .. })) => {
                    (seat, Act::Oracle(chance::roll(sign, self.rng)))
                }
                Some(Owed::Rolloff(seats)) => (
                    seats[0],
                    Act::Rolloff(chance::oracle_die(Dots::ALL, self.rng)),
                ),
            };
            self.enter(seat, act);
        }
    }

    fn call_blessings(&mut self) {
        let may_call = self.game().window().map(|window| window.may_call.clone());
        for seat in may_call.unwrap_or_default() {
            let mut call = self.call(seat);
            if self.outcome(seat).is_none() {
                // The sides of the dice are not simulated, so now and then one is simply lucky.
                if !self.rng.random_bool(0.04) {
                    continue;
                }
                let (sign, stand) = (pick(&AIMS, self.rng), self.game().player(seat).stand);
                call.evidence = Evidence::Side(chance::sign_faces(sign, stand, self.rng));
            }
            let entry = Entry::By(seat, Act::Blessing(call));
            if self.played.game.apply(&entry).is_ok() {
                self.played.entries.push(entry);
            }
        }
    }

    fn call(&mut self, seat: Seat) -> Call {
        let names_it = self.game().setup().has(Variant::TrueName) && self.rng.random_bool(0.9);
        Call {
            evidence: Evidence::Recorded,
            named: self.outcome(seat).map(Outcome::sign).filter(|_| names_it),
        }
    }

    fn outcome(&self, seat: Seat) -> Option<Outcome> {
        judge(self.row(seat).faces()?, self.game().player(seat).stand).outcome
    }

    fn any_die(&mut self, seat: Seat) -> Option<Die> {
        let row = self.row(seat);
        (!row.is_empty()).then(|| pick(&row, self.rng))
    }

    fn skill(&self, seat: Seat) -> f64 {
        let given = self.skills.get(seat.0).filter(|skill| !skill.is_nan());
        given.map_or(0.5, |skill| skill.clamp(0.0, 1.0))
    }

    fn row(&self, seat: Seat) -> Row {
        self.game().player(seat).row.unwrap_or_default()
    }

    fn may(&self, candidate: Move) -> bool {
        self.game().allows(candidate).is_ok()
    }

    fn game(&self) -> &Game {
        &self.played.game
    }

    fn enter(&mut self, seat: Seat, act: Act) {
        self.played.enter(Entry::By(seat, act));
    }
}
