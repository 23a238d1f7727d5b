//! Headers come in any order, so they are gathered first and then checked together.

use std::collections::BTreeMap;

use astral_notation::{Cursor, Line, SheetError, Word};
use chrono::NaiveDate;

use super::words::{Names, Read, Words};
use super::{GAME, RESERVED};
use crate::setup::check_name;
use crate::{Game, Seat, Setup, SetupError, Stand, Tracking, Variant};

/// The header word that a line starts with.
pub(super) fn header_word(line: &Line) -> Option<&'static str> {
    let first = line.words.first()?;
    RESERVED[..8].iter().copied().find(|word| first.is(word))
}

/// A header's value, and the number of its line.
#[derive(Clone, Copy)]
struct Given<T> {
    value: T,
    line: usize,
}

/// A `stand` or `glass` header: for the player named, or for all the others.
type Personal<T> = (Given<T>, Option<Word>);

#[derive(Default)]
pub(super) struct Headers {
    game: bool,
    date: Option<Given<NaiveDate>>,
    tracking: Option<Given<Tracking>>,
    names: Vec<String>,
    starters: Vec<Given<Word>>,
    stands: Vec<Personal<Stand>>,
    glasses: Vec<Personal<u32>>,
    variants: BTreeMap<Variant, usize>,
}

impl Headers {
    /// Takes in a line if it is a header, and says whether it was.
    pub fn read(&mut self, line: &Line, next: Option<&Line>) -> Read<bool> {
        let Some(header) = header_word(line) else {
            return Ok(false);
        };
        let words = &mut Cursor::new(line);
        words.keyword(header);
        // After the last header, a second `tracking signs` is the repair of the same spelling.
        let last = next
            .and_then(header_word)
            .is_none_or(|next| next == "tracking");
        if header == "tracking" && self.tracking.is_some() && words.next_is("signs") && last {
            return Ok(false);
        }
        match header {
            "game" => self.game(words)?,
            "date" => set_once(&mut self.date, given(date(words)?, line), header)?,
            "player" => self.player(words)?,
            "start" => self.starters.push(given(words.name()?.clone(), line)),
            "stand" => {
                let stand = given(words.value("a Stand")?, line);
                self.stands
                    .push((stand, words.optional(Words::name)?.cloned()));
            }
            "glass" => {
                let seconds = given(words.number("the glass’s seconds")?, line);
                self.glasses
                    .push((seconds, words.optional(Words::name)?.cloned()));
            }
            "tracking" => {
                let depth = given(words.value("“rows” or “signs”")?, line);
                set_once(&mut self.tracking, depth, header)?;
            }
            _ => {
                let variant = words.value("the variant’s name")?;
                self.variants.entry(variant).or_insert(line.number);
            }
        }
        words.end()?;
        Ok(true)
    }

    fn game(&mut self, words: &mut Cursor) -> Read<()> {
        let game = words.plain("the game’s name")?;
        if !game.is(GAME) {
            return Err(words.error(format!("The “game” header must say {GAME}, not {game}.")));
        }
        self.game = true;
        Ok(())
    }

    fn player(&mut self, words: &mut Cursor) -> Read<()> {
        let name = &words.name()?.text;
        if words.remaining() > 0 {
            return Err(words.error(
                "A “player” header takes one name. Put a name of several words in double quotes.",
            ));
        }
        if self.names.len() == *Setup::PLAYERS.end() {
            return Err(words.error("This is one “player” header too many: a table seats eight."));
        }
        check_name(name, &self.names).map_err(|error| words.error(error))?;
        self.names.push(name.clone());
        Ok(())
    }

    pub fn start_game(self, first_entry: Option<&Line>) -> Read<Game> {
        let missing = |what: &str| match first_entry {
            Some(line) => line.error(format!(
                "The headers end at {}, but the sheet still needs {what}.",
                line.words[0]
            )),
            None => SheetError::whole(format!("The sheet needs {what}.")),
        };
        if !self.game {
            return Err(missing(&format!("the header “game {GAME}”")));
        }
        if self.names.len() < *Setup::PLAYERS.start() {
            return Err(missing(
                "a “player” header for each of two to eight players",
            ));
        }

        let names = Names::new(&self.names);
        let mut starter = None;
        for Given { value, line } in &self.starters {
            let (value, line) = (seat(&names, value, *line, "start")?, *line);
            set_once(&mut starter, Given { value, line }, "start")?;
        }
        self.check_against_variants()?;
        let glasses = self.by_seat(&self.glasses, &names, "glass")?;
        let mut stands = Vec::new();
        for (name, stand) in self
            .names
            .iter()
            .zip(self.by_seat(&self.stands, &names, "stand")?)
        {
            let lacking = || match self.stands.len() {
                0 => missing("a “stand” header, as in “stand Round-2”"),
                _ => missing(&format!("a “stand” header for {name}")),
            };
            stands.push(stand.ok_or_else(lacking)?.value);
        }

        let setup = Setup {
            names: self.names,
            starter: starter.map_or(Seat(0), |given| given.value),
            stands,
            glasses: glasses
                .iter()
                .map(|glass| glass.map(|given| given.value))
                .collect(),
            tracking: self.tracking.map_or(Tracking::Rows, |given| given.value),
            variants: self.variants.keys().copied().collect(),
            date: self.date.map(|given| given.value),
        };
        Game::new(setup).map_err(|error| {
            let line = match error {
                SetupError::GlassLength { seat, .. } | SetupError::TooMerciful { seat, .. } => {
                    glasses[seat.0].map(|given| given.line)
                }
                SetupError::SmallGrandTable(_) => self.variants.get(&Variant::GrandTable).copied(),
                _ => None,
            };
            let cause = error.to_string();
            SheetError { line, cause }
        })
    }

    /// The faults that no longer show once every seat has its Stand and its glass.
    fn check_against_variants(&self) -> Read<()> {
        if let Some((stand, _)) = self.stands.iter().find(|(_, owner)| owner.is_some())
            && !self.variants.contains_key(&Variant::ManyOracles)
        {
            let cause = "A “stand” header with a name needs “variant many-oracles”.";
            return Err(SheetError::at(stand.line, cause));
        }
        let (least, mut most) = Setup::GLASS.into_inner();
        if self.variants.contains_key(&Variant::MercifulGlass) {
            most *= 2;
        }
        for (Given { value, line }, _) in &self.glasses {
            if !(least..=most).contains(value) {
                let cause = format!("A glass is {least} to {most} seconds, not {value}.");
                return Err(SheetError::at(*line, cause));
            }
        }
        Ok(())
    }

    fn by_seat<T: Copy + PartialEq>(
        &self,
        headers: &[Personal<T>],
        names: &Names,
        header: &str,
    ) -> Read<Vec<Option<Given<T>>>> {
        let mut for_all = None;
        let mut own = vec![None; self.names.len()];
        for (given, owner) in headers {
            let slot = match owner {
                Some(owner) => &mut own[seat(names, owner, given.line, header)?.0],
                None => &mut for_all,
            };
            set_once(slot, *given, header)?;
        }
        Ok(own.into_iter().map(|own| own.or(for_all)).collect())
    }
}

fn given<T>(value: T, line: &Line) -> Given<T> {
    let line = line.number;
    Given { value, line }
}

/// A header may be repeated, but not contradicted.
fn set_once<T: PartialEq>(slot: &mut Option<Given<T>>, new: Given<T>, header: &str) -> Read<()> {
    match slot {
        Some(old) if old.value != new.value => Err(SheetError::at(
            new.line,
            format!(
                "This “{header}” header conflicts with the one on line {}.",
                old.line
            ),
        )),
        Some(_) => Ok(()),
        None => {
            *slot = Some(new);
            Ok(())
        }
    }
}

fn seat(names: &Names, name: &Word, line: usize, header: &str) -> Read<Seat> {
    let cause = format!("The “{header}” header names {name}, who has no “player” header.");
    names.seat(name).map_err(|_| SheetError::at(line, cause))
}

fn date(words: &mut Cursor) -> Read<NaiveDate> {
    let word = words.plain("the date")?;
    // Printing it back rules out short years, which could as well be days.
    (word.text.parse().ok())
        .filter(|date: &NaiveDate| word.text.len() == 10 && date.to_string() == word.text)
        .ok_or_else(|| {
            words.error(format!(
                "{word} is not a date: year-month-day, as in 2026-03-14."
            ))
        })
}
