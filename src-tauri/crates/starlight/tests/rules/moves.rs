use astral_starlight::{Cell, Game, Misfit, Owed, Point, Refusal};

use crate::{ADA, BO, SKY, held, play, refusal, then};

/// A tail of three tiles runs west from a triangle that Bo has just closed.
fn after_a_closing(tiles: u8) -> Game {
    let entries = "
        starting-tile E-SE-W star
        Ada places -1,0 E-W
        Bo places -2,0 E-W
        Ada places -3,0 E-SE star
        Bo places 1,0 SW-W star
        Bo claims 0,0 ESE";
    play(SKY, &format!("tiles {tiles}{entries}"))
}

#[test]
fn a_tile_may_move_only_straight_after_a_closing() {
    let game = after_a_closing(60);
    let moved = then(&game, "Ada moves -3,0 2,0");
    assert_eq!((moved.turn(), moved.tiles_left()), (Some(BO), Some(55)));
    assert_eq!(moved.sky().unwrap().tile(Cell::new(-3, 0)), None);
    assert_eq!(refusal(&moved, "Bo moves 2,0 -3,0"), Refusal::MoveNotEarned);
    assert_eq!(
        then(&moved, "Bo moves 2,0 -3,0 overruled").turn(),
        Some(ADA)
    );
}

#[test]
fn a_constellations_tile_never_moves() {
    let stays = refusal(&after_a_closing(60), "Ada moves 1,0 0,-1 overruled");
    assert_eq!(stays, Refusal::ConstellationTile(Cell::new(1, 0)));
    assert!(!stays.can_be_overruled());
}

#[test]
fn a_tile_that_lies_loose_inside_a_constellation_is_one_of_its_tiles() {
    let entries = "
        starting-tile blank
        Ada places 0,-1 SE-SW
        Bo places 1,0 SW-NW
        Ada places 0,1 NE-NW
        Bo places -1,0 NE-SE
        Bo claims 0,0 NNE";
    let stays = refusal(&play(SKY, entries), "Ada moves 0,0 2,0");
    assert_eq!(stays, Refusal::ConstellationTile(Cell::ORIGIN));
}

#[test]
fn a_move_leaves_no_tile_isolated_and_a_corner_is_company_enough() {
    let game = after_a_closing(60);
    let alone = refusal(&game, "Ada moves -2,0 2,1");
    assert_eq!(alone, Misfit::Isolates(Cell::new(-3, 0)).into());
    assert_eq!(then(&game, "Ada moves -2,0 -2,-1").turn(), Some(BO));
    // The tail's last two tiles still have each other.
    assert_eq!(then(&game, "Ada moves -1,0 2,1").turn(), Some(BO));
}

#[test]
fn a_moved_tile_is_placed_by_the_same_rules() {
    let game = after_a_closing(60);
    // Its own old place is no neighbour.
    assert_eq!(refusal(&game, "Ada moves -3,0 -4,0"), Misfit::Adrift.into());
    let ends = refusal(&game, "Ada moves -3,0 2,0 turned 180");
    assert_eq!(ends, Misfit::LineEnds(Point::W).into());
    let taken = refusal(&game, "Ada moves -3,0 0,0");
    assert_eq!(taken, Refusal::Taken(Cell::ORIGIN));
    let empty = refusal(&game, "Ada moves 5,5 2,0");
    assert_eq!(empty, Refusal::NoTile(Cell::new(5, 5)));
    let same = refusal(&game, "Ada moves -2,0 -2,0 turned 180");
    assert_eq!(same, Refusal::NotMoved);
}

#[test]
fn a_move_can_close_a_constellation() {
    let entries = "
        starting-tile E-SE-SW-W star
        Ada places 0,-1 E-SE deneb
        Bo places 1,0 SW-W star
        Bo claims 0,0 ESE
        Ada moves 0,-1 -1,0";
    assert_eq!(held(&play(SKY, entries)), ["Bo 2", "waiting 1+1"]);
}

#[test]
fn a_player_whose_hand_is_empty_is_passed_over() {
    // Ada moves instead of placing, so she holds the last two tiles.
    let game = then(&after_a_closing(8), "Ada moves -3,0 2,0\nBo places 0,-1 N");
    let game = then(&game, "Ada places 1,-1 N");
    assert_eq!((game.owed(), game.tiles_left()), (Owed::Turn(ADA), Some(1)));
}

#[test]
fn a_closing_with_the_last_tile_leaves_one_move_to_take_or_decline() {
    let game = after_a_closing(5);
    assert_eq!((game.owed(), game.may_move()), (Owed::Turn(ADA), true));
    assert_eq!(then(&game, "Ada moves -3,0 2,0").owed(), Owed::Finish);
    assert_eq!(then(&game, "Ada end").owed(), Owed::Finish);
}
