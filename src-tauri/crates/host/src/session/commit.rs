//! Everything that a session writes. The state of play changes only after the write has succeeded.

use astral_ledger::{Act, Change, Ledger, Outcome, Sand, Seating, Shelf, Splice, Step, TimedTurn};

use super::begin::has_second_press;
use super::sands::Sands;
use super::{FADES_AFTER, Session};
use crate::Moment;
use crate::error::Result;
use crate::played::Played;
use crate::rules::{Rules, Turn};
use crate::seating::{alias_index, read_entries, write_entries};
use crate::sitting::Next;

/// One gesture's worth of change.
pub(super) struct Commit<R: Rules> {
    pub act: Act,
    pub label: String,
    pub played: Played<R>,
    /// The index of its first new entry, and how many there are.
    pub fresh: std::ops::Range<usize>,
    /// Whether a waiting or new glass starts to run.
    pub runs: bool,
    /// Whether the first held entry is now dealt with.
    pub releases: bool,
    /// Changes to the setup, with the seats' aliases after them.
    pub setup: Option<(Change, Vec<String>)>,
}

impl<R: Rules> Session<R> {
    pub(super) fn enter(
        &mut self,
        entries: Vec<R::Entry>,
        runs: bool,
        ledger: &Ledger,
    ) -> Result<()> {
        let mut played = self.played.clone();
        entries
            .into_iter()
            .try_for_each(|entry| played.push(entry))?;
        self.commit(
            Commit {
                runs,
                ..self.play(played)
            },
            ledger,
        )
    }

    /// Makes the first held entry. If the rules refuse it even now, it is dropped.
    pub(super) fn release(&mut self, ledger: &Ledger) -> Result<()> {
        let mut played = self.played.clone();
        let _ = self.held.first().map(|entry| played.push(entry.clone()));
        self.commit(
            Commit {
                releases: true,
                ..self.play(played)
            },
            ledger,
        )
    }

    fn play(&self, played: Played<R>) -> Commit<R> {
        Commit {
            act: Act::Play,
            label: String::new(),
            fresh: self.played.entries().len()..played.entries().len(),
            played,
            runs: false,
            releases: false,
            setup: None,
        }
    }

    pub(super) fn hold(&mut self, entry: R::Entry, ledger: &Ledger) -> Result<()> {
        let held = [&self.held[..], &[entry]].concat();
        let change = Change {
            held: Some(write_entries::<R>(&held, &self.aliases)),
            ..Change::default()
        };
        ledger.revise(
            &mut self.history,
            Act::Play,
            "the entry that was waiting.",
            None,
            change,
        )?;
        self.held = held;
        Ok(())
    }

    pub(super) fn commit(&mut self, commit: Commit<R>, ledger: &Ledger) -> Result<()> {
        let Commit { played, fresh, .. } = commit;
        let reseated = commit.setup.is_some();
        let (mut change, aliases) = commit
            .setup
            .unwrap_or_else(|| (Change::default(), self.aliases.clone()));
        let record = self.history.game();

        let still_held = &record.held[usize::from(commit.releases).min(record.held.len())..];
        let held = read_entries::<R>(still_held, &aliases)?;
        change.held = commit.releases.then(|| still_held.to_vec());

        let pairs = self.played.entries().iter().zip(played.entries());
        let same = pairs
            .take_while(|(old, new)| !reseated && old == new)
            .count();
        let lines = write_entries::<R>(&played.entries()[same..], &aliases);
        change.entries = Splice::between(&record.entries[same..], &lines).map(|splice| Splice {
            at: splice.at + same,
            ..splice
        });

        let (sands, sand) = self.sands_after(&played, &aliases, commit.act, commit.runs);
        let earlier = self
            .history
            .done()
            .iter()
            .filter_map(|step| step.sand.as_ref());
        let seats = change.seats.as_ref().unwrap_or(&record.seats);
        let outcome = timed_outcome(&played, seats, earlier.chain(&sand));
        change.outcome = (outcome != record.outcome).then_some(outcome);

        ledger.revise(&mut self.history, commit.act, &commit.label, sand, change)?;
        (self.played, self.aliases, self.held, self.sands) = (played, aliases, held, sands);
        self.misfits.clear();
        self.dropped = None;
        self.fresh = fresh;
        self.fades = self.is_veiled().then(|| self.now.after(FADES_AFTER));
        Ok(())
    }

    /// The glass once `played` stands, and the sand to write down with it.
    fn sands_after(
        &self,
        played: &Played<R>,
        aliases: &[String],
        act: Act,
        runs: bool,
    ) -> (Sands, Option<Sand>) {
        let (old, new) = (self.sands.turn(), played.game().turn());
        let (mut sands, mut timed) = (self.sands.clone(), None);
        let same_glass = |old: Turn, new: Turn| {
            old.glass == new.glass && self.aliases.get(old.seat) == aliases.get(new.seat)
        };
        match (old, new) {
            (Some(old), Some(new)) if same_glass(old, new) && (old == new || act != Act::Play) => {
                sands.renumber(new);
                if runs {
                    sands.turn_if_unturned();
                }
            }
            _ => {
                let second_press = has_second_press(self.history.game());
                sands = Sands::full(new, runs && !second_press);
                let alias = old.and_then(|old| self.aliases.get(old.seat)).cloned();
                let turn = alias.zip(self.sands.fallen_millis(self.now));
                timed = turn.filter(|_| act == Act::Play);
            }
        }
        let has_glass = old.or(sands.turn()).is_some();
        let sand = has_glass.then(|| Sand {
            before_millis: self.sands.left_millis(self.now),
            after_millis: sands.left_millis(self.now),
            turn: timed.map(|(alias, millis)| TimedTurn { alias, millis }),
        });
        (sands, sand)
    }

    pub(super) fn undo(&mut self, ledger: &Ledger) -> Result<Next> {
        let what = self.history.done().last().map(|step| self.name_step(step));
        let step = ledger.undo(&mut self.history)?;
        self.follow(step.as_ref(), ledger)?;
        Ok(what.map_or(Next::Stay, |what| Next::Say(format!("Undone: {what}"))))
    }

    pub(super) fn redo(&mut self, ledger: &Ledger) -> Result<Next> {
        let step = ledger.redo(&mut self.history)?;
        self.follow(step.as_ref(), ledger)?;
        let what = self.history.done().last().map(|step| self.name_step(step));
        Ok(what.map_or(Next::Stay, |what| Next::Say(format!("Redone: {what}"))))
    }

    fn follow(&mut self, step: Option<&Step>, ledger: &Ledger) -> Result<()> {
        let splice = step.and_then(|step| step.reverse.entries.as_ref());
        self.dropped = None;
        self.replay_from(splice.map_or(usize::MAX, |splice| splice.at), ledger)?;
        self.drop_hand();
        self.fresh = 0..0;
        self.restore_sand("The glass is at rest.");
        Ok(())
    }

    /// What a step that stands did, from its own entries.
    fn name_step(&self, step: &Step) -> String {
        match (step.act, &step.reverse.entries) {
            // A correction's label quotes past entries, and the veil allows one at a time.
            (Act::Correction, _) if self.is_veiled() => "a correction.".to_owned(),
            (Act::Play, Some(splice)) => {
                let entries = splice.at..self.played.entries().len().min(splice.at + splice.remove);
                self.describe(&self.played, entries).join(" ")
            }
            _ => step.label.clone(),
        }
    }

    pub(super) fn lay_glass_down(
        &mut self,
        why: &'static str,
        at: Moment,
        ledger: &Ledger,
    ) -> Result<()> {
        self.sands.lay_down(why, at);
        let left = self
            .sands
            .left_millis(at)
            .filter(|_| self.sands.why_resting().is_some());
        let written = self.history.sand().and_then(|sand| sand.after_millis);
        if left.is_some() && left != written {
            let sand = Sand {
                before_millis: left,
                after_millis: left,
                turn: None,
            };
            ledger.revise(
                &mut self.history,
                Act::Clerk,
                "",
                Some(sand),
                Change::default(),
            )?;
        }
        Ok(())
    }

    pub(super) fn shelve(&mut self, shelf: Shelf, label: &str, ledger: &Ledger) -> Result<()> {
        let change = Change {
            shelf: Some(shelf),
            ..Change::default()
        };
        Ok(ledger.revise(&mut self.history, Act::Clerk, label, None, change)?)
    }
}

/// The game's outcome, with the turns that the glass timed.
pub fn timed_outcome<'a, R: Rules>(
    played: &Played<R>,
    seats: &[Seating],
    sands: impl Iterator<Item = &'a Sand>,
) -> Option<Outcome> {
    let mut outcome = R::outcome(played)?;
    for turn in sands.filter_map(|sand| sand.turn.as_ref()) {
        let seating = alias_index(&turn.alias).and_then(|index| seats.get(index));
        if let Some(side) = seating.and_then(|seating| outcome.sides.get_mut(seating.side)) {
            *side.timed_turns.get_or_insert(0) += 1;
            *side.turn_millis.get_or_insert(0) += u32::try_from(turn.millis).unwrap_or(0);
        }
    }
    Some(outcome)
}
