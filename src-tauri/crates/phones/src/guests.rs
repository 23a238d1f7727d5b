//! Tonight's invitations, and the phones that have exchanged one for a token.

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;

use astral_host::Role;
use astral_ledger::TableId;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::changes::Changes;

/// Easy to find on a remote, and none is taken for another.
const TV_LETTERS: &[u8] = b"acdefhjkmnprtuvwxy34679";

/// 128 random bits.
fn secret() -> String {
    format!("{:032x}", rand::random::<u128>())
}

fn tv_code() -> String {
    let letter = |_| char::from(TV_LETTERS[rand::random_range(0..TV_LETTERS.len())]);
    (0..6).map(letter).collect()
}

/// Any number may watch, so watching is no place.
pub fn is_same_place(one: &Role, other: &Role) -> bool {
    match (one, other) {
        (Role::Seat(one), Role::Seat(other)) => one.is(other),
        (Role::Referee { .. }, _) => one == other,
        _ => false,
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export_to = "phones.ts")]
pub enum CodeFor {
    /// Any member's own seat, all night.
    Door,
    Table(TableId),
    Watchers,
    Tv,
}

/// A phone is known by its token, and before it has one, or in another tab, by its address.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Viewer {
    Guest(u64),
    Address(IpAddr),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Guest {
    /// Its client's id in the Hall.
    pub id: u64,
    pub token: String,
    pub join_id: String,
    pub address: IpAddr,
    pub role: Role,
    /// Where it is or was last, with the number that the table had.
    pub table: Option<(TableId, u32)>,
    /// Its place is taken or its name is new, and it has yet to be let in.
    pub knocking: bool,
    /// While its name waits for the host: those on the roster that it is like.
    pub newcomer: Option<Vec<String>>,
    pub helper: bool,
}

impl Guest {
    pub fn table_id(&self) -> Option<&TableId> {
        self.table.as_ref().map(|(id, _)| id)
    }

    pub fn number(&self) -> Option<u32> {
        self.table.as_ref().map(|&(_, number)| number)
    }
}

#[derive(Serialize, Deserialize)]
pub struct GuestList {
    pub night: NaiveDate,
    pub tv_code: String,
    pub guests: Vec<Guest>,
    #[serde(default)]
    pub changes: Changes,
    invitations: BTreeMap<String, CodeFor>,
    /// Who has seen each code since it was last renewed.
    #[serde(default)]
    pub seen: BTreeSet<(Viewer, CodeFor)>,
}

impl GuestList {
    pub fn for_night(night: NaiveDate) -> Self {
        Self {
            night,
            tv_code: tv_code(),
            guests: Vec::new(),
            changes: Changes::default(),
            invitations: BTreeMap::new(),
            seen: BTreeSet::new(),
        }
    }

    pub fn invitation(&mut self, code: &CodeFor) -> String {
        if let Some((invitation, _)) = self.invitations.iter().find(|it| it.1 == code) {
            return invitation.clone();
        }
        let invitation = secret();
        self.invitations.insert(invitation.clone(), code.clone());
        invitation
    }

    pub fn has_invitations(&self) -> bool {
        !self.invitations.is_empty()
    }

    /// Renews every code that one of `viewers` has seen, and gives those that were out.
    pub fn renew_seen_by(&mut self, viewers: &[Viewer]) -> BTreeSet<CodeFor> {
        let seen = self.seen.iter().filter(|it| viewers.contains(&it.0));
        let mut codes: BTreeSet<CodeFor> = seen.map(|it| it.1.clone()).collect();
        self.seen.retain(|it| !codes.contains(&it.1));
        codes.retain(|code| *code == CodeFor::Tv || self.invitations.values().any(|it| it == code));
        self.invitations.retain(|_, code| !codes.contains(code));
        if codes.contains(&CodeFor::Tv) {
            self.tv_code = tv_code();
        }
        codes
    }

    pub fn invited_to(&self, invitation: &str) -> Option<CodeFor> {
        self.invitations.get(invitation).cloned()
    }

    pub fn with_token(&self, token: &str) -> Option<&Guest> {
        self.guests.iter().find(|guest| guest.token == token)
    }

    pub fn get(&self, id: u64) -> Option<&Guest> {
        self.guests.iter().find(|guest| guest.id == id)
    }

    pub fn get_mut(&mut self, id: u64) -> Option<&mut Guest> {
        self.guests.iter_mut().find(|guest| guest.id == id)
    }

    /// Who has this place, other than `asker`.
    pub fn holder(&self, role: &Role, asker: Option<u64>) -> Option<u64> {
        let mut others = self.guests.iter().filter(|it| Some(it.id) != asker);
        let holder = others.find(|it| !it.knocking && is_same_place(&it.role, role));
        holder.map(|guest| guest.id)
    }

    /// Adds a phone that only watches, and gives its id.
    pub fn add(&mut self, join_id: String, address: IpAddr) -> u64 {
        // Never a window's id or a former guest's, and small enough for JavaScript.
        let id = rand::random_range(2..1 << 52);
        self.guests.push(Guest {
            id,
            token: secret(),
            join_id,
            address,
            role: Role::Watcher { table: None },
            table: None,
            knocking: false,
            newcomer: None,
            helper: false,
        });
        id
    }
}
