//! Who would sit down at the next stage now.

use astral_league::{Lineup, Standing, lineup, qualifies, seed_tables};
use astral_ledger::{Ledger, PlayerId, SeasonId};
use serde::Serialize;
use ts_rs::TS;

use super::bracket::bracket;
use crate::games::GameRow;
use crate::seasons::season;
use crate::{Person, Result, Scope, SeasonResults};

pub(super) const USUAL_FINAL: u32 = 4;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "stage", rename_all = "snake_case")]
#[ts(export_to = "club.ts")]
pub enum FinalView {
    /// The semi-finals come first.
    SemiFinals {
        tables: Vec<Vec<Finalist>>,
        substitutes: Vec<Finalist>,
        level: Vec<Person>,
        lots: Option<Vec<String>>,
    },
    /// A semi-final has no result yet.
    Waiting,
    Proposed {
        seats: Vec<Finalist>,
        substitutes: Vec<Finalist>,
        /// Level, with too few seats left for all of them.
        level: Vec<Person>,
        /// Those drawn so far, in words. None in a league, which settles a tie among its players.
        lots: Option<Vec<String>>,
    },
    Seated {
        seats: Vec<Person>,
        /// The game, from when it starts.
        game: Option<GameRow>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct Finalist {
    pub player: Person,
    /// In the standings, or for the final in their semi-final.
    pub rank: Option<u32>,
    /// From below the line.
    pub substitute: bool,
}

pub fn view(ledger: &Ledger, id: &SeasonId, absent: &[PlayerId]) -> Result<FinalView> {
    if let Some(table) = bracket(ledger, id)?.and_then(|it| it.final_table) {
        let (seats, game) = (table.players, table.game);
        return Ok(FinalView::Seated { seats, game });
    }
    let results = SeasonResults::load(ledger, &Scope::of(&season(ledger, id)?))?;
    let (season_rules, roster) = (&results.season_rules, &results.roster);
    let absent = [roster.keys(absent)?, results.all_dropped()?].concat();
    let standings = results.league().standings();
    let qualify = season_rules.qualify.unwrap_or(USUAL_FINAL);
    let most = results.kind.most_seats as u32;

    // The final is filled from each semi-final, and a first stage from the standings.
    let (orders, line, seats) = match (&season_rules.semi_tables, season_rules.semi_finals) {
        (Some(semis), _) => match results.semi_final_orders(&standings).into_iter().collect() {
            Some(orders) => (orders, semis.advance, semis.advance),
            None => return Ok(FinalView::Waiting),
        },
        (None, Some(_)) => (vec![standings], qualify, qualify),
        (None, None) => (vec![standings], qualify, qualify.min(most)),
    };
    let lineups: Vec<Lineup<usize>> = (orders.iter())
        .map(|order: &Vec<Standing<usize>>| lineup(order, seats as usize, &absent))
        .collect();
    let finalists = |keys: &[usize]| -> Vec<Finalist> {
        let find = |key: &usize| orders.iter().flatten().find(|it| it.player == *key);
        let finalist = |standing: &Standing<usize>| Finalist {
            player: roster.person(standing.player),
            rank: standing.rank,
            substitute: !qualifies(standing, line),
        };
        keys.iter().filter_map(find).map(finalist).collect()
    };
    let seated = in_turn(lineups.iter().map(|it| &it.seats));
    let substitutes = finalists(&in_turn(lineups.iter().map(|it| &it.substitutes)));
    let level: Vec<usize> = lineups.iter().flat_map(|it| it.level.clone()).collect();
    let level = roster.people(&level);
    let lots = season_rules.tournament.map(|_| results.lots_in_words());
    Ok(
        match (&season_rules.semi_tables, season_rules.semi_finals) {
            (None, Some(semis)) => FinalView::SemiFinals {
                tables: (seed_tables(&seated, semis.tables.min(most) as usize).iter())
                    .map(|table| finalists(table))
                    .collect(),
                substitutes,
                level,
                lots,
            },
            _ => FinalView::Proposed {
                seats: finalists(&seated),
                substitutes,
                level,
                lots,
            },
        },
    )
}

/// Every list's first, then every list's second. So a team that goes through sits as a team again.
fn in_turn<'a>(lists: impl Iterator<Item = &'a Vec<usize>>) -> Vec<usize> {
    let mut all: Vec<_> = lists.flat_map(|it| it.iter().enumerate()).collect();
    all.sort_by_key(|&(turn, _)| turn);
    all.into_iter().map(|(_, &key)| key).collect()
}
