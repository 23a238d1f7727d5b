//! Putting things on the table, and clearing it.

use std::path::Path;

use astral_ledger::{GameId, Ledger, Subject, tonight};

use super::{Host, MUTED, no_ledger};
use crate::error::{Result, refused};
use crate::kinds::Kind;
use crate::sitting::{Context, Sitting};
use crate::{Moment, Notice, Plan, SheetGame, assembly};

/// The game to come back to after a restart.
const AT_TABLE: &str = "host.at-table";

impl Host {
    pub(super) fn resume(&mut self, at: Moment) -> Result<()> {
        let ledger = self.real_ledger()?;
        let (muted, game) = (ledger.setting(MUTED)?, ledger.setting(AT_TABLE)?);
        self.outside_writes = ledger.outside_writes()?;
        self.shown.muted = muted.unwrap_or(false);
        if let Some(Some(game)) = game {
            self.open(&game, at)?;
            self.sitting.take_if(|sitting| !sitting.is_playing());
            self.rest("The app was closed, so the glass is at rest.", at)?;
        }
        Ok(())
    }

    pub(super) fn start(&mut self, plan: Plan, at: Moment) -> Result<()> {
        self.seat(at, |cx| (Kind::named(plan.game.kind())?.start)(plan, cx))
    }

    pub(super) fn open(&mut self, game: &GameId, at: Moment) -> Result<()> {
        if self.sitting.as_ref().and_then(|it| it.game()) == Some(game) {
            self.shown.visits += 1;
            return Ok(());
        }
        let history = self.real_ledger()?.history(game).map_err(refused)?;
        self.clear_table(at)?;
        self.seat(at, |cx| {
            (Kind::named(&history.game().kind)?.open)(history, cx)
        })
    }

    pub(super) fn open_sheet(&mut self, path: &Path, at: Moment) -> Result<()> {
        let unreadable = |cause| refused(format!("{} cannot be opened: {cause}", path.display()));
        let sheet = SheetGame::from_file(path).map_err(unreadable)?;
        let (ledger, game) = (self.real_ledger()?, sheet.id.clone());
        if ledger.head(Subject::Game, &game.0)?.is_none() {
            let (night, season) = (sheet.date, sheet.open_season(ledger)?);
            sheet.store(ledger, night.unwrap_or_else(tonight), season)?;
        } else if ledger.history(&game)?.game().entries != sheet.entries {
            let text = "The ledger already has this game, and its record differs from the sheet. This is the ledger's.";
            self.shown.notice = Some(Notice::Plain(text.to_owned()));
        }
        self.open(&game, at)
    }

    pub(super) fn seat(
        &mut self,
        at: Moment,
        make: impl FnOnce(&mut Context<'_>) -> Result<Box<dyn Sitting>>,
    ) -> Result<()> {
        let ledger = self.sample.as_ref().or(self.ledger.as_ref());
        let (ledger, rng) = (ledger.ok_or_else(no_ledger)?, &mut self.rng);
        let sitting = self.sitting.insert(make(&mut Context { ledger, at, rng })?);
        self.shown.visits += 1;
        self.shown.ledger_version += 1;
        // Only a convenience: the game is on the Home screen too, so this may fail.
        let _ = ledger.save_setting(AT_TABLE, &sitting.game());
        Ok(())
    }

    pub(super) fn clear_table(&mut self, at: Moment) -> Result<()> {
        // A full disk must not trap the host at the table. All that is lost is a little sand.
        let _ = self.rest("The glass is at rest.", at);
        (self.sitting, self.sample, self.shown.locked) = (None, None, false);
        self.shown.ledger_version += 1;
        let _ = self.real_ledger()?.save_setting(AT_TABLE, &None::<GameId>);
        Ok(())
    }

    pub(super) fn open_sample(&mut self, at: Moment) -> Result<()> {
        self.clear_table(at)?;
        let sample = Ledger::in_memory()?;
        let history = crate::read_sheet(assembly::SAMPLE)?.store(&sample, tonight(), None)?;
        self.sample = Some(sample);
        self.seat(at, |cx| {
            (Kind::named(&history.game().kind)?.open)(history, cx)
        })
    }
}
