//! Judging four faces without scoring them, in a game or with none.

use astral_assembly::{Stand, judge};
use astral_game::Result;

use super::dice::{ask_four, ask_stand, dice_keys};
use super::primer::scoring;
use super::views::{CheckBoard, VerdictView};
use crate::activity::{Activity, Context, Next};
use crate::dialog::{Dialog, ScriptResult, question};
use crate::prompt::Prompt;
use crate::view::KeyGroup;
use crate::{Actor, Board, Moment, Prominence, TableView};

/// Asks for four faces under `stand`, again and again, until the host is done.
pub fn check_faces(
    dialog: &mut Dialog<'_>,
    stand: Stand,
    shown: &mut VerdictView,
) -> ScriptResult<()> {
    loop {
        *shown = VerdictView {
            title: "A check, which scores nothing".to_owned(),
            stand: Some(stand.to_string()),
            ..VerdictView::default()
        };
        let faces = ask_four(dialog, "To check", &[], &mut shown.faces)?;
        *shown = VerdictView::of(shown.title.clone(), &judge(faces, stand));
        let mut prompt = Prompt::new("That scores nothing. Check other dice?");
        prompt.add(Prominence::First, "enter", "Done", false);
        prompt.offer("a", "Check other dice", true);
        if !dialog.ask(prompt)? {
            return Ok(());
        }
    }
}

pub fn check_without_game() -> Box<dyn Activity> {
    Box::new(Check { keys: Vec::new() })
}

struct Check {
    keys: Vec<String>,
}

impl Check {
    fn run(&self) -> (ScriptResult<()>, CheckBoard) {
        let mut board = CheckBoard {
            verdict: VerdictView {
                title: "Check a Sign".to_owned(),
                faces: vec!["?".to_owned(); 4],
                ..VerdictView::default()
            },
            scoring: Vec::new(),
        };
        let mut dialog = Dialog::new(&self.keys);
        let result = ask_stand(&mut dialog, "The Stand").and_then(|stand| {
            board.scoring = scoring(stand);
            check_faces(&mut dialog, stand, &mut board.verdict)
        });
        (result, board)
    }
}

impl Activity for Check {
    fn choose(&mut self, key: &str, _: Option<&str>, _: &mut Context<'_>) -> Result<Next> {
        let prompt = question(self.run().0).outside_game();
        Ok(match prompt.apply_key(key, &mut self.keys) {
            Next::Stay if self.run().0.is_ok() => Next::Leave,
            next => next,
        })
    }

    fn view(&self, _: Actor, _: Moment) -> TableView {
        let (result, board) = self.run();
        TableView::of(
            question(result).outside_game().view,
            Board::Check(Box::new(board)),
        )
    }

    fn keys(&self) -> Vec<KeyGroup> {
        vec![dice_keys()]
    }
}
