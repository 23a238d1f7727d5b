//! The plans that the next game is set up from: the last one played, and one set aside.

use astral_game::Result;
use astral_ledger::{GameHistory, GameId, Ledger, SeasonId};
use chrono::NaiveDate;

use crate::plan::SetupPlan;

/// The newest game started here of each kind, the newest last.
const LAST_GAMES: &str = "host.last-games";
/// A setup whose opening rolls were cancelled, with its night.
const SET_ASIDE: &str = "host.set-aside";

pub fn running_seasons(ledger: &Ledger, kind: &str) -> Result<Vec<SeasonId>> {
    let (seasons, tonight) = (ledger.seasons()?.into_iter(), ledger.tonight()?);
    let running = seasons.filter(|season| season.is_running(kind, tonight));
    Ok(running.map(|season| season.id).collect())
}

pub fn last_games(ledger: &Ledger) -> Result<Vec<(String, GameId)>> {
    Ok(ledger.setting(LAST_GAMES)?.unwrap_or_default())
}

pub fn remember_plan(ledger: &Ledger, game: &GameHistory) -> Result<()> {
    let mut games = last_games(ledger)?;
    games.retain(|(kind, _)| *kind != game.game().kind);
    games.push((game.game().kind.clone(), game.id().clone()));
    ledger.save_setting(SET_ASIDE, &None::<SetupPlan>)?;
    Ok(ledger.save_setting(LAST_GAMES, &games)?)
}

/// A played game's plan, with its opening rolls still to be made, and in a season that is running.
pub fn plan_again(ledger: &Ledger, mut plan: SetupPlan) -> Result<SetupPlan> {
    plan.starter = None;
    plan.seats.iter_mut().for_each(|seat| seat.alias = None);
    let mut running = running_seasons(ledger, plan.game.kind())?;
    if plan
        .season
        .as_ref()
        .is_some_and(|season| !running.contains(season))
    {
        plan.season = running.pop();
    }
    Ok(plan)
}

/// Keeps a plan for the rest of the night, or until a game begins.
pub fn set_aside(ledger: &Ledger, plan: &SetupPlan) -> Result<()> {
    Ok(ledger.save_setting(SET_ASIDE, &(ledger.tonight()?, plan))?)
}

pub fn plan_set_aside(ledger: &Ledger) -> Result<Option<SetupPlan>> {
    let kept: Option<(NaiveDate, SetupPlan)> = ledger.setting(SET_ASIDE)?.flatten();
    let tonight = ledger.tonight()?;
    Ok(kept.and_then(|(night, plan)| (night == tonight).then_some(plan)))
}
