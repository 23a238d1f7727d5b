//! From an entry to a line.

use astral_notation::{quote, quote_name};

use super::RESERVED;
use crate::{Entry, Seat, Stars, Tallied, Which};

impl Entry {
    /// The entry as a sheet spells it. `names` are the players, by seat.
    pub fn to_line(&self, names: &[String]) -> String {
        let mut words: Vec<_> =
            (self.player().map(|seat| player(seat, names)).into_iter()).collect();
        words.push(self.without_player(names));
        match self {
            Self::Claims { name, .. } | Self::ClaimsAt { name, .. } | Self::Name { name, .. } => {
                words.extend(name.as_deref().map(quote));
            }
            Self::Divides { overruled, .. }
            | Self::Places { overruled, .. }
            | Self::Moves { overruled, .. } => {
                words.extend(overruled.then(|| "overruled".to_owned()));
            }
            _ => {}
        }
        words.join(" ")
    }

    fn without_player(&self, names: &[String]) -> String {
        match self {
            Self::Closes { shapes, .. } => format!("closes {}", list(shapes)),
            Self::Divides {
                whole,
                kept,
                others,
                ..
            } => {
                let whole = tallied(*whole, names);
                format!("divides {whole} into {kept} {}", list(others))
            }
            Self::Claims { stars, .. } => match stars {
                Some(stars) => format!("claims {stars}"),
                None => "claims".to_owned(),
            },
            Self::StartingTile(tile) => format!("starting-tile {tile}"),
            Self::Places { at, tile, .. } => format!("places {at} {tile}"),
            Self::Moves {
                from, to, quarters, ..
            } => match quarters % 4 {
                0 => format!("moves {from} {to}"),
                turns => format!("moves {from} {to} turned {}", 90 * u32::from(turns)),
            },
            Self::ClaimsAt { spot, .. } => format!("claims {spot}"),
            Self::Name { which, .. } => match *which {
                Which::At(spot) => format!("name {spot}"),
                Which::Held(held) => format!("name {}", tallied(held, names)),
            },
            Self::End(_) => "end".to_owned(),
            Self::Begins(_) => "begins".to_owned(),
            Self::Tiles(tiles) => format!("tiles {tiles}"),
            Self::TrackingTally => "tracking tally".to_owned(),
            Self::Finish => "finish".to_owned(),
        }
    }
}

pub(super) fn player(seat: Seat, names: &[String]) -> String {
    quote_name(names.get(seat.0).map_or("", String::as_str), &RESERVED)
}

fn list(shapes: &[Stars]) -> String {
    let shapes: Vec<_> = shapes.iter().map(Stars::to_string).collect();
    shapes.join(" ")
}

fn tallied(which: Tallied, names: &[String]) -> String {
    let owner = (which.owner).map_or("neutral".to_owned(), |seat| player(seat, names));
    match which.older {
        0 => format!("{owner} {}", which.stars),
        older => format!("{owner} {} number {}", which.stars, older + 1),
    }
}
