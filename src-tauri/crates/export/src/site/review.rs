//! A game's review, on its page.

use std::collections::HashMap;

use astral_club::{Meaning, Scope, SeasonResults};
use astral_game::Kind;
use astral_ledger::{GameId, GameSummary, Ledger};
use astral_notation::{count, counted};
use astral_review::{PastTable, Review, RowsKnown};
use maud::{Markup, html};

use super::charts::LINES;
use crate::{ExportData, Result};

/// Games outside any season have a review if they are among so many of the newest.
const MOST_FRIENDLIES: usize = 100;

/// The games that get a review, with what each meant: each game's newest season, and recent friendlies.
pub fn meanings(data: &ExportData<'_>) -> Result<HashMap<GameId, Vec<Meaning>>> {
    let mut meanings = HashMap::new();
    for kind in Kind::ALL {
        let newest = || data.counted().rev().filter(|it| it.kind == kind.word);
        let season = newest().find_map(|it| it.filing.season.clone());
        let recent = newest().take(MOST_FRIENDLIES);
        let friendlies = Vec::from_iter(recent.filter(|it| it.filing.season.is_none()));
        if season.is_none() && friendlies.is_empty() {
            continue;
        }
        let is_wanted = |game: &GameSummary| match game.filing.season {
            Some(_) => game.filing.season == season,
            None => friendlies.iter().any(|it| it.id == game.id),
        };
        let scope = Scope {
            season: season.clone(),
            ..Scope::all(kind.word)
        };
        meanings.extend(SeasonResults::load(data.ledger, &scope)?.meanings(is_wanted));
    }
    Ok(meanings)
}

/// `None` for a result alone, and for a game that this release cannot replay.
pub fn of(ledger: &Ledger, game: &GameId, meanings: &[Meaning]) -> Option<Markup> {
    let review = astral_review::of_stored(ledger, game).ok()?;
    let turns = |entry: usize| review.turning_points.iter().any(|it| it.entry == entry);
    let tables = astral_review::tables(ledger, game, &turns).ok()?;
    let name = |side: usize| &review.players[side].name;
    let called = review.players.iter().filter_map(|player| {
        let dice = player.crown_dice.filter(|&dice| dice > 0)?;
        Some(format!("{} {}", player.name, count(dice, "die", "dice")))
    });
    let called = Vec::from_iter(called).join(", ");
    Some(html! {
        p.story { (review.story.join(" ")) }
        (curve(&review))
        @for ((number, point), table) in (1..).zip(&review.turning_points).zip(&tables) {
            details { summary { strong { (number) ". " } (point.text) } (past_table(table)) }
        }
        @if review.players.iter().any(|it| !it.parts.is_empty()) {
            h3 { "Where the points came from" }
            ul.lines {
                @for player in &review.players {
                    li {
                        p.called { strong { (player.name) } strong { (player.points) } }
                        p.small {
                            (Vec::from_iter(player.parts.iter().map(|(label, it)| format!("{label} {it:+}"))).join(" · "))
                        }
                    }
                }
            }
        }
        @if !review.gifts.is_empty() {
            h3 { "Who gave whom" }
            ul.lines {
                @for gift in &review.gifts {
                    li {
                        p.called { span { bdi { (name(gift.from)) } " → " bdi { (name(gift.to)) } } strong { (gift.total()) } }
                        div.bar aria-hidden="true" {
                            @for _ in 0..gift.blessings + gift.crowns { i.die {} }
                            @for _ in 0..gift.signs { i {} }
                        }
                    }
                }
            }
            p.small { "Filled: a die from the giver’s pile. Open: a point of a blessed Sign." }
        }
        @if review.rows_known != RowsKnown::Never {
            h3 { "Missed and false" }
            ul.lines {
                @for mistake in &review.mistakes {
                    li { p { (mistake.text) } p { (faces(&mistake.faces)) span.small { "under " (mistake.stand) } } }
                }
            }
            @if review.rows_known == RowsKnown::Partly {
                p.small { "Some faces or actions were not recorded, so there may be more." }
            } @else if review.mistakes.is_empty() {
                p { "Nobody missed a Sign on the top faces." }
            }
            @if !called.is_empty() { p { "Called by Crowns: " (called) "." } }
        }
        (lines("The greatest constellations", review.constellations.iter().map(|it| (counted(it.points, "point"), it.text.clone()))))
        (lines("Time", review.times.iter().cloned()))
        (lines("What it means", meanings.iter().map(|it| (it.name.clone(), it.notes.join(" ")))))
    })
}

fn lines(title: &str, lines: impl ExactSizeIterator<Item = (String, String)>) -> Markup {
    html! {
        @if lines.len() > 0 {
            h3 { (title) }
            ul.lines { @for (label, text) in lines { li { strong { bdi { (label) } ": " } (text) } } }
        }
    }
}

fn faces(faces: &[String]) -> Markup {
    html! { @for face in faces { span.face { (face) } " " } }
}

fn past_table(table: &PastTable) -> Markup {
    html! {
        ul.lines {
            @if let Some(stand) = &table.stand { li { "The Stand: " (stand) } }
            @for seat in &table.seats {
                li {
                    p.called { span { bdi { (seat.name) } " " span.small { (seat.note) } } strong { (seat.points) } }
                    (faces(&seat.row))
                }
            }
        }
    }
}

fn curve(review: &Review) -> Markup {
    const WIDTH: usize = 420;
    const HEIGHT: usize = 190;
    const MARGIN: usize = 24;
    let curve = &review.curve;
    let x = |entry: usize| MARGIN + entry * (WIDTH - MARGIN - 12) / curve.entries.max(1);
    let y = |points: u32| HEIGHT - 16 - points as usize * (HEIGHT - 30) / curve.top as usize;
    let colour = |side: usize| {
        let plotters::style::RGBColor(red, green, blue) = LINES[side % LINES.len()];
        format!("#{red:02x}{green:02x}{blue:02x}")
    };
    // Lines that are level lie side by side, and none hides another.
    let path = |side: usize, steps: &[(usize, u32)]| {
        let step =
            |&(entry, points): &(usize, u32)| format!("H{}V{}", x(entry), y(points) + 2 * side);
        let steps: String = steps.iter().map(step).collect();
        format!("M{MARGIN} {}{steps}H{}", y(0) + 2 * side, x(curve.entries))
    };
    html! {
        svg.curve viewBox={ "0 0 " (WIDTH) " " (HEIGHT + 4) } role="img" aria-label="The score through the game" {
            @for points in [0, curve.top] { text x="0" y=(y(points) + 5) { (points) } }
            @for (side, (_, steps)) in curve.lines.iter().enumerate() {
                path d=(path(side, steps)) stroke=(colour(side)) {}
            }
            @for (number, point) in (1..).zip(&review.turning_points) {
                circle cx=(x(point.entry)) cy=(y(point.points)) r="10" fill=(colour(point.side)) {}
                text x=(x(point.entry)) y=(y(point.points) + 5) fill="#fff" text-anchor="middle" { (number) }
            }
        }
        p.key {
            @for (side, (name, _)) in curve.lines.iter().enumerate() {
                bdi style={ "color: " (colour(side)) } { "━ " (name) }
            }
        }
    }
}
