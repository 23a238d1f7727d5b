//! Whole games of random play.

use astral_starlight::{Cell, Entry, Game, Holder, Owed, Seat, TOKENS, replay, write_sheet};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::flood::{check_against_flood_fill, random_tile};
use crate::{SKY, play};

fn attempt(game: &Game, rng: &mut StdRng) -> Entry {
    let sky = game.sky().unwrap();
    let cells: Vec<Cell> = sky.tiles().map(|(cell, _)| cell).collect();
    let by = match game.owed() {
        Owed::StartingTile => return Entry::StartingTile(random_tile(rng, 0.4)),
        Owed::Finish | Owed::Nothing => return Entry::Finish,
        Owed::Token(by) => {
            let (index, _) = game.waiting().last().unwrap();
            let spot = *sky
                .token_spots(game.region(index).unwrap())
                .choose(rng)
                .unwrap();
            let name = rng.random_bool(0.5).then(|| "The \"Ox\" # @1".to_owned());
            return Entry::ClaimsAt { by, spot, name };
        }
        Owed::Turn(by) => by,
    };
    // Leaving holes in a compact sky until late makes for divisions.
    let is_hole = |cell: &Cell| cell.row % 2 != 0 && cell.column % 2 != 0;
    let central = cells
        .sample(rng, 3)
        .min_by_key(|cell| cell.row.abs() + cell.column.abs());
    let near = central.unwrap().neighbours();
    let near: Vec<Cell> = near
        .filter(|cell| cells.len() > 45 || !is_hole(cell))
        .collect();
    let (at, overruled) = (*near.choose(rng).unwrap(), rng.random_bool(0.02));
    if game.may_move() && rng.random_bool(0.7) {
        Entry::Moves {
            by,
            from: *cells.choose(rng).unwrap(),
            to: at,
            quarters: rng.random_range(0..4),
            overruled,
        }
    } else if game.holds_a_tile(by) {
        let tile = random_tile(rng, 0.6);
        Entry::Places {
            by,
            at,
            tile,
            overruled,
        }
    } else {
        Entry::End(by)
    }
}

/// Checks what every entry must leave true. Returns whether it changed a constellation's stars.
fn check_step(before: &Game, after: &Game) -> bool {
    let regions = after.sky().unwrap().regions();
    assert_eq!(after.constellations().len(), regions.len());
    for (index, one) in after.constellations().iter().enumerate() {
        assert_eq!(after.constellation_at(one.spot.unwrap()), Some(index));
        assert_eq!(after.region(index).unwrap().stars, one.stars);
    }
    for seat in (0..after.setup().players.len()).map(Seat) {
        assert!(after.held_by(seat).count() <= TOKENS);
    }
    let pairs = || before.constellations().iter().zip(after.constellations());
    for (old, new) in pairs().filter(|(old, _)| old.holder != Holder::Waiting) {
        assert_eq!((old.holder, old.spot), (new.holder, new.spot));
    }
    pairs().any(|(old, new)| old.stars != new.stars)
}

#[test]
fn random_games_end_with_the_flood_fills_regions_and_read_back_from_their_sheets() {
    let (mut divisions, mut moves) = (0, 0);
    for seed in 0..18 {
        let mut rng = StdRng::seed_from_u64(seed);
        let more = ["", "player Cy", "player Cy\nplayer \"Di Di\""][seed as usize % 3];
        let mut game = play(SKY, more);
        let mut entries = Vec::new();
        while !game.is_finished() {
            let entry = attempt(&game, &mut rng);
            if let Ok(after) = game.after(&entry) {
                divisions += usize::from(check_step(&game, &after));
                moves += usize::from(matches!(entry, Entry::Moves { .. }));
                entries.push(entry);
                game = after;
            }
        }
        assert_eq!(game.sky().unwrap().tiles().len(), 60);
        check_against_flood_fill(game.sky().unwrap());
        assert_eq!(replay(&write_sheet(game.setup(), &entries)), Ok(game));
    }
    assert!(
        divisions > 5 && moves > 20,
        "{divisions} and {moves} is too few to tell"
    );
}
