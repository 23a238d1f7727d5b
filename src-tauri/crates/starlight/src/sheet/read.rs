//! From a line to an entry.

use astral_notation::{Cursor, Line};

use super::is_header;
use super::words::{Result, Words};
use crate::{Entry, Seat, TILES, Tallied, Which};

impl Entry {
    /// Reads one line. `names` are the players, by seat.
    pub fn parse(text: &str, names: &[String]) -> Result<Self> {
        Self::from_line(&Line::parse(1, text)?, names)
    }

    pub fn from_line(line: &Line, names: &[String]) -> Result<Self> {
        let words = &mut Cursor::new(line);
        let entry = if words.keyword("starting-tile") {
            Self::StartingTile(words.tile()?)
        } else if words.keyword("name") {
            let which = match words.is_at_cell() {
                true => Which::At(words.spot()?),
                false => Which::Held(tallied(words, names)?),
            };
            let name = words.name();
            Self::Name { which, name }
        } else if words.keyword("tiles") {
            Self::Tiles(words.number("a number of tiles", TILES)?)
        } else if words.keyword("tracking") {
            let wanted = "“tally”, which is the only depth that a game can change to";
            words.take(wanted, |word| {
                word.is("tally").then_some(Self::TrackingTally)
            })?
        } else if words.keyword("finish") {
            Self::Finish
        } else if is_header(line) {
            let header = &line.words[0];
            return Err(line.error(format!(
                "The {header} header belongs before the first entry."
            )));
        } else {
            let by = words.seat(names)?;
            action(words, by, names)?
        };
        words.end_after_name()?;
        Ok(entry)
    }
}

fn action(words: &mut Cursor<'_>, by: Seat, names: &[String]) -> Result<Entry> {
    Ok(if words.keyword("closes") {
        let shapes = words.shapes()?;
        Entry::Closes { by, shapes }
    } else if words.keyword("divides") {
        let whole = tallied(words, names)?;
        words.take("the word “into”", |word| word.is("into").then_some(()))?;
        Entry::Divides {
            by,
            whole,
            kept: words.stars()?,
            others: words.shapes()?,
            overruled: words.keyword("overruled"),
        }
    } else if words.keyword("claims") {
        claim(words, by)?
    } else if words.keyword("places") {
        Entry::Places {
            by,
            at: words.cell()?,
            tile: words.tile()?,
            overruled: words.keyword("overruled"),
        }
    } else if words.keyword("moves") {
        Entry::Moves {
            by,
            from: words.cell()?,
            to: words.cell()?,
            quarters: quarters(words)?,
            overruled: words.keyword("overruled"),
        }
    } else if words.keyword("end") {
        Entry::End(by)
    } else if words.keyword("begins") {
        Entry::Begins(by)
    } else {
        let actions = "closes, divides, claims, places, moves, end or begins";
        return Err(words.lacks(&format!("something that a player does: {actions}")));
    })
}

fn claim(words: &mut Cursor<'_>, by: Seat) -> Result<Entry> {
    Ok(if words.is_at_cell() {
        let (spot, name) = (words.spot()?, words.name());
        Entry::ClaimsAt { by, spot, name }
    } else {
        let stars = words.is_at_stars().then(|| words.stars()).transpose()?;
        let name = words.name();
        Entry::Claims { by, stars, name }
    })
}

fn tallied(words: &mut Cursor<'_>, names: &[String]) -> Result<Tallied> {
    let owner = match words.keyword("neutral") {
        true => None,
        false => Some(words.seat(names)?),
    };
    let stars = words.stars()?;
    let older = match words.keyword("number") {
        true => words.number("a number", 1..=999)? - 1,
        false => 0,
    };
    Ok(Tallied {
        owner,
        stars,
        older,
    })
}

fn quarters(words: &mut Cursor<'_>) -> Result<u8> {
    if !words.keyword("turned") {
        return Ok(0);
    }
    words.take("a clockwise turn of 90, 180 or 270", |word| {
        (0..4).find(|&quarters| word.text == (90 * u32::from(quarters)).to_string())
    })
}
