//! The kinds of word that a line can hold.

use std::str::FromStr;

use astral_notation::{Cursor, SheetError, Word, fold_case, is_bare_name};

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

pub(super) trait Words<'a> {
    /// Takes a word that is no name. `wanted` says what it should be, should it be missing.
    fn plain(&mut self, wanted: &str) -> Read<&'a Word>;
    fn value<T: FromStr<Err = Misspelt>>(&mut self, wanted: &str) -> Read<T>;
    /// An Oracle die, where `None` is a Crown.
    fn or_crown<T: FromStr<Err = Misspelt>>(&mut self, wanted: &str) -> Read<Option<T>>;
    fn number(&mut self, wanted: &str) -> Read<u32>;
    fn name(&mut self) -> Read<&'a Word>;
    fn seat(&mut self, names: &Names) -> Read<Seat>;
}

impl<'a> Words<'a> for Cursor<'a> {
    fn plain(&mut self, wanted: &str) -> Read<&'a Word> {
        let word = self.take(wanted, Some)?;
        if word.quoted {
            return Err(self.error(format!(
                "Only names go in quotes, and {word} stands where {wanted} belongs."
            )));
        }
        Ok(word)
    }

    fn value<T: FromStr<Err = Misspelt>>(&mut self, wanted: &str) -> Read<T> {
        let word = self.plain(wanted)?;
        word.text.parse().map_err(|misspelt| self.error(misspelt))
    }

    fn or_crown<T: FromStr<Err = Misspelt>>(&mut self, wanted: &str) -> Read<Option<T>> {
        if self.keyword("Crown") {
            return Ok(None);
        }
        self.value(wanted).map(Some)
    }

    fn number(&mut self, wanted: &str) -> Read<u32> {
        let word = self.plain(wanted)?;
        if !word.text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(self.error(format!(
                "{word} is not a whole number, which {wanted} must be."
            )));
        }
        let too_large = |_| self.error(format!("{word} is too large for {wanted}."));
        word.text.parse().map_err(too_large)
    }

    fn name(&mut self) -> Read<&'a Word> {
        let word = self.take("a player’s name", Some)?;
        if word.quoted || is_bare_name(&word.text, &RESERVED) {
            return Ok(word);
        }
        Err(self.error(format!(
            "{word} is not understood here. If it is a player’s name, put it in double quotes."
        )))
    }

    fn seat(&mut self, names: &Names) -> Read<Seat> {
        let name = self.name()?;
        names.seat(name).map_err(|cause| self.error(cause))
    }
}
