//! The arithmetic behind a total.

use astral_league::{BreakdownLine, Points};
use astral_ledger::{GameId, PlayerId};
use chrono::NaiveDate;
use serde::Serialize;
use ts_rs::TS;

use crate::page::Page;
use crate::{Person, Result, SeasonResults};

/// Points are exact here, as in `6 2/3`.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct BreakdownView {
    pub player: Person,
    pub rules: String,
    pub games: Page<BreakdownRow>,
    pub byes: Vec<ByeLine>,
    pub adjustments: Vec<AdjustmentRow>,
    pub total: String,
    pub wins: u32,
    pub eclipses: Option<i64>,
    pub seals: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct BreakdownRow {
    pub game: GameId,
    pub night: NaiveDate,
    pub place: u32,
    pub sides: usize,
    pub calculation: String,
    pub points: String,
    /// False when it is not among the player's best.
    pub counts: bool,
    pub won: bool,
    pub eclipses: Option<u32>,
    pub seals: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct ByeLine {
    pub night: NaiveDate,
    pub round: u32,
    pub late: bool,
    pub won: bool,
    pub points: String,
    pub counts: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct AdjustmentRow {
    /// Its number among the season's adjustments.
    pub number: usize,
    pub player: Person,
    pub night: NaiveDate,
    pub points: String,
    pub reason: String,
}

impl SeasonResults {
    pub(crate) fn breakdown(&self, player: &PlayerId, page: usize) -> Result<BreakdownView> {
        let key = self.roster.key(player)?;
        let player = self.roster.person(key);
        let breakdown = self.league().breakdown(key);
        let standing = self.league().unranked(key, &breakdown);
        let (byes, games): (Vec<_>, Vec<_>) = breakdown
            .lines
            .into_iter()
            .partition(BreakdownLine::is_credit);
        let bye = |line: &BreakdownLine| ByeLine {
            night: line.night,
            round: self.byes[line.game].round,
            late: self.byes[line.game].late,
            won: self.league().credits[line.game].is_win,
            points: line.points.to_string(),
            counts: line.counts,
        };
        let line = |line: &BreakdownLine| {
            let summary = &self.summaries[self.summary_of[line.game]];
            let side = &summary.sides[line.side];
            BreakdownRow {
                game: summary.id.clone(),
                night: line.night,
                place: side.place,
                sides: summary.sides.len(),
                calculation: line.calculation.to_string(),
                points: line.points.to_string(),
                counts: line.counts,
                won: summary.sides.iter().all(|other| side.place <= other.place),
                eclipses: side.eclipses,
                seals: side.seals,
            }
        };
        let mut adjustments = self.adjustments()?;
        adjustments.retain(|row| row.player == player);
        Ok(BreakdownView {
            player,
            rules: self.season_rules.scoring_in_words(),
            games: Page::of(&games, page, |each| Ok(line(each)))?,
            byes: byes.iter().map(bye).collect(),
            adjustments,
            total: standing.total.to_string(),
            wins: standing.wins,
            eclipses: standing.tiebreaks[0].total,
            seals: standing.tiebreaks[1].total,
        })
    }

    pub(crate) fn adjustments(&self) -> Result<Vec<AdjustmentRow>> {
        let numbered = self.season_rules.adjustments.iter().enumerate();
        numbered
            .map(|(number, adjustment)| {
                let sign = if adjustment.points > 0.0 { "+" } else { "" };
                Ok(AdjustmentRow {
                    number,
                    player: self.roster.person(self.roster.key(&adjustment.player)?),
                    night: adjustment.night,
                    points: format!("{sign}{}", Points::typed(adjustment.points)),
                    reason: adjustment.reason.clone(),
                })
            })
            .collect()
    }
}
