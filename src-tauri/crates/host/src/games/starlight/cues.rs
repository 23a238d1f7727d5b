//! What the referee says aloud: a claim, and then the step that is owed.

use astral_game::starlight::Event;
use astral_starlight::{Game, Owed};

use super::name;
use crate::desk::DeskContext;
use crate::speech::{Cue, Tone, in_words};

pub fn cues(table: &DeskContext<'_, Game>) -> Vec<Cue> {
    let (game, mut cues) = (table.game(), Vec::new());
    for at in table.fresh.clone() {
        let who = table.played.entries()[at].player();
        for event in &table.played.events()[at] {
            if let (Some(seat), Event::Claimed { stars, .. }) = (who, event) {
                let (name, points) = (name(game, seat), in_words(stars.points()));
                cues.push(Cue::new(at, format!("{name} scores {points}.")));
            }
        }
    }
    let (turn, entries) = (game.turn_number() as usize, table.played.entries().len());
    // A tally with no glass records no passes, so it cannot know whose turn it is.
    let knows_turn = table.glass.is_some() || game.sky().is_some();
    cues.extend(match game.owed() {
        Owed::StartingTile => Some(Cue::new(0, "Lay the starting tile.")),
        Owed::Turn(seat) if knows_turn => {
            Some(Cue::new(turn, format!("{}.", name(game, seat))).with_tone(Tone::Seat(seat.0)))
        }
        Owed::Token(seat) => {
            let words = format!("{}, place a token.", name(game, seat));
            Some(Cue::new(entries, words).with_tone(Tone::Dice))
        }
        Owed::Finish => Some(Cue::new(0, "Every tile is down.").with_tone(Tone::End)),
        Owed::Turn(_) | Owed::Nothing => None,
    });
    cues
}
