//! How an entry is told.

use astral_notation::{counted, list};
use astral_starlight::{Entry, Game, Point, Seat, Star, Tile};

use super::Event;

fn name(game: &Game, seat: Seat) -> &str {
    &game.setup().players[seat.0]
}

pub fn describe(game: &Game, entry: &Entry, events: &[Event]) -> String {
    let who = entry.player().map_or("", |seat| name(game, seat));
    let and_closes = || closing(game, events).map_or(".".to_owned(), |it| format!(" and {it}"));
    let told = match entry {
        Entry::Closes { .. } | Entry::Divides { .. } => {
            format!("{who} {}", closing(game, events).unwrap_or_default())
        }
        Entry::StartingTile(tile) => format!("The starting tile has {}.", tile_in_words(*tile)),
        Entry::Places { at, .. } => format!("{who} places a tile at {at}{}", and_closes()),
        Entry::Moves { from, to, .. } => {
            format!("{who} moves the tile at {from} to {to}{}", and_closes())
        }
        Entry::Claims { name, .. } | Entry::ClaimsAt { name, .. } | Entry::Name { name, .. } => {
            naming(who, name.as_deref(), events)
        }
        Entry::End(_) => format!("{who}’s turn ends."),
        Entry::Begins(_) => format!("It is {who}’s turn."),
        Entry::Tiles(tiles) => format!("The game has {tiles} tiles."),
        Entry::TrackingTally => "From here on only a tally is kept.".to_owned(),
        Entry::Finish => "The game is over.".to_owned(),
    };
    match entry {
        Entry::Divides { overruled, .. }
        | Entry::Places { overruled, .. }
        | Entry::Moves { overruled, .. }
            if *overruled =>
        {
            format!("{told} The table overruled the referee.")
        }
        _ => told,
    }
}

/// The rest of a sentence about a tile, if it closed anything.
fn closing(game: &Game, events: &[Event]) -> Option<String> {
    let (mut worths, mut unclaimed) = (Vec::new(), "");
    for event in events {
        match event {
            Event::Closed { stars, neutral } => {
                worths.push(stars.points().to_string());
                unclaimed = if *neutral { " No token is left." } else { "" };
            }
            Event::Divided { kept, .. } => worths.push(kept.points().to_string()),
            _ => {}
        }
    }
    let (count, worths) = (worths.len(), list(worths));
    Some(match *events.first()? {
        Event::Divided { owner: None, .. } => {
            "divides a neutral constellation, whose parts stay neutral.".to_owned()
        }
        Event::Divided {
            owner: Some(owner),
            kept,
        } => {
            let (owner, kept) = (name(game, owner), kept.points());
            format!(
                "divides {owner}’s constellation into {worths} points. {owner} keeps {kept}.{unclaimed}"
            )
        }
        Event::Closed { stars, .. } if count == 1 => {
            format!("closes a constellation of {}.{unclaimed}", stars.in_words())
        }
        _ => format!("closes {count} constellations, worth {worths} points.{unclaimed}"),
    })
}

fn naming(who: &str, name: Option<&str>, events: &[Event]) -> String {
    let name = name.map(str::trim).filter(|name| !name.is_empty());
    match (events.first(), name) {
        (Some(&Event::Claimed { stars, passed_over }), _) => {
            let what = name.map_or("a constellation".to_owned(), |name| format!("“{name}”"));
            let rest = match passed_over {
                0 => "",
                1 => " That was the last token, so the other stays neutral.",
                _ => " That was the last token, so the others stay neutral.",
            };
            format!(
                "{who} claims {what}, for {}.{rest}",
                counted(stars.points(), "point")
            )
        }
        (Some(Event::Named(stars)), Some(name)) => {
            format!("A constellation of {} is named “{name}”.", stars.in_words())
        }
        _ => "A constellation loses its name.".to_owned(),
    }
}

pub fn tile_in_words(tile: Tile) -> String {
    let points: Vec<_> = tile.lines.points().map(Point::name).collect();
    let lines = match points.as_slice() {
        [] => "no lines".to_owned(),
        [only] => format!("a line {only}"),
        _ => format!("lines {}", list(&points)),
    };
    match tile.star {
        None => lines,
        Some(Star::Regular) => format!("a star, {lines}"),
        Some(Star::FirstMagnitude) => format!("a Deneb, {lines}"),
    }
}
