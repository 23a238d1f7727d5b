//! Whether a tile may lie at a cell.

use super::{Cell, Lines, Point, Sky, Tile};

/// Why a tile may not lie where it was put. The table can overrule any of these.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Misfit {
    #[error("The tile would touch no other tile, at a side or at a corner.")]
    Adrift,
    #[error("The tile would end the line that reaches it from the {}.", .0.name())]
    EndsLine(Point),
    #[error("The tile’s {} line would end there: nothing could ever continue it.", .0.name())]
    LineEnds(Point),
    #[error("The move would leave the tile at {0} touching no other, even at a corner.")]
    Isolates(Cell),
}

impl Sky {
    /// What is wrong with `lines` at the empty cell `at`, once the tile at `lifted` is gone.
    pub fn misfit(&self, at: Cell, lines: Lines, lifted: Option<Cell>) -> Option<Misfit> {
        if !self.touches(at, lifted) {
            return Some(Misfit::Adrift);
        }
        let ended = Point::ALL.into_iter().find_map(|point| {
            match (lines.has(point), self.demand(at, point, lifted)?) {
                (false, true) => Some(Misfit::EndsLine(point)),
                (true, false) => Some(Misfit::LineEnds(point)),
                _ => None,
            }
        });
        ended.or_else(|| self.stranded(lifted?, at).map(Misfit::Isolates))
    }

    /// The lines that a tile at `at` cannot do without.
    pub fn lines_needed(&self, at: Cell, lifted: Option<Cell>) -> Lines {
        (Point::ALL.into_iter())
            .filter(|&point| self.demand(at, point, lifted) == Some(true))
            .collect()
    }

    /// Whether `at` is next to the sky, once the tile at `lifted` is gone.
    pub fn touches(&self, at: Cell, lifted: Option<Cell>) -> bool {
        (at.neighbours()).any(|cell| self.left_at(cell, lifted).is_some())
    }

    /// Whether a tile at `at` must, or must not, have a line to `point`. `None` if it is free.
    ///
    /// Two tiles share the middle of a side, and four share a corner. A line ends at such a point
    /// when all of them are down and it is the only line there.
    fn demand(&self, at: Cell, point: Point, lifted: Option<Cell>) -> Option<bool> {
        let has_line = |towards: Point, line: Point| {
            let tile = self.left_at(at.towards(towards), lifted)?;
            Some(u8::from(tile.lines.has(line)))
        };
        let mut others = has_line(point, point.opposite())?;
        if point.is_corner() {
            others += has_line(point.turned(7), point.turned(2))?;
            others += has_line(point.turned(1), point.turned(6))?;
        }
        (others < 2).then_some(others == 1)
    }

    /// A tile whose only neighbour is the one that goes from `from` to `to`.
    fn stranded(&self, from: Cell, to: Cell) -> Option<Cell> {
        from.neighbours().find(|&cell| {
            self.tile(cell).is_some()
                && !self.touches(cell, Some(from))
                && cell.neighbours().all(|near| near != to)
        })
    }

    fn left_at(&self, cell: Cell, lifted: Option<Cell>) -> Option<Tile> {
        self.tile(cell).filter(|_| lifted != Some(cell))
    }
}
