//! What a game meant for each of its players: a best, a streak, their rank and their rating.

use std::collections::HashMap;

use astral_league::{FinishedGame, FinishedSide, Ratings, ScoredSeason, Standing};
use astral_ledger::{GameId, GameSummary};
use astral_notation::counted;
use serde::Serialize;
use ts_rs::TS;

use crate::SeasonResults;

/// Each takes the standings once more, so a long list of games has ranks for its newest alone.
const MOST_RANKED: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "review.ts")]
pub struct Meaning {
    pub name: String,
    /// Short sentences.
    pub notes: Vec<String>,
}

/// A player's games so far, in any season.
#[derive(Clone, Copy, Default)]
struct Form {
    games: u32,
    wins: u32,
    streak: u32,
    best: Option<i64>,
}

impl Form {
    fn after(self, side: &FinishedSide<usize>, won: bool) -> Self {
        Self {
            games: self.games + 1,
            wins: self.wins + u32::from(won),
            streak: if won { self.streak + 1 } else { 0 },
            best: self.best.max(side.points),
        }
    }

    fn notes(self, now: Self) -> impl Iterator<Item = String> {
        let best = self.best.zip(now.best).filter(|(old, new)| new > old);
        let best = best.map(|(old, new)| {
            format!(
                "A personal best of {}, up from {old}.",
                counted(new, "point")
            )
        });
        let run = match (self.streak, now.streak) {
            (_, 1) if self.wins == 0 && self.games > 0 => Some(format!(
                "A first win, after {}.",
                counted(self.games, "game")
            )),
            (_, wins @ 2..) => Some(format!("{wins} wins in a row.")),
            (wins @ 2.., 0) => Some(format!("The end of {wins} wins in a row.")),
            _ => None,
        };
        best.into_iter().chain(run)
    }
}

/// A draw among all the sides is nobody's win.
pub(super) fn is_win(place: u32, places: impl Iterator<Item = u32> + Clone) -> bool {
    places.clone().all(|it| it >= place) && places.into_iter().any(|it| it > place)
}

fn rank_note(player: usize, [before, after]: &[Vec<Standing<usize>>; 2]) -> Option<String> {
    let rank = |all: &[Standing<usize>]| all.iter().find(|it| it.player == player)?.rank;
    Some(match (rank(before), rank(after)?) {
        (None, new) => format!("Enters at rank {new}."),
        (Some(old), new) if old == new => format!("Stays at rank {new}."),
        (Some(old), new) if old > new => format!("Up from rank {old} to {new}."),
        (Some(old), new) => format!("Down from rank {old} to {new}."),
    })
}

fn rating_note(before: Option<f64>, after: f64) -> String {
    let tenths = |mu: f64| (mu * 10.0).round() / 10.0;
    match before.map(tenths) {
        Some(before) => format!(
            "Rating {:.1} ({:+.1}).",
            tenths(after),
            tenths(after) - before
        ),
        None => format!("A first rating of {after:.1}."),
    }
}

impl SeasonResults {
    /// For each game that is wanted, as things stood just after it.
    pub fn meanings(
        &self,
        is_wanted: impl Fn(&GameSummary) -> bool,
    ) -> HashMap<GameId, Vec<Meaning>> {
        let mut still_wanted = self.summaries.iter().filter(|it| is_wanted(it)).count();
        let (mut ratings, mut forms) = (Ratings::default(), HashMap::<usize, Form>::new());
        let mut meanings = HashMap::new();
        for (at, (game, summary)) in self.played.iter().zip(&self.summaries).enumerate() {
            if still_wanted == 0 {
                break;
            }
            let mut players = Vec::new();
            for side in game.contestants() {
                let won = is_win(side.place, game.sides.iter().map(|it| it.place));
                for &player in &side.players {
                    let form = forms.entry(player).or_default();
                    let before = std::mem::replace(form, form.after(side, won));
                    players.push((side.place, player, before, *form, ratings.of(player)));
                }
            }
            ratings.play(game);
            if !is_wanted(summary) {
                continue;
            }
            still_wanted -= 1;
            let ranks = (still_wanted < MOST_RANKED).then(|| self.standings_around(at, game));
            let ranks = ranks.flatten();
            players.sort_by_key(|it| it.0);
            let told = players.into_iter().map(|(_, player, before, now, rating)| {
                let rank = ranks.as_ref().and_then(|ranks| rank_note(player, ranks));
                let rated = ratings.of(player);
                let rating = rated.map(|now| rating_note(rating.map(|it| it.mu), now.mu));
                Meaning {
                    name: self.roster[player].label(),
                    notes: before.notes(now).chain(rank).chain(rating).collect(),
                }
            });
            meanings.insert(summary.id.clone(), told.collect());
        }
        meanings
    }

    /// Just before a game and just after it, if it gave league points in this season.
    fn standings_around(
        &self,
        at: usize,
        game: &FinishedGame<usize>,
    ) -> Option<[Vec<Standing<usize>>; 2]> {
        self.season.as_ref()?;
        let earlier = self.summary_of.binary_search(&at).ok()?;
        let that_night = self.league_before(game.night.succ_opt()?);
        Some([earlier, earlier + 1].map(|count| {
            let games = &self.games[..count];
            ScoredSeason {
                games,
                ..that_night
            }
            .standings()
        }))
    }
}
