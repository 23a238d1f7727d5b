//! Who starts. The game is stored once that is known.

use astral_game::Result;
use astral_game::seating::find_players;
use astral_starlight::Game;
use rand::RngExt;

use super::board::StarlightBoard;
use crate::activity::{Activity, Context, Next, Summary};
use crate::hosted::Hosted;
use crate::prompt::{ChoiceRole, Prompt};
use crate::session::begin::{begin, call_off};
use crate::view::KeyGroup;
use crate::{Actor, Board, Moment, Prominence, SetupPlan, TableView, Who};

pub fn open_with_starter(plan: SetupPlan, cx: &mut Context<'_>) -> Result<Box<dyn Activity>> {
    if plan.starter.is_some() {
        return begin::<Game>(plan, cx);
    }
    find_players(cx.ledger, plan.players())?;
    let board = StarlightBoard::before_play(&Game::from_plan(&plan)?);
    Ok(Box::new(Opening { plan, board }))
}

struct Opening {
    plan: SetupPlan,
    board: StarlightBoard,
}

enum Choice {
    Seat(usize),
    Lot,
    Leave,
}

impl Opening {
    fn prompt(&self) -> Prompt<Choice> {
        let mut prompt = Prompt::new("Play rock-paper-scissors: who wins, and starts?");
        prompt.lead_with("Shuffle the tiles face down. Everyone takes 8 tokens of one colour.");
        for (seat, name) in self.plan.names().into_iter().enumerate() {
            prompt.offer(seat + 1, name, Choice::Seat(seat));
        }
        prompt.add(
            Prominence::Aside,
            "enter",
            "Let the app choose",
            Choice::Lot,
        );
        prompt
            .add(Prominence::Aside, "escape", "Cancel", Choice::Leave)
            .with_role(ChoiceRole::Cancel)
            .just_for(Who::HOST);
        prompt
    }
}

impl Activity for Opening {
    fn choose(&mut self, key: &str, _: Option<&str>, cx: &mut Context<'_>) -> Result<Next> {
        let starter = match self.prompt().gesture_for(key) {
            Some(Choice::Seat(seat)) => seat,
            Some(Choice::Lot) => cx.rng.random_range(0..self.plan.seats.len()),
            Some(Choice::Leave) => return call_off(&self.plan, cx),
            None => return Ok(Next::NoSuchKey),
        };
        let plan = SetupPlan {
            starter: Some(starter),
            ..self.plan.clone()
        };
        begin::<Game>(plan, cx).map(Next::Become)
    }

    fn view(&self, _: Actor, _: Moment) -> TableView {
        let board = Board::Starlight(Box::new(self.board.clone()));
        TableView::of(self.prompt().view, board)
    }

    fn summary(&self) -> Summary {
        Summary::of_opening(&self.plan)
    }

    fn keys(&self) -> Vec<KeyGroup> {
        vec![KeyGroup::new(
            "Before play",
            &[("1 2 3 4", "That seat starts")],
        )]
    }
}
