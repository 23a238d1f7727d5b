//! An import from start to end: read, then preview or store.
//!
//! A preview is the same import, run on a copy of the ledger in memory.

use std::collections::HashSet;
use std::path::PathBuf;

use astral_club::{SeasonResults, StandingsView, season_named};
use astral_export::Result;
use astral_ledger::{BackupOccasion, GameFilter, Label, Ledger, Status, Subject};
use astral_notation::{IndexMatch, counted, fold_name};
use chrono::NaiveDate;
use serde::Serialize;
use ts_rs::TS;

use crate::choices::ImportOptions;
use crate::names::NameView;
use crate::plan::{ImportPlan, Lookalike};
use crate::planned_game::{PlannedAction, PlannedGame};
use crate::problem::{ImportQuestion, Problem};
use crate::saved_mappings::SavedMappings;
use crate::source::{FileView, IncomingSeat, OpenedFile, Sources};
use crate::store::{Progress, store};
use crate::wording::placings;

/// A file that is wrong throughout is not helped by a message for every line.
const MOST_LISTED: usize = 20;

/// The games that a report shows as they will be stored.
const FIRST_GAMES: usize = 6;

/// Storing more games than this holds up a table for long enough to be noticed.
const LARGE: usize = 1000;

/// What an import did, or would do. With any problem it does nothing.
#[derive(Clone, Debug, Default, Serialize, TS)]
#[ts(export_to = "import.ts")]
pub struct ImportReport {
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
    /// The first of the games to store: each one's night, and each player's place in words.
    pub games: Vec<(NaiveDate, Vec<String>)>,
    /// Set in a preview, when the import is large and a game is in progress.
    pub holds_up_play: Option<String>,
    /// The season of the games that the ledger has already, where nothing gives the new ones any.
    pub season_so_far: Option<String>,
    /// The file is a ledger or its whole export, which the merge takes.
    pub is_ledger: bool,
}

/// Files that have been read, and are not stored yet.
pub struct Import {
    sources: Sources,
    options: ImportOptions,
    mappings: SavedMappings,
}

impl Import {
    pub fn read(ledger: &Ledger, paths: &[PathBuf], options: ImportOptions) -> Result<Self> {
        let files: Vec<OpenedFile> = paths.iter().map(|path| OpenedFile::at(path)).collect();
        Self::of(ledger, &files, options)
    }

    pub fn of(ledger: &Ledger, files: &[OpenedFile], mut options: ImportOptions) -> Result<Self> {
        if let (None, Some(name)) = (&options.read.kind, &options.season) {
            options.read.kind = season_named(ledger, name)?.map(|season| season.kind);
        }
        let mappings = if options.afresh {
            SavedMappings::default()
        } else {
            SavedMappings::load(ledger)?
        };
        let roster = astral_game::name_index(ledger)?;
        let is_known = |name: &str| matches!(roster.find(name), IndexMatch::One(_));
        // Whoever came only with an import that was undone may never have been a player.
        let mut withdrawn = HashSet::new();
        for player in ledger.players()?.into_iter().filter(|it| it.retired) {
            if ledger.head_is(Label::ImportUndone, Subject::Player, &player.id.0)? {
                withdrawn.insert(player.id);
            }
        }
        let named = options
            .names
            .iter()
            .map(|it| &it.written)
            .chain(mappings.names.iter().map(|it| &it.0));
        let named: HashSet<String> = named.map(|name| fold_name(name)).collect();
        let is_player = |name: &str| match roster.find(name) {
            _ if named.contains(&fold_name(name)) => true,
            IndexMatch::One(who) | IndexMatch::Otherwise(who) => !withdrawn.contains(&who),
            IndexMatch::Several(_) => true,
            IndexMatch::Nobody => false,
        };
        let sources = Sources::read(files, &options, &mappings, &is_known, &is_player);
        Ok(Self {
            sources,
            options,
            mappings,
        })
    }

    /// Why to ask before storing: the import is large, and a table would wait for it.
    pub fn holds_up_play(&self, ledger: &Ledger) -> Result<Option<String>> {
        holds_up_play(ledger, self.sources.games.len())
    }

    /// What it would do and ask. Unlike a preview it stores no copy, and so has no standings.
    pub fn outlook(&self, ledger: &Ledger) -> Result<ImportReport> {
        self.report(ledger, &self.plan(ledger)?)
    }

    pub fn preview(&self, ledger: &Ledger, progress: Progress<'_>) -> Result<ImportReport> {
        let copy = ledger.scratch_copy()?;
        let plan = self.plan(&copy)?;
        let mut report = self.report(&copy, &plan)?;
        if report.problems.is_empty() {
            report.holds_up_play = holds_up_play(ledger, plan.steps.len())?;
            match copy.transact(|| store(&copy, &plan, &self.sources, &self.options, progress)) {
                Ok((scope, notes)) => {
                    let results = scope
                        .map(|scope| SeasonResults::load(&copy, &scope))
                        .transpose()?;
                    report.standings = results.map(|results| results.standings());
                    report.notes.extend(notes);
                }
                Err(refusal) => report.problems.push(Problem::new(refusal.to_string())),
            }
        }
        Ok(report)
    }

    pub fn run(&self, ledger: &Ledger, progress: Progress<'_>) -> Result<ImportReport> {
        let before = ledger.data_version()?;
        let mut plan = self.plan(ledger)?;
        if !plan.findings.problems.is_empty() || plan.steps.is_empty() {
            return self.report(ledger, &plan);
        }
        let backup = ledger.back_up(BackupOccasion::Import)?;
        ledger.transact_many(|| {
            // A game in play waits for this transaction, so the plan is made again only if it may be stale.
            if ledger.data_version()? != before {
                plan = self.plan(ledger)?;
            }
            let mut report = self.report(ledger, &plan)?;
            // The list is cut short, and this must not be what is cut.
            report.warnings.extend(backup.second_folder_failed);
            if plan.findings.problems.is_empty() {
                report
                    .notes
                    .extend(store(ledger, &plan, &self.sources, &self.options, progress)?.1);
            }
            Ok(report)
        })
    }

    fn plan(&self, ledger: &Ledger) -> Result<ImportPlan> {
        ImportPlan::new(ledger, &self.sources, &self.options, &self.mappings)
    }

    fn report(&self, ledger: &Ledger, plan: &ImportPlan) -> Result<ImportReport> {
        let replaced = plan
            .steps
            .iter()
            .filter(|planned| matches!(planned.action, PlannedAction::Replace(..)))
            .count();
        let mut findings = plan.findings.clone();
        let season_so_far = self.season_so_far(ledger, plan)?;
        if let Some(name) = self
            .options
            .season
            .as_ref()
            .filter(|it| Some(*it) != season_so_far.as_ref())
        {
            let season = season_named(ledger, name)?.map(|season| season.id);
            let elsewhere = plan
                .known
                .iter()
                .filter(|summary| season.is_none() || summary.filing.season != season)
                .count();
            if elsewhere > 0 {
                let games = counted(elsewhere, "game");
                findings.warnings.insert(0, format!("{games} that the ledger had already will stay outside “{name}”. Undo the earlier import first, or move them in the League"));
            }
        }
        // One answer settles every problem that asks the same question.
        let mut words = HashSet::new();
        findings.problems.retain(|problem| {
            let word = problem.answers.first().and_then(|it| it.says.words.first());
            word.is_none_or(|it| words.insert(fold_name(&it.0)))
        });
        findings.problems.dedup_by(|a, b| {
            use ImportQuestion::{Choice, Player, Proposal, Word};
            let is_one = |question| !matches!(question, Player | Choice | Proposal | Word);
            a.question == b.question && a.question.is_some_and(is_one)
        });
        let shown = |PlannedGame { game, seats, .. }: &PlannedGame| {
            let name = |seat: &IncomingSeat| {
                plan.names
                    .player(&seat.name)
                    .map(|player| player.name.clone())
            };
            let players = game
                .seats
                .iter()
                .filter_map(name)
                .zip(seats.iter().map(|seat| seat.side));
            (game.night, placings(players, &game.outcome.sides))
        };
        Ok(ImportReport {
            files: self.sources.files.clone(),
            added: plan.steps.len() - replaced,
            replaced,
            known: plan.known.len(),
            names: plan.names.views.clone(),
            lookalikes: plan.lookalikes.clone(),
            problems: shortened(findings.problems, Problem::new),
            warnings: shortened(findings.warnings, String::from),
            notes: shortened(findings.notes, String::from),
            games: plan.steps.iter().take(FIRST_GAMES).map(shown).collect(),
            season_so_far,
            ..ImportReport::default()
        })
    }

    /// The season of the last stored game that the files hold, if it is open and they have grown since.
    fn season_so_far(&self, ledger: &Ledger, plan: &ImportPlan) -> Result<Option<String>> {
        let counting = plan.known.iter().filter(|it| !it.filing.voided);
        let last = counting.max_by_key(|it| (it.filing.night, it.filing.order));
        let season = last.and_then(|it| it.filing.season.as_ref());
        let is_untold = self
            .sources
            .games
            .iter()
            .all(|it| it.season.is_none() && !it.is_export);
        let has_grown = self.sources.games.len() > plan.known.len();
        let mut seasons = ledger.seasons()?.into_iter();
        let open = seasons.find(|it| Some(&it.id) == season && !it.closed);
        Ok(open.filter(|_| is_untold && has_grown).map(|it| it.name))
    }
}

fn holds_up_play(ledger: &Ledger, games: usize) -> Result<Option<String>> {
    let status = Some(Status::Playing);
    let playing = ledger.games(&GameFilter {
        status,
        ..GameFilter::default()
    })?;
    let live = playing.iter().filter(|game| !game.filing.voided).count();
    let words = format!(
        "This is a large import, with {} in progress. Keys and taps will wait until it is done, which can take some seconds.",
        counted(live, "game")
    );
    Ok((live > 0 && games > LARGE).then_some(words))
}

fn shortened<T>(mut list: Vec<T>, item: impl Fn(String) -> T) -> Vec<T> {
    if list.len() > MOST_LISTED {
        let more = list.len() - MOST_LISTED;
        list.truncate(MOST_LISTED);
        list.push(item(format!("and {more} more")));
    }
    list
}
