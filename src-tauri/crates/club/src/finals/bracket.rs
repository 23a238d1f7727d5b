//! The tables of the semi-finals and the final, and who has come through them.

use astral_ledger::{GameCard, Ledger, PlayerId, SeasonId, Stage, Status};
use serde::Serialize;
use ts_rs::TS;

use crate::charter::Charter;
use crate::games::{Lister, stands};
use crate::seasons::season;
use crate::table_at::TableAt;
use crate::tables::{Gone, TableView};
use crate::{Book, Person, Result, Scope};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct Bracket {
    pub semi_finals: Vec<TableView>,
    /// How many go through from each semi-final.
    pub advance: u32,
    pub final_table: Option<TableView>,
    /// The finalists so far.
    pub through: Vec<Person>,
    pub champions: Vec<Person>,
}

impl Bracket {
    pub fn tables(&self) -> impl Iterator<Item = &TableView> {
        self.semi_finals.iter().chain(&self.final_table)
    }

    pub(crate) fn tables_mut(&mut self) -> impl Iterator<Item = &mut TableView> {
        self.semi_finals.iter_mut().chain(&mut self.final_table)
    }
}

/// None until a stage is seated.
pub fn bracket(ledger: &Ledger, id: &SeasonId) -> Result<Option<Bracket>> {
    let season = season(ledger, id)?;
    let charter = Charter::of(&season)?;
    if !charter.has_seated_a_stage() {
        return Ok(None);
    }
    let scope = Scope::of(&season);
    let cards = ledger.games(&scope.filter())?;
    let lister = Lister::new(ledger)?;
    let table = |at: TableAt, seats: &[PlayerId]| -> Result<TableView> {
        let filed = cards
            .iter()
            .filter(|it| TableAt::of(&it.filing) == Some(at));
        let (standing, gone): (Vec<&GameCard>, Vec<_>) = filed.partition(|it| stands(it));
        let game = (standing.into_iter()).min_by_key(|card| card.status != Status::Finished);
        Ok(TableView {
            game: game.map(|card| lister.row(card)).transpose()?,
            gone: gone
                .last()
                .filter(|_| game.is_none())
                .map(|it| Gone::of(it)),
            ..TableView::seated(at, seats, &lister.roster)?
        })
    };
    let semi_seats = charter.semi_tables.iter().flat_map(|it| &it.seats);
    let semi_finals = (semi_seats.enumerate())
        .map(|(number, seats)| table(TableAt::staged(Stage::SemiFinal, number), seats))
        .collect::<Result<Vec<_>>>()?;
    let final_table = (charter.final_table.as_ref())
        .map(|it| table(TableAt::staged(Stage::Final, 0), &it.seats))
        .transpose()?;

    let book = Book::load(ledger, &scope)?;
    let standings = book.league().standings();
    let advance = charter.semi_tables.as_ref().map_or(0, |it| it.advance);
    let through = match &final_table {
        Some(table) => table.players.clone(),
        None => {
            let each = book.semi_final_orders(&standings).into_iter().flatten();
            let best = each.flat_map(|order| order.into_iter().take(advance as usize));
            best.map(|it| book.roster.person(it.player)).collect()
        }
    };
    Ok(Some(Bracket {
        semi_finals,
        advance,
        final_table,
        through,
        champions: book.roster.people(&book.champions(&standings)),
    }))
}
