//! Tonight's invitations, and the phones that have exchanged one for a token.

use std::collections::BTreeMap;
use std::net::IpAddr;

use astral_host::Role;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

/// The room's own invitation is kept as that of a table that cannot exist.
const ROOM: u32 = 0;

/// Easy to find on a remote, and none is taken for another.
const TV_LETTERS: &[u8] = b"acdefhjkmnprtuvwxy34679";

/// 128 random bits.
fn secret() -> String {
    format!("{:032x}", rand::random::<u128>())
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Guest {
    /// Its client's id in the Hall.
    pub id: u64,
    pub token: String,
    pub join_id: String,
    pub address: IpAddr,
    pub role: Role,
    /// The table whose code it scanned last.
    pub invited_to: Option<u32>,
    /// Its place is taken, and it has yet to be let in.
    pub knocking: bool,
}

#[derive(Serialize, Deserialize)]
pub struct GuestList {
    pub night: NaiveDate,
    pub tv_code: String,
    pub guests: Vec<Guest>,
    invitations: BTreeMap<u32, String>,
}

impl GuestList {
    pub fn for_night(night: NaiveDate) -> Self {
        let letter = |_| char::from(TV_LETTERS[rand::random_range(0..TV_LETTERS.len())]);
        Self {
            night,
            tv_code: (0..6).map(letter).collect(),
            guests: Vec::new(),
            invitations: BTreeMap::new(),
        }
    }

    pub fn invitation(&mut self, table: Option<u32>) -> &str {
        let invitation = self.invitations.entry(table.unwrap_or(ROOM));
        invitation.or_insert_with(secret)
    }

    pub fn renew_invitation(&mut self, table: Option<u32>) {
        self.invitations.remove(&table.unwrap_or(ROOM));
    }

    /// The table that an invitation is for, which is `None` for the room's.
    pub fn invited_to(&self, invitation: &str) -> Option<Option<u32>> {
        let (&table, _) = self.invitations.iter().find(|it| it.1 == invitation)?;
        Some((table != ROOM).then_some(table))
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

    /// Who has this place, other than `asker`. Any number may watch.
    pub fn holder(&self, role: &Role, asker: Option<u64>) -> Option<u64> {
        let holds = |guest: &&Guest| match (&guest.role, role) {
            _ if guest.knocking || Some(guest.id) == asker => false,
            (Role::Seat(held), Role::Seat(wanted)) => held.is(wanted),
            (held @ Role::Referee { .. }, wanted) => held == wanted,
            _ => false,
        };
        self.guests.iter().find(holds).map(|guest| guest.id)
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
            invited_to: None,
            knocking: false,
        });
        id
    }
}
