//! Taking the words of a line one at a time.

use std::fmt::Display;

use crate::{Line, SheetError, Word};

/// A place in a line. Each game adds the words of its own notation to it, in a trait.
pub struct Cursor<'a> {
    line: &'a Line,
    rest: &'a [Word],
}

impl<'a> Cursor<'a> {
    pub fn new(line: &'a Line) -> Self {
        let rest = &line.words;
        Self { line, rest }
    }

    /// An error that blames the line.
    pub fn error(&self, cause: impl Display) -> SheetError {
        self.line.error(cause)
    }

    pub fn remaining(&self) -> usize {
        self.rest.len()
    }

    pub fn peek(&self) -> Option<&'a Word> {
        self.rest.first()
    }

    pub fn next_is(&self, keyword: &str) -> bool {
        self.peek().is_some_and(|word| word.is(keyword))
    }

    /// Takes the next word if `read` can make something of it.
    pub fn maybe<T>(&mut self, read: impl FnOnce(&'a Word) -> Option<T>) -> Option<T> {
        let value = read(self.peek()?)?;
        self.rest = &self.rest[1..];
        Some(value)
    }

    /// Takes the next word if it is `keyword`.
    pub fn keyword(&mut self, keyword: &str) -> bool {
        self.maybe(|word| word.is(keyword).then_some(())).is_some()
    }

    /// Takes the next word, which must be `wanted`.
    pub fn take<T>(
        &mut self,
        wanted: &str,
        read: impl FnOnce(&'a Word) -> Option<T>,
    ) -> Result<T, SheetError> {
        self.maybe(read).ok_or_else(|| self.lacks(wanted))
    }

    /// Says that the next word is not `wanted`, or that there is none.
    pub fn lacks(&self, wanted: &str) -> SheetError {
        self.error(match self.peek() {
            Some(word) => format!("{word} is not {wanted}."),
            None => format!("The line stops short of {wanted}."),
        })
    }

    /// Reads with `read` if the line goes on.
    pub fn optional<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, SheetError>,
    ) -> Result<Option<T>, SheetError> {
        self.peek().map(|_| read(self)).transpose()
    }

    pub fn end(&self) -> Result<(), SheetError> {
        match self.peek() {
            Some(word) => Err(self.error(format!("The line should end before {word}."))),
            None => Ok(()),
        }
    }
}
