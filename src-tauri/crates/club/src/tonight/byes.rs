//! Rounds that somebody sits out or arrives too late for. The season keeps them, to credit them.

use astral_ledger::{Ledger, PlayerId};

use super::night::Night;
use super::plan::MissedRound;
use super::table::TableState;
use crate::season_rules::Bye;
use crate::{Result, seasons};

impl Night {
    /// Those that somebody who comes now is late for. Once a later round has begun, a table that is
    /// only seated is taken to be short of its slip.
    pub(super) fn rounds_being_played(&self) -> impl Iterator<Item = usize> {
        let rounds = 0..self.plan.rounds.len();
        let has_begun =
            |&round: &usize| self.round(round).any(|it| it.state() != TableState::Seated);
        let latest = rounds.clone().rfind(has_begun).unwrap_or(0);
        rounds.filter(move |&round| {
            self.round(round).any(|table| match table.state() {
                TableState::Live => true,
                TableState::Seated | TableState::OnPaper | TableState::Unfinished => {
                    round >= latest && table.owes()
                }
                TableState::HandedIn | TableState::Recorded => false,
            })
        })
    }

    /// Somebody who has had a table or a bye tonight, and comes back, was not late.
    pub(super) fn has_been_here(&self, player: &PlayerId) -> bool {
        let mut byes = self.plan.byes.iter();
        byes.any(|it| it.player == *player && !it.late)
            || self
                .tables()
                .any(|it| it.night == self.date && it.has(player))
    }

    pub(super) fn bye_of(&self, round: usize, player: &PlayerId) -> Option<&MissedRound> {
        let mut byes = self.plan.byes.iter();
        byes.find(|bye| (bye.round, &bye.player) == (round, player))
    }

    pub(super) fn add_bye(&mut self, round: usize, player: &PlayerId, late: bool) {
        self.withdraw_bye(round, player);
        self.plan.byes.push(MissedRound {
            player: player.clone(),
            round,
            late,
            season: self.counts_in.season.clone(),
        });
    }

    pub(super) fn withdraw_bye(&mut self, round: usize, player: &PlayerId) {
        let byes = &mut self.plan.byes;
        byes.retain(|bye| (bye.round, &bye.player) != (round, player));
    }

    /// Somebody who is given a seat after all has missed nothing, and nor has anybody in a round
    /// that is taken away.
    pub(super) fn missed(&self) -> Vec<MissedRound> {
        let holds = |bye: &&MissedRound| {
            let tables = self.plan.rounds.get(bye.round);
            tables.is_some_and(|it| !it.is_empty()) && !self.is_seated(bye.round, &bye.player)
        };
        self.plan.byes.iter().filter(holds).cloned().collect()
    }

    /// Tells the seasons how the night's byes differ from those `before`.
    pub(super) fn store_byes(&self, ledger: &Ledger, before: &[MissedRound]) -> Result<()> {
        for removed in before.iter().filter(|it| !self.plan.byes.contains(it)) {
            self.update_season(ledger, removed, false)?;
        }
        for new in self.plan.byes.iter().filter(|it| !before.contains(it)) {
            self.update_season(ledger, new, true)?;
        }
        Ok(())
    }

    fn update_season(&self, ledger: &Ledger, missed: &MissedRound, holds: bool) -> Result<()> {
        let season = missed.season.as_ref().map(|id| seasons::find(ledger, id));
        let Some(season) = season.transpose()?.flatten().filter(|it| !it.closed) else {
            return Ok(());
        };
        let key = self.roster.key(&missed.player)?;
        let bye = Bye {
            player: self.plan.stored_ids.holder(missed),
            night: self.date,
            round: missed.round as u32 + 1,
            late: missed.late,
        };
        let what = match (holds, missed.late) {
            (true, true) => "came too late for",
            (true, false) => "has a bye in",
            (false, _) => "is not credited for",
        };
        let name = self.roster[key].label();
        let label = format!("{name} {what} round {} of {}", bye.round, bye.night);
        seasons::amend(ledger, &season.id, |season_rules| {
            season_rules.byes.retain(|other| {
                (other.night, other.round) != (bye.night, bye.round)
                    || self.roster.key(&other.player).ok() != Some(key)
                    || (self.plan.stored_ids.overruled.iter())
                        .any(|it| it.round == missed.round && it.player == other.player)
            });
            season_rules.byes.extend(holds.then_some(bye));
            Ok(label)
        })
    }
}
