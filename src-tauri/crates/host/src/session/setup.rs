//! Changing a game's setup, which is a correction from its very start.

use astral_game::seating::{alias_index, find_players, read_entries};
use astral_game::{Played, Result, refused};
use astral_ledger::{Change, GameSeat, Ledger};

use super::draft::NewSetup;
use super::{Mode, Session};
use crate::SetupPlan;
use crate::hosted::Hosted;

impl<R: Hosted> Session<R> {
    pub(super) fn draft_setup(&mut self, plan: &SetupPlan, ledger: &Ledger) -> Result<()> {
        let (start, record) = (R::from_plan(plan)?, self.history.game());
        let aliases: Vec<String> = plan
            .seats
            .iter()
            .flat_map(|seat| seat.alias.clone())
            .collect();
        let all_seated = self.aliases.iter().all(|alias| aliases.contains(alias));
        if !all_seated || plan.seats.len() != self.aliases.len() {
            return Err(refused("Seats cannot be added to a game or taken from it."));
        }
        if self.is_veiled() && !start.is_veiled() {
            return Err(refused(
                "To show the scores, lift the veil from the Mend menu.",
            ));
        }
        let (players, newcomers) = find_players(ledger, plan.players())?;
        let mut seats = record.seats.clone();
        for ((alias, player), side) in aliases.iter().zip(players).zip(start.sides()) {
            if let Some(seat) = alias_index(alias).and_then(|index| seats.get_mut(index)) {
                *seat = GameSeat { player, side };
            }
        }
        let change = Change {
            seats: Some(seats),
            setup: Some(plan.stored().text(&start, &aliases)),
            ..Change::default()
        };

        let entries = read_entries::<R>(&record.entries, &aliases)?;
        let said = self.stored_from(0).into_iter().map(|(_, said)| said);
        let mut draft = self.new_draft(Played::new(start), entries.into_iter().zip(said));
        draft.changes.push("Changed the setup.".to_owned());
        let season = plan.season.clone();
        draft.setup = Some(NewSetup {
            change,
            aliases,
            newcomers,
            season,
        });
        draft.replay_later();
        self.reset_input();
        self.input.mode = Mode::Draft(Box::new(draft));
        Ok(())
    }
}
