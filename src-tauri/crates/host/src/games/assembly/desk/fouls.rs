//! Illegal handling.

use astral_assembly::{Act, Entry};

use super::entry_builder::{ActionResult, Continuation, EntryBuilder, enter};
use crate::Prominence;
use crate::desk::Action;
use crate::prompt::Prompt;

pub fn offer_foul(prompt: &mut Prompt<Continuation>) {
    prompt.add(Prominence::Aside, "f", "Foul", foul);
}

fn foul(builder: &mut EntryBuilder<'_>) -> ActionResult {
    builder.preview.stops_sand = true;
    let seat = builder.ask_seat("Who handled the dice illegally?")?;
    let entry = Entry::By(seat, Act::Foul);
    if builder.game.owed().is_some() && !builder.table.drafting {
        return Ok(Action::Hold(entry));
    }
    builder.keep_round_open(seat)?;
    enter(builder, entry)
}
