//! A game's result.

use astral_game::{Kind, level_sides};
use astral_ledger::{GameCard, GameId, Ledger, Status};
use astral_notation::{counted, list};

use super::leaf::{Keepsake, KeepsakeList, KeepsakeRow, joined, or_blank};
use crate::book::teams;
use crate::error::{Result, refuse};
use crate::games::{Lister, SideRow, card};

pub(super) fn result(ledger: &Ledger, id: &GameId) -> Result<Keepsake> {
    let card = card(ledger, id)?;
    keepsake(&card, &Lister::new(ledger)?)
}

impl Keepsake {
    /// The results of many games, with one reading of the roster.
    pub fn of_games(ledger: &Ledger, cards: &[&GameCard]) -> Result<Vec<Self>> {
        let lister = Lister::new(ledger)?;
        cards.iter().map(|card| keepsake(card, &lister)).collect()
    }
}

fn keepsake(card: &GameCard, lister: &Lister) -> Result<Keepsake> {
    if card.status != Status::Finished {
        return refuse("This game is not finished, so it has no result to share yet.");
    }
    let (game, kind) = (lister.row(card)?, Kind::named(&card.kind)?);
    let best = game.sides.first().and_then(|side| side.place);
    let winners: Vec<_> = game.sides.iter().filter(|it| it.place == best).collect();
    let title = match winners.as_slice() {
        [one] if one.players.len() == 1 => format!("{} wins", one.name),
        [team] => format!("{} win", team.name),
        _ if winners.len() == game.sides.len() => "A draw".to_owned(),
        _ => format!("{} share the win", list(winners.iter().map(|it| &it.name))),
    };
    let rows = game.sides.iter().map(|side| KeepsakeRow {
        detail: signs(side),
        ..side_row(&side.name, side.place, side.points)
    });
    let mut notes = ties(card, kind, lister)?;
    if card.filing.voided {
        notes.push("This game was voided, and does not count.".to_owned());
    }
    let season = game.season_name.clone();
    let table = game.title.clone();
    let occasion = [
        season.unwrap_or(kind.title.to_owned()),
        table.unwrap_or(format!("Game {}", card.filing.order)),
    ];
    let keepsake = Keepsake {
        occasion: joined(occasion, " · "),
        title,
        subtitle: game.night.format("%A %-d %B %Y").to_string(),
        lists: vec![KeepsakeList::new("", rows)],
        notes,
        ..Keepsake::default()
    };
    Ok(keepsake.with_text())
}

pub(super) fn side_row(name: &str, place: Option<u32>, points: Option<i32>) -> KeepsakeRow {
    KeepsakeRow {
        mark: or_blank(place),
        name: name.to_owned(),
        figure: or_blank(points),
        first: place == Some(1),
        ..KeepsakeRow::default()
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
fn ties(card: &GameCard, kind: Kind, lister: &Lister) -> Result<Vec<String>> {
    let teams = teams(card, &lister.roster)?;
    let told = level_sides(&card.sides).into_iter().filter_map(|tie| {
        let partings = kind.partings(&card.sides, &tie);
        let mut steps: Vec<_> = partings.iter().map(|it| it.step.title()).collect();
        steps.dedup();
        let names = list(tie.iter().map(|&side| lister.roster.team(&teams[side])));
        (!steps.is_empty()).then(|| {
            format!(
                "{names} were level on points, and parted by {}.",
                list(steps)
            )
        })
    });
    Ok(told.collect())
}
