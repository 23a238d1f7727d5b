//! Dates as people spell them.

mod calendar;

use chrono::{Datelike, Days, NaiveDate, NaiveTime};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::value::{among, number, plain};
pub use calendar::Calendar;

const YEARS: std::ops::RangeInclusive<i32> = 1970..=2100;

const MONTHS: [&str; 12] = [
    "january januar janner janvier enero gennaio januari janeiro",
    "february februar fevrier febrero febbraio februari fevereiro",
    "march marz maerz mrz mars marzo maart mrt marco marts",
    "april avril abril aprile",
    "may mai mayo maggio mei maio maj",
    "june juni juin junio giugno junho",
    "july juli juillet julio luglio julho",
    "august aout agosto augustus augusti",
    "september septembre septiembre settembre setembro",
    "october oktober octobre octubre ottobre outubro",
    "november novembre noviembre novembro",
    "december dezember decembre diciembre dicembre dezembro",
];
const WEEKDAYS: &str = "monday tuesday wednesday thursday friday saturday sunday montag dienstag mittwoch \
    donnerstag freitag samstag sonntag lundi mardi mercredi jeudi vendredi samedi dimanche lunes martes \
    miercoles jueves viernes sabado domingo lunedi martedi mercoledi giovedi venerdi sabato domenica \
    maandag dinsdag woensdag donderdag vrijdag zaterdag zondag";
const BETWEEN: &str = "st nd rd th er of the de del den le on at t 年 月 日";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(export_to = "exchange.ts")]
pub enum DateOrder {
    Dmy,
    Mdy,
    Ymd,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Spelling {
    Certain {
        year: Option<u32>,
        month: u32,
        day: u32,
    },
    /// Numbers whose order is not their own to say. The third is missing in "5/3".
    Numbers {
        first: u32,
        second: u32,
        third: Option<u32>,
        separator: char,
    },
}

/// A date as one cell has it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Written {
    spelling: Spelling,
    pub time: Option<NaiveTime>,
}

impl Written {
    /// A date that could be nothing else. A bare number is never one.
    pub fn spelled(text: &str) -> Option<Self> {
        if text.len() > 60 || number(text).is_some() {
            return None;
        }
        let text = plain(text);
        let (date, time) = without_time(&text);
        let spelling = spelling(&date)?;
        Some(Self { spelling, time })
    }

    /// A cell of a date column, where a number may be 20260305, a serial day, a timestamp or "5.3."
    pub fn in_date_column(text: &str) -> Option<Self> {
        let Some(value) = number(text) else {
            return Self::spelled(text);
        };
        let whole = value as u32;
        let date = match value {
            25_569.0..73_051.0 => NaiveDate::from_ymd_opt(1899, 12, 30)? + Days::new(whole.into()),
            19_700_101.0..21_001_232.0 => {
                NaiveDate::from_ymd_opt((whole / 10_000) as i32, whole / 100 % 100, whole % 100)?
            }
            _ => {
                return spelling(text).map(|spelling| Self {
                    spelling,
                    time: None,
                });
            }
        };
        let spelling = Spelling::Certain {
            year: Some(date.year() as u32),
            month: date.month(),
            day: date.day(),
        };
        let seconds = (value.fract() * 86_400.0).round() as u32;
        let time = NaiveTime::from_num_seconds_from_midnight_opt(seconds, 0);
        Some(Self { spelling, time })
    }

    fn parts(self, order: DateOrder) -> Option<(Option<u32>, u32, u32)> {
        match self.spelling {
            Spelling::Certain { year, month, day } => Some((year, month, day)),
            Spelling::Numbers {
                first,
                second,
                third,
                ..
            } => match order {
                DateOrder::Dmy => Some((third, second, first)),
                DateOrder::Mdy => Some((third, first, second)),
                DateOrder::Ymd => Some((Some(first), second, third?)),
            },
        }
    }

    fn date(self, order: DateOrder, year_if_none: u32) -> Option<NaiveDate> {
        let (year, month, day) = self.parts(order)?;
        let year = match year.unwrap_or(year_if_none) {
            short @ 0..70 => 2000 + short,
            short @ 70..100 => 1900 + short,
            year => year,
        };
        NaiveDate::from_ymd_opt(year.try_into().ok()?, month, day)
            .filter(|date| YEARS.contains(&date.year()))
    }

    pub fn has_year(self) -> bool {
        matches!(self.parts(DateOrder::Dmy), Some((Some(_), ..)))
    }

    fn separator(self) -> Option<char> {
        match self.spelling {
            Spelling::Numbers { separator, .. } => Some(separator),
            Spelling::Certain { .. } => None,
        }
    }
}

/// Cuts out "19:30", with any seconds, am or pm, and zone after it. The clock is taken as written.
fn without_time(text: &str) -> (String, Option<NaiveTime>) {
    let digit = |c: char| c.is_ascii_digit();
    let Some((before, after)) = text.split_once(':') else {
        return (text.to_owned(), None);
    };
    let date = before.trim_end_matches(digit);
    let minute = after.get(..2).and_then(|minute| minute.parse().ok());
    let hour = before[date.len()..].parse().ok().map(|hour: u32| {
        match after
            .replace('.', "")
            .trim_start_matches(|c| digit(c) || c == ':' || c == ' ')
        {
            rest if rest.starts_with("pm") => hour % 12 + 12,
            rest if rest.starts_with("am") => hour % 12,
            _ => hour,
        }
    });
    let Some(time) = hour
        .zip(minute)
        .and_then(|(h, m)| NaiveTime::from_hms_opt(h, m, 0))
    else {
        return (text.to_owned(), None);
    };
    // "Thu Mar 5 19:30:00 2026" keeps its year for last.
    let year = after
        .rsplit(' ')
        .next()
        .filter(|last| last.len() == 4 && last.chars().all(digit));
    (format!("{date} {}", year.unwrap_or_default()), Some(time))
}

fn spelling(text: &str) -> Option<Spelling> {
    let starts_one_of = |word: &str, list: &str| list.split(' ').any(|full| full.starts_with(word));
    let mut month = None;
    for word in text
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
    {
        match MONTHS
            .iter()
            .position(|names| word.len() >= 3 && starts_one_of(word, names))
        {
            _ if among(word, BETWEEN) => {}
            Some(index) => month = Some(index as u32 + 1),
            None if word.len() >= 2 && starts_one_of(word, WEEKDAYS) => {}
            None => return None,
        }
    }
    let digits: Vec<&str> = text
        .split(|c: char| !c.is_ascii_digit())
        .filter(|run| !run.is_empty())
        .collect();
    let numbers: Vec<u32> = digits
        .iter()
        .map(|run| run.parse().ok())
        .collect::<Option<_>>()?;
    let year_first = digits.first()?.len() == 4;
    let certain = |year, month, day| Some(Spelling::Certain { year, month, day });
    match (month, numbers.as_slice()) {
        (Some(month), &[day]) if day <= 31 => certain(None, month, day),
        (Some(month), &[year, day]) if year_first => certain(Some(year), month, day),
        (Some(month), &[day, year]) => certain(Some(year), month, day),
        (None, &[year, month, day]) if year_first => certain(Some(year), month, day),
        (None, &[first, second, ref rest @ ..])
            if rest.len() <= 1 && first <= 99 && second <= 31 =>
        {
            let after_first = text.trim_start_matches(|c: char| !c.is_ascii_digit());
            let separator = after_first.chars().find(|c| !c.is_ascii_digit())?;
            let third = rest.first().copied();
            // "1+1" and "12, 9" are no dates.
            let is_date = third.is_some() || "/.-–月".contains(separator);
            is_date.then_some(Spelling::Numbers {
                first,
                second,
                third,
                separator,
            })
        }
        _ => None,
    }
}

/// The year in a title such as "Spring league 2026". "Winter 2025/26" has no single one.
pub fn year_in(title: &str) -> Option<u32> {
    let runs = title.split(|c: char| !c.is_ascii_digit() && !"/-–".contains(c));
    let mut years = runs
        .filter_map(|run| run.parse().ok())
        .filter(|year| YEARS.contains(year));
    years
        .next()
        .filter(|_| years.next().is_none())
        .map(|year| year as u32)
}
