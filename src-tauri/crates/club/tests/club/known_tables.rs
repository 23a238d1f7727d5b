//! A Swiss round leaves much to the lot, and most tests need to know who sits where.

use astral_club::NightCache;
use astral_ledger::Ledger;
use chrono::NaiveDate;
use serde_json::{Value, json};

/// Fills the last round's tables from the top of the standings, and then in the order of check-in.
/// At each, the first who has started least that night starts.
pub fn arrange(ledger: &Ledger, date: NaiveDate) {
    let name = format!("night {date}");
    let mut plan: Value = ledger.setting(&name).unwrap().unwrap();
    let list = |value: &Value| value.as_array().unwrap().clone();
    let (mut rounds, mut players) = (list(&plan["rounds"]), list(&plan["present"]));
    let mut tables = list(&rounds.pop().unwrap());
    let report = NightCache::default().report(ledger, date).unwrap();
    let rows = &report.standings.rows;
    let rank = |id: &Value| rows.iter().position(|it| json!(it.player.id) == *id);
    players.sort_by_key(|id| rank(id).unwrap_or(usize::MAX));

    let earlier = Vec::from_iter(rounds.iter().flat_map(list));
    let starts = |id: &Value| earlier.iter().filter(|it| it["players"][0] == *id).count();
    for left in (1..=tables.len()).rev() {
        let (size, at) = (players.len().div_ceil(left), tables.len() - left);
        let mut seats = Vec::from_iter(players.drain(..size));
        let starter = (0..size).min_by_key(|&seat| starts(&seats[seat])).unwrap();
        seats.rotate_left(starter);
        tables[at]["players"] = json!(seats);
    }
    rounds.push(json!(tables));
    plan["rounds"] = json!(rounds);
    ledger.save_setting(&name, &plan).unwrap();
}
