//! Calls, Blessings, final declarations and Unseen Signs.

use super::apply::Events;
use super::legality::Checked;
use super::{Game, Reading, Window, WindowCause};
use crate::{
    Call, Event, Evidence, Face, Occasion, Outcome, Phase, Reason, Refusal, Row, Ruling, Seat,
    Sign, Variant, judge,
};

/// The scored dice that a Blessing takes from whoever caused it.
const BLESSING_GIFT: u32 = 2;

/// What the evidence shows.
struct Finding {
    outcome: Option<Outcome>,
    /// The faces judged, unless it rests on the table's word or a short Row.
    faces: Option<[Face; 4]>,
}

impl Game {
    pub(super) fn call(&mut self, seat: Seat, call: Call, events: &mut Events) -> Checked {
        let by = Occasion::Call;
        let Some(outcome) = self.examine(seat, call, by, events)?.outcome else {
            self.false_sign(seat, by, events);
            return Ok(());
        };
        self.note_in_turn(|turn| turn.called = true);
        self.score(seat, outcome, by, events)?;
        self.check_true_name(seat, outcome, call.named, by, events);
        Ok(())
    }

    pub(super) fn blessing(&mut self, seat: Seat, call: Call, events: &mut Events) -> Checked {
        let by = Occasion::Blessing;
        let Some(window) = &mut self.window else {
            return Err(Refusal::NoWindow(self.named(seat)));
        };
        let passed = window
            .may_call
            .iter()
            .take_while(|&&other| other != seat)
            .count();
        window.may_call.drain(..=passed);
        let Window { cause, payer, .. } = *window;

        let finding = self.examine(seat, call, by, events)?;
        let Some(outcome) = finding.outcome else {
            self.false_sign(seat, by, events);
            events.push(Event::Ruling(Ruling::FalseBlessing));
            return Ok(());
        };
        if let (WindowCause::Stand { before }, Some(faces)) = (cause, finding.faces)
            && judge(faces, before).outcome.is_some()
            && !self.setup.has(Variant::AnyBlessing)
        {
            return Err(Refusal::AlreadyASign(self.named(seat)));
        }

        let waits = !self.readings.is_empty();
        self.score(seat, outcome, by, events)?;
        self.pay_from_pile(payer, Some(seat), BLESSING_GIFT, Reason::Blessing, events);
        self.check_true_name(seat, outcome, call.named, by, events);
        let rulings = [
            (waits, Ruling::ReadingsQueue),
            (self.active() == Some(seat), Ruling::ActivePlayerBlessed),
            (
                self.phase() == Phase::FinalCheck,
                Ruling::FinalReadingsBless,
            ),
        ];
        let applied = rulings.into_iter().filter(|(applies, _)| *applies);
        events.extend(applied.map(|(_, ruling)| Event::Ruling(ruling)));
        Ok(())
    }

    pub(super) fn declare(&mut self, seat: Seat, call: Call, events: &mut Events) -> Checked {
        let by = Occasion::Final;
        self.end_round(events);
        self.player_mut(seat).declared = true;
        let Some(outcome) = self.examine(seat, call, by, events)?.outcome else {
            self.false_sign(seat, by, events);
            events.push(Event::Ruling(Ruling::FalseDeclaration));
            return Ok(());
        };
        self.score(seat, outcome, by, events)?;
        self.check_true_name(seat, outcome, call.named, by, events);

        // Declarations come in any order, and their readings clockwise from the starter.
        let mut readings = Vec::from(std::mem::take(&mut self.readings));
        readings.sort_by_key(|reading| self.place_in_round(reading.seat));
        self.readings = readings.into();
        Ok(())
    }

    pub(super) fn unseen(
        &mut self,
        speaker: Seat,
        evidence: Evidence,
        events: &mut Events,
    ) -> Checked {
        self.note_in_turn(|turn| turn.unseen_said = true);
        let seat = self.right_of(speaker);
        let missed = self
            .examine(seat, evidence.into(), Occasion::Unseen, events)?
            .outcome;
        events.push(Event::Unseen { seat, missed });
        if missed.is_some() {
            self.pay_from_pile(seat, None, 1, Reason::UnseenSign, events);
        }
        Ok(())
    }

    /// Weighs the evidence about `seat`'s Row, under that seat's Stand.
    fn examine(
        &mut self,
        seat: Seat,
        Call { evidence, named }: Call,
        by: Occasion,
        events: &mut Events,
    ) -> Result<Finding, Refusal> {
        if let Evidence::Top(faces) = evidence {
            self.put_row(seat, faces.into(), events)?;
        }
        let row = self.player(seat).row;
        let short = row.is_some_and(|row| !row.is_full());
        if short && matches!(by, Occasion::Blessing | Occasion::Final) {
            return Err(Refusal::ShortRow(self.named(seat)));
        }
        let unjudged = |outcome| {
            Ok(Finding {
                outcome,
                faces: None,
            })
        };
        let faces = match evidence {
            Evidence::Agreed(Some(_)) if short => {
                return Err(Refusal::AgreedOnShortRow(self.named(seat)));
            }
            Evidence::Agreed(outcome) => return unjudged(outcome),
            Evidence::Recorded if short => return unjudged(None),
            Evidence::Recorded => (row.ok_or(Refusal::EvidenceNeeded)?.faces())
                .ok_or_else(|| Refusal::UnknownFaces(self.named(seat)))?,
            Evidence::Side(_) if by != Occasion::Blessing => return Err(Refusal::SideView),
            Evidence::Top(faces) | Evidence::Side(faces) => faces,
        };
        let verdict = judge(faces, self.player(seat).stand).answering(named);
        let side = matches!(evidence, Evidence::Side(_));
        events.push(Event::Judged {
            seat,
            by,
            side,
            verdict,
        });
        Ok(Finding {
            outcome: verdict.outcome,
            faces: Some(faces),
        })
    }

    fn score(
        &mut self,
        seat: Seat,
        outcome: Outcome,
        by: Occasion,
        events: &mut Events,
    ) -> Checked {
        self.put_row(seat, Row::default(), events)?;
        let player = self.player_mut(seat);
        player.points += outcome.points();
        player.counts.add(outcome.sign());
        let stand = player.stand;
        events.push(Event::Scored {
            seat,
            by,
            outcome,
            stand,
        });
        self.readings.push_back(Reading {
            seat,
            sign: outcome.sign(),
            may_set: outcome == Outcome::PerfectOmen,
        });
        Ok(())
    }

    fn false_sign(&mut self, seat: Seat, by: Occasion, events: &mut Events) {
        events.push(Event::FalseSign { seat, by });
        self.penalise(seat, Reason::FalseSign, by == Occasion::Call, events);
    }

    fn check_true_name(
        &mut self,
        seat: Seat,
        outcome: Outcome,
        named: Option<Sign>,
        by: Occasion,
        events: &mut Events,
    ) {
        if self.setup.has(Variant::TrueName) && named != Some(outcome.sign()) {
            self.pay_from_pile(seat, None, 1, Reason::TrueName, events);
            events.push(Event::Ruling(match by {
                Occasion::Call => Ruling::TrueNameKeepsSacrifice,
                _ => Ruling::TrueNameEveryCall,
            }));
        }
    }
}
