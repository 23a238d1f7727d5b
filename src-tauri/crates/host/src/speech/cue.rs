//! Something worth saying, and the cues that every game has: the sand and the winner.

use astral_notation::list;

use super::Tone;
use crate::desk::DeskContext;
use crate::hosted::Hosted;
use crate::{GlassState, GlassView};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Life {
    /// Until its step is done.
    Step,
    /// The same, and never again in this game.
    Once,
    /// However fast the table goes on.
    Lasting,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cue {
    /// A cue that the table had a moment ago under the same key is not said again.
    pub(super) key: String,
    pub(super) words: String,
    pub(super) tone: Option<Tone>,
    pub(super) life: Life,
}

impl Cue {
    /// `step` tells it from the same words for another step: a turn's number, or an entry's.
    pub fn new(step: usize, words: impl Into<String>) -> Self {
        let words = words.into();
        Self {
            key: format!("{step} {words}"),
            words,
            tone: None,
            life: Life::Step,
        }
    }

    pub fn with_tone(self, tone: Tone) -> Self {
        let tone = Some(tone);
        Self { tone, ..self }
    }

    pub fn lasting(self) -> Self {
        let life = Life::Lasting;
        Self { life, ..self }
    }

    pub fn once(self) -> Self {
        let life = Life::Once;
        Self { life, ..self }
    }
}

/// A small number as a word, so that no voice reads it as anything else.
pub fn in_words(number: u32) -> String {
    const WORDS: [&str; 13] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
        "eleven", "twelve",
    ];
    let word = WORDS.get(number as usize);
    word.map_or_else(|| number.to_string(), |&word| word.to_owned())
}

/// All the cues of a game, in the order that the table needs them. `caller`'s call is being heard.
pub fn cues_of<R: Hosted>(
    table: &DeskContext<'_, R>,
    glass: Option<GlassView>,
    countdown: Option<GlassView>,
    caller: Option<usize>,
) -> Vec<Cue> {
    let (game, entries) = (table.game(), table.played.entries().len());
    let mut cues = R::cues(table);
    if let Some(seat) = caller {
        let name = &game.names()[seat];
        cues.push(Cue::new(entries, format!("{name} calls.")));
    }
    cues.extend(glass.filter(|_| table.present).and_then(sand));
    if countdown.is_some_and(|it| it.state == GlassState::RunOut) {
        cues.push(Cue::new(entries, "The Parley is over.").with_tone(Tone::RunOut));
    }
    if let Some(outcome) = table.outcome.filter(|_| !table.fresh.is_empty()) {
        let is_first = |side: usize| outcome.sides.get(side).is_some_and(|it| it.place == 1);
        let seats = game.names().into_iter().zip(game.sides());
        let winners =
            Vec::from_iter(seats.filter_map(|(name, side)| is_first(side).then_some(name)));
        let verb = if winners.len() == 1 { "wins" } else { "win" };
        let words = format!("{} {verb}.", list(winners));
        cues.push(Cue::new(entries, words).with_tone(Tone::End));
    }
    cues
}

fn sand(glass: GlassView) -> Option<Cue> {
    let turn = glass.turn as usize;
    match glass.state {
        GlassState::Resting => Some(Cue::new(turn, "The glass is at rest.")),
        // Also while a call has stopped it, so that it is said once.
        _ if glass.left_millis == 0 => Some(Cue::new(turn, "Time.").with_tone(Tone::RunOut)),
        GlassState::Low => {
            let seconds = ((glass.left_millis + 500) / 1000).max(1) as u32;
            let mut words = in_words(seconds)
                + if seconds == 1 {
                    " second."
                } else {
                    " seconds."
                };
            words[..1].make_ascii_uppercase();
            // The key leaves out the figure, which would make a countdown of it.
            let low = Cue::new(turn, "low").with_tone(Tone::Low);
            Some(Cue { words, ..low })
        }
        _ => None,
    }
}
