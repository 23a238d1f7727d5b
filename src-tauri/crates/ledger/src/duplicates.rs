//! A game that two laptops each recorded counts once, until the host says that they were two.
//!
//! Which copies count is worked out on reading, from the pairs that `look_alikes` has written down,
//! so it depends only on the set of revisions. A pairing hangs from its game's first revision and
//! is never a head, so it makes no conflict with a correction on another laptop.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{GameId, Ledger, LedgerError, PlayerId, Result, Revision, RevisionId, Subject};

/// Spelled as in the index `revisions_pairing`, or SQLite would not use it.
pub(crate) const PAIRING: &str = r#"change GLOB '{"pairing":*'"#;

/// One game, recorded twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duplicate {
    /// The record that does not count.
    pub copy: GameId,
    pub counted: GameId,
}

/// The lower id comes first.
pub(crate) type Pair = (GameId, GameId);

/// How far two records are from being one game: in points, in round, and in order of play.
pub(crate) type Distance = (u8, u8, u32);

#[derive(Serialize, Deserialize)]
struct Stored {
    pairing: Pairing,
}

/// What a merge or the host has said of some pairs. The first is the one that the host was shown.
#[derive(Clone, Serialize, Deserialize)]
struct Pairing {
    pairs: Vec<(Pair, Distance)>,
    are_two: bool,
    /// 0 from a merge. A host's word is one more than any before it, whatever the clocks say.
    version: u32,
    /// Each game's players when it was paired. If a merge of two is undone, the pair lapses.
    #[serde(default)]
    players: BTreeMap<GameId, Vec<PlayerId>>,
}

/// The last word on one pair. The greatest wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Verdict {
    version: u32,
    are_two: bool,
    closeness: Reverse<Distance>,
}

pub(crate) fn pair(one: &GameId, other: &GameId) -> Pair {
    (one.min(other).clone(), one.max(other).clone())
}

fn verdicts(pairings: &[(GameId, Pairing)]) -> BTreeMap<&Pair, Verdict> {
    let mut verdicts = BTreeMap::new();
    for (_, pairing) in pairings {
        for (pair, distance) in &pairing.pairs {
            let new = Verdict {
                version: pairing.version,
                are_two: pairing.are_two,
                closeness: Reverse(*distance),
            };
            let last = verdicts.entry(pair).or_insert(new);
            *last = new.max(*last);
        }
    }
    verdicts
}

impl Ledger {
    /// Writes down those of `found` that are new.
    pub(crate) fn add_pairs(&self, mut found: Vec<(Pair, Distance)>) -> Result<()> {
        let pairings = self.pairings()?;
        let known = verdicts(&pairings);
        found.retain(|(pair, _)| !known.contains_key(pair));
        found.sort();
        found.dedup();
        for pairs in found.chunk_by(|(a, _), (b, _)| a.0 == b.0) {
            let games = pairs.iter().flat_map(|((one, other), _)| [one, other]);
            let players = games.map(|game| Ok((game.clone(), self.seated_ids(game)?)));
            let pairing = Pairing {
                pairs: pairs.to_vec(),
                are_two: false,
                version: 0,
                players: players.collect::<Result<_>>()?,
            };
            let first = self.first_revision(&pairs[0].0.0)?;
            let revision = pairing.revision(&first, "")?;
            // The same on every laptop, id and time too.
            let seed = format!("{} {}", first.id, revision.change);
            self.append(&Revision {
                id: RevisionId(Uuid::new_v5(&Uuid::NAMESPACE_OID, seed.as_bytes()).to_string()),
                at: first.at,
                ..revision
            })?;
        }
        Ok(())
    }

    /// As stored, before any merge of players.
    fn seated_ids(&self, game: &GameId) -> Result<Vec<PlayerId>> {
        let sql = "SELECT player FROM seats WHERE game = ? ORDER BY player";
        let mut query = self.db.prepare_cached(sql)?;
        let ids = query.query_map([game], |row| row.get(0))?;
        Ok(ids.collect::<Result<_, _>>()?)
    }

    /// The copies that do not count. A voided or unfinished game neither is a copy nor has one.
    pub fn duplicates(&self) -> Result<Vec<Duplicate>> {
        let pairings = self.pairings()?;
        if pairings.is_empty() {
            return Ok(Vec::new());
        }
        let (mut verdicts, merged) = (verdicts(&pairings), self.merged_players()?);
        for (_, pairing) in &pairings {
            let people = |game| -> BTreeSet<&PlayerId> {
                let ids = pairing.players.get(game).into_iter().flatten();
                ids.map(|id| merged.get(id).unwrap_or(id)).collect()
            };
            for (pair, _) in &pairing.pairs {
                if people(&pair.0) != people(&pair.1) {
                    verdicts.remove(pair);
                }
            }
        }
        let is_open = |pair: &Pair| verdicts.get(pair).is_some_and(|it| !it.are_two);
        let mut open: Vec<&Pair> = verdicts.keys().copied().filter(|it| is_open(it)).collect();
        open.sort_by_key(|pair| verdicts[pair].closeness.0);
        let mut merits = HashMap::new();
        for game in open.iter().flat_map(|(one, other)| [one, other]) {
            if !merits.contains_key(game) {
                merits.insert(game, self.merit(game)?);
            }
        }
        merits.retain(|_, merit| merit.is_some());

        let mut groups: Vec<Vec<&GameId>> = merits.keys().map(|&game| vec![game]).collect();
        let mut group_of: HashMap<&GameId, usize> =
            groups.iter().map(|it| it[0]).zip(0..).collect();
        for (one, other) in open {
            let (Some(&into), Some(&from)) = (group_of.get(one), group_of.get(other)) else {
                continue;
            };
            // Two games of one laptop are no pair, and so never end up in one group.
            let fits = |one: &&GameId| groups[from].iter().all(|other| is_open(&pair(one, other)));
            if into != from && groups[into].iter().all(fits) {
                let moved = std::mem::take(&mut groups[from]);
                group_of.extend(moved.iter().map(|&game| (game, into)));
                groups[into].extend(moved);
            }
        }
        let mut duplicates = Vec::new();
        for mut group in groups {
            group.sort_by_key(|&game| (Reverse(merits[game]), game));
            duplicates.extend(group.iter().skip(1).map(|&copy| Duplicate {
                copy: copy.clone(),
                counted: group[0].clone(),
            }));
        }
        duplicates.sort_by(|a, b| a.copy.cmp(&b.copy));
        Ok(duplicates)
    }

    /// The copies that do not count, as a JSON list for a query.
    pub(crate) fn copies_json(&self) -> Result<String> {
        let copies: Vec<GameId> = self.duplicates()?.into_iter().map(|it| it.copy).collect();
        Ok(serde_json::to_string(&copies)?)
    }

    /// The copy counts that is in a season, then is filed as a stage, has a score sheet, has
    /// points, and has counts of Signs. None for a game that does not count anyway.
    fn merit(&self, game: &GameId) -> Result<Option<[bool; 5]>> {
        let mut query = self.db.prepare_cached(
            "SELECT g.season IS NOT NULL, g.stage <> 'league', g.source IN ('live', 'sheet'),
                    count(s.points) > 0, count(s.eclipses) > 0
             FROM games g CROSS JOIN seats s ON s.game = g.id
             WHERE g.id = ? AND g.status = 'finished' AND NOT g.voided GROUP BY g.id",
        )?;
        let mut found = query.query_map([game], |row| <(_, _, _, _, _)>::try_from(row))?;
        Ok(found.next().transpose()?.map(Into::into))
    }

    /// Makes a copy count as a game of its own. No other game starts or stops counting.
    pub fn count_as_two(&self, copy: &GameId) -> Result<()> {
        self.transact(|| {
            let duplicates = self.duplicates()?;
            let found = duplicates.iter().find(|it| it.copy == *copy);
            let missing = || LedgerError::Missing("game recorded twice", copy.to_string());
            let counted = &found.ok_or_else(missing)?.counted;
            let staying = duplicates.iter().filter(|it| it.counted == *counted);
            let staying = staying.map(|it| &it.copy).filter(|it| *it != copy);
            let staying: Vec<&GameId> = staying.chain([counted]).collect();
            // Otherwise either might take up with its next best match.
            let leads_out = |(one, other): &Pair| {
                one == copy || other == copy || staying.contains(&one) != staying.contains(&other)
            };
            let pairings = self.pairings()?;
            let open = verdicts(&pairings)
                .into_iter()
                .filter(|(_, it)| !it.are_two);
            let mut pairs: Vec<_> = open
                .filter(|(pair, _)| leads_out(pair))
                .map(|(pair, verdict)| (pair.clone(), verdict.closeness.0))
                .collect();
            pairs.sort_by_key(|(it, _)| *it != pair(copy, counted));
            self.decide(copy, pairs, true)
        })
    }

    /// The copies that the host has said were games of their own.
    pub fn counted_as_two(&self) -> Result<Vec<Duplicate>> {
        let standing = self.standing_decisions()?.into_iter();
        let duplicate = |(copy, pairing): (GameId, Pairing)| {
            let ((one, other), _) = pairing.pairs.into_iter().next()?;
            let counted = if one == copy { other } else { one };
            Some(Duplicate { copy, counted })
        };
        Ok(standing.filter_map(duplicate).collect())
    }

    /// Takes [`Self::count_as_two`] back.
    pub fn count_as_one(&self, copy: &GameId) -> Result<()> {
        self.transact(|| {
            let missing = || LedgerError::Missing("game counted as a second", copy.to_string());
            let decided = self.standing_decisions()?.remove(copy);
            self.decide(copy, decided.ok_or_else(missing)?.pairs, false)
        })
    }

    fn standing_decisions(&self) -> Result<BTreeMap<GameId, Pairing>> {
        let (all, present) = (self.pairings()?, |game: &GameId| {
            self.head(Subject::Game, &game.0)
        });
        let verdicts = verdicts(&all);
        let mut standing = BTreeMap::new();
        for (copy, pairing) in all.iter().filter(|(_, it)| it.are_two) {
            let Some((shown, _)) = pairing.pairs.first() else {
                continue;
            };
            // One season's export may hold only one of the two.
            let both_are_here = present(&shown.0)?.and(present(&shown.1)?).is_some();
            if verdicts[shown].version == pairing.version && both_are_here {
                standing.insert(copy.clone(), pairing.clone());
            }
        }
        Ok(standing)
    }

    fn decide(&self, copy: &GameId, pairs: Vec<(Pair, Distance)>, are_two: bool) -> Result<()> {
        self.refuse_if_closed(self.history(copy)?.game().filing.season.as_ref())?;
        let last = self.pairings()?.iter().map(|(_, it)| it.version).max();
        let pairing = Pairing {
            pairs,
            are_two,
            version: last.unwrap_or(0).saturating_add(1),
            players: BTreeMap::new(),
        };
        let label = match are_two {
            true => "Counted as a game of its own, and not as another laptop’s copy",
            false => "Counted once again, as a game that two laptops recorded",
        };
        self.append(&pairing.revision(&self.first_revision(copy)?, label)?)
    }

    fn first_revision(&self, game: &GameId) -> Result<Revision> {
        let first = self.log(Subject::Game, &game.0)?.into_iter().next();
        first.ok_or_else(|| LedgerError::Missing("game", game.to_string()))
    }

    /// Each with the game that it hangs from.
    fn pairings(&self) -> Result<Vec<(GameId, Pairing)>> {
        let sql = format!("SELECT record, change FROM revisions WHERE {PAIRING}");
        let mut query = self.db.prepare_cached(&sql)?;
        let read = |row: &rusqlite::Row<'_>| -> Result<_> {
            let stored: Stored = serde_json::from_str(&row.get::<_, String>("change")?)?;
            Ok((row.get("record")?, stored.pairing))
        };
        query.query_and_then([], read)?.collect()
    }
}

impl Pairing {
    fn revision(self, first: &Revision, label: &str) -> Result<Revision> {
        let parent = Some((first.id.clone(), first.depth));
        let change = Stored { pairing: self };
        Revision::new(Subject::Game, &first.record, parent, label, &change)
    }
}
