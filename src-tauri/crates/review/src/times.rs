//! What the app's glass and the ledger's stamps tell of a game.

use astral_ledger::{GameHistory, RevisionKind, Source};
use astral_notation::counted;
use chrono::{DateTime, TimeDelta, Utc};

use crate::course::Course;

/// A longer silence is a break, and no part of the game's length.
const BREAK: TimeDelta = TimeDelta::minutes(20);

#[derive(Default)]
pub struct Times {
    /// `None` unless the whole game was entered as it was played.
    length: Option<TimeDelta>,
    /// For each side: its timed turns, and their milliseconds.
    sides: Vec<Option<(u32, u32)>>,
    turns: Vec<Timed>,
}

struct Timed {
    /// The index of the first entry of the gesture that ended it.
    index: usize,
    seat: usize,
    millis: u64,
    sand_left: Option<u64>,
}

impl Times {
    pub fn of(history: &GameHistory, began: DateTime<Utc>, aliases: &[String]) -> Self {
        let record = history.game();
        let played = (history.done().iter()).filter(|step| step.act == RevisionKind::Play);
        let stamps = Vec::from_iter([began].into_iter().chain(played.map(|step| step.at)));
        let gaps = stamps.windows(2).map(|pair| pair[1] - pair[0]);
        let length = gaps.filter(|gap| (TimeDelta::zero()..BREAK).contains(gap));
        let sides = record.outcome.iter().flat_map(|outcome| &outcome.sides);
        Self {
            length: (record.source == Source::Live).then(|| length.sum()),
            sides: sides.map(|it| it.timed_turns.zip(it.turn_millis)).collect(),
            turns: timed_turns(history, aliases),
        }
    }

    /// `names` are by seat.
    pub fn figures(&self, course: &Course, names: &[String]) -> Vec<(String, String)> {
        let minutes = self
            .length
            .map(|it| span(it.num_milliseconds().unsigned_abs()));
        let turns = course.turn_count().map(|turns| counted(turns, "turn"));
        let length = Vec::from_iter(turns.into_iter().chain(minutes)).join(", ");
        let mut figures = Vec::from_iter((!length.is_empty()).then(|| ("Length".into(), length)));

        let placed = self.turns.iter().filter_map(|timed| {
            let (number, seat) = (*course.turns.get(timed.index)?)?;
            let turn = || format!("{}, turn {number}", names[seat]);
            (seat == timed.seat).then(|| (timed, turn()))
        });
        let placed: Vec<(&Timed, String)> = placed.collect();
        if let Some((timed, turn)) = placed.iter().max_by_key(|(timed, _)| timed.millis) {
            let think = format!("{turn}: {}", span(timed.millis));
            figures.push(("Longest think".into(), think));
        }
        let escapes = placed
            .iter()
            .filter_map(|(timed, turn)| Some((timed.sand_left.filter(|&left| left > 0)?, turn)));
        if let Some((left, turn)) = escapes.min_by_key(|&(left, _)| left) {
            let escape = format!("{turn}: {} of sand left", span(left));
            figures.push(("Narrowest escape".into(), escape));
        }
        for (name, timed) in course.names.iter().zip(&self.sides) {
            if let Some((turns @ 1.., millis)) = *timed {
                let (all, each) = (span(millis.into()), span((millis / turns).into()));
                let turns = counted(turns, "timed turn");
                figures.push((
                    format!("{name}’s time"),
                    format!("{all} in {turns}, {each} each"),
                ));
            }
        }
        figures
    }
}

/// Walks back through the gestures, keeping where each entry of that time stands today.
fn timed_turns(history: &GameHistory, aliases: &[String]) -> Vec<Timed> {
    let mut today: Vec<Option<usize>> = (0..history.game().entries.len()).map(Some).collect();
    let mut turns = Vec::new();
    for step in history.done().iter().rev() {
        let Some(undo) = &step.reverse.entries else {
            continue;
        };
        let made = undo.at..undo.at.saturating_add(undo.remove);
        let Some(entries) = today.get(made.clone()) else {
            break;
        };
        let timed = || {
            let (sand, index) = (step.sand.as_ref()?, (*entries.first()?)?);
            let turn = sand.turn.as_ref()?;
            Some(Timed {
                index,
                seat: aliases.iter().position(|it| *it == turn.alias)?,
                millis: turn.millis,
                sand_left: sand.before_millis,
            })
        };
        turns.extend(timed());
        // An entry that was only edited keeps its turn's time.
        if undo.insert.len() != undo.remove {
            today.splice(made, std::iter::repeat_n(None, undo.insert.len()));
        }
    }
    turns
}

/// `0.4 s`, `26 s`, `4 min 10 s`, `1 h 5 min`
fn span(millis: u64) -> String {
    let (tenths, seconds) = (millis.div_ceil(100), millis.saturating_add(500) / 1000);
    match seconds {
        _ if tenths < 100 => format!("{}.{} s", tenths / 10, tenths % 10),
        ..60 => format!("{seconds} s"),
        60..600 => format!("{} min {} s", seconds / 60, seconds % 60),
        600..3600 => format!("{} min", seconds / 60),
        _ => format!("{} h {} min", seconds / 3600, seconds % 3600 / 60),
    }
}
