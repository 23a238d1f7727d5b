//! Changing a game's setup, which is a correction from its very start.

use astral_ledger::{Act, Change, Filing, Ledger, Player, SeasonId, Seating};

use super::draft::Draft;
use super::{Mode, Session, stored_setup};
use crate::Plan;
use crate::error::{Result, refused};
use crate::played::Played;
use crate::rules::Rules;
use crate::seating::{alias_index, enrol, find_players, read_entries};

/// A setup that a draft will commit.
#[derive(Clone)]
pub(super) struct NewSetup {
    change: Change,
    /// By seat.
    aliases: Vec<String>,
    newcomers: Vec<Player>,
    season: Option<SeasonId>,
}

impl<R: Rules> Session<R> {
    /// Writes the parts of a new setup that are book-keeping, and gives the part that can be undone.
    pub(super) fn file_setup(
        &mut self,
        setup: NewSetup,
        ledger: &Ledger,
    ) -> Result<(Change, Vec<String>)> {
        enrol(ledger, &setup.newcomers)?;
        let filing = self.history.game().filing.clone();
        if filing.season != setup.season {
            let filing = Some(Filing {
                season: setup.season,
                ..filing
            });
            let change = Change {
                filing,
                ..Change::default()
            };
            ledger.revise(
                &mut self.history,
                Act::Clerk,
                "Moved to another season",
                None,
                change,
            )?;
        }
        Ok((setup.change, setup.aliases))
    }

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
        let change = Change {
            seats: Some(seats),
            setup: Some(stored_setup(&start, &aliases, plan.second_press)),
            ..Change::default()
        };

        let entries = read_entries::<R>(&record.entries, &aliases)?;
        let said = self.stored_from(0).into_iter().map(|(_, said)| said);
        let mut draft = Draft::new(Played::new(start), entries.into_iter().zip(said));
        draft.changes.push("Changed the setup.".to_owned());
        let season = plan.season.clone();
        draft.setup = Some(NewSetup {
            change,
            aliases,
            newcomers,
            season,
        });
        draft.walk();
        self.drop_hand();
        self.hand.mode = Mode::Draft(Box::new(draft));
        Ok(())
    }
}
