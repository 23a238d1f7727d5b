//! What is on offer while nothing is half entered.

use astral_notation::{counted, list};
use astral_starlight::{Entry, Game, Owed, Seat};

use super::count::Count;
use super::laying::last_cell;
use super::moving::Lifting;
use super::picking::{Picking, Purpose};
use super::{DeskContext, DeskQuestion, Gesture, Prompt};
use crate::Prominence::{Aside, First, Plain, Unshown};
use crate::games::starlight::name;
use crate::prompt::ChoiceRole;
use crate::view::KeyGroup;
use crate::who::Who;
use crate::{GlassState, UiEffect};

/// The prompt when neither a tile nor a token is asked for.
pub fn prompt(table: &DeskContext<'_>) -> Prompt {
    let game = table.game();
    match game.owed() {
        Owed::Turn(seat) if game.sky().is_none() => tally_prompt(table, seat),
        Owed::Turn(seat) => {
            let who = name(game, seat);
            let mut prompt = Prompt::new(match game.may_move() {
                true => format!("{who} has no tile to place, but may move one."),
                false => format!("{who} has no tile to place."),
            });
            prompt.add(First, "enter", "No move", Gesture::Enter(Entry::End(seat)));
            prompt
        }
        Owed::Nothing => result_prompt(game),
        _ => {
            let mut prompt = Prompt::new("The last tile is down, and the sky is complete.");
            prompt.add(
                First,
                "enter",
                "Count the stars",
                Gesture::Enter(Entry::Finish),
            );
            prompt.add(
                Aside,
                "t",
                "There are more tiles",
                Gesture::Go(DeskQuestion::Recount),
            );
            prompt
        }
    }
}

fn tally_prompt(table: &DeskContext<'_>, turn: Seat) -> Prompt {
    let (game, who) = (table.game(), name(table.game(), turn));
    let closer = game.constellations().last().filter(|_| game.may_move());
    // Passes need not be entered, so these words must stay true while play goes on.
    let mut prompt = Prompt::new(match (closer, table.played.entries()) {
        (Some(one), _) => format!(
            "Straight after {}’s closing, {who} may move a tile.",
            name(game, one.closed_by)
        ),
        (_, []) => format!("Deal three tiles each, and turn one up. {who} begins."),
        _ => format!("Play goes on with {who}."),
    });
    prompt.lead_with("When a constellation closes, say who closed it.");
    for seat in game.setup().seats() {
        let count = DeskQuestion::Count(Count::new(seat, None));
        prompt.offer(seat.0 + 1, name(game, seat), Gesture::Go(count));
    }
    if !game.constellations().is_empty() {
        prompt.offer("d", "A division", Gesture::Go(DeskQuestion::Divider));
    }
    if table.glass != Some(GlassState::Unturned) {
        let prominence = if table.glass.is_some() { First } else { Aside };
        prompt
            .add(
                prominence,
                "space",
                "Next turn",
                Gesture::Enter(Entry::End(turn)),
            )
            .with_role(ChoiceRole::Pass);
    }
    prompt.add(
        Aside,
        "f",
        "The last tile is down",
        Gesture::Enter(Entry::Finish),
    );
    prompt
}

fn result_prompt(game: &Game) -> Prompt {
    let sides = game.sides();
    let first: Vec<_> = sides.iter().filter(|side| side.place == Some(1)).collect();
    let seats: Vec<Seat> = first.iter().flat_map(|side| side.seats.clone()).collect();
    let winners = list(seats.iter().map(|&seat| name(game, seat)));
    let score = counted(first.first().map_or(0, |side| side.points), "point");
    let mut prompt = Prompt::new(match (first.len(), seats.len()) {
        (1, 1) => format!("{winners} wins with {score}."),
        (1, _) => format!("{winners} win together with {score}."),
        (2, 4) => format!("The teams share first place with {score} each."),
        _ => format!("{winners} share first place with {score} each."),
    });
    if game.sky().is_some() {
        prompt
            .offer(
                "v",
                "Save chart as SVG",
                Gesture::UiEffect(UiEffect::SaveChart { png: false }),
            )
            .just_for(Who::HOST);
        prompt
            .offer(
                "p",
                "As PNG",
                Gesture::UiEffect(UiEffect::SaveChart { png: true }),
            )
            .just_for(Who::HOST);
    }
    prompt
}

/// The glass, a move and a name, which go with any first question.
pub fn add_idle_choices(prompt: &mut Prompt, table: &DeskContext<'_>) {
    let game = table.game();
    if let Owed::Turn(seat) = game.owed() {
        match table.glass {
            Some(GlassState::Unturned) => {
                prompt
                    .add(First, "space", "Turn the glass", Gesture::TurnGlass)
                    .with_role(ChoiceRole::Pass);
            }
            Some(GlassState::RunOut) => prompt.lead_with("The sand has run out."),
            _ => {}
        }
        if game.sky().is_some() {
            let prominence = if game.may_move() { Plain } else { Unshown };
            prompt.add(prominence, "v", "Move a tile", lift(table, seat));
        }
    }
    if !game.constellations().is_empty() && game.waiting().next().is_none() {
        let picking = DeskQuestion::Pick(Picking::newest(game, Purpose::Name));
        prompt.add(Aside, "n", "Name a constellation", Gesture::Go(picking));
    }
}

fn lift(table: &DeskContext<'_>, by: Seat) -> Gesture {
    Gesture::Go(DeskQuestion::Lift(Lifting::new(
        table.game(),
        by,
        last_cell(table),
    )))
}

pub fn repairs(table: &DeskContext<'_>) -> Prompt {
    let game = table.game();
    let mut prompt = Prompt::new("");
    if let Owed::Turn(turn) = game.owed() {
        prompt.offer("w", "Whose turn", Gesture::Go(DeskQuestion::WhoseTurn));
        if game.sky().is_some() && !game.may_move() {
            prompt.add(Aside, "o", "Move a tile anyway", lift(table, turn));
        }
    }
    if game.sky().is_some() {
        prompt.offer("t", "Number of tiles", Gesture::Go(DeskQuestion::Recount));
        prompt
            .offer("d", "Drop to a tally", Gesture::Enter(Entry::TrackingTally))
            .with_role(ChoiceRole::TrackLess);
    }
    prompt
        .offer("e", "End now and count", Gesture::Enter(Entry::Finish))
        .with_role(ChoiceRole::EndNow);
    prompt
}

pub fn whose_turn_prompt(game: &Game) -> Prompt {
    let mut prompt = Prompt::new("Whose turn is it?");
    for seat in game.setup().seats() {
        prompt.offer(
            seat.0 + 1,
            name(game, seat),
            Gesture::Enter(Entry::Begins(seat)),
        );
    }
    prompt
}

pub fn recount_prompt(game: &Game) -> Prompt {
    let mut prompt = Prompt::new("How many tiles does the game have, the starting tile included?");
    prompt.lead_with(format!(
        "The referee has been counting down from {}.",
        game.tiles()
    ));
    prompt.view.field = Some("Tiles".to_owned());
    prompt
        .add(
            First,
            "enter",
            "Count from that",
            Gesture::Answer(DeskQuestion::Recount),
        )
        .with_role(ChoiceRole::Submit);
    prompt
}

pub fn key_groups(game: &Game) -> Vec<KeyGroup> {
    let tally = [
        ("1 2 3 4", "That seat closed a constellation"),
        ("d", "A division. While counting, a Deneb"),
        ("a", "While counting, another shape of the same tile"),
        ("space", "Next turn, or turn the glass"),
        ("n", "Name a constellation"),
        ("f", "The last tile is down"),
    ];
    let tile = [
        ("left up down right", "Where it lies"),
        ("1–8", "Its lines, clockwise from north"),
        ("a b c", "A shape used before. Again to turn it"),
        ("r s", "Rotate it, change its star"),
        ("enter o", "Place it, or overrule a refusal"),
    ];
    let sky = [
        ("v", "Move a tile"),
        ("n", "Name a constellation"),
        ("space", "Turn the glass"),
        ("+ - 0", "Zoom in, zoom out, show the whole sky"),
    ];
    match game.sky() {
        None => vec![KeyGroup::new("The tally", &tally)],
        Some(_) => vec![
            KeyGroup::new("A tile", &tile),
            KeyGroup::new("The sky", &sky),
        ],
    }
}
