//! A game in progress.

mod claims;
mod hands;
mod map;
mod score;
mod tally;

use std::sync::Arc;

use hands::Hands;
pub use score::Side;

use crate::{Constellation, Entry, Refusal, Seat, Setup, SetupError, Sky, TILES, Tracking};

/// What the game waits for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Owed {
    StartingTile,
    Turn(Seat),
    /// A token for one of the waiting constellations.
    Token(Seat),
    /// Every tile is down and nobody may move one.
    Finish,
    Nothing,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    setup: Arc<Setup>,
    /// `None` while a tally is kept.
    sky: Option<Sky>,
    tiles: u8,
    hands: Hands,
    /// Oldest first. The part of a division that keeps the token keeps its place too.
    constellations: Vec<Constellation>,
    turn: Seat,
    turn_number: u32,
    may_move: bool,
    finished: bool,
}

impl Game {
    pub fn new(setup: Setup) -> Result<Self, SetupError> {
        setup.check()?;
        Ok(Self {
            sky: (setup.tracking == Tracking::Sky).then(Sky::default),
            tiles: setup.tiles,
            hands: Hands::default(),
            constellations: Vec::new(),
            turn: setup.start,
            turn_number: 0,
            may_move: false,
            finished: false,
            setup: Arc::new(setup),
        })
    }

    /// Takes one entry. After a refusal the game is as it was.
    pub fn apply(&mut self, entry: &Entry) -> Result<(), Refusal> {
        *self = self.after(entry)?;
        Ok(())
    }

    /// The game as it would be after `entry`.
    pub fn after(&self, entry: &Entry) -> Result<Self, Refusal> {
        self.check_order(entry)?;
        let mut next = self.clone();
        next.take(entry)?;
        Ok(next)
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn owed(&self) -> Owed {
        if self.finished {
            Owed::Nothing
        } else if self.waiting().next().is_some() {
            Owed::Token(self.turn)
        } else if self.sky.is_some() && self.tiles_placed() == 0 {
            Owed::StartingTile
        } else if self.tiles_left() == Some(0) && !self.may_move {
            Owed::Finish
        } else {
            Owed::Turn(self.turn)
        }
    }

    /// Whose turn it is. A tally does not enforce this: it is whoever follows the last entry.
    pub fn turn(&self) -> Option<Seat> {
        match self.owed() {
            Owed::Turn(seat) | Owed::Token(seat) => Some(seat),
            Owed::StartingTile | Owed::Finish | Owed::Nothing => None,
        }
    }

    /// Goes up whenever a turn begins.
    pub fn turn_number(&self) -> u32 {
        self.turn_number
    }

    /// Whether the player whose turn it is may move a tile instead of placing one.
    pub fn may_move(&self) -> bool {
        self.may_move && matches!(self.owed(), Owed::Turn(_))
    }

    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// `None` while a tally is kept.
    pub fn sky(&self) -> Option<&Sky> {
        self.sky.as_ref()
    }

    /// How many tiles the game has, the starting tile included.
    pub fn tiles(&self) -> u8 {
        self.tiles
    }

    /// The tiles in the draw pile and the hands. `None` while a tally is kept.
    pub fn tiles_left(&self) -> Option<usize> {
        (self.sky.is_some()).then(|| usize::from(self.tiles) - self.tiles_placed())
    }

    /// Whether `seat` has a tile to place. A tally cannot tell, and says yes.
    pub fn holds_a_tile(&self, seat: Seat) -> bool {
        (self.tiles_left()).is_none_or(|left| left > 0 && self.hands.of(seat) > 0)
    }

    fn tiles_placed(&self) -> usize {
        self.sky.as_ref().map_or(0, |sky| sky.tiles().len())
    }

    fn name(&self, seat: Seat) -> String {
        self.setup.players[seat.0].clone()
    }

    /// What is owed comes first. A name is welcome at any time.
    fn check_order(&self, entry: &Entry) -> Result<(), Refusal> {
        if entry.seats().any(|seat| seat.0 >= self.setup.players.len()) {
            return Err(Refusal::NoSuchSeat);
        }
        let claimant = match entry {
            Entry::Name { .. } => return Ok(()),
            Entry::Claims { by, .. } | Entry::ClaimsAt { by, .. } => Some(*by),
            _ => None,
        };
        match self.owed() {
            Owed::Nothing => Err(Refusal::Finished),
            Owed::Token(seat) if claimant == Some(seat) => Ok(()),
            Owed::Token(seat) => Err(Refusal::TokenOwed(self.name(seat))),
            _ if claimant.is_some() => Err(Refusal::NothingToClaim),
            _ => Ok(()),
        }
    }

    fn take(&mut self, entry: &Entry) -> Result<(), Refusal> {
        match *entry {
            Entry::Closes { by, ref shapes } => self.tally_closing(by, shapes)?,
            Entry::Divides {
                by,
                whole,
                kept,
                ref others,
                overruled,
            } => self.tally_division(by, whole, kept, others, overruled)?,
            Entry::Claims {
                stars, ref name, ..
            } => self.claim_by_stars(stars, name.as_deref())?,
            Entry::StartingTile(tile) => self.lay_starting_tile(tile)?,
            Entry::Places {
                by,
                at,
                tile,
                overruled,
            } => self.place(by, at, tile, overruled)?,
            Entry::Moves {
                by,
                from,
                to,
                quarters,
                overruled,
            } => self.move_tile(by, from, to, quarters, overruled)?,
            Entry::ClaimsAt { spot, ref name, .. } => self.claim_at(spot, name.as_deref())?,
            Entry::Name { which, ref name } => self.rename(which, name.as_deref())?,
            Entry::End(by) => self.pass(by)?,
            Entry::Begins(seat) => self.begin_turn(seat),
            Entry::Tiles(tiles) => self.recount(tiles)?,
            Entry::TrackingTally => self.drop_sky(),
            Entry::Finish => self.finished = true,
        }
        Ok(())
    }

    fn pass(&mut self, by: Seat) -> Result<(), Refusal> {
        if self.sky.is_some() {
            self.sky_on_turn(by)?;
            if self.holds_a_tile(by) {
                return Err(Refusal::MayNotPass(self.name(by)));
            }
        }
        self.turn = by;
        self.end_turn(false);
        Ok(())
    }

    /// Passes the turn on, over anyone who can neither place nor move a tile.
    fn end_turn(&mut self, closed_a_shape: bool) {
        self.may_move = closed_a_shape;
        let next = (self.setup.clockwise_from(Seat(self.turn.0 + 1)))
            .find(|&seat| closed_a_shape || self.holds_a_tile(seat));
        self.begin_turn(next.unwrap_or(self.turn));
    }

    fn begin_turn(&mut self, seat: Seat) {
        self.turn = seat;
        self.turn_number += 1;
    }

    fn recount(&mut self, tiles: u8) -> Result<(), Refusal> {
        if !TILES.contains(&tiles) {
            return Err(Refusal::TileCount);
        }
        if usize::from(tiles) < self.tiles_placed() {
            return Err(Refusal::FewerThanPlaced(self.tiles_placed()));
        }
        if self.owed() == Owed::Finish && tiles > self.tiles {
            self.begin_turn(Seat((self.turn.0 + 1) % self.setup.players.len()));
        }
        self.tiles = tiles;
        if self.tiles_placed() > 0 {
            self.draw_tiles();
        }
        Ok(())
    }

    fn draw_tiles(&mut self) {
        let unplaced = self.tiles_left().unwrap_or(0);
        (self.hands).draw(self.setup.clockwise_from(self.turn), unplaced);
    }

    fn drop_sky(&mut self) {
        self.sky = None;
        for constellation in &mut self.constellations {
            constellation.spot = None;
        }
    }
}
