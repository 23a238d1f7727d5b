//! Two imports of one sheet, of which one was made while the other was undone.
//!
//! A game that both have counts while either stands. Where the newer has mended a game, its version
//! counts while it stands, and otherwise the older one's does.

use std::collections::{HashMap, HashSet};

use astral_export::Result;
use astral_ledger::{GameFilter, GameId, GameSummary, Label, Ledger};
use itertools::Itertools;

use super::{PastImport, Receipt, Swap, call_back_players, is_counted, past_imports, receipt_name};
use crate::compare::{agree, overlap, results, same_figures};

/// Past this many pairs, games are compared only within their nights.
const MOST_COMPARED: usize = 1_000_000;

/// The imports that are not undone.
pub struct Standing(Vec<(PastImport, Receipt)>);

impl Receipt {
    pub(super) fn is_superseded(&self, ledger: &Ledger, game: &GameId) -> Result<bool> {
        for (_, newer) in self.superseded.iter().filter(|it| it.0 == *game) {
            if is_counted(ledger, newer)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn add_superseded(&mut self, pairs: impl IntoIterator<Item = (GameId, GameId)>) {
        self.superseded = self.superseded.drain(..).chain(pairs).unique().collect();
    }

    fn held(&self) -> HashSet<&GameId> {
        self.games.iter().chain(&self.known).collect()
    }
}

impl Standing {
    pub fn load(ledger: &Ledger) -> Result<Self> {
        let with_receipt = |import: PastImport| {
            let receipt = ledger.setting(&receipt_name(&import.id))?;
            Ok((import, receipt.unwrap_or_default()))
        };
        let all: Result<_> = past_imports(ledger)?
            .into_iter()
            .map(with_receipt)
            .collect();
        all.map(Self)
    }

    pub fn games(&self) -> HashSet<GameId> {
        self.0.iter().flat_map(|it| &it.1.games).cloned().collect()
    }

    /// Notes which games of an import that is put back are versions of those imported in its absence.
    pub fn pair_with(
        &mut self,
        ledger: &Ledger,
        import: &PastImport,
        own: &mut Receipt,
    ) -> Result<()> {
        let all = ledger.games(&GameFilter::default())?;
        for (other, theirs) in &mut self.0 {
            let is_older = import.at < other.at;
            let (older, unseen) = match is_older {
                true => (&import.id, &theirs.unseen),
                false => (&other.id, &own.unseen),
            };
            if !unseen.as_ref().map_or(is_older, |it| it.contains(older)) {
                continue;
            }
            let (own_games, their_games) = (own.held(), theirs.held());
            let is_one_sheet = !own_games.is_disjoint(&their_games)
                || import.files.iter().any(|it| other.files.contains(it));
            let only_in = |games: &[GameId], others: &HashSet<&GameId>| {
                let games: HashSet<_> = games.iter().filter(|it| !others.contains(it)).collect();
                all.iter().filter(|it| games.contains(&it.id)).collect_vec()
            };
            let found = versions(
                only_in(&own.games, &their_games),
                only_in(&theirs.games, &own_games),
                is_one_sheet,
            );
            if is_older {
                own.add_superseded(found);
            } else {
                theirs.add_superseded(found.into_iter().map(|(newer, older)| (older, newer)));
                ledger.save_setting(&receipt_name(&other.id), &*theirs)?;
            }
        }
        Ok(())
    }

    /// Voids the games whose newer versions have come `back`, and counts them.
    pub fn void_superseded(&mut self, ledger: &Ledger, back: &HashSet<GameId>) -> Result<usize> {
        let mut count = 0;
        for (import, receipt) in self.0.iter_mut().filter(|it| !it.1.superseded.is_empty()) {
            for (older, _) in receipt.superseded.iter().filter(|it| back.contains(&it.1)) {
                let way_back = Swap::voiding(ledger, older)?.make(ledger, Label::ImportUndone)?;
                count += usize::from(way_back.is_some());
                receipt.way_back.extend(way_back);
            }
            ledger.save_setting(&receipt_name(&import.id), &*receipt)?;
        }
        Ok(count)
    }

    /// Puts back the games whose newer versions no longer count, and counts them.
    pub fn bring_back_superseded(&mut self, ledger: &Ledger) -> Result<usize> {
        let mut back = HashSet::new();
        for (import, receipt) in self.0.iter_mut().filter(|it| !it.1.way_back.is_empty()) {
            for swap in std::mem::take(&mut receipt.way_back) {
                let game = swap.game.clone();
                if receipt.is_superseded(ledger, &game)? {
                    receipt.way_back.push(swap);
                } else if swap.put_back(ledger)? {
                    back.insert(game);
                }
            }
            ledger.save_setting(&receipt_name(&import.id), &*receipt)?;
        }
        call_back_players(ledger, &back)?;
        Ok(back.len())
    }
}

/// Pairs games of `own` with games of `theirs` that seem to be the same, the plainest first.
fn versions(
    mut own: Vec<&GameSummary>,
    theirs: Vec<&GameSummary>,
    is_one_sheet: bool,
) -> Vec<(GameId, GameId)> {
    type Test = fn(&GameSummary, &GameSummary) -> bool;
    let is_same: Test = |a, b| agree(&results(&a.seats, &a.sides), &results(&b.seats, &b.sides));
    let is_respelt: Test = |a, b| same_figures(&a.sides, &b.sides) && is_like(a, b);
    let is_moved: Test = |a, b| {
        same_figures(&a.sides, &b.sides)
            && agree(&results(&a.seats, &a.sides), &results(&b.seats, &b.sides))
    };
    let is_few = own.len() * theirs.len() <= MOST_COMPARED;
    // Each test, whether it is made at all, and whether within a night.
    let passes = [
        (is_same, true, true),
        (is_respelt, true, true),
        (is_moved, is_one_sheet && is_few, false),
        (is_like as Test, is_one_sheet, true),
    ];
    let (mut pairs, mut taken) = (Vec::new(), HashSet::new());
    for (test, _, by_night) in passes.into_iter().filter(|it| it.1) {
        let key = |game: &GameSummary| (game.kind.clone(), by_night.then_some(game.filing.night));
        let groups: HashMap<_, _> = theirs.iter().copied().into_group_map_by(|it| key(it));
        own.retain(|game| {
            let mut group = groups.get(&key(game)).into_iter().flatten();
            let found = group.find(|it| test(game, it) && taken.insert(it.id.clone()));
            pairs.extend(found.map(|it| (game.id.clone(), it.id.clone())));
            found.is_none()
        });
    }
    pairs
}

fn is_like(a: &GameSummary, b: &GameSummary) -> bool {
    let (a, b) = (results(&a.seats, &a.sides), results(&b.seats, &b.sides));
    a.iter().map(|it| it.0).eq(b.iter().map(|it| it.0))
        || overlap(&a, &b, &HashSet::new(), true).is_some()
}
