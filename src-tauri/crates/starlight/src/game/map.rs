//! The entries of a sky map, where the referee sees what closed.

use super::{Game, Owed};
use crate::{Cell, Holder, Refusal, Region, Seat, Sky, Spot, Tile};

impl Game {
    /// The index of the constellation that `spot` lies in.
    pub fn constellation_at(&self, spot: Spot) -> Option<usize> {
        let region = self.sky()?.region_at(spot)?;
        let is_inside = |spot: Spot| region.spots.binary_search(&spot).is_ok();
        (self.constellations.iter()).position(|one| one.spot.is_some_and(is_inside))
    }

    /// The shape of the constellation at `index`, on a sky map.
    pub fn region(&self, index: usize) -> Option<&Region> {
        self.sky()?.region_at(self.constellations.get(index)?.spot?)
    }

    /// The tile at `cell`, if it is one that a move could take.
    pub fn movable(&self, cell: Cell) -> Result<Tile, Refusal> {
        let sky = self.sky().ok_or(Refusal::NeedsSkyMap)?;
        if sky.is_in_constellation(cell) {
            return Err(Refusal::ConstellationTile(cell));
        }
        sky.tile(cell).ok_or(Refusal::NoTile(cell))
    }

    pub(super) fn lay_starting_tile(&mut self, tile: Tile) -> Result<(), Refusal> {
        let sky = self.sky().ok_or(Refusal::NeedsSkyMap)?;
        if self.owed() != Owed::StartingTile {
            return Err(Refusal::StartingTileDown);
        }
        self.sky = Some(sky.with(Cell::ORIGIN, tile, None));
        self.draw_tiles();
        self.begin_turn(self.turn);
        Ok(())
    }

    pub(super) fn place(
        &mut self,
        by: Seat,
        at: Cell,
        tile: Tile,
        overruled: bool,
    ) -> Result<(), Refusal> {
        if self.tiles_left() == Some(0) {
            return Err(Refusal::NoTilesLeft(self.tiles));
        }
        let before = self.sky_on_turn(by)?;
        self.lay(&before, at, tile, None, overruled)?;
        self.hands.play(by);
        self.draw_tiles();
        self.follow_regions(&before, at);
        Ok(())
    }

    pub(super) fn move_tile(
        &mut self,
        by: Seat,
        from: Cell,
        to: Cell,
        quarters: u8,
        overruled: bool,
    ) -> Result<(), Refusal> {
        let before = self.sky_on_turn(by)?;
        let tile = self.movable(from)?;
        if from == to && tile.turned(quarters) == tile {
            return Err(Refusal::NotMoved);
        }
        if !self.may_move && !overruled {
            return Err(Refusal::MoveNotEarned);
        }
        self.lay(&before, to, tile.turned(quarters), Some(from), overruled)?;
        self.follow_regions(&before, to);
        Ok(())
    }

    pub(super) fn claim_at(&mut self, spot: Spot, name: Option<&str>) -> Result<(), Refusal> {
        self.sky().ok_or(Refusal::NeedsSkyMap)?;
        let index = (self.constellation_at(spot))
            .filter(|&index| self.constellations[index].holder == Holder::Waiting)
            .ok_or(Refusal::NoneWaitingAt(spot))?;
        self.constellations[index].spot = Some(spot);
        self.claim(index, name)
    }

    /// The sky, if `by` may act on it now.
    pub(super) fn sky_on_turn(&self, by: Seat) -> Result<Sky, Refusal> {
        let sky = self.sky.clone().ok_or(Refusal::NeedsSkyMap)?;
        match self.owed() {
            Owed::StartingTile => Err(Refusal::StartingTileOwed),
            Owed::Turn(seat) if seat == by => Ok(sky),
            Owed::Turn(seat) => Err(Refusal::OutOfTurn {
                turn: self.name(seat),
                player: self.name(by),
            }),
            _ => Err(Refusal::NoTilesLeft(self.tiles)),
        }
    }

    fn lay(
        &mut self,
        sky: &Sky,
        at: Cell,
        tile: Tile,
        lifted: Option<Cell>,
        overruled: bool,
    ) -> Result<(), Refusal> {
        if sky.tile(at).is_some() && lifted != Some(at) {
            return Err(Refusal::Taken(at));
        }
        if let Some(misfit) = sky.misfit(at, tile.lines, lifted).filter(|_| !overruled) {
            return Err(misfit.into());
        }
        self.sky = Some(sky.with(at, tile, lifted));
        Ok(())
    }

    /// Brings the constellations in line with the regions, now that a tile lies at `laid`.
    ///
    /// A constellation's tiles never move, so regions only ever split. Each constellation keeps
    /// the part around its spot, and every other region is new.
    fn follow_regions(&mut self, before: &Sky, laid: Cell) {
        let Some(sky) = self.sky.clone() else { return };
        let known = self.constellations.len();
        let spots: Vec<Spot> = (self.constellations.iter().filter_map(|one| one.spot)).collect();
        let keeper = |region: &Region| {
            (spots.iter()).position(|spot| region.spots.binary_search(spot).is_ok())
        };
        for region in sky.regions() {
            if let Some(index) = keeper(region) {
                self.constellations[index].stars = region.stars;
            } else {
                // One tile cannot close a shape alone, so the region has a spot on an older one.
                let old_spot = region.spots.iter().copied().find(|spot| spot.cell != laid);
                let whole = old_spot.and_then(|spot| keeper(before.region_at(spot)?));
                self.add_shape(region.stars, old_spot, whole);
            }
        }
        if self.constellations.len() > known {
            self.settle();
        } else {
            self.end_turn(false);
        }
    }
}
