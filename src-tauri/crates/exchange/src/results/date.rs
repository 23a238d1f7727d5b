//! Dates as people spell them.

use std::collections::BTreeMap;

use astral_ledger::night_of;
use chrono::{DateTime, Datelike, FixedOffset, Local, NaiveDate, NaiveDateTime, NaiveTime};

use super::DateOrder::{self, Dmy, Mdy, Ymd};
use super::value::{among, number, plain};
use crate::problem::{Problem, Question, quoted};

/// Any leap year serves to test a date that has none.
const ANY_YEAR: u32 = 2024;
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

/// A date as one cell has it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Written {
    /// The day, month and year, or else the numbers as they come. The third is missing in "5/3".
    numbers: (u32, u32, Option<u32>),
    /// What stands between numbers whose order is not their own to say.
    separator: Option<char>,
    time: Option<NaiveTime>,
    zone: Option<FixedOffset>,
}

/// When a game was played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct When {
    pub night: NaiveDate,
    /// Its night by the clock as written, whatever the zone.
    pub written: NaiveDate,
    pub moment: Option<NaiveDateTime>,
    /// The night is the user's word, and not the file's.
    pub is_given: bool,
}

impl When {
    pub fn given(night: NaiveDate) -> Self {
        Self {
            night,
            written: night,
            moment: None,
            is_given: true,
        }
    }
}

impl Written {
    /// A date that could be nothing else. A bare number is never one.
    pub fn spelled(text: &str) -> Option<Self> {
        if text.len() > 80 || number(text).is_some() {
            return None;
        }
        let text = plain(text);
        let Some((date, time, rest)) = cut_at_time(&text) else {
            return spelling(&text);
        };
        // "Thu Mar 5 19:30:00 2026" keeps its year for last.
        let year = rest
            .rsplit(' ')
            .next()
            .filter(|last| last.len() == 4 && year_in(last).is_some());
        Some(Self {
            // Midnight exactly is how programs write a date that has no time.
            time: Some(time).filter(|time| *time > NaiveTime::MIN),
            zone: zone(rest),
            ..spelling(&format!("{date} {}", year.unwrap_or_default()))?
        })
    }

    /// A cell of a date column, where a number may be 20260305, a serial day, Unix time or "5.3."
    pub fn in_date_column(text: &str) -> Option<Self> {
        let Some(value) = number(text) else {
            return Self::spelled(text);
        };
        let (seconds, zone) = match value {
            25_569.0..73_051.0 => ((value - 25_569.0) * 86_400.0, None),
            19_700_101.0..21_001_232.0 => {
                let date = NaiveDate::parse_from_str(&value.trunc().to_string(), "%Y%m%d").ok()?;
                return Self::spelled(&date.to_string());
            }
            1e9..4e9 => (value, FixedOffset::east_opt(0)),
            1e12..4e12 => (value / 1000.0, FixedOffset::east_opt(0)),
            _ => return spelling(text),
        };
        let moment = DateTime::from_timestamp(seconds.round() as i64, 0)?.naive_utc();
        Some(Self {
            zone,
            ..Self::spelled(&moment.to_string())?
        })
    }

    pub fn has_year(self) -> bool {
        self.numbers.2.is_some()
    }

    fn date(self, order: DateOrder, year_if_none: u32) -> Option<NaiveDate> {
        let (first, second, third) = self.numbers;
        let (year, month, day) = match self.separator.map_or(Dmy, |_| order) {
            Dmy => (third, second, first),
            Mdy => (third, first, second),
            Ymd => (Some(first), second, third?),
        };
        let year = match year.unwrap_or(year_if_none) {
            short @ 0..70 => 2000 + short,
            short @ 70..100 => 1900 + short,
            year => year,
        };
        NaiveDate::from_ymd_opt(year.try_into().ok()?, month, day)
            .filter(|date| YEARS.contains(&date.year()))
    }

    /// `year` serves a date that has none. `text` is the cell, for a message.
    pub fn when(
        self,
        text: &str,
        orders: &BTreeMap<char, DateOrder>,
        year: Option<u32>,
    ) -> Result<When, Problem> {
        let fault = |cause: &str| Problem::new(format!("{} {cause}", quoted(text)));
        let read = |order| self.date(order, year.unwrap_or(ANY_YEAR));
        let order = self.separator.and_then(|separator| orders.get(&separator));
        let date = match (order.map(|order| read(*order)), read(Dmy), read(Mdy)) {
            (None, Some(one), Some(other)) if one != other => {
                let (one, other) = (one.format("%-d %B"), other.format("%-d %B"));
                let doubt =
                    format!("could be {one} or {other}. Does the day or the month come first?");
                return Err(fault(&doubt).asking(Question::DayOrMonth));
            }
            (Some(Some(date)), ..) | (None, Some(date), _) | (None, _, Some(date)) => date,
            (_, None, None) => return Err(fault("is not a date that exists")),
            (Some(None), ..) => {
                let cause = "has its day and month in another order than the file's other dates, or than you chose";
                return Err(fault(cause).asking(Question::DayOrMonth));
            }
        };
        if year.is_none() && !self.has_year() {
            return Err(fault("has no year").asking(Question::Year));
        }
        let Some(clock) = self.time.map(|time| date.and_time(time)) else {
            return Ok(When {
                is_given: false,
                ..When::given(date)
            });
        };
        let zoned = self
            .zone
            .and_then(|zone| clock.and_local_timezone(zone).single());
        let local = zoned.map_or(clock, |moment| moment.with_timezone(&Local).naive_local());
        Ok(When {
            night: night_of(local),
            written: night_of(clock),
            moment: Some(local),
            is_given: false,
        })
    }
}

/// The text before "19:30", that time with any am or pm, and the text after its seconds.
fn cut_at_time(text: &str) -> Option<(&str, NaiveTime, &str)> {
    let digit = |c: char| c.is_ascii_digit();
    let (before, after) = text.split_once(':')?;
    let date = before.trim_end_matches(digit);
    let (hour, minute): (u32, u32) = (
        before[date.len()..].parse().ok()?,
        after.get(..2)?.parse().ok()?,
    );
    let rest = after
        .trim_start_matches(|c| digit(c) || c == ':' || c == '.')
        .trim_start();
    let hour = match rest.replace('.', "").get(..2) {
        Some("pm") => hour % 12 + 12,
        Some("am") => hour % 12,
        _ => hour,
    };
    Some((date, NaiveTime::from_hms_opt(hour, minute, 0)?, rest))
}

/// "Z", "UTC", "+01:00" or "GMT-8". A zone with a name of its own is the players', and changes nothing.
fn zone(text: &str) -> Option<FixedOffset> {
    let text = text.replace('−', "-");
    let Some(at) = text.find(['+', '-']) else {
        return FixedOffset::east_opt(0)
            .filter(|_| text.split(' ').any(|word| among(word, "z utc gmt")));
    };
    let digits = text[at + 1..].split([' ', '[']).next()?.replace(':', "");
    let minutes = if digits.len() > 2 { "" } else { "00" };
    format!("{}{:0>4}", &text[at..=at], digits + minutes)
        .parse()
        .ok()
}

fn spelling(text: &str) -> Option<Written> {
    let starts_one_of = |word: &str, list: &str| list.split(' ').any(|full| full.starts_with(word));
    let mut month = None;
    for word in text.split(|c: char| !c.is_alphabetic()) {
        let named = |names: &&str| word.len() >= 3 && starts_one_of(word, names);
        match MONTHS.iter().position(named) {
            _ if word.is_empty() || among(word, BETWEEN) => {}
            Some(index) => month = Some(index as u32 + 1),
            None if word.len() >= 2 && starts_one_of(word, WEEKDAYS) => {}
            None => return None,
        }
    }
    let runs = text.split(|c: char| !c.is_ascii_digit());
    let runs = runs.filter(|run| !run.is_empty());
    let numbers: Vec<u32> = runs
        .clone()
        .map(|run| run.parse().ok())
        .collect::<Option<_>>()?;
    let year_first = runs.clone().next()?.len() == 4;
    let (numbers, separator) = match (month, numbers.as_slice()) {
        (Some(month), &[day]) if day <= 31 => ((day, month, None), None),
        (Some(month), &[year, day]) if year_first => ((day, month, Some(year)), None),
        (Some(month), &[day, year]) => ((day, month, Some(year)), None),
        (None, &[year, month, day]) if year_first => ((day, month, Some(year)), None),
        (None, &[first @ ..100, second @ ..32, ref third @ ..]) if third.len() < 2 => {
            let after_first = text.trim_start_matches(|c: char| !c.is_ascii_digit());
            // "1+1" and "12, 9" are no dates.
            let separator = after_first.chars().find(|c| !c.is_ascii_digit());
            let separator = separator.filter(|c| third.len() == 1 || "/.-–月".contains(*c))?;
            ((first, second, third.first().copied()), Some(separator))
        }
        _ => return None,
    };
    Some(Written {
        numbers,
        separator,
        ..Written::default()
    })
}

/// The order of day and month for each separator, as far as a whole file's dates show it.
pub fn orders(
    dates: impl Iterator<Item = Written>,
    chosen: Option<DateOrder>,
) -> BTreeMap<char, DateOrder> {
    let mut alike: BTreeMap<char, Vec<Written>> = BTreeMap::new();
    for (separator, date) in dates.filter_map(|date| Some((date.separator?, date))) {
        alike.entry(separator).or_default().push(date);
    }
    let shown = |separator: char, dates: &[Written]| {
        let years = |order| {
            dates
                .iter()
                .filter_map(move |date| Some(date.date(order, ANY_YEAR)?.year()))
        };
        let span = |order| years(order).max().unwrap_or(0) - years(order).min().unwrap_or(0);
        match [Dmy, Mdy, Ymd].map(|order| years(order).count()) {
            // 26-03-05 and 26-03-19 are a fortnight apart, not fourteen years.
            [.., ymd] if ymd == dates.len() && span(Ymd) + 5 < span(Dmy) => Some(Ymd),
            [dmy, mdy, _] if mdy > dmy => Some(Mdy),
            // Those who write dates with dots put the day first.
            [dmy, mdy, _] => (dmy > mdy || dmy < dates.len() || separator == '.').then_some(Dmy),
        }
    };
    let order = |(separator, dates): (char, Vec<_>)| {
        Some((separator, chosen.or_else(|| shown(separator, &dates))?))
    };
    alike.into_iter().filter_map(order).collect()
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
