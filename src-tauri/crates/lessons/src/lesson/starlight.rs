//! Astraios: Starlight in three pictures.

use astral_starlight::{TOKENS, replay};

use super::card::{Card, Chapter, Piece, card, chapter, figures};
use crate::sky::{CLOSING, DIVIDING, HEADERS, OPEN, ROOMY, SkyPicture};

fn sky(lines: &[&str]) -> Option<Piece> {
    let game = replay(&(HEADERS.to_owned() + &lines.concat())).ok()?;
    SkyPicture::of(&game).map(Piece::Sky)
}

pub fn counting() -> Vec<Card> {
    vec![
        card(
            "Count the outline",
            "Go once round the closed line. A star is 1, and a Deneb 3. Stars on loose lines do not count.",
            sky(&[OPEN, CLOSING]),
        ),
        card(
            "Shared stars",
            "A star on the line between two shapes counts for both.",
            sky(&[ROOMY, DIVIDING]),
        ),
    ]
}

pub fn chapters() -> Vec<Chapter> {
    let turn = vec![
        card(
            "Set up",
            "Turn one tile up in the middle. Hands lie face up. Four play as two teams, in alternate seats.",
            [figures([
                ("Tiles in your hand", 3),
                ("Your tokens", TOKENS),
            ])],
        ),
        card(
            "Place a tile",
            "Lay it at a side or a corner of another, turned any way. It may not cut a line short. Then draw a tile.",
            sky(&[OPEN]),
        ),
        card(
            "Or move one",
            "Only if the player before you has just closed a shape. Move a tile that is in no constellation, and strand no other.",
            sky(&[OPEN, CLOSING, "Bo moves 2,0 2,1 turned 180"]),
        ),
    ];
    let constellations = vec![
        card(
            "Claim it",
            "Put a token inside, and name it. With no token left, it stays neutral for good.",
            sky(&[ROOMY]),
        ),
        card(
            "Divide it",
            "A tile laid in a gap can cut it up. The part with the token stays its owner’s, and the divider claims the rest.",
            sky(&[ROOMY, DIVIDING]),
        ),
    ];
    vec![
        chapter(
            "A turn",
            "Take turns to lay tiles, joining their lines across the sky. You may not pass.",
            turn,
        ),
        chapter(
            "Constellations",
            "Lines that close a shape make a constellation. It belongs to whoever closed it.",
            constellations,
        ),
        chapter(
            "The score",
            "When the last tile is down, add up the stars of your constellations. The most points wins, and a tie is shared.",
            counting(),
        ),
    ]
}
