//! Takes the words of a line one at a time, and says what was wanted where one does not fit.

use std::ops::RangeInclusive;
use std::str::FromStr;

use astral_notation::{Line, SheetError, Word, fold_case, fold_name};

use crate::{Cell, Lines, Point, Seat, Spot, Star, Stars, Tile, Wedge};

/// No game can reach further than this from its starting tile.
const REACH: i32 = 9999;

pub(super) type Result<T> = std::result::Result<T, SheetError>;

pub(super) struct Words<'a> {
    line: &'a Line,
    rest: &'a [Word],
    names: &'a [String],
}

impl<'a> Words<'a> {
    pub fn new(line: &'a Line, names: &'a [String]) -> Self {
        Self {
            line,
            rest: &line.words,
            names,
        }
    }

    pub fn peek(&self) -> Option<&'a Word> {
        self.rest.first()
    }

    /// Takes the next word if `read` can make something of it.
    pub fn maybe<T>(&mut self, read: impl FnOnce(&'a Word) -> Option<T>) -> Option<T> {
        let value = read(self.peek()?)?;
        self.rest = &self.rest[1..];
        Some(value)
    }

    /// Takes the next word, which must be `wanted`.
    pub fn take<T>(&mut self, wanted: &str, read: impl FnOnce(&'a Word) -> Option<T>) -> Result<T> {
        self.maybe(read).ok_or_else(|| self.lacks(wanted))
    }

    pub fn lacks(&self, wanted: &str) -> SheetError {
        self.line.error(match self.peek() {
            Some(word) => format!("{word} is not {wanted}."),
            None => format!("The line stops short of {wanted}."),
        })
    }

    pub fn keyword(&mut self, keyword: &str) -> bool {
        self.maybe(|word| word.is(keyword).then_some(())).is_some()
    }

    pub fn end(&self) -> Result<()> {
        match self.peek() {
            Some(word) => Err(self.line.error(format!(
                "{word} is one word too many. A name of several words goes in double quotes."
            ))),
            None => Ok(()),
        }
    }

    pub fn seat(&mut self) -> Result<Seat> {
        let names = self.names;
        self.take("the name of a player in this game", |word| {
            let matched = |fold: fn(&str) -> String| {
                let said = fold(&word.text);
                names.iter().position(|name| fold(name) == said)
            };
            // A pasted name can differ in a space that nobody sees.
            matched(fold_case).or_else(|| matched(fold_name)).map(Seat)
        })
    }

    pub fn number<T>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T>
    where
        T: FromStr + PartialOrd + std::fmt::Display,
    {
        let wanted = format!("{what} from {} to {}", range.start(), range.end());
        self.take(&wanted, |word| {
            word.text.parse().ok().filter(|value| range.contains(value))
        })
    }

    /// A constellation's name, if there is one.
    pub fn name(&mut self) -> Option<String> {
        self.maybe(|word| Some(word.text.clone()))
    }

    pub fn stars(&mut self) -> Result<Stars> {
        let wanted = "a count of stars, such as 4, or 4+1 with a first-magnitude star";
        self.take(wanted, |word| {
            let (regular, bright) = word.text.split_once('+').unwrap_or((&word.text, "0"));
            Some(Stars {
                regular: regular.parse().ok()?,
                first_magnitude: bright.parse().ok()?,
            })
        })
    }

    /// One count of stars or more, up to the end of the line or the word `overruled`.
    pub fn shapes(&mut self) -> Result<Vec<Stars>> {
        let mut shapes = vec![self.stars()?];
        while self.peek().is_some_and(|word| !word.is("overruled")) {
            shapes.push(self.stars()?);
        }
        Ok(shapes)
    }

    pub fn is_at_stars(&self) -> bool {
        (self.peek()).is_some_and(|word| !word.quoted && word.text.starts_with(char::is_numeric))
    }

    pub fn is_at_cell(&self) -> bool {
        (self.peek()).is_some_and(|word| !word.quoted && word.text.contains(','))
    }

    pub fn cell(&mut self) -> Result<Cell> {
        let wanted = format!("a cell, such as 2,-1, at most {REACH} from the starting tile");
        self.take(&wanted, |word| {
            let number = |text: &str| {
                let value = text.replace(['−', '–'], "-").parse().ok()?;
                (-REACH..=REACH).contains(&value).then_some(value)
            };
            let (column, row) = word.text.split_once(',')?;
            Some(Cell::new(number(column)?, number(row)?))
        })
    }

    pub fn spot(&mut self) -> Result<Spot> {
        let cell = self.cell()?;
        let wanted = "a wedge of the tile: NNE, ENE, ESE, SSE, SSW, WSW, WNW or NNW";
        let wedge = self.take(wanted, |word| {
            Wedge::all().find(|wedge| word.is(wedge.letters()))
        })?;
        Ok(Spot { cell, wedge })
    }

    pub fn tile(&mut self) -> Result<Tile> {
        let wanted = "a tile’s lines, such as N-SE-W with each point once, or “blank”";
        let lines = self.take(wanted, |word| match word.is("blank") {
            true => Some(Lines::NONE),
            false => word.text.split(['-', '–']).try_fold(Lines::NONE, add_line),
        })?;
        let star = self.maybe(|word| {
            let mut stars = [Star::Regular, Star::FirstMagnitude].into_iter();
            stars.find(|star| word.is(star.word()))
        });
        match self.peek() {
            Some(word) if star.is_none() && !word.is("overruled") => {
                Err(self.lacks("a kind of star: “star” or “deneb”"))
            }
            _ => Ok(Tile { lines, star }),
        }
    }
}

fn add_line(lines: Lines, letters: &str) -> Option<Lines> {
    let point = (Point::ALL.into_iter()).find(|at| at.letters().eq_ignore_ascii_case(letters))?;
    (!lines.has(point)).then(|| lines.toggled(point))
}
