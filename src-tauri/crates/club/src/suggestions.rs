//! What a name that is being typed could mean, and what Enter may take it for.

use std::collections::HashSet;

use astral_ledger::{Ledger, Player, PlayerId};
use serde::Serialize;
use ts_rs::TS;

use crate::players::Newcomer;
use crate::{Found, Person, Result, Roster};

const SUGGESTIONS: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct Suggestions {
    /// The likeliest first.
    pub players: Vec<Person>,
    /// Somebody has this very name, so a new player with it needs a nickname.
    pub taken: bool,
    /// The text as a new member, unless it is taken.
    pub newcomer: Option<Newcomer>,
    /// The one of `players`, or the newcomer, that the text can only mean. Never a near match.
    pub meant: Option<PlayerId>,
}

/// Nobody in `chosen` is offered again.
pub fn suggest(ledger: &Ledger, typed: &str, chosen: &[PlayerId]) -> Result<Suggestions> {
    let roster = Roster::load(ledger)?;
    let (exact, near) = match roster.find(typed) {
        Found::One(player) => (vec![player], Vec::new()),
        Found::Several(players) => (players, Vec::new()),
        Found::Near(players) => (Vec::new(), players),
        Found::Nobody => (Vec::new(), Vec::new()),
    };
    let taken = !exact.is_empty();
    let is_free = |player: &&Player| !chosen.contains(&player.id);
    let starting = roster.starting(typed);
    let newcomer = (!taken).then(|| newcomer(typed));

    let only = |players: &[&Player]| match Vec::from_iter(players.iter().copied().filter(is_free))[..]
    {
        [player] => Some(player.id.clone()),
        _ => None,
    };
    let meant = match &newcomer {
        None => only(&exact),
        // A nickname is typed to say that this is somebody else.
        Some(new) if !new.nickname.is_empty() || starting.len() + near.len() == 0 => {
            Some(new.id.clone())
        }
        Some(_) => only(&starting),
    };
    let mut seen = HashSet::new();
    let likely = [exact, starting, near].concat().into_iter();
    let offered = likely.filter(is_free).filter(|it| seen.insert(&it.id));
    Ok(Suggestions {
        players: offered.take(SUGGESTIONS).map(Person::from).collect(),
        taken,
        newcomer,
        meant,
    })
}

/// `Sam (Red)` is Sam, nicknamed Red.
fn newcomer(typed: &str) -> Newcomer {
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
