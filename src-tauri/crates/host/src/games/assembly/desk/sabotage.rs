//! Running out of time. The referee announces no penalty, and the player on the right may claim one.

use astral_assembly::{Act, Entry, Event, Game, Kind, Move, Seat};
use astral_ledger::RevisionKind;

use super::details;
use super::entry_builder::{ActionResult, Continuation, EntryBuilder};
use super::past::{turn_start, with_lead_up};
use crate::Prominence;
use crate::desk::{Action, DeskContext};
use crate::dialog::{Halt, ScriptResult};
use crate::prompt::{ChoiceRole, Prompt};
use crate::who::Who;

/// A turn that went on after its sand had run out.
#[derive(Clone, Copy)]
struct Overrun {
    seat: Seat,
    /// The index of the call or the ending that came too late. `None` while the turn goes on.
    late: Option<usize>,
    /// Whether the next turn has begun.
    is_over: bool,
}

/// The turn for which a Sabotage can be claimed: this one, or the last until this one's first entry.
fn overrun(table: &DeskContext<'_, Game>) -> Option<Overrun> {
    let (entries, events) = (table.played.entries(), table.played.events());
    let start_before = |end| turn_start(table, end);
    let call_in = |start: Option<usize>, end, seat| {
        let first = start.map_or(0, |it| it + 1);
        (first..end).find(|&at| entries[at].as_move() == Move::by(seat, Kind::Call))
    };
    // A step that caught up with its turn was made on the sand of an earlier one.
    let came_late = |at, start: Option<usize>| {
        table.step_of(at).is_some_and(|nth| {
            let step = &table.steps[nth];
            let sand = step.sand.as_ref().and_then(|it| it.before_millis);
            let is_play = step.act == RevisionKind::Play;
            is_play && sand == Some(0) && start.is_none_or(|it| table.step_of(it) != Some(nth))
        })
    };

    let start = start_before(entries.len());
    if let Some(seat) = table.game().active() {
        let late = call_in(start, entries.len(), seat);
        let ran_out = table.out_of_sand && table.game().owed().is_none();
        if late.map_or(ran_out, |call| came_late(call, start)) {
            return Some(Overrun {
                seat,
                late,
                is_over: false,
            });
        }
    }
    // Neither of these is a move in the next turn.
    let is_aside = |it: &Entry| matches!(it.kind(), Kind::Limit | Kind::Shows);
    let end = start.filter(|&end| entries[end + 1..].iter().all(is_aside))?;
    let seat = events[end].iter().find_map(|it| match *it {
        Event::TurnEnded(seat) => Some(seat),
        _ => None,
    })?;
    let start = start_before(end);
    let late = call_in(start, end + 1, seat).unwrap_or(end);
    let is_own_doing = matches!(
        entries[late].kind(),
        Kind::Call | Kind::End | Kind::Sacrifice
    );
    (is_own_doing && came_late(late, start)).then_some(Overrun {
        seat,
        late: Some(late),
        is_over: true,
    })
}

/// Says whether the Sabotage that it offers is for this turn.
pub fn offer_sabotage(builder: &EntryBuilder<'_>, prompt: &mut Prompt<Continuation>) -> bool {
    let Some(overrun) = overrun(builder.table).filter(|_| builder.table.present) else {
        return false;
    };
    let right = builder.game.right_of(overrun.seat);
    // Only in their own prompt: in the referee's, it would pass for a seat's answer to the question.
    let claimant = match builder.speaks_to(right) {
        true => Who::seat(right.0),
        false => Who::NOBODY,
    };
    let prominence = match overrun.late {
        Some(_) if claimant == Who::NOBODY => Prominence::Aside,
        _ => Prominence::Plain,
    };
    let key = if overrun.is_over { "s" } else { "o" };
    let label = format!("Sabotage {}", builder.name(overrun.seat));
    prompt
        .add(prominence, key, label, claim_sabotage)
        .with_role(ChoiceRole::Sabotage)
        .also_for(claimant);
    !overrun.is_over
}

fn claim_sabotage(builder: &mut EntryBuilder<'_>) -> ActionResult {
    builder.preview.stops_sand = true;
    let Overrun { seat, late, .. } = overrun(builder.table).ok_or(Halt::Withdrawn)?;
    let Some(late) = late else {
        write_timeout(builder, seat)?;
        return builder.done();
    };
    let (table, entries) = (builder.table, builder.table.played.entries());
    let from = with_lead_up(table, late, &[Kind::Acted, Kind::Shows]);
    builder.rewind_to(from)?;
    if entries[late].kind() == Kind::Call {
        confirm_void(builder, seat)?;
    } else {
        // No die has moved since, so a face that was mended meanwhile still holds.
        for &mended in entries[late..].iter().filter(|it| it.kind() == Kind::Shows) {
            builder.write(mended)?;
        }
    }
    // The Pool was that low all the same, and before or after the turn's end as it was said.
    let ends_turn = |at: usize| table.played.events()[at].contains(&Event::TurnEnded(seat));
    let limit = (from..entries.len()).find(|&at| entries[at] == Entry::Limit);
    let came_after = limit.map(|limit| (from..limit).any(ends_turn));
    if came_after == Some(false) {
        builder.write(Entry::Limit)?;
    }
    write_timeout(builder, seat)?;
    if came_after == Some(true) {
        builder.write(Entry::Limit)?;
    }
    builder.finish(Action::Replace)
}

fn confirm_void(builder: &mut EntryBuilder<'_>, seat: Seat) -> ScriptResult<()> {
    let right = builder.game.right_of(seat);
    let mut prompt = Prompt::new(format!("Void {} call?", builder.whose(seat)));
    prompt.lead_with("It came after the sand had run out.");
    let stand = builder.game.player(seat).stand;
    prompt.first_do(format!(
        "All the dice go back to where they lay before it, and the Stand is {stand}."
    ));
    prompt.add(Prominence::First, "enter", "Void it, and Sabotage", true);
    prompt
        .offer("never-mind", "Never mind", false)
        .with_role(ChoiceRole::Cancel)
        .just_for(Who::NOBODY);
    builder.turn_to(right);
    builder
        .dialog
        .ask(prompt)?
        .then_some(())
        .ok_or(Halt::Withdrawn)
}

/// On the table's word, whatever the app's glass says.
pub fn out_of_time(builder: &mut EntryBuilder<'_>) -> ActionResult {
    builder.preview.stops_sand = true;
    let seat = builder.actor("Who ran out of time?")?;
    write_timeout(builder, seat)?;
    builder.done()
}

fn write_timeout(builder: &mut EntryBuilder<'_>, seat: Seat) -> ScriptResult<()> {
    builder.game.allows(Move::by(seat, Kind::Timeout))?;
    if builder.row(seat).is_empty() {
        return builder.act(seat, Act::Timeout(None));
    }
    let right = builder.game.right_of(seat);
    builder.turn_to(right);
    details::ask_first(builder, Some(seat))?;
    let sentence = builder.words(
        seat,
        format!("{} picks one of your dice.", builder.name(right)),
        builder.tell(
            right,
            &format!("pick one of {}’s dice.", builder.name(seat)),
        ),
    );
    let picked = builder.pick_die(seat, &sentence)?;
    builder.act(seat, Act::Timeout(Some(picked.die)))?;
    builder.keep_known_faces(picked)
}
