//! The arithmetic behind a total.

use astral_league::{Line, Points};
use astral_ledger::{GameId, PlayerId};
use chrono::NaiveDate;
use serde::Serialize;
use ts_rs::TS;

use crate::page::Page;
use crate::{Book, Person, Result};

/// Points are exact here, as in `6 2/3`.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct AccountView {
    pub player: Person,
    pub rules: String,
    pub games: Page<AccountLine>,
    pub byes: Vec<ByeLine>,
    pub adjustments: Vec<AdjustmentRow>,
    pub total: String,
    pub wins: u32,
    pub eclipses: Option<i64>,
    pub seals: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct AccountLine {
    pub game: GameId,
    pub night: NaiveDate,
    pub place: u32,
    pub sides: usize,
    pub working: String,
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

impl Book {
    pub(crate) fn account(&self, player: &PlayerId, page: usize) -> Result<AccountView> {
        let key = self.roster.key(player)?;
        let player = self.roster.person(key);
        let account = self.league().account(key);
        let standing = self.league().season.unranked(key, &account);
        let (byes, games): (Vec<_>, Vec<_>) = account.lines.into_iter().partition(Line::is_credit);
        let bye = |line: &Line| ByeLine {
            night: line.night,
            round: self.byes[line.game].round,
            late: self.byes[line.game].late,
            points: line.points.to_string(),
            counts: line.counts,
        };
        let line = |line: &Line| {
            let card = &self.cards[self.card_of[line.game]];
            let side = &card.sides[line.side];
            AccountLine {
                game: card.id.clone(),
                night: line.night,
                place: side.place,
                sides: card.sides.len(),
                working: line.working.to_string(),
                points: line.points.to_string(),
                counts: line.counts,
                won: card.sides.iter().all(|other| side.place <= other.place),
                eclipses: side.eclipses,
                seals: side.seals,
            }
        };
        let mut adjustments = self.adjustments()?;
        adjustments.retain(|row| row.player == player);
        Ok(AccountView {
            player,
            rules: self.charter.scoring_in_words(),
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
        let numbered = self.charter.adjustments.iter().enumerate();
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
