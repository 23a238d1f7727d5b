//! How the score went, in any game: its changes, its leaders and its turning points.

use std::cmp::Reverse;
use std::fmt;

use crate::view::{Curve, TurningPoint};

/// As many as can be told apart on a phone's curve.
const MOST_TURNING_POINTS: usize = 6;
const FEWEST_TURNING_POINTS: usize = 3;

/// A time in a game, in the terms that its record is sure of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum When {
    Turn(u32),
    FinalCheck,
    /// Where passes were not recorded: at or after the nth of something, such as a Sign.
    At(u32, &'static str),
    After(u32, &'static str),
}

impl fmt::Display for When {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Turn(number) => write!(f, "on turn {number}"),
            Self::FinalCheck => f.write_str("in the final check"),
            Self::At(nth, what) => write!(f, "at the game’s {} {what}", ordinal(nth)),
            Self::After(0, what) => write!(f, "before the first {what}"),
            Self::After(nth, what) => write!(f, "after the game’s {} {what}", ordinal(nth)),
        }
    }
}

impl When {
    /// `On turn 14, …`, with no full stop.
    pub fn opening(self, clause: &str) -> String {
        let mut sentence = format!("{self}, {clause}");
        sentence[..1].make_ascii_uppercase();
        sentence
    }
}

fn ordinal(number: u32) -> String {
    let ending = match (number % 10, number % 100) {
        _ if number == 1 => return "first".to_owned(),
        (_, 11..=13) => "th",
        (1, _) => "st",
        (2, _) => "nd",
        (3, _) => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}

/// An entry that changed somebody's points, or who is in the game.
pub struct Change {
    pub entry: usize,
    pub when: When,
    pub points: Vec<u32>,
    /// Whoever is alone ahead, of those still in the game.
    pub leader: Option<usize>,
}

pub struct Course {
    /// By side.
    pub names: Vec<String>,
    pub changes: Vec<Change>,
    /// Before each entry: the turn's number and seat, while passes are recorded.
    pub turns: Vec<Option<(u32, usize)>>,
    /// Whether some turns went uncounted.
    pub lost_count: bool,
}

impl Course {
    pub fn new(names: Vec<String>, entries: usize) -> Self {
        Self {
            names,
            changes: Vec::new(),
            turns: Vec::with_capacity(entries),
            lost_count: false,
        }
    }

    pub fn note(
        &mut self,
        entry: usize,
        when: When,
        points: Vec<u32>,
        is_in: impl Fn(usize) -> bool,
    ) {
        let sides = || (0..points.len()).filter(|&side| is_in(side));
        let best = sides().max_by_key(|&side| points[side]);
        let is_alone = |&best: &usize| sides().all(|it| it == best || points[it] < points[best]);
        self.changes.push(Change {
            entry,
            when,
            leader: best.filter(is_alone),
            points,
        });
    }

    /// The points before a change or, for one past the last, at the end.
    pub fn points_before(&self, change: usize, side: usize) -> u32 {
        (change.checked_sub(1)).map_or(0, |earlier| self.changes[earlier].points[side])
    }

    pub fn final_points(&self, side: usize) -> u32 {
        self.points_before(self.changes.len(), side)
    }

    pub fn gain(&self, change: usize, side: usize) -> i64 {
        i64::from(self.changes[change].points[side]) - i64::from(self.points_before(change, side))
    }

    pub fn turn_count(&self) -> Option<u32> {
        let last = self.turns.iter().rev().flatten().next();
        last.filter(|_| !self.lost_count).map(|&(number, _)| number)
    }

    /// The changes at which somebody went ahead who was not the last to be so. The first is no
    /// change of hands.
    pub fn takeovers(&self) -> Vec<usize> {
        let mut led = Vec::from_iter(
            (self.changes.iter().enumerate()).filter_map(|(at, it)| Some((at, it.leader?))),
        );
        led.dedup_by_key(|(_, leader)| *leader);
        led.into_iter().map(|(at, _)| at).collect()
    }

    pub fn lead_changes(&self) -> usize {
        self.takeovers().len().saturating_sub(1)
    }

    /// The change from which `side` was alone ahead until the end.
    pub fn lasting_lead(&self, side: usize) -> Option<usize> {
        let led = self.changes.iter().rev();
        let count = led.take_while(|it| it.leader == Some(side)).count();
        (count > 0).then(|| self.changes.len() - count)
    }

    pub fn curve(&self) -> Curve {
        let line = |(side, name): (usize, &String)| {
            let moved = (0..self.changes.len()).filter(|&at| self.gain(at, side) != 0);
            let steps = moved.map(|at| (self.changes[at].entry, self.changes[at].points[side]));
            (name.clone(), steps.collect())
        };
        let top = self.changes.iter().flat_map(|it| &it.points).max();
        Curve {
            entries: self.turns.len(),
            top: top.map_or(1, |&top| top.max(1)),
            lines: self.names.iter().enumerate().map(line).collect(),
        }
    }

    /// The change that decided the game, the latest changes of lead, and the largest others.
    pub fn turning_points(
        &self,
        deciding: Option<usize>,
        tell: &dyn Fn(usize) -> String,
    ) -> Vec<TurningPoint> {
        let sides = || 0..self.names.len();
        let mut chosen = Vec::from_iter(deciding);
        let takeovers = self.takeovers().into_iter().rev();
        chosen.extend(takeovers.filter(|&at| Some(at) != deciding));
        chosen.truncate(MOST_TURNING_POINTS);
        if chosen.len() < FEWEST_TURNING_POINTS {
            let size = |at: usize| sides().map(|side| self.gain(at, side).abs()).sum::<i64>();
            let mut others =
                Vec::from_iter((0..self.changes.len()).filter(|it| !chosen.contains(it)));
            others.sort_by_cached_key(|&at| Reverse((size(at), at)));
            others.truncate(FEWEST_TURNING_POINTS - chosen.len());
            chosen.extend(others);
        }
        chosen.sort_unstable();
        let point = |at: usize| {
            let change = &self.changes[at];
            let moved = |&side: &usize| (self.gain(at, side).abs(), change.leader == Some(side));
            let side = sides().max_by_key(moved).unwrap_or(0);
            let before = at.checked_sub(1).and_then(|it| self.changes[it].leader);
            let lead = match change.leader {
                Some(leader) if before != Some(leader) => {
                    format!(" That put {} ahead.", self.names[leader])
                }
                _ => String::new(),
            };
            TurningPoint {
                entry: change.entry,
                side,
                points: change.points[side],
                text: format!("{}.{lead}", change.when.opening(&tell(at))),
            }
        };
        chosen.into_iter().map(point).collect()
    }
}
