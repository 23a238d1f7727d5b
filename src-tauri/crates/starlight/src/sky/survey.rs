//! Finds the closed regions of a sky.
//!
//! The plane is cut into pieces that no line crosses: the eight wedges of each tile, and the runs
//! of empty cells between the tiles of a row. Pieces that touch with no line between them are
//! joined, and each group that is not joined to the open sky is a region. The work depends on the
//! number of tiles, and not on how far apart they lie.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{Cell, Node, Point, Spot, Tile, Tiles, Wedge};
use crate::Stars;

/// The first piece: a wedge of the top row that faces north, where no tile can close it in.
const OPEN_SKY: usize = 0;

/// A smallest closed region.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Region {
    /// Every wedge of tile in it, in reading order. Never empty.
    pub spots: Vec<Spot>,
    /// The lines that part it from something else, each running with the region on its right.
    /// That takes in the outline of a shape inside it, and leaves out loose lines.
    pub outline: Vec<(Node, Node)>,
    /// The stars on its outline.
    pub stars: Stars,
    /// Whether it holds an empty cell, so that a later tile could divide it.
    pub has_room: bool,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Survey {
    pub regions: Vec<Region>,
    /// The cells that hold tiles, in order.
    cells: Vec<Cell>,
    /// For each of their wedges, its index in `regions`.
    wedges: Vec<Option<usize>>,
}

impl Survey {
    pub fn of(tiles: &Tiles) -> Self {
        let mut pieces = Pieces::cut(tiles);
        pieces.join_wedges(tiles);
        pieces.join_gaps();

        let open_sky = pieces.group(OPEN_SKY);
        let mut numbers = BTreeMap::new();
        let wedges: Vec<_> = (0..8 * tiles.len())
            .map(|piece| {
                let (group, next) = (pieces.group(piece), numbers.len());
                (group != open_sky).then(|| *numbers.entry(group).or_insert(next))
            })
            .collect();

        let mut regions = vec![Region::default(); numbers.len()];
        for ((&cell, &tile), wedges) in tiles.iter().zip(wedges.chunks(8)) {
            add_tile(&mut regions, cell, tile, wedges);
        }
        for gap in 0..pieces.gaps.len() {
            if let Some(&region) = numbers.get(&pieces.group(pieces.gap(gap))) {
                regions[region].has_room = true;
            }
        }
        Self {
            regions,
            cells: pieces.cells,
            wedges,
        }
    }

    pub fn region_at(&self, spot: Spot) -> Option<&Region> {
        let tile = self.cells.binary_search(&spot.cell).ok()?;
        self.wedges[piece(tile, spot.wedge)].map(|region| &self.regions[region])
    }
}

/// Gives each region its share of one tile. `wedges` says which region each wedge is in.
fn add_tile(regions: &mut [Region], cell: Cell, tile: Tile, wedges: &[Option<usize>]) {
    let is_on_outline = wedges.iter().any(|&region| region != wedges[0]);
    for (index, wedge) in Wedge::all().enumerate() {
        let here = wedges[index];
        let Some(region) = here.map(|number| &mut regions[number]) else {
            continue;
        };
        if is_on_outline && !wedges[..index].contains(&here) {
            region.stars.add(tile.star);
        }
        region.spots.push(Spot { cell, wedge });
        if wedges[(index + 7) % 8] != here {
            region.outline.push((cell.centre(), cell.rim(wedge.0)));
        }
        if wedges[(index + 1) % 8] != here {
            let next = wedge.0.turned(1);
            region.outline.push((cell.rim(next), cell.centre()));
        }
    }
}

fn piece(tile: usize, wedge: Wedge) -> usize {
    8 * tile + wedge.0 as usize
}

/// Empty cells with a tile at either end.
struct Gap {
    row: i32,
    columns: Range<i32>,
}

/// A union-find over the wedges, then the gaps.
struct Pieces {
    cells: Vec<Cell>,
    /// Numbered, and keyed by the index of the tile at their east end.
    gaps: BTreeMap<usize, (usize, Gap)>,
    parents: Vec<usize>,
}

impl Pieces {
    fn cut(tiles: &Tiles) -> Self {
        let cells: Vec<Cell> = tiles.keys().copied().collect();
        let mut gaps = BTreeMap::new();
        for (east, pair) in (1..).zip(cells.windows(2)) {
            let (row, columns) = (pair[0].row, pair[0].column + 1..pair[1].column);
            if row == pair[1].row && !columns.is_empty() {
                gaps.insert(east, (gaps.len(), Gap { row, columns }));
            }
        }
        Self {
            parents: (0..(8 * cells.len() + gaps.len()).max(1)).collect(),
            cells,
            gaps,
        }
    }

    fn gap(&self, number: usize) -> usize {
        8 * self.cells.len() + number
    }

    /// The index of the tile at `cell`, or else the piece that the empty cell is part of.
    fn find(&self, cell: Cell) -> Result<usize, usize> {
        (self.cells.binary_search(&cell)).map_err(|next| match self.gaps.get(&next) {
            Some(&(number, _)) => self.gap(number),
            None => OPEN_SKY,
        })
    }

    fn join_wedges(&mut self, tiles: &Tiles) {
        for (index, (&cell, tile)) in tiles.iter().enumerate() {
            for wedge in Wedge::all() {
                let here = piece(index, wedge);
                if !tile.lines.has(wedge.0) {
                    self.join(here, piece(index, wedge.turned(7)));
                }
                let (side, facing) = wedge.across();
                match self.find(cell.towards(side)) {
                    Ok(neighbour) => self.join(here, piece(neighbour, facing)),
                    Err(empty) => self.join(here, empty),
                }
            }
        }
    }

    /// Joins each gap to the empty cells north and south of it.
    fn join_gaps(&mut self) {
        let mut touching = Vec::new();
        for (number, gap) in self.gaps.values() {
            for side in [Point::N, Point::S] {
                let mut cell = Cell::new(gap.columns.start, gap.row).towards(side);
                while cell.column < gap.columns.end {
                    if let Err(empty) = self.find(cell) {
                        touching.push((self.gap(*number), empty));
                    }
                    // The next run of empty cells starts after the next tile of that row.
                    match self.cells.get(self.cells.partition_point(|&at| at < cell)) {
                        Some(tile) if tile.row == cell.row => cell = tile.towards(Point::E),
                        _ => break,
                    }
                }
            }
        }
        for (gap, empty) in touching {
            self.join(gap, empty);
        }
    }

    fn group(&mut self, mut piece: usize) -> usize {
        while self.parents[piece] != piece {
            self.parents[piece] = self.parents[self.parents[piece]];
            piece = self.parents[piece];
        }
        piece
    }

    fn join(&mut self, one: usize, other: usize) {
        let (one, other) = (self.group(one), self.group(other));
        self.parents[one] = other;
    }
}
