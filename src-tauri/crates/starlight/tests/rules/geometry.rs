use astral_starlight::{Cell, Lines, Node, Point, Sky, Tile};

use crate::{SKY, play};

#[test]
fn neighbours_run_clockwise_from_north() {
    let cells: Vec<_> = Cell::new(5, 3)
        .neighbours()
        .map(|it| it.to_string())
        .collect();
    assert_eq!(cells.join(" "), "5,2 6,2 6,3 6,4 5,4 4,4 4,3 4,2");
}

#[test]
fn lines_end_half_a_tile_from_the_centre() {
    let cell = Cell::new(5, 3);
    assert_eq!(cell.centre(), Node { x: 10, y: 6 });
    assert_eq!(cell.rim(Point::NE), Node { x: 11, y: 5 });
}

#[test]
fn a_tile_has_each_line_or_lacks_it() {
    let lines = Lines::from_iter([Point::E, Point::SW, Point::E]);
    assert_eq!(lines.to_string(), "E-SW");
    assert_eq!(lines.toggled(Point::E).to_string(), "SW");
}

#[test]
fn a_shape_is_the_same_however_it_is_turned() {
    let corner = Lines::from_iter([Point::N, Point::E]);
    for quarters in 0..4 {
        assert_eq!(corner.turned(quarters).shape(), corner);
    }
}

#[test]
fn a_new_tile_needs_the_lines_that_would_end_at_it() {
    let game = play(SKY, "starting-tile E-S\nAda places 0,1 N\nBo places 1,1 N");
    let needed = |lifted| game.sky().unwrap().lines_needed(Cell::new(1, 0), lifted);
    assert_eq!(needed(None).to_string(), "S-W");
    assert_eq!(needed(Some(Cell::new(1, 1))).to_string(), "W");
}

#[test]
fn the_room_between_the_ends_of_two_rows_is_open_sky() {
    let tile = Tile {
        lines: Lines::from_iter(Point::ALL),
        star: None,
    };
    let cells = [Cell::new(1, -1), Cell::ORIGIN, Cell::new(2, 1)];
    assert_eq!(Sky::from_iter(cells.map(|cell| (cell, tile))).regions(), []);
}
