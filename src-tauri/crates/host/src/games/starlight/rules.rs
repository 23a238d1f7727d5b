//! Starlight's rules, as a table needs them.

use astral_game::starlight::{Event, describe};
use astral_game::{Played, Result, refused};
use astral_starlight::{Entry, Game, Seat, Setup, Tracking};

use super::desk::StarlightDesk;
use super::plan::{StarlightDepth, StarlightPlan};
use super::{cues, opening};
use crate::activity::{Activity, Context};
use crate::desk::DeskContext;
use crate::hosted::Hosted;
use crate::speech::Cue;
use crate::{GamePlan, PlannedSeat, SetupPlan};

impl Hosted for Game {
    type Desk = StarlightDesk;

    fn start(plan: SetupPlan, cx: &mut Context<'_>) -> Result<Box<dyn Activity>> {
        opening::open_with_starter(plan, cx)
    }

    fn from_plan(plan: &SetupPlan) -> Result<Self> {
        let GamePlan::Starlight(game) = &plan.game else {
            return Err(refused("A game of Starlight cannot become another game."));
        };
        let setup = Setup {
            start: Seat(plan.starter.unwrap_or(0)),
            tracking: match game.tracking {
                StarlightDepth::Tally => Tracking::Tally,
                StarlightDepth::Sky => Tracking::Sky,
            },
            tiles: game.tiles.try_into().unwrap_or(u8::MAX),
            glasses: plan.seats.iter().map(|seat| seat.glass).collect(),
            ..Setup::new(plan.names())
        };
        Self::new(setup).map_err(refused)
    }

    fn plan(&self) -> SetupPlan {
        let setup = self.setup();
        let seat = |(name, &glass): (&String, _)| PlannedSeat {
            name: name.clone(),
            glass,
            ..PlannedSeat::default()
        };
        SetupPlan {
            seats: setup.players.iter().zip(&setup.glasses).map(seat).collect(),
            starter: Some(setup.start.0),
            second_press: false,
            first_to: None,
            season: None,
            game: GamePlan::Starlight(StarlightPlan {
                tracking: match setup.tracking {
                    Tracking::Tally => StarlightDepth::Tally,
                    Tracking::Sky => StarlightDepth::Sky,
                },
                tiles: setup.tiles.into(),
            }),
        }
    }

    fn describe(played: &Played<Self>, index: usize, _veiled: bool) -> String {
        describe(
            played.game(),
            &played.entries()[index],
            &played.events()[index],
        )
    }

    fn cues(table: &DeskContext<'_, Self>) -> Vec<Cue> {
        cues::cues(table)
    }

    fn is_landmark(events: &[Event]) -> bool {
        (events.iter()).any(|event| matches!(event, Event::Closed { .. }))
    }

    fn hand_turn_to(&self, entry: &Entry) -> Option<Entry> {
        entry.player().map(Entry::Begins)
    }
}
