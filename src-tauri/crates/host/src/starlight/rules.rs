//! Starlight's rules, as the host asks for them.

use std::time::Duration;

use astral_ledger::{Outcome, SideResult, Tie};
use astral_notation::SheetError;
use astral_starlight::{Entry, GAME, Game, Owed, Replay, Seat, Setup, Tracking};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::desk::StarlightDesk;
use super::news::{self, Event};
use crate::error::{Result, refused};
use crate::played::Played;
use crate::rules::{Rules, Turn};
use crate::{GamePlan, Plan, PlannedSeat};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "starlight.ts")]
pub struct StarlightPlan {
    pub tracking: Depth,
    pub tiles: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export_to = "starlight.ts")]
pub enum Depth {
    Tally,
    Sky,
}

impl Rules for Game {
    const KIND: &'static str = GAME;
    type Entry = Entry;
    type Event = Event;
    type Desk = StarlightDesk;

    fn from_headers(headers: &str, rename: &mut dyn FnMut(&str) -> String) -> Result<Self> {
        let mut setup = Setup::parse(headers).map_err(refused)?;
        setup.players = setup.players.iter().map(|name| rename(name)).collect();
        Self::new(setup).map_err(refused)
    }

    fn headers(&self, names: &[String], date: Option<NaiveDate>) -> String {
        let setup = Setup {
            players: names.to_vec(),
            date,
            ..self.setup().clone()
        };
        setup.headers()
    }

    fn from_plan(plan: &Plan) -> Result<Self> {
        let GamePlan::Starlight(game) = &plan.game else {
            return Err(refused("A game of Starlight cannot become another game."));
        };
        let setup = Setup {
            start: Seat(plan.starter.unwrap_or(0)),
            tracking: match game.tracking {
                Depth::Tally => Tracking::Tally,
                Depth::Sky => Tracking::Sky,
            },
            tiles: game.tiles.try_into().unwrap_or(u8::MAX),
            glasses: plan.seats.iter().map(|seat| seat.glass).collect(),
            ..Setup::new(plan.names())
        };
        Self::new(setup).map_err(refused)
    }

    fn plan(&self) -> Plan {
        let setup = self.setup();
        let seat = |(name, &glass): (&String, _)| PlannedSeat {
            name: name.clone(),
            glass,
            ..PlannedSeat::default()
        };
        Plan {
            seats: setup.players.iter().zip(&setup.glasses).map(seat).collect(),
            starter: Some(setup.start.0),
            second_press: false,
            season: None,
            game: GamePlan::Starlight(StarlightPlan {
                tracking: match setup.tracking {
                    Tracking::Tally => Depth::Tally,
                    Tracking::Sky => Depth::Sky,
                },
                tiles: setup.tiles.into(),
            }),
        }
    }

    fn read_sheet(text: &str) -> Result<(Self, Vec<Entry>, Option<NaiveDate>), SheetError> {
        let Replay { entries, game } = Replay::of(text)?;
        let start = Self::new(game.setup().clone()).map_err(SheetError::whole)?;
        Ok((start, entries, game.setup().date))
    }

    fn read_entry(line: &str, names: &[String]) -> Result<Entry> {
        Entry::parse(line, names).map_err(|error| refused(error.cause))
    }

    fn write_entry(entry: &Entry, names: &[String]) -> String {
        entry.to_line(names)
    }

    fn play(&mut self, entry: &Entry) -> Result<Vec<Event>> {
        let after = self.after(entry).map_err(refused)?;
        let events = news::events(self, entry, &after);
        *self = after;
        Ok(events)
    }

    fn names(&self) -> Vec<String> {
        self.setup().players.clone()
    }

    fn sides(&self) -> Vec<usize> {
        let setup = self.setup();
        setup.seats().map(|seat| setup.side_of(seat)).collect()
    }

    fn points(&self) -> Vec<u32> {
        Game::sides(self).iter().map(|side| side.points).collect()
    }

    fn turn(&self) -> Option<Turn> {
        Game::turn(self).map(|Seat(seat)| Turn {
            number: self.turn_number(),
            seat,
            glass: self.setup().glasses[seat].map(|seconds| Duration::from_secs(seconds.into())),
        })
    }

    fn is_owing(&self) -> bool {
        matches!(self.owed(), Owed::Token(_))
    }

    fn outcome(played: &Played<Self>) -> Option<Outcome> {
        let sides = played.game().sides();
        let result = |side: &astral_starlight::Side| {
            Some(SideResult {
                place: side.place?,
                points: side.points.try_into().ok(),
                ..SideResult::default()
            })
        };
        let tie = |place: u32| {
            let level = (0..sides.len()).filter(|&side| sides[side].place == Some(place));
            let sides: Vec<usize> = level.collect();
            let settled_by = None;
            (sides.len() > 1).then_some(Tie { sides, settled_by })
        };
        Some(Outcome {
            sides: sides.iter().map(result).collect::<Option<_>>()?,
            decided_by: tie(1).is_none().then(|| "points".to_owned()),
            ties: (1..).take(sides.len()).filter_map(tie).collect(),
            ..Outcome::default()
        })
    }

    fn describe(played: &Played<Self>, index: usize, _veiled: bool) -> String {
        news::describe(
            played.game(),
            &played.entries()[index],
            &played.events()[index],
        )
    }

    fn is_landmark(events: &[Event]) -> bool {
        (events.iter()).any(|event| matches!(event, Event::Closed { .. }))
    }

    fn hand_turn_to(&self, entry: &Entry) -> Option<Entry> {
        entry.player().map(Entry::Begins)
    }
}
