//! Games as lists and standings read them, with no replay.

use chrono::NaiveDate;
use rusqlite::Row;
use serde::de::DeserializeOwned;

use crate::{
    Filing, GameId, Imported, Ledger, Result, SeasonId, Seating, SideResult, Source, Stage, Status,
    Tie,
};

/// A game without its entries or Signs. Merged players and seasons appear as the one they became.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameCard {
    pub id: GameId,
    pub kind: String,
    pub source: Source,
    pub status: Status,
    pub filing: Filing,
    pub imported: Option<Imported>,
    pub seats: Vec<Seating>,
    /// By side number. Empty until the game is finished.
    pub sides: Vec<SideResult>,
    pub decided_by: Option<String>,
    pub ties: Vec<Tie>,
}

/// Which games to list. The default is all of them, the voided ones too.
#[derive(Clone, Debug, Default)]
pub struct GameFilter {
    pub kind: Option<String>,
    pub status: Option<Status>,
    pub season: Option<SeasonId>,
    pub night: Option<NaiveDate>,
    /// Only the last so many in order of play, counted before `season` is applied.
    pub newest: Option<u32>,
}

impl Ledger {
    /// In order of play.
    pub fn games(&self, filter: &GameFilter) -> Result<Vec<GameCard>> {
        let (players, seasons) = (self.merged_players()?, self.merged_seasons()?);
        // Seats are stored by game id, so a long list is quickest to read in that order.
        let order = match filter.newest {
            Some(_) => "night DESC, night_order DESC, id DESC",
            None => "id",
        };
        // The few unfinished games are found by their index, which only a plain comparison uses.
        let status = match filter.status {
            None | Some(Status::Finished) => "(?2 IS NULL OR status = ?2)",
            Some(_) => "status = ?2",
        };
        let mut query = self.db.prepare_cached(&format!(
            "SELECT g.*, s.* FROM (
                 SELECT * FROM games WHERE (?1 IS NULL OR kind = ?1) AND {status}
                 AND (?4 IS NULL OR night = ?4)
                 ORDER BY {order} LIMIT coalesce(?3, -1)
             ) g CROSS JOIN seats s ON s.game = g.id",
        ))?;
        let mut rows = query.query((&filter.kind, filter.status, filter.newest, filter.night))?;
        let mut cards: Vec<GameCard> = Vec::new();
        while let Some(row) = rows.next()? {
            // CROSS JOIN keeps each game's seats together and in their order.
            if row.get::<_, u32>(SEAT + 1)? == 0 {
                cards.push(card(row)?);
            }
            let Some(card) = cards.last_mut() else {
                continue;
            };
            let side = row.get::<_, u8>(SEAT + 2)?.into();
            let player = row.get(SEAT + 3)?;
            let player = players.get(&player).cloned().unwrap_or(player);
            card.seats.push(Seating { player, side });
            if let Some(place) = row.get(SEAT + 4)? {
                let sides = card.sides.len().max(side + 1);
                card.sides.resize_with(sides, SideResult::default);
                card.sides[side] = result(row, place)?;
            }
        }
        for season in cards.iter_mut().flat_map(|card| &mut card.filing.season) {
            if let Some(survivor) = seasons.get(season) {
                season.clone_from(survivor);
            }
        }
        cards.retain(|card| filter.season.is_none() || card.filing.season == filter.season);
        let finals = self.unfiled_finals(&players, &seasons)?;
        for card in cards.iter_mut().filter(|card| finals.contains(&card.id)) {
            card.filing.stage = Stage::Final;
        }
        cards.sort_by(|a, b| a.order_of_play().cmp(&b.order_of_play()));
        Ok(cards)
    }
}

impl GameCard {
    fn order_of_play(&self) -> impl Ord {
        (self.filing.night, self.filing.order, &self.id)
    }
}

/// The first column of `seats` in a joined row.
const SEAT: usize = 16;

fn card(row: &Row<'_>) -> Result<GameCard> {
    let imported = row.get::<_, Option<String>>(9)?.zip(row.get(10)?);
    Ok(GameCard {
        id: row.get(0)?,
        kind: row.get(2)?,
        source: row.get(3)?,
        status: row.get(4)?,
        filing: Filing {
            night: row.get(5)?,
            order: row.get(6)?,
            season: row.get(7)?,
            voided: row.get(8)?,
            round: row.get(13)?,
            table: row.get(14)?,
            stage: row.get(15)?,
        },
        imported: imported.map(|(key, batch)| Imported { key, batch }),
        seats: Vec::new(),
        sides: Vec::new(),
        decided_by: row.get(11)?,
        ties: json_list(row, 12)?,
    })
}

fn result(row: &Row<'_>, place: u32) -> Result<SideResult> {
    Ok(SideResult {
        place,
        points: row.get(SEAT + 5)?,
        omens: row.get(SEAT + 6)?,
        seals: row.get(SEAT + 7)?,
        eclipses: row.get(SEAT + 8)?,
        row_dice: row.get(SEAT + 9)?,
        rolls: json_list(row, SEAT + 10)?,
        left_early: row.get(SEAT + 11)?,
        false_signs: row.get(SEAT + 12)?,
        blessings_given: row.get(SEAT + 13)?,
        blessings_got: row.get(SEAT + 14)?,
        timed_turns: row.get(SEAT + 15)?,
        turn_millis: row.get(SEAT + 16)?,
    })
}

fn json_list<T: DeserializeOwned>(row: &Row<'_>, column: usize) -> Result<Vec<T>> {
    match row.get::<_, Option<String>>(column)? {
        Some(json) => Ok(serde_json::from_str(&json)?),
        None => Ok(Vec::new()),
    }
}
