//! A window or a phone: its role, where it is, and what is its alone.

use std::time::Duration;

use astral_club::{SeatedPlayer, Somebody};
use astral_ledger::TableId;
use serde::{Deserialize, Serialize};

use crate::input::Visibility;
use crate::view::{Notice, UiEffect};
use crate::who::Actor;
use crate::{Moment, PromptView};

/// A phone that has said nothing for this long is not counted as there.
const PRESENT_FOR: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ClientId(pub u64);

impl ClientId {
    pub const WINDOW: Self = Self(0);
    pub const DISPLAY: Self = Self(1);
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "role", rename_all = "kebab-case")]
pub enum Role {
    Host,
    Referee {
        table: TableId,
    },
    /// At whichever table this player sits.
    Seat(SeatedPlayer),
    /// With no table, it sees what the Display does.
    Watcher {
        table: Option<TableId>,
    },
}

impl Role {
    /// Whom the night is asked about, for a phone that plays.
    pub fn somebody(&self) -> Option<Somebody<'_>> {
        match self {
            Self::Seat(player) => Some(Somebody::Player(player)),
            Self::Referee { table } => Some(Somebody::AtTable(table)),
            Self::Host | Self::Watcher { .. } => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TablePlace {
    pub number: u32,
    /// Tells one game at this table from the next.
    pub serial: u64,
    pub actor: Actor,
}

/// As much of a prompt as a tap depends on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct PromptSnapshot {
    /// How many steps stand, so that an undo is never taken for another.
    pub steps: usize,
    pub prompt: PromptView,
    pub drawer: Option<PromptView>,
}

/// A choice that has meant the same through several prompts.
struct LastingChoice {
    key: String,
    meaning_id: usize,
    since: u32,
}

pub(super) struct Client {
    pub role: Role,
    pub place: Option<TablePlace>,
    /// The state of the night and the tables that `place` was worked out for.
    pub placed_for: Option<(u32, Option<i64>)>,
    /// The host has made it a helper.
    pub helper: bool,
    /// The table that a helper has gone to referee.
    pub visiting: Option<TableId>,
    /// The serial of the table whose result it has put away.
    pub dismissed: Option<u64>,
    pub heard: Moment,
    /// Whether its view has changed since it was last sent one.
    pub view_changed: bool,
    pub notice: Option<Notice>,
    pub effect: Option<UiEffect>,
    pub times_opened: u32,
    pub locked: bool,
    pub showing_keys: bool,
    pub visibility: Visibility,
    pub moves: u32,
    /// `moves` just after its own last input.
    own_move: u32,
    /// Whether an input of its own has yet to reach `question`.
    answering: bool,
    question: PromptSnapshot,
    lasting: Vec<LastingChoice>,
}

impl Client {
    pub fn new(role: Role, at: Moment) -> Self {
        Self {
            role,
            place: None,
            placed_for: None,
            helper: false,
            visiting: None,
            dismissed: None,
            heard: at,
            view_changed: true,
            notice: None,
            effect: None,
            times_opened: 0,
            locked: false,
            showing_keys: false,
            visibility: Visibility::Table,
            moves: 0,
            own_move: 0,
            answering: false,
            question: PromptSnapshot::default(),
            lasting: Vec::new(),
        }
    }

    pub fn number(&self) -> Option<u32> {
        self.place.map(|place| place.number)
    }

    /// Whether it is a phone that can play at this table, and has been heard from lately.
    pub fn plays_at(&self, number: u32, now: Moment) -> bool {
        self.number() == Some(number)
            && (self.role.somebody().is_some() || self.visiting.is_some())
            && now.since(self.heard) <= PRESENT_FOR
    }

    pub fn tell(&mut self, notice: Notice) {
        (self.notice, self.view_changed) = (Some(notice), true);
    }

    /// Whether a choice taken in the view numbered `seen` might mean something else now.
    pub fn is_stale(&self, key: &str, seen: u32) -> bool {
        let lasts = |it: &LastingChoice| it.key == key && (it.since..=self.moves).contains(&seen);
        seen != self.moves && !self.lasting.iter().any(lasts)
    }

    /// Tells it so, unless this was the second half of its own double click.
    pub fn refuse_stale(&mut self, seen: u32) {
        self.view_changed = true;
        if seen >= self.own_move {
            let text = "The table had just moved on, so that was not taken.";
            self.tell(Notice::Refusal(text.to_owned()));
        }
    }

    pub fn begin_input(&mut self) {
        self.moves += 1;
        (self.own_move, self.answering, self.view_changed) = (self.moves, true, true);
        (self.notice, self.effect) = (None, None);
    }

    /// Takes note of what it is being asked. If somebody else `moved` the table and that has
    /// changed the question, answers to the old one are stale from now on.
    pub fn ask(&mut self, question: PromptSnapshot, moved: bool) {
        if moved && !self.answering && question != self.question {
            self.moves += 1;
            self.effect = None;
            self.notice.take_if(|it| !matches!(it, Notice::Fault(_)));
        }
        let lasting = question.prompt.choices.iter().filter_map(|choice| {
            let (key, meaning_id) = (choice.key.clone(), choice.meaning_id?);
            let mut before = self.lasting.iter();
            let before = before.find(|it| it.key == key && it.meaning_id == meaning_id);
            let since = before.map_or(self.moves, |it| it.since);
            Some(LastingChoice {
                key,
                meaning_id,
                since,
            })
        });
        self.lasting = lasting.collect();
        (self.question, self.view_changed) = (question, true);
    }

    pub fn move_to(&mut self, place: Option<TablePlace>) {
        self.place = place;
        self.lasting.clear();
        self.ask(PromptSnapshot::default(), true);
    }

    pub fn end_input(&mut self) {
        self.answering = false;
    }
}
