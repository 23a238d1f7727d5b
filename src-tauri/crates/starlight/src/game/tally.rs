//! The entries of a tally, where the host says what closed.

use super::Game;
use crate::{Refusal, Seat, Stars, TILES, Tallied, Which};

/// A tile has eight wedges, so it borders at most this many shapes.
const MOST_SHAPES: usize = 8;

impl Game {
    pub(super) fn tally_closing(&mut self, by: Seat, shapes: &[Stars]) -> Result<(), Refusal> {
        self.needs_tally()?;
        if !(1..=MOST_SHAPES).contains(&shapes.len()) {
            return Err(Refusal::ShapeCount);
        }
        self.tally_shapes(by, shapes, None)
    }

    pub(super) fn tally_division(
        &mut self,
        by: Seat,
        whole: Tallied,
        kept: Stars,
        others: &[Stars],
        overruled: bool,
    ) -> Result<(), Refusal> {
        self.needs_tally()?;
        if !(1..MOST_SHAPES).contains(&others.len()) {
            return Err(Refusal::ShapeCount);
        }
        let index = self.find(Which::Held(whole))?;
        let loses = |kind: fn(&Stars) -> u8| {
            let parts = others.iter().chain([&kept]);
            parts.map(|part| u32::from(kind(part))).sum::<u32>() < u32::from(kind(&whole.stars))
        };
        if !overruled && (loses(|stars| stars.regular) || loses(|stars| stars.first_magnitude)) {
            return Err(Refusal::StarsLost(whole.stars));
        }
        self.constellations[index].stars = kept;
        self.tally_shapes(by, others, Some(index))
    }

    pub(super) fn claim_by_stars(
        &mut self,
        stars: Option<Stars>,
        name: Option<&str>,
    ) -> Result<(), Refusal> {
        self.needs_tally()?;
        let found = (self.waiting()).find(|(_, one)| stars.is_none_or(|stars| one.stars == stars));
        let (index, _) = found.ok_or(Refusal::NoneWaitingWith(stars.unwrap_or_default()))?;
        self.claim(index, name)
    }

    fn tally_shapes(
        &mut self,
        by: Seat,
        shapes: &[Stars],
        whole: Option<usize>,
    ) -> Result<(), Refusal> {
        // A shape takes two wedges or more, so no sky holds more than this.
        let most = 4 * usize::from(*TILES.end());
        if self.constellations.len() + shapes.len() > most {
            return Err(Refusal::TooManyConstellations(most));
        }
        self.turn = by;
        for &stars in shapes {
            self.add_shape(stars, None, whole);
        }
        self.settle();
        Ok(())
    }

    fn needs_tally(&self) -> Result<(), Refusal> {
        match self.sky {
            Some(_) => Err(Refusal::NeedsTally),
            None => Ok(()),
        }
    }
}
