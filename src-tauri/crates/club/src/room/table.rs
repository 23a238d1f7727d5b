//! A table, as the room sees it.

use astral_ledger::{GameId, TableId};
use serde::Serialize;
use ts_rs::TS;

use crate::{NightTable, Person, TableState};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "room.ts")]
pub struct RoomTable {
    /// What is momentary comes from the Hall under this id. None for a final that is yet to be seated.
    pub id: Option<TableId>,
    /// `Table 3`, `Semi-final 1` or `The final`
    pub title: String,
    /// Only for a table of the round that is shown.
    pub number: Option<u32>,
    #[serde(skip)]
    pub live: bool,
    pub game: Option<GameId>,
    pub finished: bool,
    pub state: String,
    /// In seat order until the game is finished, and then the winners first.
    pub sides: Vec<RoomSide>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "room.ts")]
pub struct RoomSide {
    pub name: String,
    pub place: Option<u32>,
    pub points: Option<i32>,
}

impl RoomTable {
    pub(crate) fn of(table: &NightTable) -> Self {
        let state = match (table.state, &table.removed, table.names.first()) {
            (TableState::Live, ..) => "Being played".to_owned(),
            (TableState::OnPaper, ..) => "On paper".to_owned(),
            (TableState::Unfinished, ..) => "Left unfinished".to_owned(),
            (TableState::HandedIn, ..) => "Result handed in".to_owned(),
            (TableState::Recorded, ..) => "Finished".to_owned(),
            (TableState::Seated, Some(_), _) => "To be played again".to_owned(),
            (TableState::Seated, None, first) => {
                first.map_or(String::new(), |it| format!("{it} starts"))
            }
        };
        let sides = match &table.game {
            Some(game) => Vec::from_iter(game.sides.iter().map(|side| RoomSide {
                name: side.name.clone(),
                place: side.place,
                points: side.points,
            })),
            None => table.names.iter().map(|it| RoomSide::waiting(it)).collect(),
        };
        Self {
            id: Some(table.id.clone()),
            title: table.title.clone(),
            number: table.round.and(table.at).map(|at| at.number()),
            live: table.state == TableState::Live,
            game: table.game.as_ref().map(|it| it.id.clone()),
            finished: table.state == TableState::Recorded,
            state,
            sides,
        }
    }

    /// For one that is shown among another round's.
    pub(super) fn with_round(table: &NightTable) -> Self {
        Self {
            title: table.full_title.clone(),
            number: None,
            ..Self::of(table)
        }
    }

    /// With those who are through to it so far.
    pub(super) fn final_to_come(through: &[Person]) -> Self {
        Self {
            id: None,
            number: None,
            title: "The final".to_owned(),
            live: false,
            game: None,
            finished: false,
            state: "After the semi-finals".to_owned(),
            sides: through
                .iter()
                .map(|it| RoomSide::waiting(&it.name))
                .collect(),
        }
    }
}

impl RoomSide {
    fn waiting(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            place: None,
            points: None,
        }
    }
}
