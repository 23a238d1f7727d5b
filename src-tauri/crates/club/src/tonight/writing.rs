//! Making a move in the ledger, and taking it back.

use std::collections::{BTreeSet, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use astral_ledger::{
    Change, Filing, GameFilter, GameId, GameSummary, Ledger, LedgerError, RevisionKind, SeasonId,
    Status, TableId, UnfinishedStatus,
};
use chrono::{DateTime, NaiveDate, Utc};
use serde::{Deserialize, Serialize};

use super::live::LiveTable;
use super::moves::{Given, Move, NightMove, Step};
use super::night::Night;
use super::plan::NightPlan;
use super::question::Answer;
use super::seating::PastSeating;
use super::table::{Table, TableState};
use crate::error::{Result, refuse};
use crate::games::{GameRow, game_summary};
use crate::{ClubError, paper};

pub struct MoveMade {
    /// What it did, in words. A change of a setting says nothing.
    pub text: String,
    /// The game that it added.
    pub game: Option<GameId>,
    pub undo: NightUndo,
}

/// What a move changed, as it was before.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NightUndo {
    pub date: NaiveDate,
    stages_of: Option<SeasonId>,
    plan: serde_json::Value,
    live: Vec<(TableId, Option<LiveTable>)>,
    games: Vec<(GameId, Filing, Status)>,
    /// Of the night that the move left. It can be taken back only from there.
    fingerprint: String,
}

/// Reads the night, makes the move and writes what has changed, in one transaction.
pub fn make_move(
    ledger: &Ledger,
    date: NaiveDate,
    change: Move,
    answers: &[Answer],
    now: DateTime<Utc>,
) -> Result<MoveMade> {
    ledger.transact(|| {
        if let Move::TakeUp { game, .. } = &change {
            count_on_its_own_night(ledger, game, date, now)?;
        }
        let (game, stages_of) = match &change {
            Move::Record { slip, season, .. } => {
                paper::enrol(ledger, slip)?;
                (None, season.clone())
            }
            Move::Void { game, .. }
            | Move::CountAgain { game }
            | Move::ChangePlayers { game }
            | Move::Refile { game, .. }
            | Move::TakeUp { game, .. } => {
                let filing = game_summary(ledger, game)?.filing;
                (
                    Some(game),
                    filing.season.filter(|_| !filing.stage.is_league()),
                )
            }
            Move::Undo(undo) => (None, undo.stages_of.clone()),
            _ => (None, None),
        };
        let before = Night::load_with(ledger, date, stages_of.as_ref(), game)?;
        let change = before.spelled_out(change);
        let given = Given::load(ledger, &before, &change, answers, now)?;
        let step = before.after(change, &given)?;
        step.store(ledger, &before)?;
        let mut undo = NightUndo::between(&before, &step.night, stages_of)?;
        let after = Night::load_with(ledger, date, undo.stages_of.as_ref(), None)?;
        undo.fingerprint = undo.fingerprint_of(&after)?;
        Ok(MoveMade {
            text: step.said.join(" "),
            game: step.added.map(|(id, _)| id),
            undo,
        })
    })
}

impl<'a> Given<'a> {
    pub fn load(
        ledger: &Ledger,
        night: &Night,
        change: &Move,
        answers: &'a [Answer],
        now: DateTime<Utc>,
    ) -> Result<Self> {
        let past = match change {
            Move::Plan {
                change: NightMove::Seat { by_standing, .. },
                ..
            } => PastSeating::load(ledger, night, *by_standing)?,
            _ => PastSeating::default(),
        };
        Ok(Self {
            now,
            answers,
            fresh: GameId::fresh().0,
            past,
        })
    }
}

/// Only a game's own night knows whether another has taken its place.
fn count_on_its_own_night(
    ledger: &Ledger,
    game: &GameId,
    tonight: NaiveDate,
    now: DateTime<Utc>,
) -> Result<()> {
    let game = game_summary(ledger, game)?;
    if game.stands() || game.filing.night == tonight {
        return Ok(());
    }
    match make_move(
        ledger,
        game.filing.night,
        Move::CountAgain { game: game.id },
        &[],
        now,
    ) {
        Err(ClubError::Asks(_)) => refuse(
            "Another game has taken its place. To choose which one stands, use Count it again under League, Games.",
        ),
        made => made.map(drop),
    }
}

/// Moves a game to another season or night. That is a move of each night.
pub fn move_game(
    ledger: &Ledger,
    game: GameId,
    night: NaiveDate,
    season: Option<SeasonId>,
    answers: &[Answer],
    now: DateTime<Utc>,
) -> Result<()> {
    let from = game_summary(ledger, &game)?.filing.night;
    let refile = Move::Refile {
        game: game.clone(),
        night,
        season,
    };
    if from == night {
        return make_move(ledger, from, refile, answers, now).map(drop);
    }
    let mut there = Night::load(ledger, night)?;
    there.pin_scope();
    there.plan.store(ledger, night)?;
    make_move(ledger, from, refile, answers, now)?;
    make_move(ledger, night, Move::Arrive { game }, answers, now).map(drop)
}

impl Step<'_> {
    fn store(&self, ledger: &Ledger, before: &Night) -> Result<()> {
        let night = &self.night;
        if !night.plan.rounds.is_empty() || night.plan.to_json()? != before.plan.to_json()? {
            night.plan.store(ledger, night.date)?;
        }
        night.store_byes(ledger, &before.plan.byes)?;
        night.store_drops(ledger, before)?;
        LiveTable::store(ledger, &night.live)?;
        for (id, label) in &self.labels {
            if let Some((old, new)) = before.game(id).zip(night.game(id)) {
                store_game(ledger, old, new, label)?;
            }
        }
        if let Some((id, game)) = &self.added {
            let mut game = game.clone();
            game.filing = night.game(id).map_or(game.filing, |it| it.filing.clone());
            let mut history = ledger.add_game(id, game)?;
            if let Some(label) = &self.vouched {
                ledger.revise(
                    &mut history,
                    RevisionKind::Clerk,
                    label,
                    None,
                    Change::default(),
                )?;
            }
        }
        Ok(())
    }

    pub fn undo(&mut self, undo: NightUndo) -> Result<()> {
        if undo.fingerprint_of(&self.night)? != undo.fingerprint {
            return refuse("The night has moved on since, so that can no longer be undone.");
        }
        let night = &mut self.night;
        night.plan = NightPlan {
            // A call stands until it is answered, whatever else is taken back.
            calls: std::mem::take(&mut night.plan.calls),
            ..serde_json::from_value(undo.plan).map_err(LedgerError::from)?
        };
        night.plan.resolve(&night.roster);
        for (id, before) in undo.live {
            night.live.retain(|it| it.id != id);
            night.live.extend(before);
        }
        for (id, filing, status) in undo.games {
            self.amend(&id, "Undone", |it| {
                (it.filing, it.status) = (filing, status)
            });
        }
        Ok(())
    }
}

/// Another laptop's copies of the game go with it, or one would count in its place.
fn store_game(ledger: &Ledger, old: &GameSummary, new: &GameSummary, label: &str) -> Result<()> {
    if (&old.filing, old.status) == (&new.filing, new.status) {
        return Ok(());
    }
    let copies = ledger.duplicates()?.into_iter();
    let copies = copies.filter(|it| it.counted == new.id).map(|it| it.copy);
    for id in copies.chain([new.id.clone()]) {
        let mut history = ledger.history(&id)?;
        let stored = &history.game().filing;
        let is_moved =
            (old.filing.night, &old.filing.season) != (new.filing.night, &new.filing.season);
        let filing = match (is_moved, id == new.id) {
            (true, _) => new.filing.clone(),
            // The season as it was stored, so that undoing a merge of seasons still finds it.
            (false, true) => Filing {
                season: stored.season.clone(),
                ..new.filing.clone()
            },
            (false, false) => Filing {
                voided: new.filing.voided,
                replaced: new.filing.replaced,
                ..stored.clone()
            },
        };
        let shelf = match new.status {
            _ if new.status == old.status => None,
            Status::Playing => Some(UnfinishedStatus::Playing),
            Status::Adjourned => Some(UnfinishedStatus::Adjourned),
            Status::Abandoned => Some(UnfinishedStatus::Abandoned),
            Status::Finished => None,
        };
        let change = Change {
            filing: Some(filing).filter(|it| it != stored),
            shelf,
            ..Change::default()
        };
        if change != Change::default() {
            ledger.revise(&mut history, RevisionKind::Clerk, label, None, change)?;
        }
    }
    Ok(())
}

impl NightUndo {
    fn between(before: &Night, after: &Night, stages_of: Option<SeasonId>) -> Result<Self> {
        let find = |night: &Night, id: &TableId| night.live.iter().find(|it| it.id == *id).cloned();
        let ids: BTreeSet<&TableId> = before
            .live
            .iter()
            .chain(&after.live)
            .map(|it| &it.id)
            .collect();
        let changed = ids
            .into_iter()
            .filter(|id| find(before, id) != find(after, id));
        let games = after.games.iter().filter_map(|new| {
            let (filing, status) = match before.game(&new.id) {
                Some(old) if old == new => return None,
                Some(old) => (old.filing.clone(), old.status),
                // Nothing leaves the ledger, so a game that was added is voided.
                None => {
                    let mut filing = new.filing.clone();
                    filing.voided = true;
                    (filing, new.status)
                }
            };
            Some((new.id.clone(), filing, status))
        });
        Ok(Self {
            date: before.date,
            stages_of,
            plan: before.plan.to_json()?,
            live: changed.map(|id| (id.clone(), find(before, id))).collect(),
            games: games.collect(),
            fingerprint: String::new(),
        })
    }

    /// Play may go on at the other tables, and even end, without changing it.
    fn fingerprint_of(&self, night: &Night) -> Result<String> {
        let mut plan = night.plan.clone();
        plan.apart.clear();
        plan.calls.clear();
        let is_taken = |it: &&Table| matches!(it.state(), TableState::Live | TableState::Recorded);
        let taken = night.tables.iter().filter(is_taken);
        let taken: BTreeSet<&TableId> = taken.map(|it| &it.id).collect();
        let unfinished = night
            .tables
            .iter()
            .filter(|it| it.state() == TableState::Unfinished);
        let unfinished: BTreeSet<&TableId> = unfinished.map(|it| &it.id).collect();
        let live = (night.live.iter()).filter(|it| self.live.iter().any(|(id, _)| *id == it.id));
        let games = self.games.iter().filter_map(|(id, ..)| night.game(id));
        let games = Vec::from_iter(games.map(|it| (&it.filing, it.status)));
        let parts = (
            plan.to_json()?,
            taken,
            unfinished,
            Vec::from_iter(live),
            games,
        );
        let mut hasher = DefaultHasher::new();
        (serde_json::to_string(&parts).map_err(LedgerError::from)?).hash(&mut hasher);
        Ok(hasher.finish().to_string())
    }
}

/// Each table that owes the season a result, with the night whose table it is.
pub fn tables_owed(ledger: &Ledger, season: &SeasonId, tonight: NaiveDate) -> Result<Vec<Table>> {
    let mut owed: Vec<Table> = Vec::new();
    for date in NightPlan::dates(ledger)?.into_iter().chain([tonight]) {
        for table in Night::load(ledger, date)?.tables() {
            let is_new = owed.iter().all(|it| it.id != table.id);
            if is_new && table.owes() && table.season.as_ref() == Some(season) {
                owed.push(table.clone());
            }
        }
    }
    Ok(owed)
}

/// A table for which more than one game stands. A merge or an earlier release can leave one.
pub struct CountedTwice {
    pub night: NaiveDate,
    pub table: TableId,
    pub title: String,
    pub games: Vec<GameRow>,
}

pub fn counted_twice(ledger: &Ledger) -> Result<Vec<CountedTwice>> {
    let mut dates = BTreeSet::from_iter(NightPlan::dates(ledger)?);
    let mut seen = HashSet::new();
    let games = ledger.games(&GameFilter::default())?.into_iter();
    let seconds = games.filter(|it| it.stands() && !seen.insert(it.table_id()));
    dates.extend(seconds.map(|it| it.filing.night));
    let mut found: Vec<CountedTwice> = Vec::new();
    for date in dates {
        let night = Night::load(ledger, date)?;
        for table in night.own_tables().filter(|it| it.standing().count() > 1) {
            if found.iter().all(|it| it.table != table.id) {
                let games = table.standing().map(|it| night.row(it));
                found.push(CountedTwice {
                    night: date,
                    table: table.id.clone(),
                    title: table.full_title(),
                    games: games.collect::<Result<_, ClubError>>()?,
                });
            }
        }
    }
    Ok(found)
}
