//! The tiles on the table, and the regions that their lines close.

mod compass;
mod fit;
mod survey;
mod tile;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use compass::{Cell, Node, Point, Spot, Wedge};
pub use fit::Misfit;
pub use survey::Region;
use survey::Survey;
pub use tile::{Lines, Star, Tile};

type Tiles = BTreeMap<Cell, Tile>;

/// A sky never changes: placing a tile makes a new one. That keeps a copy of a game cheap.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Sky {
    tiles: Arc<Tiles>,
    survey: Arc<Survey>,
}

impl Sky {
    fn of(tiles: Tiles) -> Self {
        Self {
            survey: Arc::new(Survey::of(&tiles)),
            tiles: Arc::new(tiles),
        }
    }

    /// This sky with `tile` at `cell`, and without the tile at `lifted`. No rule is checked.
    pub(crate) fn with(&self, cell: Cell, tile: Tile, lifted: Option<Cell>) -> Self {
        let mut tiles = Tiles::clone(&self.tiles);
        if let Some(lifted) = lifted {
            tiles.remove(&lifted);
        }
        tiles.insert(cell, tile);
        Self::of(tiles)
    }

    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.tiles.get(&cell).copied()
    }

    /// In reading order.
    pub fn tiles(&self) -> impl ExactSizeIterator<Item = (Cell, Tile)> {
        self.tiles.iter().map(|(&cell, &tile)| (cell, tile))
    }

    /// The smallest closed regions.
    pub fn regions(&self) -> &[Region] {
        &self.survey.regions
    }

    /// The closed region that `spot` lies in. `None` under the open sky, and where no tile lies.
    pub fn region_at(&self, spot: Spot) -> Option<&Region> {
        self.survey.region_at(spot)
    }

    /// Whether any part of the tile at `cell` is on a constellation's outline or inside one.
    pub fn is_in_constellation(&self, cell: Cell) -> bool {
        Wedge::all().any(|wedge| self.region_at(Spot { cell, wedge }).is_some())
    }

    /// One spot for each patch of tile in `region`: the different places for a token.
    pub fn token_spots(&self, region: &Region) -> Vec<Spot> {
        let is_middle = |spot: &Spot| {
            self.tile(spot.cell).is_some_and(|tile| {
                let (first, width) = tile.lines.patch(spot.wedge);
                first.turned(width / 2) == spot.wedge
            })
        };
        region.spots.iter().copied().filter(is_middle).collect()
    }
}

/// Any tiles at all, whether or not they could have been played.
impl FromIterator<(Cell, Tile)> for Sky {
    fn from_iter<I: IntoIterator<Item = (Cell, Tile)>>(tiles: I) -> Self {
        Self::of(tiles.into_iter().collect())
    }
}
