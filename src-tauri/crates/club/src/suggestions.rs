//! What a name that is being typed could mean, and what Enter may take it for.

use std::collections::HashSet;

use astral_ledger::{GameFilter, Ledger, Player, PlayerId};
use chrono::{NaiveDate, Utc};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::players::Newcomer;
use crate::{Person, Result, Roster, RosterMatch, tonight};

const SUGGESTIONS: usize = 6;

/// Among whom first letters are enough for Enter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export_to = "club.ts")]
pub enum Among {
    /// Any text may be a new name, so Enter takes it as typed.
    #[default]
    Nobody,
    /// Those who are here on this night, as on a slip. Any other text is taken as typed.
    Here(NaiveDate),
    /// Everybody, where no new name may be added.
    Roster,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct Suggestions {
    /// The likeliest first.
    pub players: Vec<Person>,
    /// Somebody has this very name, so a new player with it needs a nickname.
    pub taken: bool,
    /// The text as a new member, unless it is taken or none may be added.
    pub newcomer: Option<Newcomer>,
    /// The one of `players`, or the newcomer, that Enter takes. Never a near match.
    pub meant: Option<PlayerId>,
}

/// Nobody in `chosen` is offered again.
pub fn suggest(
    ledger: &Ledger,
    typed: &str,
    chosen: &[PlayerId],
    among: Among,
) -> Result<Suggestions> {
    let roster = Roster::load(ledger)?;
    let (exact, near) = match roster.find(typed) {
        RosterMatch::One(player) => (vec![player], Vec::new()),
        RosterMatch::Several(players) => (players, Vec::new()),
        RosterMatch::Near(players) => (Vec::new(), players),
        RosterMatch::Nobody => (Vec::new(), Vec::new()),
    };
    let taken = !exact.is_empty();
    let is_free = |player: &&Player| !chosen.contains(&player.id);
    let newcomer = (!taken && among != Among::Roster).then(|| newcomer(typed));
    // A nickname is typed to say that this is somebody else.
    let (mut starting, near) = match &newcomer {
        Some(new) if !new.nickname.is_empty() => (Vec::new(), Vec::new()),
        _ => (roster.starting(typed), near),
    };
    let pickable = match among {
        Among::Nobody => Vec::new(),
        Among::Here(night) => {
            let here = who_is_here(ledger, &roster, night)?;
            starting
                .extract_if(.., |it| here.contains(&it.id))
                .collect()
        }
        Among::Roster => std::mem::take(&mut starting),
    };

    let candidates = if taken { &exact } else { &pickable };
    let meant = match Vec::from_iter(candidates.iter().copied().filter(is_free))[..] {
        [player] => Some(player.id.clone()),
        [] => newcomer.as_ref().map(|new| new.id.clone()),
        _ => None,
    };
    let mut seen = HashSet::new();
    let likely = [exact, pickable, starting, near].concat().into_iter();
    let offered = likely.filter(is_free).filter(|it| seen.insert(&it.id));
    Ok(Suggestions {
        players: offered.take(SUGGESTIONS).map(Person::from).collect(),
        taken,
        newcomer,
        meant,
    })
}

/// Those who are checked in on a night, or have played on it.
fn who_is_here(ledger: &Ledger, roster: &Roster, night: NaiveDate) -> Result<Vec<PlayerId>> {
    let attendees =
        tonight::view(ledger, &tonight::Night::load(ledger, night)?, Utc::now())?.roster;
    let checked_in = attendees.iter().filter(|it| it.here);
    let games = ledger.games(&GameFilter {
        night: Some(night),
        ..GameFilter::default()
    })?;
    let seats = games.iter().flat_map(|game| &game.seats);
    let ids = checked_in
        .map(|it| &it.player.id)
        .chain(seats.map(|it| &it.player));
    Ok(roster.ids(&roster.keys(ids)?))
}

/// `Sam (Red)` is Sam, nicknamed Red.
pub(crate) fn newcomer(typed: &str) -> Newcomer {
    let bracketed = typed
        .trim()
        .strip_suffix(')')
        .and_then(|it| it.split_once('('));
    let parts = bracketed.filter(|(name, _)| !name.trim().is_empty());
    let (name, nickname) = parts.unwrap_or((typed, ""));
    Newcomer {
        id: PlayerId::fresh(),
        name: name.trim().to_owned(),
        nickname: nickname.trim().to_owned(),
        guest: false,
    }
}
