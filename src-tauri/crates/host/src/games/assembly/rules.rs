//! Astral Assembly's rules, as a table needs them.

use astral_assembly::{Act, Entry, Event, Game, Kind, Refusal, Seat, Variant};
use astral_game::{Played, Result, refused};

use super::{cues, customs, describe, desk::AssemblyDesk, opening, reassign};
use crate::SetupPlan;
use crate::activity::{Activity, Context};
use crate::desk::DeskContext;
use crate::hosted::Hosted;
use crate::speech::Cue;

impl Hosted for Game {
    type Desk = AssemblyDesk;

    fn start(plan: SetupPlan, cx: &mut Context<'_>) -> Result<Box<dyn Activity>> {
        opening::open_with_rolls(plan, cx)
    }

    fn from_plan(plan: &SetupPlan) -> Result<Self> {
        match Self::faults(plan).first() {
            Some(fault) => Err(refused(fault)),
            None => Self::new(customs::setup_of(plan)?).map_err(refused),
        }
    }

    fn faults(plan: &SetupPlan) -> Vec<String> {
        customs::setup_of(plan)
            .map_or_else(|fault| vec![fault.to_string()], |it| customs::faults(&it))
    }

    fn plan(&self) -> SetupPlan {
        customs::plan_of(self.setup())
    }

    fn describe(played: &Played<Self>, index: usize, veiled: bool) -> String {
        describe::describe(
            played.game(),
            &played.entries()[index],
            &played.events()[index],
            veiled,
        )
    }

    fn cues(table: &DeskContext<'_, Self>) -> Vec<Cue> {
        cues::cues(table)
    }

    fn is_hushed(&self) -> bool {
        self.setup().has(Variant::SilentAssembly)
    }

    fn is_filler(entry: &Entry) -> bool {
        matches!(entry.kind(), Kind::Acted | Kind::Shows | Kind::Begins)
    }

    fn is_landmark(events: &[Event]) -> bool {
        let is_call = |event| matches!(event, &Event::Scored { .. } | &Event::FalseSign { .. });
        events.iter().any(is_call)
    }

    fn reassign(played: &Played<Self>, index: usize, seat: usize) -> Option<Vec<Entry>> {
        reassign::call(played, index, Seat(seat))
    }

    fn last_round(&self) -> Option<Entry> {
        (!self.end_triggered()).then_some(Entry::Limit)
    }

    fn hand_turn_to(&self, entry: &Entry) -> Option<Entry> {
        let wanted = entry.as_move();
        match self.allows(wanted) {
            Err(Refusal::NotYourTurn { .. } | Refusal::CallOutOfTurn { .. }) => {
                Some(Entry::By(wanted.seat?, Act::Begins))
            }
            _ => None,
        }
    }
}
