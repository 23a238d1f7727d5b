//! The questions that lead from keys to Starlight's entries.
//!
//! Each half-made gesture is a value, and a choice carries the value that it leads to.

mod count;
mod laying;
mod moving;
mod naming;
mod rest;
mod token;

use astral_starlight::{Cell, Entry, Game, Owed, Point};

use super::Table;
use super::board::StarlightBoard;
use super::drawing::{Xy, xy};
use crate::Prominence::{Aside, First, Unshown};
use crate::error::{Result, refused};
use crate::rules::{Deed, Desk};
use crate::view::KeyGroup;
use crate::{Board, Errand};
use count::Count;
use laying::Laying;
use moving::{Carrying, Lifting};
use naming::{Naming, Picking};
use token::Placing;

type Prompt = crate::prompt::Prompt<Gesture>;

#[derive(Clone, Default)]
pub struct StarlightDesk(Option<Step>);

#[derive(Clone)]
pub enum Step {
    /// Who divided a constellation?
    Divider,
    Count(Count),
    Pick(Picking),
    Lay(Laying),
    Lift(Lifting),
    Carry(Carrying),
    Token(Placing),
    Name(Naming),
    Recount,
    WhoseTurn,
}

pub enum Gesture {
    Go(Step),
    Enter(Entry),
    /// A click on the map or on a constellation, or the text of a field.
    Answer(Step),
    Refuse(String),
    TurnGlass,
    Errand(Errand),
}

impl StarlightDesk {
    /// The question that is open. An idle desk asks the first one of whatever is owed.
    fn step(&self, table: &Table<'_>) -> Option<Step> {
        let game = table.game();
        self.0.clone().or_else(|| match game.owed() {
            Owed::Token(_) => Placing::first(game).map(Step::Token),
            Owed::StartingTile => Some(Step::Lay(Laying::new(table))),
            Owed::Turn(seat) if game.sky().is_some() && game.holds_a_tile(seat) => {
                Some(Step::Lay(Laying::new(table)))
            }
            _ => None,
        })
    }
}

impl Desk<Game> for StarlightDesk {
    type Gesture = Gesture;

    fn prompt(&self, table: &Table<'_>) -> Prompt {
        let game = table.game();
        let mut prompt = match self.step(table) {
            None => rest::prompt(table),
            Some(Step::Divider) => count::divider_prompt(game),
            Some(Step::Count(count)) => count.prompt(game),
            Some(Step::Pick(picking)) => picking.prompt(game),
            Some(Step::Lay(laying)) => laying.prompt(table),
            Some(Step::Lift(lifting)) => lifting.prompt(game),
            Some(Step::Carry(carrying)) => carrying.prompt(game),
            Some(Step::Token(placing)) => placing.prompt(game),
            Some(Step::Name(naming)) => naming.prompt(game),
            Some(Step::Recount) => rest::recount_prompt(game),
            Some(Step::WhoseTurn) => rest::whose_turn_prompt(game),
        };
        if self.is_idle() {
            rest::add_standing_choices(&mut prompt, table);
        }
        prompt
    }

    fn repairs(&self, table: &Table<'_>) -> Prompt {
        rest::repairs(table)
    }

    fn act(
        &mut self,
        table: &Table<'_>,
        gesture: Gesture,
        answer: Option<&str>,
    ) -> Result<Deed<Entry>> {
        let game = table.game();
        match gesture {
            Gesture::Go(step) => self.0 = Some(step),
            Gesture::Enter(entry) => {
                // In a correction, the entry that follows may be the very claim.
                let after = game.after(&entry).ok().filter(|_| !table.drafting);
                self.0 = after.and_then(|after| Placing::without_asking(&after));
                return Ok(Deed::EnterAndRun(vec![entry]));
            }
            Gesture::Answer(step) => {
                let gesture = answered(step, game, answer.unwrap_or_default())?;
                return self.act(table, gesture, None);
            }
            Gesture::Refuse(cause) => return Err(refused(cause)),
            Gesture::TurnGlass => return Ok(Deed::TurnGlass),
            Gesture::Errand(errand) => return Ok(Deed::Errand(errand)),
        }
        Ok(Deed::Ask)
    }

    fn is_idle(&self) -> bool {
        self.0.is_none()
    }

    fn cancel(&mut self) {
        self.0 = None;
    }

    fn stops_sand(&self, table: &Table<'_>) -> bool {
        !self.is_idle() || matches!(table.game().owed(), Owed::Token(_))
    }

    fn board(&self, table: &Table<'_>) -> Board {
        let game = table.game();
        let (picked, sketch) = match self.step(table) {
            Some(Step::Count(count)) => (count.whole, Some(count.sketch())),
            Some(Step::Pick(picking)) => (Some(picking.index), None),
            Some(Step::Lay(laying)) => (None, Some(laying.sketch(table))),
            Some(Step::Lift(lifting)) => (None, Some(lifting.sketch(game))),
            Some(Step::Carry(carrying)) => (None, Some(carrying.sketch(game))),
            Some(Step::Token(placing)) | Some(Step::Name(Naming::Claim(placing))) => {
                (Some(placing.index), placing.sketch(game))
            }
            Some(Step::Name(Naming::Again(index))) => (Some(index), None),
            Some(Step::Divider | Step::Recount | Step::WhoseTurn) | None => (None, None),
        };
        Board::Starlight(Box::new(StarlightBoard {
            latest: xy(laying::last_cell(table)),
            sketch,
            ..StarlightBoard::new(game, table.night, picked)
        }))
    }

    fn keys(table: &Table<'_>) -> Vec<KeyGroup> {
        rest::key_groups(table.game())
    }
}

fn answered(step: Step, game: &Game, answer: &str) -> Result<Gesture> {
    let place = || place_in(answer).ok_or_else(|| refused("That is no place on the map."));
    let cell = || place().map(|[x, y]| Cell::new(x.round() as i32, y.round() as i32));
    Ok(match step {
        Step::Lay(laying) => laying.clicked(game, cell()?),
        Step::Lift(lifting) => lifting.lift(game, cell()?),
        Step::Carry(carrying) => carrying.clicked(cell()?),
        Step::Token(placing) => placing.clicked(game, place()?),
        Step::Pick(picking) => picking.clicked(game, answer),
        Step::Name(naming) => naming.answer(game, answer),
        Step::Recount => Gesture::Enter(Entry::Tiles(answer.trim().parse().unwrap_or(0))),
        Step::Divider | Step::Count(_) | Step::WhoseTurn => Gesture::Go(step),
    })
}

/// `x,y` in tiles, if a score sheet could spell its cell.
fn place_in(answer: &str) -> Option<Xy> {
    let along = |text: &str| text.parse().ok().filter(|at: &f64| at.abs() < 9000.0);
    let (x, y) = answer.split_once(',')?;
    Some([along(x)?, along(y)?])
}

/// How many arrow keys it takes from one cell to another.
fn steps(from: Cell, to: Cell) -> i32 {
    (from.column - to.column).abs() + (from.row - to.row).abs()
}

/// Lets the arrow keys and a click on the map move a cursor that is at `at`.
fn add_cursor(prompt: &mut Prompt, at: Cell, step_at: impl Fn(Cell) -> Step) {
    let arrows = [
        ("up", Point::N),
        ("right", Point::E),
        ("down", Point::S),
        ("left", Point::W),
    ];
    for (key, point) in arrows {
        prompt.add(
            Unshown,
            key,
            point.name(),
            Gesture::Go(step_at(at.towards(point))),
        );
    }
    prompt.add(
        Unshown,
        "map",
        "A place on the map",
        Gesture::Answer(step_at(at)),
    );
}

/// Offers `entry` on Enter. If the rules would refuse it, says why and offers to overrule them.
fn add_entry(prompt: &mut Prompt, game: &Game, label: &str, entry: Entry) {
    let refusal = game.after(&entry).err();
    let prominence = if refusal.is_some() { Unshown } else { First };
    prompt.add(prominence, "enter", label, Gesture::Enter(entry.clone()));
    if let Some(refusal) = refusal {
        prompt.view.lead = Some(refusal.to_string());
        if refusal.can_be_overruled() {
            let overruled = Gesture::Enter(entry.overruled());
            prompt.add(Aside, "o", "Overrule: the table allows it", overruled);
        }
    }
}
