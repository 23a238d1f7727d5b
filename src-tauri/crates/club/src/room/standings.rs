//! The standings, cut down to what reads across a room.

use serde::Serialize;
use ts_rs::TS;

use crate::{NightReport, Person, StandingRow};

/// Longer standings keep only their leaders and those who are here.
const SCREENFUL: usize = 36;
const LEADERS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "room.ts")]
pub struct RoomStanding {
    pub rank: Option<u32>,
    pub player: Person,
    pub points: String,
    /// Tonight's points: `+6.67`.
    pub gained: Option<String>,
    /// Places gained tonight, or lost if it is below 0.
    pub climbed: i32,
    /// The qualification line.
    pub line_above: bool,
    pub dropped: bool,
    /// What the player needs to qualify.
    pub stake: Option<String>,
}

pub(super) fn for_room(report: &NightReport, here: &[Person]) -> Vec<RoomStanding> {
    let all = &report.standings.rows;
    let is_wanted = |&(at, row): &(usize, &StandingRow)| {
        all.len() <= SCREENFUL
            || here.is_empty()
            || at < LEADERS
            || at < report.standings.qualification_line.unwrap_or(0)
            || here.contains(&row.player)
    };
    let stakes = report.stakes.iter().flat_map(|stakes| &stakes.rows);
    let standing = |(at, row): (usize, &StandingRow)| RoomStanding {
        rank: row.rank,
        player: row.player.clone(),
        points: row.shown_points.clone(),
        gained: row.gained.clone(),
        climbed: row.moved.unwrap_or(0),
        line_above: report.standings.qualification_line == Some(at),
        dropped: row.dropped,
        stake: (stakes.clone())
            .find(|stake| stake.player.id == row.player.id)
            .map(|stake| stake.text.clone()),
    };
    all.iter()
        .enumerate()
        .filter(is_wanted)
        .map(|(_, row)| row)
        .enumerate()
        .map(standing)
        .collect()
}
