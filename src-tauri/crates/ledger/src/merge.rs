//! Unites two ledgers' revisions.
//!
//! Which revision counts depends only on the set of revisions, never on whose they were. That is
//! what makes merging twice, or in another order, come out the same.

use std::collections::{BTreeMap, HashSet};

use serde::Serialize;
use ts_rs::TS;

use crate::conflict::SET_ASIDE;
use crate::{GameId, Ledger, LedgerError, Result, Revision, RevisionId, State, Subject};

/// What a merge brought in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "ledger.ts")]
pub struct Merged {
    pub revisions: u32,
    pub new_games: u32,
    pub changed_games: u32,
    /// Players and seasons that were found to be one, by name.
    pub matched: Vec<String>,
    /// What the host should check, where matched records disagreed.
    #[serde(skip)]
    pub differences: Vec<String>,
}

impl Ledger {
    /// Brings in all that `other` has, in one write.
    pub fn merge(&self, other: &Ledger) -> Result<Merged> {
        // Reading comes first, so that a game in play waits only for the writing.
        let ours = self.revision_ids()?;
        let mut theirs = other.revisions()?;
        theirs.retain(|revision| !ours.contains(&revision.id));
        self.transact(|| {
            let mut merged = Merged::default();
            let mut touched = BTreeMap::new();
            let mut has = self.db.prepare("SELECT 1 FROM revisions WHERE id = ?")?;
            for revision in &theirs {
                if !has.exists([&revision.id])? {
                    self.append(revision)?;
                    merged.revisions += 1;
                    touched.insert(revision.record.as_str(), revision.subject);
                }
            }
            for (record, subject) in touched {
                let before = self.head(subject, record)?.map(|(head, _)| head);
                let after = self.project_counting(subject, record)?;
                match (subject, before) {
                    (Subject::Game, None) => merged.new_games += 1,
                    (Subject::Game, Some(before)) if before != after => merged.changed_games += 1,
                    _ => {}
                }
            }
            self.match_namesakes(&mut merged)?;
            Ok(merged)
        })
    }

    /// Every revision, each record's oldest first.
    pub fn revisions(&self) -> Result<Vec<Revision>> {
        let mut query = self
            .db
            .prepare("SELECT * FROM revisions ORDER BY record, depth, id")?;
        query.query_and_then([], Revision::from_row)?.collect()
    }

    fn revision_ids(&self) -> Result<HashSet<RevisionId>> {
        let mut query = self.db.prepare("SELECT id FROM revisions")?;
        Ok(query
            .query_map([], |row| row.get(0))?
            .collect::<Result<_, _>>()?)
    }

    /// The last revision of each of a record's branches. The first of them counts: the longest
    /// branch, then one that is more than a spreadsheet's copy of the game, then the latest.
    pub(crate) fn tips(&self, record: &str) -> Result<Vec<RevisionId>> {
        let mut query = self.db.prepare_cached(
            "SELECT id FROM revisions r WHERE record = ? AND change != ?
             AND NOT EXISTS (SELECT 1 FROM revisions WHERE parent = r.id)
             ORDER BY depth DESC, change ->> 'source' IS 'import', at DESC, id DESC",
        )?;
        Ok(query
            .query_map([record, SET_ASIDE], |row| row.get(0))?
            .collect::<Result<_, _>>()?)
    }

    /// Moves a record's head to the tip that counts, and returns that.
    pub(crate) fn project_counting(&self, subject: Subject, record: &str) -> Result<RevisionId> {
        let head = self.tips(record)?.into_iter().next();
        let head = head.ok_or_else(|| LedgerError::Missing(subject.word(), record.to_owned()))?;
        match State::after(&self.line_to(record, &head)?)? {
            State::Game(game) => self.project_game(&GameId(record.to_owned()), &head, &game)?,
            State::Player(player) => self.project_player(&head, &player)?,
            State::Season(season) => self.project_season(&head, &season)?,
        }
        Ok(head)
    }
}
