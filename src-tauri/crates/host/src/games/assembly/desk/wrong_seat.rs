//! Moving a call that has just been entered to the player who made it.

use astral_assembly::{Act, Call, Entry, Evidence, Game, Kind, Seat};

use super::calls;
use super::dispute::evidence;
use super::entry_builder::{ActionResult, Continuation, EntryBuilder};
use super::past::with_lead_up;
use super::word::Word;
use crate::Prominence;
use crate::desk::{Action, DeskContext};
use crate::dialog::Halt;
use crate::prompt::Prompt;
use crate::who::Who;

/// The newest call and its index, while nothing has followed it but what it led to.
fn last_call(table: &DeskContext<'_, Game>) -> Option<(usize, Seat, Call)> {
    use Kind::{Limit, Loses, Oracle, Pay, Set, Shows, Take};
    let follows =
        |it: &Entry| matches!(it.kind(), Oracle | Set | Take | Pay | Loses | Shows | Limit);
    let entries = table.played.entries();
    let index = entries.iter().rposition(|it| !follows(it))?;
    match entries[index] {
        Entry::By(seat, Act::Call(call) | Act::Blessing(call) | Act::Final(call)) => {
            table.present.then_some((index, seat, call))
        }
        _ => None,
    }
}

pub fn offer(builder: &EntryBuilder<'_>, prompt: &mut Prompt<Continuation>) {
    if let Some((_, seat, _)) = last_call(builder.table) {
        let label = format!("Not {}’s call", builder.name(seat));
        prompt
            .add(Prominence::Aside, "n", label, move_call)
            .just_for(Who::HOST);
    }
}

fn move_call(builder: &mut EntryBuilder<'_>) -> ActionResult {
    builder.preview.stops_sand = true;
    let (table, entries) = (builder.table, builder.table.played.entries());
    let (index, from, call) = last_call(table).ok_or(Halt::Withdrawn)?;
    let mut prompt = Prompt::new("Whose call was it?");
    let shown = |seat| (seat != from).then_some(Prominence::Plain);
    builder.offer_seats(&mut prompt, shown, |seat| seat);
    let to = builder.dialog.ask(prompt)?;

    // What was written to make way for the call goes with it.
    let start = with_lead_up(
        table,
        index,
        &[Kind::End, Kind::Acted, Kind::Shows, Kind::Shift],
    );
    builder.rewind_to(start)?;
    for entry in &entries[start..index] {
        if let Entry::By(payer, Act::Shift { turned, .. }) = *entry {
            if builder.game.active() != Some(payer) && entries[start].kind() == Kind::End {
                builder.catch_up(payer)?;
            }
            builder.act(payer, Act::Shift { target: to, turned })?;
        }
    }
    let act: fn(Call) -> Act = match entries[index].kind() {
        Kind::Blessing => Act::Blessing,
        Kind::Final if entries[start].kind() != Kind::End => Act::Final,
        _ if calls::is_blessing(builder, to) => Act::Blessing,
        _ => calls::begin_call(builder, to)?,
    };
    let evidence = match call.evidence {
        Evidence::Agreed(outcome) => evidence(builder, to, Word::Agreed(outcome))?,
        Evidence::Recorded => evidence(builder, to, Word::Disputed)?,
        faces => faces,
    };
    builder.act(to, act(Call { evidence, ..call }))?;

    // The reading is the caller's too. Whatever no longer fits is asked for again.
    for &entry in &entries[index + 1..] {
        let moved = match entry {
            Entry::By(by, act @ (Act::Oracle(_) | Act::Set(_) | Act::Take(_))) if by == from => {
                Entry::By(to, act)
            }
            Entry::By(_, Act::Pay(_)) => continue,
            Entry::By(by, Act::Shows(_)) if by == from || by == to => continue,
            other => other,
        };
        builder.write(moved).ok();
    }
    builder.finish(Action::Rewrite)
}
