//! Taking the words of a line one at a time.

use std::str::FromStr;

use astral_notation::{Line, SheetError, Word, fold_case, is_bare_name};

use super::RESERVED;
use crate::{Misspelt, Seat};

pub(super) type Read<T> = Result<T, SheetError>;

/// The players of a sheet, to be found by name.
pub(super) struct Names(Vec<String>);

impl Names {
    pub fn new(names: &[impl AsRef<str>]) -> Self {
        Self(names.iter().map(|name| fold_case(name.as_ref())).collect())
    }

    pub fn seat(&self, name: &Word) -> Result<Seat, String> {
        let key = fold_case(&name.text);
        let found = self.0.iter().position(|known| *known == key);
        found
            .map(Seat)
            .ok_or_else(|| format!("No player is called {name}."))
    }
}

pub(super) struct Words<'a> {
    line: &'a Line,
    rest: &'a [Word],
}

impl<'a> Words<'a> {
    pub fn new(line: &'a Line) -> Self {
        let rest = &line.words;
        Self { line, rest }
    }

    pub fn error(&self, cause: impl std::fmt::Display) -> SheetError {
        self.line.error(cause)
    }

    pub fn remaining(&self) -> usize {
        self.rest.len()
    }

    pub fn next_is(&self, keyword: &str) -> bool {
        self.rest.first().is_some_and(|word| word.is(keyword))
    }

    /// Takes the next word if it is `keyword`.
    pub fn skip(&mut self, keyword: &str) -> bool {
        let found = self.next_is(keyword);
        if found {
            self.rest = &self.rest[1..];
        }
        found
    }

    /// Takes a word that is no name. `wanted` says what it should be, should it be missing.
    pub fn plain(&mut self, wanted: &str) -> Read<&'a Word> {
        let word = self.take(wanted)?;
        if word.quoted {
            return Err(self.error(format!(
                "Only names go in quotes, and {word} stands where {wanted} belongs."
            )));
        }
        Ok(word)
    }

    pub fn value<T: FromStr<Err = Misspelt>>(&mut self, wanted: &str) -> Read<T> {
        let word = self.plain(wanted)?;
        word.text.parse().map_err(|misspelt| self.error(misspelt))
    }

    /// An Oracle die, where `None` is a Crown.
    pub fn or_crown<T: FromStr<Err = Misspelt>>(&mut self, wanted: &str) -> Read<Option<T>> {
        if self.skip("Crown") {
            return Ok(None);
        }
        self.value(wanted).map(Some)
    }

    pub fn number(&mut self, wanted: &str) -> Read<u32> {
        let word = self.plain(wanted)?;
        if !word.text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(self.error(format!(
                "{word} is not a whole number, which {wanted} must be."
            )));
        }
        let too_large = |_| self.error(format!("{word} is too large for {wanted}."));
        word.text.parse().map_err(too_large)
    }

    pub fn name(&mut self) -> Read<&'a Word> {
        let word = self.take("a player’s name")?;
        if word.quoted || is_bare_name(&word.text, &RESERVED) {
            return Ok(word);
        }
        Err(self.error(format!(
            "{word} is not understood here. If it is a player’s name, put it in double quotes."
        )))
    }

    pub fn seat(&mut self, names: &Names) -> Read<Seat> {
        let name = self.name()?;
        names.seat(name).map_err(|cause| self.error(cause))
    }

    /// Reads with `read` if the line goes on.
    pub fn optional<T>(&mut self, read: impl FnOnce(&mut Self) -> Read<T>) -> Read<Option<T>> {
        if self.rest.is_empty() {
            return Ok(None);
        }
        read(self).map(Some)
    }

    pub fn end(&self) -> Read<()> {
        match self.rest.first() {
            Some(word) => Err(self.error(format!("The line should end before {word}."))),
            None => Ok(()),
        }
    }

    fn take(&mut self, wanted: &str) -> Read<&'a Word> {
        let missing = || self.error(format!("The line ends where {wanted} belongs."));
        let (word, rest) = self.rest.split_first().ok_or_else(missing)?;
        self.rest = rest;
        Ok(word)
    }
}
