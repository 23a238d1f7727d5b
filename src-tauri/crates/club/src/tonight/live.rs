//! Which tables the laptop referees. The ledger says, and the Hall follows.

use astral_ledger::{Filing, GameId, GameRecord, Ledger, PlayerId, SeasonId, Status, TableId};
use astral_notation::list;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::moves::Step;
use super::night::Night;
use super::plan::SETTING;
use super::table::{Table, TableState};
use crate::error::{Result, refuse};
use crate::table_at::TableAt;

/// How many tables can be live together.
pub const MOST_TABLES: usize = 32;

/// More tables than this are only counted, in a message.
const MOST_NAMED: usize = 4;

/// A player at a table. A newcomer has no id until the game is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatedPlayer {
    pub name: String,
    pub player: Option<PlayerId>,
}

impl SeatedPlayer {
    pub fn is(&self, other: &Self) -> bool {
        match (&self.player, &other.player) {
            (Some(one), Some(other)) => one == other,
            _ => self.name == other.name,
        }
    }
}

/// What a table was started with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LiveTable {
    pub id: TableId,
    /// No two live tables share one.
    pub number: u32,
    /// The night on which it was started, or taken up again.
    pub since: NaiveDate,
    pub at: Option<TableAt>,
    pub kind: String,
    pub season: Option<SeasonId>,
    pub seats: Vec<SeatedPlayer>,
    /// It has this until its first rolls are made, and then a game.
    pub setup: Option<TableSetup>,
    pub game: Option<GameId>,
}

/// Only the Hall reads what is in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TableSetup {
    HouseRules(serde_json::Value),
    Plan(serde_json::Value),
}

/// A game from the Setup page.
#[derive(Clone, Debug, PartialEq)]
pub struct NewGame {
    pub kind: String,
    pub season: Option<SeasonId>,
    pub seats: Vec<SeatedPlayer>,
    pub plan: serde_json::Value,
    pub numbering: Numbering,
}

/// Where the Hall would like a game that has no number of its own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Numbering {
    pub wanted: Option<u32>,
    /// Those at which a result is still being shown.
    pub avoided: Vec<u32>,
}

impl LiveTable {
    pub(super) fn stored(ledger: &Ledger) -> Result<Vec<Self>> {
        Ok((ledger.setting(&format!("{SETTING}live"))?).unwrap_or_default())
    }

    pub(super) fn store(ledger: &Ledger, all: &[Self]) -> Result<()> {
        if Self::stored(ledger)? != all {
            ledger.save_setting(&format!("{SETTING}live"), &all)?;
        }
        Ok(())
    }

    fn of(table: &Table, since: NaiveDate) -> Self {
        Self {
            id: table.id.clone(),
            number: 0,
            since,
            at: table.at,
            kind: table.kind.clone(),
            season: table.season.clone(),
            seats: table.seats.clone(),
            setup: None,
            game: None,
        }
    }
}

impl Night {
    /// The oldest first.
    pub fn live_tables(&self) -> impl Iterator<Item = (&Table, &LiveTable)> {
        self.live.iter().filter_map(|live| {
            let mut tables = self.tables.iter();
            Some((tables.find(|it| it.live.as_ref() == Some(live))?, live))
        })
    }

    /// Whether it is one of this night's rounds or stages that is being played.
    fn holds_its_place(&self, table: &Table, live: &LiveTable) -> bool {
        table.at.is_some() && live.since == self.date
    }

    /// One that no table has or is still to be played at.
    fn free_number(&self, numbering: &Numbering) -> u32 {
        let is_free = |number: &u32| {
            let mut owing = self.tables().filter(|it| it.owes());
            *number > 0 && owing.all(|it| it.number() != Some(*number))
        };
        let lowest = (1..).filter(|it| !numbering.avoided.contains(it));
        let mut numbers = numbering.wanted.into_iter().chain(lowest);
        numbers.find(is_free).unwrap_or_default()
    }
}

impl Step<'_> {
    /// Starts each table that can be started, and says why the first other cannot.
    pub fn play_live(&mut self, tables: &[TableId]) -> Result<()> {
        let (mut started, mut refusal) = (Vec::new(), None);
        for id in tables {
            let table = self.night.table(id)?.clone();
            match self.start_table(&table) {
                Ok(()) => started.push(table.title().to_lowercase()),
                Err(why) => _ = refusal.get_or_insert(why),
            }
        }
        match refusal {
            Some(why) if started.is_empty() => return Err(why),
            why => self.said.extend(why.map(|it| it.to_string())),
        }
        let started = match started.len() {
            ..=MOST_NAMED => list(started),
            many => format!("{many} tables"),
        };
        self.said.insert(0, format!("Started {started}."));
        Ok(())
    }

    fn start_table(&mut self, table: &Table) -> Result<()> {
        let title = table.title();
        match (table.state(), table.game()) {
            (TableState::Live, _) => Ok(()),
            (TableState::Unfinished, Some(game)) => self.take_up(&game.id, &Numbering::default()),
            (TableState::Recorded, _) => refuse(format!(
                "{title} has a result. To play it again, void that first."
            )),
            _ if !table.owes() => refuse(format!("{title} needs another player.")),
            _ => {
                let Some(rules) = self.night.plan.house_rules.get(&table.kind) else {
                    return refuse("Choose tonight’s house rules first.");
                };
                let live = LiveTable {
                    setup: Some(TableSetup::HouseRules(rules.clone())),
                    ..LiveTable::of(table, self.night.date)
                };
                self.time_round(table)?;
                self.go_live(live, None)
            }
        }
    }

    /// A table on paper has begun, so it keeps its players whatever else is seated.
    pub fn play_on_paper(&mut self, id: &TableId, is_on: bool) -> Result<()> {
        let table = self.night.table(id)?.clone();
        let title = table.full_title();
        match (table.state(), is_on) {
            (TableState::OnPaper, true) | (TableState::Seated, false) => {}
            (TableState::Seated, true) if table.owes() => {
                self.time_round(&table)?;
                self.night
                    .plan
                    .on_paper
                    .push((table.id.clone(), table.scope()));
                self.say(format!("{title} plays on paper."));
            }
            (TableState::Seated, true) => return refuse(format!("{title} needs another player.")),
            (TableState::OnPaper, false) => {
                self.night.plan.on_paper.retain(|(it, _)| it != id);
                self.say(format!("{title} is only seated again."));
            }
            (TableState::Live, _) => return refuse(format!("{title} is being played live.")),
            _ => return refuse(format!("{title} has been played already.")),
        }
        Ok(())
    }

    /// A game of just the players who are seated at a table is that table's.
    pub fn start_game(&mut self, game: NewGame) -> Result<()> {
        let night = &self.night;
        let players: Vec<PlayerId> = game.seats.iter().flat_map(|it| it.player.clone()).collect();
        let seated = night.tables().find(|it| {
            matches!(it.state(), TableState::Seated | TableState::OnPaper)
                && (&it.kind, &it.season) == (&game.kind, &game.season)
                && players.len() == game.seats.len()
                && it.is_between(&players)
        });
        let live = LiveTable {
            id: seated.map_or(TableId(self.given.fresh.clone()), |it| it.id.clone()),
            number: 0,
            since: night.date,
            at: seated.and_then(|it| it.at),
            kind: game.kind,
            season: game.season,
            seats: game.seats,
            setup: Some(TableSetup::Plan(game.plan)),
            game: None,
        };
        self.go_live(live, Some(&game.numbering))
    }

    pub fn take_up(&mut self, id: &GameId, numbering: &Numbering) -> Result<()> {
        let table = self.night.table_of(id)?;
        if table.standing().any(|it| it.id != *id) {
            return refuse(format!(
                "{} has another game. Choose which one stands on Tonight, or under League, Games.",
                table.full_title()
            ));
        }
        match self.night.game(id).map(|it| (it.stands(), it.status)) {
            None | Some((_, Status::Finished)) => return refuse("That game is finished."),
            Some((true, Status::Playing)) => {}
            Some((true, _)) => self.amend(id, "Resumed", |it| it.status = Status::Playing),
            Some((false, _)) => {
                if let Some(other) = self.rivals(id)?.first() {
                    return refuse(format!(
                        "{} has taken its place. To choose which one stands, use Count it again under League, Games.",
                        other.full_title()
                    ));
                }
                self.stand(id, "Taken up again")?;
                self.amend(id, "Taken up again", |it| it.status = Status::Playing);
            }
        }
        let (table, date) = (self.night.table_of(id)?.clone(), self.night.date);
        if table.live.as_ref().is_some_and(|it| it.since == date) {
            return Ok(());
        }
        self.release(&table.id);
        let live = LiveTable {
            game: Some(id.clone()),
            at: table.at.filter(|_| table.night == date),
            ..LiveTable::of(&table, date)
        };
        self.go_live(live, Some(numbering))
    }

    /// Nobody plays at two tables, and no two have one number. A game from Home or from another
    /// night gives way. Without `numbering`, the table can be played only under its own number.
    fn go_live(&mut self, mut live: LiveTable, numbering: Option<&Numbering>) -> Result<()> {
        let night = &self.night;
        let (mut leaving, mut staying) = (Vec::new(), Vec::new());
        for (table, other) in night.live_tables() {
            let mut seats = table.seats.iter();
            match seats.find(|seat| live.seats.iter().any(|it| it.is(seat))) {
                Some(seat) if night.holds_its_place(table, other) => {
                    return refuse(format!(
                        "{} is playing at {}. Finish or adjourn that game first.",
                        seat.name,
                        table.name()
                    ));
                }
                Some(_) => leaving.push(table.clone()),
                None => staying.push((table, other)),
            }
        }
        if staying.len() >= MOST_TABLES {
            let Some(old) = staying.iter().position(|(_, it)| it.since != night.date) else {
                return refuse(format!(
                    "{MOST_TABLES} games are live, which is the most. Finish or adjourn one first."
                ));
            };
            leaving.push(staying.remove(old).0.clone());
        }
        let mut own = live.at.map(TableAt::number);
        let mut in_the_way = None;
        match staying.iter().find(|(_, it)| Some(it.number) == own) {
            Some((table, other)) if !night.holds_its_place(table, other) => {
                in_the_way = Some(other.id.clone());
            }
            Some(_) if numbering.is_some() => own = None,
            Some((_, other)) => {
                return refuse(format!(
                    "Table {} is still playing its last game. Finish or adjourn that first.",
                    other.number
                ));
            }
            None => {}
        }

        for table in leaving {
            self.release(&table.id);
            let names = list(table.seats.iter().map(|it| &it.name));
            self.say(match table.game() {
                Some(_) => format!("The game of {names} is left unfinished, and waits on Home."),
                None => format!("The first rolls of {names} are called off."),
            });
        }
        let anywhere = Numbering::default();
        live.number = own.unwrap_or_else(|| self.night.free_number(numbering.unwrap_or(&anywhere)));
        self.night.live.push(live);
        self.night.derive_tables();
        if let Some(id) = in_the_way {
            let number = self.night.free_number(&anywhere);
            let moved = self.night.live.iter_mut().filter(|it| it.id == id);
            moved.for_each(|it| it.number = number);
            self.night.derive_tables();
        }
        Ok(())
    }

    /// The game is filed under the night and the season that its table started in.
    pub fn begin(&mut self, id: &TableId, game: GameRecord) -> Result<()> {
        let table = self.night.table(id)?.clone();
        let mut live = self.night.live.iter_mut();
        let Some(live) = live.find(|it| it.id == *id && it.game.is_none()) else {
            return refuse(format!("{} is no longer being played.", table.title()));
        };
        let game_id = match table.at {
            Some(_) => GameId(self.given.fresh.clone()),
            None => GameId(id.0.clone()),
        };
        (live.setup, live.game) = (None, Some(game_id.clone()));
        let filing = Filing::new(table.night, self.night.next_order(), table.season.clone());
        let filing = match table.at {
            Some(_) => table.file(filing),
            None => filing,
        };
        self.add_game(game_id, GameRecord { filing, ..game });
        Ok(())
    }

    pub fn release(&mut self, table: &TableId) {
        let live = self.night.table(table).ok().and_then(|it| it.live.clone());
        self.night.live.retain(|it| Some(it) != live.as_ref());
        self.night.derive_tables();
    }

    pub fn abandon(&mut self, table: &Table) {
        self.release(&table.id);
        for game in table.standing() {
            self.amend(&game.id, "Abandoned", |it| it.status = Status::Abandoned);
        }
    }
}
