//! The one function that changes a night, and the moves that concern who sits where.

use std::collections::BTreeMap;

use astral_game::Kind;
use astral_ledger::{GameId, GameRecord, PlayerId, SeasonId, TableId};
use astral_notation::list;
use chrono::{DateTime, NaiveDate, Utc};
use serde::Deserialize;
use ts_rs::TS;

use super::clock::ClockMove;
use super::handing_in::Origin;
use super::live::{NewGame, Numbering};
use super::night::Night;
use super::plan::{PlannedTable, Schedule};
use super::question::{Answer, Question};
use super::seating::PastSeating;
use super::table::{Table, TableState};
use super::writing::NightUndo;
use crate::error::{Result, refuse};
use crate::slip::Slip;
use crate::{Scope, seasons};

const MOST_ROUNDS: u32 = 12;
const MOST_LATER_NIGHTS: u32 = 20;

/// What the host does on Tonight.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "move", rename_all = "kebab-case")]
#[ts(export_to = "club.ts")]
pub enum NightMove {
    /// Choose the season, or friendlies of one game.
    PlayFor {
        scope: Scope,
    },
    /// Somebody who comes while a round is being played is late for it, until they get a seat.
    CheckIn {
        player: PlayerId,
    },
    CheckOut {
        player: PlayerId,
    },
    /// Who meets at the next seating.
    Meet {
        by_standing: bool,
    },
    /// Seat a new round, or seat again those in the round who have not started.
    Seat {
        new_round: bool,
        by_standing: bool,
        tables: usize,
        #[serde(default)]
        byes: usize,
    },
    /// To a table of the round, to a new one just past its last, or with None to sit out.
    Sit {
        player: PlayerId,
        table: Option<usize>,
    },
    /// Sit out, with the season's credit.
    Bye {
        player: PlayerId,
        late: bool,
    },
    /// Either of the two may be sitting out.
    Swap {
        player: PlayerId,
        other: PlayerId,
    },
    /// Take the table's first turn.
    Start {
        player: PlayerId,
    },
    /// Have the laptop referee these, by the night's house rules.
    PlayLive {
        tables: Vec<TableId>,
    },
    /// Say that a table has begun on paper, or that it has not after all.
    OnPaper {
        table: TableId,
        on: bool,
    },
    /// Seat the round that is proposed, if it is still this one. From 1.
    Accept {
        round: usize,
    },
    /// A table that called the host has had its answer.
    Answer {
        table: TableId,
    },
    /// Take away a table that will not be played.
    Clear {
        table: TableId,
    },
    /// Throw away what phones handed in.
    Discard {
        table: TableId,
    },
    /// For a table with several games that stand: keep one, or with None count each by itself.
    Settle {
        table: TableId,
        stands: Option<GameId>,
    },
    Clock {
        change: ClockMove,
    },
    HouseRules {
        #[ts(type = "unknown")]
        rules: serde_json::Value,
    },
    /// Say how many games are left, or with None stop asking what is at stake.
    Schedule {
        schedule: Option<Schedule>,
    },
}

/// All that can happen to a night, whether the window, a phone, the Hall or a command does it.
#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    Plan {
        /// From 0. None for the last.
        round: Option<usize>,
        change: NightMove,
    },
    Record {
        slip: Slip,
        season: Option<SeasonId>,
        table: Option<TableId>,
    },
    HandIn {
        table: TableId,
        slip: Slip,
        /// None for the phone in the middle.
        by: Option<PlayerId>,
        from: Option<Origin>,
    },
    /// A helper records a slip that was handed in.
    Confirm {
        table: TableId,
        slip: Slip,
        /// None for a phone that is no player's.
        helper: Option<PlayerId>,
    },
    CallHost {
        table: TableId,
        by: String,
    },
    Void {
        game: GameId,
        reason: String,
    },
    CountAgain {
        game: GameId,
    },
    /// To another season, or away to another night.
    Refile {
        game: GameId,
        night: NaiveDate,
        season: Option<SeasonId>,
    },
    /// A correction has changed who played in it.
    ChangePlayers {
        game: GameId,
    },
    /// A game has been moved to this night.
    Arrive {
        game: GameId,
    },
    /// Start a game that was set up from Home.
    StartGame(NewGame),
    /// Play on at a game that was left unfinished, abandoned or voided.
    TakeUp {
        game: GameId,
        numbering: Numbering,
    },
    /// A table's first rolls are made, and this is its game. The move files it.
    Begin {
        table: TableId,
        game: Box<GameRecord>,
    },
    /// The table is no longer live. Its game, if it has one, is left unfinished.
    Release {
        table: TableId,
    },
    Undo(Box<NightUndo>),
}

impl From<NightMove> for Move {
    fn from(change: NightMove) -> Self {
        let round = None;
        Self::Plan { round, change }
    }
}

/// What a move needs from outside the night.
pub(super) struct Given<'a> {
    pub now: DateTime<Utc>,
    pub answers: &'a [Answer],
    /// An id that nothing has yet. New games and tables get theirs from it.
    pub fresh: String,
    /// Read only for a seating.
    pub past: PastSeating,
}

/// A move being made, on a copy of the night.
pub(super) struct Step<'a> {
    pub night: Night,
    pub given: &'a Given<'a>,
    /// What it did, as sentences.
    pub said: Vec<String>,
    /// The Log's line for each game that it has changed.
    pub labels: BTreeMap<GameId, String>,
    /// The game that it adds.
    pub added: Option<(GameId, GameRecord)>,
    /// The Log's line for that game, if it was not the host who recorded it.
    pub vouched: Option<String>,
}

impl Night {
    /// The night after a move, or else a question or a refusal.
    pub(super) fn after<'a>(&self, change: Move, given: &'a Given<'a>) -> Result<Step<'a>> {
        let mut step = Step {
            night: self.clone(),
            given,
            said: Vec::new(),
            labels: BTreeMap::new(),
            added: None,
            vouched: None,
        };
        match change {
            Move::Plan { round, change } => step.plan(round, change)?,
            Move::Record {
                slip,
                season,
                table,
            } => step.record(&slip, season, table.as_ref(), false)?,
            Move::HandIn {
                table,
                slip,
                by,
                from,
            } => step.hand_in(&table, slip, by, from)?,
            Move::Confirm {
                table,
                slip,
                helper,
            } => step.confirm(&table, &slip, helper)?,
            Move::CallHost { table, by } => step.call_host(table, by)?,
            Move::Void { game, reason } => step.void(&game, reason.trim())?,
            Move::CountAgain { game } => step.count_again(&game)?,
            Move::Refile {
                game,
                night,
                season,
            } => step.move_to(&game, night, season)?,
            Move::ChangePlayers { game } => step.change_players(&game)?,
            Move::Arrive { game } => step.arrive(&game)?,
            Move::StartGame(game) => step.start_game(game)?,
            Move::TakeUp { game, numbering } => step.take_up(&game, &numbering)?,
            Move::Begin { table, game } => step.begin(&table, *game)?,
            Move::Release { table } => step.release(&table),
            Move::Undo(undo) => step.undo(*undo)?,
        }
        let night = &mut step.night;
        night.plan.trim();
        night.derive_tables();
        night.plan.byes = night.missed();
        night.plan.slips = (night.tables.iter().flat_map(|it| it.slips.clone())).collect();
        let is_on_paper =
            |id: &TableId| night.tables.iter().any(|it| it.id == *id && it.is_on_paper);
        night.plan.on_paper.retain(|(id, _)| is_on_paper(id));
        night.set_games_apart();
        Ok(step)
    }
}

impl Step<'_> {
    pub fn say(&mut self, sentence: impl Into<String>) {
        self.said.push(sentence.into());
    }

    pub fn ask(&self, text: String, offered: &[(Answer, &str)]) -> Result<Answer> {
        Question::ask(self.given.answers, text, offered)
    }

    /// Adds an empty table to the round.
    pub fn add_table(&mut self, round: usize) {
        let tables = &mut self.night.plan.rounds[round];
        let id = format!("{}-{}", self.given.fresh, tables.len() + 1);
        tables.push(PlannedTable::new(TableId(id)));
    }

    fn plan(&mut self, round: Option<usize>, change: NightMove) -> Result<()> {
        let rounds = self.night.plan.rounds.len();
        if round.is_some_and(|round| round >= rounds) {
            return refuse("That round is not there any more.");
        }
        let round = round.unwrap_or(rounds.saturating_sub(1));
        match change {
            NightMove::PlayFor { scope } => self.play_for(scope)?,
            NightMove::CheckIn { player } => self.check_in(&player)?,
            NightMove::CheckOut { player } => self.leave(&player)?,
            NightMove::Meet { by_standing } => self.night.plan.by_standing = by_standing,
            NightMove::Seat {
                new_round,
                by_standing,
                tables,
                byes,
            } => {
                if self.night.counts_in != self.night.scope {
                    self.play_for(self.night.counts_in.clone())?;
                }
                self.night.plan.by_standing = by_standing;
                self.seat((!new_round && rounds > 0).then_some(round), tables, byes)?;
            }
            NightMove::Sit { player, table } => {
                self.sit(round, &player, table)?;
                let name = self.night.name_of(&player)?;
                self.say(match table {
                    Some(table) => format!("{name} is at table {}.", table + 1),
                    None => format!("{name} sits round {} out.", round + 1),
                });
            }
            NightMove::Bye { player, late } => {
                self.sit(round, &player, None)?;
                self.night.add_bye(round, &player, late);
                let what = if late {
                    "came late for"
                } else {
                    "has a bye in"
                };
                let name = self.night.name_of(&player)?;
                self.say(format!("{name} {what} round {}.", round + 1));
            }
            NightMove::Swap { player, other } => self.swap(round, &player, &other)?,
            NightMove::Start { player } => {
                self.check_free(round, &player)?;
                for table in self.night.open_tables(round) {
                    let seat = table.players.iter().position(|other| *other == player);
                    table.players.rotate_left(seat.unwrap_or(0));
                }
                self.say(format!("{} starts.", self.night.name_of(&player)?));
            }
            NightMove::PlayLive { tables } => self.play_live(&tables)?,
            NightMove::OnPaper { table, on } => self.play_on_paper(&table, on)?,
            // One that is still proposed has been made a seating by now.
            NightMove::Accept { round } => {
                return refuse(format!("Round {round} is no longer proposed."));
            }
            NightMove::Answer { table } => self.night.plan.calls.retain(|(it, _)| *it != table),
            NightMove::Clear { table } => {
                let title = self.night.table(&table)?.full_title();
                self.open_table(&table)?.players.clear();
                self.say(format!("{title} is taken away."));
            }
            NightMove::Discard { table } => {
                self.night.plan.slips.retain(|it| it.table != table);
                let name = self.night.table(&table)?.name();
                self.say(format!("What was handed in for {name} is discarded."));
            }
            NightMove::Settle { table, stands } => self.settle(&table, stands.as_ref())?,
            NightMove::Clock { change } => self.turn_clock(change)?,
            NightMove::HouseRules { rules } => {
                let kind = self.night.counts_in.kind.clone();
                self.night.plan.house_rules.insert(kind, rules);
            }
            NightMove::Schedule { schedule } => {
                if schedule.is_some_and(|it| {
                    it.rounds > MOST_ROUNDS || it.later_nights > MOST_LATER_NIGHTS
                }) {
                    return refuse(format!(
                        "Give at most {MOST_ROUNDS} rounds a night, and {MOST_LATER_NIGHTS} more nights."
                    ));
                }
                self.night.plan.schedule = schedule;
            }
        }
        Ok(())
    }

    fn play_for(&mut self, scope: Scope) -> Result<()> {
        let (kind, night) = (Kind::named(&scope.kind)?, &mut self.night);
        let season = night.season_with(scope.season.as_ref());
        match season {
            Some(season) => seasons::check_kind(season, kind.word)?,
            None if scope.season.is_some() => return refuse("That season is not there any more."),
            None => {}
        }
        let title = season.map_or(format!("friendlies of {}", kind.title), |it| {
            it.name.clone()
        });
        let most = kind.most_seats;
        let last = night.plan.rounds.len().saturating_sub(1);
        if night.open_tables(last).any(|it| it.players.len() > most) {
            return refuse(format!(
                "That game seats at most {most}. Make the tables smaller first."
            ));
        }
        // A bye goes with its round's games.
        let mut byes = std::mem::take(&mut night.plan.byes);
        for bye in &mut byes {
            if (night.round(bye.round)).all(|it| it.live.is_none() && it.game().is_none()) {
                bye.season.clone_from(&scope.season);
            }
        }
        let staying = night.own_tables().filter(|it| {
            let is_under_way = it.owes() && it.state() != TableState::Seated;
            is_under_way && (&it.kind, &it.season) != (&scope.kind, &scope.season)
        });
        let staying = list(staying.map(|it| it.name()));
        (night.plan.byes, night.kind, night.plan.scope) = (byes, kind, Some(scope.clone()));
        (night.scope, night.counts_in) = (scope.clone(), scope);
        self.say(format!("The night is played for {title}."));
        if !staying.is_empty() {
            self.say(format!("What has started counts where it did: {staying}."));
        }
        Ok(())
    }

    fn check_in(&mut self, player: &PlayerId) -> Result<()> {
        let night = &mut self.night;
        let player = night.roster[night.roster.key(player)?].id.clone();
        if night.plan.present.contains(&player) {
            return Ok(());
        }
        let mut late = Vec::from_iter(night.rounds_being_played());
        late.retain(|_| !night.has_been_here(&player));
        late.retain(|&round| night.bye_of(round, &player).is_none());
        for &round in &late {
            night.add_bye(round, &player, true);
        }
        let name = night.name_of(&player)?;
        night.plan.present.push(player);
        self.say(
            match list(late.iter().map(|it| format!("round {}", it + 1))) {
                none if none.is_empty() => format!("{name} is checked in."),
                rounds => format!("{name} is checked in, late for {rounds}."),
            },
        );
        Ok(())
    }

    pub fn check_out(&mut self, player: &PlayerId) -> Result<()> {
        let name = self.night.name_of(player)?;
        let is_theirs = |table: &&Table| table.live.is_some() && table.has(player);
        let live = self.night.own_tables().find(is_theirs).cloned();
        let mut said = format!("{name} is checked out.");
        if let Some(table) = live {
            let place = table.name();
            let text = format!(
                "{name} is playing at {place}. Leaving now abandons that game. For the others to play it on, use Mend at the table."
            );
            let offered = [
                (Answer::LeaveAfterGame, "After this game"),
                (Answer::LeaveNow, "Now, and abandon it"),
            ];
            if self.ask(text, &offered)? == Answer::LeaveNow {
                self.abandon(&table);
                table
                    .round()
                    .into_iter()
                    .for_each(|it| self.unseat(it, player));
                said = format!("{name} is checked out, and the game at {place} is abandoned.");
            } else {
                said = format!("{name} leaves after the game at {place}.");
            }
        }
        // An earlier round's table may have been played, with its slip still to come.
        let last = self.night.plan.rounds.len().saturating_sub(1);
        let plays_on = self.given.answers.contains(&Answer::LeaveAfterGame);
        let owed = self
            .night
            .own_tables()
            .find(|it| it.owes() && it.has(player));
        let owed = owed.filter(|it| plays_on || it.is_on_paper).cloned();
        if let Some(table) = &owed {
            said = format!("{name} leaves after the game at {}.", table.name());
        }
        self.say(said);
        self.night.plan.present.retain(|other| other != player);
        if owed.is_none_or(|it| it.round() != Some(last)) {
            self.unseat(last, player);
        }
        // A check-in by mistake earns nothing. Coming back in the same round earns it again.
        let night = &mut self.night;
        if !night.has_been_here(player) {
            let rounds = Vec::from_iter(night.rounds_being_played());
            let byes = &mut night.plan.byes;
            byes.retain(|bye| bye.player != *player || !rounds.contains(&bye.round));
        }
        Ok(())
    }

    pub fn unseat(&mut self, round: usize, player: &PlayerId) {
        for table in self.night.open_tables(round) {
            table.players.retain(|other| other != player);
        }
        self.night.derive_tables();
    }

    /// A round's table, if the laptop has nothing of its game.
    fn open_table(&mut self, id: &TableId) -> Result<&mut PlannedTable> {
        let table = self.night.table(id)?;
        let why = match table.state() {
            TableState::Seated | TableState::OnPaper => "is no table of a round",
            TableState::Live => "is being played",
            TableState::HandedIn => "has handed in its result",
            TableState::Unfinished | TableState::Recorded => "has a game already",
        };
        let (why, state) = (format!("{} {why}.", table.title()), table.state());
        match self.night.plan.table_mut(id) {
            Some(table) if matches!(state, TableState::Seated | TableState::OnPaper) => Ok(table),
            _ => refuse(why),
        }
    }

    fn check_free(&self, round: usize, player: &PlayerId) -> Result<()> {
        let name = self.night.name_of(player)?;
        match self.night.started_at(round, player) {
            Some(table) => refuse(format!(
                "{name} has a game in this round already, at {}.",
                table.title().to_lowercase()
            )),
            None => Ok(()),
        }
    }

    fn swap(&mut self, round: usize, one: &PlayerId, other: &PlayerId) -> Result<()> {
        self.check_free(round, one)?;
        self.check_free(round, other)?;
        let night = &mut self.night;
        // A bye changes hands with the seat. Lateness is the player's own.
        let byes = night.plan.byes.iter_mut();
        let byes = byes.filter(|bye| bye.round == round && !bye.late);
        byes.for_each(|bye| exchange(&mut bye.player, one, other));
        for seat in night.open_tables(round).flat_map(|it| &mut it.players) {
            exchange(seat, one, other);
        }
        let (one, other) = (night.name_of(one)?, night.name_of(other)?);
        self.say(format!("{one} and {other} have changed places."));
        Ok(())
    }

    fn sit(&mut self, round: usize, player: &PlayerId, number: Option<usize>) -> Result<()> {
        self.check_free(round, player)?;
        self.night.withdraw_bye(round, player);
        self.unseat(round, player);
        let (Some(number), Some(tables)) = (number, self.night.plan.rounds.get(round)) else {
            return Ok(());
        };
        if number == tables.len() {
            self.add_table(round);
            self.night.derive_tables();
        }
        let Some(id) = (self.night.plan.rounds[round].get(number)).and_then(|it| it.id.clone())
        else {
            return refuse("That table is not there any more.");
        };
        let kind = self.night.kind;
        if self.night.table(&id)?.is_on_paper {
            return refuse(format!("Table {} has begun on paper.", number + 1));
        }
        let players = &mut self.open_table(&id)?.players;
        if players.len() >= kind.most_seats {
            return refuse(format!("{} seats at most {}.", kind.title, kind.most_seats));
        }
        players.push(player.clone());
        Ok(())
    }
}

fn exchange(place: &mut PlayerId, one: &PlayerId, other: &PlayerId) {
    if place == one {
        place.clone_from(other);
    } else if place == other {
        place.clone_from(one);
    }
}
