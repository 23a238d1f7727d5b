//! A season's final, and its champion.

use astral_league::{Standing, lineup};
use astral_ledger::{GameCard, GameId, Ledger, PlayerId, SeasonId, Status};
use serde::Serialize;
use ts_rs::TS;

use crate::charter::{Charter, FinalTable};
use crate::error::{Result, refuse};
use crate::games::{GameRow, Lister, card};
use crate::names::listed;
use crate::seasons::{amend, season};
use crate::{Book, Person, Roster, Scope};

const USUAL_FINAL: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "stage", rename_all = "snake_case")]
#[ts(export_to = "club.ts")]
pub enum FinalView {
    /// Who would sit down now.
    Proposed {
        seats: Vec<Finalist>,
        substitutes: Vec<Finalist>,
        /// Level in the standings, with too few seats left for all of them.
        level: Vec<Person>,
    },
    Seated {
        seats: Vec<Person>,
        /// The game, from when it starts.
        game: Option<GameRow>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct Finalist {
    pub player: Person,
    pub rank: Option<u32>,
    /// From below the qualification line.
    pub substitute: bool,
}

/// Whether just these players are in the game.
pub(crate) fn is_between(card: &GameCard, players: &[PlayerId], roster: &Roster) -> bool {
    let sorted = |keys: Result<Vec<usize>>| {
        let mut keys = keys.ok()?;
        keys.sort_unstable();
        Some(keys)
    };
    let seated = card.seats.iter().map(|seat| &seat.player);
    card.seats.len() == players.len() && sorted(roster.keys(seated)) == sorted(roster.keys(players))
}

/// Whether a game of the charter's season could be its final. The first that could, is.
pub(crate) fn is_final(card: &GameCard, charter: &Charter, roster: &Roster) -> bool {
    let stands = !card.filing.voided && card.status != Status::Abandoned;
    charter.final_table.as_ref().is_some_and(|table| {
        stands && is_between(card, &table.seats, roster) && !table.earlier.contains(&card.id)
    })
}

/// The season's final, finished or not.
pub(crate) fn game(ledger: &Ledger, id: &SeasonId, roster: &Roster) -> Result<Option<GameCard>> {
    let season = season(ledger, id)?;
    let charter = Charter::of(&season)?;
    if charter.final_table.is_none() {
        return Ok(None);
    }
    let mut games = ledger.games(&Scope::of(&season).filter())?;
    games.retain(|card| is_final(card, &charter, roster));
    let finished = games
        .iter()
        .position(|card| card.status == Status::Finished);
    Ok(games.into_iter().nth(finished.unwrap_or(0)))
}

pub fn view(ledger: &Ledger, id: &SeasonId, absent: &[PlayerId]) -> Result<FinalView> {
    let book = Book::load(ledger, &Scope::of(&season(ledger, id)?))?;
    let roster = &book.roster;
    if let Some(table) = &book.charter.final_table {
        let lister = Lister::new(ledger)?;
        return Ok(FinalView::Seated {
            seats: roster.people(&roster.keys(&table.seats)?),
            game: game(ledger, id, roster)?
                .map(|card| lister.row(&card))
                .transpose()?,
        });
    }
    let standings = book.league().standings();
    let line = book
        .charter
        .qualify
        .map_or(USUAL_FINAL, |line| line as usize);
    let lineup = lineup(
        &standings,
        line.min(book.kind.most_seats),
        &roster.keys(absent)?,
    );
    let finalists = |keys: &[usize]| {
        let chosen = standings
            .iter()
            .filter(|standing| keys.contains(&standing.player));
        chosen
            .map(|standing| Finalist {
                player: roster.person(standing.player),
                rank: standing.rank,
                substitute: !astral_league::qualifies(standing, line as u32),
            })
            .collect()
    };
    Ok(FinalView::Proposed {
        seats: finalists(&lineup.seats),
        substitutes: finalists(&lineup.substitutes),
        level: roster.people(&lineup.level),
    })
}

pub fn seat(ledger: &Ledger, id: &SeasonId, seats: Vec<PlayerId>) -> Result<()> {
    seat_at(ledger, id, seats, None)
}

/// Takes a game that has been recorded already as its season's final.
pub fn declare(ledger: &Ledger, game: &GameId) -> Result<()> {
    let card = card(ledger, game)?;
    let Some(season) = card.filing.season.as_ref().filter(|_| !card.filing.voided) else {
        return refuse("Only a game that counts in a season can be its final.");
    };
    let seats = card.seats.iter().map(|seat| seat.player.clone()).collect();
    seat_at(ledger, season, seats, Some(game))
}

fn seat_at(
    ledger: &Ledger,
    id: &SeasonId,
    seats: Vec<PlayerId>,
    game: Option<&GameId>,
) -> Result<()> {
    let roster = Roster::load(ledger)?;
    let season = season(ledger, id)?;
    let keys = roster.keys(&seats)?;
    crate::slip::check_table(&crate::Kind::named(&season.kind)?, &keys, &roster)?;
    let games = ledger.games(&Scope::of(&season).filter())?.into_iter();
    let earlier = games.filter(|card| is_between(card, &seats, &roster) && Some(&card.id) != game);
    let earlier = earlier.map(|card| card.id).collect();
    let names: Vec<String> = keys.iter().map(|&key| roster[key].label()).collect();
    amend(ledger, id, |charter| {
        charter.final_table = Some(FinalTable { seats, earlier });
        Ok(format!("Final seated: {}", listed(&names)))
    })
}

pub fn unseat(ledger: &Ledger, id: &SeasonId) -> Result<()> {
    amend(ledger, id, |charter| {
        charter.final_table = None;
        Ok("Final unseated".to_owned())
    })
}

impl Book {
    /// The final's winners or, in a season that closed without one, its leaders.
    pub(crate) fn champions(&self, standings: &[Standing<usize>]) -> Vec<usize> {
        if let Some(at) = self.final_game {
            let sides = &self.played[at].sides;
            let best = sides.iter().map(|side| side.place).min();
            let winners = sides.iter().filter(|side| Some(side.place) == best);
            return winners.flat_map(|side| side.players.clone()).collect();
        }
        let closed = self.season.as_ref().is_some_and(|season| season.closed);
        let leaders = standings
            .iter()
            .filter(|standing| closed && standing.rank == Some(1));
        leaders.map(|standing| standing.player).collect()
    }
}
