//! A turn with nothing owed: the first key of most gestures.

use astral_assembly::{Act, Entry, Game, Kind, Seat, Tracking, Turn, Variant};
use astral_game::assembly::records_passes;

use super::entry_builder::{ActionResult, Continuation, EntryBuilder, end_turn, pass};
use super::fouls::offer_foul;
use super::sabotage::{offer_sabotage, out_of_time};
use super::{actions, blessings, calls, catch_up, details, end_limit, wrong_seat};
use crate::desk::{Action, DeskContext};
use crate::games::assembly::customs::{Ceremony, reminders};
use crate::games::assembly::describe::instruction;
use crate::prompt::{ChoiceRole, Prompt};
use crate::who::Who;
use crate::{GlassState, Prominence};

pub const CALL_KEY: &str = "a";

/// The first key of a gesture in a turn.
enum FirstKey {
    Begins(Continuation),
    Seat(catch_up::Named),
}

pub fn take_turn(builder: &mut EntryBuilder<'_>, turn: Turn) -> ActionResult {
    use Prominence::{Aside, First, Plain, Unshown};
    let (game, glass) = (&builder.game, glass_of(builder, turn));
    let passes = records_passes(game);
    let run_out = glass == Some(GlassState::RunOut);
    let (in_turn, is_yours) = (builder.in_turn(), passes && builder.speaks_to(turn.seat));
    let sentence = sentence(builder, turn);
    let mut prompt: Prompt<Continuation> = match run_out {
        true => Prompt::new(sentence),
        false => blessings::ask_first(builder, sentence),
    };
    if passes && !turn.acted && !turn.called && !run_out {
        prompt.lead_with(
            reminders(game.setup(), Ceremony::Action)
                .collect::<Vec<_>>()
                .join(" "),
        );
    }

    if !passes && builder.table.actor.seat().is_none() {
        prompt.lead_with("Enter each Sign as it is called.");
    }

    if glass == Some(GlassState::Unturned) {
        let turner = match game.setup().has(Variant::OneGlass) {
            true => Who::seat(game.right_of(turn.seat).0),
            false => Who::NOBODY,
        };
        prompt
            .add(First, "space", "Turn the glass", |_| Ok(Action::TurnGlass))
            .with_role(ChoiceRole::Pass)
            .also_for(in_turn | turner);
    } else if passes {
        let label = if is_yours { "Done" } else { "End the turn" };
        // A player's Done need not wait for the answer to their action.
        let meaning_id = is_yours.then_some(game.turn_number() as usize);
        prompt
            .add(First, "space", label, pass)
            .with_role(ChoiceRole::Pass)
            .also_for(in_turn)
            .meaning_id = meaning_id;
    }
    catch_up::offer_my_turn(builder, &mut prompt);
    prompt
        .add(
            if passes { Plain } else { First },
            CALL_KEY,
            "Astral Sign!",
            calls::call,
        )
        .with_role(ChoiceRole::Sign);
    actions::offer(builder, turn, &mut prompt);
    blessings::offer(builder, &mut prompt);

    if game.setup().has(Variant::UnseenSign) {
        let open =
            !passes || builder.may(turn.seat, Kind::Unseen) && !turn.unseen_said && !turn.called;
        prompt
            .add(
                if open { Plain } else { Unshown },
                "u",
                "Unseen Sign",
                calls::unseen,
            )
            .also_for(in_turn);
        let next =
            catch_up::next_seat(game).filter(|&it| passes && !catch_up::ends_round(game, it));
        if let Some(next) = next {
            prompt
                .offer("unseen", "Unseen Sign", calls::unseen_by_next)
                .just_for(Who::seat(next.0));
        }
    }
    let has_point = !passes || may_have_a_point(builder, turn);
    prompt
        .add(
            if has_point { Aside } else { Unshown },
            "x",
            "Sacrifice",
            sacrifice,
        )
        .also_for(in_turn);
    if !(offer_sabotage(builder, &mut prompt) || passes && turn.called) {
        prompt.add(Aside, "o", "Out of time", out_of_time);
    }
    offer_foul(&mut prompt);
    wrong_seat::offer(builder, &mut prompt);
    details::offer_missed_action(builder, &mut prompt);
    end_limit::offer(builder, &mut prompt);
    let mut prompt = prompt.map(FirstKey::Begins);
    prompt.extend(catch_up::seats(builder).map(FirstKey::Seat));
    match builder.dialog.ask(prompt)? {
        FirstKey::Begins(then) => then(builder),
        FirstKey::Seat(named) => catch_up::give_named_turn(builder, named),
    }
}

/// Under the veil anybody may, or the prompt would show an empty pouch.
fn may_have_a_point(builder: &EntryBuilder<'_>, turn: Turn) -> bool {
    builder.table.veiled || builder.game.player(turn.seat).points > 0
}

/// A valid call stops the glass for good, even one that nobody had turned.
fn glass_of(builder: &EntryBuilder<'_>, turn: Turn) -> Option<GlassState> {
    let glass = builder.table.glass?;
    Some(if turn.called {
        GlassState::Stopped
    } else {
        glass
    })
}

fn sentence(builder: &EntryBuilder<'_>, turn: Turn) -> String {
    let (game, seat) = (&builder.game, turn.seat);
    if !records_passes(game) {
        return untimed_sentence(builder, seat);
    }
    let tell = |words| builder.tell(seat, words);
    match glass_of(builder, turn) {
        Some(GlassState::RunOut) => {
            builder.words(seat, "Time.", format!("Time, {}.", game.name(seat)))
        }
        Some(GlassState::Unturned) if game.setup().has(Variant::OneGlass) => {
            let right = game.right_of(seat);
            builder.words(
                seat,
                format!("{} turns your glass.", game.name(right)),
                builder.tell(right, &format!("turn the glass for {}.", game.name(seat))),
            )
        }
        Some(GlassState::Unturned) => tell("turn the glass."),
        _ if turn.called && may_have_a_point(builder, turn) => tell("end the turn, or Sacrifice."),
        _ if turn.called => tell("end the turn."),
        _ if turn.acted => tell("call a Sign, or end the turn."),
        _ if turn.parley_refused => tell("take a different action."),
        _ if builder.speaks_to(seat) => "Your turn: take one action.".to_owned(),
        _ => tell("take one action."),
    }
}

/// For a table that records no passes, where nobody is known to be active.
fn untimed_sentence(builder: &EntryBuilder<'_>, starter: Seat) -> String {
    let (game, own) = (&builder.game, builder.table.actor.seat().map(Seat));
    if game.end_triggered() {
        format!(
            "Last round: {} last.",
            builder.does(game.last_seat(), "play")
        )
    } else if own.is_some_and(|it| game.player(it).left) {
        "The others play on.".to_owned()
    } else if builder.table.played.entries().is_empty() {
        builder.capitalised(starter, builder.does(starter, "start")) + "."
    } else {
        "Play on.".to_owned()
    }
}

/// The steps on the real table that the last gesture calls for.
pub fn instructions(table: &DeskContext<'_, Game>) -> String {
    let (game, events) = (table.game(), table.played.events());
    if events.is_empty() {
        let under_way = table
            .glass
            .is_some_and(|glass| glass != GlassState::Unturned);
        if under_way || !table.present {
            return String::new();
        }
        let pool = format!(
            "Set the Stand as shown, and roll all {} dice into the Pool.",
            game.setup().dice()
        );
        let ceremonies = reminders(game.setup(), Ceremony::FormingThePool);
        return [pool.as_str()]
            .into_iter()
            .chain(ceremonies.map(|it| -> &str { it }))
            .collect::<Vec<_>>()
            .join(" ");
    }
    let fresh = table.fresh.clone();
    let sabotage = |entry: &Entry| match *entry {
        Entry::By(seat, Act::Timeout(None)) if game.tracking() == Tracking::Signs => Some(format!(
            "Sabotage: one die of {}’s Row goes back to the Pool, and {} picks it.",
            game.name(seat),
            game.name(game.right_of(seat))
        )),
        _ => None,
    };
    let due = events[fresh.clone()].iter().flatten();
    due.filter_map(|event| instruction(game, event, table.veiled))
        .chain(table.played.entries()[fresh].iter().filter_map(sabotage))
        .collect::<Vec<_>>()
        .join(" ")
}

fn sacrifice(builder: &mut EntryBuilder<'_>) -> ActionResult {
    let seat = builder.actor("Who sacrifices a point?")?;
    end_turn(builder, seat, Act::Sacrifice)
}
