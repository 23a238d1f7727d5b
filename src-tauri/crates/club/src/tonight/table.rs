//! A table has one id and one state, which follows from its games.

use astral_game::Kind;
use astral_ledger::{Filing, GameId, GameSummary, PlayerId, SeasonId, Status, TableId};
use chrono::NaiveDate;
use serde::Serialize;
use ts_rs::TS;

use super::live::{LiveTable, SeatedPlayer};
use super::plan::HandedIn;
use crate::Scope;
use crate::table_at::TableAt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export_to = "club.ts")]
pub enum TableState {
    Seated,
    /// It has begun, and the laptop will hear only its result.
    OnPaper,
    /// From its first rolls on.
    Live,
    /// Its game waits until the host takes it up again.
    Unfinished,
    HandedIn,
    Recorded,
}

#[derive(Clone, Debug)]
pub struct Table {
    pub id: TableId,
    /// None for a game that is in no round or stage.
    pub at: Option<TableAt>,
    /// It was seated, as a table of a round or a stage. Any other is there only for its game.
    pub is_planned: bool,
    pub night: NaiveDate,
    pub kind: String,
    pub season: Option<SeasonId>,
    /// The first starts.
    pub seats: Vec<SeatedPlayer>,
    pub live: Option<LiveTable>,
    /// In order of play, whether they stand or not.
    pub(super) games: Vec<GameSummary>,
    /// A game of its own that is now on another night.
    pub(super) moved: Option<GameSummary>,
    pub(super) slips: Vec<HandedIn>,
    pub(super) is_on_paper: bool,
}

impl Table {
    pub fn state(&self) -> TableState {
        match self.game() {
            Some(game) if game.status == Status::Finished => TableState::Recorded,
            _ if self.live.is_some() => TableState::Live,
            Some(_) => TableState::Unfinished,
            None if !self.slips.is_empty() => TableState::HandedIn,
            None if self.is_on_paper => TableState::OnPaper,
            None => TableState::Seated,
        }
    }

    /// The game that stands. If a merge or an earlier release has left several, a finished one.
    pub fn game(&self) -> Option<&GameSummary> {
        self.standing()
            .min_by_key(|game| game.status != Status::Finished)
    }

    pub(super) fn standing(&self) -> impl Iterator<Item = &GameSummary> {
        self.games.iter().filter(|game| game.stands())
    }

    pub fn has_game(&self, id: &GameId) -> bool {
        self.games.iter().any(|game| game.id == *id)
    }

    /// Whether a result is still to come from it.
    pub fn owes(&self) -> bool {
        match self.state() {
            TableState::Seated | TableState::OnPaper => self.is_planned && self.seats.len() > 1,
            TableState::Recorded => false,
            TableState::Live | TableState::Unfinished | TableState::HandedIn => true,
        }
    }

    /// Whether it has anybody at it, or a game that stands.
    pub fn is_in_use(&self) -> bool {
        self.state() != TableState::Seated || self.is_planned && !self.seats.is_empty()
    }

    /// Everybody at it who is on the roster.
    pub fn players(&self) -> impl Iterator<Item = &PlayerId> {
        self.seats.iter().filter_map(|seat| seat.player.as_ref())
    }

    pub(super) fn has(&self, player: &PlayerId) -> bool {
        self.players().any(|other| other == player)
    }

    pub(super) fn is_between(&self, players: &[PlayerId]) -> bool {
        self.seats.len() == players.len() && players.iter().all(|it| self.has(it))
    }

    /// From 0.
    pub(super) fn round(&self) -> Option<usize> {
        self.at.filter(|at| at.stage.is_league()).map(|at| at.round)
    }

    /// Whether a slip waits. One can at a live table too.
    pub fn is_handed_in(&self) -> bool {
        !self.slips.is_empty()
    }

    /// None is the phone in the middle.
    pub fn has_slip_from(&self, sender: &Option<PlayerId>) -> bool {
        self.slips.iter().any(|it| it.by.contains(sender))
    }

    pub fn has_signs(&self) -> bool {
        Kind::named(&self.kind).is_ok_and(|it| it.has_signs)
    }

    /// What it is played for.
    pub(super) fn scope(&self) -> Scope {
        Scope {
            kind: self.kind.clone(),
            season: self.season.clone(),
        }
    }

    /// A label for people, which the host's keys go by too.
    pub fn number(&self) -> Option<u32> {
        let live = self.live.as_ref().map(|live| live.number);
        live.or(self.at.map(TableAt::number))
    }

    /// `Table 3`, `Semi-final 1`, `The final`, or `Game 4` for a result in no round.
    pub fn title(&self) -> String {
        match (self.at, &self.live, self.game().or(self.games.last())) {
            (Some(at), ..) => at.title(),
            (None, Some(live), _) => format!("Table {}", live.number),
            (None, None, game) => format!("Game {}", game.map_or(0, |it| it.filing.order)),
        }
    }

    /// With its round, if it has one.
    pub fn full_title(&self) -> String {
        self.at.map_or_else(|| self.title(), TableAt::full_title)
    }

    /// For the middle of a sentence.
    pub fn name(&self) -> String {
        self.full_title().to_lowercase()
    }

    /// A stage's table is known by its season, so its games need not name it.
    pub(super) fn file(&self, filing: Filing) -> Filing {
        let is_staged = self.at.is_some_and(|at| !at.stage.is_league());
        let filing = Filing {
            table_id: (!is_staged).then(|| self.id.clone()),
            ..filing
        };
        match self.at {
            Some(at) => at.file(filing),
            None => filing,
        }
    }
}
