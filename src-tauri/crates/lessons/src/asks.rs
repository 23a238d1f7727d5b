//! What a window or a phone may ask.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Article, Card, Chapter, LessonGame, Puzzle, drill, lesson, questions};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "ask", rename_all = "kebab-case")]
#[ts(export_to = "lessons.ts")]
pub enum LessonAsk {
    /// The rules in pictures, for the lesson and the player aid.
    Lesson { game: LessonGame },
    /// The questions that fit these words, the best first. No words gives them all.
    LookUp { game: LessonGame, words: String },
    /// Four dice to judge, for someone who has had `streak` right in a row.
    Puzzle { seed: u32, streak: u32 },
    /// Four faces and a Stand from a real game, as a puzzle.
    OwnPuzzle {
        faces: [String; 4],
        stand: String,
        streak: u32,
    },
    /// Which stars of a constellation count.
    Counting,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "ask", content = "answer", rename_all = "kebab-case")]
#[ts(export_to = "lessons.ts")]
pub enum LessonAnswer {
    Lesson(Vec<Chapter>),
    LookUp(Vec<Article>),
    Puzzle(Puzzle),
    /// `None` if a face or the Stand is misspelt.
    OwnPuzzle(Option<Puzzle>),
    Counting(Vec<Card>),
}

impl LessonAsk {
    pub fn answer(self) -> LessonAnswer {
        match self {
            Self::Lesson { game } => LessonAnswer::Lesson(lesson::chapters(game)),
            Self::LookUp { game, words } => LessonAnswer::LookUp(questions::look_up(game, &words)),
            Self::Puzzle { seed, streak } => LessonAnswer::Puzzle(drill::deal(seed, streak)),
            Self::OwnPuzzle {
                faces,
                stand,
                streak,
            } => LessonAnswer::OwnPuzzle(drill::set(&faces, &stand, streak)),
            Self::Counting => LessonAnswer::Counting(lesson::counting()),
        }
    }
}
