//! Where a player belongs. Every phone goes by this.

use astral_game::Kind;
use astral_ledger::{PlayerId, TableId};
use serde::Serialize;
use ts_rs::TS;

use super::live::SeatedPlayer;
use super::night::Night;
use super::table::{Table, TableState};
use crate::Result;
use crate::slip::{Slip, SlipRow};

const NEXT_TABLE: &str = "Your next table will appear here.";

/// Whose place is asked for.
#[derive(Clone, Copy, Debug)]
pub enum Somebody<'a> {
    Player(&'a SeatedPlayer),
    /// The phone in the middle of this table, or one that watches it.
    AtTable(&'a TableId),
}

/// The first of these that applies.
#[derive(Clone, Copy, Debug)]
pub enum Belongs<'a> {
    Live(&'a Table),
    /// At the result that they have just had.
    Result,
    /// At their earliest table that owes a result.
    Owing(&'a Table),
    Bye,
    /// At no table of a round that goes on.
    Resting,
    Waiting,
}

/// What a phone shows when it shows no game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct Whereabouts {
    pub heading: String,
    pub lines: Vec<String>,
    /// Those that it may hand in a result for, the earliest first.
    pub tables: Vec<OwnTable>,
    /// Whether its player is checked in. None if there is no night to check in to.
    pub here: Option<bool>,
    /// Whether it has a table to call the host to.
    pub may_call: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct OwnTable {
    pub id: TableId,
    pub title: String,
    pub state: TableState,
    /// Whether any slip waits, and whether this phone has sent one.
    pub handed_in: bool,
    pub sent: bool,
}

impl Night {
    /// `result` is the night as it was when their last live game ended, unless they have dismissed it.
    pub fn belongs(&self, who: Somebody<'_>, result: Option<&Self>) -> Belongs<'_> {
        let own: Vec<&Table> = self.tables_of(who).collect();
        let live = own.iter().find(|it| it.live.is_some());
        if let Some(table) = live.filter(|it| it.live.iter().all(|it| it.since == self.date)) {
            return Belongs::Live(table);
        }
        let was_seated_at =
            |then: &Self, table: &Table| then.tables_of(who).any(|it| it.id == table.id);
        if result.is_some_and(|then| own.iter().all(|it| was_seated_at(then, it))) {
            return Belongs::Result;
        }
        if let Some(table) = self.owed_by(who).find(|it| it.live.is_none()) {
            return Belongs::Owing(table);
        }
        // A game of another night has them only while this one does not.
        if let Some(table) = live {
            return Belongs::Live(table);
        }
        let last = self.plan.rounds.len().checked_sub(1);
        let last = last.filter(|&round| self.round(round).any(Table::owes));
        match last.zip(self.player(who)) {
            Some((round, player)) if self.bye_of(round, &player).is_some_and(|it| !it.late) => {
                Belongs::Bye
            }
            Some((round, player)) if !self.is_seated(round, &player) => Belongs::Resting,
            _ => Belongs::Waiting,
        }
    }

    /// A game that was left unfinished claims nobody.
    pub fn owed_by(&self, who: Somebody<'_>) -> impl Iterator<Item = &Table> {
        self.tables_of(who)
            .filter(|it| it.owes() && it.state() != TableState::Unfinished)
    }

    /// Where they belong, or else where they last had a result.
    pub fn table_now(&self, who: Somebody<'_>) -> Option<&Table> {
        match self.belongs(who, None) {
            Belongs::Live(table) | Belongs::Owing(table) => Some(table),
            _ => self.last_recorded(who),
        }
    }

    fn last_recorded(&self, who: Somebody<'_>) -> Option<&Table> {
        let recorded = self
            .tables_of(who)
            .filter(|it| it.state() == TableState::Recorded);
        recorded.max_by_key(|it| it.game().map(|it| (it.filing.night, it.filing.order)))
    }

    /// The table that is set in the place of one that is done with, whose number it had.
    pub fn table_after(&self, id: &TableId, number: u32) -> Option<&Table> {
        let state = self.owed_by(Somebody::AtTable(id)).next().map(Table::state);
        let next = self.tables().filter(|it| {
            it.number() == Some(number) && it.owes() && it.state() != TableState::Unfinished
        });
        let next = next.min_by_key(|it| it.live.is_none())?;
        match state {
            None => Some(next),
            Some(TableState::HandedIn) => Some(next).filter(|it| it.live.is_some()),
            Some(_) => None,
        }
    }

    fn tables_of(&self, who: Somebody<'_>) -> impl Iterator<Item = &Table> {
        let (player, id) = match who {
            Somebody::Player(player) => (Some(self.resolved(player)), None),
            Somebody::AtTable(id) => (None, self.table_in_use(id).map(|it| &it.id)),
        };
        self.tables().filter(move |table| match &player {
            Some(player) => table.seats.iter().any(|it| it.is(player)),
            None => Some(&table.id) == id,
        })
    }

    /// Their id, if they are on the roster.
    pub fn player(&self, who: Somebody<'_>) -> Option<PlayerId> {
        let Somebody::Player(player) = who else {
            return None;
        };
        self.resolved(player).player.or_else(|| {
            let mut everybody = self.roster.players().map(|(_, it)| it);
            Some(everybody.find(|it| it.label() == player.name)?.id.clone())
        })
    }

    pub fn whereabouts(&self, who: Somebody<'_>) -> Whereabouts {
        let player = self.player(who);
        let is_a_night = !self.plan.present.is_empty() || !self.plan.rounds.is_empty();
        let here =
            (player.as_ref().filter(|_| is_a_night)).map(|it| self.plan.present.contains(it));
        let own_table = |table: &Table| OwnTable {
            id: table.id.clone(),
            title: table.full_title(),
            state: table.state(),
            handed_in: table.is_handed_in(),
            sent: table.has_slip_from(&player),
        };
        let tableless = |heading: &str, next: &str| {
            let result = self.last_recorded(who).and_then(|table| {
                let result = self.row(table.game()?).ok()?.summary();
                Some(format!("{}: {result}.", table.full_title()))
            });
            (
                heading.to_owned(),
                result.into_iter().chain([next.to_owned()]).collect(),
            )
        };
        let (heading, lines) = match (self.belongs(who, None), who) {
            (Belongs::Live(table) | Belongs::Owing(table), _) => {
                let later = self.owed_by(who).filter(|it| it.id != table.id);
                let later =
                    later.map(|it| format!("Then: {}, {}", it.name(), self.company(it, who)));
                let leaving =
                    (here == Some(false)).then(|| "You leave after this game.".to_owned());
                let lines = [self.company(table, who)].into_iter();
                let lines = lines.chain(self.progress(table, &player)).chain(later);
                (table.full_title(), lines.chain(leaving).collect())
            }
            (_, Somebody::AtTable(_)) => tableless(
                "No game is here",
                "The next game at this table will appear here.",
            ),
            _ if here == Some(false) => {
                tableless("You are checked out", "Check in to be seated again.")
            }
            (Belongs::Bye, _) => tableless("You have a bye", NEXT_TABLE),
            (Belongs::Resting, _) => tableless("You sit this round out", NEXT_TABLE),
            (Belongs::Result | Belongs::Waiting, _) => tableless("You are in", NEXT_TABLE),
        };
        Whereabouts {
            heading,
            lines,
            tables: self.owed_by(who).map(own_table).collect(),
            here,
            may_call: self.table_now(who).is_some(),
        }
    }

    /// What follows a table's title: `with Bo and Cy. You start.`
    fn company(&self, table: &Table, who: Somebody<'_>) -> String {
        let own = match who {
            Somebody::Player(player) => Some(self.resolved(player)),
            Somebody::AtTable(_) => None,
        };
        let is_own = |seat: &SeatedPlayer| own.as_ref().is_some_and(|it| it.is(seat));
        let others = table.seats.iter().filter(|it| !is_own(it));
        let others = astral_notation::list(others.map(|it| &it.name));
        let is_to_start = matches!(table.state(), TableState::Seated | TableState::OnPaper);
        match table.seats.first().filter(|_| is_to_start) {
            Some(first) if is_own(first) => format!("with {others}. You start."),
            Some(first) => format!("with {others}. {} starts.", first.name),
            None => format!("with {others}."),
        }
    }

    /// How a table's result is coming along, for somebody who may have sent it.
    fn progress(&self, table: &Table, sender: &Option<PlayerId>) -> Option<String> {
        let Some(first) = table.slips.first() else {
            return (table.is_on_paper).then(|| "This table plays on paper.".to_owned());
        };
        Some(match self.slip_trouble(table) {
            Some(trouble) => format!("The result has gone to the host. {trouble}"),
            None if first.by.contains(sender) => {
                "The result counts once another player agrees. If nobody else has a phone, call the host."
                    .to_owned()
            }
            None => format!("The result is in from {}. Do you agree?", self.senders_of(first).ok()?),
        })
    }

    /// The sender's own slip, or else the one that waits, or else a blank one with the sides filled in.
    pub fn slip_for(&self, table: &Table, sender: &Option<PlayerId>) -> Result<Slip> {
        let own = table.slips.iter().find(|it| it.by.contains(sender));
        if let Some(handed_in) = own.or(table.slips.first()) {
            return Ok(handed_in.slip.clone());
        }
        let sides = Kind::named(&table.kind)?.sides(&Vec::from_iter(table.players().cloned()));
        let row = |players| SlipRow {
            players,
            ..SlipRow::default()
        };
        Ok(Slip {
            kind: table.kind.clone(),
            rows: sides.into_iter().map(row).collect(),
            ..Slip::default()
        })
    }
}
