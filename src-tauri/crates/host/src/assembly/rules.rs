//! The rules crate, as the host needs it.

use std::time::Duration;

use astral_assembly::{
    Act, Entry, Event, GAME, Game, Kind, Phase, Refusal, Seat, Setup, Sheet, Variant,
};
use astral_ledger::Outcome;
use astral_notation::SheetError;
use chrono::NaiveDate;

use super::{customs, desk::AssemblyDesk, result, telling};
use crate::Plan;
use crate::error::{Result, refused};
use crate::played::Played;
use crate::rules::{Rules, Turn};

impl Rules for Game {
    const KIND: &'static str = GAME;
    type Entry = Entry;
    type Event = Event;
    type Desk = AssemblyDesk;

    fn from_headers(headers: &str, rename: &mut dyn FnMut(&str) -> String) -> Result<Self> {
        let mut setup = Setup::parse(headers)?;
        setup.names = setup.names.iter().map(|name| rename(name)).collect();
        Self::new(setup).map_err(refused)
    }

    fn headers(&self, names: &[String], date: Option<NaiveDate>) -> String {
        let names = names.to_vec();
        Setup {
            names,
            date,
            ..self.setup().clone()
        }
        .header()
    }

    fn from_plan(plan: &Plan) -> Result<Self> {
        match Self::faults(plan).first() {
            Some(fault) => Err(refused(fault)),
            None => Self::new(customs::setup_of(plan)?).map_err(refused),
        }
    }

    fn faults(plan: &Plan) -> Vec<String> {
        customs::setup_of(plan)
            .map_or_else(|fault| vec![fault.to_string()], |it| customs::faults(&it))
    }

    fn plan(&self) -> Plan {
        customs::plan_of(self.setup())
    }

    fn read_sheet(text: &str) -> Result<(Self, Vec<Entry>, Option<NaiveDate>), SheetError> {
        let sheet = Sheet::read(text)?;
        let start = Self::new(sheet.setup().clone()).map_err(SheetError::whole)?;
        let entries = sheet.entries.iter().map(|line| line.entry).collect();
        Ok((start, entries, sheet.setup().date))
    }

    fn read_entry(line: &str, names: &[String]) -> Result<Entry> {
        Ok(Entry::parse(line, names)?)
    }

    fn write_entry(entry: &Entry, names: &[String]) -> String {
        entry.to_line(names)
    }

    fn play(&mut self, entry: &Entry) -> Result<Vec<Event>> {
        self.apply(entry).map_err(refused)
    }

    fn names(&self) -> Vec<String> {
        self.setup().names.clone()
    }

    fn sides(&self) -> Vec<usize> {
        (0..self.players().len()).collect()
    }

    fn points(&self) -> Vec<u32> {
        self.players().iter().map(|player| player.points).collect()
    }

    fn turn(&self) -> Option<Turn> {
        let Seat(seat) = self.active()?;
        let seconds = self.setup().glasses[seat];
        Some(Turn {
            number: self.turn_number(),
            seat,
            glass: seconds.map(|seconds| Duration::from_secs(seconds.into())),
        })
    }

    fn is_owing(&self) -> bool {
        self.owed().is_some()
    }

    fn is_veiled(&self) -> bool {
        let counted = matches!(self.phase(), Phase::Tiebreak | Phase::Finished);
        self.setup().has(Variant::VeiledScore) && !counted
    }

    fn outcome(played: &Played<Self>) -> Option<Outcome> {
        result::outcome(played)
    }

    fn describe(played: &Played<Self>, index: usize, veiled: bool) -> String {
        telling::describe(
            played.game(),
            &played.entries()[index],
            &played.events()[index],
            veiled,
        )
    }

    fn is_filler(entry: &Entry) -> bool {
        matches!(entry.kind(), Kind::Acted | Kind::Shows | Kind::Begins)
    }

    fn is_landmark(events: &[Event]) -> bool {
        let is_call = |event| matches!(event, &Event::Scored { .. } | &Event::FalseSign { .. });
        events.iter().any(is_call)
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
