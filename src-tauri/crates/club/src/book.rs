//! The results that a season's figures are worked out from.

use std::collections::BTreeSet;

use astral_league::{Adjustment, Game, Points, Ratings, Side};
use astral_ledger::{
    GameCard, GameFilter, GameId, GameRecord, Ledger, Player, Season, SeasonId, Status,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::charter::Charter;
use crate::finals::is_final;
use crate::{Kind, Result, Roster, seasons};

/// One season, or every game of one kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "club.ts")]
pub struct Scope {
    pub kind: String,
    pub season: Option<SeasonId>,
}

impl Scope {
    pub fn of(season: &Season) -> Self {
        Self {
            kind: season.kind.clone(),
            season: Some(season.id.clone()),
        }
    }

    pub fn all(kind: &str) -> Self {
        Self {
            kind: kind.to_owned(),
            season: None,
        }
    }

    pub(crate) fn filter(&self) -> GameFilter {
        GameFilter {
            kind: Some(self.kind.clone()),
            season: self.season.clone(),
            ..GameFilter::default()
        }
    }
}

/// A scope's finished games, read once for any number of figures.
pub struct Book {
    pub(crate) kind: Kind,
    pub(crate) roster: Roster,
    pub(crate) season: Option<Season>,
    pub(crate) charter: Charter,
    /// Every game of the kind that counts, in order of play. Ratings go by all of them.
    pub(crate) cards: Vec<GameCard>,
    pub(crate) played: Vec<Game<usize>>,
    /// The games behind the standings, and where each is in `cards`.
    pub(crate) games: Vec<Game<usize>>,
    pub(crate) card_of: Vec<usize>,
    /// Where the final is in `cards`. It names the champion, and gives no league points.
    pub(crate) final_game: Option<usize>,
    pub(crate) guests: BTreeSet<usize>,
    adjustments: Vec<Adjustment<usize>>,
}

impl Book {
    pub fn load(ledger: &Ledger, scope: &Scope) -> Result<Self> {
        Self::preview(ledger, scope, &[], &[])
    }

    /// As it would be with `extra` games and `newcomers` stored too. Of the extra games, a
    /// season counts those filed under it.
    pub fn preview(
        ledger: &Ledger,
        scope: &Scope,
        extra: &[GameRecord],
        newcomers: &[Player],
    ) -> Result<Self> {
        let season = scope
            .season
            .as_ref()
            .map(|id| seasons::season(ledger, id))
            .transpose()?;
        let kind = Kind::named(season.as_ref().map_or(&scope.kind, |season| &season.kind))?;
        let mut cards = ledger.games(&GameFilter {
            status: Some(Status::Finished),
            ..Scope::all(kind.word).filter()
        })?;
        let extra = extra
            .iter()
            .filter(|game| game.kind == kind.word && game.outcome.is_some());
        cards.extend(extra.map(|game| card(&GameId(String::new()), game)));
        cards.retain(|card| !card.filing.voided);
        cards.sort_by_key(|card| (card.filing.night, card.filing.order));

        // Read after the games, so that it has everybody in them whatever another process writes.
        let mut roster = Roster::load(ledger)?;
        newcomers
            .iter()
            .for_each(|player| roster.add(player.clone()));
        Self::new(kind, roster, season, cards)
    }

    fn new(
        kind: Kind,
        roster: Roster,
        season: Option<Season>,
        cards: Vec<GameCard>,
    ) -> Result<Self> {
        let charter = season
            .as_ref()
            .map(Charter::of)
            .transpose()?
            .unwrap_or_default();
        let played: Vec<_> = cards
            .iter()
            .map(|card| result(card, &roster))
            .collect::<Result<_>>()?;
        let in_scope = |&at: &usize| {
            season
                .as_ref()
                .is_none_or(|season| cards[at].filing.season.as_ref() == Some(&season.id))
        };
        let mut card_of: Vec<usize> = (0..cards.len()).filter(in_scope).collect();
        let final_at = card_of
            .iter()
            .position(|&at| is_final(&cards[at], &charter, &roster));
        let final_game = final_at.map(|at| card_of.remove(at));
        let guests = match &charter.guests_at_close {
            Some(frozen) => roster.keys(frozen)?.into_iter().collect(),
            None => roster
                .players()
                .filter(|(_, p)| p.guest)
                .map(|(key, _)| key)
                .collect(),
        };
        let adjustments = charter.adjustments.iter().map(|adjustment| {
            Ok(Adjustment {
                player: roster.key(&adjustment.player)?,
                night: adjustment.night,
                points: Points::typed(adjustment.points),
            })
        });
        Ok(Self {
            adjustments: adjustments.collect::<Result<_>>()?,
            games: card_of.iter().map(|&at| played[at].clone()).collect(),
            kind,
            roster,
            season,
            charter,
            cards,
            played,
            card_of,
            final_game,
            guests,
        })
    }

    pub(crate) fn league(&self) -> astral_league::Season<'_, usize> {
        astral_league::Season {
            rules: &self.charter.rules,
            games: &self.games,
            adjustments: &self.adjustments,
            guests: &self.guests,
        }
    }

    /// Where the scope's games are in `cards`, the final too.
    pub(crate) fn in_scope(&self) -> impl Iterator<Item = usize> {
        self.card_of.iter().copied().chain(self.final_game)
    }

    /// Every game that was played by the end of the scope's last.
    pub(crate) fn rated(&self) -> &[Game<usize>] {
        &self.played[..self.in_scope().max().map_or(0, |last| last + 1)]
    }

    pub(crate) fn ratings(&self) -> Ratings<usize> {
        Ratings::after(self.rated())
    }
}

/// The players of each of a game's sides.
pub(crate) fn teams(card: &GameCard, roster: &Roster) -> Result<Vec<Vec<usize>>> {
    let count = card
        .seats
        .iter()
        .map(|seat| seat.side + 1)
        .max()
        .unwrap_or(0);
    let mut teams = vec![Vec::new(); count];
    for seat in &card.seats {
        teams[seat.side].push(roster.key(&seat.player)?);
    }
    Ok(teams)
}

fn result(card: &GameCard, roster: &Roster) -> Result<Game<usize>> {
    let sides = teams(card, roster)?
        .into_iter()
        .zip(&card.sides)
        .map(|(players, side)| Side {
            players,
            place: side.place,
            points: side.points.map(i64::from),
            tiebreaks: [side.eclipses, side.seals].map(|count| count.map(i64::from)),
        });
    Ok(Game {
        night: card.filing.night,
        sides: sides.collect(),
    })
}

pub(crate) fn card(id: &GameId, game: &GameRecord) -> GameCard {
    let outcome = game.outcome.clone().unwrap_or_default();
    GameCard {
        id: id.clone(),
        kind: game.kind.clone(),
        source: game.source,
        status: game.status(),
        filing: game.filing.clone(),
        imported: game.imported.clone(),
        seats: game.seats.clone(),
        sides: outcome.sides,
        decided_by: outcome.decided_by,
        ties: outcome.ties,
    }
}
