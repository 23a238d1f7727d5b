//! All that a night's tables follow from, read once.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use astral_game::Kind;
use astral_ledger::{
    GameFilter, GameId, GameSummary, Ledger, PlayerId, Season, SeasonId, Stage, Status, TableId,
};
use chrono::NaiveDate;

use super::live::{LiveTable, SeatedPlayer};
use super::plan::{HandedIn, NightPlan, PlannedTable};
use super::scope;
use super::table::{Table, TableState};
use crate::error::refuse;
use crate::games::GameRow;
use crate::season_rules::SeasonRules;
use crate::table_at::TableAt;
use crate::{ClubError, Result, Roster, Scope, seasons};

#[derive(Clone)]
pub struct Night {
    pub(super) date: NaiveDate,
    pub(super) plan: NightPlan,
    /// Whose standings it shows.
    pub(super) scope: Scope,
    /// Where its next game is filed: the same, unless that season has closed.
    pub(super) counts_in: Scope,
    pub(super) kind: Kind,
    pub(super) roster: Arc<Roster>,
    pub(super) seasons: Vec<Season>,
    /// The semi-finals and the final, if they are of this night.
    pub(super) stages: Option<Stages>,
    /// The night's own, standing or not, and any other that one of its tables knows.
    pub(super) games: Vec<GameSummary>,
    /// The laptop's live tables, whichever night each is of.
    pub(super) live: Vec<LiveTable>,
    /// Derived from the fields above by [`Night::derive_tables`].
    pub(super) tables: Vec<Table>,
}

#[derive(Clone)]
pub(super) struct Stages {
    pub season: Season,
    seats: Vec<(TableAt, Vec<PlayerId>)>,
}

impl Night {
    pub fn load(ledger: &Ledger, date: NaiveDate) -> Result<Self> {
        Self::load_with(ledger, date, None, None)
    }

    /// With a season's stages whichever night they are of, and with one more game.
    pub(crate) fn load_with(
        ledger: &Ledger,
        date: NaiveDate,
        season: Option<&SeasonId>,
        game: Option<&GameId>,
    ) -> Result<Self> {
        let (mut plan, live) = (NightPlan::stored(ledger, date)?, LiveTable::stored(ledger)?);
        let mut games = ledger.games(&GameFilter {
            night: Some(date),
            ..GameFilter::default()
        })?;
        let scope = scope::of_night(ledger, date, &plan, &games)?;
        let mut stages = None;
        if let Some(id) = season.or(scope.season.as_ref()) {
            let staged;
            (stages, staged) = Stages::load(ledger, id, season.is_none().then_some(date))?.unzip();
            let staged: Vec<GameSummary> = staged.unwrap_or_default();
            games.extend(staged.into_iter().filter(|it| it.filing.night != date));
        }
        let copies = ledger.duplicates()?;
        let is_copy = |id: &&GameId| copies.iter().any(|it| it.copy == **id);
        let listed = plan.rounds.iter().flatten().flat_map(|it| &it.games);
        let elsewhere = listed.chain(live.iter().flat_map(|it| &it.game));
        for id in elsewhere.filter(|id| !is_copy(id)).chain(game) {
            if games.iter().all(|it| it.id != *id) {
                games.extend(ledger.game(id)?);
            }
        }
        // After the games, so that it has everybody in them whatever another process writes.
        let roster = Roster::load(ledger)?;
        plan.resolve(&roster);
        let mut night = Self {
            date,
            kind: Kind::named(&scope.kind)?,
            counts_in: scope::counts_in(ledger, date, &scope)?,
            roster: Arc::new(roster),
            seasons: seasons::unmerged(ledger)?,
            plan,
            scope,
            stages,
            games,
            live,
            tables: Vec::new(),
        };
        let mut originals = Vec::new();
        for it in copies {
            if night.games.iter().any(|game| game.id == it.counted) {
                originals.extend(ledger.game(&it.copy)?.map(|copy| (copy, it.counted)));
            }
        }
        night.adopt_games(&originals);
        night.drop_ended_live();
        Ok(night)
    }

    pub fn date(&self) -> NaiveDate {
        self.date
    }

    pub fn has_house_rules(&self, kind: &str) -> bool {
        self.plan.house_rules.contains_key(kind)
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// The rounds' in order, then the stages', and then the others.
    pub fn tables(&self) -> impl Iterator<Item = &Table> {
        self.tables.iter().filter(|it| it.is_in_use())
    }

    /// Without those that are here only because they are live.
    pub(crate) fn own_tables(&self) -> impl Iterator<Item = &Table> {
        self.tables().filter(|it| {
            let is_taken_up = it.live.as_ref().is_some_and(|it| it.since == self.date);
            it.is_planned || it.night == self.date || is_taken_up
        })
    }

    pub fn table(&self, id: &TableId) -> Result<&Table> {
        let found = self.tables.iter().find(|it| it.id == *id);
        found.ok_or_else(|| ClubError::Refused("That table is not there any more.".to_owned()))
    }

    /// As [`Night::table`], and by the id that it went live with: a game can be taken for another
    /// table's, such as the final's, while it is played.
    pub fn table_in_use(&self, id: &TableId) -> Option<&Table> {
        (self.tables()).find(|it| it.id == *id || it.live.as_ref().is_some_and(|it| it.id == *id))
    }

    pub(super) fn table_of(&self, game: &GameId) -> Result<&Table> {
        match self.tables.iter().find(|it| it.has_game(game)) {
            Some(table) => Ok(table),
            None => refuse("That game is not of this night any more."),
        }
    }

    pub fn game(&self, id: &GameId) -> Option<&GameSummary> {
        self.games.iter().find(|it| it.id == *id)
    }

    pub(super) fn row(&self, game: &GameSummary) -> Result<GameRow> {
        GameRow::of(game, &self.roster, &self.seasons)
    }

    pub(super) fn day(&self) -> String {
        self.date.format("%A %-d %B %Y").to_string()
    }

    pub(super) fn season(&self) -> Option<&Season> {
        self.season_with(self.scope.season.as_ref())
    }

    pub(super) fn season_with(&self, id: Option<&SeasonId>) -> Option<&Season> {
        self.seasons.iter().find(|it| Some(&it.id) == id)
    }

    pub(super) fn name_of(&self, player: &PlayerId) -> Result<String> {
        Ok(self.roster[self.roster.key(player)?].label())
    }

    pub(super) fn round(&self, round: usize) -> impl Iterator<Item = &Table> {
        let tables = self.tables();
        tables.filter(move |it| it.round() == Some(round) && it.night == self.date)
    }

    pub(super) fn is_seated(&self, round: usize, player: &PlayerId) -> bool {
        self.round(round).any(|table| table.has(player))
    }

    /// After a merge of players, which may have made one of two who sit apart.
    pub(crate) fn refuse_if_at_two_tables(&self, player: &PlayerId) -> Result<()> {
        for round in 0..self.plan.rounds.len() {
            let mut tables = self
                .round(round)
                .filter(|it| it.is_planned && it.has(player));
            if let Some((one, other)) = tables.next().zip(tables.next()) {
                let (one, other) = (one.name(), other.name());
                return refuse(format!(
                    "One of them is at {one} and the other at {other}, and nobody plays at two. Take one of them off their table first."
                ));
            }
        }
        Ok(())
    }

    /// Their table in the round, once it is past being only seated.
    pub(super) fn started_at(&self, round: usize, player: &PlayerId) -> Option<&Table> {
        self.round(round)
            .find(|it| it.has(player) && it.state() != TableState::Seated)
    }

    /// A round's tables that are only seated, the empty ones too.
    pub(super) fn open_tables(&mut self, round: usize) -> impl Iterator<Item = &mut PlannedTable> {
        let all = &self.tables;
        let planned = self.plan.rounds.get_mut(round).into_iter().flatten();
        planned.filter(|planned| {
            let table = all.iter().find(|it| Some(&it.id) == planned.id.as_ref());
            table.is_none_or(|it| it.state() == TableState::Seated)
        })
    }

    /// The player that a record is now, if it has been merged into another.
    pub fn resolved(&self, seat: &SeatedPlayer) -> SeatedPlayer {
        let known = seat.player.as_ref().and_then(|id| self.seat_of(id));
        known.unwrap_or_else(|| seat.clone())
    }

    fn seat_of(&self, id: &PlayerId) -> Option<SeatedPlayer> {
        let player = &self.roster[self.roster.key(id).ok()?];
        Some(SeatedPlayer {
            name: player.label(),
            player: Some(player.id.clone()),
        })
    }

    /// Every change to the plan, the games or the live tables ends with this.
    pub(super) fn derive_tables(&mut self) {
        let mut tables = Vec::new();
        for (at, planned) in self.plan.tables() {
            let Some(id) = &planned.id else { continue };
            let games = self.games.iter().filter(|it| planned.has_game(it));
            let (games, mut moved): (Vec<_>, Vec<_>) =
                games.cloned().partition(|it| it.filing.night == self.date);
            tables.push(Table {
                moved: moved.pop(),
                ..self.assemble(
                    id.clone(),
                    Some((at, &planned.players, &self.counts_in)),
                    games,
                )
            });
        }
        if let Some(Stages { season, seats }) = &self.stages {
            for (at, players) in seats {
                let id = TableId::of_stage(&season.id, at.stage, at.number());
                let staged = self.games.iter().filter(|it| !it.filing.stage.is_league());
                let games = staged.filter(|it| it.table_id() == id).cloned().collect();
                tables.push(self.assemble(id, Some((*at, players, &Scope::of(season))), games));
            }
        }
        let placed = tables.iter().flat_map(|it| &it.games).map(|it| &it.id);
        let placed: HashSet<&GameId> = placed.collect();
        let (mut others, mut index) = (Vec::new(), HashMap::new());
        let mut games_at = |id: TableId, game: Option<&GameSummary>| {
            let at = *index.entry(id.clone()).or_insert_with(|| {
                others.push((id, Vec::new()));
                others.len() - 1
            });
            others[at].1.extend(game.cloned());
        };
        for game in self.games.iter().filter(|it| !placed.contains(&it.id)) {
            games_at(game.table_id(), Some(game));
        }
        for live in self.live.iter().filter(|it| it.game.is_none()) {
            if tables.iter().all(|it| it.id != live.id) {
                games_at(live.id.clone(), None);
            }
        }
        let others = others.into_iter();
        tables.extend(others.map(|(id, games)| self.assemble(id, None, games)));
        self.tables = tables;
    }

    /// What a table started with outranks what was planned for it, and its game outranks both.
    fn assemble(
        &self,
        id: TableId,
        planned: Option<(TableAt, &[PlayerId], &Scope)>,
        games: Vec<GameSummary>,
    ) -> Table {
        let live = self.live.iter().find(|live| match &live.game {
            Some(game) => games.iter().any(|it| it.id == *game),
            None => live.id == id,
        });
        let (at, players, scope) = match planned {
            Some((at, players, scope)) => (Some(at), players, scope),
            None => (None, &[][..], &self.counts_in),
        };
        let mut table = Table {
            id,
            at,
            is_planned: planned.is_some(),
            night: self.date,
            kind: scope.kind.clone(),
            season: scope.season.clone(),
            seats: players.iter().filter_map(|it| self.seat_of(it)).collect(),
            live: live.cloned(),
            games,
            moved: None,
            slips: Vec::new(),
            is_on_paper: false,
        };
        let last = table.games.last().filter(|_| !table.is_planned);
        if let Some(game) = table.game().or(last).cloned() {
            let mut players: Vec<_> = game.seats.iter().map(|it| &it.player).collect();
            let seat = |id: &&PlayerId| table.players().position(|it| it == *id);
            players.sort_by_key(|id| seat(id).unwrap_or(usize::MAX));
            table.seats = players.iter().filter_map(|it| self.seat_of(it)).collect();
            table.at = at.or(TableAt::of(&game.filing));
            (table.night, table.kind, table.season) =
                (game.filing.night, game.kind, game.filing.season);
        } else if let Some(live) = live.cloned() {
            table.seats = live.seats.iter().map(|it| self.resolved(it)).collect();
            table.at = at.or(live.at);
            (table.night, table.kind, table.season) = (live.since, live.kind, live.season);
        }
        let on_paper = self.plan.on_paper.iter().find(|(id, _)| *id == table.id);
        if let Some((_, scope)) = on_paper
            && table.state() == TableState::Seated
            && table.owes()
        {
            (table.kind, table.season) = (scope.kind.clone(), scope.season.clone());
            table.is_on_paper = true;
        }
        let is_its = |it: &&HandedIn| {
            it.table == table.id && table.is_between(&Vec::from_iter(it.slip.players().cloned()))
        };
        if table.owes() {
            table.slips = self.plan.slips.iter().filter(is_its).cloned().collect();
        }
        if let Some(first) = table
            .slips
            .first()
            .filter(|_| table.state() == TableState::HandedIn)
        {
            (table.kind, table.season) = (first.scope.kind.clone(), first.scope.season.clone());
        }
        table
    }

    /// A game is finished, adjourned or abandoned at its own table, and is then no longer live.
    fn drop_ended_live(&mut self) {
        let goes_on = |table: &&Table| {
            let game = table.live.as_ref().and_then(|it| it.game.as_ref());
            let is_played = |it: &GameSummary| it.stands() && it.status == Status::Playing;
            table.state() == TableState::Live
                && game.is_none_or(|id| self.game(id).is_some_and(is_played))
        };
        let kept = self.tables.iter().filter(goes_on).flat_map(|it| &it.live);
        let kept: Vec<TableId> = kept.map(|it| it.id.clone()).collect();
        if self.live.iter().any(|it| !kept.contains(&it.id)) {
            self.live.retain(|it| kept.contains(&it.id));
            self.derive_tables();
        }
    }
}

impl Stages {
    /// With their games. Given a night, only if they were played on it or may yet be.
    fn load(
        ledger: &Ledger,
        id: &SeasonId,
        night: Option<NaiveDate>,
    ) -> Result<Option<(Self, Vec<GameSummary>)>> {
        let season = seasons::season(ledger, id)?;
        let rules = SeasonRules::of(&season)?;
        if !rules.has_seated_a_stage() {
            return Ok(None);
        }
        let games = ledger.games(&GameFilter {
            staged: true,
            ..Scope::of(&season).filter()
        })?;
        let standing = || games.iter().filter(|it| it.stands());
        if let Some(night) = night.filter(|&night| standing().all(|it| it.filing.night != night)) {
            let is_won = standing()
                .any(|it| it.filing.stage == Stage::Final && it.status == Status::Finished);
            if is_won || season.closed || ledger.has_games_after(&season.id, night)? {
                return Ok(None);
            }
        }
        let semi_finals = rules.semi_tables.into_iter().flat_map(|it| it.seats);
        let semi_finals = (semi_finals.enumerate())
            .map(|(number, seats)| (TableAt::staged(Stage::SemiFinal, number), seats));
        let last = (rules.final_table).map(|it| (TableAt::staged(Stage::Final, 0), it.seats));
        let seats = semi_finals.chain(last).collect();
        Ok(Some((Self { season, seats }, games)))
    }
}
