//! A setup and its entries, replayed. Undo, correction, resume and export all go through here.

use crate::error::Result;
use crate::rules::Rules;

#[derive(Clone)]
pub struct Played<R: Rules> {
    start: R,
    entries: Vec<R::Entry>,
    events: Vec<Vec<R::Event>>,
    game: R,
}

impl<R: Rules> Played<R> {
    pub fn new(start: R) -> Self {
        Self {
            game: start.clone(),
            start,
            entries: Vec::new(),
            events: Vec::new(),
        }
    }

    /// Plays as many of `entries` as fit, and gives back the rest.
    pub fn replay(start: R, mut entries: Vec<R::Entry>) -> (Self, Vec<R::Entry>) {
        let mut played = Self::new(start);
        let fits = |entry: &&R::Entry| played.push((*entry).clone()).is_ok();
        let fitted = entries.iter().take_while(fits).count();
        (played, entries.split_off(fitted))
    }

    pub fn push(&mut self, entry: R::Entry) -> Result<()> {
        self.events.push(self.game.play(&entry)?);
        self.entries.push(entry);
        Ok(())
    }

    /// The game as it was after its first `count` entries.
    pub fn up_to(&self, count: usize) -> Self {
        Self::replay(self.start.clone(), self.entries[..count].to_vec()).0
    }

    pub fn start(&self) -> &R {
        &self.start
    }

    pub fn game(&self) -> &R {
        &self.game
    }

    pub fn entries(&self) -> &[R::Entry] {
        &self.entries
    }

    /// What each entry made happen.
    pub fn events(&self) -> &[Vec<R::Event>] {
        &self.events
    }
}
