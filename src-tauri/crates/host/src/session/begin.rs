//! From a plan to a stored game, and back.

use astral_club::{Move, make_move};
use astral_game::seating::{alias_index, enrol, find_players, first_aliases, seatings, start_of};
use astral_game::{Result, StoredSetup, refused};
use astral_ledger::{GameId, GameRecord, Ledger, Source};
use chrono::Utc;

use super::Session;
use crate::SetupPlan;
use crate::activity::{Activity, Context, Next};
use crate::hosted::Hosted;
use crate::last_plans::{plan_again, remember_plan, set_aside};

/// Stores a new game and seats it.
pub fn begin<R: Hosted>(plan: SetupPlan, cx: &mut Context<'_>) -> Result<Box<dyn Activity>> {
    let (start, ledger) = (R::from_plan(&plan)?, cx.ledger);
    let history = ledger.transact(|| -> Result<_> {
        let (players, newcomers) = find_players(ledger, plan.players())?;
        enrol(ledger, &newcomers)?;
        let filing = ledger.next_filing(cx.tonight, plan.season.clone())?;
        let seats = seatings(players, &start.sides());
        let record = GameRecord {
            setup: plan.stored().text(&start, &first_aliases(seats.len())),
            ..GameRecord::new(R::KIND.word, Source::Live, filing, seats)
        };
        let history = match cx.table {
            None => ledger.add_game(&GameId::fresh(), record)?,
            Some(live) => {
                let (table, game) = (live.id.clone(), record.into());
                let begin = Move::Begin { table, game };
                let made = make_move(ledger, live.since, begin, &[], Utc::now())?;
                ledger.history(
                    &made
                        .game
                        .ok_or_else(|| refused("The game was not stored."))?,
                )?
            }
        };
        remember_plan(ledger, &history)?;
        Ok(history)
    })?;
    Ok(Box::new(Session::<R>::open(history, cx)?))
}

/// Clears the table before its game has begun. Home offers the plan again, or else Tonight does.
pub fn call_off(plan: &SetupPlan, cx: &Context<'_>) -> Result<Next> {
    cx.ledger.transact(|| {
        if let Some(live) = cx.table {
            let table = live.id.clone();
            make_move(
                cx.ledger,
                live.since,
                Move::Release { table },
                &[],
                Utc::now(),
            )?;
        }
        if cx.table.is_none_or(|it| it.at.is_none()) {
            set_aside(cx.ledger, plan)?;
        }
        Ok(Next::Leave)
    })
}

/// The plan that would set a stored game up as it is.
pub fn plan_of<R: Hosted>(ledger: &Ledger, record: &GameRecord) -> Result<SetupPlan> {
    let (start, aliases) = start_of::<R>(ledger, record)?;
    let mut plan = start.plan();
    for (seat, alias) in plan.seats.iter_mut().zip(aliases) {
        let seating = alias_index(&alias).and_then(|index| record.seats.get(index));
        seat.player = seating.map(|seating| seating.player.clone());
        seat.alias = Some(alias);
    }
    let stored = StoredSetup::of(record);
    (plan.second_press, plan.first_to) = (stored.second_press, stored.first_to);
    plan.season.clone_from(&record.filing.season);
    Ok(plan)
}

pub(super) fn rematch<R: Hosted>(ledger: &Ledger, record: &GameRecord) -> Result<SetupPlan> {
    plan_again(ledger, plan_of::<R>(ledger, record)?)
}
