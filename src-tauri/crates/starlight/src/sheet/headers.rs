//! The headers of a sheet, which spell a setup.

use std::collections::HashMap;

use astral_notation::{Cursor, Line, SheetError, fold_case};
use chrono::NaiveDate;

use super::words::{Result, Words};
use super::write::player;
use super::{GAME, HEADERS};
use crate::{GLASS, Seat, Setup, TILES, Tracking, USUAL_TILES};

impl Setup {
    /// The headers, each on a line. Those that would only repeat a default are left out.
    pub fn headers(&self) -> String {
        let name = |seat| player(seat, &self.players);
        let mut lines = vec![format!("game {GAME}")];
        lines.extend(self.date.map(|date| format!("date {date}")));
        lines.extend(self.seats().map(|seat| format!("player {}", name(seat))));
        if self.start != Seat(0) {
            lines.push(format!("start {}", name(self.start)));
        }
        lines.push(format!("tracking {}", self.tracking.word()));
        if self.tiles != USUAL_TILES {
            lines.push(format!("tiles {}", self.tiles));
        }
        match self.glasses.as_slice() {
            [Some(seconds), others @ ..] if others.iter().all(|&other| other == Some(*seconds)) => {
                lines.push(format!("glass {seconds}"));
            }
            glasses => lines.extend(self.seats().zip(glasses).filter_map(|(seat, seconds)| {
                seconds.map(|seconds| format!("glass {seconds} {}", name(seat)))
            })),
        }
        lines.join("\n") + "\n"
    }
}

pub(super) fn read(lines: impl Iterator<Item = Result<Line>>) -> Result<Setup> {
    let lines: Vec<Line> = lines.collect::<Result<_>>()?;
    // Headers come in any order, so the players are read before those that name them.
    let (players, others): (Vec<_>, Vec<_>) =
        lines.iter().partition(|line| line.words[0].is("player"));
    let names: Vec<String> = players
        .into_iter()
        .map(player_name)
        .collect::<Result<_>>()?;

    let mut setup = Setup::new(names);
    let mut given = HashMap::new();
    for line in others {
        let words = &mut Cursor::new(line);
        let header = words.take("a header", |word| HEADERS.into_iter().find(|h| word.is(h)))?;
        let whose = read_header(&mut setup, header, words)?;
        words.end_after_name()?;
        // A header may be repeated, but not contradicted.
        let first = *given.entry((header, whose)).or_insert(line);
        if fold_case(&first.words[1].text) != fold_case(&line.words[1].text) {
            return Err(line.error(format!(
                "This “{header}” header conflicts with the one on line {}.",
                first.number
            )));
        }
    }
    if !given.contains_key(&("game", None)) {
        let cause = format!("The “game” header is missing. Start the sheet with “game {GAME}”.");
        return Err(SheetError::whole(cause));
    }
    Ok(setup)
}

fn player_name(line: &Line) -> Result<String> {
    let words = &mut Cursor::new(line);
    words.keyword("player");
    let name = words.take("a name", |word| Some(word.text.clone()))?;
    words.end_after_name()?;
    Ok(name)
}

/// Returns the player that the header is for, if it is not for the whole table.
fn read_header(setup: &mut Setup, header: &str, words: &mut Cursor<'_>) -> Result<Option<Seat>> {
    match header {
        "game" => words.take(&format!("the game “{GAME}”"), |word| {
            word.text.eq_ignore_ascii_case(GAME).then_some(())
        })?,
        "date" => {
            setup.date = Some(words.take("a date such as 2026-03-14", |word| {
                let date = NaiveDate::parse_from_str(&word.text, "%Y-%m-%d").ok()?;
                // Without the century, 14-03-26 could be either way round.
                (word.text.find('-') == Some(4)).then_some(date)
            })?);
        }
        "start" => setup.start = words.seat(&setup.players)?,
        "tracking" => {
            setup.tracking =
                words.take("a depth of tracking: “tally” or “sky”", |word| {
                    let mut depths = [Tracking::Tally, Tracking::Sky].into_iter();
                    depths.find(|depth| word.is(depth.word()))
                })?;
        }
        "tiles" => setup.tiles = words.number("a number of tiles", TILES)?,
        _ => {
            let seconds = words.number("a number of seconds", GLASS)?;
            if words.peek().is_some() {
                let seat = words.seat(&setup.players)?;
                setup.glasses[seat.0] = Some(seconds);
                return Ok(Some(seat));
            }
            for glass in &mut setup.glasses {
                glass.get_or_insert(seconds);
            }
        }
    }
    Ok(None)
}
