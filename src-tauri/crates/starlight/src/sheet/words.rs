//! The kinds of word that a line can hold.

use std::ops::RangeInclusive;
use std::str::FromStr;

use astral_notation::{Cursor, SheetError, fold_case, fold_name};

use crate::{Cell, Lines, Point, Seat, Spot, Star, Stars, Tile, Wedge};

/// No game can reach further than this from its starting tile.
const REACH: i32 = 9999;

pub(super) type Result<T> = std::result::Result<T, SheetError>;

pub(super) trait Words {
    /// Ends a line that may well end in a name.
    fn end_after_name(&self) -> Result<()>;
    fn seat(&mut self, names: &[String]) -> Result<Seat>;
    fn number<T>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T>
    where
        T: FromStr + PartialOrd + std::fmt::Display;
    /// A constellation's name, if there is one.
    fn name(&mut self) -> Option<String>;
    fn stars(&mut self) -> Result<Stars>;
    /// One count of stars or more, up to the end of the line or the word `overruled`.
    fn shapes(&mut self) -> Result<Vec<Stars>>;
    fn is_at_stars(&self) -> bool;
    fn is_at_cell(&self) -> bool;
    fn cell(&mut self) -> Result<Cell>;
    fn spot(&mut self) -> Result<Spot>;
    fn tile(&mut self) -> Result<Tile>;
}

impl Words for Cursor<'_> {
    fn end_after_name(&self) -> Result<()> {
        match self.peek() {
            Some(word) => Err(self.error(format!(
                "{word} is one word too many. A name of several words goes in double quotes."
            ))),
            None => Ok(()),
        }
    }

    fn seat(&mut self, names: &[String]) -> Result<Seat> {
        self.take("the name of a player in this game", |word| {
            let matched = |fold: fn(&str) -> String| {
                let said = fold(&word.text);
                names.iter().position(|name| fold(name) == said)
            };
            // A pasted name can differ in a space that nobody sees.
            matched(fold_case).or_else(|| matched(fold_name)).map(Seat)
        })
    }

    fn number<T>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T>
    where
        T: FromStr + PartialOrd + std::fmt::Display,
    {
        let wanted = format!("{what} from {} to {}", range.start(), range.end());
        self.take(&wanted, |word| {
            word.text.parse().ok().filter(|value| range.contains(value))
        })
    }

    fn name(&mut self) -> Option<String> {
        self.maybe(|word| Some(word.text.clone()))
    }

    fn stars(&mut self) -> Result<Stars> {
        let wanted = "a count of stars, such as 4, or 4+1 with a first-magnitude star";
        self.take(wanted, |word| {
            let (regular, bright) = word.text.split_once('+').unwrap_or((&word.text, "0"));
            Some(Stars {
                regular: regular.parse().ok()?,
                first_magnitude: bright.parse().ok()?,
            })
        })
    }

    fn shapes(&mut self) -> Result<Vec<Stars>> {
        let mut shapes = vec![self.stars()?];
        while self.peek().is_some_and(|word| !word.is("overruled")) {
            shapes.push(self.stars()?);
        }
        Ok(shapes)
    }

    fn is_at_stars(&self) -> bool {
        (self.peek()).is_some_and(|word| !word.quoted && word.text.starts_with(char::is_numeric))
    }

    fn is_at_cell(&self) -> bool {
        (self.peek()).is_some_and(|word| !word.quoted && word.text.contains(','))
    }

    fn cell(&mut self) -> Result<Cell> {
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

    fn spot(&mut self) -> Result<Spot> {
        let cell = self.cell()?;
        let wanted = "a wedge of the tile: NNE, ENE, ESE, SSE, SSW, WSW, WNW or NNW";
        let wedge = self.take(wanted, |word| {
            Wedge::all().find(|wedge| word.is(wedge.letters()))
        })?;
        Ok(Spot { cell, wedge })
    }

    fn tile(&mut self) -> Result<Tile> {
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
