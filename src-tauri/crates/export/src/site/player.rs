//! A player's page: their newest season's figures, their rank in each, and every game.

use std::collections::HashMap;

use astral_club::Habits;
use astral_ledger::{PlayerId, SideResult};
use astral_notation::fold_name;
use maud::{Markup, html};

use super::game::GamePage;
use super::page::{link, page, player_page};
use super::standings::SeasonSection;
use crate::ExportData;
use crate::Result;

pub struct PlayerPage<'a> {
    id: &'a PlayerId,
    name: String,
    games: Vec<(&'a GamePage<'a>, &'a SideResult)>,
}

/// Everybody who played or is in the standings, by name.
pub fn all<'a>(
    data: &ExportData<'_>,
    seasons: &'a [SeasonSection],
    games: &'a [GamePage<'a>],
) -> Vec<PlayerPage<'a>> {
    let ranked = seasons.iter().flat_map(|season| &season.view.rows);
    let mut played: HashMap<_, _> = ranked.map(|row| (&row.player.id, Vec::new())).collect();
    for game in games.iter().rev() {
        for seat in &game.summary.seats {
            let result = game.summary.sides.get(seat.side).map(|side| (game, side));
            played.entry(&seat.player).or_default().extend(result);
        }
    }
    let player = |(id, games)| PlayerPage {
        id,
        name: data.name(id),
        games,
    };
    let mut players: Vec<_> = played.into_iter().map(player).collect();
    players.sort_by_cached_key(|player| (fold_name(&player.name), player.id));
    players
}

impl PlayerPage<'_> {
    pub fn link(&self) -> Markup {
        link(&player_page(self.id), &self.name)
    }

    /// `habits` are those of the first of `seasons`.
    pub fn page(&self, seasons: &[SeasonSection], habits: Option<&Habits>) -> Result<Markup> {
        let is_theirs = |season: &&SeasonSection| {
            season.row(self.id).is_some() || season.view.guests.iter().any(|it| it.id == *self.id)
        };
        let Some(newest) = seasons.iter().find(is_theirs).or(seasons.first()) else {
            return Ok(Markup::default());
        };
        let card = newest.results.player_card(&newest.view, self.id)?;
        let ranks: Vec<_> = (seasons.iter())
            .filter_map(|season| Some((&season.view.title, season.row(self.id)?)))
            .collect();
        let mut habits = habits.map(|it| it.of(self.id)).unwrap_or_default();
        habits.retain(|habit| habit.own.is_some());
        let rest = html! {
            @if !habits.is_empty() {
                h3 { "Habits" }
                table {
                    thead { tr { th.name { (seasons[0].view.title) } th { "Own" } th { "Club" } } }
                    @for habit in habits {
                        tr {
                            th.name scope="row" { (habit.label) }
                            td { (habit.own.unwrap_or_default()) }
                            td { (habit.club.unwrap_or_default()) }
                        }
                    }
                }
            }
            @if ranks.len() > 1 {
                h3 { "In the standings" }
                table {
                    thead { tr { th.name { "Standings" } th { "Rank" } th { "Games" } th { "Points" } } }
                    @for (title, row) in ranks {
                        tr {
                            th.name scope="row" { (title) }
                            td { @if let Some(rank) = row.rank { (rank) } @else { "–" } }
                            td { (row.games) }
                            td { (row.shown_points) }
                        }
                    }
                }
            }
            @if !self.games.is_empty() {
                h3 { "Games" }
                table {
                    thead { tr { th.name { "Night" } th { "Place" } th { "Points" } } }
                    @for (game, result) in &self.games {
                        tr.winner[result.place == 1] {
                            th.name scope="row" {
                                (game.link(&game.summary.filing.night.format("%-d %b %Y").to_string()))
                                " " span.small { (game.result.caption) }
                            }
                            td { (result.place) " of " (game.summary.sides.len()) }
                            td { @if let Some(points) = result.points { (points) } @else { "–" } }
                        }
                    }
                }
            }
        };
        Ok(page(&player_page(self.id), &card, rest))
    }
}
