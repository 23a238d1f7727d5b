//! Everything that a session writes. The state of play changes only after the write has succeeded.

use astral_game::seating::{enrol, read_entries, write_entries};
use astral_game::{Played, Result, StoredSetup, Turn, check_length, refused, timed_outcome};
use astral_ledger::{
    Change, Filing, GameHistory, Ledger, RevisionKind, Sand, Splice, TimedTurn, UndoStep,
    UnfinishedStatus,
};

use super::draft::NewSetup;
use super::result::{both_results, places, places_in};
use super::timers::Timers;
use super::{FADES_AFTER, Session};
use crate::Moment;
use crate::activity::Next;
use crate::desk::Desk;
use crate::hosted::Hosted;

/// What a commit does to the glass.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum GlassChange {
    /// A new glass waits for a key.
    Waits,
    /// A glass that is waiting or new starts to run.
    Runs,
    /// The glass is full again and waits, even if the turn is the same.
    Afresh,
}

/// One gesture's worth of change.
pub(super) struct Commit<R: Hosted> {
    pub act: RevisionKind,
    pub label: String,
    pub played: Played<R>,
    /// The index of its first new entry, and how many there are.
    pub fresh: std::ops::Range<usize>,
    pub glass: GlassChange,
    /// Whether a turn that it ends took as long as its glass ran.
    pub is_timed: bool,
    /// Whether the first held entry is now dealt with.
    pub releases: bool,
    pub setup: Option<NewSetup>,
}

impl<R: Hosted> Session<R> {
    pub(super) fn enter(
        &mut self,
        entries: Vec<R::Entry>,
        glass: GlassChange,
        ledger: &Ledger,
    ) -> Result<()> {
        let mut played = self.played.clone();
        entries
            .into_iter()
            .try_for_each(|entry| played.push(entry))?;
        self.commit(
            Commit {
                glass,
                ..self.play(played)
            },
            ledger,
        )
    }

    /// Puts `entries` in place of all from `at` on. A turn that they end is not timed.
    pub(super) fn replace(
        &mut self,
        at: usize,
        entries: Vec<R::Entry>,
        glass: GlassChange,
        ledger: &Ledger,
    ) -> Result<()> {
        let mut played = match at == self.played.entries().len() {
            true => self.played.clone(),
            false => self.played.up_to(at),
        };
        entries.into_iter().try_for_each(|it| played.push(it))?;
        let commit = Commit {
            fresh: at..played.entries().len(),
            glass,
            is_timed: false,
            ..self.play(played)
        };
        self.commit(commit, ledger)
    }

    /// Makes the entry that the last gesture has made certain, as a step of its own, so that it can
    /// be undone alone. It follows that gesture's entries, or else all of them.
    pub(super) fn follow_up(&mut self, before: &R, ledger: &Ledger) -> Result<()> {
        let entry = R::Desk::follow_up(before, &self.table());
        let Some(entry) = entry.filter(|_| !self.fresh.is_empty() && self.is_idle()) else {
            return Ok(());
        };
        for at in [self.fresh.end, self.played.entries().len()] {
            let mut entries = self.played.entries().to_vec();
            entries.insert(at, entry.clone());
            let (played, misfits) = Played::replay(self.played.start().clone(), entries);
            if misfits.is_empty() {
                let commit = Commit {
                    fresh: self.fresh.start..at + 1,
                    is_timed: false,
                    ..self.play(played)
                };
                return self.commit(commit, ledger);
            }
        }
        Ok(())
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
            act: RevisionKind::Play,
            label: String::new(),
            fresh: self.played.entries().len()..played.entries().len(),
            played,
            glass: GlassChange::Waits,
            is_timed: true,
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
            RevisionKind::Play,
            "the entry that was waiting.",
            None,
            change,
        )?;
        self.held = held;
        Ok(())
    }

    pub(super) fn commit(&mut self, commit: Commit<R>, ledger: &Ledger) -> Result<()> {
        let Commit { played, fresh, .. } = commit;
        check_length(played.entries().len())?;
        let (record, reseated) = (self.history.game(), commit.setup.is_some());
        let (mut change, mut aliases) = (Change::default(), self.aliases.clone());
        let mut newcomers = Vec::new();
        if let Some(setup) = commit.setup {
            (change, aliases, newcomers) = (setup.change, setup.aliases, setup.newcomers);
            change.filing = (setup.season != record.filing.season).then(|| Filing {
                season: setup.season,
                ..record.filing.clone()
            });
        }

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

        let (timers, mut sand) = self.timers_after(&played, &aliases, commit.act, commit.glass);
        if let Some(sand) = sand.as_mut().filter(|_| !commit.is_timed) {
            sand.turn = None;
        }
        let earlier = self
            .history
            .done()
            .iter()
            .filter_map(|step| step.sand.as_ref());
        let seats = change.seats.as_ref().unwrap_or(&record.seats);
        let outcome = timed_outcome(&played, seats, earlier.chain(&sand));
        let old = self.recorded_places();
        let new = outcome.as_ref().map(|it| places(played.game(), it));
        if old.is_some() && old != new && (new.is_none() || commit.act != RevisionKind::Correction)
        {
            return Err(refused(
                "That would change the result, which takes a correction by the host.",
            ));
        }
        let label = match both_results(old, new) {
            Some(results) => format!("{results} {}", commit.label),
            None => commit.label,
        };
        change.outcome = (outcome != record.outcome).then_some(outcome);

        let revise = |it: &mut GameHistory| ledger.revise(it, commit.act, &label, sand, change);
        if newcomers.is_empty() {
            revise(&mut self.history)?;
        } else {
            self.write_together(ledger, |it| {
                Ok(enrol(ledger, &newcomers).and_then(|()| revise(it))?)
            })?;
        }
        (self.played, self.aliases, self.held, self.timers) = (played, aliases, held, timers);
        self.misfits.clear();
        (self.dropped, self.undone, self.lost) = (None, 0, None);
        (self.fresh, self.entered) = (fresh, self.now);
        self.fades = self.is_veiled().then(|| self.now.after(FADES_AFTER));
        Ok(())
    }

    /// Several writes as one transaction. If it fails, the history is as it was.
    fn write_together<T>(
        &mut self,
        ledger: &Ledger,
        write: impl FnOnce(&mut GameHistory) -> Result<T>,
    ) -> Result<T> {
        let mut history = self.history.clone();
        let written = ledger.transact(|| write(&mut history))?;
        self.history = history;
        Ok(written)
    }

    /// The glass once `played` stands, and the sand to write down with it.
    fn timers_after(
        &self,
        played: &Played<R>,
        aliases: &[String],
        act: RevisionKind,
        glass: GlassChange,
    ) -> (Timers, Option<Sand>) {
        let runs = glass == GlassChange::Runs;
        let (old, new) = (self.timers.turn(), played.game().turn());
        let (mut timers, mut timed) = (self.timers.clone(), None);
        let same_glass = |old: Turn, new: Turn| {
            old.glass == new.glass && self.aliases.get(old.seat) == aliases.get(new.seat)
        };
        match (old, new) {
            _ if glass == GlassChange::Afresh => timers = Timers::full(new, false),
            (Some(old), Some(new))
                if same_glass(old, new) && (old == new || act != RevisionKind::Play) =>
            {
                timers.renumber(new);
                if runs {
                    timers.turn_if_unturned();
                }
            }
            _ => {
                let second_press = StoredSetup::of(self.history.game()).second_press;
                timers = Timers::full(new, runs && !second_press);
                let alias = old.and_then(|old| self.aliases.get(old.seat)).cloned();
                let turn = alias.zip(self.timers.fallen_millis(self.now));
                timed = turn.filter(|_| act == RevisionKind::Play);
            }
        }
        let has_glass = old.or(timers.turn()).is_some();
        let sand = has_glass.then(|| Sand {
            before_millis: self.timers.left_millis(self.now),
            after_millis: timers.left_millis(self.now),
            turn: timed.map(|(alias, millis)| TimedTurn { alias, millis }),
        });
        (timers, sand)
    }

    pub(super) fn undo(&mut self, ledger: &Ledger) -> Result<Next> {
        let what = self.history.done().last().map(|step| self.name_step(step));
        self.undo_or_redo(ledger, Ledger::undo, "A correction was undone.")?;
        self.undone += 1;
        Ok(what.map_or(Next::Stay, |what| Next::Say(format!("Undone: {what}"))))
    }

    pub(super) fn redo(&mut self, ledger: &Ledger) -> Result<Next> {
        self.undo_or_redo(ledger, Ledger::redo, "A correction was redone.")?;
        self.undone = self.undone.saturating_sub(1);
        let what = self.history.done().last().map(|step| self.name_step(step));
        Ok(what.map_or(Next::Stay, |what| Next::Say(format!("Redone: {what}"))))
    }

    /// Undoes or redoes a step. Of the game's filing a step owns the season alone, so a move or a
    /// voiding in the League since then is kept. If it changes a result, the Log gives both, and `why`.
    fn undo_or_redo(
        &mut self,
        ledger: &Ledger,
        reverse: fn(&Ledger, &mut GameHistory) -> astral_ledger::Result<Option<UndoStep>>,
        why: &str,
    ) -> Result<()> {
        let old = self.recorded_places();
        let before = self.history.game().filing.clone();
        let step = self.write_together(ledger, |history| {
            let step = reverse(ledger, history)?;
            let season = history.game().filing.season.clone();
            let filing = Some(Filing { season, ..before });
            if filing.as_ref() != Some(&history.game().filing) {
                let change = Change {
                    filing,
                    ..Change::default()
                };
                ledger.revise(
                    history,
                    RevisionKind::Clerk,
                    "Kept where it was filed",
                    None,
                    change,
                )?;
            }
            if let Some(results) = both_results(old, places_in::<R>(ledger, history.game())?) {
                let label = format!("{results} {why}");
                ledger.revise(
                    history,
                    RevisionKind::Clerk,
                    &label,
                    None,
                    Change::default(),
                )?;
            }
            Ok(step)
        })?;
        let step = step.as_ref();
        let splice = step.and_then(|step| step.reverse.entries.as_ref());
        (self.dropped, self.lost) = (None, None);
        self.replay_from(splice.map_or(usize::MAX, |splice| splice.at), ledger)?;
        self.reset_input();
        self.side_dialogs.clear();
        self.fresh = 0..0;
        self.restore_sand("The glass is at rest.");
        Ok(())
    }

    /// What a step that stands did, from its own entries.
    pub(super) fn name_step(&self, step: &UndoStep) -> String {
        match (step.act, &step.reverse.entries) {
            // A correction's label quotes past entries, and the veil allows one at a time.
            (RevisionKind::Correction, _) if self.is_veiled() => "a correction.".to_owned(),
            (RevisionKind::Correction, _) if self.has_result() => {
                "a correction of the result.".to_owned()
            }
            (RevisionKind::Play, Some(splice)) => {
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
        self.timers.lay_down(why, at);
        let left = self
            .timers
            .left_millis(at)
            .filter(|_| self.timers.why_resting().is_some());
        let written = self.history.sand().and_then(|sand| sand.after_millis);
        if left.is_some() && left != written {
            let sand = Sand {
                before_millis: left,
                after_millis: left,
                turn: None,
            };
            ledger.revise(
                &mut self.history,
                RevisionKind::Clerk,
                "",
                Some(sand),
                Change::default(),
            )?;
        }
        Ok(())
    }

    pub(super) fn shelve(
        &mut self,
        shelf: UnfinishedStatus,
        label: &str,
        ledger: &Ledger,
    ) -> Result<()> {
        let change = Change {
            shelf: Some(shelf),
            ..Change::default()
        };
        Ok(ledger.revise(&mut self.history, RevisionKind::Clerk, label, None, change)?)
    }
}
