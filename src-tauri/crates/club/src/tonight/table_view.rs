//! A table as every screen shows it.

use astral_game::Kind;
use astral_ledger::{GameId, GameSummary, SeasonId, Stage, Status, TableId};
use astral_notation::count;
use chrono::NaiveDate;
use serde::Serialize;
use ts_rs::TS;

use super::night::Night;
use super::plan::HandedIn;
use super::table::{Table, TableState};
use crate::games::GameRow;
use crate::slip::Slip;
use crate::table_at::TableAt;
use crate::{Person, Result};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct NightTable {
    pub id: TableId,
    pub state: TableState,
    /// A result is still to come from it.
    pub owes: bool,
    /// None for a game in no round or stage.
    pub at: Option<TableAt>,
    /// From 1, as printed and filed.
    pub round: Option<u32>,
    pub number: Option<u32>,
    /// `Table 3`, `Semi-final 1` or `The final`.
    pub title: String,
    /// With its round, if it has one.
    pub full_title: String,
    pub night: NaiveDate,
    pub kind: String,
    pub season: Option<SeasonId>,
    /// Why it is not among the league games in the standings beside it.
    pub aside: Option<String>,
    /// Everybody at it, in seat order. The first starts.
    pub names: Vec<String>,
    /// Those of them who are on the roster.
    pub players: Vec<Person>,
    /// The one that stands.
    pub game: Option<GameRow>,
    /// Any others that stand too, until the host chooses.
    pub counted_too: Vec<GameRow>,
    pub removed: Option<RemovedGame>,
    /// Results from phones, which differ if there are several.
    pub handed_in: Vec<HandedInView>,
    /// Why they need the host.
    pub slip_trouble: Option<String>,
}

/// A game that was played at a table and no longer counts there.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct RemovedGame {
    pub game: GameId,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct HandedInView {
    pub slip: Slip,
    /// Who sent it.
    pub by: String,
    /// `Ada 9 (2 Eclipses), Bo 4`
    pub text: String,
}

impl Night {
    pub(crate) fn table_view(&self, table: &Table) -> Result<NightTable> {
        let game = table.game();
        let others = table.standing().filter(|it| Some(*it) != game);
        let was_theirs = |game: &&GameSummary| game.seats.iter().any(|it| table.has(&it.player));
        let removed = table.moved.iter().chain(&table.games).rfind(was_theirs);
        let handed_in = table.slips.iter().map(|it| self.handed_in_view(it));
        Ok(NightTable {
            id: table.id.clone(),
            state: table.state(),
            owes: table.owes(),
            at: table.at,
            round: table.at.and_then(TableAt::round_number),
            number: table.number(),
            title: table.title(),
            full_title: table.full_title(),
            night: table.night,
            kind: table.kind.clone(),
            season: table.season.clone(),
            aside: self.aside(table)?,
            names: table.seats.iter().map(|it| it.name.clone()).collect(),
            players: self.roster.people(&self.roster.keys(table.players())?),
            game: game.map(|it| self.row(it)).transpose()?,
            counted_too: others.map(|it| self.row(it)).collect::<Result<_>>()?,
            removed: (removed.filter(|_| table.state() == TableState::Seated)).map(RemovedGame::of),
            handed_in: handed_in.collect::<Result<_>>()?,
            slip_trouble: self.slip_trouble(table),
        })
    }

    /// The semi-finals' or the final's.
    pub(crate) fn stage_views(&self, stage: Stage) -> Result<Vec<NightTable>> {
        let planned = self.tables().filter(|it| it.is_planned);
        let tables = planned.filter(|it| it.at.is_some_and(|at| at.stage == stage));
        tables.map(|it| self.table_view(it)).collect()
    }

    fn aside(&self, table: &Table) -> Result<Option<String>> {
        let staged = table.game().filter(|it| !it.filing.stage.is_league());
        if let Some(game) = staged.filter(|_| table.round().is_some()) {
            return Ok(self.row(game)?.title);
        }
        let is_the_nights = (&table.kind, &table.season) == (&self.scope.kind, &self.scope.season);
        Ok(match self.season_with(table.season.as_ref()) {
            _ if is_the_nights || table.state() == TableState::Seated => None,
            Some(season) => Some(format!("Counts in {}", season.name)),
            None if table.kind == self.scope.kind => Some("A friendly".to_owned()),
            None => Some(format!("A friendly of {}", Kind::named(&table.kind)?.title)),
        })
    }

    pub(super) fn handed_in_view(&self, handed_in: &HandedIn) -> Result<HandedInView> {
        let slip = &handed_in.slip;
        let rows = slip.rows.iter().map(|row| {
            let side = self.roster.team(&self.roster.keys(&row.players)?);
            let result = match slip.by_places {
                true => format!("{side} in place {}", row.place),
                false => format!("{side} {}", row.points),
            };
            // Two slips may differ in these alone.
            let figures = [
                (&row.eclipses, "Eclipse", "Eclipses"),
                (&row.seals, "Seal", "Seals"),
                (&row.row, "Row die", "Row dice"),
            ];
            let figures = figures.into_iter().filter_map(|(typed, one, many)| {
                Some(count(typed.trim().parse::<u32>().ok()?, one, many))
            });
            let rolloff = row.won_rolloff.then(|| "won the roll-off".to_owned());
            Ok(match Vec::from_iter(figures.chain(rolloff)).join(", ") {
                none if none.is_empty() => result,
                figures => format!("{result} ({figures})"),
            })
        });
        Ok(HandedInView {
            slip: slip.clone(),
            by: self.senders_of(handed_in)?,
            text: rows.collect::<Result<Vec<_>>>()?.join(", "),
        })
    }
}

impl RemovedGame {
    /// For a game that does not stand, or else is on another night.
    fn of(game: &GameSummary) -> Self {
        let what = match &game.filing {
            filing if filing.replaced => "replaced".to_owned(),
            filing if filing.voided => "voided".to_owned(),
            _ if game.status == Status::Abandoned => "abandoned".to_owned(),
            filing => format!("moved to {}", filing.night.format("%-d %B %Y")),
        };
        Self {
            game: game.id.clone(),
            text: format!("Its game was {what}."),
        }
    }
}
