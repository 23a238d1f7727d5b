//! Where things are: cells of the grid, the compass points of a tile and the wedges between them.

use std::fmt;

/// A place for a tile. Columns count eastwards and rows southwards from the starting tile.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    // Row first, so that cells sort in reading order.
    pub row: i32,
    pub column: i32,
}

impl Cell {
    pub const ORIGIN: Self = Self::new(0, 0);

    pub const fn new(column: i32, row: i32) -> Self {
        Self { row, column }
    }

    pub fn towards(self, point: Point) -> Self {
        let (east, south) = point.step();
        Self::new(self.column + east, self.row + south)
    }

    /// The eight cells that share a side or a corner with this one.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        Point::ALL.into_iter().map(move |point| self.towards(point))
    }

    pub fn centre(self) -> Node {
        Node {
            x: 2 * self.column,
            y: 2 * self.row,
        }
    }

    /// Where the line towards `point` leaves this cell.
    pub fn rim(self, point: Point) -> Node {
        let (east, south) = point.step();
        let Node { x, y } = self.centre();
        Node {
            x: x + east,
            y: y + south,
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.column, self.row)
    }
}

/// An end of a line, in half tiles from the centre of the starting tile.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Node {
    pub x: i32,
    pub y: i32,
}

/// One of the eight points that a line can run to: the middle of a side, or a corner.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Point {
    N,
    NE,
    E,
    SE,
    S,
    SW,
    W,
    NW,
}

impl Point {
    /// Clockwise from north.
    pub const ALL: [Self; 8] = [
        Self::N,
        Self::NE,
        Self::E,
        Self::SE,
        Self::S,
        Self::SW,
        Self::W,
        Self::NW,
    ];

    /// The point `eighths` of a turn clockwise from this one.
    pub fn turned(self, eighths: usize) -> Self {
        Self::ALL[(self as usize + eighths) % 8]
    }

    pub fn opposite(self) -> Self {
        self.turned(4)
    }

    pub fn is_corner(self) -> bool {
        self as usize % 2 == 1
    }

    /// How far east and south the neighbour in this direction is.
    pub fn step(self) -> (i32, i32) {
        match self {
            Self::N => (0, -1),
            Self::NE => (1, -1),
            Self::E => (1, 0),
            Self::SE => (1, 1),
            Self::S => (0, 1),
            Self::SW => (-1, 1),
            Self::W => (-1, 0),
            Self::NW => (-1, -1),
        }
    }

    pub fn letters(self) -> &'static str {
        ["N", "NE", "E", "SE", "S", "SW", "W", "NW"][self as usize]
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::N => "north",
            Self::NE => "north-east",
            Self::E => "east",
            Self::SE => "south-east",
            Self::S => "south",
            Self::SW => "south-west",
            Self::W => "west",
            Self::NW => "north-west",
        }
    }
}

/// An eighth of a tile: the triangle clockwise from one point to the next.
///
/// No line can cross a wedge, so it lies in exactly one region however the sky grows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Wedge(pub Point);

impl Wedge {
    pub fn all() -> impl Iterator<Item = Self> {
        Point::ALL.into_iter().map(Self)
    }

    pub fn turned(self, eighths: usize) -> Self {
        Self(self.0.turned(eighths))
    }

    /// The side of the tile that it lies along, and the wedge that it meets across that side.
    pub(crate) fn across(self) -> (Point, Self) {
        if self.0.is_corner() {
            (self.0.turned(1), self.turned(5))
        } else {
            (self.0, self.turned(3))
        }
    }

    /// Its name on a sixteen-point compass.
    pub fn letters(self) -> &'static str {
        ["NNE", "ENE", "ESE", "SSE", "SSW", "WSW", "WNW", "NNW"][self.0 as usize]
    }
}

/// A wedge of one tile. It says where a token lies.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot {
    pub cell: Cell,
    pub wedge: Wedge,
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.cell, self.wedge.letters())
    }
}
