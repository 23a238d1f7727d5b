//! The Rows that a player misread, for "Sign or no Sign?" to deal from.

use astral_game::ASSEMBLY;
use astral_ledger::Ledger;
use astral_notation::list;
use serde::Serialize;
use ts_rs::TS;

use super::{has_entries, review_if_any};
use crate::{Result, Roster, RosterMatch, Scope};

const MOST_GAMES: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "review.ts")]
pub struct OwnRow {
    pub faces: [String; 4],
    pub stand: String,
    /// The game that it came from. It does not give the answer away.
    pub source: String,
}

/// The newest first. Somebody who is not on the roster has none.
pub(super) fn of(ledger: &Ledger, name: &str) -> Result<Vec<OwnRow>> {
    let roster = Roster::load(ledger)?;
    let RosterMatch::One(player) = roster.find(name) else {
        return Ok(Vec::new());
    };
    let games = ledger.games(&Scope::all(ASSEMBLY.word).filter())?;
    let played = games
        .iter()
        .rev()
        .filter(|it| has_entries(it) && it.stands());
    let own = played.filter_map(|game| {
        let seat = game.seats.iter().find(|seat| seat.player == player.id)?;
        Some((game, seat.side))
    });
    let mut rows: Vec<OwnRow> = Vec::new();
    for (game, side) in own.take(MOST_GAMES) {
        let Some(review) = review_if_any(ledger, game)? else {
            continue;
        };
        let others = (review.players.iter().enumerate()).filter(|&(other, _)| other != side);
        let others = list(others.map(|(_, other)| &other.name));
        let night = game.filing.night.format("%-d %B %Y");
        for mistake in review.mistakes.into_iter().filter(|it| it.side == side) {
            let is_same = |it: &OwnRow| it.faces == mistake.faces && it.stand == mistake.stand;
            if !rows.iter().any(is_same) {
                let (number, when) = (game.filing.order, mistake.when);
                rows.push(OwnRow {
                    source: format!("From game {number} of {night}, against {others}, {when}."),
                    faces: mistake.faces,
                    stand: mistake.stand,
                });
            }
        }
    }
    Ok(rows)
}
