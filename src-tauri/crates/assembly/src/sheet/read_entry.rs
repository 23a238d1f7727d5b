//! The grammar of entries. Whether the rules accept one is the game's business.

use astral_notation::{Cursor, Line};

use super::header::header_word;
use super::words::{Names, Read, Words};
use crate::{Act, Call, Counts, Die, Entry, Evidence, Face, Roll, Row};

pub(super) fn read(line: &Line, names: &Names) -> Read<Entry> {
    let words = &mut Cursor::new(line);
    let entry = if words.keyword("stands") {
        Entry::Stands(
            words.value("a Stand")?,
            words.optional(|words| words.seat(names))?,
        )
    } else if words.keyword("limit") {
        if words.keyword("off") {
            Entry::LimitOff
        } else {
            Entry::Limit
        }
    } else if words.keyword("stop") {
        Entry::Stop
    } else if words.keyword("finish") {
        Entry::Finish
    } else if words.keyword("tracking") {
        if !words.keyword("signs") {
            return Err(
                line.error("Once play has begun, tracking can only drop to “tracking signs”.")
            );
        }
        Entry::TrackSigns
    } else if let Some(header) = header_word(line) {
        return Err(line.error(format!(
            "The “{header}” header must come before the first entry."
        )));
    } else {
        Entry::By(words.seat(names)?, act(words, names)?)
    };
    words.end()?;
    Ok(entry)
}

fn act(words: &mut Cursor, names: &Names) -> Read<Act> {
    let verb = words.plain("what the player does")?;
    Ok(match verb.text.to_ascii_lowercase().as_str() {
        "claim" => Act::Claim(words.value("the claimed face")?),
        "recast" => Act::Recast {
            returned: words.value("the returned face")?,
            taken: words.value("the face taken")?,
        },
        "shift" if words.keyword("own") => Act::ShiftOwn(row(words)?),
        "shift" => Act::Shift {
            target: words.seat(names)?,
            turned: words.optional(|words| {
                Ok((words.value("the old face")?, words.value("the new face")?))
            })?,
        },
        "parley" => parley(words, names)?,
        "stir" => Act::Stir,
        "acted" => Act::Acted,
        "call" => Act::Call(call(words)?),
        "blessing" => Act::Blessing(call(words)?),
        "final" => Act::Final(call(words)?),
        "unseen" => Act::Unseen(evidence(words)?),
        "oracle" => Act::Oracle(roll(words)?),
        "set" => Act::Set(words.value("a Stand")?),
        "take" => Act::Take(words.seat(names)?),
        "pay" => Act::Pay(words.value("the face paid")?),
        "loses" => Act::Loses(words.number("the number of dice")?),
        "sacrifice" => Act::Sacrifice,
        "end" => Act::End,
        "timeout" => Act::Timeout(words.optional(|words| words.value("a face"))?),
        "foul" => Act::Foul,
        "leaves" => Act::Leaves,
        "holds" => Act::Holds(words.number("the number of dice")?),
        "rolloff" => Act::Rolloff(words.or_crown("the Dots rolled")?),
        "shows" => Act::Shows(row(words)?),
        "has" => Act::Has {
            points: words.number("the number of points")?,
            counts: words.optional(counts)?,
        },
        "begins" => Act::Begins,
        _ => return Err(words.error(format!("{verb} is not something that a player can do."))),
    })
}

fn parley(words: &mut Cursor, names: &Names) -> Read<Act> {
    let with = words.seat(names)?;
    if words.keyword("refused") {
        return Ok(Act::ParleyRefused { with });
    }
    Ok(Act::Parley {
        with,
        mine: words.value("the face given, or “refused”,")?,
        theirs: words.value("the face received")?,
    })
}

fn counts(words: &mut Cursor) -> Read<Counts> {
    Ok(Counts {
        omens: words.number("the number of Omens")?,
        seals: words.number("the number of Seals")?,
        eclipses: words.number("the number of Eclipses")?,
    })
}

fn row(words: &mut Cursor) -> Read<Row> {
    let mut dice = Vec::new();
    while let Some(die) = words.optional(|words| words.value("a face"))? {
        dice.push(die);
    }
    Row::new(&dice).ok_or_else(|| words.error("A Row holds four dice at most."))
}

fn roll(words: &mut Cursor) -> Read<Roll> {
    if words.remaining() > 1 {
        return Ok(Roll::Both(
            words.or_crown("the Halo")?,
            words.or_crown("the Dots")?,
        ));
    }
    if words.keyword("Crown") {
        return Ok(Roll::Crown);
    }
    let word = words.plain("what the Oracle shows")?;
    (word.text.parse().map(Roll::Halo))
        .or_else(|_| word.text.parse().map(Roll::Dots))
        .map_err(|_| {
            words.error(format!(
                "{word} is not a face of an Oracle die: a Halo, 1 to 4 Dots, or Crown."
            ))
        })
}

fn call(words: &mut Cursor) -> Read<Call> {
    let evidence = evidence(words)?;
    let named = words
        .keyword("as")
        .then(|| words.value("the Sign’s name"))
        .transpose()?;
    Ok(Call { evidence, named })
}

fn evidence(words: &mut Cursor) -> Read<Evidence> {
    Ok(if words.remaining() == 0 || words.next_is("as") {
        Evidence::Recorded
    } else if words.keyword("side") {
        Evidence::Side(four_faces(words)?)
    } else if !words.keyword("agreed") {
        Evidence::Top(four_faces(words)?)
    } else if words.keyword("false") {
        Evidence::Agreed(None)
    } else {
        Evidence::Agreed(Some(words.value("the agreed result")?))
    })
}

fn four_faces(words: &mut Cursor) -> Read<[Face; 4]> {
    let mut faces = [Face::Crown; 4];
    for face in &mut faces {
        let die: Die = words.value("another of the four faces")?;
        *face = (die.face())
            .ok_or_else(|| words.error("A verdict needs all four faces, so none can be ?."))?;
    }
    Ok(faces)
}
