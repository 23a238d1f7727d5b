//! Recording and correcting results that have no entries behind them.

use astral_ledger::{
    Act, Change, Filing, GameCard, GameId, GameRecord, Ledger, Seating, SideResult, Source,
};

use crate::error::{Result, refuse};
use crate::games::{Lister, card};
use crate::slip::{Placed, Slip, SlipRow};
use crate::{Roster, finals, seasons};

pub fn record(ledger: &Ledger, slip: &Slip, filing: Filing) -> Result<GameId> {
    if let Some(season) = &filing.season {
        seasons::check_kind(&seasons::season(ledger, season)?, &slip.kind)?;
    }
    let roster = Roster::load(ledger)?;
    let placed = slip.place(&roster)?;
    let game = GameRecord::new(&slip.kind, Source::Paper, filing, seats(&placed, &roster));
    let id = GameId::fresh();
    ledger.add_game(
        &id,
        GameRecord {
            outcome: Some(placed.outcome),
            ..game
        },
    )?;
    Ok(id)
}

pub fn correct(ledger: &Ledger, id: &GameId, slip: &Slip) -> Result<()> {
    let mut history = ledger.history(id)?;
    let game = history.game();
    let (Some(old), "") = (&game.outcome, game.setup.as_str()) else {
        return refuse("This game has a score sheet. Open the game to correct it.");
    };
    if slip.kind != game.kind {
        return refuse("A correction cannot turn a result into another game's.");
    }
    let lister = Lister::new(ledger)?;
    let roster = &lister.roster;
    let mut placed = slip.place(roster)?;
    let mut seats = seats(&placed, roster);
    for seat in &mut seats {
        let key = roster.key(&seat.player)?;
        let same = |old: &&Seating| roster.key(&old.player).is_ok_and(|old| old == key);
        let Some(before) = game.seats.iter().find(same) else {
            continue;
        };
        // The id as it was stored, so that undoing a merge still finds this game.
        seat.player = before.player.clone();
        if let Some(before) = old.sides.get(before.side) {
            placed.outcome.sides[seat.side].omens = before.omens;
        }
    }
    if seats == game.seats && placed.outcome.sides == old.sides {
        return Ok(());
    }

    let before = card(ledger, id)?;
    let after = GameCard {
        seats: seats.clone(),
        sides: placed.outcome.sides.clone(),
        ..before.clone()
    };
    let label = format!(
        "Corrected to {}. It was {}",
        lister.row(&after)?.summary(),
        lister.row(&before)?.summary()
    );
    let final_game = before
        .filing
        .season
        .as_ref()
        .map(|id| finals::game(ledger, id, roster));
    let was_final = final_game
        .transpose()?
        .flatten()
        .is_some_and(|game| game.id == *id);
    let change = Change {
        seats: Some(seats),
        outcome: Some(Some(placed.outcome)),
        ..Change::default()
    };
    ledger.revise(&mut history, Act::Correction, &label, None, change)?;
    if was_final && before.seats != after.seats {
        finals::declare(ledger, id)?;
    }
    Ok(())
}

/// Teammates sit in alternate seats.
fn seats(placed: &Placed, roster: &Roster) -> Vec<Seating> {
    let mut seats = Vec::new();
    for member in 0..placed.teams[0].len() {
        for (side, team) in placed.teams.iter().enumerate() {
            seats.push(Seating {
                player: roster[team[member]].id.clone(),
                side,
            });
        }
    }
    seats
}

/// A stored result as a slip that gives the same places.
pub(crate) fn slip_of(card: &GameCard, roster: &Roster) -> Result<Slip> {
    let text = |figure: Option<u32>| figure.map(|n| n.to_string()).unwrap_or_default();
    let winners = card.sides.iter().filter(|side| side.place == 1).count();
    let row = |(team, side): (&Vec<usize>, &SideResult)| SlipRow {
        players: roster.ids(team),
        place: side.place.to_string(),
        points: side
            .points
            .map(|points| points.to_string())
            .unwrap_or_default(),
        eclipses: text(side.eclipses),
        seals: text(side.seals),
        row: text(side.row_dice),
        won_rolloff: side.place == 1 && winners == 1,
    };
    let teams = crate::book::teams(card, roster)?;
    let mut slip = Slip {
        kind: card.kind.clone(),
        by_places: false,
        rows: teams.iter().zip(&card.sides).map(row).collect(),
    };
    let reading = slip.read(roster);
    slip.by_places = !reading
        .places
        .iter()
        .eq(card.sides.iter().map(|side| &side.place));
    for (row, asked) in slip.rows.iter_mut().zip(reading.asked) {
        row.won_rolloff &= asked.contains(&crate::kinds::Step::Rolloff);
    }
    Ok(slip)
}
