//! A Hall with one window and nothing else, for programs that need no more.

use std::path::Path;

use crate::error::Result;
use crate::hall::{ClientId, Hall, Handled, Role};
use crate::{Input, Moment, View};

pub struct Host(Hall);

impl Host {
    /// `seed` is for the rolls that the table leaves to the app.
    pub fn new(seed: u64) -> Self {
        let mut hall = Hall::new(seed);
        hall.join(ClientId::WINDOW, Role::Host, Moment::default());
        Self(hall)
    }

    /// A host with no file, and the game of this score sheet on its table.
    pub fn practice(sheet: &str, at: Moment) -> Result<Self> {
        let mut host = Self::new(0);
        host.0.practise(ClientId::WINDOW, sheet, at)?;
        Ok(host)
    }

    /// Opens a ledger, and goes back to the games that were being played in it.
    pub fn use_ledger(&mut self, path: &Path, at: Moment) -> Handled {
        self.0.use_ledger(path, at)
    }

    /// Writes down the sand, and lets go of the ledger's file.
    pub fn release_ledger(&mut self, at: Moment) -> Handled {
        self.0.release_ledger(at)
    }

    pub fn handle(&mut self, input: Input, at: Moment) -> Handled {
        self.0.handle(ClientId::WINDOW, input, at)
    }

    /// Lets time pass, and notices what other connections have written.
    pub fn beat(&mut self, at: Moment) -> Handled {
        self.0.beat(at)
    }

    pub fn view(&self, now: Moment) -> View {
        self.0.view(ClientId::WINDOW, now)
    }

    /// When [`Host::beat`] should next be called, if before the next heartbeat.
    pub fn alarm(&self) -> Option<Moment> {
        self.0.alarm()
    }

    pub fn is_playing(&self) -> bool {
        self.0.is_playing()
    }
}
