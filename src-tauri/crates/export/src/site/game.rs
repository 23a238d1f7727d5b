//! A game: its tile on the front page, and its own page with its review and every call.

use astral_club::{ShareCard, ShareCardRow};
use astral_game::{CallRecord, calls};
use astral_ledger::{GameSummary, Ledger, Source};
use astral_notation::counted;
use maud::{Markup, html};

use super::page::{link, page};

pub struct GamePage<'a> {
    pub summary: &'a GameSummary,
    pub result: ShareCard,
}

impl GamePage<'_> {
    fn id(&self) -> String {
        format!("game-{}", self.summary.id)
    }

    pub fn link(&self, words: &str) -> Markup {
        link(&self.id(), words)
    }

    fn sides(&self) -> impl Iterator<Item = &ShareCardRow> {
        self.result.lists.iter().flat_map(|list| &list.rows)
    }

    pub fn tile(&self) -> Markup {
        html! {
            table {
                caption { (self.link(&self.result.caption)) }
                @for side in self.sides() {
                    tr.winner[side.first] {
                        td { (side.mark) }
                        th.name scope="row" { (side.name) }
                        td { (side.figure) }
                    }
                }
            }
        }
    }

    pub fn page(&self, ledger: &Ledger, review: Option<Markup>) -> Markup {
        let evidence = match calls(ledger, &self.summary.id) {
            // The result stands, even if this release would rule otherwise on the way to it.
            Err(cause) => html! { p.small { "Its calls cannot be listed. " (cause) } },
            Ok(calls) if calls.is_empty() => html! {
                @if matches!(self.summary.source, Source::Paper | Source::Import) {
                    p.small { "Only the result of this game was recorded." }
                }
            },
            Ok(calls) => html! {
                h3 { "The calls" }
                ol.calls { @for each in &calls { (call(each)) } }
            },
        };
        page(
            &self.id(),
            &self.result,
            html! { (review.unwrap_or_default()) (evidence) },
        )
    }
}

fn call(call: &CallRecord) -> Markup {
    html! {
        li.failed[call.points.is_none()] {
            p.called {
                strong { bdi { (call.name) } "’s " (call.way) }
                strong.ruled {
                    (call.sign)
                    @if let Some(points) = call.points { ", " (counted(points, "point")) }
                }
            }
            p { (call.verdict) }
            @for requirement in &call.failed { p { "Not met: " (requirement) "." } }
            @if let Some((points, giver)) = &call.gift {
                p { "It also took " (counted(*points, "point")) " from " bdi { (giver) } "." }
            }
            p.small {
                "Entry " (call.number) " · The Stand: " (call.stand)
                @if !call.faces.is_empty() { " · The faces: " (call.faces.join(", ")) }
            }
            @for correction in &call.corrections { p.small { "Corrected on " (correction) } }
        }
    }
}
