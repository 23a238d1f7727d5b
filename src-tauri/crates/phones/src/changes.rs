//! Places that pass from one phone to another, and what the host is told of them.

use astral_host::Role;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::guests::{Guest, is_same_place};

const MOST_UNREAD: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export_to = "phones.ts")]
pub struct PhoneChange {
    /// Counts up through the night.
    pub number: u32,
    pub text: String,
}

/// How a phone came by its place.
pub enum Entrance {
    Free,
    /// It has gone on from its last table to the one set in its place.
    Onward,
    ByHost,
    ByHolder,
    BySeat(String),
}

#[derive(Default, Serialize, Deserialize)]
pub struct Changes {
    /// The last guest to hold each place, in the order in which they took them.
    holders: Vec<(Role, u64)>,
    count: u32,
    pub unread: Vec<PhoneChange>,
}

impl Changes {
    /// Notes that `guest` now holds its place. A phone's first place is no change, if nobody had it.
    pub fn note(&mut self, guest: &Guest, entrance: Entrance) {
        let is_this = |role: &Role| is_same_place(role, &guest.role);
        let Some(place) = place_name(&guest.role) else {
            return;
        };
        let own_last = self.holders.iter().rfind(|it| it.1 == guest.id);
        let left = own_last.filter(|it| !is_this(&it.0));
        let left = left.and_then(|it| place_name(&it.0));
        let was_anothers = (self.holders.iter()).any(|it| is_this(&it.0) && it.1 != guest.id);
        self.holders.retain(|it| !is_this(&it.0));
        self.holders.push((guest.role.clone(), guest.id));

        let how = match entrance {
            Entrance::Free if left.is_some() || was_anothers => String::new(),
            Entrance::Free | Entrance::Onward | Entrance::ByHost => return,
            Entrance::ByHolder => " The old phone let it in.".to_owned(),
            Entrance::BySeat(name) => format!(" {name} let it in."),
        };
        let phone = left.map_or("another phone".to_owned(), |left| {
            format!("the phone that had {left}")
        });
        let table = guest.number().map(|it| format!("Table {it}: "));
        let (table, address) = (table.unwrap_or_default(), guest.address);
        self.tell(format!(
            "{table}{place} has passed to {phone} ({address}).{how}"
        ));
    }

    /// A change that came after the host looked stays unread.
    pub fn mark_read(&mut self, through: u32) {
        self.unread.retain(|it| it.number > through);
    }

    fn tell(&mut self, text: String) {
        if self.unread.len() == MOST_UNREAD {
            self.unread.remove(0);
        }
        self.count += 1;
        let number = self.count;
        self.unread.push(PhoneChange { number, text });
    }
}

fn place_name(role: &Role) -> Option<String> {
    match role {
        Role::Seat(player) => Some(format!("{}’s place", player.name)),
        Role::Referee { .. } => Some("the middle".to_owned()),
        Role::Host | Role::Watcher { .. } => None,
    }
}
