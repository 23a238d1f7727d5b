//! What is printed on a tile.

use std::fmt;

use super::{Point, Wedge};

/// The points that a tile's lines run to from its centre.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lines(u8);

impl Lines {
    pub const NONE: Self = Self(0);

    pub fn has(self, point: Point) -> bool {
        self.0 & (1 << point as u8) != 0
    }

    /// With the line to `point` added if it was missing, and taken away if it was there.
    pub fn toggled(self, point: Point) -> Self {
        Self(self.0 ^ (1 << point as u8))
    }

    pub fn points(self) -> impl Iterator<Item = Point> {
        Point::ALL.into_iter().filter(move |&point| self.has(point))
    }

    /// After that many quarter turns clockwise.
    pub fn turned(self, quarters: u8) -> Self {
        Self(self.0.rotate_left(2 * u32::from(quarters)))
    }

    /// The same for all four rotations of a pattern.
    pub fn shape(self) -> Self {
        (1..4).fold(self, |least, quarters| least.min(self.turned(quarters)))
    }

    /// The wedges that no line parts from `wedge`: the first of them clockwise, and how many.
    pub fn patch(self, wedge: Wedge) -> (Wedge, usize) {
        let mut backwards = (1..=8).rev().map(|eighths| wedge.turned(eighths));
        let first = backwards.find(|earlier| self.has(earlier.0));
        let first = first.unwrap_or(Wedge(Point::N));
        let width = (1..8).find(|&eighths| self.has(first.0.turned(eighths)));
        (first, width.unwrap_or(8))
    }
}

impl FromIterator<Point> for Lines {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let bits = points.into_iter().map(|point| 1 << point as u8);
        Self(bits.fold(0, |all, bit| all | bit))
    }
}

impl fmt::Display for Lines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::NONE {
            return f.write_str("blank");
        }
        let points: Vec<_> = self.points().map(Point::letters).collect();
        f.write_str(&points.join("-"))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Star {
    Regular,
    FirstMagnitude,
}

impl Star {
    /// Its word on a sheet. The first-magnitude tiles are marked "Deneb".
    pub fn word(self) -> &'static str {
        match self {
            Self::Regular => "star",
            Self::FirstMagnitude => "deneb",
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Tile {
    pub lines: Lines,
    /// It sits at the centre.
    pub star: Option<Star>,
}

impl Tile {
    /// After that many quarter turns clockwise.
    pub fn turned(self, quarters: u8) -> Self {
        Self {
            lines: self.lines.turned(quarters),
            ..self
        }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.star {
            Some(star) => write!(f, "{} {}", self.lines, star.word()),
            None => self.lines.fmt(f),
        }
    }
}
