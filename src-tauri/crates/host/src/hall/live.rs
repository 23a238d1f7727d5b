//! One of the Hall's tables, with whatever is on it.

use std::sync::Arc;
use std::time::Duration;

use astral_club::{Night, TableAt};
use astral_ledger::{Ledger, TableId};

use super::client::ClientId;
use crate::Moment;
use crate::activity::{Activity, Summary};
use crate::view::TablePhase;
use crate::who::Actor;

/// The host's own side table, for what is no game of the room's: a check, the sample, a past game.
pub(super) const SIDE_TABLE: u32 = 0;

/// Long enough for everyone to have looked at their phone.
const ANNOUNCED_FOR: Duration = Duration::from_secs(10);

pub(super) struct LiveTable {
    pub activity: Box<dyn Activity>,
    /// Goes up with each table that is set.
    pub serial: u64,
    /// Takes the ledger's place for a game that is not recorded.
    pub scratch: Option<Ledger>,
    /// What the ledger last said of it while it was live. None at the side table.
    pub record: Option<astral_club::LiveTable>,
    /// As the night has it, which is not always the record's. None at the side table.
    pub id: Option<TableId>,
    pub name: String,
    /// The night as it was when the game got its result.
    pub ended: Option<Arc<Night>>,
    /// The activity as it was last looked at, so that other tables' inputs never reach it.
    pub summary: Summary,
    /// Who made the last move of a half-made gesture.
    pub gesture_lock: Option<(ClientId, Actor)>,
    /// What the whole table is told, until the first input there from that moment on.
    pub announced: Option<(String, Moment)>,
    /// The host has called the last round, and the rules could not take that yet.
    pub last_round_due: bool,
    /// Whether a referee's phone is there, and how many phones are in all.
    pub refereed: bool,
    pub phones: usize,
    pub dirty: Dirty,
}

/// What has happened at a table since its clients last heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Dirty {
    No,
    /// Time alone, which makes no tap stale.
    Time,
    Input,
}

impl LiveTable {
    pub fn new(activity: Box<dyn Activity>, serial: u64) -> Self {
        Self {
            summary: activity.summary(),
            activity,
            serial,
            scratch: None,
            record: None,
            id: None,
            name: String::new(),
            ended: None,
            gesture_lock: None,
            announced: None,
            last_round_due: false,
            refereed: false,
            phones: 0,
            dirty: Dirty::Input,
        }
    }

    pub fn is_live(&self) -> bool {
        self.summary.phase != TablePhase::Over
    }

    pub fn is(&self, id: &TableId) -> bool {
        self.id.as_ref() == Some(id) || self.record.as_ref().is_some_and(|it| it.id == *id)
    }

    /// Its place in a round or a stage.
    pub fn at(&self) -> Option<TableAt> {
        self.record.as_ref()?.at
    }

    /// Tells the whole table something that the next tap must not wipe away.
    pub fn announce(&mut self, text: String, at: Moment) {
        self.announced = Some((text, at.after(ANNOUNCED_FOR)));
    }

    pub fn mark_dirty(&mut self, by: Dirty) {
        self.dirty = self.dirty.max(by);
    }
}
