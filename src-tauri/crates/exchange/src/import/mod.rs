//! Brings score sheets and results into a ledger: all of them, or none.
//!
//! A preview is the same import, run on a copy of the ledger in memory.

pub(crate) mod asks;
mod likeness;
mod names;
mod plan;
mod source;
mod store;
mod undo;

use std::path::PathBuf;

use astral_club::{Book, Scope, StandingsView, season_named};
use astral_ledger::{GameId, Ledger, Occasion};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use names::{Matched, NameChoice, NameView};
pub use plan::{Changed, Lookalike};
pub use source::FileView;
pub(crate) use source::is_score_sheet;
pub use undo::{PastImport, past_imports, undo};

use crate::results::Options;
use crate::wording::counted;
use crate::{Problem, Result};
use plan::{Plan, Step};
use source::Sources;

/// A file that is wrong throughout is not helped by a message for every line.
const MOST_LISTED: usize = 20;

/// Told how many games are stored so far, and of how many.
pub type Progress<'a> = &'a mut dyn FnMut(usize, usize);

#[derive(Clone, Debug, Default, Deserialize, TS)]
#[ts(export_to = "exchange.ts")]
pub struct ImportOptions {
    pub read: Options,
    /// Made if it is missing. Without it a game goes to the season that its file names, if any.
    pub season: Option<String>,
    pub names: Vec<NameChoice>,
    pub changed: Changed,
    /// Exceptions to `changed`.
    pub changed_games: Vec<(GameId, Changed)>,
}

/// What an import did, or would do. With any problem it does nothing.
#[derive(Clone, Debug, Default, Serialize, TS)]
#[ts(export_to = "exchange.ts", rename = "ImportReport")]
pub struct Report {
    pub files: Vec<FileView>,
    pub added: usize,
    pub replaced: usize,
    /// Games that the ledger had already.
    pub known: usize,
    pub names: Vec<NameView>,
    pub lookalikes: Vec<Lookalike>,
    pub problems: Vec<Problem>,
    pub warnings: Vec<String>,
    pub notes: Vec<String>,
    /// Only a preview has them.
    pub standings: Option<StandingsView>,
}

/// Files that have been read, and are not stored yet.
pub struct Import {
    sources: Sources,
    options: ImportOptions,
}

impl Import {
    pub fn read(ledger: &Ledger, paths: &[PathBuf], mut options: ImportOptions) -> Result<Self> {
        if let (None, Some(name)) = (&options.read.kind, &options.season) {
            options.read.kind = season_named(ledger, name)?.map(|season| season.kind);
        }
        Ok(Self {
            sources: Sources::read(paths, &options.read),
            options,
        })
    }

    pub fn has_problems(&self) -> bool {
        !self.sources.findings.problems.is_empty()
    }

    pub fn preview(&self, ledger: &Ledger, progress: Progress<'_>) -> Result<Report> {
        let copy = ledger.scratch_copy()?;
        let plan = Plan::new(&copy, &self.sources, &self.options)?;
        let mut report = self.report(&copy, &plan)?;
        if report.problems.is_empty() {
            match copy.transact(|| self.store(&copy, &plan, progress)) {
                Ok(scope) => {
                    report.standings = scope
                        .map(|scope| Book::load(&copy, &scope))
                        .transpose()?
                        .map(|book| book.standings())
                }
                Err(refusal) => report.problems.push(Problem::new(refusal.to_string())),
            }
        }
        Ok(report)
    }

    pub fn run(&self, ledger: &Ledger, progress: Progress<'_>) -> Result<Report> {
        let before = ledger.outside_writes()?;
        let mut plan = Plan::new(ledger, &self.sources, &self.options)?;
        if !plan.findings.problems.is_empty() || plan.steps.is_empty() {
            return self.report(ledger, &plan);
        }
        let backup = ledger.back_up(Occasion::Import)?;
        ledger.transact(|| {
            // A game in play waits for this transaction, so the plan is made again only if it may be stale.
            if ledger.outside_writes()? != before {
                plan = Plan::new(ledger, &self.sources, &self.options)?;
            }
            plan.findings.warnings.extend(backup.second_folder_failed);
            if plan.findings.problems.is_empty() {
                self.store(ledger, &plan, progress)?;
            }
            self.report(ledger, &plan)
        })
    }

    fn store(
        &self,
        ledger: &Ledger,
        plan: &Plan<'_>,
        progress: Progress<'_>,
    ) -> Result<Option<Scope>> {
        let files = self.sources.files.iter().map(|file| file.name.clone());
        store::store(ledger, plan, &self.options, files.collect(), progress)
    }

    fn report(&self, ledger: &Ledger, plan: &Plan<'_>) -> Result<Report> {
        let replaced = plan
            .steps
            .iter()
            .filter(|planned| matches!(planned.step, Step::Replace(..)))
            .count();
        let mut findings = plan.findings.clone();
        if let Some(name) = &self.options.season {
            let season = season_named(ledger, name)?.map(|season| season.id);
            let elsewhere = plan
                .known
                .iter()
                .filter(|card| season.is_none() || card.filing.season != season)
                .count();
            if elsewhere > 0 {
                let games = counted(elsewhere, "game");
                findings.warnings.insert(0, format!("{games} that the ledger had already will stay outside “{name}”. Undo the earlier import first, or move them in the League"));
            }
        }
        // One answer settles every problem that asks the same question.
        findings.problems.dedup_by(|a, b| {
            a.question == b.question
                && a.question
                    .is_some_and(|question| question != crate::Question::Player)
        });
        Ok(Report {
            files: self.sources.files.clone(),
            added: plan.steps.len() - replaced,
            replaced,
            known: plan.known.len(),
            names: plan.names.views.clone(),
            lookalikes: plan.lookalikes.clone(),
            problems: shortened(findings.problems, Problem::new),
            warnings: shortened(findings.warnings, String::from),
            notes: shortened(findings.notes, String::from),
            standings: None,
        })
    }
}

fn shortened<T>(mut list: Vec<T>, item: impl Fn(String) -> T) -> Vec<T> {
    if list.len() > MOST_LISTED {
        let more = list.len() - MOST_LISTED;
        list.truncate(MOST_LISTED);
        list.push(item(format!("and {more} more")));
    }
    list
}
