//! A game's result.

use astral_game::{Kind, level_sides};
use astral_ledger::{GameId, GameSummary, Ledger, Status};
use astral_notation::{counted, list};
use chrono::NaiveDate;

use super::parts::{ShareCard, ShareCardList, ShareCardRow, joined, or_blank};
use crate::error::{Result, refuse};
use crate::games::{GameRowBuilder, SideRow, game_summary};
use crate::review::{review_if_any, rivalry};
use crate::season_results::teams;

pub(super) fn result(ledger: &Ledger, id: &GameId, tonight: NaiveDate) -> Result<ShareCard> {
    let summary = game_summary(ledger, id)?;
    let mut card = share_card(&summary, &GameRowBuilder::new(ledger)?)?;
    if let Some(review) = review_if_any(ledger, &summary)? {
        (card.story, card.curve) = (review.story, Some(review.curve));
    }
    card.notes.extend(rivalry(ledger, &summary, tonight)?);
    Ok(card.with_text())
}

impl ShareCard {
    /// The results of many games, with one reading of the roster.
    pub fn of_games(ledger: &Ledger, summaries: &[&GameSummary]) -> Result<Vec<Self>> {
        let builder = GameRowBuilder::new(ledger)?;
        summaries
            .iter()
            .map(|summary| share_card(summary, &builder))
            .collect()
    }
}

fn share_card(summary: &GameSummary, builder: &GameRowBuilder) -> Result<ShareCard> {
    if summary.status != Status::Finished {
        return refuse("This game is not finished, so it has no result to share yet.");
    }
    let (game, kind) = (builder.row(summary)?, Kind::named(&summary.kind)?);
    let best = game.sides.first().and_then(|side| side.place);
    let winners: Vec<_> = game.sides.iter().filter(|it| it.place == best).collect();
    let title = match winners.as_slice() {
        [one] if one.players.len() == 1 => format!("{} wins", one.name),
        [team] => format!("{} win", team.name),
        _ if winners.len() == game.sides.len() => "A draw".to_owned(),
        _ => format!("{} share the win", list(winners.iter().map(|it| &it.name))),
    };
    let rows = game.sides.iter().map(|side| ShareCardRow {
        detail: signs(side),
        ..side_row(&side.name, side.place, side.points)
    });
    let mut notes = ties(summary, kind, builder)?;
    if summary.filing.voided {
        notes.push("This game was voided, and does not count.".to_owned());
    }
    let season = game.season_name.clone();
    let table = game.title.clone();
    let caption = [
        season.unwrap_or(kind.title.to_owned()),
        table.unwrap_or(format!("Game {}", summary.filing.order)),
    ];
    let card = ShareCard {
        caption: joined(caption, " · "),
        title,
        subtitle: game.night.format("%A %-d %B %Y").to_string(),
        lists: vec![ShareCardList::new("", rows)],
        notes,
        ..ShareCard::default()
    };
    Ok(card.with_text())
}

pub(super) fn side_row(name: &str, place: Option<u32>, points: Option<i32>) -> ShareCardRow {
    ShareCardRow {
        mark: or_blank(place),
        name: name.to_owned(),
        figure: or_blank(points),
        first: place == Some(1),
        ..ShareCardRow::default()
    }
}

/// `1 Eclipse, 2 Seals`
fn signs(side: &SideRow) -> String {
    let counts = [(side.eclipses, "Eclipse"), (side.seals, "Seal")];
    let told = counts
        .map(|(count, sign)| or_blank(count.filter(|&it| it > 0).map(|it| counted(it, sign))));
    joined(told, ", ")
}

/// `Ada and Bo were level on points, and parted by Eclipses.`
fn ties(summary: &GameSummary, kind: Kind, builder: &GameRowBuilder) -> Result<Vec<String>> {
    let teams = teams(summary, &builder.roster)?;
    let told = level_sides(&summary.sides).into_iter().filter_map(|tie| {
        let tie_splits = kind.tie_splits(&summary.sides, &tie);
        let mut steps: Vec<_> = tie_splits.iter().map(|it| it.step.title()).collect();
        steps.dedup();
        let names = list(tie.iter().map(|&side| builder.roster.team(&teams[side])));
        (!steps.is_empty()).then(|| {
            format!(
                "{names} were level on points, and parted by {}.",
                list(steps)
            )
        })
    });
    Ok(told.collect())
}
