use serde::Serialize;
use ts_rs::TS;

use crate::Result;

/// How many rows of a long list cross to the window at once.
pub(crate) const PAGE: usize = 50;

/// One page of a long list.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(export_to = "club.ts")]
pub struct Page<T> {
    pub rows: Vec<T>,
    /// The first row's index in the whole list.
    pub first: usize,
    pub size: usize,
    pub total: usize,
}

impl<T> Page<T> {
    /// Page `number` from 0, or the last one if the list has since grown shorter.
    pub(crate) fn of<U>(
        all: &[U],
        number: usize,
        row: impl FnMut(&U) -> Result<T>,
    ) -> Result<Self> {
        let first = first_of_page(number, all.len());
        Ok(Self {
            rows: all[first..]
                .iter()
                .take(PAGE)
                .map(row)
                .collect::<Result<_>>()?,
            first,
            size: PAGE,
            total: all.len(),
        })
    }
}

pub(crate) fn first_of_page(number: usize, total: usize) -> usize {
    number.min(total.saturating_sub(1) / PAGE) * PAGE
}
