//! Writes a plan into the ledger. The caller holds the transaction.

use std::collections::{BTreeMap, HashMap, HashSet};

use astral_club::{Scope, find_or_make_season, season_named};
use astral_export::{CSV_LACKS, Result};
use astral_ledger::{
    Change, Filing, GameFilter, GameRecord, Label, Ledger, RevisionId, RevisionKind, Season,
    Source, Status, tonight,
};
use astral_notation::fold_name;
use chrono::{Days, NaiveDate, Utc};

use crate::choices::ImportOptions;
use crate::identity::imported;
use crate::names::is_placeholder;
use crate::plan::ImportPlan;
use crate::planned_game::{PlannedAction, PlannedGame};
use crate::saved_mappings::SavedMappings;
use crate::source::Sources;
use crate::undo::{
    PastImport, Receipt, Redated, Replaced, set_retired, undone_imports, withdrawn_season,
};

/// A season whose last game is longer ago than this is over, and must not take tonight's games.
const OVER_AFTER: Days = Days::new(90);

/// Enough of the games that a file held already to know it again under another name.
const KNOWN_KEPT: usize = 20;

/// Told how many games are stored so far, and of how many.
pub type Progress<'a> = &'a mut dyn FnMut(usize, usize);

/// Returns the scope that the last game went into, and notes on the seasons.
pub fn store(
    ledger: &Ledger,
    plan: &ImportPlan,
    sources: &Sources,
    options: &ImportOptions,
    progress: Progress<'_>,
) -> Result<(Option<Scope>, Vec<String>)> {
    let before: HashSet<_> = ledger
        .seasons()?
        .into_iter()
        .map(|season| season.id)
        .collect();
    let batch = RevisionId::fresh().0;
    let known = plan.known.iter().take(KNOWN_KEPT).map(|it| it.id.clone());
    let mut receipt = Receipt {
        known: known.collect(),
        unseen: Some(
            undone_imports(ledger)?
                .into_iter()
                .map(|it| it.id)
                .collect(),
        ),
        ..Receipt::default()
    };
    enrol(ledger, plan, &mut receipt)?;
    let seasons = seasons(ledger, plan, options, &mut receipt)?;
    let (mut scope, mut added, mut orders) = (None, Vec::new(), HashMap::new());
    // New games are written last, so the ledger cannot count a night's games for us.
    let mut next_filing = |night, season| -> Result<Filing> {
        let filing = ledger.next_filing(night, season)?;
        let order = orders.entry(night).and_modify(|order| *order += 1);
        let order = *order.or_insert(filing.order);
        Ok(Filing { order, ..filing })
    };
    for (passed, planned) in plan.steps.iter().enumerate() {
        let PlannedGame {
            game,
            seats,
            action,
        } = planned;
        if !matches!(action, PlannedAction::Add) {
            progress(passed - added.len(), plan.steps.len());
        }
        let season = season_name(planned, options).map(|name| &seasons[&(name, game.kind.word)]);
        scope = Some(season.map_or_else(|| Scope::all(game.kind.word), Scope::of));
        let mut filing = || -> Result<Filing> {
            let mut filing = next_filing(game.night, season.map(|season| season.id.clone()))?;
            game.stage.file(&mut filing);
            sources
                .workbook_rules
                .iter()
                .for_each(|workbook_rules| workbook_rules.file(&game.id, &mut filing));
            Ok(filing)
        };
        let result = || Change {
            seats: Some(seats.clone()),
            outcome: Some(Some(game.outcome.clone())),
            ..Change::default()
        };
        match action {
            PlannedAction::Add => {
                added.push((planned, filing()?));
                receipt.games.push(game.id.clone());
            }
            PlannedAction::Revive => {
                let mut history = ledger.history(&game.id)?;
                let same_record = history.game().entries.is_empty() || game.sheet.is_some();
                let result = if same_record {
                    result()
                } else {
                    Change::default()
                };
                let change = Change {
                    filing: Some(filing()?),
                    ..result
                };
                ledger.revise(
                    &mut history,
                    RevisionKind::Correction,
                    Label::ImportRevived.word(),
                    None,
                    change,
                )?;
                receipt.games.push(game.id.clone());
            }
            PlannedAction::Replace(stored, corrected) => {
                let mut history = ledger.history(stored)?;
                let GameRecord {
                    seats,
                    outcome,
                    filing,
                    kind,
                    ..
                } = history.game().clone();
                scope = Some(Scope {
                    kind,
                    season: filing.season.clone(),
                });
                let moves = filing.night != game.night;
                let moved = moves.then(|| next_filing(game.night, filing.season.clone()));
                let moved = moved.transpose()?.map(|next| Filing {
                    voided: filing.voided,
                    stage: filing.stage,
                    ..next
                });
                let change = Change {
                    outcome: Some(Some(corrected.clone())),
                    filing: moved,
                    ..result()
                };
                ledger.revise(
                    &mut history,
                    RevisionKind::Correction,
                    Label::ImportCorrected.word(),
                    None,
                    change,
                )?;
                receipt.replaced.push(Replaced {
                    game: stored.clone(),
                    seats,
                    outcome,
                    filing: moves.then_some(filing),
                    revision: Some(history.head().clone()),
                });
            }
        }
    }
    // In the order of their ids, the ledger's indexes grow at their ends, which is far quicker.
    added.sort_unstable_by_key(|(planned, _)| &planned.game.id);
    for (done, (planned, filing)) in (plan.steps.len() - added.len()..).zip(added) {
        progress(done, plan.steps.len());
        ledger.add_game(&planned.game.id, record(planned, filing, &batch))?;
    }
    put_in_order(ledger, plan)?;
    let made: Vec<_> = seasons
        .into_values()
        .map(|season| season.id)
        .filter(|id| !before.contains(id))
        .collect();
    let mut notes = Vec::new();
    for workbook_rules in &sources.workbook_rules {
        notes.extend(workbook_rules.apply(ledger, &made)?);
    }
    let is_our_csv = |PlannedGame { game, .. }: &PlannedGame| {
        game.is_export && sources.files[game.position.0].encoding.is_some()
    };
    notes.extend(
        (!made.is_empty() && plan.steps.iter().any(is_our_csv)).then(|| CSV_LACKS.to_owned()),
    );
    receipt.seasons = ledger.seasons()?;
    receipt.seasons.retain(|season| made.contains(&season.id));
    let names = options.names.iter().filter(|choice| {
        !is_placeholder(&choice.written) && fold_name(&choice.written) != fold_name(&choice.means)
    });
    let names = names.filter_map(|choice| {
        Some((
            choice.written.clone(),
            plan.names.player(&choice.written)?.id.clone(),
        ))
    });
    SavedMappings {
        files: sources.mappings.clone(),
        names: names.collect(),
    }
    .keep(ledger, &batch)?;
    let files = sources.files.iter().map(|file| file.name.clone()).collect();
    let past = PastImport {
        id: batch,
        at: Utc::now(),
        files,
        games: plan.steps.len(),
        changes: Vec::new(),
    };
    receipt.keep(ledger, past)?;
    Ok((scope, notes))
}

fn record(
    PlannedGame { game, seats, .. }: &PlannedGame,
    filing: Filing,
    batch: &str,
) -> GameRecord {
    let players = seats.iter().map(|seat| seat.player.clone());
    let record = match game.sheet.clone() {
        Some(sheet) => sheet.into_record(filing, players.collect()),
        None => GameRecord {
            outcome: Some(game.outcome.clone()),
            ..GameRecord::new(game.kind.word, Source::Import, filing, seats.clone())
        },
    };
    GameRecord {
        imported: Some(imported(game, batch)),
        ..record
    }
}

/// Moves each late game before the one that followed it. A night with a closed season's game stays as it is.
fn put_in_order(ledger: &Ledger, plan: &ImportPlan) -> Result<()> {
    let closed: Vec<_> = ledger
        .seasons()?
        .into_iter()
        .filter(|season| season.closed)
        .map(|season| Some(season.id))
        .collect();
    for late in plan
        .late
        .chunk_by(|a, b| a.1.filing.night == b.1.filing.night)
    {
        let (night, status) = (Some(late[0].1.filing.night), Some(Status::Finished));
        let mut summaries = ledger.games(&GameFilter {
            night,
            status,
            ..GameFilter::default()
        })?;
        summaries.retain(|summary| !summary.filing.voided);
        if summaries
            .iter()
            .any(|summary| closed.contains(&summary.filing.season))
        {
            continue;
        }
        let orders: Vec<u32> = summaries
            .iter()
            .map(|summary| summary.filing.order)
            .collect();
        summaries.sort_by_cached_key(|summary| {
            match late.iter().find(|(id, _)| *id == summary.id) {
                Some((_, next)) => (next.filing.order, false),
                None => (summary.filing.order, true),
            }
        });
        for (summary, order) in summaries
            .iter()
            .zip(orders)
            .filter(|(summary, order)| summary.filing.order != *order)
        {
            let mut history = ledger.history(&summary.id)?;
            let filing = Some(Filing {
                order,
                ..history.game().filing.clone()
            });
            let change = Change {
                filing,
                ..Change::default()
            };
            ledger.revise(
                &mut history,
                RevisionKind::Clerk,
                Label::ImportReordered.word(),
                None,
                change,
            )?;
        }
    }
    Ok(())
}

/// Adds the newcomers who have a seat, and calls back those whom an undone import retired.
fn enrol(ledger: &Ledger, plan: &ImportPlan, receipt: &mut Receipt) -> Result<()> {
    let seats = plan.steps.iter().flat_map(|planned| &planned.seats);
    let seated: HashSet<_> = seats.map(|seat| &seat.player).collect();
    for player in plan
        .names
        .newcomers
        .iter()
        .filter(|player| seated.contains(&player.id))
    {
        ledger.save_player(player, Label::ImportAdded.word())?;
        receipt.players.push(player.id.clone());
    }
    receipt.players.extend(set_retired(
        ledger,
        &Vec::from_iter(seated),
        Label::ImportAdded,
    )?);
    Ok(())
}

fn season_name<'a>(planned: &'a PlannedGame, options: &'a ImportOptions) -> Option<&'a str> {
    options.season.as_deref().or(planned.game.season.as_deref())
}

type Seasons<'a> = BTreeMap<(&'a str, &'static str), Season>;

fn seasons<'a>(
    ledger: &Ledger,
    plan: &'a ImportPlan,
    options: &'a ImportOptions,
    receipt: &mut Receipt,
) -> Result<Seasons<'a>> {
    let mut spans: BTreeMap<_, (NaiveDate, NaiveDate)> = BTreeMap::new();
    for planned in &plan.steps {
        if let Some(name) = season_name(planned, options) {
            let night = planned.game.night;
            let (first, last) = spans
                .entry((name, planned.game.kind.word))
                .or_insert((night, night));
            (*first, *last) = (night.min(*first), night.max(*last));
        }
    }
    let mut seasons = Seasons::new();
    for ((name, kind), (first, last)) in spans {
        let is_new = season_named(ledger, name)?.is_none();
        // The undone import may be put back, and the games of both must then be in one season.
        if is_new && let Some(id) = withdrawn_season(ledger, name, kind)? {
            let afresh = find_or_make_season(&Ledger::in_memory()?, name, kind)?;
            ledger.save_season(&Season { id, ..afresh }, Label::ImportRevived.word())?;
        }
        let mut season = find_or_make_season(ledger, name, kind)?;
        if is_new && last < tonight() - OVER_AFTER {
            (season.starts, season.ends) = (Some(first), Some(last));
            ledger.save_season(&season, "Dated by its imported games")?;
        }
        // A season that holds the file's earlier games goes on as long as the file does.
        let own = Some(&season.id);
        if !season.closed && plan.known.iter().any(|it| it.filing.season.as_ref() == own) {
            let grown = Redated {
                season: season.id.clone(),
                from: [season.starts, season.ends],
                to: [
                    season.starts.map(|it| it.min(first)),
                    season.ends.map(|it| it.max(last)),
                ],
            };
            if grown.from != grown.to {
                grown.make(ledger)?;
                receipt.redated.push(grown);
            }
        }
        seasons.insert((name, kind), season);
    }
    Ok(seasons)
}
