//! Merging another laptop's ledger, and what the host should know before and after.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::Path;

use astral_ledger::{GameCard, GameFilter, GameId, Ledger, Merged, Occasion, Status};
use serde::Serialize;
use ts_rs::TS;

use crate::whole::{LEFT_OUT, is_whole_record, whole_record};
use crate::wording::result_line;
use crate::{ExchangeError, Result, counted};

/// A merge of more revisions than this keeps a key waiting for long enough to be felt.
const LARGE: u32 = 2_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "exchange.ts")]
pub struct MergeReport {
    pub merged: Merged,
    pub conflicts: usize,
    /// All that the host should check, in one text.
    pub warning: Option<String>,
    /// The games that may count twice, each with its night and result.
    pub twice: Vec<String>,
    /// Set in a preview, when the merge is large and a game is in progress.
    pub holds_up_play: Option<String>,
}

/// Reads another ledger, a backup or our JSON export, and names it in any refusal.
pub fn other_ledger(path: &Path) -> Result<Ledger> {
    let read = match is_whole_record(path) {
        true => whole_record(path),
        false => Ledger::copy_of(path).map_err(Into::into),
    };
    read.map_err(|cause| ExchangeError::about(path, cause))
}

/// What a merge would do. Nothing is written.
pub fn preview_merge(ledger: &Ledger, other: &Ledger) -> Result<MergeReport> {
    let mut report = merge(&ledger.scratch_copy()?, other)?;
    let live = standing(ledger, Status::Playing)?.len();
    report.holds_up_play = (live > 0 && report.merged.revisions > LARGE).then(|| {
        format!(
            "This is a large merge, with {} in progress. Keys and taps will wait until it is done, which can take some seconds.",
            counted(live, "game")
        )
    });
    Ok(report)
}

/// The games with this status that are not voided.
pub(crate) fn standing(ledger: &Ledger, status: Status) -> Result<Vec<GameCard>> {
    let mut games = ledger.games(&GameFilter {
        status: Some(status),
        ..GameFilter::default()
    })?;
    games.retain(|game| !game.filing.voided);
    Ok(games)
}

pub fn merge(ledger: &Ledger, other: &Ledger) -> Result<MergeReport> {
    let backup_failed = ledger.back_up(Occasion::Merge)?.second_folder_failed;
    let ids = |ledger: &Ledger| -> Result<HashSet<GameId>> {
        let games = ledger.games(&GameFilter::default())?;
        Ok(games.into_iter().map(|game| game.id).collect())
    };
    let (ours, theirs) = (ids(ledger)?, ids(other)?);
    let merged = ledger.merge(other)?;
    let twins = recorded_twice(ledger, &ours, &theirs)?;
    let mut warnings = merged.differences.clone();
    warnings.extend(other.setting::<String>(LEFT_OUT)?);
    warnings.extend(twins.first().map(|first| {
        format!(
            "{} from {} on may now count twice: both laptops had one with the same night, players and places. If so, void one of each under League, Games.",
            counted(twins.len(), "game"),
            first.filing.night
        )
    }));
    warnings.extend(backup_failed);
    let line = |game: &GameCard| {
        let players = game.seats.iter();
        let players = players.map(|seat| Ok((ledger.player(&seat.player)?.label(), seat.side)));
        let result = result_line(players.collect::<Result<Vec<_>>>()?, &game.sides);
        Ok(format!("{}: {result}", game.filing.night))
    };
    Ok(MergeReport {
        twice: twins.iter().map(line).collect::<Result<_>>()?,
        holds_up_play: None,
        merged,
        conflicts: ledger.conflicts()?.len(),
        warning: (!warnings.is_empty()).then(|| warnings.join(" ")),
    })
}

/// The other laptop's games that this one may have recorded on its own. They could be two real
/// games, so both count until the host voids one.
fn recorded_twice(
    ledger: &Ledger,
    ours: &HashSet<GameId>,
    theirs: &HashSet<GameId>,
) -> Result<Vec<GameCard>> {
    let mut games = standing(ledger, Status::Finished)?;
    let look = |game: &GameCard| {
        let place = |side: usize| game.sides.get(side).map(|result| result.place);
        let seats = game.seats.iter();
        let places = seats.map(|seat| (seat.player.clone(), place(seat.side)));
        (
            game.filing.night,
            game.kind.clone(),
            places.collect::<BTreeSet<_>>(),
        )
    };
    let mut only_ours: HashMap<_, usize> = HashMap::new();
    for game in games.iter().filter(|game| !theirs.contains(&game.id)) {
        *only_ours.entry(look(game)).or_default() += 1;
    }
    // Each of ours is the twin of at most one of theirs.
    games.retain(|game| match only_ours.get_mut(&look(game)) {
        Some(left @ 1..) if !ours.contains(&game.id) => {
            *left -= 1;
            true
        }
        _ => false,
    });
    Ok(games)
}
