//! Writes a plan into the ledger. The caller holds the transaction.

use std::collections::{BTreeMap, HashSet};

use astral_club::{Scope, find_or_make_season, season_named};
use astral_ledger::{
    Act, Change, Filing, GameRecord, Imported, Ledger, RevisionId, Season, Source, Subject, tonight,
};
use chrono::{Days, NaiveDate, Utc};

use super::plan::{Plan, Planned, Step};
use super::undo::{PastImport, Receipt, Replaced, UNDONE};
use super::{ImportOptions, Progress};
use crate::Result;

/// A season whose last game is longer ago than this is over, and must not take tonight's games.
const OVER_AFTER: Days = Days::new(90);

/// Returns the scope that the last game went into.
pub fn store(
    ledger: &Ledger,
    plan: &Plan<'_>,
    options: &ImportOptions,
    files: Vec<String>,
    progress: Progress<'_>,
) -> Result<Option<Scope>> {
    let batch = RevisionId::fresh().0;
    let mut receipt = Receipt::default();
    enrol(ledger, plan, &mut receipt)?;
    let seasons = seasons(ledger, plan, options)?;
    let mut scope = None;
    for (done, planned) in plan.steps.iter().enumerate() {
        progress(done, plan.steps.len());
        let Planned { game, seats, step } = planned;
        let season = season_name(planned, options).map(|name| &seasons[&(name, game.kind.word)]);
        scope = Some(season.map_or_else(|| Scope::all(game.kind.word), Scope::of));
        let filing = || ledger.next_filing(game.night, season.map(|season| season.id.clone()));
        let result = || Change {
            seats: Some(seats.clone()),
            outcome: Some(Some(game.outcome.clone())),
            ..Change::default()
        };
        match step {
            Step::Add => {
                let mut record = match game.sheet.clone() {
                    Some(sheet) => sheet.into_record(
                        filing()?,
                        seats.iter().map(|seat| seat.player.clone()).collect(),
                    ),
                    None => GameRecord {
                        outcome: Some(game.outcome.clone()),
                        ..GameRecord::new(game.kind.word, Source::Import, filing()?, seats.clone())
                    },
                };
                record.imported = Some(Imported {
                    key: game.id.0.clone(),
                    batch: batch.clone(),
                });
                ledger.add_game(&game.id, record)?;
                receipt.games.push(game.id.clone());
            }
            Step::Revive => {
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
                    Act::Correction,
                    "Imported again",
                    None,
                    change,
                )?;
                receipt.games.push(game.id.clone());
            }
            Step::Replace(stored, corrected) => {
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
                let moved = Filing {
                    voided: filing.voided,
                    ..ledger.next_filing(game.night, filing.season.clone())?
                };
                let change = Change {
                    outcome: Some(Some(corrected.clone())),
                    filing: moves.then_some(moved),
                    ..result()
                };
                ledger.revise(
                    &mut history,
                    Act::Correction,
                    "Corrected by an import",
                    None,
                    change,
                )?;
                receipt.replaced.push(Replaced {
                    game: stored.clone(),
                    seats,
                    outcome,
                    filing: moves.then_some(filing),
                });
            }
        }
    }
    if !plan.steps.is_empty() {
        receipt.keep(
            ledger,
            PastImport {
                id: batch,
                at: Utc::now(),
                files,
                games: plan.steps.len(),
            },
        )?;
    }
    Ok(scope)
}

/// Adds the newcomers who have a seat, and calls back those whom an undone import retired.
fn enrol(ledger: &Ledger, plan: &Plan<'_>, receipt: &mut Receipt) -> Result<()> {
    let seated: HashSet<_> = plan
        .steps
        .iter()
        .flat_map(|planned| &planned.seats)
        .map(|seat| &seat.player)
        .collect();
    let mut players = plan.names.newcomers.clone();
    for player in ledger
        .players()?
        .into_iter()
        .filter(|player| player.retired)
    {
        if ledger
            .log(Subject::Player, &player.id.0)?
            .last()
            .is_some_and(|last| last.label == UNDONE)
        {
            players.push(player);
        }
    }
    for mut player in players
        .into_iter()
        .filter(|player| seated.contains(&player.id))
    {
        player.retired = false;
        ledger.save_player(&player, "Added by an import")?;
        receipt.players.push(player.id);
    }
    Ok(())
}

fn season_name<'a>(planned: &'a Planned<'_>, options: &'a ImportOptions) -> Option<&'a str> {
    options.season.as_deref().or(planned.game.season.as_deref())
}

type Seasons<'a> = BTreeMap<(&'a str, &'static str), Season>;

fn seasons<'a>(
    ledger: &Ledger,
    plan: &'a Plan<'_>,
    options: &'a ImportOptions,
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
        let mut season = find_or_make_season(ledger, name, kind)?;
        if is_new && last < tonight() - OVER_AFTER {
            (season.starts, season.ends) = (Some(first), Some(last));
            ledger.save_season(&season, "Dated by its imported games")?;
        }
        seasons.insert((name, kind), season);
    }
    Ok(seasons)
}
