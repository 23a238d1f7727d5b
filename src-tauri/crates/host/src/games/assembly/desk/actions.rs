//! The five actions, when Rows are tracked. With Signs only, a Parley still rests the glass.

use std::time::Duration;

use astral_assembly::{Act, Die, Kind, Move, Seat, Turn, Variant};
use astral_game::assembly::records_passes;

use super::entry_builder::{ActionResult, Continuation, EntryBuilder, pass, row_of, shown_if};
use crate::Prominence;
use crate::desk::Action;
use crate::dialog::ScriptResult;
use crate::prompt::{ChoiceRole, Prompt};
use crate::who::Who;

const QUICK_PARLEY: Duration = Duration::from_secs(5);

pub fn offer(builder: &EntryBuilder<'_>, turn: Turn, prompt: &mut Prompt<Continuation>) {
    let seat = turn.seat;
    if !builder.tracks_rows() {
        if builder.table.glass.is_some() || builder.game.setup().has(Variant::QuickParley) {
            let parley = prompt
                .add(shown_if(!turn.called), "p", "Parley", rest_for_parley)
                .with_role(ChoiceRole::Parley);
            parley.also_for(builder.in_turn());
        }
        return;
    }
    let may_aim = |kind| {
        let mut opponents = builder.game.opponents(seat);
        opponents.any(|target| builder.game.allows(Move::by(seat, kind).at(target)).is_ok())
    };
    let (may_shift_own, may_shift) = (builder.may(seat, Kind::ShiftOwn), may_aim(Kind::Shift));
    let (shift_label, may_shift) = match builder.speaks_to(seat) {
        true => ("Shift a rival", may_shift),
        false => ("Shift", may_shift || may_shift_own),
    };
    let may = |kind| builder.may(seat, kind);
    let actions: [(&str, &str, ChoiceRole, bool, Continuation); 6] = [
        ("c", "Claim", ChoiceRole::Claim, may(Kind::Claim), claim),
        ("r", "Recast", ChoiceRole::Recast, may(Kind::Recast), recast),
        (
            "shift-own",
            "Shift mine",
            ChoiceRole::ShiftOwn,
            may_shift_own,
            shift_own,
        ),
        ("h", shift_label, ChoiceRole::Shift, may_shift, shift),
        (
            "p",
            "Parley",
            ChoiceRole::Parley,
            may_aim(Kind::Parley),
            parley,
        ),
        ("t", "Stir", ChoiceRole::Stir, may(Kind::Stir), stir),
    ];
    for (key, label, role, open, then) in actions {
        let choice = prompt.add(shown_if(open), key, label, then).with_role(role);
        match role {
            ChoiceRole::ShiftOwn => choice.just_for(Who::seat(seat.0)),
            _ => choice.also_for(Who::seat(seat.0)),
        };
        // The last player may be giving the details of their own action meanwhile.
        let lasts = open && builder.speaks_to(seat);
        choice.meaning_id = lasts.then_some(builder.game.turn_number() as usize);
    }
}

/// The active player, if they may make this kind of entry.
fn begin(builder: &mut EntryBuilder<'_>, kind: Kind) -> ScriptResult<Seat> {
    let seat = builder.game.active().unwrap_or_default();
    builder.game.allows(Move::by(seat, kind))?;
    builder.turn_to(seat);
    builder.is_action = true;
    Ok(seat)
}

fn claim(builder: &mut EntryBuilder<'_>) -> ActionResult {
    let seat = begin(builder, Kind::Claim)?;
    let claims = builder.capitalised(seat, builder.does(seat, "claim"));
    let die = builder.ask_own_face(&format!("{claims} a die"))?;
    builder.act(seat, Act::Claim(die))?;
    builder.play_on()
}

fn recast(builder: &mut EntryBuilder<'_>) -> ActionResult {
    let seat = begin(builder, Kind::Recast)?;
    let sentence = format!("Which die {} return?", builder.do_they(seat));
    let picked = builder.ask_own_die(seat, &sentence)?;
    let takes = builder.capitalised(seat, builder.does(seat, "take"));
    let taken = builder.ask_own_face(&format!("{takes} a die"))?;
    builder.act(
        seat,
        Act::Recast {
            returned: picked.die,
            taken,
        },
    )?;
    builder.keep_known_faces(picked)?;
    builder.play_on()
}

fn stir(builder: &mut EntryBuilder<'_>) -> ActionResult {
    let seat = begin(builder, Kind::Stir)?;
    builder.act(seat, Act::Stir)?;
    builder.play_on()
}

fn shift_own(builder: &mut EntryBuilder<'_>) -> ActionResult {
    let seat = begin(builder, Kind::ShiftOwn)?;
    let dice = builder.row(seat).len();
    let whose = builder.capitalised(seat, builder.whose(seat));
    let faces = (1..=dice).map(|nth| builder.ask_own_face(&format!("{whose} die {nth} of {dice}")));
    let row = row_of(&faces.collect::<ScriptResult<Vec<Die>>>()?);
    builder.act(seat, Act::ShiftOwn(row))?;
    builder.play_on()
}

fn shift(builder: &mut EntryBuilder<'_>) -> ActionResult {
    let seat = begin(builder, Kind::Acted)?;
    let aimed_at = |target| match target == seat {
        true => Move::by(seat, Kind::ShiftOwn),
        false => Move::by(seat, Kind::Shift).at(target),
    };
    let rivals: Vec<Seat> = builder.game.opponents(seat).collect();
    let target = match (builder.by, &rivals[..]) {
        (Some(_), &[only]) => only,
        // A seat has a button of its own for its own Row.
        (by, _) => {
            let sentence = format!("Whose Row {} shift?", builder.do_they(seat));
            builder.ask_seat_among(&sentence, |game, target| {
                Some(target) != by && game.allows(aimed_at(target)).is_ok()
            })?
        }
    };
    builder.game.allows(aimed_at(target))?;
    if target == seat {
        return shift_own(builder);
    }
    let sentence = format!("Which of {} dice turns?", builder.whose(target));
    let picked = builder.ask_own_die(target, &sentence)?;
    let turned = Some((picked.die, builder.ask_own_face("The die has turned")?));
    builder.act(seat, Act::Shift { target, turned })?;
    builder.keep_known_faces(picked)?;
    builder.play_on()
}

/// Rests the glass, and starts the five seconds if the table keeps to them.
fn offer_parley(builder: &mut EntryBuilder<'_>) {
    (builder.preview.stops_sand, builder.is_action) = (true, true);
    builder.preview.countdown = builder
        .game
        .setup()
        .has(Variant::QuickParley)
        .then_some(QUICK_PARLEY);
}

fn rest_for_parley(builder: &mut EntryBuilder<'_>) -> ActionResult {
    offer_parley(builder);
    let mut prompt: Prompt<Continuation> = Prompt::new(match builder.table.countdown_over {
        true => "Time: the Parley counts as refused.",
        false => "Parley: the glass rests.",
    });
    prompt
        .add(Prominence::First, "p", "Play on", |_| Ok(Action::Ask))
        .with_role(ChoiceRole::Parley);
    prompt.add(Prominence::Unshown, "enter", "Play on", |_| Ok(Action::Ask));
    prompt
        .offer("a", "Astral Sign!", |builder| {
            builder.preview.countdown = None;
            super::calls::call(builder)
        })
        .with_role(ChoiceRole::Sign);
    if records_passes(&builder.game) {
        prompt
            .offer("space", "End the turn", pass)
            .with_role(ChoiceRole::Pass);
    }
    prompt.open_to(
        builder
            .by
            .map_or(builder.in_turn(), |seat| Who::seat(seat.0)),
    );
    builder.dialog.ask(prompt)?(builder)
}

fn parley(builder: &mut EntryBuilder<'_>) -> ActionResult {
    let seat = begin(builder, Kind::Parley)?;
    offer_parley(builder);
    let aimed_at = |with| Move::by(seat, Kind::Parley).at(with);
    let sentence = format!("To whom {} offer a Parley?", builder.do_they(seat));
    let with =
        builder.ask_seat_among(&sentence, |game, with| game.allows(aimed_at(with)).is_ok())?;
    builder.game.allows(aimed_at(with))?;

    let (name, other) = (builder.name(seat), builder.name(with));
    let mut prompt;
    if builder.table.countdown_over {
        prompt = Prompt::new("Time: the Parley counts as refused.");
        prompt
            .add(Prominence::First, "n", "Refused", false)
            .also_for(Who::seat(seat.0));
        prompt.add(Prominence::Aside, "enter", "It was accepted in time", true);
    } else {
        prompt = Prompt::new(builder.words(
            with,
            format!("{name} offers you a Parley."),
            format!("{other}: answer the Parley."),
        ));
        prompt.offer("enter", builder.words(with, "Accept", "Accepted"), true);
        prompt
            .offer("n", builder.words(with, "Refuse", "Refused"), false)
            .also_for(Who::seat(seat.0));
    }
    builder.turn_to(with);
    let accepted = builder.dialog.ask(prompt)?;
    builder.preview.countdown = None;
    if accepted {
        builder.turn_to(seat);
        let sentence = format!("Which die {} give?", builder.do_they(seat));
        let mine = builder.ask_die(seat, &sentence)?;
        let sentence = builder.words(
            seat,
            "Which die do you get?",
            format!("Which die {} give?", builder.do_they(with)),
        );
        builder.dialog.asked = Who::seat(seat.0) | Who::seat(with.0);
        let theirs = builder.ask_die(with, &sentence)?;
        builder.act(
            seat,
            Act::Parley {
                with,
                mine: mine.die,
                theirs: theirs.die,
            },
        )?;
        builder.keep_known_faces(mine)?;
        builder.keep_known_faces(theirs)?;
    } else {
        builder.act(seat, Act::ParleyRefused { with })?;
    }
    builder.play_on()
}
