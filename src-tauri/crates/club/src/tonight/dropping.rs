//! In a tournament, checking out is dropping, and checking in again takes that back.

use astral_ledger::{Ledger, PlayerId};

use super::moves::Step;
use super::night::Night;
use super::question::Answer;
use super::table::{Table, TableState};
use crate::season_rules::{Dropped, SeasonRules};
use crate::{Result, seasons};

impl Step<'_> {
    /// Checks a player out, and in a tournament sees to those whom they leave behind.
    pub fn leave(&mut self, player: &PlayerId) -> Result<()> {
        if !self.night.takes_drops() {
            return self.check_out(player);
        }
        let name = self.night.name_of(player)?;
        let round = self.night.plan.rounds.len().saturating_sub(1);
        let table = self.night.round(round).find(|it| it.has(player)).cloned();
        // On paper, a table that is only seated may well have played.
        let is_seated = |it: &&Table| it.state() == TableState::Seated && it.owes();
        if let Some(place) = table.as_ref().filter(is_seated).map(Table::name) {
            let text = format!("{name} is at {place}, which has no result yet. When do they drop?");
            let offered = [
                (Answer::LeaveAfterGame, "After its result, or a forfeit"),
                (Answer::LeaveNow, "Now, leaving the table"),
            ];
            self.ask(text, &offered)?;
        }
        self.check_out(player)?;
        // A bye is for somebody who stays.
        if self
            .night
            .round(round)
            .all(|it| it.state() == TableState::Seated)
        {
            self.night.withdraw_bye(round, player);
        }
        if self.night.has_entered(player) {
            self.say("They have dropped out, until they are checked in again.");
        }
        let left = table.and_then(|it| self.night.table(&it.id).ok().cloned());
        let left = left.filter(|it| it.state() == TableState::Seated && !it.has(player));
        if let [alone] = Vec::from_iter(left.iter().flat_map(Table::players))[..] {
            self.unseat(round, alone);
            if self.night.plan.present.contains(alone) {
                self.night.add_bye(round, alone, false);
                self.say(format!("{} has a bye.", self.night.name_of(alone)?));
            }
        }
        Ok(())
    }
}

impl Night {
    pub(crate) fn present(&self) -> &[PlayerId] {
        &self.plan.present
    }

    pub(super) fn tournament_rules(&self) -> Option<SeasonRules> {
        let season = self.season_with(self.counts_in.season.as_ref())?;
        SeasonRules::of(season)
            .ok()
            .filter(|it| it.tournament.is_some())
    }

    /// Once nobody is left to be seated, whoever leaves has only gone home.
    fn takes_drops(&self) -> bool {
        self.tournament_rules().is_some_and(|rules| {
            let has_rounds = self.last_round() > Some(self.next_round());
            rules.final_table.is_none() && (has_rounds || rules.qualify.is_some())
        })
    }

    /// Whether they have had a seat or a credit in the tournament.
    fn has_entered(&self, player: &PlayerId) -> bool {
        let season = &self.counts_in.season;
        let mut byes = self.plan.byes.iter();
        byes.any(|it| it.player == *player && it.season == *season)
            || (self.own_tables()).any(|it| it.season == *season && it.has(player))
    }

    /// Tells the tournament who has left or come back since `before`.
    pub(super) fn store_drops(&self, ledger: &Ledger, before: &Night) -> Result<()> {
        let (now, then) = (&self.plan.present, &before.plan.present);
        let Some((season, rules)) = (self.counts_in.season.as_ref())
            .filter(|_| now != then)
            .and_then(|season| Some((season, self.tournament_rules()?)))
        else {
            return Ok(());
        };
        let is_same = |it: &Dropped, player: &PlayerId| {
            self.roster.key(&it.player).ok() == self.roster.key(player).ok()
        };
        let has_dropped = |player: &PlayerId| rules.dropped.iter().any(|it| is_same(it, player));
        let gone = then
            .iter()
            .filter(|it| !now.contains(it) && !has_dropped(it));
        for player in gone.filter(|it| self.takes_drops() && self.has_entered(it)) {
            seasons::amend(ledger, season, |rules| {
                rules.dropped.push(Dropped {
                    player: player.clone(),
                    after_the_cut: rules.has_seated_a_stage(),
                });
                Ok(format!("{} dropped out", self.name_of(player)?))
            })?;
        }
        for player in now
            .iter()
            .filter(|it| !then.contains(it) && has_dropped(it))
        {
            seasons::amend(ledger, season, |rules| {
                rules.dropped.retain(|it| !is_same(it, player));
                Ok(format!("{} is back in", self.name_of(player)?))
            })?;
        }
        Ok(())
    }
}
