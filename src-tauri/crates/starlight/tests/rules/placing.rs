use astral_starlight::{Cell, Misfit, Owed, Point, Refusal, Seat};

use crate::{ADA, BO, SKY, play, refusal, then};

#[test]
fn the_starting_tile_comes_first_and_once() {
    let game = play(SKY, "");
    assert_eq!(
        refusal(&game, "Ada places 1,0 W"),
        Refusal::StartingTileOwed
    );
    let game = then(&game, "starting-tile E");
    assert_eq!(refusal(&game, "starting-tile E"), Refusal::StartingTileDown);
    assert_eq!(
        (game.owed(), game.tiles_left()),
        (Owed::Turn(ADA), Some(59))
    );
}

#[test]
fn a_tile_lies_next_to_the_sky_at_a_side_or_a_corner() {
    let game = play(SKY, "starting-tile blank");
    assert_eq!(refusal(&game, "Ada places 2,0 N"), Misfit::Adrift.into());
    assert_eq!(then(&game, "Ada places 1,1 N").tiles_left(), Some(58));
}

#[test]
fn a_tile_ends_neither_a_neighbours_line_nor_its_own() {
    let game = play(SKY, "starting-tile E");
    let theirs = refusal(&game, "Ada places 1,0 N-S");
    assert_eq!(theirs, Misfit::EndsLine(Point::W).into());
    assert!(theirs.to_string().contains("reaches it from the west."));
    let own = refusal(&game, "Ada places 0,1 N-S");
    assert_eq!(own, Misfit::LineEnds(Point::N).into());
}

#[test]
fn a_diagonal_ends_only_when_the_last_tile_at_its_corner_leaves_it_alone() {
    let beside = "Ada places 1,1 blank\nBo places 1,0 blank";
    let game = then(&play(SKY, "starting-tile SE"), beside);
    let theirs = refusal(&game, "Ada places 0,1 blank");
    assert_eq!(theirs, Misfit::EndsLine(Point::NE).into());
    assert_eq!(then(&game, "Ada places 0,1 NE").turn(), Some(BO));

    let game = then(&play(SKY, "starting-tile blank"), beside);
    let own = refusal(&game, "Ada places 0,1 NE");
    assert_eq!(own, Misfit::LineEnds(Point::NE).into());
}

#[test]
fn a_corner_where_two_lines_meet_leaves_the_last_tile_free() {
    let game = play(
        SKY,
        "starting-tile SE\nAda places 1,1 NW\nBo places 1,0 blank",
    );
    for line in ["Ada places 0,1 blank", "Ada places 0,1 NE"] {
        assert_eq!(then(&game, line).turn(), Some(BO));
    }
}

#[test]
fn the_table_can_overrule_a_misfit_but_not_stack_two_tiles() {
    let game = play(SKY, "starting-tile E");
    for tile in ["1,0 N-S", "0,1 N-S", "-9999,9999 N"] {
        assert!(refusal(&game, &format!("Ada places {tile}")).can_be_overruled());
        let after = then(&game, &format!("Ada places {tile} overruled"));
        assert_eq!(after.turn(), Some(BO));
    }
    let stacked = refusal(&game, "Ada places 0,0 E overruled");
    assert_eq!(stacked, Refusal::Taken(Cell::ORIGIN));
}

#[test]
fn players_take_turns_and_may_not_pass() {
    let game = play(SKY, "starting-tile E");
    let early = refusal(&game, "Bo places 1,0 W");
    assert_eq!(early.to_string(), "It is Ada’s turn, not Bo’s.");
    assert_eq!(refusal(&game, "Ada end"), Refusal::MayNotPass("Ada".into()));
    assert_eq!(then(&game, "Bo begins\nBo places 1,0 W").turn(), Some(ADA));
}

#[test]
fn the_tiles_count_down_to_the_end_and_the_table_can_find_more() {
    let entries = "tiles 3\nstarting-tile E\nAda places 1,0 E-W\nBo places 2,0 E-W";
    let game = play(SKY, entries);
    assert_eq!((game.tiles_left(), game.owed()), (Some(0), Owed::Finish));
    assert_eq!(refusal(&game, "Ada places 3,0 W"), Refusal::NoTilesLeft(3));
    assert_eq!(refusal(&game, "tiles 2"), Refusal::FewerThanPlaced(3));
    assert_eq!(then(&game, "tiles 4").owed(), Owed::Turn(ADA));
    assert!(then(&game, "finish").is_finished());
}

#[test]
fn a_recount_passes_the_turn_only_if_it_revives_the_game() {
    let playing = play(SKY, "player Cy\nstarting-tile E\nAda places 1,0 E-W");
    assert_eq!(then(&playing, "tiles 61").owed(), Owed::Turn(BO));

    let over = then(&playing, "tiles 2");
    assert_eq!(
        (over.tiles(), over.owed(), over.holds_a_tile(BO)),
        (2, Owed::Finish, false)
    );
    assert_eq!(then(&over, "tiles 2"), over);

    let over = play(
        SKY,
        "player Cy\ntiles 2\nstarting-tile E\nAda places 1,0 E-W",
    );
    let revived = then(&over, "tiles 3");
    assert_eq!(
        (revived.owed(), revived.holds_a_tile(BO)),
        (Owed::Turn(BO), true)
    );
}

#[test]
fn hands_are_dealt_after_the_starting_tile_is_turned_up() {
    let game = play(SKY, "player Cy\nAda begins\ntiles 3\nstarting-tile E");
    assert_eq!(
        [ADA, BO, Seat(2)].map(|seat| game.holds_a_tile(seat)),
        [true, true, false]
    );
}

#[test]
fn a_hand_holds_three_tiles() {
    // Bo's three leave five for Ada.
    let mut game = play(SKY, "tiles 9\nstarting-tile blank");
    for column in 1..=5 {
        assert!(game.holds_a_tile(ADA), "tile {column}");
        game = then(&game, &format!("Ada begins\nAda places {column},0 blank"));
    }
    assert!(!game.holds_a_tile(ADA));
}
