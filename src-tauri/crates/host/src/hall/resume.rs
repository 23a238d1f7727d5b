//! Opening a ledger, and coming back to the tables that were live in it.

use std::path::Path;

use astral_club::Move;
use astral_game::Result;
use astral_ledger::{GameId, Ledger};
use chrono::NaiveDate;
use serde::Deserialize;

use super::{ClientId, Hall, LiveTable};
use crate::{Moment, SetupPlan};

/// The id of the game, or of the table at its first rolls, that the host's keys go to.
const AT_TABLE: &str = "host.at-table";
/// The live tables, as they were stored before the night had them.
const OLD_TABLES: &str = "host.tables";

#[derive(Deserialize)]
struct OldTable {
    number: u32,
    night: NaiveDate,
    on_it: OnOldTable,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum OnOldTable {
    Game(GameId),
    Plan { plan: SetupPlan },
}

impl Hall {
    /// Opens a ledger, and goes back to the games that were being played in it.
    pub fn use_ledger(&mut self, path: &Path, at: Moment) {
        self.release_ledger(at);
        self.demo = false;
        let opened = Ledger::open_watched(path);
        self.ledger_trouble = opened.as_ref().err().map(ToString::to_string);
        self.ledger_warning = None;
        self.ledger_version += 1;
        self.ledger = opened.ok();
        let resumed = self.ledger.is_some().then(|| self.resume(at));
        self.reconcile(at);
        self.report(None, resumed.unwrap_or(Ok(())));
    }

    /// Opens the demo's ledger. The host's view then says that nothing played will be kept.
    pub fn use_demo_ledger(&mut self, path: &Path, at: Moment) {
        self.use_ledger(path, at);
        self.demo = true;
    }

    /// Writes down the sand, and lets go of the ledger's file.
    pub fn release_ledger(&mut self, at: Moment) {
        let kept = self.keep_on_disk();
        let rested = self.rest_all("The glass is at rest.", at);
        self.tables.clear();
        (self.ledger, self.night, self.edition) = (None, None, None);
        self.reconcile(at);
        self.report(None, rested.and(kept));
    }

    /// Puts the ledger's file back after a mishap, and says so. Nothing is played on a damaged one.
    pub(super) fn keep_on_disk(&mut self) -> Result<()> {
        let Some(ledger) = &mut self.ledger else {
            return Ok(());
        };
        match ledger.keep_on_disk() {
            Ok(None) => return Ok(()),
            Ok(Some(words)) => {
                self.ledger_warning = Some(words);
                // Others may have written just before, and the new connection cannot tell.
                self.data_version = None;
            }
            Err(fault) if ledger.is_watched() => return Err(fault.into()),
            Err(fault) => {
                self.ledger_trouble = Some(fault.to_string());
                self.tables.clear();
                (self.ledger, self.night, self.edition) = (None, None, None);
            }
        }
        self.ledger_version += 1;
        Ok(())
    }

    fn resume(&mut self, at: Moment) -> Result<()> {
        self.restore_sound()?;
        let ledger = self.real_ledger()?;
        let place: Option<String> = ledger.setting(AT_TABLE)?.flatten();
        let old: Vec<OldTable> = ledger.setting(OLD_TABLES)?.unwrap_or_default();
        self.data_version = Some(ledger.data_version()?);
        self.saved_place.clone_from(&place);
        self.turn_night(at);
        let mut resumed = vec![self.follow(at), self.adopt_old_tables(old, &place, at)];

        // Another night's games wait on Home, but for the one that the host was at.
        let others = self.tables.values().filter(|it| place_at(it) != place);
        let others = others.filter_map(|it| it.record.clone());
        for table in Vec::from_iter(others.filter(|it| it.since != self.tonight).map(|it| it.id)) {
            resumed.push(self.make(ClientId::WINDOW, Move::Release { table }, at));
        }
        if let Some((&number, _)) = self.tables.iter().find(|(_, it)| place_at(it) == place) {
            self.turn_to(ClientId::WINDOW, number, at);
        }
        resumed.push(self.rest_all("The app was closed, so the glass is at rest.", at));
        resumed.into_iter().collect()
    }

    fn adopt_old_tables(
        &mut self,
        old: Vec<OldTable>,
        place: &Option<String>,
        at: Moment,
    ) -> Result<()> {
        if old.is_empty() {
            return Ok(());
        }
        for table in old {
            let is_tonights = table.night == self.tonight;
            // One that cannot be played now is still on Home or on Tonight.
            let _ = match table.on_it {
                OnOldTable::Game(game) if is_tonights || Some(&game.0) == place.as_ref() => {
                    self.take_up(ClientId::WINDOW, game, Some(table.number), at)
                }
                OnOldTable::Plan { plan } if is_tonights => self.start(ClientId::WINDOW, plan, at),
                _ => Ok(()),
            };
        }
        Ok(self.real_ledger()?.save_setting(OLD_TABLES, &[(); 0])?)
    }

    /// Writes down where the host is, if that has changed.
    pub(super) fn save_place(&mut self) {
        let Some(ledger) = &self.ledger else { return };
        let table = self
            .table_of(ClientId::WINDOW)
            .and_then(|it| self.tables.get(&it));
        let place = table.filter(|it| it.record.is_some()).and_then(place_at);
        if place != self.saved_place {
            // Only a convenience, so this may fail.
            let _ = ledger.save_setting(AT_TABLE, &place);
            self.saved_place = place;
        }
    }
}

fn place_at(table: &LiveTable) -> Option<String> {
    let game = table.activity.game().map(|it| it.0.clone());
    game.or_else(|| Some(table.record.as_ref()?.id.0.clone()))
}
