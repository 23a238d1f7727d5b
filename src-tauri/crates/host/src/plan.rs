//! What the Setup page asks for.

use astral_club::TableSetup;
use astral_game::{Result, StoredSetup, refused};
use astral_ledger::{Filing, PlayerId, SeasonId, Stage};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::games::GamePlan;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "host.ts")]
pub struct SetupPlan {
    /// Clockwise.
    pub seats: Vec<PlannedSeat>,
    /// `None` leaves it to the opening rolls.
    pub starter: Option<usize>,
    /// Whether a second press turns the next glass.
    pub second_press: bool,
    /// The wins that take the match, if these players are playing one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub first_to: Option<u32>,
    pub season: Option<SeasonId>,
    pub game: GamePlan,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "host.ts")]
pub struct PlannedSeat {
    pub name: String,
    /// `None` finds the player by name, or adds one to the roster.
    pub player: Option<PlayerId>,
    /// Seconds. `None` when the table uses its own hourglasses.
    pub glass: Option<u32>,
    /// When a game's setup is changed: whose entries this seat keeps.
    pub alias: Option<String>,
}

/// A game's place in a club night.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "host.ts")]
pub struct Fixture {
    /// `None` in the semi-finals and the final.
    pub round: Option<u32>,
    /// The number on its slip.
    pub table: u32,
    pub stage: Stage,
}

impl Fixture {
    pub(crate) fn of(filing: &Filing) -> Option<Self> {
        Some(Self {
            round: filing.round,
            table: filing.table?,
            stage: filing.stage,
        })
    }
}

/// How a night's tables are played, whoever sits down to them.
#[derive(Deserialize)]
struct HouseRules {
    game: GamePlan,
    glass: Option<u32>,
    second_press: bool,
}

impl SetupPlan {
    /// For a table at its first rolls. Under house rules its first seat starts.
    pub(crate) fn of(table: &astral_club::LiveTable, setup: &TableSetup) -> Result<Self> {
        let unreadable = |cause| refused(format!("The table’s setup cannot be read: {cause}."));
        let rules = match setup {
            TableSetup::Plan(plan) => return Self::deserialize(plan).map_err(unreadable),
            TableSetup::HouseRules(rules) => HouseRules::deserialize(rules).map_err(unreadable)?,
        };
        let seats = table.seats.iter().map(|seat| PlannedSeat {
            name: seat.name.clone(),
            player: seat.player.clone(),
            glass: rules.glass,
            alias: None,
        });
        Ok(Self {
            seats: seats.collect(),
            starter: Some(0),
            second_press: rules.second_press,
            first_to: None,
            season: table.season.clone(),
            game: rules.game,
        })
    }

    pub(crate) fn stored(&self) -> StoredSetup {
        StoredSetup {
            second_press: self.second_press,
            first_to: self.first_to.filter(|&wins| wins > 1),
        }
    }

    /// Each seat's name, and its player if the plan knows them.
    pub(crate) fn players(&self) -> impl Iterator<Item = (&str, Option<&PlayerId>)> {
        self.seats
            .iter()
            .map(|seat| (seat.name.trim(), seat.player.as_ref()))
    }

    pub(crate) fn names(&self) -> Vec<String> {
        let names = self.seats.iter().map(|seat| seat.name.trim().to_owned());
        names.collect()
    }
}
