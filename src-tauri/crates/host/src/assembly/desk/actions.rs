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

/// The active player and their name, if they may make this kind of entry.
fn begin(scribe: &mut Scribe<'_>, kind: Kind) -> Said<(Seat, String)> {
    let seat = scribe.game.active().unwrap_or_default();
    scribe.game.allows(Move::by(seat, kind))?;
    scribe.turn_to(seat);
    Ok((seat, scribe.name(seat)))
}

fn claim(scribe: &mut Scribe<'_>) -> Done {
    let (seat, name) = begin(scribe, Kind::Claim)?;
    let die = scribe.ask_own_face(&format!("{name} claims a die"))?;
    scribe.act(seat, Act::Claim(die))?;
    scribe.play_on()
}

fn recast(scribe: &mut Scribe<'_>) -> Done {
    let (seat, name) = begin(scribe, Kind::Recast)?;
    let sentence = scribe.words(
        seat,
        "Which die do you return?",
        format!("Which die does {name} return?"),
    );
    let picked = scribe.ask_die(seat, &sentence)?;
    let taken = scribe.ask_own_face(&format!("{name} takes a die"))?;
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
    let (seat, _) = begin(scribe, Kind::Stir)?;
    scribe.act(seat, Act::Stir)?;
    scribe.play_on()
}

fn shift(scribe: &mut Scribe<'_>) -> Done {
    let (seat, name) = begin(scribe, Kind::Acted)?;
    let aimed_at = |target| match target == seat {
        true => Move::by(seat, Kind::ShiftOwn),
        false => Move::by(seat, Kind::Shift).at(target),
    };
    let sentence = scribe.words(
        seat,
        "Whose Row do you shift?",
        format!("Whose Row does {name} shift?"),
    );
    let target = scribe.ask_seat_among(&sentence, |game, target| {
        game.allows(aimed_at(target)).is_ok()
    })?;
    scribe.game.allows(aimed_at(target))?;
    if target == seat {
        let dice = scribe.row(seat).len();
        let faces = (1..=dice).map(|number| {
            scribe.ask_own_face(&format!("{name}’s Row turns, die {number} of {dice}"))
        });
        let row = row_of(&faces.collect::<Said<Vec<_>>>()?);
        scribe.act(seat, Act::ShiftOwn(row))?;
    } else {
        let picked = scribe.ask_die(
            target,
            &format!("Which of {}’s dice turns?", scribe.name(target)),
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
    let (seat, name) = begin(scribe, Kind::Parley)?;
    offer_parley(scribe);
    let aimed_at = |with| Move::by(seat, Kind::Parley).at(with);
    let sentence = scribe.words(
        seat,
        "To whom do you offer a Parley?",
        format!("To whom does {name} offer a Parley?"),
    );
    let with =
        scribe.ask_seat_among(&sentence, |game, with| game.allows(aimed_at(with)).is_ok())?;
    scribe.game.allows(aimed_at(with))?;

    let other = scribe.name(with);
    let mut prompt;
    if scribe.table.countdown_over {
        prompt = Prompt::new(format!(
            "{other}’s five seconds are up, so the Parley counts as refused."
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
        let sentence = scribe.words(
            seat,
            "Which die do you give?",
            format!("Which die does {name} give?"),
        );
        let mine = scribe.ask_die(seat, &sentence)?;
        let sentence = scribe.words(
            seat,
            "Which die do you get?",
            format!("Which die does {other} give?"),
        );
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
