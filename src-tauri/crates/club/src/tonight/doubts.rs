//! Questions about a slip that could be recorded, but can hardly be right.

use astral_ledger::{GameId, GameSummary, Ledger, SideResult, Status, TableId};
use chrono::NaiveDate;
use serde::Deserialize;
use ts_rs::TS;

use super::night::Night;
use super::table::Table;
use crate::season_results::teams;
use crate::slip::Slip;
use crate::table_at::TableAt;
use crate::{Result, Roster};

/// Where a slip is going.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[ts(export_to = "club.ts")]
pub struct SlipFor {
    pub night: NaiveDate,
    pub table: Option<TableId>,
    /// The game that it corrects.
    pub game: Option<GameId>,
}

pub fn doubts(ledger: &Ledger, slip: &Slip, place: &SlipFor) -> Result<Vec<String>> {
    let night = Night::load(ledger, place.night)?;
    let own = match (&place.table, &place.game) {
        (Some(id), _) => night.table(id).ok(),
        (None, Some(game)) => night.table_of(game).ok(),
        (None, None) => None,
    };
    Ok(night.doubts(slip, &slip.roster(ledger)?, own, place.game.as_ref()))
}

impl Night {
    /// For a slip that is going to the table `own`, or that corrects a game.
    pub(super) fn doubts(
        &self,
        slip: &Slip,
        roster: &Roster,
        own: Option<&Table>,
        corrected: Option<&GameId>,
    ) -> Vec<String> {
        let Ok(placed) = slip.place(roster) else {
            return Vec::new();
        };
        let mut doubts = Vec::new();

        let places = slip
            .rows
            .iter()
            .filter_map(|row| row.place.trim().parse::<u32>().ok());
        if let Some(best @ 2..) = places.min().filter(|_| slip.by_places) {
            doubts.push(format!(
                "The places start at {best}. Is the winner missing?"
            ));
        }

        let result = summary(&placed.teams, &placed.outcome.sides);
        let is_same = |game: &GameSummary| {
            let same_result = summary_of(game, roster).is_ok_and(|it| it.as_ref() == Some(&result));
            corrected != Some(&game.id) && game.kind == slip.kind && same_result
        };
        if let Some(table) = self.own_tables().find(|it| it.game().is_some_and(is_same)) {
            let at = table.at.map(|at| format!(" ({})", at.full_title()));
            doubts.push(format!(
                "The same result is in already for this night{}. Was it played twice?",
                at.unwrap_or_default()
            ));
        }

        let Some(own) = own.and_then(|table| table.at) else {
            return doubts;
        };
        let is_beside = |at: TableAt| at != own && (at.stage, at.round) == (own.stage, own.round);
        for table in self.own_tables().filter(|it| it.at.is_some_and(is_beside)) {
            let players = placed.teams.iter().flatten().map(|&key| &roster[key]);
            for player in players.filter(|it| table.has(&it.id)) {
                doubts.push(format!(
                    "{} is also at {} in this round. Is this the right player?",
                    player.label(),
                    table.title().to_lowercase()
                ));
            }
        }
        doubts
    }
}

/// Each player with their points or, where there are none, their place.
type Summary = Vec<(usize, Result<i32, u32>)>;

fn summary(teams: &[Vec<usize>], sides: &[SideResult]) -> Summary {
    let each = teams
        .iter()
        .zip(sides)
        .flat_map(|(team, side)| team.iter().map(|&key| (key, side.points.ok_or(side.place))));
    let mut all: Summary = each.collect();
    all.sort_unstable();
    all
}

fn summary_of(game: &GameSummary, roster: &Roster) -> Result<Option<Summary>> {
    let teams = teams(game, roster)?;
    Ok((game.status == Status::Finished).then(|| summary(&teams, &game.sides)))
}
