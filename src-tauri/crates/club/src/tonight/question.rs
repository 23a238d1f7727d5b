//! What a move asks when it could mean two things. It is then made again, with the answer.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{ClubError, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export_to = "club.ts")]
pub enum Answer {
    /// A slip is the result of the table that has its players.
    AtTable,
    /// It is a game besides any other.
    OwnGame,
    FinishOnPaper,
    ThisStands,
    OtherStands,
    SeatAnyway,
    LeaveNow,
    LeaveAfterGame,
    TakeAway,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct Question {
    pub text: String,
    /// Each with the words on its button, the likeliest first.
    pub answers: Vec<(Answer, String)>,
}

impl Question {
    /// The one of `offered` that is among those `given`. Without one, the move stops to ask.
    pub(crate) fn ask(
        given: &[Answer],
        text: String,
        offered: &[(Answer, &str)],
    ) -> Result<Answer> {
        let chosen = offered.iter().find(|(answer, _)| given.contains(answer));
        chosen.map(|&(answer, _)| answer).ok_or_else(|| {
            let answers = offered.iter().map(|&(it, words)| (it, words.to_owned()));
            ClubError::Asks(Self {
                text,
                answers: answers.collect(),
            })
        })
    }
}
