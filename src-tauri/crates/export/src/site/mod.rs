//! The club's site in one file: the standings and the nights, and a page for each player and game.
//!
//! It has no script and loads nothing. The style shows the page that the address's fragment names,
//! so each has a link of its own that lasts, and the browser's Back works.

mod charts;
mod game;
mod page;
mod player;
mod review;
mod standings;

use astral_club::ShareCard;
use astral_ledger::GameSummary;
use astral_notation::counted;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::ExportData;
use crate::Result;
use game::GamePage;
use standings::SeasonSection;

pub fn html(data: &ExportData<'_>) -> Result<Vec<u8>> {
    let title = data
        .season
        .map_or("The league ledger", |season| &season.name);
    let seasons: Vec<SeasonSection> = data
        .season_results()?
        .into_iter()
        .map(SeasonSection::of)
        .collect();
    let summaries: Vec<&GameSummary> = data.counted().collect();
    let results = ShareCard::of_games(data.ledger, &summaries)?;
    let games: Vec<GamePage<'_>> = (summaries.into_iter().zip(results))
        .map(|(summary, result)| GamePage { summary, result })
        .collect();
    let nights: Vec<_> = games
        .chunk_by(|a, b| a.summary.filing.night == b.summary.filing.night)
        .collect();
    let players = player::all(data, &seasons, &games);
    let mut meanings = review::meanings(data)?;
    let mut review = |id| review::of(data.ledger, id, &meanings.remove(id)?);
    let habits = seasons.first().map(|it| it.results.habits(data.ledger));
    let habits = habits.transpose()?;
    let site = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(include_str!("site.css"))) }
            }
            body {
                @for player in &players { (player.page(&seasons, habits.as_ref())?) }
                @for game in &games { (game.page(data.ledger, review(&game.summary.id))) }
                header.front {
                    h1 { (title) }
                    p { (counted(games.len(), "game")) " on " (counted(nights.len(), "night")) }
                }
                main.front {
                    @for season in &seasons { (season.section(data.season.is_some())?) }
                    @if !games.is_empty() {
                        h2 { "Players" }
                        p.players { @for player in &players { (player.link()) " " } }
                        h2 { "Games" }
                    }
                    @for (age, games) in nights.iter().rev().enumerate() { (night(games, age == 0)) }
                }
                footer { "Kept with Astral Referee" }
            }
        }
    };
    Ok(site.into_string().into_bytes())
}

fn night(games: &[GamePage<'_>], open: bool) -> Markup {
    html! {
        details open[open] {
            summary { (games[0].result.subtitle) " " span.small { (counted(games.len(), "game")) } }
            div.games { @for game in games { (game.tile()) } }
        }
    }
}
