//! What the referee says aloud: what has just happened, and then the step that is owed.
//! Nothing here looks at a Row for a Sign, or gives a total.

use astral_assembly::{
    Act, Entry, Event, Game, Kind, Mark, Occasion, Owed, Phase, Reading, Reason, Seat, Sign, Stand,
    Tracking, Turn, Variant,
};
use astral_game::Rules;
use astral_game::assembly::records_passes;

use super::desk::end_limit;
use crate::GlassState;
use crate::desk::DeskContext;
use crate::speech::{Cue, Tone, in_words};

type Table<'a> = DeskContext<'a, Game>;

pub fn cues(table: &Table<'_>) -> Vec<Cue> {
    let (game, mut cues) = (table.game(), Vec::new());
    let is_timed = table.glass.is_some_and(|it| it != GlassState::Unturned);
    if table.played.entries().is_empty() && !is_timed {
        if !game.setup().has(Variant::ManyOracles) {
            let stand = stand_in_words(game.player(Seat(0)).stand);
            cues.push(Cue::new(0, format!("The Stand is {stand}.")));
        }
        cues.push(Cue::new(0, "Roll the dice into the Pool."));
    }
    let limit = in_words(game.end_limit());
    for at in table.fresh.clone() {
        if let Entry::By(seat, Act::Timeout(lost)) = table.played.entries()[at] {
            if has_struck_a_call(table) {
                let stand = stand_in_words(game.player(seat).stand);
                let words = format!("The call is void: put the dice back. The Stand is {stand}.");
                cues.push(dice_move(at, words));
            }
            cues.push(sabotage(game, at, seat, lost.is_some()));
        }
        if table.played.entries()[at] == Entry::Limit && end_limit::is_proven(table) {
            cues.push(Cue::new(at, format!("The Pool is down to {limit}.")).lasting());
        }
        let events = table.played.events()[at].iter();
        cues.extend(events.filter_map(|event| news(table, at, event)));
    }
    cues.extend(step(table));
    if game.owed().is_none() && end_limit::is_possible(table) {
        cues.push(Cue::new(0, format!("The Pool may be down to {limit}.")).once());
    }
    cues
}

fn stand_in_words(Stand { halo, dots }: Stand) -> String {
    format!("{halo}, {}", in_words(dots.count().into()))
}

fn dice_move(at: usize, words: String) -> Cue {
    Cue::new(at, words).with_tone(Tone::Dice).lasting()
}

/// Whether undoing the last step would bring a call back.
fn has_struck_a_call(table: &Table<'_>) -> bool {
    // The ledger's entries call the players A to H.
    let aliases = Vec::from_iter(('A'..='H').map(String::from));
    let is_call = |line: &String| {
        Game::read_entry(line, &aliases).is_ok_and(|entry| entry.kind() == Kind::Call)
    };
    let step = table.steps.last();
    let splice = step.and_then(|step| step.reverse.entries.as_ref());
    splice.is_some_and(|splice| splice.insert.iter().any(is_call))
}

fn sabotage(game: &Game, at: usize, seat: Seat, lost: bool) -> Cue {
    if game.tracking() == Tracking::Rows && !lost {
        return Cue::new(at, "Sabotage, on an empty Row.");
    }
    let (right, name) = (game.name(game.right_of(seat)), game.name(seat));
    dice_move(
        at,
        format!("Sabotage: {right}, return one of {name}'s dice."),
    )
}

fn news(table: &Table<'_>, at: usize, event: &Event) -> Option<Cue> {
    let game = table.game();
    let name = |seat| game.name(seat);
    Some(match *event {
        Event::Scored {
            seat, by, outcome, ..
        } => {
            let points = in_words(outcome.points());
            let unit = if outcome.points() == 1 {
                "point"
            } else {
                "points"
            };
            let sign = format!("{}, {points} {unit}.", outcome.title());
            let words = match by {
                Occasion::Blessing => format!("{} is blessed: {sign}", name(seat)),
                Occasion::Final => format!("{}: {sign}", name(seat)),
                Occasion::Call | Occasion::Unseen => sign,
            };
            Cue::new(at, words)
        }
        Event::FalseSign { .. } => Cue::new(at, "False Sign."),
        Event::Unseen { missed: None, .. } => Cue::new(at, "No Sign was missed."),
        Event::Paid {
            from,
            to,
            points,
            why,
        } => dice_move(at, payment(table, from, to, points, why)),
        Event::RowDieLost { seat, why, .. } if why != Reason::Sabotage => {
            dice_move(at, format!("{} pays a Row die to the Pool.", name(seat)))
        }
        Event::RowsCalled { mark, .. } => {
            let mark = match mark {
                Mark::Halo(halo) => halo.to_string(),
                Mark::Dots(dots) => format!("{}-Dot", in_words(dots.count().into())),
            };
            dice_move(at, format!("Crown: return your {mark} dice."))
        }
        Event::TwoCrowns { take: false, .. } => Cue::new(at, "Two Crowns, and nothing to take."),
        // A late Blessing's reading can be rolled last and count first.
        Event::StandSettled { reader, stand, .. }
            if stand != game.player(reader).stand && at + 1 == table.fresh.end =>
        {
            let stand = stand_in_words(game.player(reader).stand);
            dice_move(at, format!("Set the Stand back to {stand}."))
        }
        Event::Left(seat) => dice_move(at, format!("Return {}'s Row to the Pool.", name(seat))),
        Event::EndTriggered if game.phase() == Phase::Play => {
            let words = format!("Last round: {} plays last.", name(game.last_seat()));
            Cue::new(at, words).with_tone(Tone::End).lasting()
        }
        _ => return None,
    })
}

/// Under the veil it names what is due, since what was paid would tell what the pouch held.
fn payment(table: &Table<'_>, from: Seat, to: Option<Seat>, points: u32, why: Reason) -> String {
    let game = table.game();
    let payer = game.name(from);
    let or_from_row = matches!(why, Reason::FalseSign | Reason::Foul);
    match to.map(|to| game.name(to)) {
        Some(to) if table.veiled && why == Reason::Blessing => {
            format!("{payer} pays {to} two, or what there is.")
        }
        None if table.veiled && or_from_row => {
            format!("{payer} pays one to the Pool, or else a Row die.")
        }
        None if table.veiled => format!("{payer} pays one to the Pool, if there is one."),
        None if points == 0 && or_from_row && game.tracking() == Tracking::Signs => {
            format!("{payer} pays a Row die to the Pool.")
        }
        _ if points == 0 => format!("{payer} has nothing to pay."),
        Some(to) => format!("{payer} pays {to} {}.", in_words(points)),
        None => format!("{payer} pays {} to the Pool.", in_words(points)),
    }
}

fn step(table: &Table<'_>) -> Option<Cue> {
    let (game, entries) = (table.game(), table.played.entries().len());
    let ask = |seat: Seat, what: &str| {
        let words = format!("{}, {what}.", game.name(seat));
        Cue::new(entries, words).with_tone(Tone::Seat(seat.0))
    };
    Some(match (game.owed(), game.turn()) {
        (Some(Owed::Pay { seat, .. }), _) => ask(seat, "choose a die from your Row"),
        (Some(Owed::Take { seat }), _) => ask(seat, "two Crowns: take a rival's scored die"),
        (Some(Owed::Reading(reading)), _) => roll(table, reading),
        (Some(Owed::Holds(seats)), _) => ask(*seats.first()?, "count your Row"),
        (Some(Owed::Rolloff(seats)), _) => ask(*seats.first()?, "roll the Dots for the tie"),
        (None, Some(turn)) => return whose_turn(table, turn),
        (None, None) if game.declarations_open() => {
            Cue::new(0, "The round is over. Declare any Sign, then count.").with_tone(Tone::End)
        }
        (None, None) if game.phase() == Phase::FinalCheck => {
            Cue::new(0, "Count the scores.").with_tone(Tone::End)
        }
        (None, None) => return None,
    })
}

fn roll(table: &Table<'_>, reading: Reading) -> Cue {
    let dice = match reading.sign {
        Sign::Omen if reading.may_set => "both dice, or set the Stand",
        Sign::Omen => "both dice",
        Sign::Seal => "the Dots",
        Sign::Eclipse => "the Halo",
    };
    let entries = table.played.entries();
    let words = match entries.last() {
        Some(&Entry::By(seat, Act::Call(_))) if seat == reading.seat => format!("Roll {dice}."),
        _ => format!("{}, roll {dice}.", table.game().name(reading.seat)),
    };
    Cue::new(entries.len(), words).with_tone(Tone::Seat(reading.seat.0))
}

fn whose_turn(table: &Table<'_>, turn: Turn) -> Option<Cue> {
    let game = table.game();
    let (name, entries) = (game.name(turn.seat), table.played.entries().len());
    let words = match table.glass {
        _ if !records_passes(game) && entries == 0 => format!("{name} starts."),
        _ if !records_passes(game) => {
            return (!table.fresh.is_empty()).then(|| Cue::new(entries, "Play on."));
        }
        _ if turn.called => format!("{name}, end your turn."),
        Some(GlassState::Unturned) if game.setup().has(Variant::OneGlass) => {
            let right = game.name(game.right_of(turn.seat));
            format!("{right}, turn the glass for {name}.")
        }
        Some(GlassState::Unturned) => format!("{name} is next: turn the glass."),
        _ => format!("{name}."),
    };
    Some(Cue::new(game.turn_number() as usize, words).with_tone(Tone::Seat(turn.seat.0)))
}
