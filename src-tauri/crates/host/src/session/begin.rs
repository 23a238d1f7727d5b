//! From a plan to a stored game, and back.

use astral_ledger::{GameId, GameRecord, Ledger, Source, tonight};

use super::{SECOND_PRESS, Session};
use crate::Plan;
use crate::error::Result;
use crate::lobby::{plan_again, remember_plan};
use crate::rules::Rules;
use crate::seating::{alias_index, enrol, find_players, first_aliases, seatings, start_of};
use crate::sitting::{Context, Sitting};

/// Stores a new game and seats it.
pub fn begin<R: Rules>(plan: Plan, cx: &mut Context<'_>) -> Result<Box<dyn Sitting>> {
    let (start, ledger) = (R::from_plan(&plan)?, cx.ledger);
    let history = ledger.transact(|| -> Result<_> {
        let (players, newcomers) = find_players(ledger, plan.sitters())?;
        enrol(ledger, &newcomers)?;
        let filing = ledger.next_filing(tonight(), plan.season.clone())?;
        let seats = seatings(players, &start.sides());
        let record = GameRecord {
            setup: start.headers(&first_aliases(seats.len()), None),
            marks: plan
                .second_press
                .then(|| SECOND_PRESS.to_owned())
                .into_iter()
                .collect(),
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
    plan.second_press = record.marks.contains(SECOND_PRESS);
    plan.season.clone_from(&record.filing.season);
    Ok(plan)
}

pub(super) fn rematch<R: Rules>(ledger: &Ledger, record: &GameRecord) -> Result<Plan> {
    plan_again(ledger, plan_of::<R>(ledger, record)?)
}
