//! The order of day and month, which only a whole file can tell.

use std::collections::BTreeMap;

use chrono::{Datelike, Days, NaiveDate, NaiveTime};

use super::{DateOrder, Written};
use crate::problem::{Problem, Question, quoted};

/// A game played before this hour belongs to the night before.
const NIGHT_ENDS: NaiveTime = NaiveTime::from_hms_opt(5, 0, 0).unwrap();

/// What a whole file says about how its dates are to be read.
pub struct Calendar {
    /// The orders still possible for dates with each separator.
    orders: BTreeMap<char, Vec<DateOrder>>,
    chosen: bool,
}

/// Any leap year serves to test a date that has none.
const ANY_YEAR: u32 = 2024;

impl Calendar {
    pub fn of(dates: &[Written], chosen: Option<DateOrder>) -> Self {
        let mut alike: BTreeMap<char, Vec<Written>> = BTreeMap::new();
        for date in dates {
            if let Some(separator) = date.separator() {
                alike.entry(separator).or_default().push(*date);
            }
        }
        let orders = alike.into_iter().map(|(separator, dates)| {
            (
                separator,
                chosen.map_or_else(|| possible_orders(separator, &dates), |order| vec![order]),
            )
        });
        Self {
            orders: orders.collect(),
            chosen: chosen.is_some(),
        }
    }

    /// The night that a date names. `year` serves a date that has none.
    pub fn night(
        &self,
        written: Written,
        text: &str,
        year: Option<u32>,
    ) -> Result<NaiveDate, Problem> {
        let text = quoted(text);
        let orders = written
            .separator()
            .and_then(|separator| self.orders.get(&separator));
        let orders = orders.map_or(&[DateOrder::Dmy][..], Vec::as_slice);
        let read = |order: DateOrder| written.date(order, year.unwrap_or(ANY_YEAR));
        let dates: Vec<NaiveDate> = orders.iter().filter_map(|order| read(*order)).collect();
        let date = match dates[..] {
            [one, other] if one != other => {
                let (one, other) = (one.format("%-d %B"), other.format("%-d %B"));
                let doubt = format!(
                    "{text} could be {one} or {other}. Does the day or the month come first?"
                );
                return Err(Problem::new(doubt).asking(Question::DayOrMonth));
            }
            [date, ..] => date,
            [] if read(DateOrder::Dmy).or(read(DateOrder::Mdy)).is_none() => {
                return Err(Problem::new(format!("{text} is not a date that exists")));
            }
            [] if self.chosen => {
                let cause = format!("{text} does not have its day and month in the order chosen");
                return Err(Problem::new(cause).asking(Question::DayOrMonth));
            }
            [] => {
                return Err(Problem::new(format!(
                    "{text} has its day and month in another order than other dates in the file"
                )));
            }
        };
        if year.is_none() && !written.has_year() {
            return Err(Problem::new(format!("{text} has no year")).asking(Question::Year));
        }
        // Midnight exactly is how programs write a date that has no time.
        let small_hours = written
            .time
            .is_some_and(|time| time > NaiveTime::MIN && time < NIGHT_ENDS);
        Ok(date - Days::new(small_hours.into()))
    }
}

fn possible_orders(separator: char, dates: &[Written]) -> Vec<DateOrder> {
    let read = |order| {
        dates
            .iter()
            .filter_map(move |date| date.date(order, ANY_YEAR))
    };
    let years_spanned = |order| {
        let years = || read(order).map(|date| date.year());
        years()
            .max()
            .zip(years().min())
            .map_or(0, |(last, first)| last - first)
    };
    let only_month_first = |date: &Written| {
        date.date(DateOrder::Dmy, ANY_YEAR).is_none()
            && date.date(DateOrder::Mdy, ANY_YEAR).is_some()
    };
    // 26-03-05 and 26-03-19 are a fortnight apart, not fourteen years.
    if read(DateOrder::Ymd).count() == dates.len()
        && years_spanned(DateOrder::Ymd) + 5 < years_spanned(DateOrder::Dmy)
    {
        return vec![DateOrder::Ymd];
    }
    match read(DateOrder::Dmy)
        .count()
        .cmp(&read(DateOrder::Mdy).count())
    {
        std::cmp::Ordering::Greater => vec![DateOrder::Dmy],
        std::cmp::Ordering::Less => vec![DateOrder::Mdy],
        // Each order fails on some date: one is taken, so that the others are reported.
        std::cmp::Ordering::Equal if dates.iter().any(only_month_first) => vec![DateOrder::Dmy],
        // Those who write dates with dots put the day first.
        std::cmp::Ordering::Equal if separator == '.' => vec![DateOrder::Dmy],
        std::cmp::Ordering::Equal => vec![DateOrder::Dmy, DateOrder::Mdy],
    }
}
