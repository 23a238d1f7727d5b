//! The night as its screen shows it, and as a group chat hears of it.

use astral_league::{table_sizes, tables_for};
use astral_ledger::{Ledger, Status};
use chrono::NaiveDate;
use serde::Serialize;
use ts_rs::TS;

use super::Night;
use crate::games::{GameRow, Lister};
use crate::names::{isolated, listed};
use crate::{Book, Kind, Person, Result, Scope, StandingsView};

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
    pub report: Report,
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

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct Report {
    /// `5 of 6 games in`
    pub progress: String,
    pub date: String,
    pub results: Vec<GameRow>,
    pub standings: StandingsView,
    /// All of it as plain lines, which survive any chat's font.
    pub text: String,
}

pub fn view(ledger: &Ledger, date: NaiveDate) -> Result<NightView> {
    let night = Night::load(ledger, date)?;
    let Night {
        plan,
        roster,
        games,
        game_of,
        kind,
        ..
    } = &night;
    let lister = Lister::new(ledger)?;
    let rows: Vec<GameRow> = games
        .iter()
        .map(|game| lister.row(game))
        .collect::<Result<_>>()?;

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
    let to_come = rounds
        .iter()
        .flatten()
        .filter(waiting)
        .filter(|table| table.players.len() > 1);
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
        report: report(ledger, &night, &rows, games.len() + to_come.count())?,
        rounds,
    })
}

fn report(ledger: &Ledger, night: &Night, rows: &[GameRow], expected: usize) -> Result<Report> {
    let standings = Book::load(ledger, &night.scope)?.standings();
    let finished = rows.iter().filter(|game| game.status == Status::Finished);
    let results: Vec<GameRow> = finished.cloned().collect();
    let progress = match expected {
        0 => "No games yet".to_owned(),
        1 => format!("{} of 1 game in", results.len()),
        _ => format!("{} of {expected} games in", results.len()),
    };
    let date = night.date.format("%A %-d %B %Y").to_string();

    let mut lines = vec![
        standings.title.clone(),
        format!("{date}: {progress}"),
        String::new(),
    ];
    for (number, game) in (1..).zip(&results) {
        let aside = game.season.is_none() && night.season().is_some();
        let aside = if aside { " (friendly)" } else { "" };
        lines.push(format!("Game {number}{aside}: {}", game.summary()));
    }
    lines.extend([String::new(), "Standings".to_owned()]);
    for (at, row) in standings.rows.iter().enumerate() {
        if at > 0 && standings.rows[at - 1].qualifies && !row.qualifies {
            lines.push("— qualification line —".to_owned());
        }
        let rank = row.rank.map_or("–".to_owned(), |rank| format!("{rank}."));
        lines.push(format!(
            "{rank} {} {}",
            isolated(&row.player.name),
            row.shown_points
        ));
    }
    if !standings.champions.is_empty() {
        let names: Vec<_> = standings
            .champions
            .iter()
            .map(|player| player.name.clone())
            .collect();
        lines.extend([String::new(), format!("Champion: {}", listed(&names))]);
    }
    lines.dedup_by(|a, b| a.is_empty() && b.is_empty());
    Ok(Report {
        progress,
        date,
        results,
        standings,
        text: lines.join("\n"),
    })
}
