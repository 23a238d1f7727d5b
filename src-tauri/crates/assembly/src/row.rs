use std::ops::Deref;

use crate::{Die, Face, Mark};

/// An Assembly Row: none to four dice. It derefs to a slice, in the order the dice came.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct Row {
    /// The places past `len` stay `Unknown`, so that equal Rows compare equal.
    dice: [Die; Self::FULL],
    len: u8,
}

impl Row {
    pub const FULL: usize = 4;

    /// `None` for more than four dice.
    pub fn new(dice: &[Die]) -> Option<Self> {
        (dice.len() <= Self::FULL).then(|| Self::of(dice.iter().copied()))
    }

    pub fn is_full(&self) -> bool {
        self.len() == Self::FULL
    }

    /// How many of its dice have no recorded face.
    pub fn unknown(&self) -> usize {
        self.iter().filter(|die| **die == Die::Unknown).count()
    }

    /// The four top faces, if there are four and all are known.
    pub fn faces(&self) -> Option<[Face; 4]> {
        let [a, b, c, d] = self.dice.map(Die::face);
        Some([a?, b?, c?, d?])
    }

    pub(crate) fn of(dice: impl IntoIterator<Item = Die>) -> Self {
        let mut row = Self::default();
        for (place, die) in row.dice.iter_mut().zip(dice) {
            *place = die;
            row.len += 1;
        }
        row
    }

    /// The Row with one more die. The caller has made room for it.
    pub(crate) fn with(self, die: Die) -> Self {
        debug_assert!(!self.is_full());
        Self::of(self.iter().copied().chain([die]))
    }

    /// The Row without the die that an entry names, or `None` if it can hold no such die.
    pub(crate) fn without(self, named: Die) -> Option<Self> {
        if named == Die::Unknown {
            // Nobody saw which die went, so nobody knows which ones stayed.
            let left = self.len().checked_sub(1)?;
            return Some(Self::of(std::iter::repeat_n(Die::Unknown, left)));
        }
        let find = |wanted: Die| self.iter().position(|die| *die == wanted);
        let gone = find(named).or_else(|| find(Die::Unknown))?;
        let others = self[..gone].iter().chain(&self[gone + 1..]);
        Some(Self::of(others.copied()))
    }

    /// The Row without `count` of its unknown dice, or `None` if it has too few.
    pub(crate) fn without_unknown(self, count: usize) -> Option<Self> {
        let unknown = std::iter::repeat_n(Die::Unknown, self.unknown().checked_sub(count)?);
        let known = self.iter().copied().filter(|die| *die != Die::Unknown);
        Some(Self::of(known.chain(unknown)))
    }

    /// Takes out the known faces that bear `mark`.
    pub(crate) fn give_up(&mut self, mark: Mark) -> Vec<Face> {
        let called = |die: &Die| die.face().filter(|face| face.bears(mark));
        let gone = self.iter().filter_map(called).collect();
        *self = Self::of(self.iter().copied().filter(|die| called(die).is_none()));
        gone
    }
}

impl Deref for Row {
    type Target = [Die];

    fn deref(&self) -> &[Die] {
        &self.dice[..usize::from(self.len)]
    }
}

impl From<[Face; 4]> for Row {
    fn from(faces: [Face; 4]) -> Self {
        Self::of(faces.map(Die::Known))
    }
}
