//! Words in the cells whose meaning the user gives.

use std::borrow::Cow;
use std::collections::HashMap;

use super::Meaning::{self, *};
use super::value::plain;
use crate::grid::Grid;
use crate::problem::{ImportQuestion, Problem};

/// The grids with our own word in the place of each of the user's.
pub fn translated<'g>(grids: &'g [Grid], words: &[(String, Meaning)]) -> Cow<'g, [Grid]> {
    if words.is_empty() {
        return Cow::Borrowed(grids);
    }
    let ours = |(word, meaning): &(String, Meaning)| {
        let own = match meaning {
            Win => "won",
            Loss => "lost",
            Draw => "draw",
            Absent => "absent",
        };
        (plain(word.trim()), own)
    };
    let (words, mut grids) = (
        words.iter().map(ours).collect::<HashMap<_, _>>(),
        grids.to_vec(),
    );
    let rows = grids.iter_mut().flat_map(|grid| &mut grid.rows);
    for cell in rows
        .flat_map(|row| &mut row.cells)
        .filter(|it| !it.is_empty())
    {
        if let Some(own) = words.get(&plain(cell)) {
            *cell = (*own).to_owned();
        }
    }
    Cow::Owned(grids)
}

/// Offers each meaning for a word that cannot be read. What has a digit is a slip, and no word.
pub fn offer(problem: Problem, word: &str) -> Problem {
    if word.contains(char::is_numeric) {
        return problem;
    }
    let meanings = [
        ("It means a win", Win),
        ("A loss", Loss),
        ("A draw", Draw),
        ("Did not play", Absent),
    ];
    let offer = |it: Problem, (words, meaning)| {
        it.or(words, |it| it.words.push((word.to_owned(), meaning)))
    };
    meanings
        .into_iter()
        .fold(problem.asking(ImportQuestion::Word), offer)
}
