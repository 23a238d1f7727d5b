//! Between the names that people see and the aliases under which entries are stored.
//!
//! A stored game calls its players A to H, by their place in the record's `seats`.

use astral_ledger::{GameRecord, Ledger, Player, PlayerId, Seating};
use astral_notation::fold_name;

use crate::HostError;
use crate::error::{Result, refused};
use crate::played::Played;
use crate::rules::Rules;

const ALIASES: [&str; 8] = ["A", "B", "C", "D", "E", "F", "G", "H"];

/// The aliases of a game that is seated for the first time.
pub fn first_aliases(seats: usize) -> Vec<String> {
    ALIASES.iter().take(seats).map(|&it| it.into()).collect()
}

/// The place in the record's `seats` that an alias stands for.
pub fn alias_index(alias: &str) -> Option<usize> {
    ALIASES.iter().position(|it| *it == alias)
}

/// A stored game's start under today's names, with each seat's alias.
pub fn start_of<R: Rules>(ledger: &Ledger, record: &GameRecord) -> Result<(R, Vec<String>)> {
    if record.setup.is_empty() {
        return Err(HostError::ResultOnly);
    }
    let mut labels: Vec<String> = Vec::new();
    for seating in &record.seats {
        let mut label = ledger.player(&seating.player)?.label();
        // A rename or a merge can leave two seats with one name, which no game allows.
        while labels.iter().any(|it| fold_name(it) == fold_name(&label)) {
            label.push_str(" II");
        }
        labels.push(label);
    }
    let mut aliases = Vec::new();
    let start = R::from_headers(&record.setup, &mut |alias| {
        aliases.push(alias.to_owned());
        let label = alias_index(alias).and_then(|index| labels.get(index));
        label.map_or(alias, String::as_str).to_owned()
    })?;
    Ok((start, aliases))
}

pub fn read_entries<R: Rules>(lines: &[String], aliases: &[String]) -> Result<Vec<R::Entry>> {
    let entries = lines.iter().map(|line| R::read_entry(line, aliases));
    entries.collect()
}

pub fn write_entries<R: Rules>(entries: &[R::Entry], names: &[String]) -> Vec<String> {
    let lines = entries.iter().map(|entry| R::write_entry(entry, names));
    lines.collect()
}

/// A stored game replayed, and any entries that today's rules do not take.
pub fn replay<R: Rules>(
    ledger: &Ledger,
    record: &GameRecord,
) -> Result<(Played<R>, Vec<R::Entry>)> {
    let (start, aliases) = start_of(ledger, record)?;
    Ok(Played::replay(
        start,
        read_entries::<R>(&record.entries, &aliases)?,
    ))
}

/// Each seat's player: the one given, or the roster's of that name, or else a new one.
///
/// New players are returned apart, to be saved with the game that brings them.
pub fn find_players<'a>(
    ledger: &Ledger,
    seats: impl IntoIterator<Item = (&'a str, Option<&'a PlayerId>)>,
) -> Result<(Vec<PlayerId>, Vec<Player>)> {
    let mut roster = ledger.players()?;
    // A merged record's name still finds the player that it became, but only as a last resort.
    roster.sort_by_key(|player| (player.merged_into.is_some(), player.retired));
    let (mut found, mut newcomers): (Vec<PlayerId>, Vec<Player>) = (Vec::new(), Vec::new());
    for (name, given) in seats {
        let key = fold_name(name);
        let by_label = roster.iter().find(|it| fold_name(&it.label()) == key);
        let namesakes = roster.iter().filter(|it| fold_name(&it.name) == key);
        let known = match (
            given.or(by_label.map(|it| &it.id)),
            &namesakes.collect::<Vec<_>>()[..],
        ) {
            (Some(id), _) => Some(id),
            (None, [only]) => Some(&only.id),
            (None, []) => None,
            (None, [one, ..]) => {
                let example = one.label();
                return Err(refused(format!(
                    "The roster has more than one {name}. Add the nickname, as in “{example}”."
                )));
            }
        };
        let id = match known {
            Some(id) => ledger.player(id)?.id,
            None => newcomers.push_mut(Player::named(name)).id.clone(),
        };
        if found.contains(&id) {
            return Err(refused(format!("{name} cannot sit in two seats.")));
        }
        found.push(id);
    }
    Ok((found, newcomers))
}

pub fn enrol(ledger: &Ledger, newcomers: &[Player]) -> astral_ledger::Result<()> {
    let save = |player| ledger.save_player(player, "Added at a table");
    newcomers.iter().try_for_each(save)
}

pub fn seatings(players: Vec<PlayerId>, sides: &[usize]) -> Vec<Seating> {
    let seats = players.into_iter().zip(sides);
    seats
        .map(|(player, &side)| Seating { player, side })
        .collect()
}
