//! Astral Assembly, as a [`Kind`] and as [`Rules`].

mod calls;
mod describe;
mod outcome;

use std::time::Duration;

use astral_assembly::{
    Entry, Event, GAME, Game, Phase, Seat, Setup, Sheet, Sign, Step as Rule, Tracking, Variant,
};
use astral_ledger::{Outcome, SideResult};
use astral_notation::{SheetError, counted};
use chrono::NaiveDate;

pub use calls::way;
pub use describe::{describe, with_article};

use crate::calls::CallRecord;
use crate::error::{Result, refused};
use crate::kind::Kind;
use crate::ladder::LadderStep;
use crate::rules::{Played, Rules, Turn};

const SEATS: usize = *Setup::PLAYERS.end();

pub const ASSEMBLY: Kind = Kind {
    word: GAME,
    title: "Astral Assembly",
    most_seats: SEATS,
    teams_at: None,
    has_signs: true,
    end_limits: &Setup::END_LIMITS,
    ladder: &LADDER,
};

/// The rules' own ladder, as the figures that a result keeps.
const LADDER: [LadderStep; Rule::LADDER.len()] = {
    let mut ladder = [LadderStep::Points; Rule::LADDER.len()];
    let mut at = 0;
    while at < ladder.len() {
        ladder[at] = match Rule::LADDER[at] {
            Rule::Points => LadderStep::Points,
            Rule::Eclipses => LadderStep::Eclipses,
            Rule::Seals => LadderStep::Seals,
            Rule::Row => LadderStep::Row,
            Rule::Rolloff => LadderStep::Rolloff,
            Rule::Forfeit => panic!("leaving is no figure"),
        };
        at += 1;
    }
    ladder
};

/// With no glass to turn and no Rows to keep, nothing is gained by pressing a key every turn.
pub fn records_passes(game: &Game) -> bool {
    game.tracking() == Tracking::Rows || game.setup().glasses.iter().any(Option::is_some)
}

impl Rules for Game {
    const KIND: Kind = ASSEMBLY;
    type Entry = Entry;
    type Event = Event;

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
        outcome::outcome(played, &ASSEMBLY)
    }

    fn doubt(sides: &[SideResult]) -> Option<String> {
        let check = |dice: &dyn Fn(&SideResult) -> u32| {
            Setup::check_count_among(sides.len(), sides.iter().map(dice).sum()).err()
        };
        let held =
            |it: &SideResult| it.points.map_or(0, i32::unsigned_abs) + it.row_dice.unwrap_or(0);
        if let Some(too_many) = check(&held) {
            return Some(format!("{too_many} Are the points right?"));
        }
        let signs = |it: &SideResult| {
            it.eclipses.unwrap_or(0) * Sign::Eclipse.points()
                + it.seals.unwrap_or(0) * Sign::Seal.points()
        };
        check(&signs).map(|too_many| format!("Are the Eclipses and Seals right? {too_many}"))
    }

    fn wants_second_press(&self) -> bool {
        self.setup().has(Variant::UnseenSign)
    }

    fn progress(played: &Played<Self>) -> String {
        let game = played.game();
        let stage = match game.phase() {
            Phase::Play if played.entries().is_empty() => return "Just begun".to_owned(),
            Phase::Play if game.end_triggered() => "Last round".to_owned(),
            Phase::Play if records_passes(game) => format!("Turn {}", game.turn_number()),
            Phase::Play => "Under way".to_owned(),
            Phase::FinalCheck => return "Final check".to_owned(),
            Phase::Tiebreak => return "Tiebreak".to_owned(),
            Phase::Finished => return "Finished".to_owned(),
        };
        let counts = game.players().iter().map(|player| player.counts);
        let signs: u32 = counts.map(|it| it.omens + it.seals + it.eclipses).sum();
        match game.pool() {
            _ if game.is_veiled() => stage,
            Some(pool) => format!("{stage}, {pool} in the Pool"),
            None => format!("{stage}, {}", counted(signs, "Sign")),
        }
    }

    fn calls(played: &Played<Self>) -> Vec<CallRecord> {
        calls::calls(played)
    }
}
