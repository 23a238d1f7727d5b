//! Dates as people spell them. `chrono` reads each by a format, once its words are in English.

use std::collections::BTreeMap;

use astral_ledger::night_of;
use chrono::prelude::*;
use itertools::Itertools;
use lazy_regex::{regex, regex_captures, regex_is_match, regex_replace_all, regex_switch};

use super::DateOrder::{self, Dmy, Mdy, Ymd};
use super::value::{among, number, plain};
use crate::problem::{ImportQuestion, Problem, quoted};

/// Any leap year serves to test a date that has none.
const ANY_YEAR: u32 = 2024;
const YEARS: std::ops::RangeInclusive<i32> = 1970..=2100;

const MONTHS: &str = "january januar janner janvier enero gennaio januari janeiro, february februar fevrier \
    febrero febbraio februari fevereiro, march marz maerz mrz mars marzo maart mrt marco marts, april avril abril \
    aprile, may mai mayo maggio mei maio maj, june juni juin junio giugno junho, july juli juillet julio luglio \
    julho, august aout agosto augustus augusti, september septembre septiembre settembre setembro, october oktober \
    octobre octubre ottobre outubro, november novembre noviembre novembro, december dezember decembre diciembre \
    dicembre dezembro";
const WEEKDAYS: &str = "monday tuesday wednesday thursday friday saturday sunday montag dienstag mittwoch \
    donnerstag freitag samstag sonntag lundi mardi mercredi jeudi vendredi samedi dimanche lunes martes \
    miercoles jueves viernes sabado domingo lunedi martedi mercoledi giovedi venerdi sabato domenica \
    maandag dinsdag woensdag donderdag vrijdag zaterdag zondag";
const BETWEEN: &str = "st nd rd th er of the de del den le on at t 年 月 日";

/// The order of day and month in the dates with each separator, where it is known.
pub type Orders = BTreeMap<Option<char>, DateOrder>;

/// A date as one cell has it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Written {
    /// A named month, and then the numbers as they come: "mar/5/2026", or "5/3".
    fields: String,
    /// Known if the date shows it. Otherwise it is that of the file's dates with this separator.
    format: Option<&'static str>,
    separator: Option<char>,
    time: Option<NaiveTime>,
    zone: Option<FixedOffset>,
}

/// When a game was played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct When {
    pub night: NaiveDate,
    /// Its night by the clock as written, whatever the zone. None if the night is the user's word.
    pub written: Option<NaiveDate>,
    pub moment: Option<NaiveDateTime>,
    /// The moment in UTC, which keeps its order when the clocks go back.
    pub instant: Option<NaiveDateTime>,
}

impl Written {
    /// A date that could be nothing else. A bare number is never one.
    pub fn spelled(text: &str) -> Option<Self> {
        if text.len() > 80 || number(text).is_some() || !text.contains(char::is_numeric) {
            return None;
        }
        let text = plain(text).replace('−', "-");
        // "Thu Mar 5 19:30:00 2026" keeps its year for last.
        let timed = regex!(r"^(.*?)(\d\d?:\d\d)[\d:.]* *([ap]\.?m\b|)(.*?)(19\d\d|20\d\d|)$");
        let Some([date, clock, half, rest, year]) = timed.captures(&text).map(|it| it.extract().1)
        else {
            return spelling(&text);
        };
        let time = NaiveTime::parse_from_str(&format!("{clock}{half:.1}m"), "%I:%M%p");
        let time = time.or(NaiveTime::parse_from_str(clock, "%H:%M")).ok()?;
        Some(Self {
            // Midnight exactly is how programs write a date that has no time.
            time: Some(time).filter(|time| *time > NaiveTime::MIN),
            zone: zone(rest),
            ..spelling(&format!("{date} {year}"))?
        })
    }

    /// A cell of a date column, where a number may be 20260305, a serial day, Unix time or "5.3."
    pub fn in_date_column(text: &str) -> Option<Self> {
        let at = |seconds: f64| DateTime::from_timestamp(seconds.round() as i64, 0);
        let by = |digits: f64| NaiveDate::parse_from_str(&format!("{digits:.0}"), "%Y%m%d");
        match number(text) {
            Some(day @ 25_569.0..73_051.0) => {
                Self::spelled(&at((day - 25_569.0) * 86_400.0)?.naive_utc().to_string())
            }
            Some(digits @ 19_700_101.0..21_001_232.0) => spelling(&by(digits).ok()?.to_string()),
            Some(seconds @ 1e9..4e9) => Self::spelled(&at(seconds)?.to_string()),
            Some(millis @ 1e12..4e12) => Self::spelled(&at(millis / 1000.0)?.to_string()),
            Some(_) => spelling(text),
            None => Self::spelled(text),
        }
    }

    pub fn has_year(&self) -> bool {
        self.fields.split('/').count() == 3
    }

    /// Whoever puts a short year first writes two digits for each part.
    fn may_start_with_year(&self) -> bool {
        self.format.is_none() && regex_is_match!(r"^\d\d/\d\d/\d\d$", &self.fields)
    }

    fn date(&self, order: DateOrder, year_if_none: u32) -> Option<NaiveDate> {
        let format = self.format.unwrap_or(match order {
            Dmy => "%d/%m/%Y",
            Mdy => "%m/%d/%Y",
            Ymd => "%Y/%m/%d",
        });
        let text = format!("{}/{year_if_none}", self.fields);
        let read = |format: &str| {
            let date = NaiveDate::parse_from_str(&text.split('/').take(3).join("/"), format);
            date.ok().filter(|date| YEARS.contains(&date.year()))
        };
        read(format).or_else(|| read(&format.replace('Y', "y")))
    }

    /// `year` serves a date that has none. `text` is the cell, for a message.
    pub fn when(&self, text: &str, orders: &Orders, year: Option<u32>) -> Result<When, Problem> {
        let fault = |cause: &str| Problem::new(format!("{} {cause}", quoted(text)));
        let read = |order| self.date(order, year.unwrap_or(ANY_YEAR));
        let known = orders.get(&self.separator).map(|order| read(*order));
        let open = [Dmy, Mdy, Ymd].into_iter();
        let open = open.filter(|order| *order != Ymd || self.may_start_with_year());
        let open = open.filter_map(|order| Some((order, read(order)?)));
        let ask = |cause: &str| {
            let offer =
                |it: Problem, (order, _)| it.or(order_name(order), |it| it.dates = Some(order));
            open.clone()
                .fold(fault(cause).asking(ImportQuestion::DayOrMonth), offer)
        };
        let date = match known {
            Some(Some(date)) => date,
            _ => match open.clone().unique_by(|it| it.1).collect_vec()[..] {
                [] => return Err(fault("is not a date that exists")),
                _ if known.is_some() => {
                    let cause = "has its day and month in another order than the file's other dates, or than you chose";
                    return Err(ask(cause));
                }
                [(_, date)] => date,
                [(_, one), (Ymd, other)] => {
                    let [one, other] = [one, other].map(|it| it.format("%-d %B %Y"));
                    return Err(ask(&format!(
                        "could be {one} or {other}. Does the year come first?"
                    )));
                }
                [(_, one), (_, other), ..] => {
                    let [one, other] = [one, other].map(|it| it.format("%-d %B"));
                    let question = "Does the day or the month come first?";
                    return Err(ask(&format!("could be {one} or {other}. {question}")));
                }
            },
        };
        if year.is_none() && !self.has_year() {
            return Err(fault("has no year").asking(ImportQuestion::Year));
        }
        let clock = self.time.map(|time| date.and_time(time));
        let local = |(clock, zone): (NaiveDateTime, _)| {
            Local.from_utc_datetime(&(clock - zone)).naive_local()
        };
        let moment = clock.zip(self.zone).map(local).or(clock);
        let by_zone = clock.zip(self.zone).map(|(clock, zone)| clock - zone);
        let here = || Some(Local.from_local_datetime(&clock?).earliest()?.naive_utc());
        Ok(When {
            instant: by_zone.or_else(here).or(clock),
            night: moment.map_or(date, night_of),
            written: Some(clock.map_or(date, night_of)),
            moment,
        })
    }
}

fn order_name(order: DateOrder) -> &'static str {
    match order {
        Dmy => "Day first",
        Mdy => "Month first",
        Ymd => "Year first",
    }
}

/// Has the look of a date, whether or not it can be read: "2026. március 5."
pub fn looks_like_date(text: &str) -> bool {
    let shape =
        regex!(r"\b(19|20)\d\d\b\D+\d|\d\D+\b(19|20)\d\d\b|^\d\d?[. -]+\pL{3}|^\d+\.\d+\.\d");
    shape.is_match(text)
}

pub fn is_date(text: &str) -> bool {
    Written::spelled(text).is_some()
}

/// A date with its year, which no score looks like.
pub fn is_full_date(text: &str) -> bool {
    Written::spelled(text).is_some_and(|date| date.has_year())
}

/// "Z", "UTC", "+01:00" or "GMT-8". A zone with a name of its own is the players', and changes nothing.
fn zone(text: &str) -> Option<FixedOffset> {
    let offset = regex_captures!(r"([+-])(0?\d|1[0-4]):?([034][05])?(?:[^\d:]|$)", text);
    let utc = regex_is_match!(r"\b(z|utc|gmt)\b", text).then_some(("", "+", "", ""));
    let (_, sign, hours, minutes) = offset.or(utc)?;
    format!("{sign}{hours:0>2}{minutes:0>2}").parse().ok()
}

fn spelling(text: &str) -> Option<Written> {
    let starts_one_of = |word: &str, list: &str| list.split(' ').any(|full| full.starts_with(word));
    let mut month = None;
    for word in regex!(r"\pL+").find_iter(text).map(|word| word.as_str()) {
        let named = |names: &&str| word.len() >= 3 && starts_one_of(word, names);
        match MONTHS.split(", ").find(named) {
            _ if among(word, BETWEEN) => {}
            Some(names) => month = Some(&names[..3]),
            None if word.len() >= 2 && starts_one_of(word, WEEKDAYS) => {}
            None => return None,
        }
    }
    // A stray zero changes nothing: "15/03/026".
    let text = &regex_replace_all!(r"\b0([0-9]{2})\b", text, "$1");
    let numbers = regex!("[0-9]+").find_iter(text).map(|it| it.as_str());
    let fields = month.into_iter().chain(numbers).join("/");
    let separator = regex!("[0-9][^0-9]|$").find(text)?.as_str().chars().last();
    let format = regex_switch!(&fields,
        r"^\d{4}/\d+/\d+$" => Some(Some("%Y/%m/%d")),
        r"^[a-z]+/\d{4}/\d+$" => Some(Some("%b/%Y/%d")),
        r"^[a-z]+/\d\d?(/\d+)?$" => Some(Some("%b/%d/%Y")),
        r"^\d\d?/([0-2]?\d|3[01])/\d+$" => Some(None),
        // "1+1" and "12, 9" are no dates.
        r"^\d\d?/([0-2]?\d|3[01])$" => "/.-–月".contains(separator?).then_some(None),
    )??;
    Some(Written {
        fields,
        format,
        separator,
        ..Written::default()
    })
}

/// As far as a whole file's dates show them.
pub fn orders(dates: impl Iterator<Item = Written>, chosen: Option<DateOrder>) -> Orders {
    let shown = |is_dotted: bool, dates: &[Written]| {
        let years = |order| {
            let dates = dates.iter().filter_map(move |it| it.date(order, ANY_YEAR));
            dates.map(|date| date.year())
        };
        let span = |order| years(order).max().unwrap_or(0) - years(order).min().unwrap_or(0);
        let [dmy, mdy, ymd] = [Dmy, Mdy, Ymd].map(|order| years(order).count());
        let order = if mdy > dmy { Mdy } else { Dmy };
        // 05/03/26 and 19/03/26 are a fortnight apart, and not fourteen years.
        let is_open = ymd == dates.len() && dates.iter().all(Written::may_start_with_year);
        let is_as_close = span(Ymd) < span(order) + if is_dotted { 0 } else { 2 };
        let year_may_lead = is_open && (is_as_close || ymd > dmy.max(mdy));
        // Those who write dates with dots put the day first.
        let is_shown = dmy != mdy || dmy < dates.len() || is_dotted;
        (is_shown && !year_may_lead).then_some(order)
    };
    let open = dates.filter(|date| date.format.is_none());
    let alike = open.into_group_map_by(|date| date.separator).into_iter();
    let order =
        |(mark, dates): (_, Vec<_>)| Some((mark, chosen.or(shown(mark == Some('.'), &dates))?));
    alike.filter_map(order).collect()
}

/// The year in a title such as "Spring league 2026". "Winter 2025/26" has no single one.
pub fn year_in(title: &str) -> Option<u32> {
    let runs = regex!("[0-9/–-]+").find_iter(title);
    let years = runs.filter_map(|run| run.as_str().parse().ok());
    let year = years.filter(|year| YEARS.contains(year)).exactly_one();
    year.ok().map(|year| year as u32)
}
