//! Writing sheets, in the spelling that the reader takes back.

use std::fmt::Display;

use astral_notation::Tag;

use super::{GAME, sheet_name};
use crate::{Act, Call, Counts, Entry, Evidence, Roll, Seat, Setup};

/// A whole sheet: the headers, each tag on a line of its own, and the entries.
pub fn write_sheet<'a>(
    setup: &Setup,
    tags: &[Tag],
    entries: impl IntoIterator<Item = &'a Entry>,
) -> String {
    let tags = tags.iter().map(Tag::to_string);
    let entries = entries.into_iter().map(|entry| entry.to_line(&setup.names));
    let lines = tags.chain([String::new()]).chain(entries);
    lines.fold(setup.header(), |text, line| text + &line + "\n")
}

impl Setup {
    /// The header lines of a sheet, each with its line end.
    pub fn header(&self) -> String {
        let mut lines = vec![format!("game {GAME}")];
        lines.extend(self.date.map(|date| format!("date {date}")));
        lines.extend(
            self.names
                .iter()
                .map(|name| format!("player {}", sheet_name(name))),
        );
        if self.starter != Seat(0) {
            lines.push(format!("start {}", name_of(self.starter, &self.names)));
        }
        let stands: Vec<_> = self.stands.iter().copied().map(Some).collect();
        lines.extend(self.personal("stand", &stands));
        lines.extend(self.personal("glass", &self.glasses));
        // Always given, so that a first entry of `tracking signs` is not taken for the header.
        lines.push(format!("tracking {}", self.tracking));
        lines.extend(
            self.variants
                .iter()
                .map(|variant| format!("variant {variant}")),
        );
        lines.join("\n") + "\n"
    }

    /// One line if all the seats agree, and otherwise one for each seat that has a value.
    fn personal<T: Display + PartialEq>(&self, header: &str, values: &[Option<T>]) -> Vec<String> {
        if let Some(first @ Some(shared)) = values.first()
            && values.iter().all(|value| value == first)
        {
            return vec![format!("{header} {shared}")];
        }
        let line = |(name, value): (&String, &Option<T>)| {
            Some(format!("{header} {} {}", value.as_ref()?, sheet_name(name)))
        };
        self.names.iter().zip(values).filter_map(line).collect()
    }
}

impl Entry {
    /// The entry as one line without its line end, where `names[n]` stands for `Seat(n)`.
    pub fn to_line(&self, names: &[impl AsRef<str>]) -> String {
        let name = |seat| name_of(seat, names);
        match *self {
            Self::By(seat, Act::ParleyRefused { with }) => {
                format!("{} parley {} refused", name(seat), name(with))
            }
            Self::By(seat, act) => {
                let words = [name(seat), act.kind().to_string()];
                [&words[..], &details(act, name)].concat().join(" ")
            }
            Self::Stands(stand, Some(owner)) => format!("stands {stand} {}", name(owner)),
            Self::Stands(stand, None) => format!("stands {stand}"),
            _ => self.kind().to_string(),
        }
    }
}

/// The words after the verb.
fn details(act: Act, name: impl Fn(Seat) -> String) -> Vec<String> {
    match act {
        Act::Claim(die) | Act::Pay(die) => each([die]),
        Act::Recast { returned, taken } => each([returned, taken]),
        Act::ShiftOwn(row) | Act::Shows(row) => each(row.iter()),
        Act::Shift {
            target,
            turned: None,
        }
        | Act::Take(target) => vec![name(target)],
        Act::Shift {
            target,
            turned: Some((old, new)),
        } => {
            vec![name(target), old.to_string(), new.to_string()]
        }
        Act::Parley { with, mine, theirs } => {
            vec![name(with), mine.to_string(), theirs.to_string()]
        }
        Act::Call(call) | Act::Blessing(call) | Act::Final(call) => call_words(call),
        Act::Unseen(evidence) => call_words(evidence.into()),
        Act::Oracle(Roll::Both(halo, dots)) => vec![or_crown(halo), or_crown(dots)],
        Act::Oracle(Roll::Halo(halo)) => each([halo]),
        Act::Oracle(Roll::Dots(dots)) => each([dots]),
        Act::Oracle(Roll::Crown) => each(["Crown"]),
        Act::Set(stand) => each([stand]),
        Act::Loses(number) | Act::Holds(number) => each([number]),
        Act::Timeout(die) => each(die),
        Act::Rolloff(dots) => vec![or_crown(dots)],
        Act::Has {
            points,
            counts: None,
        } => each([points]),
        Act::Has {
            points,
            counts:
                Some(Counts {
                    omens,
                    seals,
                    eclipses,
                }),
        } => each([points, omens, seals, eclipses]),
        Act::ParleyRefused { .. }
        | Act::Stir
        | Act::Acted
        | Act::Sacrifice
        | Act::End
        | Act::Foul
        | Act::Leaves
        | Act::Begins => Vec::new(),
    }
}

fn call_words(call: Call) -> Vec<String> {
    let mut words = match call.evidence {
        Evidence::Recorded => Vec::new(),
        Evidence::Top(faces) => each(faces),
        Evidence::Side(faces) => [each(["side"]), each(faces)].concat(),
        Evidence::Agreed(outcome) => each(["agreed", outcome.map_or("false", |o| o.word())]),
    };
    words.extend(call.named.map(|sign| format!("as {sign}")));
    words
}

fn each(values: impl IntoIterator<Item = impl Display>) -> Vec<String> {
    values.into_iter().map(|value| value.to_string()).collect()
}

fn or_crown(value: Option<impl Display>) -> String {
    value.map_or_else(|| "Crown".to_owned(), |value| value.to_string())
}

/// A seat that nobody has prints as an empty name, which no sheet accepts.
fn name_of(seat: Seat, names: &[impl AsRef<str>]) -> String {
    sheet_name(names.get(seat.0).map_or("", AsRef::as_ref))
}
