//! One self-contained web page: standings, charts and games. It has no script and loads nothing.

use astral_club::{Book, Kind};
use astral_ledger::GameCard;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Records, charts};
use crate::Result;
use crate::error::refused;
use crate::wording::counted;

pub fn html(records: &Records<'_>) -> Result<Vec<u8>> {
    let title = records
        .season
        .map_or("The league ledger", |season| &season.name);
    let books = records.books()?;
    let games: Vec<&GameCard> = records.counted().collect();
    let nights: Vec<_> = games
        .chunk_by(|a, b| a.filing.night == b.filing.night)
        .collect();
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                header {
                    h1 { (title) }
                    p { (counted(games.len(), "game")) " on " (counted(nights.len(), "night")) }
                }
                main {
                    @for book in &books { (standings(book, records.season.is_some())?) }
                    @if !nights.is_empty() { h2 { "Games" } }
                    @for night in nights.iter().rev() {
                        section.night {
                            h3 { (night[0].filing.night.format("%A %-d %B %Y")) }
                            div.games { @for card in *night { (game(records, card)?) } }
                        }
                    }
                }
                footer { "Kept with Astral Referee" }
            }
        }
    };
    Ok(page.into_string().into_bytes())
}

fn standings(book: &Book, alone: bool) -> Result<Markup> {
    let (view, race) = (book.standings(), book.race());
    let champions: Vec<&str> = view
        .champions
        .iter()
        .map(|champion| champion.name.as_str())
        .collect();
    Ok(html! {
        section {
            h2 { @if alone { "Standings" } @else { (view.title) } }
            @if !champions.is_empty() { p.champion { "Champion: " (champions.join(" and ")) } }
            table {
                thead { tr { th { "Rank" } th.name { "Player" } th { "Games" } th { "Wins" } th { "Points" } } }
                tbody {
                    @for row in &view.rows {
                        tr {
                            td { @if let Some(rank) = row.rank { (rank) } @else { "–" } }
                            th.name scope="row" { (row.player.name) }
                            td { (row.games) }
                            td { (row.wins) }
                            td { strong { (row.shown_points) } }
                        }
                    }
                }
            }
            p.small { (view.rules) }
            @if !view.rows.is_empty() {
                div.charts {
                    @if race.nights.len() > 1 { (figure("The race, night by night", charts::race(&race))?) }
                    (figure("Games won", charts::wins(&view.rows))?)
                }
            }
        }
    })
}

/// The chart library escapes the names in its SVG.
fn figure(caption: &str, svg: charts::Svg) -> Result<Markup> {
    let svg = svg.map_err(refused)?;
    Ok(
        html! { figure { figcaption { (caption) } div role="img" aria-label=(caption) { (PreEscaped(svg)) } } },
    )
}

fn game(records: &Records<'_>, card: &GameCard) -> Result<Markup> {
    let mut seats: Vec<_> = card
        .seats
        .iter()
        .filter_map(|seat| Some((card.sides.get(seat.side)?, &seat.player)))
        .collect();
    seats.sort_by_key(|(result, _)| result.place);
    let season = records.season_name(card.filing.season.as_ref());
    let about = season.unwrap_or(Kind::named(&card.kind)?.title);
    Ok(html! {
        table {
            caption { "Game " (card.filing.order) @if records.season.is_none() { " · " (about) } }
            @for (result, player) in seats {
                tr.winner[result.place == 1] {
                    td { (result.place) }
                    th.name scope="row" { (records.name(player)) }
                    td { @if let Some(points) = result.points { (points) } }
                }
            }
        }
    })
}
