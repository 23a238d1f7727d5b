//! Points given or taken outside any game.

use astral_league::{Points, RulesError};
use astral_ledger::{Ledger, PlayerId, SeasonId};
use chrono::NaiveDate;

use crate::charter::Adjustment;
use crate::error::{Result, refuse};

use super::amend;

pub fn adjust(
    ledger: &Ledger,
    id: &SeasonId,
    player: PlayerId,
    night: NaiveDate,
    points: f64,
    reason: &str,
) -> Result<()> {
    let reason = reason.trim().to_owned();
    if reason.is_empty() {
        return refuse("An adjustment needs a reason.");
    }
    if points == 0.0 {
        return refuse("Give the points to add, or with a minus sign those to take away.");
    }
    if !Points::can_hold(points) {
        return Err(RulesError::Unusable(points).into());
    }
    let name = ledger.player(&player)?.label();
    amend(ledger, id, |charter| {
        let label = format!("{name} adjusted by {points:+}: {reason}");
        charter.adjustments.push(Adjustment {
            player,
            night,
            points,
            reason,
        });
        Ok(label)
    })
}

pub fn withdraw_adjustment(ledger: &Ledger, id: &SeasonId, number: usize) -> Result<()> {
    amend(ledger, id, |charter| {
        if number >= charter.adjustments.len() {
            return refuse("That adjustment has been withdrawn already.");
        }
        let Adjustment {
            player,
            points,
            reason,
            ..
        } = charter.adjustments.remove(number);
        let name = ledger.player(&player)?.label();
        Ok(format!(
            "Withdrew {name}’s adjustment of {points:+}: {reason}"
        ))
    })
}
