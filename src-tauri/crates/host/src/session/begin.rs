//! From a plan to a stored game, and back.

use astral_ledger::{GameId, GameRecord, Ledger, Source, tonight};

use super::Session;
use crate::Plan;
use crate::error::Result;
use crate::lobby::{plan_again, remember_plan};
use crate::rules::Rules;
use crate::seating::{alias_index, enrol, find_players, first_aliases, seatings, start_of};
use crate::sitting::{Context, Sitting};

/// A line of the stored setup that is the host's own, and that the rules pass over.
const SECOND_PRESS: &str = "@second-press\n";

pub fn stored_setup<R: Rules>(start: &R, aliases: &[String], second_press: bool) -> String {
    let own = if second_press { SECOND_PRESS } else { "" };
    format!("{}\n{own}", start.headers(aliases, None).trim_end())
}

pub(super) fn has_second_press(record: &GameRecord) -> bool {
    record.setup.contains(SECOND_PRESS)
}

/// Stores a new game and seats it.
pub fn begin<R: Rules>(plan: Plan, cx: &mut Context<'_>) -> Result<Box<dyn Sitting>> {
    let (start, ledger) = (R::from_plan(&plan)?, cx.ledger);
    let history = ledger.transact(|| -> Result<_> {
        let (players, newcomers) = find_players(ledger, plan.sitters())?;
        enrol(ledger, &newcomers)?;
        let mut filing = ledger.next_filing(tonight(), plan.season.clone())?;
        if let Some(fixture) = cx.fixture {
            fixture.file(&mut filing);
        }
        let seats = seatings(players, &start.sides());
        let record = GameRecord {
            setup: stored_setup(&start, &first_aliases(seats.len()), plan.second_press),
            ..GameRecord::new(R::KIND, Source::Live, filing, seats)
        };
        let history = ledger.add_game(&GameId::fresh(), record)?;
        remember_plan(ledger, &history)?;
        Ok(history)
    })?;
    Ok(Box::new(Session::<R>::open(history, cx)?))
}

/// The plan that would set a stored game up as it is.
pub fn plan_of<R: Rules>(ledger: &Ledger, record: &GameRecord) -> Result<Plan> {
    let (start, aliases) = start_of::<R>(ledger, record)?;
    let mut plan = start.plan();
    for (seat, alias) in plan.seats.iter_mut().zip(aliases) {
        let seating = alias_index(&alias).and_then(|index| record.seats.get(index));
        seat.player = seating.map(|seating| seating.player.clone());
        seat.alias = Some(alias);
    }
    plan.second_press = has_second_press(record);
    plan.season.clone_from(&record.filing.season);
    Ok(plan)
}

pub(super) fn rematch<R: Rules>(ledger: &Ledger, record: &GameRecord) -> Result<Plan> {
    plan_again(ledger, plan_of::<R>(ledger, record)?)
}
