//! Gestures written as straight-line scripts.
//!
//! A half-made gesture is only the keys pressed so far. Its script is run again on them each time:
//! every question takes the next key, and the first question that has none becomes the prompt.

use crate::Prominence;
use crate::activity::Next;
use crate::prompt::{ChoiceRole, Prompt};
use crate::who::Who;

/// Why a script did not run to its end.
pub enum Halt {
    /// It needs another key. Each choice stands for its own.
    Ask(Box<Prompt<String>>),
    Refuse(String),
    /// A refusal, and the keys that lead on from it.
    RefuseWithKeys(String, &'static str),
    /// The refusal that gives a score away.
    EmptyPile(String),
    /// Whoever began it has thought better of it.
    Withdrawn,
}

pub type ScriptResult<T> = Result<T, Halt>;

pub struct Dialog<'a> {
    keys: std::slice::Iter<'a, String>,
    last: Option<&'a String>,
    /// The seats that may answer from here on, beside the referee.
    pub asked: Who,
}

impl<'a> Dialog<'a> {
    pub fn new(keys: &'a [String]) -> Self {
        Self {
            keys: keys.iter(),
            last: None,
            asked: Who::NOBODY,
        }
    }

    /// Whether `key` is the one that the last question took, or could not take.
    pub fn was_answered_by(&self, key: &str) -> bool {
        self.last.is_some_and(|last| last == key)
    }

    pub fn ask<T>(&mut self, mut prompt: Prompt<T>) -> ScriptResult<T> {
        prompt.open_to(self.asked);
        self.last = self.keys.next();
        match self.last {
            None => Err(Halt::Ask(Box::new(prompt.by_key()))),
            Some(key) => prompt
                .gesture_for(key)
                .ok_or_else(|| Halt::Refuse("The table has changed. Enter that again.".to_owned())),
        }
    }

    /// A whole number of one or two digits, closed with Enter.
    pub fn number(&mut self, question: &str) -> ScriptResult<u32> {
        self.number_from(question, None)
    }

    /// As [`Dialog::number`], when its first digit may have been `typed` already.
    pub fn number_from(&mut self, question: &str, mut typed: Option<u32>) -> ScriptResult<u32> {
        loop {
            let shown = typed.map(|number| number.to_string()).unwrap_or_default();
            let mut prompt = Prompt::new(format!("{question} {shown}").trim_end());
            if let Some(number) = typed {
                prompt
                    .add(Prominence::First, "enter", format!("It is {number}"), None)
                    .with_role(ChoiceRole::Submit);
            }
            for digit in (0..=9).filter(|_| typed.is_none_or(|number| number < 10)) {
                prompt.offer(digit, "", Some(digit));
            }
            match self.ask(prompt)? {
                Some(digit) => typed = Some(typed.unwrap_or(0) * 10 + digit),
                None => return Ok(typed.unwrap_or(0)),
            }
        }
    }
}

/// The prompt at which a script stopped.
pub fn question<T>(result: ScriptResult<T>) -> Prompt<String> {
    match result {
        Err(Halt::Ask(prompt)) => *prompt,
        Err(Halt::Refuse(cause) | Halt::RefuseWithKeys(cause, _) | Halt::EmptyPile(cause)) => {
            Prompt::new(cause)
        }
        Ok(_) | Err(Halt::Withdrawn) => Prompt::new("The table has changed. Enter that again."),
    }
}

/// A key of a script that runs with no stored game behind it.
pub enum ScriptKey {
    Answer(String),
    Back,
    Leave,
}

impl Prompt<String> {
    /// Adds the ways back and out.
    pub fn outside_game(self) -> Prompt<ScriptKey> {
        let mut prompt = self.map(ScriptKey::Answer);
        prompt
            .add(Prominence::Tool, "z", "Back", ScriptKey::Back)
            .with_role(ChoiceRole::Back);
        prompt
            .add(Prominence::Unshown, "backspace", "Back", ScriptKey::Back)
            .with_role(ChoiceRole::Back);
        prompt
            .add(Prominence::Aside, "escape", "Cancel", ScriptKey::Leave)
            .with_role(ChoiceRole::Cancel)
            .just_for(Who::HOST);
        prompt
    }
}

impl Prompt<ScriptKey> {
    /// Adds `key` to the script's `keys`, or takes the last one away.
    pub fn apply_key(self, key: &str, keys: &mut Vec<String>) -> Next {
        match self.gesture_for(key) {
            Some(ScriptKey::Answer(key)) => keys.push(key),
            Some(ScriptKey::Back) => drop(keys.pop()),
            Some(ScriptKey::Leave) => return Next::Leave,
            None => return Next::NoSuchKey,
        }
        Next::Stay
    }
}
