//! Who may check in at the door, and newcomers who give their own name there.

use astral_ledger::{Ledger, Player};
use chrono::{DateTime, NaiveDate, Utc};

use super::live::SeatedPlayer;
use super::moves::NightMove;
use super::night::Night;
use super::writing::make_move;
use crate::error::{Result, refuse};
use crate::names::tidy_name;
use crate::players::{self, Newcomer};
use crate::suggestions::{Among, suggest};

impl Night {
    /// Everybody who has not retired, or is here anyway.
    pub fn door_list(&self) -> impl Iterator<Item = SeatedPlayer> {
        let players = self.roster.players().map(|(_, it)| it);
        (players.filter(|it| !it.retired || self.plan.present.contains(&it.id))).map(|it| {
            SeatedPlayer {
                name: it.label(),
                player: Some(it.id.clone()),
            }
        })
    }
}

/// A newcomer's name as it would be kept, and those on the roster that it is like.
pub fn resembling(ledger: &Ledger, typed: &str) -> Result<(String, Vec<String>)> {
    let name = tidy_name(typed, "A player")?;
    let found = suggest(ledger, &name, &[], Among::Nobody)?;
    if found.taken {
        return refuse(format!(
            "{name} is on the roster already. If that is you, tap that name or ask the host. If not, add a nickname, as in “{name} (Red)”."
        ));
    }
    Ok((name, found.players.into_iter().map(|it| it.name).collect()))
}

/// Adds a newcomer to the roster and checks them in. The host may have typed the name in meanwhile.
pub fn welcome(
    ledger: &Ledger,
    date: NaiveDate,
    name: &str,
    guest: bool,
    now: DateTime<Utc>,
) -> Result<SeatedPlayer> {
    ledger.transact(|| {
        let found = suggest(ledger, name, &[], Among::Nobody)?;
        let known = (found.players.into_iter()).find(|it| Some(&it.id) == found.meant.as_ref());
        let (name, player) = match (found.newcomer, known) {
            (Some(newcomer), _) => {
                let newcomer = Newcomer { guest, ..newcomer };
                players::enrol(ledger, &newcomer)?;
                (Player::from(&newcomer).label(), newcomer.id)
            }
            (None, Some(known)) => (known.name, known.id),
            (None, None) => return refuse(format!("Several on the roster are called {name}.")),
        };
        let check_in = NightMove::CheckIn {
            player: player.clone(),
        };
        make_move(ledger, date, check_in.into(), &[], now)?;
        ledger.keep_night_going(now)?;
        let player = Some(player);
        Ok(SeatedPlayer { name, player })
    })
}
