//! What a player takes home. One shape serves for the picture, the text and the club's site.

mod game;
mod message;
mod night;
mod parts;
mod season;

use astral_ledger::{GameId, Ledger, PlayerId};
use chrono::{NaiveDate, Utc};
use serde::Deserialize;
use ts_rs::TS;

pub use parts::{ShareCard, ShareCardList, ShareCardRow};

use crate::{NightCache, Result, Scope, SeasonResults};

/// A missing date means tonight.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "of", rename_all = "kebab-case")]
#[ts(export_to = "room.ts")]
pub enum ShareCardOf {
    Game { game: GameId },
    Seating { date: Option<NaiveDate> },
    Night { date: Option<NaiveDate> },
    Standings { scope: Scope },
    Player { scope: Scope, player: PlayerId },
    Champion { scope: Scope },
}

impl ShareCardOf {
    pub(crate) fn make(
        self,
        ledger: &Ledger,
        cache: &NightCache,
        tonight: NaiveDate,
    ) -> Result<ShareCard> {
        match self {
            Self::Game { game } => game::result(ledger, &game, tonight),
            Self::Seating { date } => {
                let cache = cache.on(date, tonight);
                night::seating(&cache.view(ledger, date.unwrap_or(tonight), Utc::now())?)
            }
            Self::Night { date } => {
                let cache = cache.on(date, tonight);
                Ok(message::card(
                    &*cache.report(ledger, date.unwrap_or(tonight))?,
                ))
            }
            Self::Standings { scope } => {
                Ok(season::standings(&SeasonResults::load(ledger, &scope)?))
            }
            Self::Player { scope, player } => {
                let results = SeasonResults::load(ledger, &scope)?;
                results.player_card(&results.standings(), &player)
            }
            Self::Champion { scope } => season::champion(ledger, &scope),
        }
    }
}
