//! A season's next Swiss round, worked out from its records and stored nowhere.

use std::collections::BTreeSet;

use astral_league::{SeatingHistory, SwissRound, tables_of};
use astral_ledger::{Ledger, Season};
use serde::Serialize;

use super::layouts::{FULL_TABLE, Layout};
use super::night::Night;
use super::seating::lot_of;
use crate::error::{Result, refuse};
use crate::season_rules::Bye;
use crate::{Scope, SeasonResults};

/// Scripts rely on these names.
#[derive(Debug, Serialize)]
pub struct NextRound {
    /// The first name at each starts.
    pub tables: Vec<Vec<String>>,
    pub byes: Vec<String>,
    /// `11 tables of 4, 1 of 3`
    #[serde(skip)]
    pub layout: String,
}

/// For all who have played in the season and not dropped. `size` is the largest table, which is
/// otherwise a tournament's own, or four.
pub fn next_round(ledger: &Ledger, season: &Season, size: Option<usize>) -> Result<NextRound> {
    let scope = Scope::of(season);
    let results = SeasonResults::load(ledger, &scope)?;
    let (roster, rules, kind) = (&results.roster, &results.season_rules, results.kind);
    let size = size.or(rules.tournament.map(|it| it.table_size as usize));
    let size = size.unwrap_or(FULL_TABLE);
    if !(2..=kind.most_seats).contains(&size) {
        let most = kind.most_seats;
        return refuse(format!("A table of {} seats 2 to {most}.", kind.title));
    }
    let mut games = ledger.games(&scope.filter())?;
    games.retain(|game| game.stands());
    let seats = games.iter().flat_map(|game| &game.seats);
    let mut players = BTreeSet::from_iter(roster.keys(seats.map(|it| &it.player))?);
    players.retain(|&key| !roster[key].retired);
    players.extend(roster.keys(rules.byes.iter().filter(|it| !it.late).map(|it| &it.player))?);

    let latest = games.iter().map(|game| game.filing.night).max();
    let date = latest.or(season.starts).unwrap_or_default();
    let night = Night::load(ledger, date)?;
    if rules.tournament.is_some() && night.scope == scope {
        players.extend(roster.keys(night.present())?);
    }
    let dropped = results.all_dropped()?;
    let players = Vec::from_iter(players.into_iter().filter(|it| !dropped.contains(it)));
    if players.len() < 2 {
        return refuse(format!(
            "“{}” has nobody to seat: at least two must have played in it, and not dropped.",
            season.name
        ));
    }

    let (mut history, mut seated) = (SeatingHistory::default(), Vec::new());
    for table in night.own_tables() {
        if table.season == scope.season && table.night == date {
            let met = roster.keys(table.players())?;
            history.add(&met, met.first().copied(), 1);
            seated.extend(met);
        }
    }
    let games_of = |key: usize| seated.iter().filter(|&&it| it == key).count();
    let rounds = players.iter().map(|&it| games_of(it)).max().unwrap_or(0);
    let mut entrants = results.entrants(&players, date, None)?;
    for entrant in &mut entrants {
        // Results that were imported tell of a bye only by the game that is missing.
        let is_late = |it: &&Bye| {
            it.late && it.night == date && roster.key(&it.player).ok() == Some(entrant.player)
        };
        let late = rules.byes.iter().filter(is_late).count();
        let missed = rounds.saturating_sub(games_of(entrant.player) + late);
        entrant.byes[0] = entrant.byes[0].max(missed);
    }
    let (tables, byes) = tables_of(size, players.len());
    let round = SwissRound {
        entrants: &entrants,
        tables,
        byes,
        history: &history,
        replaces: &[],
    };
    let round = round.seat(&mut lot_of(Some(season), date, seated.len() as u64));
    let names = |keys: &Vec<usize>| keys.iter().map(|&key| roster[key].label()).collect();
    Ok(NextRound {
        tables: round.tables.iter().map(names).collect(),
        byes: names(&round.byes),
        layout: Layout::new(players.len(), tables, byes).words,
    })
}
