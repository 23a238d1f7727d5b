//! What a sky map finds by itself.

use astral_starlight::{Game, Owed, Refusal};

use crate::{ADA, BO, SKY, held, play, refusal, then};

/// Five stars on a ring of eight tiles, with two lines that point into its empty middle at 1,1.
const RING: &str = "
    starting-tile E-S star
    Bo begins
    Bo places 1,0 E-S-W star
    Ada places 2,0 S-W star
    Bo places 2,1 N-S
    Ada places 2,2 N-W
    Bo places 1,2 N-E-W star
    Ada places 0,2 N-E star
    Ada begins
    Ada places 0,1 N-S
";

/// Lays tiles for whoever's turn it is.
fn lay(game: &Game, tiles: &[impl AsRef<str>]) -> Game {
    tiles.iter().fold(game.clone(), |game, tile| {
        let player = &game.setup().players[game.turn().unwrap().0];
        then(&game, &format!("{player} places {}", tile.as_ref()))
    })
}

/// A square outline from 0,0 to `far`,`far`, with stars at its corners, less the tile at 0,1.
fn open_square(far: i32) -> Game {
    let mut tiles: Vec<String> = (1..far).map(|x| format!("{x},0 E-W")).collect();
    tiles.push(format!("{far},0 S-W star"));
    tiles.extend((1..far).map(|y| format!("{far},{y} N-S")));
    tiles.push(format!("{far},{far} N-W star"));
    tiles.extend((1..far).rev().map(|x| format!("{x},{far} E-W")));
    tiles.push(format!("0,{far} N-E star"));
    tiles.extend((2..far).rev().map(|y| format!("0,{y} N-S")));
    lay(&play(SKY, "starting-tile E-S star"), &tiles)
}

const SMALL_SQUARE: [&str; 4] = [
    "1,1 E-S star",
    "2,1 S-W star",
    "2,2 N-W deneb",
    "1,2 N-E star",
];

#[test]
fn the_rulebooks_five_is_divided_into_a_four_and_a_three() {
    let whole = then(&play(SKY, RING), "Ada claims 0,1 ESE \"The Kite\"");
    assert_eq!(whole.points(ADA), 5);
    let game = then(&whole, "Bo places 1,1 N-S\nBo claims 1,1 ESE");
    assert_eq!((game.points(ADA), game.points(BO)), (4, 3));
    assert_eq!(game.constellations()[0].name.as_deref(), Some("The Kite"));
    assert!(game.may_move());
}

#[test]
fn the_side_of_the_tile_that_the_token_lies_on_decides_a_division() {
    let divided = |spot: &str| {
        let claimed = then(&play(SKY, RING), &format!("Ada claims {spot}"));
        held(&then(&claimed, "Bo places 1,1 N-S"))
    };
    assert_eq!(divided("1,0 SSW"), ["Ada 4", "waiting 3"]);
    assert_eq!(divided("1,0 SSE"), ["Ada 3", "waiting 4"]);
}

#[test]
fn a_token_goes_on_a_tile_inside_the_new_constellation() {
    let closed = play(SKY, RING);
    for line in ["Ada claims 0,1 WSW", "Ada claims 1,1 NNE"] {
        assert!(matches!(refusal(&closed, line), Refusal::NoneWaitingAt(_)));
    }
    let divided = then(&closed, "Ada claims 0,1 ESE\nBo places 1,1 N-S");
    let theirs = refusal(&divided, "Bo claims 1,1 WSW");
    assert!(matches!(theirs, Refusal::NoneWaitingAt(_)));
}

#[test]
fn one_tile_closes_two_shapes_that_share_the_stars_between_them() {
    let tiles = [
        "0,1 N-E star",
        "1,1 N-E-W deneb",
        "2,1 N-W",
        "2,0 S-W",
        "1,0 E-S-W star",
    ];
    let game = lay(&play(SKY, "starting-tile E-S star"), &tiles);
    assert_eq!(held(&game), ["waiting 3+1", "waiting 1+1"]);
    let one = then(&game, "Ada claims 2,0 SSW");
    assert_eq!(one.owed(), Owed::Token(ADA));
    let both = then(&one, "Ada claims 0,0 SSE");
    assert_eq!((both.points(ADA), both.owed()), (10, Owed::Turn(BO)));
}

#[test]
fn a_ninth_constellation_is_neutral() {
    // A ladder: each pair of tiles closes one more rung, and Bo lays the second of each.
    let mut game = play(
        SKY,
        "starting-tile E-S star\nAda places 0,1 N-E\nAda begins",
    );
    for x in 1..=9 {
        game = lay(
            &game,
            &[format!("{x},0 E-S-W star"), format!("{x},1 N-E-W")],
        );
        if x < 9 {
            game = then(&game, &format!("Bo claims {x},0 SSW"));
        }
    }
    assert_eq!(held(&game)[7..], ["Bo 2", "neutral 2"]);
    assert_eq!((game.points(BO), game.tokens_left(BO)), (16, 0));
    assert_eq!(
        refusal(&game, "Ada claims 9,0 SSW"),
        Refusal::NothingToClaim
    );
}

#[test]
fn a_shape_closed_inside_another_divides_it_and_borders_it() {
    let outer = then(&open_square(3), "Ada places 0,1 N-S\nAda claims 0,0 SSE");
    assert_eq!(held(&outer), ["Ada 4"]);
    assert_eq!(
        held(&lay(&outer, &SMALL_SQUARE)),
        ["Ada 7+1", "waiting 3+1"]
    );
}

#[test]
fn a_shape_closed_around_another_leaves_it_with_its_owner() {
    let inner = then(&lay(&open_square(3), &SMALL_SQUARE), "Bo claims 1,1 SSE");
    let game = lay(&inner, &["0,1 N-S"]);
    assert_eq!(held(&game), ["Bo 3+1", "waiting 7+1"]);
}

#[test]
fn a_loose_line_inside_a_shape_adds_no_star() {
    let outer = then(&open_square(3), "Ada places 0,1 N-E-S\nAda claims 0,0 SSE");
    let game = lay(&outer, &["1,1 E-W deneb", "2,1 W star", "2,2 blank star"]);
    assert_eq!(held(&game), ["Ada 4"]);
    assert!(!game.may_move());
}

#[test]
fn a_line_that_ties_an_inner_shape_to_the_outer_is_loose() {
    let outer = then(&open_square(4), "Ada places 0,1 N-E-S\nAda claims 0,0 SSE");
    let tiles = [
        "1,1 E-W deneb",
        "2,1 E-S-W",
        "3,1 S-W",
        "3,2 N-W",
        "2,2 N-E",
    ];
    assert_eq!(held(&lay(&outer, &tiles)), ["Ada 4", "waiting 0"]);
}

#[test]
fn diagonals_that_cross_at_a_corner_cut_a_square_into_four() {
    let tiles = ["1,0 S-SW-W star", "1,1 N-W-NW star", "0,1 N-NE-E deneb"];
    let start = play(SKY, "starting-tile E-SE-S star");
    let top = then(&lay(&start, &tiles[..1]), "Ada claims 0,0 ESE");
    let right = then(&lay(&top, &tiles[1..2]), "Bo claims 1,0 SSW");
    let game = lay(&right, &tiles[2..]);
    assert_eq!(held(&game), ["Ada 2", "Bo 2", "waiting 1+1", "waiting 1+1"]);
}

#[test]
fn a_bow_tie_is_two_shapes() {
    let start = play(SKY, "starting-tile SE-S star");
    let left = lay(&start, &["1,1 N-NW star", "0,1 N-NE star"]);
    let game = lay(&then(&left, "Bo claims 0,0 SSE"), &["1,0 S-SW deneb"]);
    assert_eq!(held(&game), ["Bo 2", "waiting 1+1"]);
}

#[test]
fn tiles_that_touch_only_at_corners_close_a_diamond() {
    let tiles = ["1,1 SW-NW star", "0,2 NE-NW star", "-1,1 NE-SE star"];
    let game = lay(&play(SKY, "starting-tile SE-SW star"), &tiles);
    assert_eq!(held(&game), ["waiting 4"]);
    assert!(game.region(0).unwrap().has_room);
}

#[test]
fn a_hole_with_no_line_around_it_is_no_shape() {
    let tiles = ["1,1 blank", "0,2 blank", "-1,1 blank"];
    assert!(held(&lay(&play(SKY, "starting-tile blank"), &tiles)).is_empty());
}

#[test]
fn a_host_who_falls_behind_keeps_the_constellations_in_a_tally() {
    let game = then(&play(SKY, RING), "Ada claims 0,1 ESE");
    assert_eq!(refusal(&game, "Bo closes 3"), Refusal::NeedsTally);
    let game = then(&game, "tracking tally\nBo divides Ada 5 into 4 3");
    assert_eq!(held(&game), ["Ada 4", "waiting 3"]);
}

#[test]
fn parts_of_a_neutral_ring_stay_neutral() {
    let (open_ring, last_tile) = RING.split_once("Ada begins").unwrap();
    let mut game = play(SKY, open_ring);
    for row in (1..=8).map(|wedge| 5 * wedge) {
        let halves = format!(
            "Bo begins\nBo places 0,{row} E-SE overruled\nAda places 1,{row} SW-W\nAda claims 0,{row} ESE"
        );
        game = then(&game, &halves);
    }
    let divided = then(&game, &format!("Ada begins{last_tile}Bo places 1,1 N-S"));
    assert_eq!(held(&divided)[8..], ["neutral 4", "neutral 3"]);
}
