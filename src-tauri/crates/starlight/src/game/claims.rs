//! Tokens and names, at either depth.

use super::Game;
use crate::{
    Constellation, Holder, MAX_NAME_LETTERS, Refusal, Seat, Spot, Stars, TOKENS, Tallied, Which,
};

impl Game {
    /// Oldest first.
    pub fn constellations(&self) -> &[Constellation] {
        &self.constellations
    }

    /// The constellations that have just closed and have no token yet, each with its index.
    pub fn waiting(&self) -> impl Iterator<Item = (usize, &Constellation)> {
        (self.constellations.iter().enumerate()).filter(|(_, one)| one.holder == Holder::Waiting)
    }

    pub fn tokens_left(&self, seat: Seat) -> usize {
        TOKENS - self.held_by(seat).count()
    }

    pub fn held_by(&self, seat: Seat) -> impl Iterator<Item = &Constellation> {
        (self.constellations.iter()).filter(move |one| one.holder == Holder::Player(seat))
    }

    /// How a tally's entry picks out the constellation at `index`. `None` while it is waiting.
    pub fn tallied(&self, index: usize) -> Option<Tallied> {
        let Constellation { holder, stars, .. } = *self.constellations.get(index)?;
        let alike = |other: &&Constellation| other.holder == holder && other.stars == stars;
        (holder != Holder::Waiting).then(|| Tallied {
            owner: holder.seat(),
            stars,
            older: self.constellations[..index].iter().filter(alike).count(),
        })
    }

    /// How an entry picks out the constellation at `index`.
    pub fn which(&self, index: usize) -> Option<Which> {
        match self.constellations.get(index)?.spot {
            Some(spot) => Some(Which::At(spot)),
            None => self.tallied(index).map(Which::Held),
        }
    }

    /// The index of the constellation that an entry means.
    pub fn find(&self, which: Which) -> Result<usize, Refusal> {
        match which {
            Which::At(_) if self.sky.is_none() => Err(Refusal::NeedsSkyMap),
            Which::At(spot) => self.constellation_at(spot).ok_or(Refusal::NoneAt(spot)),
            Which::Held(tallied) => self.find_tallied(tallied),
        }
    }

    fn find_tallied(&self, wanted: Tallied) -> Result<usize, Refusal> {
        let holder = wanted.owner.map_or(Holder::Neutral, Holder::Player);
        (self.constellations.iter().enumerate())
            .filter(|(_, one)| one.holder == holder && one.stars == wanted.stars)
            .map(|(index, _)| index)
            .nth(wanted.older)
            .ok_or_else(|| Refusal::NoneHeld {
                whose: (wanted.owner).map_or("neutral".to_owned(), |seat| {
                    format!("{}’s", self.name(seat))
                }),
                stars: wanted.stars,
            })
    }

    /// Adds a shape that the player whose turn it is has closed, or cut off from `whole`.
    pub(super) fn add_shape(&mut self, stars: Stars, spot: Option<Spot>, whole: Option<usize>) {
        let holder = match whole.map(|index| self.constellations[index].holder) {
            Some(Holder::Neutral) => Holder::Neutral,
            _ => Holder::Waiting,
        };
        self.constellations.push(Constellation {
            holder,
            closed_by: self.turn,
            stars,
            name: None,
            spot,
        });
    }

    /// Ends a turn that closed a shape, as soon as no more tokens can be placed.
    pub(super) fn settle(&mut self) {
        if self.tokens_left(self.turn) == 0 {
            for constellation in &mut self.constellations {
                if constellation.holder == Holder::Waiting {
                    constellation.holder = Holder::Neutral;
                }
            }
        }
        if self.waiting().next().is_none() {
            self.end_turn(true);
        }
    }

    pub(super) fn claim(&mut self, index: usize, name: Option<&str>) -> Result<(), Refusal> {
        let constellation = &mut self.constellations[index];
        constellation.holder = Holder::Player(self.turn);
        constellation.name = tidy(name)?.or(constellation.name.take());
        self.settle();
        Ok(())
    }

    pub(super) fn rename(&mut self, which: Which, name: Option<&str>) -> Result<(), Refusal> {
        let index = self.find(which)?;
        self.constellations[index].name = tidy(name)?;
        Ok(())
    }
}

/// A name on one line with single spaces, or `None` if nothing is left of it.
fn tidy(name: Option<&str>) -> Result<Option<String>, Refusal> {
    let words = (name.unwrap_or_default()).split(|c: char| c.is_whitespace() || c.is_control());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let name = words.join(" ");
    if name.chars().count() > MAX_NAME_LETTERS {
        return Err(Refusal::NameTooLong);
    }
    Ok(Some(name).filter(|name| !name.is_empty()))
}
