//! The club's site in one file: the standings and the nights, and a page for each player and game.
//!
//! It has no script, loads nothing and refers to no address. So its pages are popovers, which
//! also work in a chat's file viewer, and keep the reader's place in the page beneath.

mod charts;
mod game;
mod page;
mod player;
mod standings;

use astral_club::Keepsake;
use astral_ledger::GameCard;
use astral_notation::counted;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::Records;
use crate::Result;
use game::Game;
use standings::Season;

pub fn html(records: &Records<'_>) -> Result<Vec<u8>> {
    let title = records
        .season
        .map_or("The league ledger", |season| &season.name);
    let seasons: Vec<Season> = records.books()?.into_iter().map(Season::of).collect();
    let cards: Vec<&GameCard> = records.counted().collect();
    let results = Keepsake::of_games(records.ledger, &cards)?;
    let games: Vec<Game<'_>> = (1..)
        .zip(cards.into_iter().zip(results))
        .map(|(number, (card, result))| Game {
            number,
            card,
            result,
        })
        .collect();
    let nights: Vec<_> = games
        .chunk_by(|a, b| a.card.filing.night == b.card.filing.night)
        .collect();
    let players = player::all(records, &seasons, &games);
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
                header {
                    h1 { (title) }
                    p { (counted(games.len(), "game")) " on " (counted(nights.len(), "night")) }
                }
                main {
                    @for season in &seasons { (season.section(records.season.is_some())?) }
                    @if !games.is_empty() {
                        h2 { "Players" }
                        p.players { @for player in &players { (player.link()) " " } }
                        h2 { "Games" }
                    }
                    @for (age, games) in nights.iter().rev().enumerate() { (night(games, age == 0)) }
                }
                footer { "Kept with Astral Referee" }
                @for player in &players { (player.page(&seasons)?) }
                @for game in &games { (game.page(records.ledger)) }
            }
        }
    };
    Ok(site.into_string().into_bytes())
}

fn night(games: &[Game<'_>], open: bool) -> Markup {
    html! {
        details open[open] {
            summary { (games[0].result.subtitle) " " span.small { (counted(games.len(), "game")) } }
            div.games { @for game in games { (game.card()) } }
        }
    }
}
