use std::collections::BTreeMap;

use serde::Serialize;
use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};
use ts_rs::TS;

use crate::{FinishedGame, PlayerKey};

/// A Weng-Lin rating: the estimate of a player's skill, and how unsure it still is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "league.ts")]
pub struct Rating {
    pub mu: f64,
    pub sigma: f64,
}

/// Everybody's rating after the games so far. A newcomer starts at mu 25 and sigma 25/3.
#[derive(Clone, Debug)]
pub struct Ratings<P>(BTreeMap<P, WengLinRating>);

impl<P> Default for Ratings<P> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<P: PlayerKey> Ratings<P> {
    pub fn after(games: &[FinishedGame<P>]) -> Self {
        let mut ratings = Self::default();
        games.iter().for_each(|game| ratings.play(game));
        ratings
    }

    pub fn play(&mut self, game: &FinishedGame<P>) {
        if game.contestants().next().is_none() {
            return;
        }
        let current = |player: &P| self.0.get(player).copied().unwrap_or_default();
        let before: Vec<Vec<WengLinRating>> = game
            .contestants()
            .map(|side| side.players.iter().map(current).collect())
            .collect();
        let outcomes = game
            .contestants()
            .map(|side| MultiTeamOutcome::new(side.place as usize));
        let teams: Vec<_> = before.iter().map(Vec::as_slice).zip(outcomes).collect();
        let after = weng_lin_multi_team(&teams, &WengLinConfig::new());

        let players = game.contestants().flat_map(|side| &side.players).copied();
        self.0.extend(players.zip(after.into_iter().flatten()));
    }

    /// None until the player has finished a game.
    pub fn of(&self, player: P) -> Option<Rating> {
        self.0.get(&player).map(|rating| Rating {
            mu: rating.rating,
            sigma: rating.uncertainty,
        })
    }
}
