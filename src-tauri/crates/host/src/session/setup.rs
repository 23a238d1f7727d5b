//! Changing a game's setup, which is a correction from its very start.

use astral_ledger::{Change, Filing, Ledger, Seating};

use super::draft::Draft;
use super::{Mode, SECOND_PRESS, Session};
use crate::Plan;
use crate::error::{Result, refused};
use crate::played::Played;
use crate::rules::Rules;
use crate::seating::{alias_index, find_players, read_entries};

impl<R: Rules> Session<R> {
    pub(super) fn draft_setup(&mut self, plan: &Plan, ledger: &Ledger) -> Result<()> {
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
        let (players, newcomers) = find_players(ledger, plan.sitters())?;
        let mut seats = record.seats.clone();
        for ((alias, player), side) in aliases.iter().zip(players).zip(start.sides()) {
            if let Some(seat) = alias_index(alias).and_then(|index| seats.get_mut(index)) {
                *seat = Seating { player, side };
            }
        }
        let mut marks = record.marks.clone();
        marks.remove(SECOND_PRESS);
        marks.extend(plan.second_press.then(|| SECOND_PRESS.to_owned()));
        let season = plan.season.clone();
        let filing = Filing {
            season,
            ..record.filing.clone()
        };
        let change = Change {
            seats: Some(seats),
            setup: Some(start.headers(&aliases, None)),
            marks: (marks != record.marks).then_some(marks),
            filing: (filing != record.filing).then_some(filing),
            ..Change::default()
        };

        let entries = read_entries::<R>(&record.entries, &aliases)?;
        let said = self.stored_from(0).into_iter().map(|(_, said)| said);
        let mut draft = Draft::new(Played::new(start), entries.into_iter().zip(said));
        draft.changes.push("Changed the setup.".to_owned());
        draft.setup = Some((change, aliases, newcomers));
        draft.walk();
        self.drop_hand();
        self.hand.mode = Mode::Draft(Box::new(draft));
        Ok(())
    }
}
