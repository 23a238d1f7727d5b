//! Astraios: Starlight, as a [`Kind`] and as [`Rules`].

mod describe;

use std::time::Duration;

use astral_ledger::{Outcome, SideResult};
use astral_notation::{SheetError, counted};
use astral_starlight::{Entry, GAME, Game, Holder, Owed, Replay, Seat, Setup, Stars, Which};
use chrono::NaiveDate;

pub use describe::{describe, tile_in_words};

use crate::error::{Result, refused};
use crate::kind::Kind;
use crate::ladder::LadderStep;
use crate::rules::{Played, Rules, Turn};

pub const STARLIGHT: Kind = Kind {
    word: GAME,
    title: "Astraios: Starlight",
    most_seats: 4,
    teams_at: Some(4),
    has_signs: false,
    end_limits: &[],
    ladder: &[LadderStep::Points],
};

impl Rules for Game {
    const KIND: Kind = STARLIGHT;
    type Entry = Entry;
    type Event = Event;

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
        let events = events(self, entry, &after);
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
        let sides: Vec<SideResult> = sides.iter().map(result).collect::<Option<_>>()?;
        let winners = sides.iter().filter(|side| side.place == 1).count();
        Some(Outcome {
            decided_by: (winners == 1).then(|| LadderStep::Points.word().to_owned()),
            ties: STARLIGHT.ties(&sides),
            sides,
            ..Outcome::default()
        })
    }

    fn progress(played: &Played<Self>) -> String {
        let game = played.game();
        match game.tiles_left() {
            _ if game.is_finished() => "Finished".to_owned(),
            _ if played.entries().is_empty() => "Just begun".to_owned(),
            Some(left) => format!("{} left", counted(left, "tile")),
            None => counted(game.constellations().len(), "constellation"),
        }
    }
}

/// What an entry made happen.
#[derive(Clone, Debug)]
pub enum Event {
    /// A new constellation, whole or cut off from another.
    Closed {
        stars: Stars,
        neutral: bool,
    },
    Divided {
        owner: Option<Seat>,
        kept: Stars,
    },
    /// `passed_over` others became neutral, because that was the player's last token.
    Claimed {
        stars: Stars,
        passed_over: usize,
    },
    Named(Stars),
}

fn events(before: &Game, entry: &Entry, after: &Game) -> Vec<Event> {
    let (old, new) = (before.constellations(), after.constellations());
    let is_reshaped = |&index: &usize| {
        let outlines = [before, after].map(|game| game.region(index).map(|it| &it.outline));
        outlines[0] != outlines[1]
    };
    let divided = match *entry {
        Entry::Divides { whole, .. } => before.find(Which::Held(whole)).ok(),
        _ if new.len() > old.len() => (0..old.len()).find(is_reshaped),
        _ => None,
    };
    let mut events = Vec::from_iter(divided.map(|index| Event::Divided {
        owner: new[index].holder.seat(),
        kept: new[index].stars,
    }));
    events.extend(new[old.len()..].iter().map(|one| Event::Closed {
        stars: one.stars,
        neutral: one.holder == Holder::Neutral,
    }));

    let settled = || before.waiting().map(|(index, _)| &new[index]);
    if let Some(claimed) = settled().find(|one| one.holder.seat().is_some()) {
        events.push(Event::Claimed {
            stars: claimed.stars,
            passed_over: settled()
                .filter(|one| one.holder == Holder::Neutral)
                .count(),
        });
    }
    if let Entry::Name { which, .. } = *entry {
        events.extend(
            before
                .find(which)
                .map(|index| Event::Named(old[index].stars)),
        );
    }
    events
}
