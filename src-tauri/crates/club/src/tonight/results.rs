//! Results reaching their tables, and leaving them again. At most one stands for a table.

use astral_ledger::{
    Filing, GameId, GameRecord, GameSummary, PlayerId, SeasonId, Stage, Status, TableId,
};
use chrono::NaiveDate;

use super::moves::Step;
use super::night::Night;
use super::plan::PlannedTable;
use super::question::Answer;
use super::table::{Table, TableState};
use crate::error::{Result, refuse};
use crate::slip::Slip;
use crate::table_at::TableAt;
use crate::{paper, seasons};

const REPLACED: &str = "Replaced: another game stands for its table";

impl Night {
    pub(super) fn next_order(&self) -> u32 {
        let own = self.games.iter().filter(|it| it.filing.night == self.date);
        own.map(|it| it.filing.order).max().unwrap_or(0) + 1
    }

    /// Keeps the night in its open season, whatever is filed elsewhere next.
    pub(super) fn pin_scope(&mut self) {
        let has_begun = self.own_tables().next().is_some();
        if has_begun && self.season().is_some_and(|it| !it.closed) {
            self.plan.scope = Some(self.scope.clone());
        }
    }

    fn check_season(&self, season: Option<&SeasonId>, kind: &str) -> Result<()> {
        match self.season_with(season) {
            Some(season) => seasons::check_kind(season, kind),
            None if season.is_some() => refuse("That season is not there any more."),
            None => Ok(()),
        }
    }

    /// What a table has now, for a question.
    fn holding(&self, table: &Table) -> Result<String> {
        let title = table.full_title();
        Ok(match (table.state(), table.game()) {
            (TableState::Recorded, Some(game)) => {
                format!("{title} has a result: {}.", self.row(game)?.summary())
            }
            (TableState::Unfinished, _) => format!("{title} has an unfinished game."),
            _ => format!("{title} is being played on the laptop."),
        })
    }
}

impl Step<'_> {
    pub fn amend(&mut self, id: &GameId, label: &str, change: impl FnOnce(&mut GameSummary)) {
        if let Some(game) = self.night.games.iter_mut().find(|it| it.id == *id) {
            change(game);
            self.labels.insert(id.clone(), label.to_owned());
        }
        self.night.derive_tables();
    }

    pub fn add_game(&mut self, id: GameId, game: GameRecord) {
        let outcome = game.outcome.clone().unwrap_or_default();
        self.night.games.push(GameSummary {
            id: id.clone(),
            kind: game.kind.clone(),
            source: game.source,
            status: game.status(),
            filing: game.filing.clone(),
            imported: None,
            seats: game.seats.clone(),
            sides: outcome.sides,
            decided_by: outcome.decided_by,
            ties: outcome.ties,
        });
        self.added = Some((id, game));
        self.night.derive_tables();
    }

    /// `ends_play` says that it is known to be meant for a table that is being played.
    pub fn record(
        &mut self,
        slip: &Slip,
        mut season: Option<SeasonId>,
        table: Option<&TableId>,
        mut ends_play: bool,
    ) -> Result<()> {
        let placed = slip.place(&self.night.roster)?;
        let players = self.night.roster.ids(&placed.teams.concat());
        let table = match table {
            Some(id) => Some(self.night.table(id)?.clone()),
            None => {
                ends_play = true;
                self.offer_table(&slip.kind, &players, season.as_ref())?
            }
        };
        let mut filing = Filing::new(self.night.date, self.night.next_order(), None);
        if let Some(table) = &table {
            if table.owes() && table.state() != TableState::Seated {
                season.clone_from(&table.season);
            } else if table.at.is_some_and(|at| !at.stage.is_league()) && season != table.season {
                let title = table.title();
                return refuse(format!(
                    "{title} is not waiting for a result in that season."
                ));
            }
            // A slip that is handed in late was still played before the later rounds.
            let later = (self.night.own_tables())
                .filter(|it| table.round().is_some() && it.round() > table.round());
            if let Some(next) = later.filter_map(|it| Some(it.game()?.filing.order)).min() {
                filing.order = next.saturating_sub(1);
            }
            filing = table.file(filing);
        }
        self.night.check_season(season.as_ref(), &slip.kind)?;
        if season != self.night.scope.season {
            self.night.pin_scope();
        }
        // It stands only once its table is clear.
        (filing.season, filing.voided) = (season, true);
        let id = GameId(self.given.fresh.clone());
        let game = paper::game(placed, &slip.kind, &self.night.roster, filing);
        self.add_game(id.clone(), game);

        let rivals = self.rivals(&id)?;
        let is_its_own = |other: &&Table| table.as_ref().is_some_and(|it| it.id == other.id);
        if let Some(other) = rivals.iter().find(|it| !is_its_own(it)) {
            let mut seats = other.seats.iter();
            let twice = seats.find(|it| it.player.as_ref().is_some_and(|it| players.contains(it)));
            return refuse(format!(
                "{} has a game in this round already, at {}. Correct or void that one, or enter this with no table.",
                twice.map_or("Somebody", |it| &it.name),
                other.title().to_lowercase()
            ));
        }
        match rivals.first() {
            None => self.say("The result is in."),
            Some(table) if table.state() == TableState::Recorded => {
                let text = format!("{} Which one stands?", self.night.holding(table)?);
                let offered = [
                    (Answer::ThisStands, "This one, as a correction"),
                    (Answer::OtherStands, "The one that is in"),
                ];
                if self.ask(text, &offered)? == Answer::OtherStands {
                    self.amend(&id, REPLACED, |it| it.filing.replaced = true);
                    self.say("The result that was in stands, and this one is kept as replaced.");
                    return Ok(());
                }
                self.say("The result is in, and the earlier one is kept as replaced.");
            }
            Some(table) => {
                if !ends_play {
                    let text = format!("{} End it with this result?", self.night.holding(table)?);
                    self.ask(text, &[(Answer::FinishOnPaper, "Finish on paper")])?;
                }
                self.say(format!("{} is finished on paper.", table.full_title()));
            }
        }
        self.replace(&rivals, &id);
        self.stand(&id, "")
    }

    /// The table that owes a result of just these players, unless the host says that it is another.
    fn offer_table(
        &self,
        kind: &str,
        players: &[PlayerId],
        season: Option<&SeasonId>,
    ) -> Result<Option<Table>> {
        let is_staged = |table: &Table| table.at.is_some_and(|at| !at.stage.is_league());
        let mut tables: Vec<&Table> = self.night.own_tables().collect();
        tables.retain(|it| {
            let is_in_reach = match is_staged(it) {
                true => it.season.as_ref() == season,
                false => it.night == self.night.date,
            };
            is_in_reach && it.owes() && it.kind == kind && it.is_between(players)
        });
        let Some(&table) = tables.first() else {
            return Ok(None);
        };
        let (text, label) = match table.state() {
            TableState::Live | TableState::Unfinished => (
                format!("{} Is this its result?", self.night.holding(table)?),
                "Yes, finish it on paper",
            ),
            _ if is_staged(table) => return Ok(Some(table.clone())),
            _ => (
                format!(
                    "These players are seated at {}. Is this its result?",
                    table.name()
                ),
                "Yes, record it there",
            ),
        };
        let offered = [
            (Answer::AtTable, label),
            (Answer::OwnGame, "No, it is another game"),
        ];
        Ok((self.ask(text, &offered)? == Answer::AtTable).then(|| table.clone()))
    }

    /// The tables whose games cannot stand beside this one: its own, and any of the same round
    /// with one of its players.
    pub fn rivals(&self, id: &GameId) -> Result<Vec<Table>> {
        let own = self.night.table_of(id)?;
        let players = self.night.game(id).into_iter().flat_map(|it| &it.seats);
        let is_beside = |other: &Table| {
            let round = |it: &Table| it.at.map(|at| (at.stage, at.round, it.night));
            round(own).is_some()
                && round(own) == round(other)
                && players.clone().any(|it| other.has(&it.player))
        };
        let has_another = |table: &Table| {
            let is_opening = table.live.as_ref().is_some_and(|it| it.game.is_none());
            is_opening || table.standing().any(|it| it.id != *id)
        };
        let tables = self.night.tables();
        let rivals = tables.filter(|it| has_another(it) && (it.has_game(id) || is_beside(it)));
        Ok(rivals.cloned().collect())
    }

    /// Ends play at these tables, and keeps their games other than `kept` as replaced.
    fn replace(&mut self, tables: &[Table], kept: &GameId) {
        for table in tables {
            if table
                .live
                .as_ref()
                .is_some_and(|it| it.game.as_ref() != Some(kept))
            {
                self.release(&table.id);
            }
            for game in table.standing().filter(|it| it.id != *kept) {
                self.amend(&game.id, REPLACED, |it| {
                    (it.filing.voided, it.filing.replaced) = (true, true);
                });
            }
        }
    }

    /// Makes a game count. Its players are then at its table, and at no other of the round.
    pub fn stand(&mut self, id: &GameId, label: &str) -> Result<()> {
        self.amend(id, label, |game| {
            (game.filing.voided, game.filing.replaced) = (false, false);
            if game.status == Status::Abandoned {
                game.status = Status::Adjourned;
            }
        });
        self.put_back_in_round(id, label)?;
        let table = self.night.table_of(id)?.clone();
        if let Some(planned) = self.night.plan.table_mut(&table.id) {
            planned.players = table.players().cloned().collect();
        }
        if let Some(round) = table.round().filter(|_| table.night == self.night.date) {
            let night = &mut self.night;
            let stale = night.round(round).filter(|it| {
                it.state() == TableState::HandedIn && it.players().any(|it| table.has(it))
            });
            let (stale, names): (Vec<TableId>, Vec<String>) =
                stale.map(|it| (it.id.clone(), it.name())).unzip();
            self.said.extend(names.iter().map(|name| {
                format!("What was handed in for {name} had one of these players, and is discarded.")
            }));
            night.plan.slips.retain(|it| !stale.contains(&it.table));
            let beside = night
                .round(round)
                .filter(|it| it.players().any(|it| table.has(it)));
            let beside: Vec<TableId> = beside.map(|it| it.id.clone()).collect();
            night.plan.on_paper.retain(|(it, _)| !beside.contains(it));
            night.derive_tables();
            table.players().for_each(|it| self.unseat(round, it));
        }
        Ok(())
    }

    /// Its table may have been taken away since, and its number given to another.
    fn put_back_in_round(&mut self, id: &GameId, label: &str) -> Result<()> {
        let table = self.night.table_of(id)?.clone();
        let is_gone = !table.is_planned && table.night == self.night.date;
        let Some(at) = table.at.filter(|at| is_gone && at.stage.is_league()) else {
            return Ok(());
        };
        let rounds = &mut self.night.plan.rounds;
        rounds.resize_with(rounds.len().max(at.round + 1), Vec::new);
        let tables = &rounds[at.round];
        let is_taken = tables
            .get(at.table)
            .is_some_and(|it| !it.players.is_empty());
        let number = if is_taken { tables.len() } else { at.table };
        for _ in tables.len()..=number {
            self.add_table(at.round);
        }
        self.night.plan.rounds[at.round][number] = PlannedTable::new(table.id.clone());
        self.amend(id, label, |game| {
            game.filing = TableAt::league(at.round, number).file(table.file(game.filing.clone()));
        });
        Ok(())
    }

    /// A correction has changed who played in a game.
    pub fn change_players(&mut self, id: &GameId) -> Result<()> {
        if !self.night.game(id).is_some_and(GameSummary::stands) {
            return Ok(());
        }
        match self.rivals(id)?.iter().find(|it| !it.has_game(id)) {
            Some(other) => refuse(format!(
                "One of these players has a game in this round already, at {}. Void that one first, and count it again once both are right.",
                other.title().to_lowercase()
            )),
            None => self.stand(id, "Corrected"),
        }
    }

    pub fn void(&mut self, id: &GameId, reason: &str) -> Result<()> {
        let table = self.night.table_of(id)?.clone();
        if table
            .live
            .as_ref()
            .is_some_and(|it| it.game.as_ref() == Some(id))
        {
            self.release(&table.id);
        }
        let label = match reason {
            "" => "Voided".to_owned(),
            reason => format!("Voided: {reason}"),
        };
        self.amend(id, &label, |game| game.filing.voided = true);
        self.say(match self.night.table(&table.id)?.owes() {
            true => format!("The game is voided, and {} is seated again.", table.name()),
            false => "The game is voided.".to_owned(),
        });
        Ok(())
    }

    pub fn count_again(&mut self, id: &GameId) -> Result<()> {
        let mut rivals = self.rivals(id)?;
        let mut offered = vec![
            (Answer::ThisStands, "The game to count again"),
            (Answer::OtherStands, "The one that is in"),
        ];
        // If it or the game that was entered afresh is in no round, only their players tell.
        let own = self.night.table_of(id)?.clone();
        let mut afresh = None;
        if rivals.is_empty() {
            let players = Vec::from_iter(own.players().cloned());
            let order = self.night.game(id).map(|it| it.filing.order);
            let could_be = |it: &&Table| match (own.at, it.at) {
                (Some(_), Some(_)) => false,
                (None, None) => it.game().is_none_or(|it| Some(it.filing.order) > order),
                _ => it.live.is_some() || it.game().is_some(),
            };
            let is_alike = |it: &&Table| {
                it.id != own.id
                    && (it.night, &it.kind) == (own.night, &own.kind)
                    && it.is_between(&players)
            };
            afresh = self.night.tables().filter(is_alike).find(could_be).cloned();
            rivals.extend(afresh.clone());
            offered.push((Answer::OwnGame, "Both: they are two games"));
        }
        // Others may have played at its table since.
        let players = self.night.game(id).into_iter().flat_map(|it| &it.seats);
        let is_only_displaced = own.round().is_some()
            && matches!(&rivals[..], [it] if it.id == own.id && players.clone().all(|seat| !it.has(&seat.player)));
        if is_only_displaced {
            offered.insert(0, (Answer::OwnGame, "Both: it gets a table of its own"));
        }
        let mut answer = Answer::OwnGame;
        if !rivals.is_empty() {
            let holding = rivals.iter().map(|it| self.night.holding(it));
            let holding = holding.collect::<Result<Vec<_>>>()?.join(" ");
            answer = self.ask(format!("{holding} Which one stands?"), &offered)?;
        }
        match answer {
            Answer::OtherStands => {
                self.amend(id, REPLACED, |it| {
                    (it.filing.voided, it.filing.replaced) = (true, true);
                });
                self.say("The other game stands, and this one is kept as replaced.");
                return Ok(());
            }
            Answer::ThisStands => {
                self.replace(&rivals, id);
                // They are one table's from now on.
                if let Some(other) = afresh.filter(|it| it.season == own.season) {
                    let (from, to) = if other.at.is_some() {
                        (&own, &other)
                    } else {
                        (&other, &own)
                    };
                    for game in &from.games {
                        self.amend(&game.id, REPLACED, |it| {
                            it.filing = to.file(it.filing.clone())
                        });
                    }
                }
                self.say("The game counts again, and the other is kept as replaced.");
            }
            _ => {
                if is_only_displaced {
                    let planned = self.night.plan.table_mut(&own.id);
                    planned
                        .into_iter()
                        .for_each(|it| it.games.retain(|it| it != id));
                    let table = TableId(self.given.fresh.clone());
                    self.amend(id, "Counted again", |it| it.filing.table_id = Some(table));
                }
                self.say("The game counts again.");
            }
        }
        self.stand(id, "Counted again")
    }

    pub fn settle(&mut self, id: &TableId, stands: Option<&GameId>) -> Result<()> {
        let table = self.night.table(id)?.clone();
        let (title, first) = (table.full_title(), table.game().map(|it| &it.id));
        match stands {
            Some(game) if table.standing().any(|it| it.id == *game) => {
                self.replace(std::slice::from_ref(&table), game);
                self.say(format!(
                    "{title} counts once, and any other game is kept as replaced."
                ));
            }
            Some(_) => return refuse(format!("That game does not stand for {}.", table.name())),
            None => {
                for game in table.standing().filter(|it| Some(&it.id) != first) {
                    for planned in self.night.plan.rounds.iter_mut().flatten() {
                        planned.games.retain(|it| *it != game.id);
                    }
                    self.amend(&game.id, "Counted as a game of its own", |it| {
                        leave_table(&mut it.filing);
                        it.filing.stage = Stage::League;
                    });
                }
                self.say(format!(
                    "{title} keeps its first game, and any other counts by itself."
                ));
            }
        }
        Ok(())
    }

    /// Neither night changes its season for it.
    pub fn move_to(
        &mut self,
        id: &GameId,
        night: NaiveDate,
        season: Option<SeasonId>,
    ) -> Result<()> {
        let table = self.night.table_of(id)?.clone();
        self.night.check_season(season.as_ref(), &table.kind)?;
        self.night.pin_scope();
        let Some(old) = self.night.game(id).map(|it| it.filing.clone()) else {
            return Ok(());
        };
        let mut new = Filing {
            night,
            season,
            ..old.clone()
        };
        // A stage belongs to its season, and a round's table to its night.
        if new.season != old.season {
            new.stage = Stage::League;
        }
        if new.stage.is_league()
            && (night != old.night || old.round.is_none() && new.stage != old.stage)
        {
            leave_table(&mut new);
        }
        if night != old.night {
            new.round = None;
            if table
                .live
                .as_ref()
                .is_some_and(|it| it.game.as_ref() == Some(id))
            {
                self.release(&table.id);
            }
            let planned = self.night.plan.table_mut(&table.id);
            if let Some(planned) = planned.filter(|it| !it.games.contains(id)) {
                planned.games.push(id.clone());
            }
        }
        let place = |filing: &Filing| {
            let season = self.night.season_with(filing.season.as_ref());
            let season = season.map_or("friendly", |it| &it.name);
            format!("{} ({season})", filing.night)
        };
        let label = format!("Moved from {} to {}", place(&old), place(&new));
        self.amend(id, &label, |game| game.filing = new);
        Ok(())
    }

    /// It comes last in the night, and goes back to its table if it had one here.
    pub fn arrive(&mut self, id: &GameId) -> Result<()> {
        let table = self.night.table_of(id)?.clone();
        let others = self.night.games.iter().filter(|it| it.id != *id);
        let others = others.filter(|it| it.filing.night == self.night.date);
        let order = others.map(|it| it.filing.order).max().unwrap_or(0) + 1;
        self.amend(id, "", |game| {
            game.filing.order = order;
            if table.is_planned {
                game.filing = table.file(game.filing.clone());
            }
        });
        if table.is_planned && table.standing().any(|it| it.id == *id) {
            self.count_again(id)?;
        }
        Ok(())
    }
}

fn leave_table(filing: &mut Filing) {
    (filing.table_id, filing.round, filing.table) = (None, None, None);
}
