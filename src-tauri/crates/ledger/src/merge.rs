//! Unites two ledgers' revisions.
//!
//! Which revision counts depends only on the set of revisions, never on whose they were. That is
//! what makes merging twice, or in another order, come out the same.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use serde::Serialize;
use ts_rs::TS;

use crate::duplicates::PAIRING;
use crate::settling::SET_ASIDE;
use crate::{
    Conflict, GameId, Ledger, LedgerError, RecordState, Result, Revision, RevisionId, Subject,
};

/// The setting that says which rows of `revisions` came from other ledgers, as pairs of the last
/// row before a merge and the last of it. Revisions do not say who made them.
const MERGED_ROWS: &str = "merged-rows";

/// What a merge brought in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "ledger.ts")]
pub struct MergeOutcome {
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
    pub fn merge(&self, other: &Ledger) -> Result<MergeOutcome> {
        // Reading comes first, so that a game in play waits only for the writing.
        let ours = self.revision_ids()?;
        let mut theirs = other.revisions()?;
        theirs.retain(|revision| !ours.contains(&revision.id));
        let their_games = other.game_nights()?;
        self.transact_many(|| {
            let our_games = self.game_nights()?;
            let mut merged = MergeOutcome::default();
            let mut touched = BTreeMap::new();
            let mut superseded_before = BTreeSet::new();
            let last_row = self.last_row()?;
            let mut has = self.db.prepare("SELECT 1 FROM revisions WHERE id = ?")?;
            for revision in &theirs {
                if has.exists([&revision.id])? {
                    continue;
                }
                let (record, subject) = (revision.record.as_str(), revision.subject);
                if touched.insert(record, subject).is_none() && subject != Subject::Game {
                    superseded_before.extend(self.superseded(record)?);
                }
                self.append(revision)?;
                merged.revisions += 1;
            }
            if merged.revisions > 0 {
                let mut rows = self.merged_rows()?;
                rows.push((last_row, self.last_row()?));
                self.save_setting(MERGED_ROWS, &rows)?;
            }
            let mut superseded = Vec::new();
            for (record, subject) in touched {
                if subject != Subject::Game {
                    superseded.extend(
                        self.superseded(record)?
                            .difference(&superseded_before)
                            .cloned(),
                    );
                }
                let before = self.head(subject, record)?.map(|(head, _)| head);
                let after = self.project_counting(subject, record)?;
                match (subject, before) {
                    (Subject::Game, None) => merged.new_games += 1,
                    (Subject::Game, Some(before)) if before != after => merged.changed_games += 1,
                    _ => {}
                }
            }
            for tip in superseded {
                merged
                    .differences
                    .extend(self.match_again(&self.revision(&tip)?)?);
            }
            merged.differences.extend(self.part_those_who_met()?);
            self.match_namesakes(&mut merged)?;
            self.note_recorded_apart([our_games, their_games])?;
            self.pair_look_alikes(None)?;
            Ok(merged)
        })
    }

    fn last_row(&self) -> Result<i64> {
        let sql = "SELECT coalesce(max(rowid), 0) FROM revisions";
        Ok(self.db.query_row(sql, [], |row| row.get(0))?)
    }

    fn merged_rows(&self) -> Result<Vec<(i64, i64)>> {
        Ok(self.setting(MERGED_ROWS)?.unwrap_or_default())
    }

    /// The version that this ledger had before the others were merged in, if it had any of them.
    pub fn own_version(&self, conflict: &Conflict) -> Result<Option<RevisionId>> {
        let versions = conflict.versions.iter();
        let lines = versions.map(|version| self.line_to(&conflict.record, &version.tip));
        let lines: Vec<Vec<Revision>> = lines.collect::<Result<_>>()?;
        let mut row_of = self
            .db
            .prepare_cached("SELECT rowid FROM revisions WHERE id = ?")?;
        let mut forks: Vec<(i64, &RevisionId)> = Vec::new();
        for (line, version) in lines.iter().zip(&conflict.versions) {
            let sharing = |revision: &Revision| {
                let at_depth = lines
                    .iter()
                    .filter_map(|line| line.get(revision.depth as usize));
                at_depth.filter(|other| other.id == revision.id).count()
            };
            if let Some(first) = line.iter().find(|revision| sharing(revision) == 1) {
                forks.push((
                    row_of.query_row([&first.id], |row| row.get(0))?,
                    &version.tip,
                ));
            }
        }
        let merged = self.merged_rows()?;
        forks.retain(|(row, _)| {
            !merged
                .iter()
                .any(|(before, last)| before < row && row <= last)
        });
        Ok(forks.into_iter().min().map(|(_, tip)| tip.clone()))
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
        let mut query = self.db.prepare_cached(&format!(
            "SELECT id FROM revisions r WHERE record = ? AND change != ? AND NOT {PAIRING}
             AND NOT EXISTS (SELECT 1 FROM revisions WHERE parent = r.id AND NOT {PAIRING})
             ORDER BY depth DESC, change ->> 'source' IS 'import', at DESC, id DESC",
        ))?;
        let tips = query.query_map([record, SET_ASIDE], |row| row.get(0))?;
        let mut tips: Vec<RevisionId> = tips.collect::<Result<_, _>>()?;
        if tips.len() > 1 {
            let superseded = self.superseded(record)?;
            tips.retain(|tip| !superseded.contains(tip));
        }
        Ok(tips)
    }

    /// Moves a record's head to the tip that counts, and returns that.
    pub(crate) fn project_counting(&self, subject: Subject, record: &str) -> Result<RevisionId> {
        let head = self.tips(record)?.into_iter().next();
        let head = head.ok_or_else(|| LedgerError::Missing(subject.word(), record.to_owned()))?;
        match RecordState::after(&self.line_to(record, &head)?)? {
            RecordState::Game(game) => {
                self.project_game(&GameId(record.to_owned()), &head, &game)?
            }
            RecordState::Player(player) => self.project_player(&head, &player)?,
            RecordState::Season(season) => self.project_season(&head, &season)?,
        }
        Ok(head)
    }
}
