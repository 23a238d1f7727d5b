//! The Scholar's Record across all games.

use astral_ledger::{GameId, Ledger, PlayerId, SeasonId, SignFilter};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::page::{PAGE, Page, first_of_page};
use crate::{Person, Result, Roster};

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, TS)]
#[serde(default)]
#[ts(export_to = "club.ts")]
pub struct SignQuery {
    pub player: Option<PlayerId>,
    /// `omen` takes in `perfect-omen`.
    pub sign: Option<String>,
    pub season: Option<SeasonId>,
    pub from: Option<NaiveDate>,
    pub to: Option<NaiveDate>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct SignsView {
    pub signs: Page<SignRow>,
    /// Of all the Signs that pass the filter. Omens include the Perfect ones.
    pub omens: usize,
    pub seals: usize,
    pub eclipses: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct SignRow {
    pub game: GameId,
    pub night: NaiveDate,
    pub player: Person,
    pub sign: String,
    pub points: u32,
    pub stand: String,
    pub way: String,
}

/// The newest first.
pub fn signs(ledger: &Ledger, query: SignQuery, page: usize) -> Result<SignsView> {
    let roster = Roster::load(ledger)?;
    let merged = ledger.merged_seasons()?;
    let player = query.player.map(|id| roster.key(&id)).transpose()?;
    let filter = SignFilter {
        players: player.map(|key| {
            roster
                .records_of(key)
                .map(|record| record.id.clone())
                .collect()
        }),
        signs: query.sign.map(|sign| vec![format!("perfect-{sign}"), sign]),
        seasons: query.season.map(|id| {
            let doubles = merged.iter().filter(|(_, survivor)| **survivor == id);
            doubles
                .map(|(double, _)| double.clone())
                .chain([id.clone()])
                .collect()
        }),
        from: query.from,
        to: query.to,
    };
    let counts = ledger.sign_counts(&filter)?;
    let count = |ending: &str| -> usize {
        counts
            .iter()
            .filter(|(sign, _)| sign.ends_with(ending))
            .map(|(_, count)| count)
            .sum()
    };
    let total = counts.iter().map(|(_, count)| count).sum();
    let first = first_of_page(page, total);
    let rows = ledger.signs(&filter, first, PAGE)?.into_iter().map(|line| {
        Ok(SignRow {
            player: roster.person(roster.key(&line.player)?),
            game: line.game,
            night: line.night,
            sign: line.scored.sign,
            points: line.scored.points,
            stand: line.scored.stand,
            way: line.scored.way,
        })
    });
    Ok(SignsView {
        signs: Page {
            rows: rows.collect::<Result<_>>()?,
            first,
            size: PAGE,
            total,
        },
        omens: count("omen"),
        seals: count("seal"),
        eclipses: count("eclipse"),
    })
}
