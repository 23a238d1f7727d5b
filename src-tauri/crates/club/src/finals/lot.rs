//! Drawing lots between a tournament's players who are level at the cut.

use astral_ledger::{Ledger, PlayerId, SeasonId};
use chrono::NaiveDate;
use rand::seq::SliceRandom;

use super::proposal::{FinalView, view};
use crate::error::{Result, refuse};
use crate::season_rules::Lot;
use crate::seasons::{amend, season};
use crate::tonight::tables_owed;
use crate::{Scope, SeasonResults};

/// There is no Undo, or a lot could be drawn until it pleased.
pub fn draw_lots(
    ledger: &Ledger,
    id: &SeasonId,
    absent: &[PlayerId],
    tonight: NaiveDate,
) -> Result<()> {
    let results = SeasonResults::load(ledger, &Scope::of(&season(ledger, id)?))?;
    let level = match view(ledger, id, absent)? {
        FinalView::SemiFinals { level, .. } | FinalView::Proposed { level, .. } => level,
        FinalView::Waiting | FinalView::Seated { .. } => Vec::new(),
    };
    if level.is_empty() || results.season_rules.tournament.is_none() {
        return refuse("Nobody is level at the cut, so there is no lot to draw.");
    }
    if let Some(table) = tables_owed(ledger, id, tonight)?.first() {
        let title = table.full_title();
        return refuse(format!("{title} has no result yet, and may break the tie."));
    }
    let (roster, standings) = (&results.roster, results.league().standings());
    let level = roster.keys(level.iter().map(|it| &it.id))?;
    // All who share the rank are drawn, so that the lot stands whoever is absent in the end.
    for sharing in standings.chunk_by(|a, b| a.rank == b.rank) {
        let mut drawn = Vec::from_iter(sharing.iter().map(|it| it.player));
        if drawn.iter().any(|it| level.contains(it)) {
            drawn.shuffle(&mut rand::rng());
            amend(ledger, id, |season_rules| {
                let order = roster.ids(&drawn);
                season_rules.lots.push(Lot { order });
                Ok(results.lot_in_words(&drawn))
            })?;
        }
    }
    Ok(())
}

impl SeasonResults {
    /// The lots that the ranks now rest on.
    pub(crate) fn lots_in_words(&self) -> Vec<String> {
        if self.season_rules.lots.is_empty() {
            return Vec::new();
        }
        let (standings, ties) = self.league().standings_and_ties();
        let tied = ties.iter().filter(|tie| tie.parted_by_lot);
        let tied = Vec::from_iter(tied.flat_map(|tie| &standings[tie.rows.clone()]));
        let holds =
            |lot: &&Vec<usize>| tied.iter().filter(|it| lot.contains(&it.player)).count() > 1;
        let lots = self.league().lots.iter().filter(holds);
        lots.map(|lot| self.lot_in_words(lot)).collect()
    }

    fn lot_in_words(&self, order: &[usize]) -> String {
        let names = Vec::from_iter(order.iter().map(|&key| self.roster[key].label()));
        format!("Drawn by lot: {}.", names.join(", then "))
    }
}
