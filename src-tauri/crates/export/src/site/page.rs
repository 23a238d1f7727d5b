//! A page of the site, and the way to it.

use astral_club::{ShareCard, ShareCardList};
use astral_ledger::PlayerId;
use maud::{Markup, html};

pub fn link(page: &str, words: &str) -> Markup {
    html! { a.link href={ "#" (page) } { (words) } }
}

pub fn player_page(player: &PlayerId) -> String {
    format!("player-{player}")
}

/// It opens with the same facts as the picture that a player takes home.
pub fn page(id: &str, card: &ShareCard, rest: Markup) -> Markup {
    html! {
        article.page id=(id) aria-label=(card.title) {
            header {
                a.back href="#" { "‹ The club" }
                p.caps { (card.caption) }
                h2 { (card.title) }
                p { (card.subtitle) }
            }
            div.leaf {
                @if !card.figures.is_empty() {
                    dl {
                        @for (label, value) in &card.figures {
                            div { dt { (label) } dd { (value) } }
                        }
                    }
                }
                @for each in &card.lists { (list(each)) }
                @for note in &card.notes { p.small { (note) } }
                (rest)
            }
        }
    }
}

fn list(list: &ShareCardList) -> Markup {
    html! {
        @if !list.heading.is_empty() { h3 { (list.heading) } }
        table {
            @for row in &list.rows {
                tr.winner[row.first] {
                    @if !row.mark.is_empty() { td { (row.mark) } }
                    th.name scope="row" { (row.name) }
                    td.small { (row.detail) (row.aside) }
                    td { (row.figure) }
                }
            }
        }
    }
}
