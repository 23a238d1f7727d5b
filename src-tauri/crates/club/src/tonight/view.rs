//! The night as its screen shows it.

use astral_league::{table_sizes, tables_for};
use astral_ledger::Ledger;
use chrono::NaiveDate;
use serde::Serialize;
use ts_rs::TS;

use super::Night;
use crate::games::GameRow;
use crate::{Kind, Person, Result, Scope, seasons};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct NightView {
    pub date: NaiveDate,
    pub scope: Scope,
    pub kind: Kind,
    /// Everybody who has not retired, or is here anyway.
    pub roster: Vec<Attendee>,
    pub rounds: Vec<Vec<TableView>>,
    /// Here, and at no table of this round.
    pub unseated: Vec<Person>,
    /// Games of the night that belong to no table.
    pub other_games: Vec<GameRow>,
    /// The ways to seat a new round, as table sizes.
    pub layouts: Vec<Vec<usize>>,
    pub usual_tables: usize,
    /// For the head of a slip: the season or the game, and the date.
    pub heading: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct Attendee {
    pub player: Person,
    pub here: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct TableView {
    /// In seat order. The first starts.
    pub players: Vec<Person>,
    pub game: Option<GameRow>,
}

pub fn view(ledger: &Ledger, date: NaiveDate) -> Result<NightView> {
    let night = Night::load(ledger, date)?;
    let Night {
        plan,
        roster,
        game_of,
        kind,
        ..
    } = &night;
    let rows = night.rows(ledger)?;
    let season = night
        .season()
        .map(|id| seasons::season(ledger, id))
        .transpose()?;
    let title = season.as_ref().map_or(kind.title, |season| &season.name);

    let mut rounds = Vec::new();
    for (tables, games) in plan.rounds.iter().zip(game_of) {
        let views = tables.iter().zip(games).map(|(table, game)| {
            Ok(TableView {
                players: roster.people(&roster.keys(&table.players)?),
                game: game.map(|at| rows[at].clone()),
            })
        });
        rounds.push(views.collect::<Result<Vec<_>>>()?);
    }
    let waiting = |table: &&TableView| table.game.is_none();
    let seated: Vec<_> = rounds
        .last()
        .into_iter()
        .flatten()
        .filter(waiting)
        .flat_map(|t| &t.players)
        .collect();
    let unseated = plan
        .present
        .iter()
        .filter(|&id| !night.has_started(id) && seated.iter().all(|player| player.id != *id));
    let at_a_table = |at: &usize| game_of.iter().flatten().any(|game| *game == Some(*at));
    let attendees = roster.players().filter_map(|(_, player)| {
        let here = plan.present.contains(&player.id);
        (here || !player.retired).then(|| Attendee {
            player: player.into(),
            here,
        })
    });
    let here = plan.present.len();
    let possible = here.div_ceil(kind.most_seats).max(1)..=here / 2;
    let asked_for = plan.tables.filter(|tables| possible.contains(tables));
    let usual_tables = asked_for.unwrap_or(tables_for(here, kind.most_seats));
    Ok(NightView {
        date,
        scope: night.scope.clone(),
        kind: *kind,
        roster: attendees.collect(),
        unseated: roster.people(&roster.keys(unseated)?),
        other_games: (0..rows.len())
            .filter(|at| !at_a_table(at))
            .map(|at| rows[at].clone())
            .collect(),
        layouts: possible.map(|tables| table_sizes(here, tables)).collect(),
        usual_tables,
        heading: format!("{title} · {}", night.day()),
        rounds,
    })
}
