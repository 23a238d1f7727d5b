//! A game's revisions folded into its present state and its undo and redo stacks.

use chrono::{DateTime, NaiveDate, Utc};

use crate::{
    Change, Filing, GameId, GameRecord, Ledger, LedgerError, Result, Revision, RevisionId,
    RevisionKind, Sand, SeasonId, Subject,
};

/// A gesture that can be undone or redone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UndoStep {
    pub act: RevisionKind,
    pub at: DateTime<Utc>,
    pub label: String,
    pub sand: Option<Sand>,
    /// The change that undoes it or, once it is undone, redoes it.
    pub reverse: Change,
}

#[derive(Clone, Debug)]
pub struct GameHistory {
    id: GameId,
    head: (RevisionId, u32),
    game: GameRecord,
    sand: Option<Sand>,
    done: Vec<UndoStep>,
    undone: Vec<UndoStep>,
}

impl GameHistory {
    /// Folds a line of revisions, oldest first.
    pub fn from_line(line: Vec<Revision>) -> Result<Self> {
        let mut line = line.into_iter();
        let first = line
            .next()
            .ok_or_else(|| LedgerError::Unreadable("a game has no revisions".to_owned()))?;
        let mut history = Self::starting(&first, serde_json::from_str(&first.change)?);
        for revision in line {
            let reverse = history
                .game
                .apply(serde_json::from_str(&revision.change)?)?;
            history.advance(revision, reverse);
        }
        Ok(history)
    }

    fn starting(first: &Revision, game: GameRecord) -> Self {
        Self {
            id: GameId(first.record.clone()),
            head: (first.id.clone(), first.depth),
            game,
            sand: None,
            done: Vec::new(),
            undone: Vec::new(),
        }
    }

    fn advance(&mut self, revision: Revision, reverse: Change) {
        self.head = (revision.id, revision.depth);
        if revision.sand.is_some() {
            self.sand.clone_from(&revision.sand);
        }
        let (from, to) = match revision.act {
            RevisionKind::Clerk => return,
            RevisionKind::Undo => (&mut self.done, &mut self.undone),
            RevisionKind::Redo => (&mut self.undone, &mut self.done),
            RevisionKind::Play | RevisionKind::Correction => {
                self.undone.clear();
                return self.done.push(UndoStep {
                    act: revision.act,
                    at: revision.at,
                    label: revision.label,
                    sand: revision.sand,
                    reverse,
                });
            }
        };
        to.extend(from.pop().map(|step| UndoStep { reverse, ..step }));
    }

    pub fn id(&self) -> &GameId {
        &self.id
    }

    pub fn head(&self) -> &RevisionId {
        &self.head.0
    }

    pub fn game(&self) -> &GameRecord {
        &self.game
    }

    /// The glass as it was last written down.
    pub fn sand(&self) -> Option<&Sand> {
        self.sand.as_ref()
    }

    /// The gestures that stand, oldest first.
    pub fn done(&self) -> &[UndoStep] {
        &self.done
    }

    pub fn next_redo(&self) -> Option<&UndoStep> {
        self.undone.last()
    }
}

impl Ledger {
    pub fn history(&self, id: &GameId) -> Result<GameHistory> {
        GameHistory::from_line(self.log(Subject::Game, &id.0)?)
    }

    /// The filing of a game played after all that the night has so far.
    pub fn next_filing(&self, night: NaiveDate, season: Option<SeasonId>) -> Result<Filing> {
        let order = self
            .db
            .prepare_cached("SELECT coalesce(max(night_order), 0) + 1 FROM games WHERE night = ?")?
            .query_row([night], |row| row.get(0))?;
        Ok(Filing::new(night, order, season))
    }

    pub fn add_game(&self, id: &GameId, game: GameRecord) -> Result<GameHistory> {
        let first = Revision::new(Subject::Game, &id.0, None, "Recorded", &game)?;
        self.transact(|| {
            self.refuse_if_closed(game.filing.season.as_ref())?;
            self.append(&first)?;
            self.project_game(id, &first.id, &game)
        })?;
        Ok(GameHistory::starting(&first, game))
    }

    /// Writes one revision. If the write fails, `history` is as it was.
    pub fn revise(
        &self,
        history: &mut GameHistory,
        act: RevisionKind,
        label: &str,
        sand: Option<Sand>,
        change: Change,
    ) -> Result<()> {
        let parent = Some(history.head.clone());
        let revision = Revision {
            act,
            sand,
            ..Revision::new(Subject::Game, &history.id.0, parent, label, &change)?
        };
        let old_season = history.game.filing.season.clone();
        let reverse = history.game.apply(change)?;
        let written = self.transact(|| {
            if self.head(Subject::Game, &history.id.0)?.as_ref() != Some(&history.head) {
                return Err(LedgerError::ChangedElsewhere);
            }
            self.refuse_if_closed(old_season.as_ref())?;
            self.refuse_if_closed(history.game.filing.season.as_ref())?;
            self.append(&revision)?;
            // Any change to a finished game is a new edition, since its review may differ.
            if reverse.shows_in_summary() || history.game.outcome.is_some() {
                self.project_game(&history.id, &revision.id, &history.game)?;
                self.pair_look_alikes(Some((&history.id, history.game.filing.night)))
            } else {
                self.move_game_head(&history.id, &revision.id)
            }
        });
        match written {
            Ok(()) => history.advance(revision, reverse),
            Err(_) => drop(history.game.apply(reverse)?),
        }
        written
    }

    /// Takes back the last gesture, and returns it. `None` if there is none.
    pub fn undo(&self, history: &mut GameHistory) -> Result<Option<UndoStep>> {
        let step = history.done.last().cloned();
        self.reverse(history, RevisionKind::Undo, step)
    }

    /// Makes the last undone gesture again, and returns it. `None` if there is none.
    pub fn redo(&self, history: &mut GameHistory) -> Result<Option<UndoStep>> {
        let step = history.undone.last().cloned();
        self.reverse(history, RevisionKind::Redo, step)
    }

    fn reverse(
        &self,
        history: &mut GameHistory,
        act: RevisionKind,
        step: Option<UndoStep>,
    ) -> Result<Option<UndoStep>> {
        let Some(step) = step else { return Ok(None) };
        let sand = step.sand.as_ref().map(|sand| {
            let (before_millis, after_millis) = match act {
                RevisionKind::Undo => (sand.after_millis, sand.before_millis),
                _ => (sand.before_millis, sand.after_millis),
            };
            Sand {
                before_millis,
                after_millis,
                turn: None,
            }
        });
        self.revise(history, act, &step.label, sand, step.reverse.clone())?;
        Ok(Some(step))
    }
}
