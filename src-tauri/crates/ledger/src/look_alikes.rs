//! Finds the games that two laptops each recorded.
//!
//! A merge notes the games of each night that only one ledger had. Two of those may come to look
//! alike only later, when one is finished or corrected, or two players turn out to be one.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use chrono::NaiveDate;

use crate::duplicates::{Distance, pair};
use crate::{GameFilter, GameId, GameSummary, Ledger, PlayerId, Result, Status};

/// The setting that holds a list of [`Apart`].
const RECORDED_APART: &str = "recorded-apart";

/// One night's games that only we had before a merge, and those that only they had.
type Apart = [Vec<GameId>; 2];

/// A game's night and kind, and each player's place.
fn look(game: &GameSummary) -> impl Ord + use<> {
    let place = |side: usize| game.sides.get(side).map(|result| result.place);
    let seats = game.seats.iter();
    let places: BTreeSet<_> = seats
        .map(|it| (it.player.clone(), place(it.side)))
        .collect();
    (game.filing.night, game.kind.clone(), places)
}

/// Of two games with one look. None if they had other scores in other rounds.
fn distance(one: &GameSummary, other: &GameSummary) -> Option<Distance> {
    const SAME: u8 = 0;
    const UNKNOWN: u8 = 1;
    const DIFFERENT: u8 = 2;
    fn compare<T: PartialEq>(one: Option<T>, other: Option<T>) -> u8 {
        match one.zip(other) {
            Some((one, other)) if one == other => SAME,
            Some(_) => DIFFERENT,
            None => UNKNOWN,
        }
    }
    let points = |game: &GameSummary| -> Option<BTreeMap<PlayerId, i32>> {
        let seats = game.seats.iter();
        seats
            .map(|it| Some((it.player.clone(), game.sides.get(it.side)?.points?)))
            .collect()
    };
    let points = compare(points(one), points(other));
    let round = compare(one.filing.round, other.filing.round);
    let order = one.filing.order.abs_diff(other.filing.order);
    ((points, round) != (DIFFERENT, DIFFERENT)).then_some((points, round, order))
}

impl Ledger {
    pub(crate) fn game_nights(&self) -> Result<HashMap<GameId, NaiveDate>> {
        let mut query = self.db.prepare("SELECT id, night FROM games")?;
        let games = query.query_map([], |row| row.try_into())?;
        Ok(games.collect::<Result<_, _>>()?)
    }

    /// Each of the two is [`Self::game_nights`] of a ledger before their merge.
    pub(crate) fn note_recorded_apart(&self, games: [HashMap<GameId, NaiveDate>; 2]) -> Result<()> {
        let mut nights: BTreeMap<NaiveDate, Apart> = BTreeMap::new();
        for side in 0..2 {
            for (game, &night) in &games[side] {
                if !games[1 - side].contains_key(game) {
                    nights.entry(night).or_default()[side].push(game.clone());
                }
            }
        }
        nights.retain(|_, sides| sides.iter().all(|it| !it.is_empty()));
        if nights.is_empty() {
            return Ok(());
        }
        let mut all = self.recorded_apart()?;
        all.extend(nights.into_values());
        self.save_setting(RECORDED_APART, &all)
    }

    fn recorded_apart(&self) -> Result<Vec<Apart>> {
        Ok(self.setting(RECORDED_APART)?.unwrap_or_default())
    }

    /// Pairs the look-alikes among games that were recorded apart: of all nights, or of one game's.
    pub(crate) fn pair_look_alikes(&self, changed: Option<(&GameId, NaiveDate)>) -> Result<()> {
        let mut apart = self.recorded_apart()?;
        apart.retain(|it| changed.is_none_or(|(id, _)| it.iter().any(|side| side.contains(id))));
        if apart.is_empty() {
            return Ok(());
        }
        let games = self.games(&GameFilter {
            status: Some(Status::Finished),
            night: changed.map(|(_, night)| night),
            with_duplicates: true,
            ..GameFilter::default()
        })?;
        let games: HashMap<&GameId, &GameSummary> = games.iter().map(|it| (&it.id, it)).collect();
        let mut found = Vec::new();
        for sides in &apart {
            let mut alike: BTreeMap<_, [Vec<&GameSummary>; 2]> = BTreeMap::new();
            for (side, ids) in sides.iter().enumerate() {
                for game in ids.iter().filter_map(|id| games.get(id)) {
                    alike.entry(look(game)).or_default()[side].push(game);
                }
            }
            for [ours, theirs] in alike.values() {
                for (one, other) in ours.iter().flat_map(|a| theirs.iter().map(move |b| (a, b))) {
                    found.extend(distance(one, other).map(|it| (pair(&one.id, &other.id), it)));
                }
            }
        }
        self.add_pairs(found)
    }
}
