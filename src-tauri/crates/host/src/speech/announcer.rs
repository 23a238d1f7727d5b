//! Which of a table's cues are new, and how long each stays to be said.

use std::collections::BTreeSet;
use std::time::Duration;

use super::SpokenLine;
use super::cue::{Cue, Life};
use crate::Moment;

/// Long enough for a voice to get through whatever is ahead of it.
const LASTS_FOR: Duration = Duration::from_secs(60);

struct Listed {
    line: SpokenLine,
    key: String,
    /// How many steps stood when it was new, and when that was.
    steps: usize,
    since: Moment,
}

#[derive(Default)]
pub struct Announcer {
    listed: Vec<Listed>,
    /// The keys of the last cues, and of all that are said only once.
    known: BTreeSet<String>,
    said_once: BTreeSet<String>,
    steps: usize,
}

impl Announcer {
    /// `steps` is how many could be undone. `last_id` is the newest line's, at any table.
    pub fn hear(&mut self, mut cues: Vec<Cue>, steps: usize, at: Moment, last_id: &mut u32) {
        if steps < std::mem::replace(&mut self.steps, steps) {
            cues.insert(0, Cue::new(steps, "Undone."));
        }
        let keys: BTreeSet<String> = cues.iter().map(|cue| cue.key.clone()).collect();
        self.listed.retain(|it| match it.line.lasts {
            true => it.steps <= steps && at.since(it.since) < LASTS_FOR,
            false => keys.contains(&it.key),
        });
        for cue in cues {
            let is_new = match cue.life {
                Life::Once => self.said_once.insert(cue.key.clone()),
                Life::Step | Life::Lasting => !self.known.contains(&cue.key),
            };
            if is_new {
                *last_id += 1;
                self.listed.push(Listed {
                    line: SpokenLine {
                        id: *last_id,
                        words: cue.words,
                        tone: cue.tone,
                        lasts: cue.life == Life::Lasting,
                    },
                    key: cue.key,
                    steps,
                    since: at,
                });
            }
        }
        self.known = keys;
    }

    /// A device that takes over must not ask for a payment a second time.
    pub fn hand_over(&mut self) {
        self.listed.retain(|it| !it.line.lasts);
    }

    pub fn lines(&self) -> Vec<SpokenLine> {
        self.listed.iter().map(|it| it.line.clone()).collect()
    }
}
