//! The five actions, when Rows are tracked. With Signs only, a Parley still rests the glass.

use std::time::Duration;

use astral_assembly::{Act, Kind, Move, Seat, Turn, Variant};
use astral_game::assembly::records_passes;

use super::scribe::{Done, Scribe, Then, pass, row_of, shown_if};
use crate::Prominence;
use crate::desk::Deed;
use crate::dialog::Said;
use crate::prompt::Prompt;
use crate::who::Who;

const QUICK_PARLEY: Duration = Duration::from_secs(5);

pub fn offer(scribe: &Scribe<'_>, turn: Turn, prompt: &mut Prompt<Then>) {
    let seat = turn.seat;
    if !scribe.tracks_rows() {
        if scribe.table.glass.is_some() || scribe.game.setup().has(Variant::QuickParley) {
            let parley = prompt.add(shown_if(!turn.called), "p", "Parley", rest_for_parley);
            parley.also_for(scribe.in_turn());
        }
        return;
    }
    let may_aim = |kind| {
        let mut opponents = scribe.game.opponents(seat);
        opponents.any(|target| scribe.game.allows(Move::by(seat, kind).at(target)).is_ok())
    };
    let actions: [(&str, &str, bool, Then); 5] = [
        ("c", "Claim", scribe.may(seat, Kind::Claim), claim),
        ("r", "Recast", scribe.may(seat, Kind::Recast), recast),
        (
            "h",
            "Shift",
            scribe.may(seat, Kind::ShiftOwn) || may_aim(Kind::Shift),
            shift,
        ),
        ("p", "Parley", may_aim(Kind::Parley), parley),
        ("t", "Stir", scribe.may(seat, Kind::Stir), stir),
    ];
    for (key, label, open, then) in actions {
        prompt
            .add(shown_if(open), key, label, then)
            .also_for(Who::seat(seat.0));
    }
}

/// The active player, if they may make this kind of entry.
fn begin(scribe: &mut Scribe<'_>, kind: Kind) -> Said<Seat> {
    let seat = scribe.game.active().unwrap_or_default();
    scribe.game.allows(Move::by(seat, kind))?;
    scribe.turn_to(seat);
    Ok(seat)
}

fn claim(scribe: &mut Scribe<'_>) -> Done {
    let seat = begin(scribe, Kind::Claim)?;
    let claims = scribe.opening(seat, scribe.does(seat, "claim"));
    let die = scribe.ask_own_face(&format!("{claims} a die"))?;
    scribe.act(seat, Act::Claim(die))?;
    scribe.play_on()
}

fn recast(scribe: &mut Scribe<'_>) -> Done {
    let seat = begin(scribe, Kind::Recast)?;
    let sentence = format!("Which die {} return?", scribe.do_they(seat));
    let picked = scribe.ask_die(seat, &sentence)?;
    let takes = scribe.opening(seat, scribe.does(seat, "take"));
    let taken = scribe.ask_own_face(&format!("{takes} a die"))?;
    scribe.act(
        seat,
        Act::Recast {
            returned: picked.die,
            taken,
        },
    )?;
    scribe.keep_known_faces(picked)?;
    scribe.play_on()
}

fn stir(scribe: &mut Scribe<'_>) -> Done {
    let seat = begin(scribe, Kind::Stir)?;
    scribe.act(seat, Act::Stir)?;
    scribe.play_on()
}

fn shift(scribe: &mut Scribe<'_>) -> Done {
    let seat = begin(scribe, Kind::Acted)?;
    let aimed_at = |target| match target == seat {
        true => Move::by(seat, Kind::ShiftOwn),
        false => Move::by(seat, Kind::Shift).at(target),
    };
    let sentence = format!("Whose Row {} shift?", scribe.do_they(seat));
    let target = scribe.ask_seat_among(&sentence, |game, target| {
        game.allows(aimed_at(target)).is_ok()
    })?;
    scribe.game.allows(aimed_at(target))?;
    if target == seat {
        let dice = scribe.row(seat).len();
        let whose = scribe.opening(seat, scribe.whose(seat));
        let faces = (1..=dice).map(|number| {
            scribe.ask_own_face(&format!("{whose} Row turns, die {number} of {dice}"))
        });
        let row = row_of(&faces.collect::<Said<Vec<_>>>()?);
        scribe.act(seat, Act::ShiftOwn(row))?;
    } else {
        let picked = scribe.ask_die(
            target,
            &format!("Which of {} dice turns?", scribe.whose(target)),
        )?;
        let turned = Some((picked.die, scribe.ask_face("The die has turned")?));
        scribe.act(seat, Act::Shift { target, turned })?;
        scribe.keep_known_faces(picked)?;
    }
    scribe.play_on()
}

/// Rests the glass, and starts the five seconds if the table keeps to them.
fn offer_parley(scribe: &mut Scribe<'_>) {
    scribe.scene.stops_sand = true;
    scribe.scene.countdown = scribe
        .game
        .setup()
        .has(Variant::QuickParley)
        .then_some(QUICK_PARLEY);
}

fn rest_for_parley(scribe: &mut Scribe<'_>) -> Done {
    offer_parley(scribe);
    let mut prompt: Prompt<Then> = Prompt::new(match scribe.table.countdown_over {
        true => "The five seconds are up, so the Parley counts as refused.",
        false => "The glass rests until the Parley is answered.",
    });
    prompt.add(Prominence::First, "p", "Play on", |_| Ok(Deed::Ask));
    prompt.add(Prominence::Unshown, "enter", "Play on", |_| Ok(Deed::Ask));
    prompt.offer("a", "Astral Sign!", |scribe| {
        scribe.scene.countdown = None;
        super::calls::call(scribe)
    });
    if records_passes(&scribe.game) {
        prompt.offer("space", "End the turn", pass);
    }
    prompt.open_to(scribe.by.map_or(scribe.in_turn(), |seat| Who::seat(seat.0)));
    scribe.dialog.ask(prompt)?(scribe)
}

fn parley(scribe: &mut Scribe<'_>) -> Done {
    let seat = begin(scribe, Kind::Parley)?;
    offer_parley(scribe);
    let aimed_at = |with| Move::by(seat, Kind::Parley).at(with);
    let sentence = format!("To whom {} offer a Parley?", scribe.do_they(seat));
    let with =
        scribe.ask_seat_among(&sentence, |game, with| game.allows(aimed_at(with)).is_ok())?;
    scribe.game.allows(aimed_at(with))?;

    let (name, other) = (scribe.name(seat), scribe.name(with));
    let mut prompt;
    if scribe.table.countdown_over {
        prompt = Prompt::new(format!(
            "{} five seconds are up, so the Parley counts as refused.",
            scribe.opening(with, scribe.whose(with))
        ));
        prompt
            .add(Prominence::First, "n", "Refused", false)
            .also_for(Who::seat(seat.0));
        prompt.add(Prominence::Aside, "enter", "It was accepted in time", true);
    } else {
        prompt = Prompt::new(scribe.words(
            with,
            format!("{name} offers you a Parley."),
            format!("The glass rests until {other} answers."),
        ));
        prompt.offer("enter", scribe.words(with, "Accept", "Accepted"), true);
        prompt
            .offer("n", scribe.words(with, "Refuse", "Refused"), false)
            .also_for(Who::seat(seat.0));
    }
    scribe.turn_to(with);
    let accepted = scribe.dialog.ask(prompt)?;
    scribe.scene.countdown = None;
    if accepted {
        scribe.turn_to(seat);
        let sentence = format!("Which die {} give?", scribe.do_they(seat));
        let mine = scribe.ask_die(seat, &sentence)?;
        let sentence = scribe.words(
            seat,
            "Which die do you get?",
            format!("Which die {} give?", scribe.do_they(with)),
        );
        scribe.dialog.asked = Who::seat(seat.0) | Who::seat(with.0);
        let theirs = scribe.ask_die(with, &sentence)?;
        scribe.act(
            seat,
            Act::Parley {
                with,
                mine: mine.die,
                theirs: theirs.die,
            },
        )?;
        scribe.keep_known_faces(mine)?;
        scribe.keep_known_faces(theirs)?;
    } else {
        scribe.act(seat, Act::ParleyRefused { with })?;
    }
    scribe.play_on()
}
